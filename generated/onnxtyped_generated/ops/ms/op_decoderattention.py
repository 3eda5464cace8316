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
    key: Member[Value] = port_member()
    q_weight: Member[Value] = port_member()
    kv_weight: Member[Value] = port_member()
    bias: Member[Value] = port_member()
    key_padding_mask: Member[Value | None] = port_member()
    key_cache: Member[Value | None] = port_member()
    value_cache: Member[Value | None] = port_member()
    static_kv: Member[Value] = port_member()
    use_past: Member[Value] = port_member()
    has_layer_state: Member[Value] = port_member()
    has_key_padding_mask: Member[Value] = port_member()
    output: Member[Value] = port_member()
    new_key_cache: Member[Value | None] = port_member()
    new_value_cache: Member[Value | None] = port_member()
    mask_filter_value: AttributeMember[float | None] = attribute_member()
    num_heads: AttributeMember[int] = attribute_member()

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
