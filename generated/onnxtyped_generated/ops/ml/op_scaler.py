# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scaler."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "Scaler")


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
    _made_for = 1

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
