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
    """Images, [N, C, H, W].

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Larger images, [N, C / b**2, H * b, W * b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    blocksize: AttributeMember[int] = attribute_member()
    """The side `b` of each square of pixels.

    Required attribute.
    """

    mode: AttributeMember[Literal["DCR", "CRD"] | None] = attribute_member()
    """`DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like
    PyTorch.

    From opset 1: absent (None). From opset 11: attribute, by default 'DCR'.
    """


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
    """Images, [N, C, H, W].

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """Larger images, [N, C / b**2, H * b, W * b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    blocksize: AttributeMember[int] = attribute_member()
    """The side `b` of each square of pixels.

    Required attribute.
    """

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
    """Images, [N, C, H, W].

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Larger images, [N, C / b**2, H * b, W * b].

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    blocksize: AttributeMember[int] = attribute_member()
    """The side `b` of each square of pixels.

    Required attribute.
    """

    mode: AttributeMember[Literal["DCR", "CRD"]] = attribute_member()
    """`DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like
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
        """A checked node `DepthToSpace(input) -> output`. Raises `OperatorError`.

        Trades channels for resolution, spreading them over squares of pixels (pixel
        shuffle).

        Args:
            input: Images, [N, C, H, W].
            blocksize: The side `b` of each square of pixels.
            mode: `DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b], like PyTorch.
        """
        return make_node(cls, [input], outputs, name, {"blocksize": blocksize, "mode": mode})
