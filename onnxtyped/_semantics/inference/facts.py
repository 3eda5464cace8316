"""What is known of a value, and how two such facts compare."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeAlias, assert_never

from onnxtyped._support.text import printable
from onnxtyped._types.size_math import differ, equal
from onnxtyped._types.size_text import parse, text, to_dim, usual_symbol
from onnxtyped._types.sizes import Expr, Size
from onnxtyped._types.value_types import (
    Dim,
    MapType,
    OpaqueType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped.proto import DataType

MOST_VALUES = 256
"""The elements of a larger tensor are not followed."""


class Ratio(NamedTuple):
    """A floating-point element that is the quotient of two sizes, as near as its type allows."""

    top: Size
    bottom: Size


Kind: TypeAlias = Literal["tensor", "sparse", "sequence", "optional", "map", "opaque"]
Shape: TypeAlias = tuple[Size, ...]
Element: TypeAlias = int | float | Expr | Ratio | None
"""Booleans are 0 and 1, and None is an element that is not known."""


class Fact(NamedTuple):
    """What holds for a value whenever it is computed. `Fact()` says nothing."""

    kind: Kind | None = None
    dtype: DataType = DataType.UNDEFINED
    """A tensor's element type, or a map's key type."""
    shape: tuple[Size | None, ...] | None = None
    values: tuple[Element, ...] | None = None
    """A small tensor's elements, in row-major order."""
    item: Fact | None = None
    """What holds for every item of a sequence, an optional or a map."""
    items: tuple[Fact, ...] | None = None
    """A short sequence's items, one by one."""
    length: Size | None = None
    """The number of items: for an optional, 0 or 1."""
    opaque: OpaqueType | None = None
    fill: int | float | None = None
    """The number that every element is, in a tensor of any size."""

    @staticmethod
    def of_type(declared: ValueType | None, symbol: Callable[[str], Size] = usual_symbol) -> Fact:
        """What a declaration says. `symbol` gives the size that a name stands for."""
        match declared:
            case None:
                return UNKNOWN
            case TensorType(dtype, dims) | SparseTensorType(dtype, dims):
                shape = None if dims is None else tuple(parse(dim, symbol) for dim in dims)
                kind: Kind = "tensor" if isinstance(declared, TensorType) else "sparse"
                return Fact(kind, dtype, shape)
            case SequenceType(item):
                return Fact("sequence", item=Fact.of_type(item, symbol))
            case OptionalType(item):
                return Fact("optional", item=Fact.of_type(item, symbol))
            case MapType(key, item):
                return Fact("map", key, item=Fact.of_type(item, symbol))
            case OpaqueType():
                return Fact("opaque", opaque=declared)
        assert_never(declared)

    def to_type(self, dim: Callable[[Size | None], Dim] = to_dim) -> ValueType | None:
        """The type to declare. By default, a dimension that mentions a fresh size is unknown."""
        item = self.item.to_type(dim) if self.item else None
        match self.kind:
            case "tensor" | "sparse":
                shape = None if self.shape is None else tuple(map(dim, self.shape))
                cls = TensorType if self.kind == "tensor" else SparseTensorType
                return cls(self.dtype, shape)
            case "sequence":
                return SequenceType(item)
            case "optional":
                return OptionalType(item)
            case "map":
                return MapType(self.dtype, item)
        return self.opaque

    @property
    def rank(self) -> int | None:
        return None if self.shape is None else len(self.shape)

    @property
    def fixed_shape(self) -> tuple[int, ...] | None:
        """The shape, if every dimension is a number."""
        for size in self.shape or ():
            if not isinstance(size, int):
                return None
        return self.shape  # type: ignore[return-value]  # it holds only numbers

    @property
    def constant(self) -> tuple[int | float, ...] | None:
        """The elements, if every one is a number."""
        numbers = tuple(value for value in self.values or () if isinstance(value, (int, float)))
        return numbers if self.values is not None and len(numbers) == len(self.values) else None

    def __str__(self) -> str:
        return str(self.to_type() or "?")


UNKNOWN = Fact()


def tensor(
    dtype: DataType = DataType.UNDEFINED,
    shape: tuple[Size | None, ...] | None = None,
    values: tuple[Element, ...] | None = None,
) -> Fact:
    return Fact("tensor", dtype, shape, values)


def show_shape(shape: tuple[Size | None, ...] | list[Size]) -> str:
    return f"[{', '.join(printable(text(size)) for size in shape)}]"


def contradiction(one: Fact, other: Fact) -> Literal["type", "shape"] | None:
    """How the two are proven not to describe the same value, if they are."""
    if one.kind is None or other.kind is None:
        return None
    if one.kind != other.kind or one.opaque != other.opaque:
        return "type"
    if one.dtype and other.dtype and one.dtype != other.dtype:
        return "type"
    if one.item and other.item:
        inner = contradiction(one.item, other.item)
        return None if inner == "shape" and 0 in (one.length, other.length) else inner
    if one.shape is None or other.shape is None:
        return None
    fits = len(one.shape) == len(other.shape) and not any(map(differ, one.shape, other.shape))
    return None if fits else "shape"


def same_shape(one: Fact, other: Fact) -> bool:
    """Whether two tensors are proven to have one shape."""
    if one.shape is None or other.shape is None:
        return False
    return len(one.shape) == len(other.shape) and all(map(equal, one.shape, other.shape))


def _same_element(one: Element, other: Element) -> bool:
    if isinstance(one, (int, Expr)) and isinstance(other, (int, Expr)):
        return equal(one, other)
    return one is not None and repr(one) == repr(other)  # which tells 0.0 from -0.0


def _common(one: Size | None, other: Size | None) -> Size | None:
    return one if equal(one, other) else None


def join(
    one: Fact,
    other: Fact,
    either: Callable[[Size | None, Size | None], Size | None] = _common,
) -> Fact:
    """What holds for a value that is one or the other. `either` joins two dimensions."""
    if one == other:
        return one
    if one.kind != other.kind or one.opaque != other.opaque:
        return UNKNOWN
    shape = values = item = items = None
    if one.shape is not None and other.shape is not None and one.rank == other.rank:
        shape = tuple(map(either, one.shape, other.shape))
    dtype = one.dtype if one.dtype == other.dtype else DataType.UNDEFINED
    if one.values and other.values and one.shape == other.shape and dtype:
        pairs = zip(one.values, other.values, strict=True)
        values = tuple(a if _same_element(a, b) else None for a, b in pairs)
    if one.item and other.item:
        if 0 in (one.length, other.length) and one.item.dtype == other.item.dtype:
            item = other.item if one.length == 0 else one.item
        else:
            item = join(one.item, other.item)
    if one.items is not None and other.items is not None and len(one.items) == len(other.items):
        items = tuple(join(a, b, either) for a, b in zip(one.items, other.items, strict=True))
    length = _common(one.length, other.length)
    return Fact(one.kind, dtype, shape, values, item, items, length, one.opaque)


def sizes_in(fact: Fact) -> Iterator[Expr]:
    """Every expression in the fact, at any depth."""
    for part in (*(fact.shape or ()), *(fact.values or ()), fact.length):
        if isinstance(part, Expr):
            yield part
        elif isinstance(part, Ratio):
            yield from (size for size in part if isinstance(size, Expr))
    for inner in (fact.item, *(fact.items or ())):
        if inner:
            yield from sizes_in(inner)


def map_sizes(fact: Fact, change: Callable[[Expr], Size | None]) -> Fact:
    """The fact with every expression in it changed. None stands for unknown."""

    def size(old: Size | None) -> Size | None:
        return change(old) if isinstance(old, Expr) else old

    def element(old: Element) -> Element:
        if not isinstance(old, Ratio):
            return change(old) if isinstance(old, Expr) else old
        top, bottom = size(old.top), size(old.bottom)
        return None if top is None or bottom is None else Ratio(top, bottom)

    kind, dtype, shape, values, item, items, length, opaque, fill = fact
    return Fact(
        kind,
        dtype,
        shape and tuple(map(size, shape)),
        values and tuple(map(element, values)),
        item and map_sizes(item, change),
        items and tuple(map_sizes(inner, change) for inner in items),
        size(length),
        opaque,
        fill,
    )
