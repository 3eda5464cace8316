# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Concat."""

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

SIGNATURES = standard_signatures("", "Concat")


class Concat(Operator, domain="", op_type="Concat"):
    """`Concat(inputs...) -> concat_result`, in any opset. Its versions: 1, 4, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    concat_result: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """From opset 1: attribute, by default 1. From opset 4: required attribute."""


class Concat_1(Operator, domain="", op_type="Concat"):
    """`Concat(inputs...) -> concat_result`, version 1.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    concat_result: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`."""
        return make_node(cls, [*inputs], outputs, name, {"axis": axis})


class Concat_4(Operator, domain="", op_type="Concat"):
    """`Concat(inputs...) -> concat_result`, version 4 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Concat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (4, 11, 13)
    _made_for = 13

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    concat_result: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "", axis: int) -> NodeProto:
        """A checked node `Concat(inputs...) -> concat_result`. Raises `OperatorError`."""
        return make_node(cls, [*inputs], outputs, name, {"axis": axis})
