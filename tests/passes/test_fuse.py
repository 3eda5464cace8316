"""`passes.fuse`."""

import math
import random
from collections import Counter

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, expr, passes
from onnxtyped.errors import EditError
from onnxtyped.expr import v11, v13, v18
from onnxtyped.passes import ChangeKind
from tests.passes.support import (
    assert_default_sessions_run,
    assert_same_answers,
    operators,
    parse,
    stored_feeds,
)
from tests.support import python

RNG = np.random.default_rng(0)
X = expr.input("x", np.float32, ("batch", 3, 4))
FEEDS = [{"x": RNG.normal(size=(n, 3, 4)).astype(np.float32)} for n in (2, 1, 0)]
SCALE, BIAS = RNG.normal(size=(2, 4)).astype(np.float32)
KINDS = {
    "Gelu": ChangeKind.GELUS_FUSED,
    "LayerNormalization": ChangeKind.LAYER_NORMALISATIONS_FUSED,
    "RMSNormalization": ChangeKind.RMS_NORMALISATIONS_FUSED,
}
op = v13


def gelu(x):
    return x * (op.Erf(x / math.sqrt(2)) + 1) * 0.5


def rms(x, axes=(-1,), epsilon=1e-2, **options):
    return x / op.Sqrt(op.ReduceMean(x**2, list(axes), **options) + epsilon)


def norm(x, axes=(-1,), means=None, **options):
    return rms(x - op.ReduceMean(x, list(means or axes)), axes, **options)


def fused(y, feeds=FEEDS, tolerance=1e-5, **options):
    """The fused model, which gives the same answers, and in which nothing is left to fuse."""
    original = y if isinstance(y, ot.Model) else expr.model(y if type(y) is dict else {"y": y})
    report = passes.fuse(model := original.copy(), **options)
    assert_same_answers(original, model, feeds, rtol=10 * tolerance, atol=tolerance)
    was, now = (Counter(node.op_type for node in each.walk()) for each in (original, model))
    assert all(report.changes[kind] == now[name] - was[name] for name, kind in KINDS.items())
    assert bool(report) == (ot.encode(model) != ot.encode(original))
    assert options or not passes.fuse(model.copy())
    return model


def product(rng, *factors):
    factors = rng.sample(factors, len(factors))
    while len(factors) > 1:
        place = rng.randrange(len(factors) - 1)
        a, b = factors[place : place + 2]
        if isinstance(a, float):
            a, b = b, a
        y = a / (1 / b) if isinstance(b, float) and rng.random() < 0.3 else a * b
        factors[place : place + 2] = [op.Identity(y) if rng.random() < 0.2 else y]
    return factors[0]


def random_gelu(rng, x, ops, off):
    slope, cubic = math.sqrt(2 / math.pi), 0.044715 * off
    curve = rng.choice(
        [
            lambda: ops.Erf(product(rng, x, off / math.sqrt(2))),
            lambda: ops.Tanh(product(rng, slope, x + product(rng, cubic, x**3))),
            lambda: ops.Tanh(product(rng, slope, product(rng, cubic, x, x, x) + x)),
            lambda: ops.Tanh(product(rng, slope, x, 1 + product(rng, cubic, x, x))),
            lambda: ops.Tanh(product(rng, slope, x, 1 + product(rng, cubic, x**2))),
            lambda: ops.Tanh(x * (slope + product(rng, slope * cubic, x, x))),
        ]
    )()
    return product(rng, 0.5, x, curve + 1) if rng.random() < 0.8 else x * (curve / 2 + 0.5)


def random_norm(rng, x, ops, off, is_centred):
    axes = rng.choice([[-1], [2], [1, 2], [-1, -2]])
    shape = rng.choice([(3, 4)[-len(axes) :], (4,), (1, 1, 4), ()])
    scale, bias = (expr.const(RNG.normal(size=shape), np.float32) for _ in "sb")
    x = x - ops.ReduceMean(x, axes) if is_centred else x
    total = ops.ReduceMean(rng.choice([x**2, x * x]), axes) + rng.choice([1e-5, 0.1])
    root = ops.Sqrt(total) if off == 1 else total ** (0.5 * off)
    inverse = rng.choice([ops.Reciprocal(root), 1 / root, total ** (-0.5 * off)])
    y = rng.choice([x / root, x * inverse, x / root * scale, product(rng, x, inverse, scale)])
    return y + bias if rng.random() < 0.5 else y


@pytest.mark.parametrize("seed", range(60))
def test_random_spellings_fuse_and_near_misses_do_not(seed):
    name = list(KINDS)[seed % 3]
    for off in (1, 1.01):
        rng = random.Random(seed)
        ops, x = rng.choice([v11, v13, v18]), rng.choice([X, X * X, X + 1])
        if name == "Gelu":
            y = random_gelu(rng, x, ops, off)
        else:
            y = random_norm(rng, x, ops, off, name == "LayerNormalization")
        found = operators(fused(y))
        assert [each for each in found if each in KINDS] == [name] * (off == 1)
        assert off != 1 or not {"Erf", "Tanh", "ReduceMean"} & set(found)


def of_keras(x):
    mean = op.ReduceMean(x, [2])
    centred = x - mean
    factor = op.Reciprocal(op.Sqrt(op.ReduceMean(centred * centred, [2]) + 1e-3)) * SCALE
    return x * factor + (BIAS - mean * factor)


@pytest.mark.parametrize(
    ("y", "wanted", "opset"),
    [
        (gelu(X), ["Gelu"], 20),
        (0.5 * X * (1 - op.Erf(-X * 0.70710678)), ["Gelu"], 20),
        (norm(X) * SCALE + BIAS, ["LayerNormalization"], 17),
        (of_keras(X), ["LayerNormalization"], 17),
        (norm(X) * SCALE + X, ["LayerNormalization", "Add"], 17),
        (norm(X) * X + BIAS, ["LayerNormalization", "Mul", "Add"], 17),
        (norm(X) * np.ones((3, 1), np.float32), ["LayerNormalization", "Mul"], 17),
        (norm(X) * SCALE[None, None, None], ["LayerNormalization", "Mul"], 17),
        (rms(X) * SCALE + BIAS, ["RMSNormalization", "Add"], 23),
        (gelu(norm(rms(X))), ["RMSNormalization", "LayerNormalization", "Gelu"], 23),
    ],
)
def test_it_takes_what_the_operator_can_do_and_the_opset_that_this_needs(y, wanted, opset):
    model = fused(y)
    assert (operators(model), model.opsets[""]) == (wanted, opset)


CUBE = expr.input("x", np.float32, (4, 4, 4))
ANY_WIDTH = expr.input("x", np.float32, (2, "width"))
NARROW = expr.input("x", np.float32, (2, 1))


@pytest.mark.parametrize(
    "y",
    [
        norm(X, [1]),
        norm(X, [0, 2]),
        norm(X, [2], means=[1, 2]),
        norm(CUBE, keepdims=0),
        rms(X, [1]),
        rms(CUBE, keepdims=0),
        rms(X, epsilon=np.full(4, 0.1, np.float32)),
        rms(X, epsilon=np.full((1, 1, 1, 1), 0.1, np.float32)),
        rms(X, epsilon=expr.input("epsilon", np.float32, ())),
        rms(X, epsilon=-1e-9),
        X / (op.Sqrt(op.ReduceMean(X**2, [-1])) + 1e-2),
        norm(ANY_WIDTH) * SCALE,
        norm(op.Cast(X, np.float64)),
        gelu(op.Cast(X, np.float64)),
        -X * (op.Erf(X / 2**0.5) + 1) * 0.5,
    ],
)
def test_what_the_operator_does_not_compute_is_left_untouched(y):
    before = ot.encode(model := expr.model({"y": y}))
    assert not passes.fuse(model)
    assert ot.encode(model) == before


def test_a_scale_that_widens_the_result_stays_outside():
    model = fused(norm(NARROW) * SCALE + BIAS, [{"x": np.ones((2, 1), np.float32)}])
    assert operators(model) == ["LayerNormalization", "Mul", "Add"]


def test_a_size_that_is_only_declared_is_not_believed():
    model = expr.model({"y": norm(op.Relu(ANY_WIDTH))})
    model.proto.graph.value_info = list(parse("g (float[2, 4] relu) => () {}").proto.graph.input)
    assert not passes.fuse(model)


def test_inner_values_that_others_read_are_not_computed_twice():
    y = norm(X)
    assert operators(fused({"a": y * SCALE, "b": y + 1})) == ["LayerNormalization", "Mul", "Add"]
    curve = op.Erf(X / 2**0.5)
    assert "Gelu" not in operators(fused({"y": X * (curve + 1) * 0.5, "curve": curve}))


@pytest.mark.parametrize(
    ("function", "name"), [(norm, "LayerNormalization"), (rms, "RMSNormalization")]
)
def test_halves_and_their_casts(function, name, tmp_path):
    x, scale = expr.input("x", np.float16, ("batch", 3, 4)), SCALE.astype(np.float16)
    feeds = [{"x": each["x"].astype(np.float16)} for each in FEEDS]
    wide = function(op.Cast(x, np.float32))
    cases = [
        (function(x) * scale, [name]),
        (op.Cast(wide, np.float16) * scale, [name]),
        (op.Cast(wide * SCALE, np.float16), ["Cast", name, "Cast"]),
        (op.Cast(wide, np.float64) * 2, ["Cast", name, "Cast", "Mul"]),
        (gelu(x), ["Gelu"]),
    ]
    models = [fused(y, feeds, tolerance=4e-3) for y, _ in cases]
    assert list(map(operators, models)) == [wanted for _, wanted in cases]
    assert_default_sessions_run([(m, each) for m in models for each in feeds], tmp_path)


def test_it_reaches_nested_graphs():
    y = op.Loop(2, X, lambda i, x: op.If(i > 0, lambda: gelu(x), lambda: norm(X) * SCALE))
    assert {"Gelu", "LayerNormalization"} < {node.op_type for node in fused(y).walk()}


FUNCTION = """<domain: "local", opset_import: ["": 15]> F (p, scale) => (q) {
    two = Constant<value_float = 2.0>()  epsilon = Constant<value_float = 0.01>()
    squares = Pow(p, two)  mean = ReduceMean<axes = [-1]>(squares)  total = Add(mean, epsilon)
    root = Sqrt(total)  unit = Div(p, root)  q = Mul(unit, scale) }"""


@pytest.mark.parametrize(
    ("second", "wanted"), [("s", ["RMSNormalization"]), ("x", ["RMSNormalization", "Mul"])]
)
def test_a_function_is_fused_as_far_as_holds_for_every_call(second, wanted):
    text = f"""g (float[N, 3, 4] x) => (float[N, 3, 4] y) {{
        h = local.F(x, s)  y = local.F(h, {second}) }} {FUNCTION}"""
    (function,) = fused(parse(text, opset=15, s=SCALE)).functions
    assert [node.op_type for node in function.nodes if node.op_type != "Constant"] == wanted


def test_the_opset_can_be_capped():
    y = gelu(norm(rms(X)))
    for cap, opset, count in [(16, 13, 0), (19, 17, 1), (22, 20, 2), (99, 23, 3)]:
        model = fused(y, max_opset=cap)
        assert (model.opsets[""], len(KINDS.keys() & operators(model))) == (opset, count)
    assert passes.fuse(expr.model({"y": y}), max_opset=21).notes == (
        "opset raised from 13 to 20, which Gelu needs",
        "not fused: 1 RMSNormalization, which would need opset 23; the opset may be at most 21",
    )
    assert operators(fused(expr.model({"y": gelu(X)}, opset=21), max_opset=13)) == ["Gelu"]
    with pytest.raises(TypeError, match="max_opset"):
        passes.fuse(expr.model({"y": y}), max_opset="17")


def test_an_opset_that_cannot_be_reached_leaves_what_needs_it():
    codes = op.QuantizeLinear(gelu(rms(X)), np.float32(0.1), np.int8(0))
    report = passes.fuse(model := expr.model({"y": codes}))
    assert (model.opsets[""], report.changes[ChangeKind.GELUS_FUSED]) == (20, 1)
    assert "QuantizeLinear to INT8" in report.notes[1]


def test_kept_nodes_stay():
    y = gelu(norm(X) * SCALE + BIAS)
    assert fused(y, keep=["Erf"]).opsets == {"": 17}
    assert operators(fused(y, keep=["Add_1"])) == ["LayerNormalization", "Add", "Gelu"]
    assert KINDS.keys() & operators(fused(y, keep=["ReduceMean"])) == {"Gelu"}
    with pytest.raises(EditError, match="nothing"):
        passes.fuse(expr.model({"y": y}), keep=["nothing"])


def test_it_is_undone_with_its_transaction():
    before = ot.encode(model := expr.model({"y": gelu(norm(X))}))
    with pytest.raises(KeyError), edit.transaction(model):
        assert passes.fuse(model)
        raise KeyError
    assert ot.encode(model) == before


def test_the_shared_exports(exports, tmp_path):
    counts, runs = {}, []
    for path in exports:
        original = ot.load(path)
        if report := passes.fuse(model := original.copy()):
            counts[path.stem] = tuple(report.changes[kind] for kind in KINDS.values())
            assert_same_answers(original, model, stored_feeds(path))
            runs += [(model, feeds) for feeds in stored_feeds(path)]
        else:
            assert ot.encode(model) == ot.encode(original)
    assert counts == {
        "bert_dy": (2, 0, 0),
        "bert_ts": (2, 5, 0),
        "gpt2_kv_ts": (2, 0, 0),
        "llama_kv_dy": (0, 0, 5),
        "swin_ts": (3, 0, 0),
        "t5_dy": (0, 0, 7),
    }
    assert_default_sessions_run(runs, tmp_path)


def test_the_command(tmp_path):
    def simplify(*options):
        command = "-m", "onnxtyped", "simplify", "a.onnx", "-o", "b.onnx"
        return python(*command, *options, cwd=tmp_path)

    ot.save(expr.model({"y": gelu(norm(X) * SCALE)}), tmp_path / "a.onnx")
    assert "opset raised from 13 to 20, which Gelu needs" in simplify("--fuse", "--verify").stdout
    assert operators(ot.load(tmp_path / "b.onnx")) == ["LayerNormalization", "Gelu"]
    assert "not fused: 1 Gelu" in simplify("--fuse", "--max-opset", "18").stdout
    assert ot.load(tmp_path / "b.onnx").opsets == {"": 17}
    assert "only limits --fuse" in simplify("--max-opset", "18").stderr
