# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SpaceToDepth."""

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

SIGNATURES = standard_signatures("", "SpaceToDepth")


class SpaceToDepth(Operator, domain="", op_type="SpaceToDepth"):
    """Trades resolution for channels, stacking each square of pixels into one (pixel
    unshuffle).

    `SpaceToDepth(input) -> output`, in any opset. Its versions: 1, 13, 28.

    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Images, [N, C, H, W], whose sides are multiples of `blocksize`.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Smaller images, [N, C * b**2, H / b, W / b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    blocksize: AttributeMember[int] = attribute_member()
    """The side `b` of each square of pixels.

    Required attribute.
    """

    mode: AttributeMember[Literal["DCR", "CRD"] | None] = attribute_member()
    """`DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b], like
    PyTorch.

    From opset 1: absent (None). From opset 28: attribute, by default 'DCR'.
    """


class SpaceToDepth_1(Operator, domain="", op_type="SpaceToDepth"):
    """Trades resolution for channels, stacking each square of pixels into one (pixel
    unshuffle).

    `SpaceToDepth(input) -> output`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Images, [N, C, H, W], whose sides are multiples of `blocksize`.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Smaller images, [N, C * b**2, H / b, W / b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    blocksize: AttributeMember[int] = attribute_member()
    """The side `b` of each square of pixels.

    Required attribute.
    """

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto:
        """A checked node `SpaceToDepth(input) -> output`. Raises `OperatorError`.

        Trades resolution for channels, stacking each square of pixels into one (pixel
        unshuffle).

        Args:
            input: Images, [N, C, H, W], whose sides are multiples of `blocksize`.
            blocksize: The side `b` of each square of pixels.
        """
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize})


class SpaceToDepth_28(Operator, domain="", op_type="SpaceToDepth"):
    """Trades resolution for channels, stacking each square of pixels into one (pixel
    unshuffle).

    `SpaceToDepth(input) -> output`, version 28.

    https://onnx.ai/onnx/operators/onnx__SpaceToDepth.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (28,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Images, [N, C, H, W], whose sides are multiples of `blocksize`.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """Smaller images, [N, C * b**2, H / b, W / b].

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    blocksize: AttributeMember[int] = attribute_member()
    """The side `b` of each square of pixels.

    Required attribute.
    """

    mode: AttributeMember[Literal["DCR", "CRD"]] = attribute_member()
    """`DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b], like
    PyTorch.

    Attribute, by default 'DCR'.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blocksize: int,
        mode: Literal["DCR", "CRD"] | None = None,
    ) -> NodeProto:
        """A checked node `SpaceToDepth(input) -> output`. Raises `OperatorError`.

        Trades resolution for channels, stacking each square of pixels into one (pixel
        unshuffle).

        Args:
            input: Images, [N, C, H, W], whose sides are multiples of `blocksize`.
            blocksize: The side `b` of each square of pixels.
            mode: `DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b], like PyTorch.
        """
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize, "mode": mode})
