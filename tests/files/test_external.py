import errno
import hashlib
import os
import pickle
import shutil
import stat

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import onnxtyped as ot
from onnxtyped import edit, errors, proto
from onnxtyped._files import atomic
from tests.support import adder, run, unchecked

W = np.arange(4096, dtype=np.float32)


@pytest.fixture
def source(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "b").mkdir()
    ot.save(adder(), tmp_path / "a" / "m.onnx", external_data="w.bin")
    return tmp_path / "a" / "m.onnx"


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in folder.rglob("*")
    }


def assert_whole(path):
    assert not ot.diff(ot.load(path), adder())
    np.testing.assert_array_equal(numpy_helper.to_array(onnx.load(path).graph.initializer[0]), W)
    np.testing.assert_array_equal(run(path, {"x": W})[0], 2 * W + 0.5)


def relocate(path, **fields):
    model = onnx.load(path, load_external_data=False)
    for tensor in model.graph.initializer:
        merged = {entry.key: entry.value for entry in tensor.external_data} | fields
        del tensor.external_data[:]
        for key, value in merged.items():
            tensor.external_data.add(key=key, value=value)
    path.write_bytes(model.SerializeToString())
    return ot.load(path)


@pytest.mark.parametrize("raw", [True, False])
def test_weights_move_out_and_back_in(tmp_path, raw):
    arrays = {"f": W, "i": W.astype(np.int16), "tiny": W[:2], "text": np.array(["a" * 2000])}
    model = unchecked(
        [], initializers={k: ot.Tensor.from_numpy(v, raw=raw) for k, v in arrays.items()}
    )
    before = ot.encode(model)
    ot.save(model, tmp_path / "out.onnx", external_data="data/w.bin")
    assert ot.encode(model) == before
    outside = ot.load(tmp_path / "out.onnx")
    assert [k for k, t in outside.weights.items() if t.storage == "external"] == ["f", "i"]
    ot.save(outside, tmp_path / "in.onnx", inline=True)
    shutil.rmtree(tmp_path / "data")
    assert not ot.diff(model, ot.load(tmp_path / "in.onnx"))


@pytest.mark.parametrize("options", [{}, {"external_data": "w.bin"}])
def test_saving_over_the_source_neither_grows_nor_corrupts(source, options):
    before, model = contents(source.parent), ot.load(source)
    for _ in range(3):
        ot.save(model, source, **options)
        assert contents(source.parent) == before
        np.testing.assert_array_equal(model.weights["w"].numpy(), W)
    assert_whole(source)


def test_the_open_model_survives_a_new_layout_and_another_one_is_warned(source):
    model, bystander = ot.load(source), ot.load(source)
    model.graph.proto.initializer.reverse()
    ot.save(model, source, external_data="w.bin")
    for each in (model, pickle.loads(pickle.dumps(model))):
        np.testing.assert_array_equal(each.weights["w"].numpy(), W)
    for action in (bystander.weights["w"].numpy, lambda: ot.save(bystander, source)):
        with pytest.raises(errors.ExternalDataError, match="load it again"):
            action()
    ot.save(model, source)
    assert not ot.diff(ot.load(source), adder())


def test_saving_elsewhere_brings_the_data_along(source, tmp_path):
    ot.save(ot.load(source), tmp_path / "b" / "m.onnx")
    assert contents(tmp_path / "b") == contents(tmp_path / "a")
    ot.save(ot.load(source), source.with_name("twin.onnx"))
    (tmp_path / "a" / "w.bin").unlink()
    assert_whole(source.with_name("twin.onnx"))
    assert_whole(tmp_path / "b" / "m.onnx")


def test_removed_weights_do_not_travel_and_checksums_follow(source, tmp_path):
    model = relocate(
        source, checksum=hashlib.sha1((tmp_path / "a" / "w.bin").read_bytes()).hexdigest()
    )
    ot.save(edit.extract(model, outputs=["s"]), tmp_path / "b" / "part.onnx")
    assert (tmp_path / "b" / "w.bin").read_bytes() == W.tobytes()
    assert not ot.check(ot.load(tmp_path / "b" / "part.onnx"))


def test_tensors_from_two_models_keep_their_own_data(source, tmp_path):
    other = unchecked([], initializers={"u": -W})
    ot.save(other, tmp_path / "b" / "m.onnx", external_data="w.bin")
    model = ot.load(source)
    model.graph.proto.initializer += ot.load(tmp_path / "b" / "m.onnx").graph.proto.initializer
    ot.save(model, tmp_path / "both.onnx")
    assert [t.numpy()[1] for t in ot.load(tmp_path / "both.onnx").weights.values()] == [1, 0.5, -1]


def test_another_models_side_file_is_not_replaced_unless_told(source, tmp_path):
    (tmp_path / "b" / "w.bin").write_bytes(b"precious")
    before, model = contents(tmp_path), ot.load(source)
    for target, options in (
        (tmp_path / "b" / "m.onnx", {}),
        (tmp_path / "a" / "n.onnx", {"external_data": "w.bin"}),
    ):
        with pytest.raises(errors.ExternalDataError, match="overwrite_data"):
            ot.save(model, target, **options)
    assert contents(tmp_path) == before
    ot.save(model, tmp_path / "b" / "m.onnx", overwrite_data=True)
    assert_whole(tmp_path / "b" / "m.onnx")


@pytest.mark.parametrize("name", ["../w.bin", "m.onnx", "", "link/w.bin"])
def test_a_side_file_must_stay_in_the_folder(source, tmp_path, name):
    (tmp_path / "a" / "link").symlink_to(tmp_path / "b")
    with pytest.raises(errors.ExternalDataError, match="folder"):
        ot.save(adder(), source, external_data=name)
    assert not contents(tmp_path / "b")


@pytest.mark.parametrize("options", [{}, {"external_data": "w.bin"}])
def test_a_hugging_face_cache_is_read_and_its_blobs_are_never_written(source, tmp_path, options):
    blobs, snapshot = tmp_path / "blobs", tmp_path / "snapshots" / "main"
    blobs.mkdir()
    snapshot.mkdir(parents=True)
    for name, blob in (("m.onnx", "111"), ("w.bin", "222")):
        (tmp_path / "a" / name).rename(blobs / blob)
        (snapshot / name).symlink_to(f"../../blobs/{blob}")
    before, model = contents(blobs), ot.load(snapshot / "m.onnx")
    for _ in range(2):
        ot.save(model, snapshot / "m.onnx", **options)
        np.testing.assert_array_equal(model.weights["w"].numpy(), W)
    assert contents(blobs) == before
    assert_whole(snapshot / "m.onnx")


@pytest.mark.parametrize("how", ["absolute", "parent", "backslash", "link", "linked folder"])
def test_locations_outside_need_permission(source, tmp_path, how):
    outside = (tmp_path / "a" / "w.bin").rename(tmp_path / "b" / "w.bin")
    (tmp_path / "a" / "link").symlink_to(outside)
    (tmp_path / "a" / "folder").symlink_to(outside.parent)
    location = {
        "absolute": str(outside),
        "parent": "../b/w.bin",
        "backslash": "..\\b\\w.bin",
        "link": "link",
        "linked folder": "folder/w.bin",
    }[how]
    model = relocate(source, location=location)
    for action in (model.weights["w"].numpy, lambda: ot.save(model, tmp_path / "copy.onnx")):
        with pytest.raises(errors.ExternalDataError, match=r"outside.*allow_dirs"):
            action()
    ot.save(ot.load(source, allow_dirs=[outside.parent]), tmp_path / "copy.onnx")
    assert_whole(tmp_path / "copy.onnx")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"location": "pipe"}, "not a regular file"),
        ({"location": "pointer"}, "Git LFS"),
        ({"location": "gone"}, "missing"),
        ({"location": "a\0b"}, "no usable location"),
        ({"offset": "-1"}, "not a count"),
        ({"offset": str(2**70)}, "truncated"),
        ({"length": "5"}, "needs 16,384 bytes"),
    ],
)
def test_bad_references_name_their_cause(source, fields, cause):
    os.mkfifo(source.with_name("pipe"))
    source.with_name("pointer").write_text(
        "version https://git-lfs.github.com/spec/v1\n" + "0" * 90
    )
    model = relocate(source, **fields)
    assert "external" in str(ot.tables.weights(model))
    with pytest.raises(errors.ExternalDataError, match=f"m.onnx: tensor 'w'.*{cause}"):
        model.weights["w"].numpy()


def test_the_folder_is_remembered_or_given(source, tmp_path, monkeypatch):
    monkeypatch.chdir(source.parent)
    with open("m.onnx", "rb") as file:
        models = [ot.load("m.onnx"), ot.load(file), ot.load(source.read_bytes(), base_dir=".")]
    monkeypatch.chdir(tmp_path)
    for model in (*models, ot.Model(models[0].proto), pickle.loads(pickle.dumps(models[0]))):
        np.testing.assert_array_equal(model.weights["w"].numpy(), W)
    with pytest.raises(errors.ExternalDataError, match="base_dir"):
        ot.load(source.read_bytes()).weights["w"].numpy()


@pytest.mark.parametrize("failing", ["write 1", "write 2", "rename 1", "rename 2", "value"])
@pytest.mark.parametrize("name", ["w.bin", "new/w.bin"])
def test_a_failed_save_leaves_the_old_files_and_no_litter(source, monkeypatch, failing, name):
    before, model = contents(source.parent), ot.load(source)
    model.graph.proto.initializer.reverse()
    step, _, number = failing.partition(" ")
    if step == "value":
        model.proto.model_version = "one"
    else:
        owner, function = (atomic, "write_chunks") if step == "write" else (os, "replace")
        real, calls = getattr(owner, function), []

        def fail_once(*arguments):
            calls.append(arguments)
            if len(calls) == int(number):
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        monkeypatch.setattr(owner, function, fail_once)
    with pytest.raises((OSError, errors.EncodeError), match=r"(m\.onnx|w\.bin)'|model_version"):
        ot.save(model, source, external_data=name)
    assert contents(source.parent) == before
    np.testing.assert_array_equal(model.weights["w"].numpy(), W)


def test_file_modes_are_kept(source):
    modes = {source: 0o664, source.with_name("w.bin"): 0o604}
    for path, mode in modes.items():
        path.chmod(mode)
    ot.save(ot.load(source), source, external_data="w.bin")
    assert {path: stat.S_IMODE(path.stat().st_mode) for path in modes} == modes


@pytest.mark.sweep
def test_a_model_over_2_gib_moves_its_weights_out(tmp_path):
    count, block = 33, np.ones(1 << 24, np.float32)  # 64 MiB, shared in memory by every weight
    data = block.tobytes()
    nodes = [ot.ops.v21.ReduceMax.make(f"w{i}", outputs=[f"m{i}"]) for i in range(count)]
    nodes.append(ot.ops.v21.Sum.make(*(f"m{i}" for i in range(count)), outputs=["y"]))
    model = unchecked(nodes, {}, {"y": ot.TensorType(ot.DataType.FLOAT, (1,))})
    model.graph.proto.initializer = [
        proto.TensorProto(
            name=f"w{i}", dims=[block.size], data_type=ot.DataType.FLOAT, raw_data=data
        )
        for i in range(count)
    ]
    with pytest.raises(errors.EncodeError, match=r"2 GiB.*side file"):
        ot.encode(model)
    assert ot.infer_shapes(model).graph.value("m0").declared.shape == (1,)
    assert not ot.diff(ot.from_onnx(ot.to_onnx(model)), model)
    ot.save(model, path := tmp_path / "big.onnx")
    assert path.stat().st_size < 10_000
    assert run(path, {})[0] == count
    assert onnx.load(path).graph.initializer[-1].raw_data == data
    path.with_name("big.onnx.data").unlink()
