# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Attention."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Attention")


class Attention(Operator, domain="", op_type="Attention"):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, in any opset. Its versions: 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    K: Member[Value] = port_member()
    V: Member[Value] = port_member()
    attn_mask: Member[Value | None] = port_member()
    past_key: Member[Value | None] = port_member()
    past_value: Member[Value | None] = port_member()
    nonpad_kv_seqlen: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    present_key: Member[Value | None] = port_member()
    present_value: Member[Value | None] = port_member()
    qk_matmul_output: Member[Value | None] = port_member()
    is_causal: AttributeMember[int] = attribute_member()
    kv_num_heads: AttributeMember[int | None] = attribute_member()
    left_window_size: AttributeMember[int | None] = attribute_member()
    q_num_heads: AttributeMember[int | None] = attribute_member()
    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    right_window_size: AttributeMember[int | None] = attribute_member()
    scale: AttributeMember[float | None] = attribute_member()
    softcap: AttributeMember[float] = attribute_member()
    softmax_precision: AttributeMember[DataType | None] = attribute_member()


class Attention_23(Operator, domain="", op_type="Attention"):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?) -> Y, present_key?,
    present_value?, qk_matmul_output?`, version 23.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _made_for = 23
    _versions = (23,)
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    K: Member[Value] = port_member()
    V: Member[Value] = port_member()
    attn_mask: Member[Value | None] = port_member()
    past_key: Member[Value | None] = port_member()
    past_value: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    present_key: Member[Value | None] = port_member()
    present_value: Member[Value | None] = port_member()
    qk_matmul_output: Member[Value | None] = port_member()
    is_causal: AttributeMember[int] = attribute_member()
    kv_num_heads: AttributeMember[int | None] = attribute_member()
    q_num_heads: AttributeMember[int | None] = attribute_member()
    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    scale: AttributeMember[float | None] = attribute_member()
    softcap: AttributeMember[float] = attribute_member()
    softmax_precision: AttributeMember[DataType | None] = attribute_member()

    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        attn_mask: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        is_causal: int | None = None,
        kv_num_heads: int | None = None,
        q_num_heads: int | None = None,
        qk_matmul_output_mode: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto:
        """A checked node `Attention(Q, K, V, attn_mask?, past_key?, past_value?) -> Y,
        present_key?, present_value?, qk_matmul_output?`. Raises `OperatorError`.

        Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T +
        mask) @ V`, head by head.

        Args:
            Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width].
            K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].
            V: The new values, laid out like `K`, though their width may differ.
            attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number is added to its score.
            past_key: Keys of earlier calls, [batch, kv heads, past, width].
            past_value: Values of earlier calls, [batch, kv heads, past, value width].
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after Softmax.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            softmax_precision: The element type in which Softmax is worked out.
        """
        return make_node(
            cls,
            [Q, K, V, attn_mask, past_key, past_value],
            outputs,
            name,
            {
                "is_causal": is_causal,
                "kv_num_heads": kv_num_heads,
                "q_num_heads": q_num_heads,
                "qk_matmul_output_mode": qk_matmul_output_mode,
                "scale": scale,
                "softcap": softcap,
                "softmax_precision": softmax_precision,
            },
        )


class Attention_24(Operator, domain="", op_type="Attention"):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, version 24.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _made_for = 24
    _versions = (24,)
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    K: Member[Value] = port_member()
    V: Member[Value] = port_member()
    attn_mask: Member[Value | None] = port_member()
    past_key: Member[Value | None] = port_member()
    past_value: Member[Value | None] = port_member()
    nonpad_kv_seqlen: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    present_key: Member[Value | None] = port_member()
    present_value: Member[Value | None] = port_member()
    qk_matmul_output: Member[Value | None] = port_member()
    is_causal: AttributeMember[int] = attribute_member()
    kv_num_heads: AttributeMember[int | None] = attribute_member()
    q_num_heads: AttributeMember[int | None] = attribute_member()
    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    scale: AttributeMember[float | None] = attribute_member()
    softcap: AttributeMember[float] = attribute_member()
    softmax_precision: AttributeMember[DataType | None] = attribute_member()

    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        attn_mask: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        nonpad_kv_seqlen: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        is_causal: int | None = None,
        kv_num_heads: int | None = None,
        q_num_heads: int | None = None,
        qk_matmul_output_mode: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto:
        """A checked node `Attention(Q, K, V, attn_mask?, past_key?, past_value?,
        nonpad_kv_seqlen?) -> Y, present_key?, present_value?, qk_matmul_output?`. Raises
        `OperatorError`.

        Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T +
        mask) @ V`, head by head.

        Args:
            Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width].
            K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].
            V: The new values, laid out like `K`, though their width may differ.
            attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number is added to its score.
            past_key: Keys of earlier calls, [batch, kv heads, past, width].
            past_value: Values of earlier calls, [batch, kv heads, past, value width].
            nonpad_kv_seqlen: How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after Softmax.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            softmax_precision: The element type in which Softmax is worked out.
        """
        return make_node(
            cls,
            [Q, K, V, attn_mask, past_key, past_value, nonpad_kv_seqlen],
            outputs,
            name,
            {
                "is_causal": is_causal,
                "kv_num_heads": kv_num_heads,
                "q_num_heads": q_num_heads,
                "qk_matmul_output_mode": qk_matmul_output_mode,
                "scale": scale,
                "softcap": softcap,
                "softmax_precision": softmax_precision,
            },
        )


class Attention_25(Operator, domain="", op_type="Attention"):
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @
    V`, head by head.

    `Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, version 25.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (25,)
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    K: Member[Value] = port_member()
    V: Member[Value] = port_member()
    attn_mask: Member[Value | None] = port_member()
    past_key: Member[Value | None] = port_member()
    past_value: Member[Value | None] = port_member()
    nonpad_kv_seqlen: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    present_key: Member[Value | None] = port_member()
    present_value: Member[Value | None] = port_member()
    qk_matmul_output: Member[Value | None] = port_member()
    is_causal: AttributeMember[int] = attribute_member()
    kv_num_heads: AttributeMember[int | None] = attribute_member()
    left_window_size: AttributeMember[int] = attribute_member()
    q_num_heads: AttributeMember[int | None] = attribute_member()
    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    right_window_size: AttributeMember[int] = attribute_member()
    scale: AttributeMember[float | None] = attribute_member()
    softcap: AttributeMember[float] = attribute_member()
    softmax_precision: AttributeMember[DataType | None] = attribute_member()

    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        attn_mask: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        nonpad_kv_seqlen: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        is_causal: int | None = None,
        kv_num_heads: int | None = None,
        left_window_size: int | None = None,
        q_num_heads: int | None = None,
        qk_matmul_output_mode: int | None = None,
        right_window_size: int | None = None,
        scale: float | None = None,
        softcap: float | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto:
        """A checked node `Attention(Q, K, V, attn_mask?, past_key?, past_value?,
        nonpad_kv_seqlen?) -> Y, present_key?, present_value?, qk_matmul_output?`. Raises
        `OperatorError`.

        Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T +
        mask) @ V`, head by head.

        Args:
            Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width].
            K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].
            V: The new values, laid out like `K`, though their width may differ.
            attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number is added to its score.
            past_key: Keys of earlier calls, [batch, kv heads, past, width].
            past_value: Values of earlier calls, [batch, kv heads, past, value width].
            nonpad_kv_seqlen: How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            left_window_size: How many earlier tokens a query can see; -1 for all.
            q_num_heads: How many heads the queries are cut into.
            qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after Softmax.
            right_window_size: How many later tokens a query can see; -1 for all.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            softmax_precision: The element type in which Softmax is worked out.
        """
        return make_node(
            cls,
            [Q, K, V, attn_mask, past_key, past_value, nonpad_kv_seqlen],
            outputs,
            name,
            {
                "is_causal": is_causal,
                "kv_num_heads": kv_num_heads,
                "left_window_size": left_window_size,
                "q_num_heads": q_num_heads,
                "qk_matmul_output_mode": qk_matmul_output_mode,
                "right_window_size": right_window_size,
                "scale": scale,
                "softcap": softcap,
                "softmax_precision": softmax_precision,
            },
        )
