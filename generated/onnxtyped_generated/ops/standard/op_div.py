# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Div."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "Div")


class Div(Operator, domain="", op_type="Div"):
    """`Div(A, B) -> C`, in any opset. Its versions: 1, 6, 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """From opset 1: optional attribute. From opset 7: absent (None)."""

    broadcast: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class Div_1(Operator, domain="", op_type="Div"):
    """`Div(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    broadcast: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Div(A, B) -> C`. Raises `OperatorError`."""
        return make_node(
            cls,
            [A, B],
            outputs,
            name,
            {"axis": axis, "broadcast": broadcast, "consumed_inputs": consumed_inputs},
        )


class Div_6(Operator, domain="", op_type="Div"):
    """`Div(A, B) -> C`, version 6.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6,)
    _made_for = 6

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    broadcast: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto:
        """A checked node `Div(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"axis": axis, "broadcast": broadcast})


class Div_7(Operator, domain="", op_type="Div"):
    """`Div(A, B) -> C`, version 7 or 13 or 14.

    https://onnx.ai/onnx/operators/onnx__Div.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 13, 14)
    _made_for = 14

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Div(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
