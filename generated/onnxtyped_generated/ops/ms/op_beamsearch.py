# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BeamSearch."""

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

SIGNATURES = signatures("com.microsoft", "BeamSearch")


class BeamSearch(Operator, domain="com.microsoft", op_type="BeamSearch"):
    """Runs a whole generation loop, keeping the few likeliest texts alive at each step.

    `BeamSearch(input_ids, max_length, min_length?, num_beams, num_return_sequences,
    length_penalty?, repetition_penalty?, vocab_mask?, prefix_vocab_mask?, attention_mask?,
    decoder_input_ids?, logits_processor?) -> sequences, sequences_scores?, scores?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BeamSearch
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """The prompts' tokens, [batch, sequence].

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

    sequences: Member[Value] = port_member()
    """The tokens of the best texts, [batch, returned, max_length].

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

    decoder: AttributeMember[Graph] = attribute_member()
    """The graph that is run for each new token.

    Required attribute.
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
    """0 when there is only a decoder; 1 when an encoder comes first.

    Attribute, by default 0.
    """

    no_repeat_ngram_size: AttributeMember[int] = attribute_member()
    """No run of this many tokens may occur twice; 0 is off.

    Attribute, by default 0.
    """

    pad_token_id: AttributeMember[int] = attribute_member()
    """The token that fills out a text after its end.

    Required attribute.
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
            ],
            outputs,
            name,
            {
                "decoder": decoder,
                "decoder_start_token_id": decoder_start_token_id,
                "early_stopping": early_stopping,
                "encoder": encoder,
                "eos_token_id": eos_token_id,
                "init_decoder": init_decoder,
                "model_type": model_type,
                "no_repeat_ngram_size": no_repeat_ngram_size,
                "pad_token_id": pad_token_id,
                "vocab_size": vocab_size,
            },
        )
