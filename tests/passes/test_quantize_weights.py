"""`quantize_weights`: valid models that onnxruntime's default session runs, with close answers."""

import tracemalloc

import numpy as np
import onnx
import onnxruntime
import pytest

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._passes.quantize_weights import rounding
from onnxtyped._tensors.scratch import is_on_disk
from onnxtyped.errors import EditError
from tests.passes.support import parse, session

both_widths = pytest.mark.parametrize("bits", [8, 4])
TOLERANCE = {8: 0.02, 4: 0.15}
PRODUCT = "g (float[n, 64] x) => (float[n, 48] y) { y = MatMul(x, w) }"
FUNCTION = '<domain: "local", opset_import: ["": 18, "local": 1]>'
SENTENCES = [
    [101, 1996, 4937, 2938, 2006, 1996, 13523, 1012, 102],
    [101, 1037, 2158, 2003, 2652, 1037, 2858, 2006, 2754, 1012, 102],
    [101, 2129, 2079, 1045, 25141, 2026, 20786, 1029, 102],
    [101, 15768, 3062, 9249, 2006, 9857, 1012, 102],
    [101, 2016, 4149, 4840, 7852, 2012, 1996, 3006, 2023, 2851, 1012, 102],
    [101, 1996, 4633, 2003, 8403, 2651, 1012, 102],
    [101, 3000, 2003, 1996, 3007, 1997, 2605, 1012, 102],
    [101, 1045, 2064, 1005, 1056, 2424, 2026, 6309, 5973, 1012, 102],
]
"""Such as "The cat sat on the mat.", as MiniLM's tokenizer gives them."""


def noise(*shape, dtype=np.float32):
    return np.random.default_rng(shape).standard_normal(shape).astype(dtype)


def distance(found, expected):
    found, expected = np.float64(found), np.float64(expected)
    assert found.shape == expected.shape
    return np.linalg.norm(found - expected) / (np.linalg.norm(expected) or 1)


def default_session(model, optimised=""):
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.optimized_model_filepath = str(optimised)
    return onnxruntime.InferenceSession(ot.encode(model), options, ["CPUExecutionProvider"])


def quantised(original, feeds, bits, count=1, **options):
    """A quantised copy, after everything that must hold for any has been asserted."""
    model = original.copy()
    report = passes.quantize_weights(model, bits=bits, **options)
    data = ot.encode(model)
    onnx.checker.check_model(data, full_check=True)
    assert len(report.errors) == count
    assert len(data) < len(ot.encode(original))
    assert not [problem for problem in ot.check(model) if problem.severity == "error"]
    expected = session(original).run(None, feeds)
    for each in (session(model), default_session(model)):
        for found, wanted in zip(each.run(None, feeds), expected, strict=True):
            assert found.dtype == wanted.dtype
            assert distance(found, wanted) < TOLERANCE[bits]
    rows = ot.tables.quantized(model)
    assert [(row.bits, row.problem) for row in rows] == [(bits, "")] * count
    for row in rows:
        if (name := row.name.removesuffix("_quantized")) in original.weights:
            error = distance(row.dequantize(), original.weights[name].numpy().reshape(row.shape))
            assert error == pytest.approx(report.errors[name], rel=0.05, abs=1e-3)
    assert not passes.quantize_weights(model, bits=bits, **options)
    assert ot.encode(model) == data
    return model


def fused(model, folder):
    default_session(model, folder / "fused.onnx")
    return [node.op_type for node in ot.load(folder / "fused.onnx").walk()].count("MatMulNBits")


LAYERS = {
    "right": ("y = MatMul(x, w)", (3, 64), (64, 48), 1),
    "odd": ("y = MatMul(x, w)", (2, 3, 101), (101, 67), 1),
    "vector": ("y = MatMul(x, w)", (64,), (64, 48), 1),
    "left": ("y = MatMul(w, x)", (64, 3), (48, 64), 0),
    "batched": ("y = MatMul(x, w)", (3, 5, 33), (3, 33, 21), 0),
    "identity": ("a = Identity(w)\ny = MatMul(x, a)", (3, 64), (64, 48), 1),
    "transposed": ("a = Transpose(w)\ny = MatMul(x, a)", (3, 65), (47, 65), 1),
    "turned": ("a = Transpose<perm=[1,2,0]>(w)\ny = MatMul(x, a)", (3, 5, 33), (21, 3, 33), 0),
    "reshaped": (
        "s = Constant<value_ints=[64,-1]>()\na = Reshape(w, s)\ny = MatMul(x, a)",
        (3, 64),
        (4, 16, 48),
        1,
    ),
    "gemm": ("y = Gemm<transB=1>(x, w)", (3, 65), (47, 65), 1),
    "gemm twice": ("a = Transpose(w)\ny = Gemm<transB=1>(x, a)", (3, 64), (64, 48), 1),
    "gemm scaled": ("y = Gemm<transB=1, alpha=2.0>(x, w)", (3, 64), (48, 64), 0),
    "gemm left": ("y = Gemm<transA=1>(w, x)", (64, 3), (64, 48), 0),
    "shared": ("a = MatMul(x, w)\ny = MatMul(a, w)", (3, 64), (64, 64), 0),
    "conv": ("y = Conv(x, w)", (1, 20, 5, 5), (9, 20, 3, 3), 0),
    "grouped": ("y = Conv<group=2>(x, w)", (1, 36, 5, 5), (8, 18, 3, 3), 0),
    "depthwise": ("y = Conv<group=129>(x, w)", (1, 129, 5, 5), (129, 1, 3, 3), 0),
    "deconv": ("y = ConvTranspose(x, w)", (1, 20, 5, 5), (20, 9, 3, 3), 0),
}


@both_widths
@pytest.mark.parametrize("dtype", [np.float32, np.float16])
@pytest.mark.parametrize("layer", LAYERS)
def test_every_kind_of_layer(layer, dtype, bits, tmp_path):
    body, x, w, fusions = LAYERS[layer]
    kind, rank = "float16" if dtype is np.float16 else "float", ",".join("?" * len(x))
    text = f"g ({kind}{list(x)} x) => ({kind}[{rank}] y) {{ {body} }}"
    model = quantised(parse(text, w=noise(*w, dtype=dtype)), {"x": noise(*x, dtype=dtype)}, bits)
    assert fused(model, tmp_path) == fusions
    assert "w" not in model.weights


@pytest.mark.parametrize(
    ("bits", "block", "found"), [(8, None, None), (4, None, 16), (8, 32, 32), (4, 24, 24)]
)
def test_the_block(bits, block, found):
    model = quantised(parse(PRODUCT, w=noise(64, 48)), {"x": noise(3, 64)}, bits, block=block)
    (row,) = ot.tables.quantized(model)
    assert (row.block_size, row.axis) == (found, 0 if found else 1)


def test_four_bits_beat_plain_rounding():
    w = noise(64, 48)
    blocks = w.reshape(2, 32, 48)
    step = np.ptp(blocks, axis=1, keepdims=True) / 15
    plain = distance(np.rint(blocks / step) * step, blocks)
    assert passes.quantize_weights(parse(PRODUCT, w=w), bits=4, block=32).errors["w"] < plain


@both_widths
@pytest.mark.parametrize(
    ("dtype", "sizes"),
    [(np.float32, [0, 1e-36, 1e-20, 1, 1e25, 3.4028234e38]), (np.float16, [0, 1e-3, 1, 65504])],
)
def test_each_channel_keeps_its_magnitude(bits, dtype, sizes):
    w = noise(256, len(sizes), dtype=np.float64)
    w = (w / np.abs(w).max(0) * sizes).astype(dtype)
    kind = "float16" if dtype is np.float16 else "float"
    model = parse(f"g ({kind}[n, 256] x) => ({kind}[n, m] y) {{ y = MatMul(x, w) }}", w=w)
    assert passes.quantize_weights(model, bits=bits).errors["w"] < TOLERANCE[bits]
    (found,) = session(model).run(None, {"x": np.eye(256, dtype=dtype)})
    assert not found[:, 0].any()
    assert max(map(distance, found.T, w.T)) < TOLERANCE[bits]
    assert (ot.tables.quantized(model)[0].scales() > 0).all()


@both_widths
@pytest.mark.parametrize("kind", ["float", "float16"])
@pytest.mark.parametrize("ids", [3, [1, -1], [[1, 2, 0], [5, 5, 49]], np.zeros((2, 0))])
def test_a_table_is_looked_up_before_it_is_turned_back(bits, kind, ids):
    ids = np.array(ids, np.int64)
    sizes = ["a", "b"][: ids.ndim]
    text = f"g (int64[{','.join(sizes)}] i) => ({kind}[{','.join([*sizes, '37'])}] y)"
    w = noise(50, 37, dtype=np.float16 if kind == "float16" else np.float32)
    model = parse(text.replace("[]", "") + "{ y = Gather(w, i) }", w=w)
    model = quantised(model, {"i": ids}, bits)
    (node,) = (each for each in model.graph.nodes if each.op_type == "DequantizeLinear")
    assert node.inputs[0].producer.op_type == "Gather"


@both_widths
@pytest.mark.parametrize(
    ("body", "shape", "fusions"),
    [
        ("e = Gather(w, i)\nh = Relu(e)\nt = Transpose(w)\ny = MatMul(h, t)", (51, 40), 1),
        ("e = Gather(w, i)\nh = Relu(e)\ny = Gemm<transB=1>(h, w)", (51, 40), 1),
        ("e = Gather(w, i)\ny = Gemm<transB=1>(e, w)", (51, 40), None),
        ("t = Transpose(w)\ne = Gather(t, i)\ny = MatMul(e, w)", (40, 51), None),
        ("e = Gather<axis=1>(w, i)\ny = Gemm<transA=1>(e, w)", (40, 51), None),
    ],
)
def test_a_tied_table_is_stored_once(bits, body, shape, fusions, tmp_path):
    model = parse(f"g (int64[n] i) => (float[n, 51] y) {{ {body} }}", w=noise(*shape))
    model = quantised(model, {"i": np.array([0, 7, 50])}, bits)
    assert [each.shape for each in model.weights.values() if each.size > 1000] == [shape]
    assert fusions in (None, fused(model, tmp_path))


@both_widths
def test_two_operands_in_blocks_are_not_taken_for_an_integer_product(bits):
    body = (
        "a = Gather(w, i)\nb = Gather(v, i)\nt = Transpose(b)\ny = MatMul(a, t)\nz = MatMul(a, u)"
    )
    text = f"g (int64[n] i) => (float[n, n] y, float[n, 48] z) {{ {body} }}"
    model = parse(text, w=noise(50, 64), v=noise(60, 64), u=noise(64, 48))
    quantised(model, {"i": np.arange(9)}, bits, 3, block=16)


def test_a_model_that_rounds_to_int8_is_not_raised_to_opset_21():
    body = (
        "q = QuantizeLinear(x, s, z)\nd = DequantizeLinear(q, s, z)\nr = Transpose(d)\nt = Neg(r)"
    )
    text = f"g (float[64, n] x) => (float[n, 48] y) {{ {body}\ny = MatMul(t, w) }}"
    model = parse(text, w=noise(64, 48), s=np.float32(0.03), z=np.int8(0))
    quantised(model, {"x": noise(64, 3)}, 8)
    with pytest.raises(EditError, match=r"need opset 21 .* QuantizeLinear to INT8"):
        passes.quantize_weights(model, bits=4)


def constant(name, array):
    numbers = ", ".join(map(str, array.flat))
    return f"{name} = Constant <value = float{list(array.shape)} {{{numbers}}}> ()"


def branches(first, second):
    return f"""y = If(c) <then_branch = a () => (float[n, 48] p) {{ {first} }},
                          else_branch = b () => (float[n, 48] q) {{ {second} }}>"""


NESTED = {
    "one branch": (branches("p = MatMul(x, w)", "q = MatMul(x, v)"), "", 2, 2),
    "both branches": (branches("p = MatMul(x, w)", "q = MatMul(x, w)"), "", 1, 0),
    "passed": ("y = local.f(x, w)", "f (a, b) => (r) { r = MatMul(a, b) }", 1, 1),
    "passed on": (
        "y = local.f(x, w)",
        f"f (a, b) => (r) {{ r = local.h(b, a) }} {FUNCTION} h (b, a) => (r) {{r = MatMul(a, b)}}",
        1,
        1,
    ),
    "passed into a branch": (
        "y = local.f(x, w, c)",
        f"f (x, w, c) => (y) {{ {branches('p = MatMul(x, w)', 'q = MatMul(x, w)')} }}",
        1,
        0,
    ),
    "in a function": (
        "y = local.f(x)",
        f"f (a) => (r) {{ {constant('k', noise(64, 48))}\nr = MatMul(a, k) }}",
        1,
        1,
    ),
    "constant": (constant("k", noise(64, 48)) + "\ny = MatMul(x, k)", "", 1, 1),
    "loop": (
        """m = Constant <value_int = 2> ()
        z = Loop(m, c, x) <body = l (int64 i, bool go, float[n, 64] s) => (bool on, float[n, 64] t)
            { on = Identity(go)  t = MatMul(s, u) }>
        y = MatMul(z, w)""",
        "",
        2,
        2,
    ),
    "cast": (
        "h = Cast<to=10>(w)\nk = Cast<to=1>(h)\ns = Shape(k)\ny = MatMul(x, k)",
        "",
        1,
        None,
    ),
}


@both_widths
@pytest.mark.parametrize("case", NESTED)
def test_nested_graphs_and_functions(case, bits, tmp_path):
    body, functions, count, fusions = NESTED[case]
    text = f"g (float[n, 64] x, bool c) => (float[n, 48] y) {{ {body} }}"
    text += functions and FUNCTION + functions
    model = parse(text, w=noise(64, 48), v=-noise(64, 48), u=noise(64, 64))
    model = quantised(model, {"x": noise(3, 64), "c": np.array(True)}, bits, count)
    assert fusions in (None, fused(model, tmp_path))


@pytest.mark.parametrize(
    ("opset", "bits", "raised"), [(7, 8, 13), (9, 4, 21), (13, 8, 13), (17, 8, 17), (22, 4, 22)]
)
def test_the_opset_is_raised_only_as_far_as_needed(opset, bits, raised):
    text = "g (float[n, 64] x, float[48, 64] w, float[48] b) => (float[n, 48] y)"
    model = parse(text + "{ y = Gemm<transB=1>(x, w, b) }", opset, 3, w=noise(48, 64), b=noise(48))
    result = quantised(model, {"x": noise(3, 64)}, bits)
    assert (result.opsets[""], list(result.inputs.keys())) == (raised, ["x"])
    report = passes.quantize_weights(model, bits=bits)
    assert (f"opset raised from {opset} to {raised}" in report.notes) == (raised > opset)


def test_an_opset_that_cannot_be_raised_changes_nothing():
    text = "g (float[n, 64] x) => (float[n, 48] y) { a = MatMul(x, w)\ny = Softmax<axis=5>(a) }"
    model = parse(text, 9, w=noise(64, 48))
    before = ot.encode(model)
    with pytest.raises(EditError, match=r"need opset 13 here, but .*Softmax"):
        passes.quantize_weights(model)
    assert ot.encode(model) == before


def spoilt(number):
    w = noise(64, 48)
    w[-1, -1] = number
    return w


PICKS = "i = Cast<to=7>({})\ny = Gather(x, i)"


@pytest.mark.parametrize(
    ("body", "w", "reason"),
    [
        ("y = MatMul(x, w)", spoilt(np.nan), "a NaN or an infinity"),
        ("y = MatMul(x, w)", spoilt(-np.inf), "a NaN or an infinity"),
        ("y = MatMul(x, w)", noise(64, 15), None),
        ("y = MatMul(x, w)", noise(1, 2000), "no smaller"),
        ("y = MatMul(x, w)", noise(64, 48, dtype=np.float64), "not dense float32"),
        ("y = MatMul(x, fed)", noise(1), "may be fed"),
        ("y = Gemm(x, x, w)", noise(64, 64), "other operators"),
        ("a = MatMul(x, w)\ny = Add(a, w)", noise(64, 64), "other operators"),
        ("k = Constant<value_int=1>()\ny = Gather(w, k)", noise(64, 64), "other operators"),
        (
            "s = Constant<value=float{1}>()\na = DequantizeLinear(q, s)\ny = MatMul(a, w)",
            noise(64, 48),
            "operand",
        ),
        ("a = Gather(w, ids)\n" + PICKS.format("a"), noise(64, 48), "an index"),
        ("a = Gather(w, ids)\ny = Cast<to=7>(a)", noise(64, 48), "an index"),
        ("a = MatMul(x, w)\nb = Ceil(a)\n" + PICKS.format("b"), noise(64, 48), "an index"),
        ("a = MatMul(x, w)\nb = ArgMax(a)\ny = Gather(x, b)", noise(64, 48), "an index"),
    ],
)
def test_what_stays(body, w, reason):
    text = f"g (float[n, 64] x, int64[2] ids, int8[2, 64] q, float[64, 48] fed) => (y) {{ {body} }}"
    model = parse(text, 11, w=w, fed=noise(64, 48))
    before = ot.encode(model)
    report = passes.quantize_weights(model)
    assert not report
    assert ot.encode(model) == before
    assert [reason in each for each in report.skipped.values()] == [True] * bool(reason)
    assert all(f"'{name}'" in str(report) for name in report.skipped)


def two_layers(last="y = Identity(b)"):
    body = f"a = MatMul(x, w)\nt = Transpose(v)\nb = MatMul(a, t)\n{last}"
    model = parse(f"g (float[n, 64] x) => (y) {{ {body} }}", 11, w=noise(64, 48), v=noise(32, 48))
    model.graph.nodes[2].name = "second"
    return model


@pytest.mark.parametrize(
    ("last", "found"),
    [
        ("y = ArgMax(b)", {"w", "v"}),
        ("s = Shape(b)\ny = Expand(b, s)", {"w", "v"}),
        ("i = ArgMax(b)\ny = Gather(x, i)", {"w"}),
        (PICKS.format("b"), set()),
    ],
)
def test_a_choice_among_results_keeps_only_its_last_layer(last, found):
    assert set(passes.quantize_weights(two_layers(last)).errors) == found


def test_keep_takes_nodes_and_weights():
    for pick in (
        lambda model: ["second"],
        lambda model: "b",
        lambda model: ["v"],
        lambda model: [model.graph.nodes[1]],
        lambda model: iter([model.graph.nodes[1].inputs[0]]),
    ):
        model = two_layers()
        report = passes.quantize_weights(model, keep=pick(model))
        assert (list(report.errors), report.skipped) == (["w"], {"v": "as asked"})
    with pytest.raises(EditError, match="did you mean 'second'"):
        passes.quantize_weights(two_layers(), keep=["secnod"])


@pytest.mark.parametrize(
    ("options", "error"),
    [({"bits": 2}, EditError), ({"block": 0}, EditError), ({"bits": "8"}, TypeError)],
)
def test_bad_arguments(options, error):
    with pytest.raises(error):
        passes.quantize_weights(two_layers(), **options)


def test_the_report_names_the_worst_first_and_progress_ends_whole():
    model, stages = two_layers(), []
    ot.edit.replace_weight(model, "v", noise(32, 48) ** 5)
    report = passes.quantize_weights(model, progress=stages.append)
    assert list(report.errors) == ["v", "w"]
    assert f"worst errors:\n  {report.errors['v']:6.2%} v\n" in str(report)
    assert stages[-1] == "rounding the weights, 100%"


def test_an_interrupt_changes_nothing():
    def interrupt(stage):
        if "100%" in stage:
            raise KeyboardInterrupt

    model = two_layers()
    with pytest.raises(KeyboardInterrupt):
        passes.quantize_weights(model, progress=interrupt)
    assert ot.encode(model) == ot.encode(two_layers())


@both_widths
@pytest.mark.parametrize("layer", ["odd", "batched", "gemm", "conv", "depthwise"])
def test_the_size_of_a_slice_changes_nothing(layer, bits, monkeypatch):
    body, _, shape, _ = LAYERS[layer]
    results = set()
    for size in (1 << 17, 1500, 50):
        monkeypatch.setattr(rounding, "_SLICE", size)
        model = parse(f"g (x) => (y) {{ {body} }}", w=noise(*shape))
        assert passes.quantize_weights(model, bits=bits)
        results.add(ot.encode(model))
    assert len(results) == 1


@pytest.mark.parametrize(("bits", "side"), [(8, None), (4, "w.bin")])
def test_a_lazy_weight_is_never_held(bits, side, tmp_path):
    w = np.tile(noise(64, 2048), (128, 1))
    model = parse("g (float[n, 8192] x) => (float[n, 2048] y) { y = MatMul(x, w) }", 21, w=w)
    ot.save(model, tmp_path / "m.onnx", external_data=side)
    lazy = ot.load(tmp_path / "m.onnx", lazy=True)
    passes.quantize_weights(model, bits=bits)
    tracemalloc.start()
    passes.quantize_weights(lazy, bits=bits)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < w.nbytes / 7
    assert is_on_disk(lazy.weights["w_quantized"].proto)
    assert ot.encode(lazy) == ot.encode(model)


def test_the_command(cli):
    model = two_layers()
    ot.infer_shapes(model)
    ot.save(model, "two.onnx")
    result = cli("convert two.onnx -o q.onnx --weights int4 --block 32 --keep second --verify")
    assert "opset raised from 11 to 21" in result.out
    assert "skipped as asked: 'v'" in result.out
    (row,) = ot.tables.quantized(ot.load("q.onnx"))
    assert (row.name, row.bits, row.block_size) == ("w_quantized", 4, 32)
    cli("convert two.onnx -o h.onnx --float16 --weights int8")
    assert [row.bits for row in ot.tables.quantized(ot.load("h.onnx"))] == [8, 8]
    assert "add --weights" in cli("convert two.onnx -o x.onnx --block 32", 2).err


@pytest.mark.parametrize(("bits", "size", "cosine"), [(8, 24e6, 0.999), (4, 16e6, 0.975)])
def test_minilm(minilm_path, bits, size, cosine):
    def embeddings(model):
        run = default_session(model).run
        for ids in (np.array([each]) for each in SENTENCES):
            feeds = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            pooled = run(None, feeds)[0][0].mean(0)
            yield pooled / np.linalg.norm(pooled)

    model = ot.load(minilm_path)
    expected = list(embeddings(model))
    passes.quantize_weights(model, bits=bits)
    assert len(ot.encode(model)) <= size
    assert np.mean(list(map(np.dot, embeddings(model), expected))) >= cosine
    assert [row.problem for row in ot.tables.quantized(model)] == [""] * 38
