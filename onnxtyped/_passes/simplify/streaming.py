"""Computes a node of large weights a slice at a time, with the kernels that fold small ones."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple, TypeAlias

import numpy as np

from onnxtyped._passes.simplify.reader import FactReader, GraphOp
from onnxtyped._passes.simplify.sensitivity import (
    rounding_shows,
    sign_of_zero_shows,
    zero_is_disputed,
)
from onnxtyped._semantics.kernels.evaluate import evaluate
from onnxtyped._semantics.kernels.evaluation import Array, require
from onnxtyped._tensors.shadow import Shadow, boxes

STEP = 1 << 19
"""The elements in a slice."""

_Box: TypeAlias = tuple[slice, ...]


class Stream(NamedTuple):
    """A result that has not been computed yet. `slices` raises `Undecided` if it cannot be."""

    dtype: np.dtype[np.generic]
    shape: tuple[int, ...]
    slices: Callable[[], Iterator[Array]]

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


def _gives_views(op: GraphOp) -> bool:
    """Whether the kernel looks at none of its first input's elements. That is a fact of our
    kernels, and so no trait."""
    return op.has_trait("reshaping") or op.op_type in ("Transpose", "Slice", "Split")


def can_stream(work: FactReader, op: GraphOp) -> bool:
    is_elementwise = op.has_trait("elementwise", "broadcasting") and work.opset >= 7
    return is_elementwise or op.has_trait("cast") or op.op_type == "Concat" or _gives_views(op)


def streams(work: FactReader, op: GraphOp, inputs: list[Array | Shadow | None]) -> list[Stream]:
    """The results of a node that `can_stream`. Raises `Undecided` where its kernel declines."""
    arrays = [each.array if isinstance(each, Shadow) else each for each in inputs]
    if _gives_views(op):
        shadow = inputs[0]
        require(isinstance(shadow, Shadow) and not any(isinstance(s, Shadow) for s in inputs[1:]))
        assert isinstance(shadow, Shadow)
        views = op.need(evaluate(op.entry.message, work.opset, arrays, shadow.array.nbytes))
        return [Stream(view.dtype, view.shape, partial(shadow.slices, view)) for view in views]
    try:
        shape, parts = (_joined if op.op_type == "Concat" else _broadcast)(op, arrays)
    except (ValueError, IndexError):  # how numpy refuses shapes that do not fit
        return op.need(None)
    zero_shows = sign_of_zero_shows(work, op.output)

    def compute(box: _Box) -> Array:
        given = [
            each.load(part) if isinstance(each, Shadow) and part is not None else part
            for each, part in zip(inputs, parts(box), strict=True)
        ]
        result = op.need(evaluate(op.entry.message, work.opset, given, 16 * STEP))[0]
        require(result.shape == tuple(cut.stop - cut.start for cut in box))
        numbers = [array for array in (*given, result) if array is not None]
        require(not (zero_shows and zero_is_disputed(op, numbers)))
        require(not rounding_shows(op, numbers, is_inherited=False))
        return result

    dtype = compute(next(boxes(shape, STEP))).dtype
    return [Stream(dtype, shape, lambda: map(compute, boxes(shape, STEP)))]


_Cutting: TypeAlias = tuple[tuple[int, ...], Callable[[_Box], list[Array | None]]]
"""The result's shape, and the parts of the inputs from which a part of it follows."""


def _broadcast(op: GraphOp, arrays: list[Array | None]) -> _Cutting:
    is_data = [a is not None and op.role(at) != "type_only" for at, a in enumerate(arrays)]
    data = [op.need(array) for array, counts in zip(arrays, is_data, strict=True) if counts]
    shape = np.broadcast_shapes(*(array.shape for array in data))
    require(op.has_trait("broadcasting") or shape == data[0].shape)

    def part(array: Array | None, counts: bool, box: _Box) -> Array | None:
        if array is None or not (counts and array.ndim):
            return array
        cuts = zip(array.shape, box[-array.ndim :], strict=True)
        return array[tuple(slice(None) if size == 1 else cut for size, cut in cuts)]

    return shape, lambda box: [part(*each, box) for each in zip(arrays, is_data, strict=True)]


def _joined(op: GraphOp, given: list[Array | None]) -> _Cutting:
    arrays = list(map(op.need, given))
    axis = range(arrays[0].ndim)[op.need(op["axis"])]
    require(len({(array.shape[:axis], array.shape[axis + 1 :]) for array in arrays}) == 1)
    *starts, length = accumulate((array.shape[axis] for array in arrays), initial=0)

    def part(array: Array, start: int, box: _Box) -> Array:
        cut = slice(max(box[axis].start - start, 0), max(box[axis].stop - start, 0))
        return array[(*box[:axis], cut, *box[axis + 1 :])]

    shape = (*arrays[0].shape[:axis], length, *arrays[0].shape[axis + 1 :])
    return shape, lambda box: [part(*each, box) for each in zip(arrays, starts, strict=True)]
