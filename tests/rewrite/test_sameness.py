"""Patterns match what a person would call the same, and nothing else."""

import itertools
import math
import random
from functools import reduce
from operator import add, mul

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, expr
from onnxtyped.errors import EditError
from onnxtyped.expr import v11
from onnxtyped.expr import v21 as op
from tests.expr.support import operators
from tests.passes.support import parse
from tests.rewrite.test_rewrite import X, rewritten

ROOT = math.sqrt(2)


def textbook(x):
    return 0.5 * x * (1 + op.Erf(x / ROOT))


def count(y, pattern, **options):
    """How many matches there are, among the outputs `y`."""
    model, found = expr.model(y if isinstance(y, dict) else {"y": y}), set()
    edit.rewrite(model, pattern, lambda nodes: found.add(nodes[-1].name), **options)
    assert (edit.nearest_miss(model, pattern, **options) is None) == bool(found)
    return len(found)


CURVES = [
    lambda: op.Erf(X / ROOT) + 1,
    lambda: 1 + op.Erf(X * 0.70710678),
    lambda: op.Erf(op.Identity(X) * (1 / op.Sqrt(2.0))) - -1,
    lambda: op.Identity(op.Sum(op.Erf(op.Reciprocal(ROOT) * op.Cast(X, np.float32)), 1)),
]


@pytest.mark.parametrize("curve", CURVES)
def test_the_textbook_gelu_matches_every_order_and_grouping(curve):
    spellings = [X * curve() / 2, X / 2 * curve(), X / (2 / curve())]
    for a, b, c in itertools.permutations([X, expr.const(0.5), curve()]):
        spellings += [a * b * c, a * op.Identity(b * c)]
    assert len(spellings) == 15
    for y in spellings:
        assert rewritten(expr.model({"y": y}), textbook, op.Gelu) == ["Gelu"]


def test_a_pattern_may_compute_its_constants():
    def pattern(x):
        return x / 2 * (1 + op.Erf(x * (1 / op.Sqrt(2.0))))

    assert count(textbook(X), pattern) == 1
    assert count(0.5 * X * (1 + op.Erf(X / op.Sqrt(2.0))), pattern) == 1
    assert count(0.5 * X * (1 + op.Erf(X / op.Sqrt(3.0))), pattern) == 0


@pytest.mark.parametrize(
    "y",
    [
        0.5 * X * (1 + op.Erf(X * ROOT)),
        0.5 * X * (1 + op.Erf(X * 0.7071)),
        X * (1 + op.Erf(X / ROOT)) / 0.5,
        X * (1 + op.Erf(X / ROOT)) * 0.501,
        0.5 / X * (1 + op.Erf(X / ROOT)),
        0.5 * X / (1 + op.Erf(X / ROOT)),
        0.5 * X * (1 - op.Erf(X / ROOT)),
        0.5 * X * (op.Erf(X / ROOT) - 1),
        0.5 * X * X * (1 + op.Erf(X / ROOT)),
        0.5 * (X + (1 + op.Erf(X / ROOT))),
        X * ([[[0.5]]] * (1 + op.Erf(X / ROOT))),
        X * (0.5 * (1 + op.Erf(X * ([[[1.0]]] / expr.const(ROOT))))),
        0.5 * op.Cast(op.Cast(X, np.float16), np.float32) * (1 + op.Erf(X / ROOT)),
    ],
)
def test_what_only_looks_alike_does_not_match(y):
    assert count(y, textbook) == 0


def test_a_miss_in_another_grouping_names_the_constant():
    model = expr.model({"y": X * (op.Erf(X / 1.41) + 1) * 0.5})
    assert "is 1.41, but the pattern has the constant 1.414" in str(
        edit.nearest_miss(model, textbook)
    )


def test_integers_regroup_but_not_across_a_division():
    a, b, c = (expr.input(name, np.int64, (3,)) for name in "abc")
    assert count(a * (b * -c), lambda a, b, c: -c * a * b) == 1
    assert count(a * (b / c), lambda a, b, c: a * b / c) == 0
    assert count(a / b / c, lambda a, b, c: a / (b * c)) == 0
    assert count(a / 2, lambda a: a * 0.5) == 0
    assert count(a * 2, lambda a: a / 0.5) == 0
    assert count(op.Abs(a) * (1 / b), lambda a, b: op.Abs(a) / b) == 0


def test_a_value_that_others_read_is_not_regrouped():
    inner = X * (1 + op.Erf(X / ROOT))
    assert count({"y": inner * 0.5}, textbook) == 1
    assert count({"y": inner * 0.5, "z": inner}, textbook) == 0
    assert count({"y": op.Identity(inner) * 0.5, "z": -inner}, textbook) == 0


def test_two_constants_do_not_hide_each_others_axes():
    assert count(X * [[3.0]] * [[2.0]], lambda x: x * (expr.const(2.0) * 3)) == 1
    assert count(X * [[[3.0]]] * [[[2.0]]], lambda x: x * (expr.const(2.0) * 3)) == 0


def test_the_patterns_own_grouping_is_tried_first():
    a, b, c = op.Exp(X), op.Sin(X), op.Cos(X)
    seen = []

    def note(p, q, r):
        seen.append([each.producer.op_type for each in (p, q, r)])

    edit.rewrite(expr.model({"y": a * (b * c)}), lambda p, q, r: p * q * r, note)
    assert seen[0] == ["Sin", "Cos", "Exp"]
    assert len(seen) == len(set(map(tuple, seen))) == 6


def test_an_identity_in_the_pattern_must_be_there():
    assert count(op.Relu(X), lambda x: op.Relu(op.Identity(x))) == 0
    assert count(op.Relu(op.Identity(X)), lambda x: op.Relu(op.Identity(x))) == 1


def grouped(rng, parts, kind, copies):
    """A random sum or product of (value, is inverse) pairs. At least one must not be inverse."""
    parts = rng.sample(parts, len(parts))
    while len(parts) > 1:
        (a, minus_a), (b, minus_b) = (parts.pop(rng.randrange(len(parts))) for _ in "ab")
        if minus_a != minus_b:
            a, b = (b, a) if minus_a else (a, b)
            parts.append((a - b if kind is add else a / b, False))
        else:
            parts.append((kind(a, op.Identity(b) if rng.random() < copies else b), minus_a))
    return parts[0][0]


UNARY = [op.Exp, op.Cosh, op.Sigmoid, op.Softplus]


@pytest.mark.parametrize("seed", range(40))
def test_random_groupings_match_if_and_only_if_they_are_equal(seed):
    rng = random.Random(seed)
    kind, size = rng.choice([add, mul]), rng.randint(3, 12)
    terms = [(rng.choice(UNARY), 1 + i / 8, i > 0 and rng.random() < 0.4) for i in range(size)]

    def spelt(x, terms=terms, copies=0.2):
        return grouped(rng, [(f(x / c), is_inverse) for f, c, is_inverse in terms], kind, copies)

    assert rewritten(expr.model({"y": spelt(X)}), lambda x: spelt(x, copies=0), spelt)
    f, c, is_inverse = terms[-1]
    for other in ((f, c, not is_inverse), (f, c + 0.01, is_inverse), (op.Tanh, c, is_inverse)):
        assert count(spelt(X, [*terms[:-1], other]), lambda x: spelt(x, copies=0)) == 0


def test_the_work_on_a_long_sum_grows_with_its_length():
    def tries(length):
        model, calls = expr.model({"y": reduce(add, [X] + [op.Relu(X)] * length)}), []
        edit.rewrite(
            model, lambda a, b, c, d, e, f, g, h: (a + b) + (c + d) + (e + f) + (g + h),
            lambda a: a, where=lambda a: calls.append(a),
        )  # fmt: skip
        return len(calls)

    assert 0 < tries(100) <= 24 * 100


def test_a_search_among_like_terms_stops_and_says_so():
    def pattern(x, a, b, c, d, e, f, g, h, i, j):
        return reduce(add, map(op.Relu, (a, b, c, d, e, f, g, h, i, j))) + (x + x)

    terms = [op.Relu(X + i) for i in range(10)]
    model = expr.model({"y": reduce(add, terms, op.Exp(X)) + op.Sin(X)})
    assert edit.rewrite(model, pattern, lambda x: x) == 0
    assert "stopped after 5,000 tries" in str(edit.nearest_miss(model, pattern))


def test_omitted_attributes_may_have_any_value():
    outputs = {
        "a": op.Gemm(X, X, transB=1, alpha=2.0),
        "b": op.Gemm(X, X, transA=1),
        "c": op.LeakyRelu(X, alpha=0.3),
    }
    assert count(outputs, lambda x: op.LeakyRelu(x)) == 0
    assert count(outputs, lambda x: op.LeakyRelu(x), any_attributes=True) == 1
    assert count(outputs, lambda x: op.LeakyRelu(x, alpha=0.01), any_attributes=True) == 0
    assert count(outputs, lambda a, b: op.Gemm(a, b), any_attributes=True) == 2
    assert count(outputs, lambda a, b: op.Gemm(a, b, transA=0), any_attributes=True) == 1


@pytest.mark.parametrize("ops", [v11, op])
def test_omitted_axes_may_have_any_value_as_attribute_or_input(ops):
    outputs = {"a": ops.ReduceSum(X, [1], keepdims=0), "b": ops.ReduceSum(X, [0])}
    assert count(outputs, lambda x: op.ReduceSum(x), any_attributes=True) == 2
    assert count(outputs, lambda x: op.ReduceSum(x, [-1]), any_attributes=True) == 1
    assert count(outputs, lambda x: v11.ReduceSum(x, [-1]), any_attributes=True) == 1


def projections(x, a, b, c):
    return x @ a, x @ b, x @ c


def joined(x, a, b, c):
    return op.Split(x @ op.Concat(a, b, c, axis=1), axis=-1, num_outputs=3)


WEIGHTS = np.random.default_rng(0).normal(size=(7, 4, 4)).astype(np.float32)


def test_a_pattern_may_end_in_several_nodes():
    outputs = {f"y{i}": op.Relu(op.Identity(X) @ w) for i, w in enumerate(WEIGHTS)}
    found = rewritten(expr.model(outputs), projections, joined, count=2)
    assert (found.count("MatMul"), found.count("Split")) == (3, 2)


def test_an_operand_that_is_computed_late_is_moved_forward():
    model = parse("""g (float[4, 4] x) => (float[4, 4] a, float[4, 4] b, float[4, 4] c) {
        p = MatMul(x, x)  a = Relu(p)  u = Exp(x)  b = MatMul(x, u)
        v = Sin(x)  c = MatMul(x, v) }""")
    assert rewritten(model, projections, joined, feeds={"x": WEIGHTS[0]}).count("MatMul") == 1


def test_ends_of_which_one_needs_another_do_not_match():
    x = expr.input("x", np.float32, (4, 4))
    model = expr.model({"y": x @ op.Relu(x @ WEIGHTS[0]), "z": x @ WEIGHTS[1]})
    assert edit.rewrite(model, projections, joined) == 0
    assert "computed from one of its results" in str(edit.nearest_miss(model, projections))
    assert "no further MatMul" in str(edit.nearest_miss(expr.model({"y": x @ x}), projections))


@pytest.mark.parametrize("step", [1, -1])
def test_one_result_may_be_computed_from_another(step):
    def pattern(a, b):
        return (total := a + b, op.Relu(total))[::step]

    def replacement(a, b):
        return (total := op.Sum(a, b), op.Max(total, 0))[::step]

    model = expr.model({"y": (total := X + op.Exp(X)) * op.Relu(total)})
    assert rewritten(model, pattern, replacement) == ["Exp", "Sum", "Max", "Mul"]


def test_ends_lie_in_one_graph_and_share_a_parameter():
    flag = expr.input("flag", np.bool_, ())
    y = op.If(flag, lambda: X @ WEIGHTS[0], lambda: X @ WEIGHTS[1])
    model = expr.model({"y": y, "z": X @ WEIGHTS[2]})
    assert edit.rewrite(model, projections, joined) == 0
    with pytest.raises(EditError, match="shares no parameter"):
        edit.rewrite(model, lambda a, b: (-a, -b), lambda a, b: (a, b))


def test_q_k_and_v_of_minilm_become_one_product(minilm_path):
    def pattern(x, wq, wk, wv, bq, bk, bv):
        return x @ wq + bq, x @ wk + bk, x @ wv + bv

    def fused(x, wq, wk, wv, bq, bk, bv):
        weight = np.concatenate([each.constant() for each in (wq, wk, wv)], axis=1)
        bias = np.concatenate([each.constant() for each in (bq, bk, bv)])
        return op.Split(x @ weight + bias, axis=-1, num_outputs=3)

    model, ids = ot.load(minilm_path), np.array([[101, 7592, 2088, 102]])
    feeds = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
    before = operators(model).count("MatMul")
    assert rewritten(model, pattern, fused, count=6, feeds=feeds).count("MatMul") == before - 12
    assert model.opsets == {"": 11}


def test_the_textbook_gelu_matches_each_exporters_spelling(shared, minilm_path):
    counts = {
        minilm_path: 6,
        shared / "exports/bert_ts.onnx": 2,
        shared / "exports/bert_dy.onnx": 2,
        shared / "exports/swin_ts.onnx": 3,
        shared / "real/onnxruntime__onnxruntime-qnn/bert_toy_optimized.onnx": 6,
    }
    for path, wanted in counts.items():
        assert edit.rewrite(ot.load(path), textbook, op.Gelu) == wanted


SPELLINGS = [
    textbook,
    lambda x: x * (1 + op.Erf(x / ROOT)) * 0.5,
    lambda x: x * (0.5 * (1 + op.Erf(x * math.sqrt(0.5)))),
    lambda x: (op.Erf(x / op.Sqrt(2)) + 1) * x / 2,
    lambda x: 0.5 * (x * (op.Erf(1 / op.Sqrt(2) * x) + 1)),
]


@pytest.mark.parametrize("pattern", SPELLINGS)
def test_a_pattern_without_annotations_may_be_spelt_in_any_way(pattern):
    assert [count(spelling(X), pattern) for spelling in SPELLINGS] == [1] * 5
    assert count(0.5 * X * (1 + op.Erf(X / op.Sqrt(3))), pattern) == 0


def test_a_sum_that_ends_in_a_number_is_regrouped():
    a, b = op.Cos(X), op.Sin(X)
    assert count(a + (b + 1), lambda x: op.Cos(x) + op.Sin(x) + 1) == 1
