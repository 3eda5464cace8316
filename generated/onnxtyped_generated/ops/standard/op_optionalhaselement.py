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
    """`OptionalHasElement(input?) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    """From opset 15: input 0. From opset 18: optional input 0."""

    output: Member[Value] = port_member()
    """Output 0."""


class OptionalHasElement_15(Operator, domain="", op_type="OptionalHasElement"):
    """`OptionalHasElement(input) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15,)
    _made_for = 15

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})


class OptionalHasElement_18(Operator, domain="", op_type="OptionalHasElement"):
    """`OptionalHasElement(input?) -> output`, version 18 or 28.

    https://onnx.ai/onnx/operators/onnx__OptionalHasElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18, 28)
    _made_for = 28

    input: Member[Value | None] = port_member()
    """Optional input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value | None = None, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalHasElement(input?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
