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
    """`BlackmanWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    size: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    output_datatype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""

    periodic: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class BlackmanWindow_17(Operator, domain="", op_type="BlackmanWindow"):
    """`BlackmanWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    size: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    output_datatype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""

    periodic: AttributeMember[int] = attribute_member()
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
        """A checked node `BlackmanWindow(size) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )
