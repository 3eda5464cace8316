"""Makes a new model from expressions."""

from collections.abc import Mapping, Sequence

from onnxtyped._check.check import check as find_problems
from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.steps import (
    Apply,
    Call,
    Constant,
    Input,
    Loaded,
    Step,
    Term,
    every_step,
    steps_behind,
)
from onnxtyped._expr.var import AnyVar, require_name, require_var
from onnxtyped._expr.writer import StepWriter, declaration
from onnxtyped._expr.written import Origin, Written, ledger_of
from onnxtyped._graph.names import FreeNames, read_anywhere
from onnxtyped._schema.domains import opsets_in_force, standard_domain
from onnxtyped._schema.ir_version import lowest_ir_version
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import quote, suggestion
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import ValueType
from onnxtyped._version import __version__
from onnxtyped._views.model import Model
from onnxtyped.errors import OperatorError
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto, OperatorSetIdProto, TensorProto
from onnxtyped_generated.ops.index import NEWEST_OPSETS


class _NewModel(StepWriter):
    def __init__(self, opsets: Mapping[str, int], taken: Sequence[str]) -> None:
        super().__init__()
        self.proto = ModelProto(
            producer_name="onnxtyped", producer_version=__version__, graph=self.main
        )
        self.opsets, self._ledger = dict(opsets), ledger_of(self.proto)
        self._values, self._nodes = FreeNames(taken), FreeNames(())

    def fresh(self, stem: str) -> str:
        return self._values.fresh(stem)

    def label(self, stem: str) -> str:
        return self._nodes.fresh(stem)

    def opset(self, domain: str, made_for: int) -> int:
        return self.opsets.setdefault(domain, made_for)

    def name_of_source(self, step: Input | Loaded) -> str:
        if isinstance(step, Loaded):
            raise OperatorError(
                f"{quote(step.value.name)} is a value of a loaded model; add to that model with "
                "edit.add_output, or use all of it as a step with expr.call"
            )
        return step.name

    def keep(self, tensor: TensorProto) -> None:
        self.main.initializer.append(tensor)

    def note(self, origin: Origin, message: NodeProto | TensorProto) -> None:
        self._ledger.setdefault(origin[0], {})[origin[1]] = Written(message, {})

    def functions(self) -> Sequence[FunctionProto]:
        return self.proto.functions

    def add_function(self, function: FunctionProto) -> None:
        self.proto.functions.append(function)


def _inputs(steps: Sequence[Step], listed: Sequence[AnyVar] | None) -> dict[str, Input]:
    found = sorted((step for step in steps if isinstance(step, Input)), key=lambda s: s.serial)
    given = []
    for var in listed or ():
        if not isinstance(step := require_var(var, "an input").step, Input):
            raise OperatorError(f"inputs must come from expr.input, but one is {var!r}")
        given.append(step)
    inputs: dict[str, Input] = {}
    for step in (*given, *found):
        if (first := inputs.setdefault(step.name, step)).type != step.type:
            raise OperatorError(
                f"two inputs are named {quote(step.name)}: {first.type} and {step.type}"
            )
    if listed is not None and (missing := inputs.keys() - {step.name for step in given}):
        raise OperatorError(f"the outputs also need the input {quote(min(missing))}")
    return inputs


def _usual_opsets(steps: Sequence[Step]) -> dict[str, int]:
    """For each domain, the newest opset of the functions and the models that were used."""
    used = [
        (step.node.domain or "", step.opset)
        for step in steps
        if isinstance(step, Apply) and step.opset
    ]
    for step in steps:
        if isinstance(step, Call):
            used += opsets_in_force(step.model.proto).items()
    return {"": USUAL_OPSET} | dict(sorted(set(used)))


def _is_standard(step: Step) -> bool:
    return isinstance(step, Call) or (isinstance(step, Apply) and not step.node.domain)


def require_declarable(name: str, term: Term) -> None:
    """ONNX wants at least the element type and the rank of a model's output."""
    if term.fact.kind is None or (
        term.fact.kind == "tensor" and (term.shape is None or not term.dtype)
    ):
        raise OperatorError(
            f"the {'rank' if term.dtype else 'type'} of the output {quote(name)} is not known; "
            "state it with .expect(dtype, shape), with None for a size that is not known"
        )


def _default(name: str, var: AnyVar, inputs: Mapping[str, Input]) -> TensorProto:
    if name not in inputs:
        raise OperatorError(f"defaults: there is no input {quote(name)}{suggestion(name, inputs)}")
    step = require_var(var, f"the default of {quote(name)}").step
    if not isinstance(step, Constant):
        raise OperatorError(f"the default of {quote(name)} must be a constant, not {var!r}")
    return renamed(Tensor(step.tensor), name).proto


def _assemble(
    results: Mapping[str, Term],
    inputs: Mapping[str, Input],
    opsets: Mapping[str, int],
    types: Mapping[str, ValueType | None],
    defaults: Sequence[TensorProto],
) -> ModelProto:
    writer = _NewModel(opsets, [*inputs, *results])
    writer.write(list(results.values()), list(results))
    for origin, node in writer.origins:
        writer.note(origin, node)
    if unread := set(writer.spare):
        unread.difference_update(*map(read_anywhere, writer.main.node))
        writer.main.initializer = [t for t in writer.main.initializer if t.name not in unread]
    writer.main.input = [declaration(name, step.type) for name, step in inputs.items()]
    writer.main.output = [declaration(n, types.get(n, term.type)) for n, term in results.items()]
    writer.main.initializer += defaults
    proto = writer.proto
    proto.opset_import = [OperatorSetIdProto(domain=d, version=v) for d, v in writer.opsets.items()]
    proto.ir_version = lowest_ir_version(proto)
    return proto


@paused_collector()
def model(
    outputs: Mapping[str, AnyVar],
    *,
    opset: int | Mapping[str, int] | None = None,
    inputs: Sequence[AnyVar] | None = None,
    name: str = "main",
    defaults: Mapping[str, AnyVar] | None = None,
    types: Mapping[str, ValueType | None] | None = None,
    check: bool = True,
) -> Model:
    """A valid model that computes `outputs`, under those names.

    `opset` is the default domain's version, or one for each domain. It defaults to the newest
    among the functions and models used. `inputs` gives the inputs' order, and may add unused ones;
    otherwise they stand in the order in which they were made. `defaults` has a constant for each
    input that a caller may leave out. `types` declares outputs otherwise than as inferred.

    Raises `OperatorError` for a node that cannot be converted to that opset, and unless `check`
    is False for whatever else makes a model invalid, such as an output of unknown rank.
    """
    if not isinstance(outputs, Mapping) or not outputs:
        raise OperatorError('outputs must map names to expressions, as in {"y": y}')
    results = {key: require_var(var, f"the output {key!r}") for key, var in outputs.items()}
    steps = every_step(steps_behind(results.values())[0])
    declared = _inputs(steps, inputs)
    types = types or {}
    for key in sorted(types.keys() - results.keys()):
        raise OperatorError(f"types: there is no output {quote(key)}{suggestion(key, results)}")
    for key, term in results.items():
        require_name(key, "an output")
        if check and key not in types:
            require_declarable(key, term)
        elif check and contradiction(term.fact, Fact.of_type(types[key])):
            raise OperatorError(f"types: the output {quote(key)} is {term.type}, not {types[key]}")
        if key in declared and term.step is not declared[key]:
            raise OperatorError(f"{quote(key)} names both an input and an output; rename one")
    chosen = {"": opset} if isinstance(opset, int) else dict(opset or {})
    opsets = _usual_opsets(steps) | {standard_domain(d): v for d, v in chosen.items()}
    if chosen and "" not in map(standard_domain, chosen) and not any(map(_is_standard, steps)):
        del opsets[""]
    elif not 1 <= opsets[""] <= NEWEST_OPSETS[""]:
        raise OperatorError(f"opset {opsets['']} is not one of 1 to {NEWEST_OPSETS['']}")
    held = [_default(key, var, declared) for key, var in (defaults or {}).items()]
    built = Model(_assemble(results, declared, opsets, types, held))
    built.graph.proto.name = name
    if check and (errors := [p for p in find_problems(built) if p.severity == "error"]):
        raise OperatorError("the model is not valid:" + "".join(f"\n  {e}" for e in errors))
    return built
