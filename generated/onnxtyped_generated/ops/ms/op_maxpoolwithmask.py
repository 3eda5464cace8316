# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxpoolWithMask."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "MaxpoolWithMask")


class MaxpoolWithMask(Operator, domain="com.microsoft", op_type="MaxpoolWithMask"):
    """A MaxPool that overlooks masked-out cells.

    `MaxpoolWithMask(X, M) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MaxpoolWithMask
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: float.
    """

    M: Member[Value] = port_member()
    """Zero at the cells to overlook.

    Input 1. Type: int32.
    """

    Y: Member[Value] = port_member()
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: float.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    storage_order: AttributeMember[int] = attribute_member()
    """How positions are numbered: 0 along rows first, 1 along columns first.

    Attribute, by default 0.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        M: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxpoolWithMask(X, M) -> Y`. Raises `OperatorError`.

        A MaxPool that overlooks masked-out cells.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            M: Zero at the cells to overlook.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            storage_order: How positions are numbered: 0 along rows first, 1 along columns first.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X, M],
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
