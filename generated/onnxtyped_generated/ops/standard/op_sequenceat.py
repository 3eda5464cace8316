# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceAt."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        11,
        (
            Port("input_sequence", "input_sequence", "single", "S"),
            Port("position", "position", "single", "I"),
        ),
        (Port("tensor", "tensor", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "I": "tensor(int32)|tensor(int64)",
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class SequenceAt(Operator, domain="", op_type="SequenceAt"):
    """`SequenceAt(input_sequence, position) -> tensor`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = member()
    """Input 0."""

    position: Member[Value] = member()
    """Input 1."""

    tensor: Member[Value] = member()
    """Output 0."""


class SequenceAt_11(Operator, domain="", op_type="SequenceAt"):
    """`SequenceAt(input_sequence, position) -> tensor`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    input_sequence: Member[Value] = member()
    """Input 0."""

    position: Member[Value] = member()
    """Input 1."""

    tensor: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls, input_sequence: str | Value, position: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `SequenceAt(input_sequence, position) -> tensor`. Raises
        `OperatorError`.
        """
        return make_node(cls, [input_sequence, position], outputs, name, {})
