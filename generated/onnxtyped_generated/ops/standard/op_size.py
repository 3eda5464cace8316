# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Size."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        13,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        19,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        21,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        23,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        24,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        25,
        (Port("data", "data", "single", "T"),),
        (Port("size", "size", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
)


class Size(Operator, domain="", op_type="Size"):
    """`Size(data) -> size`, in any opset. Its versions: 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    size: Member[Value] = member()
    """Output 0."""


class Size_1(Operator, domain="", op_type="Size"):
    """`Size(data) -> size`, version 1 or 13 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13, 19, 21, 23, 24, 25)

    data: Member[Value] = member()
    """Input 0."""

    size: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Size(data) -> size`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {})
