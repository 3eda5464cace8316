"""Single nodes with inputs, for each operator that can be written out."""

from itertools import product
from typing import NamedTuple

import numpy as np
from onnx import ValueInfoProto, helper, numpy_helper

import onnxtyped as ot

MS = "com.microsoft"
RANDOM = np.random.default_rng(0)
FLOATS = np.float32, np.float16, np.float64


class Case(NamedTuple):
    operator: str
    inputs: tuple
    attributes: dict
    opset: int
    outputs: str
    """A letter for each, or `-` for one that is left out."""
    stored: tuple

    @property
    def key(self):
        return (MS, self.operator[3:]) if self.operator[:3] == "ms." else ("", self.operator)

    @property
    def feeds(self):
        given = enumerate(self.inputs)
        return {f"x{i}": x for i, x in given if x is not None and i not in self.stored}

    def model(self, is_dynamic):
        """Every size of every input that is fed is fixed, or none is."""
        domain, op_type = self.key
        names = ["" if x is None else f"x{i}" for i, x in enumerate(self.inputs)]
        outputs = [name.strip("-") for name in self.outputs]
        node = helper.make_node(op_type, names, outputs, domain=domain, **self.attributes)
        inputs = [
            helper.make_tensor_value_info(
                name,
                helper.np_dtype_to_tensor_dtype(x.dtype),
                [None] * x.ndim if is_dynamic else x.shape,
            )
            for name, x in self.feeds.items()
        ]
        weights = [numpy_helper.from_array(self.inputs[i], f"x{i}") for i in self.stored]
        results = [ValueInfoProto(name=name) for name in outputs if name]
        graph = helper.make_graph([node], "g", inputs, results, weights)
        imports = [
            helper.make_opsetid("", self.opset),
            *[helper.make_opsetid(MS, 1)] * bool(domain),
        ]
        made = helper.make_model(graph, opset_imports=imports, ir_version=10)
        return ot.load(made.SerializeToString())

    def __str__(self):
        shapes = [x if x is None else f"{x.dtype}{list(x.shape)}" for x in self.inputs]
        return f"{self.operator}-{self.opset} {shapes} {self.attributes}"


def case(operator, *inputs, opset=21, outputs="y", stored=(), **attributes):
    arrays = tuple(None if x is None else np.asarray(x) for x in inputs)
    return Case(operator, arrays, attributes, opset, outputs, stored)


def r(*shape, dtype=np.float32):
    return RANDOM.normal(size=shape).astype(dtype)


def whole(high, *shape, dtype=np.int64):
    return RANDOM.integers(0, high, shape).astype(dtype)


def i32(values):
    return np.array(values, np.int32)


def ends(dtype):
    info = np.finfo(dtype)
    sizes = [0, info.tiny, 1e-4, 0.3, 1, 2.5, 20, 100, info.max]
    return np.array([*sizes, *(-each for each in sizes)], dtype)


def elementwise():
    plain = "Relu HardSwish Softsign Softplus Mish Elu Selu Celu HardSigmoid Shrink LeakyRelu Gelu"
    for name, dtype in product(f"{plain} ThresholdedRelu Clip".split(), FLOATS[:2]):
        yield case(name, ends(dtype), opset=28)
    for name in ("Elu", "Selu", "Celu", "HardSigmoid", "LeakyRelu", "Swish", "ThresholdedRelu"):
        yield case(name, r(2, 5), alpha=0.6, opset=24)
    for name, dtype in product(("Expm1", "Log1p"), FLOATS):
        yield case(name, np.append(ends(dtype), dtype([np.inf, -np.inf, np.nan])), opset=29)
    for dtype in FLOATS[:2]:
        yield case("GeGLU", r(9, dtype=dtype), r(9, dtype=dtype), approximate="tanh", opset=29)
        yield case("SwiGLU", r(9, dtype=dtype), r(9, dtype=dtype), alpha=2.0, opset=28)
    yield case("Affine", r(3), alpha=2.0, beta=1.0, opset=9)
    yield case("Scale", r(3), scale=2.0, opset=9)
    yield case("ScaledTanh", r(3), alpha=2.0, beta=0.5, opset=9)
    yield case("ParametricSoftplus", r(3), alpha=2.0, beta=0.5, opset=9)
    yield case("BitCast", i32([-1, -(2**31), 7]), to=12, opset=26)
    yield case("CastLike", r(3), i32([]))
    yield case("Clip", r(9), np.float32(-0.5), np.float32(0.5))
    yield case("Clip", r(9), min=-0.5, max=0.25, opset=10)
    yield case("GreaterOrEqual", np.float32([1, 2, np.nan]), np.float32([1]))
    yield case("LessOrEqual", np.float32([1, 2, np.nan]), np.float32([1]))
    yield case("PRelu", r(2, 3), r(3))
    yield case("Sum", r(2, 3), r(3), r(1))
    for x in (ends(np.float32), r(0, 18)):
        yield from (case(f"ms.{name}", x) for name in ("Gelu", "FastGelu", "QuickGelu"))
        yield from (case(f"ms.{name}", x, r(18)) for name in ("BiasGelu", "FastGelu"))


def shapes():
    for shape, k, upper in product([(2, 3, 4), (0, 3)], (-1, 2**62, -(2**63)), (0, 1)):
        yield case("Trilu", r(*shape), k, upper=upper)
    yield case("Trilu", r(3, 3) > 0)
    yield case("Trilu", np.float32([[np.inf, np.nan], [np.nan, -np.inf]]))
    yield case("ms.Trilu", whole(9, 3, 4), upper=0)
    for count in (2, 0):
        cache, update = r(2, 3, 5, 2), r(2, 3, count, 2)
        yield case("TensorScatter", cache, update, [3, 1], opset=24)
        yield case("TensorScatter", cache, update, [4, 11], mode="circular", opset=24)
    yield case("TensorScatter", r(2, 5), r(2, 2), axis=1, opset=24)
    yield case("CenterCropPad", r(5, 4, 3), [2, 7, 3])
    yield case("CenterCropPad", r(5, 4, 3), i32([6, 2]), axes=[-1, 0])
    yield case("Crop", r(1, 2, 5, 5), border=[1, 1, 0, 2], opset=9)
    for batch, mode in product((2, 0), ("DCR", "CRD")):
        yield case("DepthToSpace", r(batch, 8, 2, 3), blocksize=2, mode=mode)
        yield case("SpaceToDepth", r(batch, 3, 4, 6), blocksize=2, mode=mode, opset=28)
    for limits, dtype in product([(1, 9, 3), (9, 1, -4), (3, 1, 1), (2, 2, 1), (1, 2, -3)], "ifh"):
        yield case("Range", *np.array(limits, dtype))
    yield case("Range", *np.float32([0, 1.1, 0.25]))
    for name, periodic in product(("HannWindow", "HammingWindow", "BlackmanWindow"), (0, 1)):
        yield case(name, 7, periodic=periodic)
    yield case("HammingWindow", i32(6), output_datatype=11, opset=29)
    for aligned in (0, 1):
        yield case("AffineGrid", r(2, 2, 3), [2, 1, 3, 4], align_corners=aligned, stored=(1,))
        yield case("AffineGrid", r(2, 3, 4), [2, 1, 2, 3, 4], align_corners=aligned, stored=(1,))


def normalization():
    for batch, dtype in ((2, np.float32), (0, np.float32), (2, np.float16)):
        x, skip = r(2, batch, 3, 8, dtype=dtype)
        gamma, beta, bias = r(3, 8, dtype=dtype)
        yield case("LayerNormalization", x, gamma, beta, outputs="yms")
        yield case("RMSNormalization", x, gamma, opset=23)
        yield case("SimplifiedLayerNormalization", x, gamma, outputs="ys")
        yield case("ms.SkipLayerNormalization", x, skip, gamma, beta, bias, outputs="y--s")
        yield case("ms.SkipSimplifiedLayerNormalization", x, skip, gamma, bias, outputs="y--s")
        yield from (case(name, x, axis=1) for name in ("Softmax", "LogSoftmax"))
    yield case("ms.SkipLayerNormalization", r(2, 3, 8), r(3, 8), r(8), epsilon=0.1)
    yield from (case(name, r(2, 3, 4) * 100, opset=11) for name in ("Softmax", "LogSoftmax"))
    yield case("GroupNormalization", r(2, 4, 3), r(4), r(4), num_groups=2)
    yield case("MeanVarianceNormalization", r(2, 3, 4, 2))
    yield case("ImageScaler", r(1, 2, 3, 3), scale=2.0, bias=[1.0, 2.0], opset=9)
    ids, kinds, mask = whole(9, 2, 4, dtype="i"), whole(2, 2, 4, dtype="i"), [[1] * 4, [1, 0, 1, 0]]
    words, places, segments, gamma, beta = r(9, 8), r(6, 8), r(2, 8), r(8), r(8)
    embed = "ms.EmbedLayerNormalization"
    yield case(
        embed,
        ids,
        kinds,
        words,
        places,
        segments,
        gamma,
        beta,
        i32(mask),
        outputs="yms",
        stored=(2, 3, 4, 5, 6),
    )
    yield case(
        embed,
        ids,
        None,
        words,
        places,
        None,
        gamma,
        beta,
        None,
        kinds[:1],
        outputs="ym",
        stored=(2, 3, 5, 6),
    )
    for name in ("L1", "L2", "LogSum", "LogSumExp", "SumSquare"):
        yield case(f"Reduce{name}", abs(r(2, 3, 4)), [0, -1], keepdims=0)
        yield case(f"Reduce{name}", abs(r(2, 3)) * 500, axes=[1], opset=13)
        yield case(f"Reduce{name}", abs(r(2, 3)))
    yield case("ReduceLogSumExp", np.float32([[-np.inf, -np.inf], [1, -np.inf]]), [1])
    for reduction in ("none", "sum", "mean"):
        x, labels = r(3, 4, 2), np.array([[0, 3], [9, 1], [2, 9]])
        settings = {"reduction": reduction, "ignore_index": 9}
        yield case("NegativeLogLikelihoodLoss", x, labels, abs(r(4)), **settings)
        yield case("SoftmaxCrossEntropyLoss", x, labels, outputs="yp", **settings)
    yield case("SoftmaxCrossEntropyLoss", r(3, 4), i32([1, 0, 3]))


def layers():
    yield case("Gemm", r(3, 2), r(4, 3), r(4), transA=1, transB=1, alpha=0.5, beta=2.0)
    for a, b in product((0, 1), repeat=2):
        yield case("ms.FusedMatMul", r(2, 3, 3), r(3, 3), transA=a, transB=b, alpha=0.5)
        x = r(3, 3, 3, 3)
        yield case("ms.FusedMatMul", x, x + 1, transBatchA=a, transBatchB=1 - a, transA=b)
    yield case("ms.FusedMatMul", r(3), r(0, 3, 2), transA=1)
    yield case("ms.TransposeMatMul", r(3, 2), r(3, 4), transA=1)
    gemm, conv = (r(2, 3), r(4, 3), r(4)), (r(1, 2, 5, 5), r(4, 1, 3, 3), r(4))
    yield case("ms.FusedGemm", *gemm, transB=1, activation="Relu")
    yield case("ms.FusedGemm", *gemm, transB=1, activation="LeakyRelu", activation_alpha=0.3)
    settings = {"activation_alpha": 0.3, "activation_beta": 0.6}
    for name in ("HardSigmoid", "ScaledTanh"):
        yield case("ms.FusedGemm", *gemm, transB=1, activation=name, **settings)
    yield case("ms.FusedConv", *conv, r(1, 4, 3, 3), group=2, activation="Tanh")
    for name, numbers in (("Clip", [-0.5, 1.0]), ("HardSigmoid", [0.3, 0.6]), ("LeakyRelu", [0.2])):
        window = {"group": 2, "pads": [1, 0, 1, 0], "strides": [2, 1]}
        yield case("ms.FusedConv", *conv, activation=name, activation_params=numbers, **window)
    for rows in (3, 0):
        groups = whole(2, rows, 2)
        yield case("GroupedMatMul", r(rows, 4), r(2, 5, 4), groups, r(2, 5), transB=1, opset=29)
    for length, taps in ((5, 3), (1, 4), (0, 3), (2, 1)):
        inputs = r(2, 3, length), r(3, 1, taps), r(3)
        settings = {"outputs": "ys", "stored": (1,)}
        yield case("CausalConvWithState", *inputs, activation="silu", opset=27, **settings)
        past = r(2, 3, 2 * taps - 2)
        yield case("CausalConvWithState", *inputs, past, dilation=2, opset=29, **settings)


def recurrences():
    for exclusive, reverse in product((0, 1), repeat=2):
        yield case("CumProd", r(2, 3, 4), i32(-2), exclusive=exclusive, reverse=reverse, opset=26)
    yield from (
        case("CumProd", whole(9, *shape), 1, opset=26) for shape in [(2, 0), (0, 2), (2, 3)]
    )
    steep = np.float32([[-np.inf, -np.inf, -200, 300, 300], [1, np.inf, np.inf, np.nan, 0]])
    yield from (case("LogCumSumExp", x, axis=-1, opset=29) for x in (steep, r(2, 0)))
    for length in (3, 0):
        q, k, v, past = r(2, length, 8), r(2, length, 4), r(2, length, 6), r(2, 2, 2, 3)
        gate, rate, heads = -abs(r(2, length, 4)), r(2, length, 2), {"kv_num_heads": 2}
        common = {"opset": 27 if length else 29, "outputs": "ys", "q_num_heads": 4, **heads}
        yield case("LinearAttention", q, k, v, past, gate, rate, **common)
        yield case("LinearAttention", q, k, v, update_rule="linear", scale=0.3, **common)
        heads |= {"q_num_heads": 2, "v_num_heads": 6, "update_rule": "delta", "opset": 29}
        yield case("LinearAttention", k, k, v, None, None, rate[..., :1], outputs="yst", **heads)


def quantization():
    x = np.float32([[0.25, 0.75, -1.25, 1e9, -1e9], [3, -3, 0, 7.1, np.inf]])
    for dtype in (np.int8, np.uint8, np.int16, np.uint16):
        codes = np.array([np.iinfo(dtype).min, np.iinfo(dtype).max, 3, 4, 5] * 2, dtype)
        for shape, settings in (((), {}), ((2,), {"axis": 0}), ((2, 3), {"block_size": 2})):
            scale, zero = np.full(shape, 0.5, "f"), whole(9, *shape, dtype=dtype)
            yield case("QuantizeLinear", x, scale, zero, **settings)
            yield case("DequantizeLinear", codes.reshape(2, 5), scale + 1, zero, **settings)
    for x in (r(3, 4), abs(r(5)), np.zeros(3, "f")):
        yield case("DynamicQuantizeLinear", x, outputs="ysz")
    for code, rows in product(({"bits": 3}, {"radix": 3, "group_size": 5}), (2, 0)):
        yield case("Pack", whole(3, 7, rows, dtype="B"), axis=0, opset=29, **code)
        yield case("Pack", whole(3, rows, 23, dtype="B"), output_type=12, opset=29, **code)
        yield case(
            "Unpack", whole(200, rows, 2, dtype="B"), 8 - 3 * ("bits" in code), opset=29, **code
        )


def attention():
    for batch, count in ((2, 3), (2, 1), (0, 3), (2, 0)):
        q, k, v = r(batch, 4, count, 8), r(batch, 2, count, 8), r(batch, 2, count, 6)
        past = r(batch, 2, 2, 8), r(batch, 2, 2, 6)
        for mode in range(4 if batch * count == 6 else 1):
            settings = {"softcap": 2.0, "is_causal": int(mode != 2), "qk_matmul_output_mode": mode}
            yield case(
                "Attention",
                q,
                k,
                v,
                r(count, count + 2),
                *past,
                outputs="ykvs",
                opset=23,
                **settings,
            )
    q, k, v = r(2, 4, 3, 8), r(2, 2, 5, 8), r(2, 2, 5, 6)
    closed = r(2, 1, 3, 5) > 0
    closed[0, 0, 1] = False
    for mask in (closed, np.where(closed, 0, -np.inf).astype("f"), r(3, 5)):
        yield case("Attention", q, k, v, mask, opset=23, scale=0.3)
        yield case("Attention", q, k, v, mask[..., :4], None, None, [4, 2], opset=24, is_causal=1)
    for left, right in ((1, -1), (0, 1), (-1, 0)):
        window = {"left_window_size": left, "right_window_size": right, "opset": 25}
        yield case("Attention", q, k, v, None, None, None, [5, 1], **window)
        yield case("Attention", q, k, v, None, k, v, outputs="ykv", **window)
    for dtype in FLOATS:
        inputs = (r(2, 3, width, dtype=dtype) for width in (16, 8, 4))
        yield case("Attention", *inputs, q_num_heads=4, kv_num_heads=2, is_causal=1, opset=23)
        lowest = np.where(closed, 0, np.finfo(dtype).min).astype(dtype)
        yield case("Attention", *(each.astype(dtype) for each in (q, k, v)), lowest, opset=23)
    for interleaved, extent, count in ((0, 0, 3), (1, 0, 3), (0, 4, 3), (1, 4, 3), (1, 4, 0)):
        half, places = (extent or 8) // 2, whole(6, 2, count)
        settings = {"interleaved": interleaved, "rotary_embedding_dim": extent, "num_heads": 2}
        for x in (r(2, 2, count, 8), r(2, count, 16)):
            yield case("RotaryEmbedding", x, *r(2, 6, half), places, opset=23, **settings)
            yield case("RotaryEmbedding", x, *r(2, 2, count, half), opset=23, **settings)
            yield case("ms.RotaryEmbedding", x, places, *r(2, 6, half), **settings)
    yield case("ms.RotaryEmbedding", r(2, 3, 16), [2], *r(2, 6, 4))


def fused_attention():
    x, weights, bias = r(2, 3, 8), r(8, 24) / 3, r(24)
    for past, causal in product((0, 2), (0, 1)):
        total, cache = 3 + past, r(2, 2, 2, past, 4) if past else None
        masks = [None, i32([total, 2]), i32([total, 2, 1, 0]), i32([0, 1])]
        masks += [whole(2, 2, total, dtype="i"), whole(2, 2, 3, total, dtype="i")]
        settings = {"num_heads": 2, "unidirectional": causal}
        for mask in masks:
            yield case("ms.Attention", x, weights, bias, mask, cache, outputs="yp", **settings)
        for mask in (*masks[:2], *masks[4:]):
            inputs = *r(3, 2, 3, 8), bias, mask, r(1, 2, 3, total), *(cache if past else ())
            yield case("ms.MultiHeadAttention", *inputs, outputs="ykv", **settings)
    settings = {"num_heads": 2, "scale": 0.2, "mask_filter_value": -3.0}
    mask, extra = whole(2, 2, 3, dtype="i"), r(2, 2, 3, 3)
    yield case("ms.Attention", x, weights, bias, mask, None, extra, **settings)
    yield case("ms.Attention", x, weights, bias, qkv_hidden_sizes=[6, 6, 12], num_heads=2)
    for count, causal in product((1, 3), (0, 1)):
        settings = {"num_heads": 2, "unidirectional": causal}
        yield case("ms.MultiHeadAttention", r(2, count, 8), r(2, 5, 8), r(2, 5, 6), **settings)
        yield case("ms.MultiHeadAttention", r(2, count, 8), *r(2, 2, 2, 5, 4), bias, **settings)
    options = [{}, {"local_window_size": 2}, {"softcap": 1.5, "scale": 0.4}, {"do_rotary": 1}]
    options += [{"do_rotary": 1, "rotary_interleaved": 1}]
    # A prompt, one with padding, a token after a cache that grows or is fixed, and more tokens.
    steps = (4, 0, [3, 3]), (4, 0, [3, 1]), (1, 3, [3, 1]), (1, 6, [2, 4]), (2, 3, [4])
    for (count, past, last), settings in product(steps, options):
        q, (k, v) = r(len(last), count, 64), r(2, len(last), count, 32)
        rest = *r(2, len(last), 2, past, 16), i32(last), i32(max(last) + 1)
        rest += tuple(r(2, 8, 8)) if "do_rotary" in settings else ()
        settings = {"num_heads": 4, "kv_num_heads": 2, "outputs": "ykv", **settings}
        given = (np.concatenate([q, k, v], 2), None, None) if count == 2 else (q, k, v)
        yield case("ms.GroupQueryAttention", *given, *rest, **settings)


FAMILIES = [elementwise, shapes, normalization, layers, recurrences, quantization, attention]
CASES = {family.__name__: list(family()) for family in (*FAMILIES, fused_attention)}
