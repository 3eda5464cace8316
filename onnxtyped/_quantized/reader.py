"""A node that may read quantised weights, and the stored tensors behind its inputs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onnxtyped._graph.constants import copied_from, fixed_tensor, held_by
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import functions_of, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.op import Attributes, Op, Undecided, signature_in
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped.errors import LimitError
from onnxtyped.proto import ModelProto

_MOST_REPEATED = 300_000
"""How many nodes and edges may be read again, for further calls of their functions."""


class _Place(NamedTuple):
    """The main graph, or one call of a function."""

    opsets: Mapping[str, int]
    passed: Mapping[Slot, Slot | None]
    """The weights that the call passes, and None for what it leaves out."""
    arguments: Attributes


class RecipeReader(Op):
    """Its methods raise `Undecided` to say why a weight's scale or zero point cannot be had."""

    def __init__(self, entry: Entry, place: _Place) -> None:
        super().__init__(entry.message, signature_in(entry.message, place.opsets), place.arguments)
        self.entry, self._place = entry, place
        self.op = self.op_type if self.is_known else ""

    def at(self, entry: Entry) -> RecipeReader:
        """Another node of the same call."""
        return RecipeReader(entry, self._place)

    def slot(self, index: int | None) -> Slot | None:
        """An input, seen through Identity and through the call."""
        inputs = self.entry.inputs
        slot = inputs[index] if index is not None and index < len(inputs) else None
        return slot and self._place.passed.get(source := copied_from(slot), source)

    def writer(self, index: int | None) -> RecipeReader | None:
        slot = self.slot(index)
        return self.at(slot.producer) if slot and slot.producer else None

    def uncast(self, index: int | None, *also: str) -> tuple[Slot | None, list[RecipeReader]]:
        """The value behind an input's Casts and `also`, and those nodes from first to last."""
        slot, steps = self.slot(index), dict[Entry, RecipeReader]()
        while slot and (entry := slot.producer) and entry not in steps:
            if (step := self.at(entry)).op not in ("Cast", *also):
                break
            slot, steps[entry] = step.slot(0), step
        return slot, list(steps.values())[::-1]

    def order(self, rank: int) -> tuple[int, ...] | None:
        """For a Transpose that fits that rank, where each axis comes from."""
        perm = self.op == "Transpose" and (self.get_ints("perm") or range(rank)[::-1])
        return tuple(perm) if perm is not False and sorted(perm) == list(range(rank)) else None

    def tensor(self, index: int | None, role: str) -> Tensor | SparseTensor | None:
        """None for an input that is left out."""
        slot, steps = self.uncast(index, "Transpose")
        if slot is None:
            return None
        if (held := fixed_tensor(slot)) is None:
            cause = (
                "can be replaced when the model runs"
                if held_by(slot)
                else "is not stored in the model"
            )
            raise Undecided(f"its {role} {cause}")
        if not steps:
            return tensor_view(held)
        from onnxtyped._quantized.arithmetic import converted

        order = list(range(len(held.dims)))
        for step in (step for step in steps if step.op != "Cast"):
            if (perm := step.order(len(order))) is None:
                raise Undecided(f"the Transpose of its {role} does not fit")
            order = [order[axis] for axis in perm]
        casts = [step.get_dtype("to") for step in steps if step.op == "Cast"]
        return converted(tensor_view(held), casts, order, role)

    def scale(self, index: int | None) -> Tensor | SparseTensor:
        if (found := self.tensor(index, "scale")) is None:
            raise Undecided("it has no scale")
        return found


def readers(model: ModelProto) -> Iterator[RecipeReader]:
    """Every node, and those of a function once for each set of weights and attributes."""
    if model.graph is None:
        return
    functions = functions_of(model)
    entered: dict[Scope, set[object]] = {}
    repeated = 0

    def walk(
        root: Scope, passed: Mapping[Slot, Slot | None], given: Attributes
    ) -> Iterator[RecipeReader]:
        place = _Place(root.opsets(model), passed, given)
        return (RecipeReader(entry, place) for scope in root.inwards() for entry in scope.nodes)

    stack = [(walk(scope_of(model.graph, model), {}, {}), False)]
    while stack:
        if (reader := next(stack[-1][0], None)) is None:
            stack.pop()
            continue
        node = reader.node
        repeated += stack[-1][1] * (1 + len(node._input) + len(node._attribute))
        if repeated > _MOST_REPEATED:
            raise LimitError(
                "the model calls its functions with too many different weights to list"
            )
        function = functions.get(key_of(node))
        if function is None:
            yield reader
            continue
        inner = scope_of(function)
        slots = {port: reader.slot(i) for i, port in enumerate(inner.listed(Role.INPUT))}
        passed = {port: slot for port, slot in slots.items() if not slot or held_by(slot)}
        arguments = {a.name: a for a in function.attribute_proto} | dict(reader.attributes)
        settings = [(name, a.i, a.f, *a.ints) for name, a in arguments.items() if a]
        seen = entered.setdefault(inner, set())
        if (key := (*passed.items(), *settings)) not in seen:
            stack.append((walk(inner, passed, arguments), bool(seen)))
            seen.add(key)
