# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatedRMSNorm."""

from __future__ import annotations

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "GatedRMSNorm")


class GatedRMSNorm(Operator, domain="com.microsoft", op_type="GatedRMSNorm"):
    """RMS-normalizes each head, then multiplies by an activated gate, as Mamba2 does.

    `GatedRMSNorm(X, scale, gate) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedRMSNorm
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The heads side by side, [..., heads * width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain, whose length sets a head's width.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    gate: Member[Value] = port_member()
    """What opens each element, shaped like `X`.

    Input 2. Type `T`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    activation: AttributeMember[str] = attribute_member()
    """What the gate passes through: `sigmoid`, or `z * sigmoid(z)` under either other name.

    Attribute, by default 'silu'.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        gate: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `GatedRMSNorm(X, scale, gate) -> Y`. Raises `OperatorError`.

        RMS-normalizes each head, then multiplies by an activated gate, as Mamba2 does.

        Args:
            X: The heads side by side, [..., heads * width].
            scale: The learned gain, whose length sets a head's width.
            gate: What opens each element, shaped like `X`.
            activation: What the gate passes through: `sigmoid`, or `z * sigmoid(z)` under either other name.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """
        return make_node(
            cls, [X, scale, gate], outputs, name, {"activation": activation, "epsilon": epsilon}
        )
