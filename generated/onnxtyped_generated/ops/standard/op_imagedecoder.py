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
    """Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

    `ImageDecoder(encoded_stream) -> image`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    encoded_stream: Member[Value] = port_member()
    """The file's contents, as a vector of bytes.

    Input 0. Type `T1`: uint8.
    """

    image: Member[Value] = port_member()
    """The pixels, channels last: [H, W, C].

    Output 0. Type `T2`: uint8.
    """

    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]] = attribute_member()
    """Three channels in the order named, or one for `Grayscale`.

    Attribute, by default 'RGB'.
    """


class ImageDecoder_20(Operator, domain="", op_type="ImageDecoder"):
    """Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

    `ImageDecoder(encoded_stream) -> image`, version 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    encoded_stream: Member[Value] = port_member()
    """The file's contents, as a vector of bytes.

    Input 0. Type `T1`: uint8.
    """

    image: Member[Value] = port_member()
    """The pixels, channels last: [H, W, C].

    Output 0. Type `T2`: uint8.
    """

    pixel_format: AttributeMember[Literal["RGB", "BGR", "Grayscale"]] = attribute_member()
    """Three channels in the order named, or one for `Grayscale`.

    Attribute, by default 'RGB'.
    """

    @classmethod
    def make(
        cls,
        encoded_stream: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pixel_format: Literal["RGB", "BGR", "Grayscale"] | None = None,
    ) -> NodeProto:
        """A checked node `ImageDecoder(encoded_stream) -> image`. Raises `OperatorError`.

        Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

        Args:
            encoded_stream: The file's contents, as a vector of bytes.
            pixel_format: Three channels in the order named, or one for `Grayscale`.
        """
        return make_node(cls, [encoded_stream], outputs, name, {"pixel_format": pixel_format})
