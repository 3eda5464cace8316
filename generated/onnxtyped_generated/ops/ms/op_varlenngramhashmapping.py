# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator VarlenNGramHashMapping."""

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

SIGNATURES = signatures("com.microsoft", "VarlenNGramHashMapping")


class VarlenNGramHashMapping(Operator, domain="com.microsoft", op_type="VarlenNGramHashMapping"):
    """NGramHashMapping on samples of unequal length that lie end to end.

    `VarlenNGramHashMapping(input_ids, multipliers, vocab_sizes, cumulative_sequence_length,
    past_ids?, head_offsets?, eos_token_id?, segment_ids?, past_segment_ids?,
    capture_count?) -> hash_ids, present_ids?, present_segment_ids?, state_update?`, version
    1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.VarlenNGramHashMapping
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """All samples' tokens, as one vector.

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

    cumulative_sequence_length: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 3. Type `S`: int32.
    """

    past_ids: Member[Value | None] = port_member()
    """The previous call's `present_ids`.

    Optional input 4. Type `M`: int32, int64.
    """

    head_offsets: Member[Value | None] = port_member()
    """Added to each head's hash, so that all can share a table.

    Optional input 5. Type `M`: int32, int64.
    """

    eos_token_id: Member[Value | None] = port_member()
    """The token that closes a text; if given, it also stands in for missing history.

    Optional input 6. Type `M`: int32, int64.
    """

    segment_ids: Member[Value | None] = port_member()
    """Which text each token belongs to; no n-gram spans two.

    Optional input 7. Type: int32.
    """

    past_segment_ids: Member[Value | None] = port_member()
    """The previous call's `present_segment_ids`.

    Optional input 8. Type `S`: int32.
    """

    capture_count: Member[Value | None] = port_member()
    """How many of each sample's first new tokens to record, [batch].

    Optional input 9. Type `S`: int32.
    """

    hash_ids: Member[Value] = port_member()
    """For each token, a hash for every length of n-gram and every head, shortest first.

    Output 0. Type `M`: int32, int64.
    """

    present_ids: Member[Value | None] = port_member()
    """Each sample's last `max_ngram_size - 1` tokens, to feed to the next call.

    Optional output 1. Type `M`: int32, int64.
    """

    present_segment_ids: Member[Value | None] = port_member()
    """Which text each of `present_ids` belongs to.

    Optional output 2. Type `S`: int32.
    """

    state_update: Member[Value | None] = port_member()
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 3. Type `M`: int32, int64.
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

    state_update_capacity: AttributeMember[int] = attribute_member()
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
        return make_node(
            cls,
            [
                input_ids,
                multipliers,
                vocab_sizes,
                cumulative_sequence_length,
                past_ids,
                head_offsets,
                eos_token_id,
                segment_ids,
                past_segment_ids,
                capture_count,
            ],
            outputs,
            name,
            {
                "max_ngram_size": max_ngram_size,
                "n_head_per_ngram": n_head_per_ngram,
                "pad_id": pad_id,
                "reset_on_eos": reset_on_eos,
                "state_update_capacity": state_update_capacity,
            },
        )
