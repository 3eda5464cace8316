"""Changes of element type. Strings and the types of 8 bits or fewer that numpy lacks are left to
the runtime, whose formatting and rounding are its own."""

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Declined, Kernel, require
from onnxtyped._semantics.kernels.numbers import is_float, is_native, narrowed
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS


def dtype_of(number: int) -> np.dtype[np.generic]:
    for data_type, element in ELEMENTS.items():
        if data_type == number:
            return numpy_dtype(element)
    raise Declined


def _convert(call: Call, x: Array, dtype: np.dtype[np.generic]) -> Array:
    require(call["saturate"] != 0)  # it is for the 8-bit floats
    if x.dtype == dtype:
        return x
    call.reserve(x.shape, dtype)
    if x.dtype.name == "bfloat16":
        x = x.astype(np.float32)
    require(is_native(x.dtype))
    if dtype.name in ("float16", "bfloat16"):  # runtimes go through float32, and round twice
        return narrowed(_convert_native(x, np.dtype(np.float32)), dtype)
    require(is_native(dtype))
    return _convert_native(x, dtype)


def _convert_native(x: Array, dtype: np.dtype[np.generic]) -> Array:
    if dtype.kind == "f" and is_float(x):
        return narrowed(x, dtype)
    if dtype.kind in "iu" and x.size:
        low, high, limits = x.min().item(), x.max().item(), np.iinfo(dtype.name)
        require(limits.min <= low and high < limits.max + 1)  # false for NaN
    return x.astype(dtype)


KERNELS = {
    "Cast": Kernel(lambda call, x: _convert(call, x, dtype_of(call["to"])), 6),
    "CastLike": Kernel(lambda call, x, like: _convert(call, x, like.dtype)),
}
