# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CastLike."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "CastLike")


class CastLike(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, in any opset. Its versions: 15, 19, 21, 23,
    24, 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    target_type: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None] = attribute_member()
    """From opset 15: absent (None). From opset 24: attribute, by default 'up'."""

    saturate: AttributeMember[int | None] = attribute_member()
    """From opset 15: absent (None). From opset 19: attribute, by default 1."""


class CastLike_15(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15,)
    _made_for = 15

    input: Member[Value] = port_member()
    """Input 0."""

    target_type: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, input: str | Value, target_type: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, target_type], outputs, name, {})


class CastLike_19(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, version 19 or 21 or 23.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 21, 23)
    _made_for = 23

    input: Member[Value] = port_member()
    """Input 0."""

    target_type: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    saturate: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, target_type], outputs, name, {"saturate": saturate})


class CastLike_24(Operator, domain="", op_type="CastLike"):
    """`CastLike(input, target_type) -> output`, version 24 or 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24, 25)
    _made_for = 25

    input: Member[Value] = port_member()
    """Input 0."""

    target_type: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    round_mode: AttributeMember[Literal["up", "down", "nearest"]] = attribute_member()
    """Attribute, by default 'up'."""

    saturate: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input, target_type],
            outputs,
            name,
            {"round_mode": round_mode, "saturate": saturate},
        )
