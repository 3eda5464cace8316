# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Atanh."""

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
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        22,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class Atanh(Operator, domain="", op_type="Atanh"):
    """`Atanh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Atanh.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""


class Atanh_9(Operator, domain="", op_type="Atanh"):
    """`Atanh(input) -> output`, version 9 or 22.

    https://onnx.ai/onnx/operators/onnx__Atanh.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 22)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Atanh(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
