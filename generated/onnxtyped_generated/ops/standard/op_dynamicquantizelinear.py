# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DynamicQuantizeLinear."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        11,
        (Port("x", "x", "single", "T1"),),
        (
            Port("y", "y", "single", "T2"),
            Port("y_scale", "y_scale", "single", "tensor(float)"),
            Port("y_zero_point", "y_zero_point", "single", "T2"),
        ),
        {},
        (1, 1),
        (3, 3),
        {"T1": "tensor(float)", "T2": "tensor(uint8)"},
    ),
)


class DynamicQuantizeLinear(Operator, domain="", op_type="DynamicQuantizeLinear"):
    """`DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = member()
    """Input 0."""

    y: Member[Value] = member()
    """Output 0."""

    y_scale: Member[Value] = member()
    """Output 1."""

    y_zero_point: Member[Value] = member()
    """Output 2."""


class DynamicQuantizeLinear_11(Operator, domain="", op_type="DynamicQuantizeLinear"):
    """`DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, version 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)

    x: Member[Value] = member()
    """Input 0."""

    y: Member[Value] = member()
    """Output 0."""

    y_scale: Member[Value] = member()
    """Output 1."""

    y_zero_point: Member[Value] = member()
    """Output 2."""

    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`. Raises
        `OperatorError`.
        """
        return make_node(cls, [x], outputs, name, {})
