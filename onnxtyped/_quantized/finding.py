"""Finds each quantised weight, by the operators that read it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped._quantized.reader import RecipeReader, readers
from onnxtyped._quantized.recipe import Recipe
from onnxtyped._quantized.rescaling import operand_scale, rescaling
from onnxtyped._semantics.op import Undecided
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType, ModelProto

_Rule: TypeAlias = Callable[[RecipeReader, Recipe], Recipe]
_RULES: dict[str, dict[int, _Rule]] = {}
"""By operator and input."""

_MOST_STEPS = 64


class Found(NamedTuple):
    slot: Slot
    op_type: str
    recipe: Recipe


def _reads(op_type: str, *inputs: int) -> Callable[[Callable[..., Recipe]], Callable[..., Recipe]]:
    """A rule for several inputs is told the `index`."""

    def register(rule: Callable[..., Recipe]) -> Callable[..., Recipe]:
        rules = _RULES.setdefault(op_type, {})
        rules.update({i: partial(rule, index=i) if inputs[1:] else rule for i in inputs})
        return rule

    return register


def _along(recipe: Recipe, axis: int, block_size: int = 0) -> Recipe:
    """The recipe with its axis, unless one scale and one zero point serve all."""
    if not block_size and all(part.size == 1 for part in recipe.parts):
        return recipe
    if not -len(recipe.shape) <= axis < len(recipe.shape):
        raise Undecided(f"axis {axis} is out of range for rank {len(recipe.shape)}")
    return recipe._replace(axis=axis % len(recipe.shape), block_size=block_size or None)


def _with_inputs(
    reader: RecipeReader, recipe: Recipe, scale: int, zero_point: int | None
) -> Recipe:
    return recipe._replace(
        scales=(reader.scale(scale),), zero_point=reader.tensor(zero_point, "zero point")
    )


def _channel_axis(reader: RecipeReader, is_first: bool) -> int:
    if reader.has_trait("windowed"):
        return 0
    return -2 if is_first or reader.get_int("transB") else -1


def _by_ports(
    reader: RecipeReader, recipe: Recipe, index: int, scale: int, zero: int | None
) -> Recipe:
    if reader.op == "MatMulIntegerToFloat":  # it multiplies by both scales, so they may be swapped
        other = operand_scale(reader, 1 - index)
        if other and other.slot is reader.uncast(scale)[0]:
            scale = 5 - scale
    recipe = _with_inputs(reader, recipe, scale, zero)
    if reader.op == "DynamicQuantizeLSTM" and len(recipe.scales[0].shape) == 1:
        return _along(recipe, 0)  # one for each direction
    return _along(recipe, _channel_axis(reader, index == 0))


@_reads("QLinearConv", 8)
@_reads("QGemm", 6)
def _bias(reader: RecipeReader, recipe: Recipe) -> Recipe:
    scales, factor = (reader.scale(1), reader.scale(4)), reader.attribute("alpha", 1.0)
    return _along(recipe._replace(scales=scales, factor=factor), -1)


@_reads("MatMulInteger", 0, 1)
@_reads("ConvInteger", 0, 1)
def _integer_product(reader: RecipeReader, recipe: Recipe, index: int) -> Recipe:
    factors = [
        (each.reader.scale(each.position), each.divides) for each in rescaling(reader, index)
    ]
    # They multiply the result, whose channels are the weight's.
    axis, rank = _channel_axis(reader, index == 0), len(recipe.shape)
    has_channels = rank > 1 and (axis or index)
    channels = (axis or 1 - rank, recipe.shape[axis]) if has_channels else None
    for shape in (factor.shape for factor, _ in factors):
        if any(size != 1 and (i - len(shape), size) != channels for i, size in enumerate(shape)):
            raise Undecided(f"the factor after {reader.op} is not one for each channel")
    recipe = recipe._replace(
        scales=tuple(factor for factor, divides in factors if not divides),
        divisors=tuple(factor for factor, divides in factors if divides),
        zero_point=reader.tensor(index + 2, "zero point"),
    )
    return _along(recipe, axis)


def _linear(reader: RecipeReader, recipe: Recipe) -> Recipe:
    recipe = _with_inputs(reader, recipe, 1, 2)
    return _along(recipe, reader.get_int("axis", 1), reader.get_int("block_size"))


@_reads("DequantizeLinear", 0)
def _dequantized(reader: RecipeReader, recipe: Recipe) -> Recipe:
    recipe = _linear(reader, recipe)
    return recipe._replace(result=reader.get_dtype("output_dtype", recipe.scales[0].dtype))


def _rounded(reader: RecipeReader, recipe: Recipe) -> Recipe:
    """How QuantizeLinear rounds a weight when the model runs."""
    recipe = _linear(reader, recipe)
    recipe = recipe._replace(result=reader.get_dtype("precision", recipe.scales[0].dtype))
    stated = recipe.zero_point.dtype if recipe.zero_point else reader.get_dtype("output_dtype")
    saturates = bool(reader.get_int("saturate", 1))
    return recipe._replace(dtype=stated or DataType.UINT8, layout="float", saturates=saturates)


@_reads("MatMulNBits", 1)
def _n_bits(reader: RecipeReader, recipe: Recipe) -> Recipe:
    shape = reader.get_int("K"), reader.get_int("N")
    recipe = recipe._replace(shape=shape, layout="columns", bits=reader.get_int("bits"))
    if reader.get_int("weight_prepacked"):
        raise Undecided("it is packed for one kind of processor")
    recipe = _with_inputs(reader, recipe, 2, 3)._replace(blocks=reader.tensor(4, "list of blocks"))
    is_packed = recipe.zero_point and recipe.zero_point.dtype == DataType.UINT8
    if recipe.blocks and (is_packed or recipe.bits != 4):
        raise Undecided("onnxruntime follows g_idx only for 4 bits, and with no packed zero points")
    return _along(recipe, 0, reader.get_int("block_size"))


@_reads("MatMulBnb4", 1)
def _bnb4(reader: RecipeReader, recipe: Recipe) -> Recipe:
    if reader.get_int("quant_type") not in (0, 1) or not reader.get_int("transB", 1):
        raise Undecided("only FP4 and NF4 codes with transB=1 are supported")
    return _with_inputs(reader, recipe, 2, None)._replace(
        shape=(reader.get_int("K"), reader.get_int("N")),
        layout="nf4" if reader.get_int("quant_type") else "fp4",
        bits=4,
        block_size=reader.get_int("block_size"),
    )


@_reads("GatherBlockQuantized", 0)
def _gathered_blocks(reader: RecipeReader, recipe: Recipe) -> Recipe:
    if recipe.dtype == DataType.UINT8 and recipe.shape and (bits := reader.get_int("bits")) > 0:
        shape = *recipe.shape[:-1], recipe.shape[-1] * 8 // bits
        recipe = recipe._replace(shape=shape, layout="rows", bits=bits)
    recipe = _with_inputs(reader, recipe, 2, 3)
    recipe = recipe._replace(result=recipe.scales[0].dtype)
    return _along(recipe, reader.get_int("quantize_axis"), reader.get_int("block_size"))


def _other_layout(reader: RecipeReader, recipe: Recipe) -> Recipe:
    raise Undecided(f"the layout that {reader.op} reads is not supported")


def _rules(reader: RecipeReader) -> Iterator[tuple[int, _Rule]]:
    """Each input that would be a quantised weight if it were stored, and how to read it."""
    inputs = reader.signature.inputs
    if reader.op == "QLinearConcat":
        for index in range(2, len(reader.entry.inputs), 3):
            yield index, partial(_by_ports, index=index, scale=index + 1, zero=index + 2)
    elif reader.has_trait("scaled_inputs"):
        ports = {port.name.lower().removesuffix("_quant"): i for i, port in enumerate(inputs)}
        for name, index in ports.items():
            if scale := ports.get(f"{name}_scale"):
                zero = ports.get(f"{name}_zero_point")
                yield index, partial(_by_ports, index=index, scale=scale, zero=zero)
    elif reader.has_trait("own_layout"):
        for index, port in enumerate(inputs):
            if re.fullmatch(r"x|data|W|(.+_)?(A|B|weights?)", port.name):
                held = (slot := reader.slot(index)) and held_by(slot)
                if held and tensor_view(held).dtype.name.endswith(("INT8", "E4M3FN")):
                    yield index, _other_layout
    yield from _RULES.get(reader.op, {}).items()


def _sources(reader: RecipeReader, index: int) -> Iterator[tuple[Slot, list[RecipeReader]]]:
    """Each value that an input is made of, with the nodes in between, from last to first."""
    pending, seen = [(reader.slot(index), list[RecipeReader]())], set[Slot]()
    while pending:
        slot, steps = pending.pop()
        if slot is None or slot in seen:
            continue
        seen.add(slot)
        step = reader.at(slot.producer) if slot.producer and len(steps) < _MOST_STEPS else None
        if step and step.has_trait("movement"):
            data = (i for i in reversed(range(len(step.entry.inputs))) if not step.role(i))
            pending += [(step.slot(i), [*steps, step]) for i in data]
        elif step and (step.has_trait("filling", "cast") or step.op in ("Clip", "QuantizeLinear")):
            pending.append((step.slot(0), [*steps, step]))
        else:
            yield slot, steps


def _keeps_values(step: RecipeReader, dtype: DataType) -> bool:
    if step.op != "Cast":
        return step.has_trait("movement")
    old, new = ELEMENTS.get(dtype), ELEMENTS.get(to := step.get_dtype("to"))
    if to == dtype or not (old and new):
        return to == dtype
    if "INT" not in dtype.name:
        return to == DataType.FLOAT and old.bits < 32
    is_signed_enough = to.name.startswith("INT") or dtype.name[0] == to.name[0] == "U"
    return is_signed_enough and new.bits > old.bits


def _picked_rows(reader: RecipeReader, gather: RecipeReader, recipe: Recipe) -> Recipe | None:
    """A table whose rows are looked up along with their scales, and only then turned back."""
    if reader.op != "DequantizeLinear" or not recipe.shape:
        return None
    block_size, axis = reader.get_int("block_size"), reader.get_int("axis", 1)
    if axis != (-1 if block_size else 0) or (block_size and len(recipe.shape) < 2):
        return None
    found = []
    for each in (gather, *(reader.writer(i) for i in (1, 2) if i == 1 or reader.slot(i))):
        if not each or each.op != "Gather" or each.get_int("axis"):
            return None
        if each.slot(1) is not gather.slot(1):
            return None
        found.append(each)
    scale, zero = found[1].scale(0), found[2].tensor(0, "zero point") if found[2:] else None
    result = reader.get_dtype("output_dtype", scale.dtype)
    return _along(
        recipe._replace(scales=(scale,), zero_point=zero, result=result), axis, block_size
    )


def _turned_back(recipe: Recipe, order: list[int]) -> Recipe:
    """With the blocks' scales and zero points as they were before a Transpose."""
    from onnxtyped._quantized.arithmetic import converted

    if any(len(part.shape) != len(order) for part in recipe.parts):
        raise Undecided("its scales do not have its rank")
    inverse = sorted(range(len(order)), key=order.__getitem__)
    scale, *zero = (converted(part, [], inverse, "scale") for part in recipe.parts)
    return recipe._replace(scales=(scale,), zero_point=next(iter(zero), None))


def _read(rule: _Rule, reader: RecipeReader, steps: list[RecipeReader], recipe: Recipe) -> Recipe:
    """Applies `rule` to a weight that passes through `steps`, and gives the axis as stored."""
    stored, order, mover, dtype = recipe, list(range(len(recipe.shape))), "", recipe.dtype
    for position, step in reversed(list(enumerate(steps))):
        if step.op == "QuantizeLinear" and not recipe.rounding:
            rounding = _read(_rounded, step, steps[position + 1 :], stored)
            recipe = recipe._replace(dtype=(dtype := rounding.dtype), rounding=rounding)
            continue
        if not _keeps_values(step, dtype):
            raise Undecided(f"{step.op} changes it on its way to {reader.op}")
        if step.op == "Cast":
            dtype = step.get_dtype("to")
            continue
        if (perm := step.order(len(order))) is not None:
            order = [order[axis] for axis in perm]
        else:
            mover = step.op
    if not mover and order == sorted(order):
        found = rule(reader, recipe)
        if dtype != recipe.dtype and found.bits:
            raise Undecided(f"it is packed only after a Cast to {dtype}")
        return found
    moves = [step for step in steps if step.op != "Cast"]
    if len(moves) == 1 and (picked := _picked_rows(reader, moves[0], recipe)):
        return picked
    found = rule(reader, recipe._replace(shape=tuple(recipe.shape[axis] for axis in order)))
    are_vectors = all(part.size in (1, *part.shape) for part in found.parts)
    if found.block_size and rule is _dequantized and not mover:
        found = _turned_back(found, order)
    elif found.block_size or not are_vectors or (mover and found.axis is not None):
        raise Undecided(f"its scales apply only after {mover or 'Transpose'}")
    return found._replace(
        shape=recipe.shape, axis=None if found.axis is None else order[found.axis]
    )


def _found(
    reader: RecipeReader, index: int, rule: _Rule
) -> Iterator[tuple[Found, list[RecipeReader]]]:
    for slot, steps in _sources(reader, index):
        if not (held := held_by(slot)):
            continue
        weight = tensor_view(held)
        recipe = Recipe(slot.name, weight, weight.dtype, weight.shape)
        try:
            recipe = _read(rule, reader, steps, recipe)
        except Undecided as cause:
            recipe = recipe._replace(problem=str(cause))
        rounders = [step for step in steps if step.op == "QuantizeLinear"]
        yield Found(slot, (*rounders, reader)[0].op, recipe), rounders


def _unread(reader: RecipeReader, recipe: Recipe) -> Recipe:
    """A weight that is rounded, and that no rule then reads."""
    if any(slot and slot.uses for slot in reader.entry.outputs):
        raise Undecided("what turns it back into floats cannot be found")
    return _rounded(reader, recipe)


def find_quantized(model: ModelProto) -> Iterator[Found]:
    """One for each node that reads a quantised weight. No weight's data is read."""
    rounders: list[RecipeReader] = []
    followed: set[Entry] = set()
    for reader in readers(model):
        if reader.op == "QuantizeLinear":
            rounders.append(reader)
        for index, rule in _rules(reader):
            for found, passed in _found(reader, index, rule):
                followed.update(step.entry for step in passed)
                yield found
    for reader in rounders:
        if reader.entry not in followed:
            yield from (found for found, earlier in _found(reader, 0, _unread) if not earlier)


def scale_slots(model: ModelProto) -> set[Slot | None]:
    """The weights' scales that a plain Mul applies."""
    found: set[Slot | None] = set()
    for reader in readers(model):
        for index, rule in _RULES.get(reader.op, {}).items():
            if getattr(rule, "func", None) is _integer_product:
                with suppress(Undecided):
                    found.update(factor.slot for factor in rescaling(reader, index))
    return found
