# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LpNormalization."""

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
        {
            "axis": Setting(AttributeType.INT, default=-1),
            "p": Setting(AttributeType.INT, default=2),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
    Signature(
        22,
        (Port("input", "input", "single", "T"),),
        (Port("output", "output", "single", "T"),),
        {
            "axis": Setting(AttributeType.INT, default=-1),
            "p": Setting(AttributeType.INT, default=2),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class LpNormalization(Operator, domain="", op_type="LpNormalization"):
    """`LpNormalization(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    p: Member[int] = member()
    """Attribute, by default 2."""


class LpNormalization_1(Operator, domain="", op_type="LpNormalization"):
    """`LpNormalization(input) -> output`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    p: Member[int] = member()
    """Attribute, by default 2."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        p: int | None = None,
    ) -> NodeProto:
        """A checked node `LpNormalization(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis, "p": p})
