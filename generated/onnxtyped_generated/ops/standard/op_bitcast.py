# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitCast."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        26,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"to": Setting(AttributeType.INT, required=True, holds_data_type=True)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class BitCast(Operator, domain="", op_type="BitCast"):
    """`BitCast(input) -> output`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    to: Member[DataType] = member()
    """Required attribute."""


class BitCast_26(Operator, domain="", op_type="BitCast"):
    """`BitCast(input) -> output`, version 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (26,)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    to: Member[DataType] = member()
    """Required attribute."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `BitCast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"to": to})
