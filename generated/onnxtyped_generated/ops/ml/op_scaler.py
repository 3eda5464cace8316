# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scaler."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "Scaler")


class Scaler(Operator, domain="ai.onnx.ml", op_type="Scaler"):
    """Standardizes features with stored numbers: `(X - offset) * scale`.

    `Scaler(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """

    offset: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Subtracted first: one value, or one per feature.

    Optional attribute.
    """

    scale: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Multiplies afterwards: one value, or one per feature.

    Optional attribute.
    """


class Scaler_1(Operator, domain="ai.onnx.ml", op_type="Scaler"):
    """Standardizes features with stored numbers: `(X - offset) * scale`.

    `Scaler(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Scaler.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type: float.
    """

    offset: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Subtracted first: one value, or one per feature.

    Optional attribute.
    """

    scale: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Multiplies afterwards: one value, or one per feature.

    Optional attribute.
    """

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
        """A checked node `Scaler(X) -> Y`. Raises `OperatorError`.

        Standardizes features with stored numbers: `(X - offset) * scale`.

        Args:
            X: The features, usually [samples, features].
            offset: Subtracted first: one value, or one per feature.
            scale: Multiplies afterwards: one value, or one per feature.
        """
        return make_node(cls, [X], outputs, name, {"offset": offset, "scale": scale})
