"""One node on its way across one change of its operator: what a rule reads and writes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from inspect import CO_VARARGS, CO_VARKEYWORDS
from typing import Any, NoReturn, TypeAlias

from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.leaves import const
from onnxtyped._expr.steps import Apply, Input, Loaded, Term, new_term
from onnxtyped._expr.var import Var
from onnxtyped._expr.writer import StepWriter
from onnxtyped._graph.constants import constant_node
from onnxtyped._graph.names import output_names, subgraphs
from onnxtyped._passes.set_opset.site import Site
from onnxtyped._passes.written_out.basics import Refusal, V, known, require
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._schema.meaning import difference
from onnxtyped._schema.new_node import new_node
from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, tensor
from onnxtyped._semantics.op import Op, Undecided, attributes_of
from onnxtyped._support.text import quote
from onnxtyped._types.value_types import TensorType
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    DataType,
    FunctionProto,
    GraphProto,
    NodeProto,
    TensorProto,
)

Loose: TypeAlias = tuple[NodeProto, int]
"""A node, and the opset that it is written in. It is then converted like any other."""


class _Helpers(StepWriter):
    """Writes an expression in its own opset, with names that begin with `stem`."""

    def __init__(self, site: Site, stem: str, bodies: Mapping[Apply, GraphProto]) -> None:
        super().__init__()
        self._site, self._stem, self._bodies = site, stem, bodies

    def _write_node(self, step: Apply, graph: GraphProto) -> None:
        super()._write_node(step, graph)
        if body := self._bodies.get(step):
            held = AttributeProto(name="body", type=AttributeType.GRAPH, g=body)
            graph.node[-1].attribute.append(held)

    def fresh(self, stem: str) -> str:
        return self._site.fresh(f"{self._stem}_{stem}")

    def name(self, term: Term, stem: str = "constant") -> str:
        if (name := super().name(term, stem)) in self._site.made:
            self._site.made[name] = term.fact
        return name

    def label(self, stem: str) -> str:
        return ""

    def opset(self, domain: str, made_for: int) -> int:
        return made_for

    def name_of_source(self, step: Input | Loaded) -> str:
        assert isinstance(step, Input)
        return step.name

    def keep(self, tensor: TensorProto) -> None:
        self._site.constants.append(constant_node(tensor.name or "", tensor))

    def note(self, origin: object, message: object) -> None:
        """No later edit can hold these expressions."""

    def functions(self) -> NoReturn:
        raise AssertionError("no rule calls a model")

    def add_function(self, function: FunctionProto) -> None:
        self.functions()


class Move(Op):
    """A rule changes `node` in place, and may add nodes around it or replace it. `opset` is what
    the node is written in before that, and `next_opset` after."""

    def __init__(
        self, site: Site, node: NodeProto, signature: Signature, opset: int, next_opset: int
    ) -> None:
        super().__init__(node, signature)
        self.site, self.opset, self.next_opset = site, opset, next_opset
        self.before: list[Loose] = []
        self.after: list[Loose] = []
        self.nested: list[tuple[GraphProto, list[Loose]]] = []
        """The graphs that the rule made, with the nodes that they are to get."""
        self.is_replaced = False
        self._bodies: dict[Apply, GraphProto] = {}
        """The node's own graphs, by the steps that take them over. They are converted already."""

    def malformed(self, cause: str) -> NoReturn:
        raise Refusal(cause)

    def difference(self, source: int, target: int) -> str | None:
        """Why the node, left as it is, would not mean the same in both opsets."""
        return difference(self.node, source, target, lambda name: self.site.fact(name).to_type())

    def set(self, name: str, value: object, kind: AttributeType | None = None) -> None:
        self.drop(name)
        self.node.attribute = [*self.node.attribute, make_attribute(name, value, kind)]
        self.attributes = attributes_of(self.node)

    def drop(self, *names: str) -> None:
        self.node.attribute = [each for each in self.node.attribute if each.name not in names]
        self.attributes = attributes_of(self.node)

    def pop(self, name: str, default: object = None) -> Any:
        value = self.attribute(name, default)
        self.drop(name)
        return value

    def is_reference(self, name: str) -> bool:
        return name in self.attributes and self.attributes[name] is None

    def pop_as_value(self, name: str) -> V | None:
        """A numeric attribute as a constant, which may refer to an attribute of the function."""
        kind = self.signature.attributes[name].kind.name
        dtype = DataType.INT64 if "INT" in kind else DataType.FLOAT
        held = next((each for each in self.node.attribute if each.name == name), None)
        if not (held and held.ref_attr_name and self.site.is_always_passed(held.ref_attr_name)):
            value = self.pop(name)
            return None if value is None else const(value, dtype, name=name)
        self.drop(name)
        held, made = shallow_copy(held), self.fresh(name)
        held.name = f"value_{kind.lower()}"
        self.site.constants.append(new_node("Constant", [], [made], [held]))
        self.site.made[made] = tensor(dtype, (None,) * kind.endswith("S"))
        return self.var(made)

    def name(self, position: int) -> str:
        """An input's name, or "" if it is omitted."""
        return self.node.input[position] if super().has(position) else ""

    def has(self, index: int) -> bool:
        if (name := self.name(index)) and not self.site.is_always_given(name):
            raise Undecided(f"only some calls give the input {quote(name)}")
        return bool(name)

    def fact(self, position: int) -> Fact:
        """After an unknown operator, only the output that shares the type may be declared."""
        if not (name := self.name(position)):
            return UNKNOWN
        fact, port = self.site.fact(name), self.signature.input_at(position)
        is_open = fact.kind in (None, "tensor") and not fact.dtype
        if is_open and port and port.type == self.signature.outputs[0].type:
            return fact._replace(kind="tensor", dtype=self.site.fact(self.output(0)).dtype)
        return fact

    def rank(self, position: int) -> int:
        return known(self.fact(position).rank, f"the rank of {quote(self.name(position))}")

    def has_type(self, *dtypes: DataType) -> bool:
        """Whether the first input has one of these element types. All calls must agree."""
        cases = self.site.cases(self.name(0)) if self.site.is_in_function else [self.fact(0)]
        found = {fact.dtype in dtypes for fact in cases}
        if len(found) > 1:
            raise Undecided(f"the element type of {quote(self.name(0))} differs between calls")
        return True in found

    def numbers(self, position: int) -> tuple[Any, ...]:
        """The elements of an input that has to be constant."""
        if (values := self.fact(position).constant) is None:
            raise Undecided(f"{quote(self.name(position))} is not a constant")
        return values

    def number(self, position: int) -> Any:
        values = self.numbers(position)
        require(len(values) == 1, f"{quote(self.name(position))} must have one element")
        return values[0]

    def var(self, name: str, fact: Fact | None = None) -> V:
        source = Input(name, TensorType(DataType.UNDEFINED))
        return Var(new_term(source, fact or self.site.fact(name)))

    def __getitem__(self, position: int) -> V:
        """An input that must be there."""
        require(self.has(position), f"it has no input {position}")
        return self.var(self.name(position), self.fact(position))

    def output(self, position: int) -> str:
        return self.node.output[position] if position < len(self.node.output) else ""

    def is_read(self, position: int) -> bool:
        """Whether anything needs that output."""
        slot = self.site.scope.find(name := self.output(position))
        return bool(name) and (slot is None or slot.is_needed)

    def fresh(self, label: str) -> str:
        return self.site.fresh(f"{self.output(0) or self.op_type}_{label}")

    def _write(self, into: list[Loose], values: Sequence[V], names: Sequence[str]) -> list[str]:
        stem = next(iter(names), self.output(0) or self.op_type)
        writer = _Helpers(self.site, stem, self._bodies)
        written = writer.write([value._term for value in values], names)
        for graph in [g for node in writer.main.node for _, g in subgraphs(node)]:
            if not any(graph is own for own in self._bodies.values()):
                self.nested.append((graph, [(node, USUAL_OPSET) for node in graph.node]))
        into += [(node, USUAL_OPSET) for node in writer.main.node]
        return written

    def give(self, position: int, *values: V | None) -> None:
        """Sets the inputs from `position` on. None omits one."""
        written = iter(self._write(self.before, [v for v in values if v is not None], ()))
        inputs = [*self.node.input, *[""] * (position - len(self.node.input))]
        inputs[position : position + len(values)] = [
            "" if value is None else next(written) for value in values
        ]
        self.node.input = inputs

    def define(self, position: int, value: V) -> None:
        """Has an expression write an output, in the node's place."""
        final, self.node.output[position] = self.node.output[position], ""
        self._write(self.after, [value], [final])

    def then(self, change: Callable[[V], V], position: int = 0) -> None:
        """Passes an output of the node, which is ready but for this, through an expression."""
        final, raw = self.output(position), self.fresh("raw")
        self.node.output[position] = raw
        fact = self.site.result(self.node, self.next_opset, position)
        self.site.made[raw] = fact
        self._write(self.after, [change(self.var(raw))], [final])

    def replace(self, *results: V | None) -> None:
        """Replaces the node by expressions. The node of the first gets its name."""
        pairs = []
        for position, name in enumerate(self.node.output):
            if (value := results[position] if position < len(results) else None) is None:
                require(not self.is_read(position), f"nothing else gives its output {quote(name)}")
            elif name and (not position or self.is_read(position)):
                pairs.append((value, name))
        self._write(self.before, [value for value, _ in pairs], [name for _, name in pairs])
        for node, _ in self.before:
            if self.output(0) in node.output:
                node.name, node.metadata_props = self.node.name, list(self.node.metadata_props)
        self.is_replaced = True

    def write_out(self, function: Callable[..., Any]) -> None:
        """Replaces the node by a function of its inputs, whose keywords are its attributes."""
        code, defaults = function.__code__, function.__kwdefaults__ or {}
        least, most = self.signature.input_range if self.is_known else (1, 1)
        count = max(len(self.node.input), code.co_argcount - len(function.__defaults__ or ()))
        ports = [(i, self.signature.input_at(i)) for i in range(least)]
        is_whole = all(self.has(i) or (port and port.option == "optional") for i, port in ports)
        require(is_whole and count <= (most or count), "an input is missing, or it has too many")
        taken = count if code.co_flags & CO_VARARGS else min(count, code.co_argcount)
        for position in filter(self.has, range(taken, count)):
            raise Refusal(f"we have no other form for its input {quote(self.name(position))}")
        settings = {name: self.attribute(name, default) for name, default in defaults.items()}
        for name in [name or "" for name in self.attributes if name not in defaults]:
            value, setting = self.attribute(name), self.signature.attributes.get(name)
            if code.co_flags & CO_VARKEYWORDS:
                settings[name] = value
            elif not setting or value != (setting.default or 0):
                raise Refusal(f"we have no other form for its attribute {quote(name)}")
        for name, value in settings.items():
            settings[name] = partial(self._run, value) if isinstance(value, GraphProto) else value
        settings |= {"version": self.version} if "version" in defaults else {}
        inputs = [self[i] if self.has(i) else None for i in range(taken)]
        try:
            results = function(*inputs, **settings)
        except (ArithmeticError, LookupError, ValueError) as error:
            raise Refusal("its attributes do not fit its inputs") from error
        self.replace(*([results] if isinstance(results, Var) else results))

    def _run(self, graph: GraphProto, *inputs: V) -> list[V]:
        """What one of the node's graphs gives. It becomes the body of a Scan of one step."""
        facts = [self.site.evidence.declared.fact(graph, name) for name in output_names(graph)]
        node = new_node("Scan", [""] * len(inputs), [""] * len(facts))
        node.attribute = [make_attribute("num_scan_inputs", len(inputs))]
        step = Apply(node, USUAL_OPSET, [each[None]._term for each in inputs], {}, {})
        self._bodies[step] = graph
        ranks = [known(fact.rank, "the rank of a result of its graph") for fact in facts]
        stacked = [tensor(f.dtype, (1, *[None] * n)) for f, n in zip(facts, ranks, strict=True)]
        return [Var(new_term(step, fact, index))[0] for index, fact in enumerate(stacked)]

    def become(self, op_type: str, opset: int) -> None:
        """Makes the node one of another operator, as `opset` defines that."""
        self.node.op_type, self.is_replaced = op_type, True
        self.before.append((self.node, opset))
