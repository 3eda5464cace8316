# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReduceLogSum."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("data", "data", "single", "T"),),
        (Port("reduced", "reduced", "single", "T"),),
        {"axes": Setting(AttributeType.INTS), "keepdims": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)"
        },
    ),
    Signature(
        11,
        (Port("data", "data", "single", "T"),),
        (Port("reduced", "reduced", "single", "T"),),
        {"axes": Setting(AttributeType.INTS), "keepdims": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)"
        },
    ),
    Signature(
        13,
        (Port("data", "data", "single", "T"),),
        (Port("reduced", "reduced", "single", "T"),),
        {"axes": Setting(AttributeType.INTS), "keepdims": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)"
        },
    ),
    Signature(
        18,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("reduced", "reduced", "single", "T"),),
        {
            "keepdims": Setting(AttributeType.INT, default=1),
            "noop_with_empty_axes": Setting(AttributeType.INT, default=0),
        },
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)"
        },
    ),
    Signature(
        28,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("reduced", "reduced", "single", "T"),),
        {
            "keepdims": Setting(AttributeType.INT, default=1),
            "noop_with_empty_axes": Setting(AttributeType.INT, default=0),
        },
        (1, 2),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class ReduceLogSum(Operator, domain="", op_type="ReduceLogSum"):
    """`ReduceLogSum(data, axes?) -> reduced`, in any opset. Its versions: 1, 11, 13, 18, 28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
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


class ReduceLogSum_1(Operator, domain="", op_type="ReduceLogSum"):
    """`ReduceLogSum(data) -> reduced`, version 1 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11, 13)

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
        """A checked node `ReduceLogSum(data) -> reduced`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes, "keepdims": keepdims})


class ReduceLogSum_18(Operator, domain="", op_type="ReduceLogSum"):
    """`ReduceLogSum(data, axes?) -> reduced`, version 18 or 28.

    https://onnx.ai/onnx/operators/onnx__ReduceLogSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18, 28)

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
        """A checked node `ReduceLogSum(data, axes?) -> reduced`. Raises `OperatorError`."""
        return make_node(
            cls,
            [data, axes],
            outputs,
            name,
            {"keepdims": keepdims, "noop_with_empty_axes": noop_with_empty_axes},
        )
