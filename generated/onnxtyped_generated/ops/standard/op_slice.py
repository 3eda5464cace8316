# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Slice."""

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

SIGNATURES = standard_signatures("", "Slice")


class Slice(Operator, domain="", op_type="Slice"):
    """`Slice(data, starts, ends, axes?, steps?) -> output`, in any opset. Its versions: 1, 10,
    11, 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    starts: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    """From opset 1: required attribute. From opset 10: input 1."""

    ends: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    """From opset 1: required attribute. From opset 10: input 2."""

    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """From opset 1: optional attribute. From opset 10: optional input 3."""

    steps: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 10: optional input 4."""

    output: Member[Value] = port_member()
    """Output 0."""


class Slice_1(Operator, domain="", op_type="Slice"):
    """`Slice(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    data: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    ends: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    starts: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        ends: Sequence[int],
        starts: Sequence[int],
    ) -> NodeProto:
        """A checked node `Slice(data) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes, "ends": ends, "starts": starts})


class Slice_10(Operator, domain="", op_type="Slice"):
    """`Slice(data, starts, ends, axes?, steps?) -> output`, version 10 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Slice.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 11, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    starts: Member[Value] = port_member()
    """Input 1."""

    ends: Member[Value] = port_member()
    """Input 2."""

    axes: Member[Value | None] = port_member()
    """Optional input 3."""

    steps: Member[Value | None] = port_member()
    """Optional input 4."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        starts: str | Value,
        ends: str | Value,
        axes: str | Value | None = None,
        steps: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Slice(data, starts, ends, axes?, steps?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, starts, ends, axes, steps], outputs, name, {})
