"""Tables, pictures and exports at the edges of what numbers and names can be."""

import copy
import io
import itertools
import pickle

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import plot, tables
from tests.support import adder, branching, unchecked


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda item: pickle.loads(pickle.dumps(item))])
def test_tables_and_diffs_can_be_pickled_and_copied(clone):
    model = branching()
    for make in (tables.nodes, tables.signature, tables.weights, tables.operators):
        assert clone(make(model)).to_json() == make(model).to_json()
    result = ot.diff(model, adder(2))
    assert list(clone(result)) == list(result) != []


def test_no_two_shapes_are_written_alike():
    dims = [1, "1", "'1'", -1, "-1", None, "?", "...", "a", " a", "a, a", "min(a, 1)"]
    shapes = [None, *(s for rank in range(3) for s in itertools.product(dims, repeat=rank))]
    texts = {str(ot.TensorType(ot.DataType.FLOAT, shape)) for shape in shapes}
    assert len(texts) == len(shapes)
    assert {"FLOAT['1', 1]", "FLOAT[min(a, 1), ?]"} <= texts


def test_statistics_neither_overflow_nor_expand_a_sparse_weight():
    sparse = ot.SparseTensor.from_numpy(np.array([0, 4, np.nan, 2], np.float32))
    sparse.proto.dims = [2**40 + 1]
    weights = {"large": np.full(3, 1.5e308), "sparse": sparse}
    table = tables.weights(unchecked([], initializers=weights), stats=True)
    assert [(r.min, r.max, r.mean, r.nan_count, r.inf_count) for r in table] == [
        (1.5e308, 1.5e308, pytest.approx(1.5e308), 0, 0),
        (0, 4, 6 / 2**40, 1, 0),
    ]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("reach", "shape", "units"),
    [
        (np.float64(1.7e308), (2,), "1e308"),
        (np.float64(1.7e308), (2, 2), "1e308"),
        (np.float64(5e-324), (2,), "1e-307"),
        (np.float32(3e38), (1, 3, 2, 2), "1e38"),
    ],
)
def test_extreme_values_are_drawn_in_other_units(reach, shape, units):
    figure = plot.weight(ot.Tensor.from_numpy(np.resize([reach, -reach], shape)))
    figure.savefig(io.BytesIO(), dpi=20)
    assert figure.get_suptitle().endswith(f"in units of {units}")


def test_each_npz_name_reads_its_own_weight(tmp_path):
    names = ["a.npy.npy", "a.npy", "a", "a.npy_.npy", "/b", "%2Fb.npy", "alone.npy"]
    weights = {name: ot.Tensor.from_numpy(number) for number, name in enumerate(names)}
    members = ot.export_weights(weights, tmp_path / "w.npz")
    with np.load(tmp_path / "w.npz") as archive:
        assert [archive[members[name]] for name in names] == list(range(len(names)))
    assert (members["a"], members["alone.npy"]) == ("a", "alone.npy")


def test_exports_and_statistics_tell_their_progress_in_words(tmp_path):
    told = []
    ot.export_weights(adder(), tmp_path / "w.npz", progress=told.append)
    tables.weights(adder(), stats=True, progress=told.append)
    stages = itertools.product(("writing", "reading"), (50, 100))
    assert told == [f"{verb} the weights, {percent}%" for verb, percent in stages]
