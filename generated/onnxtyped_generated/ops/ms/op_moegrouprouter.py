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
    """Raw scores, [..., experts]; or, with `projection_weight`, features to compute them from.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    expert_bias: Member[Value] = port_member()
    """Tilts the choice toward or away from each expert, without changing its weight.

    Input 1. Type `TF`: float.
    """

    projection_weight: Member[Value | None] = port_member()
    """The router's own dense layer, [experts, features].

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    router_probs: Member[Value | None] = port_member()
    """For MoE: the log of each chosen expert's sigmoid score, and `router_sentinel` for the
    others.

    Optional output 0. Type `T`: bfloat16, float, float16.
    """

    selection_scores: Member[Value | None] = port_member()
    """Every expert's sigmoid score plus its bias, for a consumer that does the choosing.

    Optional output 1. Type `TF`: float.
    """

    router_weights: Member[Value | None] = port_member()
    """Every expert's sigmoid score, for that consumer to blend by.

    Optional output 2. Type `TF`: float.
    """

    group_topk: AttributeMember[int] = attribute_member()
    """How many of a group's best scores add up to its own.

    Attribute, by default 2.
    """

    n_group: AttributeMember[int] = attribute_member()
    """How many groups the experts form.

    Attribute, by default 1.
    """

    router_sentinel: AttributeMember[float] = attribute_member()
    """The very negative score that unchosen experts get.

    Attribute, by default -10000.0.
    """

    top_k: AttributeMember[int] = attribute_member()
    """How many experts each token goes to.

    Required attribute.
    """

    topk_group: AttributeMember[int] = attribute_member()
    """How many groups survive the first round.

    Attribute, by default 1.
    """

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
