# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SkipGroupNorm."""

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

SIGNATURES = signatures("com.microsoft", "SkipGroupNorm")


class SkipGroupNorm(Operator, domain="com.microsoft", op_type="SkipGroupNorm"):
    """GroupNorm of `X + skip + bias`, in one step.

    `SkipGroupNorm(X, gamma, beta, skip, bias?) -> Y, S?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipGroupNorm
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    gamma: Member[Value] = port_member()
    beta: Member[Value] = port_member()
    skip: Member[Value] = port_member()
    bias: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    S: Member[Value | None] = port_member()
    activation: AttributeMember[int] = attribute_member()
    channels_last: AttributeMember[int] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()
    groups: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        gamma: str | Value,
        beta: str | Value,
        skip: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: int,
        channels_last: int | None = None,
        epsilon: float | None = None,
        groups: int,
    ) -> NodeProto:
        """A checked node `SkipGroupNorm(X, gamma, beta, skip, bias?) -> Y, S?`. Raises
        `OperatorError`.

        GroupNorm of `X + skip + bias`, in one step.

        Args:
            X: The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            skip: The residual: shaped like `X`, or one value per image and channel.
            bias: Added along with the residual, one for each feature.
            activation: 1 applies SiLU afterwards, and 0 nothing.
            channels_last: 1 for NHWC, 0 for NCHW.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            groups: How many equal sets the channels form.
        """
        return make_node(
            cls,
            [X, gamma, beta, skip, bias],
            outputs,
            name,
            {
                "activation": activation,
                "channels_last": channels_last,
                "epsilon": epsilon,
                "groups": groups,
            },
        )
