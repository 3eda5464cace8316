# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pad."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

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

SIGNATURES = standard_signatures("", "Pad")


class Pad(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?, axes?) -> output`, in any opset. Its versions: 1, 2,
    11, 13, 18, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    pads: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """From opset 1: absent (None). From opset 2: required attribute. From opset 11: input 1."""

    constant_value: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 11: optional input 2."""

    axes: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 18: optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]] = attribute_member()
    """Attribute, by default 'constant'."""

    value: AttributeMember[float | None] = attribute_member()
    """From opset 1: attribute, by default 0.0. From opset 11: absent (None)."""

    paddings: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: required attribute. From opset 2: absent (None)."""


class Pad_1(Operator, domain="", op_type="Pad"):
    """`Pad(data) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    data: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """Attribute, by default 'constant'."""

    paddings: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    value: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        paddings: Sequence[int],
        value: float | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [data], outputs, name, {"mode": mode, "paddings": paddings, "value": value}
        )


class Pad_2(Operator, domain="", op_type="Pad"):
    """`Pad(data) -> output`, version 2.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (2,)
    _made_for = 2

    data: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """Attribute, by default 'constant'."""

    pads: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    value: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
        pads: Sequence[int],
        value: float | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"mode": mode, "pads": pads, "value": value})


class Pad_11(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?) -> output`, version 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    pads: Member[Value] = port_member()
    """Input 1."""

    constant_value: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """Attribute, by default 'constant'."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, pads, constant_value], outputs, name, {"mode": mode})


class Pad_18(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?, axes?) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)
    _made_for = 18

    data: Member[Value] = port_member()
    """Input 0."""

    pads: Member[Value] = port_member()
    """Input 1."""

    constant_value: Member[Value | None] = port_member()
    """Optional input 2."""

    axes: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["constant", "reflect", "edge"]] = attribute_member()
    """Attribute, by default 'constant'."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, pads, constant_value, axes], outputs, name, {"mode": mode})


class Pad_19(Operator, domain="", op_type="Pad"):
    """`Pad(data, pads, constant_value?, axes?) -> output`, version 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Pad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    pads: Member[Value] = port_member()
    """Input 1."""

    constant_value: Member[Value | None] = port_member()
    """Optional input 2."""

    axes: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["constant", "reflect", "edge", "wrap"]] = attribute_member()
    """Attribute, by default 'constant'."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        pads: str | Value,
        constant_value: str | Value | None = None,
        axes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["constant", "reflect", "edge", "wrap"] | None = None,
    ) -> NodeProto:
        """A checked node `Pad(data, pads, constant_value?, axes?) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, pads, constant_value, axes], outputs, name, {"mode": mode})
