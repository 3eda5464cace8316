# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CategoryMapper."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "CategoryMapper")


class CategoryMapper(Operator, domain="ai.onnx.ml", op_type="CategoryMapper"):
    """Translates category names into numbers, or numbers into names, by a pair of lists.

    `CategoryMapper(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The names or the numbers.

    Input 0. Type `T1`: int64, string.
    """

    Y: Member[Value] = port_member()
    """Their counterparts, laid out like `X`.

    Output 0. Type `T2`: int64, string.
    """

    cats_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The number of each category.

    Optional attribute.
    """

    cats_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The name of each category, in the same order.

    Optional attribute.
    """

    default_int64: AttributeMember[int] = attribute_member()
    """The integer given for anything not listed.

    Attribute, by default -1.
    """

    default_string: AttributeMember[str] = attribute_member()
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """


class CategoryMapper_1(Operator, domain="ai.onnx.ml", op_type="CategoryMapper"):
    """Translates category names into numbers, or numbers into names, by a pair of lists.

    `CategoryMapper(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_CategoryMapper.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The names or the numbers.

    Input 0. Type `T1`: int64, string.
    """

    Y: Member[Value] = port_member()
    """Their counterparts, laid out like `X`.

    Output 0. Type `T2`: int64, string.
    """

    cats_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The number of each category.

    Optional attribute.
    """

    cats_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The name of each category, in the same order.

    Optional attribute.
    """

    default_int64: AttributeMember[int] = attribute_member()
    """The integer given for anything not listed.

    Attribute, by default -1.
    """

    default_string: AttributeMember[str] = attribute_member()
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto:
        """A checked node `CategoryMapper(X) -> Y`. Raises `OperatorError`.

        Translates category names into numbers, or numbers into names, by a pair of lists.

        Args:
            X: The names or the numbers.
            cats_int64s: The number of each category.
            cats_strings: The name of each category, in the same order.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "cats_int64s": cats_int64s,
                "cats_strings": cats_strings,
                "default_int64": default_int64,
                "default_string": default_string,
            },
        )
