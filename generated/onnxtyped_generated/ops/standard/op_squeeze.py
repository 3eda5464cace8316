# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Squeeze."""

from __future__ import annotations

from collections.abc import Sequence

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
        (Port("squeezed", "squeezed", "single", "T"),),
        {"axes": Setting(AttributeType.INTS)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (Port("data", "data", "single", "T"),),
        (Port("squeezed", "squeezed", "single", "T"),),
        {"axes": Setting(AttributeType.INTS)},
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("squeezed", "squeezed", "single", "T"),),
        {},
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        21,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("squeezed", "squeezed", "single", "T"),),
        {},
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        23,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("squeezed", "squeezed", "single", "T"),),
        {},
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        24,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("squeezed", "squeezed", "single", "T"),),
        {},
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        25,
        (
            Port("data", "data", "single", "T"),
            Port("axes", "axes", "optional", "tensor(int64)"),
        ),
        (Port("squeezed", "squeezed", "single", "T"),),
        {},
        (1, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Squeeze(Operator, domain="", op_type="Squeeze"):
    """`Squeeze(data, axes?) -> squeezed`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    axes: Member[Value | tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 13: optional input 1."""

    squeezed: Member[Value] = member()
    """Output 0."""


class Squeeze_1(Operator, domain="", op_type="Squeeze"):
    """`Squeeze(data) -> squeezed`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)

    data: Member[Value] = member()
    """Input 0."""

    squeezed: Member[Value] = member()
    """Output 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Squeeze(data) -> squeezed`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Squeeze_13(Operator, domain="", op_type="Squeeze"):
    """`Squeeze(data, axes?) -> squeezed`, version 13 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13, 21, 23, 24, 25)

    data: Member[Value] = member()
    """Input 0."""

    axes: Member[Value | None] = member()
    """Optional input 1."""

    squeezed: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Squeeze(data, axes?) -> squeezed`. Raises `OperatorError`."""
        return make_node(cls, [data, axes], outputs, name, {})
