# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CastLike."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        15,
        (
            Port("input", "input", "single", "T1"),
            Port("target_type", "target_type", "single", "T2"),
        ),
        (Port("output", "output", "single", "T2"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        19,
        (
            Port("input", "input", "single", "T1"),
            Port("target_type", "target_type", "single", "T2"),
        ),
        (Port("output", "output", "single", "T2"),),
        {"saturate": Setting(AttributeType.INT, default=1)},
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        21,
        (
            Port("input", "input", "single", "T1"),
            Port("target_type", "target_type", "single", "T2"),
        ),
        (Port("output", "output", "single", "T2"),),
        {"saturate": Setting(AttributeType.INT, default=1)},
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        23,
        (
            Port("input", "input", "single", "T1"),
            Port("target_type", "target_type", "single", "T2"),
        ),
        (Port("output", "output", "single", "T2"),),
        {"saturate": Setting(AttributeType.INT, default=1)},
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        24,
        (
            Port("input", "input", "single", "T1"),
            Port("target_type", "target_type", "single", "T2"),
        ),
        (Port("output", "output", "single", "T2"),),
        {
            "round_mode": Setting(
                AttributeType.STRING, choices=("up", "down", "nearest"), default="up"
            ),
            "saturate": Setting(AttributeType.INT, default=1),
        },
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        25,
        (
            Port("input", "input", "single", "T1"),
            Port("target_type", "target_type", "single", "T2"),
        ),
        (Port("output", "output", "single", "T2"),),
        {
            "round_mode": Setting(
                AttributeType.STRING, choices=("up", "down", "nearest"), default="up"
            ),
            "saturate": Setting(AttributeType.INT, default=1),
        },
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(bfloat16)|tensor(bool)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class CastLike(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, in any opset. Its versions: 15, 19, 21, 23,
    24, 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    target_type: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    round_mode: Member[Literal["up", "down", "nearest"] | None] = member()
    """From opset 15: absent (None). From opset 24: attribute, by default 'up'."""

    saturate: Member[int | None] = member()
    """From opset 15: absent (None). From opset 19: attribute, by default 1."""


class CastLike_15(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15,)

    input: Member[Value] = member()
    """Input 0."""

    target_type: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls, input: str | Value, target_type: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, target_type], outputs, name, {})


class CastLike_19(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, version 19 or 21 or 23.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 21, 23)

    input: Member[Value] = member()
    """Input 0."""

    target_type: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    saturate: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, target_type], outputs, name, {"saturate": saturate})


class CastLike_24(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, version 24 or 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24, 25)

    input: Member[Value] = member()
    """Input 0."""

    target_type: Member[Value] = member()
    """Input 1."""

    output: Member[Value] = member()
    """Output 0."""

    round_mode: Member[Literal["up", "down", "nearest"]] = member()
    """Attribute, by default 'up'."""

    saturate: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input, target_type],
            outputs,
            name,
            {"round_mode": round_mode, "saturate": saturate},
        )
