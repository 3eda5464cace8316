"""Frees an axis along which a network works, such as a height or the length of a text.

Inference runs with a symbol for it. Each node is compared on the way with how it was, and where a
constant holds the old size, inference goes on with the size that is to take its place.
"""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from onnxtyped._edit.dynamic.changes import (
    END,
    Known,
    PlannedEdits,
    V,
    measured,
    size_of,
    sizes_of,
    tiled,
)
from onnxtyped._edit.dynamic.lanes import FRONT, lanes_of, sliced_axes
from onnxtyped._edit.dynamic.sameness import Constants, RowLayout
from onnxtyped._edit.dynamic.sites import UNFOLLOWED, RowNode, cause_of, shape_in
from onnxtyped._graph.core import Slot
from onnxtyped._graph.functions import functions_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._semantics.control import is_looping
from onnxtyped._semantics.inference.facts import Fact, Shape, sizes_in
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.knowledge import USUAL, Knowledge
from onnxtyped._semantics.inference.walker import Walker
from onnxtyped._semantics.op import Op, Undecided
from onnxtyped._support.text import quote
from onnxtyped._types.sizes import Expr, Size, exact_quotient, product, symbols_of
from onnxtyped._views.model import Model
from onnxtyped.proto import NodeProto
from onnxtyped_generated.expr import v21 as op


class _Factor(NamedTuple):
    old: Size
    new: Size


class Stretching(Walker):
    def __init__(self, model: Model, inference: Inference, symbol: Expr) -> None:
        super().__init__(
            functions_of(model.proto), Knowledge(False, USUAL), None, [model.graph.proto]
        )
        self.plan, self._constants, self._symbol = PlannedEdits(model), Constants(inference), symbol
        self.facts: dict[Slot, Fact] = {}
        self._merged: dict[Size, list[_Factor] | None] = {}
        """What a size was merged from, outermost first. None if in more than one way."""
        self._seen: dict[_Factor, tuple[Slot, int]] = {}
        self._inputs: list[Fact | None] = []
        self._totals: dict[Slot, int] = {}
        """The reductions along the axis, each with how many elements it used to take."""

    def follow(self, inputs: Mapping[str, Fact]) -> None:
        """Raises `EditError`."""
        model = self.plan.model
        self.run(Frame(model.graph.proto, opsets_in_force(model.proto)), inputs)
        main = scope_of(model.graph.proto)
        self.facts |= {main.resolve(name): fact for name, fact in inputs.items()}

    def visit(
        self,
        frame: Frame,
        node: NodeProto,
        position: int,
        given: list[Fact | None],
        setting: Hashable | None = None,
    ) -> list[Fact]:
        entry = RowNode.need(scope_of(frame.body).nodes.find(node))
        site = RowNode(entry, self._constants.inference)
        self.plan.fixes.pop(entry, None)
        self._inputs = given = list(given)
        result = None
        try:
            if any(self._varies(size) for fact in given if fact for size in sizes_in(fact)):
                result = self._mend(site)
            self._check_divisor(site)
            self._check_canvas(site)
        except UNFOLLOWED as error:
            site.refuse(f"the axis cannot be followed: {cause_of(error)}")
        outputs = super().visit(frame, node, position, given)
        if result is not None:
            outputs = [
                fact._replace(shape=shape) for fact, shape in zip(outputs, result, strict=True)
            ]
        self.facts.update((s, f) for s, f in zip(entry.outputs, outputs, strict=True) if s)
        return outputs

    def _varies(self, size: object) -> bool:
        """A size that inference has lost may depend on the axis too."""
        return any(atom.serial or atom == self._symbol.atom for atom in symbols_of(size))

    def _shape(self, index: int = 0) -> Shape:
        return shape_in(RowNode.need(self._inputs[index]))

    def _is_computed(self, index: int) -> bool:
        return any(map(self._varies, RowNode.need(self._inputs[index]).values or ()))

    def _numbers(self, site: RowNode, name: str) -> Sequence[object]:
        index = site.position(name)
        if index is None:
            return site.get_ints(name) or ()
        return site.need(site.need(self._inputs[index]).values)

    def _known(self, site: RowNode) -> Known:
        known: Known = {}
        for (_, new), (slot, axis) in reversed(self._seen.items()):
            if site.entry.scope.find(slot.name) is slot:
                value = self.plan.value(slot, self._constants.fact(slot))
                known |= sizes_of(value, (0,) * axis + (new,))
        return known | sizes_of(self.plan.read(site), self._shape())

    def _mend(self, site: RowNode) -> list[Shape] | None:
        """Plans the node's changes. Returns its results' shapes if inference would miss them."""
        if site.frame.inner(site.node):
            return None
        if not site.is_known:
            raise Undecided("the operator is not known")
        if site.fact(0).rank is None or not site.has(0):
            return None
        pairs = enumerate(map(_Factor, site.shape(), self._shape()))
        freed = {axis: factor for axis, factor in pairs if self._varies(factor.new)}
        for axis, factor in freed.items():
            self._seen.setdefault(factor, (site.slot(0), axis))
        if site.op_type == "Reshape" and freed:
            return self._reshape(site)
        if site.op_type == "Squeeze" and not site.listed("axes"):
            if any(old == 1 for old, _ in freed.values()):
                site.refuse("it removes the axis")
            want = tuple(size for size in self._shape() if size != 1)
            self.plan.reshape(site, self.plan.read(site), self._shape(), want, self._known(site))
            return [want]
        if site.has_trait("reshaping"):
            with suppress(Undecided):
                self._regrouped(site, ())
            return None
        if site.position("sizes") and site.shape(3) != (0,) and not self._is_computed(3):
            return self._resize(site, freed)
        if site.op_type == "Split" and (axis := site.axes("axis")[0]) in freed:
            return self._split(site, axis)
        if site.has_trait("reduction") and (axes := site.axes() or range(site.rank())):
            count = product(site.shape()[axis] for axis in axes)
            if isinstance(count, int) and count > 1 and not freed.keys().isdisjoint(axes):
                self._totals[site.need(site.entry.outputs[0])] = count
        for axis, (old, _) in freed.items():
            if isinstance(old, int):
                self._positions(site, axis, old)
        self._fit(site)
        return self._sort(site, freed) if site.op_type == "TopK" else None

    def _sort(self, site: RowNode, freed: Mapping[int, _Factor]) -> list[Shape] | None:
        """A TopK of all elements sorts them, however many there are."""
        (axis,) = site.axes("axis")
        if axis not in freed or freed[axis].old == 1 or site.result()[axis] != freed[axis].old:
            return None
        if not site.has(1):
            raise Undecided("its old size is an attribute; convert it to opset 10 first")
        if not self._is_computed(1):
            self.plan.fix(site).inputs[1] = size_of(self.plan.read(site), axis)
        return [self._shape()] * 2

    def _check_divisor(self, site: RowNode) -> None:
        """A mean or a variance may have had the number of its elements folded into a factor."""
        index = next((i for i in site.given if site.slot(i) in self._totals), None)
        if index is None or not site.has_trait("reshaping", "elementwise", "broadcasting"):
            return
        count, result = self._totals[site.slot(index)], site.need(site.entry.outputs[0])
        if site.has_trait("reshaping") or self._constants.fact(result).shape == site.shape(index):
            self._totals[result] = count
        ratios = {count, count - 1, count / (count - 1)} - {1}
        for fact in filter(None, self._inputs if site.op_type in ("Mul", "Div") else ()):
            number = fact.values[0] if fact.values and len(fact.values) == 1 else None
            factor = max(number, 1 / number) if isinstance(number, (int, float)) and number else 0
            if any(math.isclose(factor, ratio, rel_tol=1e-6) for ratio in ratios):
                site.refuse(f"its number {number:g} may follow from the old {count} elements")

    def _check_canvas(self, site: RowNode) -> None:
        """What is scattered into may be the `zeros_like` of a value that has the axis."""
        if not (site.has_trait("scattering") and site.position("indices") and self._seen):
            return
        olds = {old for old, _ in self._seen if old != 1}
        with suppress(Undecided):
            shape, is_named = self._shape(), site.op_type.endswith("ND")
            depth = site.shape(1)[-1] if is_named else None
            for axis in range(depth) if isinstance(depth, int) else site.axes("axis"):
                is_old = isinstance(shape[axis], int) and shape[axis] in olds
                if is_old and self._constants.array(site.slot(0)) is not None:
                    site.refuse(f"{quote(site.slot(0).name)} may fix the size at {shape[axis]}")

    def _relist(self, site: RowNode, name: str, index: int, number: int) -> None:
        """Several changes of one list add up."""
        numbers = [*self._numbers(site, name)]
        numbers[index] = number
        self.plan.relist(site, name, {i: n for i, n in enumerate(numbers) if isinstance(n, int)})
        if position := site.position(name):
            self._inputs[position] = site.fact(position)._replace(values=tuple(numbers))  # type: ignore[arg-type]  # they are its elements
        else:
            raise Undecided("its old size is an attribute; convert it to opset 10 first")

    def _positions(self, site: RowNode, axis: int, old: int) -> None:
        """An exporter may have counted a position near the end from the start."""
        found: list[object] = []
        if site.op_type == "Expand":
            numbers = self._numbers(site, "shape")
            if site.result()[axis - site.rank()] != old:
                site.refuse("it holds the axis to a size of 1")
            if (at := axis - site.rank() + len(numbers)) >= 0 and numbers[at] == old:
                self._relist(site, "shape", at, 1)
        elif site.op_type == "Slice" and axis in (axes := sliced_axes(site)):
            start, end = (
                self._numbers(site, name)[axes.index(axis)] for name in ("starts", "ends")
            )
            if end == old:
                self._relist(site, "ends", axes.index(axis), END)
            found = [start, end] if (start, end) != (0, END) else []
        elif site.op_type == "DFT" and site.has(1):
            is_along = all(lane.inputs[0] != axis for lane in lanes_of(site))
            if is_along and [*self._numbers(site, "dft_length")] == [old]:
                site.refuse(f"its length {old} may be fixed, or follow from the axis")
        elif site.position("indices") == 1:
            array, at = self._constants.array(site.slot(1)), axis - site.get_int("batch_dims")
            is_named = site.op_type.endswith("ND")
            is_indexed = is_named and at >= 0 and site.shape(1)[-1] not in range(at + 1)
            if is_indexed or (not is_named and site.axes("axis") == [axis]):
                picked = array[..., at] if is_named and array is not None else array
                found = [None] if picked is None else picked.ravel().tolist()
                found = [*self._numbers(site, "indices")] if self._is_computed(1) else found
        is_looped = any(is_looping(Op.of(s.node, site.frame.opsets)) for s in site.frame.route)
        for number in found:
            if isinstance(number, int):
                if (old + 1) // 2 * (old > 1) <= number < old:
                    site.refuse(f"its position {number} of {old} may count from either end")
            elif is_looped and self._symbol.atom not in symbols_of(number):
                site.refuse("the loop around it may go along the axis, as far as the old size")

    def _fit(self, site: RowNode) -> None:
        """A value of the old size may meet the axis only if it is the same all along it."""
        try:
            lanes = [lane for lane in lanes_of(site) if FRONT not in lane.inputs.values()]
        except Undecided:
            return
        for lane in lanes:
            sizes = {i: self._shape(i)[axis] for i, axis in lane.inputs.items() if site.has(i)}
            free = next((size for size in sizes.values() if self._varies(size)), None)
            for i, size in sizes.items() if free is not None else ():
                axis, slot = lane.inputs[i], site.slot(i)
                if not isinstance(size, int) or (size == 1 and lane.broadcasts):
                    continue
                is_even = all(
                    site.shape(j)[lane.inputs[j]] == size for j in sizes if sizes[j] == free
                )
                if not (is_even and self._constants.is_alike(slot, RowLayout(axis), size)):
                    site.refuse(f"{quote(slot.name)} fixes the size at {size}")
                x, shape = op.Gather(self.plan.read(site, i), [0], axis=axis), [*self._shape(i)]
                shape[axis] = 1 if lane.broadcasts else site.need(free)
                if not lane.broadcasts:
                    j = next(j for j in sizes if sizes[j] == free)
                    known = sizes_of(self.plan.read(site, j), self._shape(j))
                    x = tiled(x, len(shape), axis, known[shape[axis]]())
                self.plan.fix(site).inputs[i] = x
                self._inputs[i] = Fact("tensor", site.fact(i).dtype, tuple(shape))

    def _reshape(self, site: RowNode) -> list[Shape] | None:
        asked = self._numbers(site, "shape")
        if any(map(self._varies, asked)):  # the exporter has kept this one free
            with suppress(Undecided):
                self._regrouped(site, asked)
            return None
        want = self._regrouped(site, asked)
        self.plan.reshape(site, self.plan.read(site), self._shape(), want, self._known(site))
        return [want]

    def _factors(self, site: RowNode) -> Iterator[_Factor]:
        for factor in map(_Factor, site.shape(), self._shape()):
            yield from self._merged.get(factor.new) or [factor]

    def _regrouped(self, site: RowNode, asked: Sequence[object]) -> Shape:
        """The new shape that deals out the input's factors as the old one did."""
        left, shape = [*self._factors(site)][::-1], site.result()
        is_aligned = [size == 1 for size in shape].count(True) == [f.old for f in left].count(1)
        groups: list[list[_Factor]] = []
        for axis, need in enumerate(shape):
            groups.append(group := [])
            if need == 1 and left and left[-1].old == 1:
                group.append(left.pop())
            while need != 1 or (left and axis == len(shape) - 1):
                old, new = site.need(left.pop() if left else None)
                if (rest := exact_quotient(need, old)) is not None:
                    group.append(_Factor(old, new))
                    need = rest
                    continue
                rest = exact_quotient(old, need)
                if rest is None or (self._varies(new) and -1 not in asked[axis : axis + 2]):
                    raise Undecided("it does not say which part of the axis has a fixed size")
                part = new // rest if self._varies(new) and asked[axis] == -1 else need
                group.append(_Factor(need, part))
                left.append(_Factor(rest, rest if part != need else new // need))
                need = 1
            is_hidden = any(old == 1 and self._varies(new) for old, new in group)
            if is_hidden and not (is_aligned or asked[axis : axis + 1] in ((0,), (-1,))):
                raise Undecided("a size of 1 does not show where the axis goes")
        sizes = tuple(product(new for _, new in group) for group in groups)
        for size, group in zip(sizes, groups, strict=True):
            parts = [factor for factor in group if factor.new != 1]
            if self._varies(size) and len(parts) > 1:
                self._merged[size] = parts if self._merged.get(size, parts) == parts else None
        return sizes

    def _resize(self, site: RowNode, freed: Mapping[int, _Factor]) -> list[Shape]:
        """A size that the axis has elsewhere stays that size, as for a skip connection."""
        want, known = list(self._shape()), self._known(site)
        changes: dict[int, V | int] = {}
        for index, axis in enumerate(site.axes() or range(site.rank())):
            want[axis] = asked = site.result()[axis]
            if axis in freed:
                old, new = freed[axis]
                others = [f.new for f in self._seen if f.old == asked and f.new in known]
                others = [size for size in others if size not in self._merged]
                if asked == old or (asked == 2 * old and not others):
                    others = [new * (asked // old)]
                if not others:
                    site.refuse(f"its size {asked} may be fixed, or follow from the axis")
                want[axis] = others[-1]
                changes[index] = site.need(measured(want[axis], known))
        self.plan.relist(site, "sizes", changes)
        return [tuple(want)]

    def _split(self, site: RowNode, axis: int) -> list[Shape] | None:
        """A part that is larger than all others together takes what they leave."""
        parts = self._numbers(site, "split")
        sizes = [part for part in parts if isinstance(part, int)]
        if not parts or len(sizes) < len(parts):
            return None
        shape, index, others = self._shape(), sizes.index(max(sizes)), sum(sizes) - max(sizes)
        if others >= max(sizes):
            site.refuse("it does not say which of its parts have a fixed size")
        whole = sizes_of(self.plan.read(site), shape)[shape[axis]]()
        self.plan.relist(site, "split", {index: whole - others})
        new = (shape[axis] - others if i == index else size for i, size in enumerate(sizes))
        return [(*shape[:axis], size, *shape[axis + 1 :]) for size in new]
