# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Sign."""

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

SIGNATURES = standard_signatures("", "Sign")


class Sign(Operator, domain="", op_type="Sign"):
    """-1, 0 or 1, as `x` is negative, zero or positive.

    `Sign(input) -> output`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()


class Sign_9(Operator, domain="", op_type="Sign"):
    """-1, 0 or 1, as `x` is negative, zero or positive.

    `Sign(input) -> output`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (9, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sign(input) -> output`. Raises `OperatorError`.

        -1, 0 or 1, as `x` is negative, zero or positive.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
