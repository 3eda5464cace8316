# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RandomUniformLike."""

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

SIGNATURES = standard_signatures("", "RandomUniformLike")


class RandomUniformLike(Operator, domain="", op_type="RandomUniformLike"):
    """Noise spread evenly from `low` to `high`, shaped like another tensor.

    `RandomUniformLike(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The numbers drawn.

    Output 0. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The result's element type.

    Optional attribute.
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


class RandomUniformLike_1(Operator, domain="", op_type="RandomUniformLike"):
    """Noise spread evenly from `low` to `high`, shaped like another tensor.

    `RandomUniformLike(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__RandomUniformLike.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The numbers drawn.

    Output 0. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The result's element type.

    Optional attribute.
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

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        high: float | None = None,
        low: float | None = None,
        seed: float | None = None,
    ) -> NodeProto:
        """A checked node `RandomUniformLike(input) -> output`. Raises `OperatorError`.

        Noise spread evenly from `low` to `high`, shaped like another tensor.

        Args:
            input: Lends its shape, and its element type unless `dtype` is set; its elements are not read.
            dtype: The result's element type.
            high: Where the range ends.
            low: Where the range begins.
            seed: Makes the draws repeatable; unset, the runtime picks one.
        """
        return make_node(
            cls, [input], outputs, name, {"dtype": dtype, "high": high, "low": low, "seed": seed}
        )
