"""The types of values."""

from dataclasses import dataclass
from typing import TypeAlias, assert_never

from onnxtyped._support.text import printable, shape_text
from onnxtyped._types.elements import as_data_type
from onnxtyped.errors import LimitError
from onnxtyped.proto import (
    DataType,
    TensorShapeProto,
    TensorShapeProtoDimension,
    TypeProto,
    TypeProtoMap,
    TypeProtoOpaque,
    TypeProtoOptional,
    TypeProtoSequence,
    TypeProtoSparseTensor,
    TypeProtoTensor,
)

Dim: TypeAlias = int | str | None
"""A size, a symbolic name, or None when unknown."""


@dataclass(frozen=True)
class TensorType:
    """The type of a dense tensor."""

    dtype: DataType
    """The element type."""
    shape: tuple[Dim, ...] | None = None
    """None when even the rank is unknown; `()` for a scalar. Numbers are as stored, -1 too."""

    def __str__(self) -> str:
        return f"{self.dtype}{'[...]' if self.shape is None else shape_text(self.shape)}"


@dataclass(frozen=True)
class SparseTensorType:
    """The type of a sparse tensor."""

    dtype: DataType
    """The element type."""
    shape: tuple[Dim, ...] | None = None
    """The dense shape. None when even the rank is unknown."""

    def __str__(self) -> str:
        return f"sparse({TensorType(self.dtype, self.shape)})"


@dataclass(frozen=True)
class SequenceType:
    """The type of a sequence."""

    elem_type: "ValueType | None"
    """The type of each item, if declared."""

    def __str__(self) -> str:
        return f"sequence({self.elem_type or '?'})"


@dataclass(frozen=True)
class MapType:
    """The type of a map."""

    key_type: DataType
    """STRING, or one of the integer types."""
    value_type: "ValueType | None"
    """The type of each value, if declared."""

    def __str__(self) -> str:
        return f"map({self.key_type}, {self.value_type or '?'})"


@dataclass(frozen=True)
class OptionalType:
    """The type of a value that may be absent."""

    elem_type: "ValueType | None"
    """The type of the value when present, if declared."""

    def __str__(self) -> str:
        return f"optional({self.elem_type or '?'})"


@dataclass(frozen=True)
class OpaqueType:
    """A type that ONNX knows only by name."""

    domain: str
    """The namespace of the name."""
    name: str
    """The type's name."""

    def __str__(self) -> str:
        return printable(f"opaque({self.domain}, {self.name})")


ValueType: TypeAlias = (
    TensorType | SparseTensorType | SequenceType | MapType | OptionalType | OpaqueType
)
"""Any type that a value can have. Use it with `match` and `assert_never`."""


_DEEPEST = 200
"""Whatever works on a type recurses, and would fail not far beyond this."""


def _read_shape(shape: TensorShapeProto | None) -> tuple[Dim, ...] | None:
    if shape is None:
        return None
    return tuple([d._dim_param if d._dim_value is None else d._dim_value for d in shape._dim])


def read_type(message: TypeProto | None, depth: int = 0) -> ValueType | None:
    if message is None:
        return None
    if depth > _DEEPEST:
        raise LimitError(f"a type is nested more than {_DEEPEST} levels deep")
    if tensor := message._tensor_type:
        return TensorType(as_data_type(tensor._elem_type), _read_shape(tensor._shape))
    if sparse := message.sparse_tensor_type:
        return SparseTensorType(as_data_type(sparse.elem_type), _read_shape(sparse.shape))
    if sequence := message.sequence_type:
        return SequenceType(read_type(sequence.elem_type, depth + 1))
    if mapping := message.map_type:
        return MapType(as_data_type(mapping.key_type), read_type(mapping.value_type, depth + 1))
    if optional := message.optional_type:
        return OptionalType(read_type(optional.elem_type, depth + 1))
    if opaque := message.opaque_type:
        return OpaqueType(opaque.domain or "", opaque.name or "")
    return None


def write_shape(shape: tuple[Dim, ...] | None) -> TensorShapeProto | None:
    if shape is None:
        return None
    dimension = TensorShapeProtoDimension
    return TensorShapeProto(
        dim=[
            dimension(dim_param=d) if isinstance(d, str) else dimension(dim_value=d) for d in shape
        ]
    )


def write_type(value_type: ValueType | None) -> TypeProto | None:
    message = TypeProto()
    match value_type:
        case None:
            return None
        case TensorType(dtype, shape):
            message.tensor_type = TypeProtoTensor(elem_type=dtype, shape=write_shape(shape))
        case SparseTensorType(dtype, shape):
            message.sparse_tensor_type = TypeProtoSparseTensor(
                elem_type=dtype, shape=write_shape(shape)
            )
        case SequenceType(item):
            message.sequence_type = TypeProtoSequence(elem_type=write_type(item))
        case MapType(key, value):
            message.map_type = TypeProtoMap(key_type=key, value_type=write_type(value))
        case OptionalType(item):
            message.optional_type = TypeProtoOptional(elem_type=write_type(item))
        case OpaqueType(domain, name):
            message.opaque_type = TypeProtoOpaque(domain=domain, name=name)
        case _:
            assert_never(value_type)
    return message
