# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReverseSequence."""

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
            Port("input", "input", "single", "T"),
            Port("sequence_lens", "sequence_lens", "single", "tensor(int64)"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {
            "batch_axis": Setting(AttributeType.INT, default=1),
            "time_axis": Setting(AttributeType.INT, default=0),
        },
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        28,
        (
            Port("input", "input", "single", "T"),
            Port("sequence_lens", "sequence_lens", "single", "tensor(int64)"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {
            "batch_axis": Setting(AttributeType.INT, default=1),
            "time_axis": Setting(AttributeType.INT, default=0),
        },
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class ReverseSequence(Operator, domain="", op_type="ReverseSequence"):
    """`ReverseSequence(input, sequence_lens) -> Y`, in any opset. Its versions: 10, 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    sequence_lens: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    batch_axis: Member[int] = member()
    """Attribute, by default 1."""

    time_axis: Member[int] = member()
    """Attribute, by default 0."""


class ReverseSequence_10(Operator, domain="", op_type="ReverseSequence"):
    """`ReverseSequence(input, sequence_lens) -> Y`, version 10 or 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 28)

    input: Member[Value] = member()
    """Input 0."""

    sequence_lens: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    batch_axis: Member[int] = member()
    """Attribute, by default 1."""

    time_axis: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        sequence_lens: str | Value,
        *,
        outputs: Names,
        name: str = "",
        batch_axis: int | None = None,
        time_axis: int | None = None,
    ) -> NodeProto:
        """A checked node `ReverseSequence(input, sequence_lens) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input, sequence_lens],
            outputs,
            name,
            {"batch_axis": batch_axis, "time_axis": time_axis},
        )
