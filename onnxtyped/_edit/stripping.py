"""Removes what an exporter noted of the machine that it ran on."""

import re
from dataclasses import dataclass
from pathlib import PureWindowsPath

from onnxtyped._edit.targets import editing
from onnxtyped._graph.journal import refill
from onnxtyped._support.text import counted, quote
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import walk

_TRACE_KEY = re.compile(r"(.*\.)?stack_?trace", re.IGNORECASE)
"""Such as `pkg.torch.onnx.stack_trace`."""
_FILE_PATH = re.compile(r"(~?[/\\]|[A-Za-z]:[/\\]).*\.[A-Za-z]\w*")


@dataclass(frozen=True)
class Stripped:
    """What `strip` removed."""

    doc_strings: int
    """How many doc strings."""
    stack_traces: int
    """How many entries of metadata."""
    graph_name: str | None = None
    """The main graph's new name, if the old one was a file's whole path."""

    def __str__(self) -> str:
        docs = counted(self.doc_strings, "doc string")
        name = f"; the graph is now named {quote(self.graph_name)}" * bool(self.graph_name)
        return f"stripped {docs} and {counted(self.stack_traces, 'stack trace')}{name}"


def strip(model: Model) -> Stripped:
    """Removes every doc string and stack trace, since they hold the paths of the exporter's files.

    A stack trace is an entry of metadata with a key such as `pkg.torch.onnx.stack_trace`. All other
    metadata stays, and so do names, except that a main graph named by a file's whole path keeps
    only the file's name.
    """
    docs, traces, name = 0, 0, None
    with editing(model) as editor:
        for message in walk(model.proto):
            if getattr(message, "doc_string", None):
                editor.set(message, "doc_string", None)
                docs += 1
            field = message._spec.by_name.get("metadata_props")
            entries = (field and field.stored(message)) or ()
            kept = [each for each in entries if not _TRACE_KEY.fullmatch(each.key or "")]
            if len(kept) < len(entries):
                traces += len(entries) - len(kept)
                refill(model.proto, message, "metadata_props", kept)
        if (graph := model.proto.graph) and _FILE_PATH.fullmatch(graph.name or ""):
            editor.set(graph, "name", name := PureWindowsPath(graph.name or "").name)
    return Stripped(docs, traces, name)
