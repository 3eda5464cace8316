# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator PRelu."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "PRelu")


class PRelu(Operator, domain="", op_type="PRelu"):
    """`PRelu(X, slope) -> Y`, in any opset. Its versions: 1, 6, 7, 9, 16.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    slope: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class PRelu_1(Operator, domain="", op_type="PRelu"):
    """`PRelu(X, slope) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    slope: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        slope: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `PRelu(X, slope) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X, slope], outputs, name, {"consumed_inputs": consumed_inputs})


class PRelu_6(Operator, domain="", op_type="PRelu"):
    """`PRelu(X, slope) -> Y`, version 6 or 7 or 9 or 16.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 7, 9, 16)
    _made_for = 6

    X: Member[Value] = port_member()
    """Input 0."""

    slope: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, X: str | Value, slope: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `PRelu(X, slope) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X, slope], outputs, name, {})


class PRelu_7(PRelu_6):
    """`PRelu(X, slope) -> Y`, with the meaning of version 7.

    https://onnx.ai/onnx/operators/onnx__PRelu.html
    """

    __slots__ = ()
    _made_for = 16
