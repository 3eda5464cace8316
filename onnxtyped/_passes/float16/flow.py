"""The whole model as one graph of units, each of which gets the new type or keeps the old.

A node is a unit, and so is each weight, each input and output of the model, and each link by which
a value enters or leaves a nested graph or a function.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import Literal, TypeAlias

from onnxtyped._graph.constants import can_be_fed, is_constant
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._schema.signature import Port
from onnxtyped._semantics.control import Passage, links
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.op import Op
from onnxtyped._semantics.ranges.estimate import element_type
from onnxtyped._semantics.ranges.interval import FORMATS, Range
from onnxtyped._types.value_types import (
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped.proto import DataType, ModelProto
from onnxtyped_generated.traits import NEUTRAL, POLES, ROLES, TRAITS, InputRole, Trait

Kind: TypeAlias = Literal["node", "stored", "input", "output", "link", "foreign"]
"""`stored` is an initializer or a Constant node. `foreign` is what we cannot see into."""
_Source: TypeAlias = tuple[Entry | Scope, int]


class Mode(Enum):
    """The type in which a unit reads a value."""

    OWN = auto()
    OLD = auto()
    EITHER = auto()


class Reason(Enum):
    """Why a unit keeps its type, as the report words it."""

    ASKED = "as asked"
    NO_FORM = "as {} is not supported"
    RANGE = "against overflow"
    EXACT = "for sizes, indices and decisions"
    ANGLE = "for an angle"
    POLE = "near a pole"
    SCALE = "for a tiny or large constant"
    SUM = "against errors that pile up"
    MASK = "for a mask"
    DIFFERENCE = "for a difference of inputs"
    SAMPLES = "for the samples"
    RUNTIME = "for onnxruntime's optimiser"
    NEIGHBOURS = "to save casts"


@dataclass(eq=False, slots=True)
class Read:
    slot: Slot
    unit: Unit
    place: Entry | Scope
    """The node whose input it is, or the graph or function whose output it is."""
    position: int
    mode: Mode = Mode.OWN
    port: Port | None = None
    role: InputRole | None = None
    poles: tuple[int, ...] = ()

    @property
    def wants_new(self) -> bool:
        return self.unit.reason is None and self.mode is not Mode.OLD

    def gain(self, found: Range) -> float:
        """How much a factor or a divisor of that range can enlarge what it meets."""
        return 1 / found.least if self.poles else found.peak


@dataclass(eq=False, slots=True)
class Unit:
    kind: Kind
    writes: list[Slot]
    entry: Entry | None = None
    op: Op | None = None
    reads: list[Read] = field(default_factory=list)
    operands: list[Read] = field(default_factory=list)
    """The reads of floats that its results are computed from."""
    ends: list[tuple[Slot, Port | None]] = field(default_factory=list)
    """For a link into a nested graph, its node's own input and output."""
    traits: frozenset[str] = frozenset()
    reason: Reason | None = None
    is_exact: bool = False
    """Whether even a large weight that it reads keeps its type."""

    @property
    def converts(self) -> bool:
        return self.reason is None

    def keep(self, reason: Reason, *, exact: bool = False) -> None:
        self.reason, self.is_exact = self.reason or reason, self.is_exact or exact

    def has_trait(self, *traits: Trait) -> bool:
        return not self.traits.isdisjoint(traits)

    def is_a(self, op_type: str) -> bool:
        return self.op is not None and self.op.node._op_type == op_type and not self.op.domain

    @property
    def neutral(self) -> int | None:
        """0 if it adds or subtracts, and 1 if it multiplies, divides or raises to a power."""
        return NEUTRAL.get(self.op.op_type) if self.op and self.has_trait("elementwise") else None

    @property
    def only_moves(self) -> bool:
        return self.kind == "link" or self.has_trait("movement", "filling")


@cache
def _traits_of(domain: str, op_type: str) -> frozenset[str]:
    return frozenset(TRAITS.get((domain, op_type), "").split())


class Flow:
    def __init__(self, model: ModelProto, roots: list[Scope], old: DataType, new: DataType) -> None:
        self.model, self.main, self.old, self.new = model, roots[0], old, new
        self.scopes = [scope for root in roots for scope in root.inwards()]
        self.inference = infer_model(model)
        self.units: list[Unit] = []
        self.writer: dict[Slot, Unit] = {}
        self.readers: dict[Slot, list[Read]] = defaultdict(list)
        self.carriers: list[tuple[Unit, Scope]] = []
        """The links by which a loop's body gets its own results back."""
        self._facts: dict[Slot, Fact] = {}
        self._dtypes: dict[Slot, DataType | None] = {}
        self._outputs = {scope: scope.listed(Role.OUTPUT) for scope in self.scopes}
        self._linked = {self.main}
        self._add_scopes()

    def fact(self, slot: Slot) -> Fact:
        if slot not in self._facts:
            self._facts[slot] = self.inference.fact(slot.scope.body, slot.name)
        return self._facts[slot]

    def dtype(self, slot: Slot) -> DataType | None:
        """Of a tensor, or of those in a container. UNDEFINED if unknown, and None for a map."""
        try:
            return self._dtypes[slot]
        except KeyError:
            inner = fact = self.fact(slot)
        while inner.kind in ("sequence", "optional") and inner.item:
            inner = inner.item
        self._dtypes[slot] = None if inner.kind in ("map", "opaque") else element_type(fact)
        return self._dtypes[slot]

    def is_old(self, slot: Slot) -> bool:
        """Whether it is, or holds, tensors of the type that is converted."""
        return (self._dtypes.get(slot) or self.dtype(slot)) == self.old

    def is_real(self, slot: Slot) -> bool:
        """Whether it may hold floats. Those of every width are judged alike, so that a model
        which has been converted is judged as its original was."""
        dtype = self._dtypes.get(slot) or self.dtype(slot)
        return dtype in FORMATS or dtype == DataType.UNDEFINED

    def retyped(self, declared: ValueType | None) -> ValueType | None:
        """With the new element type for the old. A map stays as it is."""
        match declared:
            case TensorType(self.old) | SparseTensorType(self.old):
                return replace(declared, dtype=self.new)
            case SequenceType(item) | OptionalType(item):
                return replace(declared, elem_type=self.retyped(item))
        return declared

    def reads_of(self, unit: Unit) -> Iterator[Read]:
        """Every reading of the elements of the unit's results."""
        reads = (read for slot in unit.writes for read in self.readers.get(slot, ()))
        return (read for read in reads if read.role != "type_only")

    def spread(self, visit: Callable[[Unit], bool]) -> None:
        """Visits each unit, and again whenever `visit` says that one before it has changed."""
        pending, queued = deque(self.units), set(self.units)
        while pending:
            queued.remove(unit := pending.popleft())
            for read in self.reads_of(unit) if visit(unit) else ():
                if read.unit not in queued:
                    queued.add(read.unit)
                    pending.append(read.unit)

    def before(self, reads: Iterable[Read], passes: Callable[[Unit], bool]) -> list[Unit]:
        """The units that compute what is read, back to and including any that `passes` refuses."""
        found: dict[Unit, None] = {}
        pending = list(reads)
        while pending:
            if (unit := self.writer.get(pending.pop().slot)) and unit not in found:
                found[unit] = None
                pending += unit.operands if passes(unit) else ()
        return list(found)

    def after(self, units: Iterable[Unit], passes: Callable[[Unit], bool]) -> set[Unit]:
        """Those that compute from the units' floats, up to and including any that is refused."""
        found, pending = set[Unit](), list(units)
        while pending:
            for read in self.reads_of(pending.pop()):
                if read.unit not in found and self.is_real(read.slot):
                    found.add(read.unit)
                    pending += [read.unit] * passes(read.unit)
        return found

    def _add_scopes(self) -> None:
        functions = callable_functions(self.model)
        calls: dict[Scope, list[Entry]] = defaultdict(list)
        for scope in self.scopes:
            for slot in scope.defined():
                if slot.weight is not None and not can_be_fed(slot):
                    self._add("stored", [], [slot])
                elif slot.is_input and scope is self.main:
                    self._add("input", [], [slot])
            opsets = scope.opsets(self.model)
            for entry in scope.nodes:
                if functions and (key := key_of(entry.message)) in functions:
                    calls[scope_of(functions[key])].append(entry)
                    continue
                op = Op.of(entry.message, opsets)
                if entry.children and (ways := links(op)) is not None:
                    self._add_control(entry, op, ways)
                    continue
                kind: Kind = "stored" if is_constant(entry.message) else "node"
                inputs = [(entry, position) for position in range(len(entry.inputs))]
                self._add(kind if op.is_known else "foreign", inputs, entry.outputs, entry, op)
        for function, entries in calls.items():
            self._add_calls(function, entries)
        for position in range(len(self._outputs[self.main])):
            self._add("output", [(self.main, position)], [])
        for scope in self.scopes:
            if scope not in self._linked:
                ends = [(scope, position) for position in range(len(self._outputs[scope]))]
                self._add("foreign", ends, [])
                self._add("foreign", [], scope.listed(Role.INPUT))

    def _add(
        self,
        kind: Kind,
        sources: Iterable[_Source],
        writes: Iterable[Slot | None],
        entry: Entry | None = None,
        op: Op | None = None,
    ) -> Unit:
        unit = Unit(kind, list(filter(None, writes)), entry, op)
        if op and op.is_known:
            unit.traits = _traits_of(op.domain, op.op_type)
        for place, position in sources:
            slots = place.inputs if isinstance(place, Entry) else self._outputs[place]
            if position < len(slots) and (slot := slots[position]):
                unit.reads.append(read := Read(slot, unit, place, position))
                self.readers[slot].append(read)
                if op and (port := op.signature.input_at(position)):
                    key = op.domain, op.op_type, port.name
                    read.port, read.role, read.poles = port, ROLES.get(key), POLES.get(key, ())
                if read.role != "type_only" and self.is_real(slot):
                    unit.operands.append(read)
        for slot in unit.writes:
            self.writer[slot] = unit
        self.units.append(unit)
        return unit

    def _add_calls(self, function: Scope, calls: list[Entry]) -> None:
        self._linked.add(function)
        for position, slot in enumerate(function.listed(Role.INPUT)):
            self._add("link", [(call, position) for call in calls], [slot])
        for position in range(len(self._outputs[function])):
            results = [slot for call in calls for slot in call.outputs[position : position + 1]]
            self._add("link", [(function, position)], results)

    def _add_control(self, entry: Entry, op: Op, ways: list[Passage]) -> None:
        self._linked.update(entry.children)
        for way in ways:
            sources: list[_Source] = [] if way.node_input is None else [(entry, way.node_input)]
            writes = [] if way.node_output is None else entry.outputs[way.node_output :][:1]
            for body in entry.children:
                sources += [] if way.body_output is None else [(body, way.body_output)]
                if way.body_input is not None:
                    writes = [*writes, *body.listed(Role.INPUT)[way.body_input :][:1]]
            unit = self._add("link", sources, writes)
            given = [read for read in unit.reads if read.place is entry]
            made = [slot for slot in unit.writes if slot.producer is entry]
            unit.ends = [(read.slot, op.signature.input_at(read.position)) for read in given]
            unit.ends += [(slot, op.signature.output_at(way.node_output or 0)) for slot in made]
            for read in given if way.kind == "count" else ():
                read.role = "size"
            self.carriers += [(unit, entry.children[0])] * (way.kind == "carried")
