# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Hardmax."""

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
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        11,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=1)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        13,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {"axis": Setting(AttributeType.INT, default=-1)},
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class Hardmax(Operator, domain="", op_type="Hardmax"):
    """`Hardmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """From opset 1: attribute, by default 1. From opset 13: attribute, by default -1."""


class Hardmax_1(Operator, domain="", op_type="Hardmax"):
    """`Hardmax(input) -> output`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Hardmax(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis})


class Hardmax_13(Operator, domain="", op_type="Hardmax"):
    """`Hardmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13,)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Hardmax(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis})
