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
    """A block's result, [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    skip: Member[Value] = port_member()
    """The residual that is added to it.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    gamma: Member[Value] = port_member()
    """The learned gain of each feature.

    Input 2. Type `T`: bfloat16, float, float16.
    """

    beta: Member[Value | None] = port_member()
    """The learned shift of each feature.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Added along with the residual, one for each feature.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The normalized values, [batch, sequence, hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    mean: Member[Value | None] = port_member()
    """Each token's average, kept for the backward pass.

    Optional output 1. Type `U`: float.
    """

    inv_std_var: Member[Value | None] = port_member()
    """The factor that each token was rescaled by, kept for the backward pass.

    Optional output 2. Type `U`: float.
    """

    input_skip_bias_sum: Member[Value | None] = port_member()
    """The total before normalizing, which is the next block's residual.

    Optional output 3. Type `T`: bfloat16, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-12.
    """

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
