# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator EngramGate."""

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

SIGNATURES = signatures("com.microsoft", "EngramGate")


class EngramGate(Operator, domain="com.microsoft", op_type="EngramGate"):
    """Lets a remembered value into each residual stream, as far as its key agrees with that
    stream.

    `EngramGate(key, query, value, key_norm_scale, query_norm_scale, conv_norm_scale?) ->
    output, gated_value_normed?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EngramGate
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    key: Member[Value] = port_member()
    """The memory's keys, [batch, sequence, streams, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    query: Member[Value] = port_member()
    """The streams themselves, shaped like `key`.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value] = port_member()
    """What is remembered, one for all streams: [batch, sequence, hidden].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    key_norm_scale: Member[Value] = port_member()
    """The gain used in normalizing keys, [streams, hidden].

    Input 3. Type `T`: bfloat16, float, float16.
    """

    query_norm_scale: Member[Value] = port_member()
    """The gain used in normalizing queries, [streams, hidden].

    Input 4. Type `T`: bfloat16, float, float16.
    """

    conv_norm_scale: Member[Value | None] = port_member()
    """The gain used for `gated_value_normed`, [streams, hidden].

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The value as each stream lets it in, shaped like `key`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    gated_value_normed: Member[Value | None] = port_member()
    """`output` after RMS normalization.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    @classmethod
    def make(
        cls,
        key: str | Value,
        query: str | Value,
        value: str | Value,
        key_norm_scale: str | Value,
        query_norm_scale: str | Value,
        conv_norm_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `EngramGate(key, query, value, key_norm_scale, query_norm_scale,
        conv_norm_scale?) -> output, gated_value_normed?`. Raises `OperatorError`.

        Lets a remembered value into each residual stream, as far as its key agrees with
        that stream.

        Args:
            key: The memory's keys, [batch, sequence, streams, hidden].
            query: The streams themselves, shaped like `key`.
            value: What is remembered, one for all streams: [batch, sequence, hidden].
            key_norm_scale: The gain used in normalizing keys, [streams, hidden].
            query_norm_scale: The gain used in normalizing queries, [streams, hidden].
            conv_norm_scale: The gain used for `gated_value_normed`, [streams, hidden].
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """
        return make_node(
            cls,
            [key, query, value, key_norm_scale, query_norm_scale, conv_norm_scale],
            outputs,
            name,
            {"epsilon": epsilon},
        )
