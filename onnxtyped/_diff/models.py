"""Compares the parts of two models: the header, the main graph, training and the functions."""

from collections.abc import Mapping, Sequence

from onnxtyped._diff.fields import arrow, beside_entries, entries, other_fields
from onnxtyped._diff.findings import Findings
from onnxtyped._diff.graphs import GraphComparison
from onnxtyped._graph.core import Scope
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.names import graphs_in, numbered
from onnxtyped._graph.scopes import root_scopes, scope_of, update
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import counted
from onnxtyped._views.model import Model
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, OperatorSetIdProto

_HEADER = (
    "ir_version",
    "producer_name",
    "producer_version",
    "domain",
    "model_version",
    "doc_string",
)
_MODEL_FIELDS = (*_HEADER, "metadata_props", "opset_import", "graph", "functions", "training_info")
_FUNCTION_FIELDS = (
    *("name", "domain", "overload", "opset_import", "attribute", "attribute_proto"),
    *("input", "output", "node", "value_info"),
)
_STAGE_GRAPHS = ("initialization", "algorithm")


def _opsets(findings: Findings, prefix: str, *sides: Sequence[OperatorSetIdProto]) -> None:
    a, b = (numbered(side, lambda x: standard_domain(x.domain) or "ai.onnx") for side in sides)
    versions = ({key: entry.version or 0 for key, entry in side.items()} for side in (a, b))
    findings.mappings("opsets", prefix, *versions)
    for key in (key for key in a if key in b):
        others = list(other_fields(a[key], b[key], ["domain", "version"]))
        findings.details("opsets", prefix + key, others)


def _bodies(
    findings: Findings,
    prefix: str,
    roots: tuple[Scope, Scope],
    annexes: Sequence[Mapping[str, GraphProto]],
) -> GraphComparison:
    """`annexes` has, for each side and by label, the graphs that see the root but have no node."""
    first, second = annexes
    shared = {key: (scope_of(first[key]), scope_of(second[key])) for key in first if key in second}
    comparison = GraphComparison(findings, [roots, *shared.values()])
    comparison.scopes(prefix, roots[0])
    for key, (old, _) in shared.items():
        comparison.scopes(f"{prefix}{key}/", old)
    return comparison


def _default_graphs(function: FunctionProto) -> dict[str, GraphProto]:
    return {
        name + f"[{position}]" * bool(position): graph
        for name, default in numbered(function.attribute_proto, lambda a: a.name).items()
        for position, graph in enumerate(graphs_in(default))
    }


def _function(findings: Findings, key: str, a: FunctionProto, b: FunctionProto) -> None:
    where = f"function {key}"
    _opsets(findings, f"{where}/", a.opset_import, b.opset_import)
    defaults = [_default_graphs(a), _default_graphs(b)]
    comparison = _bodies(findings, f"{where}/", (scope_of(a), scope_of(b)), defaults)
    details: list[str] = []
    renames: list[str] = []
    comparison.nodes.attributes(where, a.attribute_proto, b.attribute_proto, details, renames)
    if sorted(a.attribute) != sorted(b.attribute):
        details.append(f"attributes: {arrow(str(a.attribute), str(b.attribute))}")
    findings.details("functions", key, [*details, *other_fields(a, b, _FUNCTION_FIELDS)], renames)


def _functions(findings: Findings, a: ModelProto, b: ModelProto) -> None:
    first, second = (numbered(model.functions, lambda f: repr(key_of(f))) for model in (a, b))
    for key, function in (first | second).items():
        label = ".".join(filter(None, (function.domain, function.name, function.overload)))
        if key in first and key in second:
            _function(findings, label, first[key], second[key])
        else:
            size = counted(len(function.node), "node")
            findings.note("functions", "removed" if key in first else "added", label, size)


def _training_graphs(model: ModelProto) -> dict[str, GraphProto]:
    return {
        f"training_info[{position}]/{part}": graph
        for position, stage in enumerate(model.training_info)
        for part in _STAGE_GRAPHS
        if (graph := getattr(stage, part)) is not None
    }


def _main_and_training(findings: Findings, a: Model, b: Model) -> None:
    annexes = _training_graphs(a.proto), _training_graphs(b.proto)
    roots = scope_of(a.graph.proto, a.proto), scope_of(b.graph.proto, b.proto)
    comparison = _bodies(findings, "", roots, annexes)
    for key, graph in (annexes[0] | annexes[1]).items():
        if (key in annexes[0]) != (key in annexes[1]):
            size = counted(len(graph.node), "node")
            findings.note("other", "removed" if key in annexes[0] else "added", key, size)
    first, second = a.proto.training_info, b.proto.training_info
    if len(first) != len(second):
        detail = f"{len(first)} -> {counted(len(second), 'stage')}"
        findings.note("other", "changed", "training_info", detail)
    for position, (x, y) in enumerate(zip(first, second, strict=False)):
        others = list(other_fields(x, y, _STAGE_GRAPHS, comparison.nodes.judge))
        findings.details("other", f"training_info[{position}]", others)


def _apart(a: Model, b: Model) -> Model:
    """`b`, or a copy if it shares messages with `a`: a message is in one core at a time."""
    first = [update(scope, thorough=True) for scope in root_scopes(a.proto)]
    for scope in root_scopes(b.proto):
        update(scope, thorough=True)
    return b.copy() if any(scope.tree.is_stale or scope.tree.touched for scope in first) else b


@paused_collector()
def compare_models(findings: Findings, a: Model, b: Model) -> None:
    b = _apart(a, b)
    headers = ({name: getattr(model, name) for name in _HEADER} for model in (a, b))
    findings.mappings("metadata", "", *headers)
    findings.mappings("metadata", "metadata ", *(entries(m.proto.metadata_props) for m in (a, b)))
    _opsets(findings, "", a.proto.opset_import, b.proto.opset_import)
    _main_and_training(findings, a, b)
    _functions(findings, a.proto, b.proto)
    others = list(other_fields(a.proto, b.proto, _MODEL_FIELDS))
    others += beside_entries(a.proto.metadata_props, b.proto.metadata_props)
    findings.details("other", "model", others)
