"""Checks that every field holds what it can store, that text is UTF-8, and how deep it nests."""

import re

from onnxtyped._check.report import Report
from onnxtyped._support.text import quote
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.message import Message
from onnxtyped._wire.survey import is_plain
from onnxtyped.errors import EncodeError
from onnxtyped.proto import ModelProto

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_DEEPEST = 100
"""The limit of protobuf's readers. Each nested graph takes three."""


def _check_text(report: Report, path: str, message: Message, depth: int = 0) -> None:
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


def check_encoding(report: Report, model: ModelProto) -> bool:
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
