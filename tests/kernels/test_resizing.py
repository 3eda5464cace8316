"""Resize's kernel against onnxruntime, on seeded sizes and settings."""

import random

import numpy as np

from onnxtyped._semantics.kernels.evaluate import evaluate
from tests.passes.support import assert_close, parse, session

COORDINATES = ("asymmetric", "half_pixel", "pytorch_half_pixel", "align_corners")
ROUNDINGS = ("floor", "ceil", "round_prefer_floor", "round_prefer_ceil")


def is_computed(seed):
    """Whether the kernel answers. If it does, it must agree."""
    chance = random.Random(seed)
    shape = (1, 2, chance.randint(1, 14), chance.randint(1, 14))
    x = np.random.default_rng(seed).normal(size=shape).astype(np.float32)
    scales, sizes = np.zeros(0, np.float32), None
    if chance.random() < 0.5:
        sizes = np.array([1, 2, chance.randint(1, 30), chance.randint(1, 30)])
    else:
        scales = np.float32([1, 1, *chance.choices([0.3, 0.5, 0.7, 1, 1.1, 1.5, 2, 7 / 3, 3], k=2)])
    weights = {"scales": scales} if sizes is None else {"scales": scales, "sizes": sizes}
    text = f"""g (float[?, ?, ?, ?] x) => (float[?, ?, ?, ?] y) {{ y = Resize <
        mode = "{chance.choice(["nearest", "nearest", "linear", "cubic"])}",
        coordinate_transformation_mode = "{chance.choice(COORDINATES)}",
        nearest_mode = "{chance.choice(ROUNDINGS)}"> (x, "", {", ".join(weights)}) }}"""
    model = parse(text, **weights)
    found = evaluate(model.proto.graph.node[0], 18, [x, None, *weights.values()], 1 << 20)
    if found is not None:
        assert_close(found, session(model).run(None, {"x": x}))
    return found is not None


def test_it_agrees_with_onnxruntime_and_seldom_declines():
    assert sum(map(is_computed, range(300))) > 200
