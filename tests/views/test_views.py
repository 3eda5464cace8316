import copy

import onnx
import pytest

import onnxtyped as ot
from onnxtyped import AttributeType, DataType, build, errors, proto
from onnxtyped._types.value_types import read_type, write_type
from onnxtyped.ops import v21
from tests.support import PAIR, adder, branching, floats, unchecked


def test_values_link_nodes_across_nested_graphs():
    model = branching()
    a, x = model.graph.value("a"), model.graph.value("x")
    assert (a.producer.name, a.type, a.constant()) == ("relu", PAIR, None)
    assert [node.op_type for node in a.consumers] == ["Mul", "Add"]
    assert a.consumers[0].inputs[0] == a
    assert a.consumers[0].inputs[1].constant().numpy().tolist() == [3, 3]
    assert [node.name for node in x.consumers] == ["relu"]  # the loop's x is another value
    loop = model.graph.nodes[-1]
    assert loop.subgraphs[0].value("x") != x
    assert [value and value.name for value in loop.inputs] == ["n", None, "b"]
    assert loop.inputs[0].constant().numpy().tolist() == 2
    assert [n.op_type for n in model.graph.walk()] == [
        "Relu",
        "If",
        "Mul",
        "Add",
        "Constant",
        "Loop",
        "Identity",
        "Add",
    ]
    with pytest.raises(KeyError, match="no value named 'k'"):
        model.graph.value("k")


def test_weights_include_constants_and_nested_graphs():
    weights = branching().weights
    assert {key: tensor.numpy().tolist() for key, tensor in weights.items()} == {
        "w": [10, 20],
        "n": 2,
        "If#1/else_branch/k": [3, 3],
        "If#1/then_branch/k": [1, 1],
    }


def test_a_misspelt_weight_gets_a_suggestion():
    with pytest.raises(KeyError, match="did you mean 'If#1/then_branch/k'"):
        branching().weights["If#1/then/k"]


def test_nested_weights_stay_apart_under_equal_node_names():
    model = branching()
    model.graph.nodes[1].name = "if"
    model.graph.proto.node.append(copy.deepcopy(model.graph.proto.node[1]))
    assert [key for key in model.weights if "then" in key] == [
        "if/then_branch/k",
        "if/then_branch/k#2",
    ]


def test_going_through_initializers_agrees_with_looking_each_up():
    model = unchecked([], {"x": PAIR}, initializers={"w": floats(1, 2), "v": floats(3, 4)})
    initializers = model.graph.initializers
    values, items = initializers.values(), initializers.items()
    model.graph.proto.initializer.append(ot.Tensor.from_numpy(floats(5, 6), "w").proto)
    assert [tensor.numpy().tolist() for tensor in values] == [[5, 6], [3, 4]]
    ot.edit.rename(model, {"v": "u"})
    assert [name for name, _ in items] == list(initializers) == ["w", "u"]
    assert all(tensor.proto is initializers[name].proto for name, tensor in items)


def test_inputs_leave_out_initializers_and_go_by_position_or_name():
    model = unchecked([], {"w": PAIR, "x": PAIR}, initializers={"w": floats(1, 2)})
    assert (model.inputs.keys(), model.graph.inputs.keys()) == (("x",), ("w", "x"))
    assert model.inputs[0] == model.inputs["x"] == dict(model.inputs)["x"]
    assert "x" in model.inputs and "w" not in model.inputs


def test_hand_edits_are_noticed_where_that_is_cheap():
    model = adder()
    graph = model.graph
    assert graph.value("s").producer == graph.nodes[0]
    graph.proto.node.append(v21.Neg.make("s", outputs=["t"]))
    assert len(graph.value("s").consumers) == 2
    graph.proto.initializer[0] = ot.Tensor.from_numpy(floats(7), "w").proto
    assert model.weights["w"].shape == graph.initializers["w"].shape == (1,)
    graph.proto.initializer[0].name = "u"
    assert "w" not in model.weights
    assert list(model.weights) == list(graph.initializers) == ["u", "v"]
    graph.proto.node[2].output[0] = "z"
    model.refresh()
    assert graph.value("z").producer.op_type == "Neg"


def test_metadata_keeps_repeated_keys_until_they_are_set():
    model = adder()
    entries = [("k", "1"), ("other", ""), ("k", "2")]
    model.proto.metadata_props = [proto.StringStringEntryProto(key=k, value=v) for k, v in entries]
    assert model.metadata == {"k": "2", "other": ""}
    model.metadata["k"] = "3"
    del model.metadata["other"]
    assert [(e.key, e.value) for e in model.proto.metadata_props] == [("k", "3")]
    with pytest.raises(TypeError, match="str to int"):
        model.metadata["n"] = 1


@pytest.mark.parametrize(
    "declared",
    [
        ot.TensorType(DataType.FLOAT, None),
        ot.TensorType(DataType(99), (-1, 0, None, "n", "")),
        ot.SparseTensorType(DataType.INT8, ()),
        ot.SequenceType(ot.MapType(DataType.STRING, ot.OptionalType(None))),
        ot.OpaqueType("com.example", "Blob"),
    ],
    ids=str,
)
def test_types_round_trip(declared):
    assert read_type(proto.TypeProto.parse(bytes(write_type(declared)))) == declared


@pytest.mark.parametrize("value", [1, 0.5, "é", (1, 2), (1, 0.5), ("a", "b")])
def test_attributes_are_made_as_onnx_makes_them(value):
    node = ot.Node(build.node("Op", ["x"], ["y"], attributes={"a": value}))
    assert (
        bytes(node.proto.attribute[0]) == onnx.helper.make_attribute("a", value).SerializeToString()
    )
    assert node.attributes["a"].value == value


def test_set_attribute_keeps_type_and_place():
    node = ot.Node(v21.Selu.make("x", outputs=["y"], alpha=0.5, gamma=2.0))
    node.set_attribute("alpha", 1)
    node.set_attribute("empty", [], type=AttributeType.INTS)
    node.set_attribute("gamma", None)
    assert [(a.name, a.type, a.value) for a in node.attributes.values()] == [
        ("alpha", AttributeType.FLOAT, 1.0),
        ("empty", AttributeType.INTS, ()),
    ]
    with pytest.raises(errors.OperatorError, match="expected FLOAT, found str"):
        node.set_attribute("alpha", "1")


def test_reprs_are_short(mnist):
    node = mnist.graph.nodes[0]
    assert repr(mnist) == "Model('CNTKGraph', 12 nodes, IR 7, opset 12)"
    assert repr(node.inputs[0]) == "Value('Input3', FLOAT[1, 1, 28, 28])"
    assert repr(mnist.weights["Parameter5"]) == "Tensor('Parameter5', FLOAT[8, 1, 5, 5])"
    views = mnist.graph, mnist.graph.nodes, mnist.weights, mnist.inputs, mnist.proto, node
    assert all(len(repr(view)) < 500 for view in (*views, *node.attributes.values()))
