# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitwiseNot."""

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

SIGNATURES = standard_signatures("", "BitwiseNot")


class BitwiseNot(Operator, domain="", op_type="BitwiseNot"):
    """Flips every bit of every integer: `~x`.

    `BitwiseNot(X) -> Y`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """


class BitwiseNot_18(Operator, domain="", op_type="BitwiseNot"):
    """Flips every bit of every integer: `~x`.

    `BitwiseNot(X) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseNot.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseNot(X) -> Y`. Raises `OperatorError`.

        Flips every bit of every integer: `~x`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
