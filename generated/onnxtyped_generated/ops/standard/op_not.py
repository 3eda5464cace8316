# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Not."""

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
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(bool)"},
    ),
)


class Not(Operator, domain="", op_type="Not"):
    """`Not(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""


class Not_1(Operator, domain="", op_type="Not"):
    """`Not(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Not(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
