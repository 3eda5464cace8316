"""Operators in terms of older ones. Each function takes the inputs, and the attributes as keywords,
and holds for empty tensors and at the ends of each element type's range."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from typing import Any, TypeAlias

import numpy as np

from onnxtyped._expr.leaves import const
from onnxtyped._expr.var import Var
from onnxtyped._passes.set_opset.site import known, require
from onnxtyped._support.text import quote
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

V: TypeAlias = Var[Any]
FLOAT, DOUBLE, INT64 = DataType.FLOAT, DataType.DOUBLE, DataType.INT64
HALVES = DataType.FLOAT16, DataType.BFLOAT16


def dtype_of(x: V) -> DataType:
    return known(x._term.dtype, f"the element type of {_name(x)}")


def rank_of(x: V) -> int:
    return len(known(x.shape, f"the rank of {_name(x)}"))


def _name(x: V) -> str:
    return quote(name) if (name := getattr(x._term.step, "name", "")) else "its input"


def cast(x: V, dtype: DataType) -> V:
    return x if x._term.dtype == dtype else op.Cast(x, to=dtype)


def cast_like(x: V, target: V) -> V:
    return cast(x, target._term.dtype) if target._term.dtype else op.CastLike(x, target)


def wide(x: V) -> V:
    """A half type in float32, so that a chain of operators rounds once, as the one did."""
    return cast(x, FLOAT) if x._term.dtype in HALVES else x


def swapped(x: V, one: int, other: int) -> V:
    order = list(range(rank_of(x)))
    order[one], order[other] = order[other], order[one]
    return op.Transpose(x, perm=order)


def reshape(x: V, shape: V) -> V:
    """Reshape with `allowzero`. Without it a 0 copies the input's size, so the input is first given
    a 0 on those axes. It is empty then, and otherwise stays as it is."""
    zeros_and_ones = cast(cast(shape, DataType.BOOL), INT64)
    return op.Reshape(op.Expand(op.Reshape(x, [-1]), zeros_and_ones), shape)


def split(x: V, sizes: V, *, axis: int = 0, count: int = 1) -> list[V]:
    ends = accumulate(sizes[index : index + 1] for index in range(count))
    return [op.Slice(x, start, end, [axis]) for start, end in pairwise([const([0]), *ends])]


def _where(condition: V, x: V, y: V) -> V:
    """onnxruntime has no Where for UINT64, whose bits INT64 holds as well."""
    if x._term.dtype != DataType.UINT64:
        return op.Where(condition, x, y)
    return cast_like(op.Where(condition, cast(x, INT64), cast(y, INT64)), x)


def integer_max(*inputs: V) -> V:
    return reduce(lambda a, b: _where(a < b, b, a), inputs)


def integer_min(*inputs: V) -> V:
    return reduce(lambda a, b: _where(a > b, b, a), inputs)


def clip(x: V, low: V | None = None, high: V | None = None) -> V:
    """A float without a limit is clipped to its type's finite range."""
    is_float = dtype_of(x) not in INTEGER_TYPES
    for limit, sign, pick in ((low, -1, integer_max), (high, 1, integer_min)):
        if limit is not None:
            x = pick(x, limit if limit.shape == () else op.Reshape(limit, const([], INT64)))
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


def power(base: V, exponent: V) -> V:
    """Of a float, by an exponent of another type."""
    common = dtype_of(wide(base))
    numbers = exponent._term.fact.constant
    if numbers is None or any(float(np.float32(each)) != each for each in numbers):
        common = common if dtype_of(exponent) in (*HALVES, FLOAT) else DOUBLE
    return cast_like(cast(base, common) ** cast(exponent, common), base)


def gemm(
    a: V,
    b: V,
    c: V | None = None,
    *,
    alpha: float = 1,
    beta: float = 1,
    transA: int = 0,
    transB: int = 0,
) -> V:
    """For an `a` of any rank."""

    def scaled(x: V, factor: float) -> V:
        return (
            x
            if factor == 1
            else x * (int(factor) if factor % 1 == 0 and abs(factor) < 2**63 else factor)
        )

    def ready(x: V) -> V:
        return x if alpha == beta == 1 else wide(x)

    left = swapped(a, -1, -2) if transA and rank_of(a) > 1 else a
    y = scaled(ready(left) @ ready(op.Transpose(b, perm=[1, 0]) if transB else b), alpha)
    y = y if c is None or beta == 0 else y + scaled(ready(c), beta)
    return y if alpha == beta == 1 else cast_like(y, a)


def gelu(x: V, *, approximate: str = "none") -> V:
    y = wide(x)
    if approximate == "tanh":
        curve = op.Tanh((y + y * y * (y * 0.044715)) * math.sqrt(2 / math.pi))
    else:
        curve = op.Erf(y / math.sqrt(2))
    return cast_like(y * 0.5 * (curve + 1), x)


def hard_swish(x: V) -> V:
    return x * op.HardSigmoid(x, alpha=1 / 6, beta=0.5)


def mish(x: V) -> V:
    if x._term.dtype != DOUBLE:
        return x * op.Tanh(op.Softplus(x))
    rest = op.Sigmoid(-x)  # onnxruntime's Softplus takes no DOUBLE
    return x * (op.Sigmoid(x) * (1 + rest) / (1 + rest * rest))


def swish(x: V, *, alpha: float = 1.0) -> V:
    return x * (op.Sigmoid(x) if alpha == 1 else cast_like(op.Sigmoid(wide(x) * alpha), x))


def thresholded_relu(x: V, *, alpha: float = 1.0) -> V:
    return op.Where(wide(x) > alpha, x, 0)


def moments(x: V, axes: Sequence[int] | None) -> tuple[V, V, V]:
    """The mean, `x` without it, and the variance."""
    centred = x - (mean := op.ReduceMean(x, axes))
    return mean, centred, op.ReduceMean(centred * centred, axes)


def _stashed(x: V, stash_type: int) -> V:
    """Squares leave a half type's range early, so none is used even where `stash_type` asks."""
    return cast(x, DOUBLE if DOUBLE in (stash_type, dtype_of(x)) else FLOAT)


def _axes_from(x: V, axis: int) -> list[int]:
    return list(range(axis, 0 if axis < 0 else rank_of(x)))


def layer_normalization(
    x: V,
    scale: V,
    bias: V | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = FLOAT,
) -> tuple[V, V, V]:
    mean, centred, variance = moments(_stashed(x, stash_type), _axes_from(x, axis))
    deviation, stash = op.Sqrt(variance + epsilon), DataType(stash_type)
    y = cast_like(centred / deviation, x) * scale
    return y if bias is None else y + bias, cast(mean, stash), cast(op.Reciprocal(deviation), stash)


def rms_normalization(
    x: V, scale: V, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = FLOAT
) -> V:
    y = _stashed(x, stash_type)
    root = op.Sqrt(op.ReduceMean(y * y, _axes_from(x, axis)) + epsilon)
    return cast_like(y / root, scale) * scale


def group_normalization(
    x: V, scale: V, bias: V, *, num_groups: int = 0, epsilon: float = 1e-5, stash_type: int = FLOAT
) -> V:
    """`scale` and `bias` may have an entry for each group, or for each channel."""
    require(num_groups > 0, "it has no groups")
    shape, area = op.Shape(x), op.Shape(op.Flatten(x, axis=2))[1:]
    grouped = op.Reshape(x, [shape[:1], num_groups, shape[1:2] / num_groups, area], allowzero=1)
    _, centred, variance = moments(_stashed(grouped, stash_type), [2, 3])
    y = cast_like(centred / op.Sqrt(variance + epsilon), x)
    y = y * op.Reshape(scale, [num_groups, -1, 1]) + op.Reshape(bias, [num_groups, -1, 1])
    return op.Reshape(y, shape, allowzero=1)


def mean_variance_normalization(x: V, *, axes: Sequence[int] = (), epsilon: float = 1e-9) -> V:
    _, centred, variance = moments(_stashed(x, FLOAT), list(axes) or None)
    return cast_like(centred / (op.Sqrt(variance) + epsilon), x)


def image_scaler(x: V, *, scale: float = 1.0, bias: Sequence[float] = (0.0,)) -> V:
    return x * scale + op.Reshape(const(bias, dtype_of(x)), [-1, 1, 1])


def crop(x: V, *, border: Sequence[int] = (), scale: Sequence[int] = ()) -> V:
    require(len(border) == 4 and len(scale) in (0, 2), "its border or scale is malformed")
    left, top, right, bottom = border
    if scale:
        return x[:, :, top : top + scale[0], left : left + scale[1]]
    return x[:, :, top : -bottom or None, left : -right or None]


OPERATORS: dict[str, Callable[..., Any]] = {
    "Affine": lambda x, *, alpha=1.0, beta=0.0: x * alpha + beta,
    "CastLike": lambda x, target: cast(x, dtype_of(target)),
    "Crop": crop,
    "Gelu": gelu,
    "GreaterOrEqual": lambda a, b: (a > b) | (a == b),
    "HardSwish": hard_swish,
    "ImageScaler": image_scaler,
    "LayerNormalization": layer_normalization,
    "LessOrEqual": lambda a, b: (a < b) | (a == b),
    "Mish": mish,
    "ParametricSoftplus": lambda x, *, alpha=1.0, beta=1.0: op.Softplus(x * beta) * alpha,
    "RMSNormalization": rms_normalization,
    "Scale": lambda x, *, scale=1.0: x * scale,
    "ScaledTanh": lambda x, *, alpha=1.0, beta=1.0: op.Tanh(x * beta) * alpha,
    "Swish": swish,
}
"""What stands for an operator, in any of its versions, in an opset that lacks it."""
