"""Operators that make a tensor from nothing but attributes, sizes and chance."""

import math

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.contents import small
from onnxtyped._semantics.inference.elements import fitted, holds, rounded
from onnxtyped._semantics.inference.facts import Element, Fact, Ratio, tensor
from onnxtyped._semantics.inference.literals import FLOAT_CODES, fact_of_tensor, follows
from onnxtyped._semantics.inference.rules.demands import (
    Say,
    doubt,
    has_rank,
    positive,
    refuse,
    reject,
    scalars,
    stated_dtype,
    stated_shape,
)
from onnxtyped._types.size_math import ceil_divide, maximum
from onnxtyped._types.sizes import Expr, Size
from onnxtyped.proto import DataType

_PLAIN = {"int": DataType.INT64, "float": DataType.FLOAT, "string": DataType.STRING}


@rule("Constant")
def constant(call: NodeCall) -> None:
    given = [name for name in call.attributes if name and name in call.signature.attributes]
    if len(given) != 1:
        call.fail("attribute", f"it needs exactly one value attribute, but has {len(given)}")
    value = call.need(call.attribute(given[0]))
    if given[0] in ("value", "sparse_value"):
        return call.put(0, fact_of_tensor(value))
    dtype = _PLAIN[given[0].removeprefix("value_").removesuffix("s")]
    items, shape = (value, (len(value),)) if isinstance(value, tuple) else ((value,), ())
    values = [fitted(item, dtype) for item in items] if follows(dtype, len(items)) else None
    call.set(0, shape, values, dtype=dtype)


def shape_input(call: NodeCall, index: int, say: Say = doubt) -> list[Size | None]:
    """The sizes that a vector lists, none of which may be negative."""
    has_rank(call, index, 1, say=say)
    sizes = call.need(call.sizes(index))
    return [size if size is None else call.at_least(size, 0, "a dimension") for size in sizes]


@rule("ConstantOfShape")
def constant_of_shape(call: NodeCall) -> None:
    stored = call.attribute("value")
    fill = tensor(DataType.FLOAT, (1,), (0.0,)) if stored is None else fact_of_tensor(stored)
    call.set(0, None, dtype=fill.dtype)
    if fill.fixed_shape is not None and math.prod(fill.fixed_shape) != 1:
        call.fail("attribute", f"the attribute 'value' must have one element, but is {fill}")
    if fill.rank != 1:
        reject(call, f"the attribute 'value' must have rank 1, but is {fill}")
    shape = shape_input(call, 0)
    fixed = small(shape)
    values = fill.values * math.prod(fixed) if fill.values and fixed is not None else None
    number = fill.constant[0] if fill.constant else None
    call.put(0, Fact("tensor", fill.dtype, tuple(shape), values, fill=number))


@rule("EyeLike")
def eye_like(call: NodeCall) -> None:
    call.set(0, call.ranked(0, 2), dtype=stated_dtype(call, "dtype", call.dtype(0)))


def _only(fact: Fact) -> Element:
    return fact.values[0] if fact.values and len(fact.values) == 1 else None


@rule("Range")
def range_(call: NodeCall) -> None:
    call.set(0, (None,))
    scalars(call, 0, 1, 2)
    start, limit, delta = given = [_only(call.fact(i)) for i in range(3)]
    if delta == 0:
        return (refuse if call.version < 27 else doubt)(call, "the step is 0")
    dtype = call.dtype(0)
    if dtype in FLOAT_CODES:
        numbers = [value for value in given if isinstance(value, (int, float))]
        if len(numbers) == 3:
            return call.set(0, (_float_count(dtype, *numbers),))
        if any(isinstance(v, Ratio) or (isinstance(v, float) and v % 1 != 0) for v in given):
            return None
    start, limit, delta = (call.need(rounded(value, "Floor")) for value in given)
    if start != 0 and not holds(dtype, limit - start, call.knowledge):
        return None  # onnxruntime subtracts in the element type
    count = maximum(ceil_divide(limit - start, delta), 0)
    values = None
    if not isinstance(count, Expr) and small((count,)):
        values = [fitted(start + delta * i, dtype) for i in range(count)]
    call.set(0, (count,), values)


def _float_count(dtype: DataType, start: float, limit: float, delta: float) -> int | None:
    """None where it depends on whether the runtime divides in `dtype` or in double precision."""
    span = fitted(limit - start, dtype)
    if not isinstance(span, float):
        return None
    quotients = ((limit - start) / delta, span / delta, fitted(span / delta, dtype))
    counts = {rounded(quotient, "Ceil") for quotient in quotients}
    count = counts.pop()
    return max(count, 0) if isinstance(count, int) and not counts else None


@rule("RandomNormal RandomUniform")
def random(call: NodeCall) -> None:
    call.set(0, stated_shape(call), dtype=stated_dtype(call, "dtype"))


@rule("Bernoulli RandomNormalLike RandomUniformLike")
def random_like(call: NodeCall) -> None:
    call.set(0, call.fact(0).shape, dtype=stated_dtype(call, "dtype", call.dtype(0)))


@rule("Multinomial")
def multinomial(call: NodeCall) -> None:
    batch, _ = call.ranked(0, 2)
    call.set(0, (batch, positive(call, "sample_size")), dtype=stated_dtype(call, "dtype"))
