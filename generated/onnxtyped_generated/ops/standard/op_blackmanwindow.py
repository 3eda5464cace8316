# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BlackmanWindow."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "BlackmanWindow")


class BlackmanWindow(Operator, domain="", op_type="BlackmanWindow"):
    """A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where `t =
    2 * pi * n / N`.

    `BlackmanWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    size: Member[Value] = port_member()
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    output_datatype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

    periodic: AttributeMember[int] = attribute_member()
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """


class BlackmanWindow_17(Operator, domain="", op_type="BlackmanWindow"):
    """A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where `t =
    2 * pi * n / N`.

    `BlackmanWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    __slots__ = ()
    _made_for = 17
    _versions = (17,)
    _signatures = SIGNATURES

    size: Member[Value] = port_member()
    """A scalar: how many samples the window has.

    Input 0. Type `T1`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The window's weights, [size].

    Output 0. Type `T2`: bfloat16, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    output_datatype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

    periodic: AttributeMember[int] = attribute_member()
    """1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both
    ends match.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `BlackmanWindow(size) -> output`. Raises `OperatorError`.

        A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where
        `t = 2 * pi * n / N`.

        Args:
            size: A scalar: how many samples the window has.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )
