# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Mish."""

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


class Mish(Operator, domain="", op_type="Mish"):
    """`Mish(X) -> Y`, in any opset. Its versions: 18, 22.

    https://onnx.ai/onnx/operators/onnx__Mish.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""


class Mish_18(Operator, domain="", op_type="Mish"):
    """`Mish(X) -> Y`, version 18 or 22.

    https://onnx.ai/onnx/operators/onnx__Mish.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18, 22)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Mish(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
