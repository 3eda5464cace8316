import copy
import os
import pickle
import tracemalloc
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import onnxtyped as ot
from onnxtyped import errors
from onnxtyped._files import save as saving
from tests.support import adder

SIZE = 1_000_000
W = np.arange(SIZE, dtype=np.float32)


@pytest.fixture(params=["pread", "no pread"])
def path(request, tmp_path, monkeypatch):
    if request.param == "no pread":
        monkeypatch.delattr(os, "pread")
    ot.save(adder(SIZE), tmp_path / "m.onnx")
    return tmp_path / "m.onnx"


def descriptors():
    return len(os.listdir("/dev/fd"))


def test_weights_stay_on_disk(path):
    tracemalloc.start()
    with ot.load(path, lazy=True) as model:
        assert "3.8 MiB" in str(ot.tables.weights(model))
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
        tracemalloc.stop()
        np.testing.assert_array_equal(model.weights["w"].numpy(), W)
        assert ot.encode(model) == path.read_bytes()


def test_a_real_model_reads_the_same_either_way(minilm_path):
    with ot.load(minilm_path, lazy=True) as model:
        assert ot.encode(model) == minilm_path.read_bytes()


def test_a_closed_model_says_so_and_its_copies_live_on(path):
    before = descriptors()
    with ot.load(path, lazy=True) as model:
        clones = [model.copy(), copy.deepcopy(model), pickle.loads(pickle.dumps(model))]
    with pytest.raises(errors.SourceError, match=r"m\.onnx.*closed"):
        model.weights["w"].numpy()
    assert len(model.graph.nodes) == 2
    for clone in clones:
        with clone:
            np.testing.assert_array_equal(clone.weights["w"].numpy(), W)
    assert descriptors() == before


@pytest.mark.parametrize("change", ["rewrite", "truncate"])
def test_a_changed_file_is_noticed(path, change):
    model = ot.load(path, lazy=True)
    with open(path, "r+b") as file:
        file.write(b"\x08\x09") if change == "rewrite" else file.truncate(100)
    for action in (model.weights["w"].numpy, lambda: ot.save(model, path.with_name("n.onnx"))):
        with pytest.raises(errors.SourceError, match="changed"):
            action()
    assert os.listdir(path.parent) == ["m.onnx"]


@pytest.mark.parametrize("locked", [False, True])
def test_it_can_be_saved_over_its_source(path, monkeypatch, locked):
    monkeypatch.setattr(saving, "_OPEN_FILES_ARE_LOCKED", locked)
    with ot.load(path, lazy=True) as model:
        for text in ("longer than before", "short"):
            model.doc_string = text
            ot.save(model, path)
            assert ot.load(path).proto == model.proto
        np.testing.assert_array_equal(model.weights["w"].numpy(), W)


def test_threads_and_a_forked_child_read_at_once(path):
    def is_right(name):
        return model.weights[name].numpy()[-1] == {"w": SIZE - 1, "v": 0.5}[name]

    with ot.load(path, lazy=True) as model:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
        if not child:
            try:
                os._exit(0 if all(map(is_right, "wv" * 20)) else 1)
            finally:
                os._exit(2)
        with ThreadPoolExecutor(4) as pool:
            assert all(pool.map(is_right, "wv" * 20))
        assert os.waitpid(child, 0)[1] == 0


def test_small_files_hold_no_descriptor(tmp_path):
    ot.save(adder(), path := tmp_path / "small.onnx")
    before = descriptors()
    models = [ot.load(path, lazy=True) for _ in range(20)]
    assert descriptors() == before
    path.unlink()
    assert models[0].weights["w"].numpy()[5] == 5


def test_a_truncated_download_names_the_cut_weight(path):
    os.truncate(path, 5_000_000)
    with pytest.raises(errors.DecodeError, match=r"initializer\[1\]\.raw_data.*truncated"):
        ot.load(path, lazy=True)
