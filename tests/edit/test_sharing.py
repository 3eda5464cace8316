"""An expression that several edits use is written once, for as long as it means the same."""

import contextlib
import gc
import pickle
import random
import weakref

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, expr, passes
from onnxtyped.errors import EditError, OperatorError
from onnxtyped.expr import v21 as op
from tests.support import assert_valid, parse, python, run

X = np.float32([1, -2, 3, 4])
TEXT = "g (float[4] x) => (float[4] a, float[4] b) { a = Neg(x)  b = Abs(x) }"
NOISE = """g (float[4] x) => (float[4] p, float[4] q) <float[1] w = {2}> {
    r = RandomNormalLike(x)  s = Mul(r, w)  p = Identity(s)  q = Neg(s) }"""


def count(model, op_type):
    return sum(node.op_type == op_type for node in model.walk())


def answers(model):
    assert_valid(model, full=True)
    return dict(zip(model.outputs.keys(), run(model, {"x": X}), strict=True))


def plain(x):
    return op.RandomNormalLike(x * expr.const(X, name="w")) + 1


def in_a_branch(x):
    scaled = x * expr.const(X, name="w")
    return op.If(op.ReduceSum(x) > 0, lambda: op.RandomNormalLike(scaled) + 1, lambda: x)


def in_a_call(x):
    return expr.call(parse(NOISE), {"x": x})["p"].expect(np.float32)


def refused(model, draw):
    with contextlib.suppress(KeyError), edit.transaction(model):
        edit.substitute(model, "x", expr.value(model, "x", np.float32) * 3)
        edit.add_output(model, "third", draw)
        edit.remove_output(model, "first")
        edit.prune(model)
        raise KeyError


BETWEEN = {
    "nothing": lambda model, draw: None,
    "a rename": lambda model, draw: edit.rename(model, {"w": "gain", "mul": "product"}),
    "a hand edit": lambda model, draw: model.graph.proto.node.append(model.graph.proto.node.pop()),
    "an undo": refused,
}


@pytest.mark.parametrize("between", BETWEEN)
@pytest.mark.parametrize("make", [plain, in_a_branch, in_a_call])
def test_one_draw_stays_one(make, between):
    model = parse(TEXT)
    draw = make(expr.value(model, "x", np.float32))
    edit.add_output(model, "first", draw)
    if make is in_a_call:
        edit.rename(model, {"s": "mul"})
    BETWEEN[between](model, draw)
    edit.add_output(model, "same", draw)
    edit.substitute(model, "b", -draw)
    found = answers(model)
    assert count(model, "RandomNormalLike") == 1
    assert sum(w.size == (1 if make is in_a_call else 4) for w in model.weights.values()) == 1
    assert found["first"].tolist() == found["same"].tolist() == (-found["b"]).tolist()


def test_outputs_that_are_wanted_one_after_the_other_share_their_nodes():
    model = parse(TEXT)
    x = expr.value(model, "x", np.float32)
    dropped, mask = op.Dropout(x, 0.5, True)
    called = expr.call(parse(NOISE), {"x": x})
    for name, var in {"dropped": dropped, "mask": mask, **called}.items():
        edit.add_output(model, name, var)
    found = answers(model)
    assert (count(model, "Dropout"), count(model, "RandomNormalLike")) == (1, 1)
    assert (found["dropped"] != 0).tolist() == found["mask"].tolist()
    assert found["p"].tolist() == (-found["q"]).tolist()


@pytest.mark.parametrize("old", ["a", "x"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_substitute_that_reads_what_it_replaces_is_shared_too(old, order):
    model = parse(TEXT)
    value = expr.value(model, old, np.float32)
    noisy = value + op.RandomNormalLike(value)
    edits = [lambda: edit.substitute(model, old, noisy), lambda: edit.add_output(model, "z", noisy)]
    for each in edits[::order]:
        each()
    found = answers(model)
    assert count(model, "RandomNormalLike") == count(model, "Add") == 1
    assert found["z"].tolist() == (found["a"] * (1 if old == "a" else -1)).tolist()


def test_a_model_made_of_an_expression_shares_it_with_an_edit():
    draw = plain(expr.input("x", np.float32, (4,)))
    model, other = expr.model({"y": draw}), parse(TEXT)
    for each in (model, other, model.copy()):
        edit.add_output(each, "z", -draw)
        assert_valid(each)
    assert count(model, "RandomNormalLike") == count(other, "RandomNormalLike") == 1


CHANGES = {
    "removed": lambda m: (edit.remove_output(m, "first"), edit.prune(m)),
    "an attribute": lambda m: m.graph.value("first").producer.set_attribute("alpha", 0.25),
    "an input": lambda m: edit.set_input(m, m.graph.value("first").producer, 0, "a"),
    "a weight": lambda m: edit.replace_weight(m, "w", [7, 7, 7, 7]),
    "substituted": lambda m: edit.substitute(m, "first", expr.value(m, "first", np.float32) * 5),
    "its input substituted": lambda m: edit.substitute(m, "x", expr.value(m, "x", np.float32) * 5),
    "by hand": lambda m: setattr(m.graph.value("mul").producer.proto, "op_type", "Add"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_what_has_changed_in_the_model_is_written_anew(change):
    model = parse(TEXT)
    scaled = expr.value(model, "x", np.float32) * expr.const(np.float32([2, 2, 2, 2]), name="w")
    edit.add_output(model, "first", var := op.LeakyRelu(scaled, alpha=0.5))
    CHANGES[change](model)
    edit.add_output(model, "second", var)
    assert answers(model)["second"].tolist() == [2, -2, 6, 8]


def test_a_draw_that_lies_in_a_branch_is_not_repeated_outside():
    x = expr.input("x", np.float32, (4,))
    model = expr.model({"y": op.If(op.ReduceSum(x) > 0, lambda: op.Exp(x), lambda: x)})
    draw = op.RandomNormalLike(x)
    edit.substitute(model, next(model.find(ot.ops.Exp)).output, draw)
    with pytest.raises(EditError, match="in another graph already"):
        edit.add_output(model, "z", draw)


def test_neither_a_model_nor_an_expression_keeps_the_other_alive():
    var = expr.input("x", np.float32, (4,)) * expr.const(X)
    edit.add_output(model := parse(TEXT), "z", var)
    proto, kept = weakref.ref(model.proto), expr.model({"y": var})
    del model
    gc.collect()
    assert proto() is None
    step = weakref.ref(var._term.step)
    del var
    gc.collect()
    assert step() is None and kept.outputs


def test_a_long_expression_is_pickled_and_extended_in_another_process(tmp_path):
    var = expr.input("x", np.float32, (4,))
    for _ in range(1500):
        var = op.Neg(var)
    (tmp_path / "var").write_bytes(pickle.dumps(op.Split(var, num_outputs=2)[0]))
    code = """import pickle, sys; from onnxtyped import expr
a, b = (pickle.load(open(sys.argv[1], "rb")) for _ in range(2))
print(len(expr.model({"y": -(a + b)}).graph.nodes))"""
    assert python("-c", code, "var", cwd=tmp_path).stdout == "3004\n"


def test_nesting_is_refused_past_what_a_file_can_hold():
    x, c = expr.input("x", np.float32, (4,)), expr.input("c", np.bool_, ())

    def nest(depth, inner=lambda: x):
        return op.If(c, lambda: nest(depth - 1, inner), lambda: x) if depth else inner()

    deepest = ot.load(ot.encode(expr.model({"y": nest(31)})))
    for depth, inner in ((5000, lambda: x), (1, lambda: expr.call(deepest, {"x": x, "c": c})["y"])):
        with pytest.raises(OperatorError, match="nested more than 31 deep"):
            expr.model({"y": nest(depth, inner)})


def test_a_long_chain_of_functions_is_copied():
    head = '<domain: "f", opset_import: ["": 21, "f": 1]>'
    chain = "".join(f"{head} F{i} (p) => (q) {{ q = f.F{i + 1}(p) }}" for i in range(1100))
    text = f"g (float[4] x) => (float[4] y) {{ y = f.F0(x) }} {chain}"
    called = parse(f"{text} {head} F1100 (p) => (q) {{ q = Neg(p) }}", '"": 21, "f": 1')
    model = parse(TEXT)
    edit.add_output(model, "z", expr.call(called, {"x": expr.value(model, "x")})["y"])
    assert len(model.functions) == 1101


def meddle(rng, model):
    """Some edit that may change what the written nodes compute, or take them away."""
    node = rng.choice(list(model.graph.nodes))
    x = expr.value(model, "x", np.float32)
    rng.choice(
        [
            lambda: (edit.remove_output(model, model.outputs[-1]), edit.prune(model)),
            lambda: edit.rename(model, {node.outputs[0]: f"renamed{rng.random()}"}),
            lambda: edit.set_input(model, node, 0, "x"),
            lambda: node.set_attribute("alpha", 0.125),
            lambda: edit.substitute(model, node.outputs[0], x * 7),
            lambda: edit.substitute(model, "x", x + 1),
            lambda: [
                edit.replace_weight(model, k, w.numpy() + 1) for k, w in model.weights.items()
            ],
            lambda: passes.simplify(model),
        ][len(model.outputs) < 3 :]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_an_expression_keeps_its_meaning_through_random_edits(seed):
    rng, model = random.Random(seed), parse(TEXT)
    pool = [(expr.value(model, "x", np.float32), X), (expr.const(X * 2), X * 2)]
    for _ in range(8):
        (a, p), (b, q) = rng.choice(pool), rng.choice(pool)
        leaky = op.LeakyRelu(a, alpha=0.5), np.where(p < 0, p / 2, p)
        branch = op.If(op.ReduceSum(a) > 0, lambda b=b: -b, lambda a=a: a), -q if p.sum() > 0 else p
        pool.append(rng.choice([(a + b, p + q), (a * 3, p * 3), leaky, branch]))
    kept = 0
    for turn in range(25):
        var, wanted = rng.choice(pool[2:])
        edit.add_output(model, f"out{turn}", var)
        assert answers(model)[f"out{turn}"].tolist() == wanted.tolist()
        with contextlib.suppress(EditError), edit.transaction(model):
            meddle(rng, model)
            if rng.random() < 0.2:
                edit.add_output(model, "undone", var)
                raise EditError
            kept += 1
    assert kept >= 10
