# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DynamicTimeWarping."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "DynamicTimeWarping")


class DynamicTimeWarping(Operator, domain="com.microsoft", op_type="DynamicTimeWarping"):
    """Finds the cheapest path between opposite corners of a cost matrix, which aligns two
    sequences.

    `DynamicTimeWarping(input) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicTimeWarping
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """What each pairing costs, [M, N].

    Input 0. Type `F`: float.
    """

    output: Member[Value] = port_member()
    """The path, [2, steps]: its rows, then its columns.

    Output 0. Type `I`: int32.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `DynamicTimeWarping(input) -> output`. Raises `OperatorError`.

        Finds the cheapest path between opposite corners of a cost matrix, which aligns two
        sequences.

        Args:
            input: What each pairing costs, [M, N].
        """
        return make_node(cls, [input], outputs, name, {})
