# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator StringSplit."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "StringSplit")


class StringSplit(Operator, domain="", op_type="StringSplit"):
    """`StringSplit(X) -> Y, Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    Z: Member[Value] = member()
    """Output 1."""

    delimiter: Member[str | None] = member()
    """Optional attribute."""

    maxsplit: Member[int | None] = member()
    """Optional attribute."""


class StringSplit_20(Operator, domain="", op_type="StringSplit"):
    """`StringSplit(X) -> Y, Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    Z: Member[Value] = member()
    """Output 1."""

    delimiter: Member[str | None] = member()
    """Optional attribute."""

    maxsplit: Member[int | None] = member()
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
