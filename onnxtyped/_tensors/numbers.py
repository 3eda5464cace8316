"""Statistics of arrays and differences between them, worked out a block at a time."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from onnxtyped._tensors.sparse import positions
from onnxtyped._tensors.tensor import SparseTensor, Tensor

_BLOCK = 1 << 18


def widened(array: NDArray[Any]) -> NDArray[Any]:
    """`array` in one of numpy's own types, with exactly the same values."""
    if array.dtype.isbuiltin != 2:  # 2 marks a type from an extension, here ml_dtypes
        return array
    name = array.dtype.name
    return array.astype("float32" if "float" in name else "uint8" if "uint" in name else "int8")


def _blocks(array: NDArray[Any]) -> Iterator[NDArray[Any]]:
    flat = array.reshape(-1)
    return (widened(flat[start : start + _BLOCK]) for start in range(0, flat.size, _BLOCK))


class Statistics(NamedTuple):
    """The first three are over the finite elements; for complex ones, over their magnitudes."""

    min: float | None = None
    max: float | None = None
    mean: float | None = None
    nan_count: int | None = None
    inf_count: int | None = None


def _sum(block: NDArray[Any]) -> Fraction:
    """The sum of finite numbers, even where it is too large for a float."""
    total = float(block.sum(dtype=np.float64))
    if np.isfinite(total):
        return Fraction(total)
    return Fraction(float((block / _BLOCK).sum())) * _BLOCK


@np.errstate(all="ignore")
def statistics(arrays: Iterable[NDArray[Any]], zeros: int = 0) -> Statistics:
    """Of the elements of one or more arrays, together with that many more `zeros`."""
    array = next(rest := iter(arrays))
    if array.dtype == object:
        return Statistics()
    ends: list[float] = [0 if widened(array[:0]).dtype.kind in "biu" else 0.0] if zeros else []
    total, count, finite_count, nan_count = Fraction(), zeros, zeros, 0
    for block in chain.from_iterable(map(_blocks, chain([array], rest))):
        count += block.size
        values = np.abs(block) if block.dtype.kind == "c" else block
        values = values.view(np.uint8) if values.dtype == bool else values
        if values.dtype.kind == "f" and not (finite := np.isfinite(values)).all():
            nan_count += int(np.isnan(values).sum())
            values = values[finite]
        if values.size:
            ends += [values.min().item(), values.max().item()]
            total += _sum(values)
            finite_count += values.size
    inf_count = count - finite_count - nan_count
    if not ends:
        return Statistics(None, None, None, nan_count, inf_count)
    return Statistics(min(ends), max(ends), float(total / finite_count), nan_count, inf_count)


def tensor_statistics(tensor: Tensor | SparseTensor) -> Statistics:
    """A sparse tensor is not expanded. Raises `TensorError` if the data cannot be read."""
    if isinstance(tensor, Tensor):
        return statistics(tensor._slices())
    listed = positions(tensor.values.proto, tensor.indices.proto, tensor.shape)
    return statistics(tensor.values._slices(), tensor.size - len(listed))


class Difference(NamedTuple):
    mismatches: int
    """How many elements are further apart than the tolerances allow."""
    largest: float
    """The largest absolute difference. Infinite if a NaN or a string meets something else."""


@np.errstate(all="ignore")
def difference(found: NDArray[Any], expected: NDArray[Any], rtol: float, atol: float) -> Difference:
    """How far apart two arrays of one shape are. NaN equals NaN, and only floats get tolerance."""
    mismatches, largest = 0, 0.0
    for a, b in zip(_blocks(found), _blocks(expected), strict=True):
        unequal = (a != b) & ((a == a) | (b == b))
        if not unequal.any():
            continue
        a, b = a[unequal], b[unequal]
        if a.dtype.kind in "OSUT":
            mismatches, largest = mismatches + a.size, np.inf
            continue
        wide = np.complex128 if a.dtype.kind == "c" else np.float64
        if a.dtype.kind in "iu":  # subtract first: large integers lose digits as floats
            high, low = np.maximum(a, b), np.minimum(a, b)
            gap = (high.astype(np.uint64) - low.astype(np.uint64)).astype(np.float64)
        else:
            gap = np.abs(a.astype(wide) - b.astype(wide))
        gap[np.isnan(gap)] = np.inf
        is_close = np.isfinite(gap) & (gap <= atol + rtol * np.abs(b.astype(wide)))
        mismatches += a.size if a.dtype.kind in "biu" else int((~is_close).sum())
        largest = max(largest, float(gap.max()))
    return Difference(mismatches, largest)
