# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ImageDecoder."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        20,
        (Port("encoded_stream", "encoded_stream", "single", "T1"),),
        (Port("image", "image", "single", "T2"),),
        {
            "pixel_format": Setting(
                AttributeType.STRING, choices=("RGB", "BGR", "Grayscale"), default="RGB"
            )
        },
        (1, 1),
        (1, 1),
        {"T1": "tensor(uint8)", "T2": "tensor(uint8)"},
    ),
)


class ImageDecoder(Operator, domain="", op_type="ImageDecoder"):
    """`ImageDecoder(encoded_stream) -> image`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    encoded_stream: Member[Value] = member()
    """Input 0."""

    image: Member[Value] = member()
    """Output 0."""

    pixel_format: Member[Literal["RGB", "BGR", "Grayscale"]] = member()
    """Attribute, by default 'RGB'."""


class ImageDecoder_20(Operator, domain="", op_type="ImageDecoder"):
    """`ImageDecoder(encoded_stream) -> image`, version 20.

    https://onnx.ai/onnx/operators/onnx__ImageDecoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)

    encoded_stream: Member[Value] = member()
    """Input 0."""

    image: Member[Value] = member()
    """Output 0."""

    pixel_format: Member[Literal["RGB", "BGR", "Grayscale"]] = member()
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
