"""What is undone, what is copied, and what a held view shows."""

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import build, edit, errors, ops, proto
from onnxtyped.ops import v21
from tests.support import FLAG, PAIR, SAMPLE, adder, assert_valid, branching, floats, parse, run


def test_an_exception_undoes_attributes_weights_and_metadata():
    model = ot.load(SAMPLE)
    bias = model.weights["bias"]
    kept = bias.copy()
    with pytest.raises(KeyError), edit.transaction(model):
        conv = next(model.find(ops.Conv))
        conv.strides = (2, 2)
        conv.node.name, conv.node.metadata["k"], model.metadata["k"] = "c", "1", "2"
        model.producer_name, model.graph.doc_string = "someone", "text"
        edit.replace_weight(model, "bias", np.ones(8, np.float32))
        assert (bias.numpy()[0], kept.numpy()[0] == 1) == (1, False)
        edit.set_shape(model, "image", [1, 1, 8, 8])
        raise KeyError
    assert ot.encode(model) == SAMPLE.read_bytes()


def test_an_inner_transaction_is_undone_alone():
    model = adder(2)
    with edit.transaction(model):
        edit.rename(model, {"s": "kept"})
        with pytest.raises(KeyError), edit.transaction(model):
            edit.rename(model, {"kept": "lost"})
            edit.expose(model, "lost")
            raise KeyError
        edit.expose(model, "kept")
    assert model.outputs.keys() == ("y", "kept")


def test_an_external_weight_is_external_again_after_an_undo(tmp_path):
    ot.save(adder(), tmp_path / "m.onnx", external_data="w.bin")
    model = ot.load(tmp_path / "m.onnx")
    with pytest.raises(KeyError), edit.transaction(model):
        edit.replace_weight(model, "v", np.zeros(4096, np.float32))
        assert model.weights["v"].storage == "raw"
        raise KeyError
    assert (model.weights["v"].storage, model.weights["v"].numpy()[0]) == ("external", 0.5)


def test_a_value_is_the_same_key_under_any_name():
    model = branching()
    a, b = model.graph.value("a"), model.graph.value("b")
    notes = {a: "relu", b: "if"}
    edit.rename(model, {a: "b", b: "a"})
    assert (notes[model.graph.value("b")], a.name, a.producer.name) == ("relu", "b", "relu")


def test_an_output_and_the_value_that_takes_its_name_both_follow():
    model = parse("g (float[2] x) => (float[2] y) { a = Neg(x)  y = Identity(a) }")
    inner, output = model.graph.value("a"), model.outputs[0]
    edit.remove_nodes(model, [next(model.find(ops.Identity))], reconnect=True)
    edit.rename(model, {inner: "z"})
    assert (inner, output.name, output.producer.op_type) == (output, "z", "Neg")


def test_a_removed_value_is_refused():
    model = branching()
    (node,) = edit.add_nodes(model, [v21.Neg.make("x", outputs=["dead"])])
    value = node.outputs[0]
    edit.prune(model)
    with pytest.raises(errors.EditError, match="'dead' is no longer in the model"):
        edit.expose(model, value)
    with pytest.raises(errors.EditError, match="is not in the model"):
        edit.remove_nodes(model, [node])


def test_a_taken_node_name_gets_a_number():
    model = branching()
    made = [v21.Neg.make("x", outputs=[name], name="relu") for name in "pq"]
    assert [node.name for node in edit.add_nodes(model, made)] == ["relu_1", "relu_2"]
    again = v21.Abs.make("x", outputs=["a"], name="relu")
    assert edit.replace_node(model, model.graph.nodes[0], again)[0].name == "relu"


def test_a_branch_gives_up_a_name_whose_outer_value_moves_before_it():
    model = parse("""g (float[2] x, bool c) => (float[2] y) {
        y = If(c) <then_branch = a () => (float[2] t) { t = Neg(x) },
                   else_branch = b () => (float[2] u) { u = Abs(x) }>
        t = Relu(x)  k = Abs(t) }""")
    assert edit.redirect(model, "x", "k") == 2
    assert_valid(model, full=True)
    assert run(model, {"x": floats(1, -1), "c": np.array(True)})[0].tolist() == [-1, 0]


def test_what_goes_into_a_model_is_copied():
    weight = ot.Tensor.from_numpy(floats(1, 2))
    branch = build.graph([v21.Sub.make("x", "w", outputs=["o"])], inputs={}, outputs={"o": PAIR})
    nodes = [v21.If.make("c", outputs=["y"], then_branch=branch, else_branch=branch)]
    graph = build.graph(
        nodes, inputs={"x": PAIR, "c": FLAG}, outputs={"y": PAIR}, initializers={"w": weight}
    )
    one, other = build.model(graph, opset=21), build.model(graph, opset=21)
    before = ot.encode(other)
    edit.rename(one, {"x": "w", "w": "x"})
    edit.replace_weight(one, "x", floats(5, 5))
    assert run(one, {"w": floats(7, 7), "c": np.array(False)})[0].tolist() == [2, 2]
    assert (ot.encode(other), weight.numpy().tolist()) == (before, [1, 2])
    assert branch.nodes[0].input_names == ("x", "w")


CUBE = ot.TensorType(ot.DataType.FLOAT, (1, 2, 2))


def built(node, declared, opset):
    graph = build.graph([node], inputs={"x": declared}, outputs={"y": declared})
    return build.model(graph, opset=opset)


def test_a_node_goes_only_where_it_means_the_same():
    softmax = v21.Softmax.make("x", outputs=["y"])
    with pytest.raises(ot.OnnxError, match="does not fit opset 11"):
        built(softmax, CUBE, 11)
    assert_valid(built(softmax, ot.TensorType(ot.DataType.FLOAT, (1, 2)), 11))
    old, new = built(v21.Relu.make("x", outputs=["y"]), CUBE, 11), built(softmax, CUBE, 21)
    for node in (softmax, new.graph.nodes[0]):
        with pytest.raises(errors.EditError, match=r"make it with v11\.Softmax"):
            edit.replace_node(old, old.graph.nodes[0], node)
    edit.replace_node(old, old.graph.nodes[0], ops.v11.Softmax.make("x", outputs=["y"]))


def test_build_picks_the_ir_version_by_the_fields_in_use():
    node = build.node("Relu", ["x"], ["y"])
    node.domain = "ai.onnx"
    assert built(node, PAIR, {"ai.onnx": 13}).ir_version == 7
    assert_valid(built(node, PAIR, {"ai.onnx": 13}), full=True)
    node.metadata_props = [proto.StringStringEntryProto(key="a", value="b")]
    assert built(node, PAIR, 13).ir_version == 10
