"""Edits and views see what was done to `.proto`, with no call of `refresh`."""

import copy
import gc
import json
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import DataType, edit, errors, proto
from onnxtyped._wire.structure import walk
from onnxtyped.ops import v21
from tests.support import PAIR, assert_valid, branching, floats, parse, run
from tools.bench.inputs import chain

LINE = "g (float[2] x) => (float[2] y) { a = Neg(x)  b = Abs(a)  y = Add(b, a) }"


def readers(model, name):
    return [node.op_type for node in model.graph.value(name).consumers]


@pytest.mark.parametrize("held", ["before the core", "after the core", "assigned"])
def test_a_list_that_is_held_across_edits_is_still_seen(held):
    model = parse(LINE)
    last = model.graph.proto.node[2]
    if held != "before the core":
        edit.rename(model, {"x": "in"})
    names = last.input
    if held == "assigned":
        last.input = names = ["b", "a"]
    edit.rename(model, {"y": "out"})
    names[0] = "a"
    edit.remove_nodes(model, [model.graph.nodes[1]])
    assert last.input == ["a", "a"]
    assert_valid(model, full=True)


def test_a_list_of_nodes_that_the_user_made_stays_theirs():
    model, nodes = parse(LINE), [v21.Neg.make("x", outputs=["y"])]
    model.graph.proto.node = nodes
    assert readers(model, "x") == ["Neg"]
    nodes.append(v21.Abs.make("x", outputs=["z"]))
    assert readers(model, "x") == ["Neg", "Abs"]
    nodes[1] = v21.Relu.make("x", outputs=["z"])
    assert edit.prune(model) == edit.Pruned(nodes=1)


def test_an_edit_leaves_a_held_list_as_it_was():
    model = parse(LINE)
    readers(model, "a")
    names, nodes = model.graph.proto.node[1].input, model.graph.proto.node
    edit.rename(model, {"a": "k"})
    edit.add_nodes(model, [v21.Relu.make("k", outputs=["r"])])
    assert (names, len(nodes), len(model.graph.proto.node)) == (["a"], 3, 4)


def test_watched_lists_pass_for_lists():
    model = parse(LINE)
    readers(model, "a")
    names = model.graph.proto.node[2].input
    assert (json.dumps(names), repr(names)) == ('["b", "a"]', "['b', 'a']")
    assert type(copy.copy(names)) is type(pickle.loads(pickle.dumps(names))) is list


def test_hand_edits_in_a_nested_graph_change_what_it_captures():
    model = branching()
    assert readers(model, "a") == ["Mul", "Add"]
    branches = model.graph.proto.node[1].attribute
    branches[0].g.node[0].input[0] = "x"
    assert (readers(model, "a"), readers(model, "x")) == (["Add"], ["Relu", "Mul"])
    branches[1].g = copy.deepcopy(branches[0].g)
    assert edit.prune(model) == edit.Pruned(nodes=1)
    branches[0].g.node.insert(0, v21.Neg.make("k", outputs=["x"]))
    assert len(model.graph.value("x").consumers) == 1


def test_a_held_input_follows_a_rename_by_hand():
    model = parse(LINE)
    held = model.inputs[0]
    held.proto.name = model.graph.proto.node[0].input[0] = "image"
    assert (held.name, held, len(held.consumers)) == ("image", model.graph.value("image"), 1)


def test_types_follow_hand_edits():
    model = parse("g (float[2] x) => (float[2] y) { a = Cast<to=7>(x)  b = Neg(a)  y = Neg(x) }")
    edit.add_nodes(model, [v21.Abs.make("b", outputs=["c"])])
    model.graph.proto.node[0].attribute[0].i = int(DataType.INT32)
    assert edit.expose(model, "b")[0].type == ot.TensorType(DataType.INT32, (2,))
    model.inputs[0].proto.type.tensor_type.shape.dim[0].dim_value = 5
    assert edit.expose(model, "c")[0].type == ot.TensorType(DataType.INT32, (5,))
    model.graph.proto.node[0].op_type, model.graph.proto.node[0].attribute = "Identity", []
    with pytest.raises(errors.EditError, match="FLOAT"):
        edit.add_nodes(model, [v21.Not.make("a", outputs=["d"])])


def test_one_graph_put_in_two_places_by_hand_is_edited_apart():
    model = branching()
    branches = model.graph.proto.node[1].attribute
    branches[1].g = branches[0].g
    edit.rename(model, {"k": "gain"}, graph=model.graph.nodes[1].subgraphs[0])
    assert [key for key in model.weights if "If" in key] == [
        "If#1/else_branch/gain",
        "If#1/then_branch/k",
    ]
    assert run(model, {"x": floats(1, -1), "c": np.array(True)})[0].tolist() == [23, 40]


def test_a_filed_node_that_is_listed_again_by_hand_counts_twice():
    model = parse(LINE)
    assert readers(model, "x") == ["Neg"]
    model.graph.proto.node.append(model.graph.proto.node[0])
    assert readers(model, "x") == ["Neg", "Neg"]


def test_a_node_is_found_under_the_name_that_it_was_given_last():
    model = parse(LINE)
    first, second, _ = model.graph.nodes
    first.name = "one"
    assert model.graph.node("one") == first
    first.proto.name, second.proto.name = "two", "one"
    assert (model.graph.node("two"), model.graph.node("one")) == (first, second)
    second.name = ""
    with pytest.raises(KeyError):
        model.graph.node("one")
    (added,) = edit.add_nodes(model, [v21.Neg.make("x", outputs=["z"], name="two")])
    assert added.name == "two_1"


def test_tuples_and_numpy_integers_pass_for_lists_and_positions():
    """The compiled build would refuse them if it knew the fields' types."""
    model = branching()
    expected = model.copy()
    for message in walk(model.proto):
        for field in message._spec.fields:
            if field.repeated:
                setattr(message, field.name, tuple(getattr(message, field.name)))
    for each, zero in ((model, np.int64(0)), (expected, 0)):
        edit.rename(each, {"a": "first"})
        edit.add_nodes(each, [v21.Neg.make("first", outputs=["more"])])
        edit.set_input(each, each.graph.nodes[zero - 1], zero, "x")
        assert edit.prune(each).nodes == 1
    assert ot.encode(model) == ot.encode(expected)


def test_one_declaration_in_two_lists():
    model = branching()
    model.graph.proto.output.append(model.graph.proto.value_info[0])
    edit.rename(model, {"a": "seen"})
    edit.remove_output(model, "seen")
    assert (model.outputs.keys(), model.graph.value("seen").type) == (("y",), PAIR)


def test_two_models_that_share_nodes_by_hand_each_see_the_others_edits():
    one = parse(LINE)
    other = ot.Model(proto.ModelProto(graph=copy.copy(one.graph.proto)))
    assert readers(other, "b") == ["Add"]
    edit.set_input(one, one.graph.nodes[2], 0, "x")
    assert (readers(other, "b"), readers(one, "x")) == ([], ["Neg", "Add"])


def test_a_model_is_freed_without_the_cycle_collector():
    model = branching()
    edit.rename(model, {"a": "z"})
    graphs = [weakref.ref(graph.proto) for graph in (model.graph, *model.graph.nodes[1].subgraphs)]
    gc.disable()
    try:
        del model
        assert [graph() for graph in graphs] == [None] * 3
    finally:
        gc.enable()


def test_threads_may_be_the_first_to_read_a_model():
    model = ot.load(ot.encode(chain(2000)))

    def count(_):
        return sum(len(node.outputs[0].consumers) for node in model.graph.nodes)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(count, range(4))) == [1999] * 4
