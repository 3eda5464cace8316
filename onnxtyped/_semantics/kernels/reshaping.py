"""Operators that read or change a shape."""

import math

import numpy as np

from onnxtyped._semantics.kernels.evaluation import Array, Evaluation, axes_of, kernel, require


@kernel("Shape")
def _shape(op: Evaluation, data: Array) -> Array:
    return np.array(data.shape[op["start"] : op["end"]], np.int64)


kernel("Size")(lambda op, data: np.array(data.size, np.int64))


@kernel("Reshape", since=5)
def _reshape(op: Evaluation, data: Array, *_: Array) -> Array:
    shape = op.need(op.listed("shape"))
    require(min(shape, default=0) >= -1)
    if not op["allowzero"]:
        shape = tuple(size or data.shape[axis] for axis, size in enumerate(shape))
    return data.reshape(shape)


@kernel("Flatten")
def _flatten(op: Evaluation, data: Array) -> Array:
    axis = op["axis"]
    require(-data.ndim <= axis <= data.ndim)
    return data.reshape(math.prod(data.shape[:axis]), math.prod(data.shape[axis:]))


@kernel("Squeeze")
def _squeeze(op: Evaluation, data: Array) -> Array:
    axes = op.listed("axes")
    require(axes != ())  # every axis of size 1 in onnxruntime, and none in the specification
    require(data.ndim or axes is None)
    return data.squeeze(None if axes is None else axes_of(axes, data.ndim))


@kernel("Unsqueeze")
def _unsqueeze(op: Evaluation, data: Array, *given: Array) -> Array:
    axes = given[0].reshape(-1).tolist() if given else op.need(op.listed("axes"))
    return np.expand_dims(data, axes_of(axes, data.ndim + len(axes)))


@kernel("Transpose")
def _transpose(op: Evaluation, data: Array) -> Array:
    order = op.listed("perm")
    require(order is None or sorted(order) == list(range(data.ndim)))
    return data.transpose(order)
