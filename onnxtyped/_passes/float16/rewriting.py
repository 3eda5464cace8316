"""Gives each unit the type that was chosen for it, with a Cast wherever two types meet."""

from collections import Counter

import numpy as np

from onnxtyped._edit.insertion import import_opsets
from onnxtyped._graph.constants import constant_node, held_by
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import update
from onnxtyped._passes.float16.casts import tidy_casts
from onnxtyped._passes.float16.flow import Flow, Mode, Read, Reason, Unit
from onnxtyped._passes.float16.forms import typing_attribute
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.op import Op
from onnxtyped._tensors.from_numpy import from_array
from onnxtyped._tensors.layout import element_count
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import read_type, write_type
from onnxtyped.proto import (
    AttributeProto,
    DataType,
    FunctionProto,
    ModelProto,
    NodeProto,
    TensorProto,
)

CAST_OPSET = 13
"""For a model that has used none of ONNX's own operators so far."""
_MOST_COPIED = 1024
"""In elements. A larger constant that is read in both types is cast as the model runs."""
_STORAGE = ("float_data", "int32_data", "external_data", "data_location")


def _name_for(slot: Slot, dtype: DataType) -> str:
    return slot.scope.tree.fresh_name(f"{slot.name}_{ELEMENTS[dtype].numpy_name}")


def _insert(editor: Editor, model: ModelProto, node: NodeProto, beside: Slot) -> Slot:
    scope = beside.scope
    import_opsets(editor, model, scope, {"": scope.opsets(model).get("", CAST_OPSET)})
    editor.insert(update(scope), [node], beside.producer)
    return scope.resolve(node.output[0])


def insert_cast(
    editor: Editor, model: ModelProto, source: Slot, beside: Slot, to: DataType
) -> Slot:
    """The result of a new Cast of `source`, which is named after `beside` and follows it."""
    node = new_node("Cast", [source.name], [_name_for(beside, to)], {"to": int(to)})
    return _insert(editor, model, node, beside)


class Rewriter:
    def __init__(self, flow: Flow, editor: Editor) -> None:
        self._flow, self._editor, self._scratch = flow, editor, Scratch()
        self._twins: dict[Slot, Slot] = {}
        self._ends: list[tuple[Scope, int, Slot]] = []
        """The outputs of graphs and functions that are to be another value."""
        self.converted = [unit for unit in flow.units if unit.converts and self._has_old(unit)]
        self._new = {slot for unit in self.converted for slot in unit.writes if flow.is_old(slot)}
        self.changes = Counter[ChangeKind]()

    def rewrite(self) -> Counter[ChangeKind]:
        flow = self._flow
        for unit in self.converted:
            for slot in filter(flow.is_old, unit.writes):
                self._declare(slot)
        for unit in flow.units:
            for read in unit.reads:
                if flow.is_old(read.slot) and read.mode is not Mode.EITHER:
                    self._connect(read)
        for unit in self.converted:
            self._convert(unit)
        self._redirect_outputs()
        self._tidy()
        return self.changes

    def _has_old(self, unit: Unit) -> bool:
        own = (read.slot for read in unit.reads if read.mode is Mode.OWN)
        return any(map(self._flow.is_old, (*unit.writes, *own)))

    def _dtype_now(self, slot: Slot) -> DataType | None:
        return self._flow.new if slot in self._new else self._flow.dtype(slot)

    def _other_type(self, slot: Slot) -> DataType:
        return self._flow.old if slot in self._new else self._flow.new

    def _declare(self, slot: Slot) -> None:
        for mention in slot.declarations():
            now = self._flow.retyped(declared_type(mention.message))
            if mention.role is not Role.OUTPUT and now:
                self._editor.declare(mention, now)

    def _connect(self, read: Read) -> None:
        slot, place = read.slot, read.place
        if read.wants_new == (slot in self._new):
            return
        if slot not in self._twins:
            self._twins[slot] = self._twin(slot)
        if isinstance(place, Entry):
            self._editor.set_input(place, read.position, self._twins[slot])
        else:
            self._ends.append((place, read.position, slot))

    def _twin(self, slot: Slot) -> Slot:
        """The same value in the other type. That of a Cast is made from what the Cast reads."""
        flow, dtype, stored = self._flow, self._other_type(slot), held_by(slot)
        unit = flow.writer.get(slot)
        is_small = isinstance(stored, TensorProto) and element_count(stored.dims) <= _MOST_COPIED
        if unit and unit.kind == "stored" and is_small and dtype == flow.new:
            assert isinstance(stored, TensorProto)
            name = _name_for(slot, dtype)
            return _insert(
                self._editor, flow.model, constant_node(name, self._copy(stored, name)), slot
            )
        source = unit.reads[0].slot if unit and unit.is_a("Cast") and unit.reads else slot
        return insert_cast(self._editor, flow.model, source, slot, dtype)

    @np.errstate(all="ignore")
    def _copy(self, tensor: TensorProto, name: str | None) -> TensorProto:
        copy = TensorProto(name=name, data_type=self._flow.new, dims=list(tensor.dims))
        copy._raw_data = self._scratch.converted(tensor, self._flow.new)
        return copy

    def _convert(self, unit: Unit) -> None:
        entry, slot = unit.entry, unit.writes[0] if unit.writes else None
        if slot and unit.kind in ("input", "stored") and (stored := held_by(slot)):
            self.changes[ChangeKind.WEIGHTS_CONVERTED] += 1
            tensor = stored if isinstance(stored, TensorProto) else stored.values or TensorProto()
            copy = self._copy(tensor, tensor.name)
            if entry and not any(a.t or a.sparse_tensor for a in entry.message.attribute):
                self._editor.update(entry, attribute=[make_attribute("value", copy)])
            content = {"data_type": copy.data_type, "raw_data": copy._raw_data}
            for field, value in (dict.fromkeys(_STORAGE) | content).items():
                self._editor.set(tensor, field, value)
        elif entry and unit.op:
            self.changes[ChangeKind.NODES_CONVERTED] += 1
            if slot in self._new and (new := self._typing(unit.op)):
                attributes = {each.name: each for each in (*entry.message.attribute, new)}
                self._editor.update(entry, attribute=list(attributes.values()))
        if unit.kind in ("input", "output"):
            self.changes[ChangeKind.INPUTS_AND_OUTPUTS_CONVERTED] += 1

    def _typing(self, op: Op) -> AttributeProto | None:
        name = typing_attribute(op)
        stated = op.attributes.get(name)
        if name == "value":
            filler = (stated and stated.t) or from_array(np.zeros(1, np.float32), "", True)
            return make_attribute(name, self._copy(filler, filler.name))
        if name == "type" and stated:  # an empty Optional
            declared = write_type(self._flow.retyped(read_type(stated.tp)))
            return AttributeProto(name=name, type=stated.type, tp=declared)
        return make_attribute(name, int(self._flow.new)) if name and name != "type" else None

    def _tidy(self) -> None:
        flow = self._flow
        fixed = {unit.entry for unit in flow.units if unit.reason is Reason.ASKED}
        fixed |= {
            slot.producer for slot in flow.writer if not flow.readers.get(slot)
        }  # dead before
        casts = [
            entry
            for scope in flow.scopes
            for entry in update(scope).nodes
            if key_of(entry.message)[:2] == ("", "Cast") and entry not in fixed
        ]
        twins = {twin: self._other_type(slot) for slot, twin in self._twins.items()}
        dtypes = {
            slot: twins.get(slot) or self._dtype_now(slot)
            for entry in casts
            for slot in filter(None, (*entry.inputs, *entry.outputs))
        }
        added = {entry for entry in casts if not twins.keys().isdisjoint(entry.outputs)}
        tidy_casts(self._editor, casts, dtypes.get)
        left = {entry for entry in casts if entry.is_placed}
        self.changes[ChangeKind.CASTS_ADDED] = len(added & left)
        self.changes[ChangeKind.CASTS_REMOVED] = len({*casts} - added - left)

    def _redirect_outputs(self) -> None:
        """This is done all at once, since the core takes a new name in an output as a hand edit."""
        flow, editor = self._flow, self._editor
        mentions = {scope: list(update(scope).lists.get("output", ())) for scope in flow.scopes}
        for read in (read for unit in self.converted for read in unit.reads):
            if isinstance(read.place, Scope) and flow.is_old(read.slot):
                for mention in mentions[read.place][read.position : read.position + 1]:
                    if now := flow.retyped(declared_type(mention.message)):
                        editor.declare(mention, now)
        # The model's outputs keep their names, so there the value and its twin trade theirs.
        for slot in dict.fromkeys(slot for scope, _, slot in self._ends if scope is flow.main):
            inner = _name_for(slot, flow.new if slot in self._new else flow.old)
            editor.rename({slot: inner, self._twins[slot]: slot.name})
        names = [(scope, position, self._twins[slot].name) for scope, position, slot in self._ends]
        for scope, position, name in names:
            if isinstance(body := scope.body, FunctionProto):
                outputs = list(body.output)
                outputs[position] = name
                editor.set(body, "output", outputs)
            else:
                editor.set(mentions[scope][position].message, "name", name)
