# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Reshape."""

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
        (Port("reshaped", "reshaped", "single", "T"),),
        {"consumed_inputs": Setting(AttributeType.INTS), "shape": Setting(AttributeType.INTS)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        5,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        14,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {"allowzero": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        19,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {"allowzero": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        21,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {"allowzero": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        23,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {"allowzero": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        24,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {"allowzero": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        25,
        (
            Port("data", "data", "single", "T"),
            Port("shape", "shape", "single", "tensor(int64)"),
        ),
        (Port("reshaped", "reshaped", "single", "T"),),
        {"allowzero": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int2)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint2)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Reshape(Operator, domain="", op_type="Reshape"):
    """`Reshape(data, shape) -> reshaped`, in any opset. Its versions: 1, 5, 13, 14, 19, 21,
    23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value | tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 5: input 1."""

    reshaped: Member[Value] = member()
    """Output 0."""

    allowzero: Member[int | None] = member()
    """From opset 1: absent (None). From opset 14: attribute, by default 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 5: absent (None)."""


class Reshape_1(Operator, domain="", op_type="Reshape"):
    """`Reshape(data) -> reshaped`, version 1.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    data: Member[Value] = member()
    """Input 0."""

    reshaped: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    shape: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        shape: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Reshape(data) -> reshaped`. Raises `OperatorError`."""
        return make_node(
            cls, [data], outputs, name, {"consumed_inputs": consumed_inputs, "shape": shape}
        )


class Reshape_5(Operator, domain="", op_type="Reshape"):
    """`Reshape(data, shape) -> reshaped`, version 5 or 13.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (5, 13)

    data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Input 1."""

    reshaped: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls, data: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`."""
        return make_node(cls, [data, shape], outputs, name, {})


class Reshape_14(Operator, domain="", op_type="Reshape"):
    """`Reshape(data, shape) -> reshaped`, version 14 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14, 19, 21, 23, 24, 25)

    data: Member[Value] = member()
    """Input 0."""

    shape: Member[Value] = member()
    """Input 1."""

    reshaped: Member[Value] = member()
    """Output 0."""

    allowzero: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        allowzero: int | None = None,
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`."""
        return make_node(cls, [data, shape], outputs, name, {"allowzero": allowzero})
