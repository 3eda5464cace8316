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
    scale: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    num_branches: AttributeMember[int] = attribute_member()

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
