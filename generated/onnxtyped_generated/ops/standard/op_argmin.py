# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ArgMin."""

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
        (Port("reduced", "reduced", "single", "tensor(int64)"),),
        {
            "axis": Setting(AttributeType.INT, default=0),
            "keepdims": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (Port("data", "data", "single", "T"),),
        (Port("reduced", "reduced", "single", "tensor(int64)"),),
        {
            "axis": Setting(AttributeType.INT, default=0),
            "keepdims": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        12,
        (Port("data", "data", "single", "T"),),
        (Port("reduced", "reduced", "single", "tensor(int64)"),),
        {
            "axis": Setting(AttributeType.INT, default=0),
            "keepdims": Setting(AttributeType.INT, default=1),
            "select_last_index": Setting(AttributeType.INT, default=0),
        },
        (1, 1),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        13,
        (Port("data", "data", "single", "T"),),
        (Port("reduced", "reduced", "single", "tensor(int64)"),),
        {
            "axis": Setting(AttributeType.INT, default=0),
            "keepdims": Setting(AttributeType.INT, default=1),
            "select_last_index": Setting(AttributeType.INT, default=0),
        },
        (1, 1),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class ArgMin(Operator, domain="", op_type="ArgMin"):
    """`ArgMin(data) -> reduced`, in any opset. Its versions: 1, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    reduced: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""

    select_last_index: Member[int | None] = member()
    """From opset 1: absent (None). From opset 12: attribute, by default 0."""


class ArgMin_1(Operator, domain="", op_type="ArgMin"):
    """`ArgMin(data) -> reduced`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)

    data: Member[Value] = member()
    """Input 0."""

    reduced: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axis": axis, "keepdims": keepdims})


class ArgMin_12(Operator, domain="", op_type="ArgMin"):
    """`ArgMin(data) -> reduced`, version 12 or 13.

    https://onnx.ai/onnx/operators/onnx__ArgMin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13)

    data: Member[Value] = member()
    """Input 0."""

    reduced: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    keepdims: Member[int] = member()
    """Attribute, by default 1."""

    select_last_index: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
        select_last_index: int | None = None,
    ) -> NodeProto:
        """A checked node `ArgMin(data) -> reduced`. Raises `OperatorError`."""
        return make_node(
            cls,
            [data],
            outputs,
            name,
            {"axis": axis, "keepdims": keepdims, "select_last_index": select_last_index},
        )
