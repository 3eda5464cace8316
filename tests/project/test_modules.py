"""Tracebacks and pickles name the modules that users know."""

import inspect
import pickle
import pickletools
import typing
from pathlib import Path

import pytest

import onnxtyped as ot
from tests.support import branching, python

MODULES = [ot, *(m for name in ot.__all__ if inspect.ismodule(m := getattr(ot, name)))]
CLASSES = {
    item
    for module in MODULES
    for name in module.__all__
    if not (module is ot.ops and name in ot.ops._standard.__all__)
    and isinstance(item := getattr(module, name), type)
}


def test_every_public_class_has_a_public_module_in_which_it_is_found():
    assert len(CLASSES) > 100
    for cls in CLASSES:
        assert cls.__module__ in {module.__name__ for module in MODULES}, cls
        assert pickle.loads(pickle.dumps(cls)) is cls


def test_annotations_can_still_be_evaluated():
    for cls in CLASSES - {ot.Comparison}:  # it names numpy, which it does not import
        typing.get_type_hints(cls)
    assert typing.get_type_hints(ot.Tensor)["proto"] is ot.proto.TensorProto
    assert typing.get_type_hints(ot.proto.GraphProto)["node"] == list[ot.proto.NodeProto]
    assert "def copy" in inspect.getsource(ot.Model.copy)


@pytest.mark.parametrize("protocol", [2, 3])
def test_a_new_pickle_names_no_private_module(protocol):
    stored = pickle.loads((Path(__file__).with_name("stored") / "d90cdc7.pickle").read_bytes())
    model = branching()
    data = pickle.dumps(
        [stored, model.inputs, model.graph.nodes[1].attributes["then_branch"]], protocol
    )
    named = {text for code, text, _ in pickletools.genops(data) if code.name == "GLOBAL"}
    assert len(named) > 50
    assert [text for text in named if text.startswith("onnxtyped._")] == []
    assert pickle.loads(data)[0].keys() == stored.keys()


def test_a_result_has_its_public_module_before_its_class_is_asked_for():
    code = "import onnxtyped as ot; m = ot.Model(ot.proto.ModelProto(graph=ot.proto.GraphProto()))"
    done = python("-c", f"{code}; print(type(ot.check(m)[0]), type(ot.diff(m, m).changes))")
    assert done.stdout.split("'")[1::2] == ["onnxtyped.Problem", "onnxtyped.tables.Table"]
