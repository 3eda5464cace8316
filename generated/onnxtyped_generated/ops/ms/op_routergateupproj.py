# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RouterGateUpProj."""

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

SIGNATURES = signatures("com.microsoft", "RouterGateUpProj")


class RouterGateUpProj(Operator, domain="com.microsoft", op_type="RouterGateUpProj"):
    """One product that yields both the router's scores and a shared expert's SwiGLU.

    `RouterGateUpProj(X, W) -> router, activated`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RouterGateUpProj
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tokens' features, [..., K].

    Input 0. Type `T`: bfloat16, float16.
    """

    W: Member[Value] = port_member()
    """Three sets of columns: the router's, the gate's and the value's.

    Input 1. Type `T`: bfloat16, float16.
    """

    router: Member[Value] = port_member()
    """The raw score of each expert, [..., router_size].

    Output 0. Type `T`: bfloat16, float16.
    """

    activated: Member[Value] = port_member()
    """The shared expert's gated values.

    Output 1. Type `T`: bfloat16, float16.
    """

    activation: AttributeMember[str] = attribute_member()
    """Always `swiglu`.

    Attribute, by default 'swiglu'.
    """

    activation_alpha: AttributeMember[float] = attribute_member()
    """How sharply SwiGLU's gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

    activation_beta: AttributeMember[float] = attribute_member()
    """Shifts the half that SwiGLU's gate multiplies.

    Attribute, by default 0.0.
    """

    limit: AttributeMember[float] = attribute_member()
    """When positive, caps the gate from above and the value on both sides.

    Attribute, by default 0.0.
    """

    router_size: AttributeMember[int] = attribute_member()
    """How many experts are scored.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        limit: float | None = None,
        router_size: int,
    ) -> NodeProto:
        """A checked node `RouterGateUpProj(X, W) -> router, activated`. Raises
        `OperatorError`.

        One product that yields both the router's scores and a shared expert's SwiGLU.

        Args:
            X: The tokens' features, [..., K].
            W: Three sets of columns: the router's, the gate's and the value's.
            activation: Always `swiglu`.
            activation_alpha: How sharply SwiGLU's gate opens; 1 makes it SiLU.
            activation_beta: Shifts the half that SwiGLU's gate multiplies.
            limit: When positive, caps the gate from above and the value on both sides.
            router_size: How many experts are scored.
        """
        return make_node(
            cls,
            [X, W],
            outputs,
            name,
            {
                "activation": activation,
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "limit": limit,
                "router_size": router_size,
            },
        )
