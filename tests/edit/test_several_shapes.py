import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit
from tests.support import assert_valid, parse, run


def added(tail="z = Relu(s)", result="float[2, 3]"):
    return parse(f"g (float[2, 3] x, float[2, 3] y) => ({result} z) {{ s = Add(x, y) {tail} }}")


@pytest.mark.parametrize("size", [5, "n"])
def test_inputs_that_must_agree_change_together(size):
    model = added()
    change = edit.set_shape(model, {"x": [size, 3], model.inputs["y"]: [size, 3]})
    assert (change, model.outputs[0].shape) == (edit.ShapeChange(), (size, 3))
    assert_valid(model, full=True)
    assert run(model, dict.fromkeys("xy", np.ones((5, 3), np.float32)))[0].shape == (5, 3)


@pytest.mark.parametrize("names", [("n", "n"), ("n", "m"), (None, None)])
def test_only_a_node_that_holds_the_old_size_is_pinned(names):
    model = added("k = Constant<value_ints = [6]>() z = Reshape(s, k)", "float[6]")
    change = edit.set_shape(model, {"x": [names[0], 3], "y": [names[1], 3]})
    assert [pin.node.op_type for pin in change.pinned] == ["Reshape"]


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ({"y": [4, 3]}, "Add node"),
        ({"w": [5, 3]}, "no input named 'w'"),
        ({"y": [-5, 3]}, "not a dimension"),
    ],
)
def test_one_refusal_leaves_every_input_as_it_was(second, cause):
    model = added()
    with pytest.raises(ot.errors.EditError, match=cause):
        edit.set_shape(model, {"x": [5, 3], **second})
    assert ot.encode(model) == ot.encode(added())


def test_the_two_forms_do_not_mix():
    model = added()
    for arguments in (["x"], [{"x": [2, 3]}, [2, 3]]):
        with pytest.raises(TypeError, match="a name and a shape, or one mapping"):
            edit.set_shape(model, *arguments)
    with pytest.raises(ot.errors.EditError, match="'x' is given twice"):
        edit.set_shape(model, {"x": [2, 3], model.inputs[0]: [1, 3]})
