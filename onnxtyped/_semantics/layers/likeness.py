"""When one node can stand for another, whatever the names in them."""

from collections.abc import Callable, Hashable
from typing import TypeAlias

from onnxtyped._graph import names
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import read_type
from onnxtyped._wire.codec import encode
from onnxtyped.proto import AttributeProto, SparseTensorProto, TensorProto

Facts: TypeAlias = Callable[[Slot | None], Fact]
_MOST_ELEMENTS = 1024
"""A larger tensor is a weight, and is not read."""


def _content(held: TensorProto | SparseTensorProto | None) -> Hashable:
    """Equal for equal small tensors. Any other gets a key that equals none."""
    if isinstance(held, TensorProto) and not held.data_location:
        count = 1
        for dim in held._dims:
            count *= dim
        if count <= _MOST_ELEMENTS:
            return encode(renamed(Tensor(held), ""))
    return object()


def are_equal_constants(slots: tuple[Slot, ...]) -> bool:
    first = _content(fixed_tensor(slots[0]))
    others = (slot for slot in slots if slot is not slots[0])
    return isinstance(first, bytes) and all(_content(fixed_tensor(s)) == first for s in others)


def _setting(attribute: AttributeProto) -> Hashable:
    if attribute._ref_attr_name:  # it means something in one function only
        return object()
    if graphs := names.graphs_in(attribute):
        return attribute._name, len(graphs)
    return (attribute._name, _content(attribute._t)) if attribute._t else encode(attribute)


def _operation(entry: Entry) -> Hashable:
    node = entry.message
    if entry.mentions:  # it names values elsewhere than in its inputs and outputs
        return object()
    settings = frozenset(map(_setting, node._attribute)) if node._attribute else None
    graphs = tuple([label for label, _ in names.subgraphs(node)]) if entry.children else None
    return key_of(node), settings, graphs


def _form(fact: Fact, *, with_shape: bool = False) -> Hashable:
    sizes = fact.shape if with_shape else None
    shape = sizes and tuple(size if isinstance(size, int) else None for size in sizes)
    return fact.kind, fact.dtype, shape, fact.item and _form(fact.item, with_shape=with_shape)


def _graphs(entry: Entry) -> tuple[Hashable, list[Slot]]:
    """A key for the node's graphs, and what they capture in the order in which the key has it."""
    numbers: dict[Slot | None, int] = {None: 0}

    def numbered(slots: list[Slot] | list[Slot | None]) -> tuple[int, ...]:
        return tuple([numbers.setdefault(slot, len(numbers)) for slot in slots])

    key: list[Hashable] = []
    for scope in (scope for child in entry.children for scope in child.inwards()):
        key += [numbered(scope.listed(Role.INPUT)), scope.nodes.length]
        key += [(_operation(e), numbered(e.inputs), numbered(e.outputs)) for e in scope.nodes]
        key.append(numbered(scope.listed(Role.OUTPUT)))
        for field, chain in scope.lists.items():
            for item in chain:
                said: Hashable = object()
                if item.role is Role.WEIGHT:
                    said = _content(item.message)
                elif item.role is not Role.ANNOTATED:
                    said = _form(Fact.of_type(read_type(item.message._type)), with_shape=True)
                key.append((field, numbered([item.slot]), said))
    captured = [slot for slot in numbers if slot and slot in (entry.captures or ())]
    return (*key, numbered(captured)), captured


def reads_of(entry: Entry) -> list[Slot | None]:
    """The inputs and then the captures, which correspond by position between like nodes."""
    return [*entry.inputs, *_graphs(entry)[1]] if entry.captures else entry.inputs


def likeness(entry: Entry, facts: Facts) -> Hashable:
    """Equal for nodes that do the same to values of the same types. Shapes may differ."""
    graphs, captured = _graphs(entry) if entry.children else (None, [])
    reads = tuple([slot and _form(facts(slot)) for slot in (*entry.inputs, *captured)])
    writes = tuple([slot and _form(facts(slot)) for slot in entry.outputs])
    return _operation(entry), graphs, reads, writes
