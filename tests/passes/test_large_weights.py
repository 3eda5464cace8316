"""Large weights are folded, fused, replaced and exported in slices, with the same results."""

import os
import tracemalloc

import numpy as np
import pytest
from safetensors.numpy import load_file

import onnxtyped as ot
from onnxtyped import edit, passes
from onnxtyped._passes.simplify import folding, fusions, streaming
from onnxtyped._tensors import shadow
from onnxtyped._tensors.layout import is_on_disk
from tests.passes.support import operators, parse


def noise(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


def lazily(model, folder):
    ot.save(model, folder / "m.onnx")
    return ot.load(folder / "m.onnx", lazy=True)


def ints(name, *numbers):
    return f"{name} = Constant <value_ints = {list(numbers)}> ()\n"


def in_tiny_slices(monkeypatch):
    monkeypatch.setattr(folding, "_STREAMED_FROM", 0)
    monkeypatch.setattr(folding, "_MOST_READ", 100)
    for module in (streaming, fusions):
        monkeypatch.setattr(module, "STEP", 170)


@pytest.mark.parametrize(
    ("body", "folds"),
    [
        ("y = Transpose <perm = [2, 0, 1]> (w)", True),
        ("t = Transpose(w)\n" + ints("s", 30, -1) + "y = Reshape(t, s)", True),
        (ints("a", -2) + ints("b", 0) + ints("c", -2) + "y = Slice(w, a, b, c, c)", True),
        ("a, b = Split <axis = 1, num_outputs = 2> (w)\ny = Concat <axis = -1> (b, a)", True),
        ("y = Concat <axis = 0> (w, v)", True),
        ("h = Cast <to = 10> (w)\ny = Neg(h)", True),
        ("s = Mul(row, w)\nt = Sub(s, v)\ny = Relu(t)", True),
        ("c = Less(w, v)\ny = Where(c, w, row)", True),
        ("l = Constant <value_float = 0.5> ()\ny = Clip(w, l)", True),
        ("y = Cast <to = 11> (w)", False),  # it would swell the file
        ("y = Cast <to = 10> (huge)", False),  # only the last element overflows
        ("e = Exp(w)\ny = Floor(e)", None),
        ("y = Concat <axis = 0> (w, row)", False),
        ("t = Transpose(v)\ny = Add(w, t)", None),
    ],
)
def test_folding_in_slices_gives_what_folding_whole_does(monkeypatch, body, folds):
    huge = noise(9, 20, 30)
    huge[-1, -1, -1] = 1e9
    weights = {"w": noise(9, 20, 30), "v": noise(9, 20, 30, seed=1), "row": noise(30), "huge": huge}
    whole = parse(f"g () => (y) {{ {body} }}", **weights)
    sliced = whole.copy()
    passes.fold_constants(whole)
    in_tiny_slices(monkeypatch)
    passes.fold_constants(sliced)
    if folds is None:
        assert sliced.graph.nodes[-1].op_type == body.split("y = ")[1].split("(")[0]
    else:
        assert ot.encode(sliced) == ot.encode(whole)
        assert (sliced.graph.nodes[-1].op_type == "Constant") == folds


@pytest.mark.parametrize(
    ("layer", "x", "w"),
    [
        ("Conv", "1, 20, 5, 5", (12, 20, 3, 3)),
        ("ConvTranspose <group = 2>", "1, 40, 5, 5", (40, 6, 3, 3)),
        ("Gemm", "1, 200", (200, 12)),
        ("Gemm <transB = 1>", "1, 200", (12, 200)),
    ],
)
def test_fusing_in_slices_gives_what_fusing_whole_does(monkeypatch, layer, x, w):
    text = (
        f"g (float[{x}] x) => (y) {{ c = {layer} (x, w)\ny = BatchNormalization(c, a, a, a, b) }}"
    )
    whole = parse(text, w=noise(*w), a=noise(12), b=noise(12) ** 2)
    sliced = whole.copy()
    passes.simplify(whole)
    in_tiny_slices(monkeypatch)
    passes.simplify(sliced)
    assert "BatchNormalization" not in operators(sliced) and ot.encode(sliced) == ot.encode(whole)


def test_no_step_holds_a_whole_weight(tmp_path, monkeypatch):
    monkeypatch.setattr(shadow, "_GATHERED", 2 << 20)
    w, ones = noise(2048, 3072), np.ones(3072, "f")
    text = """g (float[1, 3072] x) => (y) {
        t = Transpose(w)
        a = MatMul(x, t)
        b = Gemm(a, v)
        y = BatchNormalization(b, c, c, c, c)
    }"""
    model = lazily(parse(text, w=w, v=w, c=ones), tmp_path)
    passes.simplify(parse(text, w=w[:2, :], v=w[:2, :], c=ones))  # imports what is needed
    tracemalloc.start()
    try:
        passes.simplify(model)
        edit.replace_weight(model, "v_scaled", w)
        for name in ("w.npz", "w.safetensors"):
            ot.export_weights(model, tmp_path / name)
        ot.tables.weights(model, stats=True)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < w.nbytes * 0.6
    for found in (np.load(tmp_path / "w.npz"), load_file(tmp_path / "w.safetensors")):
        assert np.array_equal(found["t"], w.T) and np.array_equal(found["v_scaled"], w)


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="open files are listed by /proc")
def test_replaced_weights_share_one_file_and_copies_keep_theirs(tmp_path):
    weights = {f"w{n}": noise(2000, seed=n) for n in range(50)}
    model = lazily(parse("g () => (y) { y = Neg(w0) }", **weights), tmp_path)
    edit.replace_weight(model, "w0", -weights["w0"])
    before, copy = len(os.listdir("/proc/self/fd")), model.copy()
    for n, (name, array) in enumerate(weights.items()):
        forms = [2 * array, ot.Tensor.from_numpy(2 * array), (2 * array).tolist()]
        edit.replace_weight(model, name, forms[n % 3])
    assert len(os.listdir("/proc/self/fd")) <= before
    for name, array in weights.items():
        assert is_on_disk(model.weights[name].proto)
        assert np.array_equal(model.weights[name].numpy(), 2 * array)
    assert np.array_equal(copy.weights["w0"].numpy(), -weights["w0"])
    for wrong in (np.zeros(2000), np.zeros(2001, "f"), ["a"] * 2000, np.zeros(2000, "m8[s]")):
        with pytest.raises(ot.errors.EditError):
            edit.replace_weight(model, "w0", wrong)
