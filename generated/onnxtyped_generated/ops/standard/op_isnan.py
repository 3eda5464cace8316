# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator IsNaN."""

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
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {},
        (1, 1),
        (1, 1),
        {"T1": "tensor(double)|tensor(float)|tensor(float16)", "T2": "tensor(bool)"},
    ),
    Signature(
        13,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "T2": "tensor(bool)",
        },
    ),
    Signature(
        20,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)",
            "T2": "tensor(bool)",
        },
    ),
)


class IsNaN(Operator, domain="", op_type="IsNaN"):
    """`IsNaN(X) -> Y`, in any opset. Its versions: 9, 13, 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""


class IsNaN_9(Operator, domain="", op_type="IsNaN"):
    """`IsNaN(X) -> Y`, version 9 or 13 or 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 13, 20)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `IsNaN(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
