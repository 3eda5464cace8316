# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OptionalGetElement."""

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

SIGNATURES = standard_signatures("", "OptionalGetElement")


class OptionalGetElement(Operator, domain="", op_type="OptionalGetElement"):
    """Unwraps an optional value, and fails if it is missing.

    `OptionalGetElement(input) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()


class OptionalGetElement_15(Operator, domain="", op_type="OptionalGetElement"):
    """Unwraps an optional value, and fails if it is missing.

    `OptionalGetElement(input) -> output`, versions 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (15, 18, 28)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalGetElement(input) -> output`. Raises `OperatorError`.

        Unwraps an optional value, and fails if it is missing.

        Args:
            input: The wrapper, which must be full; a plain value passes through.
        """
        return make_node(cls, [input], outputs, name, {})
