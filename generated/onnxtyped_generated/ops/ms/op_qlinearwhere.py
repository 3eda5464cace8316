# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearWhere."""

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

SIGNATURES = signatures("com.microsoft", "QLinearWhere")


class QLinearWhere(Operator, domain="com.microsoft", op_type="QLinearWhere"):
    """Chooses between two quantized tensors element by element, bringing both to one scale.

    `QLinearWhere(condition, X, x_scale, x_zero_point, Y, y_scale, y_zero_point, z_scale,
    z_zero_point) -> Z`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearWhere
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    condition: Member[Value] = port_member()
    """Decides at each position which side is taken.

    Input 0. Type `B`: bool.
    """

    X: Member[Value] = port_member()
    """The codes taken where the condition holds.

    Input 1. Type `T`: int8, uint8.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step of `X`.

    Input 2. Type `TF`: float.
    """

    x_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `X`.

    Input 3. Type `T`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The codes taken where it does not.

    Input 4. Type `T`: int8, uint8.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of `Y`.

    Input 5. Type `TF`: float.
    """

    y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `Y`.

    Input 6. Type `T`: int8, uint8.
    """

    z_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 7. Type `TF`: float.
    """

    z_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result.

    Input 8. Type `T`: int8, uint8.
    """

    Z: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """

    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        Y: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        z_scale: str | Value,
        z_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QLinearWhere(condition, X, x_scale, x_zero_point, Y, y_scale,
        y_zero_point, z_scale, z_zero_point) -> Z`. Raises `OperatorError`.

        Chooses between two quantized tensors element by element, bringing both to one
        scale.

        Args:
            condition: Decides at each position which side is taken.
            X: The codes taken where the condition holds.
            x_scale: The real size of one step of `X`.
            x_zero_point: The code that means 0.0 in `X`.
            Y: The codes taken where it does not.
            y_scale: The real size of one step of `Y`.
            y_zero_point: The code that means 0.0 in `Y`.
            z_scale: The real size of one step of the result.
            z_zero_point: The code that means 0.0 in the result.
        """
        return make_node(
            cls,
            [condition, X, x_scale, x_zero_point, Y, y_scale, y_zero_point, z_scale, z_zero_point],
            outputs,
            name,
            {},
        )
