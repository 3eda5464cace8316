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
    max_length: Member[Value] = port_member()
    min_length: Member[Value | None] = port_member()
    num_beams: Member[Value] = port_member()
    num_return_sequences: Member[Value] = port_member()
    length_penalty: Member[Value | None] = port_member()
    repetition_penalty: Member[Value | None] = port_member()
    vocab_mask: Member[Value | None] = port_member()
    prefix_vocab_mask: Member[Value | None] = port_member()
    attention_mask: Member[Value | None] = port_member()
    decoder_input_ids: Member[Value | None] = port_member()
    logits_processor: Member[Value | None] = port_member()
    cross_qk_layer_head: Member[Value | None] = port_member()
    extra_decoding_ids: Member[Value | None] = port_member()
    temperature: Member[Value | None] = port_member()
    sequences: Member[Value] = port_member()
    sequences_scores: Member[Value | None] = port_member()
    scores: Member[Value | None] = port_member()
    cross_qk: Member[Value | None] = port_member()
    non_speech_probs: Member[Value | None] = port_member()
    beginning_timestamp_token_id: AttributeMember[int | None] = attribute_member()
    decoder: AttributeMember[Graph] = attribute_member()
    decoder_output_cross_qk: AttributeMember[int | None] = attribute_member()
    decoder_start_token_id: AttributeMember[int] = attribute_member()
    early_stopping: AttributeMember[int] = attribute_member()
    encoder: AttributeMember[Graph | None] = attribute_member()
    eos_token_id: AttributeMember[int] = attribute_member()
    init_decoder: AttributeMember[Graph | None] = attribute_member()
    model_type: AttributeMember[int] = attribute_member()
    no_repeat_ngram_size: AttributeMember[int] = attribute_member()
    no_speech_token_id: AttributeMember[int | None] = attribute_member()
    no_timestamps_token_id: AttributeMember[int | None] = attribute_member()
    pad_token_id: AttributeMember[int] = attribute_member()
    start_of_lm_token_id: AttributeMember[int | None] = attribute_member()
    transcribe_token_id: AttributeMember[int | None] = attribute_member()
    translate_token_id: AttributeMember[int | None] = attribute_member()
    vocab_size: AttributeMember[int] = attribute_member()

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
