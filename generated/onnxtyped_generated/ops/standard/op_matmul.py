# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMul."""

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
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        9,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)"
        },
    ),
    Signature(
        13,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)|tensor(uint32)|tensor(uint64)"
        },
    ),
)


class MatMul(Operator, domain="", op_type="MatMul"):
    """`MatMul(A, B) -> Y`, in any opset. Its versions: 1, 9, 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""


class MatMul_1(Operator, domain="", op_type="MatMul"):
    """`MatMul(A, B) -> Y`, version 1 or 9 or 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 9, 13)

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMul(A, B) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
