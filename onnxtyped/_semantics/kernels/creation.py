"""Operators that make a tensor from a shape or from a few numbers."""

import math

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Kernel, require, scalar
from onnxtyped._semantics.kernels.casts import dtype_of
from onnxtyped._semantics.kernels.numbers import EXACT_IN_DOUBLE, is_native
from onnxtyped._tensors.to_numpy import to_array


def _shape(call: Call, data: Array) -> Array:
    return np.array(data.shape[call["start"] : call["end"]], np.int64)


def _constant_of_shape(call: Call, _: Array) -> Array:
    fill = np.zeros(1, np.float32) if call["value"] is None else to_array(call["value"])
    shape = call.required_ints("input")
    call.reserve(shape, fill.dtype)
    return np.broadcast_to(fill.reshape(()), shape)


def _range(call: Call, *operands: Array) -> Array:
    dtype = operands[0].dtype
    require(is_native(dtype) and dtype != np.float16)
    start, limit, delta = (scalar(operand).item() for operand in operands)
    require(delta and all(abs(number) < EXACT_IN_DOUBLE / 2 for number in (start, limit, delta)))
    count = max(math.ceil((limit - start) / delta), 0)
    # onnxruntime subtracts in the element type, and adds `delta` again and again.
    difference = (scalar(operands[1]) - scalar(operands[0])).item()
    require(count == max(math.ceil(difference / delta), 0))
    call.reserve([count], dtype)
    result: Array = (start + np.arange(count) * delta).astype(dtype)
    if dtype.kind == "f" and count:
        steps = np.full(count, delta, dtype)
        steps[0] = start
        require((np.cumsum(steps) == result).all())
    return result


def _eye_like(call: Call, like: Array) -> Array:
    dtype = like.dtype if call["dtype"] is None else dtype_of(call["dtype"])
    require(is_native(dtype))
    call.reserve(like.shape, dtype)
    rows, columns = like.shape
    return np.eye(rows, columns, call["k"], dtype)


KERNELS = {
    "ConstantOfShape": Kernel(_constant_of_shape),
    "EyeLike": Kernel(_eye_like),
    "Range": Kernel(_range),
    "Shape": Kernel(_shape),
    "Size": Kernel(lambda call, data: np.array(data.size, np.int64)),
}
