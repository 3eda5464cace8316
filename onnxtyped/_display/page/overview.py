"""The panel of the first screen, in HTML: what `show`, `check` and `diff` would print."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from onnxtyped._check.check import Problem
from onnxtyped._contract.contract import contract
from onnxtyped._cost.by_entry import Price, price_of
from onnxtyped._diff.overlay import Overlay
from onnxtyped._display.diagram import one_line
from onnxtyped._display.page.catalogue import LONGEST_TEXT, Catalogue, price_facts
from onnxtyped._display.page.privacy import without_folders, without_notes
from onnxtyped._display.shown_types import ports
from onnxtyped._display.summary import model_facts
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.scopes import scope_of
from onnxtyped._views.model import Model

_FIRST_ITEMS = 5


def _text(text: str, width: int = LONGEST_TEXT) -> str:
    return escape(one_line(text, width))


def _item(head: str, rest: str, style: str = "") -> str:
    """`head` and `rest` are HTML."""
    spans = f'<span class="name">{head}</span> <span class="type">{rest}</span>'
    return f'<li class="{style}">{spans}</li>'


def _section(title: str, items: Sequence[str], if_none: str = "", lead: str = "") -> str:
    if not items:
        return f'<h2>{title}</h2><p class="quiet">{if_none}</p>' * bool(if_none)
    first, rest = "".join(items[:_FIRST_ITEMS]), items[_FIRST_ITEMS:]
    more = f"<details><summary>{len(rest):,} more</summary><ul>{''.join(rest)}</ul></details>"
    return f"<h2>{title}</h2>{lead}<ul>{first}</ul>{more * bool(rest)}"


def _link(catalogue: Catalogue, subject: Entry | Slot | None, text: str) -> str:
    if isinstance(subject, Slot):
        return f'<a href="#v{catalogue.value(subject)}">{_text(text)}</a>'
    if subject in catalogue.numbers:
        return f'<a href="#n{catalogue.numbers[subject]}">{_text(text)}</a>'
    return _text(text)


def change_details(overlay: Overlay, catalogue: Catalogue) -> list[str]:
    """For each of the overlay's changes."""
    details = []
    for change, _ in overlay.changes:
        detail = without_notes(catalogue.redacted(change.detail))
        details.append(without_folders(detail) if change.section == "metadata" else detail)
    return details


def _changes(overlay: Overlay, catalogue: Catalogue) -> str:
    kinds = Counter(change.kind for change, _ in overlay.changes)
    chips = "".join(f'<span class="chip {k}">{n:,} {k}</span> ' for k, n in sorted(kinds.items()))
    listed = sorted(
        zip(overlay.changes, change_details(overlay, catalogue), strict=True),
        key=lambda each: (each[0][0].kind == "renamed", each[0][0].section != "signature"),
    )
    items = [
        _item(
            f"{change.kind} {_link(catalogue, subject, change.where)}", _text(detail), change.kind
        )
        for (change, subject), detail in listed
    ]
    return _section("Changes", items, "The models are the same.", f"<p>{chips}</p>")


def _signature(model: Model, catalogue: Catalogue) -> str:
    main = scope_of(model.graph.proto, model.proto)
    items: dict[str, list[str]] = {"input": [], "output": []}
    for role, name, found in ports(model, infer=True):
        link = _link(catalogue, main.slots.get(name), name)
        items[role].append(_item(link, _text(str(found or "unknown"))))
    return _section("Inputs", items["input"], "None.") + _section(
        "Outputs", items["output"], "None."
    )


def _contract(model: Model, catalogue: Catalogue) -> str:
    entries = {id(entry.message): entry for entry in catalogue.numbers}
    items = [
        _item(
            _text(each.text),
            _link(catalogue, entries.get(id(node.proto)), node.name or node._subject()),
        )
        for each in contract(model)
        if (node := each.node)
    ]
    return _section("Contract", items, "No conditions beyond the signature were found.")


def _facts(model: Model, catalogue: Catalogue) -> str:
    main = scope_of(model.graph.proto, model.proto)
    price = price_of(catalogue.prices.get(entry, Price()) for entry in main.nodes)
    facts = [(name, without_folders(text)) for name, text in model_facts(model)]
    rows = (f"<dt>{escape(k)}</dt><dd>{escape(v)}</dd>" for k, v in [*price_facts(price), *facts])
    return f"<h2>Model</h2><dl>{''.join(rows)}</dl>"


def overview(
    model: Model,
    catalogue: Catalogue,
    problems: Iterable[tuple[Problem, Entry | None]],
    others: Iterable[tuple[str, int]],
) -> str:
    """`others` are the screens that lie in no box, with their titles."""
    flaws = [
        _item(
            f"{problem.severity}: {_link(catalogue, entry, problem.where)}",
            _text(catalogue.redacted(problem.message), 1000),
            problem.severity,
        )
        for problem, entry in problems
    ]
    links = [_item(f'<a href="#{number}">{_text(title)}</a>', "") for title, number in others]
    checked = _section("Problems", flaws, "None were found.")
    sections = [
        checked * bool(flaws),
        _changes(catalogue.overlay, catalogue) if catalogue.overlay else "",
        _signature(model, catalogue),
        _contract(model, catalogue),
        checked * (not flaws),
        _facts(model, catalogue),
        _section("Other graphs", links),
    ]
    return "\n".join(filter(None, sections))
