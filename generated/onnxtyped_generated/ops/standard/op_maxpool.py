# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxPool."""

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

SIGNATURES = standard_signatures("", "MaxPool")


class MaxPool(Operator, domain="", op_type="MaxPool"):
    """`MaxPool(X) -> Y, Indices?`, in any opset. Its versions: 1, 8, 10, 11, 12, 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 8: optional output 1."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    ceil_mode: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 10: attribute, by default 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 10: optional attribute."""

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    storage_order: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 8: attribute, by default 0."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class MaxPool_1(Operator, domain="", op_type="MaxPool"):
    """`MaxPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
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

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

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
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"auto_pad": auto_pad, "kernel_shape": kernel_shape, "pads": pads, "strides": strides},
        )


class MaxPool_8(Operator, domain="", op_type="MaxPool"):
    """`MaxPool(X) -> Y, Indices?`, version 8.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (8,)
    _made_for = 8

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value | None] = port_member()
    """Optional output 1."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    storage_order: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y, Indices?`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "storage_order": storage_order,
                "strides": strides,
            },
        )


class MaxPool_10(Operator, domain="", op_type="MaxPool"):
    """`MaxPool(X) -> Y, Indices?`, version 10 or 11 or 12 or 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 11, 12, 22)
    _made_for = 12

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Indices: Member[Value | None] = port_member()
    """Optional output 1."""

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

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    storage_order: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y, Indices?`. Raises `OperatorError`."""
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
                "pads": pads,
                "storage_order": storage_order,
                "strides": strides,
            },
        )


class MaxPool_22(MaxPool_10):
    """`MaxPool(X) -> Y, Indices?`, with the meaning of version 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _made_for = 22
