"""The generated functions: their arguments, their results and their opsets."""

import inspect

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import expr, ops
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v11, v13
from onnxtyped.expr import v21 as op
from tests.expr.support import assert_claim_holds, evaluate, run

X = expr.input("x", np.float32, ("batch", 4))
DATA = np.arange(8, dtype=np.float32).reshape(2, 4)


@pytest.mark.parametrize("opset", range(11, 30))
def test_each_opset_has_a_documented_function_for_each_operator(opset):
    module = getattr(expr, f"v{opset}")
    missing = set(getattr(ops, f"v{opset}").__all__) - set(module.__all__)
    assert missing <= {"Scatter", "Upsample", "GroupNormalization"}  # deprecated there
    assert all(getattr(module, name).__doc__ for name in module.__all__)
    assert expr.model({"y": module.Relu(X)}).opsets == {"": opset}


def test_functions_have_the_specifications_names():
    assert list(inspect.signature(op.Conv).parameters)[:4] == ["X", "W", "B", "auto_pad"]
    with pytest.raises(TypeError, match=r"Relu.*alpha"):
        op.Relu(X, alpha=1)


def test_a_missing_operator_is_explained():
    with pytest.raises(AttributeError, match="from opset 20 on"):
        v11.Gelu(X)
    with pytest.raises(AttributeError, match="did you mean 'MatMul'"):
        op.matmul(X, X)


def test_all_of_an_operators_outputs_are_not_taken_for_a_list_of_sizes():
    with pytest.raises(OperatorError, match="all the outputs of TopK"):
        op.Neg(op.TopK(op.Shape(X), 1))


def test_the_result_is_inferred_at_once():
    y = op.MatMul(X, np.ones((4, 2), np.float32))
    assert y.type == ot.TensorType(ot.DataType.FLOAT, ("batch", 2))
    assert repr(y) == "Var(MatMul, FLOAT[batch, 2])"
    with pytest.raises(OperatorError, match=r"Add: .*\[batch, 4\].*\[batch, 2\]"):
        X + y


@pytest.mark.parametrize("module", [v11, v13, op])
def test_axes_are_passed_alike_as_attribute_or_input(module):
    sums = module.ReduceSum(X, axes=[1]), module.ReduceSum(X, [1]), module.ReduceSum(X, 1)
    np.testing.assert_array_equal(evaluate(*sums, x=DATA), [DATA.sum(1, keepdims=True)] * 3)
    assert module.Unsqueeze(X, expr.const([0])).shape == (1, "batch", 4)


@pytest.mark.parametrize("module", [v11, v13, op])
def test_split_counts_its_outputs(module):
    halves, parts = module.Split(X, axis=1, num_outputs=2), module.Split(X, [1, 1, 2], axis=1)
    found = evaluate(halves[1], parts[2], parts[0], x=DATA)
    assert [array.tolist() for array in found] == [DATA[:, 2:].tolist()] * 2 + [[[0], [4]]]
    with pytest.raises(OperatorError, match="num_outputs"):
        module.Split(X)


def test_only_the_optional_outputs_in_use_are_written():
    normal = op.LayerNormalization(X, np.ones(4, np.float32))
    y, _, inverse = normal
    assert len(expr.model({"y": op.Relu(normal)}).graph.nodes[0].outputs) == 1
    node = expr.model({"y": y, "inverse": inverse}).graph.nodes[0]
    assert node.output_names == ("y", "", "inverse")
    np.testing.assert_allclose(evaluate(inverse, x=DATA), 1 / DATA.std(1, keepdims=True), 1e-4)


def test_batch_normalization_has_the_outputs_of_its_mode():
    weights = [np.ones(4, np.float32)] * 4
    for mode, count in ((0, 1), (1, 3)):
        y = op.BatchNormalization(X, *weights, training_mode=mode)
        assert len(expr.model({"y": y}).graph.nodes[0].outputs) == count


def test_a_list_in_the_place_of_variadic_inputs_is_unpacked():
    assert op.Concat([X, X], axis=1).shape == ("batch", 8)


def test_literals_take_a_type_that_the_operator_allows():
    half = expr.input("h", np.float16, (1, 1, 2, 2))
    assert op.Resize(half, scales=[1, 1, 2, 2]).shape == (1, 1, 4, 4)
    found = evaluate(op.Range(0, 1, 0.25), op.Range(0, 3, 1), op.TopK(X, 1)[1], x=DATA)
    assert [array.tolist() for array in found] == [[0, 0.25, 0.5, 0.75], [0, 1, 2], [[3], [3]]]
    filled = op.ConstantOfShape([2], value=7), op.Constant(value_floats=[1]), expr.const(["a"])
    assert [array.tolist() for array in evaluate(*filled)] == [[7, 7], [1.0], ["a"]]


def test_sequences_and_optionals():
    rows = op.SequenceInsert(op.SplitToSequence(X), X[:1] * 10)
    doubled = op.SequenceMap(rows, expr.const(2.0), body=lambda row, factor: row * factor)
    held = op.Optional(X)
    empty = op.Optional(type=X.type)
    found = evaluate(
        op.ConcatFromSequence(doubled, axis=0),
        rows[-1],
        op.OptionalGetElement(held),
        op.OptionalHasElement(empty),
        x=DATA,
    )
    np.testing.assert_array_equal(found[0], np.vstack([DATA, DATA[:1] * 10]) * 2)
    assert [array.tolist() for array in found[1:]] == [[[0, 10, 20, 30]], DATA.tolist(), False]


def test_the_machine_learning_domain_is_imported():
    scaled = expr.ml.Scaler(X, scale=[2.0], offset=[1.0])
    label, _ = expr.ml.LinearClassifier(
        scaled,
        coefficients=[1, 0, 0, 0, -1, 0, 0, 0],
        intercepts=[0, 0],
        classlabels_strings=["up", "down"],
    )
    assert expr.model({"y": label}).opsets == {"": 21, "ai.onnx.ml": 1}
    assert evaluate(label, x=DATA).tolist() == ["down", "up"]


def test_an_operator_of_another_domain():
    fast = expr.custom("FastGelu", X, domain="com.microsoft", outputs=X.type).expect(np.float32)
    model = expr.model({"y": fast + 1})
    assert run(model, x=DATA)[0][1, 3] == pytest.approx(8)
    mine = expr.custom("Mine", X, domain="my", version=2, attributes={"k": 3})
    with pytest.raises(OperatorError, match="expect"):
        expr.model({"y": mine})
    model = expr.model({"y": -mine.expect(np.float32, ("batch",))})
    assert model.opsets["my"] == 2
    assert str(model.graph.nodes[0].outputs[0].type) == "FLOAT[batch]"


def test_the_backend_suites_nodes_can_be_built_and_have_the_suites_types(backend):
    """Each one-node test, rebuilt through its function, with its inputs as constants."""
    built = set()
    for path in sorted((backend / "node").glob("*/model.onnx")):
        model = None if "expanded" in path.parent.name else ot.load(path)
        if model is None or len(model.graph.nodes) > 1 or model.opsets.get("", 11) < 11:
            continue
        node, values = model.graph.nodes[0], [*model.inputs, *model.outputs]
        package = {"": expr, "ai.onnx.ml": expr.ml}.get(node.domain)
        module = package and getattr(package, f"v{node.opset}")
        if not module or node.subgraphs or not all(type(v.type) is ot.TensorType for v in values):
            continue
        data = path.parent / "test_data_set_0"
        given = {
            v.name: expr.const(ot.load_tensor(data / f"input_{i}.pb"))
            for i, v in enumerate(model.inputs)
        }
        attributes = {name: attribute.value for name, attribute in node.attributes.items()}
        if node.op_type == "Split":
            attributes["num_outputs"] = len(node.outputs)
        results = getattr(module, node.op_type)(*map(given.get, node.input_names), **attributes)
        named = dict(
            zip(
                node.output_names,
                results if isinstance(results, tuple) else [results],
                strict=False,
            )
        )
        for i, output in enumerate(model.outputs):
            if named[output.name].shape is not None:
                assert_claim_holds(
                    named[output.name].type, ot.load_tensor(data / f"output_{i}.pb").numpy()
                )
        built.add(node.op_type)
    assert len(built) > 170
