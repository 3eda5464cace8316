# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Multinomial."""

from __future__ import annotations

from onnxtyped._operators import (
    DataType,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Multinomial")


class Multinomial(Operator, domain="", op_type="Multinomial"):
    """`Multinomial(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType] = member()
    """Attribute, by default DataType(6)."""

    sample_size: Member[int] = member()
    """Attribute, by default 1."""

    seed: Member[float | None] = member()
    """Optional attribute."""


class Multinomial_7(Operator, domain="", op_type="Multinomial"):
    """`Multinomial(input) -> output`, version 7 or 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 22)
    _made_for = 22

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    dtype: Member[DataType] = member()
    """Attribute, by default DataType(6)."""

    sample_size: Member[int] = member()
    """Attribute, by default 1."""

    seed: Member[float | None] = member()
    """Optional attribute."""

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
        """A checked node `Multinomial(input) -> output`. Raises `OperatorError`."""
        return make_node(
            cls, [input], outputs, name, {"dtype": dtype, "sample_size": sample_size, "seed": seed}
        )
