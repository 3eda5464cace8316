import gzip
import io
import json
import os
import pickle
import tarfile
import zipfile

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import onnxtyped as ot
from onnxtyped import errors, tables
from tests.support import SAMPLE, adder, floats, python, run


def test_mnist_reads_as_expected(mnist, mnist_path):
    assert (mnist.ir_version, mnist.opsets, mnist.model_version) == (7, {"": 12}, 1)
    assert (mnist.producer_name, mnist.producer_version, mnist.domain) == (
        "CNTK",
        "2.5.1",
        "ai.cntk",
    )
    rows = tables.nodes(mnist)
    assert len(rows) == 12
    assert (rows[0].name, rows[0].op_type, rows[0].inputs) == (
        "Convolution28",
        "Conv",
        ("Input3", "Parameter5"),
    )
    assert (rows[-1].name, rows[-1].op_type) == ("Plus214", "Add")
    assert mnist.graph.nodes[0].attributes["auto_pad"].value == "SAME_UPPER"
    assert mnist.inputs["Input3"].type == ot.TensorType(ot.DataType.FLOAT, (1, 1, 28, 28))
    assert mnist.outputs["Plus214_Output_0"].type == ot.TensorType(ot.DataType.FLOAT, (1, 10))
    assert (len(mnist.weights), sum(t.size for t in mnist.weights.values())) == (8, 5998)
    for theirs in onnx.load(mnist_path).graph.initializer:
        expected = numpy_helper.to_array(theirs)
        np.testing.assert_array_equal(mnist.weights[theirs.name].numpy(), expected, strict=True)


def test_annotated_mnist_is_still_the_same_model(mnist, mnist_path, tmp_path):
    mnist.doc_string = "MNIST digit classifier"
    mnist.metadata["source"] = "ONNX Model Zoo"
    ot.save(mnist, path := tmp_path / "annotated.onnx")
    saved = onnx.load(path)
    assert saved.graph.SerializeToString() == onnx.load(mnist_path).graph.SerializeToString()
    assert (saved.doc_string, saved.metadata_props[0].value) == (mnist.doc_string, "ONNX Model Zoo")
    onnx.checker.check_model(path)
    data_sets = ot.suite.read(mnist_path.parent).data_sets
    assert len(data_sets) == 3
    for data_set in data_sets:
        feed = {"Input3": data_set.inputs["Input3"].numpy()}
        np.testing.assert_array_equal(run(path, feed), run(mnist_path, feed))


def test_every_kind_of_source_gives_the_same_model():
    data = SAMPLE.read_bytes()
    with SAMPLE.open("rb") as file:
        sources = [
            SAMPLE,
            str(SAMPLE),
            data,
            bytearray(data),
            memoryview(data),
            io.BytesIO(data),
            file,
        ]
        assert {ot.encode(ot.load(source, lazy=True)) for source in sources} == {data}
    with SAMPLE.open() as text, pytest.raises(TypeError, match="'rb'"):
        ot.load(text)


def test_nothing_done_to_the_file_hurts_a_loaded_model(tmp_path):
    ot.save(adder(100_000), path := tmp_path / "m.onnx")
    model = ot.load(path)
    with open(path, "wb") as file:
        file.write(ot.encode(model))
    assert ot.load(path).proto == adder(100_000).proto


def zipped(name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, b"x")
    return buffer.getvalue()


def tarred():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        archive.add(SAMPLE, "model.onnx")
    return buffer.getvalue()


HEADER = json.dumps({"w": {"dtype": "F32", "shape": [0], "data_offsets": [0, 0]}}).encode()
WRONG = {
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n",
    "HTML page": b"\n\n<!DOCTYPE html><html></html>",
    "zip archive": zipped("model.onnx"),
    "gzip archive": gzip.compress(b"x"),
    "tar archive": tarred(),
    "PyTorch checkpoint": zipped("archive/data.pkl"),
    "pickle": pickle.dumps({"a": 1}),
    "ORT-format": b"\x14\0\0\0ORTM" + bytes(20),
    "safetensors": len(HEADER).to_bytes(8, "little") + HEADER,
    "GGUF": b"GGUF\x03\0\0\0",
    "JSON": b'{"irVersion": "7"}',
    "zero bytes": bytes(100),
    "empty": b"",
}


@pytest.mark.parametrize("kind", WRONG)
@pytest.mark.parametrize("load", [ot.load, ot.load_tensor, ot.load_data])
def test_wrong_files_are_named_for_what_they_are(tmp_path, kind, load):
    (path := tmp_path / "file").write_bytes(WRONG[kind])
    with pytest.raises(errors.WrongFileError, match=f"file: this is .*{kind}"):
        load(path)


@pytest.mark.parametrize("raw", [True, False])
@pytest.mark.parametrize("array", [floats(1, 2), np.array([10, 0]), np.array(["a"])])
def test_a_tensor_is_not_a_model(array, raw):
    with pytest.raises(errors.WrongFileError, match=r"a tensor.*load_tensor"):
        ot.load(ot.encode(ot.Tensor.from_numpy(array, "x", raw=raw)))


def test_a_model_cut_before_its_graph_is_refused():
    with pytest.raises(errors.DecodeError, match="without a graph"):
        ot.load(b"\x08\x07\x12\x01a")


def test_opening_a_model_imports_no_heavy_package(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx")
    script = """
import sys, onnxtyped as ot
model = ot.load("m.onnx")
str(ot.tables.nodes(model)), str(ot.tables.weights(model)), list(model.find(ot.ops.Add))
ot.save(model, "n.onnx")
heavy = {"numpy", "ml_dtypes", "onnx", "typer", "rich", "google.protobuf"}
print(*heavy & set(sys.modules), end="|")
model.weights["w"].numpy()
print("ml_dtypes" in sys.modules, sum("standard." in name for name in sys.modules))
"""
    result = python("-c", script, cwd=tmp_path, env=os.environ)
    assert result.stdout == "|False 1\n", result.stderr
