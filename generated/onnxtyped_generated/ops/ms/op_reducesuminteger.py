# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReduceSumInteger."""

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

SIGNATURES = signatures("com.microsoft", "ReduceSumInteger")


class ReduceSumInteger(Operator, domain="com.microsoft", op_type="ReduceSumInteger"):
    """Adds up 8-bit integers along axes, into totals of 32 bits.

    `ReduceSumInteger(data) -> reduced`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ReduceSumInteger
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The input's codes.

    Input 0. Type `T1`: int8, uint8.
    """

    reduced: Member[Value] = port_member()
    """The totals.

    Output 0. Type `T2`: int32, uint32.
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
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int],
        keepdims: int,
    ) -> NodeProto:
        """A checked node `ReduceSumInteger(data) -> reduced`. Raises `OperatorError`.

        Adds up 8-bit integers along axes, into totals of 32 bits.

        Args:
            data: The input's codes.
            axes: Which axes collapse.
            keepdims: 1 leaves each collapsed axis in place with size 1; 0 drops it.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes, "keepdims": keepdims})
