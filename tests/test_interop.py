import sys

import onnx
import pytest

import onnxtyped as ot
from onnxtyped import errors
from tests.support import adder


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


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    with pytest.raises(errors.MissingExtraError, match=r"onnxtyped\[onnx\]"):
        ot.to_onnx(adder())
