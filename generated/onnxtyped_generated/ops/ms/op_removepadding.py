# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RemovePadding."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "RemovePadding")


class RemovePadding(Operator, domain="com.microsoft", op_type="RemovePadding"):
    """Packs a right-padded batch's real tokens end to end, so that later layers skip the
    padding.

    `RemovePadding(input, sequence_token_count) -> output, token_offset, cumulated_seq_len,
    max_seq_len`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RemovePadding
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T`: float, float16.
    """

    sequence_token_count: Member[Value] = port_member()
    """How many tokens of each sample are real, [batch].

    Input 1. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """The real tokens' features, [tokens, features].

    Output 0. Type `T`: float, float16.
    """

    token_offset: Member[Value] = port_member()
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Output 1. Type `M`: int32.
    """

    cumulated_seq_len: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Output 2. Type `M`: int32.
    """

    max_seq_len: Member[Value] = port_member()
    """The longest sample's length, as a vector of one element.

    Output 3. Type `M`: int32.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        sequence_token_count: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `RemovePadding(input, sequence_token_count) -> output, token_offset,
        cumulated_seq_len, max_seq_len`. Raises `OperatorError`.

        Packs a right-padded batch's real tokens end to end, so that later layers skip the
        padding.

        Args:
            input: The tokens' features, [batch, sequence, features].
            sequence_token_count: How many tokens of each sample are real, [batch].
        """
        return make_node(cls, [input, sequence_token_count], outputs, name, {})
