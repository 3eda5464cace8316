# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BiasSoftmax."""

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

SIGNATURES = signatures("com.microsoft", "BiasSoftmax")


class BiasSoftmax(Operator, domain="com.microsoft", op_type="BiasSoftmax"):
    """Adds a mask or bias to scores, and turns them into probabilities.

    `BiasSoftmax(data, bias) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasSoftmax
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16.
    """

    bias: Member[Value] = port_member()
    """Added to the scores, repeating as `is_inner_broadcast` says.

    Input 1. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The result, laid out like `data`.

    Output 0. Type `T`: double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """This axis and all later ones together form each distribution.

    Attribute, by default 1.
    """

    is_inner_broadcast: AttributeMember[int] = attribute_member()
    """1 repeats the bias over the axes just before `axis`; 0 over the outermost ones.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        is_inner_broadcast: int,
    ) -> NodeProto:
        """A checked node `BiasSoftmax(data, bias) -> output`. Raises `OperatorError`.

        Adds a mask or bias to scores, and turns them into probabilities.

        Args:
            data: Raw scores, or logits.
            bias: Added to the scores, repeating as `is_inner_broadcast` says.
            axis: This axis and all later ones together form each distribution.
            is_inner_broadcast: 1 repeats the bias over the axes just before `axis`; 0 over the outermost ones.
        """
        return make_node(
            cls,
            [data, bias],
            outputs,
            name,
            {"axis": axis, "is_inner_broadcast": is_inner_broadcast},
        )
