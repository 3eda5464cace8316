# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx in opset 9."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = [
    "Abs",
    "Acos",
    "Acosh",
    "Add",
    "And",
    "ArgMax",
    "ArgMin",
    "Asin",
    "Asinh",
    "Atan",
    "Atanh",
    "AveragePool",
    "BatchNormalization",
    "Cast",
    "Ceil",
    "Clip",
    "Compress",
    "Concat",
    "Constant",
    "ConstantOfShape",
    "Conv",
    "ConvTranspose",
    "Cos",
    "Cosh",
    "DepthToSpace",
    "Div",
    "Dropout",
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
    "Gemm",
    "GlobalAveragePool",
    "GlobalLpPool",
    "GlobalMaxPool",
    "Greater",
    "HardSigmoid",
    "Hardmax",
    "Identity",
    "If",
    "InstanceNormalization",
    "IsNaN",
    "LRN",
    "LSTM",
    "LeakyRelu",
    "Less",
    "Log",
    "LogSoftmax",
    "Loop",
    "LpNormalization",
    "LpPool",
    "MatMul",
    "Max",
    "MaxPool",
    "MaxRoiPool",
    "MaxUnpool",
    "Mean",
    "MeanVarianceNormalization",
    "Min",
    "Mul",
    "Multinomial",
    "Neg",
    "NonZero",
    "Not",
    "OneHot",
    "Or",
    "PRelu",
    "Pad",
    "Pow",
    "RNN",
    "RandomNormal",
    "RandomNormalLike",
    "RandomUniform",
    "RandomUniformLike",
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
    "Relu",
    "Reshape",
    "Scan",
    "Scatter",
    "Selu",
    "Shape",
    "Shrink",
    "Sigmoid",
    "Sign",
    "Sin",
    "Sinh",
    "Size",
    "Slice",
    "Softmax",
    "Softplus",
    "Softsign",
    "SpaceToDepth",
    "Split",
    "Sqrt",
    "Squeeze",
    "Sub",
    "Sum",
    "Tan",
    "Tanh",
    "TfIdfVectorizer",
    "Tile",
    "TopK",
    "Transpose",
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
        And_7 as And,
        ArgMax_1 as ArgMax,
        ArgMin_1 as ArgMin,
        Asin_7 as Asin,
        Asinh_9 as Asinh,
        Atan_7 as Atan,
        Atanh_9 as Atanh,
        AveragePool_7 as AveragePool,
        BatchNormalization_9 as BatchNormalization,
        Cast_6 as Cast,
        Ceil_6 as Ceil,
        Clip_6 as Clip,
        Compress_9 as Compress,
        Concat_4 as Concat,
        Constant_1 as Constant,
        ConstantOfShape_9 as ConstantOfShape,
        Conv_1 as Conv,
        ConvTranspose_1 as ConvTranspose,
        Cos_7 as Cos,
        Cosh_9 as Cosh,
        DepthToSpace_1 as DepthToSpace,
        Div_7 as Div,
        Dropout_7 as Dropout,
        Elu_6 as Elu,
        Equal_7 as Equal,
        Erf_9 as Erf,
        Exp_6 as Exp,
        Expand_8 as Expand,
        EyeLike_9 as EyeLike,
        Flatten_1 as Flatten,
        Floor_6 as Floor,
        GRU_7 as GRU,
        Gather_1 as Gather,
        Gemm_7 as Gemm,
        GlobalAveragePool_1 as GlobalAveragePool,
        GlobalLpPool_2 as GlobalLpPool,
        GlobalMaxPool_1 as GlobalMaxPool,
        Greater_7 as Greater,
        HardSigmoid_6 as HardSigmoid,
        Hardmax_1 as Hardmax,
        Identity_1 as Identity,
        If_1 as If,
        InstanceNormalization_6 as InstanceNormalization,
        IsNaN_9 as IsNaN,
        LRN_1 as LRN,
        LSTM_7 as LSTM,
        LeakyRelu_6 as LeakyRelu,
        Less_7 as Less,
        Log_6 as Log,
        LogSoftmax_1 as LogSoftmax,
        Loop_1 as Loop,
        LpNormalization_1 as LpNormalization,
        LpPool_2 as LpPool,
        MatMul_1 as MatMul,
        Max_6 as Max,
        MaxPool_8 as MaxPool,
        MaxRoiPool_1 as MaxRoiPool,
        MaxUnpool_9 as MaxUnpool,
        Mean_6 as Mean,
        MeanVarianceNormalization_9 as MeanVarianceNormalization,
        Min_6 as Min,
        Mul_7 as Mul,
        Multinomial_7 as Multinomial,
        Neg_6 as Neg,
        NonZero_9 as NonZero,
        Not_1 as Not,
        OneHot_9 as OneHot,
        Or_7 as Or,
        PRelu_7 as PRelu,
        Pad_2 as Pad,
        Pow_7 as Pow,
        RNN_7 as RNN,
        RandomNormal_1 as RandomNormal,
        RandomNormalLike_1 as RandomNormalLike,
        RandomUniform_1 as RandomUniform,
        RandomUniformLike_1 as RandomUniformLike,
        Reciprocal_6 as Reciprocal,
        ReduceL1_1 as ReduceL1,
        ReduceL2_1 as ReduceL2,
        ReduceLogSum_1 as ReduceLogSum,
        ReduceLogSumExp_1 as ReduceLogSumExp,
        ReduceMax_1 as ReduceMax,
        ReduceMean_1 as ReduceMean,
        ReduceMin_1 as ReduceMin,
        ReduceProd_1 as ReduceProd,
        ReduceSum_1 as ReduceSum,
        ReduceSumSquare_1 as ReduceSumSquare,
        Relu_6 as Relu,
        Reshape_5 as Reshape,
        Scan_9 as Scan,
        Scatter_9 as Scatter,
        Selu_6 as Selu,
        Shape_1 as Shape,
        Shrink_9 as Shrink,
        Sigmoid_6 as Sigmoid,
        Sign_9 as Sign,
        Sin_7 as Sin,
        Sinh_9 as Sinh,
        Size_1 as Size,
        Slice_1 as Slice,
        Softmax_1 as Softmax,
        Softplus_1 as Softplus,
        Softsign_1 as Softsign,
        SpaceToDepth_1 as SpaceToDepth,
        Split_2 as Split,
        Sqrt_6 as Sqrt,
        Squeeze_1 as Squeeze,
        Sub_7 as Sub,
        Sum_6 as Sum,
        Tan_7 as Tan,
        Tanh_6 as Tanh,
        TfIdfVectorizer_9 as TfIdfVectorizer,
        Tile_6 as Tile,
        TopK_1 as TopK,
        Transpose_1 as Transpose,
        Unsqueeze_1 as Unsqueeze,
        Upsample_9 as Upsample,
        Where_9 as Where,
        Xor_7 as Xor,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.standard.op_abs import Abs_6 as Abs
    from onnxtyped_generated.ops.standard.op_acos import Acos_7 as Acos
    from onnxtyped_generated.ops.standard.op_acosh import Acosh_9 as Acosh
    from onnxtyped_generated.ops.standard.op_add import Add_7 as Add
    from onnxtyped_generated.ops.standard.op_and import And_7 as And
    from onnxtyped_generated.ops.standard.op_argmax import ArgMax_1 as ArgMax
    from onnxtyped_generated.ops.standard.op_argmin import ArgMin_1 as ArgMin
    from onnxtyped_generated.ops.standard.op_asin import Asin_7 as Asin
    from onnxtyped_generated.ops.standard.op_asinh import Asinh_9 as Asinh
    from onnxtyped_generated.ops.standard.op_atan import Atan_7 as Atan
    from onnxtyped_generated.ops.standard.op_atanh import Atanh_9 as Atanh
    from onnxtyped_generated.ops.standard.op_averagepool import AveragePool_7 as AveragePool
    from onnxtyped_generated.ops.standard.op_batchnormalization import (
        BatchNormalization_9 as BatchNormalization,
    )
    from onnxtyped_generated.ops.standard.op_cast import Cast_6 as Cast
    from onnxtyped_generated.ops.standard.op_ceil import Ceil_6 as Ceil
    from onnxtyped_generated.ops.standard.op_clip import Clip_6 as Clip
    from onnxtyped_generated.ops.standard.op_compress import Compress_9 as Compress
    from onnxtyped_generated.ops.standard.op_concat import Concat_4 as Concat
    from onnxtyped_generated.ops.standard.op_constant import Constant_1 as Constant
    from onnxtyped_generated.ops.standard.op_constantofshape import (
        ConstantOfShape_9 as ConstantOfShape,
    )
    from onnxtyped_generated.ops.standard.op_conv import Conv_1 as Conv
    from onnxtyped_generated.ops.standard.op_convtranspose import ConvTranspose_1 as ConvTranspose
    from onnxtyped_generated.ops.standard.op_cos import Cos_7 as Cos
    from onnxtyped_generated.ops.standard.op_cosh import Cosh_9 as Cosh
    from onnxtyped_generated.ops.standard.op_depthtospace import DepthToSpace_1 as DepthToSpace
    from onnxtyped_generated.ops.standard.op_div import Div_7 as Div
    from onnxtyped_generated.ops.standard.op_dropout import Dropout_7 as Dropout
    from onnxtyped_generated.ops.standard.op_elu import Elu_6 as Elu
    from onnxtyped_generated.ops.standard.op_equal import Equal_7 as Equal
    from onnxtyped_generated.ops.standard.op_erf import Erf_9 as Erf
    from onnxtyped_generated.ops.standard.op_exp import Exp_6 as Exp
    from onnxtyped_generated.ops.standard.op_expand import Expand_8 as Expand
    from onnxtyped_generated.ops.standard.op_eyelike import EyeLike_9 as EyeLike
    from onnxtyped_generated.ops.standard.op_flatten import Flatten_1 as Flatten
    from onnxtyped_generated.ops.standard.op_floor import Floor_6 as Floor
    from onnxtyped_generated.ops.standard.op_gru import GRU_7 as GRU
    from onnxtyped_generated.ops.standard.op_gather import Gather_1 as Gather
    from onnxtyped_generated.ops.standard.op_gemm import Gemm_7 as Gemm
    from onnxtyped_generated.ops.standard.op_globalaveragepool import (
        GlobalAveragePool_1 as GlobalAveragePool,
    )
    from onnxtyped_generated.ops.standard.op_globallppool import GlobalLpPool_2 as GlobalLpPool
    from onnxtyped_generated.ops.standard.op_globalmaxpool import GlobalMaxPool_1 as GlobalMaxPool
    from onnxtyped_generated.ops.standard.op_greater import Greater_7 as Greater
    from onnxtyped_generated.ops.standard.op_hardsigmoid import HardSigmoid_6 as HardSigmoid
    from onnxtyped_generated.ops.standard.op_hardmax import Hardmax_1 as Hardmax
    from onnxtyped_generated.ops.standard.op_identity import Identity_1 as Identity
    from onnxtyped_generated.ops.standard.op_if import If_1 as If
    from onnxtyped_generated.ops.standard.op_instancenormalization import (
        InstanceNormalization_6 as InstanceNormalization,
    )
    from onnxtyped_generated.ops.standard.op_isnan import IsNaN_9 as IsNaN
    from onnxtyped_generated.ops.standard.op_lrn import LRN_1 as LRN
    from onnxtyped_generated.ops.standard.op_lstm import LSTM_7 as LSTM
    from onnxtyped_generated.ops.standard.op_leakyrelu import LeakyRelu_6 as LeakyRelu
    from onnxtyped_generated.ops.standard.op_less import Less_7 as Less
    from onnxtyped_generated.ops.standard.op_log import Log_6 as Log
    from onnxtyped_generated.ops.standard.op_logsoftmax import LogSoftmax_1 as LogSoftmax
    from onnxtyped_generated.ops.standard.op_loop import Loop_1 as Loop
    from onnxtyped_generated.ops.standard.op_lpnormalization import (
        LpNormalization_1 as LpNormalization,
    )
    from onnxtyped_generated.ops.standard.op_lppool import LpPool_2 as LpPool
    from onnxtyped_generated.ops.standard.op_matmul import MatMul_1 as MatMul
    from onnxtyped_generated.ops.standard.op_max import Max_6 as Max
    from onnxtyped_generated.ops.standard.op_maxpool import MaxPool_8 as MaxPool
    from onnxtyped_generated.ops.standard.op_maxroipool import MaxRoiPool_1 as MaxRoiPool
    from onnxtyped_generated.ops.standard.op_maxunpool import MaxUnpool_9 as MaxUnpool
    from onnxtyped_generated.ops.standard.op_mean import Mean_6 as Mean
    from onnxtyped_generated.ops.standard.op_meanvariancenormalization import (
        MeanVarianceNormalization_9 as MeanVarianceNormalization,
    )
    from onnxtyped_generated.ops.standard.op_min import Min_6 as Min
    from onnxtyped_generated.ops.standard.op_mul import Mul_7 as Mul
    from onnxtyped_generated.ops.standard.op_multinomial import Multinomial_7 as Multinomial
    from onnxtyped_generated.ops.standard.op_neg import Neg_6 as Neg
    from onnxtyped_generated.ops.standard.op_nonzero import NonZero_9 as NonZero
    from onnxtyped_generated.ops.standard.op_not import Not_1 as Not
    from onnxtyped_generated.ops.standard.op_onehot import OneHot_9 as OneHot
    from onnxtyped_generated.ops.standard.op_or import Or_7 as Or
    from onnxtyped_generated.ops.standard.op_prelu import PRelu_7 as PRelu
    from onnxtyped_generated.ops.standard.op_pad import Pad_2 as Pad
    from onnxtyped_generated.ops.standard.op_pow import Pow_7 as Pow
    from onnxtyped_generated.ops.standard.op_rnn import RNN_7 as RNN
    from onnxtyped_generated.ops.standard.op_randomnormal import RandomNormal_1 as RandomNormal
    from onnxtyped_generated.ops.standard.op_randomnormallike import (
        RandomNormalLike_1 as RandomNormalLike,
    )
    from onnxtyped_generated.ops.standard.op_randomuniform import RandomUniform_1 as RandomUniform
    from onnxtyped_generated.ops.standard.op_randomuniformlike import (
        RandomUniformLike_1 as RandomUniformLike,
    )
    from onnxtyped_generated.ops.standard.op_reciprocal import Reciprocal_6 as Reciprocal
    from onnxtyped_generated.ops.standard.op_reducel1 import ReduceL1_1 as ReduceL1
    from onnxtyped_generated.ops.standard.op_reducel2 import ReduceL2_1 as ReduceL2
    from onnxtyped_generated.ops.standard.op_reducelogsum import ReduceLogSum_1 as ReduceLogSum
    from onnxtyped_generated.ops.standard.op_reducelogsumexp import (
        ReduceLogSumExp_1 as ReduceLogSumExp,
    )
    from onnxtyped_generated.ops.standard.op_reducemax import ReduceMax_1 as ReduceMax
    from onnxtyped_generated.ops.standard.op_reducemean import ReduceMean_1 as ReduceMean
    from onnxtyped_generated.ops.standard.op_reducemin import ReduceMin_1 as ReduceMin
    from onnxtyped_generated.ops.standard.op_reduceprod import ReduceProd_1 as ReduceProd
    from onnxtyped_generated.ops.standard.op_reducesum import ReduceSum_1 as ReduceSum
    from onnxtyped_generated.ops.standard.op_reducesumsquare import (
        ReduceSumSquare_1 as ReduceSumSquare,
    )
    from onnxtyped_generated.ops.standard.op_relu import Relu_6 as Relu
    from onnxtyped_generated.ops.standard.op_reshape import Reshape_5 as Reshape
    from onnxtyped_generated.ops.standard.op_scan import Scan_9 as Scan
    from onnxtyped_generated.ops.standard.op_scatter import Scatter_9 as Scatter
    from onnxtyped_generated.ops.standard.op_selu import Selu_6 as Selu
    from onnxtyped_generated.ops.standard.op_shape import Shape_1 as Shape
    from onnxtyped_generated.ops.standard.op_shrink import Shrink_9 as Shrink
    from onnxtyped_generated.ops.standard.op_sigmoid import Sigmoid_6 as Sigmoid
    from onnxtyped_generated.ops.standard.op_sign import Sign_9 as Sign
    from onnxtyped_generated.ops.standard.op_sin import Sin_7 as Sin
    from onnxtyped_generated.ops.standard.op_sinh import Sinh_9 as Sinh
    from onnxtyped_generated.ops.standard.op_size import Size_1 as Size
    from onnxtyped_generated.ops.standard.op_slice import Slice_1 as Slice
    from onnxtyped_generated.ops.standard.op_softmax import Softmax_1 as Softmax
    from onnxtyped_generated.ops.standard.op_softplus import Softplus_1 as Softplus
    from onnxtyped_generated.ops.standard.op_softsign import Softsign_1 as Softsign
    from onnxtyped_generated.ops.standard.op_spacetodepth import SpaceToDepth_1 as SpaceToDepth
    from onnxtyped_generated.ops.standard.op_split import Split_2 as Split
    from onnxtyped_generated.ops.standard.op_sqrt import Sqrt_6 as Sqrt
    from onnxtyped_generated.ops.standard.op_squeeze import Squeeze_1 as Squeeze
    from onnxtyped_generated.ops.standard.op_sub import Sub_7 as Sub
    from onnxtyped_generated.ops.standard.op_sum import Sum_6 as Sum
    from onnxtyped_generated.ops.standard.op_tan import Tan_7 as Tan
    from onnxtyped_generated.ops.standard.op_tanh import Tanh_6 as Tanh
    from onnxtyped_generated.ops.standard.op_tfidfvectorizer import (
        TfIdfVectorizer_9 as TfIdfVectorizer,
    )
    from onnxtyped_generated.ops.standard.op_tile import Tile_6 as Tile
    from onnxtyped_generated.ops.standard.op_topk import TopK_1 as TopK
    from onnxtyped_generated.ops.standard.op_transpose import Transpose_1 as Transpose
    from onnxtyped_generated.ops.standard.op_unsqueeze import Unsqueeze_1 as Unsqueeze
    from onnxtyped_generated.ops.standard.op_upsample import Upsample_9 as Upsample
    from onnxtyped_generated.ops.standard.op_where import Where_9 as Where
    from onnxtyped_generated.ops.standard.op_xor import Xor_7 as Xor
else:
    __getattr__, __dir__ = namespace(globals(), "", 9)
