# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gather."""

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

SIGNATURES = standard_signatures("", "Gather")


class Gather(Operator, domain="", op_type="Gather"):
    """Looks up whole slices by position, like `numpy.take`; this is how embeddings are read.

    `Gather(data, indices) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Gather.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.

    Input 1. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """Shaped like `data`, with the shape of `indices` in place of `axis`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """


class Gather_1(Operator, domain="", op_type="Gather"):
    """Looks up whole slices by position, like `numpy.take`; this is how embeddings are read.

    `Gather(data, indices) -> output`, versions 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Gather.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 11, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.

    Input 1. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """Shaped like `data`, with the shape of `indices` in place of `axis`.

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
        """A checked node `Gather(data, indices) -> output`. Raises `OperatorError`.

        Looks up whole slices by position, like `numpy.take`; this is how embeddings are
        read.

        Args:
            data: The tensor to read from.
            indices: Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.
            axis: The axis that the indices count along.
        """
        return make_node(cls, [data, indices], outputs, name, {"axis": axis})
