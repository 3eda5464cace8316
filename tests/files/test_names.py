"""A file holds what its name says, and no writer's temporary file outlives the next write."""

import errno
import os
import subprocess
import sys
import tempfile

import ml_dtypes
import numpy as np
import onnx
import onnxruntime
import pytest
import safetensors.numpy

import onnxtyped as ot
from onnxtyped._files.locking import temporary_model
from onnxtyped._tensors.scratch import in_temporary_folder
from tests.display.support import parsed
from tests.support import SAMPLE

WEIGHTS = {
    "small": np.arange(1025).astype(np.int8),
    "wide": np.arange(1025, dtype=np.float64),
    "__metadata__": np.arange(1025, dtype=np.float32),
}


def mixed():
    return parsed(
        """g () => (float[1025] y) { a = Cast<to=1>(small)  b = Cast<to=1>(wide)
            y = Sum(a, b, __metadata__) }""",
        **WEIGHTS,
    )


def assert_is_safetensors(path):
    stored = safetensors.numpy.load_file(path.with_name("w.safetensors"))
    assert len(stored) == 3
    for name in ("small", "wide"):
        np.testing.assert_array_equal(stored[name], WEIGHTS[name], strict=True)
    (found,) = onnxruntime.InferenceSession(path).run(None, {})
    np.testing.assert_array_equal(found, sum(WEIGHTS.values()))
    onnx.checker.check_model(onnx.load(path))


def test_a_safetensors_side_file_is_one_after_every_save(tmp_path):
    first, second = tmp_path / "m.onnx", tmp_path / "copy" / "m.onnx"
    second.parent.mkdir()
    for _ in range(2):
        ot.save(mixed(), first, external_data="w.safetensors")
        assert_is_safetensors(first)
    ot.save(ot.load(first), second)
    assert_is_safetensors(second)


@pytest.mark.parametrize("name", ["w.npz", "w.NPY", "w.json", "w.pt", "w.onnx", "w.safetensors"])
def test_a_side_file_that_cannot_be_what_it_is_called_is_refused(tmp_path, name):
    model = parsed("g () => (y) { y = Identity(w) }", w=np.ones(4096, ml_dtypes.int4))
    with pytest.raises(ot.errors.ExternalDataError, match=r"name in \.data"):
        ot.save(model, tmp_path / "m.onnx", external_data=name)
    assert not os.listdir(tmp_path)


def test_data_inside_a_foreign_file_is_not_carried_under_its_name(tmp_path):
    np.save(tmp_path / "w.npy", weight := np.arange(4, dtype=np.float32))
    proto = ot.to_onnx(parsed("g () => (y) { y = Neg(w) }", w=weight))
    onnx.external_data_helper.set_external_data(proto.graph.initializer[0], "w.npy", 128, 16)
    proto.graph.initializer[0].ClearField("raw_data")
    (tmp_path / "m.onnx").write_bytes(proto.SerializeToString())
    (copy := tmp_path / "copy").mkdir()
    ot.save(ot.load(tmp_path / "m.onnx"), copy / "m.onnx")
    assert sorted(os.listdir(copy)) == ["m.onnx", "m.onnx.data"]
    assert ot.load(copy / "m.onnx").weights["w"].numpy().tolist() == weight.tolist()


def test_save_refuses_another_formats_name_unless_told_the_format(tmp_path):
    tensor = ot.Tensor.from_numpy(np.ones(2))
    with pytest.raises(ot.errors.EncodeError, match="export_weights"):
        ot.save(tensor, tmp_path / "t.npy")
    assert not os.listdir(tmp_path)
    ot.save(tensor, tmp_path / "t.npy", format="protobuf")
    assert ot.load_tensor(tmp_path / "t.npy").shape == (2,)


@pytest.mark.parametrize(
    "write",
    [
        "ot.export_weights(model, 'w.npz')",
        "ot.suite.write('.', model, [({'image': np.zeros((1, 1, 28, 28), 'f')}, {})])",
        "with ot._files.locking.temporary_model() as path: ot.save(model, path)",
    ],
)
def test_the_next_write_removes_what_a_killed_one_left(tmp_path, write):
    def run(prelude):
        start = "import os, numpy as np, onnxtyped as ot, onnxtyped._files.locking"
        code = f"{start}\nmodel = ot.load({str(SAMPLE)!r})\n{prelude}\n{write}"
        environment = {**os.environ, "TMPDIR": str(tmp_path)}
        status = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=environment)
        return status.returncode, list(tmp_path.rglob("*.tmp"))

    status, left = run("os.fsync = lambda number: os._exit(9)")
    assert status == 9 and left
    assert run("") == (0, [])


def test_a_temporary_folder_in_use_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with temporary_model() as first, temporary_model():
        assert os.path.isdir(os.path.dirname(first))
    assert not os.listdir(tmp_path)


def test_only_an_error_about_a_temporary_file_names_the_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(OSError, match="TMPDIR") as caught, temporary_model() as path:
        raise OSError(errno.ENOSPC, "No space left on device", path)
    assert (caught.value.errno, caught.value.filename) == (errno.ENOSPC, str(tmp_path))
    with pytest.raises(FileNotFoundError, match=r"absent\.onnx"), in_temporary_folder():
        ot.load(tmp_path / "absent.onnx")
