# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceConstruct."""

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
        (Port("inputs", "inputs", "variadic", "T"),),
        (Port("output_sequence", "output_sequence", "single", "S"),),
        {},
        (1, None),
        (1, 1),
        {
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class SequenceConstruct(Operator, domain="", op_type="SequenceConstruct"):
    """`SequenceConstruct(inputs...) -> output_sequence`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    output_sequence: Member[Value] = member()
    """Output 0."""


class SequenceConstruct_11(Operator, domain="", op_type="SequenceConstruct"):
    """`SequenceConstruct(inputs...) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    output_sequence: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SequenceConstruct(inputs...) -> output_sequence`. Raises
        `OperatorError`.
        """
        return make_node(cls, [*inputs], outputs, name, {})
