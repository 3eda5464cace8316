# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of com.microsoft, as type checkers see them."""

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
    """Self-attention with its query, key and value projections built in; optimized BERT and
    GPT-2 models use it.

    `Attention(input, weights, bias?, mask_index?, past?, attention_bias?,
    past_sequence_length?) -> output, present?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Attention
    """

    input: Member[Value]
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    weights: Member[Value]
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """Three biases end to end: for queries, keys and values.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    mask_index: Member[Value | None]
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 3. Type `M`: int32.
    """
    past: Member[Value | None]
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    past_sequence_length: Member[Value | None]
    """How much of a preallocated cache is filled.

    Optional input 6. Type `M`: int32.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present: Member[Value | None]
    """`past` with the new tokens added, for the next call.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """
    do_rotary: AttributeMember[int | None]
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    past_present_share_buffer: AttributeMember[int | None]
    """1 when the cache is allocated at full length and written in place.

    Optional attribute.
    """
    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None]
    """The widths that queries, keys and values are projected to, if they differ.

    Optional attribute.
    """
    rotary_embedding_dim: AttributeMember[int | None]
    """How many leading features of each head turn; 0 for all.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    unidirectional: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `Attention(input, weights, bias?, mask_index?, past?,
        attention_bias?, past_sequence_length?) -> output, present?`. Raises
        `OperatorError`.

        Self-attention with its query, key and value projections built in; optimized BERT
        and GPT-2 models use it.

        Args:
            input: The tokens' features, [batch, sequence, features].
            weights: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            mask_index: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_sequence_length: How much of a preallocated cache is filled.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            qkv_hidden_sizes: The widths that queries, keys and values are projected to, if they differ.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            unidirectional: 1 hides from each query the keys that come after it.
        """

class AttnLSTM(Operator):
    """An LSTM that at every step attends to a memory, with Bahdanau's additive scores.

    `AttnLSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?, QW?, MW?, V?, M?,
    memory_seq_lens?, AW?) -> Y?, Y_h?, Y_c?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.AttnLSTM
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float.
    """
    W: Member[Value]
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float.
    """
    R: Member[Value]
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float.
    """
    initial_c: Member[Value | None]
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float.
    """
    P: Member[Value | None]
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float.
    """
    QW: Member[Value | None]
    """Projects the state into a query, [directions, hidden, attention width].

    Optional input 8. Type `T`: double, float.
    """
    MW: Member[Value | None]
    """Projects the memory into keys, [directions, memory width, attention width].

    Optional input 9. Type `T`: double, float.
    """
    V: Member[Value | None]
    """Reduces `tanh(key + query)` to a score, [directions, attention width].

    Optional input 10. Type `T`: double, float.
    """
    M: Member[Value | None]
    """The memory to attend to, [batch, steps, memory width].

    Optional input 11. Type `T`: double, float.
    """
    memory_seq_lens: Member[Value | None]
    """How many steps of each memory are real, [batch].

    Optional input 12. Type `T1`: int32.
    """
    AW: Member[Value | None]
    """Blends state and context into what the next step is fed, [directions, memory width +
    hidden, result width].

    Optional input 13. Type `T`: double, float.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float.
    """
    Y_c: Member[Value | None]
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    input_forget: AttributeMember[int]
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `AttnLSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?,
        QW?, MW?, V?, M?, memory_seq_lens?, AW?) -> Y?, Y_h?, Y_c?`. Raises `OperatorError`.

        An LSTM that at every step attends to a memory, with Bahdanau's additive scores.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            QW: Projects the state into a query, [directions, hidden, attention width].
            MW: Projects the memory into keys, [directions, memory width, attention width].
            V: Reduces `tanh(key + query)` to a score, [directions, attention width].
            M: The memory to attend to, [batch, steps, memory width].
            memory_seq_lens: How many steps of each memory are real, [batch].
            AW: Blends state and context into what the next step is fed, [directions, memory width + hidden, result width].
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
        """

class BeamSearch(Operator):
    """Runs a whole generation loop, keeping the few likeliest texts alive at each step.

    `BeamSearch(input_ids, max_length, min_length?, num_beams, num_return_sequences,
    length_penalty?, repetition_penalty?, vocab_mask?, prefix_vocab_mask?, attention_mask?,
    decoder_input_ids?, logits_processor?) -> sequences, sequences_scores?, scores?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BeamSearch
    """

    input_ids: Member[Value]
    """The prompts' tokens, [batch, sequence].

    Input 0. Type `F`: float, float16, int32.
    """
    max_length: Member[Value]
    """The length at which generation is cut off.

    Input 1. Type `I`: int32.
    """
    min_length: Member[Value | None]
    """The length before which a text may not end.

    Optional input 2. Type `I`: int32.
    """
    num_beams: Member[Value]
    """How many candidates are kept alive for each prompt.

    Input 3. Type `I`: int32.
    """
    num_return_sequences: Member[Value]
    """How many of the best candidates each prompt gives back.

    Input 4. Type `I`: int32.
    """
    length_penalty: Member[Value | None]
    """The power of its length that a finished score is divided by; higher favors long texts.

    Optional input 5. Type `T`: float, float16.
    """
    repetition_penalty: Member[Value | None]
    """Above 1, makes tokens that have already appeared less likely.

    Optional input 6. Type `T`: float, float16.
    """
    vocab_mask: Member[Value | None]
    """Zero for the tokens that are banned throughout, [vocabulary].

    Optional input 7. Type `M`: int32.
    """
    prefix_vocab_mask: Member[Value | None]
    """Zero for the tokens that may not come first, [batch, vocabulary].

    Optional input 8. Type `M`: int32.
    """
    attention_mask: Member[Value | None]
    """Zero at the prompts' padding, [batch, sequence].

    Optional input 9. Type `I`: int32.
    """
    decoder_input_ids: Member[Value | None]
    """Tokens that the decoder is made to begin with.

    Optional input 10. Type `I`: int32.
    """
    logits_processor: Member[Value | None]
    """The number of a model's special rule for adjusting scores; 0 for none.

    Optional input 11. Type `I`: int32.
    """
    sequences: Member[Value]
    """The tokens of the best texts, [batch, returned, max_length].

    Output 0. Type `I`: int32.
    """
    sequences_scores: Member[Value | None]
    """How good each returned text is, [batch, returned].

    Optional output 1. Type `T`: float, float16.
    """
    scores: Member[Value | None]
    """Every token's score at every step, [steps, batch, beams, vocabulary].

    Optional output 2. Type `T`: float, float16.
    """
    decoder: AttributeMember[Graph]
    """The graph that is run for each new token.

    Required attribute.
    """
    decoder_start_token_id: AttributeMember[int]
    """The token that a decoder is first fed.

    Attribute, by default -1.
    """
    early_stopping: AttributeMember[int]
    """1 ends the search once enough candidates have finished.

    Attribute, by default 0.
    """
    encoder: AttributeMember[Graph | None]
    """The graph that reads the prompt, once, in models with an encoder.

    Optional attribute.
    """
    eos_token_id: AttributeMember[int]
    """The token that ends a text.

    Required attribute.
    """
    init_decoder: AttributeMember[Graph | None]
    """A variant of `decoder` for the first step, which has no cache yet.

    Optional attribute.
    """
    model_type: AttributeMember[int]
    """0 when there is only a decoder; 1 when an encoder comes first.

    Attribute, by default 0.
    """
    no_repeat_ngram_size: AttributeMember[int]
    """No run of this many tokens may occur twice; 0 is off.

    Attribute, by default 0.
    """
    pad_token_id: AttributeMember[int]
    """The token that fills out a text after its end.

    Required attribute.
    """
    vocab_size: AttributeMember[int]
    """How many tokens exist; -1 reads it off the decoder.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `BeamSearch(input_ids, max_length, min_length?, num_beams,
        num_return_sequences, length_penalty?, repetition_penalty?, vocab_mask?,
        prefix_vocab_mask?, attention_mask?, decoder_input_ids?, logits_processor?) ->
        sequences, sequences_scores?, scores?`. Raises `OperatorError`.

        Runs a whole generation loop, keeping the few likeliest texts alive at each step.

        Args:
            input_ids: The prompts' tokens, [batch, sequence].
            max_length: The length at which generation is cut off.
            min_length: The length before which a text may not end.
            num_beams: How many candidates are kept alive for each prompt.
            num_return_sequences: How many of the best candidates each prompt gives back.
            length_penalty: The power of its length that a finished score is divided by; higher favors long texts.
            repetition_penalty: Above 1, makes tokens that have already appeared less likely.
            vocab_mask: Zero for the tokens that are banned throughout, [vocabulary].
            prefix_vocab_mask: Zero for the tokens that may not come first, [batch, vocabulary].
            attention_mask: Zero at the prompts' padding, [batch, sequence].
            decoder_input_ids: Tokens that the decoder is made to begin with.
            logits_processor: The number of a model's special rule for adjusting scores; 0 for none.
            decoder: The graph that is run for each new token.
            decoder_start_token_id: The token that a decoder is first fed.
            early_stopping: 1 ends the search once enough candidates have finished.
            encoder: The graph that reads the prompt, once, in models with an encoder.
            eos_token_id: The token that ends a text.
            init_decoder: A variant of `decoder` for the first step, which has no cache yet.
            model_type: 0 when there is only a decoder; 1 when an encoder comes first.
            no_repeat_ngram_size: No run of this many tokens may occur twice; 0 is off.
            pad_token_id: The token that fills out a text after its end.
            vocab_size: How many tokens exist; -1 reads it off the decoder.
        """

class BiasAdd(Operator):
    """`X + bias + skip` in one step, as diffusion models need.

    `BiasAdd(X, bias, skip) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasAdd
    """

    X: Member[Value]
    """The activations, [batch, pixels, channels].

    Input 0. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Added first, along the last axis.

    Input 1. Type `T`: float, float16.
    """
    skip: Member[Value]
    """The residual, shaped like `X`.

    Input 2. Type `T`: float, float16.
    """
    Y: Member[Value]
    """The total, shaped like `X`.

    Output 0. Type `T`: float, float16.
    """
    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value, skip: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `BiasAdd(X, bias, skip) -> Y`. Raises `OperatorError`.

        `X + bias + skip` in one step, as diffusion models need.

        Args:
            X: The activations, [batch, pixels, channels].
            bias: Added first, along the last axis.
            skip: The residual, shaped like `X`.
        """

class BiasDropout(Operator):
    """`Dropout(data + bias) + residual` in one step.

    `BiasDropout(data, bias, residual?, ratio?, training_mode?) -> output, mask?`, version
    1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasDropout
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    bias: Member[Value]
    """Added first, along the last axis.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    residual: Member[Value | None]
    """Added last, and never dropped; shaped like `data`.

    Optional input 2. Type `T`: bfloat16, double, float, float16.
    """
    ratio: Member[Value | None]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Optional input 3. Type `T1`: bfloat16, double, float, float16.
    """
    training_mode: Member[Value | None]
    """A scalar: only when true is anything dropped.

    Optional input 4. Type `T2`: bool.
    """
    output: Member[Value]
    """The result, laid out like `data`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    mask: Member[Value | None]
    """Marks the elements that were kept.

    Optional output 1. Type `T2`: bool.
    """
    seed: AttributeMember[int | None]
    """Makes the random choice repeatable.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `BiasDropout(data, bias, residual?, ratio?, training_mode?) ->
        output, mask?`. Raises `OperatorError`.

        `Dropout(data + bias) + residual` in one step.

        Args:
            data: The values to thin out.
            bias: Added first, along the last axis.
            residual: Added last, and never dropped; shaped like `data`.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """

class BiasGelu(Operator):
    """`Gelu(A + B)` in one step, with the exact `erf`.

    `BiasGelu(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasGelu
    """

    A: Member[Value]
    """Usually a MatMul's result.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """The bias, a vector along the last axis.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    C: Member[Value]
    """The activations, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BiasGelu(A, B) -> C`. Raises `OperatorError`.

        `Gelu(A + B)` in one step, with the exact `erf`.

        Args:
            A: Usually a MatMul's result.
            B: The bias, a vector along the last axis.
        """

class BiasSoftmax(Operator):
    """Adds a mask or bias to scores, and turns them into probabilities.

    `BiasSoftmax(data, bias) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasSoftmax
    """

    data: Member[Value]
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16.
    """
    bias: Member[Value]
    """Added to the scores, repeating as `is_inner_broadcast` says.

    Input 1. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The result, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """
    axis: AttributeMember[int]
    """This axis and all later ones together form each distribution.

    Attribute, by default 1.
    """
    is_inner_broadcast: AttributeMember[int]
    """1 repeats the bias over the axes just before `axis`; 0 over the outermost ones.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `BiasSoftmax(data, bias) -> output`. Raises `OperatorError`.

        Adds a mask or bias to scores, and turns them into probabilities.

        Args:
            data: Raw scores, or logits.
            bias: Added to the scores, repeating as `is_inner_broadcast` says.
            axis: This axis and all later ones together form each distribution.
            is_inner_broadcast: 1 repeats the bias over the axes just before `axis`; 0 over the outermost ones.
        """

class BiasSplitGelu(Operator):
    """Halves `X + bias` along the last axis, and gives `first * Gelu(second)`.

    `BiasSplitGelu(X, bias) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasSplitGelu
    """

    X: Member[Value]
    """Both halves side by side, [batch, pixels, 2 * width].

    Input 0. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Added first, along the last axis.

    Input 1. Type `T`: float, float16.
    """
    Y: Member[Value]
    """The gated values, [batch, pixels, width].

    Output 0. Type `T`: float, float16.
    """
    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `BiasSplitGelu(X, bias) -> Y`. Raises `OperatorError`.

        Halves `X + bias` along the last axis, and gives `first * Gelu(second)`.

        Args:
            X: Both halves side by side, [batch, pixels, 2 * width].
            bias: Added first, along the last axis.
        """

class BifurcationDetector(Operator):
    """For decoding that drafts by copying the source: accepts predictions up to where they
    part from it, and finds where to resume.

    `BifurcationDetector(src_tokens, cur_tokens, prev_suffix_match_idx, pred_tokens?) ->
    tokens, suffix_match_idx`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BifurcationDetector
    """

    src_tokens: Member[Value]
    """The source text, which drafts are copied from.

    Input 0. Type `T`: int64.
    """
    cur_tokens: Member[Value]
    """The text accepted so far.

    Input 1. Type `T`: int64.
    """
    prev_suffix_match_idx: Member[Value]
    """Where in the source the last draft began.

    Input 2. Type `T`: int64.
    """
    pred_tokens: Member[Value | None]
    """What the model predicted over that draft.

    Optional input 3. Type `T`: int64.
    """
    tokens: Member[Value]
    """The text so far, with what was newly accepted.

    Output 0. Type `T`: int64.
    """
    suffix_match_idx: Member[Value]
    """Where the text's ending occurs in the source; -1 unless it does so exactly once.

    Output 1. Type `T`: int64.
    """
    max_ngram_size: AttributeMember[int]
    """The longest ending to look for.

    Attribute, by default 3.
    """
    min_ngram_size: AttributeMember[int]
    """The shortest ending to look for.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `BifurcationDetector(src_tokens, cur_tokens, prev_suffix_match_idx,
        pred_tokens?) -> tokens, suffix_match_idx`. Raises `OperatorError`.

        For decoding that drafts by copying the source: accepts predictions up to where they
        part from it, and finds where to resume.

        Args:
            src_tokens: The source text, which drafts are copied from.
            cur_tokens: The text accepted so far.
            prev_suffix_match_idx: Where in the source the last draft began.
            pred_tokens: What the model predicted over that draft.
            max_ngram_size: The longest ending to look for.
            min_ngram_size: The shortest ending to look for.
        """

class BitmaskBiasDropout(Operator):
    """`Dropout(data + bias) + residual`, with the mask packed into bits.

    `BitmaskBiasDropout(data, bias, residual?, ratio?, training_mode?) -> output, mask?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BitmaskBiasDropout
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    bias: Member[Value]
    """Added first, along the last axis.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    residual: Member[Value | None]
    """Added last, and never dropped; shaped like `data`.

    Optional input 2. Type `T`: bfloat16, double, float, float16.
    """
    ratio: Member[Value | None]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Optional input 3. Type `T1`: bfloat16, double, float, float16.
    """
    training_mode: Member[Value | None]
    """A scalar: only when true is anything dropped.

    Optional input 4. Type `T2`: bool.
    """
    output: Member[Value]
    """The result, laid out like `data`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    mask: Member[Value | None]
    """Which elements were kept, at one bit each.

    Optional output 1. Type `T3`: uint32.
    """
    seed: AttributeMember[int | None]
    """Makes the random choice repeatable.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `BitmaskBiasDropout(data, bias, residual?, ratio?, training_mode?) ->
        output, mask?`. Raises `OperatorError`.

        `Dropout(data + bias) + residual`, with the mask packed into bits.

        Args:
            data: The values to thin out.
            bias: Added first, along the last axis.
            residual: Added last, and never dropped; shaped like `data`.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """

class BitmaskDropout(Operator):
    """Dropout with its mask packed into bits, to save memory in training.

    `BitmaskDropout(data, ratio?, training_mode?) -> output, mask?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BitmaskDropout
    """

    data: Member[Value]
    """The values to thin out.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    ratio: Member[Value | None]
    """Each element's chance of being zeroed, from 0 up to but not 1.

    Optional input 1. Type `T1`: bfloat16, double, float, float16.
    """
    training_mode: Member[Value | None]
    """A scalar: only when true is anything dropped.

    Optional input 2. Type `T2`: bool.
    """
    output: Member[Value]
    """The result, laid out like `data`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    mask: Member[Value | None]
    """Which elements were kept, at one bit each.

    Optional output 1. Type `T3`: uint32.
    """
    seed: AttributeMember[int | None]
    """Makes the random choice repeatable.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `BitmaskDropout(data, ratio?, training_mode?) -> output, mask?`.
        Raises `OperatorError`.

        Dropout with its mask packed into bits, to save memory in training.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """

class BranchwiseRMSNorm(Operator):
    """Divides each of several parallel residual streams by its own root mean square.

    `BranchwiseRMSNorm(X, scale?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BranchwiseRMSNorm
    """

    X: Member[Value]
    """The streams: [..., branches, hidden], or those two axes merged.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    scale: Member[Value | None]
    """The learned gain: per feature, or per stream and feature.

    Optional input 1. Type `M`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    num_branches: AttributeMember[int]
    """How many streams a merged last axis holds; 0 when they have an axis of their own.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `BranchwiseRMSNorm(X, scale?) -> Y`. Raises `OperatorError`.

        Divides each of several parallel residual streams by its own root mean square.

        Args:
            X: The streams: [..., branches, hidden], or those two axes merged.
            scale: The learned gain: per feature, or per stream and feature.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            num_branches: How many streams a merged last axis holds; 0 when they have an axis of their own.
        """

class CDist(Operator):
    """Measures the distance from every row of one matrix to every row of another.

    `CDist(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.CDist
    """

    A: Member[Value]
    """M points, [M, features].

    Input 0. Type `T`: double, float.
    """
    B: Member[Value]
    """K points, [K, features].

    Input 1. Type `T`: double, float.
    """
    C: Member[Value]
    """The distances, [M, K].

    Output 0. Type `T`: double, float.
    """
    metric: AttributeMember[str]
    """SciPy's name for the measure, such as `euclidean` or `sqeuclidean`.

    Attribute, by default 'sqeuclidean'.
    """
    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        metric: str | None = None,
    ) -> NodeProto:
        """A checked node `CDist(A, B) -> C`. Raises `OperatorError`.

        Measures the distance from every row of one matrix to every row of another.

        Args:
            A: M points, [M, features].
            B: K points, [K, features].
            metric: SciPy's name for the measure, such as `euclidean` or `sqeuclidean`.
        """

class CausalConvWithState(Operator):
    """Filters each channel, looking only backward in time, and carries recent samples over to
    the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state,
    state_update?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.CausalConvWithState
    """

    input: Member[Value]
    """The new samples: [batch, channels, ..., time], or time second with `channels_last`.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    weight: Member[Value]
    """One filter for each channel, [channels, 1, taps].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """The newest raw samples, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    state_update: Member[Value | None]
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """
    activation: AttributeMember[Literal["none", "silu", "swish"]]
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """
    channels_last: AttributeMember[int]
    """1 puts time ahead of the channels, in data and state alike.

    Attribute, by default 0.
    """
    dilation: AttributeMember[int]
    """The gap in time from one tap to the next.

    Attribute, by default 1.
    """
    input_channel_offset: AttributeMember[int]
    """The first channel that is used.

    Attribute, by default 0.
    """
    input_channels: AttributeMember[int]
    """How many channels are used; 0 for all.

    Attribute, by default 0.
    """
    ndim: AttributeMember[int]
    """How many axes the filter spans; the last of them is time.

    Attribute, by default 1.
    """
    state_channels_last: AttributeMember[int]
    """The state's own layout: 0 channels first, 1 channels last, -1 like the data.

    Attribute, by default -1.
    """
    state_length: AttributeMember[int]
    """How many samples the state keeps; 0 for just as many as the filter reaches back.

    Attribute, by default 0.
    """
    state_update_capacity: AttributeMember[int]
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """
    state_window: AttributeMember[int]
    """Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without
    that axis.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `CausalConvWithState(input, weight, bias?, past_state?) -> output,
        present_state, state_update?`. Raises `OperatorError`.

        Filters each channel, looking only backward in time, and carries recent samples over
        to the next call.

        Args:
            input: The new samples: [batch, channels, ..., time], or time second with `channels_last`.
            weight: One filter for each channel, [channels, 1, taps].
            bias: One offset for each channel.
            past_state: The previous call's `present_state`; absent, zeros.
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
            channels_last: 1 puts time ahead of the channels, in data and state alike.
            dilation: The gap in time from one tap to the next.
            input_channel_offset: The first channel that is used.
            input_channels: How many channels are used; 0 for all.
            ndim: How many axes the filter spans; the last of them is time.
            state_channels_last: The state's own layout: 0 channels first, 1 channels last, -1 like the data.
            state_length: How many samples the state keeps; 0 for just as many as the filter reaches back.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
            state_window: Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without that axis.
        """

class ComplexMul(Operator):
    """Multiplies complex numbers, element by element.

    `ComplexMul(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ComplexMul
    """

    A: Member[Value]
    """The left operand, whose last axis holds real and imaginary parts.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand, laid out likewise.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """The products, laid out likewise.

    Output 0. Type `T`: double, float, float16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `ComplexMul(A, B) -> C`. Raises `OperatorError`.

        Multiplies complex numbers, element by element.

        Args:
            A: The left operand, whose last axis holds real and imaginary parts.
            B: The right operand, laid out likewise.
        """

class ComplexMulConj(Operator):
    """`A * conj(B)` on complex numbers, element by element.

    `ComplexMulConj(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ComplexMulConj
    """

    A: Member[Value]
    """The left operand, whose last axis holds real and imaginary parts.

    Input 0. Type `T`: double, float, float16.
    """
    B: Member[Value]
    """The right operand, laid out likewise.

    Input 1. Type `T`: double, float, float16.
    """
    C: Member[Value]
    """The products, laid out likewise.

    Output 0. Type `T`: double, float, float16.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `ComplexMulConj(A, B) -> C`. Raises `OperatorError`.

        `A * conj(B)` on complex numbers, element by element.

        Args:
            A: The left operand, whose last axis holds real and imaginary parts.
            B: The right operand, laid out likewise.
        """

class ConvStateReplay(Operator):
    """Rebuilds a causal convolution's history as if only the accepted draft tokens had come.

    `ConvStateReplay(source_backing, capture_backing, destination_backing, metadata) ->
    destination_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ConvStateReplay
    """

    source_backing: Member[Value]
    """The flat buffer that holds the state from before recording.

    Input 0. Type `T`: float, float16.
    """
    capture_backing: Member[Value]
    """The flat buffer that holds the recorded inputs.

    Input 1. Type `T`: float, float16.
    """
    destination_backing: Member[Value]
    """The flat buffer that the rebuilt state is written into.

    Input 2. Type `T`: float, float16.
    """
    metadata: Member[Value]
    """Eight numbers: byte offsets of source, destination and record, then the batch, channel,
    history and record sizes, then the tokens kept.

    Input 3. Type `TI`: int64.
    """
    destination_out: Member[Value]
    """That same buffer, after writing.

    Output 0. Type `T`: float, float16.
    """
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
    ) -> NodeProto:
        """A checked node `ConvStateReplay(source_backing, capture_backing,
        destination_backing, metadata) -> destination_out`. Raises `OperatorError`.

        Rebuilds a causal convolution's history as if only the accepted draft tokens had
        come.

        Args:
            source_backing: The flat buffer that holds the state from before recording.
            capture_backing: The flat buffer that holds the recorded inputs.
            destination_backing: The flat buffer that the rebuilt state is written into.
            metadata: Eight numbers: byte offsets of source, destination and record, then the batch, channel, history and record sizes, then the tokens kept.
        """

class ConvTransposeWithDynamicPads(Operator):
    """A ConvTranspose whose `pads` arrive at run time, as an input.

    `ConvTransposeWithDynamicPads(X, W, Pads?, B?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ConvTransposeWithDynamicPads
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.

    Input 1. Type `T`: double, float, float16.
    """
    Pads: Member[Value | None]
    """Cells trimmed off the result, all starts and then all ends.

    Optional input 2. Type: int64.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 3. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `Pads`; the other choices work out the trimming themselves.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    output_padding: AttributeMember[tuple[int, ...] | None]
    """Extra cells on the far side, per spatial axis, to settle a size that the stride leaves
    open.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `ConvTransposeWithDynamicPads(X, W, Pads?, B?) -> Y`. Raises
        `OperatorError`.

        A ConvTranspose whose `pads` arrive at run time, as an input.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.
            Pads: Cells trimmed off the result, all starts and then all ends.
            B: One bias for each output channel, [M].
            auto_pad: `NOTSET` obeys `Pads`; the other choices work out the trimming themselves.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            output_padding: Extra cells on the far side, per spatial axis, to settle a size that the stride leaves open.
            strides: How far apart the stamps land, per spatial axis; 2 roughly doubles the size.
        """

class CropAndResize(Operator):
    """Cuts boxes out of images, and resamples them all to one size.

    `CropAndResize(X, rois, batch_indices, crop_size) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.CropAndResize
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16.
    """
    rois: Member[Value]
    """A row for each box, [boxes, 4]: top, left, bottom, right, as fractions of the image.

    Input 1. Type `T1`: double, float, float16.
    """
    batch_indices: Member[Value]
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int32.
    """
    crop_size: Member[Value]
    """The rows and columns that each patch gets.

    Input 3. Type `T2`: int32.
    """
    Y: Member[Value]
    """A patch for each box, [boxes, C, *crop_size].

    Output 0. Type `T1`: double, float, float16.
    """
    extrapolation_value: AttributeMember[float]
    """Fills the places where a box reaches past its image.

    Attribute, by default 0.0.
    """
    mode: AttributeMember[Literal["bilinear", "nearest"]]
    """`nearest` copies the closest pixel; `bilinear` blends four.

    Attribute, by default 'bilinear'.
    """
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
    ) -> NodeProto:
        """A checked node `CropAndResize(X, rois, batch_indices, crop_size) -> Y`. Raises
        `OperatorError`.

        Cuts boxes out of images, and resamples them all to one size.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 4]: top, left, bottom, right, as fractions of the image.
            batch_indices: Which image each box lies in, [boxes].
            crop_size: The rows and columns that each patch gets.
            extrapolation_value: Fills the places where a box reaches past its image.
            mode: `nearest` copies the closest pixel; `bilinear` blends four.
        """

class DecoderAttention(Operator):
    """Self- or cross-attention with projections and a cache, switched by flags at run time;
    time comes first.

    `DecoderAttention(query, key, q_weight, kv_weight, bias, key_padding_mask?, key_cache?,
    value_cache?, static_kv, use_past, has_layer_state, has_key_padding_mask) -> output,
    new_key_cache?, new_value_cache?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DecoderAttention
    """

    query: Member[Value]
    """The features that ask, [queries, batch, hidden].

    Input 0. Type `T`: float, float16.
    """
    key: Member[Value]
    """The features that keys and values are both made from, [keys, batch, hidden].

    Input 1. Type `T`: float, float16.
    """
    q_weight: Member[Value]
    """The query projection, [hidden, hidden].

    Input 2. Type `T`: float, float16.
    """
    kv_weight: Member[Value]
    """Two projections side by side, for keys and for values, [hidden, 2 * hidden].

    Input 3. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Three biases end to end: for queries, keys and values.

    Input 4. Type `T`: float, float16.
    """
    key_padding_mask: Member[Value | None]
    """Flags the keys that are padding, [batch, keys].

    Optional input 5. Type `B`: bool.
    """
    key_cache: Member[Value | None]
    """Keys of earlier calls, [batch, heads, past, width].

    Optional input 6. Type `T`: float, float16.
    """
    value_cache: Member[Value | None]
    """Values of earlier calls, laid out like `key_cache`.

    Optional input 7. Type `T`: float, float16.
    """
    static_kv: Member[Value]
    """True for cross-attention, whose keys and values never grow.

    Input 8. Type `B`: bool.
    """
    use_past: Member[Value]
    """True to read the caches.

    Input 9. Type `B`: bool.
    """
    has_layer_state: Member[Value]
    """True when the layer keeps caches at all.

    Input 10. Type `B`: bool.
    """
    has_key_padding_mask: Member[Value]
    """True to obey `key_padding_mask`.

    Input 11. Type `B`: bool.
    """
    output: Member[Value]
    """A mix of values for each query, [queries, batch, hidden].

    Output 0. Type `T`: float, float16.
    """
    new_key_cache: Member[Value | None]
    """The keys to feed to the next call.

    Optional output 1. Type `T`: float, float16.
    """
    new_value_cache: Member[Value | None]
    """The values to feed to the next call.

    Optional output 2. Type `T`: float, float16.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DecoderAttention(query, key, q_weight, kv_weight, bias,
        key_padding_mask?, key_cache?, value_cache?, static_kv, use_past, has_layer_state,
        has_key_padding_mask) -> output, new_key_cache?, new_value_cache?`. Raises
        `OperatorError`.

        Self- or cross-attention with projections and a cache, switched by flags at run
        time; time comes first.

        Args:
            query: The features that ask, [queries, batch, hidden].
            key: The features that keys and values are both made from, [keys, batch, hidden].
            q_weight: The query projection, [hidden, hidden].
            kv_weight: Two projections side by side, for keys and for values, [hidden, 2 * hidden].
            bias: Three biases end to end: for queries, keys and values.
            key_padding_mask: Flags the keys that are padding, [batch, keys].
            key_cache: Keys of earlier calls, [batch, heads, past, width].
            value_cache: Values of earlier calls, laid out like `key_cache`.
            static_kv: True for cross-attention, whose keys and values never grow.
            use_past: True to read the caches.
            has_layer_state: True when the layer keeps caches at all.
            has_key_padding_mask: True to obey `key_padding_mask`.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
        """

class DecoderMaskedMultiHeadAttention(Operator):
    """MultiHeadAttention for one new token at a time, with a cache that beams can share.

    `DecoderMaskedMultiHeadAttention(query, key?, value?, mask_index?, attention_bias?,
    past_key?, past_value?, past_sequence_length?, beam_width?, cache_indirection?, bias?)
    -> output, present_key?, present_value?, qk?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DecoderMaskedMultiHeadAttention
    """

    query: Member[Value]
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `T`: float, float16.
    """
    key: Member[Value | None]
    """The new key, [batch, 1, hidden]; for cross-attention, all keys as [batch, heads, keys,
    width].

    Optional input 1. Type `T`: float, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: float, float16.
    """
    mask_index: Member[Value | None]
    """1 at real keys and 0 at padding, [batch, keys].

    Optional input 3. Type `M`: int32.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 4. Type `T`: float, float16.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 5. Type `T`: float, float16.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, laid out like `past_key`.

    Optional input 6. Type `T`: float, float16.
    """
    past_sequence_length: Member[Value | None]
    """How much of a preallocated cache is filled.

    Optional input 7. Type `M`: int32.
    """
    beam_width: Member[Value | None]
    """How many beams each sample has.

    Optional input 8. Type `M`: int32.
    """
    cache_indirection: Member[Value | None]
    """Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves
    reordering them.

    Optional input 9. Type `M`: int32.
    """
    bias: Member[Value | None]
    """Three biases end to end: for queries, keys and values.

    Optional input 10. Type `T`: float, float16.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `T`: float, float16.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `T`: float, float16.
    """
    qk: Member[Value | None]
    """The scores, for inspection: [batch, heads, queries, keys].

    Optional output 3. Type `QK`: float, float16.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    output_qk: AttributeMember[int | None]
    """1 fills `qk`.

    Optional attribute.
    """
    past_present_share_buffer: AttributeMember[int | None]
    """1 when the cache is allocated at full length and written in place.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DecoderMaskedMultiHeadAttention(query, key?, value?, mask_index?,
        attention_bias?, past_key?, past_value?, past_sequence_length?, beam_width?,
        cache_indirection?, bias?) -> output, present_key?, present_value?, qk?`. Raises
        `OperatorError`.

        MultiHeadAttention for one new token at a time, with a cache that beams can share.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new key, [batch, 1, hidden]; for cross-attention, all keys as [batch, heads, keys, width].
            value: The new values, laid out like `key`.
            mask_index: 1 at real keys and 0 at padding, [batch, keys].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            past_sequence_length: How much of a preallocated cache is filled.
            beam_width: How many beams each sample has.
            cache_indirection: Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves reordering them.
            bias: Three biases end to end: for queries, keys and values.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            output_qk: 1 fills `qk`.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """

class DecoderMaskedSelfAttention(Operator):
    """Self-attention with built-in projections for one new token at a time, with a cache that
    beams can share.

    `DecoderMaskedSelfAttention(input, weights, bias, mask_index?, past, attention_bias?,
    past_sequence_length, beam_width?, cache_indirection?) -> output, present`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DecoderMaskedSelfAttention
    """

    input: Member[Value]
    """The new token's features, [batch, 1, features].

    Input 0. Type `T`: float, float16.
    """
    weights: Member[Value]
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T`: float, float16.
    """
    mask_index: Member[Value | None]
    """1 at real keys and 0 at padding, [batch, keys].

    Optional input 3. Type `M`: int32.
    """
    past: Member[Value]
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Input 4. Type `T`: float, float16.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: float, float16.
    """
    past_sequence_length: Member[Value]
    """How much of a preallocated cache is filled.

    Input 6. Type `M`: int32.
    """
    beam_width: Member[Value | None]
    """How many beams each sample has.

    Optional input 7. Type `M`: int32.
    """
    cache_indirection: Member[Value | None]
    """Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves
    reordering them.

    Optional input 8. Type `M`: int32.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: float, float16.
    """
    present: Member[Value]
    """`past` with the new tokens added, for the next call.

    Output 1. Type `T`: float, float16.
    """
    do_rotary: AttributeMember[int | None]
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    past_present_share_buffer: AttributeMember[int | None]
    """1 when the cache is allocated at full length and written in place.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DecoderMaskedSelfAttention(input, weights, bias, mask_index?, past,
        attention_bias?, past_sequence_length, beam_width?, cache_indirection?) -> output,
        present`. Raises `OperatorError`.

        Self-attention with built-in projections for one new token at a time, with a cache
        that beams can share.

        Args:
            input: The new token's features, [batch, 1, features].
            weights: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            mask_index: 1 at real keys and 0 at padding, [batch, keys].
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_sequence_length: How much of a preallocated cache is filled.
            beam_width: How many beams each sample has.
            cache_indirection: Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves reordering them.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """

class DequantizeBFP(Operator):
    """Decodes block floating point, in which neighboring numbers share an exponent.

    `DequantizeBFP(x, shape, strides) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DequantizeBFP
    """

    x: Member[Value]
    """The encoded bytes, as one vector.

    Input 0. Type `T1`: uint8.
    """
    shape: Member[Value]
    """The sizes of the tensor before encoding.

    Input 1. Type `T2`: int64.
    """
    strides: Member[Value]
    """Its memory steps before encoding, one for each axis.

    Input 2. Type `T2`: int64.
    """
    y: Member[Value]
    """The real values, in `shape`.

    Output 0. Type `T3`: bfloat16, float, float16.
    """
    bfp_type: AttributeMember[int]
    """The number of the format, which fixes a block's size and widths.

    Required attribute.
    """
    block_dim: AttributeMember[int]
    """The axis along which neighbors share an exponent.

    Attribute, by default -1.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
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
    ) -> NodeProto:
        """A checked node `DequantizeBFP(x, shape, strides) -> y`. Raises `OperatorError`.

        Decodes block floating point, in which neighboring numbers share an exponent.

        Args:
            x: The encoded bytes, as one vector.
            shape: The sizes of the tensor before encoding.
            strides: Its memory steps before encoding, one for each axis.
            bfp_type: The number of the format, which fixes a block's size and widths.
            block_dim: The axis along which neighbors share an exponent.
            dtype: The result's element type.
        """

class DequantizeLinear(Operator):
    """onnxruntime's own DequantizeLinear, which gives older opsets more code types.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DequantizeLinear
    """

    x: Member[Value]
    """The input's codes.

    Input 0. Type `T1`: int4, int8, int16, int32, uint4, uint8, uint16.
    """
    x_scale: Member[Value]
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T2`: float, float16.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0 in the input.

    Optional input 2. Type `T1`: int4, int8, int16, int32, uint4, uint8, uint16.
    """
    y: Member[Value]
    """The real values: each code, less the zero point, times the scale.

    Output 0. Type `T2`: float, float16.
    """
    axis: AttributeMember[int | None]
    """The axis along which scales vary, when there are several.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        onnxruntime's own DequantizeLinear, which gives older opsets more code types.

        Args:
            x: The input's codes.
            x_scale: The real size of one step: a scalar, or a vector along `axis`.
            x_zero_point: The code that means 0.0 in the input.
            axis: The axis along which scales vary, when there are several.
        """

class DequantizeWithOrder(Operator):
    """Turns 8-bit codes in a GPU's memory layout back into real values.

    `DequantizeWithOrder(input, scale_input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DequantizeWithOrder
    """

    input: Member[Value]
    """The codes, a matrix or a batch of them.

    Input 0. Type `Q`: int8.
    """
    scale_input: Member[Value]
    """The real size of one step of the codes.

    Input 1. Type `S`: float.
    """
    output: Member[Value]
    """The real values.

    Output 0. Type `F`: float, float16.
    """
    order_input: AttributeMember[int]
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
    order_output: AttributeMember[int]
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
    to: AttributeMember[DataType]
    """The float type wanted.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `DequantizeWithOrder(input, scale_input) -> output`. Raises
        `OperatorError`.

        Turns 8-bit codes in a GPU's memory layout back into real values.

        Args:
            input: The codes, a matrix or a batch of them.
            scale_input: The real size of one step of the codes.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            to: The float type wanted.
        """

class DynamicQuantizeLSTM(Operator):
    """An LSTM with 8-bit weights, which quantizes its activations as it runs.

    `DynamicQuantizeLSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?, W_scale,
    W_zero_point, R_scale, R_zero_point) -> Y?, Y_h?, Y_c?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeLSTM
    """

    X: Member[Value]
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: float.
    """
    W: Member[Value]
    """Quantized weights on the input, transposed from LSTM's: [directions, features, 4 *
    hidden].

    Input 1. Type `T2`: int8, uint8.
    """
    R: Member[Value]
    """Quantized weights on the previous state, [directions, hidden, 4 * hidden].

    Input 2. Type `T2`: int8, uint8.
    """
    B: Member[Value | None]
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: float.
    """
    sequence_lens: Member[Value | None]
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """
    initial_h: Member[Value | None]
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: float.
    """
    initial_c: Member[Value | None]
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: float.
    """
    P: Member[Value | None]
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: float.
    """
    W_scale: Member[Value]
    """The real size of one step of `W`: per direction, or per direction and column.

    Input 8. Type `T`: float.
    """
    W_zero_point: Member[Value]
    """The code that means 0.0 in `W`, shaped like its scale.

    Input 9. Type `T2`: int8, uint8.
    """
    R_scale: Member[Value]
    """The real size of one step of `R`: per direction, or per direction and column.

    Input 10. Type `T`: float.
    """
    R_zero_point: Member[Value]
    """The code that means 0.0 in `R`, shaped like its scale.

    Input 11. Type `T2`: int8, uint8.
    """
    Y: Member[Value | None]
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: float.
    """
    Y_h: Member[Value | None]
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: float.
    """
    Y_c: Member[Value | None]
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: float.
    """
    activation_alpha: AttributeMember[tuple[float, ...] | None]
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activation_beta: AttributeMember[tuple[float, ...] | None]
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """
    activations: AttributeMember[tuple[str, ...] | None]
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """
    clip: AttributeMember[float | None]
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]]
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """
    hidden_size: AttributeMember[int | None]
    """The width of the state.

    Optional attribute.
    """
    input_forget: AttributeMember[int]
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `DynamicQuantizeLSTM(X, W, R, B?, sequence_lens?, initial_h?,
        initial_c?, P?, W_scale, W_zero_point, R_scale, R_zero_point) -> Y?, Y_h?, Y_c?`.
        Raises `OperatorError`.

        An LSTM with 8-bit weights, which quantizes its activations as it runs.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Quantized weights on the input, transposed from LSTM's: [directions, features, 4 * hidden].
            R: Quantized weights on the previous state, [directions, hidden, 4 * hidden].
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            W_scale: The real size of one step of `W`: per direction, or per direction and column.
            W_zero_point: The code that means 0.0 in `W`, shaped like its scale.
            R_scale: The real size of one step of `R`: per direction, or per direction and column.
            R_zero_point: The code that means 0.0 in `R`, shaped like its scale.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
        """

class DynamicQuantizeMatMul(Operator):
    """Multiplies floats by 8-bit weights, quantizing the floats as it runs.

    `DynamicQuantizeMatMul(A, B, b_scale, b_zero_point?, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: float.
    """
    B: Member[Value]
    """The weights' codes, [K, N].

    Input 1. Type `T2`: int8, uint8.
    """
    b_scale: Member[Value]
    """The real size of one step of `B`: one in all, or one per column.

    Input 2. Type `T1`: float.
    """
    b_zero_point: Member[Value | None]
    """The code that means 0.0 in `B`, shaped like its scale.

    Optional input 3. Type `T2`: int8, uint8.
    """
    bias: Member[Value | None]
    """Added to each row of the product, [N].

    Optional input 4. Type `T1`: float.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: float.
    """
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
    ) -> NodeProto:
        """A checked node `DynamicQuantizeMatMul(A, B, b_scale, b_zero_point?, bias?) -> Y`.
        Raises `OperatorError`.

        Multiplies floats by 8-bit weights, quantizing the floats as it runs.

        Args:
            A: The left factor, [..., M, K].
            B: The weights' codes, [K, N].
            b_scale: The real size of one step of `B`: one in all, or one per column.
            b_zero_point: The code that means 0.0 in `B`, shaped like its scale.
            bias: Added to each row of the product, [N].
        """

class DynamicSparseAttention(Operator):
    """GroupQueryAttention in which each query sees only the positions that an indexer listed
    for it.

    `DynamicSparseAttention(query, key?, value?, past_key?, past_value?, auxiliary_key?,
    auxiliary_value?, selected_indices, selected_counts, seqlens_k, total_sequence_length,
    cos_cache?, sin_cache?, position_ids?, q_norm_weight?, k_norm_weight?, head_sink?,
    committed_length?, key_scale?, value_scale?) -> output, present_key?, present_value?,
    validation_status?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicSparseAttention
    """

    query: Member[Value]
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `TQuery`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """The new keys, [batch, sequence, kv heads * width].

    Optional input 1. Type `TQuery`: bfloat16, float, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `TValue`: bfloat16, float, float16.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 3. Type `TCache`: bfloat16, float, float16, int8.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, laid out like `past_key`.

    Optional input 4. Type `TCache`: bfloat16, float, float16, int8.
    """
    auxiliary_key: Member[Value | None]
    """A second set of keys, which is only read.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    auxiliary_value: Member[Value | None]
    """The values that go with `auxiliary_key`.

    Optional input 6. Type `T`: bfloat16, float, float16.
    """
    selected_indices: Member[Value]
    """A row for each query with the positions that it may see, filled out with -1.

    Input 7. Type `M`: int32.
    """
    selected_counts: Member[Value]
    """How many positions each query's row really holds.

    Input 8. Type `M`: int32.
    """
    seqlens_k: Member[Value]
    """The position of each sample's last token, [batch]: one less than its length with the
    past.

    Input 9. Type `M`: int32.
    """
    total_sequence_length: Member[Value]
    """A scalar: the longest sample's length, past included.

    Input 10. Type `M`: int32.
    """
    cos_cache: Member[Value | None]
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 11. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value | None]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 12. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value | None]
    """Which row of the rotary tables each token takes, [batch, sequence].

    Optional input 13. Type: int64.
    """
    q_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 14. Type `T`: bfloat16, float, float16.
    """
    k_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 15. Type `T`: bfloat16, float, float16.
    """
    head_sink: Member[Value | None]
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 16. Type `T`: bfloat16, float, float16.
    """
    committed_length: Member[Value | None]
    """How many tokens each sample is known to hold, to check the other lengths against.

    Optional input 17. Type `M`: int32.
    """
    key_scale: Member[Value | None]
    """The real size of one step of a quantized key cache.

    Optional input 18. Type `S`: float.
    """
    value_scale: Member[Value | None]
    """The real size of one step of a quantized value cache.

    Optional input 19. Type `S`: float.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `TCache`: bfloat16, float, float16, int8.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `TCache`: bfloat16, float, float16, int8.
    """
    validation_status: Member[Value | None]
    """0 when the inputs were consistent, or else a number for the fault.

    Optional output 3. Type `M`: int32.
    """
    attention_mode: AttributeMember[str]
    """`selected_only` sees just the listed positions; `local_plus_selected` a window of recent
    ones too.

    Attribute, by default 'selected_only'.
    """
    auxiliary_kv_shared: AttributeMember[int]
    """1 lets the second set of keys serve as its own values.

    Attribute, by default 0.
    """
    do_rotary: AttributeMember[int]
    """1 turns queries and keys by their positions (RoPE) first.

    Attribute, by default 0.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 1.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """
    local_window_size: AttributeMember[int]
    """How many recent tokens a query can see; -1 for all.

    Attribute, by default -1.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    output_bf16: AttributeMember[int]
    """1 gives a bfloat16 result from float16 inputs.

    Attribute, by default 0.
    """
    qk_norm_epsilon: AttributeMember[float]
    """A small amount added under the square root when heads are normalized.

    Attribute, by default 1e-06.
    """
    rotary_interleaved: AttributeMember[int]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Attribute, by default 0.
    """
    rotary_offset: AttributeMember[int]
    """How many leading features of each head are passed over before turning begins.

    Attribute, by default 0.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    selected_kv_source: AttributeMember[str]
    """Whether listed positions are in the `main` cache or the `auxiliary` one.

    Attribute, by default 'main'.
    """
    smooth_softmax: AttributeMember[int]
    """1 adds a score of zero to each Softmax, so that a head can attend to nothing.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `DynamicSparseAttention(query, key?, value?, past_key?, past_value?,
        auxiliary_key?, auxiliary_value?, selected_indices, selected_counts, seqlens_k,
        total_sequence_length, cos_cache?, sin_cache?, position_ids?, q_norm_weight?,
        k_norm_weight?, head_sink?, committed_length?, key_scale?, value_scale?) -> output,
        present_key?, present_value?, validation_status?`. Raises `OperatorError`.

        GroupQueryAttention in which each query sees only the positions that an indexer
        listed for it.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new keys, [batch, sequence, kv heads * width].
            value: The new values, laid out like `key`.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            auxiliary_key: A second set of keys, which is only read.
            auxiliary_value: The values that go with `auxiliary_key`.
            selected_indices: A row for each query with the positions that it may see, filled out with -1.
            selected_counts: How many positions each query's row really holds.
            seqlens_k: The position of each sample's last token, [batch]: one less than its length with the past.
            total_sequence_length: A scalar: the longest sample's length, past included.
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            position_ids: Which row of the rotary tables each token takes, [batch, sequence].
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            committed_length: How many tokens each sample is known to hold, to check the other lengths against.
            key_scale: The real size of one step of a quantized key cache.
            value_scale: The real size of one step of a quantized value cache.
            attention_mode: `selected_only` sees just the listed positions; `local_plus_selected` a window of recent ones too.
            auxiliary_kv_shared: 1 lets the second set of keys serve as its own values.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            output_bf16: 1 gives a bfloat16 result from float16 inputs.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            rotary_offset: How many leading features of each head are passed over before turning begins.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            selected_kv_source: Whether listed positions are in the `main` cache or the `auxiliary` one.
            smooth_softmax: 1 adds a score of zero to each Softmax, so that a head can attend to nothing.
        """

class DynamicTimeWarping(Operator):
    """Finds the cheapest path between opposite corners of a cost matrix, which aligns two
    sequences.

    `DynamicTimeWarping(input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicTimeWarping
    """

    input: Member[Value]
    """What each pairing costs, [M, N].

    Input 0. Type `F`: float.
    """
    output: Member[Value]
    """The path, [2, steps]: its rows, then its columns.

    Output 0. Type `I`: int32.
    """
    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `DynamicTimeWarping(input) -> output`. Raises `OperatorError`.

        Finds the cheapest path between opposite corners of a cost matrix, which aligns two
        sequences.

        Args:
            input: What each pairing costs, [M, N].
        """

class EPContext(Operator):
    """Stands for a part of the graph that an execution provider has compiled ahead of time.

    `EPContext(inputs...) -> outputs...`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EPContext
    """

    inputs: Member[tuple[Value, ...]]
    """What the compiled graph is fed.

    Inputs from position 0 on. Type `T`: bfloat16, bool, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    outputs: Member[tuple[Value, ...]]
    """What the compiled graph gives.

    Outputs from position 0 on. Type `T`: bfloat16, bool, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """
    embed_mode: AttributeMember[int]
    """1 when the compiled code is in the node, and 0 when it is in a file beside the model.

    Attribute, by default 1.
    """
    ep_cache_context: AttributeMember[str | None]
    """The compiled code itself or, as `embed_mode` says, its file's relative path.

    Optional attribute.
    """
    ep_sdk_version: AttributeMember[str | None]
    """Which release of the vendor's tools compiled it.

    Optional attribute.
    """
    hardware_architecture: AttributeMember[str | None]
    """The chip that it was compiled for.

    Optional attribute.
    """
    main_context: AttributeMember[int]
    """1 when this node carries the code; 0 when it borrows another node's.

    Attribute, by default 1.
    """
    max_size: AttributeMember[int]
    """A size limit, which each provider reads in its own way.

    Attribute, by default 0.
    """
    notes: AttributeMember[str | None]
    """Free text for people.

    Optional attribute.
    """
    onnx_model_filename: AttributeMember[str | None]
    """The model that it was compiled from.

    Optional attribute.
    """
    partition_name: AttributeMember[str | None]
    """Tells this part from the model's others.

    Optional attribute.
    """
    source: AttributeMember[str | None]
    """Which provider or tool made it, and so can load it.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `EPContext(inputs...) -> outputs...`. Raises `OperatorError`.

        Stands for a part of the graph that an execution provider has compiled ahead of
        time.

        Args:
            inputs: What the compiled graph is fed.
            embed_mode: 1 when the compiled code is in the node, and 0 when it is in a file beside the model.
            ep_cache_context: The compiled code itself or, as `embed_mode` says, its file's relative path.
            ep_sdk_version: Which release of the vendor's tools compiled it.
            hardware_architecture: The chip that it was compiled for.
            main_context: 1 when this node carries the code; 0 when it borrows another node's.
            max_size: A size limit, which each provider reads in its own way.
            notes: Free text for people.
            onnx_model_filename: The model that it was compiled from.
            partition_name: Tells this part from the model's others.
            source: Which provider or tool made it, and so can load it.
        """

class EmbedLayerNormalization(Operator):
    """BERT's first layer: looks up word, position and sentence vectors, adds them and
    normalizes.

    `EmbedLayerNormalization(input_ids, segment_ids?, word_embedding, position_embedding,
    segment_embedding?, gamma, beta, mask?, position_ids?) -> output, mask_index?,
    embedding_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EmbedLayerNormalization
    """

    input_ids: Member[Value]
    """The tokens, [batch, sequence].

    Input 0. Type `T1`: int32.
    """
    segment_ids: Member[Value | None]
    """Which sentence each token belongs to, [batch, sequence].

    Optional input 1. Type `T1`: int32.
    """
    word_embedding: Member[Value]
    """The table with a row for each token of the vocabulary.

    Input 2. Type `T`: float, float16.
    """
    position_embedding: Member[Value]
    """The table with a row for each position.

    Input 3. Type `T`: float, float16.
    """
    segment_embedding: Member[Value | None]
    """The table with a row for each sentence number.

    Optional input 4. Type `T`: float, float16.
    """
    gamma: Member[Value]
    """The learned gain of each feature.

    Input 5. Type `T`: float, float16.
    """
    beta: Member[Value]
    """The learned shift of each feature.

    Input 6. Type `T`: float, float16.
    """
    mask: Member[Value | None]
    """1 at real tokens and 0 at padding, [batch, sequence].

    Optional input 7. Type `T1`: int32.
    """
    position_ids: Member[Value | None]
    """Each token's position; absent, they count from 0.

    Optional input 8. Type `T1`: int32.
    """
    output: Member[Value]
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: float, float16.
    """
    mask_index: Member[Value | None]
    """How many tokens of each sample are real, [batch]; Attention takes this.

    Optional output 1. Type `T1`: int32.
    """
    embedding_sum: Member[Value | None]
    """The added vectors before normalizing.

    Optional output 2. Type `T`: float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """
    mask_index_type: AttributeMember[int | None]
    """1 when `mask_index` is produced, 0 when not.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `EmbedLayerNormalization(input_ids, segment_ids?, word_embedding,
        position_embedding, segment_embedding?, gamma, beta, mask?, position_ids?) ->
        output, mask_index?, embedding_sum?`. Raises `OperatorError`.

        BERT's first layer: looks up word, position and sentence vectors, adds them and
        normalizes.

        Args:
            input_ids: The tokens, [batch, sequence].
            segment_ids: Which sentence each token belongs to, [batch, sequence].
            word_embedding: The table with a row for each token of the vocabulary.
            position_embedding: The table with a row for each position.
            segment_embedding: The table with a row for each sentence number.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            mask: 1 at real tokens and 0 at padding, [batch, sequence].
            position_ids: Each token's position; absent, they count from 0.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            mask_index_type: 1 when `mask_index` is produced, 0 when not.
        """

class EngramGate(Operator):
    """Lets a remembered value into each residual stream, as far as its key agrees with that
    stream.

    `EngramGate(key, query, value, key_norm_scale, query_norm_scale, conv_norm_scale?) ->
    output, gated_value_normed?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EngramGate
    """

    key: Member[Value]
    """The memory's keys, [batch, sequence, streams, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    query: Member[Value]
    """The streams themselves, shaped like `key`.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value]
    """What is remembered, one for all streams: [batch, sequence, hidden].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    key_norm_scale: Member[Value]
    """The gain used in normalizing keys, [streams, hidden].

    Input 3. Type `T`: bfloat16, float, float16.
    """
    query_norm_scale: Member[Value]
    """The gain used in normalizing queries, [streams, hidden].

    Input 4. Type `T`: bfloat16, float, float16.
    """
    conv_norm_scale: Member[Value | None]
    """The gain used for `gated_value_normed`, [streams, hidden].

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The value as each stream lets it in, shaped like `key`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    gated_value_normed: Member[Value | None]
    """`output` after RMS normalization.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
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
    ) -> NodeProto:
        """A checked node `EngramGate(key, query, value, key_norm_scale, query_norm_scale,
        conv_norm_scale?) -> output, gated_value_normed?`. Raises `OperatorError`.

        Lets a remembered value into each residual stream, as far as its key agrees with
        that stream.

        Args:
            key: The memory's keys, [batch, sequence, streams, hidden].
            query: The streams themselves, shaped like `key`.
            value: What is remembered, one for all streams: [batch, sequence, hidden].
            key_norm_scale: The gain used in normalizing keys, [streams, hidden].
            query_norm_scale: The gain used in normalizing queries, [streams, hidden].
            conv_norm_scale: The gain used for `gated_value_normed`, [streams, hidden].
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class ExpandDims(Operator):
    """Adds one axis of size 1, at a place chosen at run time.

    `ExpandDims(X, axis) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ExpandDims
    """

    X: Member[Value]
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    axis: Member[Value]
    """A scalar: where the new axis stands.

    Input 1. Type: int32.
    """
    Y: Member[Value]
    """The same elements under one more axis.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, X: str | Value, axis: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `ExpandDims(X, axis) -> Y`. Raises `OperatorError`.

        Adds one axis of size 1, at a place chosen at run time.

        Args:
            X: The tensor to rearrange.
            axis: A scalar: where the new axis stands.
        """

class FastGelu(Operator):
    """Gelu of `X + bias`, by the cheaper `tanh` curve.

    `FastGelu(X, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FastGelu
    """

    X: Member[Value]
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    bias: Member[Value | None]
    """Added first, along the last axis.

    Optional input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `FastGelu(X, bias?) -> Y`. Raises `OperatorError`.

        Gelu of `X + bias`, by the cheaper `tanh` curve.

        Args:
            X: The `x` of the formula.
            bias: Added first, along the last axis.
        """

class FusedConv(Operator):
    """Conv, a residual and an activation in one step: `activation(Conv(X, W, B) + Z)`.

    `FusedConv(X, W, B?, Z?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedConv
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16.
    """
    Z: Member[Value | None]
    """A residual, shaped like the result and added before the activation.

    Optional input 3. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16.
    """
    activation: AttributeMember[str | None]
    """Names the operator applied last, such as `Relu` or `Clip`.

    Optional attribute.
    """
    activation_params: AttributeMember[tuple[float, ...] | None]
    """That operator's constants, such as Clip's two bounds.

    Optional attribute.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `FusedConv(X, W, B?, Z?) -> Y`. Raises `OperatorError`.

        Conv, a residual and an activation in one step: `activation(Conv(X, W, B) + Z)`.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [M, C / group, kH, kW], for M output channels.
            B: One bias for each output channel, [M].
            Z: A residual, shaped like the result and added before the activation.
            activation: Names the operator applied last, such as `Relu` or `Clip`.
            activation_params: That operator's constants, such as Clip's two bounds.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class FusedGemm(Operator):
    """A dense layer and its activation in one step: `activation(alpha * A @ B + beta * C)`.

    `FusedGemm(A, B, C?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedGemm
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    C: Member[Value | None]
    """The bias, broadcast onto the product.

    Optional input 2. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    activation: AttributeMember[str | None]
    """Names the operator applied last, such as `Relu`.

    Optional attribute.
    """
    activation_alpha: AttributeMember[float | None]
    """That operator's `alpha`, if it takes one.

    Optional attribute.
    """
    activation_beta: AttributeMember[float | None]
    """That operator's `beta`, if it takes one.

    Optional attribute.
    """
    activation_gamma: AttributeMember[float | None]
    """That operator's `gamma`, if it takes one.

    Optional attribute.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    beta: AttributeMember[float]
    """Scales the bias.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `FusedGemm(A, B, C?) -> Y`. Raises `OperatorError`.

        A dense layer and its activation in one step: `activation(alpha * A @ B + beta *
        C)`.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            C: The bias, broadcast onto the product.
            activation: Names the operator applied last, such as `Relu`.
            activation_alpha: That operator's `alpha`, if it takes one.
            activation_beta: That operator's `beta`, if it takes one.
            activation_gamma: That operator's `gamma`, if it takes one.
            alpha: Scales the product.
            beta: Scales the bias.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """

class FusedMatMul(Operator):
    """`alpha * A @ B`, with any Transpose before it folded in.

    `FusedMatMul(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
    transBatchA: AttributeMember[int]
    """1 when the rows of `A` come ahead of its batch axes, instead of after.

    Attribute, by default 0.
    """
    transBatchB: AttributeMember[int]
    """1 when the rows of `B` come ahead of its batch axes, instead of after.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `FusedMatMul(A, B) -> Y`. Raises `OperatorError`.

        `alpha * A @ B`, with any Transpose before it folded in.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
            transBatchA: 1 when the rows of `A` come ahead of its batch axes, instead of after.
            transBatchB: 1 when the rows of `B` come ahead of its batch axes, instead of after.
        """

class FusedMatMulActivation(Operator):
    """`activation(alpha * A @ B)`, with any Transpose before it folded in.

    `FusedMatMulActivation(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMulActivation
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    activation: AttributeMember[str]
    """Names the operator applied last, such as `Relu`.

    Required attribute.
    """
    activation_alpha: AttributeMember[float | None]
    """That operator's `alpha`, if it takes one.

    Optional attribute.
    """
    activation_axis: AttributeMember[int | None]
    """That operator's `axis`, if it takes one.

    Optional attribute.
    """
    activation_beta: AttributeMember[float | None]
    """That operator's `beta`, if it takes one.

    Optional attribute.
    """
    activation_gamma: AttributeMember[float | None]
    """That operator's `gamma`, if it takes one.

    Optional attribute.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
    transBatchA: AttributeMember[int]
    """1 when the rows of `A` come ahead of its batch axes, instead of after.

    Attribute, by default 0.
    """
    transBatchB: AttributeMember[int]
    """1 when the rows of `B` come ahead of its batch axes, instead of after.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `FusedMatMulActivation(A, B) -> Y`. Raises `OperatorError`.

        `activation(alpha * A @ B)`, with any Transpose before it folded in.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            activation: Names the operator applied last, such as `Relu`.
            activation_alpha: That operator's `alpha`, if it takes one.
            activation_axis: That operator's `axis`, if it takes one.
            activation_beta: That operator's `beta`, if it takes one.
            activation_gamma: That operator's `gamma`, if it takes one.
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
            transBatchA: 1 when the rows of `A` come ahead of its batch axes, instead of after.
            transBatchB: 1 when the rows of `B` come ahead of its batch axes, instead of after.
        """

class GatedAdd(Operator):
    """`X + gate * Y`, with one gate for each row.

    `GatedAdd(X, Y, gate, gate_weight?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedAdd
    """

    X: Member[Value]
    """The part that always passes, [..., width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The part that is gated, shaped like `X`.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    gate: Member[Value]
    """The factors, [..., 1]; or, with `gate_weight`, features to compute them from.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    gate_weight: Member[Value | None]
    """A column that makes the factor `sigmoid(gate @ gate_weight)`.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The total, shaped like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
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
    ) -> NodeProto:
        """A checked node `GatedAdd(X, Y, gate, gate_weight?) -> output`. Raises
        `OperatorError`.

        `X + gate * Y`, with one gate for each row.

        Args:
            X: The part that always passes, [..., width].
            Y: The part that is gated, shaped like `X`.
            gate: The factors, [..., 1]; or, with `gate_weight`, features to compute them from.
            gate_weight: A column that makes the factor `sigmoid(gate @ gate_weight)`.
        """

class GatedDeltaNet(Operator):
    """LinearAttention with its gates built in, on samples that lie end to end.

    `GatedDeltaNet(query, key?, value?, cu_seqlens?, decay?, beta?, initial_state?, a_log?,
    dt_bias?, capture_count?, state_update_active?) -> output, final_state?, state_update?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedDeltaNet
    """

    query: Member[Value]
    """What reads the state, [tokens, heads, key width]; or queries, keys and values side by
    side.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """Where each token writes, [tokens, heads, key width].

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value | None]
    """What each token writes, [tokens, value heads, value width].

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    cu_seqlens: Member[Value | None]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Optional input 3. Type `TI`: int32.
    """
    decay: Member[Value | None]
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `TG`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """For delta rules, how strongly each token corrects the state.

    Optional input 5. Type `TG`: bfloat16, float, float16.
    """
    initial_state: Member[Value | None]
    """Each sample's state before this call, [batch, value heads, value width, key width].

    Optional input 6. Type `TS`: float.
    """
    a_log: Member[Value | None]
    """The log of each head's rate of fading, for `gate_activation`.

    Optional input 7. Type `TS`: float.
    """
    dt_bias: Member[Value | None]
    """Added to each head's time step ahead of its activation.

    Optional input 8. Type `TS`: float.
    """
    capture_count: Member[Value | None]
    """How many of each sample's first new tokens to record, [batch].

    Optional input 9. Type `TI`: int32.
    """
    state_update_active: Member[Value | None]
    """0 turns recording off.

    Optional input 10. Type `TI`: int32.
    """
    output: Member[Value]
    """What each query read, [tokens, heads, value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    final_state: Member[Value | None]
    """Each sample's state after its last token.

    Optional output 1. Type `TS`: float.
    """
    state_update: Member[Value | None]
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 2. Type `TS`: float.
    """
    beta_activation: AttributeMember[str]
    """`sigmoid` squashes `beta` first; `none` takes it as it is.

    Attribute, by default 'none'.
    """
    chunk_size: AttributeMember[int]
    """How many tokens a runtime might handle at once; a hint for speed.

    Attribute, by default 64.
    """
    gate_activation: AttributeMember[str]
    """How `decay` becomes a logarithm, with `a_log` and `dt_bias`: by `softplus` or `sigmoid`;
    `none` if it is one already.

    Attribute, by default 'none'.
    """
    gate_lower_bound: AttributeMember[float]
    """The most negative logarithm that the `sigmoid` gate can give.

    Attribute, by default -5.0.
    """
    qk_l2_norm: AttributeMember[int]
    """1 scales each head's query and key to length 1 first.

    Attribute, by default 0.
    """
    scale: AttributeMember[float]
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """
    state_update_capacity: AttributeMember[int]
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """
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
    ) -> NodeProto:
        """A checked node `GatedDeltaNet(query, key?, value?, cu_seqlens?, decay?, beta?,
        initial_state?, a_log?, dt_bias?, capture_count?, state_update_active?) -> output,
        final_state?, state_update?`. Raises `OperatorError`.

        LinearAttention with its gates built in, on samples that lie end to end.

        Args:
            query: What reads the state, [tokens, heads, key width]; or queries, keys and values side by side.
            key: Where each token writes, [tokens, heads, key width].
            value: What each token writes, [tokens, value heads, value width].
            cu_seqlens: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state.
            initial_state: Each sample's state before this call, [batch, value heads, value width, key width].
            a_log: The log of each head's rate of fading, for `gate_activation`.
            dt_bias: Added to each head's time step ahead of its activation.
            capture_count: How many of each sample's first new tokens to record, [batch].
            state_update_active: 0 turns recording off.
            beta_activation: `sigmoid` squashes `beta` first; `none` takes it as it is.
            chunk_size: How many tokens a runtime might handle at once; a hint for speed.
            gate_activation: How `decay` becomes a logarithm, with `a_log` and `dt_bias`: by `softplus` or `sigmoid`; `none` if it is one already.
            gate_lower_bound: The most negative logarithm that the `sigmoid` gate can give.
            qk_l2_norm: 1 scales each head's query and key to length 1 first.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
        """

class GatedDeltaNetStateReplay(Operator):
    """Rebuilds a GatedDeltaNet's state as if only the accepted draft tokens had come.

    `GatedDeltaNetStateReplay(source_backing, capsule_backing, destination_backing,
    metadata) -> destination_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedDeltaNetStateReplay
    """

    source_backing: Member[Value]
    """The flat buffer that holds the state from before recording.

    Input 0. Type `T`: float.
    """
    capsule_backing: Member[Value]
    """The flat buffer that holds the recorded updates.

    Input 1. Type `T`: float.
    """
    destination_backing: Member[Value]
    """The flat buffer that the rebuilt state is written into.

    Input 2. Type `T`: float.
    """
    metadata: Member[Value]
    """Eleven numbers: five offsets into the buffers, four sizes of heads, the record's
    capacity and the tokens kept.

    Input 3. Type `TI`: int64.
    """
    destination_out: Member[Value]
    """That same buffer, after writing.

    Output 0. Type `T`: float.
    """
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
    ) -> NodeProto:
        """A checked node `GatedDeltaNetStateReplay(source_backing, capsule_backing,
        destination_backing, metadata) -> destination_out`. Raises `OperatorError`.

        Rebuilds a GatedDeltaNet's state as if only the accepted draft tokens had come.

        Args:
            source_backing: The flat buffer that holds the state from before recording.
            capsule_backing: The flat buffer that holds the recorded updates.
            destination_backing: The flat buffer that the rebuilt state is written into.
            metadata: Eleven numbers: five offsets into the buffers, four sizes of heads, the record's capacity and the tokens kept.
        """

class GatedRMSNorm(Operator):
    """RMS-normalizes each head, then multiplies by an activated gate, as Mamba2 does.

    `GatedRMSNorm(X, scale, gate) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedRMSNorm
    """

    X: Member[Value]
    """The heads side by side, [..., heads * width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    scale: Member[Value]
    """The learned gain, whose length sets a head's width.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    gate: Member[Value]
    """What opens each element, shaped like `X`.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    activation: AttributeMember[str]
    """What the gate passes through: `sigmoid`, or `z * sigmoid(z)` under either other name.

    Attribute, by default 'silu'.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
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
    ) -> NodeProto:
        """A checked node `GatedRMSNorm(X, scale, gate) -> Y`. Raises `OperatorError`.

        RMS-normalizes each head, then multiplies by an activated gate, as Mamba2 does.

        Args:
            X: The heads side by side, [..., heads * width].
            scale: The learned gain, whose length sets a head's width.
            gate: What opens each element, shaped like `X`.
            activation: What the gate passes through: `sigmoid`, or `z * sigmoid(z)` under either other name.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class GatedRelativePositionBias(Operator):
    """Scales a relative position bias by gates that are computed from the queries, as WavLM
    does.

    `GatedRelativePositionBias(query_layer, query_bias, rel_pos, weight, bias, eco_a,
    token_offset?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedRelativePositionBias
    """

    query_layer: Member[Value]
    """The queries, [batch, sequence, heads * width], or packed without padding.

    Input 0. Type `T`: float, float16.
    """
    query_bias: Member[Value]
    """Added to the queries first.

    Input 1. Type `T`: float, float16.
    """
    rel_pos: Member[Value]
    """The bias before gating, [1, heads, sequence, sequence].

    Input 2. Type `T`: float, float16.
    """
    weight: Member[Value]
    """Projects each head to the features of two gates, [width, an even number].

    Input 3. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Added after that projection.

    Input 4. Type `T`: float, float16.
    """
    eco_a: Member[Value]
    """A learned factor on each head's second gate, [1, heads, 1, 1].

    Input 5. Type `T`: float, float16.
    """
    token_offset: Member[Value | None]
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Optional input 6. Type `M`: int32.
    """
    output: Member[Value]
    """The gated bias, [batch, heads, sequence, sequence].

    Output 0. Type `T`: float, float16.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `GatedRelativePositionBias(query_layer, query_bias, rel_pos, weight,
        bias, eco_a, token_offset?) -> output`. Raises `OperatorError`.

        Scales a relative position bias by gates that are computed from the queries, as
        WavLM does.

        Args:
            query_layer: The queries, [batch, sequence, heads * width], or packed without padding.
            query_bias: Added to the queries first.
            rel_pos: The bias before gating, [1, heads, sequence, sequence].
            weight: Projects each head to the features of two gates, [width, an even number].
            bias: Added after that projection.
            eco_a: A learned factor on each head's second gate, [1, heads, 1, 1].
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
            num_heads: How many heads the queries are cut into.
        """

class GatherBlockQuantized(Operator):
    """Gather from a table that is quantized in blocks, decoding only what is looked up.

    `GatherBlockQuantized(data, indices, scales, zero_points?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherBlockQuantized
    """

    data: Member[Value]
    """The table's codes.

    Input 0. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, uint4, uint8.
    """
    indices: Member[Value]
    """Positions on `gather_axis`, in any shape; one out of range yields zeros.

    Input 1. Type `Tind`: int32, int64.
    """
    scales: Member[Value]
    """The real size of one step in each block.

    Input 2. Type `T2`: bfloat16, float, float16.
    """
    zero_points: Member[Value | None]
    """The code that means 0.0 in each block.

    Optional input 3. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, uint4, uint8.
    """
    output: Member[Value]
    """The real values of the slices found.

    Output 0. Type `T2`: bfloat16, float, float16.
    """
    bits: AttributeMember[int]
    """The width of one code, when several are packed in a byte.

    Attribute, by default 4.
    """
    block_size: AttributeMember[int]
    """How many neighbors on `quantize_axis` share a scale.

    Attribute, by default 128.
    """
    gather_axis: AttributeMember[int]
    """The axis that the indices count along.

    Attribute, by default 0.
    """
    quantize_axis: AttributeMember[int]
    """The axis that is cut into blocks.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `GatherBlockQuantized(data, indices, scales, zero_points?) ->
        output`. Raises `OperatorError`.

        Gather from a table that is quantized in blocks, decoding only what is looked up.

        Args:
            data: The table's codes.
            indices: Positions on `gather_axis`, in any shape; one out of range yields zeros.
            scales: The real size of one step in each block.
            zero_points: The code that means 0.0 in each block.
            bits: The width of one code, when several are packed in a byte.
            block_size: How many neighbors on `quantize_axis` share a scale.
            gather_axis: The axis that the indices count along.
            quantize_axis: The axis that is cut into blocks.
        """

class GatherND(Operator):
    """Looks up elements or slices by coordinates that span several axes; ONNX has since
    adopted it.

    `GatherND(data, indices) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherND
    """

    data: Member[Value]
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    indices: Member[Value]
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    @classmethod
    def make(
        cls, data: str | Value, indices: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`.

        Looks up elements or slices by coordinates that span several axes; ONNX has since
        adopted it.

        Args:
            data: The tensor to read from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
        """

class GatherPacked(Operator):
    """An embedding lookup in a table whose rows are stored in a self-contained block format.

    `GatherPacked(data, indices) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherPacked
    """

    data: Member[Value]
    """The encoded table, [rows, bytes in a row].

    Input 0. Type `T1`: uint8.
    """
    indices: Member[Value]
    """Row numbers, in any shape; one out of range reads the first row.

    Input 1. Type `Tind`: int32, int64.
    """
    output: Member[Value]
    """The decoded rows, [..., K].

    Output 0. Type `T2`: bfloat16, float, float16.
    """
    K: AttributeMember[int]
    """How many features a decoded row has.

    Required attribute.
    """
    output_dtype: AttributeMember[DataType]
    """The float type to decode into.

    Attribute, by default DataType(16).
    """
    packed_type: AttributeMember[int]
    """The number of the block format that the table is in.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `GatherPacked(data, indices) -> output`. Raises `OperatorError`.

        An embedding lookup in a table whose rows are stored in a self-contained block
        format.

        Args:
            data: The encoded table, [rows, bytes in a row].
            indices: Row numbers, in any shape; one out of range reads the first row.
            K: How many features a decoded row has.
            output_dtype: The float type to decode into.
            packed_type: The number of the block format that the table is in.
        """

class Gelu(Operator):
    """A smooth Relu, `x * (1 + erf(x / sqrt(2))) / 2`; ONNX has since adopted it.

    `Gelu(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Gelu
    """

    X: Member[Value]
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Gelu(X) -> Y`. Raises `OperatorError`.

        A smooth Relu, `x * (1 + erf(x / sqrt(2))) / 2`; ONNX has since adopted it.

        Args:
            X: The `x` of the formula.
        """

class GemmFastGelu(Operator):
    """`FastGelu(X @ W + bias)` in one step.

    `GemmFastGelu(X, W, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GemmFastGelu
    """

    X: Member[Value]
    """The activations, [..., M, K].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    W: Member[Value]
    """The weights, [K, N].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """Added to each row of the product, [N].

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `GemmFastGelu(X, W, bias?) -> Y`. Raises `OperatorError`.

        `FastGelu(X @ W + bias)` in one step.

        Args:
            X: The activations, [..., M, K].
            W: The weights, [K, N].
            bias: Added to each row of the product, [N].
        """

class GemmFloat8(Operator):
    """A dense layer, `alpha * A @ B + beta * C`, whose matrices may be 8-bit floats.

    `GemmFloat8(A, B, C?, scaleA?, scaleB?, scaleY?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GemmFloat8
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `TA`: bfloat16, float, float8e4m3fn, float8e5m2, float16.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `TB`: bfloat16, float, float8e4m3fn, float8e5m2, float16.
    """
    C: Member[Value | None]
    """The bias, broadcast onto the product.

    Optional input 2. Type `TC`: bfloat16, float, float16.
    """
    scaleA: Member[Value | None]
    """Brings an 8-bit `A` back to its real size.

    Optional input 3. Type `TS`: float.
    """
    scaleB: Member[Value | None]
    """Brings an 8-bit `B` back to its real size.

    Optional input 4. Type `TS`: float.
    """
    scaleY: Member[Value | None]
    """The factor applied to the result when operands are 8-bit.

    Optional input 5. Type `TS`: float.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `TR`: bfloat16, float, float8e4m3fn, float8e5m2, float16.
    """
    activation: AttributeMember[str | None]
    """Applied last: `RELU`, `GELU` or `NONE`.

    Optional attribute.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    beta: AttributeMember[float]
    """Scales the bias.

    Attribute, by default 0.0.
    """
    dtype: AttributeMember[DataType]
    """The result's element type.

    Attribute, by default DataType(1).
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `GemmFloat8(A, B, C?, scaleA?, scaleB?, scaleY?) -> Y`. Raises
        `OperatorError`.

        A dense layer, `alpha * A @ B + beta * C`, whose matrices may be 8-bit floats.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            C: The bias, broadcast onto the product.
            scaleA: Brings an 8-bit `A` back to its real size.
            scaleB: Brings an 8-bit `B` back to its real size.
            scaleY: The factor applied to the result when operands are 8-bit.
            activation: Applied last: `RELU`, `GELU` or `NONE`.
            alpha: Scales the product.
            beta: Scales the bias.
            dtype: The result's element type.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """

class GemmaRotaryEmbedding(Operator):
    """Gemma's rotary step for queries and keys together: `x * cos(emb) + x_rot * sin(emb)`.

    `GemmaRotaryEmbedding(emb, q, q_rot, k, k_rot) -> output1, output2`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GemmaRotaryEmbedding
    """

    emb: Member[Value]
    """The angles, [batch, sequence, width].

    Input 0. Type `U`: float.
    """
    q: Member[Value]
    """The queries, [batch, heads, sequence, width].

    Input 1. Type `T`: float16.
    """
    q_rot: Member[Value]
    """The queries with their halves swapped, and the new first half negated.

    Input 2. Type `T`: float16.
    """
    k: Member[Value]
    """The keys, laid out like `q`.

    Input 3. Type `T`: float16.
    """
    k_rot: Member[Value]
    """The keys with their halves swapped, and the new first half negated.

    Input 4. Type `T`: float16.
    """
    output1: Member[Value]
    """The turned queries.

    Output 0. Type `T`: float16.
    """
    output2: Member[Value]
    """The turned keys.

    Output 1. Type `T`: float16.
    """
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
    ) -> NodeProto:
        """A checked node `GemmaRotaryEmbedding(emb, q, q_rot, k, k_rot) -> output1, output2`.
        Raises `OperatorError`.

        Gemma's rotary step for queries and keys together: `x * cos(emb) + x_rot *
        sin(emb)`.

        Args:
            emb: The angles, [batch, sequence, width].
            q: The queries, [batch, heads, sequence, width].
            q_rot: The queries with their halves swapped, and the new first half negated.
            k: The keys, laid out like `q`.
            k_rot: The keys with their halves swapped, and the new first half negated.
        """

class GreedySearch(Operator):
    """Runs a whole generation loop, always taking the likeliest token.

    `GreedySearch(input_ids, max_length, min_length?, repetition_penalty?, vocab_mask?,
    prefix_vocab_mask?, attention_mask?) -> sequences`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GreedySearch
    """

    input_ids: Member[Value]
    """The prompts' tokens, [batch, sequence].

    Input 0. Type `I`: int32.
    """
    max_length: Member[Value]
    """The length at which generation is cut off.

    Input 1. Type `I`: int32.
    """
    min_length: Member[Value | None]
    """The length before which a text may not end.

    Optional input 2. Type `I`: int32.
    """
    repetition_penalty: Member[Value | None]
    """Above 1, makes tokens that have already appeared less likely.

    Optional input 3. Type `T`: float.
    """
    vocab_mask: Member[Value | None]
    """Zero for the tokens that are banned throughout, [vocabulary].

    Optional input 4. Type `I`: int32.
    """
    prefix_vocab_mask: Member[Value | None]
    """Zero for the tokens that may not come first, [batch, vocabulary].

    Optional input 5. Type `I`: int32.
    """
    attention_mask: Member[Value | None]
    """Zero at the prompts' padding, [batch, sequence].

    Optional input 6. Type `I`: int32.
    """
    sequences: Member[Value]
    """The tokens of the texts, [batch, max_length].

    Output 0. Type `I`: int32.
    """
    decoder: AttributeMember[Graph]
    """The graph that is run for each new token.

    Required attribute.
    """
    decoder_start_token_id: AttributeMember[int]
    """The token that a decoder is first fed.

    Attribute, by default -1.
    """
    encoder: AttributeMember[Graph | None]
    """The graph that reads the prompt, once, in models with an encoder.

    Optional attribute.
    """
    eos_token_id: AttributeMember[int]
    """The token that ends a text.

    Required attribute.
    """
    init_decoder: AttributeMember[Graph | None]
    """A variant of `decoder` for the first step, which has no cache yet.

    Optional attribute.
    """
    model_type: AttributeMember[int]
    """0 when there is only a decoder; 1 when an encoder comes first.

    Attribute, by default 0.
    """
    no_repeat_ngram_size: AttributeMember[int]
    """No run of this many tokens may occur twice; 0 is off.

    Attribute, by default 0.
    """
    pad_token_id: AttributeMember[int]
    """The token that fills out a text after its end.

    Required attribute.
    """
    vocab_size: AttributeMember[int]
    """How many tokens exist; -1 reads it off the decoder.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `GreedySearch(input_ids, max_length, min_length?,
        repetition_penalty?, vocab_mask?, prefix_vocab_mask?, attention_mask?) ->
        sequences`. Raises `OperatorError`.

        Runs a whole generation loop, always taking the likeliest token.

        Args:
            input_ids: The prompts' tokens, [batch, sequence].
            max_length: The length at which generation is cut off.
            min_length: The length before which a text may not end.
            repetition_penalty: Above 1, makes tokens that have already appeared less likely.
            vocab_mask: Zero for the tokens that are banned throughout, [vocabulary].
            prefix_vocab_mask: Zero for the tokens that may not come first, [batch, vocabulary].
            attention_mask: Zero at the prompts' padding, [batch, sequence].
            decoder: The graph that is run for each new token.
            decoder_start_token_id: The token that a decoder is first fed.
            encoder: The graph that reads the prompt, once, in models with an encoder.
            eos_token_id: The token that ends a text.
            init_decoder: A variant of `decoder` for the first step, which has no cache yet.
            model_type: 0 when there is only a decoder; 1 when an encoder comes first.
            no_repeat_ngram_size: No run of this many tokens may occur twice; 0 is off.
            pad_token_id: The token that fills out a text after its end.
            vocab_size: How many tokens exist; -1 reads it off the decoder.
        """

class GridSample(Operator):
    """Warps images by reading them at given fractional coordinates; ONNX has since adopted it.

    `GridSample(X, Grid) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GridSample
    """

    X: Member[Value]
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    Grid: Member[Value]
    """Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning
    -1 to 1.

    Input 1. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    Y: Member[Value]
    """What was read, [N, C, outH, outW].

    Output 0. Type `T2`: double, float, float16.
    """
    align_corners: AttributeMember[int]
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """
    mode: AttributeMember[Literal["bilinear", "nearest", "bicubic"]]
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    Attribute, by default 'bilinear'.
    """
    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]]
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """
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
    ) -> NodeProto:
        """A checked node `GridSample(X, Grid) -> Y`. Raises `OperatorError`.

        Warps images by reading them at given fractional coordinates; ONNX has since adopted
        it.

        Args:
            X: The images or feature maps, [N, C, H, W].
            Grid: Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning -1 to 1.
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
            mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.
            padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.
        """

class GroupNorm(Operator):
    """Standardizes each image over sets of neighboring channels, with an optional SiLU after.

    `GroupNorm(X, gamma, beta) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupNorm
    """

    X: Member[Value]
    """The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.

    Input 0. Type `T`: float, float16.
    """
    gamma: Member[Value]
    """The learned gain of each feature.

    Input 1. Type `M`: float, float16.
    """
    beta: Member[Value]
    """The learned shift of each feature.

    Input 2. Type `M`: float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: float, float16.
    """
    activation: AttributeMember[int]
    """1 applies SiLU afterwards, and 0 nothing.

    Required attribute.
    """
    channels_last: AttributeMember[int]
    """1 for NHWC, 0 for NCHW.

    Attribute, by default 1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    groups: AttributeMember[int]
    """How many equal sets the channels form.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `GroupNorm(X, gamma, beta) -> Y`. Raises `OperatorError`.

        Standardizes each image over sets of neighboring channels, with an optional SiLU
        after.

        Args:
            X: The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            activation: 1 applies SiLU afterwards, and 0 nothing.
            channels_last: 1 for NHWC, 0 for NCHW.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            groups: How many equal sets the channels form.
        """

class GroupQueryAttention(Operator):
    """The attention of models like Llama: query heads share key and value heads, with the
    cache and RoPE built in.

    `GroupQueryAttention(query, key?, value?, past_key?, past_value?, seqlens_k,
    total_sequence_length, cos_cache?, sin_cache?, position_ids?, attention_bias?,
    head_sink?, k_scale?, v_scale?, q_norm_weight?, k_norm_weight?, query_seqlens?) ->
    output, present_key?, present_value?, output_qk?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention
    """

    query: Member[Value]
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """The new keys, [batch, sequence, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 3. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, laid out like `past_key`.

    Optional input 4. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """
    seqlens_k: Member[Value]
    """The position of each sample's last token, [batch]: one less than its length with the
    past.

    Input 5. Type `M`: int32.
    """
    total_sequence_length: Member[Value]
    """A scalar: the longest sample's length, past included.

    Input 6. Type `M`: int32.
    """
    cos_cache: Member[Value | None]
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 7. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value | None]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 8. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value | None]
    """Which row of the rotary tables each token takes, [batch, sequence].

    Optional input 9. Type: int64.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """
    head_sink: Member[Value | None]
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 11. Type `T`: bfloat16, float, float16.
    """
    k_scale: Member[Value | None]
    """The real size of one step of a quantized key cache.

    Optional input 12. Type `T_KV_SCALE`: float.
    """
    v_scale: Member[Value | None]
    """The real size of one step of a quantized value cache.

    Optional input 13. Type `T_KV_SCALE`: float.
    """
    q_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 14. Type `T`: bfloat16, float, float16.
    """
    k_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 15. Type `T`: bfloat16, float, float16.
    """
    query_seqlens: Member[Value | None]
    """How many of each sample's new tokens are real, [batch]; the rest are padding on the
    right.

    Optional input 16. Type `M`: int32.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """
    output_qk: Member[Value | None]
    """The scores, for inspection, at the stage that `qk_output` names.

    Optional output 3. Type `T`: bfloat16, float, float16.
    """
    causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 1.
    """
    do_rotary: AttributeMember[int | None]
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """
    k_norm_epsilon: AttributeMember[float | None]
    """Replaces `qk_norm_epsilon` for the keys.

    Optional attribute.
    """
    k_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]]
    """Whether cached keys are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """
    kv_cache_bit_width: AttributeMember[int | None]
    """The width of one code in a quantized cache.

    Optional attribute.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """
    local_window_size: AttributeMember[int]
    """How many recent tokens a query can see; -1 for all.

    Attribute, by default -1.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    q_norm_epsilon: AttributeMember[float | None]
    """Replaces `qk_norm_epsilon` for the queries.

    Optional attribute.
    """
    qk_norm_epsilon: AttributeMember[float]
    """A small amount added under the square root when heads are normalized.

    Attribute, by default 1e-06.
    """
    qk_output: AttributeMember[int]
    """When the scores are copied out: 0 never, 1 ahead of Softmax, 2 after it.

    Attribute, by default 0.
    """
    rotary_interleaved: AttributeMember[int | None]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    sliding_window_cache: AttributeMember[int]
    """1 when the cache holds only recent tokens, and old ones are dropped from it.

    Attribute, by default 0.
    """
    smooth_softmax: AttributeMember[int]
    """1 adds a score of zero to each Softmax, so that a head can attend to nothing.

    Attribute, by default -1.
    """
    softcap: AttributeMember[float | None]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Optional attribute.
    """
    v_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]]
    """Whether cached values are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """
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
    ) -> NodeProto:
        """A checked node `GroupQueryAttention(query, key?, value?, past_key?, past_value?,
        seqlens_k, total_sequence_length, cos_cache?, sin_cache?, position_ids?,
        attention_bias?, head_sink?, k_scale?, v_scale?, q_norm_weight?, k_norm_weight?,
        query_seqlens?) -> output, present_key?, present_value?, output_qk?`. Raises
        `OperatorError`.

        The attention of models like Llama: query heads share key and value heads, with the
        cache and RoPE built in.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new keys, [batch, sequence, kv heads * width].
            value: The new values, laid out like `key`.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            seqlens_k: The position of each sample's last token, [batch]: one less than its length with the past.
            total_sequence_length: A scalar: the longest sample's length, past included.
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            position_ids: Which row of the rotary tables each token takes, [batch, sequence].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            k_scale: The real size of one step of a quantized key cache.
            v_scale: The real size of one step of a quantized value cache.
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            query_seqlens: How many of each sample's new tokens are real, [batch]; the rest are padding on the right.
            causal: 1 hides from each query the keys that come after it.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            k_norm_epsilon: Replaces `qk_norm_epsilon` for the keys.
            k_quant_type: Whether cached keys are quantized, and if so with one scale or one per feature.
            kv_cache_bit_width: The width of one code in a quantized cache.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            q_norm_epsilon: Replaces `qk_norm_epsilon` for the queries.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            qk_output: When the scores are copied out: 0 never, 1 ahead of Softmax, 2 after it.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            sliding_window_cache: 1 when the cache holds only recent tokens, and old ones are dropped from it.
            smooth_softmax: 1 adds a score of zero to each Softmax, so that a head can attend to nothing.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            v_quant_type: Whether cached values are quantized, and if so with one scale or one per feature.
        """

class HyperConnectionLowRankMix(Operator):
    """Merges parallel residual streams into a block's input, with gates from a small
    bottleneck network.

    `HyperConnectionLowRankMix(streams, norm_scale, down_weight, up_weight, inject_weight,
    prev_block_output?, prev_post_gate?) -> pre_output, post_gate, streams_out?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.HyperConnectionLowRankMix
    """

    streams: Member[Value]
    """The streams side by side, [..., branches * hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    norm_scale: Member[Value]
    """The gain used in normalizing the streams, [branches * hidden].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    down_weight: Member[Value]
    """Into the bottleneck, [branches * hidden, rank].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    up_weight: Member[Value]
    """Out of the bottleneck, [rank, branches * hidden].

    Input 3. Type `T`: bfloat16, float, float16.
    """
    inject_weight: Member[Value]
    """Makes the scores behind `post_gate`, [branches * hidden, branches].

    Input 4. Type `T`: bfloat16, float, float16.
    """
    prev_block_output: Member[Value | None]
    """The last block's result, which joins the streams first: [..., hidden].

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    prev_post_gate: Member[Value | None]
    """How much of that result each stream takes, [..., branches].

    Optional input 6. Type `T`: bfloat16, float, float16.
    """
    pre_output: Member[Value]
    """What the coming block is fed, [..., hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    post_gate: Member[Value]
    """How much of the coming block's result each stream will take, [..., branches].

    Output 1. Type `T`: bfloat16, float, float16.
    """
    streams_out: Member[Value | None]
    """The streams with the last block's result added.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    gate_div: AttributeMember[float]
    """Flattens the sigmoid of `post_gate`, by dividing its scores.

    Attribute, by default 1.0.
    """
    gate_mul: AttributeMember[float]
    """The most that `post_gate` can be.

    Attribute, by default 1.0.
    """
    num_branches: AttributeMember[int]
    """How many streams there are.

    Required attribute.
    """
    reduction_scale: AttributeMember[float]
    """Multiplies the total over the streams.

    Attribute, by default 1.0.
    """
    silu_alpha: AttributeMember[float]
    """Multiplies the bottleneck's values ahead of their SiLU.

    Attribute, by default 1.0.
    """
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
    ) -> NodeProto:
        """A checked node `HyperConnectionLowRankMix(streams, norm_scale, down_weight,
        up_weight, inject_weight, prev_block_output?, prev_post_gate?) -> pre_output,
        post_gate, streams_out?`. Raises `OperatorError`.

        Merges parallel residual streams into a block's input, with gates from a small
        bottleneck network.

        Args:
            streams: The streams side by side, [..., branches * hidden].
            norm_scale: The gain used in normalizing the streams, [branches * hidden].
            down_weight: Into the bottleneck, [branches * hidden, rank].
            up_weight: Out of the bottleneck, [rank, branches * hidden].
            inject_weight: Makes the scores behind `post_gate`, [branches * hidden, branches].
            prev_block_output: The last block's result, which joins the streams first: [..., hidden].
            prev_post_gate: How much of that result each stream takes, [..., branches].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            gate_div: Flattens the sigmoid of `post_gate`, by dividing its scores.
            gate_mul: The most that `post_gate` can be.
            num_branches: How many streams there are.
            reduction_scale: Multiplies the total over the streams.
            silu_alpha: Multiplies the bottleneck's values ahead of their SiLU.
        """

class HyperConnectionPostMix(Operator):
    """Adds a block's result into parallel residual streams, which may also exchange content.

    `HyperConnectionPostMix(streams, block_output, post_mix, stream_mix?) -> output`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.HyperConnectionPostMix
    """

    streams: Member[Value]
    """The parallel residual streams: [..., branches, hidden], or those two axes merged.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    block_output: Member[Value]
    """The block's result, [..., hidden].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    post_mix: Member[Value]
    """How much of it each stream takes, overall or per feature.

    Input 2. Type `M`: bfloat16, float, float16.
    """
    stream_mix: Member[Value | None]
    """How much flows from each stream to each, [..., from, to]; absent, each keeps its own.

    Optional input 3. Type `M`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The new streams, laid out like the old.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    num_branches: AttributeMember[int]
    """How many streams a merged last axis holds; 0 when they have an axis of their own.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `HyperConnectionPostMix(streams, block_output, post_mix, stream_mix?)
        -> output`. Raises `OperatorError`.

        Adds a block's result into parallel residual streams, which may also exchange
        content.

        Args:
            streams: The parallel residual streams: [..., branches, hidden], or those two axes merged.
            block_output: The block's result, [..., hidden].
            post_mix: How much of it each stream takes, overall or per feature.
            stream_mix: How much flows from each stream to each, [..., from, to]; absent, each keeps its own.
            num_branches: How many streams a merged last axis holds; 0 when they have an axis of their own.
        """

class HyperConnectionPreMix(Operator):
    """Merges parallel residual streams into a block's input, by a weighted sum.

    `HyperConnectionPreMix(streams, pre_mix) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.HyperConnectionPreMix
    """

    streams: Member[Value]
    """The parallel residual streams: [..., branches, hidden], or those two axes merged.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    pre_mix: Member[Value]
    """Each stream's weight, overall or per feature.

    Input 1. Type `M`: bfloat16, float, float16.
    """
    output: Member[Value]
    """What the block is fed, [..., hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    num_branches: AttributeMember[int]
    """How many streams a merged last axis holds; 0 when they have an axis of their own.

    Attribute, by default 0.
    """
    reduction_scale: AttributeMember[float]
    """Multiplies the total over the streams.

    Attribute, by default 1.0.
    """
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
    ) -> NodeProto:
        """A checked node `HyperConnectionPreMix(streams, pre_mix) -> output`. Raises
        `OperatorError`.

        Merges parallel residual streams into a block's input, by a weighted sum.

        Args:
            streams: The parallel residual streams: [..., branches, hidden], or those two axes merged.
            pre_mix: Each stream's weight, overall or per feature.
            num_branches: How many streams a merged last axis holds; 0 when they have an axis of their own.
            reduction_scale: Multiplies the total over the streams.
        """

class Inverse(Operator):
    """Inverts each square matrix of a stack.

    `Inverse(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Inverse
    """

    X: Member[Value]
    """The matrices, [..., M, M], none of them singular.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """Their inverses.

    Output 0. Type `T`: double, float, float16.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Inverse(X) -> Y`. Raises `OperatorError`.

        Inverts each square matrix of a stack.

        Args:
            X: The matrices, [..., M, M], none of them singular.
        """

class Irfft(Operator):
    """Takes half a spectrum back to a real signal, undoing Rfft.

    `Irfft(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Irfft
    """

    X: Member[Value]
    """The spectrum, [..., bins, 2], ending in real and imaginary parts.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The signal, [..., 2 * (bins - 1)].

    Output 0. Type `T`: double, float, float16.
    """
    normalized: AttributeMember[int]
    """Always 0; no other scaling is implemented.

    Attribute, by default 0.
    """
    onesided: AttributeMember[int]
    """Always 1; the mirrored half of the spectrum is left out.

    Attribute, by default 1.
    """
    signal_ndim: AttributeMember[int]
    """How many trailing axes are transformed.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Irfft(X) -> Y`. Raises `OperatorError`.

        Takes half a spectrum back to a real signal, undoing Rfft.

        Args:
            X: The spectrum, [..., bins, 2], ending in real and imaginary parts.
            normalized: Always 0; no other scaling is implemented.
            onesided: Always 1; the mirrored half of the spectrum is left out.
            signal_ndim: How many trailing axes are transformed.
        """

class IsAllFinite(Operator):
    """Tells whether some tensors are free of NaN and infinity, as loss scaling needs to know.

    `IsAllFinite(input...) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.IsAllFinite
    """

    input: Member[tuple[Value, ...]]
    """The tensors to test.

    Inputs from position 0 on. Type `V`: bfloat16, double, float, float16.
    """
    output: Member[Value]
    """A single flag, false once anything bad is found.

    Output 0. Type `T`: bool.
    """
    isinf_only: AttributeMember[int]
    """1 overlooks NaN.

    Attribute, by default 0.
    """
    isnan_only: AttributeMember[int]
    """1 overlooks infinities.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        *input: str | Value,
        outputs: Names,
        name: str = "",
        isinf_only: int | None = None,
        isnan_only: int | None = None,
    ) -> NodeProto:
        """A checked node `IsAllFinite(input...) -> output`. Raises `OperatorError`.

        Tells whether some tensors are free of NaN and infinity, as loss scaling needs to
        know.

        Args:
            input: The tensors to test.
            isinf_only: 1 overlooks NaN.
            isnan_only: 1 overlooks infinities.
        """

class LinearAttention(Operator):
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.LinearAttention
    """

    query: Member[Value]
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value]
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value]
    """What each token writes, [batch, time, kv heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    past_state: Member[Value | None]
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """
    decay: Member[Value | None]
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """For delta rules, how strongly each token corrects the state.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_state: Member[Value]
    """What to pass as `past_state` next time, [batch, kv heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """
    chunk_size: AttributeMember[int]
    """How many tokens a runtime might handle at once; a hint for speed.

    Attribute, by default 64.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys, values and state have.

    Required attribute.
    """
    q_num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    scale: AttributeMember[float]
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """
    state_window: AttributeMember[int]
    """Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without
    that axis.

    Attribute, by default 0.
    """
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]]
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """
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
    ) -> NodeProto:
        """A checked node `LinearAttention(query, key, value, past_state?, decay?, beta?) ->
        output, present_state`. Raises `OperatorError`.

        Attention in constant memory: each token writes its key and value into a state
        matrix, which its query then reads.

        Args:
            query: What reads the state, [batch, time, heads * key width].
            key: Where each token writes, [batch, time, kv heads * key width].
            value: What each token writes, [batch, time, kv heads * value width].
            past_state: The previous call's `present_state`; absent, zeros.
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state.
            chunk_size: How many tokens a runtime might handle at once; a hint for speed.
            kv_num_heads: How many heads keys, values and state have.
            q_num_heads: How many heads the queries are cut into.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            state_window: Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without that axis.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
        """

class LinearAttentionGate(Operator):
    """Prepares LinearAttention's `decay` and `beta` from raw projections, working in float32.

    `LinearAttentionGate(a, dt_bias, decay_scale, b?) -> decay, beta?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.LinearAttentionGate
    """

    a: Member[Value]
    """The raw time steps, [batch, time, heads].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    dt_bias: Member[Value]
    """Added to each head's time step ahead of its activation.

    Input 1. Type `TF`: float.
    """
    decay_scale: Member[Value]
    """Each head's rate of fading, as a negative number.

    Input 2. Type `TF`: float.
    """
    b: Member[Value | None]
    """The raw strengths of writing, shaped like `a`.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    decay: Member[Value]
    """The log of how much state survives: the rate times the softplus of the biased step.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """`b` squashed to between 0 and 1.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """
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
    ) -> NodeProto:
        """A checked node `LinearAttentionGate(a, dt_bias, decay_scale, b?) -> decay, beta?`.
        Raises `OperatorError`.

        Prepares LinearAttention's `decay` and `beta` from raw projections, working in
        float32.

        Args:
            a: The raw time steps, [batch, time, heads].
            dt_bias: Added to each head's time step ahead of its activation.
            decay_scale: Each head's rate of fading, as a negative number.
            b: The raw strengths of writing, shaped like `a`.
        """

class LongformerAttention(Operator):
    """Self-attention for long texts: most tokens see a window around them, and a few see
    everything.

    `LongformerAttention(input, weight, bias, mask, global_weight, global_bias, global_) ->
    output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.LongformerAttention
    """

    input: Member[Value]
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T`: float, float16.
    """
    weight: Member[Value]
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T`: float, float16.
    """
    mask: Member[Value]
    """Zero at real tokens and negative at padding, [batch, sequence].

    Input 3. Type `T`: float, float16.
    """
    global_weight: Member[Value]
    """Like `weight`, for the tokens that see everything.

    Input 4. Type `T`: float, float16.
    """
    global_bias: Member[Value]
    """Like `bias`, for the tokens that see everything.

    Input 5. Type `T`: float, float16.
    """
    global_: Member[Value]
    """1 at the tokens that see everything, [batch, sequence].

    Input 6. Type `G`: int32.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: float, float16.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    window: AttributeMember[int]
    """How many neighbors a token sees on each side.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `LongformerAttention(input, weight, bias, mask, global_weight,
        global_bias, global_) -> output`. Raises `OperatorError`.

        Self-attention for long texts: most tokens see a window around them, and a few see
        everything.

        Args:
            input: The tokens' features, [batch, sequence, features].
            weight: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            mask: Zero at real tokens and negative at padding, [batch, sequence].
            global_weight: Like `weight`, for the tokens that see everything.
            global_bias: Like `bias`, for the tokens that see everything.
            global_: 1 at the tokens that see everything, [batch, sequence].
            num_heads: How many heads the queries are cut into.
            window: How many neighbors a token sees on each side.
        """

class MRotaryEmbedding(Operator):
    """RotaryEmbedding for images and video, where each token has a position in time, height
    and width.

    `MRotaryEmbedding(input, position_ids, cos_cache, sin_cache) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MRotaryEmbedding
    """

    input: Member[Value]
    """Queries or keys: [batch, sequence, heads * width], or [batch, heads, sequence, width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value]
    """Each token's time, row and column, [3, batch, sequence].

    Input 1. Type `M`: int64.
    """
    cos_cache: Member[Value]
    """The cosines of the rotary angles, [positions, pairs].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The turned features, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    interleaved: AttributeMember[int | None]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """
    is_packed_batching: AttributeMember[int | None]
    """1 when samples of unequal length lie end to end.

    Optional attribute.
    """
    mrope_layout: AttributeMember[int | None]
    """0 gives time, rows and columns a run of pairs each; 1 has them take turns.

    Optional attribute.
    """
    mrope_section: AttributeMember[tuple[int, ...]]
    """How many pairs of features go to time, to rows and to columns.

    Required attribute.
    """
    num_heads: AttributeMember[int | None]
    """How many heads to cut the features into.

    Optional attribute.
    """
    rotary_embedding_dim: AttributeMember[int | None]
    """How many leading features of each head turn; 0 for all.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """A custom scaling factor; 1 changes nothing.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MRotaryEmbedding(input, position_ids, cos_cache, sin_cache) ->
        output`. Raises `OperatorError`.

        RotaryEmbedding for images and video, where each token has a position in time,
        height and width.

        Args:
            input: Queries or keys: [batch, sequence, heads * width], or [batch, heads, sequence, width].
            position_ids: Each token's time, row and column, [3, batch, sequence].
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            is_packed_batching: 1 when samples of unequal length lie end to end.
            mrope_layout: 0 gives time, rows and columns a run of pairs each; 1 has them take turns.
            mrope_section: How many pairs of features go to time, to rows and to columns.
            num_heads: How many heads to cut the features into.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
            scale: A custom scaling factor; 1 changes nothing.
        """

class Mamba2Verify(Operator):
    """Runs a Mamba2 mixer over one sequence's draft tokens, saving the state after each so
    that any can be resumed.

    `Mamba2Verify(projection, conv_state, ssm_state, conv_weight, conv_bias, dt_bias,
    A_negative, D, norm_weight, state_row) -> Y, conv_snapshots, ssm_snapshots, xbc?,
    readout?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Mamba2Verify
    """

    projection: Member[Value]
    """A row for each token: its gate, the convolution's input and the time steps, side by
    side.

    Input 0. Type `T`: bfloat16.
    """
    conv_state: Member[Value]
    """The convolution's saved histories, [slots, channels, 3].

    Input 1. Type `T`: bfloat16.
    """
    ssm_state: Member[Value]
    """The recurrence's saved states, one for each slot.

    Input 2. Type `F`: float.
    """
    conv_weight: Member[Value]
    """Four taps for each channel.

    Input 3. Type `T`: bfloat16.
    """
    conv_bias: Member[Value]
    """One offset for each channel.

    Input 4. Type `T`: bfloat16.
    """
    dt_bias: Member[Value]
    """Added to each head's time step ahead of its activation.

    Input 5. Type `F`: float.
    """
    A_negative: Member[Value]
    """Each head's rate of fading, as a negative number.

    Input 6. Type `F`: float.
    """
    D: Member[Value]
    """How much of each head's input bypasses the state.

    Input 7. Type `F`: float.
    """
    norm_weight: Member[Value]
    """The gain of the closing RMS normalization.

    Input 8. Type `F`: float.
    """
    state_row: Member[Value]
    """Which slot to resume from.

    Input 9. Type `I`: int32.
    """
    Y: Member[Value]
    """The mixer's result, a row for each token.

    Output 0. Type `T`: bfloat16.
    """
    conv_snapshots: Member[Value]
    """The convolution's history after each token.

    Output 1. Type `T`: bfloat16.
    """
    ssm_snapshots: Member[Value]
    """The recurrence's state after each token.

    Output 2. Type `F`: float.
    """
    xbc: Member[Value | None]
    """The activated convolution, for inspection.

    Optional output 3. Type `T`: bfloat16.
    """
    readout: Member[Value | None]
    """What the recurrence gave ahead of the gate, for inspection.

    Optional output 4. Type `F`: float.
    """
    d_state: AttributeMember[int]
    """How many state values each feature has.

    Attribute, by default 128.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root in normalizing.

    Attribute, by default 1e-05.
    """
    head_dim: AttributeMember[int]
    """How many features a head has.

    Attribute, by default 64.
    """
    heads: AttributeMember[int]
    """How many heads there are.

    Required attribute.
    """
    n_groups: AttributeMember[int]
    """How many sets of heads there are, each sharing its projections and statistics.

    Required attribute.
    """
    time_step_min: AttributeMember[float]
    """The floor on a time step.

    Attribute, by default 0.001.
    """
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
    ) -> NodeProto:
        """A checked node `Mamba2Verify(projection, conv_state, ssm_state, conv_weight,
        conv_bias, dt_bias, A_negative, D, norm_weight, state_row) -> Y, conv_snapshots,
        ssm_snapshots, xbc?, readout?`. Raises `OperatorError`.

        Runs a Mamba2 mixer over one sequence's draft tokens, saving the state after each so
        that any can be resumed.

        Args:
            projection: A row for each token: its gate, the convolution's input and the time steps, side by side.
            conv_state: The convolution's saved histories, [slots, channels, 3].
            ssm_state: The recurrence's saved states, one for each slot.
            conv_weight: Four taps for each channel.
            conv_bias: One offset for each channel.
            dt_bias: Added to each head's time step ahead of its activation.
            A_negative: Each head's rate of fading, as a negative number.
            D: How much of each head's input bypasses the state.
            norm_weight: The gain of the closing RMS normalization.
            state_row: Which slot to resume from.
            d_state: How many state values each feature has.
            epsilon: A small amount added under the square root in normalizing.
            head_dim: How many features a head has.
            heads: How many heads there are.
            n_groups: How many sets of heads there are, each sharing its projections and statistics.
            time_step_min: The floor on a time step.
        """

class MatMulBlockQuantizedFp4Weight(Operator):
    """`A @ B.T + bias` for weights held as 4-bit floats (NVFP4), scaled block by block.

    `MatMulBlockQuantizedFp4Weight(A, B, weight_scale, weight_scale_2, input_scale?, bias?)
    -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulBlockQuantizedFp4Weight
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, float16.
    """
    B: Member[Value]
    """The weights, two to a byte with the low half first: [N, K / 2].

    Input 1. Type `T1`: uint8.
    """
    weight_scale: Member[Value]
    """An 8-bit float for each block, [N, blocks].

    Input 2. Type `T2`: uint8.
    """
    weight_scale_2: Member[Value]
    """A scalar that multiplies every block's scale.

    Input 3. Type `T3`: float.
    """
    input_scale: Member[Value | None]
    """A checkpoint's scalar for the activations, unused while they stay in 16 bits.

    Optional input 4. Type `T3`: float.
    """
    bias: Member[Value | None]
    """Added to each row of the product, [N].

    Optional input 5. Type `T`: bfloat16, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, float16.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Attribute, by default 16.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulBlockQuantizedFp4Weight(A, B, weight_scale, weight_scale_2,
        input_scale?, bias?) -> Y`. Raises `OperatorError`.

        `A @ B.T + bias` for weights held as 4-bit floats (NVFP4), scaled block by block.

        Args:
            A: The left factor, [..., M, K].
            B: The weights, two to a byte with the low half first: [N, K / 2].
            weight_scale: An 8-bit float for each block, [N, blocks].
            weight_scale_2: A scalar that multiplies every block's scale.
            input_scale: A checkpoint's scalar for the activations, unused while they stay in 16 bits.
            bias: Added to each row of the product, [N].
            block_size: How many neighboring weights along K share a scale.
        """

class MatMulBlockQuantizedFp8Weight(Operator):
    """`A @ B.T + bias` for weights held as 8-bit floats, scaled block by block.

    `MatMulBlockQuantizedFp8Weight(A, B, b_scale, a_scale?, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulBlockQuantizedFp8Weight
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, float16.
    """
    B: Member[Value]
    """The weights, [N, K].

    Input 1. Type `T1`: float8e4m3fn.
    """
    b_scale: Member[Value]
    """A factor for each block, [N, blocks].

    Input 2. Type `T2`: float.
    """
    a_scale: Member[Value | None]
    """A scalar that, if given, has the activations rounded to 8 bits too.

    Optional input 3. Type `T2`: float.
    """
    bias: Member[Value | None]
    """Added to each row of the product, [N].

    Optional input 4. Type `T`: bfloat16, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, float16.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Attribute, by default 128.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulBlockQuantizedFp8Weight(A, B, b_scale, a_scale?, bias?) -> Y`.
        Raises `OperatorError`.

        `A @ B.T + bias` for weights held as 8-bit floats, scaled block by block.

        Args:
            A: The left factor, [..., M, K].
            B: The weights, [N, K].
            b_scale: A factor for each block, [N, blocks].
            a_scale: A scalar that, if given, has the activations rounded to 8 bits too.
            bias: Added to each row of the product, [N].
            block_size: How many neighboring weights along K share a scale.
        """

class MatMulBnb4(Operator):
    """MatMul by 4-bit weights in the format of bitsandbytes.

    `MatMulBnb4(A, B, absmax) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulBnb4
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float, float16.
    """
    B: Member[Value]
    """All the weights' codes in one vector, two to a byte.

    Input 1. Type `T2`: uint8.
    """
    absmax: Member[Value]
    """Each block's largest magnitude, which is its scale.

    Input 2. Type `T1`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float, float16.
    """
    K: AttributeMember[int]
    """How many features go in.

    Required attribute.
    """
    N: AttributeMember[int]
    """How many features come out.

    Required attribute.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Required attribute.
    """
    quant_type: AttributeMember[int]
    """What the 16 codes stand for: 0 tiny floats (FP4), 1 normal quantiles (NF4).

    Required attribute.
    """
    training_mode: AttributeMember[int]
    """1 when the node is part of a training graph.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 multiplies by the transpose of the stored [N, K] weights.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulBnb4(A, B, absmax) -> Y`. Raises `OperatorError`.

        MatMul by 4-bit weights in the format of bitsandbytes.

        Args:
            A: The left factor, [..., M, K].
            B: All the weights' codes in one vector, two to a byte.
            absmax: Each block's largest magnitude, which is its scale.
            K: How many features go in.
            N: How many features come out.
            block_size: How many neighboring weights along K share a scale.
            quant_type: What the 16 codes stand for: 0 tiny floats (FP4), 1 normal quantiles (NF4).
            training_mode: 1 when the node is part of a training graph.
            transB: 1 multiplies by the transpose of the stored [N, K] weights.
        """

class MatMulFpQ4(Operator):
    """MatMul by 4-bit weights that are packed together with their scales.

    `MatMulFpQ4(A, B, B_shape) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulFpQ4
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: float.
    """
    B: Member[Value]
    """The packed blocks, as one vector of bytes.

    Input 1. Type `T2`: uint8.
    """
    B_shape: Member[Value]
    """The sizes that the weights unpack to, [K, N].

    Input 2. Type `T3`: int64.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: float.
    """
    blk_quant_type: AttributeMember[int]
    """The blocks: 0 has 32 weights, 1 has 32 and a zero point, 2 has 64.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulFpQ4(A, B, B_shape) -> Y`. Raises `OperatorError`.

        MatMul by 4-bit weights that are packed together with their scales.

        Args:
            A: The left factor, [..., M, K].
            B: The packed blocks, as one vector of bytes.
            B_shape: The sizes that the weights unpack to, [K, N].
            blk_quant_type: The blocks: 0 has 32 weights, 1 has 32 and a zero point, 2 has 64.
        """

class MatMulInteger16(Operator):
    """`A @ B` on 16-bit integers, summed in 32 bits.

    `MatMulInteger16(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulInteger16
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: int16, uint16.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T2`: int16, uint16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T3`: int32, uint32.
    """
    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMulInteger16(A, B) -> Y`. Raises `OperatorError`.

        `A @ B` on 16-bit integers, summed in 32 bits.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
        """

class MatMulIntegerToFloat(Operator):
    """Multiplies two quantized matrices, and scales the sums straight to real values.

    `MatMulIntegerToFloat(A, B, a_scale, b_scale, a_zero_point?, b_zero_point?, bias?) ->
    Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: int8, uint8.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T2`: int8, uint8.
    """
    a_scale: Member[Value]
    """The real size of one step of `A`.

    Input 2. Type `T3`: float, float16.
    """
    b_scale: Member[Value]
    """The real size of one step of `B`: one in all, or one per column.

    Input 3. Type `T3`: float, float16.
    """
    a_zero_point: Member[Value | None]
    """The code that means 0.0 in `A`.

    Optional input 4. Type `T1`: int8, uint8.
    """
    b_zero_point: Member[Value | None]
    """The code that means 0.0 in `B`, shaped like its scale.

    Optional input 5. Type `T2`: int8, uint8.
    """
    bias: Member[Value | None]
    """Added to each row of the product, [N].

    Optional input 6. Type `T3`: float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T3`: float, float16.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulIntegerToFloat(A, B, a_scale, b_scale, a_zero_point?,
        b_zero_point?, bias?) -> Y`. Raises `OperatorError`.

        Multiplies two quantized matrices, and scales the sums straight to real values.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            a_scale: The real size of one step of `A`.
            b_scale: The real size of one step of `B`: one in all, or one per column.
            a_zero_point: The code that means 0.0 in `A`.
            b_zero_point: The code that means 0.0 in `B`, shaped like its scale.
            bias: Added to each row of the product, [N].
        """

class MatMulNBits(Operator):
    """MatMul by weights of a few bits, scaled block by block: the dense layer of most
    quantized language models.

    `MatMulNBits(A, B, scales, zero_points?, g_idx?, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float, float16.
    """
    B: Member[Value]
    """The weights' codes packed into bytes, [N, blocks, bytes in a block].

    Input 1. Type `T2`: uint8.
    """
    scales: Member[Value]
    """The real size of one step in each block, [N, blocks].

    Input 2. Type `T1`: bfloat16, float, float16.
    """
    zero_points: Member[Value | None]
    """The code that means 0.0 in each block, packed or not; absent, the middle code.

    Optional input 3. Type `T3`: bfloat16, float, float16, uint8.
    """
    g_idx: Member[Value | None]
    """Obsolete: which block each of the K inputs belongs to.

    Optional input 4. Type `T4`: int32.
    """
    bias: Member[Value | None]
    """Added to each row of the product, [N].

    Optional input 5. Type `T1`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float, float16.
    """
    K: AttributeMember[int]
    """How many features go in.

    Required attribute.
    """
    N: AttributeMember[int]
    """How many features come out.

    Required attribute.
    """
    accuracy_level: AttributeMember[int]
    """The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3
    bfloat16, 4 int8.

    Attribute, by default 0.
    """
    bits: AttributeMember[int]
    """The width of one weight's code.

    Attribute, by default 4.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Required attribute.
    """
    weight_prepacked: AttributeMember[int]
    """0 for the portable layout of `B`; 1 and 2 for ones arranged for CUDA's SM80 and SM90.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulNBits(A, B, scales, zero_points?, g_idx?, bias?) -> Y`. Raises
        `OperatorError`.

        MatMul by weights of a few bits, scaled block by block: the dense layer of most
        quantized language models.

        Args:
            A: The left factor, [..., M, K].
            B: The weights' codes packed into bytes, [N, blocks, bytes in a block].
            scales: The real size of one step in each block, [N, blocks].
            zero_points: The code that means 0.0 in each block, packed or not; absent, the middle code.
            g_idx: Obsolete: which block each of the K inputs belongs to.
            bias: Added to each row of the product, [N].
            K: How many features go in.
            N: How many features come out.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            weight_prepacked: 0 for the portable layout of `B`; 1 and 2 for ones arranged for CUDA's SM80 and SM90.
        """

class MatMulNBitsMlp(Operator):
    """The front half of a gated feed-forward block, on MatMulNBits weights: `activation(A @
    gate) * (A @ up)`.

    `MatMulNBitsMlp(A, skip?, norm_scale?, gate_B, gate_scales, gate_bias?, up_B, up_scales,
    up_bias?) -> Y, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBitsMlp
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float, float16.
    """
    skip: Member[Value | None]
    """A residual, added to `A` before normalizing.

    Optional input 1. Type `T1`: bfloat16, float, float16.
    """
    norm_scale: Member[Value | None]
    """The gain of the RMS normalization that comes first, [K].

    Optional input 2. Type `T1`: bfloat16, float, float16.
    """
    gate_B: Member[Value]
    """The gate's weights, packed as for MatMulNBits.

    Input 3. Type `T2`: uint8.
    """
    gate_scales: Member[Value]
    """The step size of each block of `gate_B`.

    Input 4. Type `T1`: bfloat16, float, float16.
    """
    gate_bias: Member[Value | None]
    """Added to the gate ahead of its activation, [N].

    Optional input 5. Type `T1`: bfloat16, float, float16.
    """
    up_B: Member[Value]
    """The weights of what is gated, packed as for MatMulNBits.

    Input 6. Type `T2`: uint8.
    """
    up_scales: Member[Value]
    """The step size of each block of `up_B`.

    Input 7. Type `T1`: bfloat16, float, float16.
    """
    up_bias: Member[Value | None]
    """Added to what is gated, [N].

    Optional input 8. Type `T1`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float, float16.
    """
    input_skip_bias_sum: Member[Value | None]
    """`A + skip`, which is the next block's residual.

    Optional output 1. Type `T1`: bfloat16, float, float16.
    """
    K: AttributeMember[int]
    """How many features go in.

    Required attribute.
    """
    N: AttributeMember[int]
    """How many features come out.

    Required attribute.
    """
    accuracy_level: AttributeMember[int]
    """The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3
    bfloat16, 4 int8.

    Attribute, by default 0.
    """
    activation: AttributeMember[str]
    """Names what the gate passes through.

    Required attribute.
    """
    bits: AttributeMember[int]
    """The width of one weight's code.

    Attribute, by default 4.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Required attribute.
    """
    epsilon: AttributeMember[float]
    """A small amount added under that normalization's square root.

    Attribute, by default 1e-05.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulNBitsMlp(A, skip?, norm_scale?, gate_B, gate_scales,
        gate_bias?, up_B, up_scales, up_bias?) -> Y, input_skip_bias_sum?`. Raises
        `OperatorError`.

        The front half of a gated feed-forward block, on MatMulNBits weights: `activation(A
        @ gate) * (A @ up)`.

        Args:
            A: The left factor, [..., M, K].
            skip: A residual, added to `A` before normalizing.
            norm_scale: The gain of the RMS normalization that comes first, [K].
            gate_B: The gate's weights, packed as for MatMulNBits.
            gate_scales: The step size of each block of `gate_B`.
            gate_bias: Added to the gate ahead of its activation, [N].
            up_B: The weights of what is gated, packed as for MatMulNBits.
            up_scales: The step size of each block of `up_B`.
            up_bias: Added to what is gated, [N].
            K: How many features go in.
            N: How many features come out.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            activation: Names what the gate passes through.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            epsilon: A small amount added under that normalization's square root.
        """

class MatMulNBitsQLoRA(Operator):
    """MatMulNBits plus a quantized low-rank adapter: `X @ W + X @ lora_A @ lora_B`.

    `MatMulNBitsQLoRA(X, W, scales, lora_A, lora_A_scales, lora_B, lora_B_scales) -> Y`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBitsQLoRA
    """

    X: Member[Value]
    """The activations, [..., K].

    Input 0. Type `T`: float, float16.
    """
    W: Member[Value]
    """The frozen weights, packed as for MatMulNBits.

    Input 1. Type `TQ`: uint8.
    """
    scales: Member[Value]
    """The step size of each block of `W`.

    Input 2. Type `T`: float, float16.
    """
    lora_A: Member[Value]
    """The adapter's packed weights from K features down to its rank.

    Input 3. Type `TQ`: uint8.
    """
    lora_A_scales: Member[Value]
    """The step size of each block of `lora_A`.

    Input 4. Type `T`: float, float16.
    """
    lora_B: Member[Value]
    """The adapter's packed weights from its rank up to N features; empty turns the adapter
    off.

    Input 5. Type `TQ`: uint8.
    """
    lora_B_scales: Member[Value]
    """The step size of each block of `lora_B`.

    Input 6. Type `T`: float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: float, float16.
    """
    K: AttributeMember[int]
    """How many features go in.

    Required attribute.
    """
    N: AttributeMember[int]
    """How many features come out.

    Required attribute.
    """
    accuracy_level: AttributeMember[int]
    """The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3
    bfloat16, 4 int8.

    Attribute, by default 0.
    """
    bits: AttributeMember[int]
    """The width of one weight's code.

    Attribute, by default 4.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Attribute, by default 32.
    """
    lora_bits: AttributeMember[int]
    """The width of one code in the adapter.

    Attribute, by default 8.
    """
    lora_block_size: AttributeMember[int]
    """How many neighboring weights of the adapter share a scale.

    Attribute, by default 32.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulNBitsQLoRA(X, W, scales, lora_A, lora_A_scales, lora_B,
        lora_B_scales) -> Y`. Raises `OperatorError`.

        MatMulNBits plus a quantized low-rank adapter: `X @ W + X @ lora_A @ lora_B`.

        Args:
            X: The activations, [..., K].
            W: The frozen weights, packed as for MatMulNBits.
            scales: The step size of each block of `W`.
            lora_A: The adapter's packed weights from K features down to its rank.
            lora_A_scales: The step size of each block of `lora_A`.
            lora_B: The adapter's packed weights from its rank up to N features; empty turns the adapter off.
            lora_B_scales: The step size of each block of `lora_B`.
            K: How many features go in.
            N: How many features come out.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            lora_bits: The width of one code in the adapter.
            lora_block_size: How many neighboring weights of the adapter share a scale.
        """

class MatMulNBitsQkv(Operator):
    """RMS-normalizes, then projects to queries, keys and values with three MatMulNBits
    weights.

    `MatMulNBitsQkv(A, skip?, norm_scale, q_B, q_scales, q_bias?, k_B, k_scales, k_bias?,
    v_B, v_scales, v_bias?) -> Q, K_output, V, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBitsQkv
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float, float16.
    """
    skip: Member[Value | None]
    """A residual, added to `A` before normalizing.

    Optional input 1. Type `T1`: bfloat16, float, float16.
    """
    norm_scale: Member[Value]
    """The gain of the RMS normalization that comes first, [K].

    Input 2. Type `T1`: bfloat16, float, float16.
    """
    q_B: Member[Value]
    """The queries' weights, packed as for MatMulNBits.

    Input 3. Type `T2`: uint8.
    """
    q_scales: Member[Value]
    """The step size of each block of `q_B`.

    Input 4. Type `T1`: bfloat16, float, float16.
    """
    q_bias: Member[Value | None]
    """Added to the queries, [Nq].

    Optional input 5. Type `T1`: bfloat16, float, float16.
    """
    k_B: Member[Value]
    """The keys' weights, packed as for MatMulNBits.

    Input 6. Type `T2`: uint8.
    """
    k_scales: Member[Value]
    """The step size of each block of `k_B`.

    Input 7. Type `T1`: bfloat16, float, float16.
    """
    k_bias: Member[Value | None]
    """Added to the keys, [Nkv].

    Optional input 8. Type `T1`: bfloat16, float, float16.
    """
    v_B: Member[Value]
    """The values' weights, packed as for MatMulNBits.

    Input 9. Type `T2`: uint8.
    """
    v_scales: Member[Value]
    """The step size of each block of `v_B`.

    Input 10. Type `T1`: bfloat16, float, float16.
    """
    v_bias: Member[Value | None]
    """Added to the values, [Nkv].

    Optional input 11. Type `T1`: bfloat16, float, float16.
    """
    Q: Member[Value]
    """The queries, [..., Nq].

    Output 0. Type `T1`: bfloat16, float, float16.
    """
    K_output: Member[Value]
    """The keys, [..., Nkv].

    Output 1. Type `T1`: bfloat16, float, float16.
    """
    V: Member[Value]
    """The values, [..., Nkv].

    Output 2. Type `T1`: bfloat16, float, float16.
    """
    input_skip_bias_sum: Member[Value | None]
    """`A + skip`, which is the next block's residual.

    Optional output 3. Type `T1`: bfloat16, float, float16.
    """
    K: AttributeMember[int]
    """How many features go in.

    Required attribute.
    """
    Nkv: AttributeMember[int]
    """How many features keys have, and values too.

    Required attribute.
    """
    Nq: AttributeMember[int]
    """How many features queries have.

    Required attribute.
    """
    accuracy_level: AttributeMember[int]
    """The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3
    bfloat16, 4 int8.

    Attribute, by default 0.
    """
    bits: AttributeMember[int]
    """The width of one weight's code.

    Attribute, by default 4.
    """
    block_size: AttributeMember[int]
    """How many neighboring weights along K share a scale.

    Required attribute.
    """
    epsilon: AttributeMember[float]
    """A small amount added under that normalization's square root.

    Attribute, by default 1e-06.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulNBitsQkv(A, skip?, norm_scale, q_B, q_scales, q_bias?, k_B,
        k_scales, k_bias?, v_B, v_scales, v_bias?) -> Q, K_output, V, input_skip_bias_sum?`.
        Raises `OperatorError`.

        RMS-normalizes, then projects to queries, keys and values with three MatMulNBits
        weights.

        Args:
            A: The left factor, [..., M, K].
            skip: A residual, added to `A` before normalizing.
            norm_scale: The gain of the RMS normalization that comes first, [K].
            q_B: The queries' weights, packed as for MatMulNBits.
            q_scales: The step size of each block of `q_B`.
            q_bias: Added to the queries, [Nq].
            k_B: The keys' weights, packed as for MatMulNBits.
            k_scales: The step size of each block of `k_B`.
            k_bias: Added to the keys, [Nkv].
            v_B: The values' weights, packed as for MatMulNBits.
            v_scales: The step size of each block of `v_B`.
            v_bias: Added to the values, [Nkv].
            K: How many features go in.
            Nkv: How many features keys have, and values too.
            Nq: How many features queries have.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            epsilon: A small amount added under that normalization's square root.
        """

class MatMulPacked(Operator):
    """`A @ B.T` for weights whose rows are stored in a self-contained block format.

    `MatMulPacked(A, B, global_scale?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulPacked
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float16.
    """
    B: Member[Value]
    """The encoded weights, [N, bytes in a row].

    Input 1. Type `T2`: uint8.
    """
    global_scale: Member[Value | None]
    """For NVFP4 weights, a scalar that multiplies the whole product.

    Optional input 2. Type `Tscale`: float.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float16.
    """
    K: AttributeMember[int]
    """How many features go in.

    Required attribute.
    """
    N: AttributeMember[int]
    """How many features come out.

    Required attribute.
    """
    activation_type: AttributeMember[str]
    """Applied last: `silu`, `relu2` for a squared Relu, or `none`.

    Attribute, by default 'none'.
    """
    packed_type: AttributeMember[int]
    """The number of the block format that `B` is in.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MatMulPacked(A, B, global_scale?) -> Y`. Raises `OperatorError`.

        `A @ B.T` for weights whose rows are stored in a self-contained block format.

        Args:
            A: The left factor, [..., M, K].
            B: The encoded weights, [N, bytes in a row].
            global_scale: For NVFP4 weights, a scalar that multiplies the whole product.
            K: How many features go in.
            N: How many features come out.
            activation_type: Applied last: `silu`, `relu2` for a squared Relu, or `none`.
            packed_type: The number of the block format that `B` is in.
        """

class MaxpoolWithMask(Operator):
    """A MaxPool that overlooks masked-out cells.

    `MaxpoolWithMask(X, M) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MaxpoolWithMask
    """

    X: Member[Value]
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: float.
    """
    M: Member[Value]
    """Zero at the cells to overlook.

    Input 1. Type: int32.
    """
    Y: Member[Value]
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: float.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    storage_order: AttributeMember[int]
    """How positions are numbered: 0 along rows first, 1 along columns first.

    Attribute, by default 0.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `MaxpoolWithMask(X, M) -> Y`. Raises `OperatorError`.

        A MaxPool that overlooks masked-out cells.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            M: Zero at the cells to overlook.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            storage_order: How positions are numbered: 0 along rows first, 1 along columns first.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class MoE(Operator):
    """Sends each token through its k best-scoring feed-forward experts, and blends their
    answers.

    `MoE(input, router_probs, fc1_experts_weights, fc1_experts_bias?, fc2_experts_weights,
    fc2_experts_bias?, fc3_experts_weights?, fc3_experts_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MoE
    """

    input: Member[Value]
    """The tokens' features: [tokens, hidden], or [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    router_probs: Member[Value]
    """The router's score for each token and expert, [tokens, experts]; logits, despite the
    name.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    fc1_experts_weights: Member[Value]
    """Each expert's widening layer, [experts, inner, hidden]; twice the rows when gate and
    value are fused.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    fc1_experts_bias: Member[Value | None]
    """Each expert's bias on `fc1`.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    fc2_experts_weights: Member[Value]
    """Each expert's narrowing layer, [experts, hidden, inner].

    Input 4. Type `T`: bfloat16, float, float16.
    """
    fc2_experts_bias: Member[Value | None]
    """Each expert's bias on `fc2`.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    fc3_experts_weights: Member[Value | None]
    """Each expert's second widening layer, which the activated first one gates.

    Optional input 6. Type `T`: bfloat16, float, float16.
    """
    fc3_experts_bias: Member[Value | None]
    """Each expert's bias on `fc3`.

    Optional input 7. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The chosen experts' blended answers, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    activation_alpha: AttributeMember[float]
    """How sharply SwiGLU's gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """
    activation_beta: AttributeMember[float]
    """Shifts the half that SwiGLU's gate multiplies.

    Attribute, by default 0.0.
    """
    activation_type: AttributeMember[str]
    """Names what stands between an expert's layers, such as `silu` or `swiglu`.

    Attribute, by default 'relu'.
    """
    k: AttributeMember[int]
    """How many experts each token goes to.

    Attribute, by default 1.
    """
    normalize_routing_weights: AttributeMember[int]
    """1 rescales the chosen experts' weights to add up to 1.

    Attribute, by default 0.
    """
    swiglu_fusion: AttributeMember[int]
    """Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two
    halves.

    Attribute, by default 0.
    """
    swiglu_limit: AttributeMember[float | None]
    """Caps SwiGLU's gate from above, and its value on both sides.

    Optional attribute.
    """
    swiglu_limit_after_activation: AttributeMember[int]
    """1 caps the gate once it is activated; 0 beforehand.

    Attribute, by default 0.
    """
    use_sparse_mixer: AttributeMember[int]
    """1 routes by the SparseMixer method, as Phi-3.5-MoE does.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `MoE(input, router_probs, fc1_experts_weights, fc1_experts_bias?,
        fc2_experts_weights, fc2_experts_bias?, fc3_experts_weights?, fc3_experts_bias?) ->
        output`. Raises `OperatorError`.

        Sends each token through its k best-scoring feed-forward experts, and blends their
        answers.

        Args:
            input: The tokens' features: [tokens, hidden], or [batch, sequence, hidden].
            router_probs: The router's score for each token and expert, [tokens, experts]; logits, despite the name.
            fc1_experts_weights: Each expert's widening layer, [experts, inner, hidden]; twice the rows when gate and value are fused.
            fc1_experts_bias: Each expert's bias on `fc1`.
            fc2_experts_weights: Each expert's narrowing layer, [experts, hidden, inner].
            fc2_experts_bias: Each expert's bias on `fc2`.
            fc3_experts_weights: Each expert's second widening layer, which the activated first one gates.
            fc3_experts_bias: Each expert's bias on `fc3`.
            activation_alpha: How sharply SwiGLU's gate opens; 1 makes it SiLU.
            activation_beta: Shifts the half that SwiGLU's gate multiplies.
            activation_type: Names what stands between an expert's layers, such as `silu` or `swiglu`.
            k: How many experts each token goes to.
            normalize_routing_weights: 1 rescales the chosen experts' weights to add up to 1.
            swiglu_fusion: Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two halves.
            swiglu_limit: Caps SwiGLU's gate from above, and its value on both sides.
            swiglu_limit_after_activation: 1 caps the gate once it is activated; 0 beforehand.
            use_sparse_mixer: 1 routes by the SparseMixer method, as Phi-3.5-MoE does.
        """

class MoEGroupRouter(Operator):
    """Picks each token's experts in two rounds, first the best groups and then the best within
    them, as DeepSeek-V3 does.

    `MoEGroupRouter(logits, expert_bias, projection_weight?) -> router_probs?,
    selection_scores?, router_weights?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MoEGroupRouter
    """

    logits: Member[Value]
    """Raw scores, [..., experts]; or, with `projection_weight`, features to compute them from.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    expert_bias: Member[Value]
    """Tilts the choice toward or away from each expert, without changing its weight.

    Input 1. Type `TF`: float.
    """
    projection_weight: Member[Value | None]
    """The router's own dense layer, [experts, features].

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    router_probs: Member[Value | None]
    """For MoE: the log of each chosen expert's sigmoid score, and `router_sentinel` for the
    others.

    Optional output 0. Type `T`: bfloat16, float, float16.
    """
    selection_scores: Member[Value | None]
    """Every expert's sigmoid score plus its bias, for a consumer that does the choosing.

    Optional output 1. Type `TF`: float.
    """
    router_weights: Member[Value | None]
    """Every expert's sigmoid score, for that consumer to blend by.

    Optional output 2. Type `TF`: float.
    """
    group_topk: AttributeMember[int]
    """How many of a group's best scores add up to its own.

    Attribute, by default 2.
    """
    n_group: AttributeMember[int]
    """How many groups the experts form.

    Attribute, by default 1.
    """
    router_sentinel: AttributeMember[float]
    """The very negative score that unchosen experts get.

    Attribute, by default -10000.0.
    """
    top_k: AttributeMember[int]
    """How many experts each token goes to.

    Required attribute.
    """
    topk_group: AttributeMember[int]
    """How many groups survive the first round.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `MoEGroupRouter(logits, expert_bias, projection_weight?) ->
        router_probs?, selection_scores?, router_weights?`. Raises `OperatorError`.

        Picks each token's experts in two rounds, first the best groups and then the best
        within them, as DeepSeek-V3 does.

        Args:
            logits: Raw scores, [..., experts]; or, with `projection_weight`, features to compute them from.
            expert_bias: Tilts the choice toward or away from each expert, without changing its weight.
            projection_weight: The router's own dense layer, [experts, features].
            group_topk: How many of a group's best scores add up to its own.
            n_group: How many groups the experts form.
            router_sentinel: The very negative score that unchosen experts get.
            top_k: How many experts each token goes to.
            topk_group: How many groups survive the first round.
        """

class MoEPacked(Operator):
    """MoE whose experts' weights are stored in self-contained block formats.

    `MoEPacked(input, router_probs, gate_experts_weights, up_experts_weights?,
    down_experts_weights, router_weights?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MoEPacked
    """

    input: Member[Value]
    """The tokens' features: [tokens, hidden], or [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float16.
    """
    router_probs: Member[Value]
    """The router's score for each token and expert, [tokens, experts]; logits, despite the
    name.

    Input 1. Type `TR`: bfloat16, float, float16.
    """
    gate_experts_weights: Member[Value]
    """Each expert's encoded gate layer, [experts, inner, bytes in a row].

    Input 2. Type `T2`: uint8.
    """
    up_experts_weights: Member[Value | None]
    """Each expert's encoded layer for what SwiGLU gates, [experts, inner, bytes in a row].

    Optional input 3. Type `T2`: uint8.
    """
    down_experts_weights: Member[Value]
    """Each expert's encoded narrowing layer, [experts, hidden, bytes in a row].

    Input 4. Type `T2`: uint8.
    """
    router_weights: Member[Value | None]
    """Blending weights, [tokens, experts]; with them `router_probs` only chooses.

    Optional input 5. Type `TR`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The chosen experts' blended answers, laid out like `input`.

    Output 0. Type `T`: bfloat16, float16.
    """
    activation_type: AttributeMember[str]
    """`swiglu`, or `relu2` for a squared Relu with no `up` layer.

    Attribute, by default 'swiglu'.
    """
    down_type: AttributeMember[int]
    """The number of the narrowing layers' block format.

    Required attribute.
    """
    gate_type: AttributeMember[int]
    """The number of the gate layers' block format.

    Required attribute.
    """
    k: AttributeMember[int]
    """How many experts each token goes to.

    Attribute, by default 1.
    """
    normalize_routing_weights: AttributeMember[int]
    """1 rescales the chosen experts' weights to add up to 1.

    Attribute, by default 1.
    """
    routed_scaling_factor: AttributeMember[float]
    """Multiplies the blending weights last.

    Attribute, by default 1.0.
    """
    routing_epsilon: AttributeMember[float]
    """A small amount that keeps the divisor above zero when weights are rescaled.

    Attribute, by default 0.0.
    """
    up_type: AttributeMember[int]
    """The number of the `up` layers' block format.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `MoEPacked(input, router_probs, gate_experts_weights,
        up_experts_weights?, down_experts_weights, router_weights?) -> output`. Raises
        `OperatorError`.

        MoE whose experts' weights are stored in self-contained block formats.

        Args:
            input: The tokens' features: [tokens, hidden], or [batch, sequence, hidden].
            router_probs: The router's score for each token and expert, [tokens, experts]; logits, despite the name.
            gate_experts_weights: Each expert's encoded gate layer, [experts, inner, bytes in a row].
            up_experts_weights: Each expert's encoded layer for what SwiGLU gates, [experts, inner, bytes in a row].
            down_experts_weights: Each expert's encoded narrowing layer, [experts, hidden, bytes in a row].
            router_weights: Blending weights, [tokens, experts]; with them `router_probs` only chooses.
            activation_type: `swiglu`, or `relu2` for a squared Relu with no `up` layer.
            down_type: The number of the narrowing layers' block format.
            gate_type: The number of the gate layers' block format.
            k: How many experts each token goes to.
            normalize_routing_weights: 1 rescales the chosen experts' weights to add up to 1.
            routed_scaling_factor: Multiplies the blending weights last.
            routing_epsilon: A small amount that keeps the divisor above zero when weights are rescaled.
            up_type: The number of the `up` layers' block format.
        """

class MulInteger(Operator):
    """Multiplies codes, less their zero points, element by element, leaving the products
    unscaled.

    `MulInteger(A, A_zero_point?, B, B_zero_point?) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MulInteger
    """

    A: Member[Value]
    """The left operand's codes.

    Input 0. Type `T`: int8, uint8.
    """
    A_zero_point: Member[Value | None]
    """The code that means 0.0 in `A`.

    Optional input 1. Type `T`: int8, uint8.
    """
    B: Member[Value]
    """The right operand's codes, which broadcast with the left's.

    Input 2. Type `T`: int8, uint8.
    """
    B_zero_point: Member[Value | None]
    """The code that means 0.0 in `B`.

    Optional input 3. Type `T`: int8, uint8.
    """
    C: Member[Value]
    """The raw products; times both scales they are real values.

    Output 0. Type `T1`: int32.
    """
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
    ) -> NodeProto:
        """A checked node `MulInteger(A, A_zero_point?, B, B_zero_point?) -> C`. Raises
        `OperatorError`.

        Multiplies codes, less their zero points, element by element, leaving the products
        unscaled.

        Args:
            A: The left operand's codes.
            A_zero_point: The code that means 0.0 in `A`.
            B: The right operand's codes, which broadcast with the left's.
            B_zero_point: The code that means 0.0 in `B`.
        """

class MultiHeadAttention(Operator):
    """Self- or cross-attention on queries, keys and values that are already projected.

    `MultiHeadAttention(query, key?, value?, bias?, key_padding_mask?, attention_bias?,
    past_key?, past_value?, past_sequence_length?, cache_indirection?) -> output,
    present_key?, present_value?, qk?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention
    """

    query: Member[Value]
    """The queries, [batch, sequence, heads * width]; or all three packed as [batch, sequence,
    heads, 3, width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """The keys, [batch, keys, heads * width]; or already in heads, or packed with the values.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value | None]
    """The values, [batch, keys, heads * width]; or already in heads.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """Three biases end to end: for queries, keys and values.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    key_padding_mask: Member[Value | None]
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 4. Type `M`: int32.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """
    past_key: Member[Value | None]
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 6. Type `T`: bfloat16, float, float16.
    """
    past_value: Member[Value | None]
    """Values of earlier calls, laid out like `past_key`.

    Optional input 7. Type `T`: bfloat16, float, float16.
    """
    past_sequence_length: Member[Value | None]
    """How much of a preallocated cache is filled.

    Optional input 8. Type `M`: int32.
    """
    cache_indirection: Member[Value | None]
    """Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves
    reordering them.

    Optional input 9. Type `M`: int32.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_key: Member[Value | None]
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """
    present_value: Member[Value | None]
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """
    qk: Member[Value | None]
    """The scores, for inspection: [batch, heads, queries, keys].

    Optional output 3. Type `QK`: bfloat16, float, float16.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    unidirectional: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `MultiHeadAttention(query, key?, value?, bias?, key_padding_mask?,
        attention_bias?, past_key?, past_value?, past_sequence_length?, cache_indirection?)
        -> output, present_key?, present_value?, qk?`. Raises `OperatorError`.

        Self- or cross-attention on queries, keys and values that are already projected.

        Args:
            query: The queries, [batch, sequence, heads * width]; or all three packed as [batch, sequence, heads, 3, width].
            key: The keys, [batch, keys, heads * width]; or already in heads, or packed with the values.
            value: The values, [batch, keys, heads * width]; or already in heads.
            bias: Three biases end to end: for queries, keys and values.
            key_padding_mask: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            past_sequence_length: How much of a preallocated cache is filled.
            cache_indirection: Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves reordering them.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            unidirectional: 1 hides from each query the keys that come after it.
        """

class MurmurHash3(Operator):
    """Hashes each number or string to 32 bits, quickly and not securely.

    `MurmurHash3(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MurmurHash3
    """

    X: Member[Value]
    """The keys.

    Input 0. Type `T1`: double, float, int32, int64, string, uint32, uint64.
    """
    Y: Member[Value]
    """A hash for each key.

    Output 0. Type `T2`: int32, uint32.
    """
    positive: AttributeMember[int]
    """1 gives unsigned hashes, and 0 signed ones.

    Attribute, by default 1.
    """
    seed: AttributeMember[int]
    """Picks one of many hash functions.

    Attribute, by default 0.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        positive: int | None = None,
        seed: int | None = None,
    ) -> NodeProto:
        """A checked node `MurmurHash3(X) -> Y`. Raises `OperatorError`.

        Hashes each number or string to 32 bits, quickly and not securely.

        Args:
            X: The keys.
            positive: 1 gives unsigned hashes, and 0 signed ones.
            seed: Picks one of many hash functions.
        """

class NGramHashMapping(Operator):
    """Hashes the n-grams that end at each token into rows of an Engram memory.

    `NGramHashMapping(input_ids, multipliers, vocab_sizes, past_ids?, head_offsets?,
    eos_token_id?, segment_ids?) -> hash_ids, present_ids?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NGramHashMapping
    """

    input_ids: Member[Value]
    """The tokens, [batch, sequence].

    Input 0. Type `M`: int32, int64.
    """
    multipliers: Member[Value]
    """A factor for each place in an n-gram; the products are combined by xor.

    Input 1. Type `M`: int32, int64.
    """
    vocab_sizes: Member[Value]
    """Each head's table size, which its hash is reduced to.

    Input 2. Type `M`: int32, int64.
    """
    past_ids: Member[Value | None]
    """The previous call's `present_ids`.

    Optional input 3. Type `M`: int32, int64.
    """
    head_offsets: Member[Value | None]
    """Added to each head's hash, so that all can share a table.

    Optional input 4. Type `M`: int32, int64.
    """
    eos_token_id: Member[Value | None]
    """The token that closes a text; if given, it also stands in for missing history.

    Optional input 5. Type `M`: int32, int64.
    """
    segment_ids: Member[Value | None]
    """Which text each token belongs to; no n-gram spans two.

    Optional input 6. Type: int32.
    """
    hash_ids: Member[Value]
    """For each token, a hash for every length of n-gram and every head, shortest first.

    Output 0. Type `M`: int32, int64.
    """
    present_ids: Member[Value | None]
    """Each sample's last `max_ngram_size - 1` tokens, to feed to the next call.

    Optional output 1. Type `M`: int32, int64.
    """
    max_ngram_size: AttributeMember[int]
    """The longest n-gram hashed; the shortest is a pair.

    Required attribute.
    """
    n_head_per_ngram: AttributeMember[int]
    """How many hashes each length of n-gram gets.

    Required attribute.
    """
    pad_id: AttributeMember[int]
    """Stands in for tokens from before the start.

    Required attribute.
    """
    reset_on_eos: AttributeMember[int]
    """1 forgets history at each `eos_token_id`.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `NGramHashMapping(input_ids, multipliers, vocab_sizes, past_ids?,
        head_offsets?, eos_token_id?, segment_ids?) -> hash_ids, present_ids?`. Raises
        `OperatorError`.

        Hashes the n-grams that end at each token into rows of an Engram memory.

        Args:
            input_ids: The tokens, [batch, sequence].
            multipliers: A factor for each place in an n-gram; the products are combined by xor.
            vocab_sizes: Each head's table size, which its hash is reduced to.
            past_ids: The previous call's `present_ids`.
            head_offsets: Added to each head's hash, so that all can share a table.
            eos_token_id: The token that closes a text; if given, it also stands in for missing history.
            segment_ids: Which text each token belongs to; no n-gram spans two.
            max_ngram_size: The longest n-gram hashed; the shortest is a pair.
            n_head_per_ngram: How many hashes each length of n-gram gets.
            pad_id: Stands in for tokens from before the start.
            reset_on_eos: 1 forgets history at each `eos_token_id`.
        """

class NGramRepeatBlock(Operator):
    """Bans each next token that would complete a run which the text already has.

    `NGramRepeatBlock(input_ids, scores) -> scores_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NGramRepeatBlock
    """

    input_ids: Member[Value]
    """The text so far, [batch, sequence].

    Input 0. Type `Tid`: int64.
    """
    scores: Member[Value]
    """The next token's scores, [batch, vocabulary].

    Input 1. Type `T`: float.
    """
    scores_out: Member[Value]
    """The same scores, with `-inf` for banned tokens.

    Output 0. Type `T`: float.
    """
    ngram_size: AttributeMember[int]
    """How long a run may not recur.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        scores: str | Value,
        *,
        outputs: Names,
        name: str = "",
        ngram_size: int,
    ) -> NodeProto:
        """A checked node `NGramRepeatBlock(input_ids, scores) -> scores_out`. Raises
        `OperatorError`.

        Bans each next token that would complete a run which the text already has.

        Args:
            input_ids: The text so far, [batch, sequence].
            scores: The next token's scores, [batch, vocabulary].
            ngram_size: How long a run may not recur.
        """

class NhwcConv(Operator):
    """Conv on images whose channels come last.

    `NhwcConv(X, W, B?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NhwcConv
    """

    X: Member[Value]
    """The images, [N, H, W, C].

    Input 0. Type `T`: double, float, float16.
    """
    W: Member[Value]
    """The filters, channels last too: [M, kH, kW, C / group].

    Input 1. Type `T`: double, float, float16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The feature maps, [N, outH, outW, M].

    Output 0. Type `T`: double, float, float16.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `NhwcConv(X, W, B?) -> Y`. Raises `OperatorError`.

        Conv on images whose channels come last.

        Args:
            X: The images, [N, H, W, C].
            W: The filters, channels last too: [M, kH, kW, C / group].
            B: One bias for each output channel, [M].
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class NhwcFusedConv(Operator):
    """`activation(Conv(X, W, B) + Z)` on images whose channels come last.

    `NhwcFusedConv(X, W, B?, Z?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NhwcFusedConv
    """

    X: Member[Value]
    """The images, [N, H, W, C].

    Input 0. Type `T`: float, float16.
    """
    W: Member[Value]
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: float, float16.
    """
    B: Member[Value | None]
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: float, float16.
    """
    Z: Member[Value | None]
    """A residual, shaped like the result and added before the activation.

    Optional input 3. Type `T`: float, float16.
    """
    Y: Member[Value]
    """The feature maps, [N, outH, outW, M].

    Output 0. Type `T`: float, float16.
    """
    activation: AttributeMember[str | None]
    """Names the operator applied last, such as `Relu` or `Clip`.

    Optional attribute.
    """
    activation_params: AttributeMember[tuple[float, ...] | None]
    """That operator's constants, such as Clip's two bounds.

    Optional attribute.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `NhwcFusedConv(X, W, B?, Z?) -> Y`. Raises `OperatorError`.

        `activation(Conv(X, W, B) + Z)` on images whose channels come last.

        Args:
            X: The images, [N, H, W, C].
            W: The filters, [M, C / group, kH, kW], for M output channels.
            B: One bias for each output channel, [M].
            Z: A residual, shaped like the result and added before the activation.
            activation: Names the operator applied last, such as `Relu` or `Clip`.
            activation_params: That operator's constants, such as Clip's two bounds.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class NhwcMaxPool(Operator):
    """MaxPool on images whose channels come last.

    `NhwcMaxPool(x) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NhwcMaxPool
    """

    x: Member[Value]
    """The images, [N, H, W, C].

    Input 0. Type `T`: int8, uint8.
    """
    y: Member[Value]
    """The windows' peaks, [N, outH, outW, C].

    Output 0. Type `T`: int8, uint8.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `NhwcMaxPool(x) -> y`. Raises `OperatorError`.

        MaxPool on images whose channels come last.

        Args:
            x: The images, [N, H, W, C].
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class PackedAttention(Operator):
    """Self-attention with built-in projections, on a batch that RemovePadding has packed.

    `PackedAttention(input, weights, bias, token_offset, cumulative_sequence_length,
    attention_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedAttention
    """

    input: Member[Value]
    """The real tokens' features, [tokens, features].

    Input 0. Type `T`: float, float16.
    """
    weights: Member[Value]
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: float, float16.
    """
    bias: Member[Value]
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T`: float, float16.
    """
    token_offset: Member[Value]
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Input 3. Type `M`: int32.
    """
    cumulative_sequence_length: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 4. Type `M`: int32.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: float, float16.
    """
    output: Member[Value]
    """A mix of values for each token, [tokens, heads * width].

    Output 0. Type `T`: float, float16.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None]
    """The widths that queries, keys and values are projected to, if they differ.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `PackedAttention(input, weights, bias, token_offset,
        cumulative_sequence_length, attention_bias?) -> output`. Raises `OperatorError`.

        Self-attention with built-in projections, on a batch that RemovePadding has packed.

        Args:
            input: The real tokens' features, [tokens, features].
            weights: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            num_heads: How many heads the queries are cut into.
            qkv_hidden_sizes: The widths that queries, keys and values are projected to, if they differ.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """

class PackedMultiHeadAttention(Operator):
    """MultiHeadAttention on a batch that RemovePadding has packed.

    `PackedMultiHeadAttention(query, key?, value?, bias?, token_offset,
    cumulative_sequence_length, attention_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedMultiHeadAttention
    """

    query: Member[Value]
    """The queries, [tokens, heads * width]; or all three packed as [tokens, heads, 3, width].

    Input 0. Type `T`: float, float16.
    """
    key: Member[Value | None]
    """The keys, [tokens, heads * width].

    Optional input 1. Type `T`: float, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: float, float16.
    """
    bias: Member[Value | None]
    """Three biases end to end: for queries, keys and values.

    Optional input 3. Type `T`: float, float16.
    """
    token_offset: Member[Value]
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Input 4. Type `M`: int32.
    """
    cumulative_sequence_length: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 5. Type `M`: int32.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 6. Type `T`: float, float16.
    """
    output: Member[Value]
    """A mix of values for each token, [tokens, heads * width].

    Output 0. Type `T`: float, float16.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `PackedMultiHeadAttention(query, key?, value?, bias?, token_offset,
        cumulative_sequence_length, attention_bias?) -> output`. Raises `OperatorError`.

        MultiHeadAttention on a batch that RemovePadding has packed.

        Args:
            query: The queries, [tokens, heads * width]; or all three packed as [tokens, heads, 3, width].
            key: The keys, [tokens, heads * width].
            value: The new values, laid out like `key`.
            bias: Three biases end to end: for queries, keys and values.
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """

class PackedSparseAttentionIndexer(Operator):
    """SparseAttentionIndexer for samples that lie end to end, with state of a fixed size.

    `PackedSparseAttentionIndexer(query, key?, query_norm_weight, key_norm_weight,
    cos_cache, sin_cache, cumulative_sequence_lengths, past_sequence_lengths, gate?,
    position_bias?, head_weights?, position_ids?, past_key_state, past_kv_buffer,
    past_gate_buffer?, past_state_lengths, state_update_capture_count?,
    state_update_active?, indexshare_mode?, merged_indices?, merged_counts?, merged_status?)
    -> selected_indices, selected_counts, present_key_state, present_kv_buffer,
    present_gate_buffer?, present_state_lengths, state_update?, indexshare_status?,
    state_status?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedSparseAttentionIndexer
    """

    query: Member[Value]
    """The indexer's own queries, heads side by side, not yet normalized or turned.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """The indexer's own key for each new token; twice as wide under `csa`.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    query_norm_weight: Member[Value]
    """The gain for RMS-normalizing queries, [width].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    key_norm_weight: Member[Value]
    """The gain for RMS-normalizing pooled keys, [width].

    Input 3. Type `T`: bfloat16, float, float16.
    """
    cos_cache: Member[Value]
    """The cosines of the rotary angles, a row for each position.

    Input 4. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Input 5. Type `T`: bfloat16, float, float16.
    """
    cumulative_sequence_lengths: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 6. Type `M`: int32.
    """
    past_sequence_lengths: Member[Value]
    """How many tokens of each sample came in earlier calls, [batch].

    Input 7. Type `M`: int32.
    """
    gate: Member[Value | None]
    """Under `csa`, the scores by which tokens are pooled; shaped like `key`.

    Optional input 8. Type `T`: bfloat16, float, float16.
    """
    position_bias: Member[Value | None]
    """Under `csa`, added to those scores by a token's place in its block.

    Optional input 9. Type `T`: bfloat16, float, float16.
    """
    head_weights: Member[Value | None]
    """Under `csa`, how much each head's opinion counts for each query.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value | None]
    """Under `csa`, where each query stands in its whole sequence.

    Optional input 11. Type `I`: int64.
    """
    past_key_state: Member[Value]
    """The pooled keys of finished blocks, [batch, state_capacity, width].

    Input 12. Type `T_KEY`: bfloat16, float, float16.
    """
    past_kv_buffer: Member[Value]
    """The keys of tokens whose block is still unfinished.

    Input 13. Type `T`: bfloat16, float, float16.
    """
    past_gate_buffer: Member[Value | None]
    """Under `csa`, those tokens' gates.

    Optional input 14. Type `T`: bfloat16, float, float16.
    """
    past_state_lengths: Member[Value]
    """How full the pooled keys and the buffer are, [batch, 2].

    Input 15. Type `M`: int32.
    """
    state_update_capture_count: Member[Value | None]
    """Under `qsa`, how many of each sample's first new tokens to record, [batch].

    Optional input 16. Type `M`: int32.
    """
    state_update_active: Member[Value | None]
    """Under `qsa`, 0 turns recording off.

    Optional input 17. Type `M`: int32.
    """
    indexshare_mode: Member[Value | None]
    """0 chooses afresh; 1 passes on `merged_indices`.

    Optional input 18. Type `M`: int32.
    """
    merged_indices: Member[Value | None]
    """An earlier selection to pass on, from PackedSparseAttentionIndexerMerge.

    Optional input 19. Type `M`: int32.
    """
    merged_counts: Member[Value | None]
    """How many entries each of its rows holds.

    Optional input 20. Type `M`: int32.
    """
    merged_status: Member[Value | None]
    """Whether each of its rows merged well.

    Optional input 21. Type `M`: int32.
    """
    selected_indices: Member[Value]
    """A row for each query with what it may see, filled out with -1.

    Output 0. Type `M`: int32.
    """
    selected_counts: Member[Value]
    """How many entries each query's row really holds.

    Output 1. Type `M`: int32.
    """
    present_key_state: Member[Value]
    """The next call's `past_key_state`.

    Output 2. Type `T_KEY`: bfloat16, float, float16.
    """
    present_kv_buffer: Member[Value]
    """The next call's `past_kv_buffer`.

    Output 3. Type `T`: bfloat16, float, float16.
    """
    present_gate_buffer: Member[Value | None]
    """The next call's `past_gate_buffer`.

    Optional output 4. Type `T`: bfloat16, float, float16.
    """
    present_state_lengths: Member[Value]
    """The next call's `past_state_lengths`.

    Output 5. Type `M`: int32.
    """
    state_update: Member[Value | None]
    """Under `qsa`, what each recorded token did to the state, so that accepted drafts can be
    replayed.

    Optional output 6. Type `T`: bfloat16, float, float16.
    """
    indexshare_status: Member[Value | None]
    """`merged_status` when a selection was passed on, and otherwise zeros.

    Optional output 7. Type `M`: int32.
    """
    state_status: Member[Value | None]
    """For each sample, 0 if all went well with its state, or else a number for the fault.

    Optional output 8. Type `M`: int32.
    """
    compress_ratio: AttributeMember[int]
    """How many tokens are pooled into a block.

    Required attribute.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root in normalizing.

    Attribute, by default 1e-06.
    """
    head_weight_scale: AttributeMember[float | None]
    """Under `csa`, multiplies `head_weights`.

    Optional attribute.
    """
    index_topk: AttributeMember[int | None]
    """Under `csa`, how many blocks each query gets.

    Optional attribute.
    """
    indexshare_state_policy: AttributeMember[str]
    """While passing a selection on, whether the state should `hold` still or `advance`.

    Attribute, by default 'default'.
    """
    max_output_entries: AttributeMember[int]
    """How wide the rows of a merged selection are.

    Attribute, by default 0.
    """
    policy_mode: AttributeMember[str]
    """`qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and
    lists the blocks themselves.

    Required attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies each head's scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    state_capacity: AttributeMember[int]
    """How many pooled keys a sample can hold.

    Required attribute.
    """
    state_update_capacity: AttributeMember[int]
    """Under `qsa`, the most tokens of a sample that can be recorded.

    Attribute, by default 0.
    """
    token_budget: AttributeMember[int | None]
    """Under `qsa`, how many tokens each query gets from whole blocks.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `PackedSparseAttentionIndexer(query, key?, query_norm_weight,
        key_norm_weight, cos_cache, sin_cache, cumulative_sequence_lengths,
        past_sequence_lengths, gate?, position_bias?, head_weights?, position_ids?,
        past_key_state, past_kv_buffer, past_gate_buffer?, past_state_lengths,
        state_update_capture_count?, state_update_active?, indexshare_mode?,
        merged_indices?, merged_counts?, merged_status?) -> selected_indices,
        selected_counts, present_key_state, present_kv_buffer, present_gate_buffer?,
        present_state_lengths, state_update?, indexshare_status?, state_status?`. Raises
        `OperatorError`.

        SparseAttentionIndexer for samples that lie end to end, with state of a fixed size.

        Args:
            query: The indexer's own queries, heads side by side, not yet normalized or turned.
            key: The indexer's own key for each new token; twice as wide under `csa`.
            query_norm_weight: The gain for RMS-normalizing queries, [width].
            key_norm_weight: The gain for RMS-normalizing pooled keys, [width].
            cos_cache: The cosines of the rotary angles, a row for each position.
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            cumulative_sequence_lengths: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            past_sequence_lengths: How many tokens of each sample came in earlier calls, [batch].
            gate: Under `csa`, the scores by which tokens are pooled; shaped like `key`.
            position_bias: Under `csa`, added to those scores by a token's place in its block.
            head_weights: Under `csa`, how much each head's opinion counts for each query.
            position_ids: Under `csa`, where each query stands in its whole sequence.
            past_key_state: The pooled keys of finished blocks, [batch, state_capacity, width].
            past_kv_buffer: The keys of tokens whose block is still unfinished.
            past_gate_buffer: Under `csa`, those tokens' gates.
            past_state_lengths: How full the pooled keys and the buffer are, [batch, 2].
            state_update_capture_count: Under `qsa`, how many of each sample's first new tokens to record, [batch].
            state_update_active: Under `qsa`, 0 turns recording off.
            indexshare_mode: 0 chooses afresh; 1 passes on `merged_indices`.
            merged_indices: An earlier selection to pass on, from PackedSparseAttentionIndexerMerge.
            merged_counts: How many entries each of its rows holds.
            merged_status: Whether each of its rows merged well.
            compress_ratio: How many tokens are pooled into a block.
            epsilon: A small amount added under the square root in normalizing.
            head_weight_scale: Under `csa`, multiplies `head_weights`.
            index_topk: Under `csa`, how many blocks each query gets.
            indexshare_state_policy: While passing a selection on, whether the state should `hold` still or `advance`.
            max_output_entries: How wide the rows of a merged selection are.
            policy_mode: `qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and lists the blocks themselves.
            scale: Multiplies each head's scores; unset, one over the root of the head's width.
            state_capacity: How many pooled keys a sample can hold.
            state_update_capacity: Under `qsa`, the most tokens of a sample that can be recorded.
            token_budget: Under `qsa`, how many tokens each query gets from whole blocks.
        """

class PackedSparseAttentionIndexerMerge(Operator):
    """Extends an earlier selection of positions with more, keeping order and dropping repeats.

    `PackedSparseAttentionIndexerMerge(base_indices, base_counts, base_row_indices,
    range_starts?, range_ends?, additional_indices?, additional_counts?) ->
    selected_indices, selected_counts, status`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedSparseAttentionIndexerMerge
    """

    base_indices: Member[Value]
    """The earlier selections, a row each.

    Input 0. Type `T`: int32.
    """
    base_counts: Member[Value]
    """How many entries each of those rows holds.

    Input 1. Type `T`: int32.
    """
    base_row_indices: Member[Value]
    """Which of those rows each query starts from.

    Input 2. Type `T`: int32.
    """
    range_starts: Member[Value | None]
    """For each query, the first position to add.

    Optional input 3. Type `T`: int32.
    """
    range_ends: Member[Value | None]
    """For each query, the position to stop before.

    Optional input 4. Type `T`: int32.
    """
    additional_indices: Member[Value | None]
    """For each query, a row of positions to add.

    Optional input 5. Type `T`: int32.
    """
    additional_counts: Member[Value | None]
    """How many entries each added row holds.

    Optional input 6. Type `T`: int32.
    """
    selected_indices: Member[Value]
    """A row for each query with what it may see, filled out with -1.

    Output 0. Type `T`: int32.
    """
    selected_counts: Member[Value]
    """How many entries each query's row really holds.

    Output 1. Type `T`: int32.
    """
    status: Member[Value]
    """For each query: 0 fine, 1 bad input, 2 too many to fit.

    Output 2. Type `T`: int32.
    """
    max_output_entries: AttributeMember[int]
    """How wide the rows of a merged selection are.

    Required attribute.
    """
    policy_mode: AttributeMember[str]
    """`append_range` adds a run of positions; `append_indices` a list.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `PackedSparseAttentionIndexerMerge(base_indices, base_counts,
        base_row_indices, range_starts?, range_ends?, additional_indices?,
        additional_counts?) -> selected_indices, selected_counts, status`. Raises
        `OperatorError`.

        Extends an earlier selection of positions with more, keeping order and dropping
        repeats.

        Args:
            base_indices: The earlier selections, a row each.
            base_counts: How many entries each of those rows holds.
            base_row_indices: Which of those rows each query starts from.
            range_starts: For each query, the first position to add.
            range_ends: For each query, the position to stop before.
            additional_indices: For each query, a row of positions to add.
            additional_counts: How many entries each added row holds.
            max_output_entries: How wide the rows of a merged selection are.
            policy_mode: `append_range` adds a run of positions; `append_indices` a list.
        """

class Pad(Operator):
    """Adds a border whose widths arrive at run time, as ONNX's Pad does from opset 11.

    `Pad(data, pads, value?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Pad
    """

    data: Member[Value]
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16.
    """
    pads: Member[Value]
    """Border widths, all starts and then all ends; negative ones crop.

    Input 1. Type: int64.
    """
    value: Member[Value | None]
    """The number that fills a `constant` border.

    Optional input 2. Type `T`: double, float, float16.
    """
    output: Member[Value]
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16.
    """
    mode: AttributeMember[Literal["constant", "reflect", "edge"]]
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """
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
    ) -> NodeProto:
        """A checked node `Pad(data, pads, value?) -> output`. Raises `OperatorError`.

        Adds a border whose widths arrive at run time, as ONNX's Pad does from opset 11.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends; negative ones crop.
            value: The number that fills a `constant` border.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
        """

class PagedAttention(Operator):
    """Attention for serving many requests at once, whose caches are pages drawn from one pool.

    `PagedAttention(query, key?, value?, key_cache, value_cache?,
    cumulative_sequence_length, past_seqlens, block_table, cos_cache?, sin_cache?,
    slot_mapping?, head_sink?, q_norm_weight?, k_norm_weight?, k_scale?, v_scale?,
    attention_metadata?) -> output, key_cache_out?, value_cache_out?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PagedAttention
    """

    query: Member[Value]
    """All samples' queries end to end, [tokens, heads * width]; or with keys and values beside
    them.

    Input 0. Type `T`: bfloat16, float16.
    """
    key: Member[Value | None]
    """The new keys, [tokens, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float16.
    """
    key_cache: Member[Value]
    """The pool of key pages, [pages, tokens in a page, kv heads, width]; written in place.

    Input 3. Type `T_CACHE`: bfloat16, float8e4m3fn, float16, int8, uint8.
    """
    value_cache: Member[Value | None]
    """The pool of value pages, laid out like `key_cache`.

    Optional input 4. Type `T_CACHE`: bfloat16, float8e4m3fn, float16, int8, uint8.
    """
    cumulative_sequence_length: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 5. Type `S`: int32.
    """
    past_seqlens: Member[Value]
    """How many tokens each sample has cached already, [batch].

    Input 6. Type `S`: int32.
    """
    block_table: Member[Value]
    """Which pages each sample owns, in order: [batch, most pages].

    Input 7. Type `S`: int32.
    """
    cos_cache: Member[Value | None]
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 8. Type `T`: bfloat16, float16.
    """
    sin_cache: Member[Value | None]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 9. Type `T`: bfloat16, float16.
    """
    slot_mapping: Member[Value | None]
    """Where in the pool each new token is stored; -1 for nowhere.

    Optional input 10. Type `S`: int32.
    """
    head_sink: Member[Value | None]
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 11. Type `T`: bfloat16, float16.
    """
    q_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 12. Type `T`: bfloat16, float16.
    """
    k_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 13. Type `T`: bfloat16, float16.
    """
    k_scale: Member[Value | None]
    """The real size of one step of a quantized key cache.

    Optional input 14. Type `T_KV_SCALE`: float.
    """
    v_scale: Member[Value | None]
    """The real size of one step of a quantized value cache.

    Optional input 15. Type `T_KV_SCALE`: float.
    """
    attention_metadata: Member[Value | None]
    """Bounds on the lengths, kept in main memory so that the device need not be asked.

    Optional input 16. Type `S`: int32.
    """
    output: Member[Value]
    """A mix of values for each token, [tokens, heads * value width].

    Output 0. Type `T`: bfloat16, float16.
    """
    key_cache_out: Member[Value | None]
    """The same memory as `key_cache`, after writing.

    Optional output 1. Type `T_CACHE`: bfloat16, float8e4m3fn, float16, int8, uint8.
    """
    value_cache_out: Member[Value | None]
    """The same memory as `value_cache`, after writing.

    Optional output 2. Type `T_CACHE`: bfloat16, float8e4m3fn, float16, int8, uint8.
    """
    do_rotary: AttributeMember[int | None]
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 1.
    """
    k_cache_dtype: AttributeMember[str]
    """Names the type that the key cache's bytes stand for; empty for the tensor's own.

    Attribute, by default ''.
    """
    k_quant_type: AttributeMember[str]
    """Whether cached keys are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """
    kv_cache_layout: AttributeMember[str]
    """`SEPARATE` keeps two pools; `LATENT` keeps one, which serves for keys and values alike.

    Attribute, by default 'SEPARATE'.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """
    local_window_size: AttributeMember[int]
    """How many recent tokens a query can see; -1 for all.

    Attribute, by default -1.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    qk_norm_epsilon: AttributeMember[float | None]
    """A small amount added under the square root when heads are normalized.

    Optional attribute.
    """
    rotary_interleaved: AttributeMember[int | None]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """
    rotary_offset: AttributeMember[int | None]
    """How many leading features of each head are passed over before turning begins.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    softcap: AttributeMember[float | None]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Optional attribute.
    """
    v_cache_dtype: AttributeMember[str]
    """Names the type that the value cache's bytes stand for; empty for the tensor's own.

    Attribute, by default ''.
    """
    v_head_size: AttributeMember[int | None]
    """With a `LATENT` cache, how wide each head's values are.

    Optional attribute.
    """
    v_quant_type: AttributeMember[str]
    """Whether cached values are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """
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
    ) -> NodeProto:
        """A checked node `PagedAttention(query, key?, value?, key_cache, value_cache?,
        cumulative_sequence_length, past_seqlens, block_table, cos_cache?, sin_cache?,
        slot_mapping?, head_sink?, q_norm_weight?, k_norm_weight?, k_scale?, v_scale?,
        attention_metadata?) -> output, key_cache_out?, value_cache_out?`. Raises
        `OperatorError`.

        Attention for serving many requests at once, whose caches are pages drawn from one
        pool.

        Args:
            query: All samples' queries end to end, [tokens, heads * width]; or with keys and values beside them.
            key: The new keys, [tokens, kv heads * width].
            value: The new values, laid out like `key`.
            key_cache: The pool of key pages, [pages, tokens in a page, kv heads, width]; written in place.
            value_cache: The pool of value pages, laid out like `key_cache`.
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            past_seqlens: How many tokens each sample has cached already, [batch].
            block_table: Which pages each sample owns, in order: [batch, most pages].
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            slot_mapping: Where in the pool each new token is stored; -1 for nowhere.
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            k_scale: The real size of one step of a quantized key cache.
            v_scale: The real size of one step of a quantized value cache.
            attention_metadata: Bounds on the lengths, kept in main memory so that the device need not be asked.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            is_causal: 1 hides from each query the keys that come after it.
            k_cache_dtype: Names the type that the key cache's bytes stand for; empty for the tensor's own.
            k_quant_type: Whether cached keys are quantized, and if so with one scale or one per feature.
            kv_cache_layout: `SEPARATE` keeps two pools; `LATENT` keeps one, which serves for keys and values alike.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            rotary_offset: How many leading features of each head are passed over before turning begins.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            v_cache_dtype: Names the type that the value cache's bytes stand for; empty for the tensor's own.
            v_head_size: With a `LATENT` cache, how wide each head's values are.
            v_quant_type: Whether cached values are quantized, and if so with one scale or one per feature.
        """

class QAttention(Operator):
    """Self-attention whose built-in projections run on quantized input and weights.

    `QAttention(input, weight, bias, input_scale, weight_scale, mask_index?,
    input_zero_point?, weight_zero_point?, past?) -> output, present?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QAttention
    """

    input: Member[Value]
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T1`: int8, uint8.
    """
    weight: Member[Value]
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T2`: int8, uint8.
    """
    bias: Member[Value]
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T3`: float, float16.
    """
    input_scale: Member[Value]
    """The real size of one step of the input.

    Input 3. Type `T3`: float, float16.
    """
    weight_scale: Member[Value]
    """The real size of one step of the weights: one in all, or one per column.

    Input 4. Type `T3`: float, float16.
    """
    mask_index: Member[Value | None]
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 5. Type `T4`: int32.
    """
    input_zero_point: Member[Value | None]
    """The code that means 0.0 in the input.

    Optional input 6. Type `T1`: int8, uint8.
    """
    weight_zero_point: Member[Value | None]
    """The code that means 0.0 in the weights, shaped like their scale.

    Optional input 7. Type `T2`: int8, uint8.
    """
    past: Member[Value | None]
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Optional input 8. Type `T3`: float, float16.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T3`: float, float16.
    """
    present: Member[Value | None]
    """`past` with the new tokens added, for the next call.

    Optional output 1. Type `T3`: float, float16.
    """
    do_rotary: AttributeMember[int | None]
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """
    mask_filter_value: AttributeMember[float | None]
    """The very negative score that a masked key gets.

    Optional attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    past_present_share_buffer: AttributeMember[int | None]
    """1 when the cache is allocated at full length and written in place.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    unidirectional: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `QAttention(input, weight, bias, input_scale, weight_scale,
        mask_index?, input_zero_point?, weight_zero_point?, past?) -> output, present?`.
        Raises `OperatorError`.

        Self-attention whose built-in projections run on quantized input and weights.

        Args:
            input: The tokens' features, [batch, sequence, features].
            weight: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            input_scale: The real size of one step of the input.
            weight_scale: The real size of one step of the weights: one in all, or one per column.
            mask_index: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            input_zero_point: The code that means 0.0 in the input.
            weight_zero_point: The code that means 0.0 in the weights, shaped like their scale.
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            unidirectional: 1 hides from each query the keys that come after it.
        """

class QEmbedLayerNormalization(Operator):
    """EmbedLayerNormalization whose tables, gain and shift are stored in 8 bits.

    `QEmbedLayerNormalization(input_ids, segment_ids?, word_embedding_quant,
    position_embedding_quant, segment_embedding?, gamma_quant, beta_quant, mask?,
    word_embedding_scale, position_embedding_scale, segment_embedding_scale?, gamma_scale,
    beta_scale, word_embedding_zero_point, position_embedding_zero_point,
    segment_embedding_zero_point?, gamma_zero_point, beta_zero_point) -> layernorm_out,
    mask_index_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QEmbedLayerNormalization
    """

    input_ids: Member[Value]
    """The tokens, [batch, sequence].

    Input 0. Type `T1`: int32.
    """
    segment_ids: Member[Value | None]
    """Which sentence each token belongs to, [batch, sequence].

    Optional input 1. Type `T1`: int32.
    """
    word_embedding_quant: Member[Value]
    """The quantized table with a row for each token of the vocabulary.

    Input 2. Type `T2`: int8, uint8.
    """
    position_embedding_quant: Member[Value]
    """The quantized table with a row for each position.

    Input 3. Type `T2`: int8, uint8.
    """
    segment_embedding: Member[Value | None]
    """The table with a row for each sentence number.

    Optional input 4. Type `T2`: int8, uint8.
    """
    gamma_quant: Member[Value]
    """The quantized gain of each feature.

    Input 5. Type `T2`: int8, uint8.
    """
    beta_quant: Member[Value]
    """The quantized shift of each feature.

    Input 6. Type `T2`: int8, uint8.
    """
    mask: Member[Value | None]
    """1 at real tokens and 0 at padding, [batch, sequence].

    Optional input 7. Type `T1`: int32.
    """
    word_embedding_scale: Member[Value]
    """The real size of one step of the word table.

    Input 8. Type `T`: float.
    """
    position_embedding_scale: Member[Value]
    """The real size of one step of the position table.

    Input 9. Type `T`: float.
    """
    segment_embedding_scale: Member[Value | None]
    """The real size of one step of the sentence table.

    Optional input 10. Type `T`: float.
    """
    gamma_scale: Member[Value]
    """The real size of one step of the gain.

    Input 11. Type `T`: float.
    """
    beta_scale: Member[Value]
    """The real size of one step of the shift.

    Input 12. Type `T`: float.
    """
    word_embedding_zero_point: Member[Value]
    """The code that means 0.0 in the word table.

    Input 13. Type `T2`: int8, uint8.
    """
    position_embedding_zero_point: Member[Value]
    """The code that means 0.0 in the position table.

    Input 14. Type `T2`: int8, uint8.
    """
    segment_embedding_zero_point: Member[Value | None]
    """The code that means 0.0 in the sentence table.

    Optional input 15. Type `T2`: int8, uint8.
    """
    gamma_zero_point: Member[Value]
    """The code that means 0.0 in the gain.

    Input 16. Type `T2`: int8, uint8.
    """
    beta_zero_point: Member[Value]
    """The code that means 0.0 in the shift.

    Input 17. Type `T2`: int8, uint8.
    """
    layernorm_out: Member[Value]
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: float.
    """
    mask_index_out: Member[Value]
    """How many tokens of each sample are real, [batch]; Attention takes this.

    Output 1. Type `T1`: int32.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """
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
    ) -> NodeProto:
        """A checked node `QEmbedLayerNormalization(input_ids, segment_ids?,
        word_embedding_quant, position_embedding_quant, segment_embedding?, gamma_quant,
        beta_quant, mask?, word_embedding_scale, position_embedding_scale,
        segment_embedding_scale?, gamma_scale, beta_scale, word_embedding_zero_point,
        position_embedding_zero_point, segment_embedding_zero_point?, gamma_zero_point,
        beta_zero_point) -> layernorm_out, mask_index_out`. Raises `OperatorError`.

        EmbedLayerNormalization whose tables, gain and shift are stored in 8 bits.

        Args:
            input_ids: The tokens, [batch, sequence].
            segment_ids: Which sentence each token belongs to, [batch, sequence].
            word_embedding_quant: The quantized table with a row for each token of the vocabulary.
            position_embedding_quant: The quantized table with a row for each position.
            segment_embedding: The table with a row for each sentence number.
            gamma_quant: The quantized gain of each feature.
            beta_quant: The quantized shift of each feature.
            mask: 1 at real tokens and 0 at padding, [batch, sequence].
            word_embedding_scale: The real size of one step of the word table.
            position_embedding_scale: The real size of one step of the position table.
            segment_embedding_scale: The real size of one step of the sentence table.
            gamma_scale: The real size of one step of the gain.
            beta_scale: The real size of one step of the shift.
            word_embedding_zero_point: The code that means 0.0 in the word table.
            position_embedding_zero_point: The code that means 0.0 in the position table.
            segment_embedding_zero_point: The code that means 0.0 in the sentence table.
            gamma_zero_point: The code that means 0.0 in the gain.
            beta_zero_point: The code that means 0.0 in the shift.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class QGemm(Operator):
    """A dense layer on quantized matrices, giving codes or real values.

    `QGemm(A, a_scale, a_zero_point, B, b_scale, b_zero_point, C?, y_scale?, y_zero_point?)
    -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QGemm
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `TA`: int8, uint8.
    """
    a_scale: Member[Value]
    """The real size of one step of `A`.

    Input 1. Type `T`: float.
    """
    a_zero_point: Member[Value]
    """The code that means 0.0 in `A`.

    Input 2. Type `TA`: int8, uint8.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 3. Type `TB`: int8, uint8.
    """
    b_scale: Member[Value]
    """The real size of one step of `B`: one in all, or one per column.

    Input 4. Type `T`: float.
    """
    b_zero_point: Member[Value]
    """The code that means 0.0 in `B`, shaped like its scale.

    Input 5. Type `TB`: int8, uint8.
    """
    C: Member[Value | None]
    """The integer bias, in the steps of the product.

    Optional input 6. Type `TC`: int32.
    """
    y_scale: Member[Value | None]
    """The real size of one step of the result; absent, the result is left in floats.

    Optional input 7. Type `T`: float.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0 in a quantized result.

    Optional input 8. Type `TYZ`: int8, uint8.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `TY`: float, int8, uint8.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `QGemm(A, a_scale, a_zero_point, B, b_scale, b_zero_point, C?,
        y_scale?, y_zero_point?) -> Y`. Raises `OperatorError`.

        A dense layer on quantized matrices, giving codes or real values.

        Args:
            A: The left factor, [..., M, K].
            a_scale: The real size of one step of `A`.
            a_zero_point: The code that means 0.0 in `A`.
            B: The right factor, [..., K, N].
            b_scale: The real size of one step of `B`: one in all, or one per column.
            b_zero_point: The code that means 0.0 in `B`, shaped like its scale.
            C: The integer bias, in the steps of the product.
            y_scale: The real size of one step of the result; absent, the result is left in floats.
            y_zero_point: The code that means 0.0 in a quantized result.
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """

class QLinearAdd(Operator):
    """Adds two quantized tensors, and quantizes the total afresh.

    `QLinearAdd(A, A_scale, A_zero_point?, B, B_scale, B_zero_point?, C_scale,
    C_zero_point?) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearAdd
    """

    A: Member[Value]
    """The left operand's codes.

    Input 0. Type `T`: int8, uint8.
    """
    A_scale: Member[Value]
    """The real size of one step of `A`.

    Input 1. Type: float.
    """
    A_zero_point: Member[Value | None]
    """The code that means 0.0 in `A`.

    Optional input 2. Type `T`: int8, uint8.
    """
    B: Member[Value]
    """The right operand's codes, which broadcast with the left's.

    Input 3. Type `T`: int8, uint8.
    """
    B_scale: Member[Value]
    """The real size of one step of `B`.

    Input 4. Type: float.
    """
    B_zero_point: Member[Value | None]
    """The code that means 0.0 in `B`.

    Optional input 5. Type `T`: int8, uint8.
    """
    C_scale: Member[Value]
    """The real size of one step of the result.

    Input 6. Type: float.
    """
    C_zero_point: Member[Value | None]
    """The code that means 0.0 in the result.

    Optional input 7. Type `T`: int8, uint8.
    """
    C: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearAdd(A, A_scale, A_zero_point?, B, B_scale, B_zero_point?,
        C_scale, C_zero_point?) -> C`. Raises `OperatorError`.

        Adds two quantized tensors, and quantizes the total afresh.

        Args:
            A: The left operand's codes.
            A_scale: The real size of one step of `A`.
            A_zero_point: The code that means 0.0 in `A`.
            B: The right operand's codes, which broadcast with the left's.
            B_scale: The real size of one step of `B`.
            B_zero_point: The code that means 0.0 in `B`.
            C_scale: The real size of one step of the result.
            C_zero_point: The code that means 0.0 in the result.
        """

class QLinearAveragePool(Operator):
    """AveragePool from quantized codes to quantized codes.

    `QLinearAveragePool(X, x_scale, x_zero_point?, y_scale, y_zero_point?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearAveragePool
    """

    X: Member[Value]
    """The quantized images, [N, C, ...] unless `channels_last`.

    Input 0. Type `T`: int8, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0 in the input; a scalar.

    Optional input 2. Type `T`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of the result; a scalar.

    Input 3. Type: float.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0 in the result; a scalar.

    Optional input 4. Type `T`: int8, uint8.
    """
    Y: Member[Value]
    """The codes of the windows' means.

    Output 0. Type `T`: int8, uint8.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    ceil_mode: AttributeMember[int]
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """
    channels_last: AttributeMember[int]
    """1 when channels are the last axis of input and result (NHWC).

    Attribute, by default 0.
    """
    count_include_pad: AttributeMember[int]
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
    """
    kernel_shape: AttributeMember[tuple[int, ...]]
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearAveragePool(X, x_scale, x_zero_point?, y_scale,
        y_zero_point?) -> Y`. Raises `OperatorError`.

        AveragePool from quantized codes to quantized codes.

        Args:
            X: The quantized images, [N, C, ...] unless `channels_last`.
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            channels_last: 1 when channels are the last axis of input and result (NHWC).
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class QLinearConcat(Operator):
    """Joins quantized tensors end to end, bringing them to one scale.

    `QLinearConcat(Y_scale, Y_zero_point, inputs...) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearConcat
    """

    Y_scale: Member[Value]
    """The real size of one step of the result.

    Input 0. Type `TF`: float.
    """
    Y_zero_point: Member[Value]
    """The code that means 0.0 in the result.

    Input 1. Type `T8`: int8, uint8.
    """
    inputs: Member[tuple[Value, ...]]
    """Three for each part: its codes, its scale and its zero point.

    Inputs from position 2 on. Type `TV`: float, int8, uint8.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `T8`: int8, uint8.
    """
    axis: AttributeMember[int]
    """The axis that grows.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        Y_scale: str | Value,
        Y_zero_point: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        axis: int,
    ) -> NodeProto:
        """A checked node `QLinearConcat(Y_scale, Y_zero_point, inputs...) -> Y`. Raises
        `OperatorError`.

        Joins quantized tensors end to end, bringing them to one scale.

        Args:
            Y_scale: The real size of one step of the result.
            Y_zero_point: The code that means 0.0 in the result.
            inputs: Three for each part: its codes, its scale and its zero point.
            axis: The axis that grows.
        """

class QLinearConv(Operator):
    """Conv from quantized input and filters to a quantized result, with channels first or
    last.

    `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point,
    B?) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearConv
    """

    x: Member[Value]
    """The quantized images, [N, C, ...] unless `channels_last`.

    Input 0. Type `T1`: int8, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value]
    """The code that means 0.0 in the input; a scalar.

    Input 2. Type `T1`: int8, uint8.
    """
    w: Member[Value]
    """The quantized filters, [M, C / group, ...].

    Input 3. Type `T2`: int8, uint8.
    """
    w_scale: Member[Value]
    """The real size of one step of `w`: a scalar, or [M].

    Input 4. Type: float.
    """
    w_zero_point: Member[Value]
    """The code that means 0.0 in `w`: a scalar, or [M].

    Input 5. Type `T2`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of the result; a scalar.

    Input 6. Type: float.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result; a scalar.

    Input 7. Type `T3`: int8, uint8.
    """
    B: Member[Value | None]
    """One bias for each output channel, in steps of `x_scale * w_scale`.

    Optional input 8. Type `T4`: int32.
    """
    y: Member[Value]
    """The quantized feature maps.

    Output 0. Type `T3`: int8, uint8.
    """
    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]]
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """
    channels_last: AttributeMember[int]
    """1 when channels are the last axis of input and result (NHWC).

    Attribute, by default 0.
    """
    dilations: AttributeMember[tuple[int, ...] | None]
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """
    group: AttributeMember[int]
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """
    kernel_shape: AttributeMember[tuple[int, ...] | None]
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """
    pads: AttributeMember[tuple[int, ...] | None]
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """
    strides: AttributeMember[tuple[int, ...] | None]
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point,
        y_scale, y_zero_point, B?) -> y`. Raises `OperatorError`.

        Conv from quantized input and filters to a quantized result, with channels first or
        last.

        Args:
            x: The quantized images, [N, C, ...] unless `channels_last`.
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            w: The quantized filters, [M, C / group, ...].
            w_scale: The real size of one step of `w`: a scalar, or [M].
            w_zero_point: The code that means 0.0 in `w`: a scalar, or [M].
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            B: One bias for each output channel, in steps of `x_scale * w_scale`.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            channels_last: 1 when channels are the last axis of input and result (NHWC).
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """

class QLinearGlobalAveragePool(Operator):
    """Shrinks each quantized channel's whole map to its mean.

    `QLinearGlobalAveragePool(X, x_scale, x_zero_point, y_scale, y_zero_point) -> Y`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearGlobalAveragePool
    """

    X: Member[Value]
    """The quantized images, [N, C, ...] unless `channels_last`.

    Input 0. Type `T`: int8, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value]
    """The code that means 0.0 in the input; a scalar.

    Input 2. Type `T`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of the result; a scalar.

    Input 3. Type: float.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result; a scalar.

    Input 4. Type `T`: int8, uint8.
    """
    Y: Member[Value]
    """The code of each channel's mean; spatial axes have size 1.

    Output 0. Type `T`: int8, uint8.
    """
    channels_last: AttributeMember[int]
    """1 when channels are the last axis of input and result (NHWC).

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearGlobalAveragePool(X, x_scale, x_zero_point, y_scale,
        y_zero_point) -> Y`. Raises `OperatorError`.

        Shrinks each quantized channel's whole map to its mean.

        Args:
            X: The quantized images, [N, C, ...] unless `channels_last`.
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            channels_last: 1 when channels are the last axis of input and result (NHWC).
        """

class QLinearLeakyRelu(Operator):
    """LeakyRelu from quantized codes to quantized codes.

    `QLinearLeakyRelu(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearLeakyRelu
    """

    X: Member[Value]
    """The input's codes.

    Input 0. Type `T`: int8, uint8.
    """
    X_scale: Member[Value]
    """The real size of one step of the input.

    Input 1. Type: float.
    """
    X_zero_point: Member[Value | None]
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """
    Y_scale: Member[Value]
    """The real size of one step of the result.

    Input 3. Type: float.
    """
    Y_zero_point: Member[Value | None]
    """The code that means 0.0 in the result.

    Optional input 4. Type `T`: int8, uint8.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
    alpha: AttributeMember[float]
    """The slope below 0.

    Attribute, by default 0.01.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearLeakyRelu(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?)
        -> Y`. Raises `OperatorError`.

        LeakyRelu from quantized codes to quantized codes.

        Args:
            X: The input's codes.
            X_scale: The real size of one step of the input.
            X_zero_point: The code that means 0.0 in the input.
            Y_scale: The real size of one step of the result.
            Y_zero_point: The code that means 0.0 in the result.
            alpha: The slope below 0.
        """

class QLinearMul(Operator):
    """Multiplies two quantized tensors element by element, and quantizes the product afresh.

    `QLinearMul(A, A_scale, A_zero_point?, B, B_scale, B_zero_point?, C_scale,
    C_zero_point?) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearMul
    """

    A: Member[Value]
    """The left operand's codes.

    Input 0. Type `T`: int8, uint8.
    """
    A_scale: Member[Value]
    """The real size of one step of `A`.

    Input 1. Type: float.
    """
    A_zero_point: Member[Value | None]
    """The code that means 0.0 in `A`.

    Optional input 2. Type `T`: int8, uint8.
    """
    B: Member[Value]
    """The right operand's codes, which broadcast with the left's.

    Input 3. Type `T`: int8, uint8.
    """
    B_scale: Member[Value]
    """The real size of one step of `B`.

    Input 4. Type: float.
    """
    B_zero_point: Member[Value | None]
    """The code that means 0.0 in `B`.

    Optional input 5. Type `T`: int8, uint8.
    """
    C_scale: Member[Value]
    """The real size of one step of the result.

    Input 6. Type: float.
    """
    C_zero_point: Member[Value | None]
    """The code that means 0.0 in the result.

    Optional input 7. Type `T`: int8, uint8.
    """
    C: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearMul(A, A_scale, A_zero_point?, B, B_scale, B_zero_point?,
        C_scale, C_zero_point?) -> C`. Raises `OperatorError`.

        Multiplies two quantized tensors element by element, and quantizes the product
        afresh.

        Args:
            A: The left operand's codes.
            A_scale: The real size of one step of `A`.
            A_zero_point: The code that means 0.0 in `A`.
            B: The right operand's codes, which broadcast with the left's.
            B_scale: The real size of one step of `B`.
            B_zero_point: The code that means 0.0 in `B`.
            C_scale: The real size of one step of the result.
            C_zero_point: The code that means 0.0 in the result.
        """

class QLinearReduceMean(Operator):
    """ReduceMean from quantized codes to quantized codes.

    `QLinearReduceMean(data, data_scale, data_zero_point?, reduced_scale,
    reduced_zero_point?) -> reduced`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearReduceMean
    """

    data: Member[Value]
    """The input's codes.

    Input 0. Type `T`: int8, uint8.
    """
    data_scale: Member[Value]
    """The real size of one step of the input.

    Input 1. Type: float.
    """
    data_zero_point: Member[Value | None]
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """
    reduced_scale: Member[Value]
    """The real size of one step of the result.

    Input 3. Type: float.
    """
    reduced_zero_point: Member[Value | None]
    """The code that means 0.0 in the result.

    Optional input 4. Type `T`: int8, uint8.
    """
    reduced: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
    axes: AttributeMember[tuple[int, ...]]
    """Which axes collapse.

    Required attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1; 0 drops it.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearReduceMean(data, data_scale, data_zero_point?, reduced_scale,
        reduced_zero_point?) -> reduced`. Raises `OperatorError`.

        ReduceMean from quantized codes to quantized codes.

        Args:
            data: The input's codes.
            data_scale: The real size of one step of the input.
            data_zero_point: The code that means 0.0 in the input.
            reduced_scale: The real size of one step of the result.
            reduced_zero_point: The code that means 0.0 in the result.
            axes: Which axes collapse.
            keepdims: 1 leaves each collapsed axis in place with size 1; 0 drops it.
        """

class QLinearSigmoid(Operator):
    """Sigmoid from quantized codes to quantized codes.

    `QLinearSigmoid(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearSigmoid
    """

    X: Member[Value]
    """The input's codes.

    Input 0. Type `T`: int8, uint8.
    """
    X_scale: Member[Value]
    """The real size of one step of the input.

    Input 1. Type: float.
    """
    X_zero_point: Member[Value | None]
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """
    Y_scale: Member[Value]
    """The real size of one step of the result.

    Input 3. Type: float.
    """
    Y_zero_point: Member[Value | None]
    """The code that means 0.0 in the result.

    Optional input 4. Type `T`: int8, uint8.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearSigmoid(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?) ->
        Y`. Raises `OperatorError`.

        Sigmoid from quantized codes to quantized codes.

        Args:
            X: The input's codes.
            X_scale: The real size of one step of the input.
            X_zero_point: The code that means 0.0 in the input.
            Y_scale: The real size of one step of the result.
            Y_zero_point: The code that means 0.0 in the result.
        """

class QLinearSoftmax(Operator):
    """Softmax from quantized codes to quantized codes.

    `QLinearSoftmax(X, X_scale, x_zero_point?, y_scale, y_zero_point) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearSoftmax
    """

    X: Member[Value]
    """The input's codes.

    Input 0. Type `T`: int8, uint8.
    """
    X_scale: Member[Value]
    """The real size of one step of the input.

    Input 1. Type: float.
    """
    x_zero_point: Member[Value | None]
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of the result.

    Input 3. Type: float.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in the result.

    Input 4. Type `T`: int8, uint8.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
    axis: AttributeMember[int]
    """Softmax's `axis`, read as `opset` says.

    Attribute, by default -1.
    """
    opset: AttributeMember[int]
    """Whose Softmax is meant: from 13 on it spans one axis, and before that all later ones
    too.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearSoftmax(X, X_scale, x_zero_point?, y_scale, y_zero_point) ->
        Y`. Raises `OperatorError`.

        Softmax from quantized codes to quantized codes.

        Args:
            X: The input's codes.
            X_scale: The real size of one step of the input.
            x_zero_point: The code that means 0.0 in the input.
            y_scale: The real size of one step of the result.
            y_zero_point: The code that means 0.0 in the result.
            axis: Softmax's `axis`, read as `opset` says.
            opset: Whose Softmax is meant: from 13 on it spans one axis, and before that all later ones too.
        """

class QLinearWhere(Operator):
    """Chooses between two quantized tensors element by element, bringing both to one scale.

    `QLinearWhere(condition, X, x_scale, x_zero_point, Y, y_scale, y_zero_point, z_scale,
    z_zero_point) -> Z`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearWhere
    """

    condition: Member[Value]
    """Decides at each position which side is taken.

    Input 0. Type `B`: bool.
    """
    X: Member[Value]
    """The codes taken where the condition holds.

    Input 1. Type `T`: int8, uint8.
    """
    x_scale: Member[Value]
    """The real size of one step of `X`.

    Input 2. Type `TF`: float.
    """
    x_zero_point: Member[Value]
    """The code that means 0.0 in `X`.

    Input 3. Type `T`: int8, uint8.
    """
    Y: Member[Value]
    """The codes taken where it does not.

    Input 4. Type `T`: int8, uint8.
    """
    y_scale: Member[Value]
    """The real size of one step of `Y`.

    Input 5. Type `TF`: float.
    """
    y_zero_point: Member[Value]
    """The code that means 0.0 in `Y`.

    Input 6. Type `T`: int8, uint8.
    """
    z_scale: Member[Value]
    """The real size of one step of the result.

    Input 7. Type `TF`: float.
    """
    z_zero_point: Member[Value]
    """The code that means 0.0 in the result.

    Input 8. Type `T`: int8, uint8.
    """
    Z: Member[Value]
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """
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
    ) -> NodeProto:
        """A checked node `QLinearWhere(condition, X, x_scale, x_zero_point, Y, y_scale,
        y_zero_point, z_scale, z_zero_point) -> Z`. Raises `OperatorError`.

        Chooses between two quantized tensors element by element, bringing both to one
        scale.

        Args:
            condition: Decides at each position which side is taken.
            X: The codes taken where the condition holds.
            x_scale: The real size of one step of `X`.
            x_zero_point: The code that means 0.0 in `X`.
            Y: The codes taken where it does not.
            y_scale: The real size of one step of `Y`.
            y_zero_point: The code that means 0.0 in `Y`.
            z_scale: The real size of one step of the result.
            z_zero_point: The code that means 0.0 in the result.
        """

class QMoE(Operator):
    """MoE whose experts' weights are quantized to a few bits.

    `QMoE(input, router_probs, fc1_experts_weights, fc1_scales?, fc1_experts_bias?,
    fc2_experts_weights, fc2_scales?, fc2_experts_bias?, fc3_experts_weights?, fc3_scales?,
    fc3_experts_bias?, fc1_zero_points?, fc2_zero_points?, fc3_zero_points?,
    router_weights?, fc1_global_scale?, fc2_global_scale?, fc1_act_scale?, fc2_act_scale?,
    fc1_act_block_scale?, fc2_act_block_scale?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QMoE
    """

    input: Member[Value]
    """The tokens' features: [tokens, hidden], or [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    router_probs: Member[Value]
    """The router's score for each token and expert, [tokens, experts]; logits, despite the
    name.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    fc1_experts_weights: Member[Value]
    """The packed codes of each expert's widening layer, [experts, inner, bytes]; twice the
    rows when gate and value are fused.

    Input 2. Type `T1`: float8e4m3fn, uint8.
    """
    fc1_scales: Member[Value | None]
    """The real size of one step of `fc1`, per row or per block.

    Optional input 3. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """
    fc1_experts_bias: Member[Value | None]
    """Each expert's bias on `fc1`.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    fc2_experts_weights: Member[Value]
    """The packed codes of each expert's narrowing layer, [experts, hidden, bytes].

    Input 5. Type `T1`: float8e4m3fn, uint8.
    """
    fc2_scales: Member[Value | None]
    """The real size of one step of `fc2`, per row or per block.

    Optional input 6. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """
    fc2_experts_bias: Member[Value | None]
    """Each expert's bias on `fc2`.

    Optional input 7. Type `T`: bfloat16, float, float16.
    """
    fc3_experts_weights: Member[Value | None]
    """Each expert's second widening layer, which the activated first one gates.

    Optional input 8. Type `T1`: float8e4m3fn, uint8.
    """
    fc3_scales: Member[Value | None]
    """The real size of one step of `fc3`, per row or per block.

    Optional input 9. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """
    fc3_experts_bias: Member[Value | None]
    """Each expert's bias on `fc3`.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """
    fc1_zero_points: Member[Value | None]
    """The packed codes that mean 0.0 in `fc1`.

    Optional input 11. Type `T1`: float8e4m3fn, uint8.
    """
    fc2_zero_points: Member[Value | None]
    """The packed codes that mean 0.0 in `fc2`.

    Optional input 12. Type `T1`: float8e4m3fn, uint8.
    """
    fc3_zero_points: Member[Value | None]
    """The packed codes that mean 0.0 in `fc3`.

    Optional input 13. Type `T1`: float8e4m3fn, uint8.
    """
    router_weights: Member[Value | None]
    """Blending weights, [tokens, experts]; with them `router_probs` only chooses.

    Optional input 14. Type `T`: bfloat16, float, float16.
    """
    fc1_global_scale: Member[Value | None]
    """For float codes, one more factor on each expert's `fc1`.

    Optional input 15. Type `T4`: float.
    """
    fc2_global_scale: Member[Value | None]
    """For float codes, one more factor on each expert's `fc2`.

    Optional input 16. Type `T4`: float.
    """
    fc1_act_scale: Member[Value | None]
    """The scale of 8-bit activations entering `fc1`: one in all, or one per expert.

    Optional input 17. Type `T4`: float.
    """
    fc2_act_scale: Member[Value | None]
    """The scale of 8-bit activations entering `fc2`: one in all, or one per expert.

    Optional input 18. Type `T4`: float.
    """
    fc1_act_block_scale: Member[Value | None]
    """Power-of-two scales for blocks of the activations entering `fc1`.

    Optional input 19. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """
    fc2_act_block_scale: Member[Value | None]
    """Power-of-two scales for blocks of the activations entering `fc2`.

    Optional input 20. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """
    output: Member[Value]
    """The chosen experts' blended answers, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    accuracy_level: AttributeMember[int]
    """The coarsest arithmetic allowed on the activations, numbered as in MatMulNBits.

    Attribute, by default 0.
    """
    activation_alpha: AttributeMember[float]
    """How sharply SwiGLU's gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """
    activation_beta: AttributeMember[float]
    """Shifts the half that SwiGLU's gate multiplies.

    Attribute, by default 0.0.
    """
    activation_type: AttributeMember[str]
    """Names what stands between an expert's layers, such as `silu` or `swiglu`.

    Attribute, by default 'relu'.
    """
    block_size: AttributeMember[int | None]
    """How many neighboring weights share a scale; unset, a whole row.

    Optional attribute.
    """
    expert_weight_bits: AttributeMember[int]
    """The width of one weight's code.

    Attribute, by default 4.
    """
    fc1_expert_weight_bits: AttributeMember[int | None]
    """A width for `fc1` alone.

    Optional attribute.
    """
    fc2_expert_weight_bits: AttributeMember[int | None]
    """A width for `fc2` alone.

    Optional attribute.
    """
    fc3_expert_weight_bits: AttributeMember[int | None]
    """A width for `fc3` alone.

    Optional attribute.
    """
    k: AttributeMember[int]
    """How many experts each token goes to.

    Attribute, by default 1.
    """
    normalize_routing_weights: AttributeMember[int]
    """1 rescales the chosen experts' weights to add up to 1.

    Attribute, by default 0.
    """
    quant_type: AttributeMember[str]
    """What the codes are: `int`, or a small float format such as `fp4` or `fp8`.

    Attribute, by default 'int'.
    """
    swiglu_fusion: AttributeMember[int]
    """Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two
    halves.

    Attribute, by default 0.
    """
    swiglu_limit: AttributeMember[float | None]
    """Caps SwiGLU's gate from above, and its value on both sides.

    Optional attribute.
    """
    swiglu_limit_after_activation: AttributeMember[int]
    """1 caps the gate once it is activated; 0 beforehand.

    Attribute, by default 0.
    """
    use_sparse_mixer: AttributeMember[int]
    """1 routes by the SparseMixer method, as Phi-3.5-MoE does.

    Attribute, by default 0.
    """
    weights_prepacked: AttributeMember[int]
    """Whether weights are already arranged for a provider; with `int` codes, 0 is the portable
    layout.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `QMoE(input, router_probs, fc1_experts_weights, fc1_scales?,
        fc1_experts_bias?, fc2_experts_weights, fc2_scales?, fc2_experts_bias?,
        fc3_experts_weights?, fc3_scales?, fc3_experts_bias?, fc1_zero_points?,
        fc2_zero_points?, fc3_zero_points?, router_weights?, fc1_global_scale?,
        fc2_global_scale?, fc1_act_scale?, fc2_act_scale?, fc1_act_block_scale?,
        fc2_act_block_scale?) -> output`. Raises `OperatorError`.

        MoE whose experts' weights are quantized to a few bits.

        Args:
            input: The tokens' features: [tokens, hidden], or [batch, sequence, hidden].
            router_probs: The router's score for each token and expert, [tokens, experts]; logits, despite the name.
            fc1_experts_weights: The packed codes of each expert's widening layer, [experts, inner, bytes]; twice the rows when gate and value are fused.
            fc1_scales: The real size of one step of `fc1`, per row or per block.
            fc1_experts_bias: Each expert's bias on `fc1`.
            fc2_experts_weights: The packed codes of each expert's narrowing layer, [experts, hidden, bytes].
            fc2_scales: The real size of one step of `fc2`, per row or per block.
            fc2_experts_bias: Each expert's bias on `fc2`.
            fc3_experts_weights: Each expert's second widening layer, which the activated first one gates.
            fc3_scales: The real size of one step of `fc3`, per row or per block.
            fc3_experts_bias: Each expert's bias on `fc3`.
            fc1_zero_points: The packed codes that mean 0.0 in `fc1`.
            fc2_zero_points: The packed codes that mean 0.0 in `fc2`.
            fc3_zero_points: The packed codes that mean 0.0 in `fc3`.
            router_weights: Blending weights, [tokens, experts]; with them `router_probs` only chooses.
            fc1_global_scale: For float codes, one more factor on each expert's `fc1`.
            fc2_global_scale: For float codes, one more factor on each expert's `fc2`.
            fc1_act_scale: The scale of 8-bit activations entering `fc1`: one in all, or one per expert.
            fc2_act_scale: The scale of 8-bit activations entering `fc2`: one in all, or one per expert.
            fc1_act_block_scale: Power-of-two scales for blocks of the activations entering `fc1`.
            fc2_act_block_scale: Power-of-two scales for blocks of the activations entering `fc2`.
            accuracy_level: The coarsest arithmetic allowed on the activations, numbered as in MatMulNBits.
            activation_alpha: How sharply SwiGLU's gate opens; 1 makes it SiLU.
            activation_beta: Shifts the half that SwiGLU's gate multiplies.
            activation_type: Names what stands between an expert's layers, such as `silu` or `swiglu`.
            block_size: How many neighboring weights share a scale; unset, a whole row.
            expert_weight_bits: The width of one weight's code.
            fc1_expert_weight_bits: A width for `fc1` alone.
            fc2_expert_weight_bits: A width for `fc2` alone.
            fc3_expert_weight_bits: A width for `fc3` alone.
            k: How many experts each token goes to.
            normalize_routing_weights: 1 rescales the chosen experts' weights to add up to 1.
            quant_type: What the codes are: `int`, or a small float format such as `fp4` or `fp8`.
            swiglu_fusion: Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two halves.
            swiglu_limit: Caps SwiGLU's gate from above, and its value on both sides.
            swiglu_limit_after_activation: 1 caps the gate once it is activated; 0 beforehand.
            use_sparse_mixer: 1 routes by the SparseMixer method, as Phi-3.5-MoE does.
            weights_prepacked: Whether weights are already arranged for a provider; with `int` codes, 0 is the portable layout.
        """

class QOrderedAttention(Operator):
    """Self-attention that stays in 8-bit codes, in a GPU's memory layout, from end to end.

    `QOrderedAttention(input, scale_input, scale_Q_gemm, scale_K_gemm, scale_V_gemm,
    Q_weight, K_weight, V_weight, scale_Q_weight, scale_K_weight, scale_V_weight, Q_bias,
    K_bias, V_bias, scale_QKT_gemm?, scale_QKT_softmax?, scale_values_gemm, mask_index?,
    past?, attention_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedAttention
    """

    input: Member[Value]
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `Q`: int8.
    """
    scale_input: Member[Value]
    """The real size of one step of the input.

    Input 1. Type `S`: float.
    """
    scale_Q_gemm: Member[Value]
    """The real size of one step of the projected queries.

    Input 2. Type `S`: float.
    """
    scale_K_gemm: Member[Value]
    """The real size of one step of the projected keys.

    Input 3. Type `S`: float.
    """
    scale_V_gemm: Member[Value]
    """The real size of one step of the projected values.

    Input 4. Type `S`: float.
    """
    Q_weight: Member[Value]
    """The query projection's codes, [features, hidden].

    Input 5. Type `Q`: int8.
    """
    K_weight: Member[Value]
    """The key projection's codes, [features, hidden].

    Input 6. Type `Q`: int8.
    """
    V_weight: Member[Value]
    """The value projection's codes, [features, hidden].

    Input 7. Type `Q`: int8.
    """
    scale_Q_weight: Member[Value]
    """The real size of one step of `Q_weight`: one in all, or one per column.

    Input 8. Type `S`: float.
    """
    scale_K_weight: Member[Value]
    """The real size of one step of `K_weight`: one in all, or one per column.

    Input 9. Type `S`: float.
    """
    scale_V_weight: Member[Value]
    """The real size of one step of `V_weight`: one in all, or one per column.

    Input 10. Type `S`: float.
    """
    Q_bias: Member[Value]
    """Added to the queries, [hidden].

    Input 11. Type `S`: float.
    """
    K_bias: Member[Value]
    """Added to the keys, [hidden].

    Input 12. Type `S`: float.
    """
    V_bias: Member[Value]
    """Added to the values, [hidden].

    Input 13. Type `S`: float.
    """
    scale_QKT_gemm: Member[Value | None]
    """The real size of one step of the scores.

    Optional input 14. Type `S`: float.
    """
    scale_QKT_softmax: Member[Value | None]
    """The real size of one step of the scores after Softmax.

    Optional input 15. Type `S`: float.
    """
    scale_values_gemm: Member[Value]
    """The real size of one step of the result.

    Input 16. Type `S`: float.
    """
    mask_index: Member[Value | None]
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 17. Type `G`: int32.
    """
    past: Member[Value | None]
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Optional input 18. Type `Q`: int8.
    """
    attention_bias: Member[Value | None]
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 19. Type `S`: float.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `Q`: int8.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    order_input: AttributeMember[int]
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
    order_output: AttributeMember[int]
    """The result's memory layout, numbered like `order_input`.

    Required attribute.
    """
    order_weight: AttributeMember[int]
    """The weights' memory layout, numbered like `order_input`.

    Required attribute.
    """
    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None]
    """The widths that queries, keys and values are projected to, if they differ.

    Optional attribute.
    """
    unidirectional: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `QOrderedAttention(input, scale_input, scale_Q_gemm, scale_K_gemm,
        scale_V_gemm, Q_weight, K_weight, V_weight, scale_Q_weight, scale_K_weight,
        scale_V_weight, Q_bias, K_bias, V_bias, scale_QKT_gemm?, scale_QKT_softmax?,
        scale_values_gemm, mask_index?, past?, attention_bias?) -> output`. Raises
        `OperatorError`.

        Self-attention that stays in 8-bit codes, in a GPU's memory layout, from end to end.

        Args:
            input: The tokens' features, [batch, sequence, features].
            scale_input: The real size of one step of the input.
            scale_Q_gemm: The real size of one step of the projected queries.
            scale_K_gemm: The real size of one step of the projected keys.
            scale_V_gemm: The real size of one step of the projected values.
            Q_weight: The query projection's codes, [features, hidden].
            K_weight: The key projection's codes, [features, hidden].
            V_weight: The value projection's codes, [features, hidden].
            scale_Q_weight: The real size of one step of `Q_weight`: one in all, or one per column.
            scale_K_weight: The real size of one step of `K_weight`: one in all, or one per column.
            scale_V_weight: The real size of one step of `V_weight`: one in all, or one per column.
            Q_bias: Added to the queries, [hidden].
            K_bias: Added to the keys, [hidden].
            V_bias: Added to the values, [hidden].
            scale_QKT_gemm: The real size of one step of the scores.
            scale_QKT_softmax: The real size of one step of the scores after Softmax.
            scale_values_gemm: The real size of one step of the result.
            mask_index: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            num_heads: How many heads the queries are cut into.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout, numbered like `order_input`.
            order_weight: The weights' memory layout, numbered like `order_input`.
            qkv_hidden_sizes: The widths that queries, keys and values are projected to, if they differ.
            unidirectional: 1 hides from each query the keys that come after it.
        """

class QOrderedGelu(Operator):
    """Gelu on 8-bit codes that stay in a GPU's memory layout.

    `QOrderedGelu(X, scale_X, scale_Y) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedGelu
    """

    X: Member[Value]
    """The input's codes.

    Input 0. Type `Q`: int8.
    """
    scale_X: Member[Value]
    """The real size of one step of the input.

    Input 1. Type `S`: float.
    """
    scale_Y: Member[Value]
    """The real size of one step of the result.

    Input 2. Type `S`: float.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `Q`: int8.
    """
    order_X: AttributeMember[int | None]
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Optional attribute.
    """
    order_Y: AttributeMember[int | None]
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QOrderedGelu(X, scale_X, scale_Y) -> Y`. Raises `OperatorError`.

        Gelu on 8-bit codes that stay in a GPU's memory layout.

        Args:
            X: The input's codes.
            scale_X: The real size of one step of the input.
            scale_Y: The real size of one step of the result.
            order_X: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_Y: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """

class QOrderedLayerNormalization(Operator):
    """LayerNormalization on 8-bit codes that stay in a GPU's memory layout.

    `QOrderedLayerNormalization(X, scale_X, scale, B?, scale_Y) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedLayerNormalization
    """

    X: Member[Value]
    """The input's codes.

    Input 0. Type `Q`: int8.
    """
    scale_X: Member[Value]
    """The real size of one step of the input.

    Input 1. Type `S`: float.
    """
    scale: Member[Value]
    """The learned gain (gamma).

    Input 2. Type `F`: float, float16.
    """
    B: Member[Value | None]
    """The learned shift (beta).

    Optional input 3. Type `F`: float, float16.
    """
    scale_Y: Member[Value]
    """The real size of one step of the result.

    Input 4. Type `S`: float.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `Q`: int8.
    """
    axis: AttributeMember[int]
    """Statistics span this axis and all later ones.

    Attribute, by default -1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    order_X: AttributeMember[int]
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Attribute, by default 1.
    """
    order_Y: AttributeMember[int]
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `QOrderedLayerNormalization(X, scale_X, scale, B?, scale_Y) -> Y`.
        Raises `OperatorError`.

        LayerNormalization on 8-bit codes that stay in a GPU's memory layout.

        Args:
            X: The input's codes.
            scale_X: The real size of one step of the input.
            scale: The learned gain (gamma).
            B: The learned shift (beta).
            scale_Y: The real size of one step of the result.
            axis: Statistics span this axis and all later ones.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            order_X: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_Y: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """

class QOrderedLongformerAttention(Operator):
    """LongformerAttention on 8-bit codes in a GPU's memory layout.

    `QOrderedLongformerAttention(input, scale_input, weight, scale_weight, bias, scale_bias,
    scale_qkv_gemm, mask, global_weight, scale_global_weight, global_bias,
    scale_global_gemm, global_, scale_output) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedLongformerAttention
    """

    input: Member[Value]
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `Q`: int8.
    """
    scale_input: Member[Value]
    """The real size of one step of the input.

    Input 1. Type `S`: float.
    """
    weight: Member[Value]
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 2. Type `Q`: int8.
    """
    scale_weight: Member[Value]
    """The real size of one step of `weight`.

    Input 3. Type `S`: float.
    """
    bias: Member[Value]
    """Three biases end to end: for queries, keys and values.

    Input 4. Type `S`: float.
    """
    scale_bias: Member[Value]
    """Unused, since the bias stays in floats.

    Input 5. Type `S`: float.
    """
    scale_qkv_gemm: Member[Value]
    """The real size of one step of the projections.

    Input 6. Type `S`: float.
    """
    mask: Member[Value]
    """Zero at real tokens and negative at padding, [batch, sequence].

    Input 7. Type `F`: float16.
    """
    global_weight: Member[Value]
    """Like `weight`, for the tokens that see everything.

    Input 8. Type `Q`: int8.
    """
    scale_global_weight: Member[Value]
    """The real size of one step of `global_weight`.

    Input 9. Type `S`: float.
    """
    global_bias: Member[Value]
    """Like `bias`, for the tokens that see everything.

    Input 10. Type `S`: float.
    """
    scale_global_gemm: Member[Value]
    """The real size of one step of the global projections.

    Input 11. Type `S`: float.
    """
    global_: Member[Value]
    """1 at the tokens that see everything, [batch, sequence].

    Input 12. Type `G`: int32.
    """
    scale_output: Member[Value]
    """The real size of one step of the result.

    Input 13. Type `S`: float.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `Q`: int8.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    order_global_weight: AttributeMember[int]
    """The memory layout of `global_weight`, numbered like `order_input`.

    Required attribute.
    """
    order_input: AttributeMember[int]
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
    order_output: AttributeMember[int]
    """The result's memory layout, numbered like `order_input`.

    Required attribute.
    """
    order_weight: AttributeMember[int]
    """The weights' memory layout, numbered like `order_input`.

    Required attribute.
    """
    window: AttributeMember[int]
    """How many neighbors a token sees on each side.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QOrderedLongformerAttention(input, scale_input, weight,
        scale_weight, bias, scale_bias, scale_qkv_gemm, mask, global_weight,
        scale_global_weight, global_bias, scale_global_gemm, global_, scale_output) ->
        output`. Raises `OperatorError`.

        LongformerAttention on 8-bit codes in a GPU's memory layout.

        Args:
            input: The tokens' features, [batch, sequence, features].
            scale_input: The real size of one step of the input.
            weight: Three projections side by side, for queries, keys and values: [features, all three widths].
            scale_weight: The real size of one step of `weight`.
            bias: Three biases end to end: for queries, keys and values.
            scale_bias: Unused, since the bias stays in floats.
            scale_qkv_gemm: The real size of one step of the projections.
            mask: Zero at real tokens and negative at padding, [batch, sequence].
            global_weight: Like `weight`, for the tokens that see everything.
            scale_global_weight: The real size of one step of `global_weight`.
            global_bias: Like `bias`, for the tokens that see everything.
            scale_global_gemm: The real size of one step of the global projections.
            global_: 1 at the tokens that see everything, [batch, sequence].
            scale_output: The real size of one step of the result.
            num_heads: How many heads the queries are cut into.
            order_global_weight: The memory layout of `global_weight`, numbered like `order_input`.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout, numbered like `order_input`.
            order_weight: The weights' memory layout, numbered like `order_input`.
            window: How many neighbors a token sees on each side.
        """

class QOrderedMatMul(Operator):
    """`A @ B + bias + C` on 8-bit codes that stay in a GPU's memory layout.

    `QOrderedMatMul(A, scale_A, B, scale_B, scale_Y, bias?, C?, scale_C?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedMatMul
    """

    A: Member[Value]
    """The left operand's codes.

    Input 0. Type `Q`: int8.
    """
    scale_A: Member[Value]
    """The real size of one step of `A`.

    Input 1. Type `S`: float.
    """
    B: Member[Value]
    """The weights' codes.

    Input 2. Type `Q`: int8.
    """
    scale_B: Member[Value]
    """The real size of one step of `B`: one in all, or one per column.

    Input 3. Type `S`: float.
    """
    scale_Y: Member[Value]
    """The real size of one step of the result.

    Input 4. Type `S`: float.
    """
    bias: Member[Value | None]
    """A real value added to each column.

    Optional input 5. Type `S`: float.
    """
    C: Member[Value | None]
    """The codes of a residual, laid out like the result.

    Optional input 6. Type `Q`: int8.
    """
    scale_C: Member[Value | None]
    """The real size of one step of `C`.

    Optional input 7. Type `S`: float.
    """
    Y: Member[Value]
    """The result's codes.

    Output 0. Type `Q`: int8.
    """
    order_A: AttributeMember[int]
    """The memory layout of `A`: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
    order_B: AttributeMember[int]
    """The memory layout of `B`, numbered like `order_A`.

    Required attribute.
    """
    order_Y: AttributeMember[int]
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QOrderedMatMul(A, scale_A, B, scale_B, scale_Y, bias?, C?, scale_C?)
        -> Y`. Raises `OperatorError`.

        `A @ B + bias + C` on 8-bit codes that stay in a GPU's memory layout.

        Args:
            A: The left operand's codes.
            scale_A: The real size of one step of `A`.
            B: The weights' codes.
            scale_B: The real size of one step of `B`: one in all, or one per column.
            scale_Y: The real size of one step of the result.
            bias: A real value added to each column.
            C: The codes of a residual, laid out like the result.
            scale_C: The real size of one step of `C`.
            order_A: The memory layout of `A`: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_B: The memory layout of `B`, numbered like `order_A`.
            order_Y: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """

class QuantizeBFP(Operator):
    """Encodes as block floating point, in which neighboring numbers share an exponent.

    `QuantizeBFP(x) -> y, shape, strides`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuantizeBFP
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16.
    """
    y: Member[Value]
    """The encoded bytes, as one vector.

    Output 0. Type `T2`: uint8.
    """
    shape: Member[Value]
    """The sizes of the tensor before encoding.

    Output 1. Type `T3`: int64.
    """
    strides: Member[Value]
    """Its memory steps before encoding, one for each axis.

    Output 2. Type `T3`: int64.
    """
    bfp_type: AttributeMember[int]
    """The number of the format, which fixes a block's size and widths.

    Required attribute.
    """
    block_dim: AttributeMember[int]
    """The axis along which neighbors share an exponent.

    Attribute, by default -1.
    """
    @classmethod
    def make(
        cls,
        x: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bfp_type: int,
        block_dim: int | None = None,
    ) -> NodeProto:
        """A checked node `QuantizeBFP(x) -> y, shape, strides`. Raises `OperatorError`.

        Encodes as block floating point, in which neighboring numbers share an exponent.

        Args:
            x: The real values.
            bfp_type: The number of the format, which fixes a block's size and widths.
            block_dim: The axis along which neighbors share an exponent.
        """

class QuantizeLinear(Operator):
    """onnxruntime's own QuantizeLinear, which gives older opsets more code types.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuantizeLinear
    """

    x: Member[Value]
    """The real values.

    Input 0. Type `T1`: float, float16.
    """
    y_scale: Member[Value]
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T1`: float, float16.
    """
    y_zero_point: Member[Value | None]
    """The code that means 0.0 in the result.

    Optional input 2. Type `T2`: int4, int8, int16, uint4, uint8, uint16.
    """
    y: Member[Value]
    """The codes: each value over the scale, rounded, plus the zero point, and clamped.

    Output 0. Type `T2`: int4, int8, int16, uint4, uint8, uint16.
    """
    axis: AttributeMember[int | None]
    """The axis along which scales vary, when there are several.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        onnxruntime's own QuantizeLinear, which gives older opsets more code types.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, or a vector along `axis`.
            y_zero_point: The code that means 0.0 in the result.
            axis: The axis along which scales vary, when there are several.
        """

class QuantizeWithOrder(Operator):
    """Turns real values into 8-bit codes in a GPU's memory layout.

    `QuantizeWithOrder(input, scale_input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuantizeWithOrder
    """

    input: Member[Value]
    """The real values, a matrix or a batch of them.

    Input 0. Type `F`: float, float16.
    """
    scale_input: Member[Value]
    """The real size of one step of the codes.

    Input 1. Type `S`: float.
    """
    output: Member[Value]
    """The codes.

    Output 0. Type `Q`: int8.
    """
    order_input: AttributeMember[int]
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
    order_output: AttributeMember[int]
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `QuantizeWithOrder(input, scale_input) -> output`. Raises
        `OperatorError`.

        Turns real values into 8-bit codes in a GPU's memory layout.

        Args:
            input: The real values, a matrix or a batch of them.
            scale_input: The real size of one step of the codes.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """

class QuickGelu(Operator):
    """A cheap stand-in for Gelu, in which `x` gates itself through a sigmoid.

    `QuickGelu(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuickGelu
    """

    X: Member[Value]
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """Multiplies `x` inside the sigmoid: 1.702 imitates Gelu, and 1 is SiLU.

    Attribute, by default 1.702.
    """
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `QuickGelu(X) -> Y`. Raises `OperatorError`.

        A cheap stand-in for Gelu, in which `x` gates itself through a sigmoid.

        Args:
            X: The `x` of the formula.
            alpha: Multiplies `x` inside the sigmoid: 1.702 imitates Gelu, and 1 is SiLU.
        """

class RMSNormRotary(Operator):
    """RMS-normalizes each head and then turns it by its position (RoPE), in one step.

    `RMSNormRotary(X, scale, position_ids, cosine, sine, prefill_numerics?) -> Y,
    normalized_fp32?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RMSNormRotary
    """

    X: Member[Value]
    """Queries or keys, [batch, sequence, heads, features].

    Input 0. Type `T`: bfloat16, float16.
    """
    scale: Member[Value]
    """The learned gain, [width].

    Input 1. Type `F`: float.
    """
    position_ids: Member[Value]
    """Each token's position, [batch, sequence]; or just the first one's.

    Input 2. Type `I`: int64.
    """
    cosine: Member[Value]
    """The cosines of the rotary angles, [positions, pairs].

    Input 3. Type `TCos`: bfloat16, float.
    """
    sine: Member[Value]
    """The sines of the rotary angles, laid out like `cosine`.

    Input 4. Type `TCos`: bfloat16, float.
    """
    prefill_numerics: Member[Value | None]
    """A scalar: 1 rounds as when reading a prompt, and 0 as when generating.

    Optional input 5. Type `TI`: int32.
    """
    Y: Member[Value]
    """The turned heads side by side, [batch, sequence, heads * width].

    Output 0. Type `TOut`: bfloat16, float16.
    """
    normalized_fp32: Member[Value | None]
    """The heads once normalized but not yet turned.

    Optional output 1. Type `F`: float.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-06.
    """
    flatten_batch: AttributeMember[int]
    """1 lays all samples end to end, as a batch of one.

    Attribute, by default 0.
    """
    input_start: AttributeMember[int]
    """The first of each head's features that is used.

    Attribute, by default 0.
    """
    input_width: AttributeMember[int]
    """How many features are used; 0 for all.

    Attribute, by default 0.
    """
    output_fp16: AttributeMember[int]
    """1 makes `Y` float16, and 0 bfloat16.

    Attribute, by default 0.
    """
    rotary_embedding_dim: AttributeMember[int]
    """How many leading features of each head turn.

    Required attribute.
    """
    use_fp32_arithmetic: AttributeMember[int]
    """1 turns in float32 while generating, and 0 in bfloat16.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `RMSNormRotary(X, scale, position_ids, cosine, sine,
        prefill_numerics?) -> Y, normalized_fp32?`. Raises `OperatorError`.

        RMS-normalizes each head and then turns it by its position (RoPE), in one step.

        Args:
            X: Queries or keys, [batch, sequence, heads, features].
            scale: The learned gain, [width].
            position_ids: Each token's position, [batch, sequence]; or just the first one's.
            cosine: The cosines of the rotary angles, [positions, pairs].
            sine: The sines of the rotary angles, laid out like `cosine`.
            prefill_numerics: A scalar: 1 rounds as when reading a prompt, and 0 as when generating.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            flatten_batch: 1 lays all samples end to end, as a batch of one.
            input_start: The first of each head's features that is used.
            input_width: How many features are used; 0 for all.
            output_fp16: 1 makes `Y` float16, and 0 bfloat16.
            rotary_embedding_dim: How many leading features of each head turn.
            use_fp32_arithmetic: 1 turns in float32 while generating, and 0 in bfloat16.
        """

class Range(Operator):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`; ONNX has since adopted
    it.

    `Range(start, limit, delta?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Range
    """

    start: Member[Value]
    """The number to count from.

    Input 0. Type `T`: double, float, int16, int32, int64.
    """
    limit: Member[Value]
    """The number to stop short of.

    Input 1. Type `T`: double, float, int16, int32, int64.
    """
    delta: Member[Value | None]
    """The step; absent, 1.

    Optional input 2. Type `T`: double, float, int16, int32, int64.
    """
    Y: Member[Value]
    """The numbers counted, as a vector.

    Output 0. Type `T`: double, float, int16, int32, int64.
    """
    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta?) -> Y`. Raises `OperatorError`.

        Counts in even steps, like `numpy.arange(start, limit, delta)`; ONNX has since
        adopted it.

        Args:
            start: The number to count from.
            limit: The number to stop short of.
            delta: The step; absent, 1.
        """

class ReduceSumInteger(Operator):
    """Adds up 8-bit integers along axes, into totals of 32 bits.

    `ReduceSumInteger(data) -> reduced`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ReduceSumInteger
    """

    data: Member[Value]
    """The input's codes.

    Input 0. Type `T1`: int8, uint8.
    """
    reduced: Member[Value]
    """The totals.

    Output 0. Type `T2`: int32, uint32.
    """
    axes: AttributeMember[tuple[int, ...]]
    """Which axes collapse.

    Required attribute.
    """
    keepdims: AttributeMember[int]
    """1 leaves each collapsed axis in place with size 1; 0 drops it.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int],
        keepdims: int,
    ) -> NodeProto:
        """A checked node `ReduceSumInteger(data) -> reduced`. Raises `OperatorError`.

        Adds up 8-bit integers along axes, into totals of 32 bits.

        Args:
            data: The input's codes.
            axes: Which axes collapse.
            keepdims: 1 leaves each collapsed axis in place with size 1; 0 drops it.
        """

class RelativePositionBias(Operator):
    """T5's score bias: a learned number per head for each bucket of distance between query and
    key.

    `RelativePositionBias(bias_table, query_length, key_length) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RelativePositionBias
    """

    bias_table: Member[Value]
    """The learned numbers, one for each bucket and head.

    Input 0. Type `T`: float, float16.
    """
    query_length: Member[Value]
    """How many queries there are.

    Input 1. Type `U`: int64.
    """
    key_length: Member[Value]
    """How many keys there are.

    Input 2. Type `U`: int64.
    """
    output: Member[Value]
    """The bias, [1, heads, queries, keys].

    Output 0. Type `T`: float, float16.
    """
    is_bidirectional: AttributeMember[int]
    """1 gives keys ahead and keys behind buckets of their own.

    Attribute, by default 0.
    """
    max_distance: AttributeMember[int]
    """Keys farther off than this all share the last bucket.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `RelativePositionBias(bias_table, query_length, key_length) ->
        output`. Raises `OperatorError`.

        T5's score bias: a learned number per head for each bucket of distance between query
        and key.

        Args:
            bias_table: The learned numbers, one for each bucket and head.
            query_length: How many queries there are.
            key_length: How many keys there are.
            is_bidirectional: 1 gives keys ahead and keys behind buckets of their own.
            max_distance: Keys farther off than this all share the last bucket.
        """

class RemovePadding(Operator):
    """Packs a right-padded batch's real tokens end to end, so that later layers skip the
    padding.

    `RemovePadding(input, sequence_token_count) -> output, token_offset, cumulated_seq_len,
    max_seq_len`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RemovePadding
    """

    input: Member[Value]
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T`: float, float16.
    """
    sequence_token_count: Member[Value]
    """How many tokens of each sample are real, [batch].

    Input 1. Type `M`: int32.
    """
    output: Member[Value]
    """The real tokens' features, [tokens, features].

    Output 0. Type `T`: float, float16.
    """
    token_offset: Member[Value]
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Output 1. Type `M`: int32.
    """
    cumulated_seq_len: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Output 2. Type `M`: int32.
    """
    max_seq_len: Member[Value]
    """The longest sample's length, as a vector of one element.

    Output 3. Type `M`: int32.
    """
    @classmethod
    def make(
        cls,
        input: str | Value,
        sequence_token_count: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `RemovePadding(input, sequence_token_count) -> output, token_offset,
        cumulated_seq_len, max_seq_len`. Raises `OperatorError`.

        Packs a right-padded batch's real tokens end to end, so that later layers skip the
        padding.

        Args:
            input: The tokens' features, [batch, sequence, features].
            sequence_token_count: How many tokens of each sample are real, [batch].
        """

class RestorePadding(Operator):
    """Spreads packed tokens back over a padded batch, undoing RemovePadding.

    `RestorePadding(input, token_offset) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RestorePadding
    """

    input: Member[Value]
    """The real tokens' features, [tokens, features].

    Input 0. Type `T`: float, float16.
    """
    token_offset: Member[Value]
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Input 1. Type `M`: int32.
    """
    output: Member[Value]
    """The batch, [batch, sequence, features], with zeros as padding.

    Output 0. Type `T`: float, float16.
    """
    @classmethod
    def make(
        cls, input: str | Value, token_offset: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `RestorePadding(input, token_offset) -> output`. Raises
        `OperatorError`.

        Spreads packed tokens back over a padded batch, undoing RemovePadding.

        Args:
            input: The real tokens' features, [tokens, features].
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
        """

class Rfft(Operator):
    """Takes a real signal to the half of its spectrum that is not a mirror image.

    `Rfft(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Rfft
    """

    X: Member[Value]
    """The signal, [..., n], with n even.

    Input 0. Type `T`: double, float, float16.
    """
    Y: Member[Value]
    """The spectrum, [..., n // 2 + 1, 2], ending in real and imaginary parts.

    Output 0. Type `T`: double, float, float16.
    """
    normalized: AttributeMember[int]
    """Always 0; no other scaling is implemented.

    Attribute, by default 0.
    """
    onesided: AttributeMember[int]
    """Always 1; the mirrored half of the spectrum is left out.

    Attribute, by default 1.
    """
    signal_ndim: AttributeMember[int]
    """How many trailing axes are transformed.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `Rfft(X) -> Y`. Raises `OperatorError`.

        Takes a real signal to the half of its spectrum that is not a mirror image.

        Args:
            X: The signal, [..., n], with n even.
            normalized: Always 0; no other scaling is implemented.
            onesided: Always 1; the mirrored half of the spectrum is left out.
            signal_ndim: How many trailing axes are transformed.
        """

class RotaryEmbedding(Operator):
    """Encodes position (RoPE) by turning pairs of features through angles that grow along the
    sequence.

    `RotaryEmbedding(input, position_ids, cos_cache, sin_cache) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding
    """

    input: Member[Value]
    """Queries or keys: [batch, sequence, heads * width], or [batch, heads, sequence, width].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value]
    """Each token's position, [batch, sequence]; or just the first one's.

    Input 1. Type `M`: int64.
    """
    cos_cache: Member[Value]
    """The cosines of the rotary angles, [positions, pairs].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The turned features, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    interleaved: AttributeMember[int | None]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """
    is_packed_batching: AttributeMember[int | None]
    """1 when samples of unequal length lie end to end.

    Optional attribute.
    """
    num_heads: AttributeMember[int | None]
    """How many heads to cut the features into.

    Optional attribute.
    """
    rotary_embedding_dim: AttributeMember[int | None]
    """How many leading features of each head turn; 0 for all.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """A custom scaling factor; 1 changes nothing.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `RotaryEmbedding(input, position_ids, cos_cache, sin_cache) ->
        output`. Raises `OperatorError`.

        Encodes position (RoPE) by turning pairs of features through angles that grow along
        the sequence.

        Args:
            input: Queries or keys: [batch, sequence, heads * width], or [batch, heads, sequence, width].
            position_ids: Each token's position, [batch, sequence]; or just the first one's.
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            is_packed_batching: 1 when samples of unequal length lie end to end.
            num_heads: How many heads to cut the features into.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
            scale: A custom scaling factor; 1 changes nothing.
        """

class RouterGateUpProj(Operator):
    """One product that yields both the router's scores and a shared expert's SwiGLU.

    `RouterGateUpProj(X, W) -> router, activated`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RouterGateUpProj
    """

    X: Member[Value]
    """The tokens' features, [..., K].

    Input 0. Type `T`: bfloat16, float16.
    """
    W: Member[Value]
    """Three sets of columns: the router's, the gate's and the value's.

    Input 1. Type `T`: bfloat16, float16.
    """
    router: Member[Value]
    """The raw score of each expert, [..., router_size].

    Output 0. Type `T`: bfloat16, float16.
    """
    activated: Member[Value]
    """The shared expert's gated values.

    Output 1. Type `T`: bfloat16, float16.
    """
    activation: AttributeMember[str]
    """Always `swiglu`.

    Attribute, by default 'swiglu'.
    """
    activation_alpha: AttributeMember[float]
    """How sharply SwiGLU's gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """
    activation_beta: AttributeMember[float]
    """Shifts the half that SwiGLU's gate multiplies.

    Attribute, by default 0.0.
    """
    limit: AttributeMember[float]
    """When positive, caps the gate from above and the value on both sides.

    Attribute, by default 0.0.
    """
    router_size: AttributeMember[int]
    """How many experts are scored.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `RouterGateUpProj(X, W) -> router, activated`. Raises
        `OperatorError`.

        One product that yields both the router's scores and a shared expert's SwiGLU.

        Args:
            X: The tokens' features, [..., K].
            W: Three sets of columns: the router's, the gate's and the value's.
            activation: Always `swiglu`.
            activation_alpha: How sharply SwiGLU's gate opens; 1 makes it SiLU.
            activation_beta: Shifts the half that SwiGLU's gate multiplies.
            limit: When positive, caps the gate from above and the value on both sides.
            router_size: How many experts are scored.
        """

class SampleOp(Operator):
    """Copies its input; it exists to show how a contributed operator is written.

    `SampleOp(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SampleOp
    """

    X: Member[Value]
    """The value to copy.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    Y: Member[Value]
    """That same value.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """
    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SampleOp(X) -> Y`. Raises `OperatorError`.

        Copies its input; it exists to show how a contributed operator is written.

        Args:
            X: The value to copy.
        """

class Sampling(Operator):
    """Runs a whole generation loop, drawing each token at random from the likeliest.

    `Sampling(input_ids, max_length, min_length?, repetition_penalty?, vocab_mask?,
    prefix_vocab_mask?, attention_mask?, presence_mask?, seed?) -> sequences,
    filtered_logits?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Sampling
    """

    input_ids: Member[Value]
    """The prompts' tokens, [batch, sequence].

    Input 0. Type `I`: int32.
    """
    max_length: Member[Value]
    """The length at which generation is cut off.

    Input 1. Type `I`: int32.
    """
    min_length: Member[Value | None]
    """The length before which a text may not end.

    Optional input 2. Type `I`: int32.
    """
    repetition_penalty: Member[Value | None]
    """Above 1, makes tokens that have already appeared less likely.

    Optional input 3. Type `T`: float.
    """
    vocab_mask: Member[Value | None]
    """Zero for the tokens that are banned throughout, [vocabulary].

    Optional input 4. Type `I`: int32.
    """
    prefix_vocab_mask: Member[Value | None]
    """Zero for the tokens that may not come first, [batch, vocabulary].

    Optional input 5. Type `I`: int32.
    """
    attention_mask: Member[Value | None]
    """Zero at the prompts' padding, [batch, sequence].

    Optional input 6. Type `I`: int32.
    """
    presence_mask: Member[Value | None]
    """Marks the tokens that `presence_penalty` falls on, [batch, vocabulary].

    Optional input 7. Type `I`: int32.
    """
    seed: Member[Value | None]
    """Makes the draws repeatable.

    Optional input 8. Type `I`: int32.
    """
    sequences: Member[Value]
    """The tokens of the texts, [batch, max_length].

    Output 0. Type `I`: int32.
    """
    filtered_logits: Member[Value | None]
    """The scores that were drawn from, for inspection: [batch, vocabulary].

    Optional output 1. Type `T`: float.
    """
    custom: AttributeMember[int]
    """1 switches to onnxruntime's alternative way of filtering.

    Attribute, by default 0.
    """
    decoder: AttributeMember[Graph]
    """The graph that is run for each new token.

    Required attribute.
    """
    decoder_start_token_id: AttributeMember[int]
    """The token that a decoder is first fed.

    Attribute, by default -1.
    """
    encoder: AttributeMember[Graph | None]
    """The graph that reads the prompt, once, in models with an encoder.

    Optional attribute.
    """
    eos_token_id: AttributeMember[int]
    """The token that ends a text.

    Required attribute.
    """
    filter_value: AttributeMember[float]
    """The score that rejected tokens get.

    Attribute, by default -1e+20.
    """
    init_decoder: AttributeMember[Graph | None]
    """A variant of `decoder` for the first step, which has no cache yet.

    Optional attribute.
    """
    min_tokens_to_keep: AttributeMember[int]
    """How many candidates always survive `top_p`.

    Attribute, by default 0.
    """
    model_type: AttributeMember[int]
    """0 when there is only a decoder; 1 when an encoder comes first.

    Attribute, by default 0.
    """
    no_repeat_ngram_size: AttributeMember[int]
    """No run of this many tokens may occur twice; 0 is off.

    Attribute, by default 0.
    """
    pad_token_id: AttributeMember[int]
    """The token that fills out a text after its end.

    Required attribute.
    """
    presence_penalty: AttributeMember[float]
    """Taken off the scores of marked tokens.

    Attribute, by default 0.0.
    """
    temperature: AttributeMember[float]
    """Divides the scores: below 1 is more predictable, and above 1 more varied.

    Attribute, by default 1.0.
    """
    top_p: AttributeMember[float]
    """Draws only among the likeliest tokens, until their chances reach this total.

    Attribute, by default 0.0.
    """
    vocab_size: AttributeMember[int]
    """How many tokens exist; -1 reads it off the decoder.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `Sampling(input_ids, max_length, min_length?, repetition_penalty?,
        vocab_mask?, prefix_vocab_mask?, attention_mask?, presence_mask?, seed?) ->
        sequences, filtered_logits?`. Raises `OperatorError`.

        Runs a whole generation loop, drawing each token at random from the likeliest.

        Args:
            input_ids: The prompts' tokens, [batch, sequence].
            max_length: The length at which generation is cut off.
            min_length: The length before which a text may not end.
            repetition_penalty: Above 1, makes tokens that have already appeared less likely.
            vocab_mask: Zero for the tokens that are banned throughout, [vocabulary].
            prefix_vocab_mask: Zero for the tokens that may not come first, [batch, vocabulary].
            attention_mask: Zero at the prompts' padding, [batch, sequence].
            presence_mask: Marks the tokens that `presence_penalty` falls on, [batch, vocabulary].
            seed: Makes the draws repeatable.
            custom: 1 switches to onnxruntime's alternative way of filtering.
            decoder: The graph that is run for each new token.
            decoder_start_token_id: The token that a decoder is first fed.
            encoder: The graph that reads the prompt, once, in models with an encoder.
            eos_token_id: The token that ends a text.
            filter_value: The score that rejected tokens get.
            init_decoder: A variant of `decoder` for the first step, which has no cache yet.
            min_tokens_to_keep: How many candidates always survive `top_p`.
            model_type: 0 when there is only a decoder; 1 when an encoder comes first.
            no_repeat_ngram_size: No run of this many tokens may occur twice; 0 is off.
            pad_token_id: The token that fills out a text after its end.
            presence_penalty: Taken off the scores of marked tokens.
            temperature: Divides the scores: below 1 is more predictable, and above 1 more varied.
            top_p: Draws only among the likeliest tokens, until their chances reach this total.
            vocab_size: How many tokens exist; -1 reads it off the decoder.
        """

class ScaledSiLU(Operator):
    """`z * sigmoid(z)`, where `z` is `x` times a factor.

    `ScaledSiLU(X, scale?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ScaledSiLU
    """

    X: Member[Value]
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    scale: Member[Value | None]
    """The factor, as a scalar given at run time.

    Optional input 1. Type `M`: bfloat16, float, float16.
    """
    Y: Member[Value]
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    alpha: AttributeMember[float]
    """The factor, unless `scale` is given.

    Attribute, by default 1.0.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `ScaledSiLU(X, scale?) -> Y`. Raises `OperatorError`.

        `z * sigmoid(z)`, where `z` is `x` times a factor.

        Args:
            X: The `x` of the formula.
            scale: The factor, as a scalar given at run time.
            alpha: The factor, unless `scale` is given.
        """

class SkipGroupNorm(Operator):
    """GroupNorm of `X + skip + bias`, in one step.

    `SkipGroupNorm(X, gamma, beta, skip, bias?) -> Y, S?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipGroupNorm
    """

    X: Member[Value]
    """The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.

    Input 0. Type `T`: float, float16.
    """
    gamma: Member[Value]
    """The learned gain of each feature.

    Input 1. Type `M`: float, float16.
    """
    beta: Member[Value]
    """The learned shift of each feature.

    Input 2. Type `M`: float, float16.
    """
    skip: Member[Value]
    """The residual: shaped like `X`, or one value per image and channel.

    Input 3. Type `T`: float, float16.
    """
    bias: Member[Value | None]
    """Added along with the residual, one for each feature.

    Optional input 4. Type `T`: float, float16.
    """
    Y: Member[Value]
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: float, float16.
    """
    S: Member[Value | None]
    """The total before normalizing.

    Optional output 1. Type `T`: float, float16.
    """
    activation: AttributeMember[int]
    """1 applies SiLU afterwards, and 0 nothing.

    Required attribute.
    """
    channels_last: AttributeMember[int]
    """1 for NHWC, 0 for NCHW.

    Attribute, by default 1.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """
    groups: AttributeMember[int]
    """How many equal sets the channels form.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `SkipGroupNorm(X, gamma, beta, skip, bias?) -> Y, S?`. Raises
        `OperatorError`.

        GroupNorm of `X + skip + bias`, in one step.

        Args:
            X: The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            skip: The residual: shaped like `X`, or one value per image and channel.
            bias: Added along with the residual, one for each feature.
            activation: 1 applies SiLU afterwards, and 0 nothing.
            channels_last: 1 for NHWC, 0 for NCHW.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            groups: How many equal sets the channels form.
        """

class SkipLayerNormalization(Operator):
    """LayerNormalization of `input + skip + bias`, which closes a transformer's residual
    block.

    `SkipLayerNormalization(input, skip, gamma, beta?, bias?) -> output, mean?,
    inv_std_var?, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization
    """

    input: Member[Value]
    """A block's result, [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    skip: Member[Value]
    """The residual that is added to it.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    gamma: Member[Value]
    """The learned gain of each feature.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    beta: Member[Value | None]
    """The learned shift of each feature.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """Added along with the residual, one for each feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    mean: Member[Value | None]
    """Each token's average, kept for the backward pass.

    Optional output 1. Type `U`: float.
    """
    inv_std_var: Member[Value | None]
    """The factor that each token was rescaled by, kept for the backward pass.

    Optional output 2. Type `U`: float.
    """
    input_skip_bias_sum: Member[Value | None]
    """The total before normalizing, which is the next block's residual.

    Optional output 3. Type `T`: bfloat16, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """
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
    ) -> NodeProto:
        """A checked node `SkipLayerNormalization(input, skip, gamma, beta?, bias?) -> output,
        mean?, inv_std_var?, input_skip_bias_sum?`. Raises `OperatorError`.

        LayerNormalization of `input + skip + bias`, which closes a transformer's residual
        block.

        Args:
            input: A block's result, [batch, sequence, hidden].
            skip: The residual that is added to it.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            bias: Added along with the residual, one for each feature.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class SkipSimplifiedLayerNormalization(Operator):
    """RMSNormalization of `input + skip + bias`, which closes a residual block in models like
    Llama.

    `SkipSimplifiedLayerNormalization(input, skip, gamma, bias?) -> output, mean?,
    inv_std_var?, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipSimplifiedLayerNormalization
    """

    input: Member[Value]
    """A block's result, [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    skip: Member[Value]
    """The residual that is added to it.

    Input 1. Type `T`: bfloat16, float, float16.
    """
    gamma: Member[Value]
    """The learned gain of each feature.

    Input 2. Type `T`: bfloat16, float, float16.
    """
    bias: Member[Value | None]
    """Added along with the residual, one for each feature.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    mean: Member[Value | None]
    """Each token's average, kept for the backward pass.

    Optional output 1. Type `U`: float.
    """
    inv_std_var: Member[Value | None]
    """The factor that each token was rescaled by, kept for the backward pass.

    Optional output 2. Type `U`: float.
    """
    input_skip_bias_sum: Member[Value | None]
    """The total before normalizing, which is the next block's residual.

    Optional output 3. Type `T`: bfloat16, float, float16.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """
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
    ) -> NodeProto:
        """A checked node `SkipSimplifiedLayerNormalization(input, skip, gamma, bias?) ->
        output, mean?, inv_std_var?, input_skip_bias_sum?`. Raises `OperatorError`.

        RMSNormalization of `input + skip + bias`, which closes a residual block in models
        like Llama.

        Args:
            input: A block's result, [batch, sequence, hidden].
            skip: The residual that is added to it.
            gamma: The learned gain of each feature.
            bias: Added along with the residual, one for each feature.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """

class Snpe(Operator):
    """Runs a network compiled for Qualcomm's Snapdragon engine.

    `Snpe(inputs...) -> outputs...`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Snpe
    """

    inputs: Member[tuple[Value, ...]]
    """What the compiled graph is fed.

    Inputs from position 0 on. Type `T`: float, uint8, uint16.
    """
    outputs: Member[tuple[Value, ...]]
    """What the compiled graph gives.

    Outputs from position 0 on. Type `T`: float, uint8, uint16.
    """
    DLC: AttributeMember[str]
    """The compiled network's bytes.

    Required attribute.
    """
    notes: AttributeMember[str | None]
    """Free text for people.

    Optional attribute.
    """
    snpe_version: AttributeMember[str | None]
    """Which release of Qualcomm's tools compiled it.

    Optional attribute.
    """
    target_device: AttributeMember[str | None]
    """The kind of processor to run on.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Snpe(inputs...) -> outputs...`. Raises `OperatorError`.

        Runs a network compiled for Qualcomm's Snapdragon engine.

        Args:
            inputs: What the compiled graph is fed.
            DLC: The compiled network's bytes.
            notes: Free text for people.
            snpe_version: Which release of Qualcomm's tools compiled it.
            target_device: The kind of processor to run on.
        """

class SparseAttention(Operator):
    """GroupQueryAttention that scores only the blocks of a fixed sparse pattern.

    `SparseAttention(query, key?, value?, past_key, past_value, block_row_indices,
    block_col_indices, total_sequence_length, key_total_sequence_lengths, cos_cache?,
    sin_cache?) -> output, present_key, present_value`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparseAttention
    """

    query: Member[Value]
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """The new keys, [batch, sequence, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """
    past_key: Member[Value]
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Input 3. Type `T`: bfloat16, float, float16.
    """
    past_value: Member[Value]
    """Values of earlier calls, laid out like `past_key`.

    Input 4. Type `T`: bfloat16, float, float16.
    """
    block_row_indices: Member[Value]
    """For each pattern, where each row of blocks begins in `block_col_indices`.

    Input 5. Type `M`: int32.
    """
    block_col_indices: Member[Value]
    """For each pattern, the columns of its blocks, row after row.

    Input 6. Type `M`: int32.
    """
    total_sequence_length: Member[Value]
    """A scalar: the longest sample's length, past included.

    Input 7. Type `M`: int32.
    """
    key_total_sequence_lengths: Member[Value]
    """Each sample's real length, past included: [batch].

    Input 8. Type `M`: int32.
    """
    cos_cache: Member[Value | None]
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 9. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value | None]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    present_key: Member[Value]
    """`past_key` with the new keys added, for the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    present_value: Member[Value]
    """`past_value` with the new values added, for the next call.

    Output 2. Type `T`: bfloat16, float, float16.
    """
    do_rotary: AttributeMember[int | None]
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    rotary_interleaved: AttributeMember[int | None]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    sparse_block_size: AttributeMember[int]
    """A block's side, in tokens.

    Required attribute.
    """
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
    ) -> NodeProto:
        """A checked node `SparseAttention(query, key?, value?, past_key, past_value,
        block_row_indices, block_col_indices, total_sequence_length,
        key_total_sequence_lengths, cos_cache?, sin_cache?) -> output, present_key,
        present_value`. Raises `OperatorError`.

        GroupQueryAttention that scores only the blocks of a fixed sparse pattern.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new keys, [batch, sequence, kv heads * width].
            value: The new values, laid out like `key`.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            block_row_indices: For each pattern, where each row of blocks begins in `block_col_indices`.
            block_col_indices: For each pattern, the columns of its blocks, row after row.
            total_sequence_length: A scalar: the longest sample's length, past included.
            key_total_sequence_lengths: Each sample's real length, past included: [batch].
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            num_heads: How many heads the queries are cut into.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            sparse_block_size: A block's side, in tokens.
        """

class SparseAttentionIndexer(Operator):
    """Ranks blocks of earlier tokens cheaply, and lists the best ones for each query's
    attention.

    `SparseAttentionIndexer(query, key?, query_norm_weight, key_norm_weight, cos_cache,
    sin_cache, mask?, past_key, gate?, position_bias?, head_weights?, position_ids?,
    past_sequence_length?, past_proj_buffer?) -> selected_indices, present_key,
    present_proj_buffer?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparseAttentionIndexer
    """

    query: Member[Value]
    """The indexer's own queries, heads side by side, not yet normalized or turned.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    key: Member[Value | None]
    """The indexer's own key for each new token; twice as wide under `csa`.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    query_norm_weight: Member[Value]
    """The gain for RMS-normalizing queries, [width].

    Input 2. Type `T`: bfloat16, float, float16.
    """
    key_norm_weight: Member[Value]
    """The gain for RMS-normalizing pooled keys, [width].

    Input 3. Type `T`: bfloat16, float, float16.
    """
    cos_cache: Member[Value]
    """The cosines of the rotary angles, a row for each position.

    Input 4. Type `T`: bfloat16, float, float16.
    """
    sin_cache: Member[Value]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Input 5. Type `T`: bfloat16, float, float16.
    """
    mask: Member[Value | None]
    """Under `qsa`, zero at padding: [batch, all tokens].

    Optional input 6. Type `TB`: int64.
    """
    past_key: Member[Value]
    """The indexer's keys of earlier calls: raw under `qsa`, and pooled under `csa`.

    Input 7. Type `T`: bfloat16, float, float16.
    """
    gate: Member[Value | None]
    """Under `csa`, the scores by which tokens are pooled; shaped like `key`.

    Optional input 8. Type `T`: bfloat16, float, float16.
    """
    position_bias: Member[Value | None]
    """Under `csa`, added to those scores by a token's place in its block.

    Optional input 9. Type `T`: bfloat16, float, float16.
    """
    head_weights: Member[Value | None]
    """Under `csa`, how much each head's opinion counts for each query.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """
    position_ids: Member[Value | None]
    """Under `csa`, where each query stands in its whole sequence.

    Optional input 11. Type `I`: int64.
    """
    past_sequence_length: Member[Value | None]
    """How much of a preallocated `past_key` is filled.

    Optional input 12. Type `M`: int32.
    """
    past_proj_buffer: Member[Value | None]
    """Under `csa`, keys stacked on gates for the tokens that pooling still needs.

    Optional input 13. Type `T`: bfloat16, float, float16.
    """
    selected_indices: Member[Value]
    """A row for each query with what it may see, filled out with -1.

    Output 0. Type `M`: int32.
    """
    present_key: Member[Value]
    """The next call's `past_key`.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    present_proj_buffer: Member[Value | None]
    """The next call's `past_proj_buffer`.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """
    compress_ratio: AttributeMember[int]
    """How many tokens are pooled into a block.

    Required attribute.
    """
    epsilon: AttributeMember[float]
    """A small amount added under the square root in normalizing.

    Attribute, by default 1e-06.
    """
    head_weight_scale: AttributeMember[float | None]
    """Under `csa`, multiplies `head_weights`.

    Optional attribute.
    """
    index_topk: AttributeMember[int | None]
    """Under `csa`, how many blocks each query gets.

    Optional attribute.
    """
    policy_mode: AttributeMember[str]
    """`qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and
    lists the blocks themselves.

    Required attribute.
    """
    scale: AttributeMember[float | None]
    """Multiplies each head's scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    token_budget: AttributeMember[int | None]
    """Under `qsa`, how many tokens each query gets from whole blocks.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `SparseAttentionIndexer(query, key?, query_norm_weight,
        key_norm_weight, cos_cache, sin_cache, mask?, past_key, gate?, position_bias?,
        head_weights?, position_ids?, past_sequence_length?, past_proj_buffer?) ->
        selected_indices, present_key, present_proj_buffer?`. Raises `OperatorError`.

        Ranks blocks of earlier tokens cheaply, and lists the best ones for each query's
        attention.

        Args:
            query: The indexer's own queries, heads side by side, not yet normalized or turned.
            key: The indexer's own key for each new token; twice as wide under `csa`.
            query_norm_weight: The gain for RMS-normalizing queries, [width].
            key_norm_weight: The gain for RMS-normalizing pooled keys, [width].
            cos_cache: The cosines of the rotary angles, a row for each position.
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            mask: Under `qsa`, zero at padding: [batch, all tokens].
            past_key: The indexer's keys of earlier calls: raw under `qsa`, and pooled under `csa`.
            gate: Under `csa`, the scores by which tokens are pooled; shaped like `key`.
            position_bias: Under `csa`, added to those scores by a token's place in its block.
            head_weights: Under `csa`, how much each head's opinion counts for each query.
            position_ids: Under `csa`, where each query stands in its whole sequence.
            past_sequence_length: How much of a preallocated `past_key` is filled.
            past_proj_buffer: Under `csa`, keys stacked on gates for the tokens that pooling still needs.
            compress_ratio: How many tokens are pooled into a block.
            epsilon: A small amount added under the square root in normalizing.
            head_weight_scale: Under `csa`, multiplies `head_weights`.
            index_topk: Under `csa`, how many blocks each query gets.
            policy_mode: `qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and lists the blocks themselves.
            scale: Multiplies each head's scores; unset, one over the root of the head's width.
            token_budget: Under `qsa`, how many tokens each query gets from whole blocks.
        """

class SparsePagedAttention(Operator):
    """PagedAttention in which each query sees only the positions that an indexer listed for
    it.

    `SparsePagedAttention(query, key?, value?, key_cache, value_cache,
    cumulative_sequence_length, past_seqlens, block_table, slot_mapping?, selected_indices,
    selected_counts, auxiliary_key?, auxiliary_value?, auxiliary_lengths?, cos_cache?,
    sin_cache?, head_sink?, q_norm_weight?, k_norm_weight?, k_scale?, v_scale?,
    attention_metadata?) -> output, key_cache_out?, value_cache_out?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparsePagedAttention
    """

    query: Member[Value]
    """All samples' queries end to end, [tokens, heads * width]; or with keys and values beside
    them.

    Input 0. Type `T`: bfloat16, float16.
    """
    key: Member[Value | None]
    """The new keys, [tokens, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float16.
    """
    value: Member[Value | None]
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float16.
    """
    key_cache: Member[Value]
    """The pool of key pages, [pages, tokens in a page, kv heads, width]; written in place.

    Input 3. Type `T_CACHE`: bfloat16, float16, int8.
    """
    value_cache: Member[Value]
    """The pool of value pages, laid out like `key_cache`.

    Input 4. Type `T_CACHE`: bfloat16, float16, int8.
    """
    cumulative_sequence_length: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 5. Type `S`: int32.
    """
    past_seqlens: Member[Value]
    """How many tokens each sample has cached already, [batch].

    Input 6. Type `S`: int32.
    """
    block_table: Member[Value]
    """Which pages each sample owns, in order: [batch, most pages].

    Input 7. Type `S`: int32.
    """
    slot_mapping: Member[Value | None]
    """Where in the pool each new token is stored; -1 for nowhere.

    Optional input 8. Type `S`: int32.
    """
    selected_indices: Member[Value]
    """A row for each query with the positions that it may see, filled out with -1.

    Input 9. Type `S`: int32.
    """
    selected_counts: Member[Value]
    """How many positions each query's row really holds.

    Input 10. Type `S`: int32.
    """
    auxiliary_key: Member[Value | None]
    """A second set of keys, which is only read.

    Optional input 11. Type `T`: bfloat16, float16.
    """
    auxiliary_value: Member[Value | None]
    """The values that go with `auxiliary_key`.

    Optional input 12. Type `T`: bfloat16, float16.
    """
    auxiliary_lengths: Member[Value | None]
    """How many of the second set of keys are real, [batch].

    Optional input 13. Type `S`: int32.
    """
    cos_cache: Member[Value | None]
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 14. Type `T`: bfloat16, float16.
    """
    sin_cache: Member[Value | None]
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 15. Type `T`: bfloat16, float16.
    """
    head_sink: Member[Value | None]
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 16. Type `T`: bfloat16, float16.
    """
    q_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 17. Type `T`: bfloat16, float16.
    """
    k_norm_weight: Member[Value | None]
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 18. Type `T`: bfloat16, float16.
    """
    k_scale: Member[Value | None]
    """The real size of one step of a quantized key cache.

    Optional input 19. Type `T_KV_SCALE`: float.
    """
    v_scale: Member[Value | None]
    """The real size of one step of a quantized value cache.

    Optional input 20. Type `T_KV_SCALE`: float.
    """
    attention_metadata: Member[Value | None]
    """Bounds on the lengths, kept in main memory so that the device need not be asked.

    Optional input 21. Type `S`: int32.
    """
    output: Member[Value]
    """A mix of values for each token, [tokens, heads * width].

    Output 0. Type `T`: bfloat16, float16.
    """
    key_cache_out: Member[Value | None]
    """The same memory as `key_cache`, after writing.

    Optional output 1. Type `T_CACHE`: bfloat16, float16, int8.
    """
    value_cache_out: Member[Value | None]
    """The same memory as `value_cache`, after writing.

    Optional output 2. Type `T_CACHE`: bfloat16, float16, int8.
    """
    attention_mode: AttributeMember[str]
    """`selected_only` sees just the listed positions; `local_plus_selected` a window of recent
    ones too.

    Attribute, by default 'selected_only'.
    """
    auxiliary_cache_layout: AttributeMember[str]
    """How the second set is stored; `contiguous` is the only way.

    Attribute, by default 'contiguous'.
    """
    auxiliary_kv_shared: AttributeMember[int]
    """1 lets the second set of keys serve as its own values.

    Attribute, by default 0.
    """
    do_rotary: AttributeMember[int]
    """1 turns queries and keys by their positions (RoPE) first.

    Attribute, by default 0.
    """
    is_causal: AttributeMember[int]
    """1 hides from each query the keys that come after it.

    Attribute, by default 1.
    """
    k_quant_type: AttributeMember[str]
    """Whether cached keys are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """
    kv_num_heads: AttributeMember[int]
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """
    local_window_size: AttributeMember[int]
    """How many recent tokens a query can see; -1 for all.

    Attribute, by default -1.
    """
    num_heads: AttributeMember[int]
    """How many heads the queries are cut into.

    Required attribute.
    """
    qk_norm_epsilon: AttributeMember[float]
    """A small amount added under the square root when heads are normalized.

    Attribute, by default 1e-06.
    """
    rotary_interleaved: AttributeMember[int]
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Attribute, by default 0.
    """
    rotary_offset: AttributeMember[int]
    """How many leading features of each head are passed over before turning begins.

    Attribute, by default 0.
    """
    scale: AttributeMember[float | None]
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """
    selected_kv_source: AttributeMember[str]
    """Whether listed positions are in the `main` cache or the `auxiliary` one.

    Attribute, by default 'main'.
    """
    softcap: AttributeMember[float | None]
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Optional attribute.
    """
    v_quant_type: AttributeMember[str]
    """Whether cached values are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """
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
    ) -> NodeProto:
        """A checked node `SparsePagedAttention(query, key?, value?, key_cache, value_cache,
        cumulative_sequence_length, past_seqlens, block_table, slot_mapping?,
        selected_indices, selected_counts, auxiliary_key?, auxiliary_value?,
        auxiliary_lengths?, cos_cache?, sin_cache?, head_sink?, q_norm_weight?,
        k_norm_weight?, k_scale?, v_scale?, attention_metadata?) -> output, key_cache_out?,
        value_cache_out?`. Raises `OperatorError`.

        PagedAttention in which each query sees only the positions that an indexer listed
        for it.

        Args:
            query: All samples' queries end to end, [tokens, heads * width]; or with keys and values beside them.
            key: The new keys, [tokens, kv heads * width].
            value: The new values, laid out like `key`.
            key_cache: The pool of key pages, [pages, tokens in a page, kv heads, width]; written in place.
            value_cache: The pool of value pages, laid out like `key_cache`.
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            past_seqlens: How many tokens each sample has cached already, [batch].
            block_table: Which pages each sample owns, in order: [batch, most pages].
            slot_mapping: Where in the pool each new token is stored; -1 for nowhere.
            selected_indices: A row for each query with the positions that it may see, filled out with -1.
            selected_counts: How many positions each query's row really holds.
            auxiliary_key: A second set of keys, which is only read.
            auxiliary_value: The values that go with `auxiliary_key`.
            auxiliary_lengths: How many of the second set of keys are real, [batch].
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            k_scale: The real size of one step of a quantized key cache.
            v_scale: The real size of one step of a quantized value cache.
            attention_metadata: Bounds on the lengths, kept in main memory so that the device need not be asked.
            attention_mode: `selected_only` sees just the listed positions; `local_plus_selected` a window of recent ones too.
            auxiliary_cache_layout: How the second set is stored; `contiguous` is the only way.
            auxiliary_kv_shared: 1 lets the second set of keys serve as its own values.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            is_causal: 1 hides from each query the keys that come after it.
            k_quant_type: Whether cached keys are quantized, and if so with one scale or one per feature.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            rotary_offset: How many leading features of each head are passed over before turning begins.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            selected_kv_source: Whether listed positions are in the `main` cache or the `auxiliary` one.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            v_quant_type: Whether cached values are quantized, and if so with one scale or one per feature.
        """

class SparseToDenseMatMul(Operator):
    """`alpha * A @ B`, where `A` stores only its non-zero elements.

    `SparseToDenseMatMul(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparseToDenseMatMul
    """

    A: Member[Value]
    """The sparse matrix, [M, K], by coordinates or by compressed rows.

    Input 0. Type `T`: a sparse tensor of double, float, int32, int64, uint32, uint64.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T1`: double, float, int32, int64, uint32, uint64.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T1`: double, float, int32, int64, uint32, uint64.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `SparseToDenseMatMul(A, B) -> Y`. Raises `OperatorError`.

        `alpha * A @ B`, where `A` stores only its non-zero elements.

        Args:
            A: The sparse matrix, [M, K], by coordinates or by compressed rows.
            B: The right factor, [..., K, N].
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """

class SpeculativePrefixCommit(Operator):
    """Accepts draft tokens for as long as the verifying model agrees, and posts the outcome
    for the host to read.

    `SpeculativePrefixCommit(next_tokens, input_ids, status, ctl, ctx_commit, prefixes,
    ptrs) -> head_c, updated_ctl, updated_ctx_commit`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SpeculativePrefixCommit
    """

    next_tokens: Member[Value]
    """What the verifying model predicted, [batch, rows].

    Input 0. Type `I64`: int64.
    """
    input_ids: Member[Value]
    """What it was fed: one accepted token, then the draft.

    Input 1. Type `I64`: int64.
    """
    status: Member[Value]
    """The verifying step's status, one for the whole batch.

    Input 2. Type `I32`: int32.
    """
    ctl: Member[Value]
    """Each sample's bookkeeping of lengths, flags and counts, in 16 numbers.

    Input 3. Type `I64`: int64.
    """
    ctx_commit: Member[Value]
    """Each sample's accepted context, in two numbers.

    Input 4. Type `I64`: int64.
    """
    prefixes: Member[Value]
    """The context to adopt for each possible count of accepted tokens.

    Input 5. Type `I64`: int64.
    """
    ptrs: Member[Value]
    """Where the ring of outcomes lies in device memory, and how many it holds for a sample.

    Input 6. Type `I64`: int64.
    """
    head_c: Member[Value]
    """How long each sample's cache was beforehand.

    Output 0. Type `I32`: int32.
    """
    updated_ctl: Member[Value]
    """The next step's `ctl`.

    Output 1. Type `I64`: int64.
    """
    updated_ctx_commit: Member[Value]
    """The next step's `ctx_commit`.

    Output 2. Type `I64`: int64.
    """
    head_rows: AttributeMember[int]
    """How many tokens are verified at once.

    Attribute, by default 8.
    """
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
    ) -> NodeProto:
        """A checked node `SpeculativePrefixCommit(next_tokens, input_ids, status, ctl,
        ctx_commit, prefixes, ptrs) -> head_c, updated_ctl, updated_ctx_commit`. Raises
        `OperatorError`.

        Accepts draft tokens for as long as the verifying model agrees, and posts the
        outcome for the host to read.

        Args:
            next_tokens: What the verifying model predicted, [batch, rows].
            input_ids: What it was fed: one accepted token, then the draft.
            status: The verifying step's status, one for the whole batch.
            ctl: Each sample's bookkeeping of lengths, flags and counts, in 16 numbers.
            ctx_commit: Each sample's accepted context, in two numbers.
            prefixes: The context to adopt for each possible count of accepted tokens.
            ptrs: Where the ring of outcomes lies in device memory, and how many it holds for a sample.
            head_rows: How many tokens are verified at once.
        """

class SwiGLU(Operator):
    """A feed-forward block's gate: `gate * sigmoid(alpha * gate) * (up + beta)`, after
    optional clamping.

    `SwiGLU(gate, up?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SwiGLU
    """

    gate: Member[Value]
    """What passes through the activation; without `up`, both halves side by side.

    Input 0. Type `T`: bfloat16, float, float16.
    """
    up: Member[Value | None]
    """What the gate multiplies.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The gated values, as wide as one half.

    Output 0. Type `T`: bfloat16, float, float16.
    """
    activation_alpha: AttributeMember[float]
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """
    activation_beta: AttributeMember[float]
    """Shifts `up` before the product.

    Attribute, by default 0.0.
    """
    limit: AttributeMember[float]
    """When positive, caps `gate` from above and `up` on both sides.

    Attribute, by default 0.0.
    """
    round_activation: AttributeMember[int]
    """1 rounds the activated gate to the element type, to match an unfused graph bit for bit.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `SwiGLU(gate, up?) -> output`. Raises `OperatorError`.

        A feed-forward block's gate: `gate * sigmoid(alpha * gate) * (up + beta)`, after
        optional clamping.

        Args:
            gate: What passes through the activation; without `up`, both halves side by side.
            up: What the gate multiplies.
            activation_alpha: How sharply the gate opens; 1 makes it SiLU.
            activation_beta: Shifts `up` before the product.
            limit: When positive, caps `gate` from above and `up` on both sides.
            round_activation: 1 rounds the activated gate to the element type, to match an unfused graph bit for bit.
        """

class Tokenizer(Operator):
    """Breaks strings into tokens, by what lies between them or by what they look like.

    `Tokenizer(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Tokenizer
    """

    X: Member[Value]
    """The strings, a vector or a matrix.

    Input 0. Type `T`: string.
    """
    Y: Member[Value]
    """The tokens, on a new last axis that `pad_value` fills out.

    Output 0. Type `T`: string.
    """
    mark: AttributeMember[int]
    """1 puts a 0x02 token before each string's tokens, and a 0x03 after.

    Required attribute.
    """
    mincharnum: AttributeMember[int]
    """Tokens shorter than this are dropped.

    Required attribute.
    """
    pad_value: AttributeMember[str]
    """Fills out the rows that have fewer tokens.

    Required attribute.
    """
    separators: AttributeMember[tuple[str, ...] | None]
    """Patterns for what lies between tokens; give these or `tokenexp`.

    Optional attribute.
    """
    tokenexp: AttributeMember[str | None]
    """A pattern for a token itself, in RE2's dialect.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `Tokenizer(X) -> Y`. Raises `OperatorError`.

        Breaks strings into tokens, by what lies between them or by what they look like.

        Args:
            X: The strings, a vector or a matrix.
            mark: 1 puts a 0x02 token before each string's tokens, and a 0x03 after.
            mincharnum: Tokens shorter than this are dropped.
            pad_value: Fills out the rows that have fewer tokens.
            separators: Patterns for what lies between tokens; give these or `tokenexp`.
            tokenexp: A pattern for a token itself, in RE2's dialect.
        """

class TorchEmbedding(Operator):
    """Looks up rows of a table, `weight[indices]`, keeping PyTorch's options for training.

    `TorchEmbedding(weight, indices, padding_idx?, scale_grad_by_freq?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.TorchEmbedding
    """

    weight: Member[Value]
    """The table, [rows, features].

    Input 0. Type `T`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
    indices: Member[Value]
    """Row numbers, in any shape.

    Input 1. Type: int64.
    """
    padding_idx: Member[Value | None]
    """A row that training leaves alone.

    Optional input 2. Type: int64.
    """
    scale_grad_by_freq: Member[Value | None]
    """True divides each row's gradient by how often the batch used it.

    Optional input 3. Type: bool.
    """
    Y: Member[Value]
    """The rows found, [..., features].

    Output 0. Type `T`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """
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
    ) -> NodeProto:
        """A checked node `TorchEmbedding(weight, indices, padding_idx?, scale_grad_by_freq?)
        -> Y`. Raises `OperatorError`.

        Looks up rows of a table, `weight[indices]`, keeping PyTorch's options for training.

        Args:
            weight: The table, [rows, features].
            indices: Row numbers, in any shape.
            padding_idx: A row that training leaves alone.
            scale_grad_by_freq: True divides each row's gradient by how often the batch used it.
        """

class TransposeMatMul(Operator):
    """The old name of FusedMatMul: `alpha * A @ B`, with either transposed first.

    `TransposeMatMul(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.TransposeMatMul
    """

    A: Member[Value]
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """
    B: Member[Value]
    """The right factor, [..., K, N].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """
    Y: Member[Value]
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
    """
    alpha: AttributeMember[float]
    """Scales the product.

    Attribute, by default 1.0.
    """
    transA: AttributeMember[int]
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """
    transB: AttributeMember[int]
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `TransposeMatMul(A, B) -> Y`. Raises `OperatorError`.

        The old name of FusedMatMul: `alpha * A @ B`, with either transposed first.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """

class Trilu(Operator):
    """Zeroes one side of a diagonal in each matrix; ONNX has since adopted it.

    `Trilu(X, k?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Trilu
    """

    X: Member[Value]
    """A stack of matrices, [..., rows, columns].

    Input 0. Type `T`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """
    k: Member[Value | None]
    """A scalar that moves the dividing diagonal: positive is up and right, and absent is the
    main one.

    Optional input 1. Type: int64.
    """
    Y: Member[Value]
    """The matrices with only a triangle left.

    Output 0. Type `T`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """
    upper: AttributeMember[int]
    """1 keeps the diagonal and all above it; 0 the diagonal and all below.

    Attribute, by default 1.
    """
    @classmethod
    def make(
        cls,
        X: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto:
        """A checked node `Trilu(X, k?) -> Y`. Raises `OperatorError`.

        Zeroes one side of a diagonal in each matrix; ONNX has since adopted it.

        Args:
            X: A stack of matrices, [..., rows, columns].
            k: A scalar that moves the dividing diagonal: positive is up and right, and absent is the main one.
            upper: 1 keeps the diagonal and all above it; 0 the diagonal and all below.
        """

class UnfoldTensor(Operator):
    """Cuts sliding windows along an axis, like PyTorch's `Tensor.unfold`.

    `UnfoldTensor(input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.UnfoldTensor
    """

    input: Member[Value]
    """The tensor to cut.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    output: Member[Value]
    """The windows: `dim` now counts them, and a new last axis holds their contents.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    dim: AttributeMember[int]
    """The axis to slide along.

    Attribute, by default -1.
    """
    size: AttributeMember[int]
    """How long a window is.

    Required attribute.
    """
    step: AttributeMember[int]
    """How far each window starts from the last.

    Attribute, by default 1.
    """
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
    ) -> NodeProto:
        """A checked node `UnfoldTensor(input) -> output`. Raises `OperatorError`.

        Cuts sliding windows along an axis, like PyTorch's `Tensor.unfold`.

        Args:
            input: The tensor to cut.
            dim: The axis to slide along.
            size: How long a window is.
            step: How far each window starts from the last.
        """

class Unique(Operator):
    """Drops repeats from a vector, keeping first appearances in order.

    `Unique(x) -> y, idx, counts`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Unique
    """

    x: Member[Value]
    """The values, with repeats.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    y: Member[Value]
    """Each distinct value, once.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """
    idx: Member[Value]
    """For each entry of `x`, where `y` has it.

    Output 1. Type: int64.
    """
    counts: Member[Value]
    """How often each entry of `y` occurred.

    Output 2. Type: int64.
    """
    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Unique(x) -> y, idx, counts`. Raises `OperatorError`.

        Drops repeats from a vector, keeping first appearances in order.

        Args:
            x: The values, with repeats.
        """

class VarlenCausalConvWithState(Operator):
    """CausalConvWithState on samples of unequal length that lie end to end.

    `VarlenCausalConvWithState(input, weight, cumulative_sequence_length, bias?,
    initial_state, capture_count?, kernel_delta?, previous_mask?) -> output, final_state,
    state_update?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.VarlenCausalConvWithState
    """

    input: Member[Value]
    """The new samples, [tokens, channels].

    Input 0. Type `T`: bfloat16, float, float16.
    """
    weight: Member[Value]
    """One filter for each channel, [channels, 1, taps].

    Input 1. Type `T`: bfloat16, float, float16.
    """
    cumulative_sequence_length: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 2. Type `M`: int32.
    """
    bias: Member[Value | None]
    """One offset for each channel.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """
    initial_state: Member[Value]
    """Each sample's state before this call.

    Input 4. Type `T`: bfloat16, float, float16.
    """
    capture_count: Member[Value | None]
    """How many of each sample's first new tokens to record, [batch].

    Optional input 5. Type `M`: int32.
    """
    kernel_delta: Member[Value | None]
    """Changes to the taps that vary by token, for each set of channels.

    Optional input 6. Type `T`: bfloat16, float, float16.
    """
    previous_mask: Member[Value | None]
    """With `kernel_delta`, scales what the token before contributes: [tokens, 1].

    Optional input 7. Type `T`: bfloat16, float, float16.
    """
    output: Member[Value]
    """The filtered samples, [tokens, channels].

    Output 0. Type `T`: bfloat16, float, float16.
    """
    final_state: Member[Value]
    """Each sample's state after its last token.

    Output 1. Type `T`: bfloat16, float, float16.
    """
    state_update: Member[Value | None]
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """
    activation: AttributeMember[str]
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """
    delta_offset: AttributeMember[int]
    """Which of `kernel_delta`'s taps is this token's; the next is for the token before.

    Attribute, by default 0.
    """
    dilation: AttributeMember[int]
    """The gap in time from one tap to the next.

    Attribute, by default 1.
    """
    group_size: AttributeMember[int]
    """How many neighboring channels share a change of taps.

    Attribute, by default 1.
    """
    state_update_capacity: AttributeMember[int]
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `VarlenCausalConvWithState(input, weight, cumulative_sequence_length,
        bias?, initial_state, capture_count?, kernel_delta?, previous_mask?) -> output,
        final_state, state_update?`. Raises `OperatorError`.

        CausalConvWithState on samples of unequal length that lie end to end.

        Args:
            input: The new samples, [tokens, channels].
            weight: One filter for each channel, [channels, 1, taps].
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            bias: One offset for each channel.
            initial_state: Each sample's state before this call.
            capture_count: How many of each sample's first new tokens to record, [batch].
            kernel_delta: Changes to the taps that vary by token, for each set of channels.
            previous_mask: With `kernel_delta`, scales what the token before contributes: [tokens, 1].
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
            delta_offset: Which of `kernel_delta`'s taps is this token's; the next is for the token before.
            dilation: The gap in time from one tap to the next.
            group_size: How many neighboring channels share a change of taps.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
        """

class VarlenNGramHashMapping(Operator):
    """NGramHashMapping on samples of unequal length that lie end to end.

    `VarlenNGramHashMapping(input_ids, multipliers, vocab_sizes, cumulative_sequence_length,
    past_ids?, head_offsets?, eos_token_id?, segment_ids?, past_segment_ids?,
    capture_count?) -> hash_ids, present_ids?, present_segment_ids?, state_update?`, version
    1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.VarlenNGramHashMapping
    """

    input_ids: Member[Value]
    """All samples' tokens, as one vector.

    Input 0. Type `M`: int32, int64.
    """
    multipliers: Member[Value]
    """A factor for each place in an n-gram; the products are combined by xor.

    Input 1. Type `M`: int32, int64.
    """
    vocab_sizes: Member[Value]
    """Each head's table size, which its hash is reduced to.

    Input 2. Type `M`: int32, int64.
    """
    cumulative_sequence_length: Member[Value]
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 3. Type `S`: int32.
    """
    past_ids: Member[Value | None]
    """The previous call's `present_ids`.

    Optional input 4. Type `M`: int32, int64.
    """
    head_offsets: Member[Value | None]
    """Added to each head's hash, so that all can share a table.

    Optional input 5. Type `M`: int32, int64.
    """
    eos_token_id: Member[Value | None]
    """The token that closes a text; if given, it also stands in for missing history.

    Optional input 6. Type `M`: int32, int64.
    """
    segment_ids: Member[Value | None]
    """Which text each token belongs to; no n-gram spans two.

    Optional input 7. Type: int32.
    """
    past_segment_ids: Member[Value | None]
    """The previous call's `present_segment_ids`.

    Optional input 8. Type `S`: int32.
    """
    capture_count: Member[Value | None]
    """How many of each sample's first new tokens to record, [batch].

    Optional input 9. Type `S`: int32.
    """
    hash_ids: Member[Value]
    """For each token, a hash for every length of n-gram and every head, shortest first.

    Output 0. Type `M`: int32, int64.
    """
    present_ids: Member[Value | None]
    """Each sample's last `max_ngram_size - 1` tokens, to feed to the next call.

    Optional output 1. Type `M`: int32, int64.
    """
    present_segment_ids: Member[Value | None]
    """Which text each of `present_ids` belongs to.

    Optional output 2. Type `S`: int32.
    """
    state_update: Member[Value | None]
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 3. Type `M`: int32, int64.
    """
    max_ngram_size: AttributeMember[int]
    """The longest n-gram hashed; the shortest is a pair.

    Required attribute.
    """
    n_head_per_ngram: AttributeMember[int]
    """How many hashes each length of n-gram gets.

    Required attribute.
    """
    pad_id: AttributeMember[int]
    """Stands in for tokens from before the start.

    Required attribute.
    """
    reset_on_eos: AttributeMember[int]
    """1 forgets history at each `eos_token_id`.

    Attribute, by default 0.
    """
    state_update_capacity: AttributeMember[int]
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """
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
    ) -> NodeProto:
        """A checked node `VarlenNGramHashMapping(input_ids, multipliers, vocab_sizes,
        cumulative_sequence_length, past_ids?, head_offsets?, eos_token_id?, segment_ids?,
        past_segment_ids?, capture_count?) -> hash_ids, present_ids?, present_segment_ids?,
        state_update?`. Raises `OperatorError`.

        NGramHashMapping on samples of unequal length that lie end to end.

        Args:
            input_ids: All samples' tokens, as one vector.
            multipliers: A factor for each place in an n-gram; the products are combined by xor.
            vocab_sizes: Each head's table size, which its hash is reduced to.
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            past_ids: The previous call's `present_ids`.
            head_offsets: Added to each head's hash, so that all can share a table.
            eos_token_id: The token that closes a text; if given, it also stands in for missing history.
            segment_ids: Which text each token belongs to; no n-gram spans two.
            past_segment_ids: The previous call's `present_segment_ids`.
            capture_count: How many of each sample's first new tokens to record, [batch].
            max_ngram_size: The longest n-gram hashed; the shortest is a pair.
            n_head_per_ngram: How many hashes each length of n-gram gets.
            pad_id: Stands in for tokens from before the start.
            reset_on_eos: 1 forgets history at each `eos_token_id`.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
        """

class WhisperBeamSearch(Operator):
    """BeamSearch for Whisper's speech recognition, which can also give the attention that word
    timing needs.

    `WhisperBeamSearch(input_ids, max_length, min_length?, num_beams, num_return_sequences,
    length_penalty?, repetition_penalty?, vocab_mask?, prefix_vocab_mask?, attention_mask?,
    decoder_input_ids?, logits_processor?, cross_qk_layer_head?, extra_decoding_ids?,
    temperature?) -> sequences, sequences_scores?, scores?, cross_qk?, non_speech_probs?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.WhisperBeamSearch
    """

    input_ids: Member[Value]
    """The audio's log-mel features, despite the name: [batch, bands, frames].

    Input 0. Type `F`: float, float16, int32.
    """
    max_length: Member[Value]
    """The length at which generation is cut off.

    Input 1. Type `I`: int32.
    """
    min_length: Member[Value | None]
    """The length before which a text may not end.

    Optional input 2. Type `I`: int32.
    """
    num_beams: Member[Value]
    """How many candidates are kept alive for each prompt.

    Input 3. Type `I`: int32.
    """
    num_return_sequences: Member[Value]
    """How many of the best candidates each prompt gives back.

    Input 4. Type `I`: int32.
    """
    length_penalty: Member[Value | None]
    """The power of its length that a finished score is divided by; higher favors long texts.

    Optional input 5. Type `T`: float, float16.
    """
    repetition_penalty: Member[Value | None]
    """Above 1, makes tokens that have already appeared less likely.

    Optional input 6. Type `T`: float, float16.
    """
    vocab_mask: Member[Value | None]
    """Zero for the tokens that are banned throughout, [vocabulary].

    Optional input 7. Type `M`: int32.
    """
    prefix_vocab_mask: Member[Value | None]
    """Zero for the tokens that may not come first, [batch, vocabulary].

    Optional input 8. Type `M`: int32.
    """
    attention_mask: Member[Value | None]
    """Zero at the prompts' padding, [batch, sequence].

    Optional input 9. Type `I`: int32.
    """
    decoder_input_ids: Member[Value | None]
    """Tokens that the decoder is made to begin with.

    Optional input 10. Type `I`: int32.
    """
    logits_processor: Member[Value | None]
    """The number of a model's special rule for adjusting scores; 0 for none.

    Optional input 11. Type `I`: int32.
    """
    cross_qk_layer_head: Member[Value | None]
    """Which heads `cross_qk` reports, as rows of layer and head; absent, all.

    Optional input 12. Type `I`: int32.
    """
    extra_decoding_ids: Member[Value | None]
    """More forced tokens after `decoder_input_ids`, whose attention is reported too.

    Optional input 13. Type `I`: int32.
    """
    temperature: Member[Value | None]
    """Divides the scores: below 1 sharpens them.

    Optional input 14. Type `T`: float, float16.
    """
    sequences: Member[Value]
    """The tokens of the best transcripts, [batch, returned, max_length].

    Output 0. Type `I`: int32.
    """
    sequences_scores: Member[Value | None]
    """How good each returned text is, [batch, returned].

    Optional output 1. Type `T`: float, float16.
    """
    scores: Member[Value | None]
    """Every token's score at every step, [steps, batch, beams, vocabulary].

    Optional output 2. Type `T`: float, float16.
    """
    cross_qk: Member[Value | None]
    """How strongly each token attended to each frame of audio.

    Optional output 3. Type `V`: float.
    """
    non_speech_probs: Member[Value | None]
    """The chance that each clip holds no speech, [batch].

    Optional output 4. Type `T`: float, float16.
    """
    beginning_timestamp_token_id: AttributeMember[int | None]
    """The lowest of the tokens that stand for times.

    Optional attribute.
    """
    decoder: AttributeMember[Graph]
    """The graph that is run for each new token.

    Required attribute.
    """
    decoder_output_cross_qk: AttributeMember[int | None]
    """1 when `decoder` gives out its cross-attention scores.

    Optional attribute.
    """
    decoder_start_token_id: AttributeMember[int]
    """The token that a decoder is first fed.

    Attribute, by default -1.
    """
    early_stopping: AttributeMember[int]
    """1 ends the search once enough candidates have finished.

    Attribute, by default 0.
    """
    encoder: AttributeMember[Graph | None]
    """The graph that reads the prompt, once, in models with an encoder.

    Optional attribute.
    """
    eos_token_id: AttributeMember[int]
    """The token that ends a text.

    Required attribute.
    """
    init_decoder: AttributeMember[Graph | None]
    """A variant of `decoder` for the first step, which has no cache yet.

    Optional attribute.
    """
    model_type: AttributeMember[int]
    """Always 2, which stands for Whisper.

    Attribute, by default 2.
    """
    no_repeat_ngram_size: AttributeMember[int]
    """No run of this many tokens may occur twice; 0 is off.

    Attribute, by default 0.
    """
    no_speech_token_id: AttributeMember[int | None]
    """The token that says nobody is speaking.

    Optional attribute.
    """
    no_timestamps_token_id: AttributeMember[int | None]
    """The token that asks for text without times.

    Optional attribute.
    """
    pad_token_id: AttributeMember[int]
    """The token that fills out a text after its end.

    Required attribute.
    """
    start_of_lm_token_id: AttributeMember[int | None]
    """Whisper's `startoflm` token.

    Optional attribute.
    """
    transcribe_token_id: AttributeMember[int | None]
    """The token that asks for the language spoken.

    Optional attribute.
    """
    translate_token_id: AttributeMember[int | None]
    """The token that asks for English.

    Optional attribute.
    """
    vocab_size: AttributeMember[int]
    """How many tokens exist; -1 reads it off the decoder.

    Attribute, by default -1.
    """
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
    ) -> NodeProto:
        """A checked node `WhisperBeamSearch(input_ids, max_length, min_length?, num_beams,
        num_return_sequences, length_penalty?, repetition_penalty?, vocab_mask?,
        prefix_vocab_mask?, attention_mask?, decoder_input_ids?, logits_processor?,
        cross_qk_layer_head?, extra_decoding_ids?, temperature?) -> sequences,
        sequences_scores?, scores?, cross_qk?, non_speech_probs?`. Raises `OperatorError`.

        BeamSearch for Whisper's speech recognition, which can also give the attention that
        word timing needs.

        Args:
            input_ids: The audio's log-mel features, despite the name: [batch, bands, frames].
            max_length: The length at which generation is cut off.
            min_length: The length before which a text may not end.
            num_beams: How many candidates are kept alive for each prompt.
            num_return_sequences: How many of the best candidates each prompt gives back.
            length_penalty: The power of its length that a finished score is divided by; higher favors long texts.
            repetition_penalty: Above 1, makes tokens that have already appeared less likely.
            vocab_mask: Zero for the tokens that are banned throughout, [vocabulary].
            prefix_vocab_mask: Zero for the tokens that may not come first, [batch, vocabulary].
            attention_mask: Zero at the prompts' padding, [batch, sequence].
            decoder_input_ids: Tokens that the decoder is made to begin with.
            logits_processor: The number of a model's special rule for adjusting scores; 0 for none.
            cross_qk_layer_head: Which heads `cross_qk` reports, as rows of layer and head; absent, all.
            extra_decoding_ids: More forced tokens after `decoder_input_ids`, whose attention is reported too.
            temperature: Divides the scores: below 1 sharpens them.
            beginning_timestamp_token_id: The lowest of the tokens that stand for times.
            decoder: The graph that is run for each new token.
            decoder_output_cross_qk: 1 when `decoder` gives out its cross-attention scores.
            decoder_start_token_id: The token that a decoder is first fed.
            early_stopping: 1 ends the search once enough candidates have finished.
            encoder: The graph that reads the prompt, once, in models with an encoder.
            eos_token_id: The token that ends a text.
            init_decoder: A variant of `decoder` for the first step, which has no cache yet.
            model_type: Always 2, which stands for Whisper.
            no_repeat_ngram_size: No run of this many tokens may occur twice; 0 is off.
            no_speech_token_id: The token that says nobody is speaking.
            no_timestamps_token_id: The token that asks for text without times.
            pad_token_id: The token that fills out a text after its end.
            start_of_lm_token_id: Whisper's `startoflm` token.
            transcribe_token_id: The token that asks for the language spoken.
            translate_token_id: The token that asks for English.
            vocab_size: How many tokens exist; -1 reads it off the decoder.
        """

class WordConvEmbedding(Operator):
    """Embeds words by their spelling: looks up each character, convolves along the word and
    pools.

    `WordConvEmbedding(Sequence, W, B, C) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.WordConvEmbedding
    """

    Sequence: Member[Value]
    """The words, each a row of character numbers.

    Input 0. Type `T`: int32.
    """
    W: Member[Value]
    """The convolution's filters.

    Input 1. Type `T1`: float.
    """
    B: Member[Value]
    """One bias for each filter.

    Input 2. Type `T1`: float.
    """
    C: Member[Value]
    """The table with a row for each character.

    Input 3. Type `T1`: float.
    """
    Y: Member[Value]
    """A vector for each word.

    Output 0. Type `T1`: float.
    """
    char_embedding_size: AttributeMember[int | None]
    """How many features a character has.

    Optional attribute.
    """
    conv_window_size: AttributeMember[int | None]
    """How many neighboring characters a filter spans.

    Optional attribute.
    """
    embedding_size: AttributeMember[int | None]
    """How many features a word gets, one from each filter.

    Optional attribute.
    """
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
    ) -> NodeProto:
        """A checked node `WordConvEmbedding(Sequence, W, B, C) -> Y`. Raises `OperatorError`.

        Embeds words by their spelling: looks up each character, convolves along the word
        and pools.

        Args:
            Sequence: The words, each a row of character numbers.
            W: The convolution's filters.
            B: One bias for each filter.
            C: The table with a row for each character.
            char_embedding_size: How many features a character has.
            conv_window_size: How many neighboring characters a filter spans.
            embedding_size: How many features a word gets, one from each filter.
        """
