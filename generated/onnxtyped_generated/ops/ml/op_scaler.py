# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scaler."""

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
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "tensor(float)"),),
        {"offset": Setting(AttributeType.FLOATS), "scale": Setting(AttributeType.FLOATS)},
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)"},
    ),
)


class Scaler(Operator, domain="ai.onnx.ml", op_type="Scaler"):
    """`Scaler(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    offset: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    scale: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""


class Scaler_1(Operator, domain="ai.onnx.ml", op_type="Scaler"):
    """`Scaler(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    offset: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    scale: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        offset: Sequence[float] | None = None,
        scale: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `Scaler(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"offset": offset, "scale": scale})
