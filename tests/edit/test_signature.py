import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import DataType, edit, errors
from onnxtyped.ops import v21
from tests.support import PAIR, assert_valid, branching, floats, parse, run

TWO = "g (float[n] x, float[n] z) => (float[n] y, float[n] s) { s = Sub(x, z)  y = Neg(s) }"
OLD = "g (float[2] x, float[2] w) => (float[2] y) <float[2] w = {1, 2}> { y = Add(x, w) }"


def test_an_input_is_added_wired_in_and_another_removed():
    model = parse(TWO)
    inputs = model.inputs
    new = edit.add_input(model, "k", ot.TensorType(DataType.FLOAT, ("n",)))
    edit.set_input(model, next(model.find(ot.ops.Sub)), 1, new)
    edit.remove_input(model, inputs["z"])
    edit.reorder_inputs(model, [new])
    edit.reorder_outputs(model, ["s"])
    assert (inputs.keys(), model.outputs.keys()) == (("k", "x"), ("s", "y"))
    assert_valid(model, full=True)
    assert np.ravel(run(model, {"x": floats(5), "k": floats(2)})).tolist() == [3, -3]


def test_a_frozen_input_is_a_weight_of_its_type_and_fixes_the_sizes_after_it():
    model = parse("g (float[n] x) => (float[n] y) { y = Neg(x) }")
    held = model.inputs[0]
    assert edit.freeze_input(model, "x", [1, 2]) == held
    assert (held.constant().dtype, model.outputs[0].declared) == (DataType.FLOAT, PAIR)
    assert run(model, {})[0].tolist() == [-1, -2]


def test_initializers_leave_the_inputs():
    model = parse(OLD, '"": 8', ir_version=3)
    assert [value.name for value in edit.freeze_initializers(model)] == ["w"]
    assert (model.graph.inputs.keys(), model.ir_version) == (("x",), 4)
    assert_valid(model, full=True)


def test_a_removed_weight_leaves_the_inputs_too():
    model = parse(OLD)
    edit.set_input(model, model.graph.nodes[0], -1, "x")
    edit.remove_weight(model, "w")
    assert (model.graph.inputs.keys(), list(model.weights)) == (("x",), [])


def test_a_removed_output_keeps_its_declared_type():
    model = parse(TWO)
    edit.remove_output(model, "s")
    assert (model.outputs.keys(), model.graph.value("s").declared.shape) == (("y",), ("n",))


def test_an_optional_input_is_given_and_omitted():
    model = parse("g (float[2] x) => (float[2] y) <float top = {1}> { y = Clip(x) }")
    edit.set_input(model, model.graph.nodes[0], 2, "top")
    assert run(model, {"x": floats(-5, 5)})[0].tolist() == [-5, 1]
    edit.set_input(model, model.graph.nodes[0], 2, None)
    assert run(model, {"x": floats(-5, 5)})[0].tolist() == [-5, 5]


def test_a_new_value_may_have_the_name_of_a_bodys_input():
    model = branching()
    edit.add_input(model, "i", PAIR)
    edit.rename(model, {"a": "go"})
    feed = {"x": floats(1, -1), "c": np.array(True), "i": floats(0, 0)}
    assert run(model, feed)[0].tolist() == [22, 41]


def first(model):
    return model.graph.nodes[0]


REFUSED = {
    "'x' is still read by": lambda m: edit.remove_input(m, "x"),
    "no input named 's'": lambda m: edit.remove_input(m, "s"),
    "no output named 'x'": lambda m: edit.remove_output(m, "x"),
    "'s' is taken": lambda m: edit.add_input(m, "s", PAIR),
    "needs an element type and a rank": lambda m: edit.add_input(
        m, "k", ot.TensorType(DataType.FLOAT)
    ),
    r"the array is DOUBLE\[1\]": lambda m: edit.freeze_input(m, "x", np.ones(1)),
    r"the array is FLOAT\[1, 1\]": lambda m: edit.freeze_input(m, "x", [[1]]),
    "named twice": lambda m: edit.reorder_inputs(m, ["x", "x"]),
    "form a cycle": lambda m: edit.set_input(m, first(m), 0, "y"),
    "has 3 inputs, but Sub takes 2": lambda m: edit.set_input(m, first(m), 2, "x"),
    "required input A": lambda m: edit.set_input(m, first(m), 0, None),
    "has no input -3": lambda m: edit.set_input(m, first(m), -3, "x"),
    "not of this model": lambda m: edit.set_input(m, first(m), 0, parse(TWO).inputs[0]),
    "it is an input, so use freeze_input": lambda m: edit.remove_weight(m, "x"),
    "use freeze_input": lambda m: edit.add_weight(m, "x", floats(1)),
    "with remove_output": lambda m: edit.remove_nodes(m, [m.graph.nodes[1]]),
    "`types` says FLOAT.2.": lambda m: edit.expose(
        m, *edit.add_nodes(m, [v21.Size.make("x", outputs=["k"])])[0].outputs, types={"k": PAIR}
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refused_edit_changes_nothing(cause):
    model = parse(TWO)
    with pytest.raises(errors.EditError, match=cause), edit.transaction(model):
        REFUSED[cause](model)
    assert ot.encode(model) == ot.encode(parse(TWO))
