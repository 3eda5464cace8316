"""Arithmetic, comparison, logic and casts, element by element."""

import functools
import math
from collections.abc import Callable

import numpy as np

from onnxtyped._semantics.kernels.evaluation import (
    Array,
    Compute,
    Evaluation,
    axis_of,
    kernel,
    require,
    scalar,
)
from onnxtyped._semantics.kernels.numbers import (
    EXACT_IN_DOUBLE,
    dtype_of,
    is_float,
    is_native,
    narrowed,
    require_native,
    require_ordered,
    widened,
)

_BROADCASTING = 7
"""The opset from which binary operators broadcast as numpy does."""


def _rounded(result: Array, dtype: np.dtype[np.generic]) -> Array:
    """onnxruntime carries a float16 on as a float32, and so keeps what is too small for one."""
    if dtype == np.float16:
        require(not 0 < np.abs(result).max(initial=0) < np.finfo(np.float16).smallest_normal)
    return narrowed(result, dtype)


def _real(function: Callable[[Array], Array]) -> Compute:
    return lambda op, x: _rounded(function(widened(x)), x.dtype)


kernel("Acos")(_real(np.arccos))
kernel("Acosh")(_real(np.arccosh))
kernel("Asin")(_real(np.arcsin))
kernel("Asinh")(_real(np.arcsinh))
kernel("Atan")(_real(np.arctan))
kernel("Atanh")(_real(np.arctanh))
kernel("Ceil")(_real(np.ceil))
kernel("Cos")(_real(np.cos))
kernel("Cosh")(_real(np.cosh))
kernel("Exp")(_real(np.exp))
kernel("Expm1")(_real(np.expm1))
kernel("Floor")(_real(np.floor))
kernel("Log")(_real(np.log))
kernel("Log1p")(_real(np.log1p))
kernel("Reciprocal")(_real(np.reciprocal))
kernel("Round")(_real(np.rint))
kernel("Sin")(_real(np.sin))
kernel("Sinh")(_real(np.sinh))
kernel("Sqrt")(_real(np.sqrt))
kernel("Tan")(_real(np.tan))
kernel("Tanh")(_real(np.tanh))
kernel("Erf")(_real(lambda x: np.fromiter(map(math.erf, x.flat), x.dtype).reshape(x.shape)))


def _activation(function: Callable[[Evaluation, Array], Array]) -> Compute:
    def compute(op: Evaluation, x: Array) -> Array:
        require(np.isfinite(widened(x)).all())
        return narrowed(function(op, widened(x)), x.dtype)

    return compute


kernel("Elu")(_activation(lambda op, x: np.where(x < 0, op["alpha"] * np.expm1(x), x)))
kernel("HardSigmoid")(_activation(lambda op, x: np.clip(op["alpha"] * x + op["beta"], 0, 1)))
kernel("LeakyRelu")(_activation(lambda op, x: np.where(x < 0, op["alpha"] * x, x)))
kernel("Softsign")(_activation(lambda op, x: x / (1 + np.abs(x))))


@kernel("Sigmoid Softplus")
@_activation
def _logistic(op: Evaluation, x: Array) -> Array:
    """Far below 0 onnxruntime keeps few of the digits, and far above its Softplus may overflow."""
    require((x > -10).all() and (op.op_type == "Sigmoid" or (x < 80).all()))
    return np.asarray(1 / (1 + np.exp(-x)) if op.op_type == "Sigmoid" else np.logaddexp(x, 0))


@kernel("Softmax LogSoftmax")
@_activation
def _softmax(op: Evaluation, x: Array) -> Array:
    axis = axis_of(op["axis"], x.ndim)
    axes = tuple(range(axis, x.ndim)) if op.version < 13 else (axis,)
    require(x.size)
    shifted = x - x.max(axes, keepdims=True)
    total = np.exp(shifted).sum(axes, keepdims=True)
    return np.asarray(
        np.exp(shifted) / total if op.op_type == "Softmax" else shifted - np.log(total)
    )


def _arithmetic(function: Callable[..., Array]) -> Callable[..., Array]:
    def compute(op: Evaluation, *operands: Array) -> Array:
        dtype = operands[0].dtype
        op.reserve_broadcast(operands, dtype)
        estimate = function(*map(widened, operands))
        if is_float(operands[0]):
            return _rounded(estimate, dtype)
        result = function(*operands)
        require((np.abs(estimate - result) < 2.0 ** (8 * dtype.itemsize - 1)).all())  # no wrap
        return result

    return compute


kernel("Abs")(_arithmetic(np.abs))
kernel("Neg")(_arithmetic(np.negative))
kernel("Add", _BROADCASTING)(_arithmetic(np.add))
kernel("Sub", _BROADCASTING)(_arithmetic(np.subtract))
kernel("Mul", _BROADCASTING)(_arithmetic(np.multiply))


def _require_divisible(a: Array, b: Array) -> None:
    require(b.all())
    require(a.dtype.kind != "i" or not ((a == np.iinfo(a.dtype).min) & (b == -1)).any())


@kernel("Div", _BROADCASTING)
def _divide(op: Evaluation, a: Array, b: Array) -> Array:
    require_native(a)
    if is_float(a):
        return _arithmetic(np.divide)(op, a, b)
    op.reserve_broadcast((a, b), a.dtype)
    _require_divisible(a, b)
    return np.asarray((a - np.fmod(a, b)) // b)


@kernel("Mod")
def _modulo(op: Evaluation, a: Array, b: Array) -> Array:
    require_native(a)
    op.reserve_broadcast((a, b), a.dtype)
    _require_divisible(a, b)
    if not op["fmod"]:
        require(not is_float(a) or op.version >= 28)
        return np.asarray(np.mod(a, b))
    require(is_float(a) or all((np.abs(widened(x)) < EXACT_IN_DOUBLE).all() for x in (a, b)))
    return np.asarray(np.fmod(a, b))


@kernel("Pow", _BROADCASTING)
def _power(op: Evaluation, base: Array, exponent: Array) -> Array:
    require_native(base, exponent)
    require(not np.isneginf(base).any())  # some take a root for the power of 0.5
    op.reserve_broadcast((base, exponent), base.dtype)
    return _rounded(np.power(base.astype(np.float64), exponent.astype(np.float64)), base.dtype)


def _exact(function: Callable[..., Array], dtype: type[np.generic] | None = None) -> Compute:
    """For what can neither round nor overflow."""

    def compute(op: Evaluation, *operands: Array) -> Array:
        require_native(*operands)
        op.reserve_broadcast(operands, dtype or operands[0].dtype)
        return function(*operands)

    return compute


kernel("Equal", _BROADCASTING)(_exact(np.equal, np.bool_))
kernel("Greater", _BROADCASTING)(_exact(np.greater, np.bool_))
kernel("GreaterOrEqual", _BROADCASTING)(_exact(np.greater_equal, np.bool_))
kernel("Less", _BROADCASTING)(_exact(np.less, np.bool_))
kernel("LessOrEqual", _BROADCASTING)(_exact(np.less_equal, np.bool_))
kernel("And", _BROADCASTING)(_exact(np.logical_and, np.bool_))
kernel("Or", _BROADCASTING)(_exact(np.logical_or, np.bool_))
kernel("Xor", _BROADCASTING)(_exact(np.logical_xor, np.bool_))
kernel("Not")(_exact(np.logical_not))
kernel("IsNaN")(_exact(np.isnan, np.bool_))
kernel("BitwiseAnd")(_exact(np.bitwise_and))
kernel("BitwiseNot")(_exact(np.invert))
kernel("BitwiseOr")(_exact(np.bitwise_or))
kernel("BitwiseXor")(_exact(np.bitwise_xor))
kernel("Identity")(lambda op, data: data)


@kernel("Sum Mean")
def _total(op: Evaluation, *operands: Array) -> Array:
    require(op.version >= 8 or len({operand.shape for operand in operands}) == 1)
    count = len(operands) if op.op_type == "Mean" else 1
    return _arithmetic(lambda *terms: functools.reduce(np.add, terms) / count)(op, *operands)


@kernel("Max Min")
def _extreme(op: Evaluation, *operands: Array) -> Array:
    require(op.version >= 8 or len({operand.shape for operand in operands}) == 1)
    require_ordered(*operands)
    op.reserve_broadcast(operands, operands[0].dtype)
    return functools.reduce(np.maximum if op.op_type == "Max" else np.minimum, operands)


@kernel("Sign")
def _sign(op: Evaluation, x: Array) -> Array:
    require_ordered(x)
    return np.asarray(np.sign(x))


@kernel("Relu")
def _relu(op: Evaluation, x: Array) -> Array:
    require_ordered(x)
    return np.asarray(np.maximum(x, np.zeros((), x.dtype)))


@kernel("Clip", since=6)
def _clip(op: Evaluation, x: Array) -> Array:
    require_ordered(x)
    limits = np.finfo(x.dtype) if is_float(x) else np.iinfo(x.dtype)
    low, high = (
        np.asarray(default if op[name] is None else scalar(np.asarray(op[name])), x.dtype)
        for name, default in (("min", limits.min), ("max", limits.max))
    )
    require_ordered(low, high)
    require(low <= high or op.version >= 11)
    return np.asarray(np.minimum(np.maximum(x, low), high))


@kernel("BitShift")
def _shift(op: Evaluation, x: Array, amount: Array) -> Array:
    op.reserve_broadcast((x, amount), x.dtype)
    require(((amount >= 0) & (amount < 8 * x.itemsize)).all())
    require(op["direction"] in ("LEFT", "RIGHT"))
    return np.asarray(x << amount if op["direction"] == "LEFT" else x >> amount)


@kernel("IsInf")
def _is_infinite(op: Evaluation, x: Array) -> Array:
    require_native(x)
    positive, negative = bool(op["detect_positive"]), bool(op["detect_negative"])
    return np.asarray(np.isinf(x) & np.where(x > 0, positive, negative))


@kernel("Where")
def _where(op: Evaluation, condition: Array, x: Array, y: Array) -> Array:
    op.reserve_broadcast((condition, x, y), x.dtype)
    return np.where(condition, x, y)


@kernel("Cast CastLike", since=6)
def _cast(op: Evaluation, x: Array, like: Array | None = None) -> Array:
    """Strings and the narrow types that numpy lacks are left to the runtime, whose formatting and
    rounding are its own."""
    dtype = dtype_of(op["to"]) if like is None else like.dtype
    require(op["saturate"] != 0 and "round_mode" not in op.attributes)  # both are for 8-bit floats
    if x.dtype == dtype:
        return x
    op.reserve(x.shape, dtype)
    if x.dtype.name == "bfloat16":
        x = x.astype(np.float32)
    require(is_native(x.dtype))
    if dtype.name in ("float16", "bfloat16"):  # runtimes go through float32, and round twice
        return narrowed(_convert_native(x, np.dtype(np.float32)), dtype)
    require(is_native(dtype))
    return _convert_native(x, dtype)


def _convert_native(x: Array, dtype: np.dtype[np.generic]) -> Array:
    if dtype.kind == "f" and is_float(x):
        return narrowed(x, dtype)
    if dtype.kind in "iu" and x.size:
        low, high, limits = x.min().item(), x.max().item(), np.iinfo(dtype.name)
        require(limits.min <= low and high < limits.max + 1)  # false for NaN
    return x.astype(dtype)
