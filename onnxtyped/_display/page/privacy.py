"""Keeps the paths of this machine, and of the exporter's, out of a page."""

import re
from pathlib import PureWindowsPath

from onnxtyped._support.text import printable, quote
from onnxtyped._tensors import external
from onnxtyped._views.model import Model

_PATH = re.compile(r"""(?<![\w/:.\\…-])(?:~?/|[A-Za-z]:[\\/]|\\\\|(?<=')…)(?:[^\\/'"\n]*[\\/]+)+""")
_TEXT = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|unset)"""
_NOTE = re.compile(
    rf"(doc_string|metadata {_TEXT}): (?:{_TEXT} -> |differs, though both read ){_TEXT}"
)


def without_folders(text: str) -> str:
    """Free text, with each absolute path cut to its last step. Not for names: those of nodes look
    like paths."""
    return _PATH.sub("…/", text)


def without_notes(detail: str) -> str:
    """A change, less the text of doc strings and metadata, where exporters put stack traces."""
    return _NOTE.sub(r"\1 differs", detail)


class Redactor:
    """Rewords the messages about the models' files."""

    def __init__(self, *models: Model) -> None:
        swaps: dict[str, str] = {}
        for tensor in (tensor.proto for model in models for tensor in model.tensors()):
            origin, location = tensor._origin, external.location_of(tensor)
            swaps[f"{origin.prefix}tensor"] = "tensor"
            swaps[f"{origin.prefix}the "] = "the "
            if origin.folder:
                swaps[f"from {printable(origin.folder)};"] = "from the model's folder;"
            if location and not external.is_plain(location):
                swaps[quote(location)] = quote(f"…/{PureWindowsPath(location).name}")
        self._swaps = sorted(swaps.items(), key=lambda swap: -len(swap[0]))

    def __call__(self, message: str) -> str:
        for old, new in self._swaps:
            message = message.replace(old, new)
        return printable(message)
