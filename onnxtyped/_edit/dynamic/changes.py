"""Expressions for sizes that are known only at run time, and the plan that puts them in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TypeAlias

from onnxtyped._edit.dynamic.sites import RowNode
from onnxtyped._edit.extending import free_output
from onnxtyped._edit.placing import Placing, refusing
from onnxtyped._edit.targets import subject, value_view
from onnxtyped._expr.leaves import const, loaded
from onnxtyped._expr.steps import Apply
from onnxtyped._expr.var import Var
from onnxtyped._graph import dead
from onnxtyped._graph.core import Entry, Mention, Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.weights import add_initializer
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._semantics.inference.facts import Fact, Shape
from onnxtyped._semantics.op import Undecided
from onnxtyped._types.sizes import Size, exact_quotient, lower
from onnxtyped._views.model import Model
from onnxtyped.proto import DataType, TensorProto
from onnxtyped_generated.expr import v21 as op

V: TypeAlias = Var[Any]
Known: TypeAlias = dict[Size, Callable[[], V]]
"""How to compute some sizes, each as a list of one."""
END = (1 << 63) - 1


def size_of(x: V, axis: int) -> V:
    return op.Gather(op.Shape(x), [axis])


def sizes_of(x: V, shape: Shape) -> Known:
    sizes = ((axis, size) for axis, size in enumerate(shape) if not isinstance(size, int))
    return {size: cache(partial(size_of, x, axis)) for axis, size in sizes}


def measured(size: Size, known: Known) -> V | int | None:
    """`size` as a product of known ones."""
    if isinstance(size, int) or size in known:
        return size if isinstance(size, int) else known[size]()
    for factor in known:
        rest = exact_quotient(size, factor)
        if rest is not None and (found := measured(rest, known)) is not None:
            return known[factor]() * found
    return None


def vector(items: Sequence[V | int]) -> V:
    parts: list[Any] = []
    for item in items:
        if isinstance(item, int) and parts and isinstance(parts[-1], list):
            parts[-1].append(item)
        else:
            parts.append([item] if isinstance(item, int) else item)
    parts = [const(part, DataType.INT64) if isinstance(part, list) else part for part in parts]
    if len(parts) < 2:
        return parts[0] if parts else const([], DataType.INT64)
    joined: Var[Any] = op.Concat(*parts, axis=0)
    return joined


def target(have: Shape, want: Shape, known: Known, *, copies: bool = True) -> list[V | int]:
    """What Reshape needs for `want`: a constant where 0 and -1 can say it."""
    items = [
        size if isinstance(size, int) else 0 if copies and have[i : i + 1] == (size,) else -1
        for i, size in enumerate(want)
    ]
    others = (size for size, item in zip(want, items, strict=True) if item != -1)
    if -1 not in items or (items.count(-1) == 1 and all(lower(size) >= 1 for size in others)):
        return list(items)
    found = [i if i != -1 else measured(size, known) for size, i in zip(want, items, strict=True)]
    if sum(item is None for item in found) > 1:
        raise Undecided("the sizes of its result are not known")
    return [-1 if item is None else item for item in found]


def reshaped(x: V, have: Shape, want: Shape, known: Known) -> V:
    return x if have == want else op.Reshape(x, vector(target(have, want, known)))


def tiled(x: V, rank: int, axis: int, times: V) -> V:
    return op.Tile(x, vector([times if each == axis else 1 for each in range(rank)]))


@dataclass
class Fix:
    """What changes in one node."""

    inputs: dict[int, V] = field(default_factory=dict)
    attributes: dict[str, object] = field(default_factory=dict)
    results: Sequence[V] = ()
    """What takes the node's place."""


class _Placing(Placing):
    def keep(self, tensor: TensorProto) -> None:
        """Before opset 9 a Constant node holds no integers."""
        if self._root.model() and self.opset("", 9) < 9:
            add_initializer(self._editor, self._root, tensor)
        else:
            super().keep(tensor)


class PlannedEdits:
    """Nothing changes until `carry_out`, so a loop's body can be planned again."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.fixes: dict[Entry, Fix] = {}
        self.outputs: dict[Mention, V] = {}
        """What a graph gives in the place of these."""

    def value(self, slot: Slot, fact: Fact) -> V:
        """Only its element type is claimed, since its shape may be about to change."""
        return Var(loaded(value_view(self.model, slot), Fact("tensor", fact.dtype)))

    def read(self, site: RowNode, index: int = 0) -> V:
        """An input, as the node will get it."""
        fix = self.fixes.get(site.entry)
        if fix and index in fix.inputs:
            return fix.inputs[index]
        return self.value(site.slot(index), site.fact(index))

    def fix(self, site: RowNode) -> Fix:
        return self.fixes.setdefault(site.entry, Fix())

    def relist(self, site: RowNode, name: str, changes: Mapping[int, V | int]) -> None:
        """Changes some numbers of an input or an attribute such as `ends`."""
        index = site.position(name)
        old = site.need(site.get_ints(name) if index is None else site.fact(index).values)
        if all(isinstance(new, int) and new == old[i] for i, new in changes.items()):
            return
        if index is None:
            if not all(isinstance(new, int) for new in changes.values()):
                raise Undecided(f"in this opset, {name} cannot be computed; use a later one")
            self.fix(site).attributes[name] = [changes.get(i, n) for i, n in enumerate(old)]
            return
        whole, dtype = self.read(site, index), site.fact(index).dtype
        if dtype != DataType.INT64:
            whole = op.Cast(whole, to=DataType.INT64)
            changes = {
                i: min(n, END >> 32) if isinstance(n, int) else n for i, n in changes.items()
            }
        kept = (n if isinstance(n, int) else op.Gather(whole, [i]) for i, n in enumerate(old))
        new = vector([changes.get(i, each) for i, each in enumerate(kept)])
        self.fix(site).inputs[index] = new if dtype == DataType.INT64 else op.Cast(new, to=dtype)

    def reshape(self, site: RowNode, x: V, have: Shape, want: Shape, known: Known) -> None:
        """Makes a reshaping node turn `x` into `want`."""
        if site.op_type != "Reshape":
            self.fix(site).results = [reshaped(x, have, want, known)]
            return
        copies = not site.get_int("allowzero") or all(lower(size) >= 1 for size in want)
        items = target(have, want, known, copies=copies)
        asked = site.listed("shape") if site.fact(1).constant or not site.has(1) else None
        if asked and -1 in asked and not any(isinstance(i, int) and i == -1 for i in items):
            is_free = all(lower(size) >= 1 for size in want)  # other calls may have other sizes
            items[asked.index(-1)] = -1 if is_free else items[asked.index(-1)]
        if copies and site.get_int("allowzero"):
            self.fix(site).attributes["allowzero"] = 0
        self.relist(site, "shape", dict(enumerate(items)))
        self.fix(site).inputs[0] = x

    def carry_out(self, editor: Editor) -> None:
        placings: dict[Scope, Placing] = {}
        unused: list[Slot] = []

        def into(scope: Scope) -> Placing:
            placing = placings.setdefault(scope.tree.root, _Placing(editor, self.model, scope))
            placing.move_to(scope, "dynamic/")
            return placing

        def named(scope: Scope, value: V, stem: str, after: Entry | None) -> Slot:
            if not isinstance(value._term.step, Apply):
                return scope.resolve(into(scope).name(value._term, stem))
            into(scope).place([value._term], [name := scope.tree.fresh_name(stem)], after)
            return scope.resolve(name)

        for entry, fix in self.fixes.items():
            unused += entry.reads()
            scope, node = entry.scope, entry.message
            with refusing(f"{subject(entry)}: "):
                if fix.results:
                    previous = entry.previous
                    editor.remove(entry)
                    into(scope).place([v._term for v in fix.results], list(node.output), previous)
                    continue
                for index, value in fix.inputs.items():
                    stem = node.input[index]
                    editor.set_input(entry, index, named(scope, value, stem, entry.previous))
                if fix.attributes:
                    kept = [each for each in node.attribute if each.name not in fix.attributes]
                    new = [make_attribute(*pair, None) for pair in fix.attributes.items()]
                    editor.update(entry, attribute=kept + new)
        for mention, slot, value in [(item, item.slot, v) for item, v in self.outputs.items()]:
            scope = mention.scope
            if mention.slot is not slot:  # an output that is listed twice
                continue
            with refusing():
                new_slot = named(scope, value, slot.name, scope.nodes.last)
            if scope.parent:
                editor.set(mention.message, "name", new_slot.name)
            else:  # the two swap their names, so that the output keeps its own
                former = free_output(editor, RowNode.need(slot.producer), slot)
                editor.replace_uses(slot, former)
                editor.take_over(new_slot, slot)
        dead.sweep(editor, unused)
        editor.sort_rewired()
