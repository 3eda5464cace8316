"""Expressions that give a value as many rows as the batch has, or put them on another axis."""

from collections.abc import Callable
from functools import partial

from onnxtyped._edit.dynamic.changes import Known, V, reshaped, size_of, sizes_of, tiled, vector
from onnxtyped._edit.dynamic.lanes import FRONT
from onnxtyped._edit.dynamic.sameness import RowLayout
from onnxtyped._edit.dynamic.sites import RowNode
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._types.sizes import Size, exact_quotient, product
from onnxtyped_generated.expr import v21 as op


class RowCount:
    """There were `old` rows, and will be `new`. `count` computes that. Shapes are the old ones."""

    def __init__(self, old: int, new: Size, count: Callable[[], V], opset: int) -> None:
        self.old, self.new, self.count, self._opset = old, new, count, opset

    def shape(self, shape: Shape, place: RowLayout) -> Shape:
        """What `shape` becomes."""
        if place.axis == FRONT:
            return self.new, *shape
        if place.ragged:
            return shape
        size = RowNode.need(exact_quotient(shape[place.axis], self.old)) * self.new
        return *shape[: place.axis], size, *shape[place.axis + 1 :]

    def known(self, x: V, shape: Shape, place: RowLayout) -> Known:
        new = self.shape(shape, place)
        known: Known = {self.new: self.count}
        if place.axis != FRONT and not place.ragged:
            length = new[place.axis] // self.new
            if not isinstance(length, int):
                known[length] = lambda: op.Div(size_of(x, place.axis), self.count())
        return known | sizes_of(x, new)

    def _cube(self, shape: Shape, before: Size, rows: Size) -> Shape:
        return before, rows, RowNode.need(exact_quotient(product(shape), before * self.old))

    def reordered(self, x: V, shape: Shape, place: RowLayout, before: Size) -> tuple[V, Shape]:
        """`x` with its rows going by `before` times, and its shape then. Only for one old row."""
        have, known, now = (
            self.shape(shape, place),
            self.known(x, shape, place),
            place.before(shape),
        )
        if now != before and place.is_alone(shape, 1):
            order = [axis for axis in range(len(shape)) if axis != place.axis]
            for at in range(len(shape)):
                if product(shape[axis] for axis in order[:at]) == before:
                    order.insert(at, place.axis)
                    return op.Transpose(x, perm=order), tuple(have[axis] for axis in order)
        for groups in [] if now == before else [now, before]:
            if groups != 1:
                a, b, c = self._cube(shape, groups, self.new)
                cube = (a, b, c) if groups == now else (b, a, c)
                x = op.Transpose(reshaped(x, have, cube, known), perm=[1, 0, 2])
                have = cube[1], cube[0], c
        return x, have

    def moved(self, x: V, shape: Shape, place: RowLayout, to: RowLayout) -> V:
        known = self.known(x, shape, place)
        x, have = self.reordered(x, shape, place, to.before(shape))
        return reshaped(x, have, self.shape(shape, to), known)

    def repeated(self, x: V, shape: Shape, to: RowLayout, *, broadcasts: bool = False) -> V:
        """The first row of `x`, for each of the new ones."""
        if to.axis != FRONT and to.outer == 1:
            length = shape[to.axis] // self.old
            if self.old > 1 and isinstance(length, int):
                x = op.Gather(x, list(range(length)), axis=to.axis)
            if broadcasts and length == 1:
                return x
            if length == 1 and self._opset >= 8:  # others' inference keeps more of the shape
                return op.Expand(x, vector([self.count(), *[1] * (len(shape) - to.axis - 1)]))
            if self.old == 1 or isinstance(length, int):
                return tiled(x, len(shape), to.axis, self.count())
        known = {self.new: self.count} | sizes_of(x, shape)
        if to.axis != FRONT and not isinstance(length := shape[to.axis] // self.old, int):
            known[length] = partial(lambda whole: op.Div(size_of(whole, to.axis), self.old), x)
        cube = partial(self._cube, shape, to.before(shape))
        x = tiled(
            op.Gather(reshaped(x, shape, cube(self.old), known), [0], axis=1), 3, 1, self.count()
        )
        return reshaped(x, cube(self.new), self.shape(shape, to), known)
