"""Finds each quantised weight, by the operators that read it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import held_by, tensor_view
from onnxtyped._quantized.reader import Reader, Unreadable, op_of, readers
from onnxtyped._quantized.recipe import Recipe
from onnxtyped._quantized.rescaling import rescaling
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import as_data_type
from onnxtyped.proto import DataType, ModelProto

_Rule: TypeAlias = Callable[[Reader, Recipe], Recipe]
_Stored: TypeAlias = Tensor | SparseTensor

_INTEGER_PRODUCTS = ("MatMulInteger", "ConvInteger")
_SCALED_PORTS = re.compile(
    "QLinear.*|QGemm|QAttention|QEmbedLayerNormalization|DynamicQuantize(MatMul|LSTM)"
    "|MatMulIntegerToFloat"
)
"""In these, the input `x` goes with `x_scale` and `x_zero_point`."""
_OTHER_LAYOUTS = re.compile(
    r"QMoE|QOrdered(MatMul|.*Attention)|.*Packed|MatMul(FpQ4|NBits.+|BlockQuantized.+)"
)
_MOVES = frozenset(("Gather", "Transpose", "Reshape", "Squeeze", "Unsqueeze", "Flatten", "Slice"))
_MOST_MOVES = 8


class Found(NamedTuple):
    slot: Slot
    reader: Reader
    recipe: Recipe


def _view(slot: Slot | None) -> _Stored | None:
    held = held_by(slot) if slot else None
    return tensor_view(held) if held else None


def _along(recipe: Recipe, axis: int, block_size: int = 0) -> Recipe:
    """The recipe with its axis, unless one scale and one zero point serve all."""
    parts = filter(None, (*recipe.scales, recipe.zero_point))
    if not block_size and all(part.size == 1 for part in parts):
        return recipe
    if not -len(recipe.shape) <= axis < len(recipe.shape):
        raise Unreadable(f"axis {axis} is out of range for rank {len(recipe.shape)}")
    return recipe._replace(axis=axis % len(recipe.shape), block_size=block_size or None)


def _with_inputs(reader: Reader, recipe: Recipe, scale: int, zero_point: int | None) -> Recipe:
    return recipe._replace(
        scales=(reader.scale(scale),), zero_point=reader.tensor(zero_point, "zero point")
    )


def _channel_axis(reader: Reader, is_first: bool) -> int:
    if "Conv" in reader.op:
        return 0
    return -2 if is_first or reader.number("transB") else -1


def _by_ports(reader: Reader, recipe: Recipe, index: int, scale: int, zero: int | None) -> Recipe:
    recipe = _with_inputs(reader, recipe, scale, zero)
    if reader.op == "DynamicQuantizeLSTM" and len(recipe.scales[0].shape) == 1:
        return _along(recipe, 0)  # one for each direction
    return _along(recipe, _channel_axis(reader, index == 0))


def _bias(reader: Reader, recipe: Recipe) -> Recipe:
    alpha = reader.attribute("alpha")
    factor = (alpha.f or 0.0) if alpha else 1.0
    return _along(recipe._replace(scales=(reader.scale(1), reader.scale(4)), factor=factor), -1)


def _integer_product(reader: Reader, recipe: Recipe, index: int) -> Recipe:
    found = rescaling(reader, index)
    scales = tuple(filter(None, [_view(found.scale)]))
    # The scale multiplies the result, whose channels are the weight's.
    channels = 1 - len(recipe.shape) if "Conv" in reader.op else _channel_axis(reader, index == 0)
    shape = scales[0].shape
    if any(size != 1 and axis - len(shape) != channels for axis, size in enumerate(shape)):
        raise Unreadable(f"the factor after {reader.op} is not one for each channel")
    zero_point = reader.tensor(index + 2, "zero point")
    recipe = recipe._replace(scales=scales, zero_point=zero_point, divisor=_view(found.divisor))
    return _along(recipe, _channel_axis(reader, index == 0))


def _dequantized(reader: Reader, recipe: Recipe, moves: list[Reader]) -> Recipe:
    recipe = _with_inputs(reader, recipe, 1, 2)
    axis, block_size = reader.number("axis"), reader.number("block_size")
    if reader.entry.message.domain == "com.microsoft" and not reader.attribute("axis"):
        axis = 1
    if not moves or _along(recipe, 0, block_size).axis is None:
        return _along(recipe, axis, block_size)
    if block_size or any(move.op != "Transpose" for move in moves):
        raise Unreadable(f"its scales apply only after {moves[0].op}")
    for move in moves:
        stated = move.attribute("perm")
        order = list(stated.ints if stated else reversed(range(len(recipe.shape))))
        axis = order[axis] if -len(order) <= axis < len(order) else len(recipe.shape)
    return _along(recipe, axis)


def _rounded(reader: Reader, recipe: Recipe) -> Recipe:
    recipe = _dequantized(reader, recipe, [])
    slot = reader.slot(2)
    if slot and slot.producer and op_of(slot.producer) == "Cast":
        stated = reader.at(slot.producer).number("to")
    else:
        stated = recipe.zero_point.dtype if recipe.zero_point else reader.number("output_dtype")
    return recipe._replace(dtype=as_data_type(stated) or DataType.UINT8, layout="float")


def _n_bits(reader: Reader, recipe: Recipe) -> Recipe:
    shape = reader.number("K"), reader.number("N")
    recipe = recipe._replace(shape=shape, layout="columns", bits=reader.number("bits"))
    if reader.number("weight_prepacked"):
        raise Unreadable("it is packed for one kind of processor")
    recipe = _with_inputs(reader, recipe, 2, 3)._replace(blocks=reader.tensor(4, "list of blocks"))
    return _along(recipe, 0, reader.number("block_size"))


def _bnb4(reader: Reader, recipe: Recipe) -> Recipe:
    return _with_inputs(reader, recipe, 2, None)._replace(
        shape=(reader.number("K"), reader.number("N")),
        layout="nf4" if reader.number("quant_type") else "fp4",
        bits=4,
        block_size=reader.number("block_size"),
    )


def _gathered_blocks(reader: Reader, recipe: Recipe) -> Recipe:
    if recipe.dtype == DataType.UINT8 and recipe.shape and (bits := reader.number("bits")) > 0:
        shape = *recipe.shape[:-1], recipe.shape[-1] * 8 // bits
        recipe = recipe._replace(shape=shape, layout="rows", bits=bits)
    recipe = _with_inputs(reader, recipe, 2, 3)
    return _along(recipe, reader.number("quantize_axis"), reader.number("block_size"))


def _other_layout(reader: Reader, recipe: Recipe) -> Recipe:
    raise Unreadable(f"the layout that {reader.op} reads is not supported")


def _ported(reader: Reader) -> Iterator[tuple[int, _Rule]]:
    if reader.op == "QLinearConcat":
        for index in range(2, len(reader.entry.inputs), 3):
            yield index, partial(_by_ports, index=index, scale=index + 1, zero=index + 2)
        return
    inputs = reader.signature.inputs if reader.signature else ()
    ports = {port.name.lower().removesuffix("_quant"): i for i, port in enumerate(inputs)}
    for name, index in ports.items():
        if scale := ports.get(f"{name}_scale"):
            zero = ports.get(f"{name}_zero_point")
            yield index, partial(_by_ports, index=index, scale=scale, zero=zero)
    if reader.op in ("QLinearConv", "QGemm"):
        yield 8 if reader.op == "QLinearConv" else 6, _bias


def _rules(reader: Reader) -> Iterator[tuple[Slot | None, _Rule]]:
    """Each input that would be a quantised weight if it were stored, and how to read it."""
    op = reader.op
    if op == "DequantizeLinear":
        slot, moves = reader.slot(0), list[Reader]()
        while slot and slot.producer and op_of(slot.producer) in _MOVES and not moves[_MOST_MOVES:]:
            moves.append(reader.at(slot.producer))
            slot = moves[-1].slot(0)
        yield slot, partial(_dequantized, moves=moves)
    elif op == "QuantizeLinear":
        yield reader.slot(0), _rounded
    elif op in _INTEGER_PRODUCTS:
        yield from ((reader.slot(i), partial(_integer_product, index=i)) for i in (0, 1))
    elif op in ("MatMulNBits", "MatMulBnb4"):
        yield reader.slot(1), _n_bits if op == "MatMulNBits" else _bnb4
    elif op == "GatherBlockQuantized":
        yield reader.slot(0), _gathered_blocks
    elif _SCALED_PORTS.fullmatch(op):
        yield from ((reader.slot(index), rule) for index, rule in _ported(reader))
    elif _OTHER_LAYOUTS.fullmatch(op) and reader.signature:
        for index, port in enumerate(reader.signature.inputs):
            if re.fullmatch(r"x|data|W|(.+_)?(A|B|weights?)", port.name):
                view = _view(reader.slot(index))
                if view and view.dtype.name.endswith(("INT8", "E4M3FN")):
                    yield reader.slot(index), _other_layout


def find_quantized(model: ModelProto) -> Iterator[Found]:
    """One for each node that reads a quantised weight. No tensor's data is read."""
    for reader in readers(model):
        for slot, rule in _rules(reader):
            if slot and (weight := _view(slot)):
                recipe = Recipe(slot.name, weight, weight.dtype, weight.shape)
                try:
                    yield Found(slot, reader, rule(reader, recipe))
                except Unreadable as cause:
                    yield Found(slot, reader, recipe._replace(problem=str(cause)))


def scale_slots(model: ModelProto) -> set[Slot]:
    """The weights' scales that a plain Mul applies."""
    found = set()
    for reader in readers(model):
        for index in (0, 1) if reader.op in _INTEGER_PRODUCTS else ():
            with suppress(Unreadable):
                found.add(rescaling(reader, index).scale)
    return found
