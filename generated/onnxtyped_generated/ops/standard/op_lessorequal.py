# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LessOrEqual."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        12,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("C", "C", "single", "T1"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(bool)",
        },
    ),
    Signature(
        16,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("C", "C", "single", "T1"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(bool)",
        },
    ),
)


class LessOrEqual(Operator, domain="", op_type="LessOrEqual"):
    """`LessOrEqual(A, B) -> C`, in any opset. Its versions: 12, 16.

    https://onnx.ai/onnx/operators/onnx__LessOrEqual.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    C: Member[Value] = member()
    """Output 0."""


class LessOrEqual_12(Operator, domain="", op_type="LessOrEqual"):
    """`LessOrEqual(A, B) -> C`, version 12 or 16.

    https://onnx.ai/onnx/operators/onnx__LessOrEqual.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 16)

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    C: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `LessOrEqual(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
