# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Identity."""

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
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {},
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
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        14,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        16,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        19,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        21,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        23,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        24,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        25,
        (Port("input", "input", "single", "V"),),
        (Port("output", "output", "single", "V"),),
        {},
        (1, 1),
        (1, 1),
        {
            "V": "optional(seq(tensor(bool)))|optional(seq(tensor(complex128)))|optional(seq(tensor(complex64)))|optional(seq(tensor(double)))|optional(seq(tensor(float)))|optional(seq(tensor(float16)))|optional(seq(tensor(int16)))|optional(seq(tensor(int32)))|optional(seq(tensor(int64)))|optional(seq(tensor(int8)))|optional(seq(tensor(string)))|optional(seq(tensor(uint16)))|optional(seq(tensor(uint32)))|optional(seq(tensor(uint64)))|optional(seq(tensor(uint8)))|optional(tensor(bool))|optional(tensor(complex128))|optional(tensor(complex64))|optional(tensor(double))|optional(tensor(float))|optional(tensor(float16))|optional(tensor(int16))|optional(tensor(int32))|optional(tensor(int64))|optional(tensor(int8))|optional(tensor(string))|optional(tensor(uint16))|optional(tensor(uint32))|optional(tensor(uint64))|optional(tensor(uint8))|seq(tensor(bool))|seq(tensor(complex128))|seq(tensor(complex64))|seq(tensor(double))|seq(tensor(float))|seq(tensor(float16))|seq(tensor(int16))|seq(tensor(int32))|seq(tensor(int64))|seq(tensor(int8))|seq(tensor(string))|seq(tensor(uint16))|seq(tensor(uint32))|seq(tensor(uint64))|seq(tensor(uint8))|tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Identity(Operator, domain="", op_type="Identity"):
    """`Identity(input) -> output`, in any opset. Its versions: 1, 13, 14, 16, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""


class Identity_1(Operator, domain="", op_type="Identity"):
    """`Identity(input) -> output`, version 1 or 13 or 14 or 16 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13, 14, 16, 19, 21, 23, 24, 25)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Identity(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
