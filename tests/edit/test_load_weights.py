"""A checkpoint goes into an export whole and right, or not at all."""

import itertools
import json
import pickle
import zipfile

import numpy as np
import pytest
from safetensors.numpy import save_file
from typer.testing import CliRunner

import onnxtyped as ot
from onnxtyped import edit, errors
from onnxtyped._cli.app import app
from onnxtyped._tensors.layout import is_on_disk
from tests.passes.support import parse, session

RANDOM = np.random.default_rng(0)
X = RANDOM.standard_normal((1, 4), np.float32)
ONES, ZEROS = np.ones(4, "f"), np.zeros(4, "f")


def noise(*shape):
    return RANDOM.standard_normal(shape, np.float32)


def export(lines, weights, *, dynamo=False):
    """A line is `module Op inputs... > output`, and is named as one of torch's exporters would."""
    nodes = []
    for line in lines.strip().split("\n"):
        module, op_type, *inputs, _, output = line.split()
        op_type, _, function = op_type.partition(":")
        node = ot.proto.NodeProto(op_type=op_type, input=inputs, output=[output])
        if dynamo:
            scopes = str(["", module, function or op_type.lower()])
            entry = ot.proto.StringStringEntryProto(key="pkg.torch.onnx.name_scopes", value=scopes)
            node.metadata_props = [entry]
        elif module != "-":
            node.name = f"/{module}/{op_type}"
        nodes.append(node)
    model = parse("g (float[1, 4] x) => (float[1, m] y) { y = Neg(x) }", ir_version=10, **weights)
    model.proto.graph.node = nodes
    return model


def answer(model, x=X):
    assert not ot.check(model)
    return session(model).run(None, {"x": x})[0]


def normed(x):
    return (x - x.mean()) / np.sqrt(x.var() + 1e-5)


@pytest.fixture(params=["w.safetensors", "w.npz"])
def load(request, tmp_path):
    def load(model, weights, **options):
        path = tmp_path / request.param
        save_file(weights, path) if "safe" in path.name else np.savez_compressed(path, **weights)
        before = ot.encode(model)
        try:
            return edit.load_weights(model, path, **options)
        except ot.OnnxError:
            assert ot.encode(model) == before
            raise

    return load


def linears(*, dynamo=False):
    names = ("val_1", "val_7") if dynamo else ("onnx::MatMul_1", "onnx::MatMul_7")
    lines = "a.0 MatMul x {} > h\na.0 Add a.0.bias h > i\nb MatMul i {} > y".format(*names)
    weights = {names[0]: noise(4, 4), names[1]: noise(4, 3), "a.0.bias": noise(4)}
    return export(lines, weights, dynamo=dynamo), names


STATE = {"a.0.weight": noise(4, 4), "a.0.bias": noise(4), "b.weight": noise(3, 4)}
EXPECTED = (X @ STATE["a.0.weight"].T + STATE["a.0.bias"]) @ STATE["b.weight"].T


@pytest.mark.parametrize("dynamo", [False, True])
def test_a_linears_weight_is_found_by_its_module_and_transposed(load, dynamo):
    model, names = linears(dynamo=dynamo)
    loaded = load(model, {"b.weight": STATE["b.weight"]})
    assert (loaded.matched, loaded.left) == ({names[1]: "b.weight"}, (names[0], "a.0.bias"))
    assert "2 left as they were" in str(loaded)
    loaded = load(model, STATE)
    assert (loaded.transposed, loaded.left, loaded.unused) == (names, (), ())
    np.testing.assert_allclose(answer(model), EXPECTED, rtol=1e-5)


@pytest.mark.parametrize(
    "rename",
    [
        {"net.": "", "extra": None},
        {"net.": "", "extra": None, "net.a.0.weight": "onnx::MatMul_1"},
        lambda name: name[4:] if "." in name else None,
    ],
)
def test_names_are_changed_or_skipped(load, rename):
    model, _ = linears()
    loaded = load(model, {f"net.{k}": v for k, v in STATE.items()} | {"extra": ONES}, rename=rename)
    assert loaded.unused == ("extra",)
    np.testing.assert_allclose(answer(model), EXPECTED, rtol=1e-5)


@pytest.mark.parametrize(
    ("change", "rename", "message"),
    [
        ({"b.weight": noise(4, 3)}, None, r"'b.weight' is FLOAT\[4, 3\], .* needs FLOAT\[3, 4\]"),
        ({"a.0.bias": np.ones(4)}, None, r"'a.0.bias' is DOUBLE\[4\], .* needs FLOAT\[4\]"),
        ({"b.bias": noise(3)}, None, "no weight for 'b.bias'"),
        ({"c.weight": noise(3, 3)}, None, "no weight for 'c.weight'"),
        ({"c.running_var": ONES, "c.bias": ONES}, None, "BatchNorm"),
        ({"c": ONES}, {"c": "a.0.bias"}, "are both 'a.0.bias'"),
        ({}, {"b.wieght": None}, "no 'b.wieght' to rename.*did you mean"),
        ({}, {"": None}, "no tensor to load"),
    ],
)
def test_what_does_not_fit_is_refused_by_name(load, change, rename, message):
    with pytest.raises(errors.EditError, match=message):
        load(linears()[0], STATE | change, rename=rename)


def test_a_layer_that_was_not_exported_is_unused_only_if_the_rest_is_whole(load):
    head = {"pooler.bias": ONES, "pooler.weight": noise(4, 4)}
    assert set(load(linears()[0], STATE | head).unused) == set(head)
    with pytest.raises(errors.EditError, match=r"no weight for 'pooler"):
        load(linears()[0], {"b.weight": STATE["b.weight"]} | head)


@pytest.mark.parametrize("dynamo", [False, True])
@pytest.mark.parametrize("given", ["a", "b", "ab"])
def test_layers_that_shared_an_equal_weight_get_their_own(load, dynamo, given):
    lines = "a LayerNormalization x a.weight a.bias > h\nb LayerNormalization h {} {} > y"
    if dynamo:
        lines = lines.format("a.weight", "a.bias")
    else:
        lines = "- Identity a.weight > b.weight\n- Identity a.bias > b.bias\n" + lines
        lines = lines.format("b.weight", "b.bias")
    model = export(lines, {"a.weight": ONES, "a.bias": ZEROS}, dynamo=dynamo)
    state = {f"{layer}.{leaf}": noise(4) for layer in given for leaf in ("weight", "bias")}
    loaded = load(model, state)
    assert set(loaded.matched) == set(state) and len(loaded.left) == 4 - len(state)
    assert [node.op_type for node in model.graph.nodes] == ["LayerNormalization"] * 2
    y = X
    for layer in "ab":
        y = normed(y) * state.get(f"{layer}.weight", 1) + state.get(f"{layer}.bias", 0)
    np.testing.assert_allclose(answer(model), y, rtol=1e-4)


@pytest.mark.parametrize("dynamo", [False, True])
@pytest.mark.parametrize("layers", [("h.0.ln_1", "h.0.ln_2"), ("h.0.norm", "norm"), ("ln", "ln_1")])
def test_layers_of_similar_names_are_told_apart(load, dynamo, layers):
    a, b = layers
    lines = f"{a} Mul x {a}.weight > h\n{b} Mul h {a if dynamo else b}.weight > y"
    lines = f"- Identity {a}.weight > {b}.weight\n" * (not dynamo) + lines
    for state in ({a: 2}, {b: 3}, {a: 2, b: 3}):
        model = export(lines, {f"{a}.weight": ONES}, dynamo=dynamo)
        load(model, {f"{layer}.weight": ONES * n for layer, n in state.items()})
        np.testing.assert_allclose(answer(model), X * np.prod(list(state.values())), rtol=1e-5)


def test_a_reader_of_no_module_may_not_want_the_same_zeros(load):
    model = export("a Add x a.bias > h\n- Add h a.bias > y", {"a.bias": ZEROS})
    with pytest.raises(errors.EditError, match="outside any module"):
        load(model, {"a.bias": ONES})


@pytest.mark.parametrize("second", ["val_1", "val_2"])
def test_cloned_layers_need_both_their_weights(load, second):
    lines = f"- Identity val_1 > val_2\na MatMul x val_1 > h\nb MatMul h {second} > y"
    model = export(lines, {"val_1": noise(4, 4)})
    a, b = noise(4, 4), noise(4, 4)
    with pytest.raises(errors.EditError, match=r"'a.weight' and for the module 'b'.*tied or"):
        load(model, {"a.weight": a})
    load(model, {"a.weight": a, "b.weight": b})
    np.testing.assert_allclose(answer(model), X @ a.T @ b.T, rtol=1e-4)


def test_a_module_that_is_called_twice_keeps_one_weight(load):
    lines = "- Identity val_1 > val_2\na MatMul x val_1 > h\na_1 MatMul h val_2 > y"
    load(model := export(lines, {"val_1": noise(4, 4)}), {"a.weight": (a := noise(4, 4))})
    assert list(model.weights) == ["val_1"]
    np.testing.assert_allclose(answer(model), X @ a.T @ a.T, rtol=1e-4)


@pytest.mark.parametrize("head", ["val_1", "t"])
@pytest.mark.parametrize("is_untied", [False, True])
def test_a_head_follows_the_table_that_it_is_tied_to(load, head, is_untied):
    lines = "emb Gather emb.weight i > e\n- Add x e > h\n"
    lines += "out Transpose emb.weight > t\n" * (head == "t") + f"out MatMul h {head} > y"
    old, new, own = noise(4, 4), noise(4, 4), noise(4, 4)
    weights = {"emb.weight": old, "i": np.array([2])} | ({} if head == "t" else {head: old.T})
    model = export(lines, weights)
    load(model, {"emb.weight": new} | ({"out.weight": own} if is_untied else {}))
    np.testing.assert_allclose(answer(model), (X + new[2]) @ (own if is_untied else new).T, 1e-4)


def test_what_an_exporter_computed_is_refused(load):
    folded = export(
        "bn Gemm:_native_batch_norm x fc.weight > y", {"fc.weight": noise(4, 4)}, dynamo=True
    )
    with pytest.raises(errors.EditError, match=r"folded a BatchNorm into 'fc.weight'"):
        load(folded, {"fc.weight": noise(4, 4)})
    for op_type, name in (("Conv", "c.weight"), ("LSTM", "c.weight_hh_l0")):
        model = export(
            f"c {op_type} x onnx::{op_type}_5 > y", {f"onnx::{op_type}_5": noise(4, 4, 1)}
        )
        with pytest.raises(errors.EditError, match=f"no weight for '{name}'"):
            load(model, {name: noise(4, 4, 1)})
    weights = {"val_1": noise(4, 4), "val_2": noise(4, 4)}
    with pytest.raises(errors.EditError, match="could be 'val_1' or 'val_2'"):
        load(
            export("a MatMul x val_1 > h\na MatMul h val_2 > y", weights), {"a.weight": noise(4, 4)}
        )
    w = noise(40, 40)
    with pytest.raises(errors.EditError, match="without transposing"):
        load(export("a MatMul x val_1 > y", {"val_1": 2 * w}), {"a.weight": w + noise(40, 40) / 9})
    load(export("a MatMul x val_1 > y", {"val_1": w.T}), {"a.weight": w + noise(40, 40) / 9})


@pytest.mark.sweep
def test_an_export_of_the_weights_loads_back(tmp_path, exports):
    for path, name in zip(exports, itertools.cycle(["w.npz", "w.safetensors"])):
        model, other = ot.load(path), ot.load(path)
        for key, tensor in other.graph.initializers.items():
            if tensor.dtype == ot.DataType.FLOAT and tensor.size > 8:
                edit.replace_weight(other, key, tensor.numpy() + 1)
        ot.export_weights(other, tmp_path / name)
        assert not edit.load_weights(model, tmp_path / name).left
        assert all(np.array_equal(model.weights[key], t) for key, t in other.weights.items())


def test_a_lazy_model_keeps_its_own_copy_on_disk_whatever_the_layout(tmp_path):
    old, new = noise(800, 700), noise(700, 800)
    ot.save(export("a MatMul x val_1 > y", {"val_1": old}), tmp_path / "m.onnx", external_data="d")
    (tmp_path / "d").unlink()
    for array in (new, np.asfortranarray(new), new.astype(">f4")):
        np.savez(tmp_path / "w.npz", **{"a.weight": array})
        edit.load_weights(model := ot.load(tmp_path / "m.onnx"), tmp_path / "w.npz")
        (tmp_path / "w.npz").write_bytes(b"")
        assert is_on_disk(model.weights["val_1"].proto)
        assert np.array_equal(model.weights["val_1"], new.T)


def test_a_checkpoint_in_shards_with_noted_ties(tmp_path):
    model = export(
        "a MatMul x val_1 > h\nb MatMul h val_2 > i\nc Add i c.bias > y",
        {"val_1": noise(4, 4), "val_2": noise(4, 4), "c.bias": ZEROS},
    )
    save_file(
        {"a.weight": (a := noise(4, 4))}, tmp_path / "1.safetensors", {"b.weight": "a.weight"}
    )
    save_file({"c.bias": ONES}, tmp_path / "2.safetensors")
    index = tmp_path / "m.safetensors.index.json"
    index.write_text(json.dumps({"weight_map": {"a": "1.safetensors", "c": "2.safetensors"}}))
    edit.load_weights(model, index)
    np.testing.assert_allclose(answer(model), X @ a.T @ a.T + 1, rtol=1e-4)


@pytest.mark.parametrize("name", ["w.npz", "w.safetensors"])
def test_a_damaged_file_is_refused_or_gives_whole_tensors(tmp_path, name):
    path = tmp_path / name
    save_file(STATE, path) if "safe" in name else np.savez(path, **STATE)
    whole, (model, _), refused = path.read_bytes(), linears(), 0
    before = ot.encode(model)
    cuts = [whole[:at] for at in range(0, len(whole), 23)]
    flips = [whole[:at] + b"9" + whole[at + 1 :] for at in range(0, len(whole), 5)]
    for content in (*cuts, *flips):
        path.write_bytes(content)
        try:
            edit.load_weights(model.copy() if content in flips else model, path)
        except ot.OnnxError as error:
            assert name in str(error)
            refused += 1
    assert refused > len(cuts) + len(flips) // 3 and ot.encode(model) == before


def test_nothing_is_unpickled(tmp_path):
    np.savez(tmp_path / "w.npz", **{"a.0.bias": np.array([{}], object)})
    (tmp_path / "w.bin").write_bytes(pickle.dumps(STATE))
    with zipfile.ZipFile(tmp_path / "w.pt", "w") as archive:
        archive.writestr("w/data.pkl", pickle.dumps(STATE))
    for name, message in (("w.npz", "pickled"), ("w.bin", "pickle"), ("w.pt", "state_dict")):
        with pytest.raises(errors.DecodeError, match=message):
            edit.load_weights(linears()[0], tmp_path / name)


def test_the_command_loads_renames_and_shards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    weights = {"val_1": noise(4, 100), "val_2": noise(100, 4)}
    ot.save(export("a MatMul x val_1 > h\nb MatMul h val_2 > y", weights), "m.onnx")
    a, b = noise(100, 4), noise(4, 100)
    save_file({"net.a.weight": a, "net.b.weight": b, "step": ONES}, "w.safetensors")
    command = (
        "edit m.onnx --weights-from w.safetensors --weights-as net.= -o n.onnx --shard-size 2kB"
    )
    refusal = CliRunner().invoke(app, command)
    assert refusal.exit_code and not (tmp_path / "n.onnx").exists()
    said = CliRunner().invoke(app, f"{command} --weights-skip step").output
    assert "loaded 2 weights\n  2 transposed" in said and "wrote n.onnx and 2 shards" in said
    np.testing.assert_allclose(session("n.onnx").run(None, {"x": X})[0], X @ a.T @ b.T, rtol=1e-3)


def column(values):
    return values.reshape(-1, 1)


@pytest.mark.parametrize("dynamo", [False, True])
def test_a_group_norm_and_a_prelu_get_their_parameters(load, dynamo):
    """Both exporters give them trailing axes and made-up names, and store equal ones once."""
    model = export(
        """- Reshape x groups > a
        norm InstanceNormalization a one zero > b
        norm Reshape b channels > c
        norm Mul c val_1 > d
        norm Add d val_2 > e
        act PRelu e val_1 > f
        - Flatten f > y""",
        {
            "groups": np.array([1, 1, 4]),
            "channels": np.array([1, 4, 1]),
            "one": ONES[:1],
            "zero": ZEROS[:1],
            "val_1": column(ONES),
            "val_2": column(ZEROS),
        },
        dynamo=dynamo,
    )
    scale, shift, slope = noise(3, 4)
    loaded = load(model, {"norm.weight": scale, "norm.bias": shift, "act.weight": slope})
    y = normed(X) * scale + shift
    np.testing.assert_allclose(answer(model), np.where(y < 0, slope * y, y), atol=1e-5)
    assert not loaded.left


def test_another_nameless_factor_is_loaded_only_by_name(load):
    """It may be `1 + weight`, as in Gemma's norm."""
    model = export("norm Mul x val_1 > a\n- Flatten a > y", {"val_1": noise(4, 1, 1)})
    weights = {"norm.weight": noise(4)}
    with pytest.raises(errors.EditError, match=r"'norm\.weight'.* computed 'val_1'"):
        load(model, weights)
    load(model, weights, rename={"norm.weight": "val_1"})
    assert model.weights["val_1"].numpy().tolist() == weights["norm.weight"][:, None, None].tolist()


def test_a_part_that_was_not_exported_is_found_inside_a_wrapper(load):
    model = export("m/fc MatMul x val_1 > y", {"val_1": noise(4, 4)})
    pooler = {"m.pooler.weight": noise(4, 4), "m.pooler.bias": noise(4)}
    assert set(load(model, {"m.fc.weight": noise(4, 4), **pooler}).unused) == set(pooler)
    model = export("m/m.0 MatMul x val_1 > y", {"val_1": noise(4, 4)})
    deeper = {"m.0.weight": noise(4, 4), "m.1.weight": noise(4, 4), "m.1.bias": noise(4)}
    with pytest.raises(errors.EditError, match=r"no weight for 'm\.1\."):
        load(model, deeper)
