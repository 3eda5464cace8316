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
    """`LRN(X) -> Y`, in any opset. Its versions: 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0001."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.75."""

    bias: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    size: AttributeMember[int] = attribute_member()
    """Required attribute."""


class LRN_1(Operator, domain="", op_type="LRN"):
    """`LRN(X) -> Y`, version 1 or 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13)
    _made_for = 13

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0001."""

    beta: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.75."""

    bias: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    size: AttributeMember[int] = attribute_member()
    """Required attribute."""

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
        """A checked node `LRN(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "beta": beta, "bias": bias, "size": size}
        )
