# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherPacked."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = signatures("com.microsoft", "GatherPacked")


class GatherPacked(Operator, domain="com.microsoft", op_type="GatherPacked"):
    """An embedding lookup in a table whose rows are stored in a self-contained block format.

    `GatherPacked(data, indices) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherPacked
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The encoded table, [rows, bytes in a row].

    Input 0. Type `T1`: uint8.
    """

    indices: Member[Value] = port_member()
    """Row numbers, in any shape; one out of range reads the first row.

    Input 1. Type `Tind`: int32, int64.
    """

    output: Member[Value] = port_member()
    """The decoded rows, [..., K].

    Output 0. Type `T2`: bfloat16, float, float16.
    """

    K: AttributeMember[int] = attribute_member()
    """How many features a decoded row has.

    Required attribute.
    """

    output_dtype: AttributeMember[DataType] = attribute_member()
    """The float type to decode into.

    Attribute, by default DataType(16).
    """

    packed_type: AttributeMember[int] = attribute_member()
    """The number of the block format that the table is in.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        output_dtype: DataType | None = None,
        packed_type: int,
    ) -> NodeProto:
        """A checked node `GatherPacked(data, indices) -> output`. Raises `OperatorError`.

        An embedding lookup in a table whose rows are stored in a self-contained block
        format.

        Args:
            data: The encoded table, [rows, bytes in a row].
            indices: Row numbers, in any shape; one out of range reads the first row.
            K: How many features a decoded row has.
            output_dtype: The float type to decode into.
            packed_type: The number of the block format that the table is in.
        """
        return make_node(
            cls,
            [data, indices],
            outputs,
            name,
            {"K": K, "output_dtype": output_dtype, "packed_type": packed_type},
        )
