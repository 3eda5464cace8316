# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Max."""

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
        (Port("data_0", "data_0", "variadic", "T"),),
        (Port("max", "max", "single", "T"),),
        {"consumed_inputs": Setting(AttributeType.INTS)},
        (1, None),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        6,
        (Port("data_0", "data_0", "variadic", "T"),),
        (Port("max", "max", "single", "T"),),
        {},
        (1, None),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        8,
        (Port("data_0", "data_0", "variadic", "T"),),
        (Port("max", "max", "single", "T"),),
        {},
        (1, None),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        12,
        (Port("data_0", "data_0", "variadic", "T"),),
        (Port("max", "max", "single", "T"),),
        {},
        (1, None),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (Port("data_0", "data_0", "variadic", "T"),),
        (Port("max", "max", "single", "T"),),
        {},
        (1, None),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class Max(Operator, domain="", op_type="Max"):
    """`Max(data_0...) -> max`, in any opset. Its versions: 1, 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data_0: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    max: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class Max_1(Operator, domain="", op_type="Max"):
    """`Max(data_0...) -> max`, version 1.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    data_0: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    max: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Max(data_0...) -> max`. Raises `OperatorError`."""
        return make_node(cls, [*data_0], outputs, name, {"consumed_inputs": consumed_inputs})


class Max_6(Operator, domain="", op_type="Max"):
    """`Max(data_0...) -> max`, version 6 or 8 or 12 or 13.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 8, 12, 13)

    data_0: Member[tuple[Value, ...]] = member()
    """Inputs from position 0 on."""

    max: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Max(data_0...) -> max`. Raises `OperatorError`."""
        return make_node(cls, [*data_0], outputs, name, {})
