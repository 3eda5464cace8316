# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RestorePadding."""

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

SIGNATURES = signatures("com.microsoft", "RestorePadding")


class RestorePadding(Operator, domain="com.microsoft", op_type="RestorePadding"):
    """Spreads packed tokens back over a padded batch, undoing RemovePadding.

    `RestorePadding(input, token_offset) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RestorePadding
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The real tokens' features, [tokens, features].

    Input 0. Type `T`: float, float16.
    """

    token_offset: Member[Value] = port_member()
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Input 1. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """The batch, [batch, sequence, features], with zeros as padding.

    Output 0. Type `T`: float, float16.
    """

    @classmethod
    def make(
        cls, input: str | Value, token_offset: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `RestorePadding(input, token_offset) -> output`. Raises
        `OperatorError`.

        Spreads packed tokens back over a padded batch, undoing RemovePadding.

        Args:
            input: The real tokens' features, [tokens, features].
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
        """
        return make_node(cls, [input, token_offset], outputs, name, {})
