# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReduceSum."""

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

SIGNATURES = standard_signatures("", "ReduceSum")


class ReduceSum(Operator, domain="", op_type="ReduceSum"):
    """Collapses axes by adding up their elements.

    `ReduceSum(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """

    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """Which axes collapse, with -1 the last; left out, all do.

    From opset 1: optional attribute. From opset 13: optional input 1. Type: int64.
    """

    reduced: Member[Value] = port_member()
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """

    noop_with_empty_axes: AttributeMember[int | None] = attribute_member()
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    From opset 1: absent (None). From opset 13: attribute, by default 0.
    """


class ReduceSum_1(Operator, domain="", op_type="ReduceSum"):
    """Collapses axes by adding up their elements.

    `ReduceSum(data) -> reduced`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to reduce.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    reduced: Member[Value] = port_member()
    """One result for each position on the remaining axes.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes collapse, with -1 the last; left out, all do.

    Optional attribute.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """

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
        """A checked node `ReduceSum(data) -> reduced`. Raises `OperatorError`.

        Collapses axes by adding up their elements.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes, "keepdims": keepdims})


class ReduceSum_13(Operator, domain="", op_type="ReduceSum"):
    """Collapses axes by adding up their elements.

    `ReduceSum(data, axes?) -> reduced`, version 13.

    https://onnx.ai/onnx/operators/onnx__ReduceSum.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (13,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The values to reduce.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """

    axes: Member[Value | None] = port_member()
    """Which axes collapse, with -1 the last; left out, all do.

    Optional input 1. Type: int64.
    """

    reduced: Member[Value] = port_member()
    """One result for each position on the remaining axes.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.

    Attribute, by default 1.
    """

    noop_with_empty_axes: AttributeMember[int] = attribute_member()
    """What having no `axes` means: 0 collapses every axis, and 1 none.

    Attribute, by default 0.
    """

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
        """A checked node `ReduceSum(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes by adding up their elements.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
            noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none.
        """
        return make_node(
            cls,
            [data, axes],
            outputs,
            name,
            {"keepdims": keepdims, "noop_with_empty_axes": noop_with_empty_axes},
        )
