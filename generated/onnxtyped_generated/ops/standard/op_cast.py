# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Cast."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "Cast")


class Cast(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, in any opset. Its versions: 1, 6, 9, 13, 19, 21, 23, 24, 25,
    28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None] = attribute_member()
    """From opset 1: absent (None). From opset 24: attribute, by default 'up'."""

    saturate: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 19: attribute, by default 1."""

    to: AttributeMember[DataType] = attribute_member()
    """Required attribute."""


class Cast_1(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    to: AttributeMember[DataType] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_6(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 6 or 9 or 13.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 9, 13)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    to: AttributeMember[DataType] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_19(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 19 or 21 or 23.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 21, 23)
    _made_for = 23

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    saturate: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    to: AttributeMember[DataType] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"saturate": saturate, "to": to})


class Cast_24(Operator, domain="", op_type="Cast"):
    """`Cast(input) -> output`, version 24 or 25 or 28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24, 25, 28)
    _made_for = 28

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    round_mode: AttributeMember[Literal["up", "down", "nearest"]] = attribute_member()
    """Attribute, by default 'up'."""

    saturate: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    to: AttributeMember[DataType] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [input], outputs, name, {"round_mode": round_mode, "saturate": saturate, "to": to}
        )
