"""The type to show for a value: what the model declares, completed by inference."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Literal

from onnxtyped._graph.core import Slot
from onnxtyped._graph.declarations import first_declared
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.inference.refining import refine_declared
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


@paused_collector()
def _infer(model: Model) -> Inference:
    from onnxtyped._semantics.inference.engine import infer_model

    return infer_model(model.proto, assume=USUAL)


def type_reader(model: Model, infer: bool) -> Callable[[Slot], ValueType | None]:
    """Gives any value's type. A made-up name, or a false declaration, gives way to inference."""
    if not infer:
        return first_declared
    inference, merged = _infer(model), cache(partial(refine_declared, is_open=_is_vague))
    return lambda slot: merged(first_declared(slot), inference.fact(slot.scope.body, slot.name))


def ports(
    model: Model, infer: bool
) -> Iterator[tuple[Literal["input", "output"], str, ValueType | None]]:
    """The inputs and the outputs. Callers rely on what these declare, so only gaps are filled."""
    yield from (("input", value.name, value.declared) for value in model.inputs)
    is_needed = infer and any(_has_gap(value.declared) for value in model.outputs)
    inference = _infer(model) if is_needed else None
    for value in model.outputs:
        fact = inference.root.fact(value.name) if inference else UNKNOWN
        is_false = contradiction(fact, Fact.of_type(value.declared))
        shown = value.declared if is_false else refine_declared(value.declared, fact, _is_unnamed)
        yield "output", value.name, shown
