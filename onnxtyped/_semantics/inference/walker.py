"""Runs the rules over a body's nodes, and into its subgraphs and the functions that it calls."""

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from functools import cached_property, lru_cache

from onnxtyped._graph import names
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.functions import Functions
from onnxtyped._graph.scopes import defined_in
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import function_key, read_opsets, standard_domain
from onnxtyped._semantics.inference import rules
from onnxtyped._semantics.inference.answers import Answers
from onnxtyped._semantics.inference.call import NodeCall, Rule
from onnxtyped._semantics.inference.declarations import declared_types
from onnxtyped._semantics.inference.demanded import Demand
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, sizes_in
from onnxtyped._semantics.inference.findings import (
    Descent,
    FaultKind,
    Finding,
    NodeFault,
    node_fault,
)
from onnxtyped._semantics.inference.finishing import Finisher
from onnxtyped._semantics.inference.frames import Amend, Frame, Recover
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.inference.naming import with_symbols
from onnxtyped._semantics.inference.ports import Ports, check_outputs
from onnxtyped._semantics.inference.schedule import Schedule, schedule_of
from onnxtyped._semantics.op import Attributes, Undecided, attributes_of
from onnxtyped._support.text import counted, printable
from onnxtyped._types.sizes import Size, next_serial
from onnxtyped._types.value_types import ValueType
from onnxtyped.proto import (
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
)

DEEPEST = 64
"""Of subgraphs and calls together."""
_SPARE_WORK = 600_000
_TIMES_OVER = 40
"""Calls within calls, and loops within loops, multiply. Less is inferred past the spare work plus
so many times the model's size. Each node, input and output is one unit, of size and of work."""
_SIZE_WORK, _RULE_WORK, _CALL_WORK, _GRAPH_WORK = 3, 30, 40, 400
"""The work of giving a rule one size or element, running it, calling a function, and entering a
nested graph, by the time that each takes."""
_UNDECIDED: tuple[type[Exception], ...] = (Undecided, ArithmeticError, LookupError, ValueError)
"""All but the first are what nonsense in a node, such as a stride of 0, can make a rule raise."""


@lru_cache(1 << 12)
def _operator(domain: str, op_type: str, opset: int | None) -> tuple[Ports | None, Rule | None]:
    signature = signature_of(domain, op_type, opset)
    return signature and Ports(signature), rules.RULES.get((domain, op_type))


class Walker:
    """One run of inference. `symbol` reads the names in declarations; None ignores them all."""

    def __init__(
        self,
        functions: Functions,
        knowledge: Knowledge,
        symbol: Callable[[str], Size] | None,
        tops: Sequence[names.Body] = (),
        recover: Recover | None = None,
        ignore: Container[int] = (),
        demands: bool = False,
        amend: Amend | None = None,
    ) -> None:
        self.functions, self.knowledge, self.symbol = functions, knowledge, symbol
        self.findings: list[Finding] = []
        self.complete = True
        self._tops, self._recover, self._ignore = tops, recover, ignore
        self._work = 0
        self._plans: dict[int, tuple[Schedule, dict[str, list[ValueType]]]] = {}
        self._finisher = Finisher(knowledge, symbol)
        self._answers = Answers()
        self._wants_demands, self._amend = demands, amend
        self._demands: dict[int, list[Demand]] = {}
        """By the `id` of an answer that is kept for like nodes."""
        self._at: tuple[Frame, int]

    @cached_property
    def _size(self) -> int:
        return sum(_size_of(body) for top in self._tops for body in names.bodies(top))

    @property
    def hurried(self) -> bool:
        excess = self._work - _SPARE_WORK
        return excess > 0 and excess > _TIMES_OVER * self._size

    def run(self, frame: Frame, inputs: Mapping[str, Fact]) -> None:
        """Fills in the frame's facts."""
        body, facts, knowledge = frame.body, frame.facts, self.knowledge
        if id(body) not in self._plans:
            self._plans[id(body)] = schedule_of(body), declared_types(body) if self.symbol else {}
        (outlines, positions, ambiguous), declared = self._plans[id(body)]
        self._begin(frame, inputs, declared)
        self._work += _size_of(body) if frame.route else 0
        opsets, finish = frozenset(frame.opsets.items()), self._finisher.finish
        for position in positions:
            node, reads, writes, key = outlines[position]
            given = frame.given(reads)
            setting = outputs = None
            if key and id(node) not in self._ignore:
                setting = key, opsets, knowledge.revision
                outputs = self._answers.find(setting, given)
                if self._demands and id(outputs) in self._demands:
                    frame.demands[position] = self._demands[id(outputs)]
            if not outputs:
                revision = knowledge.revision
                outputs = self.visit(frame, node, position, given, setting)
                if knowledge.revision != revision:
                    frame.forcing.append(node)
            if self._amend and position in frame.demands:
                outputs = self._amend(frame, node, position, outputs)
            for name, fact in zip(writes, outputs, strict=True):
                if name:
                    fact = UNKNOWN if name in ambiguous else fact
                    facts[name], wrong = finish(name, fact, declared.get(name, ()), node)
                    for kind, message in wrong:
                        self._report(frame, node, position, kind, message, name)

    def _begin(
        self, frame: Frame, inputs: Mapping[str, Fact], declared: Mapping[str, list[ValueType]]
    ) -> None:
        """Fills in the facts of the values that no node writes."""
        body, facts, first_like = frame.body, frame.facts, self._finisher.first_like
        if isinstance(body, GraphProto):
            weights: list[TensorProto | SparseTensorProto] = [
                *body.initializer,
                *body.sparse_initializer,
            ]
            for name, stored in zip(names.weight_names(body), weights, strict=True):
                is_broken = id(stored) in self._ignore
                facts[name] = UNKNOWN if is_broken else first_like(fact_of_tensor(stored))
        for name, fact in inputs.items():
            facts[name] = first_like(with_symbols(fact, self.knowledge))
        for name in [name for name in facts if name in declared]:
            self._reconcile(frame, name, facts[name], declared[name])

    def settle(self, top: Frame) -> None:
        for frame in top.walk() if self.knowledge.has_learnt else ():
            distinct = {id(fact): fact for fact in frame.facts.values()}
            settled = {key: self.knowledge.settled(fact) for key, fact in distinct.items()}
            frame.facts.update({name: settled[id(fact)] for name, fact in frame.facts.items()})
            frame.runs = self.knowledge.settled(Fact(length=frame.runs)).length

    def _reconcile(self, frame: Frame, name: str, fact: Fact, stated: list[ValueType]) -> Fact:
        fact, wrong = self._finisher.reconciled(name, fact, stated)
        for kind, message in wrong:
            self._report(frame, None, -1, kind, message, name)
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

    def visit(
        self,
        frame: Frame,
        node: NodeProto,
        position: int,
        given: list[Fact | None],
        setting: Hashable | None = None,
    ) -> list[Fact]:
        """The facts of the node's outputs. A fault becomes a finding.

        With a `setting`, they are kept for like nodes, unless a fresh size went into them.
        """
        inputs = given
        if self.knowledge.has_learnt:
            inputs = [fact and self.knowledge.current(fact) for fact in given]
        domain = standard_domain(node.domain)
        ports, rule = _operator(domain, node.op_type or "", frame.opsets.get(domain))
        if id(node) in self._ignore:
            ports = None
        elif self.functions and not (ports and ports.signature.standard):
            function = self.functions.get(function_key(domain, node.op_type, node.overload))
            if function is not None:
                return self._call_function(frame, node, position, function, inputs)
        self._at = frame, position
        if ports is None:
            for label, graph in names.subgraphs(node):
                self._subgraph(frame, Descent(node, position, label, graph), None, True, True)
            return [UNKNOWN] * len(node.output)
        call = NodeCall(node, ports.signature, inputs, frame.arguments, self.knowledge, self)
        if self._wants_demands:
            call.demands = []
        serial = next_serial() if setting else 0
        if frame.route:
            self._work += _RULE_WORK + _SIZE_WORK * sum(map(_weight, filter(None, inputs)))
        try:
            ports.apply(call)
            if rule is not None:
                rule(call)
                check_outputs(call)
        except NodeFault as fault:
            self._report(frame, node, position, fault.kind, str(fault))
            if call.demands is not None and fault.kind == "shape":  # runtimes forgive some others
                call.demands = frame.demands[position] = []
                call.demand_unless_empty()
            shapeless = [Fact(fact.kind, fact.dtype) for fact in call.outputs]
            return self._recover(frame, node, shapeless) if self._recover else shapeless
        except _UNDECIDED:
            pass
        if call.demands:
            frame.demands[position] = call.demands
        if call.doubt:
            frame.doubts[position], setting = call.doubt, None
        if setting and next_serial() == serial + 1:
            call.outputs = list(map(self._finisher.first_like, call.outputs))
            self._answers.keep(setting, given, call.outputs, call.saw_floats)
            if call.demands:
                self._demands[id(call.outputs)] = call.demands
        return call.outputs

    def enter(
        self,
        call: NodeCall,
        attribute: str,
        inputs: Sequence[Fact],
        *,
        conditional: bool,
        keep: bool,
    ) -> list[Fact] | None:
        frame, position = at = self._at
        step = Descent(call.node, position, attribute, call.need(call.attribute(attribute)))
        try:
            return self._subgraph(frame, step, inputs, conditional, keep)
        finally:
            self._at = at

    def note_runs(self, call: NodeCall, attribute: str, count: Size | None) -> None:
        for inner in self._at[0].inner(call.node):
            if inner.route[-1].label == attribute:
                inner.runs = count

    def _subgraph(
        self,
        frame: Frame,
        step: Descent,
        inputs: Sequence[Fact] | None,
        conditional: bool,
        keep: bool,
    ) -> list[Fact] | None:
        graph = step.body
        assert isinstance(graph, GraphProto)
        if len(frame.route) >= DEEPEST:
            self.complete = False
            return [UNKNOWN] * len(graph.output)
        self._work += _GRAPH_WORK + len(frame.route)
        route, conditional = (*frame.route, step), conditional or frame.conditional
        # A graph that was passed to a function was written where other names are in sight.
        is_own = any(held is graph for _, held in names.subgraphs(step.node))
        inner = Frame(
            graph, frame.opsets, frame.arguments, frame if is_own else None, route, conditional
        )
        inner.omitted = frame.omitted and frame.omitted - defined_in(graph)
        first = len(self.findings)
        given = {}
        for index, info in enumerate(graph.input):
            name = info.name or ""
            if inputs is None or index < len(inputs):
                given[name] = UNKNOWN if inputs is None else inputs[index]
                if self.symbol and (stated := declared_type(info)):
                    fact = self._reconcile(inner, name, given[name], [stated])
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
        self._work += _CALL_WORK + len(frame.route)
        defaults: Attributes = {default.name: default for default in function.attribute_proto}
        inner = Frame(
            function,
            {**frame.opsets, **read_opsets(function.opset_import)},
            {**defaults, **attributes_of(node, frame.arguments)},
            route=(*frame.route, Descent(node, position, function.name or "", function)),
            conditional=frame.conditional,
        )
        given = {
            n: fact for n, fact in zip(function.input, inputs, strict=False) if fact is not None
        }
        inner.omitted = set(function.input) - given.keys()
        self.run(inner, given)
        frame.children[id(node)] = [inner]
        return [inner.fact(name) for name in function.output[: len(unknown)]]


def _size_of(body: names.Body) -> int:
    weights = len(body.initializer) if isinstance(body, GraphProto) else 0
    return 1 + weights + sum(1 + len(node._input) + len(node._output) for node in body.node)


def _weight(fact: Fact) -> int:
    numbers = len(fact.shape or ()) + len(fact.values or ()) + len(fact.items or ())
    return numbers + sum(size.weight for size in sizes_in(fact))


def _arity_fault(node: NodeProto, function: FunctionProto) -> NodeFault | None:
    for noun, given, taken in (
        ("input", node.input, function.input),
        ("output", node.output, function.output),
    ):
        if len(given) > len(taken):
            found = f"it has {counted(len(given), noun)}, but the function has {len(taken)}"
            return node_fault("arity", f"{printable(node.op_type or '')}: {found}")
    return None
