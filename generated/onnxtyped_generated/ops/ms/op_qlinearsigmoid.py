# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearSigmoid."""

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

SIGNATURES = signatures("com.microsoft", "QLinearSigmoid")


class QLinearSigmoid(Operator, domain="com.microsoft", op_type="QLinearSigmoid"):
    """Sigmoid from quantized codes to quantized codes.

    `QLinearSigmoid(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearSigmoid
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

    X_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """

    Y_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 3. Type: float.
    """

    Y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the result.

    Optional input 4. Type `T`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        X_scale: str | Value,
        X_zero_point: str | Value | None,
        Y_scale: str | Value,
        Y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QLinearSigmoid(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?) ->
        Y`. Raises `OperatorError`.

        Sigmoid from quantized codes to quantized codes.

        Args:
            X: The input's codes.
            X_scale: The real size of one step of the input.
            X_zero_point: The code that means 0.0 in the input.
            Y_scale: The real size of one step of the result.
            Y_zero_point: The code that means 0.0 in the result.
        """
        return make_node(cls, [X, X_scale, X_zero_point, Y_scale, Y_zero_point], outputs, name, {})
