# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SparseAttention."""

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

SIGNATURES = signatures("com.microsoft", "SparseAttention")


class SparseAttention(Operator, domain="com.microsoft", op_type="SparseAttention"):
    """GroupQueryAttention that scores only the blocks of a fixed sparse pattern.

    `SparseAttention(query, key?, value?, past_key, past_value, block_row_indices,
    block_col_indices, total_sequence_length, key_total_sequence_lengths, cos_cache?,
    sin_cache?) -> output, present_key, present_value`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparseAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value | None] = port_member()
    """The new keys, [batch, sequence, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value | None] = port_member()
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    past_key: Member[Value] = port_member()
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Input 3. Type `T`: bfloat16, float, float16.
    """

    past_value: Member[Value] = port_member()
    """Values of earlier calls, laid out like `past_key`.

    Input 4. Type `T`: bfloat16, float, float16.
    """

    block_row_indices: Member[Value] = port_member()
    """For each pattern, where each row of blocks begins in `block_col_indices`.

    Input 5. Type `M`: int32.
    """

    block_col_indices: Member[Value] = port_member()
    """For each pattern, the columns of its blocks, row after row.

    Input 6. Type `M`: int32.
    """

    total_sequence_length: Member[Value] = port_member()
    """A scalar: the longest sample's length, past included.

    Input 7. Type `M`: int32.
    """

    key_total_sequence_lengths: Member[Value] = port_member()
    """Each sample's real length, past included: [batch].

    Input 8. Type `M`: int32.
    """

    cos_cache: Member[Value | None] = port_member()
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 9. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value | None] = port_member()
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_key: Member[Value] = port_member()
    """`past_key` with the new keys added, for the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    present_value: Member[Value] = port_member()
    """`past_value` with the new values added, for the next call.

    Output 2. Type `T`: bfloat16, float, float16.
    """

    do_rotary: AttributeMember[int | None] = attribute_member()
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """

    kv_num_heads: AttributeMember[int] = attribute_member()
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    rotary_interleaved: AttributeMember[int | None] = attribute_member()
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    sparse_block_size: AttributeMember[int] = attribute_member()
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
        return make_node(
            cls,
            [
                query,
                key,
                value,
                past_key,
                past_value,
                block_row_indices,
                block_col_indices,
                total_sequence_length,
                key_total_sequence_lengths,
                cos_cache,
                sin_cache,
            ],
            outputs,
            name,
            {
                "do_rotary": do_rotary,
                "kv_num_heads": kv_num_heads,
                "num_heads": num_heads,
                "rotary_interleaved": rotary_interleaved,
                "scale": scale,
                "sparse_block_size": sparse_block_size,
            },
        )
