# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ArrayFeatureExtractor."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        1,
        (
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "tensor(int64)"),
        ),
        (Port("Z", "Z", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)|tensor(string)"},
    ),
)


class ArrayFeatureExtractor(Operator, domain="ai.onnx.ml", op_type="ArrayFeatureExtractor"):
    """`ArrayFeatureExtractor(X, Y) -> Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""


class ArrayFeatureExtractor_1(Operator, domain="ai.onnx.ml", op_type="ArrayFeatureExtractor"):
    """`ArrayFeatureExtractor(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `ArrayFeatureExtractor(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {})
