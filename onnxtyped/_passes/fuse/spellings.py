"""How exporters spell each operator, as patterns. The matcher sees to grouping, order, copies and
reciprocals, so only different formulas are listed."""

import math
from collections.abc import Callable, Iterator
from itertools import product, starmap
from operator import mul, truediv
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from onnxtyped._expr.leaves import const
from onnxtyped._expr.var import Var
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v23 as op

V: TypeAlias = Var[Any]
VarFunction: TypeAlias = Callable[..., V]

_TYPES = DataType.FLOAT, DataType.FLOAT16, DataType.BFLOAT16
"""The standard operators have float32 constants, so a float64 model would lose digits."""


class Spelling(NamedTuple):
    """`replacement` returns None where the operator would not compute the same."""

    pattern: VarFunction
    replacement: Callable[..., V | None]


Group: TypeAlias = tuple[VarFunction, list[Spelling]]
"""A part that several spellings share, and those, with the longest first."""


class Fusion(NamedTuple):
    op_type: str
    opset: int
    kind: ChangeKind
    spellings: Callable[[], Iterator[Group]]


def _dtype(x: V) -> DataType | None:
    return getattr(x.type, "dtype", None)


def _gelus() -> Iterator[Group]:
    root, slope, cubic = math.sqrt(2), math.sqrt(2 / math.pi), 0.044715

    def exact(x: V) -> V | None:
        return op.Gelu(x) if _dtype(x) in _TYPES else None

    def rough(x: V) -> V | None:
        return op.Gelu(x, approximate="tanh") if _dtype(x) in _TYPES else None

    def group(curve: VarFunction, fused: Callable[[V], V | None]) -> Group:
        return curve, [
            Spelling(lambda x: 0.5 * x * (1 + curve(x)), fused),
            Spelling(lambda x: x * (0.5 + 0.5 * curve(x)), fused),
        ]

    def mirrored(x: V) -> V:
        return op.Erf(-x / root)

    yield group(lambda x: op.Erf(x / root), exact)
    # What becomes of Erfc, which ONNX lacks.
    yield mirrored, [Spelling(lambda x: 0.5 * x * (1 - mirrored(x)), exact)]
    yield group(lambda x: op.Tanh(slope * (x + cubic * x**3)), rough)
    yield group(lambda x: op.Tanh(slope * (x + cubic * x * x * x)), rough)
    yield group(lambda x: op.Tanh(slope * x * (1 + cubic * x**2)), rough)
    yield group(lambda x: op.Tanh(slope * x * (1 + cubic * x * x)), rough)
    yield group(lambda x: op.Tanh(x * (slope + slope * cubic * x * x)), rough)


def _normalised_shape(x: V, *listed: V) -> tuple[int, ...] | None:
    """The sizes of the axes, if each list names the same last ones and their sizes are known."""
    lists = [each.constant() for each in listed]
    if not x.shape or _dtype(x) not in _TYPES:
        return None
    rank, found = len(x.shape), set[tuple[int, ...]]()
    for axes in lists:
        if axes is None or axes.ndim != 1:
            return None
        found.add(tuple(sorted(axis + rank * (axis < 0) for axis in axes.tolist())))
    count = len(min(found))
    if not 0 < count <= rank or found != {tuple(range(rank - count, rank))}:
        return None
    sizes = tuple(size for size in x.shape[-count:] if isinstance(size, int) and size > 0)
    return sizes if len(sizes) == count else None


def _fitted(weight: V, x: V, shape: tuple[int, ...]) -> V | None:
    """A scale or a bias in the normalised shape, the only one that every runtime takes."""
    own = weight.shape
    if own == shape:
        return weight
    if own is None or len(own) > len(x.shape or ()):
        return None
    padded = (1,) * (len(shape) - len(own)) + own
    outer, inner = padded[: -len(shape)], padded[-len(shape) :]
    if set(outer) - {1} or any(a not in (1, b) for a, b in zip(inner, shape, strict=True)):
        return None
    if (array := weight.constant()) is not None:
        return const(np.broadcast_to(array.reshape(np.array(inner)), shape))
    return op.Reshape(weight, list(shape)) if inner == shape else None


def _normalisation(
    operator: Callable[..., V],
    x: V,
    axes: tuple[V, ...],
    epsilon: V,
    *weights: V | None,
) -> V | None:
    """`weights` are the scale and the bias, as far as the arithmetic has them."""
    shape, number = _normalised_shape(x, *axes), epsilon.constant()
    if not shape or number is None or number.size != 1 or number.ndim > len(x.shape or ()):
        return None
    fitted = [_fitted(each, x, shape) for each in weights if each is not None]
    if any(each is None for each in fitted) or not 0 <= float(epsilon) < math.inf:
        return None
    fitted = fitted or [const(np.ones(shape), _dtype(x))]
    return operator(x, *fitted, axis=-len(shape), epsilon=float(epsilon))


def _divisions() -> Iterator[tuple[VarFunction, VarFunction]]:
    """The root of a mean square or its inverse, each with the way to normalise a value by that."""
    squares: list[VarFunction] = [lambda x: x**2, lambda x: x * x]
    roots: list[tuple[VarFunction, VarFunction]] = [
        (op.Sqrt, truediv),
        (lambda x: x**0.5, truediv),
        (lambda x: x**-0.5, mul),
    ]
    for square, (root, apply) in product(squares, roots):
        yield _spread(square, root), apply


def _spread(square: VarFunction, root: VarFunction) -> VarFunction:
    return lambda x, axes, epsilon: root(op.ReduceMean(square(x), axes) + epsilon)


def _is_widened(x: V, to: int) -> bool:
    """Whether float32 in between is what the operator does by itself for `x`."""
    return _dtype(x) == to != DataType.FLOAT


def _layer_norms(spread: VarFunction, apply: VarFunction) -> Group:
    def plain(x: V, means: V, axes: V, epsilon: V) -> V:
        centred = x - op.ReduceMean(x, means)
        return apply(centred, spread(centred, axes, epsilon))

    def scaled(x: V, means: V, axes: V, epsilon: V, scale: V) -> V:
        return plain(x, means, axes, epsilon) * scale

    def shifted(x: V, means: V, axes: V, epsilon: V, scale: V, bias: V) -> V:
        return scaled(x, means, axes, epsilon, scale) + bias

    def wide_scaled(x: V, means: V, axes: V, epsilon: V, scale: V, to: Any) -> V:
        return op.Cast(plain(op.Cast(x, to=np.float32), means, axes, epsilon), to=to) * scale

    def wide_shifted(x: V, means: V, axes: V, epsilon: V, scale: V, bias: V, to: Any) -> V:
        return wide_scaled(x, means, axes, epsilon, scale, to) + bias

    def of_keras(x: V, means: V, axes: V, epsilon: V, scale: V, bias: V) -> V:
        mean = op.ReduceMean(x, means)
        factor = apply(scale, spread(x - mean, axes, epsilon))
        return x * factor + (bias - mean * factor)

    def fused(
        x: V,
        means: V,
        axes: V,
        epsilon: V,
        scale: V | None = None,
        bias: V | None = None,
        to: int | None = None,
    ) -> V | None:
        if to is not None and not _is_widened(x, to):
            return None
        y = _normalisation(op.LayerNormalization, x, (means, axes), epsilon, scale, bias)
        return None if y is None else y[0]

    patterns: list[VarFunction] = [of_keras, wide_shifted, shifted, wide_scaled, scaled, plain]
    return spread, [Spelling(pattern, fused) for pattern in patterns]


def _is_centred(x: V) -> bool:
    """Then it is in a layer normalisation that had to stay, and half of one is not worth fusing."""
    node = x.producer
    mean = node.inputs[1] if node and node.op_type == "Sub" else None
    return bool(mean and mean.producer and mean.producer.op_type == "ReduceMean")


def _rms_norms(spread: VarFunction, apply: VarFunction) -> Group:
    def plain(x: V, axes: V, epsilon: V) -> V:
        return apply(x, spread(x, axes, epsilon))

    def scaled(x: V, axes: V, epsilon: V, scale: V) -> V:
        return plain(x, axes, epsilon) * scale

    def wide_scaled(x: V, axes: V, epsilon: V, scale: V, to: Any) -> V:
        return op.Cast(plain(op.Cast(x, to=np.float32), axes, epsilon), to=to) * scale

    def fused(x: V, axes: V, epsilon: V, scale: V | None = None, to: int | None = None) -> V | None:
        if _is_centred(x) or (to is not None and not _is_widened(x, to)):
            return None
        return _normalisation(op.RMSNormalization, x, (axes,), epsilon, scale)

    patterns: list[VarFunction] = [wide_scaled, scaled, plain]
    return spread, [Spelling(pattern, fused) for pattern in patterns]


FUSIONS = (
    Fusion(
        "LayerNormalization",
        17,
        ChangeKind.LAYER_NORMALISATIONS_FUSED,
        lambda: starmap(_layer_norms, _divisions()),
    ),
    Fusion("Gelu", 20, ChangeKind.GELUS_FUSED, _gelus),
    Fusion(
        "RMSNormalization",
        23,
        ChangeKind.RMS_NORMALISATIONS_FUSED,
        lambda: starmap(_rms_norms, _divisions()),
    ),
)
