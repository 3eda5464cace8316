# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Einsum."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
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

SIGNATURES = standard_signatures("", "Einsum")


class Einsum(Operator, domain="", op_type="Einsum"):
    """Multiplies, sums and transposes tensors as an index formula says, like `numpy.einsum`.

    `Einsum(Inputs...) -> Output`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = port_member()
    """One operand for each comma-separated term.

    Inputs from position 0 on. Type `T`: double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    Output: Member[Value] = port_member()
    """Has the axes that the formula's right side names.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 28 also bfloat16.
    """

    equation: AttributeMember[str] = attribute_member()
    """Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is summed
    over.

    Required attribute.
    """


class Einsum_12(Operator, domain="", op_type="Einsum"):
    """Multiplies, sums and transposes tensors as an index formula says, like `numpy.einsum`.

    `Einsum(Inputs...) -> Output`, versions 12, 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (12, 28)
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = port_member()
    """One operand for each comma-separated term.

    Inputs from position 0 on. Type `T`: double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    Output: Member[Value] = port_member()
    """Has the axes that the formula's right side names.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 28 also bfloat16.
    """

    equation: AttributeMember[str] = attribute_member()
    """Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is summed
    over.

    Required attribute.
    """

    @classmethod
    def make(cls, *Inputs: str | Value, outputs: Names, name: str = "", equation: str) -> NodeProto:
        """A checked node `Einsum(Inputs...) -> Output`. Raises `OperatorError`.

        Multiplies, sums and transposes tensors as an index formula says, like
        `numpy.einsum`.

        Args:
            Inputs: One operand for each comma-separated term.
            equation: Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is summed over.
        """
        return make_node(cls, [*Inputs], outputs, name, {"equation": equation})
