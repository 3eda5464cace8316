"""The nodes in the order in which they run, with each call of a function replaced by its body."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.modules import LONGEST_NAME, Module, module_of
from onnxtyped._graph.order import in_order
from onnxtyped._graph.scopes import scope_of
from onnxtyped._operators.choosing import RowFilter
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.inference.inferred import Inferred
from onnxtyped._semantics.layers.finding import find_layers
from onnxtyped._support.text import shorten
from onnxtyped._types.sizes import Size
from onnxtyped.errors import OnnxError
from onnxtyped.proto import FunctionProto, ModelProto


class CalledValue(NamedTuple):
    """A value in one call of its function."""

    slot: Slot
    call: Invocation

    @property
    def writer(self) -> Visit | None:
        return self.call.visits.get(self.slot.producer) if self.slot.producer else None

    @property
    def is_output(self) -> bool:
        """Whether it is an output of a graph, and not only of a function."""
        is_in_graph = not isinstance(self.slot.scope.body, FunctionProto)
        return self.slot.is_output if is_in_graph else self.slot in self.call.outputs


@dataclass(eq=False)
class Invocation:
    """One call of a function, or the run of the main graph."""

    module: Module
    callers: tuple[Entry, ...] = ()
    """The node that makes this call, after those that lead to it."""
    passed: dict[Slot, CalledValue | None] = field(default_factory=dict)
    """The arguments, and the results of the calls that it makes."""
    visits: dict[Entry, Visit] = field(default_factory=dict)
    outputs: set[Slot] = field(default_factory=set)
    """Those of its results that are a graph's outputs."""

    def operand(self, slot: Slot | None) -> CalledValue | None:
        return None if slot is None else self.passed.get(slot, CalledValue(slot, self))


class Visit(Inferred):
    """A node in one call."""

    def __init__(
        self, entry: Entry, frame: Frame, call: Invocation, name: str, module: Module
    ) -> None:
        super().__init__(entry.message, frame)
        self.entry, self.call, self.name, self.module = entry, call, name, module
        self.inputs = [call.operand(slot) for slot in entry.inputs]
        self.outputs = [CalledValue(slot, call) for slot in entry.outputs if slot]
        self.bodies: dict[str, list[Visit]] = {}
        """By the attribute's name."""

    def runs(self, attribute: str) -> Size | None:
        """How often that graph runs each time that the node does."""
        frames = self.frame.inner(self.node)
        return next((each.runs for each in frames if each.route[-1].label == attribute), None)


def visits_of(
    scope: Scope, frame: Frame, call: Invocation, prefix: str, around: Module
) -> list[Visit]:
    """`around` is the module of a node that names none."""
    found: list[Visit] = []
    positions = {entry: position for position, entry in enumerate(scope.nodes)}
    for entry in in_order(scope)[0]:
        node, inner = entry.message, frame.inner(entry.message)
        label = names.node_label(node, positions[entry])
        name = prefix + label.removeprefix("/") if prefix else label
        stem = shorten(name, LONGEST_NAME)
        own = module_of(entry)
        module = (*call.module, *own) if own else around
        if inner and isinstance(inner[0].body, FunctionProto):
            inside = module if own else (*module, shorten(label, LONGEST_NAME))
            callee = Invocation(inside, (*call.callers, entry))
            function = scope_of(inner[0].body)
            callee.passed = dict.fromkeys(function.listed(Role.INPUT))
            callee.passed |= zip(
                function.listed(Role.INPUT), map(call.operand, entry.inputs), strict=False
            )
            found += visits_of(function, inner[0], callee, f"{stem}/", callee.module)
            results = zip(entry.outputs, function.listed(Role.OUTPUT), strict=False)
            call.passed |= {slot: callee.operand(result) for slot, result in results if slot}
            for slot in filter(None, entry.outputs):
                if CalledValue(slot, call).is_output and (result := call.passed.get(slot)):
                    result.call.outputs.add(result.slot)
            continue
        visit = Visit(entry, frame, call, name, module)
        found.append(call.visits.setdefault(entry, visit))
        for key, child in entry.graphs():
            # A body that inference did not reach is still listed, with nothing known of it.
            unreached = Frame(child.body, frame.opsets, frame.arguments)
            body = next((each for each in inner if each.body is child.body), unreached)
            visit.bodies[key] = visits_of(child, body, call, f"{stem}/{key}/", module)
    return found


def flattened(visits: list[Visit]) -> Iterator[Visit]:
    """Each visit, followed by those of its bodies."""
    for visit in visits:
        yield visit
        for body in visit.bodies.values():
            yield from flattened(body)


def chosen_visits(visits: Iterable[Visit], wanted: RowFilter) -> set[Visit]:
    """A node counts towards the calls and the nodes around it. A total over none would mislead."""
    if not wanted.is_set:
        return set(visits)
    found = {
        visit
        for visit in visits
        if wanted.takes(
            [visit.node, *(s.node for s in visit.frame.route)], visit.module, visit.name
        )
    }
    if not found:
        raise OnnxError("no node matches the filter")
    return found


def name_by_layers(model: ModelProto, visits: Sequence[Visit]) -> None:
    """If no node names a module, makes modules of the repeated blocks. `visits` are flattened."""
    if model.graph and not any(visit.module for visit in visits):
        modules = find_layers(model, scope_of(model.graph, model)).modules().items()
        by_node = {id(e.message): module for entry, module in modules for e in entry.with_nested()}
        for visit in visits:
            visit.module = by_node.get(id(visit.node), ())
