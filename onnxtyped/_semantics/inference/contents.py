"""Moves the elements of small tensors about, which are kept flat in row-major order."""

import math
from collections.abc import Iterable, Sequence

from onnxtyped._semantics.inference.facts import MOST_VALUES, Element, Fact
from onnxtyped._types.sizes import Size


def small(shape: Iterable[Size | None]) -> tuple[int, ...] | None:
    """The shape, if it is all numbers and the elements of such a tensor are followed."""
    numbers = []
    for size in shape:
        if not isinstance(size, int) or not 0 <= size <= MOST_VALUES:
            return None
        numbers.append(size)
    return tuple(numbers) if math.prod(numbers) <= MOST_VALUES else None


def strides(shape: Sequence[int]) -> list[int]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def gathered(values: Sequence[Element], steps: Iterable[Sequence[int]]) -> list[Element]:
    """The elements at each sum of one offset from every list of `steps`."""
    offsets = [0]
    for axis in steps:
        offsets = [offset + step for offset in offsets for step in axis]
    return [values[offset] for offset in offsets]


def taken(fact: Fact, indices: dict[int, Sequence[int]]) -> list[Element] | None:
    """The elements left when some axes keep only these indices."""
    if fact.values is None or (shape := small(fact.shape or ())) is None:
        return None
    kept = [indices.get(axis, range(size)) for axis, size in enumerate(shape)]
    if small(map(len, kept)) is None:
        return None
    steps = ([i * stride for i in axis] for axis, stride in zip(kept, strides(shape), strict=True))
    return gathered(fact.values, steps)


def elements(fact: Fact) -> Sequence[Element] | None:
    """A small tensor's elements, with None for each that is unknown."""
    if fact.values is not None or fact.shape is None:
        return fact.values
    shape = small(fact.shape)
    return None if shape is None else [None] * math.prod(shape)


def spread(fact: Fact, shape: Sequence[Size | None]) -> Sequence[Element] | None:
    """The elements after broadcasting to `shape`."""
    values, own, target = elements(fact), small(fact.shape or ()), small(shape)
    if values is None or own is None or target is None:
        return None
    if len(values) == math.prod(target):
        return values
    own = (1,) * (len(target) - len(own)) + own
    axes = zip(own, target, strides(own), strict=True)
    return gathered(values, ([i % have * step for i in range(size)] for have, size, step in axes))
