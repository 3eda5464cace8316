# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LogCumSumExp."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        29,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class LogCumSumExp(Operator, domain="", op_type="LogCumSumExp"):
    """`LogCumSumExp(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""


class LogCumSumExp_29(Operator, domain="", op_type="LogCumSumExp"):
    """`LogCumSumExp(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogCumSumExp(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"axis": axis})
