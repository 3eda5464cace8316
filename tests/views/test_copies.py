"""A view that is copied or pickled along with its model belongs to the model's copy."""

import copy
import pickle

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, ops, proto
from tests.support import branching, parse


def pickled(item):
    return pickle.loads(pickle.dumps(item))


def sample():
    model = branching()
    called = parse(
        """g (float[2] x) => (float[2] y) { y = f.F(x) }
        <domain: "f", opset_import: ["": 21]>
        F (p) => (q) { c = Constant<value = float[2] {1, 2}>()  q = Add(p, c) }"""
    )
    model.proto.functions += called.proto.functions
    stage = proto.TrainingInfoProto(algorithm=copy.deepcopy(called.graph.proto))
    model.proto.training_info.append(stage)
    sparse = ot.SparseTensor.from_numpy(np.eye(2, dtype=np.float32), "sparse")
    model.graph.proto.sparse_initializer.append(sparse.proto)
    return model


def branch(model):
    return model.graph.nodes[1].subgraphs[1]


VIEWS = {
    "graph": lambda m: m.graph,
    "function": lambda m: m.functions[0],
    "branch": branch,
    "training node": lambda m: m.training_graphs[0].nodes[0],
    "nested node": lambda m: branch(m).nodes[0],
    "function's node": lambda m: m.functions[0].nodes[1],
    "nested value": lambda m: branch(m).outputs[0],
    "captured value": lambda m: branch(m).value("a"),
    "input": lambda m: m.inputs[0],
    "attribute": lambda m: m.graph.nodes[1].attributes["else_branch"],
    "operator": lambda m: next(m.find(ops.Add)),
    "exact operator": lambda m: next(m.find(ops.v21.Relu)),
    "weight": lambda m: list(m.weights.values())[-1],
    "attribute's tensor": lambda m: m.functions[0].nodes[0].attributes["value"].value,
    "sparse tensor": lambda m: m.graph.sparse_initializers["sparse"],
    "its values": lambda m: m.graph.sparse_initializers["sparse"].values,
}


def message_of(view):
    return view.node.proto if isinstance(view, ops.Operator) else view.proto


@pytest.mark.parametrize("copier", [copy.deepcopy, pickled, copy.copy])
@pytest.mark.parametrize("kind", VIEWS)
def test_a_view_belongs_to_the_model_that_it_was_copied_with(kind, copier):
    model, take = sample(), VIEWS[kind]
    if copier is copy.copy:
        assert message_of(copy.copy(take(model))) is message_of(take(model))
        return
    for twin, view in (copier((model, take(model))), copier((take(model), model))[::-1]):
        assert message_of(view) is message_of(take(twin)) is not message_of(take(model))
        assert ot.encode(twin) == ot.encode(model)


@pytest.mark.parametrize("copier", [copy.deepcopy, pickled])
def test_copied_collections_follow_edits_to_the_copy(copier):
    model = sample()
    views = model.graph.nodes, model.outputs, model.outputs[:1], model.weights, model.metadata
    twin, nodes, outputs, some, weights, metadata = copier((model, *views))
    edit.add_weight(twin, "more", np.ones(2, np.float32))
    edit.add_nodes(twin, [ops.v21.Neg.make("more", outputs=["less"])])
    edit.expose(twin, "less")
    metadata["key"] = "value"
    assert list(nodes) == list(twin.graph.nodes)
    assert (outputs.keys(), some[0]) == (("y", "less"), twin.outputs[0])
    assert ("more" in weights, "key" in twin.metadata) == (True, True)
    assert ot.encode(model) == ot.encode(sample())


@pytest.mark.parametrize("copier", [copy.deepcopy, pickled])
def test_a_view_on_its_own(copier):
    model = sample()
    node = copier(branch(model).nodes[0])
    assert (node in node.graph.nodes, node.opset) == (True, 21)
    assert node.inputs[0].producer.op_type == "Relu"
    removed = model.graph.nodes[-1]
    model.graph.proto.node.pop()
    assert copier(removed).proto == removed.proto


def test_a_pickled_tensor_does_not_bring_its_model():
    tensor = VIEWS["weight"](sample())
    assert b"Relu" not in pickle.dumps(tensor)
