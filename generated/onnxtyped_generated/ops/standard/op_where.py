# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Where."""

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
        (
            Port("condition", "condition", "single", "B"),
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (3, 3),
        (1, 1),
        {
            "B": "tensor(bool)",
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        16,
        (
            Port("condition", "condition", "single", "B"),
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T"),
        ),
        (Port("output", "output", "single", "T"),),
        {},
        (3, 3),
        (1, 1),
        {
            "B": "tensor(bool)",
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class Where(Operator, domain="", op_type="Where"):
    """`Where(condition, X, Y) -> output`, in any opset. Its versions: 9, 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    condition: Member[Value] = member()
    """Input 0."""

    X: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""


class Where_9(Operator, domain="", op_type="Where"):
    """`Where(condition, X, Y) -> output`, version 9 or 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 16)

    condition: Member[Value] = member()
    """Input 0."""

    X: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Where(condition, X, Y) -> output`. Raises `OperatorError`."""
        return make_node(cls, [condition, X, Y], outputs, name, {})
