# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ArgMin."""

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

SIGNATURES = standard_signatures("", "ArgMin")


class ArgMin(Operator, domain="", op_type="ArgMin"):
    """`ArgMin(data) -> reduced`, in any opset. Its versions: 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    reduced: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    select_last_index: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: attribute, by default 0."""


class ArgMin_1(Operator, domain="", op_type="ArgMin"):
    """`ArgMin(data) -> reduced`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)
    _made_for = 11

    data: Member[Value] = port_member()
    """Input 0."""

    reduced: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axis": axis, "keepdims": keepdims})


class ArgMin_12(Operator, domain="", op_type="ArgMin"):
    """`ArgMin(data) -> reduced`, version 12 or 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    reduced: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    select_last_index: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
        select_last_index: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`."""
        return make_node(
            cls,
            [data],
            outputs,
            name,
            {"axis": axis, "keepdims": keepdims, "select_last_index": select_last_index},
        )
