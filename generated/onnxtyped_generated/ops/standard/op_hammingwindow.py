# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HammingWindow."""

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

SIGNATURES = standard_signatures("", "HammingWindow")


class HammingWindow(Operator, domain="", op_type="HammingWindow"):
    """A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n /
    N)`.

    `HammingWindow(size) -> output`, in any opset. Its versions: 17, 29.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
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

    alpha: AttributeMember[float | None] = attribute_member()
    """The level that the curve swings around.

    From opset 17: absent (None). From opset 29: attribute, by default 0.54.
    """

    beta: AttributeMember[float | None] = attribute_member()
    """How far it swings.

    From opset 17: absent (None). From opset 29: attribute, by default 0.46.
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


class HammingWindow_17(Operator, domain="", op_type="HammingWindow"):
    """A taper that stops short of zero at its ends: `25/46 - 21/46 * cos(2 * pi * n / N)`.

    `HammingWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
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
        """A checked node `HammingWindow(size) -> output`. Raises `OperatorError`.

        A taper that stops short of zero at its ends: `25/46 - 21/46 * cos(2 * pi * n / N)`.

        Args:
            size: A scalar: how many samples the window has.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )


class HammingWindow_29(Operator, domain="", op_type="HammingWindow"):
    """A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n /
    N)`.

    `HammingWindow(size) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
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

    alpha: AttributeMember[float] = attribute_member()
    """The level that the curve swings around.

    Attribute, by default 0.54.
    """

    beta: AttributeMember[float] = attribute_member()
    """How far it swings.

    Attribute, by default 0.46.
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
        alpha: float | None = None,
        beta: float | None = None,
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `HammingWindow(size) -> output`. Raises `OperatorError`.

        A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n
        / N)`.

        Args:
            size: A scalar: how many samples the window has.
            alpha: The level that the curve swings around.
            beta: How far it swings.
            output_datatype: The result's element type.
            periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`, so both ends match.
        """
        return make_node(
            cls,
            [size],
            outputs,
            name,
            {
                "alpha": alpha,
                "beta": beta,
                "output_datatype": output_datatype,
                "periodic": periodic,
            },
        )
