"""The nodes that onnxruntime removes before it looks for kernels, so that they need none.

A node whose result nothing reads is not among them.
"""

from functools import cached_property

from onnxtyped._graph.constants import fixed_tensor, held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.scopes import scope_of
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.control import is_branching
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op
from onnxtyped.proto import FunctionProto, NodeProto


def _is_result(slot: Slot) -> bool:
    """Once a function is inlined, its outputs are values like any other."""
    return slot.is_output and not isinstance(slot.scope.body, FunctionProto)


class Dropped:
    """Those of one frame."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._folded: dict[Slot, bool] = {}

    def _is_fixed_shape(self, entry: Entry) -> bool:
        reads = entry.reads() if entry.message.op_type == "Shape" else ()
        return any(self._frame.fact(slot.name).fixed_shape is not None for slot in reads)

    @cached_property
    def _behind_shapes(self) -> set[Entry]:
        """A Shape whose answer is fixed becomes a constant, and takes along what only it needs."""
        pending = list(filter(self._is_fixed_shape, scope_of(self._frame.body).nodes))
        gone, spent = set(pending), dict[Slot, int]()
        while pending:
            for slot in filter(None, pending.pop().inputs):
                spent[slot] = spent.get(slot, 0) + 1
                entry = slot.producer
                if entry is None or entry in gone or spent[slot] < len(slot.uses):
                    continue
                outputs = filter(None, entry.outputs)
                if all(spent.get(s, 0) == len(s.uses) and not s.is_output for s in outputs):
                    gone.add(entry)
                    pending.append(entry)
        return gone

    def _is_needless(self, entry: Entry) -> bool:
        """Whether it changes nothing, or a neighbour takes over its work."""
        source, result = next(iter(entry.inputs), None), next(iter(entry.outputs), None)
        if source is None or result is None or entry.message.domain not in (None, "", "ai.onnx"):
            return False
        if has_trait(entry.message, "cast"):
            is_same = self._frame.fact(source.name).dtype == self._frame.fact(result.name).dtype
            return is_same and not _is_result(result)
        match entry.message.op_type:
            case "Identity":
                return not _is_result(result) or source.producer is not None
            case "Dropout":
                is_masking = any(mask and mask.is_needed for mask in entry.outputs[1:])
                return not (is_masking or _is_result(result))
            case "Relu":
                readers = [(r.message.op_type, any(r.inputs[1:2])) for r, _ in result.uses]
                return readers == [("Clip", False)] and not _is_result(result)
            case "Unsqueeze":
                return fixed_tensor(source) is not None and not _is_result(result)
        return False

    def has(self, node: NodeProto) -> bool:
        entry = scope_of(self._frame.body).nodes.find(node)
        return entry is not None and (self._is_needless(entry) or entry in self._behind_shapes)

    def _is_folded(self, wanted: Slot) -> bool:
        """Whether it follows from constants and fixed shapes. A function's input may."""
        stack, opened = [wanted], set[Slot]()
        while stack:
            slot = stack[-1]
            entry = slot.producer
            if slot in self._folded:
                stack.pop()
            elif entry is None or held_by(slot) or self._is_fixed_shape(entry):
                is_passed = isinstance(slot.scope.body, FunctionProto)
                self._folded[slot] = bool(entry or is_passed or fixed_tensor(slot))
            elif slot not in opened:
                opened.add(slot)
                stack += [read for read in entry.reads() if read not in opened]
            else:
                self._folded[slot] = all(self._folded.get(read) for read in entry.reads())
        return self._folded[wanted]

    def is_untaken(self, node: NodeProto, branch: Frame) -> bool:
        """Whether it is the branch that an If with a constant condition does not take."""
        if branch.runs != 0 or not is_branching(Op.of(node, self._frame.opsets)):
            return False
        scope = scope_of(self._frame.body)
        return all(self._is_folded(scope.resolve(name)) for name in node.input)
