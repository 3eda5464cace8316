# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearReduceMean."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = signatures("com.microsoft", "QLinearReduceMean")


class QLinearReduceMean(Operator, domain="com.microsoft", op_type="QLinearReduceMean"):
    """ReduceMean from quantized codes to quantized codes.

    `QLinearReduceMean(data, data_scale, data_zero_point?, reduced_scale,
    reduced_zero_point?) -> reduced`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearReduceMean
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The input's codes.

    Input 0. Type `T`: int8, uint8.
    """

    data_scale: Member[Value] = port_member()
    """The real size of one step of the input.

    Input 1. Type: float.
    """

    data_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input.

    Optional input 2. Type `T`: int8, uint8.
    """

    reduced_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 3. Type: float.
    """

    reduced_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the result.

    Optional input 4. Type `T`: int8, uint8.
    """

    reduced: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Which axes collapse.

    Required attribute.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1; 0 drops it.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        data_scale: str | Value,
        data_zero_point: str | Value | None,
        reduced_scale: str | Value,
        reduced_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int],
        keepdims: int,
    ) -> NodeProto:
        """A checked node `QLinearReduceMean(data, data_scale, data_zero_point?, reduced_scale,
        reduced_zero_point?) -> reduced`. Raises `OperatorError`.

        ReduceMean from quantized codes to quantized codes.

        Args:
            data: The input's codes.
            data_scale: The real size of one step of the input.
            data_zero_point: The code that means 0.0 in the input.
            reduced_scale: The real size of one step of the result.
            reduced_zero_point: The code that means 0.0 in the result.
            axes: Which axes collapse.
            keepdims: 1 leaves each collapsed axis in place with size 1; 0 drops it.
        """
        return make_node(
            cls,
            [data, data_scale, data_zero_point, reduced_scale, reduced_zero_point],
            outputs,
            name,
            {"axes": axes, "keepdims": keepdims},
        )
