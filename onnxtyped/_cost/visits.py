"""The nodes in the order in which they run, with each call of a function replaced by its body."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from onnxtyped._cost.modules import Module, module_of
from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import in_order
from onnxtyped._graph.scopes import scope_of
from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, Shape
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Undecided
from onnxtyped._types.sizes import Expr, Size, fresh, product
from onnxtyped.proto import AttributeProto, FunctionProto


class Operand(NamedTuple):
    """A value in one call of its function."""

    slot: Slot
    call: Call

    @property
    def writer(self) -> Visit | None:
        return self.call.visits.get(self.slot.producer) if self.slot.producer else None


@dataclass(eq=False)
class Call:
    """One call of a function, or the run of the main graph."""

    module: Module
    passed: dict[Slot, Operand | None] = field(default_factory=dict)
    """The arguments, and the results of the calls that it makes."""
    visits: dict[Entry, Visit] = field(default_factory=dict)

    def operand(self, slot: Slot | None) -> Operand | None:
        return None if slot is None else self.passed.get(slot, Operand(slot, self))


@dataclass(eq=False)
class Visit:
    """A node in one call. What reads a shape raises `Undecided` if the rank is not known."""

    entry: Entry
    frame: Frame
    name: str
    module: Module
    signature: Signature | None
    inputs: list[Operand | None]
    outputs: list[Operand]
    bodies: dict[str, list[Visit]] = field(default_factory=dict)
    """By the attribute's name."""

    @property
    def op(self) -> str:
        return self.entry.message.op_type or ""

    @property
    def domain(self) -> str:
        return standard_domain(self.entry.message.domain)

    def port(self, index: int) -> str:
        port = self.signature.input_at(index) if self.signature else None
        return port.name if port else ""

    def has(self, index: int) -> bool:
        return index < len(self.inputs) and self.inputs[index] is not None

    def fact(self, index: int) -> Fact:
        slot = self.entry.inputs[index] if self.has(index) else None
        return self.frame.fact(slot.name) if slot else UNKNOWN

    def result(self, index: int = 0) -> Fact:
        slot = self.entry.outputs[index] if index < len(self.entry.outputs) else None
        return self.frame.fact(slot.name) if slot else UNKNOWN

    def shape(self, index: int) -> Shape:
        return shape_of(self.fact(index))

    def size(self, index: int) -> Size:
        return product(self.shape(index))

    def result_size(self) -> Size:
        return product(shape_of(self.result()))

    def find_attribute(self, name: str) -> AttributeProto | None:
        """The node's own, or the one of the call that it refers to."""
        found = next((a for a in self.entry.message.attribute if a.name == name), None)
        if found is not None and found.ref_attr_name:
            return (self.frame.arguments or {}).get(found.ref_attr_name)
        return found

    def attribute(self, name: str) -> Any:
        """The value, or the default. None if the operator has no such attribute."""
        setting = self.signature.attributes.get(name) if self.signature else None
        if setting is None:
            return None
        found = self.find_attribute(name)
        is_given = found is not None and attribute_kind(found) == setting.kind
        return attribute_value(found) if found and is_given else setting.default

    def number(self, name: str) -> int:
        return int(self.attribute(name) or 0)


def shape_of(fact: Fact) -> Shape:
    if fact.shape is None:
        raise Undecided
    return tuple([fresh() if size is None else size for size in fact.shape])


def scalar_of(fact: Fact) -> Size | None:
    """The one element of an integer or boolean tensor."""
    value = fact.values[0] if fact.values and len(fact.values) == 1 else None
    return value if isinstance(value, (int, Expr)) else None


def visits_of(scope: Scope, frame: Frame, call: Call, prefix: str, around: Module) -> list[Visit]:
    """`around` is the module of a node that names none."""
    found: list[Visit] = []
    positions = {entry: position for position, entry in enumerate(scope.nodes)}
    for entry in in_order(scope)[0]:
        node, inner = entry.message, frame.inner(entry.message)
        label = names.node_label(node, positions[entry])
        name = prefix + label.removeprefix("/") if prefix else label
        own = module_of(entry)
        module = (*call.module, *own) if own else around
        inputs = [call.operand(slot) for slot in entry.inputs]
        if inner and isinstance(inner[0].body, FunctionProto):
            callee = Call(module if own else (*module, label))
            function = scope_of(inner[0].body)
            callee.passed = dict.fromkeys(function.listed(Role.INPUT))
            callee.passed |= zip(function.listed(Role.INPUT), inputs, strict=False)
            found += visits_of(function, inner[0], callee, f"{name}/", callee.module)
            results = zip(entry.outputs, function.listed(Role.OUTPUT), strict=False)
            call.passed |= {slot: callee.operand(result) for slot, result in results if slot}
            continue
        domain = standard_domain(node.domain)
        signature = signature_of(domain, node.op_type or "", frame.opsets.get(domain))
        outputs = [Operand(slot, call) for slot in entry.outputs if slot]
        visit = Visit(entry, frame, name, module, signature, inputs, outputs)
        found.append(call.visits.setdefault(entry, visit))
        graphs = names.subgraphs(node) if entry.children else ()
        for (key, graph), child in zip(graphs, entry.children, strict=True):
            # A body that inference did not reach is still listed, with nothing known of it.
            unreached = Frame(graph, frame.opsets, frame.arguments)
            body = next((each for each in inner if each.body is graph), unreached)
            visit.bodies[key] = visits_of(child, body, call, f"{name}/{key}/", module)
    return found


def flattened(visits: list[Visit]) -> Iterator[Visit]:
    """Each visit, followed by those of its bodies."""
    for visit in visits:
        yield visit
        for body in visit.bodies.values():
            yield from flattened(body)
