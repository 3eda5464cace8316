# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BlackmanWindow."""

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

SIGNATURES = standard_signatures("", "BlackmanWindow")


class BlackmanWindow(Operator, domain="", op_type="BlackmanWindow"):
    """`BlackmanWindow(size) -> output`, in any opset. Its versions: 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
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


class BlackmanWindow_17(Operator, domain="", op_type="BlackmanWindow"):
    """`BlackmanWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__BlackmanWindow.html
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
        """A checked node `BlackmanWindow(size) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )
