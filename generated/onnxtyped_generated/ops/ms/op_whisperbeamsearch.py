# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator WhisperBeamSearch."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Graph,
    GraphProto,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "WhisperBeamSearch")


class WhisperBeamSearch(Operator, domain="com.microsoft", op_type="WhisperBeamSearch"):
    """BeamSearch for Whisper's speech recognition, which can also give the attention that word
    timing needs.

    `WhisperBeamSearch(input_ids, max_length, min_length?, num_beams, num_return_sequences,
    length_penalty?, repetition_penalty?, vocab_mask?, prefix_vocab_mask?, attention_mask?,
    decoder_input_ids?, logits_processor?, cross_qk_layer_head?, extra_decoding_ids?,
    temperature?) -> sequences, sequences_scores?, scores?, cross_qk?, non_speech_probs?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.WhisperBeamSearch
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """The audio's log-mel features, despite the name: [batch, bands, frames].

    Input 0. Type `F`: float, float16, int32.
    """

    max_length: Member[Value] = port_member()
    """The length at which generation is cut off.

    Input 1. Type `I`: int32.
    """

    min_length: Member[Value | None] = port_member()
    """The length before which a text may not end.

    Optional input 2. Type `I`: int32.
    """

    num_beams: Member[Value] = port_member()
    """How many candidates are kept alive for each prompt.

    Input 3. Type `I`: int32.
    """

    num_return_sequences: Member[Value] = port_member()
    """How many of the best candidates each prompt gives back.

    Input 4. Type `I`: int32.
    """

    length_penalty: Member[Value | None] = port_member()
    """The power of its length that a finished score is divided by; higher favors long texts.

    Optional input 5. Type `T`: float, float16.
    """

    repetition_penalty: Member[Value | None] = port_member()
    """Above 1, makes tokens that have already appeared less likely.

    Optional input 6. Type `T`: float, float16.
    """

    vocab_mask: Member[Value | None] = port_member()
    """Zero for the tokens that are banned throughout, [vocabulary].

    Optional input 7. Type `M`: int32.
    """

    prefix_vocab_mask: Member[Value | None] = port_member()
    """Zero for the tokens that may not come first, [batch, vocabulary].

    Optional input 8. Type `M`: int32.
    """

    attention_mask: Member[Value | None] = port_member()
    """Zero at the prompts' padding, [batch, sequence].

    Optional input 9. Type `I`: int32.
    """

    decoder_input_ids: Member[Value | None] = port_member()
    """Tokens that the decoder is made to begin with.

    Optional input 10. Type `I`: int32.
    """

    logits_processor: Member[Value | None] = port_member()
    """The number of a model's special rule for adjusting scores; 0 for none.

    Optional input 11. Type `I`: int32.
    """

    cross_qk_layer_head: Member[Value | None] = port_member()
    """Which heads `cross_qk` reports, as rows of layer and head; absent, all.

    Optional input 12. Type `I`: int32.
    """

    extra_decoding_ids: Member[Value | None] = port_member()
    """More forced tokens after `decoder_input_ids`, whose attention is reported too.

    Optional input 13. Type `I`: int32.
    """

    temperature: Member[Value | None] = port_member()
    """Divides the scores: below 1 sharpens them.

    Optional input 14. Type `T`: float, float16.
    """

    sequences: Member[Value] = port_member()
    """The tokens of the best transcripts, [batch, returned, max_length].

    Output 0. Type `I`: int32.
    """

    sequences_scores: Member[Value | None] = port_member()
    """How good each returned text is, [batch, returned].

    Optional output 1. Type `T`: float, float16.
    """

    scores: Member[Value | None] = port_member()
    """Every token's score at every step, [steps, batch, beams, vocabulary].

    Optional output 2. Type `T`: float, float16.
    """

    cross_qk: Member[Value | None] = port_member()
    """How strongly each token attended to each frame of audio.

    Optional output 3. Type `V`: float.
    """

    non_speech_probs: Member[Value | None] = port_member()
    """The chance that each clip holds no speech, [batch].

    Optional output 4. Type `T`: float, float16.
    """

    beginning_timestamp_token_id: AttributeMember[int | None] = attribute_member()
    """The lowest of the tokens that stand for times.

    Optional attribute.
    """

    decoder: AttributeMember[Graph] = attribute_member()
    """The graph that is run for each new token.

    Required attribute.
    """

    decoder_output_cross_qk: AttributeMember[int | None] = attribute_member()
    """1 when `decoder` gives out its cross-attention scores.

    Optional attribute.
    """

    decoder_start_token_id: AttributeMember[int] = attribute_member()
    """The token that a decoder is first fed.

    Attribute, by default -1.
    """

    early_stopping: AttributeMember[int] = attribute_member()
    """1 ends the search once enough candidates have finished.

    Attribute, by default 0.
    """

    encoder: AttributeMember[Graph | None] = attribute_member()
    """The graph that reads the prompt, once, in models with an encoder.

    Optional attribute.
    """

    eos_token_id: AttributeMember[int] = attribute_member()
    """The token that ends a text.

    Required attribute.
    """

    init_decoder: AttributeMember[Graph | None] = attribute_member()
    """A variant of `decoder` for the first step, which has no cache yet.

    Optional attribute.
    """

    model_type: AttributeMember[int] = attribute_member()
    """Always 2, which stands for Whisper.

    Attribute, by default 2.
    """

    no_repeat_ngram_size: AttributeMember[int] = attribute_member()
    """No run of this many tokens may occur twice; 0 is off.

    Attribute, by default 0.
    """

    no_speech_token_id: AttributeMember[int | None] = attribute_member()
    """The token that says nobody is speaking.

    Optional attribute.
    """

    no_timestamps_token_id: AttributeMember[int | None] = attribute_member()
    """The token that asks for text without times.

    Optional attribute.
    """

    pad_token_id: AttributeMember[int] = attribute_member()
    """The token that fills out a text after its end.

    Required attribute.
    """

    start_of_lm_token_id: AttributeMember[int | None] = attribute_member()
    """Whisper's `startoflm` token.

    Optional attribute.
    """

    transcribe_token_id: AttributeMember[int | None] = attribute_member()
    """The token that asks for the language spoken.

    Optional attribute.
    """

    translate_token_id: AttributeMember[int | None] = attribute_member()
    """The token that asks for English.

    Optional attribute.
    """

    vocab_size: AttributeMember[int] = attribute_member()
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
        return make_node(
            cls,
            [
                input_ids,
                max_length,
                min_length,
                num_beams,
                num_return_sequences,
                length_penalty,
                repetition_penalty,
                vocab_mask,
                prefix_vocab_mask,
                attention_mask,
                decoder_input_ids,
                logits_processor,
                cross_qk_layer_head,
                extra_decoding_ids,
                temperature,
            ],
            outputs,
            name,
            {
                "beginning_timestamp_token_id": beginning_timestamp_token_id,
                "decoder": decoder,
                "decoder_output_cross_qk": decoder_output_cross_qk,
                "decoder_start_token_id": decoder_start_token_id,
                "early_stopping": early_stopping,
                "encoder": encoder,
                "eos_token_id": eos_token_id,
                "init_decoder": init_decoder,
                "model_type": model_type,
                "no_repeat_ngram_size": no_repeat_ngram_size,
                "no_speech_token_id": no_speech_token_id,
                "no_timestamps_token_id": no_timestamps_token_id,
                "pad_token_id": pad_token_id,
                "start_of_lm_token_id": start_of_lm_token_id,
                "transcribe_token_id": transcribe_token_id,
                "translate_token_id": translate_token_id,
                "vocab_size": vocab_size,
            },
        )
