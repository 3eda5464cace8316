"""Where NaN and the infinities can come from, and where they cannot."""

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._semantics.ranges.stored import range_of
from tests.inference.texts import parsed
from tests.ranges.support import escapes

GIVEN = "float two = {2}, float eps = {1e-6}, int64[1] last = {-1}, float[4] gain = {1, 1, 1, 1}"
NORM = "q = Mul(x, x) m = ReduceMean(q, last)"
INF = float("inf")


def judged(nodes, *x, name="y"):
    """The range of a value, after every range was compared with a run on `x`."""
    model, x = parsed(f"g (float[{len(x)}] x) => (y) <{GIVEN}> {{ {nodes} }}"), np.float32(x)
    assert escapes(onnx.load_from_string(ot.encode(model)), [{"x": x}])[0] == []
    return Ranges(model.proto, given={"x": range_of(x)})[name]


@pytest.mark.parametrize(
    ("nodes", "x", "special"),
    [
        ("y = Mod<fmod = 1>(x, two)", (1, 5), ""),
        ("y = Mod<fmod = 1>(x, two)", (1, INF), "nan"),
        ("y = ReduceSum(x)", (-INF, INF), "nan minus_inf plus_inf"),
        ("y = ReduceSum(x)", (1, INF), "plus_inf"),
        ("y = ReduceSum(x)", (1, np.nan), "nan"),
        (f"{NORM} r = Sqrt(m) y = Div(x, r)", (-1e-30, 1e-30), "minus_inf plus_inf"),
        (f"{NORM} a = Add(m, eps) r = Sqrt(a) y = Div(x, r)", (-3e38, 0, 3e38), ""),
        (f"{NORM} a = Add(m, eps) r = Sqrt(a) y = Div(x, r)", (1, INF), "nan plus_inf"),
    ],
)
def test_special_values(nodes, x, special):
    found = judged(nodes, *x)
    assert [k for k in ("nan", "minus_inf", "plus_inf") if getattr(found, k)] == special.split()


def test_unique_keeps_the_range_and_counts_no_more_than_there_are():
    nodes = "y, first, back, counts = Unique(x)"
    assert str(judged(nodes, 3, 3, 5)) == "3 to 5"
    assert judged(nodes, 3, 3, 3, name="counts").high == 3


@pytest.mark.parametrize(("alpha", "lowest"), [(0.25, -1.114), (1.0, -0.2785), (2.0, -0.13925)])
def test_the_dip_of_swish(alpha, lowest):
    text = f"g (float[n] x) => (y) {{ y = Swish<alpha = {alpha}>(x) }}"
    x = np.linspace(-20, 20, 4001, dtype=np.float32)
    model = parsed(text, 24)
    assert escapes(onnx.load_from_string(ot.encode(model)), [{"x": x}])[0] == []
    found = Ranges(model.proto, given={"x": range_of(x)})["y"]
    assert (found.low, found.high) == pytest.approx((lowest, 20), abs=1e-3)


def test_epsilon_keeps_the_normal_form_of_small_numbers_small():
    """An element is at most twice the largest magnitude from the mean."""
    found = judged("y = LayerNormalization<epsilon = 1.0>(x, gain)", 0.01, -0.01, -0.01, -0.01)
    assert 0.02 <= found.high < 0.022


def test_the_bound_of_a_norm_allows_for_the_rounding_of_its_reciprocal():
    norm = f"{NORM} a = Add(m, eps) r = Sqrt(a)"
    divided = judged(f"{norm} y = Div(x, r)", 41, 0, 0, 0)
    multiplied = judged(f"{norm} k = Reciprocal(r) y = Mul(x, k)", 41, 0, 0, 0)
    assert 2 < divided.high < multiplied.high < 2.001


@pytest.mark.parametrize(
    ("node", "low", "high"),
    [
        ("RandomUniformLike<low = -2.0, high = 3.0>(x)", (-2.001, -2), (3, 3.001)),
        ("RandomUniform<shape = [9000]>()", (-0.001, 0), (1, 1.001)),
        ("RandomNormalLike<mean = 100.0, scale = 2.0>(x)", (0, 88), (112, 200)),
    ],
)
def test_random_numbers(node, low, high):
    found = judged(f"y = {node}", *[0] * 9000)
    assert low[0] <= found.low <= low[1] and high[0] <= found.high <= high[1]


@pytest.mark.parametrize(("width", "most"), [(4, 1), (1, 4)])
def test_masked_shares_add_up_to_1_unless_they_are_broadcast(width, most):
    model = parsed(f"""g (float[2, {width}] x, bool[2, 4] masked, float[4, 3] v) => (y)
        <float zero = {{0}}> {{ s = Softmax(x) w = Where(masked, zero, s) y = MatMul(w, v) }}""")
    feed = {
        "x": np.ones((2, width), "f"),
        "masked": np.eye(2, 4, -1) > 0,
        "v": np.ones((4, 3), "f"),
    }
    assert escapes(onnx.load_from_string(ot.encode(model)), [feed])[0] == []
    found = Ranges(model.proto, given={name: range_of(each) for name, each in feed.items()})["y"]
    assert found.high == pytest.approx(most, rel=1e-3)
