"""Puts a page together from its template, its style sheet, its script and a model's data."""

import base64
import hashlib
import json
from html import escape
from importlib.resources import files
from string import Template

from onnxtyped._check.check import problems_with_nodes
from onnxtyped._diff.overlay import Overlay
from onnxtyped._display.diagram import one_line
from onnxtyped._display.graphviz import require_graphviz
from onnxtyped._display.page.atlas import Atlas
from onnxtyped._display.page.catalogue import Catalogue, Record, record
from onnxtyped._display.page.overview import change_details, overview
from onnxtyped._display.page.privacy import without_folders
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._views.model import Model


def _asset(name: str) -> str:
    return (files("onnxtyped._display.page") / name).read_text("utf-8")


def _digest(text: str) -> str:
    """How a Content-Security-Policy names the one script or style sheet that it allows."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _contents(model: Model, against: Model | None) -> tuple[str, Record]:
    problems = problems_with_nodes(model)
    overlay = None if against is None else Overlay(against, model)
    catalogue = Catalogue(model, overlay)
    atlas = Atlas(model, catalogue, {entry for _, entry in problems if entry})
    notes: dict[Entry | Slot | None, list[tuple[str, str]]] = {}
    for problem, entry in problems:
        notes.setdefault(entry, []).append((problem.severity, catalogue.redacted(problem.message)))
    if overlay:
        details = change_details(overlay, catalogue)
        for (change, subject), detail in zip(overlay.changes, details, strict=True):
            notes.setdefault(subject, []).append((change.kind, one_line(detail, 1000)))
    nodes = [
        catalogue.node(entry)
        | record(screen=atlas.places.get(entry), opens=atlas.opens(entry), notes=notes.get(entry))
        for entry in catalogue.numbers
    ]
    panel = overview(model, catalogue, problems, atlas.roots[1:])
    data = atlas.screens() | {"nodes": nodes, "operators": catalogue.operators()}
    values = [each | record(notes=notes.get(slot)) for slot, each in catalogue.values()]
    return panel, data | {"values": values}


@paused_collector()
@bounded_depth()
def page_text(model: Model, against: Model | None) -> str:
    require_graphviz()
    panel, data = _contents(model, against)
    script, style = _asset("page.js"), _asset("page.css")
    return Template(_asset("page.html")).substitute(
        title=escape(one_line(without_folders(model.graph.name) or "model", 60)),
        mode="plain" if against is None else "against",
        overview=panel,
        # With no `<`, nothing in the data can end its element or open a comment.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_digest=_digest(script),
        style=style,
        style_digest=_digest(style),
    )
