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
    norm_scale: Member[Value] = port_member()
    down_weight: Member[Value] = port_member()
    up_weight: Member[Value] = port_member()
    inject_weight: Member[Value] = port_member()
    prev_block_output: Member[Value | None] = port_member()
    prev_post_gate: Member[Value | None] = port_member()
    pre_output: Member[Value] = port_member()
    post_gate: Member[Value] = port_member()
    streams_out: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    gate_div: AttributeMember[float] = attribute_member()
    gate_mul: AttributeMember[float] = attribute_member()
    num_branches: AttributeMember[int] = attribute_member()
    reduction_scale: AttributeMember[float] = attribute_member()
    silu_alpha: AttributeMember[float] = attribute_member()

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
