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
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state, states?`, in any opset. Its versions: 27, 29.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value] = port_member()
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value] = port_member()
    """What each token writes, [batch, time, value heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """

    decay: Member[Value | None] = port_member()
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """

    beta: Member[Value | None] = port_member()
    """For delta rules, how strongly each token corrects the state; per head, or one for all.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """What to pass as `past_state` next time, [batch, value heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """

    states: Member[Value | None] = port_member()
    """The state after every token, [batch, time, value heads, key width, value width].

    From opset 27: absent (None). From opset 29: optional output 2. Type `S`: bfloat16,
    float, float16.
    """

    chunk_size: AttributeMember[int] = attribute_member()
    """How many tokens a runtime might handle at once; affects only speed.

    Attribute, by default 64.
    """

    kv_num_heads: AttributeMember[int] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Required attribute.
    """

    q_num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    scale: AttributeMember[float] = attribute_member()
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """

    v_num_heads: AttributeMember[int | None] = attribute_member()
    """Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.

    From opset 27: absent (None). From opset 29: attribute, by default 0.
    """


class LinearAttention_27(Operator, domain="", op_type="LinearAttention"):
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state`, version 27.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    __slots__ = ()
    _made_for = 27
    _versions = (27,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value] = port_member()
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value] = port_member()
    """What each token writes, [batch, time, value heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """

    decay: Member[Value | None] = port_member()
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """

    beta: Member[Value | None] = port_member()
    """For delta rules, how strongly each token corrects the state; per head, or one for all.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """What to pass as `past_state` next time, [batch, value heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """

    chunk_size: AttributeMember[int] = attribute_member()
    """How many tokens a runtime might handle at once; affects only speed.

    Attribute, by default 64.
    """

    kv_num_heads: AttributeMember[int] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Required attribute.
    """

    q_num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    scale: AttributeMember[float] = attribute_member()
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """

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

        Attention in constant memory: each token writes its key and value into a state
        matrix, which its query then reads.

        Args:
            query: What reads the state, [batch, time, heads * key width].
            key: Where each token writes, [batch, time, kv heads * key width].
            value: What each token writes, [batch, time, value heads * value width].
            past_state: The previous call's `present_state`; absent, zeros.
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state; per head, or one for all.
            chunk_size: How many tokens a runtime might handle at once; affects only speed.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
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
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state, states?`, version 29.

    https://onnx.ai/onnx/operators/onnx__LinearAttention.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """What reads the state, [batch, time, heads * key width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value] = port_member()
    """Where each token writes, [batch, time, kv heads * key width].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value] = port_member()
    """What each token writes, [batch, time, value heads * value width].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `S`: bfloat16, float, float16.
    """

    decay: Member[Value | None] = port_member()
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """

    beta: Member[Value | None] = port_member()
    """For delta rules, how strongly each token corrects the state; per head, or one for all.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """What to pass as `past_state` next time, [batch, value heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """

    states: Member[Value | None] = port_member()
    """The state after every token, [batch, time, value heads, key width, value width].

    Optional output 2. Type `S`: bfloat16, float, float16.
    """

    chunk_size: AttributeMember[int] = attribute_member()
    """How many tokens a runtime might handle at once; affects only speed.

    Attribute, by default 64.
    """

    kv_num_heads: AttributeMember[int] = attribute_member()
    """How many heads keys and values are cut into; with fewer than the queries, heads are
    shared.

    Required attribute.
    """

    q_num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    scale: AttributeMember[float] = attribute_member()
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """

    v_num_heads: AttributeMember[int] = attribute_member()
    """Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.

    Attribute, by default 0.
    """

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

        Attention in constant memory: each token writes its key and value into a state
        matrix, which its query then reads.

        Args:
            query: What reads the state, [batch, time, heads * key width].
            key: Where each token writes, [batch, time, kv heads * key width].
            value: What each token writes, [batch, time, value heads * value width].
            past_state: The previous call's `present_state`; absent, zeros.
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state; per head, or one for all.
            chunk_size: How many tokens a runtime might handle at once; affects only speed.
            kv_num_heads: How many heads keys and values are cut into; with fewer than the queries, heads are shared.
            q_num_heads: How many heads the queries are cut into.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
            v_num_heads: Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.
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
