# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DequantizePacked."""

from __future__ import annotations

from collections.abc import Sequence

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "DequantizePacked")


class DequantizePacked(Operator, domain="", op_type="DequantizePacked"):
    """Decodes a weight from the raw bytes of a block format, such as GGUF's.

    `DequantizePacked(x) -> y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__DequantizePacked.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The encoded blocks, as one vector of bytes.

    Input 0. Type: uint8.
    """

    y: Member[Value] = port_member()
    """The real values, in `shape`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    format: AttributeMember[str] = attribute_member()
    """Names the encoding, such as `gguf:q4_0`.

    Required attribute.
    """

    output_dtype: AttributeMember[DataType] = attribute_member()
    """The float type to decode into.

    Attribute, by default DataType(1).
    """

    shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The decoded weight's sizes.

    Required attribute.
    """


class DequantizePacked_29(Operator, domain="", op_type="DequantizePacked"):
    """Decodes a weight from the raw bytes of a block format, such as GGUF's.

    `DequantizePacked(x) -> y`, version 29.

    https://onnx.ai/onnx/operators/onnx__DequantizePacked.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The encoded blocks, as one vector of bytes.

    Input 0. Type: uint8.
    """

    y: Member[Value] = port_member()
    """The real values, in `shape`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    format: AttributeMember[str] = attribute_member()
    """Names the encoding, such as `gguf:q4_0`.

    Required attribute.
    """

    output_dtype: AttributeMember[DataType] = attribute_member()
    """The float type to decode into.

    Attribute, by default DataType(1).
    """

    shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The decoded weight's sizes.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        x: str | Value,
        *,
        outputs: Names,
        name: str = "",
        format: str,
        output_dtype: DataType | None = None,
        shape: Sequence[int],
    ) -> NodeProto:
        """A checked node `DequantizePacked(x) -> y`. Raises `OperatorError`.

        Decodes a weight from the raw bytes of a block format, such as GGUF's.

        Args:
            x: The encoded blocks, as one vector of bytes.
            format: Names the encoding, such as `gguf:q4_0`.
            output_dtype: The float type to decode into.
            shape: The decoded weight's sizes.
        """
        return make_node(
            cls,
            [x],
            outputs,
            name,
            {"format": format, "output_dtype": output_dtype, "shape": shape},
        )
