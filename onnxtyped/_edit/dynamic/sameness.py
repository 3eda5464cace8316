"""Where the rows are in a value, and whether one that no row goes into is the same for all."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from onnxtyped._edit.dynamic.lanes import FRONT, lanes_of
from onnxtyped._edit.dynamic.sites import RowNode, shape_in
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.inference.facts import Fact, Shape
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.kernels.evaluate import evaluate, has_kernel
from onnxtyped._semantics.op import Undecided
from onnxtyped._types.sizes import Size, exact_quotient, product
from onnxtyped.proto import DataType

_MOST_BYTES = 1 << 26


class RowLayout(NamedTuple):
    """The axis is `outer` groups, each with the rows in order, and each row equally long."""

    axis: int
    outer: Size = 1
    loose: bool = False
    """Whether it is one choice of several. A single row fits anywhere in a Reshape's result."""
    ragged: bool = False
    """Whether the data decides how long each row is."""
    source: RowNode | None = None
    """A node whose result has only one right use: a row's total, or NonZero's positions."""

    def before(self, shape: Shape) -> Size:
        """How often the rows go by, in row-major order."""
        return product(shape[: max(self.axis, 0)]) * self.outer

    def is_alone(self, shape: Shape, rows: int) -> bool:
        return self.axis != FRONT and shape[self.axis] == rows


def places_in(shape: Shape, before: Size, rows: int) -> list[RowLayout]:
    """Where rows that go by so often can be in a shape. More than one row have just one place."""
    outers = (exact_quotient(before, product(shape[:axis])) for axis in range(len(shape)))
    return [
        RowLayout(axis, outer)
        for axis, outer in enumerate(outers)
        if outer and exact_quotient(shape[axis], outer * rows)
    ]


class Constants:
    """The values that stay as they are, at the old size."""

    def __init__(self, inference: Inference) -> None:
        self.inference = inference
        self._arrays: dict[Slot, NDArray[Any] | None] = {}
        self._alike: dict[object, bool] = {}
        self.supposed: set[Slot] = set()
        self.copies: dict[Slot, Slot] = {}
        """What a function's input, or a call's output, stands for."""

    def suppose(self, slots: set[Slot], are_alike: bool = True) -> None:
        if slots:
            self.supposed = self.supposed | slots if are_alike else self.supposed - slots
            self._alike.clear()

    def fact(self, slot: Slot) -> Fact:
        return self.inference.fact(slot.scope.body, slot.name)

    def array(self, slot: Slot) -> NDArray[Any] | None:
        if slot not in self._arrays:
            self._arrays[slot] = self._computed(slot)
        return self._arrays[slot]

    def _computed(self, slot: Slot) -> NDArray[Any] | None:
        if slot in self.copies:
            return self.array(self.copies[slot])
        fact, entry = self.fact(slot), slot.producer
        if stored := fixed_tensor(slot):
            return tensor_view(stored).numpy()
        if fact.constant is not None and fact.dtype == DataType.INT64:
            return np.array(fact.constant, np.int64).reshape(fact.fixed_shape or ())
        if not (entry and has_kernel(entry.message)):
            return None
        inputs = [self.array(each) if each else None for each in entry.inputs]
        if any(each and array is None for each, array in zip(entry.inputs, inputs, strict=True)):
            return None
        opset = RowNode(entry, self.inference).frame.opsets.get("", 0)
        results = evaluate(entry.message, opset, inputs, _MOST_BYTES)
        return results[entry.outputs.index(slot)] if results else None

    def is_alike(self, slot: Slot, place: RowLayout, rows: int, step: int = 0) -> bool:
        """Whether it is shown that each row holds what the first does. With a `step`, that row
        `r` holds only numbers from `r * step` to before the next row's, and alike but for that."""
        key = slot, place[:2], rows, step
        if key not in self._alike:
            self._alike[key] = False
            with suppress(Undecided):
                self._alike[key] = rows == 1 or self._is_alike(slot, place, rows, step)
        return self._alike[key]

    def _is_filled(self, slot: Slot) -> bool:
        """Whether all its elements are one number."""
        while self.fact(slot).fill is None:
            site = slot.producer and RowNode(slot.producer, self.inference)
            if not (site and site.has_trait("reshaping", "cast")):
                return False
            slot = site.slot(0)
        return True

    def _is_alike(self, slot: Slot, place: RowLayout, rows: int, step: int) -> bool:
        if slot in self.supposed:
            return True
        if slot in self.copies:
            return self.is_alike(self.copies[slot], place, rows, step)
        before = place.before(shape_in(self.fact(slot)))
        if (array := self.array(slot)) is not None and isinstance(before, int):
            return holds_alike(array, before, rows, step)
        site = RowNode(RowNode.need(slot.producer), self.inference)
        if site.has_trait("random") or (step and (site.role(0) or not site.has_trait("movement"))):
            return False
        if site.op_type == "Gather" and not step and self._is_filled(site.slot(0)):
            return True
        if site.has_trait("reshaping"):
            places = places_in(site.shape(), before, rows)
            return any(self.is_alike(site.slot(0), each, rows, step) for each in places)
        if site.op_type == "Tile" and not step:
            whole = site.shape()[place.axis] * place.outer * rows
            if exact_quotient(site.result()[place.axis], whole):
                return True
        for lane in lanes_of(site):
            if lane.outputs.get(site.entry.outputs.index(slot)) == place.axis:
                read = {
                    i: a for i, a in lane.inputs.items() if site.has(i) and site.shape(i)[a] != 1
                }
                return (not step or [*read] == [*lane.inputs] == [0]) and all(
                    site.shape(i)[axis] == shape_in(self.fact(slot))[place.axis]
                    and self.is_alike(site.slot(i), place._replace(axis=axis), rows, step)
                    for i, axis in read.items()
                )
        return False


def holds_alike(array: NDArray[Any], before: int, rows: int, step: int = 0) -> bool:
    if not array.size:
        return True
    cube = array.reshape(before, rows, -1)
    if step:
        cube = cube - step * np.arange(rows)[:, None]
        if cube.min() < 0 or cube.max() >= step:
            return False
    first = cube[:, :1]
    return bool(np.all((cube == first) | ((cube != cube) & (first != first))))
