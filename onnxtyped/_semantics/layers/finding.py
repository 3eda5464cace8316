"""Finds a graph's layers, and what goes into and comes out of each block."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Mapping

from onnxtyped._graph.constants import held_by, is_constant
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.modules import module_of
from onnxtyped._graph.order import in_order, topological
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._semantics.layers.grouping import (
    Grouping,
    Layer,
    Part,
    Repeat,
    entries_of,
    inputs_of,
)
from onnxtyped._semantics.layers.likeness import Facts, are_equal_constants, likeness, reads_of
from onnxtyped._semantics.layers.naming import name_layers
from onnxtyped._semantics.layers.search import BlockSearch
from onnxtyped._semantics.layers.units import BlockUnit, Template
from onnxtyped._support.collector import paused_collector
from onnxtyped._types.elements import may_be_shape
from onnxtyped.proto import ModelProto, TensorProto


@paused_collector()
def find_layers(
    model: ModelProto,
    scope: Scope,
    *,
    smallest: int = 2,
    facts: Facts | None = None,
    apart: Callable[[Entry], bool] | None = None,
    shallow: Callable[[Entry], bool] | None = None,
    shown: Container[Slot] = (),
) -> Grouping:
    """The repeated blocks of one graph or function. A graph that cannot run in any order has none.

    A layer has at least `smallest` nodes besides Constants, and none for which `apart` holds.
    One within another has none for which `shallow` holds. The values in `shown` are outputs even
    if nothing outside reads them. `facts` spares an inference.
    """
    entries, cycles = in_order(scope)
    if cycles or any(slot and slot.rivals for entry in entries for slot in entry.outputs):
        return Grouping(tuple(entries), ())
    facts = facts or tracker_of(model).fact
    labels: dict[Hashable, int] = {}
    units, constants = [], []
    for entry in entries:
        if is_constant(entry.message) and not entry.reads():
            constants.append(entry)
            continue
        key = entry if apart and apart(entry) else likeness(entry, facts)
        label, reads = labels.setdefault(key, len(labels)), reads_of(entry)
        weight = 1 + sum([_is_constant_in(scope, s) and len(s.uses) == 1 for s in reads if s])
        units.append(BlockUnit(label, [entry], reads, entry.outputs, module_of(entry), weight))
    modules = {unit.entries[0]: unit.module for unit in units}
    found: dict[Template, Layer] = {}
    whole, *templates = BlockSearch(units, smallest).graphs
    for inner in {unit.template for template in templates for unit in template.units}:
        if inner and shallow and any(map(shallow, inner.entries)):
            inner.uses = 1  # which dissolves it
    top = _expand(whole.units, {e: e for e in entries}, found)
    layers = _inner_first(list(found.values()))
    for layer in layers:
        _connect(layer, scope, shown)
    held = set(entries_of(top))
    parts = _with_constants(top, [entry for entry in constants if entry not in held])
    name_layers(parts, layers, modules)
    return Grouping(parts, tuple(layers))


def _is_constant_in(scope: Scope, slot: Slot) -> bool:
    entry = slot.producer
    return entry is not None and slot.scope is scope and is_constant(entry.message)


def _is_setting(slot: Slot) -> bool:
    """A number, a shape or axes. Anything else is a weight, which each block keeps to itself."""
    held = held_by(slot)
    if not isinstance(held, TensorProto):
        return False
    return not held._dims or may_be_shape(held.data_type, held._dims)


def _expand(
    units: Iterable[BlockUnit], actual: Mapping[Entry, Entry], layers: dict[Template, Layer]
) -> list[Part]:
    """The parts of one block, given its node for each of the template's. A layer that is used in
    one place only, or is but another layer, is dissolved."""
    parts: list[Part] = []
    for unit in units:
        if (template := unit.template) is None:
            parts.append(actual[unit.entries[0]])
            continue
        inner = dict(zip(template.entries, map(actual.__getitem__, unit.entries), strict=True))
        inside = _expand(template.units, inner, layers)
        if template.uses == 1 or len(inside) == 1:
            parts += inside
        else:
            layer = layers.setdefault(template, Layer())
            parts.append(repeat := Repeat(layer, tuple(inside)))
            layer.repeats.append(repeat)
    return parts


def _inner_first(layers: list[Layer]) -> list[Layer]:
    places = {layer: place for place, layer in enumerate(layers)}
    held = [[places[p.layer] for p in x.repeats[0].parts if isinstance(p, Repeat)] for x in layers]
    return [layers[place] for place in topological(held)[0]]


def _with_constants(parts: Iterable[Part], constants: list[Entry]) -> tuple[Part, ...]:
    """Each Constant comes just before the first part that reads it."""
    waiting = dict.fromkeys(constants)
    found: list[Part] = []
    for part in parts:
        for slot in inputs_of(part) if waiting else ():
            if slot and slot.producer in waiting:
                del waiting[slot.producer]
                found.append(slot.producer)
        found.append(part)
    return (*found, *waiting)


def _is_needed_outside(slot: Slot, inside: set[Entry]) -> bool:
    """A graph for training may need it too, and lies in no node."""
    here = slot.scope
    readers = [e if e.scope is here else e.scope.holder_in(here) for e, _ in slot.uses]
    readers += [m.scope.holder_in(here) for m in slot.mentions if m.role is not Role.INFO]
    return not inside.issuperset(readers)


def _columns(layer: Layer) -> dict[tuple[Slot, ...], int]:
    """Sets `arguments`, and returns each input as the values that the repeats have for it."""
    first = layer.repeats[0]
    made = {slot for part in first.parts for slot in part.outputs}
    columns: dict[tuple[Slot, ...], int] = {}
    layer.arguments = []
    for row in zip(*(repeat.parts for repeat in layer.repeats), strict=True):
        places: list[int | None] = []
        for read in zip(*map(inputs_of, row), strict=True):
            is_input = read[0] is not None and read[0] not in made
            places.append(columns.setdefault(read, len(columns)) if is_input else None)
        layer.arguments.append(tuple(places))
    return columns


def _connect(layer: Layer, scope: Scope, shown: Container[Slot]) -> None:
    """Gives the repeats their Constants, inputs and outputs. Nested ones have theirs already."""
    repeats, columns = layer.repeats, _columns(layer)
    insides = [set(entries_of(repeat.parts)) for repeat in repeats]
    times = Counter(slot for column in columns for slot in column)

    def is_own(slot: Slot, inside: set[Entry]) -> bool:
        is_alone = times[slot] == 1 and _is_constant_in(scope, slot) and _is_setting(slot)
        return is_alone and not _is_needed_outside(slot, inside)

    own = [c for c in columns if all(map(is_own, c, insides)) and are_equal_constants(c)]
    for place, repeat in enumerate(repeats):
        constants = [entry for column in own if (entry := column[place].producer)]
        repeat.parts = _with_constants(repeat.parts, constants)
        repeat.entries = tuple(entries_of(repeat.parts))
    columns = _columns(layer) if own else columns
    layer.fixed = frozenset(at for column, at in columns.items() if are_equal_constants(column))
    written = ([s for part in repeat.parts for s in part.outputs if s] for repeat in repeats)
    results = list(zip(*written, strict=True))
    needed = [each for each in results if any(map(_is_needed_outside, each, insides))]
    extra = [each for each in results if any(slot in shown for slot in each)]
    outputs = dict.fromkeys([*needed, *extra] or results[-1:])
    for place, repeat in enumerate(repeats):
        repeat.inputs = tuple([column[place] for column in columns])
        repeat.outputs = tuple([column[place] for column in outputs])
