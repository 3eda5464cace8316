"""What is claimed of values that are computed from sizes and constants is what comes out."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._types.size_math import is_resolved
from tests.inference.single_nodes import plain_session
from tests.inference.test_random_graphs import check_claims
from tests.inference.texts import parsed

GIVEN = """int64 zero = {0}, int64 two = {2}, int64[3] row = {2, 3, 4}, float start = {0},
    float limit = {2.25}, float half = {0.5}, float back = {-0.5}, int64[1] far = {67108864},
    int64[1] one = {1}, int64 eight = {8}, float three = {3},
    float pair = {2}, int64[1] flat = {15}"""
EITHER = """c = Cast<to = 9>(axes) z = If(c) <then_branch = t () => (float p) {{ p = Abs({a}) }},
    else_branch = e () => (float q) {{ q = Abs({b}) }}>"""
COUNT = "s = Shape(x) d = Gather(s, zero) n = Cast<to = 1>(d)"
FEED = {"x": np.ones((5, 1, 3), np.float32), "axes": np.array([0])}


def judged(nodes):
    """What is inferred for `y`, after every claim was compared with a run."""
    model = parsed(f"g (float[n, 1, 3] x, int64[1] axes) => (y) <{GIVEN}> {{ {nodes} }}")
    inference = infer_model(model.proto, assume=USUAL)
    assert inference.findings == []
    [found] = plain_session(ot.encode(model)).run(None, FEED)
    check_claims(inference.root.facts, {"y": found}, {"n": 5})
    return inference.root.fact("y")


@pytest.mark.parametrize(
    ("nodes", "is_followed"),
    [
        ("s = Shape(x) y = Pow(s, zero)", True),
        ("s = Shape<start = 1>(x) y = Pow(s, two)", True),
        ("s = Shape(x) y = CumSum(s, zero)", True),
        ("s = Shape(x) y = CumSum<exclusive = 1>(s, zero)", False),
        ("s = Shape(x) y = CumSum<reverse = 1>(s, zero)", False),
        ("s = Shape<end = 1>(x) m = Mul(s, eight) f = Cast<to = 1>(m) y = Cast<to = 7>(f)", True),
        ("s = Shape(x) u = Shape<end = 1>(x) y = ScatterElements(s, one, u)", True),
        ("m = Add(far, one) f = Cast<to = 1>(m) y = Cast<to = 7>(f)", True),
    ],
)
def test_elements(nodes, is_followed):
    assert all(map(is_resolved, judged(nodes).values or [None])) == is_followed


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("y = Range(start, limit, half)", "FLOAT[5]"),
        ("y = Range(limit, start, back)", "FLOAT[5]"),
        ("y = Range(start, limit, back)", "FLOAT[0]"),
        (f"{EITHER.format(a='limit', b='limit')} y = Range(start, z, half)", "FLOAT[5]"),
        (f"{EITHER.format(a='limit', b='three')} y = Range(start, z, half)", "FLOAT[?]"),
        (f"{COUNT} y = Range(start, n, three)", "FLOAT[(n + 2) // 3]"),
        (f"{COUNT} y = Range(half, n, pair)", "FLOAT[?]"),
        ("r = Squeeze(x) y = Reshape(r, flat)", "FLOAT[15]"),
        ("y = ReduceSum(x, axes)", "FLOAT[?, 1, ?]"),
        ("y = ReduceSum<keepdims = 0>(x, axes)", "FLOAT[?, ?]"),
    ],
)
def test_shapes(nodes, expected):
    assert str(judged(nodes)) == expected


def test_two_sizes_above_1_that_broadcast_are_equal():
    model = parsed("""g (float[n] a, float[m] b, float[2] c) => (y) {
        p = Concat<axis = 0>(a, c) q = Concat<axis = 0>(b, c) s = Add(p, q) y = Add(a, b) }""")
    assert str(infer_model(model.proto, assume=USUAL).root.fact("y")) == "FLOAT[n]"


def test_branches_keep_the_floats_that_they_agree_on():
    model = parsed("""g (bool c) => (y) { y = If(c) <
        then_branch = t () => (float[3] p) { p = Constant<value_floats = [0.5, 0.0, 1.5]>() },
        else_branch = e () => (float[3] q) { q = Constant<value_floats = [0.5, -0.0, 2.5]>() }>
    }""")
    assert infer_model(model.proto).root.fact("y").values == (0.5, None, None)
