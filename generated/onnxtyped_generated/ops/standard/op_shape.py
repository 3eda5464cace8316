# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shape."""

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
        (Port("data", "data", "single", "T"),),
        (Port("shape", "shape", "single", "T1"),),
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
        (Port("shape", "shape", "single", "T1"),),
        {},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
    Signature(
        15,
        (Port("data", "data", "single", "T"),),
        (Port("shape", "shape", "single", "T1"),),
        {"end": Setting(AttributeType.INT), "start": Setting(AttributeType.INT, default=0)},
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
        (Port("shape", "shape", "single", "T1"),),
        {"end": Setting(AttributeType.INT), "start": Setting(AttributeType.INT, default=0)},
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
        (Port("shape", "shape", "single", "T1"),),
        {"end": Setting(AttributeType.INT), "start": Setting(AttributeType.INT, default=0)},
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
        (Port("shape", "shape", "single", "T1"),),
        {"end": Setting(AttributeType.INT), "start": Setting(AttributeType.INT, default=0)},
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
        (Port("shape", "shape", "single", "T1"),),
        {"end": Setting(AttributeType.INT), "start": Setting(AttributeType.INT, default=0)},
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
        (Port("shape", "shape", "single", "T1"),),
        {"end": Setting(AttributeType.INT), "start": Setting(AttributeType.INT, default=0)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T1": "tensor(int64)",
        },
    ),
)


class Shape(Operator, domain="", op_type="Shape"):
    """`Shape(data) -> shape`, in any opset. Its versions: 1, 13, 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Output 0."""

    end: Member[int | None] = member()
    """From opset 1: absent (None). From opset 15: optional attribute."""

    start: Member[int | None] = member()
    """From opset 1: absent (None). From opset 15: attribute, by default 0."""


class Shape_1(Operator, domain="", op_type="Shape"):
    """`Shape(data) -> shape`, version 1 or 13.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13)

    data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {})


class Shape_15(Operator, domain="", op_type="Shape"):
    """`Shape(data) -> shape`, version 15 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15, 19, 21, 23, 24, 25)

    data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Output 0."""

    end: Member[int | None] = member()
    """Optional attribute."""

    start: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        end: int | None = None,
        start: int | None = None,
    ) -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"end": end, "start": start})
