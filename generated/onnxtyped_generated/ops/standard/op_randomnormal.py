# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RandomNormal."""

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

SIGNATURES = standard_signatures("", "RandomNormal")


class RandomNormal(Operator, domain="", op_type="RandomNormal"):
    """Gaussian noise in a fixed shape.

    `RandomNormal() -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormal.html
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

    mean: AttributeMember[float] = attribute_member()
    """The center of the bell curve.

    Attribute, by default 0.0.
    """

    scale: AttributeMember[float] = attribute_member()
    """The bell curve's width, as a standard deviation.

    Attribute, by default 1.0.
    """

    seed: AttributeMember[float | None] = attribute_member()
    """Makes the draws repeatable; unset, the runtime picks one.

    Optional attribute.
    """

    shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The result's sizes.

    Required attribute.
    """


class RandomNormal_1(Operator, domain="", op_type="RandomNormal"):
    """Gaussian noise in a fixed shape.

    `RandomNormal() -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomNormal.html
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

    mean: AttributeMember[float] = attribute_member()
    """The center of the bell curve.

    Attribute, by default 0.0.
    """

    scale: AttributeMember[float] = attribute_member()
    """The bell curve's width, as a standard deviation.

    Attribute, by default 1.0.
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
        mean: float | None = None,
        scale: float | None = None,
        seed: float | None = None,
        shape: Sequence[int],
    ) -> NodeProto:
        """A checked node `RandomNormal() -> output`. Raises `OperatorError`.

        Gaussian noise in a fixed shape.

        Args:
            dtype: The result's element type.
            mean: The center of the bell curve.
            scale: The bell curve's width, as a standard deviation.
            seed: Makes the draws repeatable; unset, the runtime picks one.
            shape: The result's sizes.
        """
        return make_node(
            cls,
            [],
            outputs,
            name,
            {"dtype": dtype, "mean": mean, "scale": scale, "seed": seed, "shape": shape},
        )
