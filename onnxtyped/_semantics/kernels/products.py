"""Matrix products."""

import math

import numpy as np

from onnxtyped._semantics.kernels.evaluation import Array, Evaluation, kernel, require
from onnxtyped._semantics.kernels.numbers import EXACT_IN_DOUBLE, is_float, narrowed, widened

_MOST_PRODUCTS = 1 << 26


def _product(op: Evaluation, a: Array, b: Array) -> Array:
    require(a.ndim and b.ndim and a.size and b.size)
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    op.reserve((*batch, *a.shape[-2:-1], *(b.shape[-1:] if b.ndim > 1 else ())), a.dtype)
    left, right = widened(a), widened(b)
    largest = math.prod(float(np.abs(each).max()) for each in (left, right)) * a.shape[-1]
    require(math.isfinite(largest) and (is_float(a) or largest < EXACT_IN_DOUBLE))
    return np.asarray(left @ right)


kernel("MatMul")(lambda op, a, b: narrowed(_product(op, a, b), a.dtype))


@kernel("Gemm", since=7)
def _gemm(op: Evaluation, a: Array, b: Array, *_: Array) -> Array:
    require(a.ndim == b.ndim == 2 and is_float(a))
    product = _product(op, a.T if op["transA"] else a, b.T if op["transB"] else b)
    result = op["alpha"] * product
    if op["C"] is not None:
        bias = np.broadcast_to(widened(op["C"]), result.shape)
        result += op["beta"] * bias if op["beta"] else 0
    return narrowed(result, a.dtype)


@kernel("Einsum")
def _einsum(op: Evaluation, *operands: Array) -> Array:
    """Without an ellipsis, and with no more work than a large matrix product takes."""
    terms, arrow, result = op["equation"].replace(" ", "").partition("->")
    require(arrow and "." not in terms and all(is_float(x) and x.size for x in operands))
    sizes: dict[str, int] = {}
    for term, operand in zip(terms.split(","), operands, strict=True):
        for label, size in zip(term, operand.shape, strict=True):
            require(sizes.setdefault(label, size) == size)
    require(set(result) <= sizes.keys() and math.prod(sizes.values()) <= _MOST_PRODUCTS)
    op.reserve([sizes[label] for label in result], operands[0].dtype)
    return narrowed(np.einsum(f"{terms}->{result}", *map(widened, operands)), operands[0].dtype)
