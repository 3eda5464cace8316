"""Every change of an operator has a rule, and each rule keeps the answers."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import pairwise, product

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import onnxtyped as ot
from onnxtyped import passes
from onnxtyped._passes.set_opset.rules import STEPS, SUBSTITUTES
from onnxtyped._passes.written_out import OPERATORS
from onnxtyped._schema.catalog import operator_names, signature_of, signatures
from onnxtyped.errors import EditError
from tests.passes.support import assert_close, checked, parse, session


def test_every_change_of_an_operator_has_a_rule_for_each_way():
    needed = {
        (name, signature.since, direction)
        for domain, oldest in (("", 7), ("ai.onnx.ml", 1))
        for name in operator_names(domain)
        for signature in signatures(domain, name)
        if signature.since > oldest and signature.change and signature.change.kind != "types"
        for direction in ("up", "down")
    }
    assert len(needed) > 150 and not needed - STEPS.keys()
    for name, version, _ in STEPS.keys() - needed:
        assert signature_of("", name, version).since == version


def test_onnx_shows_no_change_that_lacks_a_rule():
    """The test above trusts our table of changes. This one reads the schemas themselves."""

    def outline(schema):
        ports = [[port.option for port in side] for side in (schema.inputs, schema.outputs)]
        settings = {n: (a.type, a.required, a.default_value) for n, a in schema.attributes.items()}
        return ports, settings, schema.deprecated, schema.min_input

    history = defaultdict(list)
    for schema in onnx.defs.get_all_schemas_with_history():
        if not schema.domain:
            history[schema.name].append(schema)
    assert len(history) > 190
    for name, schemas in history.items():
        schemas.sort(key=lambda schema: schema.since_version)
        is_covered = name in SUBSTITUTES or ("", name) in OPERATORS
        assert is_covered or not any(schema.deprecated for schema in schemas)
        for old, new in pairwise(schemas):
            version = new.since_version
            pairs = zip(old.inputs, new.inputs, strict=False)
            takes_less = any(a.types - b.types for a, b in pairs)
            if version > 7 and (outline(old) != outline(new) or takes_less):
                assert (name, version, "up") in STEPS
            if version > 7 and outline(old) != outline(new):
                assert (name, version, "down") in STEPS


def f32(*values):
    return np.array(values, np.float32)


def sample(*shape):
    return np.random.default_rng(len(shape)).normal(size=shape).astype(np.float32)


CUBE, IMAGE = sample(2, 3, 4), sample(2, 4, 5, 7)
EMPTY = np.zeros(0, np.float32)


def model_of(opset, body, x, weights=None, *, static=False):
    """A graph that reads `x` and gives `y`, whose type is left to onnxruntime."""
    kind = {"float32": "float", "float64": "double"}.get(x.dtype.name, x.dtype.name)
    dims = ",".join(str(size) if static else "?" for size in x.shape)
    kind += f"[{dims}]" if dims else ""
    model = parse(f"g ({kind} x) => (y) {{ {body} }}", opset, 8, **(weights or {}))
    model.graph.proto.output[0].type = None
    return model


def run(model, x):
    try:
        return session(model).run(None, {"x": x})
    except Exception as error:
        if "NOT_IMPLEMENTED" not in str(error) and model.opsets[""] < 29:
            raise
        return ReferenceEvaluator(ot.encode(model)).run(None, {"x": x})


def assert_converts(model, targets, x, expected=None):
    [expected] = run(model, x) if expected is None else [expected]
    declared = ot.TensorType(ot.Tensor.from_numpy(expected).dtype, (None,) * expected.ndim)
    model.proto.graph.output[:] = ot.build.graph(
        [], inputs={}, outputs={"y": declared}
    ).proto.output
    for target in targets:
        result = model.copy()
        passes.set_opset(result, target)
        onnx.checker.check_model(ot.encode(result), full_check=True)
        assert_close(run(result, x), [expected])


STATISTICS = {"s": CUBE[0], "b": CUBE[1], "m": -CUBE[0], "v": abs(CUBE[1])}
CHANNELS = {name: array[:, 0] for name, array in STATISTICS.items()}
SUM = "b (float[?] s, float[?] e) => (float[?] t, float[?] o) { t = Add(s, e) o = Relu(t) }"
ROIS = {"r": f32([0, 0, 4, 3], [1, 1, 5, 4]), "i": [0, 1]}
GRID = {"g": sample(2, 3, 3, 2) / 2}
FLOOR = 'coordinate_transformation_mode="asymmetric", nearest_mode="floor"'
FED = "k = ReduceMax<keepdims=0>(x) z = Sub(k, k) t = Add(s, z)"
"""Makes `t` equal to `s`, but not a constant."""
SWAPPED = "s = Shape(x) t = Gather(s, o) y = Reshape<allowzero=1>(x, t)"
ONE_HOT = {"d": 3, "v": f32(0, 1)}

CASES = [
    (11, [13, 14, 28], "y = Softmax(x)", CUBE, {}),
    (11, [13, 14], "y = LogSoftmax<axis=-2>(x)", IMAGE, {}),
    (11, [13, 14], "y = Softmax<axis=2>(x)", sample(2, 0, 3, 0), {}),
    (11, [10, 13], "y = Hardmax<axis=-3>(x)", CUBE, {}),
    (13, [12, 7], "y = Softmax<axis=1>(x)", IMAGE, {}),
    (13, [12, 7], "y = Hardmax<axis=-3>(x)", CUBE, {}),
    (13, [11], "y = LogSoftmax(x)", CUBE, {}),
    (11, [9, 13, 18], "y = ReduceSum<axes=[-1,0]>(x)", CUBE, {}),
    (11, [13, 18], "y = ReduceL2<axes: ints = []>(x)", CUBE, {}),
    (18, [17], "y = ReduceMax<noop_with_empty_axes=1>(x)", CUBE, {}),
    (11, [9, 13], "a = Unsqueeze<axes=[-1,1]>(x) y = Squeeze<axes=[-4]>(a)", CUBE, {}),
    (18, [28], "y = ReduceLogSum(x, a)", np.int32([[3, 9], [20, 40]]), {"a": [1]}),
    (7, [11, 13], "y = Clip<min=-0.5>(x)", CUBE, {}),
    (13, [10], 'y = Clip(x, "", m)', CUBE, {"m": np.float32(0.1)}),
    (7, [10, 11, 13], "a, m = Dropout<ratio=0.2>(x) y = Add(a, m)", CUBE, {}),
    (10, [12, 22], "a, y = Dropout(x)", CUBE, {}),
    (13, [7], "y, m = Dropout(x, r)", CUBE, {"r": np.float32(0.3)}),
    (7, [11, 19], "y = Pad<pads=[0,1,2,0,2,1], value=1.5>(x)", CUBE, {}),
    (7, [11], 'y = Pad<pads=[0,1,2,0,2,1], mode="reflect">(x)', CUBE, {}),
    (18, [17, 7], "y = Pad(x, p, v, a)", CUBE, {"p": [1, 3], "v": np.float32(2), "a": [-2]}),
    (9, [10, 13], "y = Slice<starts=[1,-3], ends=[9,-1], axes=[0,2]>(x)", CUBE, {}),
    (13, [10, 9], "y = Slice(x, s, e, a)", CUBE, {"s": [1], "e": [3], "a": [-1]}),
    (9, [13, 18], "a, y = Split<axis=2, split=[1,3]>(x)", CUBE, {}),
    (9, [13, 18], "a, y = Split<axis=2>(x)", CUBE, {}),
    (18, [13], "a, b, y = Split<axis=-1, num_outputs=3>(x)", IMAGE, {}),
    (9, [10, 11], "y, i = TopK<k=2>(x)", CUBE, {}),
    (11, [9], "v, y = TopK<axis=-2>(x, k)", CUBE, {"k": [2]}),
    (15, [14, 9], "y = Shape<start=1, end=-1>(x)", IMAGE, {}),
    (14, [13, 7], "s = Constant<value_ints=[4,-1]>() y = Reshape<allowzero=1>(x, s)", CUBE, {}),
    (13, [10, 9], "y = Gather<axis=-1>(x, i)", CUBE, {"i": np.int32([-1, 0, -4])}),
    (11, [10], "y = Gemm<transB=1>(x, x)", CUBE[0], {}),
    (9, [10, 11, 18], "y = Scatter<axis=1>(x, i, u)", CUBE[0, :1], {"i": [[2]], "u": f32([9])}),
    (7, [9, 10, 11, 13, 19], "y = Upsample<scales=[1.0,1.0,1.7,3.0]>(x)", IMAGE, {}),
    (9, [7, 10, 11, 19], 'y = Upsample<mode="linear">(x, s)', IMAGE, {"s": f32(1, 1, 1.5, 2)}),
    (9, [10, 13], f"{FED} y = Upsample(x, t)", IMAGE, {"s": f32(1, 1, 1.5, 2)}),
    (10, [11, 19], "y = Resize(x, s)", IMAGE, {"s": f32(1, 1, 0.7, 0.6)}),
    (10, [11, 19], "y = Resize(x, s)", IMAGE, {"s": f32(1, 1, 0.7, 1.6)}),
    (10, [11, 19], f"{FED} y = Resize(x, t)", IMAGE, {"s": f32(1, 1, 1.3, 0.6)}),
    (10, [11, 19], 'y = Resize<mode="linear">(x, s)', IMAGE, {"s": f32(1, 1, 0.7, 1.6)}),
    (19, [11, 10, 9, 7], f'y = Resize<{FLOOR}>(x, "", s)', IMAGE, {"s": f32(1, 1, 2, 1.5)}),
    (11, [13, 18], "y = Resize(x, e, e, s)", IMAGE, {"e": EMPTY, "s": [2, 4, 3, 9]}),
    (
        11,
        [13, 19],
        'y = Resize<coordinate_transformation_mode="tf_half_pixel_for_nn", nearest_mode="floor">'
        "(x, e, e, s)",
        IMAGE,
        {"e": EMPTY, "s": [2, 4, 10, 4]},
    ),
    (11, [13], 'y = Resize<coordinate_transformation_mode="tf_half_pixel_for_nn">(x, e, e, s)',
     IMAGE, {"e": EMPTY, "s": [2, 4, 10, 4]}),
    (18, [13, 11], 'y = Resize<axes=[3,2]>(x, "", "", s)', IMAGE, {"s": [3, 9]}),
    (10, [16, 22], "y = RoiAlign<output_height=2, output_width=2>(x, r, i)", IMAGE, ROIS),
    (16, [20, 22], 'y = GridSample<mode="bicubic">(x, g)', IMAGE, GRID),
    (20, [16], 'y = GridSample<mode="linear">(x, g)', IMAGE, GRID),
    (17, [20], "y = DFT(x)", sample(2, 4, 3, 2), {}),
    (20, [17], "y = DFT(x)", sample(2, 4, 3, 2), {}),
    (7, [9, 15], "y = BatchNormalization<spatial=0>(x, s, b, m, v)", CUBE, STATISTICS),
    (9, [14], "y, p, q, r, t = BatchNormalization(x, s, b, m, v)", CUBE, CHANNELS),
    (15, [9], "a, y, q = BatchNormalization<training_mode=1>(x, s, b, m, v)", CUBE, CHANNELS),
    (21, [20, 11], "y = GroupNormalization<num_groups=2>(x, s, s)", IMAGE, {"s": CUBE[0, 0]}),
    (17, [16, 9], "y = LayerNormalization<axis=1>(x, s, b)", CUBE, {"s": CUBE[0], "b": CUBE[1]}),
    (11, [17], "y = LayerNormalization(x, s, s)", CUBE, {"s": CUBE[0, 0]}),
    (13, [18, 29], "y = MeanVarianceNormalization(x)", IMAGE, {}),
    (8, [9, 21], f"z = ReduceMax<axes=[1], keepdims=0>(x) t, y = Scan<body={SUM}, "
     'num_scan_inputs=1, directions=[1]>("", z, x)', CUBE, {}),
    (8, [11, 21], f"z = ReduceMax<axes=[1], keepdims=0>(x) t, y = Scan<body={SUM}, "
     "num_scan_inputs=1, directions=[1]>(n, z, x)", CUBE, {"n": [3, 2]}),
    (13, [19, 23], "y = QuantizeLinear(x, s)", np.int32([4, 90]), {"s": np.float32(2)}),
    (21, [19], "y = QuantizeLinear<output_dtype=3>(x, s)", CUBE, {"s": f32(0.1, 0.2, 0.3)}),
    (14, [13, 8], SWAPPED, CUBE, {"o": [2, 0, 1]}),
    (14, [13, 8], SWAPPED, sample(0, 3, 4), {"o": [2, 0, 1]}),
    (14, [13, 8], SWAPPED, sample(2, 0, 0), {"o": [2, 1, 0]}),
    (14, [13], "y = Reshape<allowzero=1>(x, s)", sample(3, 0), {"s": [0, 5]}),
    (14, [13], "y = Reshape<allowzero=1>(x, s)", sample(3, 0), {"s": [0, 2, 0]}),
    (13, [12, 10, 7], "y = Softmax(x)", sample(3), {}),
    (12, [13, 17], "y = MeanVarianceNormalization(x)", CUBE, {}),
    (18, [17, 10], "y = ReduceSumSquare<noop_with_empty_axes=1>(x)", CUBE, {}),
    (18, [12, 10], "a, b, y = Split<axis=-1, num_outputs=3>(x)", IMAGE, {}),
    (18, [12], "a, y = Split<axis=1, num_outputs=2>(x)", sample(0, 3), {}),
    (13, [11, 7], "y = Pow(x, e)", CUBE, {"e": np.int64(3)}),
    (13, [11], "y = Pow(x, e)", f32(-1, 1), {"e": np.int64(2**24 + 1)}),
    (8, [7], "y = Max(x, b, c)", CUBE, {"b": f32(0.5), "c": CUBE[0]}),
    (13, [10, 9], "m = ReduceMean<keepdims=0>(x) y = Clip(x, m)", CUBE, {}),
    (13, [11, 10], "a, y = Dropout(x)", CUBE, {}),
    (13, [8, 7], "i = ArgMax(x) j = Sub(i, n) y = Gather(x, j)", CUBE, {"n": 2}),
    (13, [8, 7], "n = Constant<value_int=9223372036854775807>() y = Sub(n, x)", np.int64([1]), {}),
    (11, [10, 9], "y = OneHot<axis=-2>(x, d, v)", np.int64([-4, -3, -1, 2, 3]), ONE_HOT),
    (9, [14], "a, p, q, y, t = BatchNormalization(x, s, b, m, v)", CUBE, CHANNELS),
    (9, [14], "a, p, q, r, y = BatchNormalization(x, s, b, m, v)", CUBE, CHANNELS),
    (8, [9, 10], f"z = ReduceMax<axes=[1], keepdims=0>(x) t, y = Scan<body={SUM}, "
     "num_scan_inputs=1, directions=[1]>(n, z, x)", CUBE, {"n": [3, 2]}),
    (11, [9], f"z = ReduceMax<axes=[1], keepdims=0>(x) t, y = Scan<body={SUM}, "
     "num_scan_inputs=1, scan_input_axes=[-1], scan_output_axes=[-1]>(z, x)", CUBE[0], {}),
    (21, [20, 9], "y = GroupNormalization<num_groups=2>(x, s, s)", CUBE[0], {"s": CUBE[0, 0]}),
    (18, [9], f'y = Resize<axes=[3], {FLOOR}>(x, "", s)', IMAGE, {"s": f32(2)}),
    (7, [13], "y = Affine<alpha=2.0, beta=0.5>(x)", CUBE, {}),
    (7, [13], "y = Scale<scale=2.0>(x)", CUBE, {}),
    (7, [8, 13], "y = ImageScaler<scale=2.0, bias=[1.0,2.0,3.0,4.0]>(x)", IMAGE, {}),
    (7, [13], "y = ScaledTanh<alpha=2.0, beta=0.5>(x)", CUBE, {}),
    (7, [13], "y = ParametricSoftplus<alpha=2.0, beta=0.5>(x)", CUBE, {}),
    (7, [13], "y = Crop<border=[1,2,0,1]>(x)", IMAGE, {}),
    (7, [13], "y = Crop<border=[1,2,0,1], scale=[2,3]>(x)", IMAGE, {}),
    (9, [13], "y = DynamicSlice(x, s, e)", CUBE, {"s": [1], "e": [2]}),
    (7, [9, 13], "y = ThresholdedRelu<alpha=0.5>(x)", CUBE, {}),
    (7, [13], "y = MeanVarianceNormalization<across_channels=1>(x)", IMAGE, {}),
    (7, [13], "y = MeanVarianceNormalization<normalize_variance=0>(x)", IMAGE, {}),
]  # fmt: skip


@pytest.mark.parametrize("static", [False, True])
@pytest.mark.parametrize(("source", "targets", "body", "x", "weights"), CASES)
def test_the_answers_stay(source, targets, body, x, weights, static):
    assert_converts(model_of(source, body, x, weights, static=static), targets, x)


@pytest.mark.parametrize("static", [False, True])
def test_the_deprecated_group_normalization(static):
    scale, bias = f32(2, 3), f32(-1, 5)
    grouped = IMAGE.reshape(2, 2, -1)
    normal = (grouped - grouped.mean(2, keepdims=True)) / np.sqrt(grouped.var(2) + 1e-5)[..., None]
    expected = (normal * scale[:, None] + bias[:, None]).reshape(IMAGE.shape)
    body = "y = GroupNormalization<num_groups=2>(x, s, b)"
    model = model_of(18, body, IMAGE, {"s": scale, "b": bias}, static=static)
    assert_converts(model, [13, 19, 21, 23], IMAGE, expected)


@pytest.mark.parametrize(("old", "new"), [("nearest", "nearest"), ("bilinear", "linear")])
def test_the_first_upsample_rises(old, new):
    body = f'y = Upsample<mode="{new}", scales=[1.0,1.0,2.0,3.0]>(x)'
    [expected] = run(model_of(7, body, IMAGE), IMAGE)
    body = f'y = Upsample<mode="{old}", height_scale=2.0, width_scale=3.0>(x)'
    assert_converts(model_of(6, body, IMAGE), [7, 9, 10, 13, 21], IMAGE, expected)


def test_what_onnxruntime_cannot_run():
    size = np.array(8)
    window = (25 - 21 * np.cos(np.arange(8, dtype=np.float32) * np.pi / 4)) / 46
    model = model_of(17, "y = HammingWindow(x)", size)
    assert_converts(model, [29], size, window)
    passes.set_opset(model, 29)
    assert_converts(model, [17], size, window)
    numbers = np.int32([-9, 0, 9])
    assert_converts(model_of(9, "y = Erf(x)", numbers), [13], numbers, np.int32([-1, 0, 1]))
    fill = model_of(7, "y = ConstantFill<value=2.0, extra_shape=[2]>(x)", CUBE)
    assert_converts(fill, [13], CUBE, np.full((2, 3, 4, 2), 2, np.float32))


def test_a_mask_of_width_one_is_still_broadcast():
    [expected] = run(model_of(23, "y = Attention(x, x, x)", IMAGE), IMAGE)
    model = model_of(23, "y = Attention(x, x, x, m)", IMAGE, {"m": np.ones((5, 1), bool)})
    assert_converts(model, [24], IMAGE, expected)


@pytest.mark.parametrize("mask", [np.ones((5, 3), bool), sample(5, 3)])
def test_a_short_mask_is_padded(mask):
    model = model_of(24, "y = Attention(x, x, x, m)", IMAGE, {"m": mask})
    [expected] = ReferenceEvaluator(ot.encode(model)).run(None, {"x": IMAGE})
    assert_converts(model, [23], IMAGE, expected)


@pytest.mark.parametrize("shape", [(4,), (2, 4, 4), (0, 4, 4), (2, 1, 4, 4)])
@pytest.mark.parametrize("settings", ["transA=1", "transB=1, alpha=0.5, beta=2.0", "beta=0.0"])
def test_gemm_of_any_rank_goes_down(shape, settings):
    weights = {"w": sample(4, 4), "c": f32(1, 2, np.nan, 4)}
    model = model_of(29, f"y = Gemm<{settings}>(x, w, c)", sample(*shape), weights)
    assert_converts(model, [28, 9], sample(*shape))


def test_mish_of_doubles_loads_in_onnxruntime():
    x = np.array([-1e300, -8, -1, 0, 0.5, 30, 1e300])
    passes.set_opset(model := model_of(18, "y = Mish(x)", x), 17)
    assert_close(session(model).run(None, {"x": x}), [x * np.tanh(np.logaddexp(0, x))], 1e-9, 0)


def test_mean_variance_normalization_keeps_its_epsilon():
    model = model_of(29, "y = MeanVarianceNormalization<axes=[1], epsilon=0.5>(x)", CUBE)
    centred = CUBE - CUBE.mean(1, keepdims=True)
    assert_converts(model, [28, 7], CUBE, centred / (CUBE.std(1, keepdims=True) + 0.5))


@pytest.mark.parametrize("node", ["Clip<min=-0.5, max=0.7>", "Pad<pads=[0,0,1,0,0,2], value=1.5>"])
def test_a_limit_gets_a_type_that_nothing_tells(node):
    text = f"g (float[2,3,4] x) => (float[?,?,?] y) {{ a = local.Op(x) b = {node}(a) y = Neg(b) }}"
    models = [parse(text, 10), parse(text, 10)]
    passes.set_opset(models[1], 13)
    for model in models:
        model.proto.graph.node[0].domain, model.proto.graph.node[0].op_type = None, "Identity"
    assert_close(*(run(model, CUBE) for model in models))


POOLS = ["MaxPool<", "AveragePool<", "AveragePool<count_include_pad=1, ", "LpPool<"]


@pytest.mark.parametrize("pool", POOLS)
@pytest.mark.parametrize("static", [False, True])
def test_pools_that_round_up_keep_their_windows(pool, static):
    count = 0
    for size, kernel, stride, before, after in product((4, 5), (1, 2, 3), (2, 3), (0, 1), (0, 1)):
        if max(before, after) < kernel:
            settings = f"kernel_shape=[{kernel}], strides=[{stride}], pads=[{before}, {after}]"
            x = sample(1, 2, size)
            model = model_of(22, f"y = {pool}{settings}, ceil_mode=1>(x)", x, static=static)
            assert_converts(model, [21, 9], x)
            count += 1
    assert count == 36


def extremes(dtype):
    if np.dtype(dtype).kind != "f":
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        return np.array([low, low + 1, 0, 1, 7, high // 2 + 1, high - 1, high], dtype)
    info = np.finfo(dtype)
    sizes = [0, info.tiny, 0.3, 1, 4, 20, 300, info.max**0.5 * 2, info.max * 0.7, info.max, np.inf]
    return np.array([*sizes, *(-size for size in sizes), np.nan], dtype)


FLOATS = ["float16", "float32", "float64"]
INTEGERS = ["int8", "uint8", "int32", "uint32", "int64", "uint64"]
EXTREME_CASES = [
    (20, 13, "y = Gelu(x)", FLOATS[:2]),
    (20, 9, 'y = Gelu<approximate="tanh">(x)', FLOATS[:2]),
    (14, 13, "y = HardSwish(x)", FLOATS[:2]),
    (18, 17, "y = Mish(x)", FLOATS[:2]),
    (24, 23, "y = Swish<alpha=1.7>(x)", FLOATS),
    (10, 9, "y = ThresholdedRelu<alpha=0.3>(x)", FLOATS[:2]),
    (16, 9, "y = GreaterOrEqual(x, w)", [*FLOATS, "int64"]),
    (13, 7, "y = Equal(x, w)", FLOATS),
    (16, 11, "y = LessOrEqual(x, w)", [*FLOATS, "int64"]),
    (13, 11, "y = Max(x, w)", INTEGERS),
    (13, 9, "y = Min(x, w, x)", INTEGERS),
    (13, 11, "y = Clip(x, one, big)", [*FLOATS, *INTEGERS]),
    (13, 9, "y = Clip(x, big, one)", [*FLOATS, *INTEGERS]),
    (13, 10, 'y = Clip(x, "", big)', [*FLOATS, *INTEGERS]),
    (10, 13, "y = Clip<min=1.0>(x)", FLOATS[:2]),
    (8, 7, "y = Sum(x, w)", ["float32"]),
    (28, 13, "y = Mod(x, w)", FLOATS),
    (14, 13, "y = Mul(x, w)", ["int8", "uint8", "int16", "uint16"]),
    (14, 13, "y = Sub(x, w)", ["int8", "uint16"]),
    (14, 13, "y = Relu(x)", ["int8", "int32"]),
    (20, 19, "y = IsInf(x)", FLOATS),
    (20, 12, "b = Less(x, w) y = ReduceMin(b, axes)", ["float32"]),
]


@pytest.mark.parametrize(
    ("source", "target", "body", "dtype"),
    [(*case, dtype) for *case, dtypes in EXTREME_CASES for dtype in dtypes],
)
def test_what_is_written_out_holds_at_the_ends_of_each_type(source, target, body, dtype):
    x = extremes(dtype)
    weights = {"w": x[:, None], "one": x.dtype.type(1), "big": np.sort(x)[-4], "axes": [1]}
    model = model_of(source, body, x, {n: w for n, w in weights.items() if f" {n}" in body})
    [expected] = run(model, x)
    passes.set_opset(model, target)
    tolerance = 0 if any(name in body for name in ("Clip", "Sum", "Relu")) else 2e-3
    assert_close(session(model).run(None, {"x": x}), [expected], tolerance, tolerance / 1000)
    if dtype == "float16" and tolerance:  # in which onnxruntime does not really compute
        with np.errstate(all="ignore"):
            found = ReferenceEvaluator(ot.encode(model)).run(None, {"x": x})
        assert_close(found, [expected], tolerance, tolerance / 100)


@pytest.mark.parametrize(
    ("source", "body"),
    [
        (17, "y = LayerNormalization(x, s, s)"),
        (23, "y = RMSNormalization<stash_type=10>(x, s)"),
        (21, "y = GroupNormalization<num_groups=1, stash_type=10>(x, s, s)"),
    ],
)
def test_half_normalizations_square_in_float32(source, body):
    x = np.float16([[60000, -60000, 30000, -30000]])
    model = model_of(source, body, x, {"s": np.ones(4, np.float16)})
    passes.set_opset(model, 13)
    expected = x / x.astype(np.float32).std() + (source != 23)
    found = ReferenceEvaluator(ot.encode(model)).run(None, {"x": x})
    assert_close(found, [expected.astype(np.float16)], 2e-3, 1e-3)


def test_a_shape_that_the_older_formula_declared_is_corrected():
    text = """g (float[1,1,2] x) => (float[1,1,2] y) <float[1,1,2] a> {
        a = MaxPool<kernel_shape=[1], strides=[2], ceil_mode=1>(x)
        y = Neg(a)
    }"""
    model = checked(lambda m: passes.set_opset(m, 22), parse(text, 19), [{"x": CUBE[:1, :1, :2]}])
    assert str(model.outputs["y"].declared) == "FLOAT[1, 1, 1]"


@pytest.mark.parametrize(
    ("source", "target", "body", "weights", "cause"),
    [
        (18, 9, "a, y = Split<num_outputs=2>(x)", {}, "a value computed from 'x' is not a const"),
        (18, 17, "n = Shape(x) y = ReduceMax(x, n)", {}, "'n' is not a constant"),
        (13, 11, "i = Cast<to=7>(x) y = Pow(i, x)", {}, "cannot be INT64"),
        (7, 11, "y = ArgMax<axis=3>(x)", {}, "out of range"),
        (12, 11, "y = Dropout(x, r, t)", {"r": np.float32(0.5), "t": True}, "cannot train"),
        (10, 9, "y = Slice(x, a, a, a, s)", {"a": [0], "s": [2]}, "no steps"),
        (11, 10, "y = Resize(x, e, s)", {"e": EMPTY, "s": f32(1, 1, 2)}, "'asymmetric'"),
        (10, 9, "y = Resize(x, s)", {"s": f32(1, 1, 0.5)}, "cannot shrink"),
        (24, 23, "y = Cast<to=18>(x)", {}, "infinity"),
        (13, 14, "y = Mystery(x)", {}, "do not know the operator"),
        (6, 13, "y = Dropout(x)", {}, "before opset 7"),
    ],
)
def test_what_cannot_keep_its_meaning_is_refused(source, target, body, weights, cause):
    with pytest.raises(EditError, match=f"node of .* from opset {source} to {target}: .*{cause}"):
        passes.set_opset(model_of(source, body, CUBE, weights), target)


def test_the_machine_learning_domain_is_converted_for_a_merge():
    head = '<ir_version: 8, opset_import: ["ai.onnx.ml": {}]>'
    old, new = (
        ot.load(onnx.parser.parse_model(head.format(version) + text).SerializeToString())
        for version, text in (
            (1, "g (int64[2] x) => (string[2] y) { y = ai.onnx.ml.LabelEncoder"
                '<classes_strings=["a","b"]>(x) }'),
            (2, "g (string[2] x) => (int64[2] y) { y = ai.onnx.ml.LabelEncoder"
                '<keys_strings=["a","b"], values_int64s=[5,7]>(x) }'),
        )
    )  # fmt: skip
    model = passes.merge(old, new, connect={"y": "x"})
    assert_close(session(model).run(None, {"x": np.array([1, 0])}), [np.array([7, 5])])


def backend_case(folder):
    """The model with every input but the first as a weight, since axes must be constant."""
    model = onnx.load(folder / "model.onnx")
    graph = model.graph
    if not all(each.type.HasField("tensor_type") for each in (*graph.input, *graph.output)):
        return None
    inputs, outputs = (
        [onnx.load_tensor(folder / f"test_data_set_0/{side}_{i}.pb") for i in range(len(infos))]
        for side, infos in (("input", graph.input), ("output", graph.output))
    )
    for info, tensor in zip(graph.input[1:], inputs[1:], strict=True):
        tensor.name = info.name
        graph.initializer.append(tensor)
    del graph.input[1:]
    model.ir_version = max(model.ir_version, 4)
    feed = {info.name: onnx.numpy_helper.to_array(inputs[0]) for info in graph.input}
    return ot.load(model.SerializeToString()), feed, list(map(onnx.numpy_helper.to_array, outputs))


def gives(model, feed, expected):
    """Whether onnxruntime does, or else the reference evaluator."""
    for start in (session, lambda model: ReferenceEvaluator(ot.encode(model))):
        with suppress(Exception):
            assert_close(start(model).run(None, feed), expected, rtol=1e-3)
            return True
    return False


def lowest_and_back(model):
    """The model in the lowest opset that takes it, and that again in a high one."""
    lowest = None
    for target in (22, 17, 13, 12, 10, 9, 7):
        if target < model.opsets[""]:
            try:
                report = passes.set_opset(copy := model.copy(), target)
            except EditError:
                break
            lowest = copy if "nodes converted" in report.changes else None
    for start in filter(None, (lowest, model)):
        if start is lowest:
            yield lowest
        if "nodes converted" in passes.set_opset(copy := start.copy(), 28).changes:
            yield copy


@pytest.mark.sweep
def test_the_backend_cases_go_down_and_up(backend):
    results = Counter()
    for folder in sorted((backend / "node").iterdir()):
        case = None if "expanded" in folder.name else backend_case(folder)
        if case is None or case[0].opsets.get("", 0) < 7:
            continue
        model, feed, expected = case
        for result in lowest_and_back(model):
            onnx.checker.check_model(ot.encode(result), full_check=True)
            results[outcome := gives(result, feed, expected)] += 1
            assert outcome or not gives(model, feed, expected), folder.name
    assert results[True] > 450
