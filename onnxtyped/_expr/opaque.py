"""Steps that are not operators of ONNX: a whole model, and an operator of another domain."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import overload

from numpy.typing import ArrayLike

from onnxtyped._expr import literals
from onnxtyped._expr.apply import term_of
from onnxtyped._expr.bodies import as_term
from onnxtyped._expr.inference import expected, infer
from onnxtyped._expr.steps import Apply, Call, Parameter, Term, new_term
from onnxtyped._expr.var import AnyVar, require_name, wrap
from onnxtyped._graph.editor import editor_of
from onnxtyped._graph.weights import raise_ir_version
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._support.text import listing, quote, suggestion
from onnxtyped._types.sizes import fresh
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.attribute import AttributeInput
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import OperatorError


class _Results(Mapping[str, AnyVar]):
    def __init__(self, results: dict[str, AnyVar]) -> None:
        self._results = results

    def __getitem__(self, name: str) -> AnyVar:
        if name not in self._results:
            raise KeyError(f"the model has no output {quote(name)}{suggestion(name, self)}")
        return self._results[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    def __repr__(self) -> str:
        return repr(self._results)


def _arguments(model: Model, inputs: Mapping[str, object]) -> dict[str, Term]:
    declared = model.graph.inputs
    terms = {}
    for name, given in inputs.items():
        if name not in declared:
            hint = (
                suggestion(name, declared.keys())
                or f"; it takes {listing(map(quote, model.inputs.keys()))}"
            )
            raise OperatorError(f"the model has no input {quote(name)}{hint}")
        wanted = Fact.of_type(declared[name].declared)
        term = as_term(given, None if literals.has_own_type(given) else wanted.dtype or None)
        if contradiction(term.fact, wanted):
            raise OperatorError(f"the model's input {quote(name)} is {wanted}, but got {term.fact}")
        terms[name] = term
    if missing := [quote(name) for name in model.inputs.keys() if name not in inputs]:  # noqa: SIM118
        raise OperatorError(f"the model also needs the input {listing(missing)}")
    return terms


def call(model: Model, inputs: Mapping[str, AnyVar | ArrayLike]) -> Mapping[str, AnyVar]:
    """The outputs of `model`, by name, when it is given `inputs`. Narrow each with `expect`.

    What they need of the model, as it is now, is copied to wherever they are put. Raises
    `OperatorError` if an input is missing, unknown, or of a type or shape that does not fit.
    """
    require_model(model)
    if not isinstance(inputs, Mapping):
        raise OperatorError('inputs must map the names of the model\'s inputs to values: {"x": x}')
    terms = _arguments(model, inputs)
    step = Call(model.copy(), terms)
    with editor_of(step.model.proto) as editor:  # so that no nested graph lists its weights
        raise_ir_version(editor, step.model.proto, 4)
    given = {name: term.fact for name, term in terms.items()}
    # The file's names for sizes are its own, so its declarations are only a last resort.
    inference = infer_model(model.proto, inputs=given, declared=False, assume=USUAL)
    for finding in inference.findings:
        if not finding.conditional:
            raise OperatorError(f"the model cannot run on these inputs: {finding.message}")
    results = {}
    for index, output in enumerate(model.outputs):
        term = new_term(step, inference.fact(model.graph.proto, output.name) or UNKNOWN, index)
        stated = Fact.of_type(output.declared, lambda name: fresh())
        if (declared := stated.to_type()) and (term.shape is None or not term.dtype):
            term = term if contradiction(term.fact, stated) else expected(term, declared)
        results[output.name] = wrap(term)
    return _Results(results)


@overload
def custom(
    op_type: str,
    *inputs: AnyVar | ArrayLike | None,
    domain: str,
    version: int = 1,
    attributes: Mapping[str, AttributeInput] | None = None,
    outputs: ValueType | None = None,
) -> AnyVar: ...
@overload
def custom(
    op_type: str,
    *inputs: AnyVar | ArrayLike | None,
    domain: str,
    version: int = 1,
    attributes: Mapping[str, AttributeInput] | None = None,
    outputs: Sequence[ValueType | None],
) -> tuple[AnyVar, ...]: ...
def custom(
    op_type: str,
    *inputs: object,
    domain: str,
    version: int = 1,
    attributes: Mapping[str, AttributeInput] | None = None,
    outputs: ValueType | Sequence[ValueType | None] | None = None,
) -> object:
    """The result of an operator of any domain, such as your own, in that `version` of the domain.

    `outputs` is the result's type, such as `x.type`, or a list of types for a tuple of results.
    None leaves a type to inference, which knows `com.microsoft`. Raises `OperatorError` for an
    attribute whose kind does not follow from its value.
    """
    types = outputs if isinstance(outputs, Sequence) else [outputs]
    terms = [None if given is None else as_term(given) for given in inputs]
    node = new_node(
        require_name(op_type, "an operator"),
        [f"input {i}" if term else "" for i, term in enumerate(terms)],
        [f"output {i}" for i in range(len(types))],
        domain=domain,
    )
    open_attributes = {}
    for name, value in (attributes or {}).items():
        if (term := term_of(value)) and isinstance(term.step, Parameter):
            open_attributes[name] = term
        else:
            node.attribute.append(make_attribute(name, value))
    facts = [UNKNOWN] * len(types) if open_attributes else infer(node, version, terms)
    step = Apply(node, version, terms, {}, open_attributes)
    results = []
    for index, (fact, declared) in enumerate(zip(facts, types, strict=True)):
        term = Term(step, fact, index)
        results.append(wrap(expected(term, declared) if declared else term))
    return tuple(results) if isinstance(outputs, Sequence) else results[0]
