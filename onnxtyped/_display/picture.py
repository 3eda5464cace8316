"""The graph as an SVG or a PNG. In a large model, layers and modules are folded."""

from typing import Literal

from onnxtyped._cost.by_entry import Price, price_of, prices_of
from onnxtyped._display.captions import contents_line, price_lines
from onnxtyped._display.diagram import Box, Cluster, Edge, diagram_of, one_line
from onnxtyped._display.dot import dot_text
from onnxtyped._display.folding import Fold, Member, fold_graph
from onnxtyped._display.graphviz import render, require_graphviz
from onnxtyped._display.screens import Screen
from onnxtyped._display.shown_types import type_reader
from onnxtyped._display.wires import Wiring, is_drawn
from onnxtyped._graph.core import Entry
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import counted
from onnxtyped._views.model import Model

_MOST_NODES = 80
_MOST_BOXES = 36


def _opened(root: Fold) -> set[Fold]:
    """The folds to draw as frames: the largest modules, for as long as there is room."""
    opened, count, closed = {root}, len(root.members), list(root.members)
    least = len(root.entries()) / 10
    while modules := [
        each
        for each in closed
        if isinstance(each, Fold)
        and each.kind == "module"
        and len(each.entries()) > least
        and count + len(each.members) <= _MOST_BOXES
    ]:
        largest = max(modules, key=lambda fold: len(fold.entries()))
        closed.remove(largest)
        closed += largest.members
        opened.add(largest)
        count += len(largest.members) - 1
    return opened


def _folded(model: Model, infer: bool) -> str:
    scope = scope_of(model.graph.proto, model.proto)
    wiring = Wiring(scope, None)
    root = fold_graph(model.proto, scope, wiring, None)
    opened, prices, type_of = _opened(root), prices_of(model), type_reader(model, infer)
    members: list[Member] = []

    def box(member: Member) -> Box:
        if isinstance(member, Entry):
            entries, lines = [member], [member.message.op_type or "?", member.name or ""]
            lines += [contents_line(member.with_nested()[1:])] * bool(member.children)
        else:
            entries = member.entries()
            lines = [member.title, contents_line(entries)]
        lines += price_lines(price_of(prices.get(entry, Price()) for entry in entries))
        members.append(member)
        shown = [one_line(line, 64) for line in lines if line]
        return Box(f"n{len(members) - 1}", "focus" if isinstance(member, Fold) else "node", shown)

    def cluster(fold: Fold, name: str) -> Cluster:
        found = Cluster(name, one_line(fold.title))
        for at, member in enumerate(fold.members):
            if isinstance(member, Fold) and member in opened:
                found.clusters.append(cluster(member, f"{name}_{at}"))
            else:
                found.boxes.append(box(member))
        return found

    whole = cluster(root, "cluster")
    screen = Screen(members, wiring, is_whole=True)
    for at, port in enumerate(screen.inputs + screen.outputs, len(members)):
        lines = [port[0].name, str(type_of(port[0]) or "")]
        lines = [counted(len(port), "more value")] if len(port) > 1 else lines
        whole.boxes.append(Box(f"n{at}", "port", [one_line(line) for line in lines if line]))
    edges = [Edge(f"n{a.source}", f"n{a.target}", a.label(type_of)) for a in screen.arrows]
    return dot_text(whole, edges)


@paused_collector()
@bounded_depth()
def picture(
    model: Model, form: Literal["svg", "png"], *, around: str | None, radius: int, infer: bool
) -> tuple[bytes, bool]:
    """The file's content, and whether anything was folded. The arguments are those of `dot`."""
    require_graphviz()
    main = scope_of(model.graph.proto, model.proto)
    nodes = sum(is_drawn(entry) for scope in main.inwards() for entry in scope.nodes)
    ports = [x for role in (Role.INPUT, Role.OUTPUT) for x in main.listed(role) if not x.weight]
    if around is None and max(nodes, len(ports)) > _MOST_NODES:
        return render(_folded(model, infer), form), True
    diagram = diagram_of(model, around, radius, infer)
    return render(dot_text(diagram.root, diagram.edges), form), False
