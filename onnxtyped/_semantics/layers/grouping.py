"""A graph as layers: what `find_layers` gives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from onnxtyped._graph.constants import held_by, is_constant
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.modules import Module
from onnxtyped._semantics.layers.likeness import reads_of as reads_of


@dataclass(eq=False)
class Layer:
    """A kind of block. Its repeats' parts, nodes, inputs and outputs correspond by position."""

    name: str = ""
    """An ASCII identifier in lower case, which no other layer of the grouping has."""
    repeats: list[Repeat] = field(default_factory=list, repr=False)
    """All of them, at any depth, in the order in which they run."""
    fixed: frozenset[int] = frozenset()
    """The inputs that are an equal small constant in every repeat."""
    arguments: list[tuple[int | None, ...]] = field(default_factory=list, repr=False)
    """For each part and each value that it reads, which input of the repeat that is."""


@dataclass(eq=False)
class Repeat:
    """One block. No path leaves it and comes back."""

    layer: Layer
    parts: tuple[Part, ...]
    """In an order that can run. A Constant is among them if it is a number or a shape, is equal in
    all repeats, and is not read outside."""
    entries: tuple[Entry, ...] = ()
    """The nodes, those of nested repeats included."""
    inputs: tuple[Slot, ...] = ()
    """A value is listed twice if another repeat reads two values in its place."""
    outputs: tuple[Slot, ...] = ()
    """What is needed outside of this repeat, or of any other."""
    module: Module = ()
    """Where the nodes name none, it is made of the layer's name and a number."""


Part: TypeAlias = Entry | Repeat


def inputs_of(part: Part) -> list[Slot | None]:
    return list(part.inputs) if isinstance(part, Repeat) else reads_of(part)


def entries_of(parts: Iterable[Part]) -> list[Entry]:
    return [e for part in parts for e in (part.entries if isinstance(part, Repeat) else (part,))]


@dataclass(frozen=True)
class Grouping:
    """One scope. It does not follow later changes."""

    parts: tuple[Part, ...]
    """In an order that can run, if there is one."""
    layers: tuple[Layer, ...]
    """Each after those that it holds."""

    def modules(self) -> dict[Entry, Module]:
        """For each node in a repeat, the module of the innermost that has weights of its own, or
        else of the outermost."""
        found = {e: p.module for p in self.parts if isinstance(p, Repeat) for e in p.entries}
        for layer in reversed(self.layers):
            inputs = enumerate(layer.repeats[0].inputs)
            if any(held_by(slot) and place not in layer.fixed for place, slot in inputs):
                found |= {e: repeat.module for repeat in layer.repeats for e in repeat.entries}
        return found


@dataclass(eq=False)
class Stack:
    """Repeats of one layer that follow each other, and that a loop could run."""

    repeats: list[Repeat]
    carried: dict[int, int] = field(default_factory=dict)
    """For each input that comes from the repeat before, which output of that it is. No other
    input comes from a repeat of the stack."""

    @property
    def layer(self) -> Layer:
        return self.repeats[0].layer


def stacks(parts: Iterable[Part]) -> list[Entry | Stack]:
    """The parts with neighbouring repeats joined. A Constant between two comes before both."""
    found: list[Entry | Stack] = []
    constants: list[Entry] = []
    stack: Stack | None = None
    made: set[Slot] = set()
    for part in parts:
        if isinstance(part, Entry) and is_constant(part.message):
            constants.append(part)
            continue
        if stack and isinstance(part, Repeat) and part.layer is stack.layer:
            before = {slot: place for place, slot in enumerate(stack.repeats[-1].outputs)}
            taken = {i: before.get(slot, -1) for i, slot in enumerate(part.inputs) if slot in made}
            if -1 not in taken.values() and (len(stack.repeats) == 1 or taken == stack.carried):
                stack.repeats.append(part)
                stack.carried = taken
                made.update(part.outputs)
                found[-1:-1], constants = constants, []
                continue
        if isinstance(part, Repeat):
            stack, made = Stack([part]), set(part.outputs)
            found += [*constants, stack]
        else:
            stack = None
            found += [*constants, part]
        constants = []
    return [*found, *constants]
