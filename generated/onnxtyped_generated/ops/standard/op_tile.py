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
    """`Tile(input, repeats) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    repeats: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 6: input 1."""

    tiles: Member[Value | None] = port_member()
    """From opset 1: input 1. From opset 6: absent (None)."""

    axis: Member[Value | None] = port_member()
    """From opset 1: input 2. From opset 6: absent (None)."""

    output: Member[Value] = port_member()
    """Output 0."""


class Tile_1(Operator, domain="", op_type="Tile"):
    """`Tile(input, tiles, axis) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = port_member()
    """Input 0."""

    tiles: Member[Value] = port_member()
    """Input 1."""

    axis: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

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
        """A checked node `Tile(input, tiles, axis) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, tiles, axis], outputs, name, {})


class Tile_6(Operator, domain="", op_type="Tile"):
    """`Tile(input, repeats) -> output`, version 6 or 13.

    https://onnx.ai/onnx/operators/onnx__Tile.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 13)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    repeats: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, input: str | Value, repeats: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Tile(input, repeats) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, repeats], outputs, name, {})
