# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearGlobalAveragePool."""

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

SIGNATURES = signatures("com.microsoft", "QLinearGlobalAveragePool")


class QLinearGlobalAveragePool(
    Operator, domain="com.microsoft", op_type="QLinearGlobalAveragePool"
):
    """Shrinks each quantized channel's whole map to its mean.

    `QLinearGlobalAveragePool(X, x_scale, x_zero_point, y_scale, y_zero_point) -> Y`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearGlobalAveragePool
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The quantized images, [N, C, ...] unless `channels_last`.

    Input 0. Type `T`: int8, uint8.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """

    x_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the input; a scalar.

    Input 2. Type `T`: int8, uint8.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of the result; a scalar.

    Input 3. Type: float.
    """

    y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result; a scalar.

    Input 4. Type `T`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The code of each channel's mean; spatial axes have size 1.

    Output 0. Type `T`: int8, uint8.
    """

    channels_last: AttributeMember[int] = attribute_member()
    """1 when channels are the last axis of input and result (NHWC).

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        channels_last: int | None = None,
    ) -> NodeProto:
        """A checked node `QLinearGlobalAveragePool(X, x_scale, x_zero_point, y_scale,
        y_zero_point) -> Y`. Raises `OperatorError`.

        Shrinks each quantized channel's whole map to its mean.

        Args:
            X: The quantized images, [N, C, ...] unless `channels_last`.
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            channels_last: 1 when channels are the last axis of input and result (NHWC).
        """
        return make_node(
            cls,
            [X, x_scale, x_zero_point, y_scale, y_zero_point],
            outputs,
            name,
            {"channels_last": channels_last},
        )
