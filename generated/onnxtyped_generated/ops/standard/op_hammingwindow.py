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
    """`HammingWindow(size) -> output`, in any opset. Its versions: 17, 29.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    size: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float | None] = attribute_member()
    """From opset 17: absent (None). From opset 29: attribute, by default 0.54."""

    beta: AttributeMember[float | None] = attribute_member()
    """From opset 17: absent (None). From opset 29: attribute, by default 0.46."""

    output_datatype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""

    periodic: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class HammingWindow_17(Operator, domain="", op_type="HammingWindow"):
    """`HammingWindow(size) -> output`, version 17.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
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
        """A checked node `HammingWindow(size) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [size], outputs, name, {"output_datatype": output_datatype, "periodic": periodic}
        )


class HammingWindow_29(Operator, domain="", op_type="HammingWindow"):
    """`HammingWindow(size) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__HammingWindow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    size: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.54."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.46."""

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
        alpha: float | None = None,
        beta: float | None = None,
        output_datatype: DataType | None = None,
        periodic: int | None = None,
    ) -> NodeProto:
        """A checked node `HammingWindow(size) -> output`. Raises `OperatorError`."""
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
