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
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    K: Member[Value] = port_member()
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    V: Member[Value] = port_member()
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """

    attn_mask: Member[Value | None] = port_member()
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """

    nonpad_kv_seqlen: Member[Value | None] = port_member()
    """How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.

    From opset 23: absent (None). From opset 24: optional input 6. Type: int64.
    """

    Y: Member[Value] = port_member()
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """

    qk_matmul_output: Member[Value | None] = port_member()
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """

    is_causal: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """

    left_window_size: AttributeMember[int | None] = attribute_member()
    """How many earlier tokens a query can see; -1 for all.

    From opset 23: absent (None). From opset 25: attribute, by default -1.
    """

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads the queries are cut into.

    Optional attribute.
    """

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """

    right_window_size: AttributeMember[int | None] = attribute_member()
    """How many later tokens a query can see; -1 for all.

    From opset 23: absent (None). From opset 25: attribute, by default -1.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    softcap: AttributeMember[float] = attribute_member()
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which Softmax is worked out.

    Optional attribute.
    """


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
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    K: Member[Value] = port_member()
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    V: Member[Value] = port_member()
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """

    attn_mask: Member[Value | None] = port_member()
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """

    qk_matmul_output: Member[Value | None] = port_member()
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """

    is_causal: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads the queries are cut into.

    Optional attribute.
    """

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    softcap: AttributeMember[float] = attribute_member()
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which Softmax is worked out.

    Optional attribute.
    """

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
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    K: Member[Value] = port_member()
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    V: Member[Value] = port_member()
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """

    attn_mask: Member[Value | None] = port_member()
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """

    nonpad_kv_seqlen: Member[Value | None] = port_member()
    """How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.

    Optional input 6. Type: int64.
    """

    Y: Member[Value] = port_member()
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """

    qk_matmul_output: Member[Value | None] = port_member()
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """

    is_causal: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads the queries are cut into.

    Optional attribute.
    """

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    softcap: AttributeMember[float] = attribute_member()
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which Softmax is worked out.

    Optional attribute.
    """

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
    """The queries: [batch, heads, queries, width], or [batch, queries, heads * width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    K: Member[Value] = port_member()
    """The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    V: Member[Value] = port_member()
    """The new values, laid out like `K`, though their width may differ.

    Input 2. Type `T2`: bfloat16, double, float, float16.
    """

    attn_mask: Member[Value | None] = port_member()
    """Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and a number
    is added to its score.

    Optional input 3. Type `U`: bfloat16, bool, double, float, float16, int8, int16, int32,
    int64, uint8, uint16, uint32, uint64.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past, width].

    Optional input 4. Type `T1`: bfloat16, double, float, float16.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, [batch, kv heads, past, value width].

    Optional input 5. Type `T2`: bfloat16, double, float, float16.
    """

    nonpad_kv_seqlen: Member[Value | None] = port_member()
    """How many keys are real in each sample, [batch], when `K` and `V` are a padded cache.

    Optional input 6. Type: int64.
    """

    Y: Member[Value] = port_member()
    """A mix of values for each query, laid out like `Q` with the values' width.

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys appended, for the next call.

    Optional output 1. Type `T1`: bfloat16, double, float, float16.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values appended, for the next call.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """

    qk_matmul_output: Member[Value | None] = port_member()
    """The scores, for inspection: [batch, heads, queries, all keys].

    Optional output 3. Type `T1`: bfloat16, double, float, float16.
    """

    is_causal: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Optional attribute.
    """

    left_window_size: AttributeMember[int] = attribute_member()
    """How many earlier tokens a query can see; -1 for all.

    Attribute, by default -1.
    """

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads the queries are cut into.

    Optional attribute.
    """

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """When the scores are copied out: 0 at once, 1 once capped, 2 once masked too, 3 after
    Softmax.

    Attribute, by default 0.
    """

    right_window_size: AttributeMember[int] = attribute_member()
    """How many later tokens a query can see; -1 for all.

    Attribute, by default -1.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    softcap: AttributeMember[float] = attribute_member()
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Attribute, by default 0.0.
    """

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which Softmax is worked out.

    Optional attribute.
    """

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
