"""A model and its side files stay a pair: under kills, failures, other writers and links."""

import contextlib
import errno
import itertools
import os
import pickle
import signal
import stat
import sys
import threading
import warnings

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

import onnxtyped as ot
from onnxtyped import edit, errors
from onnxtyped._files import save as saving
from onnxtyped._tensors import external
from onnxtyped.ops import v21
from tests.support import adder, floats, run, unchecked

# The same sizes in another order, so that a mismatched pair reads without any error.
OLD, NEW = {"a": 1, "b": 2}, {"b": 20, "a": 10}


def make(values, size=512):
    return unchecked([], initializers={k: np.full(size, v, "f") for k, v in values.items()})


def read(model):
    model = model if isinstance(model, ot.Model) else ot.load(model)
    return {name: tensor.numpy()[0] for name, tensor in model.weights.items()}


def read_with_onnx(path):
    return {t.name: numpy_helper.to_array(t)[0] for t in onnx.load(path).graph.initializer}


def files(folder):
    return {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def path(tmp_path):
    ot.save(make(OLD), tmp_path / "m.onnx", external_data="w.bin")
    return tmp_path / "m.onnx"


def fork(work):
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return child


def is_killed_at(step, work):
    """Runs `work` in a child that is killed just before its `step`th action on a file."""
    steps = itertools.count(1)

    def hook(event, arguments):
        is_action = event in ("os.rename", "os.link", "os.remove", "os.chmod", "os.truncate")
        if is_action and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    status = os.waitpid(fork(lambda: (sys.addaudithook(hook), work())), 0)[1]
    assert status in (0, signal.SIGKILL)
    return bool(status)


def refuse_links(*arguments, **options):
    raise OSError(errno.EPERM, "Operation not permitted")


@pytest.mark.parametrize("before", ["pair", "pair without hard links", "inline", "json"])
def test_a_kill_at_any_step_leaves_a_pair_and_the_next_save_tidies(tmp_path, monkeypatch, before):
    if "hard links" in before:
        monkeypatch.setattr(os, "link", refuse_links)
    seen = []
    for step in itertools.count(1):
        (folder := tmp_path / str(step)).mkdir()
        path = folder / ("m.json" if before == "json" else "m.onnx")
        ot.save(make(OLD), path, external_data=None if before == "inline" else "w.bin")
        killed = is_killed_at(step, lambda: ot.save(make(NEW), path, external_data="w.bin"))  # noqa: B023
        seen.append(read(path))
        assert seen[-1] in (OLD, NEW)
        assert read_with_onnx(path) == seen[-1]
        survivor = ot.load(path)
        ot.save(survivor, path, external_data="w.bin")
        assert read(survivor) == read(path) == seen[-1]
        assert files(folder) == {path.name, "w.bin"}
        if not killed:
            break
    assert seen == [OLD] * seen.count(OLD) + [NEW] * seen.count(NEW)
    assert min(seen.count(OLD), seen.count(NEW)) > 2


def test_a_model_left_on_its_bridge_can_be_saved_like_any_other(path, tmp_path_factory):
    for step in itertools.count(1):
        assert is_killed_at(step, lambda: ot.save(make(NEW), path, external_data="w.bin"))
        if read(path) == NEW:
            break
    model, elsewhere = ot.load(path), tmp_path_factory.mktemp("other") / path.name
    for target in (path, path, elsewhere, elsewhere):
        ot.save(model, target)
        assert read(target) == NEW


def test_a_kill_while_several_side_files_are_carried(tmp_path):
    def split(values, folder):
        folder.mkdir()
        (folder / "sub").mkdir()
        model = onnx.load_from_string(ot.encode(make(values)))
        for tensor in model.graph.initializer:
            location = "w.bin" if tensor.name == "a" else f"sub/{values['b']}.bin"
            onnx.external_data_helper.set_external_data(tensor, location)
        onnx.save(model, folder / "m.onnx")
        return folder / "m.onnx"

    new = ot.load(split(NEW, tmp_path / "new"))
    for step in itertools.count(1):
        path = split(OLD, tmp_path / str(step))
        killed = is_killed_at(step, lambda: ot.save(new, path))  # noqa: B023
        assert read(path) == read_with_onnx(path) in (OLD, NEW)
        ot.save(new, path)
        assert files(path.parent) == {"m.onnx", "w.bin", "sub/2.bin", "sub/20.bin"}
        if not killed:
            break
    assert step > 5


@pytest.mark.parametrize("failing", [1, 2, 3, 4])
@pytest.mark.parametrize("has_links", [True, False])
def test_a_failed_rename_is_undone_through_matching_pairs(path, monkeypatch, failing, has_links):
    replace, calls, bystander = os.replace, itertools.count(1), ot.load(path)

    def watched(source, target):
        assert read(path) in (OLD, NEW)
        if next(calls) == failing:
            raise OSError(errno.EIO, "Input/output error")
        replace(source, target)

    monkeypatch.setattr(os, "replace", watched)
    if not has_links:
        monkeypatch.setattr(os, "link", refuse_links)
    with pytest.raises(OSError, match="Input/output"):
        ot.save(make(NEW), path, external_data="w.bin")
    assert read(path) == read_with_onnx(path) == read(bystander) == OLD
    assert files(path.parent) == {"m.onnx", "w.bin"}


def test_data_is_on_the_disk_before_the_rename_that_publishes_it(path, monkeypatch):
    fsync, replace, synced, pending = os.fsync, os.replace, set(), []

    def watched_fsync(number):
        status = os.fstat(number)
        pending.clear() if stat.S_ISDIR(status.st_mode) else synced.add(status.st_ino)
        fsync(number)

    def watched_replace(source, target):
        assert os.stat(source).st_ino in synced and not pending
        pending.append(target)
        replace(source, target)

    monkeypatch.setattr(os, "fsync", watched_fsync)
    monkeypatch.setattr(os, "replace", watched_replace)
    ot.save(make(NEW), path, external_data="w.bin")
    assert len(synced) == 4 and not pending


def test_readers_against_two_savers_see_no_wrong_value(path):
    def keep_saving(values):
        for _ in range(25):
            ot.save(make(values), path, external_data="w.bin")

    savers = {fork(lambda values=values: keep_saving(values)) for values in (OLD, NEW)}
    outcomes = []
    while savers:
        with contextlib.suppress(errors.ExternalDataError, errors.SourceError):
            outcomes.append(read(path))
        for child, status in [os.waitpid(child, os.WNOHANG) for child in savers]:
            assert status == 0
            savers.discard(child)
    assert outcomes and all(outcome in (OLD, NEW) for outcome in outcomes)
    assert files(path.parent) == {"m.onnx", "w.bin"}


def test_of_two_models_that_want_one_free_name_only_one_gets_it(tmp_path):
    start, saved = threading.Barrier(2), {}

    def attempt(name, values):
        start.wait()
        with contextlib.suppress(errors.ExternalDataError):
            ot.save(make(values, 100_000), tmp_path / name, external_data="w.bin")
            saved[name] = values

    threads = [threading.Thread(target=attempt, args=a) for a in (("a", OLD), ("b", NEW))]
    for action in (threading.Thread.start, threading.Thread.join):
        list(map(action, threads))
    ((name, values),) = saved.items()
    assert read(tmp_path / name) == values


def test_a_save_in_the_middle_of_a_load_makes_it_start_again(path, monkeypatch):
    stamp_of = external.stamp_of

    def late(*arguments):
        monkeypatch.undo()
        ot.save(make(NEW), path, external_data="w.bin")
        return stamp_of(*arguments)

    monkeypatch.setattr(external, "stamp_of", late)
    assert read(path) == NEW


@pytest.mark.parametrize("how", ["path", "lazy", "bytes", "file", "stale file", "onnx", "pickle"])
@pytest.mark.parametrize("change", ["save", "other model", "in place"])
def test_an_open_model_never_reads_other_weights(path, how, change):
    with path.open("rb") as file:
        if how == "stale file":
            ot.save(make(NEW), path, external_data="w.bin")
        model = {
            "path": lambda: ot.load(path),
            "lazy": lambda: ot.load(path, lazy=True),
            "bytes": lambda: ot.load(file.read(), base_dir=path.parent),
            "onnx": lambda: ot.from_onnx(onnx.load_from_string(file.read()), base_dir=path.parent),
            "pickle": lambda: pickle.loads(pickle.dumps(ot.load(path))),
        }.get(how, lambda: ot.load(file, base_dir=path.parent))()
    if how != "stale file":
        assert read(model) == OLD
        if change == "in place":
            path.with_name("w.bin").write_bytes(bytes(4096))
        else:
            target = path if change == "save" else path.with_name("n.onnx")
            ot.save(make(NEW), target, external_data="w.bin", overwrite_data=True)
    for action in (read, lambda m: ot.save(m, path), lambda m: ot.save(m, path.with_name("o"))):
        with pytest.raises(errors.ExternalDataError, match=r"'w\.bin' has changed.*load it again"):
            action(model)


def test_a_side_file_may_arrive_after_its_model_but_not_with_another(path):
    side = path.with_name("w.bin").rename(path.with_name("later"))
    patient, overtaken = ot.load(path), ot.load(path)
    side.rename(path.with_name("w.bin"))
    assert read(patient) == OLD
    ot.save(make(NEW), path, external_data="w.bin")
    with pytest.raises(errors.ExternalDataError, match="load it again"):
        read(overtaken)


@pytest.mark.parametrize("source", ["path", "link", "bytes"])
def test_a_model_is_not_saved_over_its_own_weights(path, source):
    (link := path.with_name("link.onnx")).symlink_to(path.name)
    given = {"path": path, "link": link, "bytes": path.read_bytes()}[source]
    with pytest.raises(errors.ExternalDataError, match="is a side file of"):
        ot.save(ot.load(given, base_dir=path.parent), path.with_name("w.bin"), inline=True)
    assert read(path) == OLD


@pytest.mark.parametrize("name", ["w.bin", "m.onnx"])
def test_the_sources_files_are_safe_even_from_overwrite_data(path, name):
    with pytest.raises(errors.ExternalDataError, match=r"still needed by .*m\.onnx"):
        ot.save(ot.load(path), path.with_name("n.onnx"), external_data=name, overwrite_data=True)
    assert read(path) == OLD


def test_the_sources_files_are_safe_when_none_of_its_tensors_is_left(path):
    model = ot.load(path)
    model.graph.proto.initializer = make(NEW).graph.proto.initializer
    with pytest.raises(errors.ExternalDataError, match="is a side file of"):
        ot.save(model, path.with_name("w.bin"))
    with pytest.raises(errors.ExternalDataError, match="still needed"):
        ot.save(model, path.with_name("n.onnx"), external_data="w.bin", overwrite_data=True)
    assert read(path) == OLD
    ot.save(model, path, external_data="w.bin")
    assert read(path) == NEW


def test_a_hard_link_to_the_source_is_another_model(path):
    (link := path.with_name("v2.onnx")).hardlink_to(path)
    model = ot.load(path)
    edit.replace_weight(model, "a", np.full(512, 7, "f"))
    with pytest.raises(errors.ExternalDataError, match=r"still needed by .*m\.onnx"):
        ot.save(model, link, external_data="w.bin")
    ot.save(model, link)
    assert read(path) == OLD
    path.with_name("w.bin").unlink()
    assert read(link) == {"a": 7, "b": 2}


@pytest.mark.parametrize("name", ["m.onnx", "n.onnx"])
def test_a_side_file_is_not_the_model_by_way_of_a_linked_folder(path, name):
    path.with_name("here").symlink_to(".")
    with pytest.raises(errors.ExternalDataError, match="would be the model itself"):
        ot.save(make(NEW), path.with_name(name), external_data=f"here/{name}", overwrite_data=True)
    assert read(path) == OLD
    assert not path.with_name("n.onnx").exists()


def test_saving_over_a_link_spares_its_target(path):
    (link := path.with_name("v2.onnx")).symlink_to(path.name)
    model = ot.load(link)
    for each in (model, make(NEW)):
        with pytest.raises(errors.ExternalDataError, match="still needed"):
            ot.save(each, link, external_data="w.bin")
    for _ in range(2):
        ot.save(model, link)
    assert files(path.parent) == {"m.onnx", "w.bin", "v2.onnx", "v2.onnx.data"}
    assert read(path) == OLD
    path.with_name("w.bin").unlink()
    assert read(link) == OLD


def test_a_model_from_bytes_keeps_its_side_file_only_over_its_source(path):
    model = ot.load(path.read_bytes(), base_dir=path.parent)
    ot.save(model, path)
    assert files(path.parent) == {"m.onnx", "w.bin"}
    ot.save(model, twin := path.with_name("n.onnx"))
    path.with_name("w.bin").unlink()
    assert read(twin) == OLD


@pytest.mark.parametrize("name", ["w.bin", "new.bin"])
@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_a_side_file_is_no_more_readable_than_its_model(path, name, mode):
    path.chmod(mode)
    path.with_name("w.bin").chmod(0o644)
    ot.save(ot.load(path), path, external_data=name)
    assert stat.S_IMODE(path.with_name(name).stat().st_mode) == mode


def test_what_shape_inference_reads_stays_inline(tmp_path):
    nodes = [
        v21.Constant.make(outputs=["sizes"], value=ot.Tensor.from_numpy(np.ones(200, np.int64))),
        v21.Resize.make("x", None, "scales", outputs=["wide"]),
        v21.Add.make("wide", "bias", outputs=["sum"]),
        v21.Split.make("sum", "sizes", outputs=[f"part{i}" for i in range(200)]),
        v21.Reshape.make("part7", "shape", outputs=["y"]),
    ]
    weights = {"scales": floats(100), "bias": np.arange(200, dtype="f"), "shape": np.array([1, 1])}
    model = unchecked(nodes, outputs={"y": ot.TensorType(ot.DataType.FLOAT, (1, 1))})
    model.graph.proto.initializer = [ot.Tensor.from_numpy(v, k).proto for k, v in weights.items()]
    theirs = tmp_path / "theirs.onnx"
    onnx.save(ot.to_onnx(model), theirs, save_as_external_data=True, size_threshold=0)
    for each in (model, ot.load(theirs)):
        ot.save(each, path := tmp_path / "m.onnx", external_data="w.bin", threshold=0)
        assert [k for k, t in ot.load(path).weights.items() if t.storage == "external"] == ["bias"]
        assert run(path, {"x": floats(1, 2)})[0] == 8


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="open files are listed by /proc")
@pytest.mark.parametrize("change", ["none", "copy", "replaced", "side file"])
def test_saving_works_where_an_open_file_cannot_be_replaced(tmp_path, monkeypatch, change):
    replace = os.replace

    def as_on_windows(source, target):
        held = (os.path.realpath(f"/proc/self/fd/{n}") for n in os.listdir("/proc/self/fd"))
        if os.path.realpath(target) in held:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(saving, "_OPEN_FILES_ARE_LOCKED", True)
    monkeypatch.setattr(os, "replace", as_on_windows)
    options = {"external_data": "w.bin"} if change == "side file" else {}
    ot.save(make(OLD, 50_000), path := tmp_path / "m.onnx", **options)
    with ot.load(path, lazy=True) as original:
        model = original if change == "none" else original.copy()
        for name in OLD if change == "replaced" else ():
            edit.replace_weight(model, name, np.full(50_000, NEW[name], "f"))
        ot.save(model, path, **options)
        assert read(path) == (NEW if change == "replaced" else OLD)
        assert read(original) == OLD


def test_long_names_are_saved_and_replaced(tmp_path):
    for values in (OLD, NEW):
        ot.save(make(values), tmp_path / ("m" * 250), external_data="w" * 250)
    assert read(tmp_path / ("m" * 250)) == NEW
    assert len(files(tmp_path)) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode file names")
def test_a_file_name_that_is_not_utf8_gets_a_valid_side_file(tmp_path):
    ot.save(adder(), tmp_path / "a.onnx", external_data="a.onnx.data")
    ot.save(ot.load(tmp_path / "a.onnx"), tmp_path / "b\udcff.onnx")
    saved = ot.load(tmp_path / "b\udcff.onnx")
    assert not ot.check(saved) and not ot.diff(saved, adder())


def test_a_file_of_several_strides_is_written_whole(tmp_path):
    model = adder(3_000_001)
    ot.save(model, tmp_path / "m.onnx")
    assert (tmp_path / "m.onnx").read_bytes() == ot.encode(model)
