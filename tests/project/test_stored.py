"""What users stored with a release still opens. Each file in stored/ was written by that commit."""

import pickle
from pathlib import Path

import onnxtyped as ot
from onnxtyped import edit, ops
from tests.support import PAIR, branching


def test_pickles_of_the_first_release_load_whole():
    stored = pickle.loads((Path(__file__).parent / "stored" / "0201e45.pickle").read_bytes())
    model = stored["model"]
    assert ot.encode(model) == bytes(stored["message"]) == ot.encode(branching())
    edit.rename(model, {"a": "renamed"})
    assert model.graph.nodes[0].output_names == ("renamed",)
    assert [node.op_type for node in stored["graph"].nodes] == ["Relu", "If", "Constant", "Loop"]
    assert stored["node"].outputs[0].type == PAIR
    assert (stored["value"].name, stored["value"].producer.name) == ("a", "relu")
    assert (stored["input"].name, stored["inputs"].keys()) == ("x", ("x", "c"))
    assert [type(stored[key]) for key in ("operator", "exact operator")] == [ops.Relu, ops.v21.Relu]
    assert (stored["operator"].X.name, stored["attribute"].value) == ("x", 2)
    assert [stored[key].numpy().tolist() for key in ("tensor", "sparse")] == [[10, 20], [0, 2]]
    assert stored["sequence"][0].shape == (1,)
    assert list(map(str, stored["types"])) == [
        "FLOAT[2]",
        "sequence(map(STRING, optional(?)))",
        "sparse(INT8[])",
        "opaque(d, n)",
    ]
    assert (stored["limits"].depth, stored["pruned"]) == (7, edit.Pruned(1, 2))
    assert str(stored["shape change"].pinned[0]).startswith("Reshape node 'fixed': its target")
    assert [problem.severity for problem in stored["problems"]] == ["error"]
    assert [change.section for change in stored["changes"]] == ["weights"]
    assert stored["weight rows"][0].name == "w"
    assert repr(stored)  # which reads every field of every record
