"""Finds the weights to quantise, how each is read, and so along which axis its scales lie."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from onnxtyped._edit.targets import every_scope
from onnxtyped._graph.constants import fixed_tensor, held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.functions import Functions, callable_functions, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import tensor_view
from onnxtyped._passes.float16.flow import Flow, Read, Unit
from onnxtyped._passes.quantize_weights.rounding import Layout
from onnxtyped._semantics.op import Op, Undecided
from onnxtyped._semantics.ranges.interval import FORMATS
from onnxtyped._types.elements import INDEX_TYPES
from onnxtyped._views.model import Model
from onnxtyped.proto import DataType, ModelProto, TensorProto

_LEAST_SIZE = 1024
_BLOCK = 16
"""In blocks of 32 MiniLM's cosine is 0.972 however long the scales are searched, and here 0.98."""
_RESULTS = DataType.FLOAT, DataType.FLOAT16
"""What onnxruntime's DequantizeLinear can give."""


class Use(NamedTuple):
    """An input that is given the weight, perhaps transposed or cast."""

    entry: Entry
    position: int
    order: tuple[int, ...]
    """The stored axes, in the order in which they arrive."""
    dtype: DataType
    axes: tuple[int, int] | None = None
    """The stored axis of the channels, and the one that is summed over or looked up whole."""
    op: Op | None = None
    """None for a call of a function."""
    is_lookup: bool = False
    """Whether it picks rows of the table as it is stored."""

    @property
    def can_fuse(self) -> bool:
        """Whether it multiplies by a matrix from the right, like onnxruntime's low-bit kernel."""
        return self.op is not None and self.position == 1 and len(self.order) == 2


_Way: TypeAlias = tuple[Slot | None, tuple[int, ...], DataType, Use | None]
"""A value that is the weight, its order and type, and the call that it has entered by."""


class Weight(NamedTuple):
    slot: Slot
    tensor: TensorProto
    shape: tuple[int, ...]
    """In which its codes are stored."""
    uses: list[Use]
    layout: Layout
    passed: set[Entry]
    """Every node that it comes from, passes or ends in."""

    @property
    def opset(self) -> int:
        """The lowest that can express it. To look up no rows, Reshape needs `allowzero`."""
        if self.layout.block or self.layout.bits == 4:
            return 21
        if self.layout.scale == DataType.FLOAT16:
            return 19
        return 14 if any(use.is_lookup for use in self.uses) else 13


def _axes(op: Op, use: Use) -> tuple[int, int] | None:
    """`Use.axes` as the node counts them. None if the weight is no layer's there."""
    rank = len(use.order)
    if op.domain or not op.fits():
        return None
    if op.role(use.position) == "kernel":
        return (1, 0) if op.op_type == "ConvTranspose" else (0, 1)
    if op.op_type == "MatMul" or (op.op_type == "Gemm" and use.position < 2):
        is_left = bool(op.get_int("trans" + "AB"[use.position])) == bool(use.position)
        return (-2, -1) if is_left else (-1, -2)
    if op.op_type == "Gather" and rank == 2 and (indices := use.entry.inputs[1]):
        fixed = fixed_tensor(indices)  # one fixed row of a stack is a bias or a norm
        axis = op.get_int("axis")
        if not use.position and -2 <= axis < 2 and not (fixed and tensor_view(fixed).size == 1):
            return axis % 2, 1 - axis % 2
    return None


def _reshaped(slot: Slot, shape: tuple[int, ...]) -> tuple[Slot, tuple[int, ...]]:
    """The weight as its only reader gives it, if that is a Reshape to a fixed shape."""
    (entry, position), *others = slot.uses
    if others or position or slot.is_output or key_of(entry.message)[:2] != ("", "Reshape"):
        return slot, shape
    target, result = (*entry.inputs, None)[1], next(iter(entry.outputs), None)
    fixed = target and fixed_tensor(target)
    listed = tensor_view(fixed) if fixed else None
    sizes = (
        listed.numpy(np.int64).ravel().tolist() if listed and listed.dtype == DataType.INT64 else []
    )
    sizes = [n if n != -1 else math.prod(shape) // (-math.prod(sizes) or 1) for n in sizes]
    fits = len(sizes) > 1 and min(sizes) > 0 and math.prod(sizes) == math.prod(shape)
    return (result, tuple(sizes)) if result and fits else (slot, shape)


def _uses(model: ModelProto, functions: Functions, start: _Way, passed: set[Entry]) -> list[Use]:
    """Raises `Undecided` if anything but a layer reads the weight's elements."""
    found, seen = list[Use](), set[tuple[Slot, tuple[int, ...]]]()
    pending = [start]
    for slot, order, dtype, call in pending:
        if slot is None or slot.rivals or slot.is_output:
            raise Undecided
        opsets = slot.scope.opsets(model)
        for entry, position in slot.uses if (slot, order) not in seen else ():
            op, use = Op.of(entry.message, opsets), Use(entry, position, order, dtype)
            result = next(iter(entry.outputs), None)
            if function := functions.get(key_of(entry.message)):
                ports = scope_of(function).listed(Role.INPUT)[position:][:1]
                pending += [(port, order, dtype, call or use) for port in ports]
                found += [call or use]
            elif op.role(position) == "type_only":
                found += [call or use]
                continue
            elif op.has_trait("movement") and op.op_type in ("Identity", "Transpose"):
                kept = range(len(order))
                perm = op.get_ints("perm") or (kept if op.op_type == "Identity" else kept[::-1])
                if sorted(perm) != list(kept):
                    raise Undecided
                pending.append((result, tuple(order[axis] for axis in perm), dtype, call))
            elif op.has_trait("cast") and op.get_dtype("to") in _RESULTS:
                pending.append((result, order, op.get_dtype("to"), call))
            else:
                channels, summed = Op.need(_axes(op, use))
                is_lookup = op.op_type == "Gather" and order == (channels, summed) == (0, 1)
                use = call or use._replace(op=op, is_lookup=is_lookup)
                found.append(use._replace(axes=(order[channels], order[summed])))
            passed.add(entry)
        seen.add((slot, order))
    return found


def _layout(shape: tuple[int, ...], uses: list[Use], bits: int, block: int | None) -> Layout:
    layers = (use for use in uses if use.axes)
    main = Op.need(max(layers, key=lambda use: (use.is_lookup, use.can_fuse), default=None))
    channels, summed = Op.need(main.axes)
    size = block or (_BLOCK if bits == 4 else 0)
    # A first or a depthwise convolution has too few input channels to fill a block.
    if 2 * shape[summed] < min(size, _BLOCK) and len(shape) > 2 and summed < 2:
        size = 0
    scale = DataType.BFLOAT16 if size else DataType.FLOAT
    is_half = any(use.dtype == DataType.FLOAT16 for use in uses)
    return Layout(bits, summed if size else channels, size, DataType.FLOAT16 if is_half else scale)


def find_weights(model: Model, bits: int, block: int | None) -> Iterator[tuple[Slot, Weight | str]]:
    """Each large matrix of floats that is read, with its plan or the reason why it has none."""
    functions = callable_functions(model.proto)
    for slot in [s for scope in every_scope(model) for s in scope.defined()]:
        stored = (held := held_by(slot)) and tensor_view(held)
        if not (stored and stored.dtype in FORMATS and slot.uses):
            continue
        start, shape = _reshaped(slot, stored.shape) if stored.size >= _LEAST_SIZE else (slot, ())
        if len(shape) < 2:
            continue
        passed = set(filter(None, [slot.producer, start.producer]))
        try:
            uses = _uses(
                model.proto, functions, (start, (*range(len(shape)),), stored.dtype, None), passed
            )
            layout = _layout(shape, uses, bits, block)
        except Undecided:
            yield slot, "since other operators read them"
            continue
        if fixed_tensor(slot) is None:
            yield slot, "since they are inputs, and may be fed"
        elif not isinstance(held, TensorProto) or any(use.dtype not in _RESULTS for use in uses):
            yield slot, "since they are not dense float32 or float16"
        elif 4 * math.prod(layout.grid(shape)) + stored.size * bits // 8 >= stored.nbytes:
            yield slot, "since they would get no smaller"
        else:
            yield slot, Weight(slot, held, shape, uses, layout, passed)


def deciding(flow: Flow) -> set[Entry | None]:
    """The nodes that a size or an index is computed from. Where one is the outcome of a search or
    a comparison, or a float is cast to an integer, they reach back only to the last layer."""
    reads = (read for unit in flow.units for read in unit.reads)
    pending = [read.slot for read in reads if read.role in ("size", "index")]
    found, last = set[Unit](), [unit for unit in flow.units if _truncates(flow, unit)]
    while pending:
        if (unit := flow.writer.get(pending.pop())) and unit not in found:
            found.add(unit)
            if unit.has_trait("search", "comparison", "random", "other") or unit.kind == "foreign":
                last.append(unit)
            else:
                pending += [read.slot for read in unit.reads if read.role != "type_only"]
    operands = [read for unit in last for read in unit.operands]
    found.update(flow.before(operands, lambda unit: not unit.has_trait("contraction")))
    return {unit.entry for unit in found}


def _truncates(flow: Flow, unit: Unit) -> bool:
    results = (flow.dtype(slot) for slot in unit.writes if unit.has_trait("cast"))
    return any(dtype in INDEX_TYPES for dtype in results)


def _behind(flow: Flow, reads: Iterable[Read]) -> list[Unit]:
    """The units whose results arrive there with their values unchanged."""

    def passes(unit: Unit) -> bool:
        return unit.only_moves or unit.has_trait("cast")

    return [unit for unit in flow.before(reads, passes) if not passes(unit)]


def scales(flow: Flow) -> set[Slot]:
    """What is stored for the scales of values that are quantised already."""
    reads = (r for unit in flow.units if unit.has_trait("quantisation") for r in unit.reads[1:])
    return {slot for unit in _behind(flow, reads) for slot in unit.writes}


def beside_codes(flow: Flow) -> set[Slot]:
    """The operands of layers that also read what the model dequantises. onnxruntime would make
    integer products of those, which overflow on some processors and take no blocks."""
    layers = (_behind(flow, u.reads[:2]) for u in flow.units if u.has_trait("contraction"))
    mixed = (units for units in layers if any(unit.has_trait("quantisation") for unit in units))
    return {slot for units in mixed for unit in units for slot in unit.writes}


def doubled(flow: Flow, weights: set[Slot]) -> set[Slot]:
    """One operand of each MatMul of two weights, or of their rows. That too would become an integer
    product if both came in 8-bit blocks."""
    found = set[Slot]()
    for unit in (each for each in flow.units if each.op and each.op.op_type == "MatMul"):
        sides = ({s for each in _behind(flow, [r]) for s in each.writes} for r in unit.reads)
        stored = [side & weights for side in sides]
        found.update(*stored[1:] if all(stored) else ())
    return found
