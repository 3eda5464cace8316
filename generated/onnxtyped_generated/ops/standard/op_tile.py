# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Tile."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Tile")


class Tile(Operator, domain="", op_type="Tile"):
    """Lays whole copies of a tensor side by side.

    `Tile(input, repeats) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to copy.

    Input 0. Type `T`: double, float, float16. From opset 6 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """

    repeats: Member[Value | None] = port_member()
    """How many copies along each axis, one count per axis.

    From opset 1: absent (None). From opset 6: input 1. Type `T1`: int64.
    """

    tiles: Member[Value | None] = port_member()
    """How many copies to lay.

    From opset 1: input 1. From opset 6: absent (None). Type `T`: double, float, float16.
    """

    axis: Member[Value | None] = port_member()
    """The axis that they are laid along.

    From opset 1: input 2. From opset 6: absent (None). Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The copies; each size is the old one times its count.

    Output 0. Type `T`: double, float, float16. From opset 6 also bool, complex64,
    complex128, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset
    13 also bfloat16.
    """


class Tile_1(Operator, domain="", op_type="Tile"):
    """Lays whole copies of a tensor side by side.

    `Tile(input, tiles, axis) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to copy.

    Input 0. Type `T`: double, float, float16.
    """

    tiles: Member[Value] = port_member()
    """How many copies to lay.

    Input 1. Type `T`: double, float, float16.
    """

    axis: Member[Value] = port_member()
    """The axis that they are laid along.

    Input 2. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The copies; each size is the old one times its count.

    Output 0. Type `T`: double, float, float16.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        tiles: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Tile(input, tiles, axis) -> output`. Raises `OperatorError`.

        Lays whole copies of a tensor side by side.

        Args:
            input: The tensor to copy.
            tiles: How many copies to lay.
            axis: The axis that they are laid along.
        """
        return make_node(cls, [input, tiles, axis], outputs, name, {})


class Tile_6(Operator, domain="", op_type="Tile"):
    """Lays whole copies of a tensor side by side.

    `Tile(input, repeats) -> output`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (6, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to copy.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    repeats: Member[Value] = port_member()
    """How many copies along each axis, one count per axis.

    Input 1. Type `T1`: int64.
    """

    output: Member[Value] = port_member()
    """The copies; each size is the old one times its count.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(
        cls, input: str | Value, repeats: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Tile(input, repeats) -> output`. Raises `OperatorError`.

        Lays whole copies of a tensor side by side.

        Args:
            input: The tensor to copy.
            repeats: How many copies along each axis, one count per axis.
        """
        return make_node(cls, [input, repeats], outputs, name, {})
