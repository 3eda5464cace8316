# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Constant."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    SparseTensor,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Constant")


class Constant(Operator, domain="", op_type="Constant"):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, in any opset. Its versions: 1, 9, 11, 12, 13, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The stored tensor.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    sparse_value: AttributeMember[SparseTensor | None] = attribute_member()
    """The constant as its non-zero elements and their places.

    From opset 1: absent (None). From opset 11: optional attribute.
    """

    value: AttributeMember[Tensor | None] = attribute_member()
    """The constant as a whole tensor.

    From opset 1: required attribute. From opset 11: optional attribute.
    """

    value_float: AttributeMember[float | None] = attribute_member()
    """The constant as a float32 scalar.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

    value_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The constant as a float32 vector.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

    value_int: AttributeMember[int | None] = attribute_member()
    """The constant as an int64 scalar.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

    value_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The constant as an int64 vector.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

    value_string: AttributeMember[str | None] = attribute_member()
    """The constant as a string scalar.

    From opset 1: absent (None). From opset 12: optional attribute.
    """

    value_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The constant as a vector of strings.

    From opset 1: absent (None). From opset 12: optional attribute.
    """


class Constant_1(Operator, domain="", op_type="Constant"):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, versions 1, 9.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (1, 9)
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The stored tensor.

    Output 0. Type `T`: double, float, float16. From opset 9 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    value: AttributeMember[Tensor] = attribute_member()
    """The constant as a whole tensor.

    Required attribute.
    """

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", value: Tensor) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`.

        A fixed tensor that is stored in the node itself, in exactly one attribute.

        Args:
            value: The constant as a whole tensor.
        """
        return make_node(cls, [], outputs, name, {"value": value})


class Constant_11(Operator, domain="", op_type="Constant"):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The stored tensor.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    sparse_value: AttributeMember[SparseTensor | None] = attribute_member()
    """The constant as its non-zero elements and their places.

    Optional attribute.
    """

    value: AttributeMember[Tensor | None] = attribute_member()
    """The constant as a whole tensor.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`.

        A fixed tensor that is stored in the node itself, in exactly one attribute.

        Args:
            sparse_value: The constant as its non-zero elements and their places.
            value: The constant as a whole tensor.
        """
        return make_node(cls, [], outputs, name, {"sparse_value": sparse_value, "value": value})


class Constant_12(Operator, domain="", op_type="Constant"):
    """A fixed tensor that is stored in the node itself, in exactly one attribute.

    `Constant() -> output`, versions 12, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (12, 13, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The stored tensor.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    sparse_value: AttributeMember[SparseTensor | None] = attribute_member()
    """The constant as its non-zero elements and their places.

    Optional attribute.
    """

    value: AttributeMember[Tensor | None] = attribute_member()
    """The constant as a whole tensor.

    Optional attribute.
    """

    value_float: AttributeMember[float | None] = attribute_member()
    """The constant as a float32 scalar.

    Optional attribute.
    """

    value_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The constant as a float32 vector.

    Optional attribute.
    """

    value_int: AttributeMember[int | None] = attribute_member()
    """The constant as an int64 scalar.

    Optional attribute.
    """

    value_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The constant as an int64 vector.

    Optional attribute.
    """

    value_string: AttributeMember[str | None] = attribute_member()
    """The constant as a string scalar.

    Optional attribute.
    """

    value_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The constant as a vector of strings.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
        value_float: float | None = None,
        value_floats: Sequence[float] | None = None,
        value_int: int | None = None,
        value_ints: Sequence[int] | None = None,
        value_string: str | None = None,
        value_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`.

        A fixed tensor that is stored in the node itself, in exactly one attribute.

        Args:
            sparse_value: The constant as its non-zero elements and their places.
            value: The constant as a whole tensor.
            value_float: The constant as a float32 scalar.
            value_floats: The constant as a float32 vector.
            value_int: The constant as an int64 scalar.
            value_ints: The constant as an int64 vector.
            value_string: The constant as a string scalar.
            value_strings: The constant as a vector of strings.
        """
        return make_node(
            cls,
            [],
            outputs,
            name,
            {
                "sparse_value": sparse_value,
                "value": value,
                "value_float": value_float,
                "value_floats": value_floats,
                "value_int": value_int,
                "value_ints": value_ints,
                "value_string": value_string,
                "value_strings": value_strings,
            },
        )
