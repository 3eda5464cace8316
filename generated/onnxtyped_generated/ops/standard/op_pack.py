# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pack."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "Pack")


class Pack(Operator, domain="", op_type="Pack"):
    """Squeezes small unsigned codes into whole words, lowest bits first.

    `Pack(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The codes, one to a byte.

    Input 0. Type `T`: uint8.
    """

    Y: Member[Value] = port_member()
    """The words: like `X`, but repacked on `axis`, with spare bits zero.

    Output 0. Type `TStorage`: uint8, uint32.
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

    output_type: AttributeMember[DataType] = attribute_member()
    """The element type of a word.

    Attribute, by default DataType(2).
    """

    radix: AttributeMember[int | None] = attribute_member()
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """


class Pack_29(Operator, domain="", op_type="Pack"):
    """Squeezes small unsigned codes into whole words, lowest bits first.

    `Pack(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__Pack.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The codes, one to a byte.

    Input 0. Type `T`: uint8.
    """

    Y: Member[Value] = port_member()
    """The words: like `X`, but repacked on `axis`, with spare bits zero.

    Output 0. Type `TStorage`: uint8, uint32.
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

    output_type: AttributeMember[DataType] = attribute_member()
    """The element type of a word.

    Attribute, by default DataType(2).
    """

    radix: AttributeMember[int | None] = attribute_member()
    """How many values a code can take, when codes are digits of a larger number.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        bits: int | None = None,
        group_size: int | None = None,
        output_type: DataType | None = None,
        radix: int | None = None,
    ) -> NodeProto:
        """A checked node `Pack(X) -> Y`. Raises `OperatorError`.

        Squeezes small unsigned codes into whole words, lowest bits first.

        Args:
            X: The codes, one to a byte.
            axis: The axis whose neighbors share words.
            bits: The width of one code, from 1 to 8; give this, or `radix` with `group_size`.
            group_size: How many such digits make up one number.
            output_type: The element type of a word.
            radix: How many values a code can take, when codes are digits of a larger number.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "axis": axis,
                "bits": bits,
                "group_size": group_size,
                "output_type": output_type,
                "radix": radix,
            },
        )
