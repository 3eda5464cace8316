# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BranchwiseRMSNorm."""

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

SIGNATURES = signatures("com.microsoft", "BranchwiseRMSNorm")


class BranchwiseRMSNorm(Operator, domain="com.microsoft", op_type="BranchwiseRMSNorm"):
    """Divides each of several parallel residual streams by its own root mean square.

    `BranchwiseRMSNorm(X, scale?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BranchwiseRMSNorm
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The streams: [..., branches, hidden], or those two axes merged.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    scale: Member[Value | None] = port_member()
    """The learned gain: per feature, or per stream and feature.

    Optional input 1. Type `M`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    num_branches: AttributeMember[int] = attribute_member()
    """How many streams a merged last axis holds; 0 when they have an axis of their own.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_branches: int | None = None,
    ) -> NodeProto:
        """A checked node `BranchwiseRMSNorm(X, scale?) -> Y`. Raises `OperatorError`.

        Divides each of several parallel residual streams by its own root mean square.

        Args:
            X: The streams: [..., branches, hidden], or those two axes merged.
            scale: The learned gain: per feature, or per stream and feature.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            num_branches: How many streams a merged last axis holds; 0 when they have an axis of their own.
        """
        return make_node(
            cls, [X, scale], outputs, name, {"epsilon": epsilon, "num_branches": num_branches}
        )
