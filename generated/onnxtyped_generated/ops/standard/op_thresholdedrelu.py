# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ThresholdedRelu."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        10,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"alpha": Setting(AttributeType.FLOAT, default=1.0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        22,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"alpha": Setting(AttributeType.FLOAT, default=1.0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class ThresholdedRelu(Operator, domain="", op_type="ThresholdedRelu"):
    """`ThresholdedRelu(X) -> Y`, in any opset. Its versions: 10, 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""


class ThresholdedRelu_10(Operator, domain="", op_type="ThresholdedRelu"):
    """`ThresholdedRelu(X) -> Y`, version 10 or 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 22)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `ThresholdedRelu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
