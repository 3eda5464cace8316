"""The type to show for a value: what the model declares, completed by inference."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import Literal

from onnxtyped._graph.core import Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._support.collector import paused_collector
from onnxtyped._types.value_types import Dim, TensorType, ValueType
from onnxtyped._views.model import Model

_PLACEHOLDER = re.compile(r"unk__\d+|.*_dim_\d+")
"""The names that onnx and torch make up for a size that they do not know."""


def _is_unnamed(dim: Dim) -> bool:
    return dim < 0 if isinstance(dim, int) else dim in (None, "", "?")


def _is_vague(dim: Dim) -> bool:
    return _is_unnamed(dim) or (isinstance(dim, str) and bool(_PLACEHOLDER.fullmatch(dim)))


def _has_gap(declared: ValueType | None) -> bool:
    if not isinstance(declared, TensorType):
        return declared is None
    return not declared.dtype or declared.shape is None or any(map(_is_unnamed, declared.shape))


def _completed(
    declared: ValueType | None, inferred: ValueType | None, is_open: Callable[[Dim], bool]
) -> ValueType | None:
    if not (isinstance(declared, TensorType) and isinstance(inferred, TensorType)):
        return declared or inferred
    shape = inferred.shape if declared.shape is None else declared.shape
    if shape and inferred.shape and len(shape) == len(inferred.shape):
        pairs = zip(shape, inferred.shape, strict=True)
        shape = tuple([new if new is not None and is_open(old) else old for old, new in pairs])
    return replace(declared, dtype=declared.dtype or inferred.dtype, shape=shape)


@paused_collector()
def _infer(model: Model) -> Inference:
    from onnxtyped._semantics.inference.engine import infer_model

    return infer_model(model.proto)


def _declared(slot: Slot) -> ValueType | None:
    for mention in slot.declarations():
        if declared := declared_type(mention.message):
            return declared
    return None


def _merged(declared: ValueType | None, fact: Fact) -> ValueType | None:
    if declared and contradiction(fact, Fact.of_type(declared)):
        return fact.to_type()
    return _completed(declared, fact.to_type(), _is_vague)


def type_reader(model: Model, infer: bool) -> Callable[[Slot], ValueType | None]:
    """Gives any value's type. A made-up name, or a false declaration, gives way to inference."""
    if not infer:
        return _declared
    inference, merged = _infer(model), cache(_merged)
    return lambda slot: merged(_declared(slot), inference.fact(slot.scope.body, slot.name))


def ports(
    model: Model, infer: bool
) -> Iterator[tuple[Literal["input", "output"], str, ValueType | None]]:
    """The inputs and the outputs. Callers rely on what these declare, so only gaps are filled."""
    yield from (("input", value.name, value.type) for value in model.inputs)
    is_needed = infer and any(_has_gap(value.type) for value in model.outputs)
    inference = _infer(model) if is_needed else None
    for value in model.outputs:
        inferred = inference.root.fact(value.name).to_type() if inference else None
        yield "output", value.name, _completed(value.type, inferred, _is_unnamed)
