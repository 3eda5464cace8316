"""The edits that the steps are made of. None leaves anything dead behind."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from onnxtyped._graph import dead
from onnxtyped._graph.constants import can_be_fed, constant_node, is_constant, lists_weights
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import functions_of
from onnxtyped._graph.weights import add_initializer, takes_initializers
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.simplify.budget import Budget
from onnxtyped._passes.simplify.reader import FactReader, GraphOp, is_pinned
from onnxtyped._passes.simplify.sharing import ALONE, Readings, readings
from onnxtyped._passes.simplify.streaming import Stream
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._support.text import quote
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._types.elements import BY_NUMPY_NAME
from onnxtyped.errors import EditError
from onnxtyped.proto import (
    ModelProto,
    NodeProto,
    TensorProto,
)

Operand: TypeAlias = Slot | Array | None


def int64s(numbers: Iterable[int]) -> Array:
    return np.array(list(numbers), np.int64)


class Ledger:
    """What the workspaces of one pass have in common."""

    def __init__(self, model: ModelProto) -> None:
        self.model, self.functions = model, functions_of(model)
        self.budget, self.scratch, self.changes = Budget(model), Scratch(), Counter[ChangeKind]()
        self.originals: dict[int, tuple[NodeProto, NodeProto | None]] = {}
        """By `id`, each new node, and the model's own that it is a copy of."""

    def original(self, node: NodeProto) -> NodeProto | None:
        return self.originals.get(id(node), (node, node))[1]


class Workspace(FactReader):
    """The main graph or one function, with the graphs in it, within a transaction of `editor`."""

    def __init__(self, root: Scope, editor: Editor, tally: Ledger) -> None:
        super().__init__(tally.model, root, tally.functions)
        self.editor, self.tally, self.budget = editor, tally, tally.budget
        self.readings: dict[Slot, Readings] = {}
        for scope in self.scopes():
            for slot in [slot for slot in scope.slots.values() if slot.rivals]:
                self._keep_last_writer(slot)
            editor.sort(scope)

    def _keep_last_writer(self, slot: Slot) -> None:
        """Some tools change a Constant by appending another, and onnxruntime takes the last."""
        *earlier, last = filter(None, (*slot.rivals, slot.producer))
        if not all(is_constant(entry.message) for entry in (*earlier, last)):
            raise EditError(f"several nodes produce {quote(slot.name)}; rename all outputs but one")
        for entry in earlier:
            self.editor.remove(entry)
            self.count(ChangeKind.OVERRIDDEN_CONSTANTS_REMOVED)
        self.editor.remove(last)
        self.editor.insert(slot.scope, [last.message], None)

    def count(self, kind: ChangeKind, times: int = 1) -> None:
        self.tally.changes[kind] += times

    @property
    def holds_integers(self) -> bool:
        """A function has no initializers, and before opset 9 a Constant is of floats."""
        return not self.is_function or self.opset >= 9

    def takes_initializer(self, slot: Slot) -> bool:
        """Whether the value could be one. Runtimes are happier when a node makes each output."""
        return takes_initializers(slot.scope) and not slot.is_output

    def can_hold(self, slot: Slot, dtype: int) -> bool:
        """Whether the value can be made a constant of this type."""
        if self.takes_initializer(slot):
            return True
        constant = signature_of("", "Constant", self.opset)
        return constant is not None and dtype in constant.outputs[0].allowed.elements

    def hold(self, slot: Slot, values: Array | TensorProto) -> None:
        """Defines the vacant `slot` as a constant. A tensor is taken over."""
        tensor = values if isinstance(values, TensorProto) else self.tensor(values)
        self.editor.forget(slot)
        if self.takes_initializer(slot):
            tensor.name = slot.name
            add_initializer(self.editor, slot.scope, tensor)
        else:
            tensor.name = None
            self.editor.insert(slot.scope, [constant_node(slot.name, tensor)], None)

    def tensor(self, values: Array | Stream, like: Sequence[TensorProto] = ()) -> TensorProto:
        """`like` are the weights that the values were computed from."""
        if not isinstance(values, Stream):
            return self.tally.scratch.tensor(values, "", like)
        dtype = BY_NUMPY_NAME[values.dtype.name]
        return self.tally.scratch.filled(values.slices(), dtype, values.shape, like)

    def make_constant(self, entry: Entry, results: Sequence[Array | TensorProto | None]) -> None:
        """Replaces a node by its results, of which those that nothing needs may be None."""
        outputs, reads = list(entry.outputs), entry.reads()
        self.editor.remove(entry)
        for slot, result in zip(outputs, results, strict=True):
            if slot is not None and slot.is_needed and result is not None:
                self.hold(slot, result)
            elif slot is not None:
                self.editor.forget(slot)
        self.release(reads)

    def new_constant(self, scope: Scope, values: Array | TensorProto, stem: str) -> Slot:
        home = self.root if lists_weights(self.tally.model) else scope
        slot = self.claim(home, scope.tree.fresh_name(stem))
        self.hold(slot, values)
        return slot

    def claim(self, scope: Scope, name: str) -> Slot:
        """A value of `scope`, for something to define. The name must be free."""
        return scope.slots.setdefault(name, Slot(name, scope))

    def _names(self, op: GraphOp, operands: Sequence[Operand]) -> list[str]:
        scope, stem = op.entry.scope, f"{op.output.name}_const"
        slots = [
            self.new_constant(scope, each, stem) if isinstance(each, np.ndarray) else each
            for each in operands
        ]
        for slot in filter(None, slots):
            self.unhide(slot.scope, slot.name)
        return [slot.name if slot else "" for slot in slots]

    def _node(
        self, op_type: str, inputs: list[str], output: str, settings: Mapping[str, object]
    ) -> NodeProto:
        signature = signature_of("", op_type, self.opset)
        return new_node(op_type, inputs, [output], settings, signature=signature)

    def update(self, op: GraphOp, **fields: object) -> None:
        self.editor.update(op.entry, **fields)
        self._operations.pop(op.entry, None)

    def become(self, op: GraphOp, op_type: str, *operands: Operand, **settings: object) -> bool:
        """Makes a node another that has the same first output. Arrays become constants, and
        attributes that are None are left out."""
        reads = op.entry.reads()
        node = self._node(op_type, self._names(op, operands), op.output.name, settings)
        self.update(op, op_type=op_type, input=node.input, attribute=node.attribute)
        self.release(reads)
        return True

    def emit(self, before: GraphOp, op_type: str, *operands: Operand, **settings: object) -> Slot:
        """The output of a new node, which stands just before another."""
        scope = before.entry.scope
        name = scope.tree.fresh_name(f"{before.output.name}_{op_type.lower()}")
        node = self._node(op_type, self._names(before, operands), name, settings)
        self.tally.originals[id(node)] = node, None
        self.editor.insert(scope, [node], before.entry.previous)
        return scope.resolve(name)

    def rewire(self, op: GraphOp, position: int, new: Slot | Array) -> bool:
        old = op.entry.inputs[position]
        self.editor.set_input(op.entry, position, op.entry.scope.resolve(self._names(op, [new])[0]))
        self.release([old] if old else [])
        return True

    def unhide(self, scope: Scope, name: str) -> None:
        """Renames the values in nested graphs that would hide the one of `scope` with that name."""
        if inner := scope.below(name):
            self.editor.rename({slot: scope.tree.fresh_name(name) for slot in inner})

    def merge(self, old: Slot, new: Slot) -> None:
        """Has the readers of `old` read `new`, and removes what that leaves unneeded."""
        self.unhide(new.scope, new.name)
        self.editor.replace_uses(old, new)
        self.release([old])

    def _may_share(self, old: Slot, new: Slot) -> bool:
        """Whether the readers of `old` may join those of `new`, which they are then taken to do."""
        if (tensor := self.stored(new)) is None:
            return True
        if new not in self.readings:
            self.readings[new] = readings(new, tensor, self.opset)
        ours, theirs = readings(old, tensor, self.opset), self.readings[new]
        if ours and theirs and len(new.uses) > 1 and (ours != theirs or ALONE in ours):
            return False
        self.readings[new] = ours or theirs
        return True

    def bypass(self, op: GraphOp, new: Slot) -> bool:
        """Replaces a node by `new`, which its first output equals. Its others must be unneeded."""
        old, entry = op.output, op.entry
        if not old.is_output:
            if may_share := self._may_share(old, new):
                self.merge(old, new)
            return may_share
        if len(new.uses) > 1 and self.overclaims(old):
            return False
        # A graph's output keeps its name, so either `new` takes that or an Identity stays.
        is_fixed = new.is_output or is_pinned(new) or new.producer in self.kept
        if new.producer is None or new.scope is not old.scope or is_fixed:
            is_done = op.op_type == "Identity" and op.data is new
            fits = len(entry.outputs) == 1 and self.accepts("Identity", old)
            return not is_done and fits and self.become(op, "Identity", new)
        reads = entry.reads()
        self.editor.remove(entry)
        for unneeded in filter(None, entry.outputs[1:]):
            self.editor.forget(unneeded)
        self.unhide(old.scope, old.name)
        self.editor.take_over(new, old)
        self.release(reads)
        return True

    def release(self, slots: Iterable[Slot | None]) -> int:
        """Removes those of `slots` that nothing needs, and what only they needed."""
        return dead.sweep(self.editor, slots, self.kept)

    def discard_weights(self, slots: Iterable[Slot]) -> int:
        """Removes the unused initializers among `slots`, also where IR 3 lists them as inputs."""
        unused = [s for s in slots if s.weight and dead.is_unused(s) and not can_be_fed(s)]
        for slot in unused:
            self.editor.discard(slot)
        return len(unused)
