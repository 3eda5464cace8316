# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HyperConnectionPreMix."""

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

SIGNATURES = signatures("com.microsoft", "HyperConnectionPreMix")


class HyperConnectionPreMix(Operator, domain="com.microsoft", op_type="HyperConnectionPreMix"):
    """Merges parallel residual streams into a block's input, by a weighted sum.

    `HyperConnectionPreMix(streams, pre_mix) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.HyperConnectionPreMix
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    streams: Member[Value] = port_member()
    """The parallel residual streams: [..., branches, hidden], or those two axes merged.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    pre_mix: Member[Value] = port_member()
    """Each stream's weight, overall or per feature.

    Input 1. Type `M`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """What the block is fed, [..., hidden].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    num_branches: AttributeMember[int] = attribute_member()
    """How many streams a merged last axis holds; 0 when they have an axis of their own.

    Attribute, by default 0.
    """

    reduction_scale: AttributeMember[float] = attribute_member()
    """Multiplies the total over the streams.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        streams: str | Value,
        pre_mix: str | Value,
        *,
        outputs: Names,
        name: str = "",
        num_branches: int | None = None,
        reduction_scale: float | None = None,
    ) -> NodeProto:
        """A checked node `HyperConnectionPreMix(streams, pre_mix) -> output`. Raises
        `OperatorError`.

        Merges parallel residual streams into a block's input, by a weighted sum.

        Args:
            streams: The parallel residual streams: [..., branches, hidden], or those two axes merged.
            pre_mix: Each stream's weight, overall or per feature.
            num_branches: How many streams a merged last axis holds; 0 when they have an axis of their own.
            reduction_scale: Multiplies the total over the streams.
        """
        return make_node(
            cls,
            [streams, pre_mix],
            outputs,
            name,
            {"num_branches": num_branches, "reduction_scale": reduction_scale},
        )
