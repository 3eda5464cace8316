"""Side files in shards: their sizes, and that none is left behind or wrongly removed."""

import contextlib
import itertools
import os
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file

import onnxtyped as ot
from onnxtyped import errors
from onnxtyped._cli import writing
from onnxtyped.ops import v21
from tests.files.test_pairs import files, fork, is_killed_at, make, read, read_with_onnx
from tests.support import run, unchecked

OLD, NEW = {"a": 1, "b": 2, "c": 3}, {"c": 30, "b": 20, "a": 10}
WAYS = {
    "three": {"external_data": "w.bin", "shard_size": 2048},
    "two": {"external_data": "w.bin", "shard_size": 4096},
    "below": {"external_data": "sub/w.bin", "shard_size": 2048},
    "one": {"external_data": "w.bin"},
    "inline": {"inline": True},
}


def strays(path):
    weights = ot.load(path).weights.values()
    used = {each.proto.external_data[0].value for each in weights if each.storage == "external"}
    return files(path.parent) - {path.name, *used}


@pytest.mark.parametrize("name", ["w.bin", "w.safetensors", None])
@pytest.mark.parametrize("most", [1, 5000, 70_000, 150_000, 10**9])
def test_no_shard_is_larger_than_asked_unless_one_tensor_is(tmp_path, name, most):
    random = np.random.default_rng(0)
    sizes = [257, 17_000, 300, 999, 16_500, 256, 1250, 411, 411]
    weights = {f"w{n}": random.random(size, "f") for n, size in enumerate(sizes)}
    model = unchecked(
        [v21.Concat.make(*weights, axis=0, outputs=["y"])], inputs={}, initializers=weights
    )
    ot.save(model, path := tmp_path / "m.onnx", external_data=name, shard_size=most)
    assert np.array_equal(run(path, {})[0], np.concatenate(list(weights.values())))
    held = {}
    for key, tensor in ot.load(path).weights.items():
        held.setdefault(tensor.proto.external_data[0].value, []).append(key)
    assert files(tmp_path) == {"m.onnx", *held}
    assert (len(held) == 1) == (most == 10**9) == ((name or "m.onnx.data") in held)
    for side, keys in held.items():
        assert len(keys) == 1 or (tmp_path / side).stat().st_size <= most
        if name == "w.safetensors":
            np.testing.assert_equal(load_file(tmp_path / side), {k: weights[k] for k in keys})


@pytest.mark.parametrize(
    "change",
    ["three three", "three two", "three one", "three inline", "one three", "below inline"],
)
def test_a_kill_leaves_a_whole_model_and_the_next_save_no_stale_shard(tmp_path, change):
    before, after = (WAYS[name] for name in change.split())
    seen = []
    for step in itertools.count(1):
        (path := tmp_path / str(step) / "m.onnx").parent.mkdir()
        ot.save(make(OLD), path, **before)
        killed = is_killed_at(step, lambda: ot.save(make(NEW), path, **after))
        seen.append(read(path))
        assert read_with_onnx(path) == seen[-1] in (OLD, NEW)
        assert killed or not strays(path)
        ot.save(survivor := ot.load(path), path, **WAYS["two"])
        assert read(survivor) == read(path) == seen[-1]
        assert not strays(path)
        if not killed:
            break
    assert OLD in seen and seen.count(NEW) > 1


def test_readers_beside_a_saver_see_no_wrong_value(tmp_path):
    ot.save(make(OLD), path := tmp_path / "m.onnx", **WAYS["three"])

    def keep_saving():
        for values, way in zip(itertools.cycle([NEW, OLD]), [*WAYS] * 3):
            ot.save(make(values), path, **WAYS[way], overwrite_data=True)

    saver, outcomes = fork(keep_saving), []
    while not (ended := os.waitpid(saver, os.WNOHANG))[0]:
        with contextlib.suppress(errors.ExternalDataError, errors.SourceError):
            outcomes.append(read(path))
    assert ended[1] == 0 and outcomes and all(outcome in (OLD, NEW) for outcome in outcomes)


def test_an_interrupt_after_the_last_rename_leaves_no_stale_shard(tmp_path, monkeypatch):
    ot.save(make(OLD), path := tmp_path / "m.onnx", **WAYS["three"])
    replace = os.replace

    def interrupted(*paths):
        replace(*paths)
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        ot.save(make(NEW), path)
    assert read(path) == NEW and files(tmp_path) == {"m.onnx"}


def test_only_the_replaced_models_own_shards_are_removed(tmp_path):
    ot.save(make(OLD), path := tmp_path / "m.onnx", **WAYS["three"])
    others = {"w.bin", "w.shard-00009-of-00009.bin", "w.shard-00001-of-00002.bin"}
    for name in others:
        (tmp_path / name).write_text("mine")
    with pytest.raises(errors.ExternalDataError, match=r"00001-of-00002\.bin' already exists"):
        ot.save(make(NEW), path, **WAYS["two"])
    ot.save(make(NEW), path, **WAYS["three"])
    ot.save(ot.load(path), path)
    assert read(path) == NEW
    ot.save(ot.load(path), path, inline=True)
    assert files(tmp_path) == {"m.onnx", *others}


@pytest.mark.parametrize("backup", ["old.onnx", "m.onnx.bak"])
def test_the_shards_of_a_copy_beside_the_model_stay(tmp_path, backup):
    ot.save(make(OLD), path := tmp_path / "m.onnx", **WAYS["three"])
    shutil.copy(path, tmp_path / backup)
    ot.save(make(NEW), path)
    assert read(tmp_path / backup) == OLD


def test_a_checkpoint_that_a_model_reads_stays(tmp_path):
    name = "model-00001-of-00001.safetensors"
    ot.save(make(OLD), path := tmp_path / "m.onnx", external_data=name)
    ot.save(ot.load(path), path, shard_size=2048)
    assert strays(path) == {name}


def test_shards_travel_to_another_folder(tmp_path):
    ot.save(make(OLD), tmp_path / "m.onnx", external_data="w.safetensors", shard_size=2200)
    before = files(tmp_path)
    (tmp_path / "to").mkdir()
    ot.save(ot.load(tmp_path / "m.onnx"), tmp_path / "to/m.onnx")
    assert files(tmp_path / "to") == before and read(tmp_path / "to/m.onnx") == OLD


@pytest.mark.parametrize("options", [{"shard_size": 0}, {"shard_size": 9, "inline": True}])
def test_a_size_that_cannot_be_met_is_refused(tmp_path, options):
    with pytest.raises(ValueError, match="shard_size"):
        ot.save(make(OLD), tmp_path / "m.onnx", **options)


def test_sizes_on_the_command_line():
    texts = ["2GB", "1.5 gb", "500MiB", "4k", "77"]
    assert list(map(writing._bytes, texts)) == [2 * 10**9, 15 * 10**8, 500 << 20, 4000, 77]
    for text in ("", "0", "-1", "GB", "2 apples"):
        with pytest.raises(ot.OnnxError, match="is not a size"):
            writing._bytes(text)


def test_a_safetensors_side_file_names_constants_and_can_be_loaded_back(tmp_path):
    node = v21.Constant.make(outputs=["y"], value=ot.Tensor.from_numpy(np.ones(300, "f"), "value"))
    ot.save(model := unchecked([node]), tmp_path / "m.onnx", external_data="w.safetensors")
    assert ot.edit.load_weights(model, tmp_path / "w.safetensors").matched == {"y": "y"}
