"""Edits and views see what was done to `.proto`, with no call of `refresh`."""

import contextlib
import copy
import gc
import json
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import DataType, edit, errors, proto
from onnxtyped._edit.targets import editing
from onnxtyped._graph.scopes import root_scopes, scope_of
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._types.value_types import write_type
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
    assert (model.outputs.keys(), model.graph.value("seen").declared) == (("y",), PAIR)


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


SHAPED = """g (float[2, 3] x, float[n] s) => (float[?, ?] y)
<int64[2] to = {3, 2}, int64[2] again = {1, 6}, float[4] o> {
    a = Reshape(x, to)
    t = Transpose<perm = [0, 1]>(x)
    k = Constant<value = int64[1] {4}>()
    e = ConstantOfShape(k)
    c = f.F(x)
    r = Reshape(x, again)
    o = f.Unknown(s)
    u = Squeeze<axes = [0]>(r)
    y = Neg(a)
}
<domain: "f", opset_import: ["": 11]>
F (p) => (q) { t = Transpose(p)  q = Unsqueeze<axes = [0]>(t) }
<domain: "f", opset_import: ["": 11]> G (p) => (q) { q = Shape(p) }"""


def shaped():
    model = parse(SHAPED)
    model.proto.opset_import = [
        proto.OperatorSetIdProto(domain=domain, version=version)
        for domain, version in {"": 11, "f": 1}.items()
    ]
    model.graph.proto.initializer[1].int64_data = []
    model.graph.proto.initializer[1].raw_data = np.int64([1, 6]).tobytes()
    return ot.load(ot.encode(model)).proto


def first_dim(model):
    return model.graph.input[0].type.tensor_type.shape.dim[0]


def own(message, field, value):
    setattr(message, field, value)
    return value


def assigns(field, value):
    return lambda held: setattr(held, field, value)


def fills(*items):
    return lambda held: held.__setitem__(slice(None), items)


def shared_shape(model):
    shape = model.graph.input[1].type.tensor_type.shape
    model.graph.value_info[0].type.tensor_type.shape = shape
    return shape.dim[0]


def shared_attribute(model):
    model.functions[0].node[0].attribute.append(model.graph.node[1].attribute[0])
    return model.graph.node[1].attribute[0]


def viewed_array(model):
    model.graph.initializer[1].raw_data = memoryview(array := np.int64([1, 6]))
    return array


HELD = {
    "dimension": (first_dim, assigns("dim_value", 3)),
    "dimensions": (lambda m: m.graph.input[0].type.tensor_type.shape.dim, methodcaller("reverse")),
    "tensor type": (lambda m: m.graph.input[0].type.tensor_type, assigns("elem_type", 11)),
    "declared result": (lambda m: m.graph.value_info[0].type.tensor_type, assigns("elem_type", 7)),
    "shared shape": (shared_shape, assigns("dim_param", "m")),
    "elements": (lambda m: m.graph.initializer[0].int64_data, fills(6, 1)),
    "own elements": (lambda m: own(m.graph.initializer[0], "int64_data", [3, 2]), fills(6, 1)),
    "dims": (lambda m: m.graph.initializer[0].dims, fills(1, 2)),
    "buffer": (
        lambda m: own(m.graph.initializer[1], "raw_data", bytearray(np.int64([1, 6]).tobytes())),
        fills(*np.int64([6, 1]).tobytes()),
    ),
    "array behind a buffer": (viewed_array, fills(2, 3)),
    "attribute's list": (lambda m: m.graph.node[1].attribute[0].ints, fills(1, 0)),
    "attribute's name": (lambda m: m.graph.node[1].attribute[0], assigns("name", "other")),
    "shared attribute": (shared_attribute, assigns("ints", [1, 0])),
    "constant's list": (lambda m: m.graph.node[2].attribute[0].t.int64_data, fills(5)),
    "opset": (lambda m: m.opset_import[0], assigns("version", 8)),
    "IR version": (
        lambda m: m.graph.input.append(copy.deepcopy(TO)) or m,
        assigns("ir_version", 3),
    ),
    "functions": (lambda m: m.functions, lambda held: held.pop(0)),
    "own functions": (lambda m: own(m, "functions", list(m.functions)), lambda held: held.pop(0)),
    "function's name": (lambda m: m.functions[1], assigns("name", "F")),
    "function's domain": (lambda m: m.functions[0], assigns("domain", "g")),
    "function's overload": (lambda m: m.functions[0], assigns("overload", "o")),
    "function's opset": (lambda m: m.functions[0].opset_import[0], assigns("version", 13)),
    "function's node": (lambda m: m.functions[0].node[0], assigns("op_type", "Relu")),
    "call's overload": (lambda m: m.graph.node[4], assigns("overload", "o")),
    "call's name": (lambda m: m.graph.node[4], assigns("op_type", "G")),
}
TO = proto.ValueInfoProto(name="to", type=write_type(ot.TensorType(DataType.INT64, (2,))))


def known_types(message):
    tracker = tracker_of(message)
    return {s.name: tracker.fact(s).to_type() for s in scope_of(message.graph, message).defined()}


@pytest.mark.parametrize("is_filed", [False, True])
@pytest.mark.parametrize("what", HELD)
def test_types_follow_a_change_through_anything_that_was_held(what, is_filed):
    message, (take, change) = shaped(), HELD[what]
    if is_filed:
        known_types(message)
    held = take(message)
    before = known_types(message)
    change(held)
    assert known_types(message) == known_types(ot.load(ot.encode(message)).proto) != before


def test_a_look_up_sees_a_list_of_the_users_own():
    model = parse(LINE)
    names = own(model.graph.proto.node[2], "input", ["b", "a"])
    nodes = own(model.graph.proto, "node", list(model.graph.proto.node))
    assert readers(model, "a") == ["Abs", "Add"]
    names[1] = "x"
    assert readers(model, "x") == ["Neg", "Add"]
    nodes[1] = v21.Relu.make("a", outputs=["b"])
    assert readers(model, "a") == ["Relu"]


def test_lists_that_were_taken_from_the_model_need_no_comparing():
    model = ot.load(ot.encode(parse(LINE)))
    held = [node.input for node in model.graph.proto.node]
    assert scope_of(model.graph.proto, model.proto).tree.loans.all == {}
    held[2][1] = "x"
    assert readers(model, "x") == ["Neg", "Add"]


def test_a_list_that_is_let_go_is_compared_once_more_and_then_no_longer():
    model = parse(LINE)
    names = own(model.graph.proto.node[2], "input", ["b", "a"])
    loans = scope_of(model.graph.proto, model.proto).tree.loans
    names[1] = "x"
    assert len(loans.all) == 1
    del names
    assert (readers(model, "x"), loans.all) == (["Neg", "Add"], {})


def test_functions_that_have_not_changed_are_not_looked_at_again():
    message = shaped()
    roots = root_scopes(message)
    edit.set_input(model := ot.Model(message), model.graph.nodes[-1], 0, "t")
    assert (root_scopes(message) is roots, roots[0].tree.unsettled) == (True, {})
    message.functions[1].node[0].op_type = "Neg"
    assert list(roots[0].tree.unsettled) == [roots[2].tree]


def test_a_fresh_name_does_not_revive_the_view_of_a_removed_value():
    model = parse("g (float[2] x) => (float[2] y) { y_1 = Abs(x)  y = Neg(x) }")
    removed = model.graph.value("y_1")
    edit.prune(model)
    with edit.transaction(model), editing(model) as editor:
        scope = scope_of(model.graph.proto)
        node = v21.Relu.make("x", outputs=[scope.tree.fresh_name("y")])
        editor.insert(scope, [node], None)
    assert (node.output, removed.producer) == (["y_1"], None)


def test_a_type_that_is_too_deep_is_refused():
    model = parse(LINE)
    info = model.graph.proto.input[0]
    for _ in range(2000):
        info.type = proto.TypeProto(optional_type=proto.TypeProtoOptional(elem_type=info.type))
    with pytest.raises(errors.LimitError, match="more than 200 levels"):
        repr(model.inputs[0])


def nested(depth):
    graph = proto.GraphProto(node=[proto.NodeProto(op_type="Neg", input=["x"], output=["y"])])
    for _ in range(depth):
        branch = proto.AttributeProto(name="then_branch", g=graph)
        node = proto.NodeProto(op_type="If", input=["x"], output=["y"], attribute=[branch])
        graph = proto.GraphProto(node=[node], input=[proto.ValueInfoProto(name="x")])
    return ot.Model(proto.ModelProto(graph=graph))


@pytest.mark.parametrize("depth", [100, 180, 240, 3000])
def test_depth_gives_an_answer_or_a_clear_refusal(depth):
    model = nested(depth)
    *_, last = nodes = list(model.walk())
    assert (len(nodes), model.proto == nested(depth).proto) == (depth + 1, True)
    uses = [
        lambda: last.inputs[0].consumers[0].graph,
        lambda: list(model.weights),
        lambda: edit.rename(model, {"y": "z"}),
        lambda: edit.remove_nodes(model, [nodes[1]]),
        lambda: pickle.loads(pickle.dumps(last)),
        model.copy,
        model.proto.to_json,
    ]
    for use in uses:
        with contextlib.suppress(errors.LimitError, errors.EncodeError, errors.EditError):
            use()
    assert len(list(model.walk())) in (1, depth + 1)
