"""What the conversion needs to know of operators, beyond their signatures."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


LINK = "link"
"""The step by which a value enters or leaves a nested graph or a function."""
INPUT, OUTPUT = "input", "output"
"""The steps at the model's own ends."""

TYPE_ATTRIBUTES = {"Bernoulli": "dtype", "Cast": "to", "SequenceEmpty": "dtype"}
"""The attribute that gives an operator's result its element type."""

SHAPE_READERS = _names("EyeLike RandomNormalLike RandomUniformLike Shape Size")
"""They do not look at their input's elements."""

CASTS = _names("Cast CastLike")
CONSTANTS = _names("Constant ConstantOfShape")

MOVERS = _names(
    "CenterCropPad Compress Concat ConcatFromSequence DepthToSpace Expand Flatten Gather "
    "GatherElements GatherND Identity Pad Reshape ReverseSequence SequenceAt SequenceConstruct "
    "SequenceErase SequenceInsert Slice SpaceToDepth Split SplitToSequence Squeeze Tile Transpose "
    f"Trilu Unsqueeze Where {LINK}"
)
"""They only copy elements, so either type suits them."""

CONTRACTIONS = _names(
    "Attention Conv ConvTranspose DeformConv Einsum FusedConv FusedGemm FusedMatMul GRU Gemm "
    "GroupQueryAttention GroupedMatMul LSTM MatMul MatMulNBits MultiHeadAttention RNN"
)
"""They hold most of the weights and do most of the work."""

BOUNDED = _names(
    "Atan Attention BatchNormalization Cos EmbedLayerNormalization Erf GroupNormalization "
    "GroupQueryAttention HardSigmoid Hardmax InstanceNormalization LayerNormalization Log "
    "LpNormalization MeanVarianceNormalization MultiHeadAttention RMSNormalization Sigmoid Sign "
    "SimplifiedLayerNormalization Sin Softmax Softsign Tanh"
)
"""Their result fits float16, however large what they read."""

GROWING = _names("Cosh CumProd CumSum Det Exp ReduceL1 ReduceProd ReduceSum ReduceSumSquare Sinh")
"""They can leave float16's range from values well within it."""

GROWING_WITHIN = _names(
    "GlobalLpPool InstanceNormalization LRN LpNormalization LpPool MeanVarianceNormalization "
    "ReduceL2 ReduceLogSum ReduceLogSumExp"
)
"""They sum squares or powers, and have no `stash_type` that would make that float32."""

DECISIONS = _names(
    "ArgMax ArgMin Ceil Cos Equal Floor Greater GreaterOrEqual Less LessOrEqual Mod NonZero Round "
    "Sin Tan TopK Unique"
)
"""A small change of their input can change their result entirely."""

SIZE_PORTS = {
    "OneHot": ("indices", "depth"),
    "Range": ("start", "limit", "delta"),
    "Resize": ("scales",),
    "Upsample": ("scales",),
}
"""The inputs that give a size or an index, and may be floats."""

COORDINATE_PORTS = {
    "GridSample": ("grid",),
    "MaxRoiPool": ("rois",),
    "Resize": ("roi",),
    "RoiAlign": ("rois",),
}
"""The inputs that are places in an image."""

FLOAT32_ONLY = _names(
    "AffineGrid BitCast BlackmanWindow DFT DequantizeLinear EyeLike HammingWindow HannWindow "
    "MelWeightMatrix Multinomial QuantizeLinear RandomNormal RandomNormalLike RandomUniform "
    "RandomUniformLike STFT"
)
"""Their signatures allow float16, but it would spoil their results, or onnxruntime lacks it."""
