# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RandomUniform."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "RandomUniform")


class RandomUniform(Operator, domain="", op_type="RandomUniform"):
    """Noise spread evenly from `low` to `high`, in a fixed shape.

    `RandomUniform() -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniform.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The numbers drawn.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    dtype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

    high: AttributeMember[float] = attribute_member()
    """Where the range ends.

    Attribute, by default 1.0.
    """

    low: AttributeMember[float] = attribute_member()
    """Where the range begins.

    Attribute, by default 0.0.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

    shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The result's sizes.

    Required attribute.
    """


class RandomUniform_1(Operator, domain="", op_type="RandomUniform"):
    """Noise spread evenly from `low` to `high`, in a fixed shape.

    `RandomUniform() -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniform.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The numbers drawn.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    dtype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

    high: AttributeMember[float] = attribute_member()
    """Where the range ends.

    Attribute, by default 1.0.
    """

    low: AttributeMember[float] = attribute_member()
    """Where the range begins.

    Attribute, by default 0.0.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

    shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The result's sizes.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        high: float | None = None,
        low: float | None = None,
        seed: float | None = None,
        shape: Sequence[int],
    ) -> NodeProto:
        """A checked node `RandomUniform() -> output`. Raises `OperatorError`.

        Noise spread evenly from `low` to `high`, in a fixed shape.

        Args:
            dtype: The result's element type.
            high: Where the range ends.
            low: Where the range begins.
            seed: Makes the draws repeatable; unset, the runtime picks one.
            shape: The result's sizes.
        """
        return make_node(
            cls,
            [],
            outputs,
            name,
            {"dtype": dtype, "high": high, "low": low, "seed": seed, "shape": shape},
        )
