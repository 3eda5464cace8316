"""Sees a model's values as a person would: through copies, and with `Sqrt(2)` as a number."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from onnxtyped._expr.literals import as_tensor, holds_fractions
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.kernels.evaluate import evaluate
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType, NodeProto, SparseTensorProto, TensorProto

_DEEPEST = 3
"""As in `Sqrt(2 / Cast(pi))`."""


def computed_number(
    node: NodeProto, opset: int, inputs: Sequence[NDArray[Any] | None]
) -> TensorProto | None:
    """What an elementwise node makes of lone numbers."""
    if not has_trait(node, "elementwise") or any(x is None or x.size != 1 for x in inputs):
        return None
    results = evaluate(node, opset, inputs, 16)
    return as_tensor(results[0]) if results else None


def _is_float(dtype: DataType) -> bool:
    return dtype in ELEMENTS and holds_fractions(dtype)


class Sight:
    """For the values of one main graph or function."""

    def __init__(self, opsets: Mapping[str, int], fact: Callable[[Slot | None], Fact]) -> None:
        self.opsets, self.fact = opsets, fact
        self.constants: dict[tuple[Slot, int], TensorProto | SparseTensorProto | None] = {}
        """What `constant` has found. Clear it when the model has changed."""

    def is_copy(self, entry: Entry) -> bool:
        """Whether it is an Identity, or a Cast to the type that its input has."""
        node = entry.message
        if node._op_type not in ("Identity", "Cast") or standard_domain(node.domain):
            return False
        if len(entry.inputs) != 1 or len(entry.outputs) != 1 or not entry.inputs[0]:
            return False
        before, after = (self.fact(side[0]).dtype for side in (entry.inputs, entry.outputs))
        return node.op_type == "Identity" or (bool(before) and before == after)

    def copies(self, slot: Slot) -> Sequence[Slot]:
        """The value, then the one that it is a copy of, and so on."""
        if not (slot.producer and self.is_copy(slot.producer)):
            return (slot,)
        seen: dict[Slot, None] = {}
        source: Slot | None = slot
        while source and source not in seen:
            seen[source] = None
            entry = source.producer
            source = entry.inputs[0] if entry and self.is_copy(entry) else None
        return list(seen)

    def source(self, slot: Slot) -> Slot:
        return self.copies(slot)[-1]

    def has_fractions(self, entry: Entry) -> bool:
        """Whether a node whose inputs share their type is known to compute in floats."""
        return any(_is_float(self.fact(slot).dtype) for slot in entry.inputs)

    def constant(self, slot: Slot, depth: int = _DEEPEST) -> TensorProto | SparseTensorProto | None:
        """What the value holds, if that is stored, or is a number computed from stored ones."""
        if (key := (slot, depth)) not in self.constants:
            self.constants[key] = self._constant(slot, depth)
        return self.constants[key]

    def _constant(self, slot: Slot, depth: int) -> TensorProto | SparseTensorProto | None:
        if held := fixed_tensor(slot):
            return held
        if not ((entry := self.source(slot).producer) and depth and entry.inputs):
            return held
        fact = self.fact(slot)
        if entry.message.op_type == "CastLike" and entry.inputs[0]:
            if depth == _DEEPEST and (not fact.dtype or _is_float(fact.dtype)):
                return fixed_tensor(entry.inputs[0])
            number = self._number(entry.inputs[0], depth) if _is_float(fact.dtype) else None
            if number is None:
                return None
            return as_tensor(number.astype(numpy_dtype(ELEMENTS[fact.dtype])))
        if fact.shape is None or any(size != 1 for size in fact.shape):
            return None
        numbers = [self._number(each, depth) for each in entry.inputs]
        return computed_number(entry.message, self.opsets.get("", 1), numbers)

    def _number(self, slot: Slot | None, depth: int) -> NDArray[Any] | None:
        held = slot and self.constant(slot, depth - 1)
        return tensor_view(held).numpy() if held and math.prod(held.dims) == 1 else None

    def is_one(self, slot: Slot, beside: Slot) -> bool:
        """Whether it is the number 1, in no more axes than `beside` has."""
        number, rank = self._number(slot, _DEEPEST + 1), self.fact(beside).rank or 0
        return number is not None and number.item() == 1 and number.ndim <= rank
