import ml_dtypes
import numpy as np
import pytest

import onnxtyped as ot
from tests.passes.support import parse

PAIR = """g (float[n,2] x, int32[n] k) => (float[n,2] y, int32[n] j) {
    a = Neg(x)  y = Abs(a)  j = Add(k, k) }"""
X, K = np.float32([[1, -2]]), np.int32([3])


def test_outputs_come_first_and_the_model_stays_as_it_was():
    before = ot.encode(model := parse(PAIR))
    found = ot.run(model, {"x": X, "k": [3]}, values=[model.graph.value("a"), "x", "y"])
    assert [(name, value.tolist()) for name, value in found.items()] == [
        ("y", [[1, 2]]),
        ("j", [6]),
        ("a", [[-1, 2]]),
        ("x", [[1, -2]]),
    ]
    assert ot.encode(model) == before


def test_missing_inputs_take_their_sizes_from_those_given():
    assert ot.run(parse(PAIR), {"x": np.zeros((7, 2))})["j"].shape == (7,)
    assert ot.run(parse(PAIR), dims={"n": 4})["y"].shape == (4, 2)


@pytest.mark.parametrize(
    ("feeds", "message"),
    [
        ({"xx": X}, "no input named 'xx'; did you mean 'x'"),
        ({"x": X[0]}, r"'x' should be FLOAT\[n, 2\], but it has the shape \[2\]"),
        ({"x": X.T}, r"'x' should be FLOAT\[n, 2\], but it has the shape \[2, 1\]"),
        ({"x": X, "k": [1, 2]}, "'k' should be INT32.*'n' is 1, as the input 'x' has it"),
        ({"k": np.float32([1.5])}, "'k' is float32, but the model takes INT32"),
        ({"k": [1.5]}, "'k' should be INT32"),
        ({"k": np.int64([1 << 40])}, "'k' is int64, .* cannot hold"),
        ({"x": np.float64([[1e300, 0]])}, "'x' should be FLOAT.*cannot hold 0 to 1e"),
        ({"x": [[1, 2], [3]]}, "'x' should be FLOAT"),
        ({"x": [["a", "b"]]}, "'x'.*FLOAT"),
        ({"x": None}, "'x'.*FLOAT"),
    ],
)
@pytest.mark.parametrize("function", [ot.run, ot.tables.profile])
def test_a_bad_input_is_named(function, feeds, message):
    with pytest.raises(ot.OnnxError, match=message):
        function(parse(PAIR), feeds)


def test_an_unknown_value_is_refused():
    with pytest.raises(ot.OnnxError, match="'aa'"):
        ot.run(parse(PAIR), values=["aa"])


def test_a_size_that_the_inputs_contradict_is_refused():
    with pytest.raises(ot.OnnxError, match="'n' cannot be 3: it is 1 in the input 'x'"):
        ot.compare(parse(PAIR), parse(PAIR), {"x": X}, dims={"n": 3})


def test_narrow_types_sequences_and_strings():
    model = parse("""g (bfloat16[2] x, string[1] s) => (seq(float[2]) q, string[1] t) {
        h = Identity(x)  f = Cast<to=1>(h)  q = SequenceConstruct(f, f)  t = Identity(s) }""")
    assert ot.run(model, {"x": [1, 2], "s": ["é"]})["t"].tolist() == ["é"]
    assert [row.max for row in ot.tables.profile(model, {"x": [1, 2]})] == [2, 2, 2, None]
    narrow = parse("g (bfloat16[2] x) => (float[2] y) { h = Identity(x)  y = Cast<to=1>(h) }")
    assert ot.run(narrow, values=["h"])["h"].dtype == ml_dtypes.bfloat16


def test_a_lazy_model_with_external_data(tmp_path):
    weight = np.arange(1024, dtype=np.float32)
    model = parse("g (float[1024] x) => (float[1024] y) { y = Add(x, w) }", w=weight)
    ot.save(model, tmp_path / "m.onnx", external_data="w.bin")
    model = ot.load(tmp_path / "m.onnx", lazy=True)
    assert np.array_equal(ot.run(model, {"x": weight})["y"], 2 * weight)
    assert ot.tables.profile(model, {"x": weight})[0].max == 2046


def test_assert_close_names_the_first_value_but_fails_only_for_an_output():
    model = parse(PAIR)
    ot.testing.assert_close(model, parse(PAIR.replace("Neg", "Identity")))
    with pytest.raises(AssertionError, match="first in 'a'"):
        ot.testing.assert_close(model, other := parse(PAIR.replace("Neg", "Tanh")))
    ot.testing.assert_close(model, other, {"x": X}, atol=2)


def test_the_command_reads_and_writes_each_kind_of_file(cli):
    ot.save(parse(PAIR), "p.onnx")
    np.save("first.npy", X)
    np.savez("all.npz", x=X, k=K)
    ot.save(ot.Tensor.from_numpy(K, "k"), "second.pb")
    cli("run p.onnx -i second.pb -i first.npy --value a -o out.npz")
    assert {k: v.tolist() for k, v in np.load("out.npz").items()} == {
        "y": [[1, 2]],
        "j": [6],
        "a": [[-1, 2]],
    }
    assert "made up 'k'" in cli("run p.onnx -i x=first.npy --value a -o a.npy").err
    assert np.load("a.npy").tolist() == [[-1, 2]]
    cli("run p.onnx -i all.npz --value j -o j.pb")
    assert ot.load_tensor("j.pb").numpy().tolist() == [6]
    assert cli("run p.onnx -i all.npz").out.endswith("\n  6\n")
    for line, message in {
        "-i first.npy": "say which input it is",
        "-i z=first.npy": "no input named 'z'",
        "-i all.npz -i x=first.npy": "'x' is given twice",
        "-i all.npz -o all.npz": "that holds the inputs",
        "-o y.npy": "choose one with --value",
        "-o y.csv": "must end in",
    }.items():
        assert message in cli(f"run p.onnx {line}", 2).err


def test_the_profile_command_ends_with_the_verdict(cli):
    ot.save(parse(PAIR.replace("Abs", "Sqrt")), "p.onnx")
    np.savez("all.npz", x=X, k=K)
    assert cli("profile p.onnx -i all.npz").out.endswith("makes 1 NaN, from 'a' (-1 to 2)\n")
    result = cli("profile p.onnx -i all.npz --by operator -f csv")
    assert len(result.out.splitlines()) == 4 and "'Sqrt#1' makes" in result.err


def test_an_unnamed_axis_can_be_sized():
    model = parse("g (float[?,?] x) => (float[?,?] y) { y = Neg(x) }")
    assert ot.run(model, dims={"x_dim1": 9})["y"].shape == (2, 9)
