# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Round."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        11,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        22,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class Round(Operator, domain="", op_type="Round"):
    """`Round(X) -> Y`, in any opset. Its versions: 11, 22.

    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""


class Round_11(Operator, domain="", op_type="Round"):
    """`Round(X) -> Y`, version 11 or 22.

    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 22)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Round(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
