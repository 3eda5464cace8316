"""`expr.model`, and a loaded model as a step."""

import numpy as np
import onnx.parser
import pytest

import onnxtyped as ot
from onnxtyped import expr
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v11, v14
from onnxtyped.expr import v21 as op
from tests.expr.support import evaluate, operators, run
from tests.support import assert_valid, branching

X = expr.input("x", np.float32, (2,))
PAIR = np.array([1, -2], np.float32)


def layer():
    x = expr.input("x", np.float32, ("batch", 4))
    hidden = op.Relu(op.MatMul(x, expr.const(np.eye(4, dtype=np.float32), name="w")) - 1.0)
    return expr.model({"y": op.Relu(hidden + 1.0)})


def test_names_are_readable_and_stable_and_equal_constants_are_shared():
    model = layer()
    assert [node.output_names[0] for node in model.graph.nodes] == [
        "matmul",
        "sub",
        "relu",
        "add",
        "y",
    ]
    assert [node.name for node in model.graph.nodes][-3:] == ["Relu", "Add", "Relu_1"]
    assert list(model.weights) == ["w", "sub_B"]
    assert ot.encode(model) == ot.encode(layer())
    assert_valid(model, full=True)


def test_constants_that_differ_in_sign_type_or_shape_stay_apart():
    constants = [expr.const(value) for value in (0.0, -0.0, 0, [0.0], np.int32(0), 0.0)]
    assert len(expr.model({f"c{i}": c for i, c in enumerate(constants)}).weights) == 5


def test_an_output_may_be_an_input_or_another_output_and_take_any_name():
    y = op.Relu(op.Relu(X))
    model = expr.model({"relu": y, "again": y, "same": X})
    assert_valid(model, full=True)
    assert [array.tolist() for array in run(model, x=PAIR)] == [[1, 0], [1, 0], [1, -2]]


def test_a_long_chain_needs_no_recursion():
    y = X
    for _ in range(3000):
        y = -y
    assert len(expr.model({"y": y}).graph.nodes) == 3000


def test_inputs_stand_in_the_order_of_their_making_or_as_listed():
    a, b, unused = (expr.input(name, np.float32, ()) for name in ("a", "b", "unused"))
    assert expr.model({"y": b + a}).inputs.keys() == ("a", "b")
    assert expr.model({"y": b + a}, inputs=[b, unused, a]).inputs.keys() == ("b", "unused", "a")


def test_a_node_goes_only_into_an_opset_that_means_the_same():
    cube = expr.input("cube", np.float32, (2, 3, 4))
    assert expr.model({"y": op.Relu(cube)}, opset=11).opsets == {"": 11}
    assert expr.model({"y": op.Gelu(v11.Relu(cube))}).opsets == {"": 21}
    with pytest.raises(OperatorError, match=r"from opset 20 on.*cannot be converted"):
        expr.model({"y": op.RegexFullMatch(op.Cast(cube, np.str_), pattern="1")}, opset=17)
    relu = v14.Relu(expr.const([-1, 2], np.int32))
    assert evaluate(relu, opset=13).tolist() == [0, 2]
    with pytest.raises(OperatorError, match="in opset 12 its input input cannot be BFLOAT16"):
        expr.model({"y": op.Tanh(expr.input("half", expr.bfloat16, (2,)))}, opset=12)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: expr.model({"x": -X}), "both an input and an output"),
        (lambda: expr.model({"y": X + expr.input("x", np.float32, ())}), "two inputs are named"),
        (lambda: expr.model({"y": op.TopK(X, 1)}), "take one of the operator's outputs"),
        (lambda: expr.model({"": X}), "not empty"),
        (lambda: expr.model([X]), "map names"),
        (lambda: expr.model({"y": X}, inputs=[]), "also need the input 'x'"),
        (lambda: expr.model({"y": X}, opset=99), "opset 99"),
        (lambda: expr.model({"y": expr.value(layer(), "y")}), "edit.add_output"),
        (lambda: expr.input("x", np.float32, (-1,)), "from 0 up"),
        (lambda: expr.input("x", np.datetime64, ()), "no element type"),
        (
            lambda: expr.value(layer(), "relu", np.int64),
            r"'relu': expected INT64.*FLOAT\[batch, 4\]",
        ),
        (lambda: expr.call(layer(), {"xx": X}), "did you mean 'x'"),
        (lambda: expr.call(layer(), {}), "needs the input 'x'"),
        (lambda: expr.call(layer(), {"x": X}), r"FLOAT\[batch, 4\], but got FLOAT\[2\]"),
    ],
)
def test_misuse_is_refused(build, message):
    with pytest.raises(OperatorError, match=message):
        build()


def test_a_model_with_nested_graphs_can_be_called_twice_and_in_a_body():
    inner, flag = branching(), expr.input("c", np.bool_, ())
    before = ot.encode(inner)

    def step(x):
        return expr.call(inner, {"x": x, "c": flag})["y"].expect(np.float32)

    y = op.Loop(1, step(X), lambda i, x: step(x))
    for taken in (np.array(True), np.array(False)):
        wanted = run(inner, x=run(inner, x=PAIR, c=taken)[0], c=taken)[0]
        np.testing.assert_array_equal(evaluate(y, x=PAIR, c=taken), wanted)
    assert list(expr.model({"y": y}).graph.initializers).count("w") == 1
    assert ot.encode(inner) == before


def with_function(body):
    text = f"""<ir_version: 9, opset_import: ["": 18, "local": 1]>
        g (float[2] x) => (float[2] y, float[2] z) {{ y = local.Outer(x)  z = Exp(x) }}
        <domain: "local", opset_import: ["local": 1]> Outer (a) => (b) {{ b = local.F(a) }}
        <domain: "local", opset_import: ["": 18]> F (a) => (b) {{ b = {body}(a) }}"""
    return ot.from_onnx(onnx.parser.parse_model(text))


def test_functions_of_one_name_stay_apart_and_equal_ones_are_shared():
    y = X
    for body in ("Abs", "Neg", "Abs", "Neg"):
        y = expr.call(with_function(body), {"x": y})["y"]
    model = expr.model({"y": op.Identity(y)})
    assert sorted(function.name for function in model.functions) == ["F", "F_1", "Outer", "Outer_1"]
    assert "Exp" not in operators(model)
    assert evaluate(op.Identity(y), x=PAIR).tolist() == [-1, -2]


def test_preprocessing_before_a_cnn(mnist):
    pixels = expr.input("pixels", np.uint8, (1, 28, 28, 1))
    scaled = op.Transpose(op.Cast(pixels, to=np.float32) / 255, perm=[0, 3, 1, 2])
    (scores,) = expr.call(mnist, {"Input3": scaled}).values()
    data = np.random.default_rng(0).integers(0, 256, (1, 28, 28, 1), np.uint8)
    (wanted,) = run(mnist, Input3=data.transpose(0, 3, 1, 2).astype(np.float32) / 255)
    np.testing.assert_allclose(evaluate(scores, pixels=data), wanted, rtol=1e-5)


def test_a_called_models_sequence_and_optional_are_narrowed_or_refused():
    inner = expr.model({"items": op.SequenceConstruct(X, -X), "maybe": op.Optional(X)})
    results = expr.call(inner, {"x": X})
    items = results["items"].expect_sequence(np.float32)
    maybe = results["maybe"].expect_optional(np.float32)
    total = op.SequenceAt(items, 1) * op.OptionalGetElement(maybe)
    assert evaluate(total, x=PAIR).tolist() == [-1, -4]
    with pytest.raises(OperatorError, match="INT64"):
        results["items"].expect_sequence(np.int64)
    with pytest.raises(OperatorError, match="optional"):
        results["items"].expect_optional(np.float32)
