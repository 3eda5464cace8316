# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DequantizeBFP."""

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

SIGNATURES = signatures("com.microsoft", "DequantizeBFP")


class DequantizeBFP(Operator, domain="com.microsoft", op_type="DequantizeBFP"):
    """Decodes block floating point, in which neighboring numbers share an exponent.

    `DequantizeBFP(x, shape, strides) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DequantizeBFP
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The encoded bytes, as one vector.

    Input 0. Type `T1`: uint8.
    """

    shape: Member[Value] = port_member()
    """The sizes of the tensor before encoding.

    Input 1. Type `T2`: int64.
    """

    strides: Member[Value] = port_member()
    """Its memory steps before encoding, one for each axis.

    Input 2. Type `T2`: int64.
    """

    y: Member[Value] = port_member()
    """The real values, in `shape`.

    Output 0. Type `T3`: bfloat16, float, float16.
    """

    bfp_type: AttributeMember[int] = attribute_member()
    """The number of the format, which fixes a block's size and widths.

    Required attribute.
    """

    block_dim: AttributeMember[int] = attribute_member()
    """The axis along which neighbors share an exponent.

    Attribute, by default -1.
    """

    dtype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

    @classmethod
    def make(
        cls,
        x: str | Value,
        shape: str | Value,
        strides: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bfp_type: int,
        block_dim: int | None = None,
        dtype: DataType | None = None,
    ) -> NodeProto:
        """A checked node `DequantizeBFP(x, shape, strides) -> y`. Raises `OperatorError`.

        Decodes block floating point, in which neighboring numbers share an exponent.

        Args:
            x: The encoded bytes, as one vector.
            shape: The sizes of the tensor before encoding.
            strides: Its memory steps before encoding, one for each axis.
            bfp_type: The number of the format, which fixes a block's size and widths.
            block_dim: The axis along which neighbors share an exponent.
            dtype: The result's element type.
        """
        return make_node(
            cls,
            [x, shape, strides],
            outputs,
            name,
            {"bfp_type": bfp_type, "block_dim": block_dim, "dtype": dtype},
        )
