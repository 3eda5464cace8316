"""Valid models on which a plausible rule changes the answer, or leaves an invalid model."""

import numpy as np
import onnx
import pytest

import onnxtyped as ot
from onnxtyped import passes
from tests.passes.support import checked, operators, parse

X = {"x": np.array([[-1, 2, -3, 4], [5, -6, 7, -8]], np.float32)}


@pytest.mark.parametrize("name", ["None", "unk", "sequence"])
def test_dimensions_of_one_name_may_differ(name):
    text = f"""g (float["{name}", "{name}"] x, float["{name}"] z) => (float[?, ?] y, int64[1] n) {{
        t = Transpose(x) s = Shape(t) y = Reshape(x, s) k = Shape(z) n = Abs(k)
    }}"""
    checked(passes.simplify, parse(text), [{**X, "z": np.ones(3, np.float32)}])


@pytest.mark.parametrize(
    ("nodes", "kept"),
    [
        ("a = Add(m, zero) y = Pow(a, back)", "Add"),
        ("a = Add(m, zero) s = Sin(a) y = Div(back, s)", "Add"),
        ("a = Sub(m, negative) y = Reciprocal(a)", "Sub"),
        ("a = Sub(m, zero) y = Reciprocal(a)", None),
        ("a = Add(m, negative) y = Reciprocal(a)", None),
        (
            """a = If(c) <then_branch = t () => (float[2, 4] p) { p = Add(m, zero) },
                else_branch = e () => (float[2, 4] q) { q = Abs(m) }> y = Reciprocal(a)""",
            "Add",
        ),
    ],
)
def test_the_sign_of_zero_is_kept_where_it_shows(nodes, kept):
    text = f"g (float[2, 4] x, bool c) => (float[2, 4] y) {{ m = Mul(x, zero) {nodes} }}"
    model = parse(text, zero=np.float32(0), negative=np.float32(-0.0), back=np.float32(-1))
    result = checked(passes.simplify, model, [{**X, "c": np.array(True)}])
    sums = [node.op_type for node in result.walk() if node.op_type in ("Add", "Sub")]
    assert sums == ([kept] if kept else [])


@pytest.mark.parametrize("run_pass", [passes.fold_constants, passes.simplify])
@pytest.mark.parametrize(
    ("last", "left"),
    [
        ("c = Floor(v)", "Log Log Div Floor Add"),
        ("s = Add(v, x) c = Floor(s)", "Log Log Div Add Floor Add"),
        ("s = Add(v, k) c = Floor(s)", "Add"),
        ("c = Neg(v)", "Add"),
    ],
)
def test_a_logarithm_that_picks_a_bucket_is_left_to_the_runtime(run_pass, last, left):
    text = f"""g (float[1] x) => (float[9] y) {{
        l = Log(powers) k = Log(base) v = Div(l, k) {last} y = Add(x, c)
    }}"""
    model = parse(text, powers=(7 ** np.arange(9)).astype(np.float32), base=np.float32(7))
    assert operators(checked(run_pass, model, [{"x": np.zeros(1, np.float32)}])) == left.split()


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("a = Mul(tiny, tiny) b = Div(a, tiny) c = Div(b, tiny)", "Mul Div Div"),
        ("a = Mul(large, rate) c = Sin(a)", "Mul Sin"),
        ("c = Mul(rate, rate)", ""),
    ],
)
def test_float16_is_not_rounded_early_where_that_shows(nodes, left):
    text = f"g (float16[1] x) => (float16[1] y) {{ {nodes} y = Add(x, c) }}"
    model = parse(text, tiny=np.float16(1e-4), large=np.float16(1999), rate=np.float16(0.3))
    result = checked(passes.simplify, model, [{"x": np.zeros(1, np.float16)}], rtol=1e-3)
    assert operators(result)[:-1] == left.split()


def test_a_part_whose_rank_is_disputed_stays_in_its_sequence():
    text = """g (float[2, 4] x) => (float[?, ?] y) {
        q = SplitToSequence <axis = 1, keepdims = 0> (x, one) y = SequenceAt(q, one)
    }"""
    checked(passes.simplify, parse(text, one=np.int64(1)), [X])


@pytest.mark.parametrize(
    "nodes",
    [
        "y = SequenceConstruct(x) z = SequenceConstruct(x)",
        """y, z = If(yes) <
            then_branch = t () => (seq(float[2, 4]) p, seq(float[2, 4]) p) {
                p = SequenceConstruct(x) },
            else_branch = e () => (seq(float[2, 4]) q, seq(float[2, 4]) r) {
                q = SequenceConstruct(x, x) r = SequenceConstruct(x) }>""",
    ],
)
@pytest.mark.parametrize("opset", [13, 14])
def test_no_identity_is_made_of_a_sequence_before_it_takes_one(nodes, opset):
    text = f"g (float[2, 4] x) => (seq(float[2, 4]) y, seq(float[2, 4]) z) {{ {nodes} }}"
    model = parse(text, opset, yes=True)
    passes.simplify(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert ("Identity" in operators(model)) == (opset == 14)


@pytest.mark.parametrize("opset", [19, 21])
def test_a_reshape_becomes_only_what_takes_its_type(opset):
    text = """g (float8e4m3fn[n, 4] x) => (float8e4m3fn[1, n, 4] y) {
        s = Shape(x) t = Concat <axis = 0> (one, s) y = Reshape <allowzero = 1> (x, t)
    }"""
    model = parse(text, opset, one=[1])
    passes.simplify(model)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert operators(model)[-1] == "Reshape"


def test_a_function_of_opset_8_gets_no_constant_of_integers():
    text = """g (float[n, 4] x) => (float[?, 2, 2] y) { y = local.f(x) }
    <domain: "local", opset_import: ["": 8]>
    f (a) => (b) {
        s = Shape(a) n = Slice <starts = [0], ends = [1]> (s)
        t = Constant <value = float[2] {2, 2}> () u = Cast <to = 7> (t)
        v = Concat <axis = 0> (n, u) b = Reshape(a, v)
    }"""
    checked(passes.simplify, parse(text, 8), [X])


def test_graphs_that_a_function_is_passed_may_draw_numbers():
    branches = "<then_branch: graph = @body, else_branch: graph = @body>"
    text = f"""g (bool c) => (float[2] y) {{
        y = local.f <body = b () => (float[2] r) {{ r = RandomNormal <shape = [2]> () }}> (c)
    }}
    <domain: "local", opset_import: ["": 18]>
    f <body> (k) => (d) {{ a = If {branches} (k) b = If {branches} (k) d = Sub(a, b) }}"""
    assert not passes.simplify(parse(text))


@pytest.mark.parametrize(("condition", "left"), [("c", "Shape Abs If"), ("no", "Abs")])
def test_a_branch_that_cannot_run_does_not_stop_the_model_from_loading(condition, left):
    text = f"""g (float[2, 4] x, bool c) => (float[?, ?] y) {{
        s = Shape(x) w = Abs(s)
        y = If({condition}) <
            then_branch = t () => (float[?, ?] p) {{ e = ConstantOfShape(w) p = MatMul(x, e) }},
            else_branch = e () => (float[?, ?] q) {{ q = Abs(x) }}>
    }}"""
    result = checked(passes.simplify, parse(text, no=False), [{**X, "c": np.array(False)}])
    assert operators(result) == left.split()


@pytest.mark.parametrize(("mode", "left"), [("nearest", "And"), ("linear", "Resize Greater And")])
def test_a_resized_mask_is_folded_unless_it_meets_its_threshold(mode, left):
    text = f"""g (bool[1] x) => (bool[1, 3] y) {{
        r = Resize <mode = "{mode}"> (mask, "", "", sizes) g = Greater(r, half) y = And(x, g)
    }}"""
    model = parse(text, mask=np.float32([[0, 1]]), sizes=[1, 3], half=np.float32(0.5))
    assert operators(checked(passes.simplify, model, [{"x": np.array([True])}])) == left.split()
