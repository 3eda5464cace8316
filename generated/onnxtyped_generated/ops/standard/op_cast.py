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
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, in any opset. Its versions: 1, 6, 9, 13, 19, 21, 23, 24, 25,
    28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None] = attribute_member()
    saturate: AttributeMember[int | None] = attribute_member()
    to: AttributeMember[DataType] = attribute_member()


class Cast_1(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    to: AttributeMember[DataType] = attribute_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            to: The element type wanted.
        """
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_6(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 6, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (6, 9, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    to: AttributeMember[DataType] = attribute_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            to: The element type wanted.
        """
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_19(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 19, 21, 23.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 23
    _versions = (19, 21, 23)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    saturate: AttributeMember[int] = attribute_member()
    to: AttributeMember[DataType] = attribute_member()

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
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
            to: The element type wanted.
        """
        return make_node(cls, [input], outputs, name, {"saturate": saturate, "to": to})


class Cast_24(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (24, 25, 28)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    round_mode: AttributeMember[Literal["up", "down", "nearest"]] = attribute_member()
    saturate: AttributeMember[int] = attribute_member()
    to: AttributeMember[DataType] = attribute_member()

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
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the closer.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
            to: The element type wanted.
        """
        return make_node(
            cls, [input], outputs, name, {"round_mode": round_mode, "saturate": saturate, "to": to}
        )
