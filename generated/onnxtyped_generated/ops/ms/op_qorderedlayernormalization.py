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
    scale_X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    scale_Y: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()
    order_X: AttributeMember[int] = attribute_member()
    order_Y: AttributeMember[int] = attribute_member()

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
