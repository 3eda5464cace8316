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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "LinearAttention")


class LinearAttention(Operator, domain="com.microsoft", op_type="LinearAttention"):
    """Attention in constant memory: each token writes its key and value into a state matrix,
    which its query then reads.

    `LinearAttention(query, key, value, past_state?, decay?, beta?) -> output,
    present_state`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.LinearAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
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
    """What each token writes, [batch, time, kv heads * value width].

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
    """For delta rules, how strongly each token corrects the state.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """What each query read, [batch, time, heads * value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """What to pass as `past_state` next time, [batch, kv heads, key width, value width].

    Output 1. Type `S`: bfloat16, float, float16.
    """

    chunk_size: AttributeMember[int] = attribute_member()
    """How many tokens a runtime might handle at once; a hint for speed.

    Attribute, by default 64.
    """

    kv_num_heads: AttributeMember[int] = attribute_member()
    """How many heads keys, values and state have.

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

    state_window: AttributeMember[int] = attribute_member()
    """Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without
    that axis.

    Attribute, by default 0.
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
        state_window: int | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    ) -> NodeProto:
        """A checked node `LinearAttention(query, key, value, past_state?, decay?, beta?) ->
        output, present_state`. Raises `OperatorError`.

        Attention in constant memory: each token writes its key and value into a state
        matrix, which its query then reads.

        Args:
            query: What reads the state, [batch, time, heads * key width].
            key: Where each token writes, [batch, time, kv heads * key width].
            value: What each token writes, [batch, time, kv heads * value width].
            past_state: The previous call's `present_state`; absent, zeros.
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state.
            chunk_size: How many tokens a runtime might handle at once; a hint for speed.
            kv_num_heads: How many heads keys, values and state have.
            q_num_heads: How many heads the queries are cut into.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            state_window: Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without that axis.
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
                "state_window": state_window,
                "update_rule": update_rule,
            },
        )
