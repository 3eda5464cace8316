# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NonZero."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        9,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "tensor(int64)"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "tensor(int64)"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class NonZero(Operator, domain="", op_type="NonZero"):
    """`NonZero(X) -> Y`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""


class NonZero_9(Operator, domain="", op_type="NonZero"):
    """`NonZero(X) -> Y`, version 9 or 13.

    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 13)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `NonZero(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
