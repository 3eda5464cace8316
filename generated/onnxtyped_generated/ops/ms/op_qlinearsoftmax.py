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
    """The input's codes.

    Input 0. Type `T`: int8, uint8.
    """

    X_scale: Member[Value] = port_member()
    """The real size of one step of the input.

    Input 1. Type: float.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 3. Type: float.
    """

    y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result.

    Input 4. Type `T`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """

    axis: AttributeMember[int] = attribute_member()
    """Softmax's `axis`, read as `opset` says.

    Attribute, by default -1.
    """

    opset: AttributeMember[int] = attribute_member()
    """Whose Softmax is meant: from 13 on it spans one axis, and before that all later ones
    too.

    Required attribute.
    """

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
