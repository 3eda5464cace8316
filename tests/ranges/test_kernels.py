"""The ranges allow for the errors of onnxruntime's kernels, and for little more."""

import itertools

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._semantics.ranges.stored import range_of
from tests.ranges.support import escapes, plain_session

MONOTONE = """Abs Acos Acosh Asin Asinh Atan Atanh Ceil Celu Cosh Elu Erf Exp Floor HardSigmoid
HardSwish LeakyRelu Log Mish Neg Reciprocal Relu Round Selu Sigmoid Sign Sinh Softplus Softsign Sqrt
Tanh"""
LOOSE = 'Cos Sin Tan Gelu Gelu<approximate="tanh"> com.microsoft.FastGelu com.microsoft.QuickGelu'


def parsed(text):
    header = '<ir_version: 11, opset_import: ["": 23, "com.microsoft": 1]>'
    return onnx.parser.parse_model(header + text)


@pytest.mark.parametrize("op", [*MONOTONE.split(), *LOOSE.split()])
def test_a_function_of_one_number_over_all_floats(op):
    model = parsed(f"g (float[n] x) => (float[n] y) {{ y = {op}(x) }}")
    ours, session = ot.from_onnx(model).proto, plain_session(model)
    inference = infer_model(ours)
    ends = [
        1e-45,
        1e-39,
        1e-37,
        1e-20,
        1e-6,
        0.01,
        0.999,
        1,
        1.001,
        3,
        6,
        12,
        25,
        88,
        110,
        1e19,
        3e38,
    ]
    for low, high in itertools.pairwise(ends):
        for sign in (1, -1):
            x = np.float32(sign * np.geomspace(low, high, 3001))
            real = range_of(session.run(None, {"x": x})[0])
            claim = Ranges(ours, given={"x": range_of(x)}, inference=inference)["y"]
            assert claim.covers(real), f"{real} is not in {claim}, from {range_of(x)}"
            if op in MONOTONE.split() and real.is_finite and low > 1e-37:
                assert (claim.low, claim.high) == pytest.approx((real.low, real.high), 1e-4, 1e-4)


@pytest.mark.parametrize(
    "nodes",
    [
        "y = LayerNormalization<epsilon = 1e-12>(x, w)",
        "y = RMSNormalization<epsilon = 1e-12>(x, w)",
        "y = InstanceNormalization<epsilon = 1e-12>(x, one, one)",
        "y = com.microsoft.SkipSimplifiedLayerNormalization(x, x, w)",
        "y = LpNormalization(x)",
        "y = ReduceMean(x)",
        "y = ReduceSum(x)",
        "y = ReduceL2(x)",
        "y = ReduceLogSumExp(x)",
        "y = LogSoftmax(x)",
        "y = GlobalAveragePool(x)",
        "y = CumSum(x, last)",
        "t = Transpose<perm = [0, 2, 1]>(x) s = Softmax(x) y = MatMul(s, t)",
    ],
)
@pytest.mark.parametrize("count", [3, 8, 20_003])
def test_long_rows_that_are_nearly_constant(nodes, count):
    model = parsed(
        f"""g (float[1, 1, {count}] x, float[{count}] w) => ()
            <float[1] one = {{1}}, int64 last = {{-1}}> {{ {nodes} }}"""
    )
    for level in np.float32([0, 1e-22, 0.1, 3, 1000.1, 1.7e7, 1e15, 1e30]):
        feeds = []
        for place, other in (
            (0, level),
            (0, np.nextafter(level, np.inf)),
            (-1, level * 1.0001 + 1),
        ):
            x = np.full((1, 1, count), level, np.float32)
            x[0, 0, place] = other
            feeds.append({"x": x, "w": np.ones(count, np.float32)})
        assert escapes(model, feeds)[0] == [], level


@pytest.mark.parametrize(
    "node",
    ["InstanceNormalization(x, huge, zero)", "BatchNormalization(x, huge, zero, zero, zero)"],
)
def test_a_gain_may_overflow_though_its_product_would_not(node):
    model = parsed(
        f"""g (float[1, 1, 2] x) => () <float[1] huge = {{3e38}}, float[1] zero = {{0}}>
            {{ y = {node} }}"""
    )
    assert escapes(model, [{"x": np.float32([[[0, 1e-30]]])}])[0] == []


@pytest.mark.parametrize(
    ("node", "x", "w"),
    [("Pow(x, w)", [-0.0, 0, 0], [-2, -3, -4]), ("LogSoftmax(x)", [np.nan, 0, 0], [0, 0, 0])],
)
def test_a_signed_zero_and_a_nan(node, x, w):
    model = parsed(f"g (double[3] x, double[3] w) => () {{ y = {node} }}")
    assert escapes(model, [{"x": np.float64(x), "w": np.float64(w)}])[0] == []


@pytest.mark.parametrize(
    "nodes",
    [
        'y = Resize<mode = "linear">(x, , , sizes)',
        "t = Transpose(x) s = Softmax(t) y = MatMul(s, x)",
    ],
)
def test_an_average_of_the_smallest_floats(nodes):
    model = parsed(f"g (float[6, 6] x) => () <int64[2] sizes = {{11, 17}}> {{ {nodes} }}")
    for steps in range(1, 20):
        assert escapes(model, [{"x": np.full((6, 6), steps * 2.0**-149, np.float32)}])[0] == []
