# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupNorm."""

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

SIGNATURES = signatures("com.microsoft", "GroupNorm")


class GroupNorm(Operator, domain="com.microsoft", op_type="GroupNorm"):
    """Standardizes each image over sets of neighboring channels, with an optional SiLU after.

    `GroupNorm(X, gamma, beta) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupNorm
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    gamma: Member[Value] = port_member()
    beta: Member[Value] = port_member()
    Y: Member[Value] = port_member()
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
        *,
        outputs: Names,
        name: str = "",
        activation: int,
        channels_last: int | None = None,
        epsilon: float | None = None,
        groups: int,
    ) -> NodeProto:
        """A checked node `GroupNorm(X, gamma, beta) -> Y`. Raises `OperatorError`.

        Standardizes each image over sets of neighboring channels, with an optional SiLU
        after.

        Args:
            X: The images, [N, H, W, C] or [N, C, H, W] as `channels_last` says.
            gamma: The learned gain of each feature.
            beta: The learned shift of each feature.
            activation: 1 applies SiLU afterwards, and 0 nothing.
            channels_last: 1 for NHWC, 0 for NCHW.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            groups: How many equal sets the channels form.
        """
        return make_node(
            cls,
            [X, gamma, beta],
            outputs,
            name,
            {
                "activation": activation,
                "channels_last": channels_last,
                "epsilon": epsilon,
                "groups": groups,
            },
        )
