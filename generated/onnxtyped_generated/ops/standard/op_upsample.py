# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Upsample."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Upsample")


class Upsample(Operator, domain="", op_type="Upsample"):
    """`Upsample(X, scales) -> Y`, in any opset. Its versions: 1, 7, 9, 10.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    scales: Member[Value | tuple[float, ...] | None] = member()
    """From opset 1: absent (None). From opset 7: required attribute. From opset 9: input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["nearest", "linear", "bilinear"]] = member()
    """Attribute, by default 'nearest'."""

    height_scale: Member[float | None] = member()
    """From opset 1: required attribute. From opset 7: absent (None)."""

    width_scale: Member[float | None] = member()
    """From opset 1: required attribute. From opset 7: absent (None)."""


class Upsample_1(Operator, domain="", op_type="Upsample"):
    """`Upsample(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Upsample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    height_scale: Member[float] = member()
    """Required attribute."""

    mode: Member[Literal["nearest", "bilinear"]] = member()
    """Attribute, by default 'nearest'."""

    width_scale: Member[float] = member()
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

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["nearest", "linear"]] = member()
    """Attribute, by default 'nearest'."""

    scales: Member[tuple[float, ...]] = member()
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

    X: Member[Value] = member()
    """Input 0."""

    scales: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["nearest", "linear"]] = member()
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

    X: Member[Value] = member()
    """Input 0."""

    scales: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["nearest", "linear"]] = member()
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
