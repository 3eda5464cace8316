# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MoEPacked."""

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

SIGNATURES = signatures("com.microsoft", "MoEPacked")


class MoEPacked(Operator, domain="com.microsoft", op_type="MoEPacked"):
    """MoE whose experts' weights are stored in self-contained block formats.

    `MoEPacked(input, router_probs, gate_experts_weights, up_experts_weights?,
    down_experts_weights, router_weights?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MoEPacked
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features: [tokens, hidden], or [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float16.
    """

    router_probs: Member[Value] = port_member()
    """The router's score for each token and expert, [tokens, experts]; logits, despite the
    name.

    Input 1. Type `TR`: bfloat16, float, float16.
    """

    gate_experts_weights: Member[Value] = port_member()
    """Each expert's encoded gate layer, [experts, inner, bytes in a row].

    Input 2. Type `T2`: uint8.
    """

    up_experts_weights: Member[Value | None] = port_member()
    """Each expert's encoded layer for what SwiGLU gates, [experts, inner, bytes in a row].

    Optional input 3. Type `T2`: uint8.
    """

    down_experts_weights: Member[Value] = port_member()
    """Each expert's encoded narrowing layer, [experts, hidden, bytes in a row].

    Input 4. Type `T2`: uint8.
    """

    router_weights: Member[Value | None] = port_member()
    """Blending weights, [tokens, experts]; with them `router_probs` only chooses.

    Optional input 5. Type `TR`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The chosen experts' blended answers, laid out like `input`.

    Output 0. Type `T`: bfloat16, float16.
    """

    activation_type: AttributeMember[str] = attribute_member()
    """`swiglu`, or `relu2` for a squared Relu with no `up` layer.

    Attribute, by default 'swiglu'.
    """

    down_type: AttributeMember[int] = attribute_member()
    """The number of the narrowing layers' block format.

    Required attribute.
    """

    gate_type: AttributeMember[int] = attribute_member()
    """The number of the gate layers' block format.

    Required attribute.
    """

    k: AttributeMember[int] = attribute_member()
    """How many experts each token goes to.

    Attribute, by default 1.
    """

    normalize_routing_weights: AttributeMember[int] = attribute_member()
    """1 rescales the chosen experts' weights to add up to 1.

    Attribute, by default 1.
    """

    routed_scaling_factor: AttributeMember[float] = attribute_member()
    """Multiplies the blending weights last.

    Attribute, by default 1.0.
    """

    routing_epsilon: AttributeMember[float] = attribute_member()
    """A small amount that keeps the divisor above zero when weights are rescaled.

    Attribute, by default 0.0.
    """

    up_type: AttributeMember[int] = attribute_member()
    """The number of the `up` layers' block format.

    Attribute, by default -1.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        router_probs: str | Value,
        gate_experts_weights: str | Value,
        up_experts_weights: str | Value | None,
        down_experts_weights: str | Value,
        router_weights: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_type: str | None = None,
        down_type: int,
        gate_type: int,
        k: int | None = None,
        normalize_routing_weights: int | None = None,
        routed_scaling_factor: float | None = None,
        routing_epsilon: float | None = None,
        up_type: int | None = None,
    ) -> NodeProto:
        """A checked node `MoEPacked(input, router_probs, gate_experts_weights,
        up_experts_weights?, down_experts_weights, router_weights?) -> output`. Raises
        `OperatorError`.

        MoE whose experts' weights are stored in self-contained block formats.

        Args:
            input: The tokens' features: [tokens, hidden], or [batch, sequence, hidden].
            router_probs: The router's score for each token and expert, [tokens, experts]; logits, despite the name.
            gate_experts_weights: Each expert's encoded gate layer, [experts, inner, bytes in a row].
            up_experts_weights: Each expert's encoded layer for what SwiGLU gates, [experts, inner, bytes in a row].
            down_experts_weights: Each expert's encoded narrowing layer, [experts, hidden, bytes in a row].
            router_weights: Blending weights, [tokens, experts]; with them `router_probs` only chooses.
            activation_type: `swiglu`, or `relu2` for a squared Relu with no `up` layer.
            down_type: The number of the narrowing layers' block format.
            gate_type: The number of the gate layers' block format.
            k: How many experts each token goes to.
            normalize_routing_weights: 1 rescales the chosen experts' weights to add up to 1.
            routed_scaling_factor: Multiplies the blending weights last.
            routing_epsilon: A small amount that keeps the divisor above zero when weights are rescaled.
            up_type: The number of the `up` layers' block format.
        """
        return make_node(
            cls,
            [
                input,
                router_probs,
                gate_experts_weights,
                up_experts_weights,
                down_experts_weights,
                router_weights,
            ],
            outputs,
            name,
            {
                "activation_type": activation_type,
                "down_type": down_type,
                "gate_type": gate_type,
                "k": k,
                "normalize_routing_weights": normalize_routing_weights,
                "routed_scaling_factor": routed_scaling_factor,
                "routing_epsilon": routing_epsilon,
                "up_type": up_type,
            },
        )
