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
    repeats: Member[Value | None] = port_member()
    tiles: Member[Value | None] = port_member()
    axis: Member[Value | None] = port_member()
    output: Member[Value] = port_member()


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
    tiles: Member[Value] = port_member()
    axis: Member[Value] = port_member()
    output: Member[Value] = port_member()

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
    repeats: Member[Value] = port_member()
    output: Member[Value] = port_member()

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
