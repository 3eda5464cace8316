"""Operators that work on each element."""

import math
from functools import reduce

import numpy as np

from onnxtyped._expr.leaves import const
from onnxtyped._passes.written_out.basics import (
    DOUBLE,
    FLOAT,
    HALVES,
    INT64,
    MS,
    V,
    cast,
    cast_like,
    dtype_of,
    plus,
    require,
    stands_for,
    wide,
)
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

stands_for("Affine")(lambda x, *, alpha=1.0, beta=0.0: x * alpha + beta)
stands_for("GreaterOrEqual")(lambda a, b: (a > b) | (a == b))
stands_for("HardSwish")(lambda x: x * op.HardSigmoid(x, alpha=1 / 6, beta=0.5))
stands_for("LeakyRelu")(lambda x, *, alpha=0.01: op.PRelu(x, const(alpha, dtype_of(x))))
stands_for("LessOrEqual")(lambda a, b: (a < b) | (a == b))
stands_for("ParametricSoftplus")(lambda x, *, alpha=1.0, beta=1.0: op.Softplus(x * beta) * alpha)
stands_for("Scale")(lambda x, *, scale=1.0: x * scale)
stands_for("ScaledTanh")(lambda x, *, alpha=1.0, beta=1.0: op.Tanh(x * beta) * alpha)
stands_for("Softsign")(lambda x: cast_like((y := wide(x)) / (abs(y) + 1), x))
stands_for("Sum")(lambda *inputs: plus(*inputs))


def where(condition: V, x: V, y: V | float) -> V:
    """onnxruntime has no Where for BOOL, or for UINT64, whose bits INT64 holds as well."""
    other = const(y, dtype_of(x)) if isinstance(y, int | float) else y
    if x._term.dtype not in (DataType.BOOL, DataType.UINT64):
        return op.Where(condition, x, other)
    return cast_like(op.Where(condition, cast(x, INT64), cast(other, INT64)), x)


@stands_for("CastLike")
def cast_to_type_of(x: V, target: V, *, saturate: int = 1) -> V:
    return cast(x, dtype_of(target)) if saturate else op.Cast(x, to=dtype_of(target), saturate=0)


@stands_for("BitCast")
def bit_cast(x: V, *, to: int = 0) -> V:
    """Cast keeps the bits between integers of one width."""
    source, target = dtype_of(x), DataType(to)
    is_whole = source in (*INTEGER_TYPES, DataType.BOOL) and target in INTEGER_TYPES
    require(is_whole or source == target, f"no other operator gives {source}'s bits as {target}")
    return cast(x, target)


def integer_max(*inputs: V) -> V:
    return reduce(lambda a, b: where(a < b, b, a), inputs)


def integer_min(*inputs: V) -> V:
    return reduce(lambda a, b: where(a > b, b, a), inputs)


@stands_for("Clip")
def clip(
    x: V,
    low: V | None = None,
    high: V | None = None,
    *,
    min: float | None = None,
    max: float | None = None,
) -> V:
    """A float without a limit is clipped to its type's finite range."""
    is_float = dtype_of(x) not in INTEGER_TYPES
    for limit, stated, sign, pick in ((low, min, -1, integer_max), (high, max, 1, integer_min)):
        if limit is not None:
            x = pick(x, limit if limit.shape == () else op.Reshape(limit, const([], INT64)))
        elif stated is not None:
            x = pick(x, cast_like(const(stated), x))
        elif is_float and dtype_of(x) not in HALVES:
            x = pick(x, const(sign * np.finfo(ELEMENTS[dtype_of(x)].numpy_name).max, dtype_of(x)))
    return x


def broadcast(*inputs: V) -> list[V]:
    """The floats in their common shape, without Expand. `x > x` is false even for NaN."""
    ones = cast_like(~reduce(op.Or, [each > each for each in inputs]), inputs[0])
    return [each * ones for each in inputs]


def float_equal(a: V, b: V) -> V:
    """Only NaN is neither above the lower infinity nor below the upper."""
    one, other = ((x > -math.inf) | (x < math.inf) for x in (a, b))
    return ~((a < b) | (a > b)) & one & other


def float_mod(a: V, b: V) -> V:
    """The result has the sign of `b`, even if it is 0."""
    return abs(a % b) * op.Sign(b)


@stands_for("Pow")
def power(base: V, exponent: V) -> V:
    """Of a float, by an exponent of another type."""
    is_mixed = dtype_of(base) not in (*INTEGER_TYPES, dtype_of(exponent))
    require(is_mixed, "no other operator raises its numbers to a power")
    common = dtype_of(wide(base))
    numbers = exponent._term.fact.constant
    if numbers is None or any(float(np.float32(each)) != each for each in numbers):
        common = common if dtype_of(exponent) in (*HALVES, FLOAT) else DOUBLE
    return cast_like(cast(base, common) ** cast(exponent, common), base)


@stands_for("Expm1")
def expm1(x: V) -> V:
    return cast_like(op.Tanh((y := wide(x)) * 0.5) * (op.Exp(y) + 1), x)


@stands_for("Log1p")
def log1p(x: V) -> V:
    """The rounding of `x + 1` cancels in the ratio."""
    rounded = (y := wide(x)) + 1
    is_plain = (rounded == 1) | (y == math.inf)
    return cast_like(y * op.Where(is_plain, 1, op.Log(rounded) / (rounded - 1)), x)


@stands_for("Relu")
def relu(x: V) -> V:
    return op.Max(x, const(0, dtype_of(x)))


@stands_for("PRelu")
def prelu(x: V, slope: V, *, version: int = 7) -> V:
    require(version >= 7, "its slope lines up with the channels")
    return where(x < 0, x * slope, x)


@stands_for("Selu")
def selu(x: V, *, alpha: float = 1.0, gamma: float = 1.0) -> V:
    y = op.Where(wide(x) < 0, expm1(wide(x)) * alpha, wide(x))
    return cast_like(y if gamma == 1 else y * gamma, x)


@stands_for("Elu")
def elu(x: V, *, alpha: float = 1.0) -> V:
    return selu(x, alpha=alpha)


@stands_for("Celu")
def celu(x: V, *, alpha: float = 1.0) -> V:
    return cast_like(op.Where((y := wide(x)) < 0, expm1(y / alpha) * alpha, y), x)


@stands_for("HardSigmoid")
def hard_sigmoid(x: V, *, alpha: float = 0.2, beta: float = 0.5) -> V:
    return cast_like(op.Clip(wide(x) * alpha + beta, 0, 1), x)


@stands_for("Softplus")
def softplus(x: V) -> V:
    return cast_like(op.Relu(y := wide(x)) + log1p(op.Exp(-abs(y))), x)


@stands_for("Shrink")
def shrink(x: V, *, bias: float = 0.0, lambd: float = 0.5) -> V:
    require(dtype_of(x) not in INTEGER_TYPES, "runtimes round its integers differently")
    y = wide(x)
    return cast_like(op.Where(y < -lambd, y + bias, op.Where(y > lambd, y - bias, 0)), x)


@stands_for("ThresholdedRelu")
def thresholded_relu(x: V, *, alpha: float = 1.0) -> V:
    return op.Where(wide(x) > alpha, x, 0)


@stands_for("Gelu")
def gelu(x: V, *, approximate: str = "none") -> V:
    y = wide(x)
    if approximate == "tanh":
        curve = op.Tanh((y + y * y * (y * 0.044715)) * math.sqrt(2 / math.pi))
    else:
        curve = op.Erf(y / math.sqrt(2))
    return cast_like(y * 0.5 * (curve + 1), x)


@stands_for("Gelu BiasGelu", MS)
def bias_gelu(x: V, bias: V | None = None) -> V:
    return cast_like(op.Gelu(plus(wide(x), bias)), x)


@stands_for("FastGelu", MS)
def fast_gelu(x: V, bias: V | None = None) -> V:
    return cast_like(op.Gelu(plus(wide(x), bias), approximate="tanh"), x)


@stands_for("GeGLU")
def geglu(gate: V, x: V, *, approximate: str = "none") -> V:
    curve = op.Gelu(wide(gate), approximate="tanh" if approximate == "tanh" else "none")
    return cast_like(curve * wide(x), x)


@stands_for("Mish")
def mish(x: V) -> V:
    if x._term.dtype != DOUBLE:
        return x * op.Tanh(op.Softplus(x))
    rest = op.Sigmoid(-x)  # onnxruntime's Softplus takes no DOUBLE
    return x * (op.Sigmoid(x) * (1 + rest) / (1 + rest * rest))


@stands_for("Swish")
@stands_for("QuickGelu", MS)
def swish(x: V, *, alpha: float = 1.0) -> V:
    return x * (op.Sigmoid(x) if alpha == 1 else cast_like(op.Sigmoid(wide(x) * alpha), x))


@stands_for("SwiGLU")
def swiglu(gate: V, x: V, *, alpha: float = 1.0) -> V:
    return cast_like(swish(wide(gate), alpha=alpha) * wide(x), x)


@stands_for("Bernoulli")
def bernoulli(x: V, *, dtype: int = 0, seed: float | None = None) -> V:
    drawn = op.RandomUniformLike(y := wide(x), seed=seed) < y
    return cast(drawn, DataType(dtype)) if dtype else cast_like(drawn, x)
