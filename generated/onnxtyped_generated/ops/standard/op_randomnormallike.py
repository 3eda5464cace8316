# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RandomNormalLike."""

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

SIGNATURES = standard_signatures("", "RandomNormalLike")


class RandomNormalLike(Operator, domain="", op_type="RandomNormalLike"):
    """`RandomNormalLike(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormalLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

    mean: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    seed: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""


class RandomNormalLike_1(Operator, domain="", op_type="RandomNormalLike"):
    """`RandomNormalLike(input) -> output`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormalLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

    mean: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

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
        mean: float | None = None,
        scale: float | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `RandomNormalLike(input) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input],
            outputs,
            name,
            {"dtype": dtype, "mean": mean, "scale": scale, "seed": seed},
        )
