# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConcatFromSequence."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        11,
        (Port("input_sequence", "input_sequence", "single", "S"),),
        (Port("concat_result", "concat_result", "single", "T"),),
        {
            "axis": Setting(AttributeType.INT, required=True),
            "new_axis": Setting(AttributeType.INT, default=0),
        },
        (1, 1),
        (1, 1),
        {
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class ConcatFromSequence(Operator, domain="", op_type="ConcatFromSequence"):
    """`ConcatFromSequence(input_sequence) -> concat_result`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = member()
    """Input 0."""

    concat_result: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Required attribute."""

    new_axis: Member[int] = member()
    """Attribute, by default 0."""


class ConcatFromSequence_11(Operator, domain="", op_type="ConcatFromSequence"):
    """`ConcatFromSequence(input_sequence) -> concat_result`, version 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    input_sequence: Member[Value] = member()
    """Input 0."""

    concat_result: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Required attribute."""

    new_axis: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int,
        new_axis: int | None = None,
    ) -> NodeProto:
        """A checked node `ConcatFromSequence(input_sequence) -> concat_result`. Raises
        `OperatorError`.
        """
        return make_node(cls, [input_sequence], outputs, name, {"axis": axis, "new_axis": new_axis})
