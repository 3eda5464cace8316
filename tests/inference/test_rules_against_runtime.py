"""Each operator's rule gives onnxruntime's shapes, for fixed and for symbolic sizes."""

import random
from dataclasses import replace

import numpy as np
import pytest

from onnxtyped._semantics.inference import walker
from tests.inference.operator_cases import CASES, index, u8
from tests.inference.single_nodes import Fed, case, compare, ints, scalar


@pytest.fixture(autouse=True)
def rules_may_not_crash(monkeypatch):
    monkeypatch.setattr(walker, "_UNDECIDED", (walker.Undecided,))


@pytest.mark.parametrize("one", CASES, ids=lambda one: one.op)
def test_every_shape_is_known_and_true(one):
    assert compare(one) == 0
    assert not compare(one, one.axes())  # onnxruntime needs some weights' sizes to be numbers


# onnxruntime does not load these without the rank of some input.
NEED_RANKS = (
    "CausalConvWithState",
    "EmbedLayerNormalization",
    "LinearAttention",
    "MatMulNBits",
    "STFT",
)


@pytest.mark.parametrize("one", CASES, ids=lambda one: one.op)
def test_an_input_of_unknown_rank_is_no_fault_and_causes_no_false_claim(one):
    gaps = [compare(replace(one, unranked=(i,))) for i in {position for position, _ in one.axes()}]
    assert None not in gaps or one.op in NEED_RANKS


def window(rng, axes, *, pads=(0, 3), dilates=True):
    def numbers(count, low, high):
        return [rng.randint(low, high) for _ in range(count)]

    attributes = {"kernel_shape": numbers(axes, 1, 4), "strides": numbers(axes, 1, 4)}
    if dilates and rng.random() < 0.3:
        attributes["dilations"] = numbers(axes, 1, 3)
    if rng.random() < 0.3:
        attributes["auto_pad"] = rng.choice(["VALID", "SAME_UPPER", "SAME_LOWER"])
    elif rng.random() < 0.7:
        attributes["pads"] = numbers(2 * axes, *pads)
    return attributes, numbers(axes, 1, 12)


def pool(rng):
    op, opset = rng.choice(["MaxPool", "AveragePool", "LpPool"]), rng.choice([19, 22])
    attributes, sizes = window(rng, rng.randint(1, 2), pads=(0, 1))
    return case(op, (2, 3, *sizes), ceil_mode=rng.randint(0, 1), opset=opset, **attributes)


def convolution(rng):
    attributes, sizes = window(rng, rng.randint(1, 3))
    group, weights = rng.randint(1, 2), (4, 2, *attributes["kernel_shape"])
    return case("Conv", (2, 2 * group, *sizes), weights, (4,), group=group, **attributes)


def transposed_convolution(rng):
    attributes, sizes = window(rng, rng.randint(1, 2))
    extra = [rng.randrange(stride) for stride in attributes["strides"]]
    attributes |= {"group": rng.randint(1, 2), "output_padding": extra}
    return case("ConvTranspose", (2, 4, *sizes), (4, 3, *attributes["kernel_shape"]), **attributes)


def unpool(rng):
    attributes, sizes = window(rng, rng.randint(1, 2), pads=(0, 1), dilates=False)
    attributes.pop("auto_pad", None)
    return case("MaxUnpool", (2, 3, *sizes), index(2, 3, *sizes), **attributes)


def fourier(rng):
    shape = (*[rng.randint(2, 9) for _ in range(rng.randint(1, 3))], rng.randint(1, 2))
    length = rng.choice([None, scalar(rng.randint(1, 9))])
    flags = {"onesided": rng.randint(0, 1), "inverse": rng.randint(0, 1)}
    return case("DFT", shape, length, scalar(rng.randint(-3, 2)), **flags)


def short_time_fourier(rng):
    frame, signal = rng.randint(1, 8), (2, rng.randint(4, 20), 1)
    framing = rng.choice([((frame,),), (None, scalar(frame))])
    return case("STFT", signal, scalar(rng.randint(1, 5)), *framing, onesided=rng.randint(0, 1))


def recurrent(rng):
    op, gates = rng.choice([("RNN", 1), ("GRU", 3), ("LSTM", 4)])
    steps, batch, features, hidden = (rng.randint(1, 5) for _ in range(4))
    direction, count = rng.choice([("forward", 1), ("reverse", 1), ("bidirectional", 2)])
    weights = [(count, gates * hidden, width) for width in (features, hidden)]
    attributes = {"hidden_size": hidden, "direction": direction, "outputs": 2}
    return case(op, (steps, batch, features), *weights, **attributes)


def attention(rng):
    batch, heads, group, length, keys, past, size, width = (rng.randint(1, 4) for _ in range(8))
    parts = [(heads * group, length, size), (heads, keys, size), (heads, keys, width)]
    attributes = {"opset": 23, "outputs": 4}
    if rng.random() < 0.5:
        inputs = [(batch, *part) for part in parts]
    else:
        inputs = [(batch, steps, count * each) for count, steps, each in parts]
        attributes |= {"q_num_heads": heads * group, "kv_num_heads": heads}
    caches = [(batch, heads, past - 1, last) for last in (size, width)]
    return case("Attention", *inputs, None, *caches, **attributes)


def split(rng):
    shape = tuple(rng.randint(1, 7) for _ in range(rng.randint(1, 3)))
    parts = rng.choice([None, scalar(rng.randint(1, 4)), ints(1, rng.randint(0, 3))])
    return case(
        "SplitToSequence", shape, parts, axis=rng.randint(-2, 1), keepdims=rng.randint(0, 1)
    )


def blocks(rng):
    size, block = rng.randint(1, 12), rng.randint(1, 5)
    scale = Fed((3, -(-size // block) + (rng.random() < 0.2)), np.float32)
    return case("DequantizeLinear", u8(3, size), scale, block_size=block)


@pytest.mark.parametrize(
    ("make", "count"),
    [
        (pool, 300),
        (convolution, 80),
        (transposed_convolution, 80),
        (unpool, 30),
        (fourier, 60),
        (short_time_fourier, 30),
        (recurrent, 20),
        (attention, 30),
        (split, 80),
        (blocks, 20),
    ],
)
def test_random_attributes_and_sizes(make, count):
    rng = random.Random(make.__name__)
    gaps = []
    for _ in range(count):
        one = make(rng)
        gaps += [compare(one), compare(one, [pair for pair in one.axes() if rng.random() < 0.6])]
    assert gaps.count(0) >= count / 2
