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
    """Takes small unsigned codes back out of the words that Pack made.

    `Unpack(X, count) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The packed words.

    Input 0. Type `TStorage`: uint8, uint32.
    """

    count: Member[Value] = port_member()
    """A scalar: how many codes there are on `axis`, not counting spare bits.

    Input 1. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The codes, one to a byte.

    Output 0. Type `T`: uint8.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis whose neighbors share words.

    Attribute, by default -1.
    """

    bits: AttributeMember[int | None] = attribute_member()
    """The width of one code, from 1 to 8; give this, or `radix` with `group_size`.

    Optional attribute.
    """

    group_size: AttributeMember[int | None] = attribute_member()
    """How many such digits make up one number.

    Optional attribute.
    """

    radix: AttributeMember[int | None] = attribute_member()
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """


class Unpack_29(Operator, domain="", op_type="Unpack"):
    """Takes small unsigned codes back out of the words that Pack made.

    `Unpack(X, count) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Unpack.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The packed words.

    Input 0. Type `TStorage`: uint8, uint32.
    """

    count: Member[Value] = port_member()
    """A scalar: how many codes there are on `axis`, not counting spare bits.

    Input 1. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The codes, one to a byte.

    Output 0. Type `T`: uint8.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis whose neighbors share words.

    Attribute, by default -1.
    """

    bits: AttributeMember[int | None] = attribute_member()
    """The width of one code, from 1 to 8; give this, or `radix` with `group_size`.

    Optional attribute.
    """

    group_size: AttributeMember[int | None] = attribute_member()
    """How many such digits make up one number.

    Optional attribute.
    """

    radix: AttributeMember[int | None] = attribute_member()
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """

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
        """A checked node `Unpack(X, count) -> Y`. Raises `OperatorError`.

        Takes small unsigned codes back out of the words that Pack made.

        Args:
            X: The packed words.
            count: A scalar: how many codes there are on `axis`, not counting spare bits.
            axis: The axis whose neighbors share words.
            bits: The width of one code, from 1 to 8; give this, or `radix` with `group_size`.
            group_size: How many such digits make up one number.
            radix: How many values a code can take, when codes are digits of a larger number.
        """
        return make_node(
            cls,
            [X, count],
            outputs,
            name,
            {"axis": axis, "bits": bits, "group_size": group_size, "radix": radix},
        )
