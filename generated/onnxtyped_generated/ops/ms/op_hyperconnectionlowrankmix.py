# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HyperConnectionLowRankMix."""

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

SIGNATURES = signatures("com.microsoft", "HyperConnectionLowRankMix")


class HyperConnectionLowRankMix(
    Operator, domain="com.microsoft", op_type="HyperConnectionLowRankMix"
):
    """Merges parallel residual streams into a block's input, with gates from a small
    bottleneck network.

    `HyperConnectionLowRankMix(streams, norm_scale, down_weight, up_weight, inject_weight,
    prev_block_output?, prev_post_gate?) -> pre_output, post_gate, streams_out?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.HyperConnectionLowRankMix
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    streams: Member[Value] = port_member()
    """The streams side by side, [..., branches * hidden].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    norm_scale: Member[Value] = port_member()
    """The gain used in normalizing the streams, [branches * hidden].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    down_weight: Member[Value] = port_member()
    """Into the bottleneck, [branches * hidden, rank].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    up_weight: Member[Value] = port_member()
    """Out of the bottleneck, [rank, branches * hidden].

    Input 3. Type `T`: bfloat16, float, float16.
    """

    inject_weight: Member[Value] = port_member()
    """Makes the scores behind `post_gate`, [branches * hidden, branches].

    Input 4. Type `T`: bfloat16, float, float16.
    """

    prev_block_output: Member[Value | None] = port_member()
    """The last block's result, which joins the streams first: [..., hidden].

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    prev_post_gate: Member[Value | None] = port_member()
    """How much of that result each stream takes, [..., branches].

    Optional input 6. Type `T`: bfloat16, float, float16.
    """

    pre_output: Member[Value] = port_member()
    """What the coming block is fed, [..., hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    post_gate: Member[Value] = port_member()
    """How much of the coming block's result each stream will take, [..., branches].

    Output 1. Type `T`: bfloat16, float, float16.
    """

    streams_out: Member[Value | None] = port_member()
    """The streams with the last block's result added.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    gate_div: AttributeMember[float] = attribute_member()
    """Flattens the sigmoid of `post_gate`, by dividing its scores.

    Attribute, by default 1.0.
    """

    gate_mul: AttributeMember[float] = attribute_member()
    """The most that `post_gate` can be.

    Attribute, by default 1.0.
    """

    num_branches: AttributeMember[int] = attribute_member()
    """How many streams there are.

    Required attribute.
    """

    reduction_scale: AttributeMember[float] = attribute_member()
    """Multiplies the total over the streams.

    Attribute, by default 1.0.
    """

    silu_alpha: AttributeMember[float] = attribute_member()
    """Multiplies the bottleneck's values ahead of their SiLU.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        streams: str | Value,
        norm_scale: str | Value,
        down_weight: str | Value,
        up_weight: str | Value,
        inject_weight: str | Value,
        prev_block_output: str | Value | None = None,
        prev_post_gate: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        gate_div: float | None = None,
        gate_mul: float | None = None,
        num_branches: int,
        reduction_scale: float | None = None,
        silu_alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `HyperConnectionLowRankMix(streams, norm_scale, down_weight,
        up_weight, inject_weight, prev_block_output?, prev_post_gate?) -> pre_output,
        post_gate, streams_out?`. Raises `OperatorError`.

        Merges parallel residual streams into a block's input, with gates from a small
        bottleneck network.

        Args:
            streams: The streams side by side, [..., branches * hidden].
            norm_scale: The gain used in normalizing the streams, [branches * hidden].
            down_weight: Into the bottleneck, [branches * hidden, rank].
            up_weight: Out of the bottleneck, [rank, branches * hidden].
            inject_weight: Makes the scores behind `post_gate`, [branches * hidden, branches].
            prev_block_output: The last block's result, which joins the streams first: [..., hidden].
            prev_post_gate: How much of that result each stream takes, [..., branches].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            gate_div: Flattens the sigmoid of `post_gate`, by dividing its scores.
            gate_mul: The most that `post_gate` can be.
            num_branches: How many streams there are.
            reduction_scale: Multiplies the total over the streams.
            silu_alpha: Multiplies the bottleneck's values ahead of their SiLU.
        """
        return make_node(
            cls,
            [
                streams,
                norm_scale,
                down_weight,
                up_weight,
                inject_weight,
                prev_block_output,
                prev_post_gate,
            ],
            outputs,
            name,
            {
                "epsilon": epsilon,
                "gate_div": gate_div,
                "gate_mul": gate_mul,
                "num_branches": num_branches,
                "reduction_scale": reduction_scale,
                "silu_alpha": silu_alpha,
            },
        )
