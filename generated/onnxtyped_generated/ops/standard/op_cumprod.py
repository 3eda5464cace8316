# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CumProd."""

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

SIGNATURES = standard_signatures("", "CumProd")


class CumProd(Operator, domain="", op_type="CumProd"):
    """Running products along an axis: [2, 3, 4] becomes [2, 6, 24].

    `CumProd(x, axis) -> y`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The values to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """

    axis: Member[Value] = port_member()
    """A scalar naming the axis to run along; -1 is the last.

    Input 1. Type `T2`: int32, int64.
    """

    y: Member[Value] = port_member()
    """The running results, laid out like `x`.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """

    exclusive: AttributeMember[int] = attribute_member()
    """1 leaves each element out of its own result, which shifts the results by one place.

    Attribute, by default 0.
    """

    reverse: AttributeMember[int] = attribute_member()
    """1 runs from the far end back to the start.

    Attribute, by default 0.
    """


class CumProd_26(Operator, domain="", op_type="CumProd"):
    """Running products along an axis: [2, 3, 4] becomes [2, 6, 24].

    `CumProd(x, axis) -> y`, version 26.

    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    __slots__ = ()
    _made_for = 26
    _versions = (26,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The values to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """

    axis: Member[Value] = port_member()
    """A scalar naming the axis to run along; -1 is the last.

    Input 1. Type `T2`: int32, int64.
    """

    y: Member[Value] = port_member()
    """The running results, laid out like `x`.

    Output 0. Type `T`: bfloat16, double, float, float16, int32, int64, uint32, uint64.
    """

    exclusive: AttributeMember[int] = attribute_member()
    """1 leaves each element out of its own result, which shifts the results by one place.

    Attribute, by default 0.
    """

    reverse: AttributeMember[int] = attribute_member()
    """1 runs from the far end back to the start.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        x: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
        exclusive: int | None = None,
        reverse: int | None = None,
    ) -> NodeProto:
        """A checked node `CumProd(x, axis) -> y`. Raises `OperatorError`.

        Running products along an axis: [2, 3, 4] becomes [2, 6, 24].

        Args:
            x: The values to accumulate.
            axis: A scalar naming the axis to run along; -1 is the last.
            exclusive: 1 leaves each element out of its own result, which shifts the results by one place.
            reverse: 1 runs from the far end back to the start.
        """
        return make_node(
            cls, [x, axis], outputs, name, {"exclusive": exclusive, "reverse": reverse}
        )
