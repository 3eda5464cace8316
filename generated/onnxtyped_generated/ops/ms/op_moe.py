# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MoE."""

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

SIGNATURES = signatures("com.microsoft", "MoE")


class MoE(Operator, domain="com.microsoft", op_type="MoE"):
    """Sends each token through its k best-scoring feed-forward experts, and blends their
    answers.

    `MoE(input, router_probs, fc1_experts_weights, fc1_experts_bias?, fc2_experts_weights,
    fc2_experts_bias?, fc3_experts_weights?, fc3_experts_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MoE
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features: [tokens, hidden], or [batch, sequence, hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    router_probs: Member[Value] = port_member()
    """The router's score for each token and expert, [tokens, experts]; logits, despite the
    name.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    fc1_experts_weights: Member[Value] = port_member()
    """Each expert's widening layer, [experts, inner, hidden]; twice the rows when gate and
    value are fused.

    Input 2. Type `T`: bfloat16, float, float16.
    """

    fc1_experts_bias: Member[Value | None] = port_member()
    """Each expert's bias on `fc1`.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    fc2_experts_weights: Member[Value] = port_member()
    """Each expert's narrowing layer, [experts, hidden, inner].

    Input 4. Type `T`: bfloat16, float, float16.
    """

    fc2_experts_bias: Member[Value | None] = port_member()
    """Each expert's bias on `fc2`.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    fc3_experts_weights: Member[Value | None] = port_member()
    """Each expert's second widening layer, which the activated first one gates.

    Optional input 6. Type `T`: bfloat16, float, float16.
    """

    fc3_experts_bias: Member[Value | None] = port_member()
    """Each expert's bias on `fc3`.

    Optional input 7. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The chosen experts' blended answers, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    activation_alpha: AttributeMember[float] = attribute_member()
    """How sharply SwiGLU's gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

    activation_beta: AttributeMember[float] = attribute_member()
    """Shifts the half that SwiGLU's gate multiplies.

    Attribute, by default 0.0.
    """

    activation_type: AttributeMember[str] = attribute_member()
    """Names what stands between an expert's layers, such as `silu` or `swiglu`.

    Attribute, by default 'relu'.
    """

    k: AttributeMember[int] = attribute_member()
    """How many experts each token goes to.

    Attribute, by default 1.
    """

    normalize_routing_weights: AttributeMember[int] = attribute_member()
    """1 rescales the chosen experts' weights to add up to 1.

    Attribute, by default 0.
    """

    swiglu_fusion: AttributeMember[int] = attribute_member()
    """Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two
    halves.

    Attribute, by default 0.
    """

    swiglu_limit: AttributeMember[float | None] = attribute_member()
    """Caps SwiGLU's gate from above, and its value on both sides.

    Optional attribute.
    """

    swiglu_limit_after_activation: AttributeMember[int] = attribute_member()
    """1 caps the gate once it is activated; 0 beforehand.

    Attribute, by default 0.
    """

    use_sparse_mixer: AttributeMember[int] = attribute_member()
    """1 routes by the SparseMixer method, as Phi-3.5-MoE does.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        router_probs: str | Value,
        fc1_experts_weights: str | Value,
        fc1_experts_bias: str | Value | None,
        fc2_experts_weights: str | Value,
        fc2_experts_bias: str | Value | None = None,
        fc3_experts_weights: str | Value | None = None,
        fc3_experts_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        activation_type: str | None = None,
        k: int | None = None,
        normalize_routing_weights: int | None = None,
        swiglu_fusion: int | None = None,
        swiglu_limit: float | None = None,
        swiglu_limit_after_activation: int | None = None,
        use_sparse_mixer: int | None = None,
    ) -> NodeProto:
        """A checked node `MoE(input, router_probs, fc1_experts_weights, fc1_experts_bias?,
        fc2_experts_weights, fc2_experts_bias?, fc3_experts_weights?, fc3_experts_bias?) ->
        output`. Raises `OperatorError`.

        Sends each token through its k best-scoring feed-forward experts, and blends their
        answers.

        Args:
            input: The tokens' features: [tokens, hidden], or [batch, sequence, hidden].
            router_probs: The router's score for each token and expert, [tokens, experts]; logits, despite the name.
            fc1_experts_weights: Each expert's widening layer, [experts, inner, hidden]; twice the rows when gate and value are fused.
            fc1_experts_bias: Each expert's bias on `fc1`.
            fc2_experts_weights: Each expert's narrowing layer, [experts, hidden, inner].
            fc2_experts_bias: Each expert's bias on `fc2`.
            fc3_experts_weights: Each expert's second widening layer, which the activated first one gates.
            fc3_experts_bias: Each expert's bias on `fc3`.
            activation_alpha: How sharply SwiGLU's gate opens; 1 makes it SiLU.
            activation_beta: Shifts the half that SwiGLU's gate multiplies.
            activation_type: Names what stands between an expert's layers, such as `silu` or `swiglu`.
            k: How many experts each token goes to.
            normalize_routing_weights: 1 rescales the chosen experts' weights to add up to 1.
            swiglu_fusion: Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two halves.
            swiglu_limit: Caps SwiGLU's gate from above, and its value on both sides.
            swiglu_limit_after_activation: 1 caps the gate once it is activated; 0 beforehand.
            use_sparse_mixer: 1 routes by the SparseMixer method, as Phi-3.5-MoE does.
        """
        return make_node(
            cls,
            [
                input,
                router_probs,
                fc1_experts_weights,
                fc1_experts_bias,
                fc2_experts_weights,
                fc2_experts_bias,
                fc3_experts_weights,
                fc3_experts_bias,
            ],
            outputs,
            name,
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activation_type": activation_type,
                "k": k,
                "normalize_routing_weights": normalize_routing_weights,
                "swiglu_fusion": swiglu_fusion,
                "swiglu_limit": swiglu_limit,
                "swiglu_limit_after_activation": swiglu_limit_after_activation,
                "use_sparse_mixer": use_sparse_mixer,
            },
        )
