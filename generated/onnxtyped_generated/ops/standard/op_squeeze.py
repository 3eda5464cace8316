# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Squeeze."""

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

SIGNATURES = standard_signatures("", "Squeeze")


class Squeeze(Operator, domain="", op_type="Squeeze"):
    """Drops axes of size 1.

    `Squeeze(data, axes?) -> squeezed`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    squeezed: Member[Value] = port_member()


class Squeeze_1(Operator, domain="", op_type="Squeeze"):
    """Drops axes of size 1.

    `Squeeze(data) -> squeezed`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    squeezed: Member[Value] = port_member()
    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Squeeze(data) -> squeezed`. Raises `OperatorError`.

        Drops axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Which to drop; left out, every axis of size 1 goes.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Squeeze_13(Operator, domain="", op_type="Squeeze"):
    """Drops axes of size 1.

    `Squeeze(data, axes?) -> squeezed`, versions 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (13, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    axes: Member[Value | None] = port_member()
    squeezed: Member[Value] = port_member()

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Squeeze(data, axes?) -> squeezed`. Raises `OperatorError`.

        Drops axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Which to drop; left out, every axis of size 1 goes.
        """
        return make_node(cls, [data, axes], outputs, name, {})
