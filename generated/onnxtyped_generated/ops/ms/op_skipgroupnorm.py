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
    """The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.

    Input 0. Type `T`: float, float16.
    """

    gamma: Member[Value] = port_member()
    """The learned gain of each feature.

    Input 1. Type `M`: float, float16.
    """

    beta: Member[Value] = port_member()
    """The learned shift of each feature.

    Input 2. Type `M`: float, float16.
    """

    skip: Member[Value] = port_member()
    """The residual: shaped like `X`, or one value per image and channel.

    Input 3. Type `T`: float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Added along with the residual, one for each feature.

    Optional input 4. Type `T`: float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: float, float16.
    """

    S: Member[Value | None] = port_member()
    """The total before normalizing.

    Optional output 1. Type `T`: float, float16.
    """

    activation: AttributeMember[int] = attribute_member()
    """1 applies SiLU afterwards, and 0 nothing.

    Required attribute.
    """

    channels_last: AttributeMember[int] = attribute_member()
    """1 for NHWC, 0 for NCHW.

    Attribute, by default 1.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    groups: AttributeMember[int] = attribute_member()
    """How many equal sets the channels form.

    Required attribute.
    """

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
