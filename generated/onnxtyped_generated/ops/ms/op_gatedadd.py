# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatedAdd."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "GatedAdd")


class GatedAdd(Operator, domain="com.microsoft", op_type="GatedAdd"):
    """`X + gate * Y`, with one gate for each row.

    `GatedAdd(X, Y, gate, gate_weight?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedAdd
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The part that always passes, [..., width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The part that is gated, shaped like `X`.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    gate: Member[Value] = port_member()
    """The factors, [..., 1]; or, with `gate_weight`, features to compute them from.

    Input 2. Type `T`: bfloat16, float, float16.
    """

    gate_weight: Member[Value | None] = port_member()
    """A column that makes the factor `sigmoid(gate @ gate_weight)`.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The total, shaped like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        gate: str | Value,
        gate_weight: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `GatedAdd(X, Y, gate, gate_weight?) -> output`. Raises
        `OperatorError`.

        `X + gate * Y`, with one gate for each row.

        Args:
            X: The part that always passes, [..., width].
            Y: The part that is gated, shaped like `X`.
            gate: The factors, [..., 1]; or, with `gate_weight`, features to compute them from.
            gate_weight: A column that makes the factor `sigmoid(gate @ gate_weight)`.
        """
        return make_node(cls, [X, Y, gate, gate_weight], outputs, name, {})
