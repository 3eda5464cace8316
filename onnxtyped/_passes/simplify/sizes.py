"""Makes a constant of each size that is fixed, and has each that varies computed by few nodes.

A value gives way to an earlier one with the same elements. Otherwise it is put together from
earlier values and from dimensions of earlier tensors, if that takes fewer nodes than it frees.
"""

from collections.abc import Hashable, Iterator, MutableMapping
from itertools import takewhile
from typing import Literal, NamedTuple

import numpy as np

from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._passes.simplify.budget import bytes_of, orphans
from onnxtyped._passes.simplify.reader import GraphOp, is_pinned, nested_table
from onnxtyped._passes.simplify.rules import SHAPES
from onnxtyped._passes.simplify.workspace import Operand, Workspace, int64s
from onnxtyped._semantics.inference.facts import Shape, tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.sizes import Expr, Size
from onnxtyped.proto import DataType

_LONGEST = 16
_TENSORS_PER_SIZE = 4
_SHAPE_HAS_RANGE = 15


class _Piece(NamedTuple):
    """A run of elements, and how to get them."""

    way: Literal["numbers", "vector", "scalar", "range", "gather", "shape and gather"]
    sizes: Shape
    source: Slot | None = None
    positions: tuple[int, ...] = ()

    @property
    def cost(self) -> int:
        """How many nodes it takes."""
        return {"numbers": 0, "vector": 0, "shape and gather": 2}.get(self.way, 1)


class _Recipe(NamedTuple):
    op_type: str
    operands: list[Operand]
    settings: dict[str, object]


def _sole_maker(work: Workspace, slot: Slot) -> GraphOp | None:
    """The node that makes the value and nothing else."""
    entry = slot.producer
    if entry is None or len(entry.outputs) != 1 or entry.message.op_type == "Constant":
        return None
    return work.operation(entry)


def settle_known_values(work: Workspace) -> None:
    """Makes a constant of each value whose elements are the same for every input. Going
    backwards skips the nodes that only served a later one."""
    for entry in work.entries(backwards=True):
        for slot in filter(None, entry.outputs):
            if work.fact(slot).values is None or not slot.is_needed or work.stored(slot):
                continue
            if (sizes := work.sizes(slot)) is not None and Expr not in map(type, sizes):
                _settle(work, slot, sizes)


def _settle(work: Workspace, slot: Slot, numbers: Shape) -> None:
    fact, entry = work.fact(slot), slot.producer
    if not entry or entry in work.frozen or is_pinned(slot) or not work.can_hold(slot, fact.dtype):
        return
    array = np.array(numbers, ELEMENTS[fact.dtype].numpy_name).reshape(fact.fixed_shape or ())
    if array.size > 16 and not work.budget.spend(array.nbytes - bytes_of(*orphans([entry]))):
        return
    if _sole_maker(work, slot):
        work.make_constant(entry, [array])
    elif slot.uses and entry.message.op_type != "Constant":
        work.merge(slot, work.new_constant(slot.scope, array, slot.name))
    else:
        return
    work.count(SHAPES)


class SizeReuser:
    """Its tables hold what stands earlier, here or in a graph around."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self._values: MutableMapping[Hashable, Slot] = {}
        self._tensors: MutableMapping[Size, list[Slot]] = {}

    def sweep(self, scope: Scope) -> None:
        for slot in scope.defined():
            if slot.is_input:
                self._note_dimensions(slot)
        for entry in list(scope.nodes):
            for child in entry.children:
                outer = self._values, self._tensors
                self._values, self._tensors = nested_table(outer[0]), nested_table(outer[1])
                self.sweep(child)
                self._values, self._tensors = outer
            for slot in filter(None, entry.outputs):
                sizes = self.work.sizes(slot)
                if sizes is None:
                    self._note_dimensions(slot)
                elif entry.is_placed and Expr in map(type, sizes):
                    self._visit(slot, sizes)

    def _note_dimensions(self, slot: Slot) -> None:
        fact = self.work.fact(slot)
        if fact.kind != "tensor" or not fact.shape:
            return
        if slot.mentions and (is_pinned(slot) or self.work.overclaims(slot)):
            return
        for size in fact.shape:
            if isinstance(size, Expr):
                known = self._tensors.get(size, [])
                is_wanted = len(known) < _TENSORS_PER_SIZE and slot not in known
                if is_wanted and self.work.accepts("Shape", slot):
                    self._tensors[size] = [*known, slot]

    def _earlier(
        self, sizes: Shape, shape: Hashable, dtype: DataType = DataType.INT64
    ) -> Slot | None:
        slot = self._values.get((dtype, shape, sizes))
        return slot if slot is not None and slot.is_defined else None

    def _visit(self, slot: Slot, sizes: Shape) -> None:
        work, fact = self.work, self.work.fact(slot)
        if is_pinned(slot) or slot.producer in work.frozen:
            return
        if earlier := self._earlier(sizes, fact.shape, fact.dtype):
            if slot.uses:
                work.merge(slot, earlier)
                work.count(SHAPES)
            return
        op = _sole_maker(work, slot)
        if op and fact.dtype == DataType.INT64 and len(sizes) <= _LONGEST and work.opset >= 5:
            if fact.rank == 0:
                self._rebuild_scalar(op, sizes)
            elif fact.rank == 1:
                self._rebuild_vector(op, sizes)
        self._values[fact.dtype, fact.shape, sizes] = slot

    def _gathers(self, sizes: Shape) -> Iterator[_Piece]:
        """The ways to take the start of `sizes` from the dimensions of one tensor."""
        first = next((size for size in sizes if isinstance(size, Expr)), 0)
        for slot in self._tensors.get(first, ()):
            shape = (self.work.shape(slot) if slot.is_defined else None) or ()
            run = tuple(takewhile(shape.__contains__, sizes))
            if first not in run:
                continue
            positions = tuple(map(shape.index, run))
            if whole := self._earlier(shape, (len(shape),)):
                yield _Piece("gather", run, whole, positions)
            else:
                yield _Piece("shape and gather", run, slot, positions)

    def _ranges(self, sizes: Shape) -> Iterator[_Piece]:
        """The ways to take the start of `sizes` with one Shape."""
        for slot in self._tensors.get(sizes[0], ()):
            shape = (self.work.shape(slot) if slot.is_defined else None) or ()
            for start in range(len(shape)):
                pairs = zip(shape[start:], sizes, strict=False)
                count = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
                if count == len(shape) or (count and self.work.opset >= _SHAPE_HAS_RANGE):
                    yield _Piece("range", sizes[:count], slot, (start, start + count))

    def _ways(self, sizes: Shape) -> Iterator[_Piece]:
        if isinstance(sizes[0], int):
            yield _Piece("numbers", tuple(takewhile(lambda size: isinstance(size, int), sizes)))
        for count in range(1, len(sizes) + 1):
            if vector := self._earlier(sizes[:count], (count,)):
                yield _Piece("vector", sizes[:count], vector)
        yield from self._ranges(sizes)
        yield from self._gathers(sizes)
        if scalar := self._earlier(sizes[:1], ()):
            yield _Piece("scalar", sizes[:1], scalar)

    def _cheapest(self, sizes: Shape) -> list[_Piece] | None:
        best: dict[int, list[_Piece]] = {len(sizes): []}
        for start in reversed(range(len(sizes))):
            ways = ((way, best.get(start + len(way.sizes))) for way in self._ways(sizes[start:]))
            if plans := [[way, *rest] for way, rest in ways if rest is not None]:
                best[start] = min(plans, key=lambda plan: (_cost(plan), len(plan)))
        return best.get(0)

    def _rebuild_vector(self, op: GraphOp, sizes: Shape) -> None:
        if len(orphans([op.entry], most=2)[0]) < 2:
            return
        plan = self._cheapest(sizes)
        if plan is None or not _pays(op.entry, plan):
            return
        if len(plan) == 1:
            recipe = self._recipe(op, plan[0])
        else:
            recipe = _Recipe("Concat", [self._operand(op, piece) for piece in plan], {"axis": 0})
        self._become(op, recipe)

    def _rebuild_scalar(self, op: GraphOp, sizes: Shape) -> None:
        piece = min(self._gathers(sizes), key=lambda piece: piece.cost, default=None)
        if piece is not None and _pays(op.entry, [piece]):
            shape, _ = self._recipe(op, piece).operands
            self._become(op, _Recipe("Gather", [shape, np.array(piece.positions[0], np.int64)], {}))

    def _become(self, op: GraphOp, recipe: _Recipe) -> None:
        self.work.become(op, recipe.op_type, *recipe.operands, **recipe.settings)
        self.work.count(SHAPES)

    def _operand(self, op: GraphOp, piece: _Piece) -> Operand:
        if piece.way == "numbers":
            return int64s(size for size in piece.sizes if isinstance(size, int))
        if piece.way == "vector":
            return piece.source
        return self._emit(op, self._recipe(op, piece), piece.sizes)

    def _recipe(self, op: GraphOp, piece: _Piece) -> _Recipe:
        source = piece.source
        assert source is not None
        shape = self.work.shape(source) or ()
        if piece.way == "range":
            start, end = piece.positions
            bounds = {"start": start or None, "end": end if end < len(shape) else None}
            return _Recipe("Shape", [source], dict(bounds))
        if piece.way == "scalar":
            if self.work.opset < 13:
                return _Recipe("Unsqueeze", [source], {"axes": [0]})
            return _Recipe("Unsqueeze", [source, int64s([0])], {})
        if piece.way == "shape and gather":
            source = self._emit(op, _Recipe("Shape", [source], {}), shape)
        return _Recipe("Gather", [source, int64s(piece.positions)], {})

    def _emit(self, op: GraphOp, recipe: _Recipe, sizes: Shape) -> Slot:
        slot = self.work.emit(op, recipe.op_type, *recipe.operands, **recipe.settings)
        self.work.facts[slot] = tensor(DataType.INT64, (len(sizes),), sizes)
        self._values[DataType.INT64, (len(sizes),), sizes] = slot
        return slot


def _cost(plan: list[_Piece]) -> int:
    return sum(piece.cost for piece in plan) + (len(plan) > 1)


def _pays(entry: Entry, plan: list[_Piece]) -> bool:
    freed, _ = orphans([entry], {piece.source for piece in plan if piece.source}, _cost(plan) + 1)
    return _cost(plan) < len(freed)
