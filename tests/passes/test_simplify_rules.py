"""Each rule where it applies, and beside that where it looks as if it did."""

import numpy as np
import pytest

from onnxtyped import passes
from tests.passes.support import checked, operators, parse, session
from tests.support import assert_valid

END = 2**63 - 1


def noise(*shape):
    return np.random.default_rng(len(shape)).normal(size=shape).astype(np.float32)


CONSTANTS = {
    **{f"i{n}": np.int64(n) for n in range(4)},
    **{f"v{n}": np.array([n]) for n in (0, 1, 2, 4)},
    "back": [-1],
    "end": [END],
    "start": [-END],
    "zero": np.float32(0),
    "one": np.float32(1),
    "zeros": np.zeros((2, 1, 1, 1), np.float32),
    "yes": True,
    "no": False,
}
FEEDS = [{"x": noise(*shape)} for shape in ((2, 3, 4), (1, 1, 4), (2, 0, 4), (0, 3, 4))]
SIZES = "s = Shape(x) b = Slice(s, v0, v1) n = Slice(s, v1, v2)"


def simplified(nodes, feeds=FEEDS, given="float[b, n, 4] x", **weights):
    """The operators that are left of `nodes`, which compute `t`."""

    def build(dims):
        text = f"g ({given}) => (float[{dims}] y) {{ {nodes} y = Sin(t) }}"
        return parse(text, **CONSTANTS, **weights)

    rank = session(build("")).run(None, feeds[0])[0].ndim
    result = checked(passes.simplify, build(", ".join("?" * rank)), feeds)
    assert not passes.simplify(result)
    return " ".join(operators(result)[:-1])


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("t = Identity(x)", ""),
        ("t = Dropout(x)", ""),
        ("t = Dropout(x, zero, yes)", "Dropout"),
        ("a, m = Dropout(x) t = Where(m, a, one)", "Dropout Where"),
        ("t = Cast <to = 1> (x)", ""),
        ("t = CastLike(x, one)", ""),
        ("a = Add(zero, x) m = Mul(a, one) p = Pow(m, one) t = Div(p, one)", ""),
        ("t = Sub(zero, x)", "Sub"),
        ("t = Add(x, zeros)", "Add"),
        ("t = Mul(x, zero)", "Mul"),
        (
            "m = Mul(x, zero) a = Add(m, zero) r = Reciprocal(a) t = Sign(r)",
            "Mul Add Reciprocal Sign",
        ),
        ("t = Where(yes, x, one)", ""),
        ("t = Where(no, x, one)", "Where"),
        ("t = Slice(x, v0, end, v1)", ""),
        ("t = Slice(x, v0, v4, v2)", ""),
        ("t = Slice(x, v0, v2, v1)", "Slice"),
        ("t = Slice(x, back, start, v2, back)", "Slice"),
        ("t = Concat <axis = 0> (x)", ""),
        ("e = Slice(x, v0, v0, v2) t = Concat <axis = 2> (e, x)", ""),
        ("t = Transpose <perm = [0, 1, 2]> (x)", ""),
        ("s = Shape(x) t = Expand(x, s)", ""),
        ("s = Shape(x) e = Expand(one, s) t = Sub(e, x)", "Sub"),
        ("s = Shape(x) e = ConstantOfShape(s) t = Add(e, x)", ""),
        ("s = Shape(x) e = ConstantOfShape(s) t = Add(e, one)", "Shape ConstantOfShape Add"),
    ],
)
def test_no_ops(nodes, left):
    assert simplified(nodes) == left


@pytest.mark.parametrize(("pads", "left"), [([0] * 6, ""), ([0, 0, 1, 0, 0, -1], "Pad")])
def test_only_a_pad_of_nothing_is_a_no_op(pads, left):
    assert simplified("t = Pad(x, pads)", FEEDS[:2], pads=pads) == left


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("a = Transpose(x) t = Transpose(a)", ""),
        ("a = Transpose <perm = [1, 2, 0]> (x) t = Transpose <perm = [1, 0, 2]> (a)", "Transpose"),
        ("a = Unsqueeze(x, v1) t = Squeeze(a, v1)", ""),
        ("a = Unsqueeze(x, v0) t = Unsqueeze(a, v2)", "Unsqueeze"),
        ("a = Unsqueeze(x, v0) t = Transpose <perm = [1, 2, 0, 3]> (a)", "Unsqueeze"),
        ("a = Unsqueeze(x, v0) t = Flatten <axis = 2> (a)", "Flatten"),
        ("a = Cast <to = 11> (x) t = Cast <to = 1> (a)", ""),
        ("a = Cast <to = 6> (x) t = Cast <to = 1> (a)", "Cast Cast"),
        ("a = Cast <to = 9> (x) i = Cast <to = 7> (a) t = Cast <to = 1> (i)", "Cast Cast"),
        ("a = Slice(x, v1, end, v1) t = Slice(a, v0, v2, back)", "Slice"),
        ("a = Slice(x, v1, end, v2) t = Slice(a, v0, v2, back)", "Slice Slice"),
        ("a = Concat <axis = 2> (x, x) t = Concat <axis = -1> (a, x)", "Concat"),
        ("a = Concat <axis = 1> (x, x) t = Concat <axis = 2> (a, a)", "Concat Concat"),
        ("a = Neg(x) s = SequenceConstruct(x, a) t = SequenceAt(s, i1)", "Neg"),
        ("s = SplitToSequence <axis = 2, keepdims = 0> (x) t = SequenceAt(s, i1)", "Gather"),
        ("s = SplitToSequence <axis = -1> (x, i3) t = SequenceAt(s, i1)", "Slice"),
        (
            "c = Concat <axis = 0> (v1, v2, v1) "
            "s = SplitToSequence <axis = 2> (x, c) t = SequenceAt(s, i1)",
            "Slice",
        ),
    ],
)
def test_chains(nodes, left):
    assert simplified(nodes) == left


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("a = Neg(x) t = Neg(a)", ""),
        ("a = Abs(x) t = Abs(a)", "Abs"),
        ("a = Relu(x) t = Relu(a)", "Relu"),
        ("a = Round(x) b = Round(a) c = Sign(b) t = Sign(c)", "Round Sign"),
        ("a = Ceil(x) b = Ceil(a) c = Floor(b) t = Floor(c)", "Ceil Floor"),
        ("a = Neg(x) t = Add(a, one)", "Sub"),
        ("a = Neg(x) t = Sub(one, a)", "Add"),
        ("a = Neg(x) t = Sub(a, one)", "Neg Sub"),
        ("c = Less(x, one) n = Not(c) t = Where(n, x, one)", "Less Where"),
        ("c = Less(x, one) n = Not(c) m = Not(n) t = Cast <to = 1> (m)", "Less Cast"),
    ],
)
def test_identities(nodes, left):
    assert simplified(nodes) == left


def test_a_cast_through_a_type_that_rounds_stays():
    nodes = "a = Cast <to = 11> (x) b = Cast <to = 7> (a) d = Sub(b, x) t = Cast <to = 1> (d)"
    assert simplified(nodes, [{"x": np.array([2**53 + 1])}], "int64[1] x") == "Cast Cast Sub Cast"


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("c = Concat <axis = 0> (b, n, v2, v2) t = Reshape(x, c)", "Reshape"),
        (
            "m = Mul(b, n) c = Concat <axis = 0> (m, v4) t = Reshape <allowzero = 1> (x, c)",
            "Reshape",
        ),
        # With -1 for `n * 4`, an empty batch would be refused.
        (
            "m = Mul(n, v4) c = Concat <axis = 0> (b, m) t = Reshape <allowzero = 1> (x, c)",
            "Flatten",
        ),
        ("c = Concat <axis = 0> (v2, b, n, v4) t = Expand(x, c)", "Expand"),
        ("t = Slice(x, v1, n, v1)", "Slice"),
        ("d = Gather(s, i2) f = Cast <to = 1> (d) t = Mul(x, f)", "Mul"),
        ("c = Concat <axis = 0> (b, n) t = ConstantOfShape(c)", "Shape ConstantOfShape"),
        (
            "r = Relu(x) z = Shape(r) e = ConstantOfShape(z) f = ConstantOfShape(s) t = Max(e, f)",
            "Shape ConstantOfShape Max",
        ),
    ],
)
def test_arithmetic_on_shapes(nodes, left):
    assert simplified(f"{SIZES} {nodes}") == left


def test_a_false_declaration_is_not_believed():
    model = parse(
        """g (float[b, n, 4] x) => (int64[3] y) <float[2, 3, 4] r> { r = Relu(x) y = Shape(r) }"""
    )
    result = checked(passes.simplify, model, FEEDS)
    assert "Shape" in operators(result)


def test_a_false_declaration_behind_a_computed_shape_goes():
    model = parse(
        """g (float[b, n, 4] x) => (float[b, n, 2, 2] y) <float[b, n, 7, 7] r> {
            s = Shape(x) lead = Slice(s, v0, v2) c = Concat <axis = 0> (lead, v2, v2)
            r = Reshape(x, c) y = Sin(r)
        }""",
        **CONSTANTS,
    )
    assert passes.simplify(model).changes["false declarations dropped"] == 1
    assert_valid(model, full=True)


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("a = Relu(x) b = Relu(x) t = Sub(a, b)", "Relu Sub"),
        ("r = Relu(x) a = Add(x, r) b = Add(r, x) t = Mul(a, b)", "Relu Add Mul"),
        ("r = Relu(x) a = Sub(x, r) b = Sub(r, x) t = Mul(a, b)", "Relu Sub Sub Mul"),
        ("a = Elu <alpha = 1.0> (x) b = Elu <alpha = 2.0> (x) t = Sub(a, b)", "Elu Elu Sub"),
        ("a = Mul(x, w) b = Mul(x, twin) t = Add(a, b)", "Mul Add"),
    ],
)
def test_repeats(nodes, left):
    assert simplified(nodes, w=noise(4), twin=noise(4)) == left


def test_weights_that_differ_only_at_the_end_stay_apart():
    w, other = noise(4, 2000), noise(4, 2000)
    other[-1, -1] += 1
    nodes = "a = MatMul(x, w) b = MatMul(x, other) c = MatMul(x, twin) t = Sum(a, b, c)"
    assert simplified(nodes, FEEDS[:1], w=w, other=other, twin=other) == "MatMul MatMul Sum"


NORM = {"gain": noise(6) + 2, "shift": noise(6), "mean": noise(6) / 2, "var": noise(6) ** 2 + 1}
NORMALIZED = "t = BatchNormalization <epsilon = 0.01> (c, gain, shift, mean, var)"
IMAGES = {"feeds": [{"x": noise(2, 4, 5, 5)}], "given": "float[b, 4, 5, 5] x"}
ROWS = {"feeds": [{"x": noise(6, 4)}], "given": "float[6, 4] x"}


@pytest.mark.parametrize(
    ("layer", "weight", "inputs"),
    [
        ("Conv(x, w)", (6, 4, 3, 3), IMAGES),
        ("Conv <group = 2, strides = [2, 1]> (x, w, mean)", (6, 2, 3, 3), IMAGES),
        ("ConvTranspose <group = 2> (x, w, mean)", (4, 3, 3, 3), IMAGES),
        ("Gemm <alpha = 2.0, beta = 0.5> (x, w, mean)", (4, 6), ROWS),
        ("Gemm <transB = 1> (x, w, one)", (6, 4), ROWS),
    ],
)
def test_batch_normalization_goes_into_the_layer_before(layer, weight, inputs):
    left = simplified(f"c = {layer} {NORMALIZED}", w=noise(*weight), **inputs, **NORM)
    assert left == layer.split("(")[0].split()[0]


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("c = Conv(x, w) m = Mul(c, channels) t = Add(channels, m)", "Conv"),
        ("c = Conv(x, w) t = Add(c, columns)", "Conv Add"),
        ("p = Pad(x, border) t = Conv <pads = [1, 0, 0, 1]> (p, w)", "Conv"),
        ("p = Pad(x, border, one) t = Conv(p, w)", "Pad Conv"),
        ('p = Pad <mode = "edge"> (x, border) t = Conv(p, w)', "Pad Conv"),
        (
            "c = Conv(x, w) n = BatchNormalization(c, gain, shift, mean, var) t = Add(n, c)",
            "Conv BatchNormalization Add",
        ),
        (
            "c = Conv(x, w) "
            "t, m, v = BatchNormalization <training_mode = 1> (c, gain, shift, mean, var)",
            "Conv BatchNormalization",
        ),
    ],
)
def test_what_else_goes_into_a_conv(nodes, left):
    weights = {"w": noise(6, 4, 3, 3), "channels": noise(6, 1, 1), "columns": noise(3)}
    assert simplified(nodes, border=[0, 0, 1, 2, 0, 0, 0, 1], **IMAGES, **weights, **NORM) == left


def test_a_shared_weight_is_not_scaled_for_its_other_reader():
    nodes = "c = Conv(x, w) n = BatchNormalization(c, gain, shift, mean, var) r = Relu(x)"
    simplified(f"{nodes} d = Conv(r, w) t = Add(n, d)", w=noise(6, 4, 3, 3), **IMAGES, **NORM)


@pytest.mark.parametrize(
    ("nodes", "left"),
    [
        ("a = Transpose(x) m = MatMul(a, x) t = Add(m, one)", "Gemm"),
        ("a = Transpose(x) m = MatMul(a, x) t = Add(m, deep)", "Transpose MatMul Add"),
    ],
)
def test_a_product_of_matrices_with_a_bias(nodes, left):
    assert simplified(nodes, deep=noise(2, 1, 4), **ROWS) == left


BRANCHES = """<
    then_branch = a () => (float[b, n, 4] r) <float k = {2}> { later = Mul(x, k) r = Cos(later) },
    else_branch = b () => (float[b, n, 4] r) { r = Neg(x) }>"""


@pytest.mark.parametrize(
    ("condition", "left"),
    [
        ("c = Identity(yes)", "Mul Cos Abs"),
        ("d = Gather(s, i2) c = Less(d, i3)", "Neg Abs"),
        ("d = Gather(s, i1) c = Greater(d, i0)", "Shape Gather Greater If Abs"),
    ],
)
def test_an_if_goes_only_when_its_condition_is_known(condition, left):
    nodes = f"s = Shape(x) {condition} u = If(c) {BRANCHES} later = Abs(u) t = Identity(later)"
    assert simplified(nodes) == left


def test_two_inlined_branches_keep_their_names_and_nodes_apart():
    branches = BRANCHES.replace("r = Cos", '["same"] r = Cos')
    second = branches.replace("Mul(x", "Add(u")
    assert simplified(f"u = If(yes) {branches} t = If(yes) {second}") == "Mul Cos Add Cos"


def test_a_loop_whose_input_hides_an_outer_name():
    nodes = """a = Identity(x)
        t = Loop(i2, yes, a) <body = body (int64 i, bool go, float[b, n, 4] x)
            => (bool again, float[b, n, 4] next) { again = Identity(go) next = Add(x, a) }>"""
    assert simplified(nodes) == "Loop"
