"""Where a decoded tensor came from."""

from dataclasses import dataclass, field

from onnxtyped._wire.limits import DEFAULT_LIMITS, Limits
from onnxtyped._wire.source import FileSource, Stamp

ABSENT = Stamp(0, 0, -1, 0)
"""Stands for a side file that was not there when the model was read."""
OUTDATED = Stamp(0, 0, -2, 0)
"""Stands for a side file whose model was replaced while it was being read. No file matches it."""


@dataclass(eq=False)
class Origin:
    """Shared by the tensors of one file, so each finds its external data wherever it is moved."""

    label: str = ""
    """How errors name the file."""
    path: str | None = None
    """The file, absolute but with links unresolved."""
    folder: str | None = None
    """What a `location` is relative to."""
    roots: tuple[str, ...] = ()
    """The resolved folders of the file and of its link's target."""
    allowed: tuple[str, ...] = ()
    """Further resolved folders that the caller opened up."""
    limits: Limits = DEFAULT_LIMITS
    stamp: Stamp | None = None
    """The file's state when it was read."""
    side_stamps: dict[str, Stamp] = field(default_factory=dict)
    """The state of each side file at that time, by `location`."""
    pinned: dict[str, FileSource] = field(default_factory=dict)
    """Side files that a save has since replaced, held open so the old offsets stay right."""
    target: str | None = None
    """The file with its links resolved."""

    @property
    def prefix(self) -> str:
        return f"{self.label}: " if self.label else ""


NO_ORIGIN = Origin()
