"""The types that a port or a type parameter allows."""

import re
from functools import cache
from typing import TypeAlias

from onnxtyped._types.value_types import (
    MapType,
    OpaqueType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped.proto import DataType

_Path: TypeAlias = tuple[str | DataType, ...]
"""A type from the outside in, as far as it is known: `("seq", "tensor", FLOAT)`."""


@cache
def _parse(name: str) -> _Path:
    # A map's values are tensors, though the specification writes `map(int64,float)`.
    words = re.findall(r"\w+", re.sub(r",(\w+)\)", r",tensor(\1))", name))
    return tuple(DataType.__members__.get(word.upper(), word) for word in words)


def _path(value_type: ValueType | None) -> _Path:
    match value_type:
        case TensorType(dtype):
            return ("tensor", dtype) if dtype else ("tensor",)
        case SparseTensorType(dtype):
            return ("sparse_tensor", dtype) if dtype else ("sparse_tensor",)
        case SequenceType(item):
            return ("seq", *_path(item))
        case OptionalType(item):
            return ("optional", *_path(item))
        case MapType(key, item):
            return ("map", key, *_path(item)) if key else ("map",)
        case OpaqueType():
            return ("opaque",)
    return ()


class Constraint:
    """A set of types, whatever their shapes."""

    __slots__ = ("_prefixes", "elements", "names")

    def __init__(self, names: tuple[str, ...]) -> None:
        paths = list(map(_parse, names))
        self.names = names
        """Each type as the specification writes it, such as `seq(tensor(float))`."""
        self.elements = frozenset(
            path[1] for path in paths if path[0] == "tensor" and isinstance(path[1], DataType)
        )
        """The element types of the plain tensors among them."""
        self._prefixes = {path[:end] for path in paths for end in range(len(path) + 1)}

    def takes(self, value_type: ValueType | None) -> bool:
        """False only if what is known of the type rules it out."""
        return _path(value_type) in self._prefixes

    def __repr__(self) -> str:
        return f"Constraint({self.names})"
