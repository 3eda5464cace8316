"""Whether a nested graph runs, and which faults in it stop a model from loading even if not."""

from enum import IntEnum

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.names import Body
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.control import is_branching
from onnxtyped._semantics.inference.engine import infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, map_sizes
from onnxtyped._semantics.inference.findings import Descent, Finding, NodeFault
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.op import Op
from onnxtyped._types.sizes import lower
from onnxtyped.proto import FunctionProto

_CHECKED_SINCE = 13
"""In earlier opsets, onnxruntime checks less on loading."""


class Reach(IntEnum):
    UNCALLED = 0
    """In a function that nothing calls."""
    NEVER = 1
    MAYBE = 2
    SURE = 3


def _is_call(frame: Frame) -> bool:
    return isinstance(frame.body, FunctionProto)


def _entered(inner: Frame) -> Reach:
    """Whether `inner` runs, given that the node which leads to it does."""
    if inner.runs == 0:
        return Reach.NEVER
    is_sure = not inner.conditional or _is_call(inner) or lower(inner.runs or 0) >= 1
    return Reach.SURE if is_sure else Reach.MAYBE


class Frames:
    """The frame of each finding, and whether it runs."""

    def __init__(self, inference: Inference) -> None:
        self._inference = inference
        self._by_route: dict[tuple[int, int], Frame] = {}
        self._reach = {inference.root: Reach.SURE}
        self._indexed: set[int] = set()
        self._callers: dict[Frame, tuple[Body, Descent] | None] = {inference.root: None}
        faulty = {self.of(f) for f in inference.findings if f.stale is None}
        self.doomed: set[int] = set()
        """The `id` of each If that has a fault in both branches."""
        for frame in inference.root.walk():
            for key, children in frame.children.items():
                steps = {inner: _entered(inner) for inner in children}
                is_if = is_branching(Op.of(children[0].route[-1].node, frame.opsets))
                if is_if and all(steps[c] is Reach.MAYBE and c in faulty for c in children):
                    self.doomed.add(key)
                    steps = dict.fromkeys(children, Reach.SURE)
                for inner, step in steps.items():
                    self._reach[inner] = min(step, self._reach[frame])
                    call = frame.body, inner.route[-1]
                    self._callers[inner] = call if _is_call(inner) else self._callers[frame]

    def of(self, finding: Finding) -> Frame:
        frames, body = self._inference.frames(finding.body), id(finding.body)
        if body not in self._indexed:
            self._indexed.add(body)
            self._by_route |= {(body, id(frame.route)): frame for frame in frames}
        return self._by_route.get((body, id(finding.route))) or frames[0]

    def reach(self, frame: Frame) -> Reach:
        return self._reach.get(frame, Reach.UNCALLED)

    def caller(self, finding: Finding) -> tuple[Body, Descent] | None:
        """The last call on the way to a finding in a function, and the body that makes it."""
        return self._callers.get(self.of(finding))


class Loader:
    """The shapes that onnxruntime knows when it loads a model, or fewer. It refuses the model for
    a fault that shows in these, in any branch. It follows no contents and no symbolic sizes."""

    def __init__(self) -> None:
        self._facts: dict[Slot, Fact] = {}

    def _outputs(self, entry: Entry, frame: Frame) -> list[Fact]:
        known = {slot.name: self._facts.get(slot) for slot in entry.inputs if slot}
        return infer_node(entry.message, known.get, frame.opsets)

    def _learn(self, wanted: list[Slot], frame: Frame) -> None:
        stack, opened = list(wanted), set()
        while stack:
            slot = stack[-1]
            is_in_function = isinstance(slot.scope.tree.root.body, FunctionProto)
            entry, stated = slot.producer, [] if is_in_function else slot.declarations()
            fact = Fact.of_type(declared_type(stated[0].message)) if stated else UNKNOWN
            if slot in self._facts:
                fact = self._facts[slot]
            elif (held := held_by(slot)) and not slot.is_input:
                fact = fact_of_tensor(held)
            elif entry and fact.shape is None and not entry.children and not entry.message.domain:
                if slot not in opened:
                    opened.add(slot)
                    stack += [read for read in entry.reads() if read not in opened]
                    continue
                try:
                    fact = self._outputs(entry, frame)[entry.outputs.index(slot)]
                except NodeFault:
                    fact = UNKNOWN
            numbers = map_sizes(fact, lambda size: size if isinstance(size, int) else None)
            self._facts[stack.pop()] = Fact(fact.kind, fact.dtype, numbers.shape)

    def refuses(self, finding: Finding, entry: Entry, frame: Frame) -> bool:
        if finding.kind in ("type", "arity") or entry.message.op_type == "Constant":
            return True
        is_checked = has_trait(
            entry.message,
            "shapes_checked_on_load" if finding.kind == "shape" else "axes_checked_on_load",
        )
        if not is_checked or frame.opsets.get("", 0) < _CHECKED_SINCE:
            return False
        self._learn(entry.reads(), frame)
        try:
            self._outputs(entry, frame)
        except NodeFault:
            return True
        return False
