import re

import pytest

import onnxtyped as ot
from onnxtyped import edit, proto
from onnxtyped._wire.structure import walk
from tests.support import branching, floats, parse

TRACE = "pkg.torch.onnx.stack_trace"
PATHS = re.compile(rb"/home/|/Users/|/usr/|site-packages|\.py[:(\"]\d")


def everywhere(is_traced):
    """A model with each place for a doc string or metadata. The user's own entries are in both."""
    model = branching()
    function = parse("g (float x) => (float y) { y = d.f(x) } "
                     '<domain: "d", opset_import: ["": 21]> f <k: int = 1> (a) => (b) '
                     "{ b = Constant<value = float {1}>() }").proto.functions[0]  # fmt: skip
    function.value_info = [proto.ValueInfoProto(name="b")]
    model.proto.functions = [function]
    model.proto.training_info = [proto.TrainingInfoProto(algorithm=branching().graph.proto)]
    model.graph.proto.sparse_initializer = [ot.SparseTensor.from_numpy(floats(0, 2), "s").proto]
    kinds = set()
    for message in list(walk(model.proto)):
        if hasattr(message, "doc_string"):
            message.doc_string = "/home/ada/net.py(7): forward" if is_traced else None
            kinds.add(type(message))
        if hasattr(message, "metadata_props"):
            entries = {"pkg.torch.onnx.name_scopes": "['', 'fc', 'linear']"}
            entries |= {TRACE: "/home/ada/net.py"} if is_traced else {}
            entries |= {"stack_trace_reviewer": "ada", "licence": "MIT"}
            message.metadata_props = [
                proto.StringStringEntryProto(key=key, value=value) for key, value in entries.items()
            ]
    assert len(kinds) == 7
    return ot.Model(ot.decode(proto.ModelProto, ot.encode(model)))


def test_every_place_is_stripped_and_nothing_else_changes():
    model = everywhere(is_traced=True)
    before = ot.encode(model)
    stripped = edit.strip(model)
    assert ot.encode(model) == ot.encode(everywhere(is_traced=False))
    assert stripped == edit.Stripped(before.count(b"forward"), before.count(TRACE.encode()))
    assert str(edit.strip(model)) == "stripped 0 doc strings and 0 stack traces"


def test_a_transaction_undoes_it():
    model = everywhere(is_traced=True)
    before = ot.encode(model)
    with pytest.raises(KeyError), edit.transaction(model):
        edit.strip(model)
        raise KeyError
    assert ot.encode(model) == before


@pytest.mark.parametrize(
    ("name", "after"),
    [
        ("/home/ada/net.onnx", "net.onnx"),
        (r"C:\Users\ada\net.pt", "net.pt"),
        ("/encoder/layer.0", "/encoder/layer.0"),
        ("org/net.v2", "org/net.v2"),
    ],
)
def test_a_graph_that_is_named_by_a_path_keeps_the_files_name(name, after):
    model = branching()
    model.graph.proto.name = name
    edit.strip(model)
    assert model.graph.name == after


@pytest.mark.sweep
def test_no_path_is_left_in_real_models(real_models, exports):
    had_paths = 0
    for path in (*real_models, *exports):
        model = ot.load(path, lazy=True)
        had_paths += bool(PATHS.search(ot.encode(model.proto)))
        modules = ot.tables.cost(model, by="module") if path in exports else None
        edit.strip(model)
        assert not PATHS.search(ot.encode(model.proto)), path
        assert modules is None or list(modules) == list(ot.tables.cost(model, by="module"))
    assert had_paths == 8
