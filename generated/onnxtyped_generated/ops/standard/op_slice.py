# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Slice."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Slice")


class Slice(Operator, domain="", op_type="Slice"):
    """Cuts out `data[start:end:step]` on chosen axes.

    `Slice(data, starts, ends, axes?, steps?) -> output`, in any opset. Its versions: 1, 10,
    11, 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    starts: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    """The first position taken on each of `axes`; -1 is the last element.

    From opset 1: required attribute. From opset 10: input 1. Type `Tind`: int32, int64.
    """

    ends: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    """The position to stop before on each of `axes`; one out of range is clamped, so a huge
    one means all the rest.

    From opset 1: required attribute. From opset 10: input 2. Type `Tind`: int32, int64.
    """

    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """Which axes are cut; left out, the leading ones in order.

    From opset 1: optional attribute. From opset 10: optional input 3. Type `Tind`: int32,
    int64.
    """

    steps: Member[Value | None] = port_member()
    """The stride on each of `axes`: negative walks backward, and absent is 1.

    From opset 1: absent (None). From opset 10: optional input 4. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The part cut out, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """


class Slice_1(Operator, domain="", op_type="Slice"):
    """Cuts out `data[start:end]` on chosen axes.

    `Slice(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The part cut out, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes are cut; left out, the leading ones in order.

    Optional attribute.
    """

    ends: AttributeMember[tuple[int, ...]] = attribute_member()
    """The position to stop before on each of `axes`; one out of range is clamped, so a huge
    one means all the rest.

    Required attribute.
    """

    starts: AttributeMember[tuple[int, ...]] = attribute_member()
    """The first position taken on each of `axes`; -1 is the last element.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        ends: Sequence[int],
        starts: Sequence[int],
    ) -> NodeProto:
        """A checked node `Slice(data) -> output`. Raises `OperatorError`.

        Cuts out `data[start:end]` on chosen axes.

        Args:
            data: The tensor to read from.
            axes: Which axes are cut; left out, the leading ones in order.
            ends: The position to stop before on each of `axes`; one out of range is clamped, so a huge one means all the rest.
            starts: The first position taken on each of `axes`; -1 is the last element.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes, "ends": ends, "starts": starts})


class Slice_10(Operator, domain="", op_type="Slice"):
    """Cuts out `data[start:end:step]` on chosen axes.

    `Slice(data, starts, ends, axes?, steps?) -> output`, versions 10, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (10, 11, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    starts: Member[Value] = port_member()
    """The first position taken on each of `axes`; -1 is the last element.

    Input 1. Type `Tind`: int32, int64.
    """

    ends: Member[Value] = port_member()
    """The position to stop before on each of `axes`; one out of range is clamped, so a huge
    one means all the rest.

    Input 2. Type `Tind`: int32, int64.
    """

    axes: Member[Value | None] = port_member()
    """Which axes are cut; left out, the leading ones in order.

    Optional input 3. Type `Tind`: int32, int64.
    """

    steps: Member[Value | None] = port_member()
    """The stride on each of `axes`: negative walks backward, and absent is 1.

    Optional input 4. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The part cut out, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        starts: str | Value,
        ends: str | Value,
        axes: str | Value | None = None,
        steps: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Slice(data, starts, ends, axes?, steps?) -> output`. Raises
        `OperatorError`.

        Cuts out `data[start:end:step]` on chosen axes.

        Args:
            data: The tensor to read from.
            starts: The first position taken on each of `axes`; -1 is the last element.
            ends: The position to stop before on each of `axes`; one out of range is clamped, so a huge one means all the rest.
            axes: Which axes are cut; left out, the leading ones in order.
            steps: The stride on each of `axes`: negative walks backward, and absent is 1.
        """
        return make_node(cls, [data, starts, ends, axes, steps], outputs, name, {})
