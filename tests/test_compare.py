import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, passes
from tests.passes.support import parse, stored_feeds

CHAIN = """g (float[batch,4] x) => (float[batch,4] y) {
    a = Relu(x)  b = MatMul(a, w)  c = Tanh(b)  y = Neg(c) }"""
W = np.random.default_rng(0).standard_normal((4, 4)).astype(np.float32)


def made(text, **weights):
    model = parse(text, **weights)
    result = ot.compare(model, model)
    assert not result
    return result.feeds


def test_equal_models_agree_and_stay_unchanged():
    a, b = parse(CHAIN, w=W), parse(CHAIN, w=W)
    before = ot.encode(a)
    result = ot.compare(a, b)
    assert (bool(result), result.first) == (False, None)
    assert [(v.name, v.op_type, v.is_output) for v in result][-2:] == [
        ("c", "Tanh", False),
        ("y", "Neg", True),
    ]
    assert str(result) == "the models agree on 4 values; the outputs are equal"
    assert ot.encode(a) == ot.encode(b) == before


def test_the_first_value_that_differs_is_named_even_in_an_unsorted_graph():
    a, b = parse(CHAIN, w=W), parse(CHAIN, w=W + np.float32(0.01))
    a.graph.proto.node = a.graph.proto.node[::-1]
    result = ot.compare(a, b, {"x": np.ones((1, 4), np.float32)})
    assert result.first == "b"
    assert [value.name for value in result.differing] == ["b", "c", "y"]
    assert result.differing[0].max_difference == pytest.approx(0.04, rel=1e-3)
    assert "first in 'b'" in str(result) and "4 of 4 values differ" in str(result)
    assert ot.compare(a, b, outputs_only=True).first == "y"
    assert not ot.compare(a, b, atol=0.1)


def test_a_mask_does_not_hide_a_difference():
    text = "g (float[4] x) => (float[4] y) { y = Add(x, m) }"
    a, b = (parse(text, m=np.array([n, 0, -1e9, -3e38], np.float32)) for n in (0, 0.01))
    assert ot.compare(a, b).first == "y"


def test_shapes_and_missing_outputs_are_differences():
    a = parse("g (float[2,3] x) => (float[?,?] y, float[2,3] z) { y = Neg(x)  z = Abs(x) }")
    b = parse("g (float[2,3] x) => (float[?,?] y) { y = Transpose(x) }")
    assert [value.detail for value in ot.compare(a, b)] == [
        "it is float32[3, 2], not float32[2, 3]",
        "only the first model has it",
    ]


def test_float16_gets_its_own_inputs_and_tolerance():
    a = parse(CHAIN, w=W)
    passes.to_float16(b := a.copy(), keep_io=False)
    assert not ot.compare(a, b)
    assert ot.compare(a, b, rtol=1e-6).first == "a"


def test_random_operators_draw_alike_but_not_as_each_other():
    text = "g (float[9] x) => (float[9] y) {{ a = RandomNormalLike(x)  {} }}"
    two = parse(text.format("b = RandomNormalLike(x)  y = Sub(a, b)"))
    assert not ot.compare(two, two.copy())
    assert ot.compare(two, parse(text.format("y = Sub(a, a)"))).first == "y"


def test_containers_strings_and_narrow_floats_are_compared():
    text = """g (float[4] x, string[2] t) => (seq(float[4]) s, string[2] u) {{
        n = {}(x)  s = SequenceConstruct(x, n)  u = Identity(t) }}"""
    result = ot.compare(parse(text.format("Neg")), parse(text.format("Abs")))
    assert [(value.name, value.differs) for value in result] == [
        ("n", True),
        ("s", True),
        ("u", False),
    ]
    assert made("""g (float[4] x) => (seq(float[4]) s) {
        b = Cast<to = 16>(x)  f = Cast<to = 1>(b)  s = SequenceConstruct(f) }""")


def test_made_inputs_follow_the_seed_the_dims_and_the_given_ones():
    model = parse("g (float[n,4] a, float[n,4] b) => (float[n,4] y) { y = Add(a, b) }")
    one, again, other = (ot.compare(model, model, seed=seed).feeds for seed in (1, 1, 2))
    assert (one["a"] == again["a"]).all()
    assert (one["a"] != other["a"]).all() and (one["a"] != one["b"]).all()
    assert ot.compare(model, model, dims={"n": 7}).feeds["b"].shape == (7, 4)
    assert ot.compare(model, model, {"a": [[1, 2, 3, 4]] * 3}).feeds["b"].shape == (3, 4)


def test_a_renamed_input_gets_the_same_numbers():
    a = parse(CHAIN, w=W)
    edit.rename(b := a.copy(), {"x": "u"})
    assert not any(ot.compare(a, b, feeds) for feeds in (None, {"x": W}, {"u": W}))
    assert ot.compare(a, b, {"x": W, "u": -W}).first == "a"
    other = parse("g (int64[4] i) => (float[4] y) { y = Cast<to = 1>(i) }")
    with pytest.raises(ot.OnnxError, match="only the first model takes 'x', only the second"):
        ot.compare(a, other)
    with pytest.raises(TypeError, match="mapping of names, found ndarray"):
        ot.compare(a, b, W)


def test_a_size_that_one_model_fixes_is_used():
    a = parse(CHAIN, w=W)
    edit.set_dim(b := a.copy(), "batch", 3)
    assert ot.compare(a, b).feeds["x"].shape == (3, 4)


def test_ids_stay_within_the_table_that_they_index():
    text = """g (int64[9,9] ids, int64[9,9] mask) => (float[9,9,1,4] y) {
            u = Unsqueeze(ids, last)  y = local.Embed(w, u) }
        <domain: "local", opset_import: ["": 18]>
        Embed (table, rows) => (out) { out = Gather(table, rows) }"""
    feeds = made(text, w=W, last=[-1])
    assert set(feeds["ids"].flat) == {0, 1, 2, 3}
    assert feeds["mask"].sum() == 80


@pytest.mark.parametrize("length", ['"past + seq"', "total", "whole"])
def test_a_length_that_is_a_sum_is_worked_out(length):
    feeds = made(f"""g (float[b,seq] x, float[b,past] cache, float[b,{length}] bias)
        => (float[?,?] y) {{ c = Concat<axis = 1>(cache, x)  y = Add(c, bias) }}""")
    assert feeds["bias"].shape[1] == feeds["x"].shape[1] + feeds["cache"].shape[1]


def test_sizes_that_the_nodes_force_are_found():
    text = "g (float[?,?] x, float[n,m] z) => (float[?,4] y, float[?,8] r) {{ {} }}"
    feeds = made(text.format("y = MatMul(x, w)  r = Reshape(z, rows)"), w=W, rows=[-1, 8])
    assert feeds["x"].shape[1] == 4 and feeds["z"].size % 8 == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"feeds": {"xx": 1}}, "neither model has an input named 'xx'; did you mean 'x'"),
        ({"feeds": {"x": W[:, :3]}}, "onnxruntime cannot run the first model: .*Got: 3"),
        ({"dims": {"bach": 1}}, "no input has a dimension named 'bach'; the inputs have batch"),
        ({"dims": {"batch": -1}}, "must be a whole number"),
        ({"dims": {"batch": 10**12}}, "cannot make the input 'x': it would have over"),
    ],
)
def test_bad_inputs_are_explained(options, message):
    with pytest.raises(ot.OnnxError, match=message):
        ot.compare(parse(CHAIN, w=W), parse(CHAIN, w=W), **options)


def test_models_that_cannot_be_compared_are_refused():
    with pytest.raises(ot.OnnxError, match="cannot load the second model"):
        ot.compare(parse(CHAIN, w=W), parse(CHAIN.replace("Tanh", "local.Odd"), w=W))
    with pytest.raises(ot.OnnxError, match="share no value"):
        ot.compare(parse(CHAIN, w=W), parse("g (float[1] x) => (float[1] z) { z = Neg(x) }"))


def test_lazy_and_external_models_are_compared_and_their_files_left_alone(tmp_path):
    big = np.tile(W, (1, 4096))
    text = "g (float[1,4] x) => (float[1,16384] y) { y = MatMul(x, w) }"
    ot.save(parse(text, w=big), tmp_path / "a.onnx")
    ot.save(parse(text, w=-big), tmp_path / "b.onnx", external_data="b.data")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    a, b = (ot.load(tmp_path / name, lazy=True) for name in ("a.onnx", "b.onnx"))
    with a, b:
        assert ot.compare(a, b).first == "y"
        assert not ot.compare(b, b)
        np.testing.assert_array_equal(a.weights["w"].numpy(), big)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_inputs_are_made_for_every_export(exports):
    for path in exports:
        model = ot.load(path)
        result = ot.compare(model, model, outputs_only=True)
        assert not result and result.feeds.keys() == stored_feeds(path)[0].keys()
