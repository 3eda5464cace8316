# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shape."""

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

SIGNATURES = standard_signatures("", "Shape")


class Shape(Operator, domain="", op_type="Shape"):
    """`Shape(data) -> shape`, in any opset. Its versions: 1, 13, 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Output 0."""

    end: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 15: optional attribute."""

    start: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 15: attribute, by default 0."""


class Shape_1(Operator, domain="", op_type="Shape"):
    """`Shape(data) -> shape`, version 1 or 13.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {})


class Shape_15(Operator, domain="", op_type="Shape"):
    """`Shape(data) -> shape`, version 15 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15, 19, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Output 0."""

    end: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    start: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        end: int | None = None,
        start: int | None = None,
    ) -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"end": end, "start": start})
