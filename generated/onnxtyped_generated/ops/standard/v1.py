# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx in opset 1."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = [
    "Abs",
    "Add",
    "And",
    "ArgMax",
    "ArgMin",
    "AveragePool",
    "BatchNormalization",
    "Cast",
    "Ceil",
    "Clip",
    "Concat",
    "Constant",
    "Conv",
    "ConvTranspose",
    "DepthToSpace",
    "Div",
    "Dropout",
    "Elu",
    "Equal",
    "Exp",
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
    "Mean",
    "Min",
    "Mul",
    "Neg",
    "Not",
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
    "Selu",
    "Shape",
    "Sigmoid",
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
    "Tanh",
    "Tile",
    "TopK",
    "Transpose",
    "Unsqueeze",
    "Upsample",
    "Xor",
]
MYPY: Final = False
if MYPY:
    from onnxtyped_generated.ops.standard.views import (
        Abs_1 as Abs,
        Add_1 as Add,
        And_1 as And,
        ArgMax_1 as ArgMax,
        ArgMin_1 as ArgMin,
        AveragePool_1 as AveragePool,
        BatchNormalization_1 as BatchNormalization,
        Cast_1 as Cast,
        Ceil_1 as Ceil,
        Clip_1 as Clip,
        Concat_1 as Concat,
        Constant_1 as Constant,
        Conv_1 as Conv,
        ConvTranspose_1 as ConvTranspose,
        DepthToSpace_1 as DepthToSpace,
        Div_1 as Div,
        Dropout_1 as Dropout,
        Elu_1 as Elu,
        Equal_1 as Equal,
        Exp_1 as Exp,
        Flatten_1 as Flatten,
        Floor_1 as Floor,
        GRU_1 as GRU,
        Gather_1 as Gather,
        Gemm_1 as Gemm,
        GlobalAveragePool_1 as GlobalAveragePool,
        GlobalLpPool_1 as GlobalLpPool,
        GlobalMaxPool_1 as GlobalMaxPool,
        Greater_1 as Greater,
        HardSigmoid_1 as HardSigmoid,
        Hardmax_1 as Hardmax,
        Identity_1 as Identity,
        If_1 as If,
        InstanceNormalization_1 as InstanceNormalization,
        LRN_1 as LRN,
        LSTM_1 as LSTM,
        LeakyRelu_1 as LeakyRelu,
        Less_1 as Less,
        Log_1 as Log,
        LogSoftmax_1 as LogSoftmax,
        Loop_1 as Loop,
        LpNormalization_1 as LpNormalization,
        LpPool_1 as LpPool,
        MatMul_1 as MatMul,
        Max_1 as Max,
        MaxPool_1 as MaxPool,
        MaxRoiPool_1 as MaxRoiPool,
        Mean_1 as Mean,
        Min_1 as Min,
        Mul_1 as Mul,
        Neg_1 as Neg,
        Not_1 as Not,
        Or_1 as Or,
        PRelu_1 as PRelu,
        Pad_1 as Pad,
        Pow_1 as Pow,
        RNN_1 as RNN,
        RandomNormal_1 as RandomNormal,
        RandomNormalLike_1 as RandomNormalLike,
        RandomUniform_1 as RandomUniform,
        RandomUniformLike_1 as RandomUniformLike,
        Reciprocal_1 as Reciprocal,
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
        Relu_1 as Relu,
        Reshape_1 as Reshape,
        Selu_1 as Selu,
        Shape_1 as Shape,
        Sigmoid_1 as Sigmoid,
        Size_1 as Size,
        Slice_1 as Slice,
        Softmax_1 as Softmax,
        Softplus_1 as Softplus,
        Softsign_1 as Softsign,
        SpaceToDepth_1 as SpaceToDepth,
        Split_1 as Split,
        Sqrt_1 as Sqrt,
        Squeeze_1 as Squeeze,
        Sub_1 as Sub,
        Sum_1 as Sum,
        Tanh_1 as Tanh,
        Tile_1 as Tile,
        TopK_1 as TopK,
        Transpose_1 as Transpose,
        Unsqueeze_1 as Unsqueeze,
        Upsample_1 as Upsample,
        Xor_1 as Xor,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.standard.op_abs import Abs_1 as Abs
    from onnxtyped_generated.ops.standard.op_add import Add_1 as Add
    from onnxtyped_generated.ops.standard.op_and import And_1 as And
    from onnxtyped_generated.ops.standard.op_argmax import ArgMax_1 as ArgMax
    from onnxtyped_generated.ops.standard.op_argmin import ArgMin_1 as ArgMin
    from onnxtyped_generated.ops.standard.op_averagepool import AveragePool_1 as AveragePool
    from onnxtyped_generated.ops.standard.op_batchnormalization import (
        BatchNormalization_1 as BatchNormalization,
    )
    from onnxtyped_generated.ops.standard.op_cast import Cast_1 as Cast
    from onnxtyped_generated.ops.standard.op_ceil import Ceil_1 as Ceil
    from onnxtyped_generated.ops.standard.op_clip import Clip_1 as Clip
    from onnxtyped_generated.ops.standard.op_concat import Concat_1 as Concat
    from onnxtyped_generated.ops.standard.op_constant import Constant_1 as Constant
    from onnxtyped_generated.ops.standard.op_conv import Conv_1 as Conv
    from onnxtyped_generated.ops.standard.op_convtranspose import ConvTranspose_1 as ConvTranspose
    from onnxtyped_generated.ops.standard.op_depthtospace import DepthToSpace_1 as DepthToSpace
    from onnxtyped_generated.ops.standard.op_div import Div_1 as Div
    from onnxtyped_generated.ops.standard.op_dropout import Dropout_1 as Dropout
    from onnxtyped_generated.ops.standard.op_elu import Elu_1 as Elu
    from onnxtyped_generated.ops.standard.op_equal import Equal_1 as Equal
    from onnxtyped_generated.ops.standard.op_exp import Exp_1 as Exp
    from onnxtyped_generated.ops.standard.op_flatten import Flatten_1 as Flatten
    from onnxtyped_generated.ops.standard.op_floor import Floor_1 as Floor
    from onnxtyped_generated.ops.standard.op_gru import GRU_1 as GRU
    from onnxtyped_generated.ops.standard.op_gather import Gather_1 as Gather
    from onnxtyped_generated.ops.standard.op_gemm import Gemm_1 as Gemm
    from onnxtyped_generated.ops.standard.op_globalaveragepool import (
        GlobalAveragePool_1 as GlobalAveragePool,
    )
    from onnxtyped_generated.ops.standard.op_globallppool import GlobalLpPool_1 as GlobalLpPool
    from onnxtyped_generated.ops.standard.op_globalmaxpool import GlobalMaxPool_1 as GlobalMaxPool
    from onnxtyped_generated.ops.standard.op_greater import Greater_1 as Greater
    from onnxtyped_generated.ops.standard.op_hardsigmoid import HardSigmoid_1 as HardSigmoid
    from onnxtyped_generated.ops.standard.op_hardmax import Hardmax_1 as Hardmax
    from onnxtyped_generated.ops.standard.op_identity import Identity_1 as Identity
    from onnxtyped_generated.ops.standard.op_if import If_1 as If
    from onnxtyped_generated.ops.standard.op_instancenormalization import (
        InstanceNormalization_1 as InstanceNormalization,
    )
    from onnxtyped_generated.ops.standard.op_lrn import LRN_1 as LRN
    from onnxtyped_generated.ops.standard.op_lstm import LSTM_1 as LSTM
    from onnxtyped_generated.ops.standard.op_leakyrelu import LeakyRelu_1 as LeakyRelu
    from onnxtyped_generated.ops.standard.op_less import Less_1 as Less
    from onnxtyped_generated.ops.standard.op_log import Log_1 as Log
    from onnxtyped_generated.ops.standard.op_logsoftmax import LogSoftmax_1 as LogSoftmax
    from onnxtyped_generated.ops.standard.op_loop import Loop_1 as Loop
    from onnxtyped_generated.ops.standard.op_lpnormalization import (
        LpNormalization_1 as LpNormalization,
    )
    from onnxtyped_generated.ops.standard.op_lppool import LpPool_1 as LpPool
    from onnxtyped_generated.ops.standard.op_matmul import MatMul_1 as MatMul
    from onnxtyped_generated.ops.standard.op_max import Max_1 as Max
    from onnxtyped_generated.ops.standard.op_maxpool import MaxPool_1 as MaxPool
    from onnxtyped_generated.ops.standard.op_maxroipool import MaxRoiPool_1 as MaxRoiPool
    from onnxtyped_generated.ops.standard.op_mean import Mean_1 as Mean
    from onnxtyped_generated.ops.standard.op_min import Min_1 as Min
    from onnxtyped_generated.ops.standard.op_mul import Mul_1 as Mul
    from onnxtyped_generated.ops.standard.op_neg import Neg_1 as Neg
    from onnxtyped_generated.ops.standard.op_not import Not_1 as Not
    from onnxtyped_generated.ops.standard.op_or import Or_1 as Or
    from onnxtyped_generated.ops.standard.op_prelu import PRelu_1 as PRelu
    from onnxtyped_generated.ops.standard.op_pad import Pad_1 as Pad
    from onnxtyped_generated.ops.standard.op_pow import Pow_1 as Pow
    from onnxtyped_generated.ops.standard.op_rnn import RNN_1 as RNN
    from onnxtyped_generated.ops.standard.op_randomnormal import RandomNormal_1 as RandomNormal
    from onnxtyped_generated.ops.standard.op_randomnormallike import (
        RandomNormalLike_1 as RandomNormalLike,
    )
    from onnxtyped_generated.ops.standard.op_randomuniform import RandomUniform_1 as RandomUniform
    from onnxtyped_generated.ops.standard.op_randomuniformlike import (
        RandomUniformLike_1 as RandomUniformLike,
    )
    from onnxtyped_generated.ops.standard.op_reciprocal import Reciprocal_1 as Reciprocal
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
    from onnxtyped_generated.ops.standard.op_relu import Relu_1 as Relu
    from onnxtyped_generated.ops.standard.op_reshape import Reshape_1 as Reshape
    from onnxtyped_generated.ops.standard.op_selu import Selu_1 as Selu
    from onnxtyped_generated.ops.standard.op_shape import Shape_1 as Shape
    from onnxtyped_generated.ops.standard.op_sigmoid import Sigmoid_1 as Sigmoid
    from onnxtyped_generated.ops.standard.op_size import Size_1 as Size
    from onnxtyped_generated.ops.standard.op_slice import Slice_1 as Slice
    from onnxtyped_generated.ops.standard.op_softmax import Softmax_1 as Softmax
    from onnxtyped_generated.ops.standard.op_softplus import Softplus_1 as Softplus
    from onnxtyped_generated.ops.standard.op_softsign import Softsign_1 as Softsign
    from onnxtyped_generated.ops.standard.op_spacetodepth import SpaceToDepth_1 as SpaceToDepth
    from onnxtyped_generated.ops.standard.op_split import Split_1 as Split
    from onnxtyped_generated.ops.standard.op_sqrt import Sqrt_1 as Sqrt
    from onnxtyped_generated.ops.standard.op_squeeze import Squeeze_1 as Squeeze
    from onnxtyped_generated.ops.standard.op_sub import Sub_1 as Sub
    from onnxtyped_generated.ops.standard.op_sum import Sum_1 as Sum
    from onnxtyped_generated.ops.standard.op_tanh import Tanh_1 as Tanh
    from onnxtyped_generated.ops.standard.op_tile import Tile_1 as Tile
    from onnxtyped_generated.ops.standard.op_topk import TopK_1 as TopK
    from onnxtyped_generated.ops.standard.op_transpose import Transpose_1 as Transpose
    from onnxtyped_generated.ops.standard.op_unsqueeze import Unsqueeze_1 as Unsqueeze
    from onnxtyped_generated.ops.standard.op_upsample import Upsample_1 as Upsample
    from onnxtyped_generated.ops.standard.op_xor import Xor_1 as Xor
else:
    __getattr__, __dir__ = namespace(globals(), "", 1)
