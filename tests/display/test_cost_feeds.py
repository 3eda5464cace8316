import numpy as np
import pytest

import onnxtyped as ot
from tests.support import parse


def total(model, feeds, **options):
    return ot.tables.cost(model, feeds, by="model", **options)[0]


@pytest.mark.parametrize("declared", ["float[n, 3]", "float[?, 3]", "float[]"])
def test_an_array_fixes_named_and_unnamed_axes_and_an_unknown_rank(declared):
    model = parse(f"g ({declared} x, float[3, k] w) => (float[?, ?] y) {{ y = MatMul(x, w) }}")
    feeds = {"x": np.zeros((5, 3), np.float32)}
    assert str(total(model, feeds).macs) == "15 * k"
    assert total(model, feeds, dims={"k": 2}).macs == 30


def test_a_name_that_an_array_fixes_holds_for_the_other_inputs():
    model = parse("g (float[n] x, float[n] w) => (float[n] y) { y = Relu(w) }")
    assert total(model, {"x": np.zeros(5, np.float32)}).activation_bytes == 20


@pytest.mark.parametrize(("shape", "nbytes"), [([2, 3], 24), ([0, 3], 0)])
def test_the_numbers_in_an_integer_input_count(shape, nbytes):
    model = parse("g (float[1] x, int64[2] s) => (float[?, ?] y) { y = Expand(x, s) }")
    assert total(model, {"s": np.array(shape)}).activation_bytes == nbytes


def test_arrays_that_the_model_cannot_take_are_refused():
    model = parse("g (float[?] x, float[3] w) => (float[3] y) { y = Add(x, w) }")
    feeds = {"x": np.zeros(5, np.float32)}
    with pytest.raises(ot.OnnxError, match=r"cannot run with 'x' as \[5\]"):
        total(model, feeds)
    with pytest.raises(ot.OnnxError, match=r"'x' should be FLOAT\[3\], but it has the shape \[5\]"):
        total(model, feeds, dims={"x_dim0": 3})
