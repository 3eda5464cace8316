# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Split."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Split")


class Split(Operator, domain="", op_type="Split"):
    """`Split(input, split?) -> outputs...`, in any opset. Its versions: 1, 2, 11, 13, 18.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """From opset 1: optional input 1 or optional attribute. From opset 2: optional attribute.
    From opset 13: optional input 1.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    num_outputs: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 18: optional attribute."""


class Split_1(Operator, domain="", op_type="Split"):
    """`Split(input, split?) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = port_member()
    """Input 0."""

    split: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """Optional input 1 or optional attribute."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        split_input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`."""
        return make_node(cls, [input, split_input], outputs, name, {"axis": axis, "split": split})


class Split_2(Operator, domain="", op_type="Split"):
    """`Split(input) -> outputs...`, version 2 or 11.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (2, 11)
    _made_for = 11

    input: Member[Value] = port_member()
    """Input 0."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    split: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        split: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Split(input) -> outputs...`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis, "split": split})


class Split_13(Operator, domain="", op_type="Split"):
    """`Split(input, split?) -> outputs...`, version 13.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13,)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    split: Member[Value | None] = port_member()
    """Optional input 1."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`."""
        return make_node(cls, [input, split], outputs, name, {"axis": axis})


class Split_18(Operator, domain="", op_type="Split"):
    """`Split(input, split?) -> outputs...`, version 18.

    https://onnx.ai/onnx/operators/onnx__Split.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)
    _made_for = 18

    input: Member[Value] = port_member()
    """Input 0."""

    split: Member[Value | None] = port_member()
    """Optional input 1."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    num_outputs: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        num_outputs: int | None = None,
    ) -> NodeProto:
        """A checked node `Split(input, split?) -> outputs...`. Raises `OperatorError`."""
        return make_node(
            cls, [input, split], outputs, name, {"axis": axis, "num_outputs": num_outputs}
        )
