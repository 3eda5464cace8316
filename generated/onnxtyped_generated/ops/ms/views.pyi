# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of com.microsoft, as mypy sees them."""

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    DataType,
    Graph,
    GraphProto,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
)

class Attention(Operator):
    input: Member[Value]
    weights: Member[Value]
    bias: Member[Value | None]
    mask_index: Member[Value | None]
    past: Member[Value | None]
    attention_bias: Member[Value | None]
    past_sequence_length: Member[Value | None]
    output: Member[Value]
    present: Member[Value | None]
    do_rotary: AttributeMember[int | None]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    past_present_share_buffer: AttributeMember[int | None]
    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None]
    rotary_embedding_dim: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    unidirectional: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        bias: str | Value | None = None,
        mask_index: str | Value | None = None,
        past: str | Value | None = None,
        attention_bias: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        mask_filter_value: float | None = None,
        num_heads: int,
        past_present_share_buffer: int | None = None,
        qkv_hidden_sizes: Sequence[int] | None = None,
        rotary_embedding_dim: int | None = None,
        scale: float | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto: ...

class AttnLSTM(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    initial_c: Member[Value | None]
    P: Member[Value | None]
    QW: Member[Value | None]
    MW: Member[Value | None]
    V: Member[Value | None]
    M: Member[Value | None]
    memory_seq_lens: Member[Value | None]
    AW: Member[Value | None]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    Y_c: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    input_forget: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
        QW: str | Value | None = None,
        MW: str | Value | None = None,
        V: str | Value | None = None,
        M: str | Value | None = None,
        memory_seq_lens: str | Value | None = None,
        AW: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
    ) -> NodeProto: ...

class BeamSearch(Operator):
    input_ids: Member[Value]
    max_length: Member[Value]
    min_length: Member[Value | None]
    num_beams: Member[Value]
    num_return_sequences: Member[Value]
    length_penalty: Member[Value | None]
    repetition_penalty: Member[Value | None]
    vocab_mask: Member[Value | None]
    prefix_vocab_mask: Member[Value | None]
    attention_mask: Member[Value | None]
    decoder_input_ids: Member[Value | None]
    logits_processor: Member[Value | None]
    sequences: Member[Value]
    sequences_scores: Member[Value | None]
    scores: Member[Value | None]
    decoder: AttributeMember[Graph]
    decoder_start_token_id: AttributeMember[int]
    early_stopping: AttributeMember[int]
    encoder: AttributeMember[Graph | None]
    eos_token_id: AttributeMember[int]
    init_decoder: AttributeMember[Graph | None]
    model_type: AttributeMember[int]
    no_repeat_ngram_size: AttributeMember[int]
    pad_token_id: AttributeMember[int]
    vocab_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        max_length: str | Value,
        min_length: str | Value | None,
        num_beams: str | Value,
        num_return_sequences: str | Value,
        length_penalty: str | Value | None = None,
        repetition_penalty: str | Value | None = None,
        vocab_mask: str | Value | None = None,
        prefix_vocab_mask: str | Value | None = None,
        attention_mask: str | Value | None = None,
        decoder_input_ids: str | Value | None = None,
        logits_processor: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        decoder: Graph | GraphProto,
        decoder_start_token_id: int | None = None,
        early_stopping: int | None = None,
        encoder: Graph | GraphProto | None = None,
        eos_token_id: int,
        init_decoder: Graph | GraphProto | None = None,
        model_type: int | None = None,
        no_repeat_ngram_size: int | None = None,
        pad_token_id: int,
        vocab_size: int | None = None,
    ) -> NodeProto: ...

class BiasAdd(Operator):
    X: Member[Value]
    bias: Member[Value]
    skip: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value, skip: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class BiasDropout(Operator):
    data: Member[Value]
    bias: Member[Value]
    residual: Member[Value | None]
    ratio: Member[Value | None]
    training_mode: Member[Value | None]
    output: Member[Value]
    mask: Member[Value | None]
    seed: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        data: str | Value,
        bias: str | Value,
        residual: str | Value | None = None,
        ratio: str | Value | None = None,
        training_mode: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        seed: int | None = None,
    ) -> NodeProto: ...

class BiasGelu(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class BiasSoftmax(Operator):
    data: Member[Value]
    bias: Member[Value]
    output: Member[Value]
    axis: AttributeMember[int]
    is_inner_broadcast: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        is_inner_broadcast: int,
    ) -> NodeProto: ...

class BiasSplitGelu(Operator):
    X: Member[Value]
    bias: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class BifurcationDetector(Operator):
    src_tokens: Member[Value]
    cur_tokens: Member[Value]
    prev_suffix_match_idx: Member[Value]
    pred_tokens: Member[Value | None]
    tokens: Member[Value]
    suffix_match_idx: Member[Value]
    max_ngram_size: AttributeMember[int]
    min_ngram_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        src_tokens: str | Value,
        cur_tokens: str | Value,
        prev_suffix_match_idx: str | Value,
        pred_tokens: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        max_ngram_size: int | None = None,
        min_ngram_size: int | None = None,
    ) -> NodeProto: ...

class BitmaskBiasDropout(Operator):
    data: Member[Value]
    bias: Member[Value]
    residual: Member[Value | None]
    ratio: Member[Value | None]
    training_mode: Member[Value | None]
    output: Member[Value]
    mask: Member[Value | None]
    seed: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        data: str | Value,
        bias: str | Value,
        residual: str | Value | None = None,
        ratio: str | Value | None = None,
        training_mode: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        seed: int | None = None,
    ) -> NodeProto: ...

class BitmaskDropout(Operator):
    data: Member[Value]
    ratio: Member[Value | None]
    training_mode: Member[Value | None]
    output: Member[Value]
    mask: Member[Value | None]
    seed: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        data: str | Value,
        ratio: str | Value | None = None,
        training_mode: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        seed: int | None = None,
    ) -> NodeProto: ...

class BranchwiseRMSNorm(Operator):
    X: Member[Value]
    scale: Member[Value | None]
    Y: Member[Value]
    epsilon: AttributeMember[float]
    num_branches: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_branches: int | None = None,
    ) -> NodeProto: ...

class CDist(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    metric: AttributeMember[str]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        metric: str | None = None,
    ) -> NodeProto: ...

class CausalConvWithState(Operator):
    input: Member[Value]
    weight: Member[Value]
    bias: Member[Value | None]
    past_state: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    state_update: Member[Value | None]
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    channels_last: AttributeMember[int]
    dilation: AttributeMember[int]
    input_channel_offset: AttributeMember[int]
    input_channels: AttributeMember[int]
    ndim: AttributeMember[int]
    state_channels_last: AttributeMember[int]
    state_length: AttributeMember[int]
    state_update_capacity: AttributeMember[int]
    state_window: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value | None = None,
        past_state: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: Literal["none", "silu", "swish"] | None = None,
        channels_last: int | None = None,
        dilation: int | None = None,
        input_channel_offset: int | None = None,
        input_channels: int | None = None,
        ndim: int | None = None,
        state_channels_last: int | None = None,
        state_length: int | None = None,
        state_update_capacity: int | None = None,
        state_window: int | None = None,
    ) -> NodeProto: ...

class ComplexMul(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class ComplexMulConj(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class ConvStateReplay(Operator):
    source_backing: Member[Value]
    capture_backing: Member[Value]
    destination_backing: Member[Value]
    metadata: Member[Value]
    destination_out: Member[Value]
    @classmethod
    def make(
        cls,
        source_backing: str | Value,
        capture_backing: str | Value,
        destination_backing: str | Value,
        metadata: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class ConvTransposeWithDynamicPads(Operator):
    X: Member[Value]
    W: Member[Value]
    Pads: Member[Value | None]
    B: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    output_padding: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        Pads: str | Value | None = None,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        output_padding: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class CropAndResize(Operator):
    X: Member[Value]
    rois: Member[Value]
    batch_indices: Member[Value]
    crop_size: Member[Value]
    Y: Member[Value]
    extrapolation_value: AttributeMember[float]
    mode: AttributeMember[Literal["bilinear", "nearest"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        batch_indices: str | Value,
        crop_size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        extrapolation_value: float | None = None,
        mode: Literal["bilinear", "nearest"] | None = None,
    ) -> NodeProto: ...

class DecoderAttention(Operator):
    query: Member[Value]
    key: Member[Value]
    q_weight: Member[Value]
    kv_weight: Member[Value]
    bias: Member[Value]
    key_padding_mask: Member[Value | None]
    key_cache: Member[Value | None]
    value_cache: Member[Value | None]
    static_kv: Member[Value]
    use_past: Member[Value]
    has_layer_state: Member[Value]
    has_key_padding_mask: Member[Value]
    output: Member[Value]
    new_key_cache: Member[Value | None]
    new_value_cache: Member[Value | None]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value,
        q_weight: str | Value,
        kv_weight: str | Value,
        bias: str | Value,
        key_padding_mask: str | Value | None,
        key_cache: str | Value | None,
        value_cache: str | Value | None,
        static_kv: str | Value,
        use_past: str | Value,
        has_layer_state: str | Value,
        has_key_padding_mask: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
    ) -> NodeProto: ...

class DecoderMaskedMultiHeadAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    mask_index: Member[Value | None]
    attention_bias: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    past_sequence_length: Member[Value | None]
    beam_width: Member[Value | None]
    cache_indirection: Member[Value | None]
    bias: Member[Value | None]
    output: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    qk: Member[Value | None]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    output_qk: AttributeMember[int | None]
    past_present_share_buffer: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None = None,
        value: str | Value | None = None,
        mask_index: str | Value | None = None,
        attention_bias: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        beam_width: str | Value | None = None,
        cache_indirection: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
        output_qk: int | None = None,
        past_present_share_buffer: int | None = None,
        scale: float | None = None,
    ) -> NodeProto: ...

class DecoderMaskedSelfAttention(Operator):
    input: Member[Value]
    weights: Member[Value]
    bias: Member[Value]
    mask_index: Member[Value | None]
    past: Member[Value]
    attention_bias: Member[Value | None]
    past_sequence_length: Member[Value]
    beam_width: Member[Value | None]
    cache_indirection: Member[Value | None]
    output: Member[Value]
    present: Member[Value]
    do_rotary: AttributeMember[int | None]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    past_present_share_buffer: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        bias: str | Value,
        mask_index: str | Value | None,
        past: str | Value,
        attention_bias: str | Value | None,
        past_sequence_length: str | Value,
        beam_width: str | Value | None = None,
        cache_indirection: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        mask_filter_value: float | None = None,
        num_heads: int,
        past_present_share_buffer: int | None = None,
        scale: float | None = None,
    ) -> NodeProto: ...

class DequantizeBFP(Operator):
    x: Member[Value]
    shape: Member[Value]
    strides: Member[Value]
    y: Member[Value]
    bfp_type: AttributeMember[int]
    block_dim: AttributeMember[int]
    dtype: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        x: str | Value,
        shape: str | Value,
        strides: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bfp_type: int,
        block_dim: int | None = None,
        dtype: DataType | None = None,
    ) -> NodeProto: ...

class DequantizeLinear(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class DequantizeWithOrder(Operator):
    input: Member[Value]
    scale_input: Member[Value]
    output: Member[Value]
    order_input: AttributeMember[int]
    order_output: AttributeMember[int]
    to: AttributeMember[DataType]
    @classmethod
    def make(
        cls,
        input: str | Value,
        scale_input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        order_input: int,
        order_output: int,
        to: DataType,
    ) -> NodeProto: ...

class DynamicQuantizeLSTM(Operator):
    X: Member[Value]
    W: Member[Value]
    R: Member[Value]
    B: Member[Value | None]
    sequence_lens: Member[Value | None]
    initial_h: Member[Value | None]
    initial_c: Member[Value | None]
    P: Member[Value | None]
    W_scale: Member[Value]
    W_zero_point: Member[Value]
    R_scale: Member[Value]
    R_zero_point: Member[Value]
    Y: Member[Value | None]
    Y_h: Member[Value | None]
    Y_c: Member[Value | None]
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    activation_beta: AttributeMember[tuple[float, ...] | None]
    activations: AttributeMember[tuple[str, ...] | None]
    clip: AttributeMember[float | None]
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    hidden_size: AttributeMember[int | None]
    input_forget: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None,
        sequence_lens: str | Value | None,
        initial_h: str | Value | None,
        initial_c: str | Value | None,
        P: str | Value | None,
        W_scale: str | Value,
        W_zero_point: str | Value,
        R_scale: str | Value,
        R_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
    ) -> NodeProto: ...

class DynamicQuantizeMatMul(Operator):
    A: Member[Value]
    B: Member[Value]
    b_scale: Member[Value]
    b_zero_point: Member[Value | None]
    bias: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class DynamicSparseAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    auxiliary_key: Member[Value | None]
    auxiliary_value: Member[Value | None]
    selected_indices: Member[Value]
    selected_counts: Member[Value]
    seqlens_k: Member[Value]
    total_sequence_length: Member[Value]
    cos_cache: Member[Value | None]
    sin_cache: Member[Value | None]
    position_ids: Member[Value | None]
    q_norm_weight: Member[Value | None]
    k_norm_weight: Member[Value | None]
    head_sink: Member[Value | None]
    committed_length: Member[Value | None]
    key_scale: Member[Value | None]
    value_scale: Member[Value | None]
    output: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    validation_status: Member[Value | None]
    attention_mode: AttributeMember[str]
    auxiliary_kv_shared: AttributeMember[int]
    do_rotary: AttributeMember[int]
    is_causal: AttributeMember[int]
    kv_num_heads: AttributeMember[int]
    local_window_size: AttributeMember[int]
    num_heads: AttributeMember[int]
    output_bf16: AttributeMember[int]
    qk_norm_epsilon: AttributeMember[float]
    rotary_interleaved: AttributeMember[int]
    rotary_offset: AttributeMember[int]
    scale: AttributeMember[float | None]
    selected_kv_source: AttributeMember[str]
    smooth_softmax: AttributeMember[int]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        past_key: str | Value | None,
        past_value: str | Value | None,
        auxiliary_key: str | Value | None,
        auxiliary_value: str | Value | None,
        selected_indices: str | Value,
        selected_counts: str | Value,
        seqlens_k: str | Value,
        total_sequence_length: str | Value,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        position_ids: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        head_sink: str | Value | None = None,
        committed_length: str | Value | None = None,
        key_scale: str | Value | None = None,
        value_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        attention_mode: str | None = None,
        auxiliary_kv_shared: int | None = None,
        do_rotary: int | None = None,
        is_causal: int | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        output_bf16: int | None = None,
        qk_norm_epsilon: float | None = None,
        rotary_interleaved: int | None = None,
        rotary_offset: int | None = None,
        scale: float | None = None,
        selected_kv_source: str | None = None,
        smooth_softmax: int | None = None,
    ) -> NodeProto: ...

class DynamicTimeWarping(Operator):
    input: Member[Value]
    output: Member[Value]
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class EPContext(Operator):
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    embed_mode: AttributeMember[int]
    ep_cache_context: AttributeMember[str | None]
    ep_sdk_version: AttributeMember[str | None]
    hardware_architecture: AttributeMember[str | None]
    main_context: AttributeMember[int]
    max_size: AttributeMember[int]
    notes: AttributeMember[str | None]
    onnx_model_filename: AttributeMember[str | None]
    partition_name: AttributeMember[str | None]
    source: AttributeMember[str | None]
    @classmethod
    def make(
        cls,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        embed_mode: int | None = None,
        ep_cache_context: str | None = None,
        ep_sdk_version: str | None = None,
        hardware_architecture: str | None = None,
        main_context: int | None = None,
        max_size: int | None = None,
        notes: str | None = None,
        onnx_model_filename: str | None = None,
        partition_name: str | None = None,
        source: str | None = None,
    ) -> NodeProto: ...

class EmbedLayerNormalization(Operator):
    input_ids: Member[Value]
    segment_ids: Member[Value | None]
    word_embedding: Member[Value]
    position_embedding: Member[Value]
    segment_embedding: Member[Value | None]
    gamma: Member[Value]
    beta: Member[Value]
    mask: Member[Value | None]
    position_ids: Member[Value | None]
    output: Member[Value]
    mask_index: Member[Value | None]
    embedding_sum: Member[Value | None]
    epsilon: AttributeMember[float]
    mask_index_type: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        segment_ids: str | Value | None,
        word_embedding: str | Value,
        position_embedding: str | Value,
        segment_embedding: str | Value | None,
        gamma: str | Value,
        beta: str | Value,
        mask: str | Value | None = None,
        position_ids: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        mask_index_type: int | None = None,
    ) -> NodeProto: ...

class EngramGate(Operator):
    key: Member[Value]
    query: Member[Value]
    value: Member[Value]
    key_norm_scale: Member[Value]
    query_norm_scale: Member[Value]
    conv_norm_scale: Member[Value | None]
    output: Member[Value]
    gated_value_normed: Member[Value | None]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        key: str | Value,
        query: str | Value,
        value: str | Value,
        key_norm_scale: str | Value,
        query_norm_scale: str | Value,
        conv_norm_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto: ...

class ExpandDims(Operator):
    X: Member[Value]
    axis: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, axis: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class FastGelu(Operator):
    X: Member[Value]
    bias: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class FusedConv(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Z: Member[Value | None]
    Y: Member[Value]
    activation: AttributeMember[str | None]
    activation_params: AttributeMember[tuple[float, ...] | None]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        Z: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_params: Sequence[float] | None = None,
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class FusedGemm(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value | None]
    Y: Member[Value]
    activation: AttributeMember[str | None]
    activation_alpha: AttributeMember[float | None]
    activation_beta: AttributeMember[float | None]
    activation_gamma: AttributeMember[float | None]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        activation_gamma: float | None = None,
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class FusedMatMul(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    transBatchA: AttributeMember[int]
    transBatchB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
        transBatchA: int | None = None,
        transBatchB: int | None = None,
    ) -> NodeProto: ...

class FusedMatMulActivation(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    activation: AttributeMember[str]
    activation_alpha: AttributeMember[float | None]
    activation_axis: AttributeMember[int | None]
    activation_beta: AttributeMember[float | None]
    activation_gamma: AttributeMember[float | None]
    alpha: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    transBatchA: AttributeMember[int]
    transBatchB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation: str,
        activation_alpha: float | None = None,
        activation_axis: int | None = None,
        activation_beta: float | None = None,
        activation_gamma: float | None = None,
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
        transBatchA: int | None = None,
        transBatchB: int | None = None,
    ) -> NodeProto: ...

class GatedAdd(Operator):
    X: Member[Value]
    Y: Member[Value]
    gate: Member[Value]
    gate_weight: Member[Value | None]
    output: Member[Value]
    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        gate: str | Value,
        gate_weight: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class GatedDeltaNet(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    cu_seqlens: Member[Value | None]
    decay: Member[Value | None]
    beta: Member[Value | None]
    initial_state: Member[Value | None]
    a_log: Member[Value | None]
    dt_bias: Member[Value | None]
    capture_count: Member[Value | None]
    state_update_active: Member[Value | None]
    output: Member[Value]
    final_state: Member[Value | None]
    state_update: Member[Value | None]
    beta_activation: AttributeMember[str]
    chunk_size: AttributeMember[int]
    gate_activation: AttributeMember[str]
    gate_lower_bound: AttributeMember[float]
    qk_l2_norm: AttributeMember[int]
    scale: AttributeMember[float]
    state_update_capacity: AttributeMember[int]
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None = None,
        value: str | Value | None = None,
        cu_seqlens: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        initial_state: str | Value | None = None,
        a_log: str | Value | None = None,
        dt_bias: str | Value | None = None,
        capture_count: str | Value | None = None,
        state_update_active: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        beta_activation: str | None = None,
        chunk_size: int | None = None,
        gate_activation: str | None = None,
        gate_lower_bound: float | None = None,
        qk_l2_norm: int | None = None,
        scale: float | None = None,
        state_update_capacity: int | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    ) -> NodeProto: ...

class GatedDeltaNetStateReplay(Operator):
    source_backing: Member[Value]
    capsule_backing: Member[Value]
    destination_backing: Member[Value]
    metadata: Member[Value]
    destination_out: Member[Value]
    @classmethod
    def make(
        cls,
        source_backing: str | Value,
        capsule_backing: str | Value,
        destination_backing: str | Value,
        metadata: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class GatedRMSNorm(Operator):
    X: Member[Value]
    scale: Member[Value]
    gate: Member[Value]
    Y: Member[Value]
    activation: AttributeMember[str]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        gate: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        epsilon: float | None = None,
    ) -> NodeProto: ...

class GatedRelativePositionBias(Operator):
    query_layer: Member[Value]
    query_bias: Member[Value]
    rel_pos: Member[Value]
    weight: Member[Value]
    bias: Member[Value]
    eco_a: Member[Value]
    token_offset: Member[Value | None]
    output: Member[Value]
    num_heads: AttributeMember[int]
    @classmethod
    def make(
        cls,
        query_layer: str | Value,
        query_bias: str | Value,
        rel_pos: str | Value,
        weight: str | Value,
        bias: str | Value,
        eco_a: str | Value,
        token_offset: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
    ) -> NodeProto: ...

class GatherBlockQuantized(Operator):
    data: Member[Value]
    indices: Member[Value]
    scales: Member[Value]
    zero_points: Member[Value | None]
    output: Member[Value]
    bits: AttributeMember[int]
    block_size: AttributeMember[int]
    gather_axis: AttributeMember[int]
    quantize_axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        scales: str | Value,
        zero_points: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        bits: int | None = None,
        block_size: int | None = None,
        gather_axis: int | None = None,
        quantize_axis: int | None = None,
    ) -> NodeProto: ...

class GatherND(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls, data: str | Value, indices: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class GatherPacked(Operator):
    data: Member[Value]
    indices: Member[Value]
    output: Member[Value]
    K: AttributeMember[int]
    output_dtype: AttributeMember[DataType]
    packed_type: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        output_dtype: DataType | None = None,
        packed_type: int,
    ) -> NodeProto: ...

class Gelu(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class GemmFastGelu(Operator):
    X: Member[Value]
    W: Member[Value]
    bias: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class GemmFloat8(Operator):
    A: Member[Value]
    B: Member[Value]
    C: Member[Value | None]
    scaleA: Member[Value | None]
    scaleB: Member[Value | None]
    scaleY: Member[Value | None]
    Y: Member[Value]
    activation: AttributeMember[str | None]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    dtype: AttributeMember[DataType]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value | None = None,
        scaleA: str | Value | None = None,
        scaleB: str | Value | None = None,
        scaleY: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        alpha: float | None = None,
        beta: float | None = None,
        dtype: DataType | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class GemmaRotaryEmbedding(Operator):
    emb: Member[Value]
    q: Member[Value]
    q_rot: Member[Value]
    k: Member[Value]
    k_rot: Member[Value]
    output1: Member[Value]
    output2: Member[Value]
    @classmethod
    def make(
        cls,
        emb: str | Value,
        q: str | Value,
        q_rot: str | Value,
        k: str | Value,
        k_rot: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class GreedySearch(Operator):
    input_ids: Member[Value]
    max_length: Member[Value]
    min_length: Member[Value | None]
    repetition_penalty: Member[Value | None]
    vocab_mask: Member[Value | None]
    prefix_vocab_mask: Member[Value | None]
    attention_mask: Member[Value | None]
    sequences: Member[Value]
    decoder: AttributeMember[Graph]
    decoder_start_token_id: AttributeMember[int]
    encoder: AttributeMember[Graph | None]
    eos_token_id: AttributeMember[int]
    init_decoder: AttributeMember[Graph | None]
    model_type: AttributeMember[int]
    no_repeat_ngram_size: AttributeMember[int]
    pad_token_id: AttributeMember[int]
    vocab_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        max_length: str | Value,
        min_length: str | Value | None = None,
        repetition_penalty: str | Value | None = None,
        vocab_mask: str | Value | None = None,
        prefix_vocab_mask: str | Value | None = None,
        attention_mask: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        decoder: Graph | GraphProto,
        decoder_start_token_id: int | None = None,
        encoder: Graph | GraphProto | None = None,
        eos_token_id: int,
        init_decoder: Graph | GraphProto | None = None,
        model_type: int | None = None,
        no_repeat_ngram_size: int | None = None,
        pad_token_id: int,
        vocab_size: int | None = None,
    ) -> NodeProto: ...

class GridSample(Operator):
    X: Member[Value]
    Grid: Member[Value]
    Y: Member[Value]
    align_corners: AttributeMember[int]
    mode: AttributeMember[Literal["bilinear", "nearest", "bicubic"]]
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        Grid: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
        mode: Literal["bilinear", "nearest", "bicubic"] | None = None,
        padding_mode: Literal["zeros", "border", "reflection"] | None = None,
    ) -> NodeProto: ...

class GroupNorm(Operator):
    X: Member[Value]
    gamma: Member[Value]
    beta: Member[Value]
    Y: Member[Value]
    activation: AttributeMember[int]
    channels_last: AttributeMember[int]
    epsilon: AttributeMember[float]
    groups: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        gamma: str | Value,
        beta: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation: int,
        channels_last: int | None = None,
        epsilon: float | None = None,
        groups: int,
    ) -> NodeProto: ...

class GroupQueryAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    seqlens_k: Member[Value]
    total_sequence_length: Member[Value]
    cos_cache: Member[Value | None]
    sin_cache: Member[Value | None]
    position_ids: Member[Value | None]
    attention_bias: Member[Value | None]
    head_sink: Member[Value | None]
    k_scale: Member[Value | None]
    v_scale: Member[Value | None]
    q_norm_weight: Member[Value | None]
    k_norm_weight: Member[Value | None]
    query_seqlens: Member[Value | None]
    output: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    output_qk: Member[Value | None]
    causal: AttributeMember[int]
    do_rotary: AttributeMember[int | None]
    k_norm_epsilon: AttributeMember[float | None]
    k_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]]
    kv_cache_bit_width: AttributeMember[int | None]
    kv_num_heads: AttributeMember[int]
    local_window_size: AttributeMember[int]
    num_heads: AttributeMember[int]
    q_norm_epsilon: AttributeMember[float | None]
    qk_norm_epsilon: AttributeMember[float]
    qk_output: AttributeMember[int]
    rotary_interleaved: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    sliding_window_cache: AttributeMember[int]
    smooth_softmax: AttributeMember[int]
    softcap: AttributeMember[float | None]
    v_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        past_key: str | Value | None,
        past_value: str | Value | None,
        seqlens_k: str | Value,
        total_sequence_length: str | Value,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        position_ids: str | Value | None = None,
        attention_bias: str | Value | None = None,
        head_sink: str | Value | None = None,
        k_scale: str | Value | None = None,
        v_scale: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        query_seqlens: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        causal: int | None = None,
        do_rotary: int | None = None,
        k_norm_epsilon: float | None = None,
        k_quant_type: Literal["NONE", "PER_TENSOR", "PER_CHANNEL"] | None = None,
        kv_cache_bit_width: int | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        q_norm_epsilon: float | None = None,
        qk_norm_epsilon: float | None = None,
        qk_output: int | None = None,
        rotary_interleaved: int | None = None,
        scale: float | None = None,
        sliding_window_cache: int | None = None,
        smooth_softmax: int | None = None,
        softcap: float | None = None,
        v_quant_type: Literal["NONE", "PER_TENSOR", "PER_CHANNEL"] | None = None,
    ) -> NodeProto: ...

class HyperConnectionLowRankMix(Operator):
    streams: Member[Value]
    norm_scale: Member[Value]
    down_weight: Member[Value]
    up_weight: Member[Value]
    inject_weight: Member[Value]
    prev_block_output: Member[Value | None]
    prev_post_gate: Member[Value | None]
    pre_output: Member[Value]
    post_gate: Member[Value]
    streams_out: Member[Value | None]
    epsilon: AttributeMember[float]
    gate_div: AttributeMember[float]
    gate_mul: AttributeMember[float]
    num_branches: AttributeMember[int]
    reduction_scale: AttributeMember[float]
    silu_alpha: AttributeMember[float]
    @classmethod
    def make(
        cls,
        streams: str | Value,
        norm_scale: str | Value,
        down_weight: str | Value,
        up_weight: str | Value,
        inject_weight: str | Value,
        prev_block_output: str | Value | None = None,
        prev_post_gate: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        gate_div: float | None = None,
        gate_mul: float | None = None,
        num_branches: int,
        reduction_scale: float | None = None,
        silu_alpha: float | None = None,
    ) -> NodeProto: ...

class HyperConnectionPostMix(Operator):
    streams: Member[Value]
    block_output: Member[Value]
    post_mix: Member[Value]
    stream_mix: Member[Value | None]
    output: Member[Value]
    num_branches: AttributeMember[int]
    @classmethod
    def make(
        cls,
        streams: str | Value,
        block_output: str | Value,
        post_mix: str | Value,
        stream_mix: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_branches: int | None = None,
    ) -> NodeProto: ...

class HyperConnectionPreMix(Operator):
    streams: Member[Value]
    pre_mix: Member[Value]
    output: Member[Value]
    num_branches: AttributeMember[int]
    reduction_scale: AttributeMember[float]
    @classmethod
    def make(
        cls,
        streams: str | Value,
        pre_mix: str | Value,
        *,
        outputs: Names,
        name: str = "",
        num_branches: int | None = None,
        reduction_scale: float | None = None,
    ) -> NodeProto: ...

class Inverse(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Irfft(Operator):
    X: Member[Value]
    Y: Member[Value]
    normalized: AttributeMember[int]
    onesided: AttributeMember[int]
    signal_ndim: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        normalized: int | None = None,
        onesided: int | None = None,
        signal_ndim: int,
    ) -> NodeProto: ...

class IsAllFinite(Operator):
    input: Member[tuple[Value, ...]]
    output: Member[Value]
    isinf_only: AttributeMember[int]
    isnan_only: AttributeMember[int]
    @classmethod
    def make(
        cls,
        *input: str | Value,
        outputs: Names,
        name: str = "",
        isinf_only: int | None = None,
        isnan_only: int | None = None,
    ) -> NodeProto: ...

class LinearAttention(Operator):
    query: Member[Value]
    key: Member[Value]
    value: Member[Value]
    past_state: Member[Value | None]
    decay: Member[Value | None]
    beta: Member[Value | None]
    output: Member[Value]
    present_state: Member[Value]
    chunk_size: AttributeMember[int]
    kv_num_heads: AttributeMember[int]
    q_num_heads: AttributeMember[int]
    scale: AttributeMember[float]
    state_window: AttributeMember[int]
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value,
        value: str | Value,
        past_state: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        chunk_size: int | None = None,
        kv_num_heads: int,
        q_num_heads: int,
        scale: float | None = None,
        state_window: int | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    ) -> NodeProto: ...

class LinearAttentionGate(Operator):
    a: Member[Value]
    dt_bias: Member[Value]
    decay_scale: Member[Value]
    b: Member[Value | None]
    decay: Member[Value]
    beta: Member[Value | None]
    @classmethod
    def make(
        cls,
        a: str | Value,
        dt_bias: str | Value,
        decay_scale: str | Value,
        b: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class LongformerAttention(Operator):
    input: Member[Value]
    weight: Member[Value]
    bias: Member[Value]
    mask: Member[Value]
    global_weight: Member[Value]
    global_bias: Member[Value]
    global_: Member[Value]
    output: Member[Value]
    num_heads: AttributeMember[int]
    window: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value,
        mask: str | Value,
        global_weight: str | Value,
        global_bias: str | Value,
        global_: str | Value,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        window: int,
    ) -> NodeProto: ...

class MRotaryEmbedding(Operator):
    input: Member[Value]
    position_ids: Member[Value]
    cos_cache: Member[Value]
    sin_cache: Member[Value]
    output: Member[Value]
    interleaved: AttributeMember[int | None]
    is_packed_batching: AttributeMember[int | None]
    mrope_layout: AttributeMember[int | None]
    mrope_section: AttributeMember[tuple[int, ...]]
    num_heads: AttributeMember[int | None]
    rotary_embedding_dim: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        position_ids: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        *,
        outputs: Names,
        name: str = "",
        interleaved: int | None = None,
        is_packed_batching: int | None = None,
        mrope_layout: int | None = None,
        mrope_section: Sequence[int],
        num_heads: int | None = None,
        rotary_embedding_dim: int | None = None,
        scale: float | None = None,
    ) -> NodeProto: ...

class Mamba2Verify(Operator):
    projection: Member[Value]
    conv_state: Member[Value]
    ssm_state: Member[Value]
    conv_weight: Member[Value]
    conv_bias: Member[Value]
    dt_bias: Member[Value]
    A_negative: Member[Value]
    D: Member[Value]
    norm_weight: Member[Value]
    state_row: Member[Value]
    Y: Member[Value]
    conv_snapshots: Member[Value]
    ssm_snapshots: Member[Value]
    xbc: Member[Value | None]
    readout: Member[Value | None]
    d_state: AttributeMember[int]
    epsilon: AttributeMember[float]
    head_dim: AttributeMember[int]
    heads: AttributeMember[int]
    n_groups: AttributeMember[int]
    time_step_min: AttributeMember[float]
    @classmethod
    def make(
        cls,
        projection: str | Value,
        conv_state: str | Value,
        ssm_state: str | Value,
        conv_weight: str | Value,
        conv_bias: str | Value,
        dt_bias: str | Value,
        A_negative: str | Value,
        D: str | Value,
        norm_weight: str | Value,
        state_row: str | Value,
        *,
        outputs: Names,
        name: str = "",
        d_state: int | None = None,
        epsilon: float | None = None,
        head_dim: int | None = None,
        heads: int,
        n_groups: int,
        time_step_min: float | None = None,
    ) -> NodeProto: ...

class MatMulBlockQuantizedFp4Weight(Operator):
    A: Member[Value]
    B: Member[Value]
    weight_scale: Member[Value]
    weight_scale_2: Member[Value]
    input_scale: Member[Value | None]
    bias: Member[Value | None]
    Y: Member[Value]
    block_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        weight_scale: str | Value,
        weight_scale_2: str | Value,
        input_scale: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        block_size: int | None = None,
    ) -> NodeProto: ...

class MatMulBlockQuantizedFp8Weight(Operator):
    A: Member[Value]
    B: Member[Value]
    b_scale: Member[Value]
    a_scale: Member[Value | None]
    bias: Member[Value | None]
    Y: Member[Value]
    block_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        b_scale: str | Value,
        a_scale: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        block_size: int | None = None,
    ) -> NodeProto: ...

class MatMulBnb4(Operator):
    A: Member[Value]
    B: Member[Value]
    absmax: Member[Value]
    Y: Member[Value]
    K: AttributeMember[int]
    N: AttributeMember[int]
    block_size: AttributeMember[int]
    quant_type: AttributeMember[int]
    training_mode: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        absmax: str | Value,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        block_size: int,
        quant_type: int,
        training_mode: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class MatMulFpQ4(Operator):
    A: Member[Value]
    B: Member[Value]
    B_shape: Member[Value]
    Y: Member[Value]
    blk_quant_type: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        B_shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blk_quant_type: int | None = None,
    ) -> NodeProto: ...

class MatMulInteger16(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(
        cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class MatMulIntegerToFloat(Operator):
    A: Member[Value]
    B: Member[Value]
    a_scale: Member[Value]
    b_scale: Member[Value]
    a_zero_point: Member[Value | None]
    b_zero_point: Member[Value | None]
    bias: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        a_scale: str | Value,
        b_scale: str | Value,
        a_zero_point: str | Value | None = None,
        b_zero_point: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class MatMulNBits(Operator):
    A: Member[Value]
    B: Member[Value]
    scales: Member[Value]
    zero_points: Member[Value | None]
    g_idx: Member[Value | None]
    bias: Member[Value | None]
    Y: Member[Value]
    K: AttributeMember[int]
    N: AttributeMember[int]
    accuracy_level: AttributeMember[int]
    bits: AttributeMember[int]
    block_size: AttributeMember[int]
    weight_prepacked: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        scales: str | Value,
        zero_points: str | Value | None = None,
        g_idx: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        accuracy_level: int | None = None,
        bits: int | None = None,
        block_size: int,
        weight_prepacked: int | None = None,
    ) -> NodeProto: ...

class MatMulNBitsMlp(Operator):
    A: Member[Value]
    skip: Member[Value | None]
    norm_scale: Member[Value | None]
    gate_B: Member[Value]
    gate_scales: Member[Value]
    gate_bias: Member[Value | None]
    up_B: Member[Value]
    up_scales: Member[Value]
    up_bias: Member[Value | None]
    Y: Member[Value]
    input_skip_bias_sum: Member[Value | None]
    K: AttributeMember[int]
    N: AttributeMember[int]
    accuracy_level: AttributeMember[int]
    activation: AttributeMember[str]
    bits: AttributeMember[int]
    block_size: AttributeMember[int]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        A: str | Value,
        skip: str | Value | None,
        norm_scale: str | Value | None,
        gate_B: str | Value,
        gate_scales: str | Value,
        gate_bias: str | Value | None,
        up_B: str | Value,
        up_scales: str | Value,
        up_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        accuracy_level: int | None = None,
        activation: str,
        bits: int | None = None,
        block_size: int,
        epsilon: float | None = None,
    ) -> NodeProto: ...

class MatMulNBitsQLoRA(Operator):
    X: Member[Value]
    W: Member[Value]
    scales: Member[Value]
    lora_A: Member[Value]
    lora_A_scales: Member[Value]
    lora_B: Member[Value]
    lora_B_scales: Member[Value]
    Y: Member[Value]
    K: AttributeMember[int]
    N: AttributeMember[int]
    accuracy_level: AttributeMember[int]
    bits: AttributeMember[int]
    block_size: AttributeMember[int]
    lora_bits: AttributeMember[int]
    lora_block_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        scales: str | Value,
        lora_A: str | Value,
        lora_A_scales: str | Value,
        lora_B: str | Value,
        lora_B_scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        accuracy_level: int | None = None,
        bits: int | None = None,
        block_size: int | None = None,
        lora_bits: int | None = None,
        lora_block_size: int | None = None,
    ) -> NodeProto: ...

class MatMulNBitsQkv(Operator):
    A: Member[Value]
    skip: Member[Value | None]
    norm_scale: Member[Value]
    q_B: Member[Value]
    q_scales: Member[Value]
    q_bias: Member[Value | None]
    k_B: Member[Value]
    k_scales: Member[Value]
    k_bias: Member[Value | None]
    v_B: Member[Value]
    v_scales: Member[Value]
    v_bias: Member[Value | None]
    Q: Member[Value]
    K_output: Member[Value]
    V: Member[Value]
    input_skip_bias_sum: Member[Value | None]
    K: AttributeMember[int]
    Nkv: AttributeMember[int]
    Nq: AttributeMember[int]
    accuracy_level: AttributeMember[int]
    bits: AttributeMember[int]
    block_size: AttributeMember[int]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        A: str | Value,
        skip: str | Value | None,
        norm_scale: str | Value,
        q_B: str | Value,
        q_scales: str | Value,
        q_bias: str | Value | None,
        k_B: str | Value,
        k_scales: str | Value,
        k_bias: str | Value | None,
        v_B: str | Value,
        v_scales: str | Value,
        v_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        Nkv: int,
        Nq: int,
        accuracy_level: int | None = None,
        bits: int | None = None,
        block_size: int,
        epsilon: float | None = None,
    ) -> NodeProto: ...

class MatMulPacked(Operator):
    A: Member[Value]
    B: Member[Value]
    global_scale: Member[Value | None]
    Y: Member[Value]
    K: AttributeMember[int]
    N: AttributeMember[int]
    activation_type: AttributeMember[str]
    packed_type: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        global_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        activation_type: str | None = None,
        packed_type: int,
    ) -> NodeProto: ...

class MaxpoolWithMask(Operator):
    X: Member[Value]
    M: Member[Value]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    storage_order: AttributeMember[int]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        M: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class MoE(Operator):
    input: Member[Value]
    router_probs: Member[Value]
    fc1_experts_weights: Member[Value]
    fc1_experts_bias: Member[Value | None]
    fc2_experts_weights: Member[Value]
    fc2_experts_bias: Member[Value | None]
    fc3_experts_weights: Member[Value | None]
    fc3_experts_bias: Member[Value | None]
    output: Member[Value]
    activation_alpha: AttributeMember[float]
    activation_beta: AttributeMember[float]
    activation_type: AttributeMember[str]
    k: AttributeMember[int]
    normalize_routing_weights: AttributeMember[int]
    swiglu_fusion: AttributeMember[int]
    swiglu_limit: AttributeMember[float | None]
    swiglu_limit_after_activation: AttributeMember[int]
    use_sparse_mixer: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        router_probs: str | Value,
        fc1_experts_weights: str | Value,
        fc1_experts_bias: str | Value | None,
        fc2_experts_weights: str | Value,
        fc2_experts_bias: str | Value | None = None,
        fc3_experts_weights: str | Value | None = None,
        fc3_experts_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        activation_type: str | None = None,
        k: int | None = None,
        normalize_routing_weights: int | None = None,
        swiglu_fusion: int | None = None,
        swiglu_limit: float | None = None,
        swiglu_limit_after_activation: int | None = None,
        use_sparse_mixer: int | None = None,
    ) -> NodeProto: ...

class MoEGroupRouter(Operator):
    logits: Member[Value]
    expert_bias: Member[Value]
    projection_weight: Member[Value | None]
    router_probs: Member[Value | None]
    selection_scores: Member[Value | None]
    router_weights: Member[Value | None]
    group_topk: AttributeMember[int]
    n_group: AttributeMember[int]
    router_sentinel: AttributeMember[float]
    top_k: AttributeMember[int]
    topk_group: AttributeMember[int]
    @classmethod
    def make(
        cls,
        logits: str | Value,
        expert_bias: str | Value,
        projection_weight: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        group_topk: int | None = None,
        n_group: int | None = None,
        router_sentinel: float | None = None,
        top_k: int,
        topk_group: int | None = None,
    ) -> NodeProto: ...

class MoEPacked(Operator):
    input: Member[Value]
    router_probs: Member[Value]
    gate_experts_weights: Member[Value]
    up_experts_weights: Member[Value | None]
    down_experts_weights: Member[Value]
    router_weights: Member[Value | None]
    output: Member[Value]
    activation_type: AttributeMember[str]
    down_type: AttributeMember[int]
    gate_type: AttributeMember[int]
    k: AttributeMember[int]
    normalize_routing_weights: AttributeMember[int]
    routed_scaling_factor: AttributeMember[float]
    routing_epsilon: AttributeMember[float]
    up_type: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        router_probs: str | Value,
        gate_experts_weights: str | Value,
        up_experts_weights: str | Value | None,
        down_experts_weights: str | Value,
        router_weights: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_type: str | None = None,
        down_type: int,
        gate_type: int,
        k: int | None = None,
        normalize_routing_weights: int | None = None,
        routed_scaling_factor: float | None = None,
        routing_epsilon: float | None = None,
        up_type: int | None = None,
    ) -> NodeProto: ...

class MulInteger(Operator):
    A: Member[Value]
    A_zero_point: Member[Value | None]
    B: Member[Value]
    B_zero_point: Member[Value | None]
    C: Member[Value]
    @classmethod
    def make(
        cls,
        A: str | Value,
        A_zero_point: str | Value | None,
        B: str | Value,
        B_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class MultiHeadAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    bias: Member[Value | None]
    key_padding_mask: Member[Value | None]
    attention_bias: Member[Value | None]
    past_key: Member[Value | None]
    past_value: Member[Value | None]
    past_sequence_length: Member[Value | None]
    cache_indirection: Member[Value | None]
    output: Member[Value]
    present_key: Member[Value | None]
    present_value: Member[Value | None]
    qk: Member[Value | None]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    scale: AttributeMember[float | None]
    unidirectional: AttributeMember[int]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None = None,
        value: str | Value | None = None,
        bias: str | Value | None = None,
        key_padding_mask: str | Value | None = None,
        attention_bias: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        cache_indirection: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
        scale: float | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto: ...

class MurmurHash3(Operator):
    X: Member[Value]
    Y: Member[Value]
    positive: AttributeMember[int]
    seed: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        positive: int | None = None,
        seed: int | None = None,
    ) -> NodeProto: ...

class NGramHashMapping(Operator):
    input_ids: Member[Value]
    multipliers: Member[Value]
    vocab_sizes: Member[Value]
    past_ids: Member[Value | None]
    head_offsets: Member[Value | None]
    eos_token_id: Member[Value | None]
    segment_ids: Member[Value | None]
    hash_ids: Member[Value]
    present_ids: Member[Value | None]
    max_ngram_size: AttributeMember[int]
    n_head_per_ngram: AttributeMember[int]
    pad_id: AttributeMember[int]
    reset_on_eos: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        multipliers: str | Value,
        vocab_sizes: str | Value,
        past_ids: str | Value | None = None,
        head_offsets: str | Value | None = None,
        eos_token_id: str | Value | None = None,
        segment_ids: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        max_ngram_size: int,
        n_head_per_ngram: int,
        pad_id: int,
        reset_on_eos: int | None = None,
    ) -> NodeProto: ...

class NGramRepeatBlock(Operator):
    input_ids: Member[Value]
    scores: Member[Value]
    scores_out: Member[Value]
    ngram_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        scores: str | Value,
        *,
        outputs: Names,
        name: str = "",
        ngram_size: int,
    ) -> NodeProto: ...

class NhwcConv(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class NhwcFusedConv(Operator):
    X: Member[Value]
    W: Member[Value]
    B: Member[Value | None]
    Z: Member[Value | None]
    Y: Member[Value]
    activation: AttributeMember[str | None]
    activation_params: AttributeMember[tuple[float, ...] | None]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        Z: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_params: Sequence[float] | None = None,
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class NhwcMaxPool(Operator):
    x: Member[Value]
    y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int]
    dilations: AttributeMember[tuple[int, ...] | None]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        x: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class PackedAttention(Operator):
    input: Member[Value]
    weights: Member[Value]
    bias: Member[Value]
    token_offset: Member[Value]
    cumulative_sequence_length: Member[Value]
    attention_bias: Member[Value | None]
    output: Member[Value]
    num_heads: AttributeMember[int]
    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None]
    scale: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        bias: str | Value,
        token_offset: str | Value,
        cumulative_sequence_length: str | Value,
        attention_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        qkv_hidden_sizes: Sequence[int] | None = None,
        scale: float | None = None,
    ) -> NodeProto: ...

class PackedMultiHeadAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    bias: Member[Value | None]
    token_offset: Member[Value]
    cumulative_sequence_length: Member[Value]
    attention_bias: Member[Value | None]
    output: Member[Value]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    scale: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        bias: str | Value | None,
        token_offset: str | Value,
        cumulative_sequence_length: str | Value,
        attention_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
        scale: float | None = None,
    ) -> NodeProto: ...

class PackedSparseAttentionIndexer(Operator):
    query: Member[Value]
    key: Member[Value | None]
    query_norm_weight: Member[Value]
    key_norm_weight: Member[Value]
    cos_cache: Member[Value]
    sin_cache: Member[Value]
    cumulative_sequence_lengths: Member[Value]
    past_sequence_lengths: Member[Value]
    gate: Member[Value | None]
    position_bias: Member[Value | None]
    head_weights: Member[Value | None]
    position_ids: Member[Value | None]
    past_key_state: Member[Value]
    past_kv_buffer: Member[Value]
    past_gate_buffer: Member[Value | None]
    past_state_lengths: Member[Value]
    state_update_capture_count: Member[Value | None]
    state_update_active: Member[Value | None]
    indexshare_mode: Member[Value | None]
    merged_indices: Member[Value | None]
    merged_counts: Member[Value | None]
    merged_status: Member[Value | None]
    selected_indices: Member[Value]
    selected_counts: Member[Value]
    present_key_state: Member[Value]
    present_kv_buffer: Member[Value]
    present_gate_buffer: Member[Value | None]
    present_state_lengths: Member[Value]
    state_update: Member[Value | None]
    indexshare_status: Member[Value | None]
    state_status: Member[Value | None]
    compress_ratio: AttributeMember[int]
    epsilon: AttributeMember[float]
    head_weight_scale: AttributeMember[float | None]
    index_topk: AttributeMember[int | None]
    indexshare_state_policy: AttributeMember[str]
    max_output_entries: AttributeMember[int]
    policy_mode: AttributeMember[str]
    scale: AttributeMember[float | None]
    state_capacity: AttributeMember[int]
    state_update_capacity: AttributeMember[int]
    token_budget: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        query_norm_weight: str | Value,
        key_norm_weight: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        cumulative_sequence_lengths: str | Value,
        past_sequence_lengths: str | Value,
        gate: str | Value | None,
        position_bias: str | Value | None,
        head_weights: str | Value | None,
        position_ids: str | Value | None,
        past_key_state: str | Value,
        past_kv_buffer: str | Value,
        past_gate_buffer: str | Value | None,
        past_state_lengths: str | Value,
        state_update_capture_count: str | Value | None = None,
        state_update_active: str | Value | None = None,
        indexshare_mode: str | Value | None = None,
        merged_indices: str | Value | None = None,
        merged_counts: str | Value | None = None,
        merged_status: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        compress_ratio: int,
        epsilon: float | None = None,
        head_weight_scale: float | None = None,
        index_topk: int | None = None,
        indexshare_state_policy: str | None = None,
        max_output_entries: int | None = None,
        policy_mode: str,
        scale: float | None = None,
        state_capacity: int,
        state_update_capacity: int | None = None,
        token_budget: int | None = None,
    ) -> NodeProto: ...

class PackedSparseAttentionIndexerMerge(Operator):
    base_indices: Member[Value]
    base_counts: Member[Value]
    base_row_indices: Member[Value]
    range_starts: Member[Value | None]
    range_ends: Member[Value | None]
    additional_indices: Member[Value | None]
    additional_counts: Member[Value | None]
    selected_indices: Member[Value]
    selected_counts: Member[Value]
    status: Member[Value]
    max_output_entries: AttributeMember[int]
    policy_mode: AttributeMember[str]
    @classmethod
    def make(
        cls,
        base_indices: str | Value,
        base_counts: str | Value,
        base_row_indices: str | Value,
        range_starts: str | Value | None = None,
        range_ends: str | Value | None = None,
        additional_indices: str | Value | None = None,
        additional_counts: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        max_output_entries: int,
        policy_mode: str,
    ) -> NodeProto: ...

class Pad(Operator):
    data: Member[Value]
    pads: Member[Value]
    value: Member[Value | None]
    output: Member[Value]
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto: ...

class PagedAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    key_cache: Member[Value]
    value_cache: Member[Value | None]
    cumulative_sequence_length: Member[Value]
    past_seqlens: Member[Value]
    block_table: Member[Value]
    cos_cache: Member[Value | None]
    sin_cache: Member[Value | None]
    slot_mapping: Member[Value | None]
    head_sink: Member[Value | None]
    q_norm_weight: Member[Value | None]
    k_norm_weight: Member[Value | None]
    k_scale: Member[Value | None]
    v_scale: Member[Value | None]
    attention_metadata: Member[Value | None]
    output: Member[Value]
    key_cache_out: Member[Value | None]
    value_cache_out: Member[Value | None]
    do_rotary: AttributeMember[int | None]
    is_causal: AttributeMember[int]
    k_cache_dtype: AttributeMember[str]
    k_quant_type: AttributeMember[str]
    kv_cache_layout: AttributeMember[str]
    kv_num_heads: AttributeMember[int]
    local_window_size: AttributeMember[int]
    num_heads: AttributeMember[int]
    qk_norm_epsilon: AttributeMember[float | None]
    rotary_interleaved: AttributeMember[int | None]
    rotary_offset: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    softcap: AttributeMember[float | None]
    v_cache_dtype: AttributeMember[str]
    v_head_size: AttributeMember[int | None]
    v_quant_type: AttributeMember[str]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        key_cache: str | Value,
        value_cache: str | Value | None,
        cumulative_sequence_length: str | Value,
        past_seqlens: str | Value,
        block_table: str | Value,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        slot_mapping: str | Value | None = None,
        head_sink: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        k_scale: str | Value | None = None,
        v_scale: str | Value | None = None,
        attention_metadata: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        is_causal: int | None = None,
        k_cache_dtype: str | None = None,
        k_quant_type: str | None = None,
        kv_cache_layout: str | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        qk_norm_epsilon: float | None = None,
        rotary_interleaved: int | None = None,
        rotary_offset: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        v_cache_dtype: str | None = None,
        v_head_size: int | None = None,
        v_quant_type: str | None = None,
    ) -> NodeProto: ...

class QAttention(Operator):
    input: Member[Value]
    weight: Member[Value]
    bias: Member[Value]
    input_scale: Member[Value]
    weight_scale: Member[Value]
    mask_index: Member[Value | None]
    input_zero_point: Member[Value | None]
    weight_zero_point: Member[Value | None]
    past: Member[Value | None]
    output: Member[Value]
    present: Member[Value | None]
    do_rotary: AttributeMember[int | None]
    mask_filter_value: AttributeMember[float | None]
    num_heads: AttributeMember[int]
    past_present_share_buffer: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    unidirectional: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value,
        input_scale: str | Value,
        weight_scale: str | Value,
        mask_index: str | Value | None = None,
        input_zero_point: str | Value | None = None,
        weight_zero_point: str | Value | None = None,
        past: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        mask_filter_value: float | None = None,
        num_heads: int,
        past_present_share_buffer: int | None = None,
        scale: float | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto: ...

class QEmbedLayerNormalization(Operator):
    input_ids: Member[Value]
    segment_ids: Member[Value | None]
    word_embedding_quant: Member[Value]
    position_embedding_quant: Member[Value]
    segment_embedding: Member[Value | None]
    gamma_quant: Member[Value]
    beta_quant: Member[Value]
    mask: Member[Value | None]
    word_embedding_scale: Member[Value]
    position_embedding_scale: Member[Value]
    segment_embedding_scale: Member[Value | None]
    gamma_scale: Member[Value]
    beta_scale: Member[Value]
    word_embedding_zero_point: Member[Value]
    position_embedding_zero_point: Member[Value]
    segment_embedding_zero_point: Member[Value | None]
    gamma_zero_point: Member[Value]
    beta_zero_point: Member[Value]
    layernorm_out: Member[Value]
    mask_index_out: Member[Value]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        segment_ids: str | Value | None,
        word_embedding_quant: str | Value,
        position_embedding_quant: str | Value,
        segment_embedding: str | Value | None,
        gamma_quant: str | Value,
        beta_quant: str | Value,
        mask: str | Value | None,
        word_embedding_scale: str | Value,
        position_embedding_scale: str | Value,
        segment_embedding_scale: str | Value | None,
        gamma_scale: str | Value,
        beta_scale: str | Value,
        word_embedding_zero_point: str | Value,
        position_embedding_zero_point: str | Value,
        segment_embedding_zero_point: str | Value | None,
        gamma_zero_point: str | Value,
        beta_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto: ...

class QGemm(Operator):
    A: Member[Value]
    a_scale: Member[Value]
    a_zero_point: Member[Value]
    B: Member[Value]
    b_scale: Member[Value]
    b_zero_point: Member[Value]
    C: Member[Value | None]
    y_scale: Member[Value | None]
    y_zero_point: Member[Value | None]
    Y: Member[Value]
    alpha: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        a_scale: str | Value,
        a_zero_point: str | Value,
        B: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value,
        C: str | Value | None = None,
        y_scale: str | Value | None = None,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class QLinearAdd(Operator):
    A: Member[Value]
    A_scale: Member[Value]
    A_zero_point: Member[Value | None]
    B: Member[Value]
    B_scale: Member[Value]
    B_zero_point: Member[Value | None]
    C_scale: Member[Value]
    C_zero_point: Member[Value | None]
    C: Member[Value]
    @classmethod
    def make(
        cls,
        A: str | Value,
        A_scale: str | Value,
        A_zero_point: str | Value | None,
        B: str | Value,
        B_scale: str | Value,
        B_zero_point: str | Value | None,
        C_scale: str | Value,
        C_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class QLinearAveragePool(Operator):
    X: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    Y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    ceil_mode: AttributeMember[int]
    channels_last: AttributeMember[int]
    count_include_pad: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...]]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        channels_last: int | None = None,
        count_include_pad: int | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class QLinearConcat(Operator):
    Y_scale: Member[Value]
    Y_zero_point: Member[Value]
    inputs: Member[tuple[Value, ...]]
    Y: Member[Value]
    axis: AttributeMember[int]
    @classmethod
    def make(
        cls,
        Y_scale: str | Value,
        Y_zero_point: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        axis: int,
    ) -> NodeProto: ...

class QLinearConv(Operator):
    x: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value]
    w: Member[Value]
    w_scale: Member[Value]
    w_zero_point: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    B: Member[Value | None]
    y: Member[Value]
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    channels_last: AttributeMember[int]
    dilations: AttributeMember[tuple[int, ...] | None]
    group: AttributeMember[int]
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    pads: AttributeMember[tuple[int, ...] | None]
    strides: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        w: str | Value,
        w_scale: str | Value,
        w_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        channels_last: int | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto: ...

class QLinearGlobalAveragePool(Operator):
    X: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    Y: Member[Value]
    channels_last: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        channels_last: int | None = None,
    ) -> NodeProto: ...

class QLinearLeakyRelu(Operator):
    X: Member[Value]
    X_scale: Member[Value]
    X_zero_point: Member[Value | None]
    Y_scale: Member[Value]
    Y_zero_point: Member[Value | None]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        X_scale: str | Value,
        X_zero_point: str | Value | None,
        Y_scale: str | Value,
        Y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto: ...

class QLinearMul(Operator):
    A: Member[Value]
    A_scale: Member[Value]
    A_zero_point: Member[Value | None]
    B: Member[Value]
    B_scale: Member[Value]
    B_zero_point: Member[Value | None]
    C_scale: Member[Value]
    C_zero_point: Member[Value | None]
    C: Member[Value]
    @classmethod
    def make(
        cls,
        A: str | Value,
        A_scale: str | Value,
        A_zero_point: str | Value | None,
        B: str | Value,
        B_scale: str | Value,
        B_zero_point: str | Value | None,
        C_scale: str | Value,
        C_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class QLinearReduceMean(Operator):
    data: Member[Value]
    data_scale: Member[Value]
    data_zero_point: Member[Value | None]
    reduced_scale: Member[Value]
    reduced_zero_point: Member[Value | None]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...]]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        data_scale: str | Value,
        data_zero_point: str | Value | None,
        reduced_scale: str | Value,
        reduced_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int],
        keepdims: int,
    ) -> NodeProto: ...

class QLinearSigmoid(Operator):
    X: Member[Value]
    X_scale: Member[Value]
    X_zero_point: Member[Value | None]
    Y_scale: Member[Value]
    Y_zero_point: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        X: str | Value,
        X_scale: str | Value,
        X_zero_point: str | Value | None,
        Y_scale: str | Value,
        Y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class QLinearSoftmax(Operator):
    X: Member[Value]
    X_scale: Member[Value]
    x_zero_point: Member[Value | None]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    opset: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        X_scale: str | Value,
        x_zero_point: str | Value | None,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        opset: int,
    ) -> NodeProto: ...

class QLinearWhere(Operator):
    condition: Member[Value]
    X: Member[Value]
    x_scale: Member[Value]
    x_zero_point: Member[Value]
    Y: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value]
    z_scale: Member[Value]
    z_zero_point: Member[Value]
    Z: Member[Value]
    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        Y: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        z_scale: str | Value,
        z_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class QMoE(Operator):
    input: Member[Value]
    router_probs: Member[Value]
    fc1_experts_weights: Member[Value]
    fc1_scales: Member[Value | None]
    fc1_experts_bias: Member[Value | None]
    fc2_experts_weights: Member[Value]
    fc2_scales: Member[Value | None]
    fc2_experts_bias: Member[Value | None]
    fc3_experts_weights: Member[Value | None]
    fc3_scales: Member[Value | None]
    fc3_experts_bias: Member[Value | None]
    fc1_zero_points: Member[Value | None]
    fc2_zero_points: Member[Value | None]
    fc3_zero_points: Member[Value | None]
    router_weights: Member[Value | None]
    fc1_global_scale: Member[Value | None]
    fc2_global_scale: Member[Value | None]
    fc1_act_scale: Member[Value | None]
    fc2_act_scale: Member[Value | None]
    fc1_act_block_scale: Member[Value | None]
    fc2_act_block_scale: Member[Value | None]
    output: Member[Value]
    accuracy_level: AttributeMember[int]
    activation_alpha: AttributeMember[float]
    activation_beta: AttributeMember[float]
    activation_type: AttributeMember[str]
    block_size: AttributeMember[int | None]
    expert_weight_bits: AttributeMember[int]
    fc1_expert_weight_bits: AttributeMember[int | None]
    fc2_expert_weight_bits: AttributeMember[int | None]
    fc3_expert_weight_bits: AttributeMember[int | None]
    k: AttributeMember[int]
    normalize_routing_weights: AttributeMember[int]
    quant_type: AttributeMember[str]
    swiglu_fusion: AttributeMember[int]
    swiglu_limit: AttributeMember[float | None]
    swiglu_limit_after_activation: AttributeMember[int]
    use_sparse_mixer: AttributeMember[int]
    weights_prepacked: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        router_probs: str | Value,
        fc1_experts_weights: str | Value,
        fc1_scales: str | Value | None,
        fc1_experts_bias: str | Value | None,
        fc2_experts_weights: str | Value,
        fc2_scales: str | Value | None = None,
        fc2_experts_bias: str | Value | None = None,
        fc3_experts_weights: str | Value | None = None,
        fc3_scales: str | Value | None = None,
        fc3_experts_bias: str | Value | None = None,
        fc1_zero_points: str | Value | None = None,
        fc2_zero_points: str | Value | None = None,
        fc3_zero_points: str | Value | None = None,
        router_weights: str | Value | None = None,
        fc1_global_scale: str | Value | None = None,
        fc2_global_scale: str | Value | None = None,
        fc1_act_scale: str | Value | None = None,
        fc2_act_scale: str | Value | None = None,
        fc1_act_block_scale: str | Value | None = None,
        fc2_act_block_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        accuracy_level: int | None = None,
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        activation_type: str | None = None,
        block_size: int | None = None,
        expert_weight_bits: int | None = None,
        fc1_expert_weight_bits: int | None = None,
        fc2_expert_weight_bits: int | None = None,
        fc3_expert_weight_bits: int | None = None,
        k: int | None = None,
        normalize_routing_weights: int | None = None,
        quant_type: str | None = None,
        swiglu_fusion: int | None = None,
        swiglu_limit: float | None = None,
        swiglu_limit_after_activation: int | None = None,
        use_sparse_mixer: int | None = None,
        weights_prepacked: int | None = None,
    ) -> NodeProto: ...

class QOrderedAttention(Operator):
    input: Member[Value]
    scale_input: Member[Value]
    scale_Q_gemm: Member[Value]
    scale_K_gemm: Member[Value]
    scale_V_gemm: Member[Value]
    Q_weight: Member[Value]
    K_weight: Member[Value]
    V_weight: Member[Value]
    scale_Q_weight: Member[Value]
    scale_K_weight: Member[Value]
    scale_V_weight: Member[Value]
    Q_bias: Member[Value]
    K_bias: Member[Value]
    V_bias: Member[Value]
    scale_QKT_gemm: Member[Value | None]
    scale_QKT_softmax: Member[Value | None]
    scale_values_gemm: Member[Value]
    mask_index: Member[Value | None]
    past: Member[Value | None]
    attention_bias: Member[Value | None]
    output: Member[Value]
    num_heads: AttributeMember[int]
    order_input: AttributeMember[int]
    order_output: AttributeMember[int]
    order_weight: AttributeMember[int]
    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None]
    unidirectional: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        scale_input: str | Value,
        scale_Q_gemm: str | Value,
        scale_K_gemm: str | Value,
        scale_V_gemm: str | Value,
        Q_weight: str | Value,
        K_weight: str | Value,
        V_weight: str | Value,
        scale_Q_weight: str | Value,
        scale_K_weight: str | Value,
        scale_V_weight: str | Value,
        Q_bias: str | Value,
        K_bias: str | Value,
        V_bias: str | Value,
        scale_QKT_gemm: str | Value | None,
        scale_QKT_softmax: str | Value | None,
        scale_values_gemm: str | Value,
        mask_index: str | Value | None = None,
        past: str | Value | None = None,
        attention_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        order_input: int,
        order_output: int,
        order_weight: int,
        qkv_hidden_sizes: Sequence[int] | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto: ...

class QOrderedGelu(Operator):
    X: Member[Value]
    scale_X: Member[Value]
    scale_Y: Member[Value]
    Y: Member[Value]
    order_X: AttributeMember[int | None]
    order_Y: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale_X: str | Value,
        scale_Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        order_X: int | None = None,
        order_Y: int | None = None,
    ) -> NodeProto: ...

class QOrderedLayerNormalization(Operator):
    X: Member[Value]
    scale_X: Member[Value]
    scale: Member[Value]
    B: Member[Value | None]
    scale_Y: Member[Value]
    Y: Member[Value]
    axis: AttributeMember[int]
    epsilon: AttributeMember[float]
    order_X: AttributeMember[int]
    order_Y: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale_X: str | Value,
        scale: str | Value,
        B: str | Value | None,
        scale_Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        order_X: int | None = None,
        order_Y: int | None = None,
    ) -> NodeProto: ...

class QOrderedLongformerAttention(Operator):
    input: Member[Value]
    scale_input: Member[Value]
    weight: Member[Value]
    scale_weight: Member[Value]
    bias: Member[Value]
    scale_bias: Member[Value]
    scale_qkv_gemm: Member[Value]
    mask: Member[Value]
    global_weight: Member[Value]
    scale_global_weight: Member[Value]
    global_bias: Member[Value]
    scale_global_gemm: Member[Value]
    global_: Member[Value]
    scale_output: Member[Value]
    output: Member[Value]
    num_heads: AttributeMember[int]
    order_global_weight: AttributeMember[int]
    order_input: AttributeMember[int]
    order_output: AttributeMember[int]
    order_weight: AttributeMember[int]
    window: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        scale_input: str | Value,
        weight: str | Value,
        scale_weight: str | Value,
        bias: str | Value,
        scale_bias: str | Value,
        scale_qkv_gemm: str | Value,
        mask: str | Value,
        global_weight: str | Value,
        scale_global_weight: str | Value,
        global_bias: str | Value,
        scale_global_gemm: str | Value,
        global_: str | Value,
        scale_output: str | Value,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        order_global_weight: int,
        order_input: int,
        order_output: int,
        order_weight: int,
        window: int,
    ) -> NodeProto: ...

class QOrderedMatMul(Operator):
    A: Member[Value]
    scale_A: Member[Value]
    B: Member[Value]
    scale_B: Member[Value]
    scale_Y: Member[Value]
    bias: Member[Value | None]
    C: Member[Value | None]
    scale_C: Member[Value | None]
    Y: Member[Value]
    order_A: AttributeMember[int]
    order_B: AttributeMember[int]
    order_Y: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        scale_A: str | Value,
        B: str | Value,
        scale_B: str | Value,
        scale_Y: str | Value,
        bias: str | Value | None = None,
        C: str | Value | None = None,
        scale_C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        order_A: int,
        order_B: int,
        order_Y: int,
    ) -> NodeProto: ...

class QuantizeBFP(Operator):
    x: Member[Value]
    y: Member[Value]
    shape: Member[Value]
    strides: Member[Value]
    bfp_type: AttributeMember[int]
    block_dim: AttributeMember[int]
    @classmethod
    def make(
        cls,
        x: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bfp_type: int,
        block_dim: int | None = None,
    ) -> NodeProto: ...

class QuantizeLinear(Operator):
    x: Member[Value]
    y_scale: Member[Value]
    y_zero_point: Member[Value | None]
    y: Member[Value]
    axis: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto: ...

class QuantizeWithOrder(Operator):
    input: Member[Value]
    scale_input: Member[Value]
    output: Member[Value]
    order_input: AttributeMember[int]
    order_output: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        scale_input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        order_input: int,
        order_output: int,
    ) -> NodeProto: ...

class QuickGelu(Operator):
    X: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto: ...

class RMSNormRotary(Operator):
    X: Member[Value]
    scale: Member[Value]
    position_ids: Member[Value]
    cosine: Member[Value]
    sine: Member[Value]
    prefill_numerics: Member[Value | None]
    Y: Member[Value]
    normalized_fp32: Member[Value | None]
    epsilon: AttributeMember[float]
    flatten_batch: AttributeMember[int]
    input_start: AttributeMember[int]
    input_width: AttributeMember[int]
    output_fp16: AttributeMember[int]
    rotary_embedding_dim: AttributeMember[int]
    use_fp32_arithmetic: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        position_ids: str | Value,
        cosine: str | Value,
        sine: str | Value,
        prefill_numerics: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        flatten_batch: int | None = None,
        input_start: int | None = None,
        input_width: int | None = None,
        output_fp16: int | None = None,
        rotary_embedding_dim: int,
        use_fp32_arithmetic: int | None = None,
    ) -> NodeProto: ...

class Range(Operator):
    start: Member[Value]
    limit: Member[Value]
    delta: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class ReduceSumInteger(Operator):
    data: Member[Value]
    reduced: Member[Value]
    axes: AttributeMember[tuple[int, ...]]
    keepdims: AttributeMember[int]
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int],
        keepdims: int,
    ) -> NodeProto: ...

class RelativePositionBias(Operator):
    bias_table: Member[Value]
    query_length: Member[Value]
    key_length: Member[Value]
    output: Member[Value]
    is_bidirectional: AttributeMember[int]
    max_distance: AttributeMember[int]
    @classmethod
    def make(
        cls,
        bias_table: str | Value,
        query_length: str | Value,
        key_length: str | Value,
        *,
        outputs: Names,
        name: str = "",
        is_bidirectional: int | None = None,
        max_distance: int,
    ) -> NodeProto: ...

class RemovePadding(Operator):
    input: Member[Value]
    sequence_token_count: Member[Value]
    output: Member[Value]
    token_offset: Member[Value]
    cumulated_seq_len: Member[Value]
    max_seq_len: Member[Value]
    @classmethod
    def make(
        cls,
        input: str | Value,
        sequence_token_count: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class RestorePadding(Operator):
    input: Member[Value]
    token_offset: Member[Value]
    output: Member[Value]
    @classmethod
    def make(
        cls, input: str | Value, token_offset: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Rfft(Operator):
    X: Member[Value]
    Y: Member[Value]
    normalized: AttributeMember[int]
    onesided: AttributeMember[int]
    signal_ndim: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        normalized: int | None = None,
        onesided: int | None = None,
        signal_ndim: int | None = None,
    ) -> NodeProto: ...

class RotaryEmbedding(Operator):
    input: Member[Value]
    position_ids: Member[Value]
    cos_cache: Member[Value]
    sin_cache: Member[Value]
    output: Member[Value]
    interleaved: AttributeMember[int | None]
    is_packed_batching: AttributeMember[int | None]
    num_heads: AttributeMember[int | None]
    rotary_embedding_dim: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    @classmethod
    def make(
        cls,
        input: str | Value,
        position_ids: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        *,
        outputs: Names,
        name: str = "",
        interleaved: int | None = None,
        is_packed_batching: int | None = None,
        num_heads: int | None = None,
        rotary_embedding_dim: int | None = None,
        scale: float | None = None,
    ) -> NodeProto: ...

class RouterGateUpProj(Operator):
    X: Member[Value]
    W: Member[Value]
    router: Member[Value]
    activated: Member[Value]
    activation: AttributeMember[str]
    activation_alpha: AttributeMember[float]
    activation_beta: AttributeMember[float]
    limit: AttributeMember[float]
    router_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        limit: float | None = None,
        router_size: int,
    ) -> NodeProto: ...

class SampleOp(Operator):
    X: Member[Value]
    Y: Member[Value]
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class Sampling(Operator):
    input_ids: Member[Value]
    max_length: Member[Value]
    min_length: Member[Value | None]
    repetition_penalty: Member[Value | None]
    vocab_mask: Member[Value | None]
    prefix_vocab_mask: Member[Value | None]
    attention_mask: Member[Value | None]
    presence_mask: Member[Value | None]
    seed: Member[Value | None]
    sequences: Member[Value]
    filtered_logits: Member[Value | None]
    custom: AttributeMember[int]
    decoder: AttributeMember[Graph]
    decoder_start_token_id: AttributeMember[int]
    encoder: AttributeMember[Graph | None]
    eos_token_id: AttributeMember[int]
    filter_value: AttributeMember[float]
    init_decoder: AttributeMember[Graph | None]
    min_tokens_to_keep: AttributeMember[int]
    model_type: AttributeMember[int]
    no_repeat_ngram_size: AttributeMember[int]
    pad_token_id: AttributeMember[int]
    presence_penalty: AttributeMember[float]
    temperature: AttributeMember[float]
    top_p: AttributeMember[float]
    vocab_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        max_length: str | Value,
        min_length: str | Value | None = None,
        repetition_penalty: str | Value | None = None,
        vocab_mask: str | Value | None = None,
        prefix_vocab_mask: str | Value | None = None,
        attention_mask: str | Value | None = None,
        presence_mask: str | Value | None = None,
        seed: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        custom: int | None = None,
        decoder: Graph | GraphProto,
        decoder_start_token_id: int | None = None,
        encoder: Graph | GraphProto | None = None,
        eos_token_id: int,
        filter_value: float | None = None,
        init_decoder: Graph | GraphProto | None = None,
        min_tokens_to_keep: int | None = None,
        model_type: int | None = None,
        no_repeat_ngram_size: int | None = None,
        pad_token_id: int,
        presence_penalty: float | None = None,
        temperature: float | None = None,
        top_p: float | None = None,
        vocab_size: int | None = None,
    ) -> NodeProto: ...

class ScaledSiLU(Operator):
    X: Member[Value]
    scale: Member[Value | None]
    Y: Member[Value]
    alpha: AttributeMember[float]
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto: ...

class SkipGroupNorm(Operator):
    X: Member[Value]
    gamma: Member[Value]
    beta: Member[Value]
    skip: Member[Value]
    bias: Member[Value | None]
    Y: Member[Value]
    S: Member[Value | None]
    activation: AttributeMember[int]
    channels_last: AttributeMember[int]
    epsilon: AttributeMember[float]
    groups: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        gamma: str | Value,
        beta: str | Value,
        skip: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: int,
        channels_last: int | None = None,
        epsilon: float | None = None,
        groups: int,
    ) -> NodeProto: ...

class SkipLayerNormalization(Operator):
    input: Member[Value]
    skip: Member[Value]
    gamma: Member[Value]
    beta: Member[Value | None]
    bias: Member[Value | None]
    output: Member[Value]
    mean: Member[Value | None]
    inv_std_var: Member[Value | None]
    input_skip_bias_sum: Member[Value | None]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input: str | Value,
        skip: str | Value,
        gamma: str | Value,
        beta: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto: ...

class SkipSimplifiedLayerNormalization(Operator):
    input: Member[Value]
    skip: Member[Value]
    gamma: Member[Value]
    bias: Member[Value | None]
    output: Member[Value]
    mean: Member[Value | None]
    inv_std_var: Member[Value | None]
    input_skip_bias_sum: Member[Value | None]
    epsilon: AttributeMember[float]
    @classmethod
    def make(
        cls,
        input: str | Value,
        skip: str | Value,
        gamma: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto: ...

class Snpe(Operator):
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    DLC: AttributeMember[str]
    notes: AttributeMember[str | None]
    snpe_version: AttributeMember[str | None]
    target_device: AttributeMember[str | None]
    @classmethod
    def make(
        cls,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        DLC: str,
        notes: str | None = None,
        snpe_version: str | None = None,
        target_device: str | None = None,
    ) -> NodeProto: ...

class SparseAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    past_key: Member[Value]
    past_value: Member[Value]
    block_row_indices: Member[Value]
    block_col_indices: Member[Value]
    total_sequence_length: Member[Value]
    key_total_sequence_lengths: Member[Value]
    cos_cache: Member[Value | None]
    sin_cache: Member[Value | None]
    output: Member[Value]
    present_key: Member[Value]
    present_value: Member[Value]
    do_rotary: AttributeMember[int | None]
    kv_num_heads: AttributeMember[int]
    num_heads: AttributeMember[int]
    rotary_interleaved: AttributeMember[int | None]
    scale: AttributeMember[float | None]
    sparse_block_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        past_key: str | Value,
        past_value: str | Value,
        block_row_indices: str | Value,
        block_col_indices: str | Value,
        total_sequence_length: str | Value,
        key_total_sequence_lengths: str | Value,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        kv_num_heads: int,
        num_heads: int,
        rotary_interleaved: int | None = None,
        scale: float | None = None,
        sparse_block_size: int,
    ) -> NodeProto: ...

class SparseAttentionIndexer(Operator):
    query: Member[Value]
    key: Member[Value | None]
    query_norm_weight: Member[Value]
    key_norm_weight: Member[Value]
    cos_cache: Member[Value]
    sin_cache: Member[Value]
    mask: Member[Value | None]
    past_key: Member[Value]
    gate: Member[Value | None]
    position_bias: Member[Value | None]
    head_weights: Member[Value | None]
    position_ids: Member[Value | None]
    past_sequence_length: Member[Value | None]
    past_proj_buffer: Member[Value | None]
    selected_indices: Member[Value]
    present_key: Member[Value]
    present_proj_buffer: Member[Value | None]
    compress_ratio: AttributeMember[int]
    epsilon: AttributeMember[float]
    head_weight_scale: AttributeMember[float | None]
    index_topk: AttributeMember[int | None]
    policy_mode: AttributeMember[str]
    scale: AttributeMember[float | None]
    token_budget: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        query_norm_weight: str | Value,
        key_norm_weight: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        mask: str | Value | None,
        past_key: str | Value,
        gate: str | Value | None = None,
        position_bias: str | Value | None = None,
        head_weights: str | Value | None = None,
        position_ids: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        past_proj_buffer: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        compress_ratio: int,
        epsilon: float | None = None,
        head_weight_scale: float | None = None,
        index_topk: int | None = None,
        policy_mode: str,
        scale: float | None = None,
        token_budget: int | None = None,
    ) -> NodeProto: ...

class SparsePagedAttention(Operator):
    query: Member[Value]
    key: Member[Value | None]
    value: Member[Value | None]
    key_cache: Member[Value]
    value_cache: Member[Value]
    cumulative_sequence_length: Member[Value]
    past_seqlens: Member[Value]
    block_table: Member[Value]
    slot_mapping: Member[Value | None]
    selected_indices: Member[Value]
    selected_counts: Member[Value]
    auxiliary_key: Member[Value | None]
    auxiliary_value: Member[Value | None]
    auxiliary_lengths: Member[Value | None]
    cos_cache: Member[Value | None]
    sin_cache: Member[Value | None]
    head_sink: Member[Value | None]
    q_norm_weight: Member[Value | None]
    k_norm_weight: Member[Value | None]
    k_scale: Member[Value | None]
    v_scale: Member[Value | None]
    attention_metadata: Member[Value | None]
    output: Member[Value]
    key_cache_out: Member[Value | None]
    value_cache_out: Member[Value | None]
    attention_mode: AttributeMember[str]
    auxiliary_cache_layout: AttributeMember[str]
    auxiliary_kv_shared: AttributeMember[int]
    do_rotary: AttributeMember[int]
    is_causal: AttributeMember[int]
    k_quant_type: AttributeMember[str]
    kv_num_heads: AttributeMember[int]
    local_window_size: AttributeMember[int]
    num_heads: AttributeMember[int]
    qk_norm_epsilon: AttributeMember[float]
    rotary_interleaved: AttributeMember[int]
    rotary_offset: AttributeMember[int]
    scale: AttributeMember[float | None]
    selected_kv_source: AttributeMember[str]
    softcap: AttributeMember[float | None]
    v_quant_type: AttributeMember[str]
    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        key_cache: str | Value,
        value_cache: str | Value,
        cumulative_sequence_length: str | Value,
        past_seqlens: str | Value,
        block_table: str | Value,
        slot_mapping: str | Value | None,
        selected_indices: str | Value,
        selected_counts: str | Value,
        auxiliary_key: str | Value | None = None,
        auxiliary_value: str | Value | None = None,
        auxiliary_lengths: str | Value | None = None,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        head_sink: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        k_scale: str | Value | None = None,
        v_scale: str | Value | None = None,
        attention_metadata: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        attention_mode: str | None = None,
        auxiliary_cache_layout: str | None = None,
        auxiliary_kv_shared: int | None = None,
        do_rotary: int | None = None,
        is_causal: int | None = None,
        k_quant_type: str | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        qk_norm_epsilon: float | None = None,
        rotary_interleaved: int | None = None,
        rotary_offset: int | None = None,
        scale: float | None = None,
        selected_kv_source: str | None = None,
        softcap: float | None = None,
        v_quant_type: str | None = None,
    ) -> NodeProto: ...

class SparseToDenseMatMul(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class SpeculativePrefixCommit(Operator):
    next_tokens: Member[Value]
    input_ids: Member[Value]
    status: Member[Value]
    ctl: Member[Value]
    ctx_commit: Member[Value]
    prefixes: Member[Value]
    ptrs: Member[Value]
    head_c: Member[Value]
    updated_ctl: Member[Value]
    updated_ctx_commit: Member[Value]
    head_rows: AttributeMember[int]
    @classmethod
    def make(
        cls,
        next_tokens: str | Value,
        input_ids: str | Value,
        status: str | Value,
        ctl: str | Value,
        ctx_commit: str | Value,
        prefixes: str | Value,
        ptrs: str | Value,
        *,
        outputs: Names,
        name: str = "",
        head_rows: int | None = None,
    ) -> NodeProto: ...

class SwiGLU(Operator):
    gate: Member[Value]
    up: Member[Value | None]
    output: Member[Value]
    activation_alpha: AttributeMember[float]
    activation_beta: AttributeMember[float]
    limit: AttributeMember[float]
    round_activation: AttributeMember[int]
    @classmethod
    def make(
        cls,
        gate: str | Value,
        up: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        limit: float | None = None,
        round_activation: int | None = None,
    ) -> NodeProto: ...

class Tokenizer(Operator):
    X: Member[Value]
    Y: Member[Value]
    mark: AttributeMember[int]
    mincharnum: AttributeMember[int]
    pad_value: AttributeMember[str]
    separators: AttributeMember[tuple[str, ...] | None]
    tokenexp: AttributeMember[str | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mark: int,
        mincharnum: int,
        pad_value: str,
        separators: Names | None = None,
        tokenexp: str | None = None,
    ) -> NodeProto: ...

class TorchEmbedding(Operator):
    weight: Member[Value]
    indices: Member[Value]
    padding_idx: Member[Value | None]
    scale_grad_by_freq: Member[Value | None]
    Y: Member[Value]
    @classmethod
    def make(
        cls,
        weight: str | Value,
        indices: str | Value,
        padding_idx: str | Value | None = None,
        scale_grad_by_freq: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto: ...

class TransposeMatMul(Operator):
    A: Member[Value]
    B: Member[Value]
    Y: Member[Value]
    alpha: AttributeMember[float]
    transA: AttributeMember[int]
    transB: AttributeMember[int]
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto: ...

class Trilu(Operator):
    X: Member[Value]
    k: Member[Value | None]
    Y: Member[Value]
    upper: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto: ...

class UnfoldTensor(Operator):
    input: Member[Value]
    output: Member[Value]
    dim: AttributeMember[int]
    size: AttributeMember[int]
    step: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dim: int | None = None,
        size: int,
        step: int | None = None,
    ) -> NodeProto: ...

class Unique(Operator):
    x: Member[Value]
    y: Member[Value]
    idx: Member[Value]
    counts: Member[Value]
    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto: ...

class VarlenCausalConvWithState(Operator):
    input: Member[Value]
    weight: Member[Value]
    cumulative_sequence_length: Member[Value]
    bias: Member[Value | None]
    initial_state: Member[Value]
    capture_count: Member[Value | None]
    kernel_delta: Member[Value | None]
    previous_mask: Member[Value | None]
    output: Member[Value]
    final_state: Member[Value]
    state_update: Member[Value | None]
    activation: AttributeMember[str]
    delta_offset: AttributeMember[int]
    dilation: AttributeMember[int]
    group_size: AttributeMember[int]
    state_update_capacity: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        cumulative_sequence_length: str | Value,
        bias: str | Value | None,
        initial_state: str | Value,
        capture_count: str | Value | None = None,
        kernel_delta: str | Value | None = None,
        previous_mask: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        delta_offset: int | None = None,
        dilation: int | None = None,
        group_size: int | None = None,
        state_update_capacity: int | None = None,
    ) -> NodeProto: ...

class VarlenNGramHashMapping(Operator):
    input_ids: Member[Value]
    multipliers: Member[Value]
    vocab_sizes: Member[Value]
    cumulative_sequence_length: Member[Value]
    past_ids: Member[Value | None]
    head_offsets: Member[Value | None]
    eos_token_id: Member[Value | None]
    segment_ids: Member[Value | None]
    past_segment_ids: Member[Value | None]
    capture_count: Member[Value | None]
    hash_ids: Member[Value]
    present_ids: Member[Value | None]
    present_segment_ids: Member[Value | None]
    state_update: Member[Value | None]
    max_ngram_size: AttributeMember[int]
    n_head_per_ngram: AttributeMember[int]
    pad_id: AttributeMember[int]
    reset_on_eos: AttributeMember[int]
    state_update_capacity: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        multipliers: str | Value,
        vocab_sizes: str | Value,
        cumulative_sequence_length: str | Value,
        past_ids: str | Value | None = None,
        head_offsets: str | Value | None = None,
        eos_token_id: str | Value | None = None,
        segment_ids: str | Value | None = None,
        past_segment_ids: str | Value | None = None,
        capture_count: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        max_ngram_size: int,
        n_head_per_ngram: int,
        pad_id: int,
        reset_on_eos: int | None = None,
        state_update_capacity: int | None = None,
    ) -> NodeProto: ...

class WhisperBeamSearch(Operator):
    input_ids: Member[Value]
    max_length: Member[Value]
    min_length: Member[Value | None]
    num_beams: Member[Value]
    num_return_sequences: Member[Value]
    length_penalty: Member[Value | None]
    repetition_penalty: Member[Value | None]
    vocab_mask: Member[Value | None]
    prefix_vocab_mask: Member[Value | None]
    attention_mask: Member[Value | None]
    decoder_input_ids: Member[Value | None]
    logits_processor: Member[Value | None]
    cross_qk_layer_head: Member[Value | None]
    extra_decoding_ids: Member[Value | None]
    temperature: Member[Value | None]
    sequences: Member[Value]
    sequences_scores: Member[Value | None]
    scores: Member[Value | None]
    cross_qk: Member[Value | None]
    non_speech_probs: Member[Value | None]
    beginning_timestamp_token_id: AttributeMember[int | None]
    decoder: AttributeMember[Graph]
    decoder_output_cross_qk: AttributeMember[int | None]
    decoder_start_token_id: AttributeMember[int]
    early_stopping: AttributeMember[int]
    encoder: AttributeMember[Graph | None]
    eos_token_id: AttributeMember[int]
    init_decoder: AttributeMember[Graph | None]
    model_type: AttributeMember[int]
    no_repeat_ngram_size: AttributeMember[int]
    no_speech_token_id: AttributeMember[int | None]
    no_timestamps_token_id: AttributeMember[int | None]
    pad_token_id: AttributeMember[int]
    start_of_lm_token_id: AttributeMember[int | None]
    transcribe_token_id: AttributeMember[int | None]
    translate_token_id: AttributeMember[int | None]
    vocab_size: AttributeMember[int]
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        max_length: str | Value,
        min_length: str | Value | None,
        num_beams: str | Value,
        num_return_sequences: str | Value,
        length_penalty: str | Value | None = None,
        repetition_penalty: str | Value | None = None,
        vocab_mask: str | Value | None = None,
        prefix_vocab_mask: str | Value | None = None,
        attention_mask: str | Value | None = None,
        decoder_input_ids: str | Value | None = None,
        logits_processor: str | Value | None = None,
        cross_qk_layer_head: str | Value | None = None,
        extra_decoding_ids: str | Value | None = None,
        temperature: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        beginning_timestamp_token_id: int | None = None,
        decoder: Graph | GraphProto,
        decoder_output_cross_qk: int | None = None,
        decoder_start_token_id: int | None = None,
        early_stopping: int | None = None,
        encoder: Graph | GraphProto | None = None,
        eos_token_id: int,
        init_decoder: Graph | GraphProto | None = None,
        model_type: int | None = None,
        no_repeat_ngram_size: int | None = None,
        no_speech_token_id: int | None = None,
        no_timestamps_token_id: int | None = None,
        pad_token_id: int,
        start_of_lm_token_id: int | None = None,
        transcribe_token_id: int | None = None,
        translate_token_id: int | None = None,
        vocab_size: int | None = None,
    ) -> NodeProto: ...

class WordConvEmbedding(Operator):
    Sequence: Member[Value]
    W: Member[Value]
    B: Member[Value]
    C: Member[Value]
    Y: Member[Value]
    char_embedding_size: AttributeMember[int | None]
    conv_window_size: AttributeMember[int | None]
    embedding_size: AttributeMember[int | None]
    @classmethod
    def make(
        cls,
        Sequence: str | Value,
        W: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        char_embedding_size: int | None = None,
        conv_window_size: int | None = None,
        embedding_size: int | None = None,
    ) -> NodeProto: ...
