# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pow."""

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
        (
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T"),
        ),
        (Port("Z", "Z", "single", "T"),),
        {"axis": Setting(AttributeType.INT), "broadcast": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        7,
        (
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T"),
        ),
        (Port("Z", "Z", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        12,
        (
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T1"),
        ),
        (Port("Z", "Z", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)",
            "T1": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        13,
        (
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T1"),
        ),
        (Port("Z", "Z", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)",
            "T1": "tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
    Signature(
        15,
        (
            Port("X", "X", "single", "T"),
            Port("Y", "Y", "single", "T1"),
        ),
        (Port("Z", "Z", "single", "T"),),
        {},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int32)|tensor(int64)",
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
        },
    ),
)


class Pow(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, in any opset. Its versions: 1, 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    axis: Member[int | None] = member()
    """From opset 1: optional attribute. From opset 7: absent (None)."""

    broadcast: Member[int | None] = member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""


class Pow_1(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    axis: Member[int | None] = member()
    """Optional attribute."""

    broadcast: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {"axis": axis, "broadcast": broadcast})


class Pow_7(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, version 7 or 12 or 13 or 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 12, 13, 15)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {})
