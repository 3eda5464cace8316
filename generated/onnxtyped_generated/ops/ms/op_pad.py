# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pad."""

from __future__ import annotations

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

SIGNATURES = signatures("com.microsoft", "Pad")


class Pad(Operator, domain="com.microsoft", op_type="Pad"):
    """Adds a border whose widths arrive at run time, as ONNX's Pad does from opset 11.

    `Pad(data, pads, value?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Pad
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to surround.

    Input 0. Type `T`: double, float, float16.
    """

    pads: Member[Value] = port_member()
    """Border widths, all starts and then all ends; negative ones crop.

    Input 1. Type: int64.
    """

    value: Member[Value | None] = port_member()
    """The number that fills a `constant` border.

    Optional input 2. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The tensor with its border.

    Output 0. Type `T`: double, float, float16.
    """

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """`constant` fills with one value, `edge` repeats the outermost element, and `reflect`
    mirrors around it.

    Attribute, by default 'constant'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, value?) -> output`. Raises `OperatorError`.

        Adds a border whose widths arrive at run time, as ONNX's Pad does from opset 11.

        Args:
            data: The tensor to surround.
            pads: Border widths, all starts and then all ends; negative ones crop.
            value: The number that fills a `constant` border.
            mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect` mirrors around it.
        """
        return make_node(cls, [data, pads, value], outputs, name, {"mode": mode})
