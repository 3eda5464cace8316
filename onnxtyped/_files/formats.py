"""Tells a file's format: by its name when writing, and by its content when reading."""

import os
import re
from collections.abc import Container
from typing import Literal, TypeAlias

from onnxtyped._support.text import printable
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import FileSource
from onnxtyped.errors import EncodeError

Format: TypeAlias = Literal["protobuf", "json", "textproto", "onnxtxt"]
"""The format of a file."""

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
BINARY = (".onnx", ".pb")
_FOREIGN = """npy npz safetensors pt pth ckpt pkl pickle joblib h5 hdf5 keras tflite gguf ort
mlmodel engine mat parquet zip gz tgz bz2 xz zst tar 7z csv tsv xml yaml yml toml jsonl html htm md
py pyi dot gv mmd mermaid svg png jpg jpeg gif webp pdf ps eps"""
_MEANINGFUL = {*BY_EXTENSION, ".onnx", *(f".{name}" for name in _FOREIGN.split())}
"""The extensions from which a reader would conclude a format."""

_HEAD = 1 << 20
_GAP = r"(?:\s|(?:#|//)[^\r\n]*[\r\n])*"
FIRST_FIELD = rf"{_GAP}([A-Za-z_]\w*){_GAP}[:{{<]"
_HEADER = rf'<{_GAP}(?:>|ir_version|opset_import|\w+{_GAP}:\s*[\d"[-])'
_OPENINGS: dict[Format, str] = {
    "json": rf"{_GAP}\{{(?:\s|[\"'}}/#]|\w+:|$)",
    "textproto": FIRST_FIELD,
    "onnxtxt": rf'{_GAP}(?:{_HEADER}|(?:[\w.-]+|"[^"]*"){_GAP}\()',
}


def suffix_of(path: str | os.PathLike[str]) -> str:
    return os.path.splitext(path)[1].lower()


def is_misleading(path: str | os.PathLike[str], fitting: Container[str]) -> bool:
    """Whether the extension stands for a format, and is none of the `fitting` ones."""
    return suffix_of(path) in _MEANINGFUL and suffix_of(path) not in fitting


def refuse_misleading(
    path: str | os.PathLike[str], what: str, *fitting: str, hint: str = ""
) -> None:
    if is_misleading(path, fitting):
        raise EncodeError(
            f"{printable(os.fspath(path))}: this would hold {what}, which is not what "
            f"{suffix_of(path)} stands for; end the name in {fitting[0]}{hint}"
        )


def chosen_format(given: Format | None, path: str) -> Format:
    if given is not None and given not in NAMES:
        raise ValueError(f"format must be one of {', '.join(map(repr, NAMES))}, not {given!r}")
    if given is None:
        is_array = suffix_of(path) in (".npy", ".npz", ".safetensors")
        hint = ", or for arrays use export_weights" * is_array
        refuse_misleading(path, "ONNX", *BINARY, *BY_EXTENSION, hint=hint)
    return given or BY_EXTENSION.get(suffix_of(path), "protobuf")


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
