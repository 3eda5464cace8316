"""A value's type is what inference knows of the model as it is now."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import build, edit, errors, expr, passes
from onnxtyped._semantics.inference import looking
from onnxtyped.ops import v21
from tests.edit import test_random_edits as random_edits
from tests.passes.random_graphs import random_model
from tests.support import PAIR, SAMPLE, parse, unchecked

FLOAT = ot.DataType.FLOAT


def values(model):
    return [v for node in model.walk() for v in (*node.inputs, *node.outputs) if v]


def types(model):
    return [(value.name, value.type) for value in values(model)]


def shown(model, name):
    return str(model.graph.value(name).type)


@pytest.fixture
def following(monkeypatch):
    """Has the changes to a small model followed, as those to a large one are."""
    monkeypatch.setattr(looking, "_FOLLOWED_SHARE", 0)


@pytest.fixture
def inferences(monkeypatch):
    """One item for each time that a look infers a whole model."""
    seen, infer = [], looking.shown_inference
    monkeypatch.setattr(looking, "shown_inference", lambda model: seen.append(1) or infer(model))
    return seen


def test_an_undeclared_value_has_a_type_and_looking_changes_no_byte():
    model = ot.load(SAMPLE)
    value = model.graph.value("slopes")
    assert (value.declared, value.dtype, value.shape) == (None, FLOAT, ("batch", 8, 28, 28))
    assert repr(value) == "Value('slopes', FLOAT[batch, 8, 28, 28])"
    assert ot.encode(model) == SAMPLE.read_bytes()


def test_a_default_that_depends_on_a_rank_uses_the_inferred_one():
    model = parse("g (float[2, 3, 4] x) => (float[4, 3, 2] y) { a = Neg(x)  y = Transpose(a) }")
    assert next(model.find(ot.ops.Transpose)).perm == (2, 1, 0)


def test_inputs_weights_and_declarations_need_no_inference(inferences):
    model = ot.load(SAMPLE)
    assert model.inputs[0].shape and model.outputs[0].declared
    assert model.graph.value("bias").type == model.graph.value("bias").declared is not None
    assert not inferences


@pytest.mark.parametrize(
    ("declared", "node", "expected"),
    [
        ("float[?, ?]", "Relu(x)", "FLOAT[n, 4]"),
        ("float[rows, columns]", "Relu(x)", "FLOAT[n, 4]"),
        ("float[1, 4]", "Relu(x)", "FLOAT[n, 4]"),
        ("int64[7]", "Relu(x)", "FLOAT[n, 4]"),
        ("int64[2, found]", "NonZero(x)", "INT64[2, found]"),
        ("int64[2, n]", "NonZero(x)", "INT64[2, ?]"),
        ("int64[2, 5]", "NonZero(x)", "INT64[2, ?]"),
        ("float[n, 9]", "own.Unknown(x)", "FLOAT[n, 9]"),
    ],
)
def test_a_declaration_only_fills_gaps(declared, node, expected):
    model = parse(f"g (float[n, 4] x) => ({declared} y) {{ y = {node} }}", '"": 21, "own": 1')
    assert str(model.outputs[0].type) == shown(model, "y") == expected
    assert str(model.outputs[0].declared).lower() == declared


def test_every_value_of_the_exports_has_what_infer_shapes_declares(exports):
    count = 0
    for path in exports:
        model = ot.load(path)
        for ours, theirs in zip(values(model), values(ot.infer_shapes(model)), strict=True):
            if isinstance(full := theirs.declared, ot.TensorType) and full.shape is not None:
                count += 1
                assert ours.dtype == full.dtype
                for a, b in zip(ours.shape, full.shape, strict=True):
                    assert a == b or b is None or "unk__" in str(b) or (a, b) == (None, "u0"), (
                        path.name,
                        ours,
                    )
    assert count > 10_000


def test_a_function_says_what_holds_in_every_call(following):
    model = parse(
        """g (float[2, 3] a, float[5, 3] b) => (float[2, 3] y) { y = own.F(a) }
        <domain: "own", opset_import: ["": 21]> F (u) => (w) { v = Relu(u)  w = Neg(v) }""",
        '"": 21, "own": 1',
    )
    inner = model.functions[0].value("v")
    assert inner.shape == (2, 3)
    (call,) = edit.add_nodes(model, [build.node("F", ["b"], ["z"], domain="own")])
    assert (call.outputs[0].shape, inner.shape) == ((5, 3), (None, 3))
    edit.remove_nodes(model, [call])
    assert inner.shape == (2, 3)


def test_a_new_loop_body_knows_what_it_is_given(following):
    model = parse("g (float[n, 4] x, int64 k) => (float[n, 4] y) { y = Relu(x) }")
    assert shown(model, "y") == "FLOAT[n, 4]"
    other = parse("""g (float[n, 4] x, int64 k) => (float[n, 4] z) {
        z = Loop(k, "", x) <body = b (i, go, s) => (on, t) { on = Identity(go)  t = Neg(s) }> }""")
    (loop,) = edit.add_nodes(model, [other.copy().graph.nodes[0].proto])
    assert str(loop.subgraphs[0].value("t").type) == "FLOAT[n, 4]"


def test_what_a_node_forced_goes_with_it(following):
    model = parse("""g (float[a, 2] x, float[b, 2] z) => (float[?, 2] y) {
        [join] j = Concat<axis = 1>(x, z)  y = Add(x, z) }""")
    assert model.outputs[0].shape in (("a", 2), ("b", 2))
    edit.remove_nodes(model, [model.graph.node("join")])
    assert model.outputs[0].shape == ("max(a, b)", 2)


def test_types_follow_edits_undo_passes_and_hand_edits(following):
    model = ot.load(SAMPLE)
    value = model.graph.value("slopes")
    assert value.shape == ("batch", 8, 28, 28)
    with suppress(ZeroDivisionError), edit.transaction(model):
        edit.set_dim(model, "batch", 3)
        assert value.shape == (3, 8, 28, 28)
        raise ZeroDivisionError
    assert value.shape == ("batch", 8, 28, 28)
    strides = v21.Conv.make("x", "w", outputs=["y"], strides=[2, 2]).attribute
    value.producer.proto.attribute.extend(strides)
    assert value.shape == ("batch", 8, 14, 14)
    model.refresh()
    passes.to_float16(model, keep_io=False)
    assert value.dtype == ot.DataType.FLOAT16


def test_a_declaration_behind_an_unknown_operator_is_followed(following):
    text = "g (float[2] x) => (float[?] y) { a = own.Unknown(x)  b = Relu(a)  y = Neg(b) }"
    model = parse(text, '"": 21, "own": 1')
    assert model.graph.value("b").shape is None
    with suppress(ZeroDivisionError), edit.transaction(model):
        edit.expose(model, "a", types={"a": PAIR})
        assert model.graph.value("b").type == PAIR
        raise ZeroDivisionError
    assert model.graph.value("b").shape is None


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_give_the_same_bytes_with_and_without_looks(following, seed):
    watched, plain = random_edits.Run(seed), random_edits.Run(seed)
    for step in random.Random(seed).choices(random_edits.STEPS[:-1], k=25):
        with suppress(random_edits.Spoilt):
            random_edits.attempt(step, watched)
        with suppress(random_edits.Spoilt):
            random_edits.attempt(step, plain)
        assert types(watched.model) == types(watched.model.copy())
        assert ot.encode(watched.model) == ot.encode(plain.model)


def _meddle(model, chance):
    node = chance.choice(model.graph.nodes)
    other = chance.choice(chance.choice(model.graph.nodes).outputs)
    match chance.randrange(6):
        case 0 if node.inputs:
            edit.set_input(model, node, 0, other)
        case 1 if node.inputs:
            node.proto.input[0] = other.name
        case 2:
            node.proto.op_type = chance.choice(["Identity", "NonZero", "Shape", "Add", "Odd"])
        case 3:
            edit.remove_nodes(model, [node], reconnect=True)
        case 4:
            edit.expose(model, other)
        case 5:
            edit.add_nodes(model, [v21.Identity.make(other, outputs=[f"n{chance.random()}"])])


@pytest.mark.filterwarnings("ignore:the rank of")
@pytest.mark.parametrize("seed", range(20))
def test_a_model_that_is_broken_step_by_step_shows_what_its_copy_shows(following, seed):
    model, chance = random_model(seed, opset=21).model, random.Random(seed)
    for _ in range(12):
        assert types(model) == types(model.copy())
        with suppress(errors.OnnxError):
            _meddle(model, chance)


def test_damaged_models_do_not_raise():
    cycle = [v21.Relu.make("b", outputs=["a"]), v21.Relu.make("a", outputs=["b"])]
    dangling = [v21.Relu.make("nowhere", outputs=["a"])]
    for nodes in (cycle, dangling):
        assert {value.shape for value in values(unchecked(nodes))} == {None}
    loose = ot.Node(v21.Relu.make("a", outputs=["b"]))
    assert loose.outputs[0].type is None


def test_edits_and_looks_in_turn_infer_the_model_once(inferences):
    x = y = expr.input("x", np.float32, ("n", 4))
    for _ in range(200):
        y = -y
    model = expr.model({"y": y})
    for number, node in enumerate(list(model.graph.nodes)):
        assert node.outputs[0].shape == x.shape
        if number % 3 == 0:
            node.proto.op_type = "Abs"
        elif number % 3 == 1:
            new = v21.Relu.make(node.inputs[0], outputs=node.output_names)
            edit.replace_node(model, node, new)
        else:
            wide = v21.Concat.make(node.inputs[0], "x", outputs=[f"w{number}"], axis=1)
            assert edit.add_nodes(model, [wide])[0].outputs[0].shape == ("n", 8)
    assert len(inferences) == 1


def test_threads_share_one_inference(inferences):
    model = ot.load(SAMPLE)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: shown(model, "slopes"), range(8))) == {
            "FLOAT[batch, 8, 28, 28]"
        }
    assert len(inferences) == 1
