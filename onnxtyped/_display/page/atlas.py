"""Every screen of the page as plain data: its boxes, its arrows and where they lead."""

import textwrap
from collections import Counter
from collections.abc import Collection, Sequence

from onnxtyped._cost.by_entry import Price, price_of
from onnxtyped._diff.result import Kind
from onnxtyped._display.captions import contents_line, price_lines
from onnxtyped._display.diagram import one_line, weight_text
from onnxtyped._display.folding import Fold, cut, fold_graph
from onnxtyped._display.page.catalogue import Catalogue, Record, price_facts, record
from onnxtyped._display.page.geometry import Extent, Sketch, box_extent, label_extent, lay_out
from onnxtyped._display.screens import Screen
from onnxtyped._display.wires import Wiring
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._schema.traits import has_trait
from onnxtyped._support.text import counted
from onnxtyped._views.model import Model
from onnxtyped.proto import FunctionProto
from onnxtyped_generated.traits import Trait

_WIDTH = 34
_MOST_WEIGHTS = 5
_MOST_LABELS = 70
"""With more arrows than this, a shape shows only when the pointer is on its arrow."""
_COLOURS: dict[str, tuple[Trait, ...]] = {
    "blue": ("contraction",),
    "violet": ("normalisation", "pooling", "reduction"),
    "teal": ("elementwise",),
    "rose": ("control",),
}
_SIGNS: dict[Kind, str] = {"added": "+", "removed": "\N{MINUS SIGN}", "changed": "~"}


def _wrapped(text: str, width: int = _WIDTH) -> list[str]:
    text = one_line(text, 100)
    if 0 < len(text) <= width:
        return [text]
    lines = textwrap.wrap(text, width, break_on_hyphens=False)
    return [*lines[:-2], " ".join(lines[-2:])] if lines[-1:] == ["…"] else lines


def _tail(name: str) -> str:
    """The end of a name, since its start is mostly that of the screen."""
    text = one_line(name[-_WIDTH:], _WIDTH)
    if len(name) <= _WIDTH:
        return text
    return "…" + (text[text.find("/", 1) :] if "/" in text[1:] else text[1:])


class Atlas:
    """Screen 0 is the main graph. Functions and training graphs lie under it, in no box."""

    def __init__(self, model: Model, catalogue: Catalogue, flawed: Collection[Entry]) -> None:
        self._catalogue, self._flawed = catalogue, flawed
        self._folds: list[tuple[Fold, Wiring, int | None]] = []
        self._numbers: dict[Fold, int] = {}
        self._inside: dict[Entry, Fold] = {}
        self._graphs: dict[Scope, Fold] = {}
        self._wirings: dict[Fold, Wiring] = {}
        self._layouts: dict[Sketch, int] = {}
        self.places: dict[Entry, int] = {}
        """The screen on which each node has its box."""
        overlay = catalogue.overlay
        self._functions = {id(model): callable_functions(model.proto)}
        self.roots: list[tuple[str, int]] = []
        if overlay:
            self._functions[id(overlay.old)] = callable_functions(overlay.old.proto)
        # The graphs that no box leads to: they have no node, or theirs has lost them.
        newer = {old: new for new, old in overlay.scopes.items()} if overlay else {}
        for scope in catalogue.model_of:
            if scope not in newer and scope.owner not in catalogue.numbers:
                noun = "function" if isinstance(scope.body, FunctionProto) else "graph"
                title = f"{noun} {scope.body.name or ''}" if self.roots else "model"
                self.roots.append((title, len(self._folds)))
                self._add(*self._graph(scope, title), 0 if self._folds else None)
        self._graphs |= {
            old: self._graphs[new] for old, new in newer.items() if new in self._graphs
        }
        for number, (fold, wiring, _) in enumerate(self._folds):  # which grows on the way
            self._descend(fold, wiring, number)

    def _graph(self, scope: Scope, title: str) -> tuple[Fold, Wiring]:
        overlay, model = self._catalogue.overlay, self._catalogue.model_of[scope]
        wiring = Wiring(scope, overlay)
        fold = self._graphs[scope] = fold_graph(model.proto, scope, wiring, overlay)
        fold.title = title
        return fold, wiring

    def _add(self, fold: Fold, wiring: Wiring, parent: int | None) -> None:
        self._numbers[fold] = len(self._folds)
        self._folds.append((fold, wiring, parent))

    def _descend(self, fold: Fold, wiring: Wiring, number: int) -> None:
        for member in fold.members:
            if isinstance(member, Fold):
                self._add(member, self._wirings.get(member, wiring), number)
                continue
            self.places[member] = number
            if member.children:
                self._add_graphs(member, number)

    def _add_graphs(self, entry: Entry, number: int) -> None:
        graphs = dict(self._graph(child, label) for label, child in entry.graphs())
        (fold, wiring), *others = graphs.items()
        name = _tail(entry.name or entry.message.op_type or "?")
        if others:  # a screen on which to choose
            self._wirings |= graphs
            fold, wiring = Fold("module", name, [*graphs]), Wiring(None, None)
            cut(fold, wiring)
        else:
            fold.title = f"{name}: {fold.title}"
        self._inside[entry] = fold
        self._add(fold, wiring, number)

    def opens(self, entry: Entry) -> int | None:
        """The screen of the node's graphs, or of the function that it calls."""
        fold = self._inside.get(entry)
        functions = self._functions[id(self._catalogue.model_of[entry.scope])]
        if fold is None and (function := functions.get(key_of(entry.message))):
            fold = self._graphs[scope_of(function)]
        return self._numbers[fold] if fold else None

    def _counted(self, fold: Fold) -> list[Entry]:
        """What was removed counts only in a box that holds nothing else."""
        entries, kinds = fold.entries(), self._catalogue.kinds
        return [entry for entry in entries if kinds.get(entry) != "removed"] or entries

    def _price(self, entries: Sequence[Entry]) -> Price:
        prices = self._catalogue.prices
        return price_of(prices[entry] for entry in entries if entry in prices)

    def _marks(self, entries: Sequence[Entry]) -> Record:
        """How a box shows the changes and the problems of its nodes."""
        every = [each for entry in entries for each in entry.with_nested()]
        kinds = Counter(self._catalogue.kinds.get(entry) for entry in every)
        mark = next(iter(kinds), None) if len(kinds) < 2 else "changed"
        counts: list[tuple[str, str]] = [
            (kind, sign + f"{kinds[kind]:,}" * (len(every) > 1))
            for kind, sign in _SIGNS.items()
            if kinds[kind]
        ]
        counts += [("problem", "!")] * any(entry in self._flawed for entry in every)
        return record(mark=mark, badges=counts)

    def _node_box(self, entry: Entry) -> tuple[str, list[str], Record]:
        node, catalogue, opens = entry.message, self._catalogue, self.opens(entry)
        weights = [
            one_line(f"{catalogue.role(entry, at) or at}: {text}", _WIDTH)
            for at, slot in enumerate(entry.inputs)
            if slot and (text := weight_text(slot))
        ]
        if len(weights) > _MOST_WEIGHTS:
            weights[_MOST_WEIGHTS - 1 :] = [f"and {len(weights) - _MOST_WEIGHTS + 1:,} more"]
        lines = [_tail(entry.name)] if entry.name else []
        if opens is not None:
            lines.append(one_line(contents_line(self._counted(self._folds[opens][0])), _WIDTH + 4))
        lines += [*weights, *self._price_lines([entry])]
        colour = next((name for name, kinds in _COLOURS.items() if has_trait(node, *kinds)), "")
        rest = record(kind="node", colour=colour, node=catalogue.numbers[entry], opens=opens)
        return one_line(node.op_type or "?", _WIDTH), lines, rest | self._marks([entry])

    def _price_lines(self, entries: Sequence[Entry]) -> list[str]:
        return [part for line in price_lines(self._price(entries)) for part in _wrapped(line, 46)]

    def _fold_box(self, fold: Fold) -> tuple[str, list[str], Record]:
        entries = self._counted(fold)
        lines = [*_wrapped(contents_line(entries), _WIDTH + 4), *self._price_lines(entries)]
        rest = record(kind="stack" if fold.kind == "stack" else "fold", opens=self._numbers[fold])
        return one_line(fold.title, _WIDTH + 6), lines, rest | self._marks(fold.entries())

    def _port_box(self, port: list[Slot], kind: str) -> tuple[str, list[str], Record]:
        catalogue = self._catalogue
        rest = record(kind=kind, values=[catalogue.value(slot) for slot in port])
        if len(port) > 1:
            return counted(len(port), "more value"), [], rest
        described = weight_text(port[0]) or str(catalogue.type_of(port[0]) or "")
        rest |= record(mark=catalogue.kinds.get(port[0]))
        return _tail(port[0].name), _wrapped(described, 44), rest

    def _screen(self, fold: Fold, wiring: Wiring, parent: int | None) -> Record:
        screen = Screen(fold.members, wiring, is_whole=fold.kind == "graph")
        boxes = [
            *(
                self._node_box(x) if isinstance(x, Entry) else self._fold_box(x)
                for x in fold.members
            ),
            *(self._port_box(port, "input") for port in screen.inputs),
            *(self._port_box(port, "output") for port in screen.outputs),
        ]
        ports = dict(enumerate(screen.inputs + screen.outputs, len(fold.members)))
        arrows: list[Record] = []
        rooms: list[tuple[int, int, Extent]] = []
        for arrow in screen.arrows:
            label = arrow.label(self._catalogue.type_of)
            ends = arrow.source, arrow.target
            is_told = any(len(ports.get(at, ())) == 1 for at in ends)  # by the port's box
            is_shown = len(screen.arrows) <= _MOST_LABELS and not (is_told or arrow.is_removed)
            lines = _wrapped(label, 36) if is_shown else []
            values = [self._catalogue.value(slot) for slot in arrow.values]
            arrows.append(record(ends=ends, lines=lines, values=values, removed=arrow.is_removed))
            rooms.append((*ends, label_extent(lines)))
        sketch = Sketch(tuple(box_extent(title, lines) for title, lines, _ in boxes), tuple(rooms))
        entries = self._counted(fold)
        counts = Counter(one_line(entry.message.op_type or "?") for entry in entries)
        return record(
            title=one_line(fold.title, 80),
            parent=parent,
            facts=[("nodes", f"{len(entries):,}"), *price_facts(self._price(entries))],
            operators=counts.most_common(),
            layout=self._layouts.setdefault(sketch, len(self._layouts)),
            boxes=[record(title=title, lines=lines) | rest for title, lines, rest in boxes],
            arrows=arrows,
        )

    def screens(self) -> Record:
        screens = [self._screen(*each) for each in self._folds]
        return {"screens": screens, "layouts": list(map(lay_out, self._layouts))}
