"""`edit.add_output` and `edit.substitute`."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, errors, expr
from onnxtyped.errors import EditError
from onnxtyped.expr import v11
from onnxtyped.expr import v21 as op
from tests.expr.support import operators, run
from tests.support import assert_valid, parse

DATA = np.array([[1, -2], [3, 4]], np.float32)


@pytest.fixture
def model():
    """y = relu(x * w) + z"""
    x, z = (expr.input(name, np.float32, ("n", 2)) for name in "xz")
    return expr.model({"y": v11.Relu(x * expr.const([1.0, 10.0], name="w")) + z})


def answers(model, **feeds):
    assert_valid(model, full=True)
    return [array.tolist() for array in run(model, **(feeds or {"x": DATA}), z=DATA * 0)]


def test_an_output_is_added_with_its_type_and_any_new_input(model):
    hidden = expr.value(model, "relu", np.float32)
    edit.rename(model, {"relu": "hidden"})
    added = edit.add_output(
        model, "first", op.Relu(hidden[:, :1]) >= expr.input("t", np.float32, ())
    )
    assert str(added.type) == "BOOL[n, 1]"
    assert answers(model, x=DATA, t=np.array(2, np.float32))[1] == [[False], [True]]


def test_a_value_may_be_added_under_its_own_name_or_another(model):
    for name in ("mul", "copy"):
        edit.add_output(model, name, expr.value(model, "mul"))
    assert answers(model)[1:] == [[[1, -20], [3, 40]]] * 2


def test_a_model_can_be_called_in_itself(model):
    y, z = (expr.value(model, name) for name in "yz")
    edit.add_output(model, "again", expr.call(model, {"x": y, "z": z})["y"])
    assert answers(model)[1] == [[1, 0], [3, 400]]


@pytest.mark.parametrize("name", ["relu", "y"])
def test_a_substitute_may_read_the_value_that_it_replaces(model, name):
    assert edit.substitute(model, name, expr.value(model, name, np.float32) * 2).name == name
    assert answers(model) == [[[2, 0], [6, 80]]]


def test_a_substitute_leaves_nothing_unused(model):
    edit.substitute(model, expr.value(model, "relu"), -expr.value(model, "x", np.float32))
    assert (operators(model), list(model.weights)) == (["Neg", "Add"], [])
    assert answers(model) == [(-DATA).tolist()]


def test_a_weight_can_be_substituted(model):
    edit.substitute(model, "w", -expr.value(model, "w", np.float32))
    assert answers(model) == [[[0, 20], [0, 0]]]


@pytest.mark.parametrize("name", ["pixels", "x"])
def test_a_new_input_takes_the_place_of_a_substituted_one(model, name):
    edit.substitute(model, "x", op.Cast(expr.input(name, np.uint8, ("n", 2)), np.float32) / 2)
    assert model.inputs.keys() == (name, "z")
    assert answers(model, **{name: np.full((2, 2), 4, np.uint8)}) == [[[2, 20]] * 2]


def test_a_value_of_a_nested_graph_can_be_substituted():
    x = expr.input("x", np.float32, (2, 2))
    model = expr.model({"y": op.Loop(2, x, lambda i, state: state + 1)})
    inner = model.graph.nodes[0].subgraphs[0].value("add")
    edit.substitute(model, inner, expr.value(model, inner, np.float32) * 2)
    assert_valid(model, full=True)
    np.testing.assert_array_equal(run(model, x=DATA)[0], ((DATA + 1) * 2 + 1) * 2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda m, y: edit.add_output(m, "relu", -y), "is taken"),
        (lambda m, y: edit.add_output(m, "s", op.DFT(y[..., None])), "does not fit opset 11"),
        (lambda m, y: edit.add_output(m, "s", y + expr.value(m.copy(), "y")), "another model"),
        (lambda m, y: edit.add_output(m, "s", -expr.input("x", np.int64, ())), "another name"),
        (lambda m, y: edit.add_output(m, "s", 1), "must be a Var"),
        (lambda m, y: edit.substitute(m, "y", y > 0), r"FLOAT\[n, 2\], but its substitute is BOOL"),
        (lambda m, y: edit.substitute(m, "y", y[:, :1]), r"substitute is FLOAT\[n, 1\]"),
        (lambda m, y: edit.add_output(m, "s", op.StringConcat("a", "b")), "from opset 20 on"),
        (lambda m, y: edit.substitute(m, "nothing", y), "no value named"),
    ],
)
def test_a_refused_edit_changes_nothing(model, change, message):
    before = ot.encode(model)
    with pytest.raises(EditError, match=message):
        change(model, expr.value(model, "y", np.float32))
    assert ot.encode(model) == before


@pytest.mark.parametrize(
    "change",
    [
        lambda m, f: edit.add_output(m, "out", f(expr.value(m, "y"))),
        lambda m, f: edit.substitute(m, "y", f(expr.value(m, "y"))),
        lambda m, f: edit.rewrite(m, lambda x: op.Relu(x), f),
    ],
)
def test_a_new_input_may_be_named_like_an_operator(model, change):
    change(model, lambda x: v11.Abs(x) * expr.input("abs", np.float32, ()))
    assert answers(model, x=DATA, abs=np.array(2, np.float32))[-1][1] == [6, 80]


@pytest.mark.parametrize(("name", "shape"), [("w", (2,)), ("relu", ("n", 2))])
def test_an_input_of_the_same_name_takes_the_place_of_any_value(model, name, shape):
    new = edit.substitute(model, name, expr.input(name, np.float32, shape))
    assert new == model.inputs[name]
    assert "Identity" not in operators(model)
    fed = np.ones((2,) * len(shape), np.float32)
    assert answers(model, x=DATA, **{name: fed})[0][0][0] == 1


def test_a_value_cannot_be_computed_from_an_input_of_its_own_name(model):
    with pytest.raises(EditError, match="both an input and an output"):
        edit.substitute(model, "relu", -expr.input("relu", np.float32, ("n", 2)))


def test_a_constant_replaces_a_weight_with_no_node_between(model):
    new = edit.substitute(model, "w", expr.const([2.0, 2.0]))
    assert list(model.weights) == [new.name]
    assert answers(model) == [[[2, 0], [6, 8]]]


def test_a_body_that_was_traced_for_an_earlier_shape_is_refused(model):
    def branch():
        x = expr.value(model, "x", np.float32)
        return v11.If(expr.const(True), lambda: -x, lambda: x)

    early = branch()
    edit.set_shape(model, "x", ["m", 2])
    with pytest.raises(EditError, match="take it again"):
        edit.add_output(model, "out", early)
    assert edit.add_output(model, "out", branch()).shape == ("m", 2)


def flattening(target):
    x = expr.input("x", np.float32, (1, 2, 2))
    return expr.model({"y": -op.Reshape(op.Relu(x), expr.const(target, name="target"))})


@pytest.mark.parametrize("old", ["x", "relu"])
@pytest.mark.parametrize("batch", ["n", None])
def test_freeing_a_pinned_size_is_refused_unless_the_pin_changes_too(old, batch):
    model = flattening([1, 4])
    new = op.Cast(expr.input("p", np.uint8, (batch, 2, 2)), to=np.float32) / 255
    before = ot.encode(model)
    with pytest.raises(edit.PinnedError, match=r"Reshape.*the constant \[1, 4\]") as caught:
        edit.substitute(model, old, new)
    assert [pin.node.op_type for pin in caught.value.pinned] == ["Reshape"]
    assert ot.encode(model) == before
    with edit.transaction(model):
        edit.substitute(model, old, new)
        edit.replace_weight(model, "target", np.array([-1, 4]))
    assert_valid(model, full=True)
    assert model.outputs[0].declared.shape[0] != 1
    unread = {"x": DATA[None]} if old == "relu" else {}
    assert run(model, p=np.ones((3, 2, 2), np.uint8), **unread)[0].shape == (3, 4)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("target", "batch"), [([-1, 4], "n"), ([1, 4], 1)])
def test_there_is_no_refusal_without_a_pin_or_a_freed_size(target, batch):
    model = flattening(target)
    edit.substitute(model, "x", -expr.input("p", np.float32, (batch, 2, 2)))
    assert model.inputs[0].shape == (batch, 2, 2)


def test_a_constant_takes_the_name_of_a_nodes_output(model):
    new = edit.substitute(model, "mul", expr.const(DATA))
    assert (new.name, list(model.weights), operators(model)) == ("mul", ["mul"], ["Relu", "Add"])
    assert answers(model) == [[[1, 0], [3, 4]]]


def test_a_constant_for_an_output_is_a_constant_node(model):
    edit.expose(model, "mul")
    edit.substitute(model, "mul", expr.const(DATA))
    assert [node.op_type for node in model.graph.nodes] == ["Constant", "Relu", "Add"]
    assert answers(model) == [[[1, 0], [3, 4]], DATA.tolist()]


def test_what_is_no_var_is_refused_with_the_way_to_one(model):
    with pytest.raises(EditError, match=r"edit\.expose\(model, 'relu'\)"):
        edit.add_output(model, "p", "relu")
    with pytest.raises(EditError, match=r"not ndarray; wrap it in expr\.const"):
        edit.substitute(model, "w", DATA[0])


def test_a_value_goes_into_an_expression_as_it_is():
    model = parse("g (float[2] x) => (float[2] y) { a = Neg(x)  y = Abs(a) }")
    a, y = model.graph.value("a"), model.outputs[0]
    edit.add_output(model, "sum", a + expr.value(y, np.float32) * y)
    edit.add_output(model, "size", expr.v21.Shape(a))
    edit.add_output(model, "same", a)
    results = run(model, x=np.float32([1, -3]))
    assert [each.tolist() for each in results[1:]] == [[0, 12], [2], [-1, 3]]
    with pytest.raises(errors.OperatorError, match=r"'a': .*INT64"):
        expr.value(a, np.int64)
    with pytest.raises(errors.OperatorError, match="INT64"):
        expr.const(1) + a
    with pytest.raises(errors.OnnxError, match="another model"):
        edit.add_output(model.copy(), "other", expr.v21.Shape(a))
    with pytest.raises(errors.OperatorError, match="not in a model"):
        expr.value(ot.Node(a.producer.proto).outputs[0])
