import json
import pickle

import numpy as np
import onnxruntime
import pytest
from onnxruntime import quantization

import onnxtyped as ot
from onnxtyped import tables
from tests.display.support import outputs, parsed

LOCAL = '<domain:"local", opset_import:["":21, "local":1]>'


def whole(model, **dims):
    (row,) = tables.cost(model, dims=dims, by="model")
    return row


def one_node(call, *shapes, opset=21, results="y"):
    """A model of one node, whose inputs a, b, c and so on have these shapes or types."""
    types = [s if isinstance(s, str) else f"float{list(s)}" for s in shapes]
    inputs = ", ".join(f"{kind} {name}" for kind, name in zip(types, "abcdefgh", strict=False))
    return parsed(f"g ({inputs}) => (y) {{ {results} = {call} }}", opset)


def export(shared, name):
    model = ot.load(shared / "exports" / f"{name}.onnx")
    feed = np.load(shared / "exports" / f"{name}.0.npz")
    pairs = (p for v in model.inputs for p in zip(v.type.shape, feed[v.name].shape, strict=True))
    return model, {dim: size for dim, size in pairs if isinstance(dim, str)}


def test_mnist(mnist):
    assert (whole(mnist).parameters, whole(mnist).macs) == (5994, 786_560)
    rows = {row.name: (row.parameters, row.macs) for row in tables.cost(mnist)}
    assert len(rows) == 12
    assert (rows["Times212"], rows["Times212_reshape1"]) == ((2560, 2560), (0, 0))
    assert tables.cost(mnist)[0].activation_bytes == 8 * 28 * 28 * 4


def test_minilm(minilm_path):
    with ot.load(minilm_path, lazy=True) as model:
        row = whole(model, batch_size=1, sequence_length=128)
        assert (row.parameters, row.macs) == (22_565_376, 1_434_451_968)
        modules = {row.name: row for row in tables.cost(model, by="module", depth=2)}
        assert modules["encoder.layer.5"].parameters == 1_774_464
        with pytest.raises(ot.OnnxError, match=r"cannot run with sequence_length=600: .*512"):
            whole(model, sequence_length=600)


@pytest.mark.parametrize(
    ("call", "shapes"),
    [
        ("Conv<group=2, strides=[2,1], dilations=[1,2]>(a, b)", [(2, 4, 9, 8), (6, 2, 3, 2)]),
        ("ConvTranspose<group=2, strides=[3]>(a, b)", [(2, 4, 5), (4, 3, 2)]),
        ("MatMul(a, b)", [(3, 1, 4, 5), (2, 5, 6)]),
        ("MatMul(a, b)", [(5,), (2, 5, 6)]),
        ("MatMul(a, b)", [(2, 5), (5,)]),
        ("Gemm<transA=1>(a, b)", [(3, 4), (3, 5)]),
        ("Gemm<transB=1>(a, b)", [(3, 4), (5, 4)]),
        ('Einsum<equation="bhid,bhjd->bhij">(a, b)', [(2, 3, 4, 5), (2, 3, 6, 5)]),
        ('Einsum<equation="...ij, ...jk">(a, b)', [(2, 1, 4, 5), (1, 3, 5, 6)]),
        ("com.microsoft.FusedMatMul<transA=1, transB=1>(a, b)", [(2, 5, 4), (2, 6, 5)]),
        ("com.microsoft.FusedMatMul<transA=1, transBatchA=1>(a, b)", [(5, 2, 4), (2, 5, 6)]),
        ('com.microsoft.FusedGemm<activation="Relu", transA=1>(a, b)', [(3, 4), (3, 5)]),
        ('com.microsoft.FusedConv<activation="Relu">(a, b)', [(1, 2, 5, 5), (3, 2, 2, 2)]),
    ],
)
def test_macs_are_the_sum_of_the_result_when_all_operands_are_ones(call, shapes):
    model = one_node(call, *shapes)
    (result,) = outputs(model, a=np.ones(shapes[0], "f"), b=np.ones(shapes[1], "f"))
    assert (whole(model).macs, whole(model).activation_bytes) == (result.sum(), result.nbytes)


@pytest.mark.parametrize(
    ("call", "shapes", "macs"),
    [
        ('Einsum<equation="ij,jk,kl->il">(a, b, c)', [(2, 3), (3, 5), (5, 7)], 30 + 70),
        ('Einsum<equation="ij->ji">(a)', [(2, 3)], 0),
        ("RNN<hidden_size=3>(a, b, c)", [(5, 2, 4), (1, 3, 4), (1, 3, 3)], 10 * 3 * 7),
        ("GRU<hidden_size=3, layout=1>(a, b, c)", [(2, 5, 4), (1, 9, 4), (1, 9, 3)], 10 * 9 * 7),
        (
            'LSTM<hidden_size=3, direction="bidirectional">(a, b, c)',
            [(5, 2, 4), (2, 12, 4), (2, 12, 3)],
            10 * 2 * 12 * 7,
        ),
        ("ConvInteger(a, b)", ["uint8[1,2,4,4]", "uint8[3,2,2,2]"], 27 * 8),
        ("Attention(a, b, c)", [(2, 4, 3, 8), (2, 2, 5, 8), (2, 2, 5, 6)], 2 * 4 * 3 * 5 * 14),
        (
            "Attention<q_num_heads=4, kv_num_heads=2>(a, b, c, , d, e)",
            [(2, 3, 32), (2, 5, 16), (2, 5, 12), (2, 2, 7, 8), (2, 2, 7, 6)],
            2 * 4 * 3 * 12 * 14,
        ),
        (
            "com.microsoft.Attention<num_heads=2, qkv_hidden_sizes=[4,4,6]>(a, b, c)",
            [(2, 3, 8), (8, 14), (14,)],
            6 * 8 * 14 + 6 * 3 * 10,
        ),
        (
            "com.microsoft.MultiHeadAttention<num_heads=2>(a, b, c, , , , d, e)",
            [(2, 3, 8), (2, 5, 8), (2, 5, 8), (2, 2, 7, 4), (2, 2, 7, 4)],
            6 * 12 * 16,
        ),
        ("com.microsoft.MultiHeadAttention<num_heads=2>(a)", [(2, 3, 2, 3, 4)], 6 * 3 * 16),
        (
            "com.microsoft.MoE<k=2>(a, b, c, , d)",
            [(5, 8), (5, 4), (4, 16, 8), (4, 8, 16)],
            5 * 2 * 256,
        ),
        ("ai.onnx.ml.LinearRegressor<coefficients=[1.,2.,3.]>(a)", [(5, 3)], 15),
    ],
)
def test_macs_of_other_contractions(call, shapes, macs):
    assert whole(one_node(call, *shapes, opset=23)).macs == macs


def test_a_length_that_an_input_holds_can_be_fixed():
    call = "com.microsoft.GroupQueryAttention<num_heads=4, kv_num_heads=2>(a, b, c, , , d, e)"
    model = one_node(call, (1, 3, 32), (1, 3, 16), (1, 3, 16), "int32[1]", "int32", results="y,k,v")
    assert (str(whole(model).macs), whole(model, e=10).macs) == ("192 * e", 1920)


@pytest.mark.parametrize(
    "name", ["bert_dy", "functions_ts", "gpt2_kv_ts", "loop_if_ts", "swin_ts", "unet_ts"]
)
def test_rows_add_up_and_formulas_come_to_the_numbers(shared, name):
    model, dims = export(shared, name)
    formulas, numbers = whole(model), whole(model, **dims)
    for column in ("parameters", "macs", "activation_bytes"):
        assert eval(str(getattr(formulas, column)), dict(dims)) == getattr(numbers, column)
    for by in ("node", "operator", "module"):
        rows = tables.cost(model, by=by)
        assert sum(row.parameters for row in rows) == formulas.parameters
        assert sum(row.macs for row in rows) == formulas.macs


@pytest.mark.parametrize(
    "names",
    [
        ("bert_ts", "bert_dy", "bert_ortfused"),
        ("llama_kv_dy", "llama_kv_opset23_dy"),
        ("resnet_bn_ts", "resnet_qdq"),
    ],
)
def test_forms_of_one_network_cost_the_same(shared, names):
    rows = [whole(export(shared, name)[0]) for name in names]
    assert len({(row.parameters, str(row.macs)) for row in rows}) == 1


@pytest.mark.parametrize("name", ["bert_ts", "lstm_ts", "resnet_bn_ts"])
def test_quantising_and_optimising_keep_the_macs(shared, tmp_path, name):
    model, dims = export(shared, name)
    small, fused = tmp_path / "small.onnx", tmp_path / "fused.onnx"
    quantization.quantize_dynamic(
        shared / "exports" / f"{name}.onnx", small, weight_type=quantization.QuantType.QUInt8
    )
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(fused)
    onnxruntime.InferenceSession(small, options)
    before = whole(model, **dims)
    assert whole(ot.load(small), **dims).parameters == before.parameters
    assert [whole(ot.load(path), **dims).macs for path in (small, fused)] == [before.macs] * 2


def test_only_learnt_numbers_are_parameters_and_each_counts_once():
    model = parsed(
        """g (float[2,4] x) => (y) {
            [first] a = MatMul(x, w)  t = Transpose(w)  [second] b = MatMul(a, t)
            c = Add(b, eps)  d = Clip(c, low)  both = Concat<axis=0>(one, one)
            e = Resize(d, , both)  f = Gather<axis=1>(e, picks)
            bias = Constant<value_floats=[1., 2., 3., 4., 5., 6., 7., 8., 9., 10.]>()
            [biased] h = Add(f, bias)  y = Reshape(h, shape) }""",
        w=(4, 4),
        eps=(),
        low=(1,),
        one=(1,),
        unread=(9,),
        picks=np.zeros(10, np.int64),
        shape=[4, 5],
    )
    rows = {row.name: row.parameters for row in tables.cost(model) if row.parameters}
    assert rows == {"first": 16, "biased": 10}


def test_a_function_counts_at_each_call_and_its_weights_once():
    model = parsed(
        f"""g (float[3,2] x, float[5,2] z) => (y, u) {{
            [one] y = local.F<k=[1., 2.]>(x, w)  [two] u = local.F<k=[3., 4.]>(z, w) }}
        {LOCAL} F <k> (a, b) => (r) {{
            own = Constant<value_floats=[1., 2.]>()  given = Constant<value_floats: floats=@k>()
            [product] p = MatMul(a, b)  q = Add(p, own)  r = Add(q, given) }}""",
        w=(2, 2),
    )
    rows = {row.name: row.macs for row in tables.cost(model) if row.macs}
    assert rows == {"one/product": 12, "two/product": 20}
    modules = {row.name: row.parameters for row in tables.cost(model, by="module")}
    assert modules == {"one": 4 + 2 + 2, "two": 2}


def branching(condition):
    return parsed(
        f"""g (float[n,4] x, float[m,4] z, bool flag) => (y) {{
            rows = Shape<end=1>(x)  many = Greater(rows, ten)
            y = If<then_branch=t () => (a) {{ a = MatMul(x, w) }},
                   else_branch=e () => (b) {{ b = MatMul(z, v) }}>({condition}) }}""",
        w=(4, 2),
        v=(4, 3),
        ten=[10],
    )


@pytest.mark.parametrize(("n", "m"), [(1, 1), (20, 1), (20, 30), (5, 2)])
def test_an_if_counts_the_branch_taken_or_else_the_costlier(n, m):
    for condition, macs in (("flag", max(8 * n, 12 * m)), ("many", 8 * n if n > 10 else 12 * m)):
        model = branching(condition)
        assert (whole(model, n=n, m=m).macs, whole(model).parameters) == (macs, 20)
        assert eval(str(whole(model).macs)) == macs


def looping(count, goes_on, step="MatMul(h, w)"):
    return parsed(
        f"""g (float[2,4] x, int64 steps, bool flag) => (y) {{
            [loop] y = Loop<body=b (int64 i, bool c, h) => (go, next) {{
                go = Identity({goes_on})  next = {step}  side = MatMul(h, w)
            }}>({count}, , x) }}""",
        w=(4, 4),
        five=5,
    )


def test_a_loop_multiplies_its_body():
    assert (whole(looping("five", "c")).macs, whole(looping("five", "c")).parameters) == (320, 16)
    assert str(whole(looping("steps", "c")).macs) == "64 * steps"
    assert whole(looping("steps", "c"), steps=3).macs == 192
    assert str(whole(looping("five", "flag")).macs) == "64 * loop_trips"
    assert whole(looping("five", "flag"), loop_trips=2).macs == 128
    assert str(whole(looping("five", "c", "Concat<axis=0>(h, h)")).macs) == "?"


def test_a_scan_multiplies_its_body():
    model = parsed(
        """g (float[2,steps,4] x) => (y) {
            y = Scan<num_scan_inputs=1, scan_input_axes=[1],
                     body=b (row) => (out) { out = MatMul(row, w) }>(x) }""",
        w=(4, 3),
    )
    assert str(whole(model).macs) == "24 * steps"


def test_unknown_is_never_zero():
    model = parsed(
        "g (float[2,4] x) => (y) { a = MatMul(x, w)  b = local.Odd(a)  y = MatMul(b, w) }", w=(4, 4)
    )
    table = tables.cost(model)
    assert [row["macs"] for row in json.loads(table.to_json())] == [32, "?", "?"]
    assert table[1].note == "an unknown operator"
    macs = pickle.loads(pickle.dumps(whole(model))).macs
    assert (str(macs), macs.is_complete) == ("32 + ?", False)
    assert str(whole(one_node("com.microsoft.PackedAttention(a)", (2, 4))).macs) == "?"
    assert str(whole(one_node("com.microsoft.BeamSearch(a)", (2, 4))).macs) == "?"


def test_a_node_that_cannot_run_says_so():
    (row,) = tables.cost(one_node("MatMul(a, b)", (2, 3), (4, 5)))
    assert str(row.macs) == "?" and row.note.startswith("it cannot run: MatMul")


def test_sizes_without_a_name_get_one():
    model = parsed(
        """g (float[?,4] x, bool[?] keep) => (y) {
            kept = Compress<axis=0>(x, keep)  all = MatMul(x, w)  y = MatMul(kept, w) }""",
        w=(4, 2),
    )
    assert whole(model).macs.names == {"x_dim0", "kept_dim0"}
    assert whole(model, x_dim0=5, kept_dim0=2).macs == 56


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dims": {"bach": 1}}, "the names are 'batch', 'seq'; did you mean 'batch'"),
        ({"dims": {"batch": -1}}, "a size is a whole number"),
        ({"dims": {"batch": 1.5}}, "a size is a whole number"),
        ({"by": "layer"}, "choose from node, operator"),
        ({"depth": 2}, "only with grouping by module"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(ot.OnnxError, match=cause):
        tables.cost(one_node("Relu(a)", "float[batch,seq]"), **options)


@pytest.mark.parametrize(
    ("name", "scopes", "module"),
    [
        ("/layer1/layer1.0/conv1/Conv", None, "layer1.0.conv1"),
        ("model/dense_1/MatMul", None, "model.dense_1"),
        ("node_conv2d", "['', 'layer1', 'layer1.0', 'layer1.0.conv1', 'conv2d']", "layer1.0.conv1"),
        ("node_add", "['', 'add']", "(no module)"),
        ("node_Shape", "['_empty_nn_module_stack_from_metadata_hook', 'size']", "(no module)"),
    ],
)
def test_modules(name, scopes, module):
    model = one_node("Relu(a)", (2,))
    node = model.graph.nodes[0]
    node.proto.name = name
    if scopes:
        node.metadata["pkg.torch.onnx.name_scopes"] = scopes
    assert [row.name for row in tables.cost(model, by="module")] == [module]


def test_a_module_follows_from_its_weights_names(shared):
    model, dims = export(shared, "bert_dy")
    rows = {row.name: row for row in tables.cost(model, dims=dims, by="module")}
    assert rows["m.encoder.layer.0.attention.self.query"].parameters == 32 * 32 + 32
