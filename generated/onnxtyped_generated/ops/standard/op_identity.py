# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Identity."""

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

SIGNATURES = standard_signatures("", "Identity")


class Identity(Operator, domain="", op_type="Identity"):
    """Passes a value on unchanged, under another name.

    `Identity(input) -> output`, in any opset. Its versions: 1, 13, 14, 16, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()


class Identity_1(Operator, domain="", op_type="Identity"):
    """Passes a value on unchanged, under another name.

    `Identity(input) -> output`, versions 1, 13, 14, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 13, 14, 16, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Identity(input) -> output`. Raises `OperatorError`.

        Passes a value on unchanged, under another name.

        Args:
            input: The value to pass on.
        """
        return make_node(cls, [input], outputs, name, {})
