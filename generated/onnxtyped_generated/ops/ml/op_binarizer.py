# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Binarizer."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {"threshold": Setting(AttributeType.FLOAT, default=0.0)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)"},
    ),
)


class Binarizer(Operator, domain="ai.onnx.ml", op_type="Binarizer"):
    """`Binarizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    threshold: Member[float] = member()
    """Attribute, by default 0.0."""


class Binarizer_1(Operator, domain="ai.onnx.ml", op_type="Binarizer"):
    """`Binarizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    threshold: Member[float] = member()
    """Attribute, by default 0.0."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", threshold: float | None = None
    ) -> NodeProto:
        """A checked node `Binarizer(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"threshold": threshold})
