"""Tells a file's format: by its name when writing, and by its content when reading."""

import os
import re
from typing import Literal, TypeAlias

from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import FileSource

Format: TypeAlias = Literal["protobuf", "json", "textproto", "onnxtxt"]

NAMES: dict[Format, str] = {
    "protobuf": "binary protobuf",
    "json": "JSON",
    "textproto": "textproto",
    "onnxtxt": "ONNX's text syntax",
}
BY_EXTENSION: dict[str, Format] = {
    ".json": "json",
    ".onnxjson": "json",
    ".textproto": "textproto",
    ".txtpb": "textproto",
    ".prototxt": "textproto",
    ".pbtxt": "textproto",
    ".onnxtxt": "onnxtxt",
    ".onnxtext": "onnxtxt",
}

_HEAD = 1 << 20
_GAP = r"(?:\s|(?:#|//)[^\r\n]*[\r\n])*"
FIRST_FIELD = rf"{_GAP}([A-Za-z_]\w*){_GAP}[:{{<]"
_HEADER = rf'<{_GAP}(?:>|ir_version|opset_import|\w+{_GAP}:\s*[\d"[-])'
_OPENINGS: dict[Format, str] = {
    "json": rf"{_GAP}\{{(?:\s|[\"'}}/#]|\w+:|$)",
    "textproto": FIRST_FIELD,
    "onnxtxt": rf'{_GAP}(?:{_HEADER}|(?:[\w.-]+|"[^"]*"){_GAP}\()',
}


def chosen_format(given: Format | None, path: str) -> Format:
    if given is not None and given not in NAMES:
        raise ValueError(f"format must be one of {', '.join(map(repr, NAMES))}, not {given!r}")
    return given or BY_EXTENSION.get(os.path.splitext(path)[1], "protobuf")


def decoded(data: bytes, errors: str = "strict") -> str:
    import json

    return data.decode(json.detect_encoding(data), errors)


def format_of(content: Payload) -> Format:
    """The format that `content` opens like. Whatever is not one of the texts counts as binary."""
    start = content.part(0, 256).read()
    if start.startswith(b"\x08"):  # nearly every binary model and tensor
        return "protobuf"
    # A binary message can begin like a word, but a tag or a length soon gives it away.
    start_text = decoded(start, "replace")
    if re.search(r"[\0-\x08\x0e-\x19]", start_text) and not start_text.startswith("<"):
        return "protobuf"
    head = decoded(content.part(0, _HEAD).read(), "replace")
    return next((name for name, way in _OPENINGS.items() if re.match(way, head)), "protobuf")


def format_at(path: str) -> Format:
    """The format of a file. A pipe, which cannot be read twice, counts as binary."""
    if not os.path.isfile(path):
        return "protobuf"
    source = FileSource(path, path, hold=True)
    return format_of(Payload(source, 0, source.stamp.size))
