"""Arithmetic, comparison and logic, element by element."""

import functools
import math
from collections.abc import Callable

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Kernel, require, scalar
from onnxtyped._semantics.kernels.numbers import (
    EXACT_IN_DOUBLE,
    is_float,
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


def _real(function: Callable[[Array], Array]) -> Kernel:
    return Kernel(lambda call, x: _rounded(function(widened(x)), x.dtype))


def _activation(function: Callable[[Call, Array], Array]) -> Kernel:
    def compute(call: Call, x: Array) -> Array:
        require(np.isfinite(widened(x)).all())
        return narrowed(function(call, widened(x)), x.dtype)

    return Kernel(compute)


def _erf(x: Array) -> Array:
    return np.fromiter(map(math.erf, x.flat), x.dtype, x.size).reshape(x.shape)


def _sigmoid(x: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-x)))


def _arithmetic(function: Callable[..., Array]) -> Callable[..., Array]:
    def compute(call: Call, *operands: Array) -> Array:
        dtype = operands[0].dtype
        call.reserve_broadcast(operands, dtype)
        estimate = function(*map(widened, operands))
        if is_float(operands[0]):
            return _rounded(estimate, dtype)
        result = function(*operands)
        require((np.abs(estimate - result) < 2.0 ** (8 * dtype.itemsize - 1)).all())  # no wrap
        return result

    return compute


def _require_divisible(a: Array, b: Array) -> None:
    require(b.all())
    require(a.dtype.kind != "i" or not ((a == np.iinfo(a.dtype).min) & (b == -1)).any())


def _divide(call: Call, a: Array, b: Array) -> Array:
    require_native(a)
    if is_float(a):
        return _arithmetic(np.divide)(call, a, b)
    call.reserve_broadcast((a, b), a.dtype)
    _require_divisible(a, b)
    return np.asarray((a - np.fmod(a, b)) // b)


def _modulo(call: Call, a: Array, b: Array) -> Array:
    require_native(a)
    call.reserve_broadcast((a, b), a.dtype)
    _require_divisible(a, b)
    if not call["fmod"]:
        require(not is_float(a) or call.since >= 28)
        return np.asarray(np.mod(a, b))
    require(is_float(a) or all((np.abs(widened(x)) < EXACT_IN_DOUBLE).all() for x in (a, b)))
    return np.asarray(np.fmod(a, b))


def _power(call: Call, base: Array, exponent: Array) -> Array:
    require_native(base, exponent)
    call.reserve_broadcast((base, exponent), base.dtype)
    return _rounded(np.power(base.astype(np.float64), exponent.astype(np.float64)), base.dtype)


def _exact(function: Callable[..., Array], dtype: type[np.generic] | None = None) -> Kernel:
    """For what can neither round nor overflow."""

    def compute(call: Call, *operands: Array) -> Array:
        require_native(*operands)
        call.reserve_broadcast(operands, dtype or operands[0].dtype)
        return function(*operands)

    return Kernel(compute)


def _predicate(function: Callable[..., Array]) -> Kernel:
    return Kernel(_exact(function, np.bool_).compute, _BROADCASTING)


def _variadic(compute: Callable[..., Array]) -> Kernel:
    def checked(call: Call, *operands: Array) -> Array:
        require(call.since >= 8 or len({operand.shape for operand in operands}) == 1)
        return compute(call, *operands)

    return Kernel(checked)


def _extreme(function: Callable[[Array, Array], Array]) -> Kernel:
    def compute(call: Call, *operands: Array) -> Array:
        require_ordered(*operands)
        call.reserve_broadcast(operands, operands[0].dtype)
        return functools.reduce(function, operands)

    return _variadic(compute)


def _total(*operands: Array) -> Array:
    return functools.reduce(np.add, operands)


def _sign(call: Call, x: Array) -> Array:
    require_ordered(x)
    return np.asarray(np.sign(x))


def _relu(call: Call, x: Array) -> Array:
    require_ordered(x)
    return np.asarray(np.maximum(x, np.zeros((), x.dtype)))


def _clip(call: Call, x: Array) -> Array:
    require_ordered(x)
    limits = np.finfo(x.dtype) if is_float(x) else np.iinfo(x.dtype)
    low, high = (
        np.asarray(default if call[name] is None else scalar(np.asarray(call[name])), x.dtype)
        for name, default in (("min", limits.min), ("max", limits.max))
    )
    require_ordered(low, high)
    require(low <= high or call.since >= 11)
    return np.asarray(np.minimum(np.maximum(x, low), high))


def _shift(call: Call, x: Array, amount: Array) -> Array:
    call.reserve_broadcast((x, amount), x.dtype)
    require(((amount >= 0) & (amount < 8 * x.itemsize)).all())
    require(call["direction"] in ("LEFT", "RIGHT"))
    return np.asarray(x << amount if call["direction"] == "LEFT" else x >> amount)


def _is_infinite(call: Call, x: Array) -> Array:
    require_native(x)
    positive, negative = bool(call["detect_positive"]), bool(call["detect_negative"])
    return np.asarray(np.isinf(x) & np.where(x > 0, positive, negative))


def _where(call: Call, condition: Array, x: Array, y: Array) -> Array:
    call.reserve_broadcast((condition, x, y), x.dtype)
    return np.where(condition, x, y)


KERNELS = {
    "Abs": Kernel(_arithmetic(np.abs)),
    "Neg": Kernel(_arithmetic(np.negative)),
    "Add": Kernel(_arithmetic(np.add), _BROADCASTING),
    "Sub": Kernel(_arithmetic(np.subtract), _BROADCASTING),
    "Mul": Kernel(_arithmetic(np.multiply), _BROADCASTING),
    "Div": Kernel(_divide, _BROADCASTING),
    "Pow": Kernel(_power, _BROADCASTING),
    "Mod": Kernel(_modulo),
    "Sum": _variadic(_arithmetic(_total)),
    "Mean": _variadic(_arithmetic(lambda *operands: _total(*operands) / len(operands))),
    "Max": _extreme(np.maximum),
    "Min": _extreme(np.minimum),
    "Clip": Kernel(_clip, 6),
    "Sign": Kernel(_sign),
    "Relu": Kernel(_relu),
    "Acos": _real(np.arccos),
    "Acosh": _real(np.arccosh),
    "Asin": _real(np.arcsin),
    "Asinh": _real(np.arcsinh),
    "Atan": _real(np.arctan),
    "Atanh": _real(np.arctanh),
    "Ceil": _real(np.ceil),
    "Cos": _real(np.cos),
    "Cosh": _real(np.cosh),
    "Erf": _real(_erf),
    "Exp": _real(np.exp),
    "Expm1": _real(np.expm1),
    "Floor": _real(np.floor),
    "Log": _real(np.log),
    "Log1p": _real(np.log1p),
    "Reciprocal": _real(np.reciprocal),
    "Round": _real(np.rint),
    "Sigmoid": _real(_sigmoid),
    "Sin": _real(np.sin),
    "Sinh": _real(np.sinh),
    "Sqrt": _real(np.sqrt),
    "Tan": _real(np.tan),
    "Tanh": _real(np.tanh),
    "Elu": _activation(lambda call, x: np.where(x < 0, call["alpha"] * np.expm1(x), x)),
    "HardSigmoid": _activation(lambda call, x: np.clip(call["alpha"] * x + call["beta"], 0, 1)),
    "LeakyRelu": _activation(lambda call, x: np.where(x < 0, call["alpha"] * x, x)),
    "Softplus": _activation(lambda call, x: np.logaddexp(x, 0)),
    "Softsign": _activation(lambda call, x: x / (1 + np.abs(x))),
    "Equal": _predicate(np.equal),
    "Greater": _predicate(np.greater),
    "GreaterOrEqual": _predicate(np.greater_equal),
    "Less": _predicate(np.less),
    "LessOrEqual": _predicate(np.less_equal),
    "And": _predicate(np.logical_and),
    "Or": _predicate(np.logical_or),
    "Xor": _predicate(np.logical_xor),
    "Not": _exact(np.logical_not),
    "IsNaN": _exact(np.isnan, np.bool_),
    "IsInf": Kernel(_is_infinite),
    "BitwiseAnd": _exact(np.bitwise_and),
    "BitwiseNot": _exact(np.invert),
    "BitwiseOr": _exact(np.bitwise_or),
    "BitwiseXor": _exact(np.bitwise_xor),
    "BitShift": Kernel(_shift),
    "Where": Kernel(_where),
}
