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
    """The table's codes.

    Input 0. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, uint4, uint8.
    """

    indices: Member[Value] = port_member()
    """Positions on `gather_axis`, in any shape; one out of range yields zeros.

    Input 1. Type `Tind`: int32, int64.
    """

    scales: Member[Value] = port_member()
    """The real size of one step in each block.

    Input 2. Type `T2`: bfloat16, float, float16.
    """

    zero_points: Member[Value | None] = port_member()
    """The code that means 0.0 in each block.

    Optional input 3. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, uint4, uint8.
    """

    output: Member[Value] = port_member()
    """The real values of the slices found.

    Output 0. Type `T2`: bfloat16, float, float16.
    """

    bits: AttributeMember[int] = attribute_member()
    """The width of one code, when several are packed in a byte.

    Attribute, by default 4.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighbors on `quantize_axis` share a scale.

    Attribute, by default 128.
    """

    gather_axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    quantize_axis: AttributeMember[int] = attribute_member()
    """The axis that is cut into blocks.

    Attribute, by default 1.
    """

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
