# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReduceLogSumExp."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "ReduceLogSumExp")


class ReduceLogSumExp(Operator, domain="", op_type="ReduceLogSumExp"):
    """`ReduceLogSumExp(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18,
    28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    axes: Member[Value | tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 18: optional input 1."""

    reduced: Member[Value] = member()
    """Output 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""

    noop_with_empty_axes: Member[int | None] = member()
    """From opset 1: absent (None). From opset 18: attribute, by default 0."""


class ReduceLogSumExp_1(Operator, domain="", op_type="ReduceLogSumExp"):
    """`ReduceLogSumExp(data) -> reduced`, version 1 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11, 13)
    _made_for = 13

    data: Member[Value] = member()
    """Input 0."""

    reduced: Member[Value] = member()
    """Output 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    keepdims: Member[int] = member()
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
        """A checked node `ReduceLogSumExp(data) -> reduced`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes, "keepdims": keepdims})


class ReduceLogSumExp_18(Operator, domain="", op_type="ReduceLogSumExp"):
    """`ReduceLogSumExp(data, axes?) -> reduced`, version 18 or 28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSumExp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18, 28)
    _made_for = 28

    data: Member[Value] = member()
    """Input 0."""

    axes: Member[Value | None] = member()
    """Optional input 1."""

    reduced: Member[Value] = member()
    """Output 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""

    noop_with_empty_axes: Member[int] = member()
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
        """A checked node `ReduceLogSumExp(data, axes?) -> reduced`. Raises `OperatorError`."""
        return make_node(
            cls,
            [data, axes],
            outputs,
            name,
            {"keepdims": keepdims, "noop_with_empty_axes": noop_with_empty_axes},
        )
