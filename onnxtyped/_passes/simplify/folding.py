"""Replaces nodes whose inputs are all constant by their results."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.simplify.branches import take_branch
from onnxtyped._passes.simplify.budget import MOST_GROWTH, SLIGHT_GROWTH, bytes_of, orphans
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.sensitivity import (
    is_step,
    nudged,
    rounding_shows,
    sign_of_zero_shows,
    zero_is_disputed,
)
from onnxtyped._passes.simplify.streaming import Stream, can_stream, streams
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._semantics.kernels.evaluate import evaluate, has_kernel
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._semantics.op import Undecided
from onnxtyped._tensors.from_numpy import data_type_of
from onnxtyped._tensors.shadow import Shadow
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype, to_array
from onnxtyped._types.elements import ELEMENTS, as_data_type
from onnxtyped.proto import DataType, TensorProto

_STREAMED_FROM = 8 << 20
"""A node whose inputs have more bytes than this is computed in slices, if it can be."""
_MOST_READ = 64 << 20
"""Any other with more than this is left, which bounds the memory in use."""
_LARGEST_STREAMED = 512 << 20
"""A larger weight is not rewritten: to transpose it takes a pass over it for every 32 MiB."""
_MOST_PASSING = 4 << 20
"""What a result may have beyond its inputs, in the hope that a later node makes it small again."""
_MOST_HELD = 32 << 20
_MOST_READERS = 256
_LARGE = 1 << 20


class _Result(NamedTuple):
    op: GraphOp
    arrays: Sequence[Array | Stream]
    weights: list[TensorProto]
    """The large ones that it came from."""
    is_fragile: bool
    """Whether its last bits, which are the runtime's own, may decide something further on."""


def _stored_bytes(array: Array | Stream) -> int:
    if not isinstance(array, Stream) and array.dtype.kind == "O":
        return sum(len(text) + 2 for text in array.flat)
    return array.nbytes


def _dequantises(op: GraphOp, given: Array | None, result: Array | Stream) -> bool:
    """Whether it widens an 8-bit weight, as a Cast before a multiplication by the scale does."""
    if not op.has_trait("cast") or given is None or given.size < 2:
        return False
    return given.dtype.kind != "b" and given.itemsize == 1 and result.dtype.itemsize > 1


class Folder:
    """A result that would swell the file is not stored, but is held while the sweep goes on: what
    is computed from it may be small, or may leave a large weight unneeded. So is a fragile
    one: what is computed from it may turn out not to hang on its last bits."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self._held: dict[Slot, tuple[Array, list[TensorProto]]] = {}
        self._held_bytes = 0
        self._fragile: set[Slot] = set()
        self._tried: set[tuple[object, ...]] = set()

    def sweep(self, *, folds: bool = True, takes_branches: bool) -> None:
        """A branch is taken as soon as its condition is folded, since it may decide the next."""
        work = self.work
        pending = list(work.entries(backwards=True))
        while pending:
            if not (entry := pending.pop()).is_placed:
                continue
            if folds and has_kernel(entry.message) and (op := self._foldable(entry)):
                self._fold(op)
            op = work.operation(entry) if takes_branches and entry.children else None
            if op and op.op_type == "If" and (added := take_branch(work, op)) is not None:
                work.count(ChangeKind.IFS_REPLACED)
                pending += reversed(added)
        self._held, self._held_bytes, self._fragile = {}, 0, set()

    def _foldable(self, entry: Entry) -> GraphOp | None:
        work = self.work
        if all(not slot or slot in self._held or work.stored(slot) for slot in entry.inputs):
            return work.operation(entry)
        return None

    def _fold(self, op: GraphOp) -> None:
        work = self.work
        is_alias = op.op_type == "Identity" and op.data not in self._held
        if is_alias and not op.output.is_output and work.bypass(op, op.data):
            work.count(ChangeKind.NODES_FOLDED)
            return
        large = [slot for slot in op.inputs if work.stored(slot) and self._bytes(slot) > _LARGE]
        if large and not self._is_first_attempt(
            op.entry, *op.inputs, *(len(s.uses) for s in large)
        ):
            return
        result = self._compute(op, {})
        if result is None or self._store([result]):
            return
        if not any(self._fold_readers(slot) for slot in op.inputs if len(slot.uses) > 1):
            self._hold(result)

    def _is_first_attempt(self, *circumstances: object) -> bool:
        """Reading a large weight again is only worth it once its readers have changed."""
        is_new = circumstances not in self._tried
        self._tried.add(circumstances)
        return is_new

    def _fold_readers(self, slot: Slot) -> bool:
        """Several nodes that each take a part of a weight can only pay for themselves together."""
        if len(slot.uses) > _MOST_READERS or self._bytes(slot) <= SLIGHT_GROWTH:
            return False
        readers = [self._foldable(entry) for entry in slot.readers()]
        if not all(readers) or not self._is_first_attempt(slot, *slot.uses):
            return False
        results: list[_Result] = []
        read: dict[Slot, Array] = {}
        room = self._bytes(slot) + MOST_GROWTH
        for reader in filter(None, readers):
            result = self._compute(reader, read)
            room -= sum(array.nbytes for array in result.arrays) if result else 0
            if result is None or room < 0:
                return False
            results.append(result)
            read = {slot: read[slot]} if slot in read else {}
        return self._store(results)

    def _bytes(self, slot: Slot) -> int:
        tensor = self.work.stored(slot)
        return Tensor(tensor).nbytes if tensor else self._held[slot][0].nbytes

    def _compute(self, op: GraphOp, read: dict[Slot, Array]) -> _Result | None:
        work, last = self.work, len(op.entry.inputs) - 1
        unread = last if op.role(last) == "type_only" else None
        total = sum(self._bytes(slot) for at, slot in enumerate(op.inputs) if at != unread)
        is_streamed = total > _STREAMED_FROM and self._can_stream(op)
        if total > _MOST_READ and not is_streamed:
            return None
        if work.budget.effort < 0 and total > MOST_GROWTH:
            return None
        shadows: dict[int, Shadow] = {}
        inputs: list[Array | None] = []
        weights: list[TensorProto] = []
        for position, slot in enumerate(op.entry.inputs):
            array, tensor = work.small(slot), work.stored(slot)
            if slot is not None and tensor is None:
                array, sources = self._held[slot]
                weights += sources
            elif slot is not None and tensor is not None and array is None:
                if position == unread:
                    dtype = numpy_dtype(ELEMENTS[as_data_type(tensor.data_type)])
                    array = np.broadcast_to(np.zeros((), dtype), tensor.dims)
                elif is_streamed:
                    shadows[position] = Shadow(tensor)
                    array = shadows[position].array
                    weights.append(tensor)
                else:
                    array = read[slot] = read[slot] if slot in read else to_array(tensor)
                    weights.append(tensor)
            inputs.append(array)
        weights = list({id(each): each for each in weights}.values())
        if shadows:
            work.budget.effort -= 2 * total
            with suppress(Undecided):
                found = streams(work, op, [shadows.get(*each) for each in enumerate(inputs)])
                if not _dequantises(op, inputs[0], found[0]):
                    return _Result(op, found, weights, is_fragile=False)
            return None
        limit = total + _MOST_PASSING if work.budget.effort >= 0 else MOST_GROWTH
        arrays = evaluate(op.entry.message, work.opset, inputs, limit)
        cost = total + sum(array.nbytes for array in arrays or ())
        work.budget.effort -= cost * (8 if op.has_trait("contraction", "search") else 1)
        if arrays is None or _dequantises(op, inputs[0], arrays[0]):
            return None
        if not self._is_steady(op, inputs, arrays[0]):
            return None
        numbers = [array for array in (*inputs, arrays[0]) if array is not None]
        if zero_is_disputed(op, numbers) and sign_of_zero_shows(work, op.output):
            return None
        inherited = (self._held[slot][0] for slot in op.inputs if slot in self._fragile)
        is_inherited = any(not is_step(op.entry, array.dtype) for array in inherited)
        is_fragile = rounding_shows(op, numbers, is_inherited=is_inherited)
        return _Result(op, arrays, weights, is_fragile)

    def _can_stream(self, op: GraphOp) -> bool:
        tensors = list(filter(None, map(self.work.stored, op.inputs)))
        has_text = any(tensor.data_type == DataType.STRING for tensor in tensors)
        is_stored = self.work.stored(op.data) or op.has_trait("broadcasting")
        is_plain = is_stored and not has_text and self._fragile.isdisjoint(op.inputs)
        fits = max(map(self._bytes, op.inputs)) <= _LARGEST_STREAMED
        return bool(is_plain) and fits and can_stream(self.work, op)

    def _is_steady(self, op: GraphOp, inputs: list[Array | None], result: Array) -> bool:
        """False for a step whose result hangs on the last bits of a fragile input."""
        for at, (slot, array) in enumerate(zip(op.entry.inputs, inputs, strict=True)):
            if slot in self._fragile and array is not None and is_step(op.entry, array.dtype):
                for near in nudged(array):
                    changed = [*inputs[:at], near, *inputs[at + 1 :]]
                    found = evaluate(op.entry.message, self.work.opset, changed, result.nbytes)
                    if found is None or not np.array_equal(found[0], result):
                        return False
        return True

    def _store(self, results: list[_Result]) -> bool:
        if any(result.is_fragile for result in results):
            return False
        work, added = self.work, 0
        for op, arrays, *_ in results:
            for slot, array in zip(op.entry.outputs, arrays, strict=True):
                if slot is not None and slot.is_needed:
                    if not work.can_hold(slot, data_type_of(array.dtype) or 0):
                        return False
                    added += _stored_bytes(array) + len(slot.name)
        nodes, unneeded = orphans(result.op.entry for result in results)
        if not work.budget.spend(added - bytes_of(nodes, unneeded)):
            return False
        try:
            tensors = [self._tensors(result) for result in results]
        except Undecided:
            return False
        for result, made in zip(results, tensors, strict=True):
            if result.op.entry.is_placed:
                work.make_constant(result.op.entry, made)
                work.count(ChangeKind.NODES_FOLDED)
        work.discard_weights(unneeded)
        return True

    def _tensors(self, result: _Result) -> list[TensorProto | None]:
        pairs = zip(result.op.entry.outputs, result.arrays, strict=True)
        return [
            self.work.tensor(array, result.weights) if slot and slot.is_needed else None
            for slot, array in pairs
        ]

    def _hold(self, result: _Result) -> None:
        for slot, array in zip(result.op.entry.outputs, result.arrays, strict=True):
            if slot is not None and array.nbytes <= _MOST_HELD:
                if isinstance(array, Stream):
                    try:
                        array = np.concatenate(list(array.slices()), None).reshape(array.shape)
                    except Undecided:
                        return
                # A part of a weight would keep all of it in memory.
                self._held[slot] = array if array.base is None else array.copy(), result.weights
                self._held_bytes += array.nbytes
                if result.is_fragile:
                    self._fragile.add(slot)
            while self._held_bytes > _MOST_HELD:
                self._held_bytes -= self._held.pop(next(iter(self._held)))[0].nbytes
