import json
import tracemalloc

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, ops
from onnxtyped.ops import v21
from tests.support import adder, branching, floats, unchecked


def summary(a, b, **options):
    return [(change.section, change.kind, change.where) for change in ot.diff(a, b, **options)]


def test_real_models_equal_themselves_in_any_storage(real_models, tmp_path):
    for path in real_models:
        model = ot.load(path)
        ot.save(model, tmp_path / "m.onnx", external_data="w.bin", threshold=1, overwrite_data=True)
        assert not ot.diff(model, ot.load(tmp_path / "m.onnx")), path


def test_weights_compare_by_value():
    values = floats(0, np.nan, np.inf, 2)
    stored = [ot.Tensor.from_numpy(values, raw=False), ot.SparseTensor.from_numpy(values), values]
    first, *others = (unchecked([], initializers={"w": tensor}) for tensor in stored)
    assert not any(ot.diff(first, other) for other in others)
    moved = unchecked([], initializers={"w": values + floats(0, 0, 0, 0.25)})
    (change,) = ot.diff(first, moved)
    assert (change.max_difference, change.detail) == (0.25, "1 of 4 values differ, by at most 0.25")
    assert not ot.diff(first, moved, atol=0.25) and not ot.diff(first, moved, rtol=0.2)
    assert (
        ot.diff(first, unchecked([], initializers={"w": floats(0, 1, 1, 2)}), rtol=1).max_difference
        == np.inf
    )


@pytest.mark.parametrize(
    ("a", "b", "gap"),
    [([2**62], [2**62 + 1], 1), ([-(2**63)], [2**63 - 1], 2.0**64), (["a"], ["b"], np.inf)],
)
def test_no_difference_is_rounded_away(a, b, gap):
    result = ot.diff(*(unchecked([], initializers={"w": values}) for values in (a, b)))
    assert result.max_difference == gap
    assert json.loads(result.changes.to_json())[0]["where"] == "w"


def test_each_kind_of_change_is_reported():
    model = branching()
    model.metadata["k"] = "v"
    model.proto.opset_import[0].version = 20
    edit.replace_weight(model, "If#1/else_branch/k", floats(3, 4))
    edit.replace_node(model, next(model.find(ops.Mul)).node, v21.Div.make("a", "k", outputs=["r"]))
    edit.add_nodes(model, [v21.Neg.make("y", outputs=["z"], name="flip")])
    edit.expose(model, "z")
    assert summary(branching(), model) == [
        ("metadata", "added", "metadata k"),
        ("opsets", "changed", "ai.onnx"),
        ("signature", "added", "output z"),
        ("nodes", "changed", "If/else_branch/Mul -> r"),
        ("nodes", "added", "flip"),
        ("weights", "changed", "If/else_branch/k"),
    ]
    assert "operator: Mul -> Div" in str(ot.diff(branching(), model))


def anonymous(model):
    graph = model.graph
    inner = [*graph.initializers, *(n for node in graph.nodes[:-1] for n in node.output_names)]
    edit.rename(model, {name: f"t{number}" for number, name in enumerate(inner)})
    for node in graph.nodes:
        node.name = ""
    return model


def test_renamed_nodes_are_matched_by_structure_around_real_changes(mnist):
    other = anonymous(mnist.copy())
    other.graph.nodes[0].set_attribute("strides", [2, 2])
    edit.remove_nodes(other, [other.graph.nodes[6]], reconnect=True)
    real = [c for c in ot.diff(mnist, other) if c.kind != "renamed" and c.section == "nodes"]
    assert [(c.kind, c.where) for c in real] == [
        ("changed", "Convolution28"),
        ("removed", "ReLU114"),
        ("changed", "Pooling160"),
    ]
    assert real[0].detail.startswith("strides: [1, 1] -> [2, 2]")


def test_a_weight_that_no_node_reads_is_matched_by_value():
    a, b, c = (unchecked([], initializers=w) for w in ({"a": [1]}, {"b": [1]}, {"c": [2]}))
    assert summary(a, b) == [("weights", "renamed", "a")]
    assert summary(a, c) == [("weights", "removed", "a"), ("weights", "added", "c")]


def test_swapped_inputs_and_unknown_fields_count():
    a, b = adder(2), adder(2)
    b.graph.proto.node[0].input.reverse()
    assert summary(a, b) == [("nodes", "changed", "Add -> s")]
    assert summary(a, ot.load(ot.encode(a) + b"\xf8\x07\x01")) == [("other", "changed", "model")]


def test_one_pair_of_tensors_is_held_at_a_time(tmp_path):
    for name, value in (("a", 0), ("b", 1)):
        weights = {f"w{i}": np.full(1 << 18, value, np.float32) for i in range(60)}
        ot.save(unchecked([], initializers=weights), tmp_path / name)
    tracemalloc.start()
    result = ot.diff(ot.load(tmp_path / "a", lazy=True), ot.load(tmp_path / "b", lazy=True))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(result) == 60
    assert peak < 20 << 20
