# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConstantOfShape."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        9,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"value": Setting(AttributeType.TENSOR)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int64)",
            "T2": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        20,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"value": Setting(AttributeType.TENSOR)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        21,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"value": Setting(AttributeType.TENSOR)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        23,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"value": Setting(AttributeType.TENSOR)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        24,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"value": Setting(AttributeType.TENSOR)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        25,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"value": Setting(AttributeType.TENSOR)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(int64)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class ConstantOfShape(Operator, domain="", op_type="ConstantOfShape"):
    """`ConstantOfShape(input) -> output`, in any opset. Its versions: 9, 20, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    value: Member[Tensor | None] = member()
    """Optional attribute."""


class ConstantOfShape_9(Operator, domain="", op_type="ConstantOfShape"):
    """`ConstantOfShape(input) -> output`, version 9 or 20 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 20, 21, 23, 24, 25)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    value: Member[Tensor | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", value: Tensor | None = None
    ) -> NodeProto:
        """A checked node `ConstantOfShape(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"value": value})
