# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Exp."""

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

SIGNATURES = standard_signatures("", "Exp")


class Exp(Operator, domain="", op_type="Exp"):
    """`Exp(input) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class Exp_1(Operator, domain="", op_type="Exp"):
    """`Exp(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Exp(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"consumed_inputs": consumed_inputs})


class Exp_6(Operator, domain="", op_type="Exp"):
    """`Exp(input) -> output`, version 6 or 13.

    https://onnx.ai/onnx/operators/onnx__Exp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 13)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Exp(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
