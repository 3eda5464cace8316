"""Edited models compute what the originals do, and random edits leave valid models."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import onnxtyped as ot
from onnxtyped import edit, errors
from onnxtyped._graph import names
from onnxtyped.ops import v21
from tests.support import SAMPLE, assert_valid, branching, floats, run


@pytest.fixture(
    params=["mnist", "minilm", "branching", "test_if", "test_loop11", "test_scan9_sum", "scan"]
)
def example(request):
    """A model, its inputs, and a value that cuts it in two, if there is one."""
    name, random = request.param, np.random.default_rng(0)
    if name == "mnist":
        feed = {"Input3": random.random((1, 1, 28, 28), np.float32)}
        return request.getfixturevalue("mnist"), feed, "Pooling66_Output_0"
    if name == "minilm":
        ids = np.array([[101, 7592, 2088, 102]])
        feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        model = ot.load(request.getfixturevalue("minilm_path"))
        return model, feed, [n for n in model.graph.nodes if n.op_type == "Erf"][2].output_names[0]
    if name == "branching":
        return branching(), {"x": floats(1, -1), "c": np.array(False)}, "b"
    if name == "scan":
        path = (
            request.getfixturevalue("shared") / "real/onnx__sklearn-onnx/local_outlier_factor.onnx"
        )
        model = ot.load(path)
        feed = {model.inputs[0].name: random.random((3, model.inputs[0].type.shape[1]), np.float32)}
        return model, feed, next(model.find(ot.ops.Scan)).node.output_names[1]
    case = ot.suite.read(request.getfixturevalue("backend") / "node" / name)
    return (
        ot.load(case.model_path),
        {k: v.numpy() for k, v in case.data_sets[0].inputs.items()},
        None,
    )


def assert_same(found, expected):
    for a, b in zip(found, expected, strict=True):
        np.testing.assert_allclose(a, b, rtol=1e-4, atol=1e-5)


def all_names(model):
    return sorted(
        {name for body in names.bodies(model.graph.proto) for name in names.defined(body)}
    )


def test_rename_and_prune_keep_the_outputs(example):
    model, feed, _ = example
    expected, original = run(model, feed), model.copy()
    every = all_names(model)
    mapping = {name: f"renamed{number}" for number, name in enumerate(every)}
    edit.rename(model, mapping)
    assert {change.kind for change in ot.diff(original, model)} == {"renamed"}
    edit.prune(model)
    assert_valid(model)
    assert_same(run(model, {mapping[name]: value for name, value in feed.items()}), expected)


def test_extracted_halves_chain_together(example):
    model, feed, cut = example
    expected = run(model, feed)
    first = edit.extract(model, outputs=[cut] if cut else None)
    found = run(first, {name: feed[name] for name in first.inputs.keys()})  # noqa: SIM118
    if cut:
        second = edit.extract(model, inputs=[cut, *feed])
        edit.prune(second, inputs=True)
        assert_valid(first)
        assert_valid(second)
        feed[cut] = found[0]
        found = run(second, {value.name: feed[value.name] for value in second.inputs})
    assert_same(found, expected)


def random_edit(model, draw):
    def pick(items):
        return draw(st.sampled_from(list(items) or [""]))

    nodes = list(model.graph.walk())
    node = draw(st.sampled_from(nodes)) if nodes else ot.Node(v21.Neg.make("a", outputs=["b"]))
    a, b, fresh = pick(all_names(model)), pick(all_names(model)), pick("pqruvz")
    match draw(st.integers(0, 10)):
        case 0:
            edit.rename(model, {a: pick([b, fresh])}, graph=pick([None, node.graph]))
        case 1:
            edit.rename(model, {a: b, b: a})
        case 2:
            edit.add_nodes(model, [v21.Identity.make(a or "a", outputs=[fresh])], graph=node.graph)
        case 3:
            edit.redirect(model, a, b, graph=pick([None, node.graph]))
        case 4:
            edit.remove_nodes(model, [node], reconnect=draw(st.booleans()))
        case 5:
            edit.replace_node(
                model, node, v21.Identity.make(a or "a", outputs=[node.output_names[0]])
            )
        case 6:
            edit.expose(model, a, types={a: ot.TensorType(ot.DataType.FLOAT, (2,))})
        case 7:
            edit.prune(model, inputs=draw(st.booleans()))
        case 8:
            edit.add_weight(model, fresh, floats(1, 2), graph=node.graph)
        case 9:
            edit.set_shape(model, pick(model.inputs.keys()), pick([["n"], [3], [1, None]]))
        case 10:
            types = dict.fromkeys((a, b), ot.TensorType(ot.DataType.FLOAT, (2,)))
            return edit.extract(model, inputs=[a, *model.inputs.keys()], outputs=[b], types=types)
    return model


@settings(max_examples=settings().max_examples * 5)
@given(data=st.data())
def test_random_edits_leave_valid_models(data):
    model = data.draw(st.sampled_from([branching, branching, lambda: ot.load(SAMPLE)]))()
    for _ in range(12):
        before = ot.encode(model)
        try:
            model = random_edit(model, data.draw)
        except errors.EditError:
            assert ot.encode(model) == before
        assert_valid(model)
