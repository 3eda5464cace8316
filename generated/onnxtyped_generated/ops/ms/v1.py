# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of com.microsoft in opset 1."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = [
    "Attention",
    "AttnLSTM",
    "BeamSearch",
    "BiasAdd",
    "BiasDropout",
    "BiasGelu",
    "BiasSoftmax",
    "BiasSplitGelu",
    "BifurcationDetector",
    "BitmaskBiasDropout",
    "BitmaskDropout",
    "BranchwiseRMSNorm",
    "CDist",
    "CausalConvWithState",
    "ComplexMul",
    "ComplexMulConj",
    "ConvStateReplay",
    "ConvTransposeWithDynamicPads",
    "CropAndResize",
    "DecoderAttention",
    "DecoderMaskedMultiHeadAttention",
    "DecoderMaskedSelfAttention",
    "DequantizeBFP",
    "DequantizeLinear",
    "DequantizeWithOrder",
    "DynamicQuantizeLSTM",
    "DynamicQuantizeMatMul",
    "DynamicSparseAttention",
    "DynamicTimeWarping",
    "EPContext",
    "EmbedLayerNormalization",
    "EngramGate",
    "ExpandDims",
    "FastGelu",
    "FusedConv",
    "FusedGemm",
    "FusedMatMul",
    "FusedMatMulActivation",
    "GatedAdd",
    "GatedDeltaNet",
    "GatedDeltaNetStateReplay",
    "GatedRMSNorm",
    "GatedRelativePositionBias",
    "GatherBlockQuantized",
    "GatherND",
    "GatherPacked",
    "Gelu",
    "GemmFastGelu",
    "GemmFloat8",
    "GemmaRotaryEmbedding",
    "GreedySearch",
    "GridSample",
    "GroupNorm",
    "GroupQueryAttention",
    "HyperConnectionLowRankMix",
    "HyperConnectionPostMix",
    "HyperConnectionPreMix",
    "Inverse",
    "Irfft",
    "IsAllFinite",
    "LinearAttention",
    "LinearAttentionGate",
    "LongformerAttention",
    "MRotaryEmbedding",
    "Mamba2Verify",
    "MatMulBlockQuantizedFp4Weight",
    "MatMulBlockQuantizedFp8Weight",
    "MatMulBnb4",
    "MatMulFpQ4",
    "MatMulInteger16",
    "MatMulIntegerToFloat",
    "MatMulNBits",
    "MatMulNBitsMlp",
    "MatMulNBitsQLoRA",
    "MatMulNBitsQkv",
    "MatMulPacked",
    "MaxpoolWithMask",
    "MoE",
    "MoEGroupRouter",
    "MoEPacked",
    "MulInteger",
    "MultiHeadAttention",
    "MurmurHash3",
    "NGramHashMapping",
    "NGramRepeatBlock",
    "NhwcConv",
    "NhwcFusedConv",
    "NhwcMaxPool",
    "PackedAttention",
    "PackedMultiHeadAttention",
    "PackedSparseAttentionIndexer",
    "PackedSparseAttentionIndexerMerge",
    "Pad",
    "PagedAttention",
    "QAttention",
    "QEmbedLayerNormalization",
    "QGemm",
    "QLinearAdd",
    "QLinearAveragePool",
    "QLinearConcat",
    "QLinearConv",
    "QLinearGlobalAveragePool",
    "QLinearLeakyRelu",
    "QLinearMul",
    "QLinearReduceMean",
    "QLinearSigmoid",
    "QLinearSoftmax",
    "QLinearWhere",
    "QMoE",
    "QOrderedAttention",
    "QOrderedGelu",
    "QOrderedLayerNormalization",
    "QOrderedLongformerAttention",
    "QOrderedMatMul",
    "QuantizeBFP",
    "QuantizeLinear",
    "QuantizeWithOrder",
    "QuickGelu",
    "RMSNormRotary",
    "Range",
    "ReduceSumInteger",
    "RelativePositionBias",
    "RemovePadding",
    "RestorePadding",
    "Rfft",
    "RotaryEmbedding",
    "RouterGateUpProj",
    "SampleOp",
    "Sampling",
    "ScaledSiLU",
    "SkipGroupNorm",
    "SkipLayerNormalization",
    "SkipSimplifiedLayerNormalization",
    "Snpe",
    "SparseAttention",
    "SparseAttentionIndexer",
    "SparsePagedAttention",
    "SparseToDenseMatMul",
    "SpeculativePrefixCommit",
    "SwiGLU",
    "Tokenizer",
    "TorchEmbedding",
    "TransposeMatMul",
    "Trilu",
    "UnfoldTensor",
    "Unique",
    "VarlenCausalConvWithState",
    "VarlenNGramHashMapping",
    "WhisperBeamSearch",
    "WordConvEmbedding",
]
MYPY: Final = False
if MYPY:
    from onnxtyped_generated.ops.ms.views import (
        Attention,
        AttnLSTM,
        BeamSearch,
        BiasAdd,
        BiasDropout,
        BiasGelu,
        BiasSoftmax,
        BiasSplitGelu,
        BifurcationDetector,
        BitmaskBiasDropout,
        BitmaskDropout,
        BranchwiseRMSNorm,
        CDist,
        CausalConvWithState,
        ComplexMul,
        ComplexMulConj,
        ConvStateReplay,
        ConvTransposeWithDynamicPads,
        CropAndResize,
        DecoderAttention,
        DecoderMaskedMultiHeadAttention,
        DecoderMaskedSelfAttention,
        DequantizeBFP,
        DequantizeLinear,
        DequantizeWithOrder,
        DynamicQuantizeLSTM,
        DynamicQuantizeMatMul,
        DynamicSparseAttention,
        DynamicTimeWarping,
        EPContext,
        EmbedLayerNormalization,
        EngramGate,
        ExpandDims,
        FastGelu,
        FusedConv,
        FusedGemm,
        FusedMatMul,
        FusedMatMulActivation,
        GatedAdd,
        GatedDeltaNet,
        GatedDeltaNetStateReplay,
        GatedRMSNorm,
        GatedRelativePositionBias,
        GatherBlockQuantized,
        GatherND,
        GatherPacked,
        Gelu,
        GemmFastGelu,
        GemmFloat8,
        GemmaRotaryEmbedding,
        GreedySearch,
        GridSample,
        GroupNorm,
        GroupQueryAttention,
        HyperConnectionLowRankMix,
        HyperConnectionPostMix,
        HyperConnectionPreMix,
        Inverse,
        Irfft,
        IsAllFinite,
        LinearAttention,
        LinearAttentionGate,
        LongformerAttention,
        MRotaryEmbedding,
        Mamba2Verify,
        MatMulBlockQuantizedFp4Weight,
        MatMulBlockQuantizedFp8Weight,
        MatMulBnb4,
        MatMulFpQ4,
        MatMulInteger16,
        MatMulIntegerToFloat,
        MatMulNBits,
        MatMulNBitsMlp,
        MatMulNBitsQLoRA,
        MatMulNBitsQkv,
        MatMulPacked,
        MaxpoolWithMask,
        MoE,
        MoEGroupRouter,
        MoEPacked,
        MulInteger,
        MultiHeadAttention,
        MurmurHash3,
        NGramHashMapping,
        NGramRepeatBlock,
        NhwcConv,
        NhwcFusedConv,
        NhwcMaxPool,
        PackedAttention,
        PackedMultiHeadAttention,
        PackedSparseAttentionIndexer,
        PackedSparseAttentionIndexerMerge,
        Pad,
        PagedAttention,
        QAttention,
        QEmbedLayerNormalization,
        QGemm,
        QLinearAdd,
        QLinearAveragePool,
        QLinearConcat,
        QLinearConv,
        QLinearGlobalAveragePool,
        QLinearLeakyRelu,
        QLinearMul,
        QLinearReduceMean,
        QLinearSigmoid,
        QLinearSoftmax,
        QLinearWhere,
        QMoE,
        QOrderedAttention,
        QOrderedGelu,
        QOrderedLayerNormalization,
        QOrderedLongformerAttention,
        QOrderedMatMul,
        QuantizeBFP,
        QuantizeLinear,
        QuantizeWithOrder,
        QuickGelu,
        RMSNormRotary,
        Range,
        ReduceSumInteger,
        RelativePositionBias,
        RemovePadding,
        RestorePadding,
        Rfft,
        RotaryEmbedding,
        RouterGateUpProj,
        SampleOp,
        Sampling,
        ScaledSiLU,
        SkipGroupNorm,
        SkipLayerNormalization,
        SkipSimplifiedLayerNormalization,
        Snpe,
        SparseAttention,
        SparseAttentionIndexer,
        SparsePagedAttention,
        SparseToDenseMatMul,
        SpeculativePrefixCommit,
        SwiGLU,
        Tokenizer,
        TorchEmbedding,
        TransposeMatMul,
        Trilu,
        UnfoldTensor,
        Unique,
        VarlenCausalConvWithState,
        VarlenNGramHashMapping,
        WhisperBeamSearch,
        WordConvEmbedding,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.ms.op_attention import Attention
    from onnxtyped_generated.ops.ms.op_attnlstm import AttnLSTM
    from onnxtyped_generated.ops.ms.op_beamsearch import BeamSearch
    from onnxtyped_generated.ops.ms.op_biasadd import BiasAdd
    from onnxtyped_generated.ops.ms.op_biasdropout import BiasDropout
    from onnxtyped_generated.ops.ms.op_biasgelu import BiasGelu
    from onnxtyped_generated.ops.ms.op_biassoftmax import BiasSoftmax
    from onnxtyped_generated.ops.ms.op_biassplitgelu import BiasSplitGelu
    from onnxtyped_generated.ops.ms.op_bifurcationdetector import BifurcationDetector
    from onnxtyped_generated.ops.ms.op_bitmaskbiasdropout import BitmaskBiasDropout
    from onnxtyped_generated.ops.ms.op_bitmaskdropout import BitmaskDropout
    from onnxtyped_generated.ops.ms.op_branchwisermsnorm import BranchwiseRMSNorm
    from onnxtyped_generated.ops.ms.op_cdist import CDist
    from onnxtyped_generated.ops.ms.op_causalconvwithstate import CausalConvWithState
    from onnxtyped_generated.ops.ms.op_complexmul import ComplexMul
    from onnxtyped_generated.ops.ms.op_complexmulconj import ComplexMulConj
    from onnxtyped_generated.ops.ms.op_convstatereplay import ConvStateReplay
    from onnxtyped_generated.ops.ms.op_convtransposewithdynamicpads import (
        ConvTransposeWithDynamicPads,
    )
    from onnxtyped_generated.ops.ms.op_cropandresize import CropAndResize
    from onnxtyped_generated.ops.ms.op_decoderattention import DecoderAttention
    from onnxtyped_generated.ops.ms.op_decodermaskedmultiheadattention import (
        DecoderMaskedMultiHeadAttention,
    )
    from onnxtyped_generated.ops.ms.op_decodermaskedselfattention import DecoderMaskedSelfAttention
    from onnxtyped_generated.ops.ms.op_dequantizebfp import DequantizeBFP
    from onnxtyped_generated.ops.ms.op_dequantizelinear import DequantizeLinear
    from onnxtyped_generated.ops.ms.op_dequantizewithorder import DequantizeWithOrder
    from onnxtyped_generated.ops.ms.op_dynamicquantizelstm import DynamicQuantizeLSTM
    from onnxtyped_generated.ops.ms.op_dynamicquantizematmul import DynamicQuantizeMatMul
    from onnxtyped_generated.ops.ms.op_dynamicsparseattention import DynamicSparseAttention
    from onnxtyped_generated.ops.ms.op_dynamictimewarping import DynamicTimeWarping
    from onnxtyped_generated.ops.ms.op_epcontext import EPContext
    from onnxtyped_generated.ops.ms.op_embedlayernormalization import EmbedLayerNormalization
    from onnxtyped_generated.ops.ms.op_engramgate import EngramGate
    from onnxtyped_generated.ops.ms.op_expanddims import ExpandDims
    from onnxtyped_generated.ops.ms.op_fastgelu import FastGelu
    from onnxtyped_generated.ops.ms.op_fusedconv import FusedConv
    from onnxtyped_generated.ops.ms.op_fusedgemm import FusedGemm
    from onnxtyped_generated.ops.ms.op_fusedmatmul import FusedMatMul
    from onnxtyped_generated.ops.ms.op_fusedmatmulactivation import FusedMatMulActivation
    from onnxtyped_generated.ops.ms.op_gatedadd import GatedAdd
    from onnxtyped_generated.ops.ms.op_gateddeltanet import GatedDeltaNet
    from onnxtyped_generated.ops.ms.op_gateddeltanetstatereplay import GatedDeltaNetStateReplay
    from onnxtyped_generated.ops.ms.op_gatedrmsnorm import GatedRMSNorm
    from onnxtyped_generated.ops.ms.op_gatedrelativepositionbias import GatedRelativePositionBias
    from onnxtyped_generated.ops.ms.op_gatherblockquantized import GatherBlockQuantized
    from onnxtyped_generated.ops.ms.op_gathernd import GatherND
    from onnxtyped_generated.ops.ms.op_gatherpacked import GatherPacked
    from onnxtyped_generated.ops.ms.op_gelu import Gelu
    from onnxtyped_generated.ops.ms.op_gemmfastgelu import GemmFastGelu
    from onnxtyped_generated.ops.ms.op_gemmfloat8 import GemmFloat8
    from onnxtyped_generated.ops.ms.op_gemmarotaryembedding import GemmaRotaryEmbedding
    from onnxtyped_generated.ops.ms.op_greedysearch import GreedySearch
    from onnxtyped_generated.ops.ms.op_gridsample import GridSample
    from onnxtyped_generated.ops.ms.op_groupnorm import GroupNorm
    from onnxtyped_generated.ops.ms.op_groupqueryattention import GroupQueryAttention
    from onnxtyped_generated.ops.ms.op_hyperconnectionlowrankmix import HyperConnectionLowRankMix
    from onnxtyped_generated.ops.ms.op_hyperconnectionpostmix import HyperConnectionPostMix
    from onnxtyped_generated.ops.ms.op_hyperconnectionpremix import HyperConnectionPreMix
    from onnxtyped_generated.ops.ms.op_inverse import Inverse
    from onnxtyped_generated.ops.ms.op_irfft import Irfft
    from onnxtyped_generated.ops.ms.op_isallfinite import IsAllFinite
    from onnxtyped_generated.ops.ms.op_linearattention import LinearAttention
    from onnxtyped_generated.ops.ms.op_linearattentiongate import LinearAttentionGate
    from onnxtyped_generated.ops.ms.op_longformerattention import LongformerAttention
    from onnxtyped_generated.ops.ms.op_mrotaryembedding import MRotaryEmbedding
    from onnxtyped_generated.ops.ms.op_mamba2verify import Mamba2Verify
    from onnxtyped_generated.ops.ms.op_matmulblockquantizedfp4weight import (
        MatMulBlockQuantizedFp4Weight,
    )
    from onnxtyped_generated.ops.ms.op_matmulblockquantizedfp8weight import (
        MatMulBlockQuantizedFp8Weight,
    )
    from onnxtyped_generated.ops.ms.op_matmulbnb4 import MatMulBnb4
    from onnxtyped_generated.ops.ms.op_matmulfpq4 import MatMulFpQ4
    from onnxtyped_generated.ops.ms.op_matmulinteger16 import MatMulInteger16
    from onnxtyped_generated.ops.ms.op_matmulintegertofloat import MatMulIntegerToFloat
    from onnxtyped_generated.ops.ms.op_matmulnbits import MatMulNBits
    from onnxtyped_generated.ops.ms.op_matmulnbitsmlp import MatMulNBitsMlp
    from onnxtyped_generated.ops.ms.op_matmulnbitsqlora import MatMulNBitsQLoRA
    from onnxtyped_generated.ops.ms.op_matmulnbitsqkv import MatMulNBitsQkv
    from onnxtyped_generated.ops.ms.op_matmulpacked import MatMulPacked
    from onnxtyped_generated.ops.ms.op_maxpoolwithmask import MaxpoolWithMask
    from onnxtyped_generated.ops.ms.op_moe import MoE
    from onnxtyped_generated.ops.ms.op_moegrouprouter import MoEGroupRouter
    from onnxtyped_generated.ops.ms.op_moepacked import MoEPacked
    from onnxtyped_generated.ops.ms.op_mulinteger import MulInteger
    from onnxtyped_generated.ops.ms.op_multiheadattention import MultiHeadAttention
    from onnxtyped_generated.ops.ms.op_murmurhash3 import MurmurHash3
    from onnxtyped_generated.ops.ms.op_ngramhashmapping import NGramHashMapping
    from onnxtyped_generated.ops.ms.op_ngramrepeatblock import NGramRepeatBlock
    from onnxtyped_generated.ops.ms.op_nhwcconv import NhwcConv
    from onnxtyped_generated.ops.ms.op_nhwcfusedconv import NhwcFusedConv
    from onnxtyped_generated.ops.ms.op_nhwcmaxpool import NhwcMaxPool
    from onnxtyped_generated.ops.ms.op_packedattention import PackedAttention
    from onnxtyped_generated.ops.ms.op_packedmultiheadattention import PackedMultiHeadAttention
    from onnxtyped_generated.ops.ms.op_packedsparseattentionindexer import (
        PackedSparseAttentionIndexer,
    )
    from onnxtyped_generated.ops.ms.op_packedsparseattentionindexermerge import (
        PackedSparseAttentionIndexerMerge,
    )
    from onnxtyped_generated.ops.ms.op_pad import Pad
    from onnxtyped_generated.ops.ms.op_pagedattention import PagedAttention
    from onnxtyped_generated.ops.ms.op_qattention import QAttention
    from onnxtyped_generated.ops.ms.op_qembedlayernormalization import QEmbedLayerNormalization
    from onnxtyped_generated.ops.ms.op_qgemm import QGemm
    from onnxtyped_generated.ops.ms.op_qlinearadd import QLinearAdd
    from onnxtyped_generated.ops.ms.op_qlinearaveragepool import QLinearAveragePool
    from onnxtyped_generated.ops.ms.op_qlinearconcat import QLinearConcat
    from onnxtyped_generated.ops.ms.op_qlinearconv import QLinearConv
    from onnxtyped_generated.ops.ms.op_qlinearglobalaveragepool import QLinearGlobalAveragePool
    from onnxtyped_generated.ops.ms.op_qlinearleakyrelu import QLinearLeakyRelu
    from onnxtyped_generated.ops.ms.op_qlinearmul import QLinearMul
    from onnxtyped_generated.ops.ms.op_qlinearreducemean import QLinearReduceMean
    from onnxtyped_generated.ops.ms.op_qlinearsigmoid import QLinearSigmoid
    from onnxtyped_generated.ops.ms.op_qlinearsoftmax import QLinearSoftmax
    from onnxtyped_generated.ops.ms.op_qlinearwhere import QLinearWhere
    from onnxtyped_generated.ops.ms.op_qmoe import QMoE
    from onnxtyped_generated.ops.ms.op_qorderedattention import QOrderedAttention
    from onnxtyped_generated.ops.ms.op_qorderedgelu import QOrderedGelu
    from onnxtyped_generated.ops.ms.op_qorderedlayernormalization import QOrderedLayerNormalization
    from onnxtyped_generated.ops.ms.op_qorderedlongformerattention import (
        QOrderedLongformerAttention,
    )
    from onnxtyped_generated.ops.ms.op_qorderedmatmul import QOrderedMatMul
    from onnxtyped_generated.ops.ms.op_quantizebfp import QuantizeBFP
    from onnxtyped_generated.ops.ms.op_quantizelinear import QuantizeLinear
    from onnxtyped_generated.ops.ms.op_quantizewithorder import QuantizeWithOrder
    from onnxtyped_generated.ops.ms.op_quickgelu import QuickGelu
    from onnxtyped_generated.ops.ms.op_rmsnormrotary import RMSNormRotary
    from onnxtyped_generated.ops.ms.op_range import Range
    from onnxtyped_generated.ops.ms.op_reducesuminteger import ReduceSumInteger
    from onnxtyped_generated.ops.ms.op_relativepositionbias import RelativePositionBias
    from onnxtyped_generated.ops.ms.op_removepadding import RemovePadding
    from onnxtyped_generated.ops.ms.op_restorepadding import RestorePadding
    from onnxtyped_generated.ops.ms.op_rfft import Rfft
    from onnxtyped_generated.ops.ms.op_rotaryembedding import RotaryEmbedding
    from onnxtyped_generated.ops.ms.op_routergateupproj import RouterGateUpProj
    from onnxtyped_generated.ops.ms.op_sampleop import SampleOp
    from onnxtyped_generated.ops.ms.op_sampling import Sampling
    from onnxtyped_generated.ops.ms.op_scaledsilu import ScaledSiLU
    from onnxtyped_generated.ops.ms.op_skipgroupnorm import SkipGroupNorm
    from onnxtyped_generated.ops.ms.op_skiplayernormalization import SkipLayerNormalization
    from onnxtyped_generated.ops.ms.op_skipsimplifiedlayernormalization import (
        SkipSimplifiedLayerNormalization,
    )
    from onnxtyped_generated.ops.ms.op_snpe import Snpe
    from onnxtyped_generated.ops.ms.op_sparseattention import SparseAttention
    from onnxtyped_generated.ops.ms.op_sparseattentionindexer import SparseAttentionIndexer
    from onnxtyped_generated.ops.ms.op_sparsepagedattention import SparsePagedAttention
    from onnxtyped_generated.ops.ms.op_sparsetodensematmul import SparseToDenseMatMul
    from onnxtyped_generated.ops.ms.op_speculativeprefixcommit import SpeculativePrefixCommit
    from onnxtyped_generated.ops.ms.op_swiglu import SwiGLU
    from onnxtyped_generated.ops.ms.op_tokenizer import Tokenizer
    from onnxtyped_generated.ops.ms.op_torchembedding import TorchEmbedding
    from onnxtyped_generated.ops.ms.op_transposematmul import TransposeMatMul
    from onnxtyped_generated.ops.ms.op_trilu import Trilu
    from onnxtyped_generated.ops.ms.op_unfoldtensor import UnfoldTensor
    from onnxtyped_generated.ops.ms.op_unique import Unique
    from onnxtyped_generated.ops.ms.op_varlencausalconvwithstate import VarlenCausalConvWithState
    from onnxtyped_generated.ops.ms.op_varlenngramhashmapping import VarlenNGramHashMapping
    from onnxtyped_generated.ops.ms.op_whisperbeamsearch import WhisperBeamSearch
    from onnxtyped_generated.ops.ms.op_wordconvembedding import WordConvEmbedding
else:
    __getattr__, __dir__ = namespace(globals(), "com.microsoft", 1)
