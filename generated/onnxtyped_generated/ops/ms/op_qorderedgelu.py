# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QOrderedGelu."""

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

SIGNATURES = signatures("com.microsoft", "QOrderedGelu")


class QOrderedGelu(Operator, domain="com.microsoft", op_type="QOrderedGelu"):
    """Gelu on 8-bit codes that stay in a GPU's memory layout.

    `QOrderedGelu(X, scale_X, scale_Y) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedGelu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The input's codes.

    Input 0. Type `Q`: int8.
    """

    scale_X: Member[Value] = port_member()
    """The real size of one step of the input.

    Input 1. Type `S`: float.
    """

    scale_Y: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 2. Type `S`: float.
    """

    Y: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `Q`: int8.
    """

    order_X: AttributeMember[int | None] = attribute_member()
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Optional attribute.
    """

    order_Y: AttributeMember[int | None] = attribute_member()
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale_X: str | Value,
        scale_Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        order_X: int | None = None,
        order_Y: int | None = None,
    ) -> NodeProto:
        """A checked node `QOrderedGelu(X, scale_X, scale_Y) -> Y`. Raises `OperatorError`.

        Gelu on 8-bit codes that stay in a GPU's memory layout.

        Args:
            X: The input's codes.
            scale_X: The real size of one step of the input.
            scale_Y: The real size of one step of the result.
            order_X: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_Y: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """
        return make_node(
            cls, [X, scale_X, scale_Y], outputs, name, {"order_X": order_X, "order_Y": order_Y}
        )
