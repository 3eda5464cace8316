import sys

import onnx
import pytest

import onnxtyped as ot
from onnxtyped import errors
from tests.support import PAIR, SAMPLE, adder, branching


def test_models_cross_in_both_directions(real_models):
    for path in real_models:
        theirs = onnx.load(path)
        assert not ot.diff(ot.from_onnx(theirs), ot.load(path)), path
        assert not ot.diff(ot.from_onnx(ot.to_onnx(ot.load(path))), ot.load(path)), path
        assert ot.to_onnx(ot.from_onnx(theirs)).SerializeToString() == theirs.SerializeToString()


def test_external_data_can_stay_outside(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="w.bin")
    theirs = ot.to_onnx(ot.load(tmp_path / "m.onnx"), inline=False)
    assert not theirs.graph.initializer[0].raw_data
    assert not ot.diff(ot.from_onnx(theirs, base_dir=tmp_path), adder())


def test_inference_needs_no_large_weight_and_leaves_the_model_alone(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="w.bin")
    (tmp_path / "w.bin").unlink()
    model = ot.load(tmp_path / "m.onnx")
    assert ot.infer_shapes(model, strict=True).graph.value("s").type.shape == (4096,)
    assert model.graph.value("s").type is None
    assert ot.infer_shapes(branching()).graph.value("b").type == PAIR


def test_strict_inference_reports_a_contradiction():
    model = ot.load(SAMPLE)
    model.graph.nodes[2].set_attribute("strides", [1, 1])
    with pytest.raises(ot.OnnxError, match=r"shape inference failed.*pool"):
        ot.infer_shapes(model, strict=True)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(errors.MissingExtraError, match=r"onnxtyped\[onnx\]"):
        ot.to_onnx(adder())
