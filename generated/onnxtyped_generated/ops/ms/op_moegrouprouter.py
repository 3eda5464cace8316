# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MoEGroupRouter."""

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

SIGNATURES = signatures("com.microsoft", "MoEGroupRouter")


class MoEGroupRouter(Operator, domain="com.microsoft", op_type="MoEGroupRouter"):
    """Picks each token's experts in two rounds, first the best groups and then the best within
    them, as DeepSeek-V3 does.

    `MoEGroupRouter(logits, expert_bias, projection_weight?) -> router_probs?,
    selection_scores?, router_weights?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MoEGroupRouter
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    logits: Member[Value] = port_member()
    expert_bias: Member[Value] = port_member()
    projection_weight: Member[Value | None] = port_member()
    router_probs: Member[Value | None] = port_member()
    selection_scores: Member[Value | None] = port_member()
    router_weights: Member[Value | None] = port_member()
    group_topk: AttributeMember[int] = attribute_member()
    n_group: AttributeMember[int] = attribute_member()
    router_sentinel: AttributeMember[float] = attribute_member()
    top_k: AttributeMember[int] = attribute_member()
    topk_group: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        logits: str | Value,
        expert_bias: str | Value,
        projection_weight: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        group_topk: int | None = None,
        n_group: int | None = None,
        router_sentinel: float | None = None,
        top_k: int,
        topk_group: int | None = None,
    ) -> NodeProto:
        """A checked node `MoEGroupRouter(logits, expert_bias, projection_weight?) ->
        router_probs?, selection_scores?, router_weights?`. Raises `OperatorError`.

        Picks each token's experts in two rounds, first the best groups and then the best
        within them, as DeepSeek-V3 does.

        Args:
            logits: Raw scores, [..., experts]; or, with `projection_weight`, features to compute them from.
            expert_bias: Tilts the choice toward or away from each expert, without changing its weight.
            projection_weight: The router's own dense layer, [experts, features].
            group_topk: How many of a group's best scores add up to its own.
            n_group: How many groups the experts form.
            router_sentinel: The very negative score that unchosen experts get.
            top_k: How many experts each token goes to.
            topk_group: How many groups survive the first round.
        """
        return make_node(
            cls,
            [logits, expert_bias, projection_weight],
            outputs,
            name,
            {
                "group_topk": group_topk,
                "n_group": n_group,
                "router_sentinel": router_sentinel,
                "top_k": top_k,
                "topk_group": topk_group,
            },
        )
