"""Writes what inference found into a model's declarations."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count

from onnxtyped._graph import names
from onnxtyped._graph.declarations import declared_type, retyped
from onnxtyped._graph.outlines import shared_type
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.findings import Finding
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._support.text import counted, quote
from onnxtyped._types.size_text import to_dim
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, ValueType
from onnxtyped._wire.structure import blank
from onnxtyped.errors import OnnxError
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, TypeProto, ValueInfoProto

_FUNCTIONS_DECLARE_FROM = 10


def declare_types(model: ModelProto, *, strict: bool) -> None:
    """Infers and annotates in place."""
    inference = infer_model(model, assume=USUAL)
    faults = [found for found in inference.findings if found.stale or not found.conditional]
    if strict and faults:
        more = f"; and {counted(len(faults) - 1, 'more problem')}" if faults[1:] else ""
        raise OnnxError(f"shape inference failed{_place(faults[0])}: {faults[0].message}{more}")
    annotate(model, _without_false_support(model, inference))


def shown_inference(model: ModelProto) -> Inference:
    """The inference whose facts `declare_types` would write."""
    return _without_false_support(model, infer_model(model, assume=USUAL))


def _place(finding: Finding) -> str:
    steps = [f"{names.node_label(step.node, step.position)}/{step.label}" for step in finding.route]
    if finding.node is not None:
        steps.append(names.node_label(finding.node, finding.position))
    return f" at {quote('/'.join(steps))}" if steps else ""


def _without_false_support(model: ModelProto, inference: Inference) -> Inference:
    """The inference without declarations, if they are what made a node seem unable to run."""
    failures = sum(not finding.stale for finding in inference.findings)
    if failures:
        bare = infer_model(model, declared=False, assume=USUAL)
        if len(bare.findings) < failures:
            return bare
    return inference


class _Namer:
    """Gives each size that has no spelling a new name, the same one each time."""

    def __init__(self, taken: set[Dim]) -> None:
        self._names: dict[Size, Dim] = {}
        self._unused = (name for n in count() if (name := f"unk__{n}") not in taken)

    def __call__(self, size: Size | None) -> Dim:
        if size is None or isinstance(size, int):
            return size
        if size not in self._names:
            self._names[size] = to_dim(size) or next(self._unused)
        return self._names[size]

    def suggest(self, size: Size | None, name: Dim) -> None:
        if size is not None and to_dim(size) is None:
            self._names.setdefault(size, name)


def _dims(declared: ValueType | None) -> tuple[Dim, ...]:
    return declared.shape or () if isinstance(declared, TensorType) else ()


def _bodies(model: ModelProto) -> Iterator[tuple[names.Body, bool]]:
    """Each body, and whether it is entered once at most, so that a fresh name has one meaning."""
    if model.graph is not None:
        yield from ((body, True) for body in names.bodies(model.graph))
    for function in model.functions:
        yield from ((body, False) for body in names.bodies(function))


def annotate(model: ModelProto, inference: Inference) -> None:
    """Declares the inferred types in the model, in place. The main graph's inputs stay as is."""
    main = model.graph or GraphProto()
    in_facts = {
        atom.name
        for frame in inference.root.walk()
        for fact in {id(fact): fact for fact in frame.facts.values()}.values()
        for size in fact.shape or ()
        if size is not None and not isinstance(size, int)
        for atom in size.symbols
    }
    of_inputs = {dim for info in main.input for dim in _dims(declared_type(info))}
    of_outputs = Counter(dim for info in main.output for dim in _dims(declared_type(info)))
    namer = _Namer({*in_facts, *of_inputs, *of_outputs})
    for info in main.output:  # an output keeps its own name for a size that depends on data
        shape, dims = inference.fact(main, info.name or "").shape or (), _dims(declared_type(info))
        for size, dim in zip(shape, dims, strict=False) if len(shape) == len(dims) else ():
            own = dim not in of_inputs and dim not in in_facts and of_outputs[dim] == 1
            if own and isinstance(dim, str) and dim.isidentifier():
                namer.suggest(size, dim)
    for body, once in _bodies(model):
        if inference.frames(body):
            _annotate_body(model, body, inference, namer if once else to_dim)


def _annotate_body(
    model: ModelProto, body: names.Body, inference: Inference, dim: Callable[[Size | None], Dim]
) -> None:
    def declare(info: ValueInfoProto) -> None:
        fact = inference.fact(body, info.name or "")
        old = declared_type(info)
        if isinstance(old, SparseTensorType) and fact.kind == "tensor":
            return
        new = fact.to_type(dim) if _is_declarable(fact) else None
        if new is None:
            frames = inference.frames(body)
            if not any(contradiction(f.fact(info.name or ""), Fact.of_type(old)) for f in frames):
                return
        if new != old:
            info.type = None if new is None else retyped(info, new)

    ends = []
    if isinstance(body, GraphProto):
        ends = [*body.output] if body is model.graph else [*body.input, *body.output]
    for info in (*ends, *body.value_info):
        declare(info)
    if isinstance(body, FunctionProto) and (model.ir_version or 0) < _FUNCTIONS_DECLARE_FROM:
        return
    listed = {"", *(info.name for info in (*ends, *body.value_info))}
    messages: dict[Fact, TypeProto | None] = {}
    added = []
    for name in dict.fromkeys([name for node in body.node for name in node._output]):
        if name not in listed and _is_declarable(fact := inference.fact(body, name)):
            if (message := messages.get(fact)) is None:
                message = messages[fact] = shared_type(fact.to_type(dim))
            added.append(info := blank(ValueInfoProto))
            info._name, info._type = name, message
    if added:
        body.value_info.extend(added)


def _is_declarable(fact: Fact) -> bool:
    """onnxruntime refuses a type without an element type."""
    if fact.kind in ("tensor", "sparse"):
        return bool(fact.dtype)
    return fact.kind == "opaque" or (fact.item is not None and _is_declarable(fact.item))
