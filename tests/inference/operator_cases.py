"""Nodes that onnxruntime runs, and whose outputs' shapes follow from their inputs'."""

from functools import partial

import numpy as np

from tests.inference.single_nodes import Fed, case, ints, scalar

ms = partial(case, domain="com.microsoft")
ml = partial(case, domain="ai.onnx.ml")
SCALE, ZERO = scalar(0.5, np.float32), scalar(0, np.uint8)
Q = (SCALE, ZERO)


def u8(*shape):
    return Fed(shape, np.uint8)


def index(*shape, dtype=np.int64):
    return Fed(shape, dtype, 0)


def words(*shape):
    return Fed(shape, object, "a b")


def tree(prefix):
    """One split on feature 2, and two leaves."""
    return {
        "nodes_treeids": [0, 0, 0],
        "nodes_nodeids": [0, 1, 2],
        "nodes_featureids": [2, 0, 0],
        "nodes_modes": ["BRANCH_LEQ", "LEAF", "LEAF"],
        "nodes_values": [0.5, 0.0, 0.0],
        "nodes_truenodeids": [1, 0, 0],
        "nodes_falsenodeids": [2, 0, 0],
        f"{prefix}_treeids": [0, 0],
        f"{prefix}_nodeids": [1, 2],
        f"{prefix}_ids": [0, 1],
        f"{prefix}_weights": [1.0, 1.0],
    }


# fmt: off
WINDOWS = [
    case("Conv", (2, 4, 7, 6), (6, 2, 3, 2), (6,), group=2, strides=[2, 1], pads=[1, 0, 0, 1]),
    case("ConvInteger", u8(2, 3, 7), u8(4, 3, 2), u8(), u8(), dilations=[2]),
    case("QLinearConv", u8(2, 3, 5, 5), *Q, u8(4, 3, 2, 2), (4,), u8(4), *Q, Fed((4,), np.int32)),
    case("ConvTranspose", (2, 4, 5), (4, 3, 2), (6,), group=2, strides=[3], output_padding=[1]),
    case("ConvTranspose", (2, 4, 5), (4, 3, 2), strides=[2], output_shape=[9]),
    case("DeformConv", (2, 4, 5, 5), (3, 4, 2, 2), (2, 16, 4, 4), (3,), (2, 8, 4, 4),
         offset_group=2),
    case("Col2Im", (2, 12, 6), ints(4, 3), ints(2, 2)),
    case("CausalConvWithState", (2, 3, 5), (3, 1, 4), (3,), (2, 3, 3), outputs=2, opset=27),
    case("MaxPool", (2, 3, 7, 6), kernel_shape=[3, 2], strides=[2, 2], outputs=2),
    case("GlobalLpPool", (2, 3, 4, 5)),
    case("MaxUnpool", (2, 3, 4), index(2, 3, 4), kernel_shape=[2], strides=[2]),
    case("MaxUnpool", (2, 3, 4), index(2, 3, 4), ints(2, 3, 9), kernel_shape=[2], strides=[2]),
    ms("FusedConv", (2, 3, 5, 5), (4, 3, 2, 2), (4,), (2, 4, 4, 4), activation="Relu"),
    ms("QLinearConv", u8(2, 5, 6, 3), *Q, u8(4, 3, 2, 2), *Q, *Q, channels_last=1),
    ms("NhwcMaxPool", u8(2, 6, 5, 3), kernel_shape=[2, 2], strides=[2, 1]),
    ms("QLinearAveragePool", u8(2, 6, 5, 3), *Q, *Q, kernel_shape=[2, 3], channels_last=1),
    ms("QLinearGlobalAveragePool", u8(2, 6, 5, 3), *Q, *Q, channels_last=1),
    ms("CausalConvWithState", (2, 3, 5), (3, 1, 4), outputs=2),
]
NORMALISATIONS = [
    case("BatchNormalization", (2, 3, 4), *[(3,)] * 4),
    case("BatchNormalization", (2, 3, 4), *[(3,)] * 4, training_mode=1, outputs=3),
    case("BatchNormalization", (2, 3, 4), *[(3, 4)] * 4, spatial=0, opset=7),
    case("InstanceNormalization", (2, 3, 4), (3,), (3,)),
    case("GroupNormalization", (2, 4, 3), (4,), (4,), num_groups=2),
    case("LayerNormalization", (2, 3, 4), (3, 4), (4,), axis=1, outputs=3),
    case("LayerNormalization", (2, 3, 4), (4,), outputs=3, opset=14),
    case("SimplifiedLayerNormalization", (2, 3, 4), (4,)),
    case("RMSNormalization", (2, 3, 4), (4,), opset=23),
    case("LpNormalization", (2, 3), axis=1, p=1),
    case("MeanVarianceNormalization", (2, 3, 4, 5)),
    case("LRN", (2, 3, 4, 5), size=3),
    case("Dropout", (2, 3), Fed((), fill=0.5), outputs=2),
    ms("SkipLayerNormalization", (2, 3, 4), (2, 3, 4), (4,), (4,), (4,), outputs=4),
    ms("SkipSimplifiedLayerNormalization", (2, 3, 4), (3, 4), (4,)),
]
RECURRENT = [
    case("RNN", (5, 2, 3), (1, 4, 3), (1, 4, 4), (1, 8), hidden_size=4, outputs=2),
    case("GRU", (5, 2, 3), (1, 12, 3), (1, 12, 4), None, Fed((2,), np.int32), (1, 2, 4),
         hidden_size=4, outputs=2),
    case("LSTM", (5, 3, 2), (2, 16, 2), (2, 16, 4), (2, 32), None, (2, 3, 4), (2, 3, 4), (2, 12),
         hidden_size=4, direction="bidirectional", outputs=3),
    ms("DynamicQuantizeLSTM", (5, 3, 2), u8(1, 2, 16), u8(1, 4, 16), *[None] * 5,
       (1,), u8(1), (1,), u8(1), hidden_size=4, outputs=3),
]
ATTENTION = [
    case("Attention", (2, 4, 3, 8), (2, 2, 5, 8), (2, 2, 5, 6), (3, 12), (2, 2, 7, 8), (2, 2, 7, 6),
         outputs=4, opset=23),
    case("Attention", (2, 3, 32), (2, 5, 16), (2, 5, 12), q_num_heads=4, kv_num_heads=2, opset=24),
    case("RotaryEmbedding", (2, 3, 5, 8), (9, 4), (9, 4), index(2, 5), opset=23),
    case("RotaryEmbedding", (2, 5, 24), (2, 5, 2), (2, 5, 2), num_heads=3, rotary_embedding_dim=4,
         opset=23),
    case("LinearAttention", (2, 3, 16), (2, 3, 8), (2, 3, 10), (2, 2, 4, 5), q_num_heads=4,
         kv_num_heads=2, update_rule="linear", outputs=2, opset=27),
    ms("Attention", (2, 3, 5), (5, 24), (24,), None, (2, 2, 2, 6, 4), num_heads=2, outputs=2),
    ms("Attention", (2, 3, 5), (5, 22), (22,), num_heads=2, qkv_hidden_sizes=[8, 8, 6]),
    ms("QAttention", u8(2, 3, 5), u8(5, 24), (24,), SCALE, SCALE, num_heads=2),
    ms("MultiHeadAttention", (2, 3, 8), (2, 5, 8), (2, 5, 6), num_heads=2, outputs=3),
    ms("MultiHeadAttention", (2, 3, 8), (2, 2, 5, 4), (2, 2, 5, 4), num_heads=2),
    ms("MultiHeadAttention", *[(2, 3, 8)] * 3, None, None, None, (2, 2, 5, 4), (2, 2, 5, 4),
       num_heads=2, outputs=3),
    ms("GroupQueryAttention", (1, 3, 32), (1, 3, 16), (1, 3, 16), (1, 2, 4, 8), (1, 2, 4, 8),
       ints(6, dtype=np.int32), scalar(7, np.int32), num_heads=4, kv_num_heads=2, outputs=3),
    ms("GroupQueryAttention", (1, 3, 64), None, None, (1, 2, 9, 8), (1, 2, 9, 8),
       ints(2, dtype=np.int32), scalar(3, np.int32), num_heads=4, kv_num_heads=2, outputs=3),
    ms("LinearAttention", (2, 3, 16), (2, 3, 8), (2, 3, 10), (2, 2, 4, 5), q_num_heads=4,
       kv_num_heads=2, update_rule="linear", outputs=2),
    ms("GatedDeltaNet", (2, 3, 2, 4), (2, 3, 2, 4), (2, 3, 4, 8), None, (2, 3, 4), (2, 3, 4),
       (2, 4, 8, 4), outputs=2),
    ms("GatedDeltaNet", (2, 3, 48), None, None, None, (2, 3, 4), (2, 3, 4), (2, 4, 8, 4)),
    ms("RotaryEmbedding", (2, 5, 24), index(2, 5), (9, 4), (9, 4)),
    ms("EmbedLayerNormalization", *[index(2, 3, dtype=np.int32)] * 2, (9, 4), (7, 4), (2, 4), (4,),
       (4,), outputs=3),
]
QUANTISED = [
    case("QuantizeLinear", (2, 3), SCALE),
    case("QuantizeLinear", (2, 3), (2,), Fed((2,), np.int8), axis=0),
    case("QuantizeLinear", (2, 5), (2, 3), block_size=2, output_dtype=3),
    case("DequantizeLinear", u8(2, 3), Fed((3,), np.float16), u8(3)),
    case("DynamicQuantizeLinear", (2, 3), outputs=3),
    case("MatMulInteger", u8(2, 3, 4), u8(4, 5), ZERO, u8(5)),
    case("QLinearMatMul", u8(2, 3, 4), *Q, u8(4, 5), (5,), u8(5), *Q),
    ms("QuantizeLinear", (2, 3), SCALE, scalar(0, np.uint16)),
    ms("DequantizeLinear", u8(2, 3), (3,), u8(3), axis=1),
    ms("QGemm", u8(2, 3), *Q, u8(4, 3), *Q, Fed((4,), np.int32), transB=1),
    ms("QGemm", u8(2, 3), *Q, u8(3, 4), *Q, None, *Q),
    ms("DynamicQuantizeMatMul", (2, 3, 4), u8(4, 5), *Q),
    ms("MatMulIntegerToFloat", u8(2, 3, 4), u8(4, 5), SCALE, SCALE),
    ms("MatMulNBits", (2, 3, 32), np.ones((5, 2, 8), "u1"), np.ones((5, 2), "f4"), None, None, (5,),
       K=32, N=5, block_size=16),
    ms("MatMulBnb4", (2, 32), np.ones(80, "u1"), np.ones(10, "f4"), K=32, N=5, block_size=16,
       quant_type=1),
    ms("GatherBlockQuantized", u8(4, 16), index(2, 3), (4, 2), block_size=16),
    ms("QLinearAdd", u8(2, 1), *Q, u8(3), *Q, *Q),
    ms("QLinearWhere", Fed((2, 1, 1), bool), u8(3, 1), *Q, u8(4), *Q, *Q),
    ms("QLinearConcat", *Q, u8(2, 3), *Q, u8(2, 4), *Q, axis=-1),
    ms("QLinearSigmoid", u8(2, 3), *Q, *Q),
]
FUSED = [
    ms("FusedMatMul", (5, 2, 3, 4), (2, 3, 6, 5), transBatchA=1, transA=1, transB=1),
    ms("FusedGemm", (3, 2), (3, 4), (4,), transA=1, activation="Relu"),
    ms("BiasGelu", (2, 3), (3,)),
    ms("FastGelu", (2, 3)),
    ms("QuickGelu", (2, 3)),
    ms("CDist", (2, 3), (4, 3)),
    ms("ExpandDims", (2, 3), scalar(-1, np.int32)),
    ms("UnfoldTensor", (2, 7, 4), dim=1, size=3, step=2),
    ms("MurmurHash3", Fed((2, 3), np.int32)),
]
OTHERS = [
    case("NegativeLogLikelihoodLoss", (2, 3, 4), index(2, 4), (3,), reduction="none"),
    case("SoftmaxCrossEntropyLoss", (2, 3), index(2), outputs=2),
    case("HannWindow", scalar(5), output_datatype=11),
    case("MelWeightMatrix", scalar(4), scalar(16), scalar(8000), SCALE, scalar(3000, np.float32)),
    case("DFT", (2, 7, 3, 1), None, scalar(1), onesided=1),
    case("DFT", (2, 7, 2), onesided=1, inverse=1),
    case("DFT", (2, 7, 3, 2), scalar(10), opset=17),
    case("STFT", (2, 16, 1), scalar(3), (5,)),
    case("RoiAlign", (2, 3, 5, 6), (7, 4), index(7), output_height=2, output_width=3),
    case("MaxRoiPool", (2, 3, 5, 6), (4, 5), pooled_shape=[2, 3]),
    case("NonMaxSuppression", (2, 5, 4), (2, 3, 5)),
    case("GridSample", (2, 3, 4, 5), (2, 6, 7, 2)),
    case("AffineGrid", (2, 3, 4), ints(2, 1, 4, 5, 6)),
    case("Crop", (2, 3, 7, 9), border=[1, 2, 3, 1], opset=8),
    case("ImageScaler", (2, 3, 4, 5), bias=[0.0] * 3, opset=8),
    case("RandomUniform", shape=[2, 3], dtype=11),
    case("RandomNormalLike", (2, 3)),
    case("Bernoulli", (2, 3), dtype=9),
    case("Multinomial", (2, 3), sample_size=4),
    case("StringConcat", words(2, 1), words(3)),
    case("RegexFullMatch", words(2, 3), pattern="a"),
    case("StringNormalizer", words(1, 3)),
    case("TfIdfVectorizer", index(2, 3), mode="TF", min_gram_length=1, max_gram_length=1,
         max_skip_count=0, ngram_counts=[0], ngram_indexes=[0, 4], pool_int64s=[1, 2]),
    case("SplitToSequence", (2, 3), axis=1, keepdims=0),
    case("SplitToSequence", (6, 3), ints(1, 5)),
    case("SequenceConstruct", (2, 3), (4,)),
]
CLASSICAL = [
    ml("ArrayFeatureExtractor", (2, 5), ints(0, 4, 1)),
    ml("Binarizer", (2, 3)),
    ml("CategoryMapper", words(2, 3), cats_strings=["a"], cats_int64s=[1]),
    ml("FeatureVectorizer", (2, 3), (2, 4), inputdimensions=[3, 4]),
    ml("Imputer", (2, 3), imputed_value_floats=[0.0]),
    ml("LabelEncoder", index(2, 3), keys_int64s=[0], values_strings=["a"]),
    ml("LinearClassifier", (4, 3), coefficients=[1.0] * 3, intercepts=[0.0],
       classlabels_strings=["a", "b"], outputs=2),
    ml("LinearRegressor", (4, 3), coefficients=[1.0] * 6, targets=2),
    ml("Normalizer", index(2, 3)),
    ml("OneHotEncoder", index(2, 3), cats_int64s=[0, 1, 2, 3]),
    ml("SVMClassifier", (5, 2), classlabels_ints=[0, 1, 2], vectors_per_class=[1] * 3, outputs=2,
       support_vectors=[1.0] * 6, coefficients=[1.0] * 6, rho=[1.0] * 3, kernel_params=[1.0] * 3),
    ml("SVMRegressor", (5, 2), n_supports=3, support_vectors=[1.0] * 6, coefficients=[1.0] * 3,
       rho=[1.0], kernel_params=[1.0] * 3),
    ml("Scaler", (2, 3), scale=[1.0] * 3, offset=[0.0] * 3),
    ml("TreeEnsembleClassifier", (4, 3), classlabels_int64s=[0, 1, 2], outputs=2, **tree("class")),
    ml("TreeEnsembleRegressor", (4, 3), n_targets=2, **tree("target")),
    ml("ZipMap", (2, 3), classlabels_int64s=[1, 2, 3]),
]
# fmt: on
CASES = WINDOWS + NORMALISATIONS + RECURRENT + ATTENTION + QUANTISED + FUSED + OTHERS + CLASSICAL
