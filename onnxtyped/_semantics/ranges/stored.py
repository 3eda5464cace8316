"""What the elements of a stored tensor are like. One tensor is held at a time."""

import itertools
import math
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.inference.magnitudes import Span
from onnxtyped._semantics.ranges.interval import ANYTHING, INF, ZERO, Range
from onnxtyped._tensors.numbers import widened
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import slices
from onnxtyped.errors import OnnxError
from onnxtyped.proto import SparseTensorProto, TensorProto

Floats: TypeAlias = NDArray[np.float64]
_BLOCK = 1 << 16
_FEW = 8
"""For so few elements, numpy takes longer than Python."""


def _blocks(array: NDArray[Any]) -> Iterator[tuple[slice, NDArray[Any]]]:
    """Runs of rows, so that what is computed from them stays small."""
    step = max(_BLOCK // max(math.prod(array.shape[1:]), 1), 1)
    for start in range(0, len(array), step):
        yield (rows := slice(start, start + step)), widened(array[rows])


def range_of(array: NDArray[Any]) -> Range:
    """The narrowest range that has every element. This is how a measured one is made."""
    if array.size <= _FEW and array.dtype.kind in "iuf" and array.dtype.isbuiltin != 2:
        return Range.exactly(*set(array.reshape(-1).tolist()))
    spans: list[Span] = []
    nan, whole = False, True
    for _, block in _blocks(array.reshape(-1)):
        if block.dtype.kind not in "biuf":
            return ANYTHING
        ordered = np.sort(block.view(np.uint8) if block.dtype == bool else block)
        if block.dtype.kind == "f":
            nan = nan or bool(np.isnan(ordered[-1]))
            whole = whole and not (np.trunc(block) < block).any() | (np.trunc(block) > block).any()
        marks = np.array([-INF, 0, INF] if block.dtype.kind == "f" else [0], ordered.dtype)
        cuts = [*ordered.searchsorted(marks), *ordered.searchsorted(marks, "right")]
        cuts += [] if block.dtype.kind == "f" else [0, len(ordered)]
        cuts = sorted(set(cuts))
        spans += [(ordered[a].item(), ordered[b - 1].item()) for a, b in itertools.pairwise(cuts)]
    return Range.over(spans, nan=nan, whole=whole)


def read(stored: TensorProto) -> NDArray[Any] | None:
    """None if the data is damaged or missing."""
    try:
        return Tensor(stored).numpy()
    except (OnnxError, OSError):
        return None


def range_of_stored(stored: TensorProto | SparseTensorProto) -> Range:
    """A sparse tensor is not expanded."""
    listed = stored if isinstance(stored, TensorProto) else stored.values
    if listed is None:
        return ANYTHING
    try:
        parts = list(map(range_of, slices(listed)))
    except (OnnxError, OSError):
        return ANYTHING
    parts += [ZERO] * (Tensor(listed).size < tensor_view(stored).size)
    return parts[0] if len(parts) == 1 else Range().union(*parts)


def signed_sums(array: NDArray[Any], axis: int) -> tuple[Floats, Floats]:
    """For each position along `axis`, the sum of the positive elements, and of the negative."""
    axis %= array.ndim
    others = tuple(other for other in range(array.ndim) if other != axis)
    above, below = np.zeros((2, array.shape[axis]))
    for rows, block in _blocks(array):
        for sums, pick in ((above, np.maximum), (below, np.minimum)):
            sums[slice(None) if axis else rows] += pick(block, 0).sum(others, np.float64)
    return above, below
