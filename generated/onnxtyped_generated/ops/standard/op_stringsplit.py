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
    """Breaks each string into pieces, like Python's `str.split`.

    `StringSplit(X) -> Y, Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The strings to break.

    Input 0. Type `T1`: string.
    """

    Y: Member[Value] = port_member()
    """The pieces, on a new last axis that empty strings fill out.

    Output 0. Type `T2`: string.
    """

    Z: Member[Value] = port_member()
    """How many pieces each string really had.

    Output 1. Type `T3`: int64.
    """

    delimiter: AttributeMember[str | None] = attribute_member()
    """The text between pieces; unset or empty, any run of blanks.

    Optional attribute.
    """

    maxsplit: AttributeMember[int | None] = attribute_member()
    """The most cuts to make in one string, beginning at its left.

    Optional attribute.
    """


class StringSplit_20(Operator, domain="", op_type="StringSplit"):
    """Breaks each string into pieces, like Python's `str.split`.

    `StringSplit(X) -> Y, Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringSplit.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The strings to break.

    Input 0. Type `T1`: string.
    """

    Y: Member[Value] = port_member()
    """The pieces, on a new last axis that empty strings fill out.

    Output 0. Type `T2`: string.
    """

    Z: Member[Value] = port_member()
    """How many pieces each string really had.

    Output 1. Type `T3`: int64.
    """

    delimiter: AttributeMember[str | None] = attribute_member()
    """The text between pieces; unset or empty, any run of blanks.

    Optional attribute.
    """

    maxsplit: AttributeMember[int | None] = attribute_member()
    """The most cuts to make in one string, beginning at its left.

    Optional attribute.
    """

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
        """A checked node `StringSplit(X) -> Y, Z`. Raises `OperatorError`.

        Breaks each string into pieces, like Python's `str.split`.

        Args:
            X: The strings to break.
            delimiter: The text between pieces; unset or empty, any run of blanks.
            maxsplit: The most cuts to make in one string, beginning at its left.
        """
        return make_node(cls, [X], outputs, name, {"delimiter": delimiter, "maxsplit": maxsplit})
