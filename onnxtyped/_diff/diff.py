"""Compares two models."""

from collections import ChainMap

from onnxtyped._diff.graphs import Comparison, other_fields
from onnxtyped._diff.result import Change, Diff
from onnxtyped._support.text import counted
from onnxtyped._views.graph import Function
from onnxtyped._views.model import Model
from onnxtyped.proto import GraphProto

__all__ = ["Change", "Diff", "diff"]

_HEADER = (
    "ir_version",
    "producer_name",
    "producer_version",
    "domain",
    "model_version",
    "doc_string",
)


def _opsets(item: Model | Function) -> dict[str, int]:
    return {domain or "ai.onnx": version for domain, version in item.opsets.items()}


def _functions(comparison: Comparison, a: Model, b: Model) -> None:
    first, second = (
        {".".join(filter(None, (f.domain, f.name, f.overload))): f for f in model.functions}
        for model in (a, b)
    )
    for key in {**first, **second}:
        if key not in first or key not in second:
            size = counted(len((first.get(key) or second[key]).nodes), "node")
            comparison.note("functions", "removed" if key in first else "added", key, size)
            continue
        x, y, where = first[key].proto, second[key].proto, f"function {key}"
        comparison.mappings("opsets", f"{where}/", _opsets(first[key]), _opsets(second[key]))
        comparison.bodies(f"{where}/", x, y, ChainMap())
        details = list(
            comparison.attributes(where, x.attribute_proto, y.attribute_proto, ChainMap())
        )
        details += ["its attributes differ"] * (x.attribute != y.attribute)
        if details:
            comparison.note("functions", "changed", key, "; ".join(details))


def _training(comparison: Comparison, a: Model, b: Model) -> None:
    first, second = a.proto.training_info, b.proto.training_info
    if len(first) != len(second):
        comparison.note(
            "other", "changed", "training_info", f"{len(first)} -> {counted(len(second), 'stage')}"
        )
    for position, (x, y) in enumerate(zip(first, second, strict=False)):
        where = f"training_info[{position}]"
        for part in ("initialization", "algorithm"):
            graphs = (getattr(stage, part) or GraphProto() for stage in (x, y))
            comparison.bodies(f"{where}/{part}/", next(graphs), next(graphs), ChainMap())
        for text in other_fields(x, y, "initialization_binding", "update_binding"):
            comparison.note("other", "changed", where, text)


def diff(a: Model, b: Model, *, rtol: float = 0.0, atol: float = 0.0) -> Diff:
    """What changed from `a` to `b`. The result is falsy when they are the same.

    Weights are compared by value, one pair at a time, and count as equal where
    `abs(b - a) <= atol + rtol * abs(a)`. Their storage and the order of nodes make no difference.
    """
    comparison = Comparison(rtol, atol)
    first, second = ({name: getattr(model, name) for name in _HEADER} for model in (a, b))
    comparison.mappings("metadata", "", first, second)
    comparison.mappings("metadata", "metadata ", dict(a.metadata), dict(b.metadata))
    comparison.mappings("opsets", "", _opsets(a), _opsets(b))
    comparison.bodies("", a.graph.proto, b.graph.proto, ChainMap())
    _functions(comparison, a, b)
    _training(comparison, a, b)
    for text in other_fields(a.proto, b.proto, "configuration"):
        comparison.note("other", "changed", "model", text)
    return Diff(comparison.changes)
