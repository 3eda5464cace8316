# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HannWindow."""

from __future__ import annotations

from onnxtyped._operators import (
    DataType,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "HannWindow")


class HannWindow(Operator, domain="", op_type="HannWindow"):
    """`HannWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    size: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    output_datatype: Member[DataType] = member()
    """Attribute, by default DataType(1)."""

    periodic: Member[int] = member()
    """Attribute, by default 1."""


class HannWindow_17(Operator, domain="", op_type="HannWindow"):
    """`HannWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__HannWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    size: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    output_datatype: Member[DataType] = member()
    """Attribute, by default DataType(1)."""

    periodic: Member[int] = member()
    """Attribute, by default 1."""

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
        """A checked node `HannWindow(size) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )
