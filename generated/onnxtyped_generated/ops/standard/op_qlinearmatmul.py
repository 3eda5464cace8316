# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearMatMul."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import NodeProto

SIGNATURES = (
    Signature(
        10,
        (
            Port("a", "a", "single", "T1"),
            Port("a_scale", "a_scale", "single", "tensor(float)"),
            Port("a_zero_point", "a_zero_point", "single", "T1"),
            Port("b", "b", "single", "T2"),
            Port("b_scale", "b_scale", "single", "tensor(float)"),
            Port("b_zero_point", "b_zero_point", "single", "T2"),
            Port("y_scale", "y_scale", "single", "tensor(float)"),
            Port("y_zero_point", "y_zero_point", "single", "T3"),
        ),
        (Port("y", "y", "single", "T3"),),
        {},
        (8, 8),
        (1, 1),
        {
            "T1": "tensor(int8)|tensor(uint8)",
            "T2": "tensor(int8)|tensor(uint8)",
            "T3": "tensor(int8)|tensor(uint8)",
        },
    ),
    Signature(
        21,
        (
            Port("a", "a", "single", "T1"),
            Port("a_scale", "a_scale", "single", "TS"),
            Port("a_zero_point", "a_zero_point", "single", "T1"),
            Port("b", "b", "single", "T2"),
            Port("b_scale", "b_scale", "single", "TS"),
            Port("b_zero_point", "b_zero_point", "single", "T2"),
            Port("y_scale", "y_scale", "single", "TS"),
            Port("y_zero_point", "y_zero_point", "single", "T3"),
        ),
        (Port("y", "y", "single", "T3"),),
        {},
        (8, 8),
        (1, 1),
        {
            "T1": "tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int8)|tensor(uint8)",
            "T2": "tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int8)|tensor(uint8)",
            "T3": "tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(int8)|tensor(uint8)",
            "TS": "tensor(bfloat16)|tensor(float)|tensor(float16)",
        },
    ),
)


class QLinearMatMul(Operator, domain="", op_type="QLinearMatMul"):
    """`QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, in any opset. Its versions: 10, 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    a: Member[Value] = member()
    """Input 0."""

    a_scale: Member[Value] = member()
    """Input 1."""

    a_zero_point: Member[Value] = member()
    """Input 2."""

    b: Member[Value] = member()
    """Input 3."""

    b_scale: Member[Value] = member()
    """Input 4."""

    b_zero_point: Member[Value] = member()
    """Input 5."""

    y_scale: Member[Value] = member()
    """Input 6."""

    y_zero_point: Member[Value] = member()
    """Input 7."""

    y: Member[Value] = member()
    """Output 0."""


class QLinearMatMul_10(Operator, domain="", op_type="QLinearMatMul"):
    """`QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, version 10 or 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 21)

    a: Member[Value] = member()
    """Input 0."""

    a_scale: Member[Value] = member()
    """Input 1."""

    a_zero_point: Member[Value] = member()
    """Input 2."""

    b: Member[Value] = member()
    """Input 3."""

    b_scale: Member[Value] = member()
    """Input 4."""

    b_zero_point: Member[Value] = member()
    """Input 5."""

    y_scale: Member[Value] = member()
    """Input 6."""

    y_zero_point: Member[Value] = member()
    """Input 7."""

    y: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        a: str | Value,
        a_scale: str | Value,
        a_zero_point: str | Value,
        b: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point,
        y_scale, y_zero_point) -> y`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point],
            outputs,
            name,
            {},
        )
