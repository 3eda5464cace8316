"""What onnxruntime, its quantisers and onnx's checker took before a pass, they take after it."""

import types

import numpy as np
import onnxruntime
import pytest
from onnxruntime import quantization

import onnxtyped as ot
from onnxtyped import passes
from tests.passes.support import assert_close, checked, operators, parse, session

BOTH = pytest.mark.parametrize("run_pass", [passes.fold_constants, passes.simplify])
HEAD = '<domain: "local", opset_import: ["": 18, "local": 1]>'
WORDS = np.array([["a", "b", "c"], ["d", "e", "f"]], object)
LATE = "l = Log(sizes) e = Exp(l) f = Floor(e) target = Cast <to = 7> (f)"
"""A shape that only folding finds. `sizes` are each a half too large."""


def kept_in_default_session(run_pass, model, feed):
    result = checked(run_pass, model, [feed])
    optimised = onnxruntime.InferenceSession(ot.encode(result))
    assert_close(optimised.run(None, feed), session(model).run(None, feed))
    return result


@BOTH
@pytest.mark.parametrize(
    "nodes",
    [
        "s = SplitToSequence <keepdims = 0> (x) y = SequenceAt(s, one)",
        "a = Gather(x, both) y = Reshape(a, flat)",
        "y = Gather(words, one)",
    ],
)
def test_strings_come_out_as_they_did(run_pass, nodes):
    text = f"g (string[2, 3] x) => (string[?] y) {{ {nodes} }}"
    checked(run_pass, parse(text, one=1, both=[0, 1], flat=[-1], words=WORDS), [{"x": WORDS}])


@pytest.mark.parametrize(
    ("to", "nodes"),
    [
        (17, "r = Reshape(n, row) m = Reshape(r, deep)"),
        (22, "t = Transpose(n) r = Transpose <perm = [1, 0]> (t) m = Transpose(r)"),
    ],
)
def test_narrow_types_meet_no_operator_that_the_runtime_lacks(to, nodes):
    rank = "?, ?, ?" if to == 17 else "?, ?"
    text = f"""g (float[1, 4] x) => (float[{rank}] y) {{
        n = Cast <to = {to}> (x) {nodes} y = Cast <to = 1> (m)
    }}"""
    model = parse(text, 21, 10, row=[4], deep=[1, 1, 4])
    checked(passes.simplify, model, [{"x": np.float32([[0, 1, 2, 3]])}])


@BOTH
@pytest.mark.parametrize(
    "pool",
    [
        "MaxPool <ceil_mode = 1, kernel_shape = [2], strides = [2], pads = [1, 1]>",
        "AveragePool <ceil_mode = 1, kernel_shape = [1], strides = [2], pads = [0, 0]>",
    ],
)
@pytest.mark.parametrize("hidden", ["x", "z"])
def test_a_size_that_onnx_gets_wrong_meets_no_true_one(run_pass, pool, hidden):
    shapes = {"x": (1, 1, 5 if "Max" in pool else 6), "z": (1, 1, 3)}
    a, b = ("r", "z") if hidden == "x" else ("x", "r")
    text = f"""g (float{list(shapes["x"])} x, float[1, 1, 3] z) => (float[?, ?, ?] y) {{
        {LATE} r = Reshape({hidden}, target) p = {pool} ({a}) n = Neg({b}) y = Add(p, n)
    }}"""
    model = parse(text, sizes=np.float32(shapes[hidden]) + 0.5)
    feed = {name: np.ones(shape, np.float32) for name, shape in shapes.items()}
    checked(run_pass, model, [feed])


@BOTH
@pytest.mark.parametrize("wrapped", [False, True])
def test_a_branch_that_cannot_run_stays_hidden_however_late_it_shows(run_pass, wrapped):
    choice = """If(c) <then_branch = t () => (float[?] p) { p = Add(r, three) },
        else_branch = e () => (float[?] q) { q = Neg(r) }>"""
    if wrapped:
        choice = f"""If(yes) <then_branch = a () => (float[?] u) {{ u = {choice} }},
            else_branch = b () => (float[?] v) {{ v = Abs(x) }}>"""
    text = f"""g (float[4] x, bool c) => (float[?] y, float[3] other) {{
        {LATE} r = Reshape(x, target) y = {choice} other = Neg(three)
    }}"""
    model = parse(text, sizes=np.float32([4.5]), three=np.ones(3, np.float32), yes=True)
    result = checked(run_pass, model, [{"x": np.ones(4, np.float32), "c": np.array(False)}])
    assert "Neg" not in operators(result)


@BOTH
@pytest.mark.parametrize(
    ("stated", "mended"), [("?, 1, 4", (2, 2)), ("?", (2, 2)), ("n, 4", ("n", 2))]
)
@pytest.mark.parametrize("is_nested", [False, True])
def test_a_false_output_is_corrected(run_pass, stated, mended, is_nested):
    nodes = "y = Reshape(x, target)"
    if is_nested:
        nodes = f"""y = If(c) <
            then_branch = t () => (float[{stated}] p) {{ p = Reshape(x, target) }},
            else_branch = e () => (float[{stated}] q) {{ q = Reshape(x, target) }}>"""
    text = f"g (float[4] x, bool c) => (float[{stated}] y) {{ target = Add(ones, ones) {nodes} }}"
    feed = {"x": np.ones(4, np.float32), "c": np.array(True)}
    assert checked(run_pass, parse(text, ones=[1, 1]), [feed]).outputs[0].declared.shape == mended


@pytest.mark.parametrize("twin", ["Identity(t)", "Relu(x)"])
def test_an_output_that_claims_a_batch_of_one_gets_no_new_readers(twin):
    text = f"""g (float[n, 2] x) => (float[1, 2] y, int64 size) {{
        t = Relu(x) y = {twin} size = Size(t)
    }}"""
    result = kept_in_default_session(passes.simplify, parse(text), {"x": np.ones((3, 2), "f")})
    assert all(node.inputs[0].name != "y" for node in result.graph.nodes)
    assert result.outputs[0].declared.shape == (1, 2)


@BOTH
@pytest.mark.parametrize("zero", ["Relu(minus)", "Where(yes, minus, x)", "ReduceMean(minus)"])
def test_a_zero_keeps_the_sign_that_the_runtime_gives_it(run_pass, zero):
    text = f"g (float[1] x) => (float[1] y) {{ z = {zero} y = Div(x, z) }}"
    checked(run_pass, parse(text, minus=np.float32([-0.0]), yes=True), [{"x": np.float32([1])}])


def quantised_error(model, folder, options):
    feed = {"x": np.float32([[1, 2], [0.5, -1], [0, 0]])}
    source, target = folder / "float.onnx", folder / "quantised.onnx"
    ot.save(model, source)
    if options is None:
        quantization.quantize_dynamic(source, target)
    else:
        samples = types.SimpleNamespace(get_next=[None, feed].pop)
        quantization.quantize_static(source, target, samples, **options)
    return np.abs(session(target).run(None, feed)[0] - session(model).run(None, feed)[0]).max()


@pytest.mark.parametrize(
    "options",
    [None, {}, {"per_channel": True}, {"quant_format": quantization.QuantFormat.QOperator}],
)
@pytest.mark.parametrize(
    "nodes",
    [
        "a = Gemm(x, large, b) y = Gemm(a, small, b2)",
        "i = Identity(b) a = Gemm(x, large, b) y = Gemm(a, small, i)",
        "m = MatMul(x, large) a = Add(m, b) n = MatMul(a, small) y = Add(n, b)",
        "m = MatMul(x, large) y = Add(m, half)",
        "m = MatMul(x, large) y = Add(m, row)",
        "m = MatMul(x, large) y = Add(m, block)",
        "a = Gemm <transB = 1> (x, large) r = Sin(a) y = Gemm <transB = 1> (r, large2)",
        "a = MatMul(x, large) r = Sin(a) y = Gemm <transB = 1> (r, large2)",
    ],
)
def test_the_result_quantises_as_well_as_the_original(nodes, options, tmp_path):
    large, b = np.float32([[4, 0.1], [-2, 0.3]]), np.float32([0.5, 0.25])
    weights = {"large": large, "large2": large, "small": large / 50, "b": b, "b2": b}
    weights |= {"half": b[0], "row": b[None], "block": np.tile(b, (3, 1))}
    model = parse(f"g (float[3, 2] x) => (float[3, 2] y) {{ {nodes} }}", 17, 8, **weights)
    if "Identity" in nodes and options and "quant_format" in options:
        before = 0.01  # the quantiser refuses the original's computed bias
    else:
        before = quantised_error(model, tmp_path, options)
    passes.simplify(model)
    assert quantised_error(model, tmp_path, options) < 2 * before + 0.02


def test_equal_layers_on_one_input_are_merged_though_their_biases_are_not():
    text = """g (float[3, 2] x) => (float[3, 2] y) {
        p = Gemm(x, w, b) q = Gemm(x, w2, b2) y = Mul(p, q)
    }"""
    w, b = np.float32([[1, 2], [3, 4]]), np.float32([1, 2])
    result = checked(
        passes.simplify, parse(text, w=w, w2=w, b=b, b2=b), [{"x": np.ones((3, 2), "f")}]
    )
    assert operators(result) == ["Gemm", "Mul"]
    assert len(result.weights) == 2


def test_a_chain_of_conditions_takes_no_round_for_each():
    steps = " ".join(
        f"""m{i} = ReduceMax <keepdims = 0> (k{i}) c{i} = Greater(m{i}, zero)
        k{i + 1} = If(c{i}) <then_branch = a () => (float[2] t) {{ t = Neg(k{i}) }},
            else_branch = b () => (float[2] t) {{ t = Abs(k{i}) }}>"""
        for i in range(30)
    )
    text = f"g (float[2] x) => (float[2] y) {{ {steps} y = Add(x, k30) }}"
    model, stages = parse(text, k0=np.float32([1, 2]), zero=np.float32(0)), []
    result = checked(
        lambda m: passes.simplify(m, progress=stages.append), model, [{"x": np.ones(2, "f")}]
    )
    assert operators(result) == ["Add"]
    assert len(stages) <= 6


@pytest.mark.parametrize(("last", "calls"), [("Sin", 1), ("RandomUniformLike", 2)])
def test_a_deep_chain_of_calls_needs_no_recursion(last, calls):
    chain = " ".join(f"{HEAD} F{i} (p) => (q) {{ q = local.F{i + 1}(p) }}" for i in range(400))
    model = parse(f"""g (float[2] x) => (float[2] y) {{
        a = local.F0(x) b = local.F0(x) y = Sub(a, b)
    }} {chain} {HEAD} F400 (p) => (q) {{ q = {last}(p) }}""")
    passes.simplify(model)
    assert operators(model).count("F0") == calls


@pytest.mark.parametrize(("length", "left"), [(3, 1), (100, 103)])
def test_folding_gives_up_on_large_values_that_a_small_file_asks_for(length, left):
    steps = " ".join(f"v{i + 1} = Identity(v{i})" for i in range(length))
    text = f"""g (float[1] x) => (float[1] y) {{
        v0 = ConstantOfShape(size) {steps} m = ReduceMax(v{length}) y = Add(x, m)
    }}"""
    model = parse(text, size=[1_000_000])
    assert passes.fold_constants(model).nodes_after == left


def test_an_expansion_to_nothing_survives_the_default_session():
    text = """g (float[n, 1] x) => (float[?, ?] y) {
        s = Shape(x) t = Mul(s, rows) e = Expand(x, t) y = Neg(e)
    }"""
    kept_in_default_session(passes.simplify, parse(text, rows=[1, 0]), {"x": np.ones((3, 1), "f")})


@BOTH
@pytest.mark.parametrize("op_type", ["Div", "Mod"])
def test_an_untaken_division_does_not_get_a_constant_zero(run_pass, op_type):
    text = f"""g (int64[2] x, bool c) => (int64[2] y) {{
        zero = Sub(one, one)
        y = If(c) <then_branch = t () => (int64[2] p) {{ p = {op_type}(x, zero) }},
            else_branch = e () => (int64[2] q) {{ q = Neg(x) }}>
    }}"""
    checked(run_pass, parse(text, one=[1]), [{"x": np.int64([1, 2]), "c": np.array(False)}])


@BOTH
def test_a_miscounted_pool_in_a_function_stays_hidden_from_its_caller(run_pass):
    text = f"""g (float[4] x) => (float[?, ?, ?] y) {{
        t = Abs(shape) r = Reshape(x, t) p = local.F(r) y = Add(p, two)
    }} {HEAD}
    F (u) => (w) {{ w = MaxPool <ceil_mode = 1, kernel_shape = [1], strides = [2]> (u) }}"""
    model = parse(text, shape=[1, 1, 4], two=np.ones((1, 1, 2), "f"))
    checked(run_pass, model, [{"x": np.ones(4, "f")}])


def test_a_false_output_that_inlining_shows_is_corrected():
    text = f"""g (float[4] x) => (float[1, 4] y) {{ t = local.F() y = Reshape(x, t) }}
        {HEAD} F () => (w) {{ w = Constant <value_ints = [2, 2]> () }}"""
    result = checked(passes.inline_functions, parse(text), [{"x": np.ones(4, "f")}])
    assert result.outputs[0].declared.shape == (2, 2)


def test_every_needless_expansion_of_a_wide_node_goes_but_the_one_that_fills_it():
    parts = " ".join(f"b{i + 1} = Sin(b{i}) a{i} = Expand(b{i}, four)" for i in range(5))
    text = f"g (float[1] b0) => (float[4] y) {{ {parts} y = Sum(a0, a1, a2, a3, a4) }}"
    result = checked(passes.simplify, parse(text, four=[4]), [{"b0": np.ones(1, "f")}])
    assert operators(result).count("Expand") == 1


def test_no_size_is_read_from_a_type_that_shape_does_not_take():
    text = """g (int4[n, 2] q, float[2] x) => (float[?] y, int64[1] size) {
        f = Cast <to = 1> (q) s = Shape(f) t = Abs(s) size = Gather(t, first) y = Neg(x)
    }"""
    model = parse(text, 21, 10, first=[0])
    passes.simplify(model)
    session(model)
    assert all(node.inputs[0].name != "q" for node in model.graph.nodes if node.op_type == "Shape")
