"""A function, or a called model, of another opset is converted to that of its model."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import build, edit, expr
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v11, v13, v21, v23
from tests.expr.support import operators, run
from tests.passes.support import parse
from tests.support import assert_valid

X = expr.input("x", np.float32, ("batch", 3, 4))
DATA = np.random.default_rng(0).normal(size=(2, 3, 4)).astype(np.float32)
SCALE = np.arange(4, dtype=np.float32)
FUNCTIONS = {
    "gelu": v21.Gelu,
    "softmax": lambda x: v21.Softmax(x, axis=1),
    "old_softmax": lambda x: v11.Softmax(x, axis=1),
    "sum": lambda x: v21.ReduceSum(x, [1]) + x,
    "old_sum": lambda x: v11.ReduceSum(x, [1]) + x,
    "split": lambda x: v21.Concat(*v21.Split(x, axis=2, num_outputs=2)[::-1], axis=2),
    "layer_norm": lambda x: v21.LayerNormalization(x, SCALE)[0],
    "rms_norm": lambda x: v23.RMSNormalization(x, SCALE),
    "branch": lambda x: v21.If(v21.ReduceSum(x, keepdims=0) < 99, lambda: v21.Mish(x), lambda: -x),
    "loop": lambda x: v21.Loop(2, x, lambda i, y: v21.Softmax(y + v21.Gelu(x), axis=1)),
}


def assert_computes(model, function, opset):
    assert model.opsets[""] == opset
    assert_valid(model, full=True)
    assert not edit.prune(model.copy())
    wanted = run(expr.model({"y": function(X)}), x=DATA)[0]
    np.testing.assert_allclose(run(model, x=DATA)[-1], wanted, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("opset", [11, 13, 18, 23])
@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_each_way_into_a_model_converts(function, opset):
    def start():
        return expr.model({"y": v11.Identity(X)}, opset=opset)

    assert_computes(expr.model({"y": function(X)}, opset=opset), function, opset)
    called = expr.call(expr.model({"y": function(X)}), {"x": X})["y"]
    assert_computes(expr.model({"y": called}, opset=opset), function, opset)
    edit.add_output(model := start(), "z", function(expr.value(model, "y", np.float32)))
    assert_computes(model, function, opset)
    edit.substitute(model := start(), "y", function(expr.value(model, "y", np.float32)))
    assert_computes(model, function, opset)
    model = start()
    assert edit.rewrite(model, v21.Identity, lambda x: function(x)) == 1
    assert_computes(model, function, opset)


def test_a_converted_step_is_written_once():
    model = expr.model({"y": v11.Relu(X)})
    shared = v21.Gelu(expr.value(model, "y", np.float32))
    edit.add_output(model, "a", -shared)
    edit.add_output(model, "b", abs(shared))
    assert operators(model).count("Erf") == 1
    assert_valid(model, full=True)


def test_a_called_model_stays_as_it_is_and_only_what_is_needed_must_convert():
    called = expr.model({"y": v21.Gelu(X), "z": v21.DFT(X[..., None])})
    before, results = ot.encode(called), expr.call(called, {"x": X})
    assert_computes(expr.model({"y": results["y"]}, opset=13), v21.Gelu, 13)
    with pytest.raises(OperatorError, match=r"does not fit opset 13: DFT node"):
        expr.model(results, opset=13)
    assert ot.encode(called) == before


WITH_FUNCTION = """g (float[N, 3, 4] x) => (float[N, 3, 4] y) { y = local.F(x) }
    <domain: "local", opset_import: ["": 20]> F (p) => (q) { q = Gelu(p) }"""


def test_a_called_models_functions_are_converted():
    y = expr.call(parse(WITH_FUNCTION, opset=20), {"x": X})["y"]
    assert_computes(expr.model({"y": v13.Identity(y)}, opset=15), v21.Gelu, 15)


def test_a_built_models_functions_are_converted():
    source = parse(WITH_FUNCTION, opset=20)
    model = build.model(source.graph, opset={"": 15, "local": 1}, functions=source.proto.functions)
    assert_computes(model, v21.Gelu, 15)
    assert operators(source)[-1] == "Gelu"


def test_a_replacement_in_a_function_gets_the_functions_opset():
    model = parse(WITH_FUNCTION.replace("20", "15").replace("Gelu", "Relu"), opset=15)
    assert edit.rewrite(model, v21.Relu, v21.Gelu) == 1
    assert_computes(model, v21.Gelu, 15)
