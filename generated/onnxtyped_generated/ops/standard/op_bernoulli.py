# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Bernoulli."""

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

SIGNATURES = standard_signatures("", "Bernoulli")


class Bernoulli(Operator, domain="", op_type="Bernoulli"):
    """`Bernoulli(input) -> output`, in any opset. Its versions: 15, 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

    seed: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""


class Bernoulli_15(Operator, domain="", op_type="Bernoulli"):
    """`Bernoulli(input) -> output`, version 15 or 22.

    https://onnx.ai/onnx/operators/onnx__Bernoulli.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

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
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `Bernoulli(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"dtype": dtype, "seed": seed})
