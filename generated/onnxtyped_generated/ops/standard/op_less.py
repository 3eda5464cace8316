# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Less."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "Less")


class Less(Operator, domain="", op_type="Less"):
    """`Less(A, B) -> C`, in any opset. Its versions: 1, 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Less.html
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


class Less_1(Operator, domain="", op_type="Less"):
    """`Less(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Less.html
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
        """A checked node `Less(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"axis": axis, "broadcast": broadcast})


class Less_7(Operator, domain="", op_type="Less"):
    """`Less(A, B) -> C`, version 7 or 9 or 13.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 9, 13)
    _made_for = 13

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Less(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
