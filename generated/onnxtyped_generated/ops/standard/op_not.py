# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Not."""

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

SIGNATURES = standard_signatures("", "Not")


class Not(Operator, domain="", op_type="Not"):
    """Swaps true and false: `not x`.

    `Not(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bool.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bool.
    """


class Not_1(Operator, domain="", op_type="Not"):
    """Swaps true and false: `not x`.

    `Not(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bool.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bool.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Not(X) -> Y`. Raises `OperatorError`.

        Swaps true and false: `not x`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
