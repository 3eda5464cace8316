# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Cast."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, DataType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"to": Setting(AttributeType.STRING, required=True, holds_data_type=True)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        6,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"to": Setting(AttributeType.INT, required=True, holds_data_type=True)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        9,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"to": Setting(AttributeType.INT, required=True, holds_data_type=True)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        13,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {"to": Setting(AttributeType.INT, required=True, holds_data_type=True)},
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        19,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "saturate": Setting(AttributeType.INT, default=1),
            "to": Setting(AttributeType.INT, required=True, holds_data_type=True),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        21,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "saturate": Setting(AttributeType.INT, default=1),
            "to": Setting(AttributeType.INT, required=True, holds_data_type=True),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        23,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "saturate": Setting(AttributeType.INT, default=1),
            "to": Setting(AttributeType.INT, required=True, holds_data_type=True),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        24,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "round_mode": Setting(
                AttributeType.STRING, choices=("up", "down", "nearest"), default="up"
            ),
            "saturate": Setting(AttributeType.INT, default=1),
            "to": Setting(AttributeType.INT, required=True, holds_data_type=True),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        25,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "round_mode": Setting(
                AttributeType.STRING, choices=("up", "down", "nearest"), default="up"
            ),
            "saturate": Setting(AttributeType.INT, default=1),
            "to": Setting(AttributeType.INT, required=True, holds_data_type=True),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        28,
        (Port("input", "input", "single", "T1"),),
        (Port("output", "output", "single", "T2"),),
        {
            "round_mode": Setting(
                AttributeType.STRING, choices=("up", "down", "nearest"), default="up"
            ),
            "saturate": Setting(AttributeType.INT, default=1),
            "to": Setting(AttributeType.INT, required=True, holds_data_type=True),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float6e2m3)|tensor(float6e3m2)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float6e2m3)|tensor(float6e3m2)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class Cast(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, in any opset. Its versions: 1, 6, 9, 13, 19, 21, 23, 24, 25,
    28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    round_mode: Member[Literal["up", "down", "nearest"] | None] = member()
    """From opset 1: absent (None). From opset 24: attribute, by default 'up'."""

    saturate: Member[int | None] = member()
    """From opset 1: absent (None). From opset 19: attribute, by default 1."""

    to: Member[DataType] = member()
    """Required attribute."""


class Cast_1(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    to: Member[DataType] = member()
    """Required attribute."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_6(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 6 or 9 or 13.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 9, 13)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    to: Member[DataType] = member()
    """Required attribute."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_19(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 19 or 21 or 23.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 21, 23)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    saturate: Member[int] = member()
    """Attribute, by default 1."""

    to: Member[DataType] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"saturate": saturate, "to": to})


class Cast_24(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 24 or 25 or 28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24, 25, 28)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    round_mode: Member[Literal["up", "down", "nearest"]] = member()
    """Attribute, by default 'up'."""

    saturate: Member[int] = member()
    """Attribute, by default 1."""

    to: Member[DataType] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [input], outputs, name, {"round_mode": round_mode, "saturate": saturate, "to": to}
        )
