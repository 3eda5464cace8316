"""Stored pickles name the types of values here."""

from onnxtyped._types.value_types import (
    MapType,
    OpaqueType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
)

__all__ = [
    "MapType",
    "OpaqueType",
    "OptionalType",
    "SequenceType",
    "SparseTensorType",
    "TensorType",
]
