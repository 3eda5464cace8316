# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DepthToSpace."""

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

SIGNATURES = standard_signatures("", "DepthToSpace")


class DepthToSpace(Operator, domain="", op_type="DepthToSpace"):
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    `DepthToSpace(input) -> output`, in any opset. Its versions: 1, 11, 13, 28.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    blocksize: AttributeMember[int] = attribute_member()
    mode: AttributeMember[Literal["DCR", "CRD"] | None] = attribute_member()


class DepthToSpace_1(Operator, domain="", op_type="DepthToSpace"):
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    `DepthToSpace(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    blocksize: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", blocksize: int
    ) -> NodeProto:
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`.

        Trades channels for resolution, spreading them over squares of pixels (pixel
        shuffle).

        Args:
            input: Images, [N, C, H, W].
            blocksize: The side `b` of each square of pixels.
        """
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize})


class DepthToSpace_11(Operator, domain="", op_type="DepthToSpace"):
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    `DepthToSpace(input) -> output`, versions 11, 13, 28.

    https://onnx.ai/onnx/operators/onnx__DepthToSpace.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (11, 13, 28)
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
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`.

        Trades channels for resolution, spreading them over squares of pixels (pixel
        shuffle).

        Args:
            input: Images, [N, C, H, W].
            blocksize: The side `b` of each square of pixels.
            mode: `DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like PyTorch.
        """
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize, "mode": mode})
