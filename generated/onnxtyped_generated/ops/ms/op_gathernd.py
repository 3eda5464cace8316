# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherND."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "GatherND")


class GatherND(Operator, domain="com.microsoft", op_type="GatherND"):
    """Looks up elements or slices by coordinates that span several axes; ONNX has since
    adopted it.

    `GatherND(data, indices) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherND
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to read from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type `Tind`: int32, int64.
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

        Looks up elements or slices by coordinates that span several axes; ONNX has since
        adopted it.

        Args:
            data: The tensor to read from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
        """
        return make_node(cls, [data, indices], outputs, name, {})
