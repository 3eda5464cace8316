# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QMoE."""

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

SIGNATURES = signatures("com.microsoft", "QMoE")


class QMoE(Operator, domain="com.microsoft", op_type="QMoE"):
    """MoE whose experts' weights are quantized to a few bits.

    `QMoE(input, router_probs, fc1_experts_weights, fc1_scales?, fc1_experts_bias?,
    fc2_experts_weights, fc2_scales?, fc2_experts_bias?, fc3_experts_weights?, fc3_scales?,
    fc3_experts_bias?, fc1_zero_points?, fc2_zero_points?, fc3_zero_points?,
    router_weights?, fc1_global_scale?, fc2_global_scale?, fc1_act_scale?, fc2_act_scale?,
    fc1_act_block_scale?, fc2_act_block_scale?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QMoE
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
    """The packed codes of each expert's widening layer, [experts, inner, bytes]; twice the
    rows when gate and value are fused.

    Input 2. Type `T1`: float8e4m3fn, uint8.
    """

    fc1_scales: Member[Value | None] = port_member()
    """The real size of one step of `fc1`, per row or per block.

    Optional input 3. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """

    fc1_experts_bias: Member[Value | None] = port_member()
    """Each expert's bias on `fc1`.

    Optional input 4. Type `T`: bfloat16, float, float16.
    """

    fc2_experts_weights: Member[Value] = port_member()
    """The packed codes of each expert's narrowing layer, [experts, hidden, bytes].

    Input 5. Type `T1`: float8e4m3fn, uint8.
    """

    fc2_scales: Member[Value | None] = port_member()
    """The real size of one step of `fc2`, per row or per block.

    Optional input 6. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """

    fc2_experts_bias: Member[Value | None] = port_member()
    """Each expert's bias on `fc2`.

    Optional input 7. Type `T`: bfloat16, float, float16.
    """

    fc3_experts_weights: Member[Value | None] = port_member()
    """Each expert's second widening layer, which the activated first one gates.

    Optional input 8. Type `T1`: float8e4m3fn, uint8.
    """

    fc3_scales: Member[Value | None] = port_member()
    """The real size of one step of `fc3`, per row or per block.

    Optional input 9. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """

    fc3_experts_bias: Member[Value | None] = port_member()
    """Each expert's bias on `fc3`.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """

    fc1_zero_points: Member[Value | None] = port_member()
    """The packed codes that mean 0.0 in `fc1`.

    Optional input 11. Type `T1`: float8e4m3fn, uint8.
    """

    fc2_zero_points: Member[Value | None] = port_member()
    """The packed codes that mean 0.0 in `fc2`.

    Optional input 12. Type `T1`: float8e4m3fn, uint8.
    """

    fc3_zero_points: Member[Value | None] = port_member()
    """The packed codes that mean 0.0 in `fc3`.

    Optional input 13. Type `T1`: float8e4m3fn, uint8.
    """

    router_weights: Member[Value | None] = port_member()
    """Blending weights, [tokens, experts]; with them `router_probs` only chooses.

    Optional input 14. Type `T`: bfloat16, float, float16.
    """

    fc1_global_scale: Member[Value | None] = port_member()
    """For float codes, one more factor on each expert's `fc1`.

    Optional input 15. Type `T4`: float.
    """

    fc2_global_scale: Member[Value | None] = port_member()
    """For float codes, one more factor on each expert's `fc2`.

    Optional input 16. Type `T4`: float.
    """

    fc1_act_scale: Member[Value | None] = port_member()
    """The scale of 8-bit activations entering `fc1`: one in all, or one per expert.

    Optional input 17. Type `T4`: float.
    """

    fc2_act_scale: Member[Value | None] = port_member()
    """The scale of 8-bit activations entering `fc2`: one in all, or one per expert.

    Optional input 18. Type `T4`: float.
    """

    fc1_act_block_scale: Member[Value | None] = port_member()
    """Power-of-two scales for blocks of the activations entering `fc1`.

    Optional input 19. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """

    fc2_act_block_scale: Member[Value | None] = port_member()
    """Power-of-two scales for blocks of the activations entering `fc2`.

    Optional input 20. Type `T2`: bfloat16, float, float8e4m3fn, float8e8m0, float16.
    """

    output: Member[Value] = port_member()
    """The chosen experts' blended answers, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    accuracy_level: AttributeMember[int] = attribute_member()
    """The coarsest arithmetic allowed on the activations, numbered as in MatMulNBits.

    Attribute, by default 0.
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

    block_size: AttributeMember[int | None] = attribute_member()
    """How many neighboring weights share a scale; unset, a whole row.

    Optional attribute.
    """

    expert_weight_bits: AttributeMember[int] = attribute_member()
    """The width of one weight's code.

    Attribute, by default 4.
    """

    fc1_expert_weight_bits: AttributeMember[int | None] = attribute_member()
    """A width for `fc1` alone.

    Optional attribute.
    """

    fc2_expert_weight_bits: AttributeMember[int | None] = attribute_member()
    """A width for `fc2` alone.

    Optional attribute.
    """

    fc3_expert_weight_bits: AttributeMember[int | None] = attribute_member()
    """A width for `fc3` alone.

    Optional attribute.
    """

    k: AttributeMember[int] = attribute_member()
    """How many experts each token goes to.

    Attribute, by default 1.
    """

    normalize_routing_weights: AttributeMember[int] = attribute_member()
    """1 rescales the chosen experts' weights to add up to 1.

    Attribute, by default 0.
    """

    quant_type: AttributeMember[str] = attribute_member()
    """What the codes are: `int`, or a small float format such as `fp4` or `fp8`.

    Attribute, by default 'int'.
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

    weights_prepacked: AttributeMember[int] = attribute_member()
    """Whether weights are already arranged for a provider; with `int` codes, 0 is the portable
    layout.

    Attribute, by default -1.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        router_probs: str | Value,
        fc1_experts_weights: str | Value,
        fc1_scales: str | Value | None,
        fc1_experts_bias: str | Value | None,
        fc2_experts_weights: str | Value,
        fc2_scales: str | Value | None = None,
        fc2_experts_bias: str | Value | None = None,
        fc3_experts_weights: str | Value | None = None,
        fc3_scales: str | Value | None = None,
        fc3_experts_bias: str | Value | None = None,
        fc1_zero_points: str | Value | None = None,
        fc2_zero_points: str | Value | None = None,
        fc3_zero_points: str | Value | None = None,
        router_weights: str | Value | None = None,
        fc1_global_scale: str | Value | None = None,
        fc2_global_scale: str | Value | None = None,
        fc1_act_scale: str | Value | None = None,
        fc2_act_scale: str | Value | None = None,
        fc1_act_block_scale: str | Value | None = None,
        fc2_act_block_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        accuracy_level: int | None = None,
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        activation_type: str | None = None,
        block_size: int | None = None,
        expert_weight_bits: int | None = None,
        fc1_expert_weight_bits: int | None = None,
        fc2_expert_weight_bits: int | None = None,
        fc3_expert_weight_bits: int | None = None,
        k: int | None = None,
        normalize_routing_weights: int | None = None,
        quant_type: str | None = None,
        swiglu_fusion: int | None = None,
        swiglu_limit: float | None = None,
        swiglu_limit_after_activation: int | None = None,
        use_sparse_mixer: int | None = None,
        weights_prepacked: int | None = None,
    ) -> NodeProto:
        """A checked node `QMoE(input, router_probs, fc1_experts_weights, fc1_scales?,
        fc1_experts_bias?, fc2_experts_weights, fc2_scales?, fc2_experts_bias?,
        fc3_experts_weights?, fc3_scales?, fc3_experts_bias?, fc1_zero_points?,
        fc2_zero_points?, fc3_zero_points?, router_weights?, fc1_global_scale?,
        fc2_global_scale?, fc1_act_scale?, fc2_act_scale?, fc1_act_block_scale?,
        fc2_act_block_scale?) -> output`. Raises `OperatorError`.

        MoE whose experts' weights are quantized to a few bits.

        Args:
            input: The tokens' features: [tokens, hidden], or [batch, sequence, hidden].
            router_probs: The router's score for each token and expert, [tokens, experts]; logits, despite the name.
            fc1_experts_weights: The packed codes of each expert's widening layer, [experts, inner, bytes]; twice the rows when gate and value are fused.
            fc1_scales: The real size of one step of `fc1`, per row or per block.
            fc1_experts_bias: Each expert's bias on `fc1`.
            fc2_experts_weights: The packed codes of each expert's narrowing layer, [experts, hidden, bytes].
            fc2_scales: The real size of one step of `fc2`, per row or per block.
            fc2_experts_bias: Each expert's bias on `fc2`.
            fc3_experts_weights: Each expert's second widening layer, which the activated first one gates.
            fc3_scales: The real size of one step of `fc3`, per row or per block.
            fc3_experts_bias: Each expert's bias on `fc3`.
            fc1_zero_points: The packed codes that mean 0.0 in `fc1`.
            fc2_zero_points: The packed codes that mean 0.0 in `fc2`.
            fc3_zero_points: The packed codes that mean 0.0 in `fc3`.
            router_weights: Blending weights, [tokens, experts]; with them `router_probs` only chooses.
            fc1_global_scale: For float codes, one more factor on each expert's `fc1`.
            fc2_global_scale: For float codes, one more factor on each expert's `fc2`.
            fc1_act_scale: The scale of 8-bit activations entering `fc1`: one in all, or one per expert.
            fc2_act_scale: The scale of 8-bit activations entering `fc2`: one in all, or one per expert.
            fc1_act_block_scale: Power-of-two scales for blocks of the activations entering `fc1`.
            fc2_act_block_scale: Power-of-two scales for blocks of the activations entering `fc2`.
            accuracy_level: The coarsest arithmetic allowed on the activations, numbered as in MatMulNBits.
            activation_alpha: How sharply SwiGLU's gate opens; 1 makes it SiLU.
            activation_beta: Shifts the half that SwiGLU's gate multiplies.
            activation_type: Names what stands between an expert's layers, such as `silu` or `swiglu`.
            block_size: How many neighboring weights share a scale; unset, a whole row.
            expert_weight_bits: The width of one weight's code.
            fc1_expert_weight_bits: A width for `fc1` alone.
            fc2_expert_weight_bits: A width for `fc2` alone.
            fc3_expert_weight_bits: A width for `fc3` alone.
            k: How many experts each token goes to.
            normalize_routing_weights: 1 rescales the chosen experts' weights to add up to 1.
            quant_type: What the codes are: `int`, or a small float format such as `fp4` or `fp8`.
            swiglu_fusion: Where gate and value lie: 0 in separate layers, 1 alternating in `fc1`, 2 as its two halves.
            swiglu_limit: Caps SwiGLU's gate from above, and its value on both sides.
            swiglu_limit_after_activation: 1 caps the gate once it is activated; 0 beforehand.
            use_sparse_mixer: 1 routes by the SparseMixer method, as Phi-3.5-MoE does.
            weights_prepacked: Whether weights are already arranged for a provider; with `int` codes, 0 is the portable layout.
        """
        return make_node(
            cls,
            [
                input,
                router_probs,
                fc1_experts_weights,
                fc1_scales,
                fc1_experts_bias,
                fc2_experts_weights,
                fc2_scales,
                fc2_experts_bias,
                fc3_experts_weights,
                fc3_scales,
                fc3_experts_bias,
                fc1_zero_points,
                fc2_zero_points,
                fc3_zero_points,
                router_weights,
                fc1_global_scale,
                fc2_global_scale,
                fc1_act_scale,
                fc2_act_scale,
                fc1_act_block_scale,
                fc2_act_block_scale,
            ],
            outputs,
            name,
            {
                "accuracy_level": accuracy_level,
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activation_type": activation_type,
                "block_size": block_size,
                "expert_weight_bits": expert_weight_bits,
                "fc1_expert_weight_bits": fc1_expert_weight_bits,
                "fc2_expert_weight_bits": fc2_expert_weight_bits,
                "fc3_expert_weight_bits": fc3_expert_weight_bits,
                "k": k,
                "normalize_routing_weights": normalize_routing_weights,
                "quant_type": quant_type,
                "swiglu_fusion": swiglu_fusion,
                "swiglu_limit": swiglu_limit,
                "swiglu_limit_after_activation": swiglu_limit_after_activation,
                "use_sparse_mixer": use_sparse_mixer,
                "weights_prepacked": weights_prepacked,
            },
        )
