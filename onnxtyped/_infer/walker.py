"""Runs the rules over a body's nodes, and into its subgraphs and the functions that it calls."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from onnxtyped._graph import names
from onnxtyped._graph.declarations import declared_type
from onnxtyped._infer import rules
from onnxtyped._infer.call import Call, Rule, Undecided
from onnxtyped._infer.declarations import declared_fact, declared_types, filled
from onnxtyped._infer.facts import UNKNOWN, Fact, contradiction
from onnxtyped._infer.findings import FaultKind, Finding, NodeFault, Step, node_fault
from onnxtyped._infer.frames import Frame
from onnxtyped._infer.knowledge import Knowledge
from onnxtyped._infer.literals import fact_of_tensor
from onnxtyped._infer.naming import with_symbols
from onnxtyped._infer.ports import apply_signature, check_outputs
from onnxtyped._infer.schedule import Schedule, schedule_of
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import function_key, read_opsets, standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._support.text import counted, printable, quote
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import ValueType
from onnxtyped.proto import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
)

Functions: TypeAlias = Mapping[tuple[str, str, str], FunctionProto]
Recover: TypeAlias = Callable[[Frame, NodeProto, list[Fact]], list[Fact]]
Attributes: TypeAlias = dict[str | None, AttributeProto | None]

DEEPEST = 64
"""Of subgraphs and calls together."""
_UNDECIDED: tuple[type[Exception], ...] = (Undecided, ArithmeticError, LookupError, ValueError)
"""All but the first are what nonsense in a node, such as a stride of 0, can make a rule raise."""


@lru_cache(1 << 12)
def _operator(domain: str, op_type: str, opset: int | None) -> tuple[Signature | None, Rule | None]:
    return signature_of(domain, op_type, opset), rules.RULES.get((domain, op_type))


class Walker:
    """One run of inference. `symbol` reads the names in declarations; None ignores them all."""

    def __init__(
        self,
        functions: Functions,
        knowledge: Knowledge,
        symbol: Callable[[str], Size] | None,
        budget: int,
        recover: Recover | None = None,
        ignore: Container[int] = (),
    ) -> None:
        self.functions, self.knowledge, self.symbol = functions, knowledge, symbol
        self.findings: list[Finding] = []
        self.complete = True
        self._budget, self._recover, self._ignore = budget, recover, ignore
        self._schedules: dict[int, Schedule] = {}
        self._at: tuple[Frame, int]

    @property
    def hurried(self) -> bool:
        return self._budget < 0

    def run(self, frame: Frame, inputs: Mapping[str, Fact]) -> None:
        """Fills in the frame's facts."""
        body, facts = frame.body, frame.facts
        declared = declared_types(body) if self.symbol else {}
        if isinstance(body, GraphProto):
            weights: list[TensorProto | SparseTensorProto] = [
                *body.initializer,
                *body.sparse_initializer,
            ]
            for name, stored in zip(names.weight_names(body), weights, strict=True):
                facts[name] = UNKNOWN if id(stored) in self._ignore else fact_of_tensor(stored)
        facts.update({name: with_symbols(fact, self.knowledge) for name, fact in inputs.items()})
        for name in [name for name in facts if name in declared]:
            self._reconcile(frame, None, -1, name, facts[name], declared[name])
        nodes = body.node
        if id(body) not in self._schedules:
            self._schedules[id(body)] = schedule_of(body)
        positions, ambiguous = self._schedules[id(body)]
        self._budget -= len(nodes) + 1
        for position in positions:
            node = nodes[position]
            for name, fact in zip(node.output, self.visit(frame, node, position), strict=True):
                if name in ambiguous:
                    fact = UNKNOWN
                if name in declared:
                    fact = self._reconcile(frame, node, position, name, fact, declared[name])
                if name:
                    facts[name] = with_symbols(fact, self.knowledge)

    def settle(self, top: Frame) -> None:
        for frame in top.walk():
            frame.facts = {name: self.knowledge.settled(f) for name, f in frame.facts.items()}

    def _reconcile(
        self,
        frame: Frame,
        node: NodeProto | None,
        position: int,
        name: str,
        fact: Fact,
        declarations: Sequence[ValueType],
    ) -> Fact:
        assert self.symbol
        for stated in declarations:
            declared = declared_fact(stated, self.symbol)
            if declared.kind == "sparse" and (node is None or node.op_type == "Constant"):
                continue  # a sparse constant may be declared either way
            if kind := contradiction(fact, declared):
                text = f"{quote(name)} is declared as {stated}, but is {fact}"
                self._report(frame, node, position, kind, text, name)
            else:
                fact = filled(fact, declared, self.knowledge.varies)
        return fact

    def _report(
        self,
        frame: Frame,
        node: NodeProto | None,
        position: int,
        kind: FaultKind,
        message: str,
        stale: str | None = None,
    ) -> None:
        self.findings.append(
            Finding(
                kind, message, frame.body, frame.route, node, position, frame.conditional, stale
            )
        )

    def visit(self, frame: Frame, node: NodeProto, position: int) -> list[Fact]:
        """The facts of the node's outputs. A fault becomes a finding."""
        current = self.knowledge.current
        inputs = [
            current(frame.fact(name)) if name and name not in frame.omitted else None
            for name in node.input
        ]
        attributes = _attributes(frame, node) if node.attribute else {}
        domain = standard_domain(node.domain)
        signature, rule = _operator(domain, node.op_type or "", frame.opsets.get(domain))
        if id(node) in self._ignore:
            signature = None
        elif self.functions and not (signature and signature.standard):
            function = self.functions.get(function_key(domain, node.op_type, node.overload))
            if function is not None:
                return self._call_function(frame, node, position, function, inputs)
        self._at = frame, position
        if signature is None:
            for label, graph in names.subgraphs(node):
                self._subgraph(frame, Step(node, position, label, graph), None, True, True)
            return [UNKNOWN] * len(node.output)
        call = Call(node, signature, inputs, attributes, self.knowledge, self)
        try:
            apply_signature(call)
            if rule is not None:
                rule(call)
                check_outputs(call)
        except NodeFault as fault:
            self._report(frame, node, position, fault.kind, str(fault))
            shapeless = [Fact(fact.kind, fact.dtype) for fact in call.outputs]
            return self._recover(frame, node, shapeless) if self._recover else shapeless
        except _UNDECIDED:
            pass
        return call.outputs

    def enter(
        self, call: Call, attribute: str, inputs: Sequence[Fact], *, conditional: bool, keep: bool
    ) -> list[Fact] | None:
        frame, position = at = self._at
        step = Step(call.node, position, attribute, call.need(call.attribute(attribute)))
        try:
            return self._subgraph(frame, step, inputs, conditional, keep)
        finally:
            self._at = at

    def _subgraph(
        self, frame: Frame, step: Step, inputs: Sequence[Fact] | None, conditional: bool, keep: bool
    ) -> list[Fact] | None:
        graph = step.body
        assert isinstance(graph, GraphProto)
        if len(frame.route) >= DEEPEST:
            self.complete = False
            return [UNKNOWN] * len(graph.output)
        route, conditional = (*frame.route, step), conditional or frame.conditional
        # A graph that was passed to a function was written where other names are in sight.
        is_own = any(held is graph for _, held in names.subgraphs(step.node))
        inner = Frame(
            graph, frame.opsets, frame.arguments, frame if is_own else None, route, conditional
        )
        inner.omitted = frame.omitted and frame.omitted - names.defined(graph)
        first = len(self.findings)
        given = {}
        for index, info in enumerate(graph.input):
            name = info.name or ""
            if inputs is None or index < len(inputs):
                given[name] = UNKNOWN if inputs is None else inputs[index]
                if self.symbol and (stated := declared_type(info)):
                    fact = self._reconcile(inner, None, -1, name, given[name], [stated])
                    given[name] = given[name] if given[name].kind else fact
        with self.knowledge.supposing():
            self.run(inner, given)
            if keep:
                self.settle(inner)
            results = [self.knowledge.settled(inner.fact(n)) for n in names.output_names(graph)]
        runs = all(f.stale or f.body is not graph for f in self.findings[first:])
        if keep:
            frame.children.setdefault(id(step.node), []).append(inner)
        else:
            del self.findings[first:]
        return list(map(self.knowledge.current, results)) if runs else None

    def _call_function(
        self,
        frame: Frame,
        node: NodeProto,
        position: int,
        function: FunctionProto,
        inputs: list[Fact | None],
    ) -> list[Fact]:
        unknown = [UNKNOWN] * len(node.output)
        if fault := _arity_fault(node, function):
            self._report(frame, node, position, fault.kind, str(fault))
            return unknown
        recursive = any(step.body is function for step in frame.route)
        if recursive or self.hurried or len(frame.route) >= DEEPEST:
            self.complete = False
            return unknown
        defaults: Attributes = {default.name: default for default in function.attribute_proto}
        inner = Frame(
            function,
            {**frame.opsets, **read_opsets(function.opset_import)},
            defaults | _attributes(frame, node),
            route=(*frame.route, Step(node, position, function.name or "", function)),
            conditional=frame.conditional,
        )
        given = {
            n: fact for n, fact in zip(function.input, inputs, strict=False) if fact is not None
        }
        inner.omitted = set(function.input) - given.keys()
        self.run(inner, given)
        frame.children[id(node)] = [inner]
        return [inner.fact(name) for name in function.output[: len(unknown)]]


def _arity_fault(node: NodeProto, function: FunctionProto) -> NodeFault | None:
    for noun, given, taken in (
        ("input", node.input, function.input),
        ("output", node.output, function.output),
    ):
        if len(given) > len(taken):
            found = f"it has {counted(len(given), noun)}, but the function has {len(taken)}"
            return node_fault("arity", f"{printable(node.op_type or '')}: {found}")
    return None


def _attributes(frame: Frame, node: NodeProto) -> Attributes:
    """The node's attributes, with references to those of the function around it followed."""
    found: Attributes = {}
    for attribute in node.attribute:
        if not attribute.ref_attr_name:
            found[attribute.name] = attribute
        elif frame.arguments is None:
            found[attribute.name] = None
        elif attribute.ref_attr_name in frame.arguments:
            found[attribute.name] = frame.arguments[attribute.ref_attr_name]
    return found
