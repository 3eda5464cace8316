"""Checks a whole model."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from onnxtyped._check.graphs import Scope, check_body
from onnxtyped._check.nodes import check_attribute
from onnxtyped._check.report import Problem, Report
from onnxtyped._graph.order import calls, topological
from onnxtyped._operators.catalog import standard_operator
from onnxtyped._schema.domains import function_key, opsets_in_force, read_opsets, standard_domain
from onnxtyped._schema.signature import in_force
from onnxtyped._support.text import listing, quote
from onnxtyped._views.model import Model
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.message import Message
from onnxtyped.errors import EncodeError
from onnxtyped.proto import FunctionProto, ModelProto, Version
from onnxtyped_generated.ops.index import NEWEST_OPSETS, RELEASE

__all__ = ["Problem", "check"]

_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def _check_header(report: Report, model: ModelProto) -> None:
    version = report.ir_version
    if not version:
        report.error("ir_version", "the model has no IR version; set ir_version")
    elif version > Version.IR_VERSION:
        report.error("ir_version", f"IR version {version} is newer than ONNX {RELEASE} knows")
    if version >= 3 and not model.opset_import:
        report.error("opset_import", "the model imports no opset; the file may be truncated")
    elif 0 < version < 3 and model.opset_import:
        report.error(
            "opset_import", f"IR version {version} has no opset imports; set ir_version to 3"
        )
    for domain, opset in report.opsets.items():
        if opset > NEWEST_OPSETS.get(domain, opset):
            report.warning(
                "opset_import",
                f"opset {opset} of {domain or 'ai.onnx'} is newer than ONNX {RELEASE}, so its "
                f"nodes are checked against opset {NEWEST_OPSETS[domain]}",
            )
    for key, count in Counter(entry.key or "" for entry in model.metadata_props).items():
        if count > 1:
            report.error(
                "metadata_props", f"the key {quote(key)} occurs twice; set it again to keep one"
            )


def _check_text(report: Report, path: str, message: Message) -> None:
    for field in message._spec.fields:
        stored = getattr(message, field.slot) if field.kind in ("string", "message") else None
        for position, item in enumerate(stored if field.repeated else [stored]) if stored else ():
            if field.kind == "string" and (item.isascii() or not _STRAY_BYTE.search(item)):
                continue
            where = f"{path}{field.name}[{position}]" if field.repeated else path + field.name
            if field.kind == "message":
                _check_text(report, f"{where}.", item)
            else:
                report.error(where, f"the text {quote(item)} is not valid UTF-8; set it anew")


def _check_function(report: Report, where: str, function: FunctionProto) -> None:
    parameters = [*function.attribute, *(a.name or "" for a in function.attribute_proto)]
    own = read_opsets(function.opset_import)
    inside = replace(report, opsets=own, parameters=frozenset(parameters))
    if not function.name:
        inside.error(where, "the function has no name")
    if function.domain is None:
        inside.error(where, "the function has no domain")
    for label, items in (("output", function.output), ("attribute", parameters)):
        for name in (name for name, count in Counter(items).items() if count > 1):
            inside.error(where, f"the {label} {quote(name)} is listed twice")
    for default in function.attribute_proto:
        check_attribute(replace(inside, lenient=True), where, default)
    for domain, op_type in sorted(
        {(standard_domain(n.domain), n.op_type or "") for n in function.node}
    ):
        view = standard_operator(domain, op_type)
        if view and domain in own and domain in report.opsets:
            versions = (in_force(view._signatures, o[domain]) for o in (own, report.opsets))
            if next(versions) is not next(versions):
                inside.error(
                    where,
                    f"{op_type} differs between the function's opset {own[domain]} and the "
                    f"model's {report.opsets[domain]}; import the same opset in both",
                )
    check_body(inside, where, function, Scope())


def _check_functions(report: Report, functions: list[FunctionProto]) -> None:
    positions: dict[tuple[str, str, str], int] = {}
    for position, function in enumerate(functions):
        where = f"functions[{position}]"
        key = function_key(function.domain, function.name, function.overload)
        if positions.setdefault(key, position) != position:
            report.error(where, f"the function {quote(function.name)} is defined twice")
        _check_function(report, where, function)
    callees = [[positions[key] for key in sorted(calls(f)) if key in positions] for f in functions]
    for cycle in topological(callees)[1]:
        members = listing(quote(functions[position].name) for position in cycle)
        report.error(f"functions[{cycle[0]}]", f"these functions form a cycle: {members}")


def check(model: Model) -> Sequence[Problem]:
    """Every problem in `model`, each with its place and, where there is one, its remedy.

    An error means that `onnx.checker` would reject the model too, or that its data cannot be read.
    Anything less is a warning.
    """
    proto = model.proto
    try:
        to_chunks(proto)
    except EncodeError as error:  # nothing else can be trusted
        return (Problem("error", error.path or "model", str(error).partition(": ")[2]),)
    report = Report(model.ir_version, opsets_in_force(proto))
    report.functions = frozenset(
        function_key(f.domain, f.name, f.overload) for f in proto.functions
    )
    _check_header(report, proto)
    _check_text(report, "", proto)
    if proto.graph is None:
        report.error("graph", "the model has no graph")
        return tuple(report.problems)
    scope = check_body(report, "graph", proto.graph, None)
    # `onnx.checker` looks at functions from IR 8 on, and never at training graphs.
    _check_functions(replace(report, lenient=report.ir_version < 8), proto.functions)
    for position, stage in enumerate(proto.training_info):
        for label, graph in (
            ("initialization", stage.initialization),
            ("algorithm", stage.algorithm),
        ):
            if graph:
                where = f"training_info[{position}].{label}"
                check_body(replace(report, lenient=True), where, graph, scope)
    return tuple(report.problems)
