# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherBlockQuantized."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "GatherBlockQuantized")


class GatherBlockQuantized(Operator, domain="com.microsoft", op_type="GatherBlockQuantized"):
    """Gather from a table that is quantized in blocks, decoding only what is looked up.

    `GatherBlockQuantized(data, indices, scales, zero_points?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherBlockQuantized
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    indices: Member[Value] = port_member()
    scales: Member[Value] = port_member()
    zero_points: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    bits: AttributeMember[int] = attribute_member()
    block_size: AttributeMember[int] = attribute_member()
    gather_axis: AttributeMember[int] = attribute_member()
    quantize_axis: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        scales: str | Value,
        zero_points: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        bits: int | None = None,
        block_size: int | None = None,
        gather_axis: int | None = None,
        quantize_axis: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherBlockQuantized(data, indices, scales, zero_points?) ->
        output`. Raises `OperatorError`.

        Gather from a table that is quantized in blocks, decoding only what is looked up.

        Args:
            data: The table's codes.
            indices: Positions on `gather_axis`, in any shape; one out of range yields zeros.
            scales: The real size of one step in each block.
            zero_points: The code that means 0.0 in each block.
            bits: The width of one code, when several are packed in a byte.
            block_size: How many neighbors on `quantize_axis` share a scale.
            gather_axis: The axis that the indices count along.
            quantize_axis: The axis that is cut into blocks.
        """
        return make_node(
            cls,
            [data, indices, scales, zero_points],
            outputs,
            name,
            {
                "bits": bits,
                "block_size": block_size,
                "gather_axis": gather_axis,
                "quantize_axis": quantize_axis,
            },
        )
