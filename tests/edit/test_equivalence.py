"""Edited models compute what the originals do."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit
from onnxtyped._graph import names
from onnxtyped._graph.scopes import defined_in
from tests.support import assert_valid, branching, floats, run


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
    return sorted({name for body in names.bodies(model.graph.proto) for name in defined_in(body)})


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
