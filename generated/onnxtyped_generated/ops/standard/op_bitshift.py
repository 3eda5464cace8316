# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitShift."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "BitShift")


class BitShift(Operator, domain="", op_type="BitShift"):
    """`BitShift(X, Y) -> Z`, in any opset. Its versions: 11, 28.

    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""

    direction: AttributeMember[Literal["LEFT", "RIGHT"]] = attribute_member()
    """Required attribute."""


class BitShift_11(Operator, domain="", op_type="BitShift"):
    """`BitShift(X, Y) -> Z`, version 11 or 28.

    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 28)
    _made_for = 28

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""

    direction: AttributeMember[Literal["LEFT", "RIGHT"]] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        direction: Literal["LEFT", "RIGHT"],
    ) -> NodeProto:
        """A checked node `BitShift(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {"direction": direction})
