# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OptionalHasElement."""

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

SIGNATURES = standard_signatures("", "OptionalHasElement")


class OptionalHasElement(Operator, domain="", op_type="OptionalHasElement"):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input?) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    output: Member[Value] = port_member()


class OptionalHasElement_15(Operator, domain="", op_type="OptionalHasElement"):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _made_for = 15
    _versions = (15,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input) -> output`. Raises `OperatorError`.

        Tests an optional value, like `is not None`.

        Args:
            input: The wrapper to test.
        """
        return make_node(cls, [input], outputs, name, {})


class OptionalHasElement_18(Operator, domain="", op_type="OptionalHasElement"):
    """Tests an optional value, like `is not None`.

    `OptionalHasElement(input?) -> output`, versions 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (18, 28)
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    output: Member[Value] = port_member()

    @classmethod
    def make(cls, input: str | Value | None = None, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input?) -> output`. Raises `OperatorError`.

        Tests an optional value, like `is not None`.

        Args:
            input: The wrapper to test; a plain value counts as full, and no input as empty.
        """
        return make_node(cls, [input], outputs, name, {})
