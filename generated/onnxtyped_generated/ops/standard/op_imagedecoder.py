# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ImageDecoder."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "ImageDecoder")


class ImageDecoder(Operator, domain="", op_type="ImageDecoder"):
    """`ImageDecoder(encoded_stream) -> image`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    encoded_stream: Member[Value] = port_member()
    """Input 0."""

    image: Member[Value] = port_member()
    """Output 0."""

    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]] = attribute_member()
    """Attribute, by default 'RGB'."""


class ImageDecoder_20(Operator, domain="", op_type="ImageDecoder"):
    """`ImageDecoder(encoded_stream) -> image`, version 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    encoded_stream: Member[Value] = port_member()
    """Input 0."""

    image: Member[Value] = port_member()
    """Output 0."""

    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]] = attribute_member()
    """Attribute, by default 'RGB'."""

    @classmethod
    def make(
        cls,
        encoded_stream: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pixel_format: Literal["RGB", "BGR", "Grayscale"] | None = None,
    ) -> NodeProto:
        """A checked node `ImageDecoder(encoded_stream) -> image`. Raises `OperatorError`."""
        return make_node(cls, [encoded_stream], outputs, name, {"pixel_format": pixel_format})
