# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SplitToSequence."""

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
        (
            Port("input", "input", "single", "T"),
            Port("split", "split", "optional", "I"),
        ),
        (Port("output_sequence", "output_sequence", "single", "S"),),
        {
            "axis": Setting(AttributeType.INT, default=0),
            "keepdims": Setting(AttributeType.INT, default=1),
        },
        (1, 2),
        (1, 1),
        {
            "I": "tensor(int32)|tensor(int64)",
            "S": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        24,
        (
            Port("input", "input", "single", "T"),
            Port("split", "split", "optional", "I"),
        ),
        (Port("output_sequence", "output_sequence", "single", "S"),),
        {
            "axis": Setting(AttributeType.INT, default=0),
            "keepdims": Setting(AttributeType.INT, default=1),
        },
        (1, 2),
        (1, 1),
        {
            "I": "tensor(int32)|tensor(int64)",
            "S": "seq(tensor(bfloat16))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))",
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class SplitToSequence(Operator, domain="", op_type="SplitToSequence"):
    """`SplitToSequence(input, split?) -> output_sequence`, in any opset. Its versions: 11, 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    split: Member[Value | None] = member()
    """Optional input 1."""

    output_sequence: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""


class SplitToSequence_11(Operator, domain="", op_type="SplitToSequence"):
    """`SplitToSequence(input, split?) -> output_sequence`, version 11 or 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 24)

    input: Member[Value] = member()
    """Input 0."""

    split: Member[Value | None] = member()
    """Optional input 1."""

    output_sequence: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `SplitToSequence(input, split?) -> output_sequence`. Raises
        `OperatorError`.
        """
        return make_node(cls, [input, split], outputs, name, {"axis": axis, "keepdims": keepdims})
