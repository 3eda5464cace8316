# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceEmpty."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        11,
        (),
        (Port("output", "output", "single", "S"),),
        {"dtype": Setting(AttributeType.INT, holds_data_type=True)},
        (0, 0),
        (1, 1),
        {
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))"
        },
    ),
)


class SequenceEmpty(Operator, domain="", op_type="SequenceEmpty"):
    """`SequenceEmpty() -> output`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""


class SequenceEmpty_11(Operator, domain="", op_type="SequenceEmpty"):
    """`SequenceEmpty() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType | None] = member()
    """Optional attribute."""

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", dtype: DataType | None = None) -> NodeProto:
        """A checked node `SequenceEmpty() -> output`. Raises `OperatorError`."""
        return make_node(cls, [], outputs, name, {"dtype": dtype})
