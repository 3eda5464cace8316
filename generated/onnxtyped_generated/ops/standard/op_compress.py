# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Compress."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        9,
        (
            Port("input", "input", "single", "T"),
            Port("condition", "condition", "single", "T1"),
        ),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(bool)",
        },
    ),
    Signature(
        11,
        (
            Port("input", "input", "single", "T"),
            Port("condition", "condition", "single", "T1"),
        ),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(bool)",
        },
    ),
    Signature(
        28,
        (
            Port("input", "input", "single", "T"),
            Port("condition", "condition", "single", "T1"),
        ),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(bool)",
        },
    ),
)


class Compress(Operator, domain="", op_type="Compress"):
    """`Compress(input, condition) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    condition: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int | None] = member()
    """Optional attribute."""


class Compress_9(Operator, domain="", op_type="Compress"):
    """`Compress(input, condition) -> output`, version 9 or 11 or 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 28)

    input: Member[Value] = member()
    """Input 0."""

    condition: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        condition: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Compress(input, condition) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, condition], outputs, name, {"axis": axis})
