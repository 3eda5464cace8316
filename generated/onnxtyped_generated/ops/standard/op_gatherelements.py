# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherElements."""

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

SIGNATURES = standard_signatures("", "GatherElements")


class GatherElements(Operator, domain="", op_type="GatherElements"):
    """Looks up one element for each index, like `torch.gather`: on axis 1, `data[i, indices[i,
    j]]`.

    `GatherElements(data, indices) -> output`, in any opset. Its versions: 11, 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """Positions on `axis`, with as many axes as `data`; -1 is the last.

    Input 1. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The elements found, shaped like `indices`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """


class GatherElements_11(Operator, domain="", op_type="GatherElements"):
    """Looks up one element for each index, like `torch.gather`: on axis 1, `data[i, indices[i,
    j]]`.

    `GatherElements(data, indices) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (11, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """Positions on `axis`, with as many axes as `data`; -1 is the last.

    Input 1. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The elements found, shaped like `indices`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherElements(data, indices) -> output`. Raises `OperatorError`.

        Looks up one element for each index, like `torch.gather`: on axis 1, `data[i,
        indices[i, j]]`.

        Args:
            data: The tensor to read from.
            indices: Positions on `axis`, with as many axes as `data`; -1 is the last.
            axis: The axis that the indices count along.
        """
        return make_node(cls, [data, indices], outputs, name, {"axis": axis})
