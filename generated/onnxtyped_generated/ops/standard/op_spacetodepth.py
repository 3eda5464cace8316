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
    output: Member[Value] = port_member()
    blocksize: AttributeMember[int] = attribute_member()
    mode: AttributeMember[Literal["DCR", "CRD"] | None] = attribute_member()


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
    output: Member[Value] = port_member()
    blocksize: AttributeMember[int] = attribute_member()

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
    output: Member[Value] = port_member()
    blocksize: AttributeMember[int] = attribute_member()
    mode: AttributeMember[Literal["DCR", "CRD"]] = attribute_member()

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
