# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Size."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Size")


class Size(Operator, domain="", op_type="Size"):
    """Counts a tensor's elements at run time.

    `Size(data) -> size`, in any opset. Its versions: 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    size: Member[Value] = port_member()


class Size_1(Operator, domain="", op_type="Size"):
    """Counts a tensor's elements at run time.

    `Size(data) -> size`, versions 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 13, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    size: Member[Value] = port_member()

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Size(data) -> size`. Raises `OperatorError`.

        Counts a tensor's elements at run time.

        Args:
            data: The tensor to measure; its elements are not read.
        """
        return make_node(cls, [data], outputs, name, {})
