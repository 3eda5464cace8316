"""Inferred shapes and small constants in tables and drawings."""

import pickle

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import draw, tables
from onnxtyped.ops import v21
from tests.display.support import parsed
from tests.support import unchecked


def undeclared():
    return parsed(
        """g (float[batch,6] x) => (y, size) <float[unk__0,3,2] a, float[9] b> {
            shape = Constant<value_ints=[0, 3, 2]>()  [fold] a = Reshape(x, shape)
            half = Constant<value_float=0.1>()  b = Mul(a, half)
            c = Add(b, bias)  y = Unsqueeze(c, axes)  size = Constant<value_int=2>() }""",
        bias=(2,),
        axes=[1],
    )


def test_nodes_have_inferred_types_and_a_row_each():
    table = tables.nodes(undeclared())
    assert [row.types[0] for row in table] == [
        "INT64[3]",
        "FLOAT[batch, 3, 2]",
        "FLOAT[]",
        *["FLOAT[batch, 3, 2]"] * 2,
        "FLOAT[batch, 1, 3, 2]",
        "INT64[]",
    ]
    assert table[1].inputs == ("x", "shape")
    declared = tables.nodes(undeclared(), infer=False)
    assert [row.types[0] for row in declared[:4]] == ["", "FLOAT[unk__0, 3, 2]", "", "FLOAT[9]"]


def test_small_constants_stand_where_they_are_read():
    assert [row.inputs for row in tables.nodes(undeclared(), inline_constants=True)] == [
        ("x", "[0, 3, 2]"),
        ("a", "0.1"),
        ("b", "bias"),
        ("c", "axes=[1]"),
        (),
    ]
    assert len(tables.nodes(undeclared(), inline_constants=True, op_types=["Constant"])) == 3


def test_a_constant_that_is_asked_for_by_name_has_its_row():
    model = parsed("g (float[2] x) => (y) { k = Constant<value_float=2.0>()  k2 = Mul(x, k) }")
    rows = tables.nodes(model, name="k", inline_constants=True)
    assert [row.op_type for row in rows] == ["Constant", "Mul"]


@pytest.mark.parametrize("text", ["0.1", "1000.5", "100.06", "-65504.0", "6e-08", "nan"])
def test_a_float16_constant_reads_back_as_itself(text):
    node = v21.Neg.make("k", outputs=["y"])
    model = unchecked([node], initializers={"k": np.array(float(text), np.float16)})
    assert tables.nodes(model, inline_constants=True)[0].inputs == (f"k={text}",)


def test_outputs_are_completed_and_the_model_is_left_alone():
    model = undeclared()
    before = ot.encode(model)
    assert tables.signature(model)[1].shape == ("batch", 1, 3, 2)
    assert tables.signature(model, infer=False)[1].shape is None
    assert "[batch, 1, 3, 2]" in model._repr_html_()
    assert ot.encode(model) == before
    named = parsed("g (float[batch,6] x) => (float[rows,?] y) { y = Neg(x) }")
    assert tables.signature(named)[1].shape == ("rows", 6)


def test_drawings_have_inferred_shapes_and_constants():
    text = draw.dot(undeclared())
    assert text.count('[label=" [batch, 3, 2]"]') == 3 and "shape: [0, 3, 2]" in text
    assert "[batch, 3, 2]" in draw.mermaid(undeclared())
    assert "[batch, 3, 2]" not in draw.dot(undeclared(), infer=False)


def test_a_bodys_input_hides_an_outer_weight():
    model = parsed(
        """g (float[3,2] x) => (y) {
            y = Scan<num_scan_inputs=1, body=b (w) => (out) { out = Neg(w) }>(x) }""",
        w=(7, 7),
    )
    row = tables.nodes(model)[1]
    assert (row.parameters, row.types) == (0, ("FLOAT[2]",))
    assert "[7, 7]" not in draw.dot(model)


def test_rows_load_from_the_module_that_released_pickles_name():
    for name in ("NodeRow", "OperatorRow", "SignatureRow", "WeightRow"):
        assert pickle.loads(f"connxtyped.tables\n{name}\n.".encode()) is getattr(tables, name)


@pytest.mark.parametrize(
    "function",
    [
        *(tables.nodes, tables.signature, tables.weights, tables.operators),
        *(tables.cost, tables.quantized, draw.dot, draw.mermaid, ot.bind),
        lambda path: ot.binding_drift(path, ""),
        lambda path: ot.diff(path, undeclared()),
        lambda path: ot.diff(undeclared(), path),
    ],
)
def test_a_path_in_place_of_a_model_is_told_to_be_loaded(function):
    with pytest.raises(TypeError, match=r"expected a Model, found str; use load\(\)"):
        function("model.onnx")
