# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Einsum."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        12,
        (Port("Inputs", "Inputs", "variadic", "T"),),
        (Port("Output", "Output", "single", "T"),),
        {"equation": Setting(AttributeType.STRING, required=True)},
        (1, None),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        28,
        (Port("Inputs", "Inputs", "variadic", "T"),),
        (Port("Output", "Output", "single", "T"),),
        {"equation": Setting(AttributeType.STRING, required=True)},
        (1, None),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Einsum(Operator, domain="", op_type="Einsum"):
    """`Einsum(Inputs...) -> Output`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    Output: Member[Value] = member()
    """Output 0."""

    equation: Member[str] = member()
    """Required attribute."""


class Einsum_12(Operator, domain="", op_type="Einsum"):
    """`Einsum(Inputs...) -> Output`, version 12 or 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 28)

    Inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    Output: Member[Value] = member()
    """Output 0."""

    equation: Member[str] = member()
    """Required attribute."""

    @classmethod
    def make(cls, *Inputs: str | Value, outputs: Names, name: str = "", equation: str) -> NodeProto:
        """A checked node `Einsum(Inputs...) -> Output`. Raises `OperatorError`."""
        return make_node(cls, [*Inputs], outputs, name, {"equation": equation})
