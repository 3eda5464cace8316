# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Multinomial."""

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

SIGNATURES = standard_signatures("", "Multinomial")


class Multinomial(Operator, domain="", op_type="Multinomial"):
    """Draws class numbers at random, with replacement, from each row's distribution.

    `Multinomial(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Logits, [batch, classes].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The classes drawn, [batch, sample_size].

    Output 0. Type `T2`: int32, int64.
    """

    dtype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(6).
    """

    sample_size: AttributeMember[int] = attribute_member()
    """How many draws each row gets.

    Attribute, by default 1.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """


class Multinomial_7(Operator, domain="", op_type="Multinomial"):
    """Draws class numbers at random, with replacement, from each row's distribution.

    `Multinomial(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (7, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Logits, [batch, classes].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The classes drawn, [batch, sample_size].

    Output 0. Type `T2`: int32, int64.
    """

    dtype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(6).
    """

    sample_size: AttributeMember[int] = attribute_member()
    """How many draws each row gets.

    Attribute, by default 1.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        sample_size: int | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `Multinomial(input) -> output`. Raises `OperatorError`.

        Draws class numbers at random, with replacement, from each row's distribution.

        Args:
            input: Logits, [batch, classes].
            dtype: The result's element type.
            sample_size: How many draws each row gets.
            seed: Makes the draws repeatable; unset, the runtime picks one.
        """
        return make_node(
            cls, [input], outputs, name, {"dtype": dtype, "sample_size": sample_size, "seed": seed}
        )
