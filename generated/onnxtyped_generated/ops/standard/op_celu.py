# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Celu."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        12,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"alpha": Setting(AttributeType.FLOAT, default=1.0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(float)"},
    ),
    Signature(
        28,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"alpha": Setting(AttributeType.FLOAT, default=1.0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class Celu(Operator, domain="", op_type="Celu"):
    """`Celu(X) -> Y`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""


class Celu_12(Operator, domain="", op_type="Celu"):
    """`Celu(X) -> Y`, version 12 or 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 28)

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
        """A checked node `Celu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
