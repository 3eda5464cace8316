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
    y: Member[Value] = port_member()
    shape: Member[Value] = port_member()
    strides: Member[Value] = port_member()
    bfp_type: AttributeMember[int] = attribute_member()
    block_dim: AttributeMember[int] = attribute_member()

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
