# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReduceMean."""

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

SIGNATURES = standard_signatures("", "ReduceMean")


class ReduceMean(Operator, domain="", op_type="ReduceMean"):
    """Collapses axes to their average.

    `ReduceMean(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    reduced: Member[Value] = port_member()
    keepdims: AttributeMember[int] = attribute_member()
    noop_with_empty_axes: AttributeMember[int | None] = attribute_member()


class ReduceMean_1(Operator, domain="", op_type="ReduceMean"):
    """Collapses axes to their average.

    `ReduceMean(data) -> reduced`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 11, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    reduced: Member[Value] = port_member()
    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    keepdims: AttributeMember[int] = attribute_member()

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
        """A checked node `ReduceMean(data) -> reduced`. Raises `OperatorError`.

        Collapses axes to their average.

        Args:
            data: The values to reduce.
            axes: Which axes collapse, with -1 the last; left out, all do.
            keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops it.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes, "keepdims": keepdims})


class ReduceMean_18(Operator, domain="", op_type="ReduceMean"):
    """Collapses axes to their average.

    `ReduceMean(data, axes?) -> reduced`, version 18.

    https://onnx.ai/onnx/operators/onnx__ReduceMean.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    axes: Member[Value | None] = port_member()
    reduced: Member[Value] = port_member()
    keepdims: AttributeMember[int] = attribute_member()
    noop_with_empty_axes: AttributeMember[int] = attribute_member()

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
        """A checked node `ReduceMean(data, axes?) -> reduced`. Raises `OperatorError`.

        Collapses axes to their average.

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
