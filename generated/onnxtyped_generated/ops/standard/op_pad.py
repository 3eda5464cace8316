# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pad."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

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
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING, choices=("constant", "reflect", "edge"), default="constant"
            ),
            "paddings": Setting(AttributeType.INTS, required=True),
            "value": Setting(AttributeType.FLOAT, default=0.0),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        2,
        (Port("data", "data", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING, choices=("constant", "reflect", "edge"), default="constant"
            ),
            "pads": Setting(AttributeType.INTS, required=True),
            "value": Setting(AttributeType.FLOAT, default=0.0),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        11,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING, choices=("constant", "reflect", "edge"), default="constant"
            )
        },
        (2, 3),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING, choices=("constant", "reflect", "edge"), default="constant"
            )
        },
        (2, 3),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        18,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
            Port("axes", "axes", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING, choices=("constant", "reflect", "edge"), default="constant"
            )
        },
        (2, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        19,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
            Port("axes", "axes", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING,
                choices=("constant", "reflect", "edge", "wrap"),
                default="constant",
            )
        },
        (2, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        21,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
            Port("axes", "axes", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING,
                choices=("constant", "reflect", "edge", "wrap"),
                default="constant",
            )
        },
        (2, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        23,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
            Port("axes", "axes", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING,
                choices=("constant", "reflect", "edge", "wrap"),
                default="constant",
            )
        },
        (2, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        24,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
            Port("axes", "axes", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING,
                choices=("constant", "reflect", "edge", "wrap"),
                default="constant",
            )
        },
        (2, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
    Signature(
        25,
        (
            Port("data", "data", "single", "T"),
            Port("pads", "pads", "single", "tensor(int64)"),
            Port("constant_value", "constant_value", "optional", "T"),
            Port("axes", "axes", "optional", "Tind"),
        ),
        (Port("output", "output", "single", "T"),),
        {
            "mode": Setting(
                AttributeType.STRING,
                choices=("constant", "reflect", "edge", "wrap"),
                default="constant",
            )
        },
        (2, 4),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)",
            "Tind": "tensor(int32)|tensor(int64)",
        },
    ),
)


class Pad(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?, axes?) -> output`, in any opset. Its versions: 1, 2,
    11, 13, 18, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    pads: Member[Value | tuple[int, ...] | None] = member()
    """From opset 1: absent (None). From opset 2: required attribute. From opset 11: input 1."""

    constant_value: Member[Value | None] = member()
    """From opset 1: absent (None). From opset 11: optional input 2."""

    axes: Member[Value | None] = member()
    """From opset 1: absent (None). From opset 18: optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["constant", "reflect", "edge", "wrap"]] = member()
    """Attribute, by default 'constant'."""

    value: Member[float | None] = member()
    """From opset 1: attribute, by default 0.0. From opset 11: absent (None)."""

    paddings: Member[tuple[int, ...] | None] = member()
    """From opset 1: required attribute. From opset 2: absent (None)."""


class Pad_1(Operator, domain="", op_type="Pad"):
    """`Pad(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    data: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["constant", "reflect", "edge"]] = member()
    """Attribute, by default 'constant'."""

    paddings: Member[tuple[int, ...]] = member()
    """Required attribute."""

    value: Member[float] = member()
    """Attribute, by default 0.0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        paddings: Sequence[int],
        value: float | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [data], outputs, name, {"mode": mode, "paddings": paddings, "value": value}
        )


class Pad_2(Operator, domain="", op_type="Pad"):
    """`Pad(data) -> output`, version 2.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (2,)

    data: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["constant", "reflect", "edge"]] = member()
    """Attribute, by default 'constant'."""

    pads: Member[tuple[int, ...]] = member()
    """Required attribute."""

    value: Member[float] = member()
    """Attribute, by default 0.0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        pads: Sequence[int],
        value: float | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"mode": mode, "pads": pads, "value": value})


class Pad_11(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?) -> output`, version 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13)

    data: Member[Value] = member()
    """Input 0."""

    pads: Member[Value] = member()
    """Input 1."""

    constant_value: Member[Value | None] = member()
    """Optional input 2."""

    output: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["constant", "reflect", "edge"]] = member()
    """Attribute, by default 'constant'."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, pads, constant_value], outputs, name, {"mode": mode})


class Pad_18(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?, axes?) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)

    data: Member[Value] = member()
    """Input 0."""

    pads: Member[Value] = member()
    """Input 1."""

    constant_value: Member[Value | None] = member()
    """Optional input 2."""

    axes: Member[Value | None] = member()
    """Optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["constant", "reflect", "edge"]] = member()
    """Attribute, by default 'constant'."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, pads, constant_value, axes], outputs, name, {"mode": mode})


class Pad_19(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?, axes?) -> output`, version 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 21, 23, 24, 25)

    data: Member[Value] = member()
    """Input 0."""

    pads: Member[Value] = member()
    """Input 1."""

    constant_value: Member[Value | None] = member()
    """Optional input 2."""

    axes: Member[Value | None] = member()
    """Optional input 3."""

    output: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["constant", "reflect", "edge", "wrap"]] = member()
    """Attribute, by default 'constant'."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge", "wrap"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, pads, constant_value, axes], outputs, name, {"mode": mode})
