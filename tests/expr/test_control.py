"""If, Loop and Scan, with Python functions as their bodies."""

import numpy as np
import pytest

from onnxtyped import expr
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v11
from onnxtyped.expr import v21 as op
from tests.expr.support import evaluate, operators

X = expr.input("x", np.float32, (2,))
FLAG = expr.input("flag", np.bool_, ())
COUNT = expr.input("n", np.int64, ())
PAIR = np.array([1, 2], np.float32)


@pytest.mark.parametrize("module", [v11, op])
@pytest.mark.parametrize(("flag", "wanted"), [(True, [[2, 3]] * 2), (False, [[1, 2], [7]])])
def test_branches_may_return_outer_values_constants_and_one_value_twice(module, flag, wanted):
    first, second = module.If(FLAG, lambda: (y := X + 1, y), lambda: (X, expr.const([7.0])))
    assert (first.shape, second.shape) == ((2,), (None,))
    assert [array.tolist() for array in evaluate(first, second, x=PAIR, flag=flag)] == wanted


def test_a_step_is_in_the_graph_whose_function_made_it():
    outside = op.Exp(X)
    model = expr.model({"y": op.If(FLAG, lambda: op.Sin(outside)).else_(lambda: op.Cos(X))})
    assert [node.op_type for node in model.graph.nodes] == ["Exp", "If"]
    assert operators(model) == ["Exp", "If", "Sin", "Cos"]


@pytest.mark.parametrize("module", [v11, op])
def test_a_counted_loop_with_a_branch_inside(module):
    def step(i, total):
        return module.If(i % 2 == 0, lambda: total + X, lambda: total * 10)

    assert evaluate(module.Loop(COUNT, X, step), x=PAIR, n=3).tolist() == [21, 42]


def test_a_loop_stops_on_its_condition_and_stacks_further_results():
    def body(i, going, value):
        return op.ReduceMax(value * 2, keepdims=0) < 10, value * 2, i

    last, steps = evaluate(*op.Loop(None, None, X, body=body), x=PAIR)
    assert (last.tolist(), steps.tolist()) == ([8, 16], [0, 1, 2])
    assert op.Loop(5, body=lambda i, going: (going, X))[0].shape == (5, 2)


def test_a_state_that_grows_loses_only_that_size():
    grown, count = op.Loop(3, (X[None], 0), lambda i, s: (op.Concat(s[0], s[0], axis=0), s[1] + 1))
    assert grown.shape == (None, 2)
    filled = op.ConstantOfShape(count[None])  # the counter's first value must not be believed
    assert [array.shape for array in evaluate(grown, filled, x=PAIR)] == [(8, 2), (3,)]


def test_a_state_that_starts_as_one_number_is_not_taken_to_stay_it():
    sizes = op.Loop(2, op.ConstantOfShape(COUNT[None], value=1), lambda i, sizes: sizes + 1)
    assert evaluate(op.ConstantOfShape(sizes[:1].expect(np.int64, (1,))), n=2).shape == (3,)


def test_a_loop_fills_a_sequence():
    items = op.Loop(COUNT, op.SequenceEmpty(), lambda i, items: op.SequenceInsert(items, X))
    stacked = op.ConcatFromSequence(items, axis=0, new_axis=1)
    assert evaluate(stacked, x=PAIR, n=3).tolist() == [[1, 2]] * 3


def test_scan_takes_its_inputs_apart_along_an_axis():
    table = expr.input("t", np.float32, (2, "steps"))
    total, sums = op.Scan(
        X,
        table,
        body=lambda s, item: (s + item, s + item),
        num_scan_inputs=1,
        scan_input_axes=[1],
        scan_output_axes=[-1],
    )
    assert sums.shape == (2, "steps")
    data = np.arange(6, dtype=np.float32).reshape(2, 3)
    wanted = data.cumsum(1) + PAIR[:, None]
    found = evaluate(total, sums, x=PAIR, t=data)
    assert [array.tolist() for array in found] == [wanted[:, -1].tolist(), wanted.tolist()]


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: op.If(X > 0, lambda: X, lambda: X), r"cond is BOOL\[2\], but must be one BOOL"),
        (lambda: op.If(FLAG, lambda: X, lambda: (X, X)), "1 value, but else_branch 2"),
        (lambda: op.If(FLAG, lambda: X, lambda: COUNT), r"FLOAT\[2\], but else_branch INT64"),
        (lambda: op.If(FLAG, X, X), "must be a function"),
        (lambda: op.Loop(3, X, lambda i, x: i), r"takes FLOAT\[2\], but returns INT64"),
        (lambda: op.Loop(3, True, X, body=lambda i, go, x: x), "the condition, then the state"),
        (lambda: op.Loop(None, None, X, body=lambda i, go, x: (go, x)), "never end"),
        (lambda: op.Scan(X, X[:1], body=lambda a, b: a, num_scan_inputs=2), "differ in length"),
    ],
)
def test_a_body_that_does_not_fit_is_refused(build, message):
    with pytest.raises(OperatorError, match=message):
        build()


def test_a_parameter_cannot_leave_its_body():
    leaked = []
    op.Loop(3, X, lambda i, x: leaked.append(x + 1) or x)
    with pytest.raises(OperatorError, match="outside that function"):
        expr.model({"y": leaked[0]})
