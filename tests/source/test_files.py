"""The files that are written, the command, and git."""

import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
import safetensors.numpy

import onnxtyped as ot
from onnxtyped import edit, expr
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v21 as op
from tests.source.support import built, rebuilt
from tests.support import python


def dense(activation=op.Relu):
    weight = expr.const(np.arange(400, dtype=np.float32).reshape(20, 20), name="kernel")
    return expr.model({"y": activation(expr.input("x", np.float32, ("n", 20)) @ weight)})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_side_file_is_safetensors_and_moves_with_the_module(tmp_path, monkeypatch):
    (tmp_path / "a").mkdir()
    monkeypatch.chdir(tmp_path / "a")
    ot.write_source(dense(), "net.py")
    first = contents(tmp_path / "a")
    assert sorted(first) == ["net.py", "net.weights.safetensors"]
    assert safetensors.numpy.load_file("net.weights.safetensors")["kernel"][1, 0] == 20
    monkeypatch.chdir(tmp_path)
    path = (tmp_path / "a").rename(tmp_path / "b") / "net.py"
    assert ot.encode(rebuilt(built(path), path)) == ot.encode(dense())
    assert contents(tmp_path / "b") == first


@pytest.mark.parametrize(
    ("name", "side", "target", "cause"),
    [
        ("m.onnx", None, "m.onnx", "not what .onnx stands for"),
        ("m.py", None, "m.py", "that is a model"),
        ("m.onnx", "data", "data", "that is a side file"),
        ("m.onnx", "net.weights.safetensors", "net.py", "that is a side file"),
    ],
)
def test_the_model_that_was_read_is_never_overwritten(tmp_path, name, side, target, cause):
    (tmp_path / "net.py").write_text('with_suffix(".weights.safetensors")')
    ot.save(dense(), tmp_path / name, external_data=side, format="protobuf")
    before = contents(tmp_path)
    with pytest.raises(ot.OnnxError, match=cause):
        ot.write_source(ot.load(tmp_path / name), tmp_path / target)
    assert contents(tmp_path) == before


def test_a_replaced_source_leaves_no_side_file_behind(tmp_path):
    words = expr.model({"y": expr.const([str(i) for i in range(99)])})
    small = expr.model({"y": expr.const(1.0)})
    for model, sides in ((dense(), ["safetensors"]), (words, ["onnx"]), (small, [])) * 2:
        ot.write_source(model, tmp_path / "net.py")
        assert sorted(contents(tmp_path)) == ["net.py", *(f"net.weights.{s}" for s in sides)]


def test_a_side_file_of_no_source_is_left_alone(tmp_path):
    (tmp_path / "net.weights.safetensors").write_text("mine")
    with pytest.raises(ot.OnnxError, match="is in the way"):
        ot.write_source(dense(), tmp_path / "net.py")
    assert contents(tmp_path) == {"net.weights.safetensors": b"mine"}


def test_missing_weights_leave_the_old_files_and_still_print(tmp_path):
    ot.write_source(dense(op.Tanh), tmp_path / "net.py")
    ot.save(dense(), tmp_path / "m.onnx", external_data="m.data")
    (tmp_path / "m.data").unlink()
    before = contents(tmp_path)
    with pytest.raises(ot.errors.ExternalDataError):
        ot.write_source(ot.load(tmp_path / "m.onnx"), tmp_path / "net.py")
    assert "# (absent) kernel" in python("-m", "onnxtyped", "source", tmp_path / "m.onnx").stdout
    assert contents(tmp_path) == before


def test_the_command_prints_what_it_would_write(tmp_path):
    ot.save(dense(), tmp_path / "m.onnx")
    printed = python("-m", "onnxtyped", "source", tmp_path / "m.onnx").stdout
    assert list(contents(tmp_path)) == ["m.onnx"]
    done = python("-m", "onnxtyped", "source", tmp_path / "m.onnx", "-o", tmp_path / "net.py")
    assert "net.weights.safetensors" in done.stderr
    assert (tmp_path / "net.py").read_text() == printed


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_diff_shows_a_changed_node_and_a_changed_weight(tmp_path):
    def git(line):
        command = ["git", *shlex.split(line)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)

    def changes(model):
        ot.save(model, tmp_path / "m.onnx")
        lines = git("diff --no-color --no-ext-diff").stdout.splitlines()[4:]
        return [line for line in lines if line[0] in "+-"]

    git("init")
    (tmp_path / ".gitattributes").write_text("*.onnx diff=onnx\n")
    command = shlex.join([sys.executable, "-m", "onnxtyped", "source"])
    git(f"config diff.onnx.textconv {shlex.quote(command)}")
    ot.save(model := dense(), tmp_path / "m.onnx")
    git("add .")
    assert changes(dense(op.Tanh)) == [
        '-    y = op.Relu(x @ w("kernel"))  # [n, 20]',
        '+    y = op.Tanh(x @ w("kernel"))  # [n, 20]',
    ]
    values = model.weights["kernel"].numpy()
    values[7, 7] += 1
    edit.replace_weight(model, "kernel", values)
    old, new = changes(model)
    assert old[11:] == new[11:] == " kernel FLOAT[20, 20]"


def test_weights_say_what_is_missing_or_of_another_type(tmp_path):
    np.savez(tmp_path / "w.npz", **{"conv.bias": np.ones(2, np.float32), "ids": np.arange(3)})
    w = expr.Weights(tmp_path / "w.npz")
    assert w.under("conv")("bias").constant().tolist() == [1, 1]
    assert w.ints("ids") == [0, 1, 2]
    with pytest.raises(KeyError, match=r"no tensor 'conv\.bais'.*conv\.bias"):
        w.under("conv")("bais")
    with pytest.raises(OperatorError, match="'ids' is INT64, not FLOAT"):
        w("ids")


def test_a_new_model_refuses_defaults_and_types_that_do_not_fit():
    x = expr.input("x", np.float32, (2,))
    for options, cause in (
        ({"defaults": {"z": expr.const(1.0)}}, "there is no input 'z'"),
        ({"defaults": {"x": -x}}, "must be a constant"),
        ({"defaults": {"x": expr.const([1, 2])}}, "not valid"),
        ({"types": {"z": x.type}}, "there is no output 'z'"),
        ({"types": {"y": ot.TensorType(ot.DataType.FLOAT, (3,))}}, r"is FLOAT\[2\], not"),
    ):
        with pytest.raises(OperatorError, match=cause):
            expr.model({"y": -x}, **options)
