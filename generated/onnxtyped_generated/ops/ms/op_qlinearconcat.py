# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearConcat."""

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

SIGNATURES = signatures("com.microsoft", "QLinearConcat")


class QLinearConcat(Operator, domain="com.microsoft", op_type="QLinearConcat"):
    """Joins quantized tensors end to end, bringing them to one scale.

    `QLinearConcat(Y_scale, Y_zero_point, inputs...) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearConcat
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    Y_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 0. Type `TF`: float.
    """

    Y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result.

    Input 1. Type `T8`: int8, uint8.
    """

    inputs: Member[tuple[Value, ...]] = port_member()
    """Three for each part: its codes, its scale and its zero point.

    Inputs from position 2 on. Type `TV`: float, int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `T8`: int8, uint8.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that grows.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        Y_scale: str | Value,
        Y_zero_point: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        axis: int,
    ) -> NodeProto:
        """A checked node `QLinearConcat(Y_scale, Y_zero_point, inputs...) -> Y`. Raises
        `OperatorError`.

        Joins quantized tensors end to end, bringing them to one scale.

        Args:
            Y_scale: The real size of one step of the result.
            Y_zero_point: The code that means 0.0 in the result.
            inputs: Three for each part: its codes, its scale and its zero point.
            axis: The axis that grows.
        """
        return make_node(cls, [Y_scale, Y_zero_point, *inputs], outputs, name, {"axis": axis})
