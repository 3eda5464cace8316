"""The one table of element types."""

from collections.abc import Sequence
from typing import NamedTuple

from onnxtyped.proto import DataType


class ElementFormat(NamedTuple):
    numpy_name: str
    bits: int
    field: str = "int32_data"
    """The typed field that can hold it."""
    in_numpy: bool = True
    """False for the types that ml_dtypes supplies."""

    @property
    def is_complex(self) -> bool:
        return self.numpy_name.startswith("complex")

    def byte_count(self, count: int) -> int:
        return (count * self.bits + 7) // 8

    def entry_count(self, count: int) -> int:
        """How many entries of the typed field hold `count` elements."""
        if self.bits in (2, 4):  # a packed byte each, whereas 6-bit types stay unpacked
            return self.byte_count(count)
        return count * 2 if self.is_complex else count


ELEMENTS: dict[DataType, ElementFormat] = {
    DataType.FLOAT: ElementFormat("float32", 32, "float_data"),
    DataType.DOUBLE: ElementFormat("float64", 64, "double_data"),
    DataType.COMPLEX64: ElementFormat("complex64", 64, "float_data"),
    DataType.COMPLEX128: ElementFormat("complex128", 128, "double_data"),
    DataType.STRING: ElementFormat("object", 0, "string_data"),
    DataType.BOOL: ElementFormat("bool", 8),
    DataType.INT8: ElementFormat("int8", 8),
    DataType.INT16: ElementFormat("int16", 16),
    DataType.INT32: ElementFormat("int32", 32),
    DataType.INT64: ElementFormat("int64", 64, "int64_data"),
    DataType.UINT8: ElementFormat("uint8", 8),
    DataType.UINT16: ElementFormat("uint16", 16),
    DataType.UINT32: ElementFormat("uint32", 32, "uint64_data"),
    DataType.UINT64: ElementFormat("uint64", 64, "uint64_data"),
    DataType.FLOAT16: ElementFormat("float16", 16),
    DataType.BFLOAT16: ElementFormat("bfloat16", 16, in_numpy=False),
    DataType.FLOAT8E4M3FN: ElementFormat("float8_e4m3fn", 8, in_numpy=False),
    DataType.FLOAT8E4M3FNUZ: ElementFormat("float8_e4m3fnuz", 8, in_numpy=False),
    DataType.FLOAT8E5M2: ElementFormat("float8_e5m2", 8, in_numpy=False),
    DataType.FLOAT8E5M2FNUZ: ElementFormat("float8_e5m2fnuz", 8, in_numpy=False),
    DataType.FLOAT8E8M0: ElementFormat("float8_e8m0fnu", 8, in_numpy=False),
    DataType.FLOAT6E2M3: ElementFormat("float6_e2m3fn", 6, in_numpy=False),
    DataType.FLOAT6E3M2: ElementFormat("float6_e3m2fn", 6, in_numpy=False),
    DataType.FLOAT4E2M1: ElementFormat("float4_e2m1fn", 4, in_numpy=False),
    DataType.INT4: ElementFormat("int4", 4, in_numpy=False),
    DataType.UINT4: ElementFormat("uint4", 4, in_numpy=False),
    DataType.INT2: ElementFormat("int2", 2, in_numpy=False),
    DataType.UINT2: ElementFormat("uint2", 2, in_numpy=False),
}

BY_NUMPY_NAME = {element.numpy_name: dtype for dtype, element in ELEMENTS.items()}
TYPED_FIELDS = tuple(dict.fromkeys(element.field for element in ELEMENTS.values()))
INTEGER_TYPES = frozenset(
    dtype for dtype, element in ELEMENTS.items() if "int" in element.numpy_name and element.in_numpy
)


def as_data_type(number: int | None) -> DataType:
    return number if type(number) is DataType else DataType(number or 0)


INDEX_TYPES = frozenset((DataType.INT64, DataType.INT32))
_LONGEST_SHAPE = 8


def may_be_shape(dtype: int | None, shape: Sequence[int]) -> bool:
    """Whether a tensor looks like a shape or a list of axes, and not like a weight."""
    return dtype in INDEX_TYPES and len(shape) == 1 and shape[0] <= _LONGEST_SHAPE
