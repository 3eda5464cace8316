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
    """`Multinomial(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(6)."""

    sample_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    seed: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""


class Multinomial_7(Operator, domain="", op_type="Multinomial"):
    """`Multinomial(input) -> output`, version 7 or 22.

    https://onnx.ai/onnx/operators/onnx__Multinomial.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(6)."""

    sample_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    seed: AttributeMember[float | None] = attribute_member()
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
