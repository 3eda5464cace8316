import tracemalloc

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import onnxtyped as ot
from onnxtyped import ops, passes
from onnxtyped.errors import EditError, TensorError
from tests.passes.random_graphs import random_model
from tests.passes.support import (
    assert_default_sessions_run,
    dtype_of,
    operators,
    parse,
    session,
    stored_feeds,
)

F16, F32 = ot.DataType.FLOAT16, ot.DataType.FLOAT
X = {"x": np.linspace(-2, 2, 8, dtype=np.float32).reshape(2, 4)}
LOUD = {"x": np.array([[300, -400, 500, 20], [0, 0, 0, 0]], np.float32)}
HEAD = "g (float[2,4] x) => (float[2,4] y)"


def weight(*shape):
    return (np.random.default_rng(0).standard_normal(shape) / 4).astype(np.float32)


def assert_near(found, expected, share=0.01):
    """Within a share of the largest element, with nothing overflowed."""
    if isinstance(expected, list):
        for each, wanted in zip(found, expected, strict=True):
            assert_near(each, wanted, share)
    elif expected.dtype.kind != "f":
        np.testing.assert_array_equal(found, expected)
    else:
        assert found.shape == expected.shape
        scale = np.abs(expected[np.isfinite(expected)]).max(initial=0)
        np.testing.assert_allclose(found.astype(np.float64), expected, 0, share * scale + 1e-3)


def halved(original, feeds, *, really=False, **options):
    """A converted copy, which must be valid and give the same answers. onnxruntime computes in
    float32 where it can; `really` also asks onnx's evaluator, which does not."""
    half = original.copy()
    passes.to_float16(half, **options)
    onnx.checker.check_model(ot.encode(half), full_check=True)
    before, after = session(original), session(half)
    types = {each.name: each.type for each in after.get_inputs()}
    if options.get("keep_io", True):
        ends = [[(v.name, v.declared) for v in (*m.inputs, *m.outputs)] for m in (original, half)]
        assert ends[0] == ends[1]
    runners = [after, ReferenceEvaluator(ot.to_onnx(half))] if really else [after]
    for feed in feeds:
        fitted = {
            name: value.astype(np.float16) if types.get(name) == "tensor(float16)" else value
            for name, value in feed.items()
        }
        for runner in runners:
            assert_near(runner.run(None, fitted), before.run(None, feed))
    return half


def cast_pairs(model, types=(F16, F32)):
    """The Casts to one of `types` that read another such."""
    casts = [c for c in model.find(ops.Cast) if c.to in types]
    made = {cast.output.name for cast in casts}
    return sum(cast.input.name in made for cast in casts)


def test_weights_and_arithmetic_are_converted_between_two_casts():
    model = parse(f"{HEAD} {{ a = MatMul(x, w)  y = Relu(a) }}", w=weight(4, 4))
    half = halved(model, [X], really=True)
    assert operators(half) == ["Cast", "MatMul", "Relu", "Cast"]
    assert half.weights["w"].dtype == dtype_of(half, "a") == F16
    assert not passes.to_float16(half)


def test_the_ends_are_converted_on_request():
    model = parse(f"{HEAD} <float[2,4] a> {{ a = MatMul(x, w)  y = Relu(a) }}", w=weight(4, 4))
    half = halved(model, [X], keep_io=False)
    assert operators(half) == ["MatMul", "Relu"]
    assert {half.graph.value(name).declared.dtype for name in "xay"} == {F16}


OVERFLOWING = {
    "variance": """s = Mul(x, x)  m = ReduceMean(s, one)  e = Add(m, eps)  r = Sqrt(e)
        y = Div(x, r)""",
    "reciprocal": """s = Pow(x, two)  m = ReduceMean(s, one)  e = Add(m, eps)  r = Sqrt(e)
        i = Reciprocal(r)  y = Mul(x, i)""",
    "norm": "n = ReduceL2(x, one)  c = Clip(n, eps)  y = Div(x, c)",
    "product": "n = Neg(x)  s = Mul(x, n)  m = ReduceMean(s, one)  e = Sub(m, two)  y = Div(x, e)",
    "mask": "k = Greater(x, two)  w = Where(k, x, low)  y = Softmax(w)",
    "filled mask": """s = Shape(x)  f = ConstantOfShape<value = float[1] {-1e9}>(s)
        k = Greater(x, two)  w = Where(k, x, f)  y = Softmax(w)""",
    "double mask": """c = Constant<value = double {-1e30}>()  f = Cast<to = 1>(c)
        k = Greater(x, two)  w = Where(k, x, f)  y = Softmax(w)""",
    "sum": "t = Tile(x, many)  a = Abs(t)  s = ReduceSum(a, one)  e = Add(s, two)  y = Div(x, e)",
    "exp": "h = Div(x, ten)  e = Exp(h)  p = Add(e, two)  y = Log(p)",
}


@pytest.mark.parametrize("body", OVERFLOWING.values(), ids=OVERFLOWING)
def test_what_would_overflow_stays(body):
    floats = {"eps": 1e-12, "two": 2, "ten": 10, "low": -3.4e38}
    numbers = {name: np.float32(number) for name, number in floats.items()}
    text = f"g (float[2,4] u) => (float[2,4] z) {{ x = Neg(u)  {body}  z = Neg(y) }}"
    half = halved(parse(text, one=[1], many=[1, 64], **numbers), [{"u": -LOUD["x"]}], really=True)
    assert dtype_of(half, "z_float16") == F16
    assert not cast_pairs(half)


def test_a_hazard_is_followed_through_functions_and_branches():
    model = parse("""g (float[2,4] x, bool c) => (float[2,4] y) {
            m = local.Low<by = -1e9>(x)
            s = If(c) <then_branch = t () => (float[2,4] p) { p = Add(m, x) },
                       else_branch = e () => (float[2,4] q) { q = Neg(x) }>
            y = Softmax(s)
        }
        <domain: "local", opset_import: ["": 18]>
        Low <by> (a) => (b) {
            k = Constant<value_float: float = @by>()  r = Relu(a)  b = Mul(r, k) }""")
    feeds = [{"x": np.abs(X["x"]), "c": np.array(taken)} for taken in (True, False)]
    assert dtype_of(halved(model, feeds, really=True), "s") == F32


def test_layers_of_one_sign_do_not_overflow_and_their_weights_are_halved():
    text = """g (float[1,64] x) => (float[1,64] y) {
        a = MatMul(x, w)  b = MatMul(a, w)  y = MatMul(b, w) }"""
    model = parse(text, w=np.ones((64, 64), np.float32))
    half = halved(model, [{"x": np.ones((1, 64), np.float32)}], really=True)
    assert half.weights["w"].dtype == F16


def test_floats_that_make_a_size_or_an_index_stay_exact():
    model = parse(
        """g (float[n] x, float[1] at) => (float[m] part, float[1] one, int64[1] size) {
            s = Shape(x)  f = Cast<to = 1>(s)  p = Mul(f, share)  size = Cast<to = 7>(p)
            r = Relu(x)  part = Slice(r, zero, size)
            moved = MatMul(at, step)  i = Cast<to = 7>(moved)  one = Gather(r, i)
        }""",
        share=np.float32(0.9999),
        step=np.full((1, 1), 1.0004, np.float32),
        zero=[0],
    )
    feed = {"x": np.arange(5001, dtype=np.float32) % 7, "at": np.array([4099], np.float32)}
    for keep_io in (True, False):
        assert dtype_of(halved(model, [feed], really=True, keep_io=keep_io), "r") == F16


def test_positions_stay_exact_up_to_their_sines():
    text = """g (int64[3] p, float[3] x) => (float[3] y) {
        f = Cast<to = 1>(p)  a = Mul(f, rate)  s = Sin(a)  y = Mul(s, x) }"""
    feed = {"p": np.array([1, 4097, 70001]), "x": np.ones(3, np.float32)}
    half = halved(parse(text, rate=np.float32(0.7)), [feed], really=True)
    assert dtype_of(half, "y_float16") == F16


def test_a_constant_that_is_read_both_ways_needs_no_cast():
    text = """g (float[1,1,3,3] x) => (float[1,1,3,4] y) {
        r = Resize(x, , scales)  y = Mul(r, scales) }"""
    model = parse(text, scales=np.array([1, 1, 1, 1.3334], np.float32))
    half = halved(model, [{"x": weight(1, 1, 3, 3)}])
    assert (half.weights["scales"].dtype, operators(half).count("Cast")) == (F32, 2)


@pytest.mark.parametrize(
    "maker",
    [
        "k = Constant<value_float = 0.5>()",
        "k = Constant<value_floats = [1.0, 2.0, 3.0, 4.0]>()",
        "k = Constant<value = float[1] {0.25}>()",
        "s = Shape(x)  k = ConstantOfShape(s)",
        "s = Shape(x)  k = ConstantOfShape<value = float[1] {3}>(s)",
        "b = IsNaN(x)  k = Cast<to = 1>(b)",
        "b = IsNaN(x)  k = CastLike(b, x)",
        "p = Constant<value_float = 1.0>()  k = Bernoulli<dtype = 1>(p)",
    ],
)
def test_attributes_that_give_a_type_are_converted(maker):
    half = halved(parse(f"{HEAD} {{ {maker}  y = Add(x, k) }}"), [X])
    assert dtype_of(half, "k") == F16


@pytest.mark.parametrize(
    "body",
    [
        "k = RandomNormal<shape = [4], seed = 1.0>()  y = Add(x, k)",
        "k = RandomUniform<shape = [4], seed = 1.0, dtype = 1>()  y = Add(x, k)",
        "k = RandomNormalLike<seed = 1.0>(x)  y = Add(x, k)",
        "k = RandomUniformLike<seed = 1.0, dtype = 1>(x)  y = Add(x, k)",
        "e = EyeLike(x)  y = Add(x, e)",
        """i = Constant<value = int64[2,4] {0,0,0,0,1,1,1,1}>()
           y = ScatterElements<reduction = "add">(x, i, x)""",
        """s = Constant<value = float[4] {1,2,3,4}>()
           n, m = LayerNormalization(x, s)  y = Add(n, m)""",
        "q, s, z = DynamicQuantizeLinear(x)  y = DequantizeLinear(q, s, z)",
    ],
)
def test_what_has_no_float16_form_stays(body):
    text = f"g (float[2,4] u) => (float[2,4] v) {{ x = Neg(u)  {body}  v = Neg(y) }}"
    assert dtype_of(halved(parse(text), [{"u": X["x"]}]), "v_float16") == F16


def test_an_unknown_operator_keeps_its_types():
    model = parse(f"{HEAD} {{ a = Relu(x)  b = local.Odd(a, w)  y = Neg(b) }}", w=weight(64, 64))
    passes.to_float16(model)
    odd = next(node for node in model.graph.nodes if node.op_type == "Odd")
    assert [dtype_of(model, value.name) for value in odd.inputs] == [F32, F32]
    assert dtype_of(model, "a") == F16


LOOPS = """g (float[2,4] x)
    => (float[2,4] last, float[3,2,4] all, float[6,4] joined, float[4] sum) {
    none = SequenceEmpty()
    last, items, all = Loop(three, , x, none) <body = b (int64 i, bool c, float[2,4] h,
            seq(float[2,4]) s) => (bool d, float[2,4] g, seq(float[2,4]) t, float[2,4] o) {
        d = Identity(c)  g = MatMul(h, w)  t = SequenceInsert(s, g)  o = Mul(g, g) }>
    mapped = SequenceMap(items) <body = m (float[2,4] a) => (float[2,4] n) { n = Neg(a) }>
    joined = ConcatFromSequence<axis = 0>(mapped)
    sum = Scan(start, joined) <num_scan_inputs = 1, body = s (float[4] p, float[4] q)
        => (float[4] r) { r = Add(p, q) }>
}"""


@pytest.mark.parametrize("keep_io", [True, False])
def test_loops_and_sequences_are_converted(keep_io):
    model = parse(LOOPS, three=np.int64(3), w=weight(4, 4), start=weight(4))
    half = halved(model, [X], keep_io=keep_io)
    assert half.weights["w"].dtype == half.weights["start"].dtype == F16
    assert ot.infer_shapes(half).graph.value("items").declared.elem_type.dtype == F16


def test_a_body_may_hide_an_outer_name_and_return_its_own_weight():
    model = parse(
        """g (float[2,4] x) => (float[2,4] y, float[3,4] all) {
            a = Neg(x)
            y, all = Loop(three, , a) <body = b (int64 i, bool c, float[2,4] x)
                    => (bool d, float[2,4] z, float[4] k) <float[4] k = {1, 2, 3, 0.1}> {
                d = Identity(c)  s = Mul(a, a)  e = Add(s, k)  r = Sqrt(e)  z = Div(x, r) }>
        }""",
        three=np.int64(3),
    )
    for keep_io in (True, False):
        halved(model, [X, LOUD], keep_io=keep_io)


def test_a_value_with_two_producers_is_refused():
    with pytest.raises(EditError, match="'y' is defined more than once"):
        passes.to_float16(parse(f"{HEAD} {{ y = Neg(x)  y = Abs(x) }}"))


def test_a_sequence_at_the_ends_keeps_its_type():
    model = parse(
        """g (seq(float[4]) s) => (seq(float[4]) t) {
            a = SequenceAt(s, zero)  b = MatMul(a, w)  t = SequenceInsert(s, b) }""",
        zero=np.int64(0),
        w=weight(4, 4),
    )
    assert halved(model, [{"s": list(X["x"])}]).weights["w"].dtype == F16


def test_an_empty_optional_is_converted():
    model = parse("g () => (optional(float[2]) o) { o = Optional<type = float[2]>() }")
    passes.to_float16(model, keep_io=False)
    onnx.checker.check_model(ot.encode(model), full_check=True)
    assert model.outputs[0].declared.elem_type.dtype == F16


FUNCTIONS = """g (float[2,4] x) => (float[2,4] y, int64[2] t) {
        [first] a = local.Scale(x)  b = local.Scale(a)  y = local.Twice(b)
        s = Shape(x)  t = local.Twice(s)
    }
    <domain: "local", opset_import: ["": 18]>
    Scale (p) => (q) { k = Constant<value_float = 0.3>()  q = Mul(p, k) }
    <domain: "local", opset_import: ["": 18]>
    Twice (p) => (q) { q = Add(p, p) }"""


def test_functions_are_converted_unless_they_take_several_types():
    half = halved(parse(FUNCTIONS), [X])
    assert [dtype_of(half, name) for name in "aby"] == [F16, F16, F32]
    assert [len(function.nodes) for function in half.functions] == [2, 1]


def test_a_kept_call_keeps_its_function():
    model = parse(FUNCTIONS)
    assert not passes.to_float16(model, keep=["first"])


@pytest.mark.parametrize(
    "keep",
    [lambda m: ["mid"], lambda m: "b", lambda m: [m.graph.value("b")], lambda m: m.find(ops.Gemm)],
)
def test_nodes_are_kept_by_name_output_or_view(keep):
    text = f"{HEAD} {{ a = MatMul(x, u)  [mid] b = Gemm(a, v)  y = MatMul(b, w) }}"
    model = parse(text, u=weight(4, 64), v=weight(64, 64), w=weight(64, 4))
    report = passes.to_float16(model, keep=keep(model))
    assert [model.weights[name].dtype for name in "uvw"] == [F16, F32, F16]
    assert report.changes["nodes kept in float32 as asked"] == 1


def test_a_misspelt_node_is_refused():
    with pytest.raises(EditError, match="did you mean 'first'"):
        passes.to_float16(parse(FUNCTIONS), keep=["frist"])


def test_casts_that_are_there_are_reused_or_removed():
    text = f"""{HEAD} {{ a = Cast<to = 10>(x)  b = Neg(a)  c = Cast<to = 1>(b)  d = Relu(c)
        e = Cast<to = 11>(d)  y = Cast<to = 1>(e) }}"""
    assert operators(halved(parse(text), [X])) == ["Cast", "Neg", "Relu", "Cast"]


@pytest.mark.parametrize("keep_io", [True, False])
def test_outputs_may_be_inputs_weights_or_read_again(keep_io):
    text = """g (float[2,4] x) => (float[2,4] x, float[4] w, float[2,4] a, float[2,4] b) {
        a = Add(x, w)  b = Neg(a) }"""
    assert not cast_pairs(halved(parse(text, w=weight(4)), [X], keep_io=keep_io))


@pytest.mark.parametrize(("ir_version", "dtype"), [(3, F16), (8, F32)])
def test_a_weight_that_may_be_fed_keeps_its_type(ir_version, dtype):
    text = "g (float[2,4] x, float[4] w) => (float[2,4] y) { y = Add(x, w) }"
    model = parse(text, opset=8, ir_version=ir_version, w=weight(4))
    assert halved(model, [X]).weights["w"].dtype == dtype


def test_a_sparse_weight_stays_sparse():
    model = parse(f"{HEAD} {{ k = Constant<value_float = 0.0>()  y = Add(x, k) }}")
    constant = model.graph.nodes[0]
    constant.proto.attribute = []
    constant.set_attribute("sparse_value", ot.SparseTensor.from_numpy(np.eye(2, 4, dtype="f4")))
    stored = halved(model, [X]).graph.nodes[1].proto.attribute[0].sparse_tensor
    assert stored.values.data_type == F16


def test_a_failure_undoes_everything():
    model = parse(LOOPS, three=np.int64(3), w=weight(4, 4), start=weight(4))
    before = ot.encode(model)
    with pytest.raises(KeyError), ot.edit.transaction(model):
        assert passes.to_float16(model)
        raise KeyError
    assert ot.encode(model) == before
    model.weights["start"].proto.raw_data = b"short"
    with pytest.raises(TensorError, match="'start'"):
        passes.to_float16(model)
    assert model.weights["w"].dtype == F32


@pytest.mark.parametrize("side_file", [None, "m.data"])
def test_weights_on_disk_are_held_one_at_a_time(tmp_path, side_file):
    steps = " ".join(f"h{i + 1} = MatMul(h{i}, w{i})" for i in range(24))
    weights = {f"w{i}": weight(512, 512) / 6 for i in range(24)}
    text = f"g (float[1,512] h0) => (float[1,512] h24) {{ {steps} }}"
    ot.save(parse(text, **weights), tmp_path / "m.onnx", external_data=side_file)
    passes.to_float16(parse(f"{HEAD} {{ y = Neg(x) }}"))  # so that no import is counted
    with ot.load(tmp_path / "m.onnx", lazy=True) as model:
        tracemalloc.start()
        passes.to_float16(model)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        ot.save(model, tmp_path / "half.onnx")
    assert peak < 6 << 20
    stored = ot.load(tmp_path / "half.onnx").weights["w23"].numpy(np.float16)
    np.testing.assert_array_equal(stored, weights["w23"].astype(np.float16))


def test_a_large_weight_is_read_in_slices(tmp_path):
    table = np.arange(1 << 23, dtype=np.float32).reshape(-1, 4) % 999
    text = "g (int64[1] i) => (float[1,4] y) { g = Gather(table, i)  y = Relu(g) }"
    ot.save(parse(text, table=table), tmp_path / "m.onnx")
    passes.to_float16(parse(f"{HEAD} {{ y = Neg(x) }}"))
    with ot.load(tmp_path / "m.onnx", lazy=True) as model:
        tracemalloc.start()
        passes.to_float16(model)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        np.testing.assert_array_equal(model.weights["table"].numpy(np.float16), table)
    assert peak < table.nbytes / 3


@pytest.mark.parametrize("seed", range(40))
def test_random_graphs(seed):
    model, feeds = random_model(seed)
    half = halved(model, feeds, keep_io=seed % 2 == 0)
    assert cast_pairs(half) <= cast_pairs(model)
    assert not passes.to_float16(half, keep_io=seed % 2 == 0)


@pytest.mark.parametrize(
    ("ending", "pairs"),
    [
        ("i = Cast<to = 7>(r)  j = Cast<to = 7>(i)  k = Neg(j)  y = Cast<to = 11>(k)", 0),
        ("s = ArgMax(r)  i = Cast<to = 7>(s)  j = Cast<to = 6>(i)  y = CastLike(j, d)", 0),
        ("s = ArgMax(r)  f = Cast<to = 11>(s)  y = Cast<to = 11>(f)", 0),
        ("i = Cast<to = 7>(r)  y = Cast<to = 11>(i)", 1),
    ],
)
def test_pairs_that_the_model_had_go_unless_both_casts_matter(ending, pairs):
    model = parse(
        f"""g (float[2,4] x) => (double[?,4] y) {{
        d = Constant<value = double {{0}}>()  r = Relu(x)  {ending} }}"""
    )
    assert cast_pairs(halved(model, [X]), ot.DataType) == pairs


def test_shared_models(shared, tmp_path):
    paths = [p for name in ("exports", "traps", "passes") for p in (shared / name).glob("*.onnx")]
    assert len(paths) > 30
    runs = []
    for path in paths:
        model = ot.load(path)
        half = halved(model, stored_feeds(path), really=path.stem.startswith("half_mask"))
        assert cast_pairs(half) <= cast_pairs(model), path.name
        assert path.parent.name != "exports" or not cast_pairs(half, ot.DataType), path.name
        assert not passes.to_float16(half), path.name
        runs += [(half, stored_feeds(path)[0])] * (path.parent.name == "exports")
    assert len(runs) == 16
    assert_default_sessions_run(runs, tmp_path)


def test_minilm_is_half_the_size(minilm_path):
    with ot.load(minilm_path, lazy=True) as model:
        half = model.copy()
        passes.to_float16(half)
        assert len(ot.encode(half)) <= 0.51 * minilm_path.stat().st_size
        products = [node for node in half.find(ops.MatMul) if node.B.name in half.weights]
        assert [half.weights[node.B.name].dtype for node in products] == [F16] * 36
        assert not ot.compare(model, half, rtol=0.01)
