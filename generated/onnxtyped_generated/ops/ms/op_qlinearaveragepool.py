# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearAveragePool."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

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

SIGNATURES = signatures("com.microsoft", "QLinearAveragePool")


class QLinearAveragePool(Operator, domain="com.microsoft", op_type="QLinearAveragePool"):
    """AveragePool from quantized codes to quantized codes.

    `QLinearAveragePool(X, x_scale, x_zero_point?, y_scale, y_zero_point?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearAveragePool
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

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input; a scalar.

    Optional input 2. Type `T`: int8, uint8.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of the result; a scalar.

    Input 3. Type: float.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the result; a scalar.

    Optional input 4. Type `T`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The codes of the windows' means.

    Output 0. Type `T`: int8, uint8.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    ceil_mode: AttributeMember[int] = attribute_member()
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """

    channels_last: AttributeMember[int] = attribute_member()
    """1 when channels are the last axis of input and result (NHWC).

    Attribute, by default 0.
    """

    count_include_pad: AttributeMember[int] = attribute_member()
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        channels_last: int | None = None,
        count_include_pad: int | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `QLinearAveragePool(X, x_scale, x_zero_point?, y_scale,
        y_zero_point?) -> Y`. Raises `OperatorError`.

        AveragePool from quantized codes to quantized codes.

        Args:
            X: The quantized images, [N, C, ...] unless `channels_last`.
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            channels_last: 1 when channels are the last axis of input and result (NHWC).
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X, x_scale, x_zero_point, y_scale, y_zero_point],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "ceil_mode": ceil_mode,
                "channels_last": channels_last,
                "count_include_pad": count_include_pad,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )
