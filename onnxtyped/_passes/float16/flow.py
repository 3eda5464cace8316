"""The whole model as one graph of steps, each of which is float16 or float32 throughout.

A node is a step, and so is each weight, each input and output of the model, and each link by which
a value enters or leaves a nested graph or a function.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import TypeAlias

from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._passes.float16 import operators as ops
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped._types.value_types import (
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped.proto import DataType, ModelProto


class Precision(IntEnum):
    HALF = 0
    WIDE = 1
    """In float32, though a large weight that it reads may be stored in float16."""
    EXACT = 2


class Mode(Enum):
    """The type in which a step reads a value."""

    OWN = auto()
    FLOAT32 = auto()
    EITHER = auto()


class Reason(Enum):
    """Why a step stays in float32, as the report words it."""

    ASKED = "as asked"
    NO_FORM = "for want of a float16 form"
    RANGE = "against overflow"
    EXACT = "for sizes, indices and decisions"
    NEIGHBOURS = "to save casts"


@dataclass(eq=False)
class Read:
    slot: Slot
    step: Step
    place: Entry | Scope
    """The node whose input it is, or the graph or function whose output it is."""
    position: int
    mode: Mode = Mode.OWN
    port: Port | None = None


@dataclass(eq=False)
class Step:
    op: str
    """Empty for an operator that we do not know."""
    entry: Entry | None = None
    reads: list[Read] = field(default_factory=list)
    writes: list[Slot] = field(default_factory=list)
    precision: Precision = Precision.HALF
    reason: Reason | None = None

    @property
    def is_half(self) -> bool:
        return self.precision is Precision.HALF

    def keep(self, precision: Precision, reason: Reason) -> None:
        self.precision, self.reason = max(self.precision, precision), self.reason or reason


_Source: TypeAlias = tuple[Entry | Scope, int]


def halved(declared: ValueType | None) -> ValueType | None:
    """The type with float16 for float32. A map stays as it is."""
    match declared:
        case TensorType(DataType.FLOAT) | SparseTensorType(DataType.FLOAT):
            return replace(declared, dtype=DataType.FLOAT16)
        case SequenceType(item) | OptionalType(item):
            return replace(declared, elem_type=halved(item))
    return declared


def _element_type(fact: Fact) -> DataType | None:
    """UNDEFINED if it is not known, and None for what holds no tensors."""
    while fact.kind in ("sequence", "optional"):
        fact = fact.item or Fact()
    return None if fact.kind in ("map", "opaque") else fact.dtype


def takes_only_integers(port: Port | None) -> bool:
    return bool(port and port.allowed.elements and port.allowed.elements <= INTEGER_TYPES)


class Flow:
    def __init__(self, model: ModelProto, roots: list[Scope]) -> None:
        self.model, self.main = model, roots[0]
        self.scopes = [scope for root in roots for scope in root.inwards()]
        self.inference = infer_model(model)
        self.steps: list[Step] = []
        self.writer: dict[Slot, Step] = {}
        self.readers: dict[Slot, list[Read]] = defaultdict(list)
        self._facts: dict[Slot, Fact] = {}
        self._outputs = {scope: scope.listed(Role.OUTPUT) for scope in self.scopes}
        self._linked = {self.main}
        self._add_scopes()

    def fact(self, slot: Slot) -> Fact:
        if slot not in self._facts:
            self._facts[slot] = self.inference.fact(slot.scope.body, slot.name)
        return self._facts[slot]

    def dtype(self, slot: Slot) -> DataType | None:
        return _element_type(self.fact(slot))

    def is_float(self, slot: Slot) -> bool:
        """Whether it is, or holds, float32 tensors."""
        return self.dtype(slot) == DataType.FLOAT

    def is_real(self, slot: Slot) -> bool:
        """Whether it may hold floats with float32's range or more."""
        wide = DataType.FLOAT, DataType.DOUBLE, DataType.BFLOAT16, DataType.UNDEFINED
        return self.dtype(slot) in wide

    def operands(self, step: Step) -> list[Read]:
        """What the step's result is computed from."""
        if step.op in ops.SHAPE_READERS:
            return []
        return step.reads[:1] if step.op == "CastLike" else step.reads

    def reads_of(self, step: Step) -> Iterator[Read]:
        """Every reading of the step's results."""
        return (read for slot in step.writes for read in self.readers.get(slot, ()))

    def spread(self, visit: Callable[[Step], bool]) -> None:
        """Visits each step, and again whenever `visit` says that one before it has changed."""
        pending, queued = deque(self.steps), set(self.steps)
        while pending:
            queued.remove(step := pending.popleft())
            for read in self.reads_of(step) if visit(step) else ():
                if read.step not in queued:
                    queued.add(read.step)
                    pending.append(read.step)

    def _add_scopes(self) -> None:
        functions = callable_functions(self.model)
        calls: dict[Scope, list[Entry]] = defaultdict(list)
        for scope in self.scopes:
            self._add_sources(scope)
            opsets = scope.opsets(self.model)
            for entry in scope.nodes:
                domain, op, _ = key = key_of(entry.message)
                if key in functions:
                    calls[scope_of(functions[key])].append(entry)
                elif domain or not self._add_control(entry, op):
                    self._add_node(entry, op, signature_of(domain, op, opsets.get(domain)))
        for function, entries in calls.items():
            self._add_calls(function, entries)
        for position in range(len(self._outputs[self.main])):
            self._add(ops.OUTPUT, [(self.main, position)], [])
        for scope in self.scopes:
            if scope not in self._linked:
                ends = [(scope, position) for position in range(len(self._outputs[scope]))]
                self._add("", ends, []).keep(Precision.EXACT, Reason.NO_FORM)
                self._add("", [], scope.listed(Role.INPUT)).keep(Precision.EXACT, Reason.NO_FORM)

    def _add(
        self,
        op: str,
        sources: Iterable[_Source],
        writes: Iterable[Slot | None],
        entry: Entry | None = None,
    ) -> Step:
        step = Step(op, entry, writes=list(filter(None, writes)))
        for place, position in sources:
            slots = place.inputs if isinstance(place, Entry) else self._outputs[place]
            if position < len(slots) and (slot := slots[position]):
                step.reads.append(read := Read(slot, step, place, position))
                self.readers[slot].append(read)
        self.writer.update(dict.fromkeys(step.writes, step))
        self.steps.append(step)
        return step

    def _add_sources(self, scope: Scope) -> None:
        # Before IR 4 every initializer had to be listed as an input, and none could be fed.
        can_feed = (self.model.ir_version or 4) >= 4
        for slot in scope.defined():
            if slot.weight is not None and not (slot.is_input and can_feed):
                self._add("Constant", [], [slot])
            elif slot.is_input and scope is self.main:
                self._add(ops.INPUT, [], [slot])

    def _link(self, sources: Iterable[_Source], writes: Iterable[Slot | None]) -> None:
        step = self._add(ops.LINK, sources, writes)
        slots = [*step.writes, *(read.slot for read in step.reads)]
        if not all(self.is_float(slot) for slot in slots):
            step.keep(Precision.EXACT, Reason.NO_FORM)

    def _add_calls(self, function: Scope, calls: list[Entry]) -> None:
        self._linked.add(function)
        for position, slot in enumerate(function.listed(Role.INPUT)):
            self._link([(call, position) for call in calls], [slot])
        for position in range(len(self._outputs[function])):
            results = [slot for call in calls for slot in call.outputs[position : position + 1]]
            self._link([(function, position)], results)

    def _add_control(self, entry: Entry, op: str) -> bool:
        """Links a node to its graphs. False if it is no well-formed If, Loop, Scan or the like."""
        if op == "If" and len(entry.children) == 2:
            for position, slot in enumerate(entry.outputs):
                self._link([(branch, position) for branch in entry.children], [slot])
            self._linked.update(entry.children)
            return True
        if op not in ("Loop", "Scan", "SequenceMap") or len(entry.children) != 1:
            return False
        body = entry.children[0]
        formals = body.listed(Role.INPUT)
        skipped = len(entry.inputs) - len(formals)  # Scan 8 begins with the sequences' lengths
        first_in, first_out, carried = (2, 1, len(formals) - 2) if op == "Loop" else (0, 0, 0)
        if op == "Scan":
            scanned = [a.i for a in entry.message.attribute if a.name == "num_scan_inputs"]
            carried = len(formals) - scanned[0] if scanned and scanned[0] else -1
        if skipped < 0 or not 0 <= carried <= len(entry.outputs):
            return False
        for position, slot in enumerate(formals):
            if not first_in <= position < first_in + carried:
                self._link([(entry, skipped + position)], [slot])
        for position, result in enumerate(entry.outputs):
            sources: list[_Source] = [(body, first_out + position)]
            if position < carried:
                sources.append((entry, skipped + first_in + position))
                self._link(sources, [result, formals[first_in + position]])
            else:
                self._link(sources, [result])
        self._linked.add(body)
        return True

    def _add_node(self, entry: Entry, op: str, signature: Signature | None) -> None:
        inputs = [(entry, position) for position in range(len(entry.inputs))]
        step = self._add(op if signature else "", inputs, entry.outputs, entry)
        if signature is None:
            step.keep(Precision.EXACT, Reason.NO_FORM)
            return
        for read in step.reads:
            read.port = signature.input_at(read.position)
            if op in ("Shape", "Size") or (op in ops.CASTS and read.position == 0):
                read.mode = Mode.EITHER
            elif self._lacks_half(read.slot, read.port) or (
                read.port and read.port.name in ops.SIZE_PORTS.get(op, ())
            ):
                read.mode = Mode.FLOAT32
        if not self._can_halve(step, entry, signature):
            step.keep(Precision.EXACT, Reason.NO_FORM)
            return
        for position, slot in enumerate(entry.outputs):
            if slot and self._lacks_half(slot, signature.output_at(position)):
                step.writes.remove(slot)  # such as LayerNormalization's Mean
                self._add("", [], [slot]).keep(Precision.EXACT, Reason.NO_FORM)

    def _lacks_half(self, slot: Slot, port: Port | None) -> bool:
        if not self.is_float(slot):
            return False
        return port is None or not port.allowed.takes(halved(self.fact(slot).to_type()))

    def _can_halve(self, step: Step, entry: Entry, signature: Signature) -> bool:
        node, op = entry.message, step.op
        if op in ops.FLOAT32_ONLY or entry.children or key_of(node)[0].startswith("ai.onnx"):
            return False
        if op.startswith("Scatter") and any(
            a.name == "reduction" and a.s != b"none" for a in node.attribute
        ):
            return False  # onnxruntime loads it in float16, and then fails to run it
        typing = "value" if op in ops.CONSTANTS else ops.TYPE_ATTRIBUTES.get(op, "type")
        if any(a.ref_attr_name and typing in (a.name or "") for a in node.attribute):
            return False
        own = [read for read in step.reads if read.mode is not Mode.EITHER]
        ports = [(read.slot, read.port) for read in own]
        results = [(s, signature.output_at(i)) for i, s in enumerate(entry.outputs) if s]
        for slot, port in (*ports, *results):
            if self.dtype(slot) == DataType.UNDEFINED and not takes_only_integers(port):
                return False
        floats = [(slot, port) for slot, port in results if self.is_float(slot)]
        if floats and self._lacks_half(*floats[0]):
            return False
        if op in ops.TYPE_ATTRIBUTES or op in ops.CONSTANTS or op == "Optional":
            return True
        bound = [r.port for r in own if r.port and r.mode is Mode.OWN and self.is_float(r.slot)]
        if not bound:
            return not floats and not any(self.is_float(read.slot) for read in own)
        # In onnxruntime's operators, a parameter that no input binds may be set by an attribute.
        free = [p for s, p in floats if p and not self._lacks_half(s, p)]
        return signature.standard or {p.type for p in free} <= {p.type for p in bound}
