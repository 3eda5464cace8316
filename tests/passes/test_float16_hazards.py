"""What must stay in float32, and what need not. onnx's evaluator really computes in float16."""

import numpy as np
import pytest
from onnx.reference import ReferenceEvaluator

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._passes.float16 import conversion
from tests.passes.float16_cases import CASES, case, loop, noise, steps
from tests.passes.support import assert_default_sessions_run, dtype_of, session

F16, F32 = ot.DataType.FLOAT16, ot.DataType.FLOAT


@np.errstate(all="ignore")
def is_right(original, half, feeds):
    expected = session(original).run(None, feeds)[0]
    found = ReferenceEvaluator(ot.to_onnx(half)).run(None, feeds)[0]
    if expected.dtype.kind != "f":
        return np.array_equal(found, expected)
    assert np.isfinite(expected).all()
    return np.allclose(found, expected, 0, 0.01 * np.abs(expected).max())


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_what_a_plain_conversion_gets_wrong_is_right(case, monkeypatch):
    original, half, plain = case.model(), case.model(), case.model()
    passes.to_float16(half)
    assert is_right(original, half, case.inputs())
    assert half.weights["turn"].dtype == F16
    assert not passes.to_float16(half)
    monkeypatch.setattr(conversion, "_judge", lambda flow, sizes: None)
    passes.to_float16(plain)
    assert not is_right(original, plain, case.inputs())


ROW = {"x": noise(2, 4)}
W = noise(4, 4)
WIDE = noise(4, 512)
NORM = """m = ReduceMean(h, last)  d = Sub(h, m)  s = Pow(d, two)  v = ReduceMean(s, last)
    e = Add(v, eps)  r = Sqrt(e)  u = Div(d, r)  scaled = Mul(u, gain)  n = Add(scaled, gain)"""
NORM_WEIGHTS = {"last": [-1], "two": 2.0, "eps": 1e-5, "gain": noise(4)}
HARMLESS = {
    "a gate before a layer": case("a = Neg(x)  it = Mul(a, x)  y = MatMul(it, w)", ROW, w=W),
    "attention's scores": case("t = Transpose(x)  it = MatMul(x, t)  y = Softmax(it)", ROW),
    "many layers": case(
        "a = MatMul(x, w)  b = MatMul(a, w)  it = MatMul(b, w)  y = Neg(it)", ROW, w=W * 5
    ),
    "pixels": case("a = Mul(x, k)  b = MatMul(a, w)  it = Neg(b)  y = Neg(it)", ROW, k=255.0, w=W),
    "a tiny bias": case("it = Add(x, b)  y = Neg(it)", ROW, b=[1e-9, 1e-8, 0.0, 1e-9]),
    "a tiny weight": case("it = MatMul(x, w)  y = Neg(it)", ROW, w=np.where(np.eye(4), 1e-9, W)),
    "a small divisor": case("it = Div(x, k)  y = Relu(it)", ROW, k=0.01),
    "far from the pole": case("a = Abs(x)  b = Add(a, k)  it = Log(b)  y = Neg(it)", ROW, k=1.0),
    "a square": case("t = Tanh(x)  it = Pow(t, k)  y = Neg(it)", ROW, k=2.0),
    "a count as divisor": case(
        "b = IsNaN(x)  c = Cast<to = 1>(b)  it = Add(c, c)  y = Div(x, it)", ROW
    ),
    "a maximum": case("it = ReduceMax(x)  y = Neg(it)", ROW),
    "a byte": case("b = Cast<to = 2>(i)  it = Cast<to = 1>(b)  y = Neg(it)", {"i": [7]}),
    "a layer before a sign": case("it = MatMul(x, w)  y = Less(it, z)", ROW, "bool", w=W, z=0.0),
    "the last layer but one": case(
        "a = MatMul(x, w)  it = Relu(a)  b = MatMul(it, w)  y = ArgMax(b)", ROW, "int64", w=W
    ),
    "two layers before a small angle": case(
        "it = MatMul(x, w)  b = MatMul(it, w)  y = Sin(b)", ROW, w=W
    ),
    "a normalised angle": case(
        "it = MatMul(x, w)  b = LayerNormalization(it, g)  y = Sin(b)", ROW, w=W, g=noise(4)
    ),
    "before a norm": case(f"it = Neg(x)  h = Add(it, x)  {NORM}  y = Neg(n)", ROW, **NORM_WEIGHTS),
    "after a norm of any length": case(
        f"k = IsNaN(x)  c = Not(k)  f = Flatten<axis = 0>(c)  p = Squeeze(f)"
        f" h = Compress(x, p)  {NORM}  it = Neg(n)  y = Neg(it)",
        ROW, **NORM_WEIGHTS | {"gain": 2.0},
    ),
    "a state that is forgotten": case(
        loop("a = MatMul(s, w)  t = Tanh(a)").replace("y =", "it =", 1) + "y = Neg(it)",
        steps(50, start=ROW["x"]), w=W,
    ),
    "a state that is moved": case(
        loop("t = Concat<axis = 0>(s, x)").replace("y =", "it =", 1) + "y = Neg(it)",
        steps(50, start=ROW["x"], **ROW),
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", HARMLESS.values(), ids=HARMLESS)
def test_what_is_harmless_is_converted(case):
    model = case.model()
    passes.to_float16(model)
    assert dtype_of(model, "it") == F16
    assert not passes.to_float16(model)


@pytest.mark.parametrize(
    ("node", "dtype"),
    [
        ("it = LpNormalization(x)", F32),
        ("it = InstanceNormalization(x, s, s)", F32),
        ("it, m, v = BatchNormalization<training_mode = 1>(x, s, s, s, s)", F32),
        ("it = BatchNormalization(x, s, s, s, s)", F16),
        ("it = LayerNormalization(x, s)", F16),
    ],
)
def test_squares_are_summed_in_float32(node, dtype):
    model = case(f"{node}  y = Neg(it)", {"x": noise(1, 2, 2)}, s=[1.0, 2.0]).model()
    passes.to_float16(model)
    assert dtype_of(model, "it") == dtype


@pytest.mark.parametrize(
    ("ending", "dtype"), [("y = ArgMax(a)", F16), ("s = Sin(a)  y = ArgMax(s)", F32)]
)
def test_a_large_weight_is_rounded_unless_its_reader_is_exact(ending, dtype):
    body = f"t = Transpose(w)  a = MatMul(x, t)  {ending}"
    model = case(body, ROW, "int64", w=WIDE.T).model()
    passes.to_float16(model)
    assert (model.weights["w"].dtype, dtype_of(model, "a")) == (dtype, F32)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("mask: moved", ["mask"]),
        ("mask: for attention", ["mask"]),
        ("angle: time step", ["x"]),
        ("decision: narrow integer", ["x"]),
        ("pole: log of softmax", []),
        ("decision: threshold", []),
    ],
)
def test_an_input_that_must_be_exact_keeps_its_type(name, kept):
    model = CASES[name].model()
    passes.to_float16(model, keep_io=False)
    assert [value.name for value in model.inputs if value.type.dtype == F32] == kept


def for_the_optimiser():
    cube = {"x": noise(3, 2, 4)}
    turned = "a = Relu(x)  t = Transpose<perm = [1, 0, 2]>(a)"
    for between in (
        "u = Identity(t)",
        "u = Dropout(t)",
        "u = Div(t, k)",
        "v = Transpose<perm = [0, 2, 1]>(t)  u = Transpose<perm = [0, 2, 1]>(v)",
    ):
        yield case(f"{turned}  {between}  y = MatMul(u, w)", cube, w=W, k=2.0), {}
    yield (
        case(f"{turned}  y = local.F(t, w) | F (a, b) => (c) {{ c = MatMul(a, b) }}", cube, w=W),
        {},
    )
    norm = NORM.replace("ReduceMean", "ReduceMean<axes = [-1]>").replace(", last", "")
    for first in ("h = Identity(x)", "g = MatMul(x, w)  h = Identity(g)"):
        for keep in ([], ["n"], ["h"]):
            text = f"{first}  {norm}  y = MatMul(n, w)"
            yield case(text, cube, opset=17, w=W, **NORM_WEIGHTS), {"keep": keep}


def test_results_run_in_the_default_session(tmp_path):
    runs = []
    for each, options in (*for_the_optimiser(), *((each, {}) for each in CASES.values())):
        passes.to_float16(model := each.model(), **options)
        assert not passes.to_float16(model, **options)
        runs.append((model, each.inputs()))
    assert len(runs) > 80
    assert_default_sessions_run(runs, tmp_path)


def test_the_report_says_by_module_what_stayed():
    body = """["/net/layer.0/MatMul"] a = MatMul(x, w)  ["/net/layer.0/Log"] b = Log(a)
        ["/head/inner/Floor"] c = Floor(x)  ["/head/Sin"] d = Sin(c)  y = Add(b, d)"""
    report = passes.to_float16(case(body, ROW, w=W).model())
    assert report.kept == {"net.layer.0": {"near a pole": 1}, "head": {"for an angle": 2}}
    assert str(report).endswith("by module:\n  net.layer.0: 1 near a pole\n  head: 2 for an angle")


def test_numbered_modules_share_a_line_of_a_long_report():
    report = passes.Report({}, 1, 1, {f"layer.{i}.norm": {"as asked": 2} for i in range(40)})
    assert str(report).split("\n")[2:] == ["  layer.*.norm: 80 as asked"]


def test_a_layer_of_constants_is_converted_once():
    """Swin v2 computes its position bias so."""
    body = "c = MatMul(u, w)  d = Add(c, x)  y = CumSum(d, axis)"
    model = case(body, ROW, u=noise(2, 4), w=W, axis=1).model()
    passes.to_float16(model)
    assert not passes.to_float16(model)
