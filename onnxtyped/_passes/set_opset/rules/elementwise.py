"""Operators that work on each element, and constants."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from onnxtyped._expr.leaves import const
from onnxtyped._graph.constants import constant_node, constant_of
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import Rule, down, extended, substitute, up, widened
from onnxtyped._passes.written_out.basics import (
    DOUBLE,
    FLOAT,
    HALVES,
    Refusal,
    V,
    cast,
    cast_like,
    dtype_of,
    require,
)
from onnxtyped._passes.written_out.elementwise import (
    broadcast,
    clip,
    float_equal,
    float_mod,
    integer_max,
    integer_min,
    power,
    thresholded_relu,
)
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._semantics.inference.facts import same_shape, tensor
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped.proto import DataType, TensorProto
from onnxtyped_generated.expr import v21 as op

_OLD_HAMMING = {"alpha": 25 / 46, "beta": 21 / 46}
FLOAT16 = DataType.FLOAT16
_SHORT = DataType.INT8, DataType.UINT8, DataType.INT16, DataType.UINT16

extended("Constant", 11)
extended("OptionalHasElement", 18)


def _through(wide: DataType, *dtypes: DataType) -> Rule:
    """For element types that the other version lacks: it computes in `wide`."""

    def rule(move: Move) -> None:
        if move.has_type(*dtypes):
            dtype = move.site.result(move.node, move.opset, 0).dtype or dtype_of(move[0])
            ports = zip(move.node.input, move.signature.inputs, strict=False)
            count = sum(port.type == move.signature.inputs[0].type for _, port in ports)
            move.give(0, *(cast(move[position], wide) for position in range(count)))
            if move.site.result(move.node, move.next_opset, 0).dtype != dtype:
                move.then(lambda result: cast(result, dtype))

    return rule


def _for_types(function: Callable[..., V], *dtypes: DataType) -> Rule:
    return lambda move: move.write_out(function) if move.has_type(*dtypes) else None


up("Erf", 13)(_through(FLOAT, *INTEGER_TYPES))
up("ReduceLogSum ReduceLogSumExp", 28)(_through(DOUBLE, *INTEGER_TYPES))
down("Add Div Mul Sub", 14)(_through(DataType.INT32, *_SHORT))
down("Equal", 11)(_for_types(float_equal, FLOAT, DOUBLE, *HALVES))
down("IsInf", 20)(_through(FLOAT, *HALVES))
down("ReduceMax ReduceMin", 20)(_through(DataType.UINT8, DataType.BOOL))
down("Max", 12)(_for_types(integer_max, *INTEGER_TYPES))
down("Min", 12)(_for_types(integer_min, *INTEGER_TYPES))
down("Relu", 14)(_for_types(lambda x: x * cast_like(x > 0, x), *INTEGER_TYPES))


@down("Clip", 12)
def clip_by_comparing(move: Move) -> None:
    """onnxruntime's older Clip has no DOUBLE either."""
    if move.has_type(*INTEGER_TYPES) or (move.site.target > 8 and move.has_type(DOUBLE)):
        move.write_out(clip)
    elif move.has_type(FLOAT16):  # whose default limits onnxruntime takes to be FLOAT's there
        for position, limit in ((1, -65504), (2, 65504)):
            if not move.has(position):
                move.give(position, const(limit, FLOAT16))


@down("Pow", 12)
def power_in_one_type(move: Move) -> None:
    pairs = zip(move.site.cases(move.name(0)), move.site.cases(move.name(1)), strict=False)
    is_mixed = any(a.dtype and b.dtype and a.dtype != b.dtype for a, b in pairs)
    if is_mixed and not move.has_type(*INTEGER_TYPES):
        move.write_out(power)


@widened("Constant", 12)
def constant_as_tensor(move: Move) -> None:
    for name in move.attributes:
        if name and name.startswith("value_"):
            move.attribute(name)  # which a reference does not pass
            move.node.attribute = [make_attribute("value", constant_of(move.node))]
    move.drop()


@down("Constant", 9)
def constant_as_float(move: Move) -> None:
    """A DOUBLE holds 53 bits, so larger integers are the sum of two."""
    held = move.attribute("value")
    if not (isinstance(held, TensorProto) and held.data_type in (*INTEGER_TYPES, DataType.BOOL)):
        return
    array: Any = Tensor(held).numpy()
    dtype, parts = DataType(held.data_type), [array]
    if any(float(number) != number for number in array.ravel().tolist()):
        parts = [array - (low := array % array.dtype.type(2048)), low]
    values = []
    for part in parts:
        floats = Tensor.from_numpy(np.asarray(part, np.float64)).proto
        move.before.append((constant_node(name := move.fresh("floats"), floats), 9))
        values.append(cast(move.var(name, tensor(DOUBLE, array.shape)), dtype))
    move.replace(sum(values[1:], values[0]))


@widened("Cast CastLike", 19)
@down("QuantizeLinear", 19)
def drop_saturate(move: Move) -> None:
    move.drop("saturate")  # it is for float 8 alone, which the older version does not take


@widened("Cast CastLike", 24)  # runtimes saturate an infinity in the older versions too
def drop_round_mode(move: Move) -> None:
    move.drop("round_mode")
    for name in ("to", "saturate"):
        move.attribute(name)
    if cause := move.difference(24, 23):
        raise Refusal(cause)


@widened("Range", 27)
def drop_stash_type(move: Move) -> None:
    move.drop("stash_type")  # it is for the half types alone


def is_float32(number: float) -> bool:
    with np.errstate(over="ignore"):
        return math.isnan(number) or float(np.float32(number)) == number


def float_attribute(move: Move, name: str) -> V:
    """Takes an attribute out, as a scalar of the first input's type. It may round to infinity."""
    value, dtype = move.need(move.pop_as_value(name)), move.fact(0).dtype
    if dtype in ELEMENTS and value.constant() is not None:
        number, kind = float(value), numpy_dtype(ELEMENTS[dtype])
        with np.errstate(over="ignore"):
            if kind.kind in "iu":  # which the older versions did not take, but exporters wrote
                ends = np.iinfo(kind.name)
                number = int(min(max(ends.min, number), ends.max))
            return const(np.array(number, kind))
    if dtype:
        return cast(value, dtype)
    if move.site.target >= 15 or move.site.is_in_function:
        return op.CastLike(value, move[0])
    # The sum of no elements is a 0 of the unknown type, and Shrink adds its bias to that.
    zero = op.ReduceSum(op.Reshape(move[0], [-1])[:0], keepdims=0)
    return op.Shrink(zero, bias=float(value), lambd=-1.0)


@up("Clip", 11)
def limits_to_inputs(move: Move) -> None:
    """Their defaults were the limits of FLOAT, and become those of the input's type."""
    dtypes = {fact.dtype for fact in (move.fact(0), *move.site.cases(move.name(0)))}
    for position, name in enumerate(("min", "max"), 1):
        if name in move.attributes or dtypes & {DOUBLE, FLOAT16}:
            move.give(position, float_attribute(move, name))


@down("Clip", 11)
def limits_to_attributes(move: Move) -> None:
    is_double, limits = move.has_type(DOUBLE), {}
    for position, name, endless in ((1, "min", -math.inf), (2, "max", math.inf)):
        if move.has(position) or is_double:
            numbers = move.fact(position).constant if move.has(position) else (endless,)
            if not (numbers and is_float32(numbers[0])) or math.isnan(numbers[0]):
                if move.site.target < 9:  # which has no Where
                    move.numbers(position)
                return move.write_out(clip)
            limits[name] = float(numbers[0])
    for name, limit in limits.items():
        move.set(name, min(limit, limits.get("max", limit)))
    move.node.input = move.node.input[:1]


@substitute("ThresholdedRelu")
def become_standard(move: Move) -> None:
    if move.site.target >= 10:
        return move.become("ThresholdedRelu", 10)
    move.write_out(thresholded_relu)


@up("Dropout", 10)
def mask_to_bool(move: Move) -> None:
    if move.is_read(1):
        return move.then(lambda mask: op.CastLike(mask, move[0]), 1)
    move.node.output = move.node.output[:1]


@down("Dropout", 10)
def drop_mask(move: Move) -> None:
    require(not move.is_read(1), "its mask is read, and that is not defined there")
    move.node.output = move.node.output[:1]


@up("Dropout", 12)
def ratio_to_input(move: Move) -> None:
    if "ratio" in move.attributes:
        move.give(1, move.pop_as_value("ratio"))
    if move.is_read(1):  # the older mask is not specified, and onnxruntime's is all false
        move.then(op.Not, 1)


@down("Dropout", 12)
def ratio_to_attribute(move: Move) -> None:
    require(not (move.has(2) and move.number(2)), "it cannot train there")
    if move.is_read(1):
        move.define(1, op.Expand(const(True), op.Shape(move[0])))
    if ratio := move.fact(1).constant:
        move.set("ratio", float(ratio[0]))
    move.drop("seed")
    move.node.input, move.node.output = move.node.input[:1], move.node.output[:1]


@widened("Max Mean Min Sum", 8)
def broadcast_first(move: Move) -> None:
    positions = range(len(move.node.input))
    if not all(same_shape(move.fact(0), move.fact(each)) for each in positions[1:]):
        move.give(0, *broadcast(*(move[each] for each in positions)))


@widened("Mod", 28)
def floor_floats(move: Move) -> None:
    if not move.attribute("fmod") and dtype_of(move[0]) not in INTEGER_TYPES:
        move.write_out(float_mod)


@up("HammingWindow", 29)
def state_old_coefficients(move: Move) -> None:
    for name, value in _OLD_HAMMING.items():
        move.set(name, value)


@down("HammingWindow", 29)
def require_old_coefficients(move: Move) -> None:
    for name, value in _OLD_HAMMING.items():
        is_old = math.isclose(move.pop(name), value, rel_tol=1e-7)
        require(is_old, "its coefficients are 25/46 and 21/46 there")
