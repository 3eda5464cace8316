"""Operators that rescale by statistics."""

import numpy as np

from onnxtyped._semantics.kernels.evaluation import Array, Evaluation, axis_of, kernel, require
from onnxtyped._semantics.kernels.numbers import narrowed, widened

_MOST_OFFSET = 100
"""With a squared mean of more variances than this, runtimes' formulas cancel in different ways."""


@kernel("LayerNormalization", since=17)
def _layer_normalization(op: Evaluation, x: Array, scale: Array) -> list[Array]:
    wide, axes = widened(x), tuple(range(axis_of(op["axis"], x.ndim), x.ndim))
    require(x.size and op["stash_type"] == 1)
    mean = wide.mean(axes, keepdims=True)
    variance = np.square(wide - mean).mean(axes, keepdims=True) + op["epsilon"]
    require((np.square(mean) < _MOST_OFFSET * variance).all())
    result = (wide - mean) / np.sqrt(variance) * np.broadcast_to(widened(scale), x.shape)
    if op["B"] is not None:
        result += widened(op["B"])
    statistics = (each.astype(np.float32) for each in (mean, 1 / np.sqrt(variance)))
    return [narrowed(result, x.dtype), *statistics][: len(op.node.output)]
