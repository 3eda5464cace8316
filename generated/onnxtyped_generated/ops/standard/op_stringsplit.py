# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator StringSplit."""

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

SIGNATURES = standard_signatures("", "StringSplit")


class StringSplit(Operator, domain="", op_type="StringSplit"):
    """`StringSplit(X) -> Y, Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    delimiter: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""

    maxsplit: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""


class StringSplit_20(Operator, domain="", op_type="StringSplit"):
    """`StringSplit(X) -> Y, Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    delimiter: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""

    maxsplit: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        delimiter: str | None = None,
        maxsplit: int | None = None,
    ) -> NodeProto:
        """A checked node `StringSplit(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"delimiter": delimiter, "maxsplit": maxsplit})
