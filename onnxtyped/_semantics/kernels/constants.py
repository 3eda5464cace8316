"""Operators that make a tensor from a shape or from a few numbers."""

import math

import numpy as np

from onnxtyped._semantics.kernels.evaluation import Array, Evaluation, kernel, require, scalar
from onnxtyped._semantics.kernels.numbers import EXACT_IN_DOUBLE, dtype_of, is_native
from onnxtyped._tensors.to_numpy import to_array


@kernel("ConstantOfShape")
def _constant_of_shape(op: Evaluation, _: Array) -> Array:
    fill = np.zeros(1, np.float32) if op["value"] is None else to_array(op["value"])
    shape = op.need(op.listed("input"))
    op.reserve(shape, fill.dtype)
    return np.broadcast_to(fill.reshape(()), shape)


@kernel("Range")
def _range(op: Evaluation, *operands: Array) -> Array:
    dtype = operands[0].dtype
    require(is_native(dtype) and dtype != np.float16)
    start, limit, delta = (scalar(operand).item() for operand in operands)
    require(delta and all(abs(number) < EXACT_IN_DOUBLE / 2 for number in (start, limit, delta)))
    count = max(math.ceil((limit - start) / delta), 0)
    # onnxruntime subtracts in the element type, and adds `delta` again and again.
    difference = (scalar(operands[1]) - scalar(operands[0])).item()
    require(count == max(math.ceil(difference / delta), 0))
    op.reserve([count], dtype)
    result: Array = (start + np.arange(count) * delta).astype(dtype)
    if dtype.kind == "f" and count:
        steps = np.full(count, delta, dtype)
        steps[0] = start
        require((np.cumsum(steps) == result).all())
    return result


@kernel("EyeLike")
def _eye_like(op: Evaluation, like: Array) -> Array:
    dtype = like.dtype if op["dtype"] is None else dtype_of(op["dtype"])
    require(is_native(dtype))
    op.reserve(like.shape, dtype)
    rows, columns = like.shape
    return np.eye(rows, columns, op["k"], dtype)
