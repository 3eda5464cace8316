# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReduceMin."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "ReduceMin")


class ReduceMin(Operator, domain="", op_type="ReduceMin"):
    """`ReduceMin(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 12, 13, 18, 20.

    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """From opset 1: optional attribute. From opset 18: optional input 1."""

    reduced: Member[Value] = port_member()
    """Output 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    noop_with_empty_axes: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 18: attribute, by default 0."""


class ReduceMin_1(Operator, domain="", op_type="ReduceMin"):
    """`ReduceMin(data) -> reduced`, version 1 or 11 or 12 or 13.

    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11, 12, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    reduced: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceMin(data) -> reduced`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes, "keepdims": keepdims})


class ReduceMin_18(Operator, domain="", op_type="ReduceMin"):
    """`ReduceMin(data, axes?) -> reduced`, version 18 or 20.

    https://onnx.ai/onnx/operators/onnx__ReduceMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18, 20)
    _made_for = 20

    data: Member[Value] = port_member()
    """Input 0."""

    axes: Member[Value | None] = port_member()
    """Optional input 1."""

    reduced: Member[Value] = port_member()
    """Output 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    noop_with_empty_axes: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        keepdims: int | None = None,
        noop_with_empty_axes: int | None = None,
    ) -> NodeProto:
        """A checked node `ReduceMin(data, axes?) -> reduced`. Raises `OperatorError`."""
        return make_node(
            cls,
            [data, axes],
            outputs,
            name,
            {"keepdims": keepdims, "noop_with_empty_axes": noop_with_empty_axes},
        )
