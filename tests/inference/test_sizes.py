"""Symbolic sizes agree with Python's integers, and read back from their text."""

import itertools
import operator
import pickle
import random

import pytest

from onnxtyped._types import size_math
from onnxtyped._types.size_math import differ, equal, free_names, maximum, minimum
from onnxtyped._types.size_text import evaluate, parse, substitute, text, to_dim
from onnxtyped._types.size_tidy import tidy
from onnxtyped._types.sizes import Expr, bounds, fresh, named, product

A, B, PAST = named("a"), named("b"), named("past", 0)
POINTS = [
    dict(zip(("a", "b", "past"), point, strict=True))
    for point in itertools.product((1, 2, 3, 8, 31), (1, 2, 7), (0, 1, 6))
]
OPERATIONS = [
    *((op, op) for op in (operator.add, operator.sub, operator.sub, operator.mul)),
    (minimum, min),
    (maximum, max),
    (size_math.is_less, lambda x, y: int(x < y)),
    (size_math.is_equal, lambda x, y: int(x == y)),
]
DIVISIONS = [
    *((op, op) for op in (operator.floordiv, operator.floordiv, operator.mod)),
    (size_math.ceil_divide, lambda x, y: -(-x // y)),
    (size_math.truncate_divide, lambda x, y: int(x / y)),
]


def random_size(rng, depth, names):
    """A size, and its value at each point."""
    if depth == 0:
        leaf = rng.choice((*names, *names, rng.randint(-4, 9)))
        return parse(leaf) if leaf in names else leaf, [p.get(leaf, leaf) for p in POINTS]
    left, lefts = random_size(rng, depth - 1, names)
    if rng.random() < 0.45:
        ours, plain = rng.choice(DIVISIONS)
        right = rng.choice((2, 2, 3, 4, 6, -2, B, 2 * A + B, A * B))
        rights = [evaluate(right, point) for point in POINTS]
    else:
        ours, plain = rng.choice(OPERATIONS)
        right, rights = random_size(rng, rng.randrange(depth), names)
    return ours(left, right), list(map(plain, lefts, rights))


@pytest.mark.parametrize("names", [("a",), ("a", "b", "past")])
def test_random_arithmetic_keeps_its_value_bounds_and_text(names):
    rng = random.Random(0)
    for _ in range(300):
        size, values = random_size(rng, rng.randint(1, 4), names)
        low, high = bounds(size)
        assert low <= min(values) and max(values) <= high, text(size)
        for form in {size, tidy(size) if isinstance(size, Expr) else size}:
            code = compile(text(form), "size", "eval")
            assert [eval(code, dict(point)) for point in POINTS] == values, text(form)
        if isinstance(size, Expr) and len(text(size)) < 200:
            assert evaluate(parse(text(size)), POINTS[-1]) == values[-1]


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ((A - 1) // 2 + 1, "(a + 1) // 2"),
        ((A + 1) // 2 // 2, "(a + 1) // 4"),
        (A + (7 - A % 7) % 7, "7 * ((a + 6) // 7)"),
        (A * B * 12 // (B * 4), "3 * a"),
        ((A + PAST) * B // (A + PAST), "b"),
        (minimum(A + PAST, A) + maximum(A // 2, A), "2 * a"),
        (size_math.broadcast(A, minimum(A, 512)), "a"),
        (maximum(maximum(A - 2, 0) - 2, 0), "max(a - 4, 0)"),
        (size_math.broadcast(A, PAST), "max(a, past) * min(a, past, 1)"),
        (tidy(A - (A + 1) // 2), "a // 2"),
        (tidy(maximum(maximum(A // 2, 1) // 2, 1)), "max(a // 4, 1)"),
    ],
)
def test_sizes_take_their_simplest_form(size, expected):
    assert text(size) == expected


def test_only_what_is_proven_is_equal_or_different():
    assert equal(maximum(A - 3, 0), maximum(A, 3) - 3)
    assert not equal(A, B) and not equal(None, None) and not equal(fresh(), fresh())
    assert differ(A, A + 1) and differ(2 * A, 5) and differ(A + 4, 3)
    assert not differ(A, 2 * A) and not differ(A, 3) and not differ(A, None)


def test_dimensions_are_parsed_and_never_run():
    assert [parse(dim) for dim in ("?", "", None, -1, "-1", "3")] == [None] * 5 + [3]
    assert parse("floor(a/2 - 1/2) + 1") == (A + 1) // 2
    assert parse("Max(1, a**2)") == A * A
    for odd in (
        "batch size",
        "__import__('os').abort()",
        "9**9**9",
        "a // 0",
        "(" * 400,
        "1if",
        "a" + "%(b+c)%(c+d)" * 40,
    ):
        assert free_names(parse(odd)) == {odd} and to_dim(parse(odd)) == odd
        assert to_dim(parse(odd) + 1) is None


def test_substitution_reaches_inside():
    assert to_dim(substitute(parse("(seq + past) // 2"), {"past": 4})) == "seq // 2 + 2"
    assert evaluate(named("past + 1") * 2, {"past": 3}) == 8
    assert evaluate(A + B, {"a": 1}) is None
    assert evaluate(A // (B - 1), {"a": 1, "b": 1}) is None


def test_a_long_product_is_not_expanded():
    size = product(named(f"n{i}") + 1 for i in range(40))
    assert len(size.terms) <= 64
    assert evaluate(size, {f"n{i}": 1 for i in range(40)}) == 2**40


def test_a_size_survives_pickling():
    assert pickle.loads(pickle.dumps(minimum(A, 3) // 2 + B)) == minimum(A, 3) // 2 + B
