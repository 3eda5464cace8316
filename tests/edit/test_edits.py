import sys

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import DataType, build, edit, errors, ops, proto
from onnxtyped.ops import v21
from tests.support import PAIR, SAMPLE, adder, assert_valid, branching, floats, run, unchecked
from tools.bench.inputs import chain

FEED = {"x": floats(1, -1), "c": np.array(True)}
Y = [22, 41]


def node_of(model, op_type):
    return next(node for node in model.graph.walk() if node.op_type == op_type)


def test_rename_follows_captures_and_respects_shadows():
    model = branching()
    edit.rename(model, {"x": "in", "a": "b", "b": "a", "w": "step", "k": "gain"})
    assert_valid(model, full=True)
    assert run(model, {"in": FEED["x"], "c": FEED["c"]})[0].tolist() == Y
    assert model.graph.nodes[-1].subgraphs[0].nodes[1].input_names == ("x", "step")
    assert (model.graph.value("b").producer.name, model.graph.value("b").declared) == ("relu", PAIR)
    assert "If#1/then_branch/gain" in model.weights
    edit.rename(model, {"b": "a", "a": "b", "step": "w", "gain": "k"})
    model.graph.proto.input[0].name = model.graph.proto.node[0].input[0] = "x"
    assert ot.encode(model) == ot.encode(branching())


def test_rename_in_one_nested_graph():
    model = branching()
    edit.rename(model, {"x": "carried"}, graph=model.graph.nodes[-1].subgraphs[0])
    assert model.graph.nodes[-1].subgraphs[0].inputs.keys() == ("i", "go", "carried")
    assert run(model, FEED)[0].tolist() == Y


def test_rename_reaches_every_mention():
    entry = proto.StringStringEntryProto
    sparse = ot.SparseTensor.from_numpy(floats(0, 1))
    model = unchecked([v21.Add.make("x", "old", outputs=["y"])], initializers={"old": sparse})
    spec = proto.ShardingSpecProto(tensor_name="old")
    model.graph.proto.node[0].device_configurations = [
        proto.NodeDeviceConfigurationProto(sharding_spec=[spec])
    ]
    note = proto.TensorAnnotation(
        tensor_name="old", quant_parameter_tensor_names=[entry(key="S", value="old")]
    )
    model.graph.proto.quantization_annotation = [note]
    gradient = ops.training.v1.Gradient.make("old", outputs=["g"], xs=["old"], y="old")
    step = build.graph([gradient], inputs={}, outputs={"g": PAIR}).proto
    bindings = [entry(key="old", value="g")]
    model.proto.training_info = [proto.TrainingInfoProto(algorithm=step, update_binding=bindings)]
    before = ot.encode(model)
    edit.rename(model, {"old": "new", "g": "h"})
    assert ot.encode(model) == before.replace(b"old", b"new").replace(b"\x01g", b"\x01h")
    assert edit.prune(model) == edit.Pruned()


def add(model, *nodes, **options):
    edit.add_nodes(model, nodes, **options)


REFUSED = {
    "another value has that name": lambda m: edit.rename(m, {"w": "fine", "a": "b"}),
    "used in a nested or enclosing graph": lambda m: edit.rename(m, {"c": "fine", "a": "next"}),
    "different value by that name": lambda m: edit.rename(m, {"x": "w", "w": "x"}),
    "did you mean 'next'": lambda m: edit.rename(m, {"nextt": "n2"}),
    "non-empty string": lambda m: edit.rename(m, {"a": ""}),
    "no input named 'a'": lambda m: edit.set_shape(m, "a", [1]),
    "-1 is not a dimension": lambda m: edit.set_shape(m, "x", [-1]),
    "no dimension is named": lambda m: edit.set_dim(m, "batch", 1),
    "also depend on 'c'": lambda m: edit.extract(m, inputs=["a"], outputs=["y"]),
    "inside a nested graph": lambda m: edit.extract(m, outputs=["r"]),
    "the array is DOUBLE": lambda m: edit.replace_weight(m, "w", np.ones(2)),
    "reshape=True": lambda m: edit.replace_weight(m, "w", floats(1)),
    "no weight named": lambda m: edit.replace_weight(m, "a", floats(1)),
    "'k' is taken; to change": lambda m: edit.add_weight(m, "k", [1]),
    "'r' is taken": lambda m: add(m, v21.Neg.make("x", outputs=["r"])),
    "no value named 'q'": lambda m: add(m, v21.Neg.make("q", outputs=["z"])),
    "form a cycle": lambda m: add(
        m, v21.Neg.make("p", outputs=["q"]), v21.Neg.make("q", outputs=["p"])
    ),
    "would form a cycle: 'loop', 'If#1'": lambda m: add(
        m, v21.Neg.make("y", outputs=["z"]), graph=node_of(m, "Mul").graph
    ),
    "it is an input": lambda m: add(
        m, ops.v11.Squeeze.make("x", outputs=["z"], axes=[0]), opsets={"d": 1}
    ),
    "still read by": lambda m: edit.remove_nodes(m, [node_of(m, "Relu")]),
    "is an output of its graph": lambda m: edit.replace_node(
        m, node_of(m, "Loop"), v21.Neg.make("x", outputs=["z"])
    ),
    "no node of its own": lambda m: edit.remove_nodes(m, [node_of(m, "Identity")], reconnect=True),
    "not in the model": lambda m: edit.remove_nodes(m, [node_of(branching(), "Relu")]),
    "cannot see 'x'": lambda m: edit.redirect(m, "w", "x"),
    "but 'c' is BOOL": lambda m: edit.redirect(m, "x", "c"),
    "no value named 'nope'": lambda m: edit.expose(m, "a", "nope"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refused_edit_changes_nothing(cause):
    model = branching()
    with pytest.raises(errors.EditError, match=cause):
        REFUSED[cause](model)
    assert ot.encode(model) == ot.encode(branching())


def test_a_step_can_be_inserted_and_removed_again():
    model = branching()
    value = model.graph.value("a")
    edit.add_weight(model, "two", floats(2, 2))
    add(model, v21.Mul.make("a", "two", outputs=["doubled"], name="double"))
    assert edit.redirect(model, "a", "doubled") == 2
    assert [node.name for node in value.consumers] == ["double"]
    assert_valid(model, full=True)
    assert run(model, FEED)[0].tolist() == [23, 41]
    edit.remove_nodes(model, value.consumers, reconnect=True)
    assert edit.prune(model) == edit.Pruned(weights=1)
    assert ot.encode(model) == ot.encode(branching())


def test_nodes_can_be_replaced_while_walking():
    model = branching()
    for view in model.find(ops.Add):
        edit.replace_node(model, view.node, v21.Sub.make(view.A, view.B, outputs=[view.C.name]))
    assert run(model, FEED)[0].tolist() == [-20, -41]


def test_removing_the_last_node_keeps_the_outputs_name():
    model = unchecked([v21.Neg.make("x", outputs=["a"]), v21.Identity.make("a", outputs=["y"])])
    edit.remove_nodes(model, [model.graph.nodes[1]], reconnect=True)
    assert ot.encode(model) == ot.encode(unchecked([v21.Neg.make("x", outputs=["y"])]))


def test_weights_are_replaced_wherever_they_are():
    model = branching()
    edit.replace_weight(model, "w", floats(0, 1))
    edit.replace_weight(model, "n", np.array(3))
    edit.replace_weight(model, "If#1/then_branch/k", floats(5, 5))
    assert run(model, FEED)[0].tolist() == [6, 8]


def test_reshaped_weights_are_followed():
    model = ot.infer_shapes(ot.load(SAMPLE))
    with edit.transaction(model):
        edit.replace_weight(model, "filters", np.ones((4, 1, 5, 5), np.float32), reshape=True)
        edit.replace_weight(model, "bias", np.ones(4, np.float32), reshape=True)
    assert_valid(model, full=True)
    assert model.outputs[0].declared.shape == ("batch", 4, 14, 14)


def test_prune_reaches_nested_graphs_functions_and_on_request_inputs():
    model = branching()
    model.graph.proto.input.append(
        proto.ValueInfoProto(name="spare", type=model.inputs[0].proto.type)
    )
    model.proto.functions = [proto.FunctionProto(name="Unused", domain="d")]
    add(model, v21.Neg.make("spare", outputs=["dead"]))
    add(model, v21.Neg.make("dead", outputs=["inner"]), graph=node_of(model, "Mul").graph)
    assert edit.prune(model) == edit.Pruned(nodes=2, functions=1)
    assert edit.prune(model, inputs=True) == edit.Pruned(inputs=1)
    assert ot.encode(model) == ot.encode(branching())


def test_sort_counts_captured_values():
    model = branching()
    model.graph.proto.node.reverse()
    edit.sort(model)
    assert_valid(model)


def test_resnet_with_a_freed_batch_reports_its_reshape(backend):
    model = ot.load(backend / "light" / "light_resnet50.onnx")
    change = edit.set_shape(model, "gpu_0/data_0", ["batch", 3, 224, 224])
    assert [(pin.node.op_type, pin.reason) for pin in change.pinned] == [
        ("Reshape", "its target shape is the constant [1, 2048]")
    ]
    assert (change.dropped, model.outputs[0].declared.shape) == (("gpu_0/softmax_1",), (None, 1000))
    assert_valid(model)


def test_mnist_takes_a_batch_once_its_pin_is_lifted(mnist):
    with edit.transaction(mnist):
        (pin,) = edit.set_shape(mnist, "Input3", [5, 1, 28, 28]).pinned
        edit.replace_weight(mnist, pin.node.input_names[1], np.array([-1, 256]))
    assert mnist.outputs[0].declared.shape == (5, 10)
    assert_valid(mnist, full=True)
    assert run(mnist, {"Input3": np.zeros((5, 1, 28, 28), np.float32)})[0].shape == (5, 10)
    assert mnist.graph.value("Parameter193_reshape1").declared.shape == (256, 10)


def test_a_new_shape_reaches_nested_graphs_and_may_change_the_rank():
    model = branching()
    assert set(edit.set_shape(model, "x", ["n"]).dropped) == {"r", "x", "next", "y"}
    assert model.graph.value("a").declared.shape == ("n",)
    assert_valid(model, full=True)
    flat = unchecked([v21.Relu.make("x", outputs=["y"])])
    edit.set_shape(flat, "x", [3, 2])
    assert flat.outputs[0].declared.shape == (3, 2)


def test_named_dimensions_change_throughout():
    model = ot.load(SAMPLE)
    assert edit.set_shape(model, "image", ["n", 1, 28, 28]) == edit.ShapeChange()
    assert edit.set_dim(model, "n", 4) == 2
    assert model.outputs[0].declared.shape == (4, 8, 14, 14)


def test_extract_keeps_only_what_it_needs_and_leaves_the_source():
    model = adder()
    part = edit.extract(model, inputs=["s"], outputs=["y"])
    assert (list(part.weights), part.inputs.keys(), len(part.graph.nodes)) == (["v"], ("s",), 1)
    assert_valid(part, full=True)
    edit.rename(part, {"v": "other"})
    assert model.proto == adder().proto


def test_extract_can_cut_at_one_of_two_outputs():
    one = ot.TensorType(DataType.FLOAT, (1,))
    nodes = [
        v21.Split.make("x", outputs=["p", "q"], num_outputs=2),
        v21.Sub.make("p", "q", outputs=["y"]),
    ]
    part = edit.extract(unchecked(nodes, outputs={"y": one}), inputs=["x", "p"])
    assert run(part, {"x": floats(0, 2), "p": floats(7)})[0] == 5


def test_a_cut_is_typed_without_onnx(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    assert edit.extract(adder(2), outputs=["s"]).outputs[0].declared == PAIR


def test_an_untyped_cut_says_what_to_pass():
    nodes = [build.node("Own", ["x"], ["s"], domain="d"), v21.Neg.make("s", outputs=["y"])]
    model = unchecked(nodes, opset={"": 21, "d": 1})
    with pytest.raises(errors.EditError, match=r"pass types=\{'s': TensorType"):
        edit.extract(model, outputs=["s"])
    assert edit.expose(model, "s", types={"s": PAIR})[0].type == PAIR


def test_an_unknown_rank_warns_at_the_callers_line():
    model = unchecked([v21.Neg.make("x", outputs=["a"]), v21.Neg.make("a", outputs=["y"])])
    with pytest.warns(UserWarning, match="rank of 'a'") as caught:
        model.graph.proto.input[0].type.tensor_type.shape = None
        edit.extract(model, outputs=["a"])
    assert caught[0].filename == __file__


def test_a_long_chain_stays_clear_of_the_recursion_limit():
    model = chain(5000)
    model.graph.proto.node.reverse()
    edit.sort(model)
    assert not ot.diff(model, chain(5000))
    assert len(edit.extract(model, inputs=["v2"]).graph.nodes) == 4998
    assert not edit.set_shape(model, "v0", ["n", 1]).dropped
    assert edit.set_dim(model, "n", 3) == 5001
    edit.set_shape(model, "v0", [5, 4])
    assert model.outputs[0].declared.shape == (5, 4)
    edit.remove_nodes(model, [view.node for view in model.find(ops.LeakyRelu)], reconnect=True)
    assert edit.prune(model) == edit.Pruned()
    assert not ot.check(model)
