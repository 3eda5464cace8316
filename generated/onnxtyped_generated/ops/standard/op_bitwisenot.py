# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitwiseNot."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "BitwiseNot")


class BitwiseNot(Operator, domain="", op_type="BitwiseNot"):
    """Flips every bit of every integer: `~x`.

    `BitwiseNot(X) -> Y`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()


class BitwiseNot_18(Operator, domain="", op_type="BitwiseNot"):
    """Flips every bit of every integer: `~x`.

    `BitwiseNot(X) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseNot(X) -> Y`. Raises `OperatorError`.

        Flips every bit of every integer: `~x`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
