"""Python's operators and indexing give numpy's answers."""

import operator
import random

import numpy as np
import pytest

from onnxtyped import expr
from onnxtyped.errors import OperatorError
from onnxtyped.expr import v21 as op
from tests.expr.support import evaluate

NAMES = "add sub mul floordiv mod lt le gt ge eq ne"


@pytest.mark.parametrize("opset", [11, 21])
@pytest.mark.parametrize("dtype", [np.float32, np.int64])
def test_binary_operators_agree_with_numpy(dtype, opset):
    a = np.array([7, -7, 7, -7, 6, -6, 3], dtype)
    b = np.array([2, 2, -2, -2, 3, 3, 3], dtype)
    x, y = (expr.input(name, dtype, ("n",)) for name in "xy")
    functions = [getattr(operator, name) for name in NAMES.split()]

    def every(left, right):
        return [f(*pair) for f in functions for pair in ((left, right), (left, 3), (3, right))]

    for found, wanted in zip(
        evaluate(*every(x, y), opset=opset, x=a, y=b), every(a, b), strict=True
    ):
        np.testing.assert_array_equal(found, wanted)
        assert found.dtype == wanted.dtype


def test_floor_division_does_not_overflow_at_the_lower_end():
    a = np.array([-(2**31), 2**31 - 1], np.int32)
    np.testing.assert_array_equal(evaluate(expr.input("a", np.int32, (2,)) // 3, a=a), a // 3)


def test_the_other_operators_agree_with_numpy():
    a, bits = np.array([[1.5, -2], [3, 4]], np.float32), np.array([5, 6], np.int32)

    def every(x, n):
        logic = (~(x > 0) | (x > 3)) ^ ((x < 2) & True)
        return [x / 2, 2 / x, x**2, 2**x, x @ x, a @ x, -x, +x, abs(x), logic, ~n & 3 | 8 ^ n]

    found = evaluate(
        *every(expr.input("x", np.float32, (2, 2)), expr.input("n", np.int32, (2,))), x=a, n=bits
    )
    for ours, numpys in zip(found, every(a, bits), strict=True):
        np.testing.assert_allclose(ours, numpys, rtol=1e-6)


@pytest.mark.parametrize(
    ("dtype", "number", "message"),
    [
        (np.int64, 0.5, "0.5 is not an integer"),
        (np.uint8, 300, "300 is out of range for UINT8"),
        (np.uint8, -1, "out of range"),
        (np.float16, 1e9, "out of range for FLOAT16"),
        (np.float32, "1", "cannot be FLOAT"),
        (np.float32, object(), "expected a Var"),
        (np.float32, np.ones(2), "FLOAT and DOUBLE"),
    ],
)
def test_a_number_that_its_neighbours_type_cannot_hold_is_refused(dtype, number, message):
    with pytest.raises(OperatorError, match=message):
        expr.input("x", dtype, (2,)) + number


def test_a_var_has_no_truth_value_and_is_not_iterable():
    x = expr.input("x", np.float32, ("n",))
    with pytest.raises(TypeError, match=r"op\.If"):
        bool(x > 0)
    with pytest.raises(TypeError, match="not iterable"):
        list(x)
    assert {x: 1}[x] == 1


def random_key(rng):
    def bound():
        return rng.choice([None, None, *range(-6, 7)])

    def item():
        return rng.choice(
            [rng.randint(-3, 2), slice(bound(), bound(), rng.choice([None, 2, -1, -2]))]
        )

    key = [item() for _ in range(rng.randint(0, 3))]
    for extra in rng.sample([None, None, Ellipsis], rng.randint(0, 3)):
        key.insert(rng.randint(0, len(key)), extra)
    return tuple(key)


@pytest.mark.parametrize("opset", [11, 21])
@pytest.mark.parametrize("shape", [(3, 4, 5), ("a", "b", None)])
def test_indexing_agrees_with_numpy(shape, opset):
    rng, array = random.Random(opset), np.arange(60, dtype=np.float32).reshape(3, 4, 5)
    keys = [*(random_key(rng) for _ in range(120)), [2, 0], (slice(1, None), [3, -1])]
    x = expr.input("x", np.float32, shape)
    for key, found in zip(
        keys, evaluate(*(x[key] for key in keys), opset=opset, x=array), strict=True
    ):
        assert found.shape == array[key].shape, key
        np.testing.assert_array_equal(found, array[key])


def test_computed_indices_and_bounds():
    array = np.arange(12, dtype=np.float32).reshape(3, 4)
    x, i = expr.input("x", np.float32, ("n", 4)), expr.input("i", np.int64, ())
    folded = op.Reshape(x, [op.Shape(x)[0], 2, -1])
    assert folded.shape == ("n", 2, 2)
    found = evaluate(x[i, 1], x[:, i:], x[i::-1], folded, x=array, i=np.int64(1))
    wanted = array[1, 1], array[:, 1:], array[1::-1], array.reshape(3, 2, 2)
    for ours, numpys in zip(found, wanted, strict=True):
        np.testing.assert_array_equal(ours, numpys)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ((0, 0, 0), "too many"),
        ((..., ...), "one ellipsis"),
        (slice(0, 1, 0), "step"),
        (([0], [1]), "only beside slices"),
        ((0, 4), "4"),
        (0.5, "not an integer"),
        (True, "True or False"),
    ],
)
def test_a_bad_index_is_refused(key, message):
    with pytest.raises(OperatorError, match=message):
        expr.input("x", np.float32, (3, 4))[key]


@pytest.mark.parametrize(
    "mask", [[True, False], np.array([True, False]), expr.const([True, False])]
)
def test_a_mask_is_not_taken_for_indices(mask):
    with pytest.raises(OperatorError, match="use Compress"):
        expr.input("x", np.float32, (2,))[mask]


@pytest.mark.parametrize(
    "mistake", [float, lambda x: op.LeakyRelu(x, alpha=x), lambda x: op.Softmax(x, axis=1)]
)
def test_a_traceback_names_the_public_error(mistake):
    with pytest.raises(OperatorError) as caught:
        mistake(expr.input("x", np.float32, (1,)))
    assert caught.type is OperatorError
