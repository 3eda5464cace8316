"""Matrix products and convolutions."""

from collections.abc import Sequence

from onnxtyped._expr.arithmetic import call
from onnxtyped._expr.var import Var
from onnxtyped._passes.written_out.basics import (
    MS,
    OPERATORS,
    V,
    cast_like,
    plus,
    rank_of,
    require,
    size_of,
    stands_for,
    swapped,
    wide,
    zeros,
)
from onnxtyped._passes.written_out.elementwise import swish
from onnxtyped._schema.catalog import signature_of
from onnxtyped._support.text import quote
from onnxtyped_generated.expr import v21 as op


def _scaled(x: V, factor: float) -> V:
    is_whole = factor % 1 == 0 and abs(factor) < 2**63
    return x if factor == 1 else x * (int(factor) if is_whole else factor)


@stands_for("Gemm")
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

    def ready(x: V) -> V:
        return x if alpha == beta == 1 else wide(x)

    left = swapped(a, -1, -2) if transA and rank_of(a) > 1 else a
    y = _scaled(ready(left) @ ready(op.Transpose(b, perm=[1, 0]) if transB else b), alpha)
    y = y if c is None or beta == 0 else y + _scaled(ready(c), beta)
    return y if alpha == beta == 1 else cast_like(y, a)


@stands_for("FusedMatMul TransposeMatMul", MS)
def fused_matmul(
    a: V,
    b: V,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> V:
    def ready(x: V, is_turned: int, is_batch_inside: int) -> V:
        if is_batch_inside:
            x = op.Transpose(x, perm=[*range(1, last := rank_of(x) - 1), 0, last])
        x = swapped(x, -1, -2) if is_turned and rank_of(x) > 1 else x
        return x if alpha == 1 else wide(x)

    product = ready(a, transA, transBatchA) @ ready(b, transB, transBatchB)
    return cast_like(_scaled(product, alpha), a)


@stands_for("GroupedMatMul")
def grouped_matmul(x: V, weights: V, groups: V, bias: V | None = None, *, transB: int = 0) -> V:
    chosen = (swapped(weights, 1, 2) if transB else weights)[groups]
    y = op.Squeeze(wide(x)[:, None, None] @ wide(chosen), [2])
    return cast_like(plus(y, None if bias is None else bias[groups]), x)


def _activated(x: V, name: str, *inputs: float, **settings: float | None) -> V:
    given = {key: value for key, value in settings.items() if value is not None}
    signature = signature_of("", name, 21)
    if signature and signature.standard and given.keys() <= signature.attributes.keys():
        return Var(call(name, x, *inputs, **given))
    written = OPERATORS.get(("", name))
    takes = (written and written.__kwdefaults__) or {}
    require(not name or (given and given.keys() <= takes.keys()), f"we know no {quote(name)}")
    return written(x, **given) if written else x


@stands_for("FusedGemm", MS)
def fused_gemm(
    a: V,
    b: V,
    c: V | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    activation: str = "",
    activation_alpha: float | None = None,
    activation_beta: float | None = None,
    activation_gamma: float | None = None,
) -> V:
    y = op.Gemm(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB)
    return _activated(
        y, activation, alpha=activation_alpha, beta=activation_beta, gamma=activation_gamma
    )


@stands_for("FusedConv", MS)
def fused_conv(
    x: V,
    filters: V,
    bias: V | None = None,
    other: V | None = None,
    *,
    activation: str = "",
    activation_params: Sequence[float] = (),
    **window: object,
) -> V:
    y = plus(Var(call("Conv", x, filters, bias, **window)), other)
    if activation == "Clip":
        return _activated(y, activation, *activation_params)
    settings = zip(("alpha", "beta"), activation_params, strict=False)
    return _activated(y, activation, **dict(settings))


@stands_for("CausalConvWithState")
def causal_conv(
    x: V,
    filters: V,
    bias: V | None = None,
    past: V | None = None,
    *,
    activation: str = "none",
    dilation: int = 1,
) -> tuple[V, V]:
    """One more sample goes in and is cut off afterwards, as Conv gives no empty result."""
    (batch, channels, length), taps = (size_of(x, axis) for axis in range(3)), size_of(filters, 2)
    groups = next((n for n in (size_of(filters, 0), channels) if isinstance(n, int)), None)
    require(groups, "its number of channels is not known")
    past = zeros(x, batch, channels, (taps - 1) * dilation) if past is None else past
    joined = op.Concat(past, x, axis=2)
    offsets = None if bias is None else wide(bias)
    y = op.Conv(
        wide(joined), wide(filters), offsets, group=groups or 1, dilations=[dilation], pads=[0, 1]
    )[:, :, :-1]
    return cast_like(y if activation == "none" else swish(y), x), joined[:, :, length:]
