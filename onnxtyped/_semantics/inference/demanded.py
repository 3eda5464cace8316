"""What a node needs of its inputs in order to run. Rules state it, and contracts are made of it."""

from typing import Literal, NamedTuple, TypeAlias

from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._types.sizes import Size, lower

Test: TypeAlias = tuple[Size, Literal["==", "<=", "%"], Size]
"""`%` says that the first size is a multiple of the second."""


class AnyOf(NamedTuple):
    """One of these must hold."""

    tests: tuple[Test, ...]


class Count(NamedTuple):
    """The product of `have` must equal that of `want`, or else be a multiple of it."""

    have: Shape
    want: Shape
    is_exact: bool


class Within(NamedTuple):
    """Each element of an input must lie from `low` to `high`, inclusive."""

    position: int
    low: Size
    high: Size
    column: int | None = None
    """If only those at this place on the last axis must."""


Demand: TypeAlias = AnyOf | Count | Within


def is_empty(*shapes: tuple[Size | None, ...]) -> list[Test]:
    """A test for each way in which a tensor of one of these shapes can have no elements."""
    sizes = (size for shape in shapes for size in shape if size is not None)
    return [(size, "==", 0) for size in dict.fromkeys(sizes) if lower(size) < 1]
