"""One marker class for each element type, for `Var[float32]` and the like.

numpy's own types would not do: checkers print `np.float32` as `floating[_32Bit]`, and cannot tell
the types of ml_dtypes apart.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, TypeAlias, TypeVar, final

import numpy as np

from onnxtyped._tensors.from_numpy import data_type_of
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType

if TYPE_CHECKING:
    # This base is what lets a Python float be an operand: see `FloatLiteral`.
    _float = float
else:
    _float = object


class Element:
    """Any element type. The markers are never instantiated."""

    data_type: ClassVar[DataType]
    """The same type as a model stores it."""


class _Fractional(Element, _float): ...


class Floating(_Fractional):
    """float16, bfloat16, float32 or float64, as the bound of a type variable."""


class Integer(Element):
    """A signed or unsigned integer of 8 to 64 bits, as the bound of a type variable."""


@final
class float16(Floating):
    """ONNX's FLOAT16."""

    data_type = DataType.FLOAT16


@final
class bfloat16(Floating):
    """ONNX's BFLOAT16."""

    data_type = DataType.BFLOAT16


@final
class float32(Floating):
    """ONNX's FLOAT."""

    data_type = DataType.FLOAT


@final
class float64(Floating):
    """ONNX's DOUBLE."""

    data_type = DataType.DOUBLE


@final
class int8(Integer):
    """ONNX's INT8."""

    data_type = DataType.INT8


@final
class int16(Integer):
    """ONNX's INT16."""

    data_type = DataType.INT16


@final
class int32(Integer):
    """ONNX's INT32."""

    data_type = DataType.INT32


@final
class int64(Integer):
    """ONNX's INT64."""

    data_type = DataType.INT64


@final
class uint8(Integer):
    """ONNX's UINT8."""

    data_type = DataType.UINT8


@final
class uint16(Integer):
    """ONNX's UINT16."""

    data_type = DataType.UINT16


@final
class uint32(Integer):
    """ONNX's UINT32."""

    data_type = DataType.UINT32


@final
class uint64(Integer):
    """ONNX's UINT64."""

    data_type = DataType.UINT64


@final
class complex64(_Fractional):
    """ONNX's COMPLEX64."""

    data_type = DataType.COMPLEX64


@final
class complex128(_Fractional):
    """ONNX's COMPLEX128."""

    data_type = DataType.COMPLEX128


@final
class float8_e4m3fn(_Fractional):
    """ONNX's FLOAT8E4M3FN."""

    data_type = DataType.FLOAT8E4M3FN


@final
class float8_e4m3fnuz(_Fractional):
    """ONNX's FLOAT8E4M3FNUZ."""

    data_type = DataType.FLOAT8E4M3FNUZ


@final
class float8_e5m2(_Fractional):
    """ONNX's FLOAT8E5M2."""

    data_type = DataType.FLOAT8E5M2


@final
class float8_e5m2fnuz(_Fractional):
    """ONNX's FLOAT8E5M2FNUZ."""

    data_type = DataType.FLOAT8E5M2FNUZ


@final
class float8_e8m0(_Fractional):
    """ONNX's FLOAT8E8M0."""

    data_type = DataType.FLOAT8E8M0


@final
class float6_e2m3(_Fractional):
    """ONNX's FLOAT6E2M3."""

    data_type = DataType.FLOAT6E2M3


@final
class float6_e3m2(_Fractional):
    """ONNX's FLOAT6E3M2."""

    data_type = DataType.FLOAT6E3M2


@final
class float4_e2m1(_Fractional):
    """ONNX's FLOAT4E2M1."""

    data_type = DataType.FLOAT4E2M1


@final
class int4(Element):
    """ONNX's INT4."""

    data_type = DataType.INT4


@final
class uint4(Element):
    """ONNX's UINT4."""

    data_type = DataType.UINT4


@final
class int2(Element):
    """ONNX's INT2."""

    data_type = DataType.INT2


@final
class uint2(Element):
    """ONNX's UINT2."""

    data_type = DataType.UINT2


@final
class bool_(Element):
    """ONNX's BOOL."""

    data_type = DataType.BOOL


@final
class string(Element):
    """ONNX's STRING."""

    data_type = DataType.STRING


E = TypeVar("E", bound=Element)
ResultT = TypeVar("ResultT", bound=Element)

# For the last overload of a set. If that took markers too, mypy would fall back on it whenever a
# marker's result did not suit its context, and so miss the mistake.
OtherType: TypeAlias = "type[np.generic] | np.dtype[np.generic] | DataType"
"""An element type that a checker cannot follow."""
ElementType: TypeAlias = "type[Element] | OtherType"
"""A marker such as `float32`, numpy's type, or a `DataType`."""


def data_type(given: ElementType) -> DataType:
    found = None
    if isinstance(given, int):
        found = DataType(given) if 0 < given <= max(DataType) else None
    elif isinstance(given, type) and issubclass(given, Element):
        found = getattr(given, "data_type", None)
    elif given is not None:
        with suppress(TypeError):
            found = data_type_of(np.dtype(given))
    if found is None:
        raise OperatorError(f"{given!r} is no element type; pass one such as np.float32")
    return found
