# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GreedySearch."""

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

SIGNATURES = signatures("com.microsoft", "GreedySearch")


class GreedySearch(Operator, domain="com.microsoft", op_type="GreedySearch"):
    """Runs a whole generation loop, always taking the likeliest token.

    `GreedySearch(input_ids, max_length, min_length?, repetition_penalty?, vocab_mask?,
    prefix_vocab_mask?, attention_mask?) -> sequences`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GreedySearch
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """The prompts' tokens, [batch, sequence].

    Input 0. Type `I`: int32.
    """

    max_length: Member[Value] = port_member()
    """The length at which generation is cut off.

    Input 1. Type `I`: int32.
    """

    min_length: Member[Value | None] = port_member()
    """The length before which a text may not end.

    Optional input 2. Type `I`: int32.
    """

    repetition_penalty: Member[Value | None] = port_member()
    """Above 1, makes tokens that have already appeared less likely.

    Optional input 3. Type `T`: float.
    """

    vocab_mask: Member[Value | None] = port_member()
    """Zero for the tokens that are banned throughout, [vocabulary].

    Optional input 4. Type `I`: int32.
    """

    prefix_vocab_mask: Member[Value | None] = port_member()
    """Zero for the tokens that may not come first, [batch, vocabulary].

    Optional input 5. Type `I`: int32.
    """

    attention_mask: Member[Value | None] = port_member()
    """Zero at the prompts' padding, [batch, sequence].

    Optional input 6. Type `I`: int32.
    """

    sequences: Member[Value] = port_member()
    """The tokens of the texts, [batch, max_length].

    Output 0. Type `I`: int32.
    """

    decoder: AttributeMember[Graph] = attribute_member()
    """The graph that is run for each new token.

    Required attribute.
    """

    decoder_start_token_id: AttributeMember[int] = attribute_member()
    """The token that a decoder is first fed.

    Attribute, by default -1.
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
        return make_node(
            cls,
            [
                input_ids,
                max_length,
                min_length,
                repetition_penalty,
                vocab_mask,
                prefix_vocab_mask,
                attention_mask,
            ],
            outputs,
            name,
            {
                "decoder": decoder,
                "decoder_start_token_id": decoder_start_token_id,
                "encoder": encoder,
                "eos_token_id": eos_token_id,
                "init_decoder": init_decoder,
                "model_type": model_type,
                "no_repeat_ngram_size": no_repeat_ngram_size,
                "pad_token_id": pad_token_id,
                "vocab_size": vocab_size,
            },
        )
