# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator EyeLike."""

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

SIGNATURES = standard_signatures("", "EyeLike")


class EyeLike(Operator, domain="", op_type="EyeLike"):
    """A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

    `EyeLike(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The diagonal matrix.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The result's element type.

    Optional attribute.
    """

    k: AttributeMember[int] = attribute_member()
    """Which diagonal: 0 is the main one, and positive is up and right.

    Attribute, by default 0.
    """


class EyeLike_9(Operator, domain="", op_type="EyeLike"):
    """A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

    `EyeLike(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__EyeLike.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (9, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Lends its shape, and its element type unless `dtype` is set; its elements are not read.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The diagonal matrix.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The result's element type.

    Optional attribute.
    """

    k: AttributeMember[int] = attribute_member()
    """Which diagonal: 0 is the main one, and positive is up and right.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dtype: DataType | None = None,
        k: int | None = None,
    ) -> NodeProto:
        """A checked node `EyeLike(input) -> output`. Raises `OperatorError`.

        A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

        Args:
            input: Lends its shape, and its element type unless `dtype` is set; its elements are not read.
            dtype: The result's element type.
            k: Which diagonal: 0 is the main one, and positive is up and right.
        """
        return make_node(cls, [input], outputs, name, {"dtype": dtype, "k": k})
