# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Concat."""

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
        (Port("inputs", "inputs", "variadic", "T"),),
        (Port("concat_result", "concat_result", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, None),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        4,
        (Port("inputs", "inputs", "variadic", "T"),),
        (Port("concat_result", "concat_result", "single", "T"),),
        {"axis": Setting(AttributeType.INT, required=True)},
        (1, None),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (Port("inputs", "inputs", "variadic", "T"),),
        (Port("concat_result", "concat_result", "single", "T"),),
        {"axis": Setting(AttributeType.INT, required=True)},
        (1, None),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (Port("inputs", "inputs", "variadic", "T"),),
        (Port("concat_result", "concat_result", "single", "T"),),
        {"axis": Setting(AttributeType.INT, required=True)},
        (1, None),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Concat(Operator, domain="", op_type="Concat"):
    """`Concat(inputs...) -> concat_result`, in any opset. Its versions: 1, 4, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    concat_result: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """From opset 1: attribute, by default 1. From opset 4: required attribute."""


class Concat_1(Operator, domain="", op_type="Concat"):
    """`Concat(inputs...) -> concat_result`, version 1.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    concat_result: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`."""
        return make_node(cls, [*inputs], outputs, name, {"axis": axis})


class Concat_4(Operator, domain="", op_type="Concat"):
    """`Concat(inputs...) -> concat_result`, version 4 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (4, 11, 13)

    inputs: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    concat_result: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Required attribute."""

    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`."""
        return make_node(cls, [*inputs], outputs, name, {"axis": axis})
