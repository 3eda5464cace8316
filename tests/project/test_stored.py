"""What users stored with a release still opens. Each file in stored/ was written by that commit."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import edit, expr, ops, passes
from tests.support import PAIR, branching, python, run

STORED = Path(__file__).parent / "stored"
RELEASES = ["0201e45", "d90cdc7"]


def stored_by(release):
    return pickle.loads((STORED / f"{release}.pickle").read_bytes())


@pytest.mark.parametrize("release", RELEASES)
def test_a_pickle_opens_before_the_package_is_imported(release):
    code = "import pickle, sys; print(len(pickle.load(open(sys.argv[1], 'rb'))))"
    done = python("-c", code, STORED / f"{release}.pickle")
    assert (done.stderr, int(done.stdout)) == ("", len(stored_by(release)))


@pytest.mark.parametrize("release", RELEASES)
def test_views_and_records_load_whole(release):
    stored = stored_by(release)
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


def test_reports_and_tables_load_whole():
    stored = stored_by("d90cdc7")
    assert [change.section for change in stored["diff"]] == ["weights"]
    assert stored["comparison"].first == "f"
    assert (stored["report"].nodes_before, stored["report"].nodes_after) == (8, 7)
    assert {type(kind) for kind in stored["report"].changes} == {passes.ChangeKind}
    assert stored["report"].changes[passes.ChangeKind.CASTS_ADDED] == 0
    assert (stored["miss"].matched, stored["miss"].node.op_type) == (1, "MatMul")
    assert stored["result"].status == "pass"
    assert [type(error).__name__ for error in stored["errors"]] == ["DecodeError", "EditError"]
    assert [node.op_type for node in stored["function"][0].nodes] == ["Neg"]
    tables = stored["tables"]
    assert all(str(table) for table in tables.values())
    assert str(tables["cost"][1].macs) == "4 * n"
    assert tables["quantized"][0].dequantize().tolist() == [[0.5, 1], [1.5, 2]]


@pytest.mark.parametrize(
    ("key", "wanted"),
    [("expression", [[1, 5]]), ("branch", [[1, -2]]), ("loop", [[-8, 16]]), ("called", [[2.5, 3]])],
)
def test_expressions_load_whole(key, wanted):
    model = expr.model({"y": stored_by("d90cdc7")[key]})
    feeds = {"x": np.float32([[-1, 2]]), "c": np.array(True)}
    [found] = run(model, {value.name: feeds[value.name] for value in model.inputs})
    np.testing.assert_allclose(found, wanted, rtol=0.01)  # one of them is quantised
