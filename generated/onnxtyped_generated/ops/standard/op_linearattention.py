# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LinearAttention."""

from __future__ import annotations

from typing import Literal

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "LinearAttention")


class LinearAttention(Operator, domain="", op_type="LinearAttention"):
    """`LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state, states?`, in any opset. Its versions: 27, 29.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """Input 0."""

    key: Member[Value] = port_member()
    """Input 1."""

    value: Member[Value] = port_member()
    """Input 2."""

    past_state: Member[Value | None] = port_member()
    """Optional input 3."""

    decay: Member[Value | None] = port_member()
    """Optional input 4."""

    beta: Member[Value | None] = port_member()
    """Optional input 5."""

    output: Member[Value] = port_member()
    """Output 0."""

    present_state: Member[Value] = port_member()
    """Output 1."""

    states: Member[Value | None] = port_member()
    """From opset 27: absent (None). From opset 29: optional output 2."""

    chunk_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 64."""

    kv_num_heads: AttributeMember[int] = attribute_member()
    """Required attribute."""

    q_num_heads: AttributeMember[int] = attribute_member()
    """Required attribute."""

    scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """Attribute, by default 'gated_delta'."""

    v_num_heads: AttributeMember[int | None] = attribute_member()
    """From opset 27: absent (None). From opset 29: attribute, by default 0."""


class LinearAttention_27(Operator, domain="", op_type="LinearAttention"):
    """`LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state`, version 27.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (27,)
    _made_for = 27

    query: Member[Value] = port_member()
    """Input 0."""

    key: Member[Value] = port_member()
    """Input 1."""

    value: Member[Value] = port_member()
    """Input 2."""

    past_state: Member[Value | None] = port_member()
    """Optional input 3."""

    decay: Member[Value | None] = port_member()
    """Optional input 4."""

    beta: Member[Value | None] = port_member()
    """Optional input 5."""

    output: Member[Value] = port_member()
    """Output 0."""

    present_state: Member[Value] = port_member()
    """Output 1."""

    chunk_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 64."""

    kv_num_heads: AttributeMember[int] = attribute_member()
    """Required attribute."""

    q_num_heads: AttributeMember[int] = attribute_member()
    """Required attribute."""

    scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """Attribute, by default 'gated_delta'."""

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value,
        value: str | Value,
        past_state: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        chunk_size: int | None = None,
        kv_num_heads: int,
        q_num_heads: int,
        scale: float | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    ) -> NodeProto:
        """A checked node `LinearAttention(query, key, value, past_state?, decay?, beta?) ->
        output, present_state`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [query, key, value, past_state, decay, beta],
            outputs,
            name,
            {
                "chunk_size": chunk_size,
                "kv_num_heads": kv_num_heads,
                "q_num_heads": q_num_heads,
                "scale": scale,
                "update_rule": update_rule,
            },
        )


class LinearAttention_29(Operator, domain="", op_type="LinearAttention"):
    """`LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state, states?`, version 29.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    query: Member[Value] = port_member()
    """Input 0."""

    key: Member[Value] = port_member()
    """Input 1."""

    value: Member[Value] = port_member()
    """Input 2."""

    past_state: Member[Value | None] = port_member()
    """Optional input 3."""

    decay: Member[Value | None] = port_member()
    """Optional input 4."""

    beta: Member[Value | None] = port_member()
    """Optional input 5."""

    output: Member[Value] = port_member()
    """Output 0."""

    present_state: Member[Value] = port_member()
    """Output 1."""

    states: Member[Value | None] = port_member()
    """Optional output 2."""

    chunk_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 64."""

    kv_num_heads: AttributeMember[int] = attribute_member()
    """Required attribute."""

    q_num_heads: AttributeMember[int] = attribute_member()
    """Required attribute."""

    scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """Attribute, by default 'gated_delta'."""

    v_num_heads: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value,
        value: str | Value,
        past_state: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        chunk_size: int | None = None,
        kv_num_heads: int,
        q_num_heads: int,
        scale: float | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
        v_num_heads: int | None = None,
    ) -> NodeProto:
        """A checked node `LinearAttention(query, key, value, past_state?, decay?, beta?) ->
        output, present_state, states?`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [query, key, value, past_state, decay, beta],
            outputs,
            name,
            {
                "chunk_size": chunk_size,
                "kv_num_heads": kv_num_heads,
                "q_num_heads": q_num_heads,
                "scale": scale,
                "update_rule": update_rule,
                "v_num_heads": v_num_heads,
            },
        )
