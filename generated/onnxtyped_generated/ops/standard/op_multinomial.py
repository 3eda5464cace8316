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
    output: Member[Value] = port_member()
    dtype: AttributeMember[DataType] = attribute_member()
    sample_size: AttributeMember[int] = attribute_member()
    seed: AttributeMember[float | None] = attribute_member()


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
    output: Member[Value] = port_member()
    dtype: AttributeMember[DataType] = attribute_member()
    sample_size: AttributeMember[int] = attribute_member()
    seed: AttributeMember[float | None] = attribute_member()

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
