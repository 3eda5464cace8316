# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Equal."""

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

SIGNATURES = standard_signatures("", "Equal")


class Equal(Operator, domain="", op_type="Equal"):
    """`Equal(A, B) -> C`, in any opset. Its versions: 1, 7, 11, 13, 19.

    https://onnx.ai/onnx/operators/onnx__Equal.html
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


class Equal_1(Operator, domain="", op_type="Equal"):
    """`Equal(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Equal.html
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
        """A checked node `Equal(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"axis": axis, "broadcast": broadcast})


class Equal_7(Operator, domain="", op_type="Equal"):
    """`Equal(A, B) -> C`, version 7 or 11 or 13 or 19.

    https://onnx.ai/onnx/operators/onnx__Equal.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 11, 13, 19)
    _made_for = 19

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Equal(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
