# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceErase."""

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
            Port("position", "position", "optional", "I"),
        ),
        (Port("output_sequence", "output_sequence", "single", "S"),),
        {},
        (1, 2),
        (1, 1),
        {
            "I": "tensor(int32)|tensor(int64)",
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
        },
    ),
)


class SequenceErase(Operator, domain="", op_type="SequenceErase"):
    """`SequenceErase(input_sequence, position?) -> output_sequence`, in any opset. Its
    versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = member()
    """Input 0."""

    position: Member[Value | None] = member()
    """Optional input 1."""

    output_sequence: Member[Value] = member()
    """Output 0."""


class SequenceErase_11(Operator, domain="", op_type="SequenceErase"):
    """`SequenceErase(input_sequence, position?) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    input_sequence: Member[Value] = member()
    """Input 0."""

    position: Member[Value | None] = member()
    """Optional input 1."""

    output_sequence: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `SequenceErase(input_sequence, position?) -> output_sequence`. Raises
        `OperatorError`.
        """
        return make_node(cls, [input_sequence, position], outputs, name, {})
