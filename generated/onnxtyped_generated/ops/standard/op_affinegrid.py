# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator AffineGrid."""

from __future__ import annotations

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        20,
        (
            Port("theta", "theta", "single", "T1"),
            Port("size", "size", "single", "T2"),
        ),
        (Port("grid", "grid", "single", "T1"),),
        {"align_corners": Setting(AttributeType.INT, default=0)},
        (2, 2),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "T2": "tensor(int64)",
        },
    ),
)


class AffineGrid(Operator, domain="", op_type="AffineGrid"):
    """`AffineGrid(theta, size) -> grid`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    theta: Member[Value] = member()
    """Input 0."""

    size: Member[Value] = member()
    """Input 1."""

    grid: Member[Value] = member()
    """Output 0."""

    align_corners: Member[int] = member()
    """Attribute, by default 0."""


class AffineGrid_20(Operator, domain="", op_type="AffineGrid"):
    """`AffineGrid(theta, size) -> grid`, version 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)

    theta: Member[Value] = member()
    """Input 0."""

    size: Member[Value] = member()
    """Input 1."""

    grid: Member[Value] = member()
    """Output 0."""

    align_corners: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        theta: str | Value,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
    ) -> NodeProto:
        """A checked node `AffineGrid(theta, size) -> grid`. Raises `OperatorError`."""
        return make_node(cls, [theta, size], outputs, name, {"align_corners": align_corners})
