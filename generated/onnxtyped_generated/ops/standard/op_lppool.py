# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LpPool."""

from __future__ import annotations

from collections.abc import Sequence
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

SIGNATURES = standard_signatures("", "LpPool")


class LpPool(Operator, domain="", op_type="LpPool"):
    """`LpPool(X) -> Y`, in any opset. Its versions: 1, 2, 11, 18, 22.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    ceil_mode: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 18: attribute, by default 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 18: optional attribute."""

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 2: required attribute."""

    p: AttributeMember[int | float] = attribute_member()
    """From opset 1: attribute, by default 2.0. From opset 2: attribute, by default 2."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class LpPool_1(Operator, domain="", op_type="LpPool"):
    """`LpPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    p: AttributeMember[float] = attribute_member()
    """Attribute, by default 2.0."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int] | None = None,
        p: float | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
        )


class LpPool_2(Operator, domain="", op_type="LpPool"):
    """`LpPool(X) -> Y`, version 2 or 11.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (2, 11)
    _made_for = 11

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    p: AttributeMember[int] = attribute_member()
    """Attribute, by default 2."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        p: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
        )


class LpPool_18(Operator, domain="", op_type="LpPool"):
    """`LpPool(X) -> Y`, version 18 or 22.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    ceil_mode: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    p: AttributeMember[int] = attribute_member()
    """Attribute, by default 2."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        p: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "ceil_mode": ceil_mode,
                "dilations": dilations,
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
        )
