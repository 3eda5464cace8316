"""`make_dynamic`, against what onnxruntime computes for each row, or at the other size."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose

import onnxtyped as ot
from onnxtyped import edit, passes
from onnxtyped.errors import EditError
from tests.edit.random_rows import Maker
from tests.support import assert_valid, parse, run, session

CLOSE = {"rtol": 2e-3, "atol": 2e-4}


def made_up(model, seed, sizes=None):
    random, feed = np.random.default_rng(seed), {}
    for value in model.inputs:
        shape = sizes[value.name].shape if sizes else ()
        shape = [n if isinstance(n, int) else shape[i] for i, n in enumerate(value.shape)]
        if value.dtype == ot.DataType.FLOAT:
            feed[value.name] = random.normal(size=shape).astype(np.float32)
        else:
            feed[value.name] = random.integers(0, 2, shape)
            feed[value.name][..., 0] |= "mask" in value.name
    return feed


def batch_axis(value):
    return next((axis for axis, size in enumerate(value.declared.shape) if "batch" in str(size)), 0)


def freed(model, name="batch", axes=None, **options):
    new = model.copy()
    edit.make_dynamic(new, name, axes, **options)
    assert_valid(new, full=True)
    return new


def assert_keeps_rows(model, axes=None, sizes=None):
    """Three old batches at once, and then the first row alone."""
    new, feeds = freed(model, "batch", axes), [made_up(model, seed, sizes) for seed in range(3)]
    old_session, new_session = session(model), session(new)
    results = [old_session.run(None, feed) for feed in feeds]
    at = {value.name: batch_axis(value) for value in new.inputs}
    whole = {name: np.concatenate([feed[name] for feed in feeds], at[name]) for name in at}
    found = new_session.run(None, whole)
    first = new_session.run(None, {name: whole[name].take([0], at[name]) for name in at})
    for value, one, got, *parts in zip(new.outputs, first, found, *results, strict=True):
        axis = batch_axis(value)
        wanted = np.stack(parts) if got.ndim > parts[0].ndim else np.concatenate(parts, axis)
        assert_allclose(got, wanted, **CLOSE)
        assert_allclose(one, wanted.take(range(one.shape[axis]), axis), **CLOSE)
    return new


def assert_refused(model, match, *arguments, **options):
    before = ot.encode(model)
    with pytest.raises(EditError, match=match):
        edit.make_dynamic(model, *(arguments or ["batch"]), **options)
    assert ot.encode(model) == before


def test_mnist_takes_a_batch(mnist):
    assert assert_keeps_rows(mnist).outputs[0].declared.shape == ("batch", 10)


def test_an_old_model_keeps_its_versions(shared):
    model = ot.load(shared / "real" / "ROCm__AMDMIGraphX" / "mnist-7.onnx")
    new = assert_keeps_rows(model)
    assert (new.proto.ir_version, new.opsets, len(new.inputs)) == (3, model.opsets, 1)


@pytest.mark.parametrize("name", ["gru_tagger_ts", "neox_dy", "yolo_ts"])
def test_frozen_exports(shared, name):
    model, feed = (
        ot.load(shared / "frozen" / f"{name}.onnx"),
        np.load(shared / "frozen" / f"{name}.1.npz"),
    )
    new = freed(model)
    rows = [run(model, {k: v[i : i + 1] for k, v in feed.items()})[0] for i in range(3)]
    assert_allclose(run(new, dict(feed))[0], np.concatenate(rows), **CLOSE)
    assert new.outputs[0].declared.shape == ("batch", *model.outputs[0].declared.shape[1:])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("rows", "chosen", "mixing"),
    [
        (1, slice(None), ["detect_ts"]),
        (2, slice(3, 11), ["cond_mask_dy", "detect_ts", "loop_if_ts"]),
    ],
)
def test_exports_with_a_fixed_batch(exports, rows, chosen, mixing):
    refused = []
    for path in exports[chosen]:
        model = ot.load(path)
        edit.set_dim(model, "batch", rows)
        passes.simplify(model)
        try:
            new = assert_keeps_rows(model, sizes=np.load(path.with_suffix(".0.npz")))
        except EditError:
            refused.append(path.stem)
        else:
            assert any("batch" in str(size) for size in new.outputs[0].declared.shape)
    assert refused == mixing


def first_output(loaded, x):
    return loaded.run(None, {"x": x})[0]


def is_accepted_and_right(seed, rows):
    model = Maker(seed, rows).model()
    try:
        new = freed(model)
    except EditError:
        return False
    old, now = (partial(first_output, session(each)) for each in (model, new))
    xs = [made_up(model, each)["x"] for each in range(3)]
    parts, whole = list(map(old, xs)), np.concatenate(xs)
    assert_allclose(now(xs[0]).reshape(parts[0].shape), parts[0], **CLOSE)
    # Wherever the rows are, the same numbers must come out however they are dealt into batches.
    for batches in ([whole], whole[:, None], [whole[::-2], whole[-2::-2]]):
        found = np.concatenate([now(batch).ravel() for batch in batches])
        assert_allclose(np.sort(found), np.sort(parts, None), **CLOSE)
    if rows == 1:
        got, axis = now(whole), batch_axis(new.outputs[0])
        wanted = np.stack(parts) if got.ndim > parts[0].ndim else np.concatenate(parts, axis)
        assert_allclose(got, wanted, **CLOSE)
    return True


@pytest.mark.parametrize("rows", [1, 2, 3])
def test_random_graphs_are_right_or_refused(rows):
    assert 8 < sum(is_accepted_and_right(seed, rows) for seed in range(30)) < 30


MIXING = [
    "m = ReduceMean<axes = [0]>(x)  y = Sub(x, m)",
    "m = ReduceMax(x)  y = Div(x, m)",
    "y = Softmax<axis = 0>(x)",
    "y = CumSum(x, zero)",
    "y = LayerNormalization<axis = 0>(x, w)",
    "y, m, v = BatchNormalization<training_mode = 1>(x, w, w, w, w)",
    "t = Transpose(x)  g = MatMul(x, t)  y = MatMul(g, x)",
    "t = Transpose(x)  g = MatMul(t, x)  y = MatMul(x, g)",
    "c = Concat<axis = 0>(x, x)  y = Neg(c)",
    "g = Gather(x, zero)  y = Add(x, g)",
    "y = Pad(x, pads)",
    "y, i = TopK<axis = 0>(x, one)",
    "q, s, z = DynamicQuantizeLinear(x)  y = DequantizeLinear(q, s, z)",
    "r = RandomNormal<shape = [1, 4]>()  y = Add(x, r)",
    "y = other.Unknown(x)",
]
WEIGHTS = (
    "<int64 zero = {0}, int64[1] one = {1}, int64[4] pads = {1, 0, 0, 0}, float[4] w = {1,2,3,4}>"
)


@pytest.mark.parametrize("rows", [1, 4])
@pytest.mark.parametrize("nodes", MIXING)
def test_rows_that_interact_are_refused(nodes, rows):
    text = f"g (float[{rows}, 4] x) => (float[?, 4] y) {WEIGHTS} {{ {nodes} }}"
    assert_refused(parse(text, '"": 17, "other": 1'), r"^\w.* node of '\w'.*(row|random)")


@pytest.mark.parametrize(("stored", "is_alike"), [("1, 2, 1, 2", True), ("1, 2, 1, 3", False)])
def test_a_constant_must_be_the_same_for_each_row(stored, is_alike):
    model = parse(f"""g (float[2, 3, 2] x) => (float[2, 4, 2] y) <float[2, 1, 2] c = {{{stored}}}>
        {{ y = Concat<axis = 1>(c, x) }}""")
    if is_alike:
        assert_keeps_rows(model)
    else:
        assert_refused(model, "Concat.*'c' has a part for each of the 2 rows")


KEPT = {
    "squeeze without axes": """(float[R, 4, 1, 1] x) => (float[?, 4] y) <int64[2] s = {R, 4}>
        { q = Squeeze(x)  m = Softmax(q)  y = Reshape(m, s) }""",
    "heads of one token": """(float[R, 1, 4] x) => (float[R, 4] y)
        <int64[3] s = {1, -1, 2}, int64[2] t = {R, 4}> {
        f = Transpose<perm = [1, 0, 2]>(x)  h = Reshape(f, s)  q = Transpose<perm = [1, 0, 2]>(h)
        k = Transpose<perm = [1, 2, 0]>(h)  a = MatMul(q, k)  o = MatMul(a, q)
        y = Reshape(o, t) }""",
    "heads beside an axis of 1": """(float[R, 2, 3, 1] x) => (float[R, 2, 3, 3] y)
        <int64[3] s = {-1, 3, 1}, int64[4] t = {R, 2, 3, 3}, float[3] w = {1, 2, 3}>
        { h = Reshape(x, s)  m = Mul(h, w)  y = Reshape(m, t) }""",
    "a product that transposes": """(float[R, 3, 2] x) => (float[R, 3, 3] y)
        { t = Transpose<perm = [1, 0, 2]>(x)
          y = com.microsoft.FusedMatMul<transBatchA = 1, transBatchB = 1, transB = 1>(t, t) }""",
    "resize": """(float[R, 2, 2, 2] x) => (float[R, 2, 4, 4] y) <int64[4] s = {R, 2, 4, 4}>
        { y = Resize(x, , , s) }""",
    "one constant for rows and a weight": """(float[R, 2, 2] x) => (float[R, 4] y)
        <int64[2] s = {R, 4}, float[4] w = {1, 2, 3, 4}>
        { a = Reshape(x, s)  b = Expand(w, s)  c = Expand(a, s)  y = Mul(c, b) }""",
    "zeros like the input": """(float[R, 3] x) => (float[R, 3] y)
        { s = Shape(x)  y = ConstantOfShape(s) }""",
    "own element of each row": """(float[R, 3, 2] x) => (float[R, 2] y)
        <int64 a = {0}, int64 b = {R}, int64 c = {1}, int64 d = {3}>
        { r = Range(a, b, c)  o = Mul(r, d)  i = Add(o, c)  f = Flatten<axis = 2>(x)
          y = Gather(f, i) }""",
    "branches": """(float[R, 4] x) => (float[R, 2, 2] y) <int64[3] s = {R, 2, 2}, float h = {1}> {
        c = Cast<to = 9>(h)  n = Not(c)  a = Identity(x)
        y = If(c) <then_branch = t () => (float[R, 2, 2] p) { p = Reshape(a, s) },
                   else_branch = e () => (float[R, 2, 2] q) { q = Expand(h, s) }> }""",
    "a branch that the batch size chooses": """(float[R, 4] x) => (float[R, 4] y)
        <int64 z = {0}, int64 k = {5}, int64[1] a = {0}> {
        s = Shape(x)  n = Gather(s, z)  c = Less(n, k)
        y = If(c) <then_branch = t () => (float[R, 4] p) { p = Neg(x) },
                   else_branch = e () => (float[R, 4] q) { q = Softmax<axis = 0>(x) }> }""",
    "loop": """(float[R, 4] x) => (float[R, 4] y, float[3, R, 2, 2] z)
        <int64 n = {3}, int64[2] s = {R, 4}, int64[3] t = {R, 2, 2}> {
        h = ConstantOfShape(s)
        y, z = Loop(n, , h) <body = b (int64 i, bool c, float[R, 4] a)
            => (bool d, float[R, 4] o, float[R, 2, 2] e)
            { d = Identity(c)  k = Cos(a)  o = Add(k, x)  e = Reshape(a, t) }> }""",
    "scan": """(float[R, 3, 4] x) => (float[R, 4] y, float[R, 3, 4] z) <int64[2] s = {R, 4}> {
        h = ConstantOfShape(s)
        y, z = Scan(h, x) <num_scan_inputs = 1, scan_input_axes = [1], scan_output_axes = [1],
            body = b (float[R, 4] a, float[R, 4] v) => (float[R, 4] o, float[R, 4] e)
            { o = Add(a, v)  e = Reshape(o, s) }> }""",
    "function": """(float[R, 2, 2] x) => (float[R, 4] y) <int64[3] s = {R, 2, 2}, float h = {2}>
        { w = Expand(h, s)  a = local.Flat(x)  b = local.Flat(w)  y = Add(a, b) }
        <domain: "local", opset_import: ["": 21]>
        Flat (v) => (o) { s = Constant<value_ints = [R, 4]>()  o = Reshape(v, s) }""",
}


@pytest.mark.parametrize("rows", [1, 2])
@pytest.mark.parametrize("case", KEPT)
def test_baked_sizes_are_rewritten(case, rows):
    text = (
        KEPT[case].replace("[R", f"[{rows}").replace("{R", f"{{{rows}").replace(" R,", f" {rows},")
    )
    new = assert_keeps_rows(parse(f"g {text}", '"": 21, "local": 1, "com.microsoft": 1'))
    assert all("batch" in value.declared.shape for value in new.outputs)


def flat_lookup(first):
    """`x[arange(2)[:, None], arange(n)]`, as transformers' masks are exported."""
    return parse(f"""g (float[2, n] x) => (float[2, m, 1] y)
        <int64[2, 1] r = {{0, 1}}, int64 first = {{{first}}}, int64 one = {{1}}> {{
        s = Shape(x)  k = Gather(s, one)  own = Range(first, k, one)  starts = Mul(r, k)
        i = Add(own, starts)  f = Flatten<axis = 2>(x)  y = Gather(f, i) }}""")


def test_rows_of_any_length_may_be_looked_up_flat():
    assert_keeps_rows(flat_lookup(0), sizes={"x": np.empty((2, 5))})
    assert_refused(flat_lookup(-1), "Gather.*one row would change another")


def test_a_look_up_in_a_mask_of_ones_is_the_same_for_each_row():
    model = parse("""g (float[2, n] x) => (float[2, n] y)
        <int64[2, 1] r = {0, 1}, int64 zero = {0}, int64 one = {1}, int64[1] flat = {-1}> {
        s = Shape(x)  k = Gather(s, one)  own = Range(zero, k, one)  starts = Mul(r, k)
        i = Add(own, starts)  m = ConstantOfShape<value = float[1] {1}>(s)  f = Reshape(m, flat)
        g = Gather(f, i)  y = Add(g, x) }""")
    assert_keeps_rows(model, sizes={"x": np.empty((2, 5))})


@pytest.mark.parametrize("dim", ["batch", "N", "?"])
@pytest.mark.parametrize("rows", [1, 2])
def test_an_axis_that_is_only_declared_dynamic_is_freed(dim, rows):
    model = parse(f"""g (float[{dim}, 2, 2] x) => (float[{dim}, 4] y) <int64[2] s = {{{rows}, 4}}>
        {{ r = Reshape(x, s)  y = Softmax(r) }}""")
    new, x = freed(model), np.random.default_rng(0).random((3 * rows, 2, 2), np.float32)
    wanted = [run(model, {"x": part})[0] for part in np.split(x, 3)]
    assert_allclose(run(new, {"x": x})[0], np.concatenate(wanted), **CLOSE)
    assert new.outputs[0].declared.shape == ("batch", 4)


def test_a_refusal_leaves_a_declared_name():
    model = parse("""g (float[N, 2, 2] x) => (float[N, 4] y) <int64[2] s = {2, 4}>
        { r = Reshape(x, s)  y = Softmax<axis = 0>(r) }""")
    assert_refused(model, "Softmax")


def test_a_squeezed_batch_comes_back_in_front():
    model = parse("g (float[1, 4, 1] x) => (float[4] y) { q = Squeeze(x)  y = Softmax<axis=0>(q) }")
    assert assert_keeps_rows(model).outputs[0].declared.shape == ("batch", 4)


def test_a_recurrent_state_has_its_batch_on_axis_1():
    model = parse("""g (float[1, 3, 2] x, float[1, 1, 1] h0) => (float[1, 1, 1] h)
        <float[1, 1, 2] w = {1, 2}, float[1, 1, 1] r = {0.5}>
        { t = Transpose<perm = [1, 0, 2]>(x)  y, h = RNN<hidden_size = 1>(t, w, r, , , h0) }""")
    assert_refused(model, "RNN")
    assert_keeps_rows(model, {"x": 0, "h0": 1})
    shapes = [value.shape for value in freed(model, "n", {"h0": 1}).inputs]
    assert shapes == [("n", 3, 2), (1, "n", 1)]


def test_an_input_that_is_left_out_serves_every_row():
    model = parse(
        "g (float[1, 2] x, float[1, 2] k) => (float[1, 4] y) { y = Concat<axis=1>(x, k) }"
    )
    x, k = np.float32([[1, 2], [3, 4]]), np.float32([[5, 6]])
    (y,) = run(freed(model, "n", {"x": 0}), {"x": x, "k": k})
    assert y.tolist() == [[1, 2, 5, 6], [3, 4, 5, 6]]


def image_network(h):
    return parse(f"""g (float[1, 2, {h}, 8] x) => (float[1, 4, {h}, 8] y) <
        int64[3] flat = {{1, 2, {4 * h // 2}}}, int64[4] back = {{1, 2, {h // 2}, 4}},
        int64[4] full = {{1, 2, {h}, 8}}> {{
        p = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(x)  f = Reshape(p, flat)
        s = Softmax(f)  b = Reshape(s, back)  u = Resize(b, , , full)
        y = Concat<axis = 1>(u, x) }}""")


def text_network(n):
    return parse(f"""g (float[1, {n}, 8] x) => (float[1, {n - 1}, 16] y) <
        int64[4] heads = {{1, {n}, 2, 4}}, int64[3] back = {{1, {n}, 8}}, int64[1] zero = {{0}},
        int64[1] end = {{{n}}}, int64[1] one = {{1}}, int64[2] parts = {{1, {n - 1}}}> {{
        h = Reshape(x, heads)  s = Softmax<axis = 1>(h)  b = Reshape(s, back)
        c = Slice(b, zero, end, one)  z = ConstantOfShape(back)  j = Concat<axis = 2>(c, z)
        first, rest = Split<axis = 1>(j, parts)  y = Add(first, rest) }}""")


@pytest.mark.parametrize(("network", "axis"), [(image_network, 2), (text_network, 1)])
def test_another_axis_gives_the_network_at_another_size(network, axis):
    new = freed(network(8), "n", {"x": axis})
    assert "n" in new.outputs[0].declared.shape[axis]
    for size in (4, 8, 22):
        feed = made_up(network(size), size)
        assert_allclose(run(new, feed)[0], run(network(size), feed)[0], **CLOSE)


def test_a_weight_that_fixes_the_size_is_named(mnist):
    assert_refused(mnist, "MatMul node 'Times212'.*old size", "height", {mnist.inputs[0]: 2})


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ("y = Add(x, w)", "'w' fixes the size at 4"),
        ("y = Gather<axis = 1>(x, last)", "position 3 of 4"),
        ("r = Reshape(x, split)  y = Flatten(r)", "which part"),
    ],
)
def test_another_axis_is_not_guessed_at(nodes, cause):
    model = parse(f"""g (float[1, 4] x) => (float[1, ?] y)
        <float[4] w = {{1, 2, 3, 4}}, int64[1] last = {{3}}, int64[3] split = {{1, 2, 2}}>
        {{ {nodes} }}""")
    assert_refused(model, cause, "n", {"x": 1})


@pytest.mark.parametrize("nodes", ["y = Squeeze(x)", "y = Expand(x, s)", "y = Add(x, w)"])
def test_a_size_of_1_that_is_relied_on_stays(nodes):
    weights = "<int64[2] s = {2, 3}, float[3] w = {1, 1, 1}>"
    model = parse(f"g (float[2, 1] x) => (float[] y) {weights} {{ {nodes} }}")
    assert_refused(model, "removes the axis|size of 1|fixes the size", "n", {"x": 1})


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ("t = ReduceSum(x, one)  y = Div(t, six)", "Div.*6 may follow from the old 6"),
        ("t = ReduceMean<axes = [1]>(x)  n = Neg(t)  y = Mul(bessel, n)", "Mul.*1.2 may follow"),
        (
            "z = ConstantOfShape(s)  v, i = TopK(x, one)  y = ScatterElements<axis = 1>(z, i, v)",
            "'z' may fix the size at 6",
        ),
        ("u = Unsqueeze(x, two)  f = DFT(u, k)  y = ReduceMax<axes = [2], keepdims = 0>(f)", "DFT"),
    ],
)
def test_an_old_size_that_hides_in_a_number_is_refused(nodes, cause):
    model = parse(
        f"""g (float[1, 6] x) => (float[1, ?] y) <int64[1] one = {{1}}, int64[1] two = {{2}},
        int64 k = {{6}}, int64[2] s = {{1, 6}}, float six = {{6}}, float bessel = {{1.2}}>
        {{ {nodes} }}""",
        '"": 17',
    )
    assert_refused(model, cause, "n", {"x": 1})


@pytest.mark.parametrize(("k", "count"), [(6, 9), (3, 3)])
def test_a_sort_goes_on_taking_every_element(k, count):
    model = parse(f"""g (float[1, 6] x) => (float[1, {k}] y) <int64[1] k = {{{k}}}>
        {{ y, i = TopK(x, k) }}""")
    x = np.arange(9, dtype="f")[None]
    assert_allclose(run(freed(model, "n", {"x": 1}), {"x": x})[0], x[:, ::-1][:, :count])


def test_the_caller_can_say_what_the_axis_is():
    model = parse("g (float[3, 2] x) => (float[3, 2] y) { y = Softmax<axis = 0>(x) }")
    assert freed(model, "time", batch=False).outputs[0].declared.shape == ("time", 2)
    model = parse("g (float[3, 2] x) => (float[3, 2] y) { y = Softmax(x) }")
    assert_refused(model, "Softmax", "n", {"x": 1}, batch=True)
    assert_refused(model, "Softmax", "batch_size", {"x": 1})


@pytest.mark.parametrize(
    ("name", "axes", "cause"),
    [
        ("", None, "must be a word"),
        ("n + 1", None, "must be a word"),
        ("n", None, "several sizes: 1 in 'x'.*2 in 'k'"),
        ("n", {"z": 0}, "no input named 'z'"),
        ("n", {"x": 2}, "no axis 2"),
        ("n", {"x": 1}, "no fixed size"),
        ("n", {}, "no input"),
        ("m", {"x": 0}, "name of axis 1 of 'x'"),
    ],
)
def test_bad_arguments(name, axes, cause):
    model = parse("g (float[1, m] x, float[2] k) => (float[1, 2] y) { y = Add(x, k) }")
    assert_refused(model, cause, name, axes)


def test_a_transaction_undoes_it():
    model = parse("g " + KEPT["function"].replace("R,", "1,"), '"": 21, "local": 1')
    before = ot.encode(model)
    with pytest.raises(KeyError), edit.transaction(model):
        edit.make_dynamic(model, "batch")
        raise KeyError
    assert ot.encode(model) == before
    assert_keeps_rows(model)


@pytest.mark.sweep
def test_minilm(minilm_path):
    model = ot.load(minilm_path)
    edit.set_dim(model, "batch_size", 1)
    new = assert_keeps_rows(model, sizes=dict.fromkeys(model.inputs.keys(), np.zeros((1, 5))))
    assert new.outputs[0].declared.shape == ("batch", "sequence_length", 384)


def test_a_loop_over_a_fixed_length_is_refused():
    model = parse("""g (float[1, 3] x) => (float[3, 1] y) <int64 n = {3}> {
        y = Loop(n, "") <body = b (int64 i, bool c) => (bool d, float[1] e)
            { d = Identity(c)  e = Gather<axis = 1>(x, i) }> }""")
    assert_refused(model, "Gather.*the loop", "n", {"x": 1})


def test_each_row_takes_its_own_branch():
    model = parse("""g (float[1, 2] x) => (float[1, 2] y) <float z = {0}> {
        s = ReduceSum<keepdims = 0>(x)  c = Greater(s, z)
        y = If(c) <then_branch = t () => (float[1, 2] p) { p = Identity(x) },
                   else_branch = e () => (float[1, 2] q) { q = Neg(x) }> }""")
    (y,) = run(freed(model), {"x": np.float32([[1, 2], [-9, 1], [3, -1]])})
    assert y.tolist() == [[1, 2], [9, -1], [3, -1]]
