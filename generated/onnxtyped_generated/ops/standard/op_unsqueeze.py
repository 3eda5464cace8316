# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unsqueeze."""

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

SIGNATURES = standard_signatures("", "Unsqueeze")


class Unsqueeze(Operator, domain="", op_type="Unsqueeze"):
    """Adds axes of size 1.

    `Unsqueeze(data, axes) -> expanded`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    axes: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    expanded: Member[Value] = port_member()


class Unsqueeze_1(Operator, domain="", op_type="Unsqueeze"):
    """Adds axes of size 1.

    `Unsqueeze(data) -> expanded`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    expanded: Member[Value] = port_member()
    axes: AttributeMember[tuple[int, ...]] = attribute_member()

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int]
    ) -> NodeProto:
        """A checked node `Unsqueeze(data) -> expanded`. Raises `OperatorError`.

        Adds axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Where the new axes stand, numbered as in the result.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Unsqueeze_13(Operator, domain="", op_type="Unsqueeze"):
    """Adds axes of size 1.

    `Unsqueeze(data, axes) -> expanded`, versions 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (13, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    axes: Member[Value] = port_member()
    expanded: Member[Value] = port_member()

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Unsqueeze(data, axes) -> expanded`. Raises `OperatorError`.

        Adds axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Where the new axes stand, numbered as in the result.
        """
        return make_node(cls, [data, axes], outputs, name, {})
