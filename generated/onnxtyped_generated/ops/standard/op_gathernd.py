# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherND."""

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

SIGNATURES = standard_signatures("", "GatherND")


class GatherND(Operator, domain="", op_type="GatherND"):
    """Looks up elements or slices by coordinates that span several axes.

    `GatherND(data, indices) -> output`, in any opset. Its versions: 11, 12, 13, 29.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """[..., k]: each innermost vector addresses k axes of `data`.

    Input 1. Type `Tind`: int64. From opset 29 also int32.
    """

    output: Member[Value] = port_member()
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    batch_dims: AttributeMember[int | None] = attribute_member()
    """How many first axes pair up between both inputs, and are skipped by the coordinates.

    From opset 11: absent (None). From opset 12: attribute, by default 0.
    """


class GatherND_11(Operator, domain="", op_type="GatherND"):
    """Looks up elements or slices by coordinates that span several axes.

    `GatherND(data, indices) -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """[..., k]: each innermost vector addresses k axes of `data`.

    Input 1. Type: int64.
    """

    output: Member[Value] = port_member()
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls, data: str | Value, indices: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`.

        Looks up elements or slices by coordinates that span several axes.

        Args:
            data: The tensor to read from.
            indices: [..., k]: each innermost vector addresses k axes of `data`.
        """
        return make_node(cls, [data, indices], outputs, name, {})


class GatherND_12(Operator, domain="", op_type="GatherND"):
    """Looks up elements or slices by coordinates that span several axes.

    `GatherND(data, indices) -> output`, versions 12, 13, 29.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (12, 13, 29)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """[..., k]: each innermost vector addresses k axes of `data`.

    Input 1. Type `Tind`: int64. From opset 29 also int32.
    """

    output: Member[Value] = port_member()
    """Shaped like `indices` without its last axis, followed by the axes left unaddressed.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    batch_dims: AttributeMember[int] = attribute_member()
    """How many first axes pair up between both inputs, and are skipped by the coordinates.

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
        batch_dims: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`.

        Looks up elements or slices by coordinates that span several axes.

        Args:
            data: The tensor to read from.
            indices: [..., k]: each innermost vector addresses k axes of `data`.
            batch_dims: How many first axes pair up between both inputs, and are skipped by the coordinates.
        """
        return make_node(cls, [data, indices], outputs, name, {"batch_dims": batch_dims})
