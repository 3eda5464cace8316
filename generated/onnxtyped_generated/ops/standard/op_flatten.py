# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Flatten."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        9,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        21,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        23,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        24,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        25,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Flatten(Operator, domain="", op_type="Flatten"):
    """`Flatten(input) -> output`, in any opset. Its versions: 1, 9, 11, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 1."""


class Flatten_1(Operator, domain="", op_type="Flatten"):
    """`Flatten(input) -> output`, version 1 or 9 or 11 or 13 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 9, 11, 13, 21, 23, 24, 25)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Flatten(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis})
