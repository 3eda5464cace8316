# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CumSum."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        11,
        (
            Port("x", "x", "single", "T"),
            Port("axis", "axis", "single", "T2"),
        ),
        (Port("y", "y", "single", "T"),),
        {
            "exclusive": Setting(AttributeType.INT, default=0),
            "reverse": Setting(AttributeType.INT, default=0),
        },
        (2, 2),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)",
            "T2": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        14,
        (
            Port("x", "x", "single", "T"),
            Port("axis", "axis", "single", "T2"),
        ),
        (Port("y", "y", "single", "T"),),
        {
            "exclusive": Setting(AttributeType.INT, default=0),
            "reverse": Setting(AttributeType.INT, default=0),
        },
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)",
            "T2": "tensor(int32)|tensor(int64)",
        },
    ),
)


class CumSum(Operator, domain="", op_type="CumSum"):
    """`CumSum(x, axis) -> y`, in any opset. Its versions: 11, 14.

    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = member()
    """Input 0."""

    axis: Member[Value] = member()
    """Input 1."""

    y: Member[Value] = member()
    """Output 0."""

    exclusive: Member[int] = member()
    """Attribute, by default 0."""

    reverse: Member[int] = member()
    """Attribute, by default 0."""


class CumSum_11(Operator, domain="", op_type="CumSum"):
    """`CumSum(x, axis) -> y`, version 11 or 14.

    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 14)

    x: Member[Value] = member()
    """Input 0."""

    axis: Member[Value] = member()
    """Input 1."""

    y: Member[Value] = member()
    """Output 0."""

    exclusive: Member[int] = member()
    """Attribute, by default 0."""

    reverse: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        x: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
        exclusive: int | None = None,
        reverse: int | None = None,
    ) -> NodeProto:
        """A checked node `CumSum(x, axis) -> y`. Raises `OperatorError`."""
        return make_node(
            cls, [x, axis], outputs, name, {"exclusive": exclusive, "reverse": reverse}
        )
