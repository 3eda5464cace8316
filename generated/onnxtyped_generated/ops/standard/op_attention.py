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
    """`Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, in any opset. Its versions: 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    V: Member[Value] = port_member()
    """Input 2."""

    attn_mask: Member[Value | None] = port_member()
    """Optional input 3."""

    past_key: Member[Value | None] = port_member()
    """Optional input 4."""

    past_value: Member[Value | None] = port_member()
    """Optional input 5."""

    nonpad_kv_seqlen: Member[Value | None] = port_member()
    """From opset 23: absent (None). From opset 24: optional input 6."""

    Y: Member[Value] = port_member()
    """Output 0."""

    present_key: Member[Value | None] = port_member()
    """Optional output 1."""

    present_value: Member[Value | None] = port_member()
    """Optional output 2."""

    qk_matmul_output: Member[Value | None] = port_member()
    """Optional output 3."""

    is_causal: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    left_window_size: AttributeMember[int | None] = attribute_member()
    """From opset 23: absent (None). From opset 25: attribute, by default -1."""

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    right_window_size: AttributeMember[int | None] = attribute_member()
    """From opset 23: absent (None). From opset 25: attribute, by default -1."""

    scale: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    softcap: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""


class Attention_23(Operator, domain="", op_type="Attention"):
    """`Attention(Q, K, V, attn_mask?, past_key?, past_value?) -> Y, present_key?,
    present_value?, qk_matmul_output?`, version 23.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (23,)
    _made_for = 23

    Q: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    V: Member[Value] = port_member()
    """Input 2."""

    attn_mask: Member[Value | None] = port_member()
    """Optional input 3."""

    past_key: Member[Value | None] = port_member()
    """Optional input 4."""

    past_value: Member[Value | None] = port_member()
    """Optional input 5."""

    Y: Member[Value] = port_member()
    """Output 0."""

    present_key: Member[Value | None] = port_member()
    """Optional output 1."""

    present_value: Member[Value | None] = port_member()
    """Optional output 2."""

    qk_matmul_output: Member[Value | None] = port_member()
    """Optional output 3."""

    is_causal: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    scale: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    softcap: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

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
    """`Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, version 24.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24,)
    _made_for = 24

    Q: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    V: Member[Value] = port_member()
    """Input 2."""

    attn_mask: Member[Value | None] = port_member()
    """Optional input 3."""

    past_key: Member[Value | None] = port_member()
    """Optional input 4."""

    past_value: Member[Value | None] = port_member()
    """Optional input 5."""

    nonpad_kv_seqlen: Member[Value | None] = port_member()
    """Optional input 6."""

    Y: Member[Value] = port_member()
    """Output 0."""

    present_key: Member[Value | None] = port_member()
    """Optional output 1."""

    present_value: Member[Value | None] = port_member()
    """Optional output 2."""

    qk_matmul_output: Member[Value | None] = port_member()
    """Optional output 3."""

    is_causal: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    scale: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    softcap: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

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
    """`Attention(Q, K, V, attn_mask?, past_key?, past_value?, nonpad_kv_seqlen?) -> Y,
    present_key?, present_value?, qk_matmul_output?`, version 25.

    https://onnx.ai/onnx/operators/onnx__Attention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (25,)
    _made_for = 25

    Q: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    V: Member[Value] = port_member()
    """Input 2."""

    attn_mask: Member[Value | None] = port_member()
    """Optional input 3."""

    past_key: Member[Value | None] = port_member()
    """Optional input 4."""

    past_value: Member[Value | None] = port_member()
    """Optional input 5."""

    nonpad_kv_seqlen: Member[Value | None] = port_member()
    """Optional input 6."""

    Y: Member[Value] = port_member()
    """Output 0."""

    present_key: Member[Value | None] = port_member()
    """Optional output 1."""

    present_value: Member[Value | None] = port_member()
    """Optional output 2."""

    qk_matmul_output: Member[Value | None] = port_member()
    """Optional output 3."""

    is_causal: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    kv_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    left_window_size: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    q_num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    qk_matmul_output_mode: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    right_window_size: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    scale: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    softcap: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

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
