# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LRN."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "LRN")


class LRN(Operator, domain="", op_type="LRN"):
    """Damps each value by its neighbors across channels: `x / (bias + alpha *
    sum(neighbors**2) / size) ** beta`.

    `LRN(X) -> Y`, in any opset. Its versions: 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    alpha: AttributeMember[float] = attribute_member()
    beta: AttributeMember[float] = attribute_member()
    bias: AttributeMember[float] = attribute_member()
    size: AttributeMember[int] = attribute_member()


class LRN_1(Operator, domain="", op_type="LRN"):
    """Damps each value by its neighbors across channels: `x / (bias + alpha *
    sum(neighbors**2) / size) ** beta`.

    `LRN(X) -> Y`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 13)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    alpha: AttributeMember[float] = attribute_member()
    beta: AttributeMember[float] = attribute_member()
    bias: AttributeMember[float] = attribute_member()
    size: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        bias: float | None = None,
        size: int,
    ) -> NodeProto:
        """A checked node `LRN(X) -> Y`. Raises `OperatorError`.

        Damps each value by its neighbors across channels: `x / (bias + alpha *
        sum(neighbors**2) / size) ** beta`.

        Args:
            X: Channels first, [N, C, ...].
            alpha: How strongly the neighbors count.
            beta: The power that the divisor is raised to.
            bias: The divisor's base when all neighbors are zero.
            size: How many adjacent channels form a neighborhood, the value's own included.
        """
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "beta": beta, "bias": bias, "size": size}
        )
