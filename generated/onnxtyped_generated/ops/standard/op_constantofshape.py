# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConstantOfShape."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "ConstantOfShape")


class ConstantOfShape(Operator, domain="", op_type="ConstantOfShape"):
    """Fills a shape known only at run time with one value, like `numpy.full`.

    `ConstantOfShape(input) -> output`, in any opset. Its versions: 9, 20, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The sizes wanted, as a vector; an empty one makes a scalar.

    Input 0. Type `T1`: int64.
    """

    output: Member[Value] = port_member()
    """The filled tensor.

    Output 0. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32,
    uint64.
    """

    value: AttributeMember[Tensor | None] = attribute_member()
    """A tensor of one element, which gives both filler and type; unset, a float32 zero.

    Optional attribute.
    """


class ConstantOfShape_9(Operator, domain="", op_type="ConstantOfShape"):
    """Fills a shape known only at run time with one value, like `numpy.full`.

    `ConstantOfShape(input) -> output`, versions 9, 20, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (9, 20, 21, 23, 24, 25)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The sizes wanted, as a vector; an empty one makes a scalar.

    Input 0. Type `T1`: int64.
    """

    output: Member[Value] = port_member()
    """The filled tensor.

    Output 0. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32,
    uint64.
    """

    value: AttributeMember[Tensor | None] = attribute_member()
    """A tensor of one element, which gives both filler and type; unset, a float32 zero.

    Optional attribute.
    """

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", value: Tensor | None = None
    ) -> NodeProto:
        """A checked node `ConstantOfShape(input) -> output`. Raises `OperatorError`.

        Fills a shape known only at run time with one value, like `numpy.full`.

        Args:
            input: The sizes wanted, as a vector; an empty one makes a scalar.
            value: A tensor of one element, which gives both filler and type; unset, a float32 zero.
        """
        return make_node(cls, [input], outputs, name, {"value": value})
