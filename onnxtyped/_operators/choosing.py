"""Reads the `keep=` of a pass and the filters of a table."""

from collections.abc import Callable, Container, Iterable
from functools import cached_property

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.modules import Module
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._graph.selecting import Placed, all_placed, fits, is_within, module_around
from onnxtyped._operators.operator import NodeChoice, Operator
from onnxtyped._support.table import matches
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped._views.selection import Selection, patterns, select
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError
from onnxtyped.proto import NodeProto


def items_of(choice: NodeChoice) -> list[str | Value | Node | Operator]:
    """Raises `EditError` for a selection in which a pattern found nothing."""
    if isinstance(choice, Selection) and choice.miss:
        raise EditError(choice.miss)
    if isinstance(choice, str) or not isinstance(choice, Iterable):
        return [choice]
    return [item for each in choice for item in items_of(each)]


class _Directory:
    """The nodes of a model, by all that may stand for one."""

    def __init__(self, model: Model) -> None:
        self._every = all_placed(root_scopes(model.proto))
        self._by_id = {id(each.entry.message): each.entry for each in self._every}

    @cached_property
    def _by_name(self) -> dict[str, list[Entry]]:
        """A node's name hides an output's."""
        named: dict[str, list[Entry]] = {}
        outputs: dict[str, list[Entry]] = {}
        for entry in self._by_id.values():
            if entry.name:
                named.setdefault(entry.name, []).append(entry)
            for slot in filter(None, entry.outputs):
                outputs.setdefault(slot.name, []).append(entry)
        return outputs | named

    def _where(self, test: Callable[[Placed], bool]) -> list[Entry]:
        return [each.entry for each in self._every if test(each)]

    def _matching(self, text: str) -> list[Entry]:
        found = [e for name, entries in self._by_name.items() if fits(name, text) for e in entries]
        return found + self._where(lambda each: each.is_in_module(text))

    def called(self, text: str, *, may_miss: bool) -> list[Entry]:
        found = self._by_name.get(text) or self._where(lambda each: each.has_label(text))
        if not (found := found or self._matching(text)) and not may_miss:
            hint = suggestion(text, self._by_name)
            raise EditError(f"no node has the name, the output or the module {quote(text)}{hint}")
        return found

    def entry(self, item: object) -> Entry:
        node = item.node if isinstance(item, Operator) else item
        if isinstance(item, Value) and (node := item.producer) is None:
            raise EditError(f"no node computes {quote(item.name)}; choose those that read it")
        if not isinstance(node, Node):
            raise TypeError(f"expected a node, a value or a name, found {type(node).__name__}")
        if (entry := self._by_id.get(id(node.proto))) is None:
            raise EditError(
                f"{node._subject()} is not in the model; choose from this one, not from a copy"
            )
        return entry


def chosen_nodes(model: Model, choice: NodeChoice, excused: Container[str] = ()) -> set[Entry]:
    """The nodes that `choice` stands for. Only the `excused` texts may stand for none."""
    if not (items := items_of(choice)):
        return set()
    directory, found = _Directory(model), set[Entry]()
    for each in items:
        if isinstance(each, str):
            found.update(directory.called(each, may_miss=each in excused))
        else:
            found.add(directory.entry(each))
    return found


def kept_nodes(model: Model, keep: NodeChoice, excused: Container[str] = ()) -> set[Entry]:
    """The chosen nodes, and all in their graphs and in the functions that they call."""
    entries = list(chosen_nodes(model, keep, excused))
    functions, found = callable_functions(model.proto), set[Entry]()
    while entries:
        if (entry := entries.pop()) not in found:
            found.add(entry)
            called = functions.get(key_of(entry.message))
            for scope in (*entry.children, *([scope_of(called)] if called else [])):
                entries += scope.nodes
    return found


class RowFilter:
    """Which rows of a table its `op=`, `name=`, `module=` and `only=` leave."""

    def __init__(
        self, model: Model, op: object, name: str | None, module: object, only: NodeChoice | None
    ) -> None:
        self.is_set = any(each is not None for each in (op, name, module, only))
        self._name, self._modules = name, None if module is None else patterns(module, "module")
        self._required = [] if op is None else [{id(node.proto) for node in select(model, op=op)}]
        if only is not None:
            self._required.append({id(entry.message) for entry in chosen_nodes(model, only)})
        self._named = {
            id(each.entry.message)
            for each in (all_placed(root_scopes(model.proto)) if name is not None else ())
            if matches(name, each.entry.name or "", *each.entry.message.output)
            or each.has_label(name or "")
            or each.is_in_module(name or "")
        }

    def takes(self, nodes: Iterable[NodeProto], module: Module, label: str = "") -> bool:
        """`nodes` are the row's own and any that it counts towards, such as its function's call."""
        ids = set(map(id, nodes))
        return (
            not any(map(ids.isdisjoint, self._required))
            and (self._modules is None or any(is_within(module, each) for each in self._modules))
            and (matches(self._name, label) or not ids.isdisjoint(self._named))
        )

    def takes_node(self, entry: Entry) -> bool:
        return not self.is_set or self.takes([entry.message], module_around(entry))

    def takes_weight(self, slot: Slot) -> bool:
        """Whether a node that is taken reads it, perhaps after it was dequantised or transposed."""
        pending, seen = [slot] * self.is_set, {slot}
        for value in pending:
            for entry in (value.producer, *(entry for entry, _ in value.uses)):
                if entry and self.takes_node(entry):
                    return True
                if entry and all(not s or s in seen or held_by(s) for s in entry.inputs):
                    pending += (fresh := [s for s in entry.outputs if s and s not in seen])
                    seen.update(fresh)
        return not self.is_set
