# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shrink."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Shrink")


class Shrink(Operator, domain="", op_type="Shrink"):
    """Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

    `Shrink(input) -> output`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    bias: AttributeMember[float] = attribute_member()
    """How far survivors move: 0 thresholds hard, and `lambd` softly.

    Attribute, by default 0.0.
    """

    lambd: AttributeMember[float] = attribute_member()
    """Half the width of the band that becomes zero.

    Attribute, by default 0.5.
    """


class Shrink_9(Operator, domain="", op_type="Shrink"):
    """Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

    `Shrink(input) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (9,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64.
    """

    bias: AttributeMember[float] = attribute_member()
    """How far survivors move: 0 thresholds hard, and `lambd` softly.

    Attribute, by default 0.0.
    """

    lambd: AttributeMember[float] = attribute_member()
    """Half the width of the band that becomes zero.

    Attribute, by default 0.5.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bias: float | None = None,
        lambd: float | None = None,
    ) -> NodeProto:
        """A checked node `Shrink(input) -> output`. Raises `OperatorError`.

        Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

        Args:
            input: The `x` of the formula; any shape.
            bias: How far survivors move: 0 thresholds hard, and `lambd` softly.
            lambd: Half the width of the band that becomes zero.
        """
        return make_node(cls, [input], outputs, name, {"bias": bias, "lambd": lambd})
