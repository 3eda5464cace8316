"""Turns each graph into statements, one for each node that is needed."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, repeat
from typing import Any, NamedTuple

from onnxtyped._expr.leaves import input
from onnxtyped._expr.var import AnyVar, SequenceVar
from onnxtyped._graph import names
from onnxtyped._graph.constants import can_be_fed, fixed_tensor, is_constant
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import first_declared
from onnxtyped._graph.modules import module_of
from onnxtyped._graph.order import in_order, label_of
from onnxtyped._schema.domains import opsets_in_force, standard_domain
from onnxtyped._semantics.control import branch_for, is_branching
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.layers.finding import find_layers
from onnxtyped._semantics.layers.grouping import Grouping, Repeat
from onnxtyped._semantics.op import Op
from onnxtyped._source import operators, spelling
from onnxtyped._source.operators import Held, Made
from onnxtyped._source.program import (
    Definition,
    Form,
    Joined,
    Postfix,
    Quoted,
    Reference,
    Statement,
    Variable,
    called,
    returning,
)
from onnxtyped._support.text import printable, quote
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.size_text import to_dim
from onnxtyped._types.sizes import Expr
from onnxtyped._types.value_types import SparseTensorType, TensorType, ValueType
from onnxtyped.errors import OperatorError
from onnxtyped.proto import ModelProto, SparseTensorProto, TensorProto

LARGEST_COPY = 1 << 16
"""An exporter stores equal weights once. Up to this many bytes, each use gets its own again."""
_IDENTITY = "", "Identity"


class PlacedError(OperatorError):
    """It names its place."""


@contextmanager
def refusing(subject: str) -> Iterator[None]:
    try:
        yield
    except PlacedError:
        raise
    except OperatorError as error:
        raise PlacedError(f"{subject}: {error}") from None


def _dense(held: TensorProto | SparseTensorProto) -> Tensor:
    return Tensor(held) if isinstance(held, TensorProto) else Tensor.from_numpy(SparseTensor(held))


def _must_stay_sparse(slot: Slot) -> bool:
    """ONNX's own operators get a sparse initializer as a dense tensor."""
    readers = (standard_domain(entry.message.domain) for entry, _ in slot.uses)
    return isinstance(first_declared(slot), SparseTensorType) or any(readers)


def _variable(stem: str, var: AnyVar) -> Variable:
    found = var.type
    return Variable(stem, spelling.annotation(found), spelling.sizes_of(found))


def _stem(entry: Entry, slot: Slot | None, var: AnyVar) -> str:
    """A value's own name if a person might have chosen it, and otherwise its operator's."""
    name = slot.name if slot else ""
    is_result = slot is not None and slot.is_output and not slot.is_inner_result
    size, *more = var._term.fact.values or [None]
    if not (is_result or more) and isinstance(size, Expr) and str(to_dim(size)).isidentifier():
        return spelling.identifier(str(to_dim(size) or "size"))
    if is_result or re.fullmatch(r"(?!val_)[a-z][a-z_]{2,20}(_[0-9]+)?", name):
        return spelling.identifier(name, "y")
    return spelling.identifier(entry.message.op_type or "")


class ModelInput(NamedTuple):
    name: str
    held: Held
    statement: Statement
    default: Held | None


class Translation:
    def __init__(self, model: ModelProto) -> None:
        self._model, self._opsets = model, opsets_in_force(model)
        self._held: dict[Slot, Held] = {}
        self._needed: set[Slot] = set()
        self.groupings: dict[Scope, Grouping] = {}

    def held(self, slot: Slot | None) -> Held:
        if slot is None or not slot.is_defined:
            raise OperatorError(f"nothing defines {quote(slot.name) if slot else 'an output'}")
        if slot not in self._held:
            if (stored := fixed_tensor(slot)) is None:
                raise OperatorError(f"{quote(slot.name)} is read before it is computed")
            if isinstance(stored, SparseTensorProto) and _must_stay_sparse(slot):
                raise OperatorError(f"{quote(slot.name)} is sparse, and constants here are dense")
            self._held[slot] = operators.constant(_dense(stored), slot.name)
        return self._held[slot]

    def inputs(self, scope: Scope) -> Iterator[ModelInput]:
        """Each input of the model that can be fed."""
        for name in dict.fromkeys(names.input_names(scope.body)):
            if not can_be_fed(slot := scope.resolve(name)):
                continue
            with refusing(f"the input {quote(name)}"):
                if (declared := first_declared(slot)) is None:
                    raise OperatorError("it has no type")
                var = input(name, declared)
                variable = _variable(spelling.identifier(name, "x"), var)
                form = _input(name, declared, variable.annotation)
                default = operators.constant(_dense(slot.weight), name) if slot.weight else None
            variable.is_pinned, variable.sizes = True, None
            self._held[slot] = held = Held(variable, var)
            yield ModelInput(name, held, Statement([variable], form), default)

    def graph(self, scope: Scope) -> tuple[list[Statement], list[Held]]:
        """The statements of a graph whose inputs are known, and its outputs."""
        results = [scope.find(name) for name in names.output_names(scope.body)]
        if scope not in self.groupings:
            entries, cycles = in_order(scope)
            if cycles:
                raise OperatorError(f"{label_of(cycles[0][0])} depends on its own output")
            self._needed.update(filter(None, results))
            for entry in reversed(entries):
                if not self._needed.isdisjoint(entry.outputs):
                    self._needed.update(entry.reads())
            self.groupings[scope] = find_layers(self._model, scope)
        statements: list[Statement] = []
        for part in self.groupings[scope].parts:
            for entry in part.entries if isinstance(part, Repeat) else [part]:
                if not (self._needed.isdisjoint(entry.outputs) or is_constant(entry.message)):
                    with refusing(_subject(entry)):
                        statements += self._node(entry)
        return statements, [self.held(slot) for slot in results]

    def _node(self, entry: Entry) -> Iterable[Statement]:
        op = Op.of(entry.message, self._opsets)
        if (opset := self._opsets.get(op.domain)) is None:
            raise OperatorError(f"the model imports no opset of {quote(op.domain or 'ai.onnx')}")
        inputs = [self.held(slot) if slot else None for slot in entry.inputs]
        while inputs and inputs[-1] is None:
            inputs.pop()
        given = inputs[0] if len(inputs) == 1 and (op.domain, op.op_type) == _IDENTITY else None
        if given and (stored := given.variable.stored) and (slot := entry.outputs[0]):
            is_copied = stored.tensor.nbytes <= LARGEST_COPY
            self._held[slot] = operators.constant(stored.tensor, slot.name) if is_copied else given
            return []
        bodies: list[Definition] = []
        function = operators.function_of(op.domain, op.op_type, opset)
        if function and op.has_trait("control"):
            try:
                made = self._control(entry, op, function, inputs, bodies)
            except PlacedError:
                if (taken := self._only_branch(entry, op)) is None:
                    raise
                return taken
        elif function:
            last = max(i for i, slot in enumerate(entry.outputs) if slot in self._needed)
            made = operators.standard(op, function, inputs, last + 1)
        else:
            made = operators.foreign(op, opset, inputs, [*map(first_declared, entry.outputs)])
        for slot in filter(None, entry.outputs):
            if slot.rivals or slot.is_input or slot.weight:
                raise OperatorError(f"{quote(slot.name)} is defined twice")
        if not self._needed.isdisjoint(entry.outputs[len(made.results) :]):
            raise OperatorError("it has more outputs than the operator gives")
        module = module_of(entry)
        main = Statement([], made.form, made.unpacks, entry, module, bodies)
        statements = [main]
        for slot, var in zip(chain(entry.outputs, repeat(None)), made.results, strict=False):
            main.targets.append(variable := _variable(_stem(entry, slot, var), var))
            if not function and not made.unpacks:
                main.form = spelling.narrowed(made.form, variable.annotation)
            elif not function and variable.annotation != "AnyVar":
                main.targets[-1] = untyped = Variable("result", "AnyVar")
                form = spelling.narrowed(Reference(untyped), variable.annotation)
                statements.append(Statement([variable], form, False, entry, module))
            if slot:
                self._held[slot] = Held(variable, var, None, operators.sizes_in(op, inputs, var))
        return statements

    def _only_branch(self, entry: Entry, op: Op) -> list[Statement] | None:
        """For an If that always goes one way, that way. The other need not fit the shapes."""
        if not is_branching(op):
            return None
        condition = self._sure.fact(entry.scope.body, entry.message.input[0]).constant
        if not condition:
            return None
        statements, results = self.graph(dict(entry.graphs())[branch_for(condition[0])])
        self._held |= {s: held for s, held in zip(entry.outputs, results, strict=False) if s}
        for statement in statements:
            statement.entry = entry
        return statements

    @cached_property
    def _sure(self) -> Inference:
        return infer_model(self._model, declared=False)

    def _body(
        self, scope: Scope, stem: str, bodies: list[Definition], *, as_list: bool = False
    ) -> tuple[Reference, Callable[..., Any]]:
        """A graph as a function. That may be called several times, and the last call counts."""
        body = Definition(Variable(stem), [], [], Statement([], ""), "")
        bodies.append(body)
        is_loop = scope.owner is not None and scope.owner.message.op_type == "Loop"
        slots = [scope.resolve(name) for name in names.input_names(scope.body)]

        def trace(*arguments: AnyVar) -> object:
            if len(arguments) != len(slots):
                raise OperatorError(f"its graph has {len(slots)} inputs, not {len(arguments)}")
            body.parameters, first = [], []
            for slot, var in zip(slots, arguments, strict=True):
                body.parameters.append(_variable(spelling.identifier(slot.name, "x"), var))
                self._held[slot] = Held(body.parameters[-1], var)
            if (
                is_loop
                and isinstance(stated := first_declared(slots[0]), TensorType)
                and stated.shape
            ):
                # onnxruntime gives the number of the iteration the rank that the graph declares.
                count = self._held[slots[0]]
                listed = count.var[None]
                variable = _variable(count.variable.stem, listed)
                self._held[slots[0]] = Held(variable, listed)
                form = Postfix(Reference(count.variable), "[None]")
                first.append(Statement([variable], form))
            statements, results = self.graph(scope)
            body.statements = first + statements
            body.result, body.returns = returning([r.variable for r in results], as_list=as_list)
            return [result.var for result in results]

        return Reference(body.variable), trace

    def _control(
        self,
        entry: Entry,
        op: Op,
        function: operators.OperatorFunction,
        inputs: Sequence[Held | None],
        bodies: list[Definition],
    ) -> Made:
        if not op.fits():
            raise OperatorError("its inputs or attributes do not fit the operator")
        scopes = dict(entry.graphs())
        forms: list[Form] = [Reference(held.variable) if held else "None" for held in inputs]
        values = [held and held.var for held in inputs]
        scalars = {"If": 1, "Loop": 2}.get(op.op_type, 0)
        for form, held in zip(forms, inputs[:scalars], strict=False):
            if held and isinstance(form, Reference):
                form.is_bare = isinstance(held.numbers, int)
        if op.op_type == "If":
            (first, then), (second, other) = (
                self._body(scopes[name], name, bodies) for name in ("then_branch", "else_branch")
            )
            results = function.call(*values, then, other)
            is_plain = all(spelling.annotation(var.type).startswith("Var") for var in results)
            if is_plain and len(results) <= 3:
                return Made(called(function.name, *forms, first, second), results, len(results) > 1)
            start = called(function.name, *forms, first)
            return Made(Postfix(start, Joined([".else_(", second, ")"])), results, len(results) > 1)
        count = len(names.output_names(scopes["body"].body))
        as_list = op.op_type == "Loop" and count - max(len(inputs) - 1, 1) > 2  # its last overload
        read, trace = self._body(scopes["body"], "body", bodies, as_list=as_list)
        given = operators.attributes(op)
        results = function.call(*values, body=trace, **{k: a.value for k, a in given.items()})
        keywords = {name: each.form for name, each in given.items()}
        call = called(function.name, *forms, body=read, **keywords)
        has_more_sequences = any(isinstance(var, SequenceVar) for var in values[1:])
        if op.op_type == "SequenceMap" and has_more_sequences and (len(inputs) > 2 or count > 1):
            # No overload says that the body gets their items.
            call = called(function.name, *forms, body=called("cast", "Any", read))
            call = called("cast", spelling.annotation_of(results, count > 1), call)
        return Made(call, results, op.op_type == "Loop" or count > 1)


def _subject(entry: Entry) -> str:
    node = entry.message
    name = node.name or next(filter(None, node.output), "")
    return f"the {printable(node.op_type or '')} node {'of ' * (not node.name)}{quote(name)}"


def _input(name: str, declared: ValueType, annotation: str) -> Form:
    if (
        isinstance(declared, TensorType)
        and declared.dtype in spelling.MARKERS
        and declared.shape is not None
        and not any(size == "" or (isinstance(size, int) and size < 0) for size in declared.shape)
    ):
        marker, shape = spelling.MARKERS[declared.dtype], spelling.shape_form(declared.shape)
        return called("expr.input", Quoted(name), marker, shape)
    whole = called("expr.input", Quoted(name), spelling.type_form(declared))
    return spelling.narrowed(whole, annotation)
