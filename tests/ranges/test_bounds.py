"""The ranges are as narrow as they should be."""

import math
import random
import tracemalloc

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped._graph import names
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._semantics.ranges.interval import ANYTHING, Range
from onnxtyped._semantics.ranges.stored import range_of, signed_sums
from tests.inference.test_damaged_models import damage
from tests.inference.texts import parsed
from tests.support import adder

CONSTANTS = """float zero = {0}, float one = {1}, float two = {2}, float eps = {1e-6},
    float half = {0.5}, float near = {0.9999}, float lowest = {-3.4028234663852886e38},
    int64[1] last = {-1}, int64 i0 = {0}, int64 i1 = {1}, int64 i5 = {5}, int64 i99 = {99},
    bool yes = {1}, float[2, 2] w = {1, -10, 2, 1}, float[2] gain = {1, 100},
    float[2] shift = {50, 0}"""
INPUTS = "float[n, 16] x, float[1, 2] pair, int64[n] ids, uint8[n] byte, bool flag, int64 trips"


def ranges(nodes, after="", **options):
    model = parsed(f"g ({INPUTS}) => () <{CONSTANTS}> {{ {nodes} }} {after}")
    return Ranges(model.proto, **({"floats": ANYTHING.finite()} | options))


def loop(count, start, step):
    return f"""y = Loop({count}, yes, {start}) <body = b (int64 i, bool c, float s)
        => (bool d, float t) {{ d = Identity(c) {step} }}>"""


NORM = "m = ReduceMean(q, last) a = Add(m, eps) r = Sqrt(a)"


@pytest.mark.parametrize(
    ("nodes", "low", "high"),
    [
        ("y = Sigmoid(x)", 0, 1),
        ("y = Softmax(x)", 0, 1),
        ("y = Clip(x, zero, two)", 0, 2),
        ("t = Tanh(x) y = Mul(t, t)", 0, 1),
        ("t = Tanh(x) a = Sub(t, one) b = Sub(t, one) y = Mul(a, b)", 0, 4),
        ("c = Less(x, one) y = Where(c, zero, lowest)", -3.4028235e38, 0),
        ("s = Sigmoid(x) c = Less(s, two) y = Where(c, one, x)", 1, 1),
        (f"q = Mul(x, x) {NORM} y = Div(x, r)", -4, 4),
        (f"q = Pow(x, two) {NORM} k = Reciprocal(r) y = Mul(k, x)", -4, 4),
        (f"q = Pow(x, two) {NORM} k = Div(one, r) y = Mul(x, k)", -4, 4),
        ("l = ReduceL2(x, last) c = Clip(l, eps) y = Div(x, c)", -1, 1),
        ("m = ReduceMax(x, last) d = Sub(x, m) y = Exp(d)", 0, 1),
        ("y = LayerNormalization<axis = -1>(x, two)", -8, 8),
        ("t = Tanh(pair) y = LayerNormalization(t, gain, shift)", -141.42, 141.42),
        ("s = Sigmoid(pair) y = MatMul(s, w)", -10, 3),
        ("s = Softmax(pair) t = Tanh(w) y = MatMul(s, t)", -1, 0.96403),
        ("s = Sigmoid(x) y = ReduceSum(s, last)", 0, 16),
        ("y = ArgMax<axis = 1>(x)", 0, 15),
        ("s = Shape(x) d = Gather(s, i1) y = Range(i0, d, i1)", 0, 15),
        ("s = Shape(x) d = Gather(s, i0) m = Min(d, i99) y = Range(i0, m, i1)", 0, 98),
        ("y = Mod(ids, i5)", 0, 4),
        ("y = Add(byte, byte)", 0, 255),
        ("c = Cast<to = 6>(byte) y = Add(c, c)", 0, 510),
        ("y = Gather(w, ids)", -10, 2),
        ("s = SequenceConstruct(one, two) y = SequenceAt(s, i0)", 1, 2),
        (loop("i5", "zero", "t = Add(s, two)"), 2, 10),
        (loop("i99", "zero", "f = Cast<to = 1>(i) t = Max(s, f)"), 0, 98),
        (loop("trips", "one", "h = Mul(s, half) t = Add(h, one)"), 1, 2),
        (
            """y = If(flag) <then_branch = a () => (float t) { t = Neg(one) },
                else_branch = b () => (float e) { e = Add(one, two) }>""",
            -1,
            3,
        ),
    ],
)
def test_the_bounds(nodes, low, high):
    found = ranges(nodes)["y"]
    assert (found.low, found.high) == pytest.approx((low, high), rel=1e-4, abs=1e-5)
    assert not (found.open or found.minus_inf or found.plus_inf)


def test_a_value_is_not_taken_for_the_norm_of_another():
    assert ranges(f"z = Add(x, one) q = Mul(z, z) {NORM} y = Div(x, r)")["y"].open
    nodes = "q = Mul(x, x) m = ReduceMean<keepdims = 0>(q, last) a = Add(m, eps) r = Sqrt(a)"
    assert ranges(f"{nodes} y = Div(x, r)")["y"].open


def test_the_way_to_a_pole_is_known():
    found = ranges(
        """q = Mul(x, x) a = Add(q, eps) c = Clip(x, zero, near) rest = Sub(one, c)
        safe = Log(rest) bare = Log(c) root = Sqrt(x) mask = Where(flag, zero, lowest)"""
    )
    assert (found["q"].zero, found["q"].is_signed, found["a"].zero) == (True, False, False)
    assert found["a"].least == pytest.approx(1e-6)
    assert found["c"].distance(1) == pytest.approx(found["rest"].least) == pytest.approx(1e-4, 1e-3)
    assert (found["safe"].is_finite, found["bare"].minus_inf) == (True, True)
    assert (found["root"].nan, found["bare"].nan) == (True, False)
    assert str(found["mask"]) == "-3.40282e+38, 0"


@pytest.mark.parametrize(
    ("nodes", "is_open", "is_whole"),
    [
        ("y = Mul(x, eps)", True, False),
        ("a = Abs(x) y = Sqrt(a)", True, False),
        ("y = Exp(x)", True, False),
        ("y = Where(flag, lowest, x)", True, False),
        ("y = Add(lowest, lowest)", False, True),
        ("k = Div(one, eps) y = Clip(x, zero, k)", False, False),
        ("s = Sigmoid(x) y = ReduceSum(s)", True, False),
        ("s = Sigmoid(x) y = ReduceMean(s)", False, False),
        ("s = Size(x) f = Cast<to = 1>(s) y = Mul(f, two)", True, True),
        ("f = Cast<to = 1>(ids) y = Mul(f, half)", True, False),
        ("t = Tanh(x) y = Floor(t)", False, True),
        ("y = other.Mystery(one)", True, False),
        (loop("trips", "zero", "t = Add(s, one)"), True, True),
    ],
)
def test_whether_a_bound_is_known_and_the_numbers_are_whole(nodes, is_open, is_whole):
    found = ranges(nodes)["y"]
    assert (found.open, found.whole) == (is_open, is_whole)


def test_the_caller_may_narrow_the_inputs_and_any_value():
    nodes = "a = Add(x, x) b = Exp(a) y = Add(b, one) f = Cast<to = 1>(ids)"
    assert Ranges(parsed(f"g ({INPUTS}) => () {{ y = Neg(x) }}").proto)["y"].nan
    assert str(ranges(nodes, floats=Range.between(1, 2))["a"]) == "2 to 4"
    found = ranges(nodes, given={"b": range_of(np.float32([3, 5])), "ids": Range.between(0, 9)})
    assert (str(found["y"]), str(found["f"]), found["a"].open) == ("4 to 6", "0 to 9", True)


def test_a_function_has_the_ranges_of_each_call():
    function = '<domain: "local", opset_import: ["": 21]> twice (a) => (b) { b = Add(a, a) }'
    found = ranges("p = local.twice(one) q = local.twice(two)", function)
    (body,) = {id(f.body): f.body for f in found.inference.root.walk() if f.route}.values()
    assert (found["p"].only, found["q"].only, str(found.of(body, "b"))) == (2, 4, "2 to 4")


def test_a_value_in_a_loop_has_the_range_of_every_iteration():
    found = ranges(loop("i5", "zero", "t = Add(s, two)"))
    _, body = names.bodies(found.inference.root.body)
    assert [str(found.of(body, name)) for name in "ist"] == ["0 to 4", "0, 2 to 8", "2 to 10"]


def test_loops_within_loops_end():
    step = "t0 = Add(s0, one)"
    for i in range(14):
        body = f"b (int64 i{i}x, bool c{i}, float s{i}) => (bool c{i}, float t{i}) {{ {step} }}"
        step = f"t{i + 1} = Loop(i5, yes, {'zero' if i == 13 else f's{i + 1}'}) <body = {body}>"
    assert ranges(step)["t14"].covers(Range.exactly(2.0**24))


@pytest.mark.parametrize(("ir_version", "is_open"), [(3, False), (10, True)])
def test_a_weight_that_can_be_fed_is_an_input(ir_version, is_open):
    model = parsed("g (float w) => () <float w = {2}> { y = Neg(w) }")
    model.proto.ir_version = ir_version
    assert Ranges(model.proto)["y"].open == is_open


@pytest.mark.parametrize(
    ("array", "expected"),
    [
        (np.float32([[3, -0.0, np.nan], [-np.inf, 1e-3, -2]]), "-inf, -2, 0, 0.001 to 3, nan"),
        (np.float16([np.inf, 7]), "7, inf"),
        (np.uint8([0, 200, 9]), "0, 9 to 200"),
        (np.int64([-5, -2]), "-5 to -2"),
        (np.array(True), "1"),
        (np.zeros((0, 3)), "empty"),
    ],
)
def test_the_range_of_an_array(array, expected):
    assert str(range_of(array)) == expected


def test_a_wide_integer_keeps_its_last_digit():
    assert range_of(np.int64([2**62 + 1])).only == 2**62 + 1


def test_a_large_weight_is_gone_through_in_little_memory():
    weight = np.random.default_rng(0).standard_normal((1000, 2000), np.float32)
    tracemalloc.start()
    found, (above, below) = range_of(weight), signed_sums(weight, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < weight.nbytes / 4
    assert (found.low, found.high, found.least) == (
        weight.min(),
        weight.max(),
        abs(weight[weight != 0]).min(),
    )
    assert np.allclose(above - below, abs(weight).sum(0))


def test_a_weight_that_cannot_be_read_may_be_anything(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="m.data")
    model = ot.load(tmp_path / "m.onnx")
    assert Ranges(model.proto)["w"].high == 4095
    (tmp_path / "m.data").write_bytes(b"")
    assert Ranges(ot.load(tmp_path / "m.onnx").proto)["w"].covers(Range.exactly(math.inf, -1e30))


def test_nothing_computes_ranges_unasked(monkeypatch):
    calls, model = [], adder()
    monkeypatch.setattr(Ranges, "__init__", lambda *given, **options: calls.append(given))
    ot.infer_shapes(model), ot.check(model), ot.passes.simplify(model)
    assert calls == []


def test_damage_is_survived(backend_models):
    rng, bounded = random.Random(0), 0
    for path in rng.choices(backend_models, k=300):
        model = ot.load(path).proto
        for _ in range(rng.randint(1, 5)):
            damage(model, rng)
        found = Ranges(model, floats=Range.between(-2, 2))
        bounded += any(not found.of(model.graph, info.name).open for info in model.graph.output)
    assert 100 < bounded < 300
