"""Operators of onnxruntime for which the other tests have no run. The shapes are its schemas'."""

import numpy as np
import pytest

from tests.inference.operator_cases import index, ms
from tests.inference.single_nodes import Fed


def i32(*shape):
    return index(*shape, dtype=np.int32)


def half(*shape):
    return Fed(shape, np.float16)


# fmt: off
SHAPES = [
    (ms("GroupNorm", (2, 5, 3, 8), (8,), (8,), groups=4, activation=0), [(2, 5, 3, 8)]),
    (ms("SkipGroupNorm", (2, 8, 5, 3), (8,), (8,), (2, 8), (8,), groups=4, activation=0,
        channels_last=0, outputs=2), [(2, 8, 5, 3)] * 2),
    (ms("BiasDropout", (2, 3), (3,), outputs=2), [(2, 3)] * 2),
    (ms("PackedAttention", (7, 5), (5, 24), (24,), i32(2, 4), i32(3), num_heads=2), [(7, 8)]),
    (ms("PackedMultiHeadAttention", (7, 2, 3, 4), None, None, None, i32(2, 4), i32(3),
        num_heads=2), [(7, 8)]),
    (ms("PackedMultiHeadAttention", (7, 8), (7, 8), (7, 6), None, i32(2, 4), i32(3),
        num_heads=2), [(7, 6)]),
    (ms("RestorePadding", (7, 5), i32(2, 4)), [(2, 4, 5)]),
    (ms("GatedRelativePositionBias", (2, 3, 8), (8,), (1, 2, 3, 3), (4, 6), (6,), (1, 2, 1, 1),
        num_heads=2), [(2, 2, 3, 3)]),
    (ms("GemmaRotaryEmbedding", (2, 3, 4), *[half(2, 5, 3, 4)] * 4, outputs=2), [(2, 5, 3, 4)] * 2),
    (ms("GemmFloat8", (3, 2), (3, 4), transA=1), [(2, 4)]),
]
# fmt: on


@pytest.mark.parametrize(("one", "shapes"), SHAPES, ids=lambda each: getattr(each, "op", ""))
def test_the_shapes(one, shapes):
    facts, findings = one.infer()
    assert ([fact.shape for fact in facts], findings) == (shapes, [])
