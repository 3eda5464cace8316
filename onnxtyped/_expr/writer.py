"""Turns expressions into nodes. A subclass says where names come from and where constants go."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.arithmetic import restated
from onnxtyped._expr.inference import has_training_outputs
from onnxtyped._expr.steps import (
    Apply,
    Body,
    Call,
    Constant,
    Input,
    Loaded,
    Parameter,
    Step,
    Term,
    every_step,
    next_serial,
    steps_behind,
)
from onnxtyped._expr.written import Origin
from onnxtyped._graph.constants import constant_of
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._support.lazy import above
from onnxtyped._support.text import quote
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import ValueType, write_type
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, OperatorError
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    FunctionProto,
    GraphProto,
    NodeProto,
    TensorProto,
    ValueInfoProto,
)

Key = tuple[Step, int]


def declaration(name: str, declared: ValueType | None) -> ValueInfoProto:
    return ValueInfoProto(name=name, type=write_type(declared))


def fingerprint(tensor: TensorProto) -> object:
    import hashlib

    view = Tensor(tensor)
    if view.storage == "external":  # which is not worth reading
        return id(tensor)
    return hashlib.blake2b(bytes(renamed(view, "").proto)).digest()


def _misfit(
    node: NodeProto, made_for: int, opset: int, inputs: Sequence[Term | None]
) -> str | None:
    """Why the node cannot go into `opset` as it is."""
    from onnxtyped._schema.meaning import misfit

    types = {name: term.type for name, term in zip(node.input, inputs, strict=True) if term}
    node._made_for = made_for
    cause = misfit(node, opset, types.get)
    node._made_for = None
    signature = signature_of(node.domain or "", node.op_type or "", opset)
    for position, name in enumerate(node.input):
        port = signature and signature.input_at(position)
        if not cause and name and port and not port.allowed.takes(types[name]):
            cause = (
                f"in opset {opset} its input {port.name} cannot be {types[name]}; "
                f"give the model opset {made_for} (passes.set_opset converts a model)"
            )
    return cause


class StepWriter(ABC):
    """`write` fills `main` with nodes, and with the declarations that inference cannot replace."""

    def __init__(self) -> None:
        self._constants: dict[object, TensorProto] = {}
        self._fingerprints: dict[int, tuple[TensorProto, object]] = {}
        """By a tensor's identity, which lasts as long as the tensor is kept here."""
        self.main = GraphProto()
        self._leaves: dict[Step, str] = {}
        self._names: dict[Key, str] = {}
        self._used: dict[Key, Term] = {}
        self._wanted: dict[Key, str] = {}
        self.depth = 0
        """How many graphs lie around the one that is being written."""
        self.origins: list[tuple[Origin, NodeProto]] = []
        """Of the nodes in `main`."""
        self.spare: list[str] = []
        """The constants of converted nodes. Those that became attributes may now be unread."""

    def start_again(self) -> None:
        """Forgets all but the constants, for a further expression."""
        self.main.node, self.main.value_info, self.origins, self.spare = [], [], [], []
        self._leaves, self._names, self._used, self._wanted = {}, {}, {}, {}

    @abstractmethod
    def fresh(self, stem: str) -> str:
        """A name that no value has: `stem`, if that is free."""

    @abstractmethod
    def label(self, stem: str) -> str:
        """Likewise for a node."""

    @abstractmethod
    def opset(self, domain: str, made_for: int) -> int:
        """The version of `domain` that is in force. One is imported if there is none."""

    @abstractmethod
    def name_of_source(self, step: Input | Loaded) -> str: ...

    @abstractmethod
    def keep(self, tensor: TensorProto) -> None:
        """Defines a constant, which has its name."""

    @abstractmethod
    def functions(self) -> Sequence[FunctionProto]: ...

    @abstractmethod
    def add_function(self, function: FunctionProto) -> None: ...

    def is_still_there(self, constant: str) -> bool:
        return True

    def earlier(self, origin: Origin, key: object) -> str | None:
        """The name under which an earlier edit stored a constant with that fingerprint."""
        return None

    @abstractmethod
    def note(self, origin: Origin, message: NodeProto | TensorProto) -> None:
        """Enters a node or a constant into the model's ledger."""

    def constant(self, tensor: TensorProto, stem: str, origin: Origin) -> str:
        """The name of a constant with these elements. Equal ones are stored once."""
        if id(tensor) not in self._fingerprints:
            self._fingerprints[id(tensor)] = tensor, fingerprint(tensor)
        _, key = self._fingerprints[id(tensor)]
        if name := self.earlier(origin, key):
            return name
        kept = self._constants.get(key)
        if kept is None or not self.is_still_there(kept.name or ""):
            kept = self._constants[key] = renamed(Tensor(tensor), self.fresh(stem)).proto
            self.keep(kept)
        self.note(origin, kept)
        return kept.name or ""

    def write(self, results: Sequence[Term], names: Sequence[str] = ()) -> list[str]:
        """The name of each result. With `names` they get those, which must be free."""
        steps, _ = steps_behind(results)
        self._note_uses(steps, results)
        inputs = [term for term in self._used.values() if isinstance(term.step, Input)]
        for term in sorted(inputs, key=lambda term: term.step.serial):  # before any fresh name
            self.name(term)
        for term, name in zip(results, names, strict=False):
            self._wanted.setdefault(term.key, name)
        self._write_steps(steps, self.main)
        found = [self.name(term) for term in results]
        for term, name, actual in zip(results, names, found, strict=False):
            if name != actual:
                self._copy(term, name, self.main)
        return list(names) or found

    def facts(self) -> Iterator[tuple[str, Fact]]:
        """What is known of each value that was written outside the bodies, by its name."""
        for key, term in self._used.items():
            if name := self._names.get(key) or self._leaves.get(term.step):
                yield name, term.fact

    def _note_uses(self, steps: Sequence[Step], results: Sequence[Term]) -> None:
        terms = list(results)
        for step in every_step(steps):
            terms += step.reads()
            if isinstance(step, Apply):
                terms += [term for body in step.bodies.values() for term in body.results]
        for term in terms:
            if term.is_declared or term.key not in self._used:
                self._used[term.key] = term

    def name(self, term: Term, stem: str = "constant") -> str:
        step = term.step
        if (name := self._names.get((step, term.index)) or self._leaves.get(step)) is not None:
            return name
        if isinstance(step, Constant):
            name = self.constant(step.tensor, step.name or stem, (step, -1))
        elif isinstance(step, (Input, Loaded)):
            name = self.name_of_source(step)
        else:
            assert isinstance(step, Parameter)
            raise OperatorError(
                f"{quote(step.name)} is a parameter of a body or a pattern, and cannot be used "
                "outside that function; return what you need from it"
            )
        self._leaves[step] = name
        return name

    def _write_steps(self, steps: Sequence[Step], graph: GraphProto) -> None:
        for step in steps:
            if isinstance(step, Apply):
                start = len(graph._node)
                self._write_node(step, graph)
                for place, node in enumerate(graph._node[start:] if graph is self.main else ()):
                    self.origins.append(((step, place), node))
            elif isinstance(step, Call):
                self._write_call(step, graph)

    def _define(self, key: Key, stem: str, graph: GraphProto) -> str:
        wanted = self._wanted.get(key) if graph is self.main else None
        name = self._names[key] = wanted or self.fresh(stem)
        if not wanted and (term := self._used.get(key)) and term.is_declared:
            graph.value_info.append(declaration(name, term.type))
        return name

    def _outputs(self, step: Apply, opset: int, stem: str, graph: GraphProto) -> list[str]:
        ports = step.node._output
        if len(ports) == 1:
            return [self._define((step, 0), stem, graph)]
        signature = signature_of(step.node.domain or "", step.node.op_type or "", opset)
        keeps_all = step.node.op_type == "BatchNormalization" and (
            has_training_outputs(step.node)
            or any((step, index) in self._used for index in range(1, len(ports)))
        )
        names = []
        for index, port_name in enumerate(ports):
            port = signature and signature.output_at(index)
            if (
                port
                and port.option == "optional"
                and not (keeps_all or (step, index) in self._used)
            ):
                names.append("")
            else:
                suffix = port_name.lower() if port_name.isidentifier() else str(index)
                names.append(self._define((step, index), f"{stem}_{suffix}", graph))
        while not names[-1]:
            names.pop()
        return names

    def _write_node(self, step: Apply, graph: GraphProto) -> None:
        made, made_for = step.node, step.opset or USUAL_OPSET
        opset = self.opset(made.domain or "", made_for)
        start = next_serial()
        if step.opset is None and (other := restated(step, opset)):
            for each in steps_behind([other], start)[0]:
                if isinstance(each, Apply):
                    self._write_node(each, graph)
            self._names[step, 0] = self.name(other)
            return
        if step.open_attributes:
            raise OperatorError(
                f"{made.op_type}: {', '.join(step.open_attributes)} must be constant"
            )
        stem = (made.op_type or "").lower()
        inputs = [
            self.name(term, f"{stem}_{port}" if port.isidentifier() else "constant") if term else ""
            for term, port in zip(step.inputs, made._input, strict=True)
        ]
        attributes = [deep_copy(attribute, {}) for attribute in made._attribute]
        for name, body in step.bodies.items():
            nested = self._write_body(name, body)
            attributes.append(AttributeProto(name=name, type=AttributeType.GRAPH, g=nested))
        op_type = made.op_type or ""
        label, outputs = self.label(op_type), self._outputs(step, made_for, stem, graph)
        node = new_node(op_type, inputs, outputs, attributes, domain=made.domain, name=label)
        cause = opset != made_for and _misfit(node, made_for, opset, step.inputs)
        graph.node.extend(self._converted(step, node, opset, cause) if cause else (node,))

    def _converted(self, step: Apply, node: NodeProto, opset: int, cause: str) -> list[NodeProto]:
        """What `set_opset` makes of a node that does not fit."""
        facts = {self.name(term): term.fact for term in step.reads()}
        for index, name in enumerate(node.output):
            if name:
                facts[name] = term.fact if (term := self._used.get((step, index))) else UNKNOWN
        try:
            nodes: list[NodeProto] = above.converted_node(
                node,
                step.opset or USUAL_OPSET,
                opset,
                facts,
                lambda n: self.fresh(n.split("/")[-1]),
            )
        except EditError as error:
            raise OperatorError(
                f"{node.op_type}: {cause}; it cannot be converted: {error}"
            ) from None
        for each in nodes:
            each.name = each.name or self.label(each.op_type or "")
            if isinstance(held := constant_of(each), TensorProto):
                held.name = None  # so that it equals what a later edit makes of the same step
        self.spare += [self.name(t) for t in step.reads() if isinstance(t.step, Constant)]
        return nodes

    def _copy(self, term: Term, name: str, graph: GraphProto) -> str:
        node = new_node("Identity", [self.name(term)], [name], name=self.label("Identity"))
        if cause := _misfit(node, USUAL_OPSET, self.opset("", USUAL_OPSET), [term]):
            raise OperatorError(f"Identity: {cause}")
        graph.node.append(node)
        return name

    def _write_body(self, name: str, body: Body) -> GraphProto:
        graph, outer = GraphProto(name=name), len(self._names)
        self.depth += 1
        for term in body.parameters:
            assert isinstance(term.step, Parameter)
            self._names[term.key] = self.fresh(term.step.name)
            graph.input.append(declaration(self._names[term.key], term.type))
        # A step that its function also handed to an outer graph is there already.
        self._write_steps([step for step in body.steps if (step, 0) not in self._names], graph)
        # An output must be the graph's own, and appear once. Early Identity takes only tensors.
        own = {output for node in graph.node for output in node.output}
        own.update(self._names[term.key] for term in body.parameters if term.dtype is None)
        for term in body.results:
            output = self.name(term)
            if output not in own:
                output = self._copy(term, self.fresh(f"{name}_result"), graph)
            own.discard(output)
            graph.output.append(declaration(output, term.type))
        while len(self._names) > outer:
            self._names.popitem()
        self.depth -= 1
        return graph

    def _write_call(self, step: Call, graph: GraphProto) -> None:
        from onnxtyped._expr.transplant import Transplant

        outputs = step.model.outputs.keys()
        needed = {name: (step, i) for i, name in enumerate(outputs) if (step, i) in self._used}
        inputs = {name: self.name(term, name) for name, term in step.inputs.items()}
        wanted = self._wanted if graph is self.main else {}
        chosen = {name: wanted[key] for name, key in needed.items() if key in wanted}
        names = Transplant(self, step).graph(inputs, list(needed), chosen, graph)
        for i, name in enumerate(outputs):
            if (step, i) in self._used:
                self._names[step, i] = names[name]
