# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of com.microsoft in opset 1."""

from typing import TYPE_CHECKING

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
if TYPE_CHECKING:
    from onnxtyped_generated.ops.ms.op_attention import Attention as Attention
    from onnxtyped_generated.ops.ms.op_attnlstm import AttnLSTM as AttnLSTM
    from onnxtyped_generated.ops.ms.op_beamsearch import BeamSearch as BeamSearch
    from onnxtyped_generated.ops.ms.op_biasadd import BiasAdd as BiasAdd
    from onnxtyped_generated.ops.ms.op_biasdropout import BiasDropout as BiasDropout
    from onnxtyped_generated.ops.ms.op_biasgelu import BiasGelu as BiasGelu
    from onnxtyped_generated.ops.ms.op_biassoftmax import BiasSoftmax as BiasSoftmax
    from onnxtyped_generated.ops.ms.op_biassplitgelu import BiasSplitGelu as BiasSplitGelu
    from onnxtyped_generated.ops.ms.op_bifurcationdetector import (
        BifurcationDetector as BifurcationDetector,
    )
    from onnxtyped_generated.ops.ms.op_bitmaskbiasdropout import (
        BitmaskBiasDropout as BitmaskBiasDropout,
    )
    from onnxtyped_generated.ops.ms.op_bitmaskdropout import BitmaskDropout as BitmaskDropout
    from onnxtyped_generated.ops.ms.op_branchwisermsnorm import (
        BranchwiseRMSNorm as BranchwiseRMSNorm,
    )
    from onnxtyped_generated.ops.ms.op_causalconvwithstate import (
        CausalConvWithState as CausalConvWithState,
    )
    from onnxtyped_generated.ops.ms.op_cdist import CDist as CDist
    from onnxtyped_generated.ops.ms.op_complexmul import ComplexMul as ComplexMul
    from onnxtyped_generated.ops.ms.op_complexmulconj import ComplexMulConj as ComplexMulConj
    from onnxtyped_generated.ops.ms.op_convstatereplay import ConvStateReplay as ConvStateReplay
    from onnxtyped_generated.ops.ms.op_convtransposewithdynamicpads import (
        ConvTransposeWithDynamicPads as ConvTransposeWithDynamicPads,
    )
    from onnxtyped_generated.ops.ms.op_cropandresize import CropAndResize as CropAndResize
    from onnxtyped_generated.ops.ms.op_decoderattention import DecoderAttention as DecoderAttention
    from onnxtyped_generated.ops.ms.op_decodermaskedmultiheadattention import (
        DecoderMaskedMultiHeadAttention as DecoderMaskedMultiHeadAttention,
    )
    from onnxtyped_generated.ops.ms.op_decodermaskedselfattention import (
        DecoderMaskedSelfAttention as DecoderMaskedSelfAttention,
    )
    from onnxtyped_generated.ops.ms.op_dequantizebfp import DequantizeBFP as DequantizeBFP
    from onnxtyped_generated.ops.ms.op_dequantizelinear import DequantizeLinear as DequantizeLinear
    from onnxtyped_generated.ops.ms.op_dequantizewithorder import (
        DequantizeWithOrder as DequantizeWithOrder,
    )
    from onnxtyped_generated.ops.ms.op_dynamicquantizelstm import (
        DynamicQuantizeLSTM as DynamicQuantizeLSTM,
    )
    from onnxtyped_generated.ops.ms.op_dynamicquantizematmul import (
        DynamicQuantizeMatMul as DynamicQuantizeMatMul,
    )
    from onnxtyped_generated.ops.ms.op_dynamicsparseattention import (
        DynamicSparseAttention as DynamicSparseAttention,
    )
    from onnxtyped_generated.ops.ms.op_dynamictimewarping import (
        DynamicTimeWarping as DynamicTimeWarping,
    )
    from onnxtyped_generated.ops.ms.op_embedlayernormalization import (
        EmbedLayerNormalization as EmbedLayerNormalization,
    )
    from onnxtyped_generated.ops.ms.op_engramgate import EngramGate as EngramGate
    from onnxtyped_generated.ops.ms.op_epcontext import EPContext as EPContext
    from onnxtyped_generated.ops.ms.op_expanddims import ExpandDims as ExpandDims
    from onnxtyped_generated.ops.ms.op_fastgelu import FastGelu as FastGelu
    from onnxtyped_generated.ops.ms.op_fusedconv import FusedConv as FusedConv
    from onnxtyped_generated.ops.ms.op_fusedgemm import FusedGemm as FusedGemm
    from onnxtyped_generated.ops.ms.op_fusedmatmul import FusedMatMul as FusedMatMul
    from onnxtyped_generated.ops.ms.op_fusedmatmulactivation import (
        FusedMatMulActivation as FusedMatMulActivation,
    )
    from onnxtyped_generated.ops.ms.op_gatedadd import GatedAdd as GatedAdd
    from onnxtyped_generated.ops.ms.op_gateddeltanet import GatedDeltaNet as GatedDeltaNet
    from onnxtyped_generated.ops.ms.op_gateddeltanetstatereplay import (
        GatedDeltaNetStateReplay as GatedDeltaNetStateReplay,
    )
    from onnxtyped_generated.ops.ms.op_gatedrelativepositionbias import (
        GatedRelativePositionBias as GatedRelativePositionBias,
    )
    from onnxtyped_generated.ops.ms.op_gatedrmsnorm import GatedRMSNorm as GatedRMSNorm
    from onnxtyped_generated.ops.ms.op_gatherblockquantized import (
        GatherBlockQuantized as GatherBlockQuantized,
    )
    from onnxtyped_generated.ops.ms.op_gathernd import GatherND as GatherND
    from onnxtyped_generated.ops.ms.op_gatherpacked import GatherPacked as GatherPacked
    from onnxtyped_generated.ops.ms.op_gelu import Gelu as Gelu
    from onnxtyped_generated.ops.ms.op_gemmarotaryembedding import (
        GemmaRotaryEmbedding as GemmaRotaryEmbedding,
    )
    from onnxtyped_generated.ops.ms.op_gemmfastgelu import GemmFastGelu as GemmFastGelu
    from onnxtyped_generated.ops.ms.op_gemmfloat8 import GemmFloat8 as GemmFloat8
    from onnxtyped_generated.ops.ms.op_greedysearch import GreedySearch as GreedySearch
    from onnxtyped_generated.ops.ms.op_gridsample import GridSample as GridSample
    from onnxtyped_generated.ops.ms.op_groupnorm import GroupNorm as GroupNorm
    from onnxtyped_generated.ops.ms.op_groupqueryattention import (
        GroupQueryAttention as GroupQueryAttention,
    )
    from onnxtyped_generated.ops.ms.op_hyperconnectionlowrankmix import (
        HyperConnectionLowRankMix as HyperConnectionLowRankMix,
    )
    from onnxtyped_generated.ops.ms.op_hyperconnectionpostmix import (
        HyperConnectionPostMix as HyperConnectionPostMix,
    )
    from onnxtyped_generated.ops.ms.op_hyperconnectionpremix import (
        HyperConnectionPreMix as HyperConnectionPreMix,
    )
    from onnxtyped_generated.ops.ms.op_inverse import Inverse as Inverse
    from onnxtyped_generated.ops.ms.op_irfft import Irfft as Irfft
    from onnxtyped_generated.ops.ms.op_isallfinite import IsAllFinite as IsAllFinite
    from onnxtyped_generated.ops.ms.op_linearattention import LinearAttention as LinearAttention
    from onnxtyped_generated.ops.ms.op_linearattentiongate import (
        LinearAttentionGate as LinearAttentionGate,
    )
    from onnxtyped_generated.ops.ms.op_longformerattention import (
        LongformerAttention as LongformerAttention,
    )
    from onnxtyped_generated.ops.ms.op_mamba2verify import Mamba2Verify as Mamba2Verify
    from onnxtyped_generated.ops.ms.op_matmulblockquantizedfp4weight import (
        MatMulBlockQuantizedFp4Weight as MatMulBlockQuantizedFp4Weight,
    )
    from onnxtyped_generated.ops.ms.op_matmulblockquantizedfp8weight import (
        MatMulBlockQuantizedFp8Weight as MatMulBlockQuantizedFp8Weight,
    )
    from onnxtyped_generated.ops.ms.op_matmulbnb4 import MatMulBnb4 as MatMulBnb4
    from onnxtyped_generated.ops.ms.op_matmulfpq4 import MatMulFpQ4 as MatMulFpQ4
    from onnxtyped_generated.ops.ms.op_matmulinteger16 import MatMulInteger16 as MatMulInteger16
    from onnxtyped_generated.ops.ms.op_matmulintegertofloat import (
        MatMulIntegerToFloat as MatMulIntegerToFloat,
    )
    from onnxtyped_generated.ops.ms.op_matmulnbits import MatMulNBits as MatMulNBits
    from onnxtyped_generated.ops.ms.op_matmulnbitsmlp import MatMulNBitsMlp as MatMulNBitsMlp
    from onnxtyped_generated.ops.ms.op_matmulnbitsqkv import MatMulNBitsQkv as MatMulNBitsQkv
    from onnxtyped_generated.ops.ms.op_matmulnbitsqlora import MatMulNBitsQLoRA as MatMulNBitsQLoRA
    from onnxtyped_generated.ops.ms.op_matmulpacked import MatMulPacked as MatMulPacked
    from onnxtyped_generated.ops.ms.op_maxpoolwithmask import MaxpoolWithMask as MaxpoolWithMask
    from onnxtyped_generated.ops.ms.op_moe import MoE as MoE
    from onnxtyped_generated.ops.ms.op_moegrouprouter import MoEGroupRouter as MoEGroupRouter
    from onnxtyped_generated.ops.ms.op_moepacked import MoEPacked as MoEPacked
    from onnxtyped_generated.ops.ms.op_mrotaryembedding import MRotaryEmbedding as MRotaryEmbedding
    from onnxtyped_generated.ops.ms.op_mulinteger import MulInteger as MulInteger
    from onnxtyped_generated.ops.ms.op_multiheadattention import (
        MultiHeadAttention as MultiHeadAttention,
    )
    from onnxtyped_generated.ops.ms.op_murmurhash3 import MurmurHash3 as MurmurHash3
    from onnxtyped_generated.ops.ms.op_ngramhashmapping import NGramHashMapping as NGramHashMapping
    from onnxtyped_generated.ops.ms.op_ngramrepeatblock import NGramRepeatBlock as NGramRepeatBlock
    from onnxtyped_generated.ops.ms.op_nhwcconv import NhwcConv as NhwcConv
    from onnxtyped_generated.ops.ms.op_nhwcfusedconv import NhwcFusedConv as NhwcFusedConv
    from onnxtyped_generated.ops.ms.op_nhwcmaxpool import NhwcMaxPool as NhwcMaxPool
    from onnxtyped_generated.ops.ms.op_packedattention import PackedAttention as PackedAttention
    from onnxtyped_generated.ops.ms.op_packedmultiheadattention import (
        PackedMultiHeadAttention as PackedMultiHeadAttention,
    )
    from onnxtyped_generated.ops.ms.op_packedsparseattentionindexer import (
        PackedSparseAttentionIndexer as PackedSparseAttentionIndexer,
    )
    from onnxtyped_generated.ops.ms.op_packedsparseattentionindexermerge import (
        PackedSparseAttentionIndexerMerge as PackedSparseAttentionIndexerMerge,
    )
    from onnxtyped_generated.ops.ms.op_pad import Pad as Pad
    from onnxtyped_generated.ops.ms.op_pagedattention import PagedAttention as PagedAttention
    from onnxtyped_generated.ops.ms.op_qattention import QAttention as QAttention
    from onnxtyped_generated.ops.ms.op_qembedlayernormalization import (
        QEmbedLayerNormalization as QEmbedLayerNormalization,
    )
    from onnxtyped_generated.ops.ms.op_qgemm import QGemm as QGemm
    from onnxtyped_generated.ops.ms.op_qlinearadd import QLinearAdd as QLinearAdd
    from onnxtyped_generated.ops.ms.op_qlinearaveragepool import (
        QLinearAveragePool as QLinearAveragePool,
    )
    from onnxtyped_generated.ops.ms.op_qlinearconcat import QLinearConcat as QLinearConcat
    from onnxtyped_generated.ops.ms.op_qlinearconv import QLinearConv as QLinearConv
    from onnxtyped_generated.ops.ms.op_qlinearglobalaveragepool import (
        QLinearGlobalAveragePool as QLinearGlobalAveragePool,
    )
    from onnxtyped_generated.ops.ms.op_qlinearleakyrelu import QLinearLeakyRelu as QLinearLeakyRelu
    from onnxtyped_generated.ops.ms.op_qlinearmul import QLinearMul as QLinearMul
    from onnxtyped_generated.ops.ms.op_qlinearreducemean import (
        QLinearReduceMean as QLinearReduceMean,
    )
    from onnxtyped_generated.ops.ms.op_qlinearsigmoid import QLinearSigmoid as QLinearSigmoid
    from onnxtyped_generated.ops.ms.op_qlinearsoftmax import QLinearSoftmax as QLinearSoftmax
    from onnxtyped_generated.ops.ms.op_qlinearwhere import QLinearWhere as QLinearWhere
    from onnxtyped_generated.ops.ms.op_qmoe import QMoE as QMoE
    from onnxtyped_generated.ops.ms.op_qorderedattention import (
        QOrderedAttention as QOrderedAttention,
    )
    from onnxtyped_generated.ops.ms.op_qorderedgelu import QOrderedGelu as QOrderedGelu
    from onnxtyped_generated.ops.ms.op_qorderedlayernormalization import (
        QOrderedLayerNormalization as QOrderedLayerNormalization,
    )
    from onnxtyped_generated.ops.ms.op_qorderedlongformerattention import (
        QOrderedLongformerAttention as QOrderedLongformerAttention,
    )
    from onnxtyped_generated.ops.ms.op_qorderedmatmul import QOrderedMatMul as QOrderedMatMul
    from onnxtyped_generated.ops.ms.op_quantizebfp import QuantizeBFP as QuantizeBFP
    from onnxtyped_generated.ops.ms.op_quantizelinear import QuantizeLinear as QuantizeLinear
    from onnxtyped_generated.ops.ms.op_quantizewithorder import (
        QuantizeWithOrder as QuantizeWithOrder,
    )
    from onnxtyped_generated.ops.ms.op_quickgelu import QuickGelu as QuickGelu
    from onnxtyped_generated.ops.ms.op_range import Range as Range
    from onnxtyped_generated.ops.ms.op_reducesuminteger import ReduceSumInteger as ReduceSumInteger
    from onnxtyped_generated.ops.ms.op_relativepositionbias import (
        RelativePositionBias as RelativePositionBias,
    )
    from onnxtyped_generated.ops.ms.op_removepadding import RemovePadding as RemovePadding
    from onnxtyped_generated.ops.ms.op_restorepadding import RestorePadding as RestorePadding
    from onnxtyped_generated.ops.ms.op_rfft import Rfft as Rfft
    from onnxtyped_generated.ops.ms.op_rmsnormrotary import RMSNormRotary as RMSNormRotary
    from onnxtyped_generated.ops.ms.op_rotaryembedding import RotaryEmbedding as RotaryEmbedding
    from onnxtyped_generated.ops.ms.op_routergateupproj import RouterGateUpProj as RouterGateUpProj
    from onnxtyped_generated.ops.ms.op_sampleop import SampleOp as SampleOp
    from onnxtyped_generated.ops.ms.op_sampling import Sampling as Sampling
    from onnxtyped_generated.ops.ms.op_scaledsilu import ScaledSiLU as ScaledSiLU
    from onnxtyped_generated.ops.ms.op_skipgroupnorm import SkipGroupNorm as SkipGroupNorm
    from onnxtyped_generated.ops.ms.op_skiplayernormalization import (
        SkipLayerNormalization as SkipLayerNormalization,
    )
    from onnxtyped_generated.ops.ms.op_skipsimplifiedlayernormalization import (
        SkipSimplifiedLayerNormalization as SkipSimplifiedLayerNormalization,
    )
    from onnxtyped_generated.ops.ms.op_snpe import Snpe as Snpe
    from onnxtyped_generated.ops.ms.op_sparseattention import SparseAttention as SparseAttention
    from onnxtyped_generated.ops.ms.op_sparseattentionindexer import (
        SparseAttentionIndexer as SparseAttentionIndexer,
    )
    from onnxtyped_generated.ops.ms.op_sparsepagedattention import (
        SparsePagedAttention as SparsePagedAttention,
    )
    from onnxtyped_generated.ops.ms.op_sparsetodensematmul import (
        SparseToDenseMatMul as SparseToDenseMatMul,
    )
    from onnxtyped_generated.ops.ms.op_speculativeprefixcommit import (
        SpeculativePrefixCommit as SpeculativePrefixCommit,
    )
    from onnxtyped_generated.ops.ms.op_swiglu import SwiGLU as SwiGLU
    from onnxtyped_generated.ops.ms.op_tokenizer import Tokenizer as Tokenizer
    from onnxtyped_generated.ops.ms.op_torchembedding import TorchEmbedding as TorchEmbedding
    from onnxtyped_generated.ops.ms.op_transposematmul import TransposeMatMul as TransposeMatMul
    from onnxtyped_generated.ops.ms.op_trilu import Trilu as Trilu
    from onnxtyped_generated.ops.ms.op_unfoldtensor import UnfoldTensor as UnfoldTensor
    from onnxtyped_generated.ops.ms.op_unique import Unique as Unique
    from onnxtyped_generated.ops.ms.op_varlencausalconvwithstate import (
        VarlenCausalConvWithState as VarlenCausalConvWithState,
    )
    from onnxtyped_generated.ops.ms.op_varlenngramhashmapping import (
        VarlenNGramHashMapping as VarlenNGramHashMapping,
    )
    from onnxtyped_generated.ops.ms.op_whisperbeamsearch import (
        WhisperBeamSearch as WhisperBeamSearch,
    )
    from onnxtyped_generated.ops.ms.op_wordconvembedding import (
        WordConvEmbedding as WordConvEmbedding,
    )
else:
    __getattr__, __dir__ = namespace(globals(), "com.microsoft", 1)
