"""Checks a whole model, apart from the types that have to be inferred."""

import re
from collections import Counter
from collections.abc import Iterator

from onnxtyped._check.devices import check_configurations
from onnxtyped._check.flaws import Context, Flaw, Lookups, formal, invalid
from onnxtyped._check.functions import check_functions
from onnxtyped._check.graphs import check_scope, current_scope
from onnxtyped._check.imports import import_flaws
from onnxtyped._check.report import Collector
from onnxtyped._check.training import check_training
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._support.text import quote
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.message import Message
from onnxtyped._wire.survey import is_plain
from onnxtyped.errors import EncodeError
from onnxtyped.proto import ModelProto, Version
from onnxtyped_generated.ops.index import RELEASE

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_DEEPEST = 100
"""The limit of protobuf's readers. Each nested graph takes three."""


def _check_text(report: Collector, path: str, message: Message, depth: int = 0) -> None:
    if depth > _DEEPEST and report.is_formal and report.is_new("depth"):
        cause = f"messages nest more than {_DEEPEST} deep, so onnx and onnxruntime cannot read it"
        report.add("error", "model", cause)
    for field in message._spec.fields:
        stored = field.stored(message) if field.kind in ("string", "message") else None
        for position, item in enumerate(stored if field.repeated else [stored]) if stored else ():
            if field.kind == "string" and not _STRAY_BYTE.search(item):
                continue
            where = f"{path}{field.name}[{position}]" if field.repeated else path + field.name
            if field.kind == "message":
                _check_text(report, f"{where}.", item, depth + 1)
            else:
                cause = f"the text {quote(item)} is not valid UTF-8; set it anew"
                report.add("error", where, cause, ("text", item))


def check_encoding(report: Collector, model: ModelProto) -> bool:
    """Whether the model can be encoded. If not, no other rule can trust what it reads."""
    if is_plain(model):
        return True
    try:
        to_chunks(model)
    except EncodeError as error:
        report.add("error", error.path or "model", str(error).partition(": ")[2])
        return False
    _check_text(report, "", model)
    return True


def _version_flaws(version: int) -> Iterator[Flaw]:
    if not version:
        yield invalid("the model has no IR version; set ir_version")
    elif version < 0:
        yield formal(f"IR version {version} does not exist; set ir_version")
    elif version > Version.IR_VERSION:
        yield invalid(f"IR version {version} is newer than ONNX {RELEASE} knows")


def _check_header(context: Context, model: ModelProto) -> None:
    version = context.ir_version
    context.note("ir_version", _version_flaws(version))
    if version >= 3 and not model.opset_import and not (model.graph and model.graph.node):
        flaws = [invalid("the model imports no opset; the file may be truncated")]
    elif 0 < version < 3 and model.opset_import:
        flaws = [invalid(f"IR version {version} has no opset imports; set ir_version to 3")]
    else:
        flaws = list(import_flaws(model.opset_import))
    context.note("opset_import", flaws)
    for key, count in Counter(entry.key or "" for entry in model.metadata_props).items():
        if count > 1:
            message = f"the key {quote(key)} occurs twice; set it again to keep one"
            context.note("metadata_props", [invalid(message)])
    check_configurations(context, model)


def check_structure(report: Collector, model: ModelProto) -> bool:
    """Whether there is a graph whose types can be inferred."""
    if not check_encoding(report, model):
        return False
    context = Context(report, Lookups(model), model.ir_version or 0, opsets_in_force(model))
    _check_header(context, model)
    if model.graph is None:
        report.add("error", "graph", "the model has no graph")
        return False
    if model.graph.node and not model.graph.output:
        report.add("warning", "graph", "the graph has no outputs; add one with edit.expose")
    main = current_scope(model.graph, model)
    check_scope(context, "graph", main)
    check_training(context, model, main)
    if model.functions:
        check_functions(context, model, main)
    return True
