# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DecoderAttention."""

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

SIGNATURES = signatures("com.microsoft", "DecoderAttention")


class DecoderAttention(Operator, domain="com.microsoft", op_type="DecoderAttention"):
    """Self- or cross-attention with projections and a cache, switched by flags at run time;
    time comes first.

    `DecoderAttention(query, key, q_weight, kv_weight, bias, key_padding_mask?, key_cache?,
    value_cache?, static_kv, use_past, has_layer_state, has_key_padding_mask) -> output,
    new_key_cache?, new_value_cache?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DecoderAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The features that ask, [queries, batch, hidden].

    Input 0. Type `T`: float, float16.
    """

    key: Member[Value] = port_member()
    """The features that keys and values are both made from, [keys, batch, hidden].

    Input 1. Type `T`: float, float16.
    """

    q_weight: Member[Value] = port_member()
    """The query projection, [hidden, hidden].

    Input 2. Type `T`: float, float16.
    """

    kv_weight: Member[Value] = port_member()
    """Two projections side by side, for keys and for values, [hidden, 2 * hidden].

    Input 3. Type `T`: float, float16.
    """

    bias: Member[Value] = port_member()
    """Three biases end to end: for queries, keys and values.

    Input 4. Type `T`: float, float16.
    """

    key_padding_mask: Member[Value | None] = port_member()
    """Flags the keys that are padding, [batch, keys].

    Optional input 5. Type `B`: bool.
    """

    key_cache: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, heads, past, width].

    Optional input 6. Type `T`: float, float16.
    """

    value_cache: Member[Value | None] = port_member()
    """Values of earlier calls, laid out like `key_cache`.

    Optional input 7. Type `T`: float, float16.
    """

    static_kv: Member[Value] = port_member()
    """True for cross-attention, whose keys and values never grow.

    Input 8. Type `B`: bool.
    """

    use_past: Member[Value] = port_member()
    """True to read the caches.

    Input 9. Type `B`: bool.
    """

    has_layer_state: Member[Value] = port_member()
    """True when the layer keeps caches at all.

    Input 10. Type `B`: bool.
    """

    has_key_padding_mask: Member[Value] = port_member()
    """True to obey `key_padding_mask`.

    Input 11. Type `B`: bool.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [queries, batch, hidden].

    Output 0. Type `T`: float, float16.
    """

    new_key_cache: Member[Value | None] = port_member()
    """The keys to feed to the next call.

    Optional output 1. Type `T`: float, float16.
    """

    new_value_cache: Member[Value | None] = port_member()
    """The values to feed to the next call.

    Optional output 2. Type `T`: float, float16.
    """

    mask_filter_value: AttributeMember[float | None] = attribute_member()
    """The very negative score that a masked key gets.

    Optional attribute.
    """

    num_heads: AttributeMember[int] = attribute_member()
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
        return make_node(
            cls,
            [
                query,
                key,
                q_weight,
                kv_weight,
                bias,
                key_padding_mask,
                key_cache,
                value_cache,
                static_kv,
                use_past,
                has_layer_state,
                has_key_padding_mask,
            ],
            outputs,
            name,
            {"mask_filter_value": mask_filter_value, "num_heads": num_heads},
        )
