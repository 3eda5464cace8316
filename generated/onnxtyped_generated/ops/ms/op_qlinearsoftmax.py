# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearSoftmax."""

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

SIGNATURES = signatures("com.microsoft", "QLinearSoftmax")


class QLinearSoftmax(Operator, domain="com.microsoft", op_type="QLinearSoftmax"):
    """Softmax from quantized codes to quantized codes.

    `QLinearSoftmax(X, X_scale, x_zero_point?, y_scale, y_zero_point) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearSoftmax
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    X_scale: Member[Value] = port_member()
    x_zero_point: Member[Value | None] = port_member()
    y_scale: Member[Value] = port_member()
    y_zero_point: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    opset: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        X_scale: str | Value,
        x_zero_point: str | Value | None,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        opset: int,
    ) -> NodeProto:
        """A checked node `QLinearSoftmax(X, X_scale, x_zero_point?, y_scale, y_zero_point) ->
        Y`. Raises `OperatorError`.

        Softmax from quantized codes to quantized codes.

        Args:
            X: The input's codes.
            X_scale: The real size of one step of the input.
            x_zero_point: The code that means 0.0 in the input.
            y_scale: The real size of one step of the result.
            y_zero_point: The code that means 0.0 in the result.
            axis: Softmax's `axis`, read as `opset` says.
            opset: Whose Softmax is meant: from 13 on it spans one axis, and before that all later ones too.
        """
        return make_node(
            cls,
            [X, X_scale, x_zero_point, y_scale, y_zero_point],
            outputs,
            name,
            {"axis": axis, "opset": opset},
        )
