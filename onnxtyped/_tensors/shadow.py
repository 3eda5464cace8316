"""Reads a stored tensor in any order, such as transposed, without holding all of it."""

import math
import mmap
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._tensors.layout import element_count, element_of
from onnxtyped._tensors.to_numpy import flat_reader, numpy_dtype, shaped
from onnxtyped._wire.payload import BLOCK
from onnxtyped.proto import TensorProto

_GATHERED = 32 << 20
"""How much of a transposed tensor one pass over its bytes collects."""
_GAP = 64 << 10
"""Reading this many unwanted bytes is as quick as one more call."""


def boxes(shape: Sequence[int], most: int) -> Iterator[tuple[slice, ...]]:
    """Indices that cut an array into runs of at most `most` elements, in order."""
    if math.prod(shape) <= most:
        yield tuple(slice(0, size) for size in shape)
        return
    step = max(most // math.prod(shape[1:]), 1)
    for start in range(0, shape[0], step):
        for rest in boxes(shape[1:], most):
            yield slice(start, min(start + step, shape[0])), *rest


def array_slices(array: NDArray[Any]) -> Iterator[NDArray[Any]]:
    """The elements in order, as flat copies."""
    return (array[box].flatten() for box in boxes(array.shape, BLOCK // array.itemsize))


class Shadow:
    """Stands for a tensor of numbers. Its `array` is never touched, and so takes no memory: a view
    of it only says which elements to read."""

    def __init__(self, tensor: TensorProto) -> None:
        self._read = flat_reader(tensor)
        count, dtype = element_count(tensor.dims), numpy_dtype(element_of(tensor))
        addresses = mmap.mmap(-1, count * dtype.itemsize or 1, access=mmap.ACCESS_COPY)
        self.array: NDArray[Any] = shaped(tensor, np.ndarray(count, dtype, addresses), tensor.dims)

    def load(self, view: NDArray[Any]) -> NDArray[Any]:
        """The elements that a view of `array` stands for."""
        loaded = np.empty(view.shape, view.dtype)
        if view.size:
            self._fill(loaded, view)
        return loaded

    def slices(self, view: NDArray[Any]) -> Iterator[NDArray[Any]]:
        """Those elements in order."""
        most = BLOCK if view.flags.c_contiguous else _GATHERED
        for box in boxes(view.shape, most // view.itemsize):
            yield from array_slices(self.load(view[box] if box else view))

    def _fill(self, loaded: NDArray[Any], view: NDArray[Any]) -> None:
        reaches = [step * (size - 1) for step, size in zip(view.strides, view.shape, strict=True)]
        span = sum(map(abs, reaches)) + view.itemsize
        axis = max(range(view.ndim), key=lambda at: abs(reaches[at]), default=None)
        if axis is not None and reaches[axis]:
            stride = abs(view.strides[axis])
            is_sparse = stride - (span - abs(reaches[axis])) > _GAP
            if is_sparse or span > BLOCK:
                step = 1 if is_sparse else max(min(BLOCK // stride, view.shape[axis] // 2), 1)
                for start in range(0, view.shape[axis], step):
                    box = (slice(None),) * axis + (slice(start, start + step),)
                    self._fill(loaded[box], view[box])
                return
        before = -sum(reach for reach in reaches if reach < 0)
        first = (view.ctypes.data - before - self.array.ctypes.data) // view.itemsize
        data = self._read(first, first + span // view.itemsize).view(np.uint8)
        loaded[...] = np.ndarray(view.shape, view.dtype, data, before, view.strides)
