"""Each layout is checked against what onnxruntime computes from it."""

import itertools
import pickle

import ml_dtypes
import numpy as np
import pytest
from onnxruntime import quantization

import onnxtyped as ot
from onnxtyped import tables
from tests.display.support import outputs, parsed
from tests.passes.support import parse

EYE = np.eye(40, dtype=np.float32)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def integers(rng, shape, dtype=np.int8):
    limits = ml_dtypes.iinfo(dtype)
    return np.asarray(rng.integers(limits.min, limits.max + 1, shape)).astype(dtype)


def scales(rng, shape):
    return np.asarray(rng.uniform(0.01, 0.1, shape), np.float32)


def assert_dequantizes(model, expected):
    (row,) = tables.quantized(model)
    assert row.problem == "" and row.shape == expected.shape == row.values().shape
    np.testing.assert_allclose(row.dequantize(), expected, rtol=1e-5, atol=1e-6)
    return row


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.uint16, ml_dtypes.int4, ml_dtypes.uint4])
@pytest.mark.parametrize(
    ("attributes", "grid", "axis", "block_size"),
    [
        ("", (), None, None),
        ("", (7,), 1, None),
        ("<axis=-3>", (3,), 0, None),
        ("<axis=1, block_size=3>", (3, 3, 2), 1, 3),
    ],
)
def test_dequantize_linear_and_a_weight_rounded_at_run_time(
    rng, dtype, attributes, grid, axis, block_size
):
    parts = {"s": scales(rng, grid), "z": integers(rng, grid, dtype)}
    back = f"y = DequantizeLinear{attributes}(q, s, z)"
    stored = parsed(f"g () => (y) {{ {back} }}", q=integers(rng, (3, 7, 2), dtype), **parts)
    rounded = parsed(
        f"g () => (y) {{ q = QuantizeLinear{attributes}(w, s, z)  {back} }}",
        w=rng.normal(size=(3, 7, 2)).astype("f"),
        **parts,
    )
    for model in (stored, rounded):
        row = assert_dequantizes(model, outputs(model)[0])
        assert (row.axis, row.block_size, row.bits) == (
            axis,
            block_size,
            ml_dtypes.iinfo(dtype).bits,
        )


def test_float8_and_a_transpose_before_the_scales(rng):
    model = parsed(
        "g () => (y) { t = Transpose(q)  same = Identity(s)  y = DequantizeLinear(t, same) }",
        q=rng.normal(size=(3, 5)).astype(ml_dtypes.float8_e4m3fn),
        s=scales(rng, 3),
    )
    assert assert_dequantizes(model, outputs(model)[0].T).axis == 0


@pytest.mark.parametrize(
    ("bits", "zero_points"), [*itertools.product([2, 4, 8], ["", "packed"]), (4, "float")]
)
def test_matmul_n_bits(rng, bits, zero_points):
    packed = integers(rng, (5, -(-3 * bits // 8)), np.uint8)
    model = parsed(
        f"""g (float[40,40] x) => (y) {{
            y = com.microsoft.MatMulNBits<K=40, N=5, bits={bits}, block_size=16>(
                x, q, s{", z" * bool(zero_points)}) }}""",
        q=integers(rng, (5, 3, 2 * bits), np.uint8),
        s=scales(rng, 15),
        z=packed if zero_points == "packed" else scales(rng, 15) * 100,
    )
    row = assert_dequantizes(model, outputs(model, x=EYE)[0])
    assert (row.bits, row.axis, row.block_size, row.scales().shape) == (bits, 0, 16, (3, 5))
    assert tables.cost(model)[0].parameters == 200


def test_matmul_n_bits_with_reordered_blocks(rng):
    model = parsed(
        """g (float[32,32] x) => (y) {
            y = com.microsoft.MatMulNBits<K=32, N=5, bits=4, block_size=16>(x, q, s, z, order) }""",
        q=integers(rng, (5, 2, 8), np.uint8),
        s=scales(rng, 10),
        z=scales(rng, 10) * 100,  # with an order, onnxruntime ignores packed ones
        order=rng.permutation(np.arange(32, dtype=np.int32) // 16),
    )
    assert_dequantizes(model, outputs(model, x=np.eye(32, dtype="f"))[0])


@pytest.mark.parametrize("kind", [0, 1])
def test_matmul_bnb4(rng, kind):
    model = parsed(
        f"""g (float[40,40] x) => (y) {{
            y = com.microsoft.MatMulBnb4<K=40, N=5, block_size=16, quant_type={kind}>(
                x, q, s) }}""",
        q=integers(rng, 100, np.uint8),
        s=scales(rng, 13),
    )
    assert_dequantizes(model, outputs(model, x=EYE)[0])


@pytest.mark.parametrize("has_zero_points", [False, True])
@pytest.mark.parametrize(
    ("dtype", "bits", "width", "zero_width"),
    [(ml_dtypes.int4, 4, 48, 3), (ml_dtypes.uint4, 4, 48, 3), ("u1", 4, 24, 2), ("u1", 8, 48, 3)],
)
def test_gather_block_quantized(rng, has_zero_points, dtype, bits, width, zero_width):
    model = parsed(
        f"""g (int64[4] x) => (y) {{
            y = com.microsoft.GatherBlockQuantized<bits={bits}, block_size=16>(
                q, x, s{", z" * has_zero_points}) }}""",
        q=integers(rng, (4, width), dtype),
        s=scales(rng, (4, 3)),
        z=integers(rng, (4, zero_width), dtype),
    )
    assert_dequantizes(model, outputs(model, x=np.arange(4))[0])
    assert tables.cost(model)[0].parameters == 192


QUANTIZE = "a, a_scale, a_zero = DynamicQuantizeLinear(x)"
PRODUCT = "p = MatMulInteger(a, q, a_zero, z)  f = Cast<to=1>(p)"


@pytest.mark.parametrize("grid", [(), (5,)])
@pytest.mark.parametrize(
    "nodes",
    [
        "y = com.microsoft.DynamicQuantizeMatMul(x, q, s, z)",
        f"{QUANTIZE}  y = com.microsoft.MatMulIntegerToFloat(a, q, a_scale, s, a_zero, z)",
        f"{QUANTIZE}  {PRODUCT}  both = Mul(a_scale, s)  y = Mul(f, both)",
        f"{QUANTIZE}  {PRODUCT}  h = Mul(s, f)  y = Mul(h, a_scale)",
        f"a = QuantizeLinear(x, half)  a_zero = Identity(zero)  {PRODUCT}  y = Mul(f, s)",
        "a = QuantizeLinear(x, half)  y = com.microsoft.QGemm(a, half, zero, q, s, z)",
    ],
)
def test_integer_products(rng, nodes, grid):
    model = parsed(
        f"g (float[40,40] x) => (y) {{ {nodes} }}",
        q=integers(rng, (40, 5)),
        s=scales(rng, grid),
        z=integers(rng, grid),
        half=np.float32(0.5),
        zero=np.uint8(0),
    )
    row = assert_dequantizes(model, outputs(model, x=EYE)[0])
    assert row.axis == (1 if grid else None)
    assert sum(row.parameters for row in tables.cost(model)) == 200


def test_a_scale_for_each_filter_after_conv_integer(rng):
    model = parsed(
        f"""g (float[40,40,1,1] x) => (y) {{ {QUANTIZE}
            p = ConvInteger(a, q, a_zero, z)  f = Cast<to=1>(p)
            both = Mul(a_scale, s)  y = Mul(f, both) }}""",
        q=integers(rng, (5, 40, 1, 1), np.uint8),
        s=scales(rng, (5, 1, 1)),
        z=np.uint8(100),
    )
    assert_dequantizes(model, outputs(model, x=EYE[..., None, None])[0].swapaxes(0, 1))


class OneFeed(quantization.CalibrationDataReader):
    def __init__(self, feed):
        self.feeds = iter([feed])

    def get_next(self):
        return next(self.feeds, None)


@pytest.mark.parametrize("per_channel", [False, True])
@pytest.mark.parametrize(
    ("name", "form", "operators"),
    [
        ("resnet_bn_ts", "QOperator", {"QLinearConv", "QGemm"}),
        ("bert_ts", "QOperator", {"QLinearMatMul", "QLinearAdd"}),
        ("bert_ts", None, {"MatMulInteger", "DequantizeLinear"}),
        ("bert_ortfused", None, {"QAttention", "QEmbedLayerNormalization"}),
        ("lstm_ts", None, {"DynamicQuantizeLSTM"}),
    ],
)
def test_the_quantisers_weights_come_back(shared, tmp_path, name, form, operators, per_channel):
    source, target = shared / "exports" / f"{name}.onnx", tmp_path / "q.onnx"
    options = {"per_channel": per_channel, "extra_options": {"DefaultTensorType": 1}}
    if form:
        feed = OneFeed(dict(np.load(source.with_suffix(".0.npz"))))
        options |= {"quant_format": quantization.QuantFormat[form]}
        quantization.quantize_static(source, target, feed, **options)
    else:
        quantization.quantize_dynamic(source, target, **options)
    table, originals = tables.quantized(ot.load(target)), ot.load(source).weights
    assert operators <= {row.op_type for row in table}
    for row in table:
        key = row.name.removesuffix("_quantized").removesuffix("_Transposed")
        original, found = originals[key].numpy(), row.dequantize()
        if "LSTM" in row.op_type or "_Transposed" in row.name:
            original = original.swapaxes(-1, -2)  # as the quantiser stores it
        assert (abs(found - original) <= row.scales() * 0.51).all(), row.name


def test_weights_in_branches_and_functions_are_found_once():
    model = parsed(
        """g (bool c) => (y, u, v) { u = local.F<along=0>(q, s)  v = local.F<along=0>(q, s)
            [pick] y = If<then_branch=t () => (a) <int8[2] k = {1, 2}> {
                a = DequantizeLinear<axis=0>(k, s) }, else_branch=e () => (b) { b = Neg(s) }>(c) }
        <domain:"local", opset_import:["":21]> F <along> (w, f, zero) => (r) {
            r = DequantizeLinear<axis: int=@along>(w, f, zero) }""",
        q=np.array([[1, 2], [3, 4]], np.int8),
        s=np.array([1, 10], "f"),
    )
    table = pickle.loads(pickle.dumps(tables.quantized(model)))
    assert {row.name: row.dequantize().tolist() for row in table} == {
        "q": [[1, 2], [30, 40]],
        "pick/then_branch/k": [1, 20],
    }
    assert [row.name for row in tables.quantized(model, name="pick")] == ["pick/then_branch/k"]


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ("y = DequantizeLinear(q, x)", "its scale is not stored"),
        ("y = DequantizeLinear<axis=0>(q, s)", r"scales have shape \[3\], which does not fit"),
        ("y = DequantizeLinear<axis=5>(q, s)", "axis 5 is out of range"),
        ("r = Reshape(q, n)  y = DequantizeLinear(r, s)", "apply only after Reshape"),
        ("y = MatMulInteger(a, q)", "cannot be told from what follows"),
        ("p = MatMulInteger(a, q)  f = Cast<to=1>(p)  y = Mul(f, s)", "cannot be told"),
        ("y = com.microsoft.QMoE(x, x, q, s)", "layout that QMoE reads"),
    ],
)
def test_what_cannot_be_dequantised_says_why(nodes, cause):
    text = f"g (float x, uint8[2,2] a, int64[2] n) => (y) {{ {nodes} }}"
    table = tables.quantized(parsed(text, q=np.ones((2, 3), np.uint8), s=(3,)))
    assert "problem" in table.columns and table[0].problem and table[0].scale is None
    with pytest.raises(ot.errors.TensorError, match=f"cannot dequantise 'q': .*{cause}"):
        table[0].dequantize()


def product_model(rng, tail, head=QUANTIZE, inputs=""):
    return parsed(
        f"g (float[40,40] x{inputs}) => (y) {{ {head}  {PRODUCT}  {tail} }}",
        q=integers(rng, (40, 5)),
        s=scales(rng, 5),
        z=integers(rng, 5),
        k=np.float32(3),
        half=np.float32(0.5),
        twin=np.float32(0.5),
        wide=scales(rng, 5).astype("d"),
        rows=scales(rng, (40, 1)),
        zero=np.uint8(0),
    )


STATIC = "a = QuantizeLinear(x, half)  a_zero = Identity(zero)"


@pytest.mark.parametrize(
    ("head", "theirs"), [(QUANTIZE, "a_scale"), (STATIC, "half"), (STATIC, "twin")]
)
def test_the_scale_is_the_product_of_all_factors_however_they_are_grouped(rng, head, theirs):
    for _ in range(25):
        terms = ["f", theirs, "s", *rng.choice(["k", "s", "narrowed"], rng.integers(3))]
        lines = ["narrowed = Cast<to=1>(wide)"]
        while len(terms) > 1:
            rng.shuffle(terms)
            a, b, name = terms.pop(), terms.pop(), f"t{len(lines)}"
            divides = b in ("k", "narrowed") and rng.random() < 0.5
            lines.append(f"{name} = {'Div' if divides else 'Mul'}({a}, {b})")
            terms.append(name)
        model = product_model(rng, "  ".join([*lines, f"y = Identity({terms[0]})"]), head)
        assert_dequantizes(model, outputs(model, x=EYE)[0])


@pytest.mark.parametrize(
    ("head", "tail"),
    [
        (QUANTIZE, "h = Mul(f, a_scale)  b = Add(h, k)  y = Mul(b, s)"),
        (QUANTIZE, "h = Mul(f, s)  y = Div(h, a_scale)"),
        (QUANTIZE, "h = Mul(f, s)  y = Mul(h, gate)"),
        (QUANTIZE, "h = Mul(f, a_scale)  y = Div(s, h)"),
        (QUANTIZE, "h = Mul(f, a_scale)  y = Mul(h, rows)"),
        (QUANTIZE, "h = Mul(f, a_scale)  u = Mul(h, s)  v = Mul(h, k)  y = Add(u, v)"),
        (QUANTIZE, "h = Mul(f, a_scale)  n = Cast<to=6>(h)  m = Cast<to=1>(n)  y = Mul(m, s)"),
        (STATIC, "h = Mul(f, twin)  u = Mul(h, s)  v = Mul(h, k)  y = Add(u, v)"),
        (STATIC, "h = Mul(f, half)  u = Mul(h, k)  v = Mul(u, s)  y = Add(u, v)  w = Mul(h, s)"),
    ],
)
def test_a_rescaling_that_is_not_one_product_is_a_problem(rng, head, tail):
    (row,) = tables.quantized(product_model(rng, tail, head, ", float gate"))
    assert row.problem and row.scale is None


def test_a_gate_after_the_rescaling_is_no_part_of_it(rng):
    tail = "both = Mul(a_scale, s)  h = Mul(f, both)  y = Mul(h, gate)"
    model = product_model(rng, tail, inputs=", float gate")
    assert_dequantizes(model, outputs(model, x=EYE, gate=np.ones((), "f"))[0])


@pytest.mark.parametrize(
    "nodes",
    [
        "c = Cast<to=3>(high)  y = DequantizeLinear(q, s, c)",
        "h = Cast<to=10>(s)  c = Cast<to=1>(h)  y = DequantizeLinear(q, c)",
        "h = Cast<to=10>(s)  y = DequantizeLinear(q, h)",
        "y = DequantizeLinear<output_dtype=10>(q, s)",
        "c = Cast<to=5>(q)  y = DequantizeLinear(c, s)",
        "r = QuantizeLinear<output_dtype=3>(w, s)  y = DequantizeLinear(r, k)",
        "h = Cast<to=10>(s)  r = QuantizeLinear<output_dtype=3>(w, h)  y = DequantizeLinear(r, s)",
        "r = QuantizeLinear<output_dtype=3, precision=10>(w, s)  y = DequantizeLinear(r, s)",
        "r = QuantizeLinear<output_dtype=19, saturate=0>(huge, s)  y = DequantizeLinear(r, s)",
        "r = QuantizeLinear<output_dtype=17>(huge, s)  y = DequantizeLinear(r, s)",
        """t = Transpose(w)  r = QuantizeLinear<output_dtype=3, axis=0>(t, each)
           u = Transpose(r)  y = DequantizeLinear(u, each)""",
        """t = Transpose(q)  u = Transpose(t)
           y = com.microsoft.DynamicQuantizeMatMul(x, u, each)""",
        f"{QUANTIZE}  y = com.microsoft.MatMulIntegerToFloat(a, q, s, a_scale, a_zero)",
    ],
)
def test_casts_attributes_and_a_second_scale_count(rng, nodes):
    model = parsed(
        f"g (float[40,40] x) => (y) {{ {nodes} }}",
        23,
        q=integers(rng, (40, 25)),
        w=rng.normal(size=(40, 25)).astype("f"),
        huge=np.float32([1, -1e6]),
        s=np.float32(0.0237),
        each=scales(rng, 25),
        k=np.float32(3),
        high=np.uint8(200),
    )
    assert_dequantizes(model, outputs(model, x=EYE)[0])


@pytest.mark.parametrize(
    ("inputs", "nodes", "cause"),
    [
        ("float s", "y = DequantizeLinear(q, s)", "scale can be replaced"),
        ("int8 z", "y = DequantizeLinear(q, s, z)", "zero point can be replaced"),
        ("", "c = Cast<to=2>(q)  y = DequantizeLinear(c, s)", "Cast changes it"),
        ("", "c = Cast<to=3>(s)  y = DequantizeLinear(q, s, c)", "zero point is changed by a Cast"),
        ("", "r = QuantizeLinear(w, s, z)  c = Clip(r, z)  y = DequantizeLinear(c, s)", "Clip"),
        ("", "r = QuantizeLinear(w, s, z)  y = Cast<to=1>(r)", "turns it back"),
    ],
)
def test_what_changes_a_weight_or_its_scale_is_a_problem(inputs, nodes, cause):
    parts = {"q": np.int8([1, -2]), "w": (2,), "s": np.float32(0.5), "z": np.int8(1)}
    (row,) = tables.quantized(parsed(f"g ({inputs}) => (y) {{ {nodes} }}", **parts))
    assert cause in row.problem


def test_each_call_with_other_attributes_has_a_row():
    model = parsed(
        """g () => (u, v) { u = local.F<along=0>(q, s)  v = local.F<along=1>(q, s) }
        <domain:"local", opset_import:["":21]> F <along> (w, f) => (r) {
            r = DequantizeLinear<axis: int=@along>(w, f) }""",
        q=np.int8([[1, 2], [3, 4]]),
        s=np.float32([1, 10]),
    )
    found = [row.dequantize().tolist() for row in tables.quantized(model)]
    assert found == [each.tolist() for each in outputs(model)]


def test_each_part_of_a_joined_weight_has_a_row():
    model = parsed(
        "g () => (y) { q = Concat<axis=0>(a, b)  y = DequantizeLinear(q, s) }",
        a=np.int8([1, 2]),
        b=np.int8([3]),
        s=np.float32(0.5),
    )
    found = np.concatenate([row.dequantize() for row in tables.quantized(model)])
    np.testing.assert_array_equal(found, outputs(model)[0])


@pytest.mark.parametrize(
    ("weight", "scale", "to", "problem"),
    [
        (np.nan, 1, "output_dtype = 3", "NaN"),
        (0, 0, "output_dtype = 3", "NaN"),
        (460, 1, "output_dtype = 17, saturate = 0", "overflows"),
        (np.inf, 1, "output_dtype = 3", None),
    ],
)
def test_an_undefined_rounding_is_a_problem_of_the_row(weight, scale, to, problem):
    text = f"g () => (float[2] y) {{ q = QuantizeLinear<{to}>(w, s) y = DequantizeLinear(q, s) }}"
    model = parse(text, 21, 10, w=np.float32([1, weight]), s=np.float32(scale))
    [row] = ot.tables.quantized(model)
    if problem:
        assert problem in row.problem
    else:
        assert (row.problem, row.dequantize().tolist()) == ("", [1, 127])
