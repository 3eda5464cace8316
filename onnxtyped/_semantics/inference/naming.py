"""Gives each size that is not known a fresh symbol, so that later nodes can carry it forward."""

import math

from onnxtyped._semantics.inference.facts import Element, Fact, Ratio
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._semantics.inference.literals import follows
from onnxtyped._types.elements import INDEX_TYPES
from onnxtyped._types.sizes import Expr, Size, fresh

_LONGEST_SHAPE = 8
"""A vector of integers this short may turn out to be a shape, so its elements get symbols."""
_HIGHEST_RANK = 256
"""Each Gather can double a rank."""
_LARGEST = (1 << 63) - 1


def with_symbols(fact: Fact, knowledge: Knowledge) -> Fact:
    """A tensor's fact with no None in its shape, and no expression that has grown too large."""
    shape, values = fact.shape, fact.values
    if shape is None or len(shape) > _HIGHEST_RANK:
        return fact._replace(shape=None, values=None)
    count: int | None = 1
    dimensions: list[Size] = []
    for size in shape:
        if isinstance(size, int) and 0 <= size <= _LARGEST:
            count = None if count is None else min(count * size, _LARGEST)
        else:
            count = None
            size = knowledge.capped(size, 0) if isinstance(size, Expr) else fresh()
        dimensions.append(size)
    if count is None and not knowledge.is_usual:
        knowledge.magnitudes.shapes.append(dimensions)
    if count is None or not follows(fact.dtype, count):
        values = None
    else:
        may_be_shape = fact.dtype in INDEX_TYPES and len(shape) < 2 and count <= _LONGEST_SHAPE
        if values is None or len(values) != count:
            values = (None,) * count if may_be_shape or not count else None
        if values:
            values = tuple([_element(value, may_be_shape, knowledge) for value in values])
    return Fact(fact.kind, fact.dtype, tuple(dimensions), values, fill=fact.fill)


def _element(value: Element, may_be_shape: bool, knowledge: Knowledge) -> Element:
    if isinstance(value, Expr):
        return knowledge.capped(value, -math.inf)
    if isinstance(value, Ratio):
        top, bottom = (knowledge.capped(s, -math.inf) if isinstance(s, Expr) else s for s in value)
        return Ratio(top, bottom)
    return fresh(-math.inf) if value is None and may_be_shape else value
