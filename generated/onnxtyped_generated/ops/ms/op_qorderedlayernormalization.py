# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QOrderedLayerNormalization."""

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

SIGNATURES = signatures("com.microsoft", "QOrderedLayerNormalization")


class QOrderedLayerNormalization(
    Operator, domain="com.microsoft", op_type="QOrderedLayerNormalization"
):
    """LayerNormalization on 8-bit codes that stay in a GPU's memory layout.

    `QOrderedLayerNormalization(X, scale_X, scale, B?, scale_Y) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedLayerNormalization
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

    scale: Member[Value] = port_member()
    """The learned gain (gamma).

    Input 2. Type `F`: float, float16.
    """

    B: Member[Value | None] = port_member()
    """The learned shift (beta).

    Optional input 3. Type `F`: float, float16.
    """

    scale_Y: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 4. Type `S`: float.
    """

    Y: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `Q`: int8.
    """

    axis: AttributeMember[int] = attribute_member()
    """Statistics span this axis and all later ones.

    Attribute, by default -1.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    order_X: AttributeMember[int] = attribute_member()
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Attribute, by default 1.
    """

    order_Y: AttributeMember[int] = attribute_member()
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale_X: str | Value,
        scale: str | Value,
        B: str | Value | None,
        scale_Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        order_X: int | None = None,
        order_Y: int | None = None,
    ) -> NodeProto:
        """A checked node `QOrderedLayerNormalization(X, scale_X, scale, B?, scale_Y) -> Y`.
        Raises `OperatorError`.

        LayerNormalization on 8-bit codes that stay in a GPU's memory layout.

        Args:
            X: The input's codes.
            scale_X: The real size of one step of the input.
            scale: The learned gain (gamma).
            B: The learned shift (beta).
            scale_Y: The real size of one step of the result.
            axis: Statistics span this axis and all later ones.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            order_X: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_Y: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """
        return make_node(
            cls,
            [X, scale_X, scale, B, scale_Y],
            outputs,
            name,
            {"axis": axis, "epsilon": epsilon, "order_X": order_X, "order_Y": order_Y},
        )
