# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Mod."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        10,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("C", "C", "single", "T"),),
        {"fmod": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("C", "C", "single", "T"),),
        {"fmod": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        28,
        (
            Port("A", "A", "single", "T"),
            Port("B", "B", "single", "T"),
        ),
        (Port("C", "C", "single", "T"),),
        {"fmod": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Mod(Operator, domain="", op_type="Mod"):
    """`Mod(A, B) -> C`, in any opset. Its versions: 10, 13, 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    C: Member[Value] = member()
    """Output 0."""

    fmod: Member[int] = member()
    """Attribute, by default 0."""


class Mod_10(Operator, domain="", op_type="Mod"):
    """`Mod(A, B) -> C`, version 10 or 13 or 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 13, 28)

    A: Member[Value] = member()
    """Input 0."""

    B: Member[Value] = member()
    """Input 1."""

    C: Member[Value] = member()
    """Output 0."""

    fmod: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        fmod: int | None = None,
    ) -> NodeProto:
        """A checked node `Mod(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"fmod": fmod})
