# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SkipLayerNormalization."""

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

SIGNATURES = signatures("com.microsoft", "SkipLayerNormalization")


class SkipLayerNormalization(Operator, domain="com.microsoft", op_type="SkipLayerNormalization"):
    """LayerNormalization of `input + skip + bias`, which closes a transformer's residual
    block.

    `SkipLayerNormalization(input, skip, gamma, beta?, bias?) -> output, mean?,
    inv_std_var?, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    skip: Member[Value] = port_member()
    gamma: Member[Value] = port_member()
    beta: Member[Value | None] = port_member()
    bias: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    mean: Member[Value | None] = port_member()
    inv_std_var: Member[Value | None] = port_member()
    input_skip_bias_sum: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()

    @classmethod
    def make(
        cls,
        input: str | Value,
        skip: str | Value,
        gamma: str | Value,
        beta: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `SkipLayerNormalization(input, skip, gamma, beta?, bias?) -> output,
        mean?, inv_std_var?, input_skip_bias_sum?`. Raises `OperatorError`.

        LayerNormalization of `input + skip + bias`, which closes a transformer's residual
        block.

        Args:
            input: A block's result, [batch, sequence, hidden].
            skip: The residual that is added to it.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            bias: Added along with the residual, one for each feature.
            epsilon: A small amount added under the square root, so that flat data divides safely.
        """
        return make_node(cls, [input, skip, gamma, beta, bias], outputs, name, {"epsilon": epsilon})
