# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unpack."""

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

SIGNATURES = standard_signatures("", "Unpack")


class Unpack(Operator, domain="", op_type="Unpack"):
    """`Unpack(X, count) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    count: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    bits: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    group_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    radix: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""


class Unpack_29(Operator, domain="", op_type="Unpack"):
    """`Unpack(X, count) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    X: Member[Value] = port_member()
    """Input 0."""

    count: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    bits: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    group_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    radix: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        count: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        bits: int | None = None,
        group_size: int | None = None,
        radix: int | None = None,
    ) -> NodeProto:
        """A checked node `Unpack(X, count) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, count],
            outputs,
            name,
            {"axis": axis, "bits": bits, "group_size": group_size, "radix": radix},
        )
