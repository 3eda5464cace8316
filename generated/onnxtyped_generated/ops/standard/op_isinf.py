# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator IsInf."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        10,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {
            "detect_negative": Setting(AttributeType.INT, default=1),
            "detect_positive": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {"T1": "tensor(double)|tensor(float)", "T2": "tensor(bool)"},
    ),
    Signature(
        20,
        (Port("X", "X", "single", "T1"),),
        (Port("Y", "Y", "single", "T2"),),
        {
            "detect_negative": Setting(AttributeType.INT, default=1),
            "detect_positive": Setting(AttributeType.INT, default=1),
        },
        (1, 1),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)",
            "T2": "tensor(bool)",
        },
    ),
)


class IsInf(Operator, domain="", op_type="IsInf"):
    """`IsInf(X) -> Y`, in any opset. Its versions: 10, 20.

    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    detect_negative: Member[int] = member()
    """Attribute, by default 1."""

    detect_positive: Member[int] = member()
    """Attribute, by default 1."""


class IsInf_10(Operator, domain="", op_type="IsInf"):
    """`IsInf(X) -> Y`, version 10 or 20.

    https://onnx.ai/onnx/operators/onnx__IsInf.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 20)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    detect_negative: Member[int] = member()
    """Attribute, by default 1."""

    detect_positive: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        detect_negative: int | None = None,
        detect_positive: int | None = None,
    ) -> NodeProto:
        """A checked node `IsInf(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"detect_negative": detect_negative, "detect_positive": detect_positive},
        )
