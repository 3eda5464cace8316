# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NGramHashMapping."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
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

SIGNATURES = signatures("com.microsoft", "NGramHashMapping")


class NGramHashMapping(Operator, domain="com.microsoft", op_type="NGramHashMapping"):
    """Hashes the n-grams that end at each token into rows of an Engram memory.

    `NGramHashMapping(input_ids, multipliers, vocab_sizes, past_ids?, head_offsets?,
    eos_token_id?, segment_ids?) -> hash_ids, present_ids?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NGramHashMapping
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """The tokens, [batch, sequence].

    Input 0. Type `M`: int32, int64.
    """

    multipliers: Member[Value] = port_member()
    """A factor for each place in an n-gram; the products are combined by xor.

    Input 1. Type `M`: int32, int64.
    """

    vocab_sizes: Member[Value] = port_member()
    """Each head's table size, which its hash is reduced to.

    Input 2. Type `M`: int32, int64.
    """

    past_ids: Member[Value | None] = port_member()
    """The previous call's `present_ids`.

    Optional input 3. Type `M`: int32, int64.
    """

    head_offsets: Member[Value | None] = port_member()
    """Added to each head's hash, so that all can share a table.

    Optional input 4. Type `M`: int32, int64.
    """

    eos_token_id: Member[Value | None] = port_member()
    """The token that closes a text; if given, it also stands in for missing history.

    Optional input 5. Type `M`: int32, int64.
    """

    segment_ids: Member[Value | None] = port_member()
    """Which text each token belongs to; no n-gram spans two.

    Optional input 6. Type: int32.
    """

    hash_ids: Member[Value] = port_member()
    """For each token, a hash for every length of n-gram and every head, shortest first.

    Output 0. Type `M`: int32, int64.
    """

    present_ids: Member[Value | None] = port_member()
    """Each sample's last `max_ngram_size - 1` tokens, to feed to the next call.

    Optional output 1. Type `M`: int32, int64.
    """

    max_ngram_size: AttributeMember[int] = attribute_member()
    """The longest n-gram hashed; the shortest is a pair.

    Required attribute.
    """

    n_head_per_ngram: AttributeMember[int] = attribute_member()
    """How many hashes each length of n-gram gets.

    Required attribute.
    """

    pad_id: AttributeMember[int] = attribute_member()
    """Stands in for tokens from before the start.

    Required attribute.
    """

    reset_on_eos: AttributeMember[int] = attribute_member()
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
        return make_node(
            cls,
            [
                input_ids,
                multipliers,
                vocab_sizes,
                past_ids,
                head_offsets,
                eos_token_id,
                segment_ids,
            ],
            outputs,
            name,
            {
                "max_ngram_size": max_ngram_size,
                "n_head_per_ngram": n_head_per_ngram,
                "pad_id": pad_id,
                "reset_on_eos": reset_on_eos,
            },
        )
