# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitwiseNot."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        18,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class BitwiseNot(Operator, domain="", op_type="BitwiseNot"):
    """`BitwiseNot(X) -> Y`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""


class BitwiseNot_18(Operator, domain="", op_type="BitwiseNot"):
    """`BitwiseNot(X) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseNot(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
