"""Measures every value of a model on given inputs, and traces NaN and infinity to their origins.

onnxruntime keeps all of a session's outputs until a run ends. So a graph is run a batch of nodes at
a time, each once, and a value is dropped after its last reader. A call of a function is replaced by
its body. A node with nested graphs runs whole, and they are then run again to be measured.
"""

import copy
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from onnxtyped._edit import calls
from onnxtyped._edit.targets import every_root, every_scope
from onnxtyped._graph.constants import constant_of
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import in_order
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import tensor_view
from onnxtyped._run.agreement import is_float
from onnxtyped._run.batch import Batch, Operand, Sizes, type_of
from onnxtyped._run.feeds import choices_of
from onnxtyped._run.inputs import Request, first_run
from onnxtyped._run.ranges import MeasuredRange, range_of
from onnxtyped._run.values import array_type
from onnxtyped._semantics.control import Passage, branch_for, is_branching, links
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import TensorType
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError
from onnxtyped.proto import DataType, FunctionProto

Place: TypeAlias = tuple[Frame, int]
"""One call of a function, and the `id` of a node in it."""

_BATCH_BYTES = 1 << 25
"""Of the weights that a batch reads and the values that it makes, unless it is one node."""
_MOST_UNSIZED = 16
"""Values of an unknown size in a batch."""
_MOST_NODES = 500


class FirstNonFinite(NamedTuple):
    """Where a NaN or an infinity first appears."""

    cause: Literal["computed", "fed", "stored"]
    subject: Place | Slot
    """A node, or else an input or a weight."""
    holds: MeasuredRange
    inputs: tuple[tuple[str, MeasuredRange], ...] = ()
    iterations: tuple[int, ...] = ()
    """Of the loops around it, outermost first."""


@dataclass
class _Held:
    value: Operand
    range: MeasuredRange | None = None
    """A weight is read only when this is asked for."""
    origins: int = 0
    """A bit for each origin of its NaNs and infinities."""
    weight: Slot | None = None


_Values: TypeAlias = dict[Slot, _Held]


@dataclass
class _Stage:
    entries: list[Entry]
    reads: list[Slot]
    """What they take from outside the step."""
    batches: dict[object, Batch] = field(default_factory=dict)
    """By the types of those, which may change between iterations."""


def _plain(value: Operand) -> Any:
    return value.numpy() if isinstance(value, (Tensor, SparseTensor)) else value


def _cleaned(value: Operand) -> Operand:
    """With one of its own finite elements in place of the others."""
    array = _plain(value)
    if isinstance(array, np.ndarray) and is_float(array.dtype):
        finite = np.isfinite(array)
        usual = array.flat[finite.argmax()] if finite.any() else 0.5
        return np.where(finite, array, usual).astype(array.dtype)
    return value


class Measurement:
    """One run of a model. Raises `OnnxError` if onnxruntime cannot make it."""

    def __init__(self, model: Model, feeds: Mapping[str, PythonValue], is_timed: bool) -> None:
        self._model, self._is_timed = model.proto, is_timed
        self._functions = callable_functions(model.proto)
        self.scope = every_root(model)[0]
        calls.check_expansion([model.graph.proto], self._functions)
        types = {
            name: array_type(value)
            for name, value in feeds.items()
            if isinstance(value, np.ndarray)
            and isinstance(model.graph.inputs[name].type, TensorType)
        }
        self.frame = infer_model(model.proto, inputs=types, declared=False).root
        self.ranges: dict[tuple[Frame, Slot], MeasuredRange] = {}
        """Of the inputs of each graph and the outputs of each node, over all iterations."""
        self.runs = Counter[Place]()
        self.seconds = defaultdict[Place, float](float)
        """For a node with nested graphs, that includes them."""
        self.origins: list[FirstNonFinite] = []
        """In the order of their first appearance."""
        self._bits: dict[Place | Slot, int] = {}
        self._computed = 0
        self._iterations: list[int] = []
        self._plans: dict[Frame, list[_Stage]] = {}
        self._open: list[tuple[Frame, Batch]] = []
        self._last_readers: dict[Scope, dict[Entry, list[Slot]]] = {}
        values: _Values = {}
        for name, value in feeds.items():
            values[slot := self.scope.resolve(name)] = held = _Held(value, found := range_of(value))
            held.origins = (
                self._origin(FirstNonFinite("fed", slot, found)) if found.non_finite else 0
            )
        try:
            outputs = self._run(self.scope, self.frame, values)
        finally:
            for _, batch in self._open:
                batch.close()
        reached = reduce(or_, (self._read(held).origins for held in outputs if held), 0)
        self.reaching = [bool(reached >> bit & 1) for bit in range(len(self.origins))]
        """For each origin, whether an output holds what came from it."""

    def _origin(self, origin: FirstNonFinite) -> int:
        if origin.subject not in self._bits:
            self._bits[origin.subject] = 1 << len(self.origins)
            self.origins.append(origin._replace(iterations=tuple(self._iterations)))
        return self._bits[origin.subject]

    def _read(self, held: _Held) -> _Held:
        if held.range is None and (slot := held.weight):
            held.range = found = range_of(_plain(held.value))
            held.origins = (
                self._origin(FirstNonFinite("stored", slot, found)) if found.non_finite else 0
            )
        return held

    def _held(self, values: _Values, slot: Slot | None) -> _Held | None:
        if slot and slot not in values and slot.weight:
            values[slot] = _Held(tensor_view(slot.weight), weight=slot)
        return values.get(slot) if slot else None

    def _note(self, frame: Frame, slot: Slot, found: MeasuredRange) -> None:
        known = self.ranges.get((frame, slot))
        self.ranges[frame, slot] = known.joined(found) if known else found

    def _run(self, scope: Scope, frame: Frame, values: _Values) -> list[_Held | None]:
        for slot in scope.listed(Role.INPUT):
            if slot in values and (found := values[slot].range):
                self._note(frame, slot, found)
        if frame not in self._plans:
            self._plans[frame] = list(self._plan(scope, frame))
        last_readers = self._last_readers[scope]
        for step in self._plans[frame]:
            self._step(step, frame, values)
            for slot in (slot for entry in step.entries for slot in last_readers.get(entry, ())):
                values.pop(slot, None)
            for slot in (slot for entry in step.entries for slot in entry.outputs if slot):
                if slot in values and isinstance(values[slot].value, (np.ndarray, list)):
                    values[slot].value = copy.deepcopy(values[slot].value)  # or the arena stays
            while self._open and not self._iterations:
                self._retire()
        return [self._held(values, slot) for slot in scope.listed(Role.OUTPUT)]

    def _retire(self) -> None:
        frame, batch = self._open.pop()
        with closing(batch):
            for entry, took in batch.seconds().items() if self._is_timed else ():
                self.seconds[frame, id(entry.message)] += took

    def _plan(self, scope: Scope, frame: Frame) -> Iterator[_Stage]:
        entries = in_order(scope)[0]
        if scope not in self._last_readers:
            last = {s: e for e in entries for s in (*e.outputs, *e.reads()) if s}
            readers = self._last_readers[scope] = {}
            for slot, entry in last.items():
                if slot.scope is scope and not slot.is_output:
                    readers.setdefault(entry, []).append(slot)
        groups: list[list[Entry]] = []
        room = 0
        for entry in entries:
            slots = [*filter(None, entry.outputs), *(s for s in entry.reads() if not s.producer)]
            size = max(sum(_size(frame, slot) for slot in slots), _BATCH_BYTES // _MOST_NODES)
            # onnxruntime cannot take strings or containers in a run that returns a narrow type.
            facts = (frame.fact(slot.name) for slot in entry.inputs if slot)
            is_odd = any(f.dtype == DataType.STRING or f.item is not None for f in facts)
            if is_odd or entry.children or key_of(entry.message) in self._functions:
                size = _BATCH_BYTES + 1
            if size > room:
                groups.append([])
                room = _BATCH_BYTES
            groups[-1].append(entry)
            room -= size
        for group in groups:
            made = {s for e in group if not constant_of(e.message) for s in e.outputs}
            reads = dict.fromkeys(s for entry in group for s in entry.reads() if s not in made)
            yield _Stage(group, list(reads))

    def _operands(self, values: _Values, slots: Iterable[Slot]) -> dict[str, Operand]:
        return {slot.name: held.value for slot in slots if (held := self._held(values, slot))}

    def _step(self, step: _Stage, frame: Frame, values: _Values) -> None:
        first = step.entries[0]
        inner = frame.inner(first.message)
        if inner and isinstance(inner[0].body, FunctionProto):
            function = scope_of(inner[0].body)
            given = zip(function.listed(Role.INPUT), first.inputs, strict=False)
            passed = {own: held for own, slot in given if (held := self._held(values, slot))}
            for slot, held in zip(
                first.outputs, self._run(function, inner[0], passed), strict=False
            ):
                if slot and held:
                    values[slot] = held
                    self._note(frame, slot, self._read(held).range or MeasuredRange())
            return
        computed = []
        for entry in step.entries:
            if (tensor := constant_of(entry.message)) and (slot := entry.outputs[0]):
                values[slot] = _Held(tensor_view(tensor))
            else:
                computed.append(entry)
        results: dict[str, PythonValue] = {}
        if computed:
            operands = self._operands(values, step.reads)
            sizes: Sizes = "none" if first.children else "fixed" if self._iterations else "all"
            key = tuple(type_of(value, frame.fact(name), sizes) for name, value in operands.items())
            if key not in step.batches:
                step.batches[key] = Batch(
                    self._model, frame, computed, operands, sizes, is_timed=self._is_timed
                )
                self._open.append((frame, step.batches[key]))
            results = step.batches[key].run(operands)
        for entry in step.entries:
            self.runs[frame, id(entry.message)] += 1
            made = []
            for slot in filter(None, entry.outputs):
                value = results[slot.name] if slot.name in results else values[slot].value
                values[slot] = _Held(value, found := range_of(_plain(value)))
                self._note(frame, slot, found)
                made.append(found)
            total = reduce(MeasuredRange.joined, made, MeasuredRange())
            inherited = self._replay(entry, frame, values) if entry.children else None
            for position, slot in enumerate(entry.outputs) if total.non_finite else ():
                if slot and (values[slot].range or total).non_finite:
                    origins = inherited and inherited.get(position)
                    values[slot].origins = origins or self._trace(entry, frame, values, total)

    def _trace(self, entry: Entry, frame: Frame, values: _Values, result: MeasuredRange) -> int:
        """The origins of the NaNs and infinities in a node's result."""
        op = Op.of(entry.message, frame.opsets, frame.arguments)
        data = [s for i, s in enumerate(entry.inputs) if s and op.role(i) != "type_only"]
        inputs = {
            slot: self._read(held)
            for slot in (*data, *(entry.captures or ()))
            if (held := self._held(values, slot))
        }
        ranges = tuple((slot.name, held.range or MeasuredRange()) for slot, held in inputs.items())
        given = reduce(MeasuredRange.joined, (found for _, found in ranges), MeasuredRange())
        origins = reduce(or_, (held.origins for held in inputs.values()), 0)
        is_new = not origins or bool(result.nans and not given.nans)
        has_more = result.nans > given.nans or any(result[i] and not given[i] for i in (4, 5))
        if not is_new and has_more and not origins & self._computed:
            # It may only spread what it was given. See what it makes of finite inputs.
            operands = self._operands(values, entry.reads())
            operands |= {s.name: _cleaned(held.value) for s, held in inputs.items() if held.origins}
            with closing(Batch(self._model, frame, [entry], operands)) as batch:
                is_new = range_of(list(batch.run(operands).values())).non_finite > 0
        if not is_new:
            return origins
        if op.has_trait("creation"):
            return origins | self._origin(FirstNonFinite("stored", (frame, id(op.node)), result))
        own = self._origin(FirstNonFinite("computed", (frame, id(op.node)), result, ranges))
        self._computed |= own
        return origins | own

    def _replay(self, entry: Entry, frame: Frame, values: _Values) -> dict[int | None, int]:
        """Runs the node's graphs as it did. Returns the origins that reach each of its outputs."""
        op = Op.of(entry.message, frame.opsets, frame.arguments)
        ports = links(op) or []
        given = [self._held(values, slot) for slot in entry.inputs]
        label = branch_for(_item(given[0])) if is_branching(op) else "body"
        scope = dict(entry.graphs()).get(label)
        frames = (each for each in frame.inner(entry.message) if scope and each.body is scope.body)
        inner = next(frames, None)
        if not (ports and scope and inner) or (op.op_type == "Scan" and op.version < 9):
            return {}
        origins: dict[int | None, int] = {}
        for results in self._passes(op, ports, given, scope, inner, values):
            for port in ports:
                held = None if port.body_output is None else results[port.body_output]
                earlier = origins.get(port.node_output, 0) * (port.kind == "stacked")
                origins[port.node_output] = earlier | (self._read(held).origins if held else 0)
        return origins

    def _passes(
        self,
        op: Op,
        ports: list[Passage],
        given: Sequence[_Held | None],
        scope: Scope,
        frame: Frame,
        values: _Values,
    ) -> Iterator[list[_Held | None]]:
        """The outputs of a nested graph, each time that it runs."""
        if is_branching(op):
            yield self._run(scope, frame, values)
            return
        inputs = scope.listed(Role.INPUT)
        state = {p: (*given[p.node_input :], None)[0] for p in ports if p.node_input is not None}
        sliced = [(port, held) for port, held in state.items() if port.kind == "sliced" and held]
        slices = {port: _slices(op, i, _plain(held.value)) for i, (port, held) in enumerate(sliced)}
        for iteration in itertools.count():
            for port, held in state.items():
                slot = inputs[port.body_input or 0]
                if port.kind == "sliced":
                    if (value := next(slices[port], None)) is None:
                        return
                    found = range_of(value)
                    origins = self._read(held).origins if held and found.non_finite else 0
                    values[slot] = _Held(value, found, origins)
                elif port.kind == "carried":
                    held = self._read(held or _Held(None, MeasuredRange()))
                    values[slot] = _Held(_plain(held.value), held.range, held.origins)
                else:
                    is_count = port.kind == "count"
                    if held and _item(held) <= iteration * is_count:
                        return
                    shape = (1,) * len(_declared_shape(slot))
                    number = np.full(shape, np.int64(iteration) if is_count else True)
                    values[slot] = _Held(number, range_of(number))
            self._iterations.append(iteration)
            results = self._run(scope, frame, values)
            self._iterations.pop()
            state |= {p: results[p.body_output] for p in state if p.body_output is not None}
            yield results


def _declared_shape(slot: Slot) -> Sequence[object]:
    infos = (each for each in slot.scope.body.input if not isinstance(each, str))
    declared = declared_type(next(info for info in infos if info.name == slot.name))
    return declared.shape or () if isinstance(declared, TensorType) else ()


def _item(held: _Held | None) -> int:
    return int(_plain(held.value).item()) if held else 0


def _slices(op: Op, position: int, value: Any) -> Iterator[PythonValue]:
    if op.op_type != "Scan":
        return iter(value) if isinstance(value, list) else itertools.repeat(value)
    settings = (op.get_ints(f"scan_input_{name}") or () for name in ("axes", "directions"))
    axis, is_reversed = ((*each[position:], 0)[0] for each in settings)
    rows = np.moveaxis(value, axis, 0)[:: -1 if is_reversed else 1]
    return (rows[index, ...].copy() for index in range(len(rows)))


def _size(frame: Frame, slot: Slot) -> int:
    fact = frame.fact(slot.name)
    if fact.fixed_shape is None or fact.dtype not in ELEMENTS:
        return _BATCH_BYTES // _MOST_UNSIZED
    return math.prod(fact.fixed_shape) * (ELEMENTS[fact.dtype].bits or 512) // 8


def measure(model: Model, request: Request, *, is_timed: bool = False) -> Measurement:
    """Inputs that the request lacks are made up. Raises `OnnxError` for one that does not fit."""
    choices = choices_of(model, request)
    scopes = every_scope(model)
    if twice := next((s for scope in scopes for s in scope.defined() if s.rivals), None):
        raise OnnxError(f"{quote(twice.name)} is defined twice, so its readers cannot be measured")
    return first_run(lambda feeds: Measurement(model, feeds, is_timed), choices, model, request)[1]


def value_ranges(
    model: Model, samples: Iterable[Mapping[str, object]]
) -> dict[Slot, MeasuredRange]:
    """The range of each input and computed value, over all samples, calls and iterations. What
    never ran is left out, and so are initializers."""
    ranges: dict[Slot, MeasuredRange] = {}
    for feeds in samples:
        for (_, slot), found in measure(model, Request(feeds)).ranges.items():
            ranges[slot] = ranges.get(slot, MeasuredRange()).joined(found)
    return ranges
