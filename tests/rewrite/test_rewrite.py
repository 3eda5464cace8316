"""`edit.rewrite` and `edit.nearest_miss`."""

import random

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, expr
from onnxtyped.errors import EditError
from onnxtyped.expr import Var, float16, v11, v17
from onnxtyped.expr import v21 as op
from tests.expr.support import operators, run
from tests.passes.support import parse
from tests.support import assert_valid

X = expr.input("x", np.float32, ("batch", 4))
DATA = np.linspace(-2, 2, 8, dtype=np.float32).reshape(2, 4)


def gelu(x):
    return x * (op.Erf(x / 2**0.5) + 1.0) * 0.5


def rewritten(model, *functions, count=1, feeds=None, **options):
    """Rewrites the model, which must stay valid and give the same answers."""
    feeds = feeds or {"x": DATA}
    wanted = run(model, **feeds)
    assert edit.rewrite(model, *functions, **options) == count
    assert_valid(model, full=True)
    for found, before in zip(run(model, **feeds), wanted, strict=True):
        np.testing.assert_allclose(found, before, rtol=1e-4, atol=1e-5)
    return operators(model)


def test_operands_match_in_either_order_and_what_is_left_unused_goes():
    model = expr.model({"y": 0.5 * ((1 + op.Erf(X / 1.4142135)) * X)})
    assert rewritten(model, gelu, lambda x: op.Gelu(x)) == ["Gelu"]
    assert not model.weights
    assert model.outputs.keys() == ("y",)


def test_what_others_still_read_stays():
    erf = op.Erf(X / 2**0.5)
    model = expr.model({"y": X * (erf + 1) * 0.5, "erf": erf})
    assert rewritten(model, gelu, op.Gelu) == ["Div", "Erf", "Gelu"]


@pytest.mark.parametrize(
    "y",
    [
        X * (op.Erf(X / 1.4143) + 1) * 0.5,
        X * (op.Erf(2**0.5 / X) + 1) * 0.5,
        -X * (op.Erf(X / 2**0.5) + 1) * 0.5,
        X * (op.Erf(X / 2**0.5) + 1) * [[[0.5]]],
        X * (op.Erf(X / 2**0.5) + 1) * [0.5, 0.5, 0.5, 1],
    ],
)
def test_a_near_miss_is_left_alone(y):
    model = expr.model({"y": y})
    before = ot.encode(model)
    assert edit.rewrite(model, gelu, op.Gelu) == 0
    assert ot.encode(model) == before


@pytest.mark.parametrize("dtype", [np.float16, np.float64])
def test_a_literal_matches_within_the_rounding_of_its_type(dtype):
    x = expr.input("x", dtype, (2,))
    model = expr.model({"a": x * 0.1, "b": x * 0.1003, "c": x * [0.1], "d": x * 0.0})
    assert edit.rewrite(model, lambda x: x * 0.1, lambda x: x / 10) == 2
    assert edit.rewrite(model, lambda x: x * 1e-60, lambda x: -x) == 0


def test_a_constant_node_matches_and_an_initializer_that_can_be_fed_does_not():
    text = """g (float[2, 4] x, float w = {2}) => (float[2, 4] a, float[2, 4] b) {
        two = Constant<value_float = 2.0>()  a = Mul(two, x)  b = Mul(x, w) }"""
    model = parse(text)
    assert rewritten(model, lambda x: x * 2, lambda x: x + x) == ["Add", "Mul"]
    assert "can be fed" in str(edit.nearest_miss(model, lambda x: x * 2))


def test_an_attribute_matches_its_default_and_an_axis_from_either_end():
    outputs = op.Softmax(X), op.Softmax(X, axis=-1), op.Softmax(X, axis=1), op.Softmax(X, axis=0)
    model = expr.model({f"y{i}": y for i, y in enumerate(outputs)})
    found = rewritten(model, lambda x: op.Softmax(x), lambda x: op.Exp(op.LogSoftmax(x)), count=3)
    assert found.count("Softmax") == 1


@pytest.mark.parametrize("model_ops", [v11, op])
@pytest.mark.parametrize("pattern_ops", [v11, op])
def test_axes_match_as_attribute_or_input(model_ops, pattern_ops):
    def build():
        return expr.model({"a": model_ops.ReduceSum(X, [1]), "b": model_ops.ReduceSum(X, [0])})

    ones = np.ones((4, 1), np.float32)
    rewritten(build(), lambda x: pattern_ops.ReduceSum(x, [-1]), lambda x: x @ ones)
    rewritten(
        build(),
        lambda x, axes: pattern_ops.ReduceSum(x, axes),
        lambda x, axes: -model_ops.ReduceSum(-x, axes),
        count=2,
    )


def test_an_operator_that_means_something_else_in_the_models_opset_does_not_match():
    model = expr.model({"y": v11.Softmax(expr.input("x", np.float32, (2, 3, 4)), axis=1)})
    miss = edit.nearest_miss(model, lambda x: op.Softmax(x, axis=1))
    assert "in opset 11" in miss.reason


def test_the_condition_and_the_replacement_read_types_constants_and_attributes():
    model = expr.model({"a": 3 * op.LeakyRelu(X, alpha=0.25), "b": op.LeakyRelu(X) * X})
    seen = []

    def replacement(x, alpha, factor, nodes):
        seen.append((str(x.type), alpha, float(factor), [node.op_type for node in nodes]))
        return op.Max(x * factor, x * (alpha * float(factor)))

    rewritten(
        model,
        lambda x, alpha, factor: op.LeakyRelu(x, alpha=alpha) * factor,
        replacement,
        where=lambda factor: factor.constant() is not None,
    )
    assert seen == [("FLOAT[batch, 4]", 0.25, 3.0, ["LeakyRelu", "Mul"])]


def test_a_match_is_passed_over_if_a_needed_constant_is_computed_or_on_request():
    model = expr.model({"a": 2 * op.Relu(X), "b": op.Relu(X) * X, "c": op.Relu(X) * -1})

    def replacement(x, k):
        return op.Relu(x * k) if float(k) > 0 else None

    rewritten(model, lambda x, k: op.Relu(x) * k, replacement)


def test_an_annotated_parameter_matches_only_that_type():
    def pattern(x: Var[float16]):
        return -x

    model = expr.model({"a": -X, "b": -op.Cast(X, np.float16)})
    assert edit.rewrite(model, pattern, lambda x: x * -1) == 1
    assert model.outputs["a"].producer.op_type == "Neg"


def test_a_replacement_may_be_a_parameter():
    def twice(x):
        return op.Neg(op.Neg(x))

    model = expr.model({"a": op.Exp(twice(X)), "b": twice(op.Abs(X)), "c": twice(X)})
    assert rewritten(model, twice, lambda x: x, count=3) == ["Exp", "Abs", "Identity"]
    assert model.outputs.keys() == ("a", "b", "c")


def test_it_ends_although_a_replacement_matches_again():
    model = expr.model({"y": op.Relu(op.Relu(op.Relu(X)))})
    assert len(rewritten(model, op.Relu, lambda x: op.Relu(op.Relu(x)), count=3)) == 6
    assert rewritten(model, lambda x: op.Relu(op.Relu(x)), op.Relu, count=5) == ["Relu"]


def test_nodes_with_several_outputs():
    values, indices = op.TopK(X, 1)
    model = expr.model({"v": values, "i": indices})
    first = rewritten(model.copy(), lambda x: op.TopK(x, 1)[0], lambda x: op.ReduceMax(x, [1]))
    assert first == ["ReduceMax", "TopK"]
    both = rewritten(
        model, lambda x: op.TopK(x, 1), lambda x: (op.ReduceMax(x, [1]), op.ArgMax(x, axis=1))
    )
    assert both == ["ReduceMax", "ArgMax"]


def test_it_reaches_nested_graphs():
    flag = expr.input("flag", np.bool_, ())
    y = op.Loop(2, X, lambda i, x: op.If(flag, lambda: gelu(x), lambda: gelu(X)))
    model, feeds = expr.model({"y": y}), {"x": DATA, "flag": np.array(True)}
    found = rewritten(model, gelu, lambda x: op.Gelu(x * 2 / 2), count=2, feeds=feeds)
    assert found.count("Gelu") == 2
    assert len(model.weights) == 2


def test_it_reaches_a_function_that_is_called_with_two_types():
    model = parse("""g (float[2, 4] x) => (float[2, 4] a, double[2, 4] b) {
            a = local.F(x)  wide = Cast<to = 11>(x)  b = local.F(wide) }
        <domain: "local", opset_import: ["": 18]> F (p) => (q) { q = Add(p, p) }""")
    assert rewritten(model, lambda x: x + x, lambda x: x * 2)[-3:] == [
        "Constant",
        "CastLike",
        "Mul",
    ]


def test_an_attribute_that_a_call_supplies_does_not_match_a_default():
    model = parse("""g (float[2, 4] x) => (float[2, 4] y) { y = local.F<k = 0.5>(x) }
        <domain: "local", opset_import: ["": 18]>
        F <k> (p) => (q) { q = LeakyRelu<alpha: float = @k>(p) }""")
    assert edit.rewrite(model, lambda x: op.LeakyRelu(x), op.Relu) == 0


def test_an_old_model_gets_constant_nodes_and_loses_its_unused_weights():
    text = "g (float[2, 4] x, float w = {2}) => (float[2, 4] y) { y = Div(x, w) }"
    model = parse(text, opset=9, ir_version=3)
    assert rewritten(model, lambda x: x / 2, lambda x: x * 0.5) == ["Constant", "Mul"]
    assert model.graph.inputs.keys() == ("x",)


@pytest.mark.parametrize(
    ("replacement", "message"),
    [
        (lambda x: op.Cast(x, np.int64), r"is FLOAT\[batch, 4\], but its replacement is INT64"),
        (lambda x: x[:, :2], r"replacement is FLOAT\[batch, 2\]"),
        (lambda x: v17.ReduceSum(x, [0]), r"replacement is FLOAT\[1, 4\]"),
        (
            lambda x: op.Cast(op.RegexFullMatch(op.Cast(x, np.str_), pattern="1"), np.float32),
            "does not fit opset 17.*cannot be converted",
        ),
        (lambda x: x + np.ones(3, np.float32), "do not broadcast"),
        (lambda x: (x, x), "returns 1 value"),
        (lambda x: 1.0, "must be a Var"),
    ],
)
def test_a_bad_replacement_undoes_the_earlier_good_ones(replacement, message):
    model = expr.model({"y": v17.Relu(v17.Relu(X))})
    before, turns = ot.encode(model), [replacement, lambda x: op.Max(x, 0)]
    with pytest.raises(EditError, match=message):
        edit.rewrite(model, op.Relu, lambda x: turns.pop()(x))
    assert ot.encode(model) == before


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        (lambda x: x, "an operator's output"),
        (lambda x, y: -x, "does not use its parameter y"),
        (lambda x: x + X, "cannot hold expr.input"),
        (lambda a, b: a + b, "has 2 parameters"),
    ],
)
def test_what_is_no_pattern_is_refused(pattern, message):
    with pytest.raises(EditError, match=message):
        edit.rewrite(expr.model({"y": -X}), pattern, lambda x: x)


def test_the_nearest_miss_names_the_node_and_the_cause():
    model = expr.model({"a": X * 0.5, "b": X * (op.Erf(X / 1.41) + 1) * 0.5})
    miss = edit.nearest_miss(model, gelu)
    assert (miss.node.op_type, miss.end.output_names, miss.matched, miss.total) == (
        "Div",
        ("b",),
        5,
        5,
    )
    assert "is 1.41, but the pattern has the constant 1.41421356" in str(miss)
    model = expr.model({"y": X * (op.Tanh(X / 2**0.5) + 1) * 0.5})
    assert "comes from Tanh, but the pattern has Erf" in str(edit.nearest_miss(model, gelu))
    assert str(edit.nearest_miss(model, op.Relu)) == "the model has no Relu node"
    assert "`where`" in str(edit.nearest_miss(model, op.Tanh, where=lambda x: False))
    assert edit.nearest_miss(model, op.Tanh) is None


IDENTITIES = [
    (lambda a, b: a - b, lambda a, b: a + -b),
    (lambda a: op.Neg(-a), lambda a: a),
    (lambda a, b: a + b, lambda a, b: b + a),
    (lambda a, b: -a * b, lambda a, b: -(a * b)),
    (lambda a: op.Relu(a), lambda a: op.Where(a > 0, a, 0.0)),
    (lambda a: a * 0.5, lambda a: a / 2),
]


@pytest.mark.parametrize("seed", range(15))
def test_true_identities_keep_the_answers_of_random_graphs(seed):
    rng, flag = random.Random(seed), expr.input("flag", np.bool_, ())

    def grow(values, count, depth):
        for _ in range(count):
            a, b = rng.choice(values[-3:]), rng.choice(values)
            if depth and rng.random() < 0.15:
                sides = [lambda: grow([*values], 3, depth - 1)[-1]] * 2
                values.append(op.If(flag, *sides))
            else:
                values.append(
                    rng.choice([a - b, -a, -a, a + b, a * op.Tanh(b), op.Relu(a), 0.5 * a])
                )
        return values

    values = grow([X, X[:1]], 16, 2)
    model = expr.model({"y": values[-1], "z": rng.choice(values[2:])}, inputs=[X, flag])
    feeds = [{"x": DATA, "flag": np.array(taken)} for taken in (True, False)]
    wanted = [run(model, **feed) for feed in feeds]
    assert sum(edit.rewrite(model, *rule) for rule in rng.sample(IDENTITIES * 2, 12))
    assert_valid(model, full=True)
    assert not edit.prune(model.copy()).nodes
    for feed, before in zip(feeds, wanted, strict=True):
        for found, array in zip(run(model, **feed), before, strict=True):
            np.testing.assert_allclose(found, array, rtol=1e-4, atol=1e-5)


def test_a_trained_weight_is_no_constant():
    model = expr.model({"y": X * expr.const(1.0, name="gain")})
    step = ot.proto.GraphProto(node=[ot.build.node("Neg", ["gain"], ["next"])])
    binding = ot.proto.StringStringEntryProto(key="gain", value="next")
    model.proto.training_info = [
        ot.proto.TrainingInfoProto(algorithm=step, update_binding=[binding])
    ]
    assert edit.rewrite(model, lambda x: x * 1, lambda x: x) == 0
    model.proto.training_info = []
    assert edit.rewrite(model, lambda x: x * 1, lambda x: x) == 1


def test_an_output_that_nothing_reads_gets_no_replacement():
    model = expr.model({"y": op.Split(X, axis=1, num_outputs=2)[0]})
    edit.rewrite(
        model, lambda x: op.Split(x, axis=1, num_outputs=2), lambda x: (x[:, :2], x[:, 2:])
    )
    assert [node.op_type for node in model.graph.nodes] == ["Slice"]


@pytest.mark.parametrize("pattern", [lambda a, b, c: a @ b + c, lambda A, B, C: A @ B + C])
def test_optional_parameters_are_filled_by_position_or_by_name(pattern):
    model = expr.model({"y": X @ DATA.T + [1.0, 2.0]})
    assert rewritten(model, pattern, op.Gemm) == ["Gemm"]


def test_an_optional_parameter_of_another_name_keeps_its_default():
    model = expr.model({"y": X - X * X})
    functions = lambda a, b: a - b, lambda a, b, sign=-1: a + sign * b
    assert "Sub" not in rewritten(model, *functions, where=lambda a, rank=2: len(a.shape) == rank)


def test_a_view_in_the_place_of_a_function_is_refused_with_the_function():
    model = expr.model({"y": op.Relu(X)})
    with pytest.raises(TypeError, match=r"expr\.v21\.Relu"):
        edit.rewrite(model, ot.ops.Relu, ot.ops.Sigmoid)
    with pytest.raises(TypeError, match=r"expr\.v21\.Sigmoid"):
        edit.rewrite(model, op.Relu, ot.ops.v13.Sigmoid)


def test_a_miss_names_both_values_of_a_parameter():
    model = expr.model({"y": X - expr.const(0.5, name="half")})
    reason = edit.nearest_miss(model, lambda x: x - x).reason
    assert reason.endswith("two different values, 'x' and 'half' (the constant 0.5)")


@pytest.mark.parametrize("ops", [v11, v17, op])
def test_a_replacement_of_another_opset_is_converted(ops):
    model = expr.model({"y": v17.GlobalAveragePool(expr.input("x", np.float32, (1, 2, 2, 2)))})
    functions = op.GlobalAveragePool, lambda x: ops.ReduceMean(x, axes=[2, 3])
    assert rewritten(model, *functions, feeds={"x": DATA.reshape(1, 2, 2, 2)}) == ["ReduceMean"]
    assert (model.opsets, len(model.weights)) == ({"": 17}, 0)
