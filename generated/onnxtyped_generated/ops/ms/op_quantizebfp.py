# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QuantizeBFP."""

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

SIGNATURES = signatures("com.microsoft", "QuantizeBFP")


class QuantizeBFP(Operator, domain="com.microsoft", op_type="QuantizeBFP"):
    """Encodes as block floating point, in which neighboring numbers share an exponent.

    `QuantizeBFP(x) -> y, shape, strides`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuantizeBFP
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16.
    """

    y: Member[Value] = port_member()
    """The encoded bytes, as one vector.

    Output 0. Type `T2`: uint8.
    """

    shape: Member[Value] = port_member()
    """The sizes of the tensor before encoding.

    Output 1. Type `T3`: int64.
    """

    strides: Member[Value] = port_member()
    """Its memory steps before encoding, one for each axis.

    Output 2. Type `T3`: int64.
    """

    bfp_type: AttributeMember[int] = attribute_member()
    """The number of the format, which fixes a block's size and widths.

    Required attribute.
    """

    block_dim: AttributeMember[int] = attribute_member()
    """The axis along which neighbors share an exponent.

    Attribute, by default -1.
    """

    @classmethod
    def make(
        cls,
        x: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bfp_type: int,
        block_dim: int | None = None,
    ) -> NodeProto:
        """A checked node `QuantizeBFP(x) -> y, shape, strides`. Raises `OperatorError`.

        Encodes as block floating point, in which neighboring numbers share an exponent.

        Args:
            x: The real values.
            bfp_type: The number of the format, which fixes a block's size and widths.
            block_dim: The axis along which neighbors share an exponent.
        """
        return make_node(cls, [x], outputs, name, {"bfp_type": bfp_type, "block_dim": block_dim})
