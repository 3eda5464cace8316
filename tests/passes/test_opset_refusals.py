"""What an older version of an operator cannot say is refused, and the model is left as it was."""

import math

import pytest

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._passes.set_opset.conversion import convert_model
from onnxtyped.errors import EditError
from tests.inference.single_nodes import Fed, case
from tests.passes.support import parse

ML = "ai.onnx.ml"


def encoder(key, opset):
    return case(
        "LabelEncoder", Fed((2,)), domain=ML, opset=opset, keys_floats=[key], values_int64s=[1]
    )


@pytest.mark.parametrize(
    ("one", "target", "cause"),
    [(encoder(math.nan, 4), 3, "a NaN key"), (encoder(1.0, 2), 1, "maps only classes")],
)
def test_a_label_encoder(one, target, cause):
    model = ot.from_onnx(one.model())
    before = ot.encode(model)
    with pytest.raises(EditError, match=cause):
        convert_model(model.proto, ML, target)
    assert ot.encode(model) == before


def test_a_label_encoder_without_nan_goes_down():
    model = ot.from_onnx(encoder(1.0, 4).model())
    convert_model(model.proto, ML, 3)
    assert ot.run(model, {"x0": [1.0, 2.0]})["y0"].tolist() == [1, -1]


def test_a_scan_without_a_batch_axis():
    text = """g (float[2, 3] x) => (float[2, 3] y) {
        y = Scan(x) <num_scan_inputs = 1, body = b (float[3] a) => (float[3] c) { c = Neg(a) }> }"""
    with pytest.raises(EditError, match="needs a batch axis"):
        passes.set_opset(parse(text, 9), 8)
