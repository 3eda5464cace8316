# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Sampling."""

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

SIGNATURES = signatures("com.microsoft", "Sampling")


class Sampling(Operator, domain="com.microsoft", op_type="Sampling"):
    """Runs a whole generation loop, drawing each token at random from the likeliest.

    `Sampling(input_ids, max_length, min_length?, repetition_penalty?, vocab_mask?,
    prefix_vocab_mask?, attention_mask?, presence_mask?, seed?) -> sequences,
    filtered_logits?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Sampling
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

    presence_mask: Member[Value | None] = port_member()
    """Marks the tokens that `presence_penalty` falls on, [batch, vocabulary].

    Optional input 7. Type `I`: int32.
    """

    seed: Member[Value | None] = port_member()
    """Makes the draws repeatable.

    Optional input 8. Type `I`: int32.
    """

    sequences: Member[Value] = port_member()
    """The tokens of the texts, [batch, max_length].

    Output 0. Type `I`: int32.
    """

    filtered_logits: Member[Value | None] = port_member()
    """The scores that were drawn from, for inspection: [batch, vocabulary].

    Optional output 1. Type `T`: float.
    """

    custom: AttributeMember[int] = attribute_member()
    """1 switches to onnxruntime's alternative way of filtering.

    Attribute, by default 0.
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

    filter_value: AttributeMember[float] = attribute_member()
    """The score that rejected tokens get.

    Attribute, by default -1e+20.
    """

    init_decoder: AttributeMember[Graph | None] = attribute_member()
    """A variant of `decoder` for the first step, which has no cache yet.

    Optional attribute.
    """

    min_tokens_to_keep: AttributeMember[int] = attribute_member()
    """How many candidates always survive `top_p`.

    Attribute, by default 0.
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

    presence_penalty: AttributeMember[float] = attribute_member()
    """Taken off the scores of marked tokens.

    Attribute, by default 0.0.
    """

    temperature: AttributeMember[float] = attribute_member()
    """Divides the scores: below 1 is more predictable, and above 1 more varied.

    Attribute, by default 1.0.
    """

    top_p: AttributeMember[float] = attribute_member()
    """Draws only among the likeliest tokens, until their chances reach this total.

    Attribute, by default 0.0.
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
                presence_mask,
                seed,
            ],
            outputs,
            name,
            {
                "custom": custom,
                "decoder": decoder,
                "decoder_start_token_id": decoder_start_token_id,
                "encoder": encoder,
                "eos_token_id": eos_token_id,
                "filter_value": filter_value,
                "init_decoder": init_decoder,
                "min_tokens_to_keep": min_tokens_to_keep,
                "model_type": model_type,
                "no_repeat_ngram_size": no_repeat_ngram_size,
                "pad_token_id": pad_token_id,
                "presence_penalty": presence_penalty,
                "temperature": temperature,
                "top_p": top_p,
                "vocab_size": vocab_size,
            },
        )
