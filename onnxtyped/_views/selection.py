"""`Model.select`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from onnxtyped._graph.scopes import root_scopes
from onnxtyped._graph.selecting import Placed, all_placed, is_operator, module_around
from onnxtyped._schema.catalog import signatures
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.node import Node

if TYPE_CHECKING:
    from onnxtyped._views.model import Model


class Selection(tuple[Node, ...]):
    """Nodes that remember what was asked for in vain, so that a pass can refuse a misspelling."""

    __hash__ = tuple.__hash__
    miss = ""

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (tuple(self),)


def patterns(given: object, keyword: str) -> list[Any]:
    """One pattern or several, as a list. An operator may also be a class such as `ops.Conv`."""
    found = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for each in found:
        is_class = keyword == "op" and isinstance(each, type) and hasattr(each, "matches")
        if not (isinstance(each, str) or is_class):
            raise TypeError(f"{keyword}= takes text, or a list of texts, not {type(each).__name__}")
    return found


def _miss(keyword: str, pattern: object, every: list[Placed]) -> str:
    """That a model has no Softmax is no mistake, but that it has no Sofmax is."""
    if not isinstance(pattern, str) or (keyword == "op" and signatures("", pattern)):
        return ""
    entries = [each.entry for each in every]
    if keyword == "op":
        known = {entry.message.op_type or "" for entry in entries}
    elif keyword == "name":
        known = {entry.name or "" for entry in entries}
    else:
        modules = set(map(module_around, entries))
        known = {".".join(each[: n + 1]) for each in modules for n in range(len(each))}
    return f"no node matches {keyword}={quote(pattern)}{suggestion(pattern, sorted(known))}"


@bounded_depth()
def select(model: Model, **criteria: object) -> Selection:
    every = all_placed(root_scopes(model.proto))
    views = {id(node.proto): node for node in model.walk()}

    def has_operator(each: Placed, op: Any) -> bool:
        node = each.entry.message
        return is_operator(node, op) if isinstance(op, str) else bool(op.matches(views[id(node)]))

    tests: dict[str, Callable[[Placed, Any], bool]] = {
        "op": has_operator,
        "name": Placed.has_name,
        "module": Placed.is_in_module,
    }
    asked = {key: patterns(given, key) for key, given in criteria.items() if given is not None}
    chosen, misses, is_each_met = {each.entry for each in every}, [], True
    for keyword, listed in asked.items():
        hits = [{each.entry for each in every if tests[keyword](each, one)} for one in listed]
        misses += [_miss(keyword, p, every) for p, hit in zip(listed, hits, strict=True) if not hit]
        is_each_met &= any(hits)
        chosen &= set().union(*hits)
    if asked and is_each_met and not chosen:
        misses.append(f"no node matches {' and '.join(f'{key}=' for key in asked)} at once")
    found = Selection(views[id(each.entry.message)] for each in every if each.entry in chosen)
    found.miss = next(filter(None, misses), "")
    return found
