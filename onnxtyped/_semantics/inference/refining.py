"""Joins what is inferred of a value with what is declared of it."""

from collections.abc import Callable
from dataclasses import replace

from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._types.size_math import is_resolved
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import Dim, TensorType, ValueType


def refine(
    known: Fact,
    told: Fact,
    believe: Callable[[Size | None, Size], bool] = lambda ours, _: not is_resolved(ours),
) -> Fact:
    """`known` with its gaps filled from `told`, or `known` itself if the two contradict.

    `believe(ours, theirs)` says whether a told size replaces a known one. By default it replaces
    any that does not follow from the inputs' sizes.
    """
    if told.kind is None or contradiction(known, told):
        return known
    shape = known.shape
    if told.shape is not None:
        pairs = zip(shape or (None,) * len(told.shape), told.shape, strict=True)
        shape = tuple([b if b is not None and believe(a, b) else a for a, b in pairs])
    item = known.item
    if told.item and not (item and known.length == 0):
        item = refine(item or Fact(), told.item, believe)
    base = known if known.kind else told
    return base._replace(dtype=known.dtype or told.dtype, shape=shape, item=item)


def refine_declared(
    declared: ValueType | None, fact: Fact, is_open: Callable[[Dim], bool] = lambda d: d is None
) -> ValueType | None:
    """The declaration as its author spelled it, with its open dimensions filled from `fact`.
    A false one gives way to `fact` altogether."""
    inferred = fact.to_type()
    if declared is None or contradiction(fact, Fact.of_type(declared)):
        return inferred
    if not (isinstance(declared, TensorType) and isinstance(inferred, TensorType)):
        return declared
    shape = inferred.shape if declared.shape is None else declared.shape
    if shape and inferred.shape:
        pairs = zip(shape, inferred.shape, strict=True)
        shape = tuple([new if new is not None and is_open(old) else old for old, new in pairs])
    return replace(declared, dtype=declared.dtype or inferred.dtype, shape=shape)
