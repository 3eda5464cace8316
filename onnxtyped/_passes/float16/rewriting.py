"""Gives each step the type that was chosen for it, with a Cast wherever two types meet."""

from collections import Counter

import numpy as np

from onnxtyped._edit.insertion import import_opsets
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import update
from onnxtyped._graph.weights import held_by
from onnxtyped._passes.float16 import operators as ops
from onnxtyped._passes.float16.borders import wants_half
from onnxtyped._passes.float16.casts import tidy_casts
from onnxtyped._passes.float16.flow import Flow, Mode, Read, Reason, Step, halved
from onnxtyped._passes.float16.weights import elements_of, filler_of, half_of, is_large
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._tensors.from_numpy import from_array
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._types.value_types import read_type, write_type
from onnxtyped.errors import EditError
from onnxtyped.proto import (
    AttributeProto,
    DataType,
    FunctionProto,
    NodeProto,
    TensorProto,
)

_OLDEST_OPSET = 6
"""Before it, Cast names its type in text."""
_CAST_OPSET = 13
"""For a model that has used none of ONNX's own operators so far."""
_STORAGE = ("float_data", "external_data", "data_location")


class Rewriter:
    def __init__(self, flow: Flow, editor: Editor) -> None:
        self._flow, self._editor = flow, editor
        self._scratch = Scratch()
        self._twins: dict[Slot, Slot] = {}
        self._ends: list[tuple[Scope, int, Slot]] = []
        """The outputs of graphs and functions that are to be another value."""
        self.changes = Counter[str]()

    def rewrite(self) -> None:
        flow = self._flow
        converted = [step for step in flow.steps if step.is_half and self._has_floats(step)]
        if not converted:
            self._tidy()
            return
        if (opset := opsets_in_force(flow.model).get("", _CAST_OPSET)) < _OLDEST_OPSET:
            raise EditError(
                f"cannot convert a model of opset {opset} to float16; "
                "raise it to opset 7 or later with passes.set_opset"
            )
        for step in converted:
            for slot in filter(flow.is_float, step.writes):
                self._declare(slot)
        for step in flow.steps:
            for read in step.reads:
                if flow.is_float(read.slot) and read.mode is not Mode.EITHER:
                    self._connect(read)
        for step in converted:
            self._convert(step)
        self._redirect_outputs()
        self._tidy()

    def _has_floats(self, step: Step) -> bool:
        own = (read.slot for read in step.reads if read.mode is Mode.OWN)
        return any(map(self._flow.is_float, (*step.writes, *own)))

    def _is_half(self, slot: Slot) -> bool:
        source = self._flow.writer.get(slot)
        return source is not None and source.is_half and self._flow.is_float(slot)

    def _dtype_now(self, slot: Slot) -> DataType | None:
        return DataType.FLOAT16 if self._is_half(slot) else self._flow.dtype(slot)

    def _declare(self, slot: Slot) -> None:
        for mention in slot.declarations():
            if mention.role is not Role.OUTPUT and (now := halved(declared_type(mention.message))):
                self._editor.declare(mention, now)

    def _connect(self, read: Read) -> None:
        slot, place = read.slot, read.place
        is_other = wants_half(read) != self._is_half(slot)
        if is_other and isinstance(place, Entry):
            self._editor.set_input(place, read.position, self._twin(slot))
        elif is_other and isinstance(place, Scope):
            self._ends.append((place, read.position, slot))
            self._twin(slot)

    def _cast_source(self, slot: Slot) -> Slot | None:
        step = self._flow.writer.get(slot)
        return step.reads[0].slot if step and step.op == "Cast" and step.reads else None

    def _other_type(self, slot: Slot) -> DataType:
        return DataType.FLOAT if self._is_half(slot) else DataType.FLOAT16

    def _twin(self, slot: Slot) -> Slot:
        """The same value in the other type. That of a Cast is made from what the Cast reads."""
        if slot in self._twins:
            return self._twins[slot]
        scope, dtype, stored = slot.scope, self._other_type(slot), held_by(slot)
        name = scope.tree.fresh_name(
            f"{slot.name}_{'float32' if self._is_half(slot) else 'float16'}"
        )
        step = self._flow.writer.get(slot)
        is_fixed = step is not None and step.op == "Constant" and not is_large(slot)
        if is_fixed and isinstance(stored, TensorProto) and dtype == DataType.FLOAT16:
            value = make_attribute("value", half_of(stored, name, self._scratch))
            node = NodeProto(op_type="Constant", output=[name], attribute=[value])
        else:
            source = self._cast_source(slot) or slot
            to = make_attribute("to", int(dtype))
            node = NodeProto(op_type="Cast", input=[source.name], output=[name], attribute=[to])
        opset = scope.opsets(self._flow.model).get("", _CAST_OPSET)
        import_opsets(self._editor, self._flow.model, scope, {"": opset})
        self._editor.insert(update(scope), [node], slot.producer)
        self._twins[slot] = scope.resolve(name)
        return self._twins[slot]

    def _convert(self, step: Step) -> None:
        entry, slot = step.entry, step.writes[0] if step.writes else None
        if slot and step.op in (ops.INPUT, "Constant") and (stored := held_by(slot)):
            self.changes["weights converted"] += 1
            tensor = elements_of(stored)
            half = half_of(tensor, tensor.name or "", self._scratch)
            if entry and not any(a.t or a.sparse_tensor for a in entry.message.attribute):
                self._editor.update(entry, attribute=[make_attribute("value", half)])
            content = {"data_type": half.data_type, "raw_data": half._raw_data}
            for field, value in (dict.fromkeys(_STORAGE) | content).items():
                self._editor.set(tensor, field, value)
        elif entry:
            self.changes["nodes converted"] += 1
            if slot and self._flow.is_float(slot) and (new := self._typing_attribute(step, entry)):
                attributes = {each.name: each for each in (*entry.message.attribute, new)}
                self._editor.update(entry, attribute=list(attributes.values()))
        if step.op in (ops.INPUT, ops.OUTPUT):
            self.changes["inputs and outputs converted"] += 1

    def _typing_attribute(self, step: Step, entry: Entry) -> AttributeProto | None:
        if step.op in ops.TYPE_ATTRIBUTES:
            return make_attribute(ops.TYPE_ATTRIBUTES[step.op], int(DataType.FLOAT16))
        if step.op == "ConstantOfShape":
            filler = filler_of(step) or from_array(np.zeros(1, np.float32), "", True)
            return make_attribute("value", half_of(filler, filler.name or "", self._scratch))
        for each in entry.message.attribute:
            if each.tp is not None:  # an empty Optional
                declared = write_type(halved(read_type(each.tp)))
                return AttributeProto(name=each.name, type=each.type, tp=declared)
        return None

    def _tidy(self) -> None:
        flow = self._flow
        fixed = {step.entry for step in flow.steps if step.reason is Reason.ASKED}
        casts = [
            entry
            for scope in flow.scopes
            for entry in update(scope).nodes
            if key_of(entry.message)[:2] == ("", "Cast") and entry not in fixed
        ]
        twins = {twin: self._other_type(slot) for slot, twin in self._twins.items()}
        tidy_casts(self._editor, casts, lambda slot: twins.get(slot) or self._dtype_now(slot))
        left = {entry for entry in casts if entry.is_placed}
        added = {entry for entry in casts if not twins.keys().isdisjoint(entry.outputs)}
        self.changes["casts added"] = len(added & left)
        self.changes["casts removed"] = len({*casts} - added - left)

    def _redirect_outputs(self) -> None:
        """This is done all at once, since the core takes a new name in an output as a hand edit."""
        flow, editor = self._flow, self._editor
        mentions = {scope: list(update(scope).lists.get("output", ())) for scope in flow.scopes}
        for read in (read for step in flow.steps for read in step.reads):
            if isinstance(read.place, Scope) and flow.is_float(read.slot) and wants_half(read):
                for mention in mentions[read.place][read.position : read.position + 1]:
                    if now := halved(declared_type(mention.message)):
                        editor.declare(mention, now)
        # The model's outputs keep their names, so there the value and its twin trade theirs.
        for slot in dict.fromkeys(slot for scope, _, slot in self._ends if scope is flow.main):
            twin, name = self._twins[slot], slot.name
            suffix = "float16" if self._is_half(slot) else "float32"
            editor.rename({slot: flow.main.tree.fresh_name(f"{name}_{suffix}"), twin: name})
        names = [(scope, position, self._twins[slot].name) for scope, position, slot in self._ends]
        for scope, position, name in names:
            if isinstance(body := scope.body, FunctionProto):
                outputs = list(body.output)
                outputs[position] = name
                editor.set(body, "output", outputs)
            else:
                editor.set(mentions[scope][position].message, "name", name)
