# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Upsample."""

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

SIGNATURES = standard_signatures("", "Upsample")


class Upsample(Operator, domain="", op_type="Upsample"):
    """`Upsample(X, scales) -> Y`, in any opset. Its versions: 1, 7, 9, 10.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    scales: MovedMember[Value | tuple[float, ...] | None, tuple[float, ...] | None] = moved_member()
    """From opset 1: absent (None). From opset 7: required attribute. From opset 9: input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["nearest", "linear", "bilinear"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    height_scale: AttributeMember[float | None] = attribute_member()
    """From opset 1: required attribute. From opset 7: absent (None)."""

    width_scale: AttributeMember[float | None] = attribute_member()
    """From opset 1: required attribute. From opset 7: absent (None)."""


class Upsample_1(Operator, domain="", op_type="Upsample"):
    """`Upsample(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    height_scale: AttributeMember[float] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["nearest", "bilinear"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    width_scale: AttributeMember[float] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        height_scale: float,
        mode: Literal["nearest", "bilinear"] | None = None,
        width_scale: float,
    ) -> NodeProto:
        """A checked node `Upsample(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"height_scale": height_scale, "mode": mode, "width_scale": width_scale},
        )


class Upsample_7(Operator, domain="", op_type="Upsample"):
    """`Upsample(X) -> Y`, version 7.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7,)
    _made_for = 7

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    scales: AttributeMember[tuple[float, ...]] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
        scales: Sequence[float],
    ) -> NodeProto:
        """A checked node `Upsample(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"mode": mode, "scales": scales})


class Upsample_9(Operator, domain="", op_type="Upsample"):
    """`Upsample(X, scales) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    X: Member[Value] = port_member()
    """Input 0."""

    scales: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Upsample(X, scales) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X, scales], outputs, name, {"mode": mode})


class Upsample_10(Operator, domain="", op_type="Upsample"):
    """`Upsample(X, scales) -> Y`, version 10. Deprecated.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    X: Member[Value] = port_member()
    """Input 0."""

    scales: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Upsample(X, scales) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X, scales], outputs, name, {"mode": mode})
