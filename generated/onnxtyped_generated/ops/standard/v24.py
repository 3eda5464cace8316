# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx in opset 24."""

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
    "BitShift",
    "BitwiseAnd",
    "BitwiseNot",
    "BitwiseOr",
    "BitwiseXor",
    "BlackmanWindow",
    "Cast",
    "CastLike",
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
    "CumSum",
    "DFT",
    "DeformConv",
    "DepthToSpace",
    "DequantizeLinear",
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
    "EyeLike",
    "Flatten",
    "Floor",
    "GRU",
    "Gather",
    "GatherElements",
    "GatherND",
    "Gelu",
    "Gemm",
    "GlobalAveragePool",
    "GlobalLpPool",
    "GlobalMaxPool",
    "Greater",
    "GreaterOrEqual",
    "GridSample",
    "GroupNormalization",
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
    "Log",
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
    "Unsqueeze",
    "Upsample",
    "Where",
    "Xor",
]
MYPY: Final = False
if MYPY:
    from onnxtyped_generated.ops.standard.views import (
        Abs_6 as Abs,
        Acos_7 as Acos,
        Acosh_9 as Acosh,
        Add_7 as Add,
        AffineGrid_20 as AffineGrid,
        And_7 as And,
        ArgMax_12 as ArgMax,
        ArgMin_12 as ArgMin,
        Asin_7 as Asin,
        Asinh_9 as Asinh,
        Atan_7 as Atan,
        Atanh_9 as Atanh,
        Attention_24 as Attention,
        AveragePool_22 as AveragePool,
        BatchNormalization_14 as BatchNormalization,
        Bernoulli_15 as Bernoulli,
        BitShift_11 as BitShift,
        BitwiseAnd_18 as BitwiseAnd,
        BitwiseNot_18 as BitwiseNot,
        BitwiseOr_18 as BitwiseOr,
        BitwiseXor_18 as BitwiseXor,
        BlackmanWindow_17 as BlackmanWindow,
        Cast_24 as Cast,
        CastLike_24 as CastLike,
        Ceil_6 as Ceil,
        Celu_12 as Celu,
        CenterCropPad_18 as CenterCropPad,
        Clip_11 as Clip,
        Col2Im_18 as Col2Im,
        Compress_9 as Compress,
        Concat_4 as Concat,
        ConcatFromSequence_11 as ConcatFromSequence,
        Constant_12 as Constant,
        ConstantOfShape_9 as ConstantOfShape,
        Conv_1 as Conv,
        ConvInteger_10 as ConvInteger,
        ConvTranspose_1 as ConvTranspose,
        Cos_7 as Cos,
        Cosh_9 as Cosh,
        CumSum_11 as CumSum,
        DFT_20 as DFT,
        DeformConv_19 as DeformConv,
        DepthToSpace_11 as DepthToSpace,
        DequantizeLinear_23 as DequantizeLinear,
        Det_11 as Det,
        Div_7 as Div,
        Dropout_12 as Dropout,
        DynamicQuantizeLinear_11 as DynamicQuantizeLinear,
        Einsum_12 as Einsum,
        Elu_6 as Elu,
        Equal_7 as Equal,
        Erf_9 as Erf,
        Exp_6 as Exp,
        Expand_8 as Expand,
        EyeLike_9 as EyeLike,
        Flatten_1 as Flatten,
        Floor_6 as Floor,
        GRU_14 as GRU,
        Gather_1 as Gather,
        GatherElements_11 as GatherElements,
        GatherND_12 as GatherND,
        Gelu_20 as Gelu,
        Gemm_11 as Gemm,
        GlobalAveragePool_1 as GlobalAveragePool,
        GlobalLpPool_2 as GlobalLpPool,
        GlobalMaxPool_1 as GlobalMaxPool,
        Greater_7 as Greater,
        GreaterOrEqual_12 as GreaterOrEqual,
        GridSample_20 as GridSample,
        GroupNormalization_21 as GroupNormalization,
        HammingWindow_17 as HammingWindow,
        HannWindow_17 as HannWindow,
        HardSigmoid_6 as HardSigmoid,
        HardSwish_14 as HardSwish,
        Hardmax_13 as Hardmax,
        Identity_1 as Identity,
        If_1 as If,
        ImageDecoder_20 as ImageDecoder,
        InstanceNormalization_6 as InstanceNormalization,
        IsInf_10 as IsInf,
        IsNaN_9 as IsNaN,
        LRN_1 as LRN,
        LSTM_14 as LSTM,
        LayerNormalization_17 as LayerNormalization,
        LeakyRelu_6 as LeakyRelu,
        Less_7 as Less,
        LessOrEqual_12 as LessOrEqual,
        Log_6 as Log,
        LogSoftmax_13 as LogSoftmax,
        Loop_11 as Loop,
        LpNormalization_1 as LpNormalization,
        LpPool_22 as LpPool,
        MatMul_1 as MatMul,
        MatMulInteger_10 as MatMulInteger,
        Max_6 as Max,
        MaxPool_22 as MaxPool,
        MaxRoiPool_1 as MaxRoiPool,
        MaxUnpool_9 as MaxUnpool,
        Mean_6 as Mean,
        MeanVarianceNormalization_9 as MeanVarianceNormalization,
        MelWeightMatrix_17 as MelWeightMatrix,
        Min_6 as Min,
        Mish_18 as Mish,
        Mod_10 as Mod,
        Mul_7 as Mul,
        Multinomial_7 as Multinomial,
        Neg_6 as Neg,
        NegativeLogLikelihoodLoss_12 as NegativeLogLikelihoodLoss,
        NonMaxSuppression_10 as NonMaxSuppression,
        NonZero_9 as NonZero,
        Not_1 as Not,
        OneHot_9 as OneHot,
        Optional_15 as Optional,
        OptionalGetElement_15 as OptionalGetElement,
        OptionalHasElement_18 as OptionalHasElement,
        Or_7 as Or,
        PRelu_7 as PRelu,
        Pad_19 as Pad,
        Pow_7 as Pow,
        QLinearConv_10 as QLinearConv,
        QLinearMatMul_10 as QLinearMatMul,
        QuantizeLinear_23 as QuantizeLinear,
        RMSNormalization_23 as RMSNormalization,
        RNN_14 as RNN,
        RandomNormal_1 as RandomNormal,
        RandomNormalLike_1 as RandomNormalLike,
        RandomUniform_1 as RandomUniform,
        RandomUniformLike_1 as RandomUniformLike,
        Range_11 as Range,
        Reciprocal_6 as Reciprocal,
        ReduceL1_18 as ReduceL1,
        ReduceL2_18 as ReduceL2,
        ReduceLogSum_18 as ReduceLogSum,
        ReduceLogSumExp_18 as ReduceLogSumExp,
        ReduceMax_18 as ReduceMax,
        ReduceMean_18 as ReduceMean,
        ReduceMin_18 as ReduceMin,
        ReduceProd_18 as ReduceProd,
        ReduceSum_13 as ReduceSum,
        ReduceSumSquare_18 as ReduceSumSquare,
        RegexFullMatch_20 as RegexFullMatch,
        Relu_6 as Relu,
        Reshape_14 as Reshape,
        Resize_19 as Resize,
        ReverseSequence_10 as ReverseSequence,
        RoiAlign_16 as RoiAlign,
        RotaryEmbedding_23 as RotaryEmbedding,
        Round_11 as Round,
        STFT_17 as STFT,
        Scan_9 as Scan,
        Scatter_11 as Scatter,
        ScatterElements_18 as ScatterElements,
        ScatterND_18 as ScatterND,
        Selu_6 as Selu,
        SequenceAt_11 as SequenceAt,
        SequenceConstruct_11 as SequenceConstruct,
        SequenceEmpty_11 as SequenceEmpty,
        SequenceErase_11 as SequenceErase,
        SequenceInsert_11 as SequenceInsert,
        SequenceLength_11 as SequenceLength,
        SequenceMap_17 as SequenceMap,
        Shape_15 as Shape,
        Shrink_9 as Shrink,
        Sigmoid_6 as Sigmoid,
        Sign_9 as Sign,
        Sin_7 as Sin,
        Sinh_9 as Sinh,
        Size_1 as Size,
        Slice_10 as Slice,
        Softmax_13 as Softmax,
        SoftmaxCrossEntropyLoss_12 as SoftmaxCrossEntropyLoss,
        Softplus_1 as Softplus,
        Softsign_1 as Softsign,
        SpaceToDepth_1 as SpaceToDepth,
        Split_18 as Split,
        SplitToSequence_11 as SplitToSequence,
        Sqrt_6 as Sqrt,
        Squeeze_13 as Squeeze,
        StringConcat_20 as StringConcat,
        StringNormalizer_10 as StringNormalizer,
        StringSplit_20 as StringSplit,
        Sub_7 as Sub,
        Sum_6 as Sum,
        Swish_24 as Swish,
        Tan_7 as Tan,
        Tanh_6 as Tanh,
        TensorScatter_24 as TensorScatter,
        TfIdfVectorizer_9 as TfIdfVectorizer,
        ThresholdedRelu_10 as ThresholdedRelu,
        Tile_6 as Tile,
        TopK_11 as TopK,
        Transpose_1 as Transpose,
        Trilu_14 as Trilu,
        Unique_11 as Unique,
        Unsqueeze_13 as Unsqueeze,
        Upsample_10 as Upsample,
        Where_9 as Where,
        Xor_7 as Xor,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.standard.op_abs import Abs_6 as Abs
    from onnxtyped_generated.ops.standard.op_acos import Acos_7 as Acos
    from onnxtyped_generated.ops.standard.op_acosh import Acosh_9 as Acosh
    from onnxtyped_generated.ops.standard.op_add import Add_7 as Add
    from onnxtyped_generated.ops.standard.op_affinegrid import AffineGrid_20 as AffineGrid
    from onnxtyped_generated.ops.standard.op_and import And_7 as And
    from onnxtyped_generated.ops.standard.op_argmax import ArgMax_12 as ArgMax
    from onnxtyped_generated.ops.standard.op_argmin import ArgMin_12 as ArgMin
    from onnxtyped_generated.ops.standard.op_asin import Asin_7 as Asin
    from onnxtyped_generated.ops.standard.op_asinh import Asinh_9 as Asinh
    from onnxtyped_generated.ops.standard.op_atan import Atan_7 as Atan
    from onnxtyped_generated.ops.standard.op_atanh import Atanh_9 as Atanh
    from onnxtyped_generated.ops.standard.op_attention import Attention_24 as Attention
    from onnxtyped_generated.ops.standard.op_averagepool import AveragePool_22 as AveragePool
    from onnxtyped_generated.ops.standard.op_batchnormalization import (
        BatchNormalization_14 as BatchNormalization,
    )
    from onnxtyped_generated.ops.standard.op_bernoulli import Bernoulli_15 as Bernoulli
    from onnxtyped_generated.ops.standard.op_bitshift import BitShift_11 as BitShift
    from onnxtyped_generated.ops.standard.op_bitwiseand import BitwiseAnd_18 as BitwiseAnd
    from onnxtyped_generated.ops.standard.op_bitwisenot import BitwiseNot_18 as BitwiseNot
    from onnxtyped_generated.ops.standard.op_bitwiseor import BitwiseOr_18 as BitwiseOr
    from onnxtyped_generated.ops.standard.op_bitwisexor import BitwiseXor_18 as BitwiseXor
    from onnxtyped_generated.ops.standard.op_blackmanwindow import (
        BlackmanWindow_17 as BlackmanWindow,
    )
    from onnxtyped_generated.ops.standard.op_cast import Cast_24 as Cast
    from onnxtyped_generated.ops.standard.op_castlike import CastLike_24 as CastLike
    from onnxtyped_generated.ops.standard.op_ceil import Ceil_6 as Ceil
    from onnxtyped_generated.ops.standard.op_celu import Celu_12 as Celu
    from onnxtyped_generated.ops.standard.op_centercroppad import CenterCropPad_18 as CenterCropPad
    from onnxtyped_generated.ops.standard.op_clip import Clip_11 as Clip
    from onnxtyped_generated.ops.standard.op_col2im import Col2Im_18 as Col2Im
    from onnxtyped_generated.ops.standard.op_compress import Compress_9 as Compress
    from onnxtyped_generated.ops.standard.op_concat import Concat_4 as Concat
    from onnxtyped_generated.ops.standard.op_concatfromsequence import (
        ConcatFromSequence_11 as ConcatFromSequence,
    )
    from onnxtyped_generated.ops.standard.op_constant import Constant_12 as Constant
    from onnxtyped_generated.ops.standard.op_constantofshape import (
        ConstantOfShape_9 as ConstantOfShape,
    )
    from onnxtyped_generated.ops.standard.op_conv import Conv_1 as Conv
    from onnxtyped_generated.ops.standard.op_convinteger import ConvInteger_10 as ConvInteger
    from onnxtyped_generated.ops.standard.op_convtranspose import ConvTranspose_1 as ConvTranspose
    from onnxtyped_generated.ops.standard.op_cos import Cos_7 as Cos
    from onnxtyped_generated.ops.standard.op_cosh import Cosh_9 as Cosh
    from onnxtyped_generated.ops.standard.op_cumsum import CumSum_11 as CumSum
    from onnxtyped_generated.ops.standard.op_dft import DFT_20 as DFT
    from onnxtyped_generated.ops.standard.op_deformconv import DeformConv_19 as DeformConv
    from onnxtyped_generated.ops.standard.op_depthtospace import DepthToSpace_11 as DepthToSpace
    from onnxtyped_generated.ops.standard.op_dequantizelinear import (
        DequantizeLinear_23 as DequantizeLinear,
    )
    from onnxtyped_generated.ops.standard.op_det import Det_11 as Det
    from onnxtyped_generated.ops.standard.op_div import Div_7 as Div
    from onnxtyped_generated.ops.standard.op_dropout import Dropout_12 as Dropout
    from onnxtyped_generated.ops.standard.op_dynamicquantizelinear import (
        DynamicQuantizeLinear_11 as DynamicQuantizeLinear,
    )
    from onnxtyped_generated.ops.standard.op_einsum import Einsum_12 as Einsum
    from onnxtyped_generated.ops.standard.op_elu import Elu_6 as Elu
    from onnxtyped_generated.ops.standard.op_equal import Equal_7 as Equal
    from onnxtyped_generated.ops.standard.op_erf import Erf_9 as Erf
    from onnxtyped_generated.ops.standard.op_exp import Exp_6 as Exp
    from onnxtyped_generated.ops.standard.op_expand import Expand_8 as Expand
    from onnxtyped_generated.ops.standard.op_eyelike import EyeLike_9 as EyeLike
    from onnxtyped_generated.ops.standard.op_flatten import Flatten_1 as Flatten
    from onnxtyped_generated.ops.standard.op_floor import Floor_6 as Floor
    from onnxtyped_generated.ops.standard.op_gru import GRU_14 as GRU
    from onnxtyped_generated.ops.standard.op_gather import Gather_1 as Gather
    from onnxtyped_generated.ops.standard.op_gatherelements import (
        GatherElements_11 as GatherElements,
    )
    from onnxtyped_generated.ops.standard.op_gathernd import GatherND_12 as GatherND
    from onnxtyped_generated.ops.standard.op_gelu import Gelu_20 as Gelu
    from onnxtyped_generated.ops.standard.op_gemm import Gemm_11 as Gemm
    from onnxtyped_generated.ops.standard.op_globalaveragepool import (
        GlobalAveragePool_1 as GlobalAveragePool,
    )
    from onnxtyped_generated.ops.standard.op_globallppool import GlobalLpPool_2 as GlobalLpPool
    from onnxtyped_generated.ops.standard.op_globalmaxpool import GlobalMaxPool_1 as GlobalMaxPool
    from onnxtyped_generated.ops.standard.op_greater import Greater_7 as Greater
    from onnxtyped_generated.ops.standard.op_greaterorequal import (
        GreaterOrEqual_12 as GreaterOrEqual,
    )
    from onnxtyped_generated.ops.standard.op_gridsample import GridSample_20 as GridSample
    from onnxtyped_generated.ops.standard.op_groupnormalization import (
        GroupNormalization_21 as GroupNormalization,
    )
    from onnxtyped_generated.ops.standard.op_hammingwindow import HammingWindow_17 as HammingWindow
    from onnxtyped_generated.ops.standard.op_hannwindow import HannWindow_17 as HannWindow
    from onnxtyped_generated.ops.standard.op_hardsigmoid import HardSigmoid_6 as HardSigmoid
    from onnxtyped_generated.ops.standard.op_hardswish import HardSwish_14 as HardSwish
    from onnxtyped_generated.ops.standard.op_hardmax import Hardmax_13 as Hardmax
    from onnxtyped_generated.ops.standard.op_identity import Identity_1 as Identity
    from onnxtyped_generated.ops.standard.op_if import If_1 as If
    from onnxtyped_generated.ops.standard.op_imagedecoder import ImageDecoder_20 as ImageDecoder
    from onnxtyped_generated.ops.standard.op_instancenormalization import (
        InstanceNormalization_6 as InstanceNormalization,
    )
    from onnxtyped_generated.ops.standard.op_isinf import IsInf_10 as IsInf
    from onnxtyped_generated.ops.standard.op_isnan import IsNaN_9 as IsNaN
    from onnxtyped_generated.ops.standard.op_lrn import LRN_1 as LRN
    from onnxtyped_generated.ops.standard.op_lstm import LSTM_14 as LSTM
    from onnxtyped_generated.ops.standard.op_layernormalization import (
        LayerNormalization_17 as LayerNormalization,
    )
    from onnxtyped_generated.ops.standard.op_leakyrelu import LeakyRelu_6 as LeakyRelu
    from onnxtyped_generated.ops.standard.op_less import Less_7 as Less
    from onnxtyped_generated.ops.standard.op_lessorequal import LessOrEqual_12 as LessOrEqual
    from onnxtyped_generated.ops.standard.op_log import Log_6 as Log
    from onnxtyped_generated.ops.standard.op_logsoftmax import LogSoftmax_13 as LogSoftmax
    from onnxtyped_generated.ops.standard.op_loop import Loop_11 as Loop
    from onnxtyped_generated.ops.standard.op_lpnormalization import (
        LpNormalization_1 as LpNormalization,
    )
    from onnxtyped_generated.ops.standard.op_lppool import LpPool_22 as LpPool
    from onnxtyped_generated.ops.standard.op_matmul import MatMul_1 as MatMul
    from onnxtyped_generated.ops.standard.op_matmulinteger import MatMulInteger_10 as MatMulInteger
    from onnxtyped_generated.ops.standard.op_max import Max_6 as Max
    from onnxtyped_generated.ops.standard.op_maxpool import MaxPool_22 as MaxPool
    from onnxtyped_generated.ops.standard.op_maxroipool import MaxRoiPool_1 as MaxRoiPool
    from onnxtyped_generated.ops.standard.op_maxunpool import MaxUnpool_9 as MaxUnpool
    from onnxtyped_generated.ops.standard.op_mean import Mean_6 as Mean
    from onnxtyped_generated.ops.standard.op_meanvariancenormalization import (
        MeanVarianceNormalization_9 as MeanVarianceNormalization,
    )
    from onnxtyped_generated.ops.standard.op_melweightmatrix import (
        MelWeightMatrix_17 as MelWeightMatrix,
    )
    from onnxtyped_generated.ops.standard.op_min import Min_6 as Min
    from onnxtyped_generated.ops.standard.op_mish import Mish_18 as Mish
    from onnxtyped_generated.ops.standard.op_mod import Mod_10 as Mod
    from onnxtyped_generated.ops.standard.op_mul import Mul_7 as Mul
    from onnxtyped_generated.ops.standard.op_multinomial import Multinomial_7 as Multinomial
    from onnxtyped_generated.ops.standard.op_neg import Neg_6 as Neg
    from onnxtyped_generated.ops.standard.op_negativeloglikelihoodloss import (
        NegativeLogLikelihoodLoss_12 as NegativeLogLikelihoodLoss,
    )
    from onnxtyped_generated.ops.standard.op_nonmaxsuppression import (
        NonMaxSuppression_10 as NonMaxSuppression,
    )
    from onnxtyped_generated.ops.standard.op_nonzero import NonZero_9 as NonZero
    from onnxtyped_generated.ops.standard.op_not import Not_1 as Not
    from onnxtyped_generated.ops.standard.op_onehot import OneHot_9 as OneHot
    from onnxtyped_generated.ops.standard.op_optional import Optional_15 as Optional
    from onnxtyped_generated.ops.standard.op_optionalgetelement import (
        OptionalGetElement_15 as OptionalGetElement,
    )
    from onnxtyped_generated.ops.standard.op_optionalhaselement import (
        OptionalHasElement_18 as OptionalHasElement,
    )
    from onnxtyped_generated.ops.standard.op_or import Or_7 as Or
    from onnxtyped_generated.ops.standard.op_prelu import PRelu_7 as PRelu
    from onnxtyped_generated.ops.standard.op_pad import Pad_19 as Pad
    from onnxtyped_generated.ops.standard.op_pow import Pow_7 as Pow
    from onnxtyped_generated.ops.standard.op_qlinearconv import QLinearConv_10 as QLinearConv
    from onnxtyped_generated.ops.standard.op_qlinearmatmul import QLinearMatMul_10 as QLinearMatMul
    from onnxtyped_generated.ops.standard.op_quantizelinear import (
        QuantizeLinear_23 as QuantizeLinear,
    )
    from onnxtyped_generated.ops.standard.op_rmsnormalization import (
        RMSNormalization_23 as RMSNormalization,
    )
    from onnxtyped_generated.ops.standard.op_rnn import RNN_14 as RNN
    from onnxtyped_generated.ops.standard.op_randomnormal import RandomNormal_1 as RandomNormal
    from onnxtyped_generated.ops.standard.op_randomnormallike import (
        RandomNormalLike_1 as RandomNormalLike,
    )
    from onnxtyped_generated.ops.standard.op_randomuniform import RandomUniform_1 as RandomUniform
    from onnxtyped_generated.ops.standard.op_randomuniformlike import (
        RandomUniformLike_1 as RandomUniformLike,
    )
    from onnxtyped_generated.ops.standard.op_range import Range_11 as Range
    from onnxtyped_generated.ops.standard.op_reciprocal import Reciprocal_6 as Reciprocal
    from onnxtyped_generated.ops.standard.op_reducel1 import ReduceL1_18 as ReduceL1
    from onnxtyped_generated.ops.standard.op_reducel2 import ReduceL2_18 as ReduceL2
    from onnxtyped_generated.ops.standard.op_reducelogsum import ReduceLogSum_18 as ReduceLogSum
    from onnxtyped_generated.ops.standard.op_reducelogsumexp import (
        ReduceLogSumExp_18 as ReduceLogSumExp,
    )
    from onnxtyped_generated.ops.standard.op_reducemax import ReduceMax_18 as ReduceMax
    from onnxtyped_generated.ops.standard.op_reducemean import ReduceMean_18 as ReduceMean
    from onnxtyped_generated.ops.standard.op_reducemin import ReduceMin_18 as ReduceMin
    from onnxtyped_generated.ops.standard.op_reduceprod import ReduceProd_18 as ReduceProd
    from onnxtyped_generated.ops.standard.op_reducesum import ReduceSum_13 as ReduceSum
    from onnxtyped_generated.ops.standard.op_reducesumsquare import (
        ReduceSumSquare_18 as ReduceSumSquare,
    )
    from onnxtyped_generated.ops.standard.op_regexfullmatch import (
        RegexFullMatch_20 as RegexFullMatch,
    )
    from onnxtyped_generated.ops.standard.op_relu import Relu_6 as Relu
    from onnxtyped_generated.ops.standard.op_reshape import Reshape_14 as Reshape
    from onnxtyped_generated.ops.standard.op_resize import Resize_19 as Resize
    from onnxtyped_generated.ops.standard.op_reversesequence import (
        ReverseSequence_10 as ReverseSequence,
    )
    from onnxtyped_generated.ops.standard.op_roialign import RoiAlign_16 as RoiAlign
    from onnxtyped_generated.ops.standard.op_rotaryembedding import (
        RotaryEmbedding_23 as RotaryEmbedding,
    )
    from onnxtyped_generated.ops.standard.op_round import Round_11 as Round
    from onnxtyped_generated.ops.standard.op_stft import STFT_17 as STFT
    from onnxtyped_generated.ops.standard.op_scan import Scan_9 as Scan
    from onnxtyped_generated.ops.standard.op_scatter import Scatter_11 as Scatter
    from onnxtyped_generated.ops.standard.op_scatterelements import (
        ScatterElements_18 as ScatterElements,
    )
    from onnxtyped_generated.ops.standard.op_scatternd import ScatterND_18 as ScatterND
    from onnxtyped_generated.ops.standard.op_selu import Selu_6 as Selu
    from onnxtyped_generated.ops.standard.op_sequenceat import SequenceAt_11 as SequenceAt
    from onnxtyped_generated.ops.standard.op_sequenceconstruct import (
        SequenceConstruct_11 as SequenceConstruct,
    )
    from onnxtyped_generated.ops.standard.op_sequenceempty import SequenceEmpty_11 as SequenceEmpty
    from onnxtyped_generated.ops.standard.op_sequenceerase import SequenceErase_11 as SequenceErase
    from onnxtyped_generated.ops.standard.op_sequenceinsert import (
        SequenceInsert_11 as SequenceInsert,
    )
    from onnxtyped_generated.ops.standard.op_sequencelength import (
        SequenceLength_11 as SequenceLength,
    )
    from onnxtyped_generated.ops.standard.op_sequencemap import SequenceMap_17 as SequenceMap
    from onnxtyped_generated.ops.standard.op_shape import Shape_15 as Shape
    from onnxtyped_generated.ops.standard.op_shrink import Shrink_9 as Shrink
    from onnxtyped_generated.ops.standard.op_sigmoid import Sigmoid_6 as Sigmoid
    from onnxtyped_generated.ops.standard.op_sign import Sign_9 as Sign
    from onnxtyped_generated.ops.standard.op_sin import Sin_7 as Sin
    from onnxtyped_generated.ops.standard.op_sinh import Sinh_9 as Sinh
    from onnxtyped_generated.ops.standard.op_size import Size_1 as Size
    from onnxtyped_generated.ops.standard.op_slice import Slice_10 as Slice
    from onnxtyped_generated.ops.standard.op_softmax import Softmax_13 as Softmax
    from onnxtyped_generated.ops.standard.op_softmaxcrossentropyloss import (
        SoftmaxCrossEntropyLoss_12 as SoftmaxCrossEntropyLoss,
    )
    from onnxtyped_generated.ops.standard.op_softplus import Softplus_1 as Softplus
    from onnxtyped_generated.ops.standard.op_softsign import Softsign_1 as Softsign
    from onnxtyped_generated.ops.standard.op_spacetodepth import SpaceToDepth_1 as SpaceToDepth
    from onnxtyped_generated.ops.standard.op_split import Split_18 as Split
    from onnxtyped_generated.ops.standard.op_splittosequence import (
        SplitToSequence_11 as SplitToSequence,
    )
    from onnxtyped_generated.ops.standard.op_sqrt import Sqrt_6 as Sqrt
    from onnxtyped_generated.ops.standard.op_squeeze import Squeeze_13 as Squeeze
    from onnxtyped_generated.ops.standard.op_stringconcat import StringConcat_20 as StringConcat
    from onnxtyped_generated.ops.standard.op_stringnormalizer import (
        StringNormalizer_10 as StringNormalizer,
    )
    from onnxtyped_generated.ops.standard.op_stringsplit import StringSplit_20 as StringSplit
    from onnxtyped_generated.ops.standard.op_sub import Sub_7 as Sub
    from onnxtyped_generated.ops.standard.op_sum import Sum_6 as Sum
    from onnxtyped_generated.ops.standard.op_swish import Swish_24 as Swish
    from onnxtyped_generated.ops.standard.op_tan import Tan_7 as Tan
    from onnxtyped_generated.ops.standard.op_tanh import Tanh_6 as Tanh
    from onnxtyped_generated.ops.standard.op_tensorscatter import TensorScatter_24 as TensorScatter
    from onnxtyped_generated.ops.standard.op_tfidfvectorizer import (
        TfIdfVectorizer_9 as TfIdfVectorizer,
    )
    from onnxtyped_generated.ops.standard.op_thresholdedrelu import (
        ThresholdedRelu_10 as ThresholdedRelu,
    )
    from onnxtyped_generated.ops.standard.op_tile import Tile_6 as Tile
    from onnxtyped_generated.ops.standard.op_topk import TopK_11 as TopK
    from onnxtyped_generated.ops.standard.op_transpose import Transpose_1 as Transpose
    from onnxtyped_generated.ops.standard.op_trilu import Trilu_14 as Trilu
    from onnxtyped_generated.ops.standard.op_unique import Unique_11 as Unique
    from onnxtyped_generated.ops.standard.op_unsqueeze import Unsqueeze_13 as Unsqueeze
    from onnxtyped_generated.ops.standard.op_upsample import Upsample_10 as Upsample
    from onnxtyped_generated.ops.standard.op_where import Where_9 as Where
    from onnxtyped_generated.ops.standard.op_xor import Xor_7 as Xor
else:
    __getattr__, __dir__ = namespace(globals(), "", 24)
