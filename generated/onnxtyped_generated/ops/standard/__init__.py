# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = [
    "Abs",
    "Acos",
    "Acosh",
    "Add",
    "AffineGrid",
    "And",
    "ArgMax",
    "ArgMin",
    "Asin",
    "Asinh",
    "Atan",
    "Atanh",
    "Attention",
    "AveragePool",
    "BatchNormalization",
    "Bernoulli",
    "BitCast",
    "BitShift",
    "BitwiseAnd",
    "BitwiseNot",
    "BitwiseOr",
    "BitwiseXor",
    "BlackmanWindow",
    "Cast",
    "CastLike",
    "CausalConvWithState",
    "Ceil",
    "Celu",
    "CenterCropPad",
    "Clip",
    "Col2Im",
    "Compress",
    "Concat",
    "ConcatFromSequence",
    "Constant",
    "ConstantOfShape",
    "Conv",
    "ConvInteger",
    "ConvTranspose",
    "Cos",
    "Cosh",
    "CumProd",
    "CumSum",
    "DFT",
    "DeformConv",
    "DepthToSpace",
    "DequantizeLinear",
    "DequantizePacked",
    "Det",
    "Div",
    "Dropout",
    "DynamicQuantizeLinear",
    "Einsum",
    "Elu",
    "Equal",
    "Erf",
    "Exp",
    "Expand",
    "Expm1",
    "EyeLike",
    "Flatten",
    "Floor",
    "GRU",
    "Gather",
    "GatherElements",
    "GatherND",
    "GeGLU",
    "Gelu",
    "Gemm",
    "GlobalAveragePool",
    "GlobalLpPool",
    "GlobalMaxPool",
    "Greater",
    "GreaterOrEqual",
    "GridSample",
    "GroupNormalization",
    "GroupedMatMul",
    "HammingWindow",
    "HannWindow",
    "HardSigmoid",
    "HardSwish",
    "Hardmax",
    "Identity",
    "If",
    "ImageDecoder",
    "InstanceNormalization",
    "IsInf",
    "IsNaN",
    "LRN",
    "LSTM",
    "LayerNormalization",
    "LeakyRelu",
    "Less",
    "LessOrEqual",
    "LinearAttention",
    "Log",
    "Log1p",
    "LogCumSumExp",
    "LogSoftmax",
    "Loop",
    "LpNormalization",
    "LpPool",
    "MatMul",
    "MatMulInteger",
    "Max",
    "MaxPool",
    "MaxRoiPool",
    "MaxUnpool",
    "Mean",
    "MeanVarianceNormalization",
    "MelWeightMatrix",
    "Min",
    "Mish",
    "Mod",
    "Mul",
    "Multinomial",
    "Neg",
    "NegativeLogLikelihoodLoss",
    "NonMaxSuppression",
    "NonZero",
    "Not",
    "OneHot",
    "Optional",
    "OptionalGetElement",
    "OptionalHasElement",
    "Or",
    "PRelu",
    "Pack",
    "Pad",
    "Pow",
    "QLinearConv",
    "QLinearMatMul",
    "QuantizeLinear",
    "RMSNormalization",
    "RNN",
    "RandomNormal",
    "RandomNormalLike",
    "RandomUniform",
    "RandomUniformLike",
    "Range",
    "Reciprocal",
    "ReduceL1",
    "ReduceL2",
    "ReduceLogSum",
    "ReduceLogSumExp",
    "ReduceMax",
    "ReduceMean",
    "ReduceMin",
    "ReduceProd",
    "ReduceSum",
    "ReduceSumSquare",
    "RegexFullMatch",
    "Relu",
    "Reshape",
    "Resize",
    "ReverseSequence",
    "RoiAlign",
    "RotaryEmbedding",
    "Round",
    "STFT",
    "Scan",
    "Scatter",
    "ScatterElements",
    "ScatterND",
    "Selu",
    "SequenceAt",
    "SequenceConstruct",
    "SequenceEmpty",
    "SequenceErase",
    "SequenceInsert",
    "SequenceLength",
    "SequenceMap",
    "Shape",
    "Shrink",
    "Sigmoid",
    "Sign",
    "Sin",
    "Sinh",
    "Size",
    "Slice",
    "Softmax",
    "SoftmaxCrossEntropyLoss",
    "Softplus",
    "Softsign",
    "SpaceToDepth",
    "Split",
    "SplitToSequence",
    "Sqrt",
    "Squeeze",
    "StringConcat",
    "StringNormalizer",
    "StringSplit",
    "Sub",
    "Sum",
    "SwiGLU",
    "Swish",
    "Tan",
    "Tanh",
    "TensorScatter",
    "TfIdfVectorizer",
    "ThresholdedRelu",
    "Tile",
    "TopK",
    "Transpose",
    "Trilu",
    "Unique",
    "Unpack",
    "Unsqueeze",
    "Upsample",
    "Where",
    "Xor",
    "v1",
    "v2",
    "v3",
    "v4",
    "v5",
    "v6",
    "v7",
    "v8",
    "v9",
    "v10",
    "v11",
    "v12",
    "v13",
    "v14",
    "v15",
    "v16",
    "v17",
    "v18",
    "v19",
    "v20",
    "v21",
    "v22",
    "v23",
    "v24",
    "v25",
    "v26",
    "v27",
    "v28",
    "v29",
]
MYPY: Final = False
if TYPE_CHECKING:
    from onnxtyped_generated.ops.standard import v1
    from onnxtyped_generated.ops.standard import v2
    from onnxtyped_generated.ops.standard import v3
    from onnxtyped_generated.ops.standard import v4
    from onnxtyped_generated.ops.standard import v5
    from onnxtyped_generated.ops.standard import v6
    from onnxtyped_generated.ops.standard import v7
    from onnxtyped_generated.ops.standard import v8
    from onnxtyped_generated.ops.standard import v9
    from onnxtyped_generated.ops.standard import v10
    from onnxtyped_generated.ops.standard import v11
    from onnxtyped_generated.ops.standard import v12
    from onnxtyped_generated.ops.standard import v13
    from onnxtyped_generated.ops.standard import v14
    from onnxtyped_generated.ops.standard import v15
    from onnxtyped_generated.ops.standard import v16
    from onnxtyped_generated.ops.standard import v17
    from onnxtyped_generated.ops.standard import v18
    from onnxtyped_generated.ops.standard import v19
    from onnxtyped_generated.ops.standard import v20
    from onnxtyped_generated.ops.standard import v21
    from onnxtyped_generated.ops.standard import v22
    from onnxtyped_generated.ops.standard import v23
    from onnxtyped_generated.ops.standard import v24
    from onnxtyped_generated.ops.standard import v25
    from onnxtyped_generated.ops.standard import v26
    from onnxtyped_generated.ops.standard import v27
    from onnxtyped_generated.ops.standard import v28
    from onnxtyped_generated.ops.standard import v29
if MYPY:
    from onnxtyped_generated.ops.standard.views import (
        Abs,
        Acos,
        Acosh,
        Add,
        AffineGrid,
        And,
        ArgMax,
        ArgMin,
        Asin,
        Asinh,
        Atan,
        Atanh,
        Attention,
        AveragePool,
        BatchNormalization,
        Bernoulli,
        BitCast,
        BitShift,
        BitwiseAnd,
        BitwiseNot,
        BitwiseOr,
        BitwiseXor,
        BlackmanWindow,
        Cast,
        CastLike,
        CausalConvWithState,
        Ceil,
        Celu,
        CenterCropPad,
        Clip,
        Col2Im,
        Compress,
        Concat,
        ConcatFromSequence,
        Constant,
        ConstantOfShape,
        Conv,
        ConvInteger,
        ConvTranspose,
        Cos,
        Cosh,
        CumProd,
        CumSum,
        DFT,
        DeformConv,
        DepthToSpace,
        DequantizeLinear,
        DequantizePacked,
        Det,
        Div,
        Dropout,
        DynamicQuantizeLinear,
        Einsum,
        Elu,
        Equal,
        Erf,
        Exp,
        Expand,
        Expm1,
        EyeLike,
        Flatten,
        Floor,
        GRU,
        Gather,
        GatherElements,
        GatherND,
        GeGLU,
        Gelu,
        Gemm,
        GlobalAveragePool,
        GlobalLpPool,
        GlobalMaxPool,
        Greater,
        GreaterOrEqual,
        GridSample,
        GroupNormalization,
        GroupedMatMul,
        HammingWindow,
        HannWindow,
        HardSigmoid,
        HardSwish,
        Hardmax,
        Identity,
        If,
        ImageDecoder,
        InstanceNormalization,
        IsInf,
        IsNaN,
        LRN,
        LSTM,
        LayerNormalization,
        LeakyRelu,
        Less,
        LessOrEqual,
        LinearAttention,
        Log,
        Log1p,
        LogCumSumExp,
        LogSoftmax,
        Loop,
        LpNormalization,
        LpPool,
        MatMul,
        MatMulInteger,
        Max,
        MaxPool,
        MaxRoiPool,
        MaxUnpool,
        Mean,
        MeanVarianceNormalization,
        MelWeightMatrix,
        Min,
        Mish,
        Mod,
        Mul,
        Multinomial,
        Neg,
        NegativeLogLikelihoodLoss,
        NonMaxSuppression,
        NonZero,
        Not,
        OneHot,
        Optional,
        OptionalGetElement,
        OptionalHasElement,
        Or,
        PRelu,
        Pack,
        Pad,
        Pow,
        QLinearConv,
        QLinearMatMul,
        QuantizeLinear,
        RMSNormalization,
        RNN,
        RandomNormal,
        RandomNormalLike,
        RandomUniform,
        RandomUniformLike,
        Range,
        Reciprocal,
        ReduceL1,
        ReduceL2,
        ReduceLogSum,
        ReduceLogSumExp,
        ReduceMax,
        ReduceMean,
        ReduceMin,
        ReduceProd,
        ReduceSum,
        ReduceSumSquare,
        RegexFullMatch,
        Relu,
        Reshape,
        Resize,
        ReverseSequence,
        RoiAlign,
        RotaryEmbedding,
        Round,
        STFT,
        Scan,
        Scatter,
        ScatterElements,
        ScatterND,
        Selu,
        SequenceAt,
        SequenceConstruct,
        SequenceEmpty,
        SequenceErase,
        SequenceInsert,
        SequenceLength,
        SequenceMap,
        Shape,
        Shrink,
        Sigmoid,
        Sign,
        Sin,
        Sinh,
        Size,
        Slice,
        Softmax,
        SoftmaxCrossEntropyLoss,
        Softplus,
        Softsign,
        SpaceToDepth,
        Split,
        SplitToSequence,
        Sqrt,
        Squeeze,
        StringConcat,
        StringNormalizer,
        StringSplit,
        Sub,
        Sum,
        SwiGLU,
        Swish,
        Tan,
        Tanh,
        TensorScatter,
        TfIdfVectorizer,
        ThresholdedRelu,
        Tile,
        TopK,
        Transpose,
        Trilu,
        Unique,
        Unpack,
        Unsqueeze,
        Upsample,
        Where,
        Xor,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.standard.op_abs import Abs
    from onnxtyped_generated.ops.standard.op_acos import Acos
    from onnxtyped_generated.ops.standard.op_acosh import Acosh
    from onnxtyped_generated.ops.standard.op_add import Add
    from onnxtyped_generated.ops.standard.op_affinegrid import AffineGrid
    from onnxtyped_generated.ops.standard.op_and import And
    from onnxtyped_generated.ops.standard.op_argmax import ArgMax
    from onnxtyped_generated.ops.standard.op_argmin import ArgMin
    from onnxtyped_generated.ops.standard.op_asin import Asin
    from onnxtyped_generated.ops.standard.op_asinh import Asinh
    from onnxtyped_generated.ops.standard.op_atan import Atan
    from onnxtyped_generated.ops.standard.op_atanh import Atanh
    from onnxtyped_generated.ops.standard.op_attention import Attention
    from onnxtyped_generated.ops.standard.op_averagepool import AveragePool
    from onnxtyped_generated.ops.standard.op_batchnormalization import BatchNormalization
    from onnxtyped_generated.ops.standard.op_bernoulli import Bernoulli
    from onnxtyped_generated.ops.standard.op_bitcast import BitCast
    from onnxtyped_generated.ops.standard.op_bitshift import BitShift
    from onnxtyped_generated.ops.standard.op_bitwiseand import BitwiseAnd
    from onnxtyped_generated.ops.standard.op_bitwisenot import BitwiseNot
    from onnxtyped_generated.ops.standard.op_bitwiseor import BitwiseOr
    from onnxtyped_generated.ops.standard.op_bitwisexor import BitwiseXor
    from onnxtyped_generated.ops.standard.op_blackmanwindow import BlackmanWindow
    from onnxtyped_generated.ops.standard.op_cast import Cast
    from onnxtyped_generated.ops.standard.op_castlike import CastLike
    from onnxtyped_generated.ops.standard.op_causalconvwithstate import CausalConvWithState
    from onnxtyped_generated.ops.standard.op_ceil import Ceil
    from onnxtyped_generated.ops.standard.op_celu import Celu
    from onnxtyped_generated.ops.standard.op_centercroppad import CenterCropPad
    from onnxtyped_generated.ops.standard.op_clip import Clip
    from onnxtyped_generated.ops.standard.op_col2im import Col2Im
    from onnxtyped_generated.ops.standard.op_compress import Compress
    from onnxtyped_generated.ops.standard.op_concat import Concat
    from onnxtyped_generated.ops.standard.op_concatfromsequence import ConcatFromSequence
    from onnxtyped_generated.ops.standard.op_constant import Constant
    from onnxtyped_generated.ops.standard.op_constantofshape import ConstantOfShape
    from onnxtyped_generated.ops.standard.op_conv import Conv
    from onnxtyped_generated.ops.standard.op_convinteger import ConvInteger
    from onnxtyped_generated.ops.standard.op_convtranspose import ConvTranspose
    from onnxtyped_generated.ops.standard.op_cos import Cos
    from onnxtyped_generated.ops.standard.op_cosh import Cosh
    from onnxtyped_generated.ops.standard.op_cumprod import CumProd
    from onnxtyped_generated.ops.standard.op_cumsum import CumSum
    from onnxtyped_generated.ops.standard.op_dft import DFT
    from onnxtyped_generated.ops.standard.op_deformconv import DeformConv
    from onnxtyped_generated.ops.standard.op_depthtospace import DepthToSpace
    from onnxtyped_generated.ops.standard.op_dequantizelinear import DequantizeLinear
    from onnxtyped_generated.ops.standard.op_dequantizepacked import DequantizePacked
    from onnxtyped_generated.ops.standard.op_det import Det
    from onnxtyped_generated.ops.standard.op_div import Div
    from onnxtyped_generated.ops.standard.op_dropout import Dropout
    from onnxtyped_generated.ops.standard.op_dynamicquantizelinear import DynamicQuantizeLinear
    from onnxtyped_generated.ops.standard.op_einsum import Einsum
    from onnxtyped_generated.ops.standard.op_elu import Elu
    from onnxtyped_generated.ops.standard.op_equal import Equal
    from onnxtyped_generated.ops.standard.op_erf import Erf
    from onnxtyped_generated.ops.standard.op_exp import Exp
    from onnxtyped_generated.ops.standard.op_expand import Expand
    from onnxtyped_generated.ops.standard.op_expm1 import Expm1
    from onnxtyped_generated.ops.standard.op_eyelike import EyeLike
    from onnxtyped_generated.ops.standard.op_flatten import Flatten
    from onnxtyped_generated.ops.standard.op_floor import Floor
    from onnxtyped_generated.ops.standard.op_gru import GRU
    from onnxtyped_generated.ops.standard.op_gather import Gather
    from onnxtyped_generated.ops.standard.op_gatherelements import GatherElements
    from onnxtyped_generated.ops.standard.op_gathernd import GatherND
    from onnxtyped_generated.ops.standard.op_geglu import GeGLU
    from onnxtyped_generated.ops.standard.op_gelu import Gelu
    from onnxtyped_generated.ops.standard.op_gemm import Gemm
    from onnxtyped_generated.ops.standard.op_globalaveragepool import GlobalAveragePool
    from onnxtyped_generated.ops.standard.op_globallppool import GlobalLpPool
    from onnxtyped_generated.ops.standard.op_globalmaxpool import GlobalMaxPool
    from onnxtyped_generated.ops.standard.op_greater import Greater
    from onnxtyped_generated.ops.standard.op_greaterorequal import GreaterOrEqual
    from onnxtyped_generated.ops.standard.op_gridsample import GridSample
    from onnxtyped_generated.ops.standard.op_groupnormalization import GroupNormalization
    from onnxtyped_generated.ops.standard.op_groupedmatmul import GroupedMatMul
    from onnxtyped_generated.ops.standard.op_hammingwindow import HammingWindow
    from onnxtyped_generated.ops.standard.op_hannwindow import HannWindow
    from onnxtyped_generated.ops.standard.op_hardsigmoid import HardSigmoid
    from onnxtyped_generated.ops.standard.op_hardswish import HardSwish
    from onnxtyped_generated.ops.standard.op_hardmax import Hardmax
    from onnxtyped_generated.ops.standard.op_identity import Identity
    from onnxtyped_generated.ops.standard.op_if import If
    from onnxtyped_generated.ops.standard.op_imagedecoder import ImageDecoder
    from onnxtyped_generated.ops.standard.op_instancenormalization import InstanceNormalization
    from onnxtyped_generated.ops.standard.op_isinf import IsInf
    from onnxtyped_generated.ops.standard.op_isnan import IsNaN
    from onnxtyped_generated.ops.standard.op_lrn import LRN
    from onnxtyped_generated.ops.standard.op_lstm import LSTM
    from onnxtyped_generated.ops.standard.op_layernormalization import LayerNormalization
    from onnxtyped_generated.ops.standard.op_leakyrelu import LeakyRelu
    from onnxtyped_generated.ops.standard.op_less import Less
    from onnxtyped_generated.ops.standard.op_lessorequal import LessOrEqual
    from onnxtyped_generated.ops.standard.op_linearattention import LinearAttention
    from onnxtyped_generated.ops.standard.op_log import Log
    from onnxtyped_generated.ops.standard.op_log1p import Log1p
    from onnxtyped_generated.ops.standard.op_logcumsumexp import LogCumSumExp
    from onnxtyped_generated.ops.standard.op_logsoftmax import LogSoftmax
    from onnxtyped_generated.ops.standard.op_loop import Loop
    from onnxtyped_generated.ops.standard.op_lpnormalization import LpNormalization
    from onnxtyped_generated.ops.standard.op_lppool import LpPool
    from onnxtyped_generated.ops.standard.op_matmul import MatMul
    from onnxtyped_generated.ops.standard.op_matmulinteger import MatMulInteger
    from onnxtyped_generated.ops.standard.op_max import Max
    from onnxtyped_generated.ops.standard.op_maxpool import MaxPool
    from onnxtyped_generated.ops.standard.op_maxroipool import MaxRoiPool
    from onnxtyped_generated.ops.standard.op_maxunpool import MaxUnpool
    from onnxtyped_generated.ops.standard.op_mean import Mean
    from onnxtyped_generated.ops.standard.op_meanvariancenormalization import (
        MeanVarianceNormalization,
    )
    from onnxtyped_generated.ops.standard.op_melweightmatrix import MelWeightMatrix
    from onnxtyped_generated.ops.standard.op_min import Min
    from onnxtyped_generated.ops.standard.op_mish import Mish
    from onnxtyped_generated.ops.standard.op_mod import Mod
    from onnxtyped_generated.ops.standard.op_mul import Mul
    from onnxtyped_generated.ops.standard.op_multinomial import Multinomial
    from onnxtyped_generated.ops.standard.op_neg import Neg
    from onnxtyped_generated.ops.standard.op_negativeloglikelihoodloss import (
        NegativeLogLikelihoodLoss,
    )
    from onnxtyped_generated.ops.standard.op_nonmaxsuppression import NonMaxSuppression
    from onnxtyped_generated.ops.standard.op_nonzero import NonZero
    from onnxtyped_generated.ops.standard.op_not import Not
    from onnxtyped_generated.ops.standard.op_onehot import OneHot
    from onnxtyped_generated.ops.standard.op_optional import Optional
    from onnxtyped_generated.ops.standard.op_optionalgetelement import OptionalGetElement
    from onnxtyped_generated.ops.standard.op_optionalhaselement import OptionalHasElement
    from onnxtyped_generated.ops.standard.op_or import Or
    from onnxtyped_generated.ops.standard.op_prelu import PRelu
    from onnxtyped_generated.ops.standard.op_pack import Pack
    from onnxtyped_generated.ops.standard.op_pad import Pad
    from onnxtyped_generated.ops.standard.op_pow import Pow
    from onnxtyped_generated.ops.standard.op_qlinearconv import QLinearConv
    from onnxtyped_generated.ops.standard.op_qlinearmatmul import QLinearMatMul
    from onnxtyped_generated.ops.standard.op_quantizelinear import QuantizeLinear
    from onnxtyped_generated.ops.standard.op_rmsnormalization import RMSNormalization
    from onnxtyped_generated.ops.standard.op_rnn import RNN
    from onnxtyped_generated.ops.standard.op_randomnormal import RandomNormal
    from onnxtyped_generated.ops.standard.op_randomnormallike import RandomNormalLike
    from onnxtyped_generated.ops.standard.op_randomuniform import RandomUniform
    from onnxtyped_generated.ops.standard.op_randomuniformlike import RandomUniformLike
    from onnxtyped_generated.ops.standard.op_range import Range
    from onnxtyped_generated.ops.standard.op_reciprocal import Reciprocal
    from onnxtyped_generated.ops.standard.op_reducel1 import ReduceL1
    from onnxtyped_generated.ops.standard.op_reducel2 import ReduceL2
    from onnxtyped_generated.ops.standard.op_reducelogsum import ReduceLogSum
    from onnxtyped_generated.ops.standard.op_reducelogsumexp import ReduceLogSumExp
    from onnxtyped_generated.ops.standard.op_reducemax import ReduceMax
    from onnxtyped_generated.ops.standard.op_reducemean import ReduceMean
    from onnxtyped_generated.ops.standard.op_reducemin import ReduceMin
    from onnxtyped_generated.ops.standard.op_reduceprod import ReduceProd
    from onnxtyped_generated.ops.standard.op_reducesum import ReduceSum
    from onnxtyped_generated.ops.standard.op_reducesumsquare import ReduceSumSquare
    from onnxtyped_generated.ops.standard.op_regexfullmatch import RegexFullMatch
    from onnxtyped_generated.ops.standard.op_relu import Relu
    from onnxtyped_generated.ops.standard.op_reshape import Reshape
    from onnxtyped_generated.ops.standard.op_resize import Resize
    from onnxtyped_generated.ops.standard.op_reversesequence import ReverseSequence
    from onnxtyped_generated.ops.standard.op_roialign import RoiAlign
    from onnxtyped_generated.ops.standard.op_rotaryembedding import RotaryEmbedding
    from onnxtyped_generated.ops.standard.op_round import Round
    from onnxtyped_generated.ops.standard.op_stft import STFT
    from onnxtyped_generated.ops.standard.op_scan import Scan
    from onnxtyped_generated.ops.standard.op_scatter import Scatter
    from onnxtyped_generated.ops.standard.op_scatterelements import ScatterElements
    from onnxtyped_generated.ops.standard.op_scatternd import ScatterND
    from onnxtyped_generated.ops.standard.op_selu import Selu
    from onnxtyped_generated.ops.standard.op_sequenceat import SequenceAt
    from onnxtyped_generated.ops.standard.op_sequenceconstruct import SequenceConstruct
    from onnxtyped_generated.ops.standard.op_sequenceempty import SequenceEmpty
    from onnxtyped_generated.ops.standard.op_sequenceerase import SequenceErase
    from onnxtyped_generated.ops.standard.op_sequenceinsert import SequenceInsert
    from onnxtyped_generated.ops.standard.op_sequencelength import SequenceLength
    from onnxtyped_generated.ops.standard.op_sequencemap import SequenceMap
    from onnxtyped_generated.ops.standard.op_shape import Shape
    from onnxtyped_generated.ops.standard.op_shrink import Shrink
    from onnxtyped_generated.ops.standard.op_sigmoid import Sigmoid
    from onnxtyped_generated.ops.standard.op_sign import Sign
    from onnxtyped_generated.ops.standard.op_sin import Sin
    from onnxtyped_generated.ops.standard.op_sinh import Sinh
    from onnxtyped_generated.ops.standard.op_size import Size
    from onnxtyped_generated.ops.standard.op_slice import Slice
    from onnxtyped_generated.ops.standard.op_softmax import Softmax
    from onnxtyped_generated.ops.standard.op_softmaxcrossentropyloss import SoftmaxCrossEntropyLoss
    from onnxtyped_generated.ops.standard.op_softplus import Softplus
    from onnxtyped_generated.ops.standard.op_softsign import Softsign
    from onnxtyped_generated.ops.standard.op_spacetodepth import SpaceToDepth
    from onnxtyped_generated.ops.standard.op_split import Split
    from onnxtyped_generated.ops.standard.op_splittosequence import SplitToSequence
    from onnxtyped_generated.ops.standard.op_sqrt import Sqrt
    from onnxtyped_generated.ops.standard.op_squeeze import Squeeze
    from onnxtyped_generated.ops.standard.op_stringconcat import StringConcat
    from onnxtyped_generated.ops.standard.op_stringnormalizer import StringNormalizer
    from onnxtyped_generated.ops.standard.op_stringsplit import StringSplit
    from onnxtyped_generated.ops.standard.op_sub import Sub
    from onnxtyped_generated.ops.standard.op_sum import Sum
    from onnxtyped_generated.ops.standard.op_swiglu import SwiGLU
    from onnxtyped_generated.ops.standard.op_swish import Swish
    from onnxtyped_generated.ops.standard.op_tan import Tan
    from onnxtyped_generated.ops.standard.op_tanh import Tanh
    from onnxtyped_generated.ops.standard.op_tensorscatter import TensorScatter
    from onnxtyped_generated.ops.standard.op_tfidfvectorizer import TfIdfVectorizer
    from onnxtyped_generated.ops.standard.op_thresholdedrelu import ThresholdedRelu
    from onnxtyped_generated.ops.standard.op_tile import Tile
    from onnxtyped_generated.ops.standard.op_topk import TopK
    from onnxtyped_generated.ops.standard.op_transpose import Transpose
    from onnxtyped_generated.ops.standard.op_trilu import Trilu
    from onnxtyped_generated.ops.standard.op_unique import Unique
    from onnxtyped_generated.ops.standard.op_unpack import Unpack
    from onnxtyped_generated.ops.standard.op_unsqueeze import Unsqueeze
    from onnxtyped_generated.ops.standard.op_upsample import Upsample
    from onnxtyped_generated.ops.standard.op_where import Where
    from onnxtyped_generated.ops.standard.op_xor import Xor
else:
    __getattr__, __dir__ = namespace(globals(), "", None)
