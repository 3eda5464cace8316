# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearLeakyRelu."""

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

SIGNATURES = signatures("com.microsoft", "QLinearLeakyRelu")


class QLinearLeakyRelu(Operator, domain="com.microsoft", op_type="QLinearLeakyRelu"):
    """LeakyRelu from quantized codes to quantized codes.

    `QLinearLeakyRelu(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearLeakyRelu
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

    alpha: AttributeMember[float] = attribute_member()
    """The slope below 0.

    Attribute, by default 0.01.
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
        alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `QLinearLeakyRelu(X, X_scale, X_zero_point?, Y_scale, Y_zero_point?)
        -> Y`. Raises `OperatorError`.

        LeakyRelu from quantized codes to quantized codes.

        Args:
            X: The input's codes.
            X_scale: The real size of one step of the input.
            X_zero_point: The code that means 0.0 in the input.
            Y_scale: The real size of one step of the result.
            Y_zero_point: The code that means 0.0 in the result.
            alpha: The slope below 0.
        """
        return make_node(
            cls, [X, X_scale, X_zero_point, Y_scale, Y_zero_point], outputs, name, {"alpha": alpha}
        )
