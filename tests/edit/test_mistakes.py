"""What people pass at first, and what they are told."""

import pytest

from onnxtyped import edit, errors, expr
from tests.support import parse


@pytest.fixture
def model():
    return parse("g (float[2] x) => (float[2] y) { [act] a = Relu(x)  [flip] y = Neg(a) }")


@pytest.mark.parametrize(
    "use",
    [
        edit.expose,
        expr.value,
        lambda model, name: edit.extract(model, outputs=[name]),
        lambda model, name: edit.rename(model, {name: "b"}),
    ],
)
def test_a_node_is_taken_for_a_value(model, use):
    with pytest.raises((errors.EditError, KeyError), match="that is a node, which writes 'a'"):
        use(model, "act")


def test_a_node_is_found_by_its_present_name(model):
    graph = model.graph
    graph.node("act").name = "first"
    edit.remove_nodes(model, graph.node("first"), reconnect=True)
    assert graph.node("flip") == graph.nodes[0]
    for name, hint in ("act", "no node"), ("first", "no node"), ("y", "take its producer"):
        with pytest.raises(KeyError, match=hint):
            graph.node(name)


@pytest.mark.parametrize("use", [edit.prune, edit.extract, lambda model: expr.call(model, {})])
def test_a_message_is_taken_for_a_model(model, use):
    with pytest.raises(TypeError, match="found ModelProto; use load"):
        use(model.proto)


def test_text_or_a_position_is_passed(model):
    with pytest.raises(TypeError, match=r"such as ops\.Conv"):
        model.find("Relu")
    with pytest.raises(TypeError, match="a name or a Value, found int"):
        edit.set_shape(model, 0, [3])
    with pytest.raises(errors.EditError, match="a shape is a list"):
        edit.set_shape(model, "x", "n,3")
