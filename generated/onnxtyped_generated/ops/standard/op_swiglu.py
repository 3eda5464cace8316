# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SwiGLU."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        28,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {"alpha": Setting(AttributeType.FLOAT, default=1.0)},
        (2, 2),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class SwiGLU(Operator, domain="", op_type="SwiGLU"):
    """`SwiGLU(A, B) -> Y`, in any opset. Its versions: 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""


class SwiGLU_28(Operator, domain="", op_type="SwiGLU"):
    """`SwiGLU(A, B) -> Y`, version 28.

    https://onnx.ai/onnx/operators/onnx__SwiGLU.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (28,)

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `SwiGLU(A, B) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"alpha": alpha})
