"""Bounds on what a file can make us do."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Bounds on what a file may ask for. Past one, `LimitError` is raised."""

    depth: int = 100
    """Messages nested below the root, as in protobuf. A subgraph costs three."""
    messages: int = 2_000_000
    """Messages in one file. A node with its attributes and declared type is about ten. A nested
    graph or a function counts as two."""
    dense_bytes: int = 1 << 30
    """The size of the array that a sparse tensor is expanded to."""


DEFAULT_LIMITS = Limits()
