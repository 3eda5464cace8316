# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitShift."""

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

SIGNATURES = standard_signatures("", "BitShift")


class BitShift(Operator, domain="", op_type="BitShift"):
    """`X << Y` or `X >> Y`, element by element.

    `BitShift(X, Y) -> Z`, in any opset. Its versions: 11, 28.

    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The integers whose bits move.

    Input 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """

    Y: Member[Value] = port_member()
    """How many places they move; broadcasts with `X`.

    Input 1. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """

    Z: Member[Value] = port_member()
    """The shifted integers; bits pushed off the end are lost.

    Output 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16,
    int32, int64.
    """

    direction: AttributeMember[Literal["LEFT", "RIGHT"]] = attribute_member()
    """`LEFT` doubles with each place, and `RIGHT` halves.

    Required attribute.
    """


class BitShift_11(Operator, domain="", op_type="BitShift"):
    """`X << Y` or `X >> Y`, element by element.

    `BitShift(X, Y) -> Z`, versions 11, 28.

    https://onnx.ai/onnx/operators/onnx__BitShift.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (11, 28)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The integers whose bits move.

    Input 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """

    Y: Member[Value] = port_member()
    """How many places they move; broadcasts with `X`.

    Input 1. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16, int32,
    int64.
    """

    Z: Member[Value] = port_member()
    """The shifted integers; bits pushed off the end are lost.

    Output 0. Type `T`: uint8, uint16, uint32, uint64. From opset 28 also int8, int16,
    int32, int64.
    """

    direction: AttributeMember[Literal["LEFT", "RIGHT"]] = attribute_member()
    """`LEFT` doubles with each place, and `RIGHT` halves.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        direction: Literal["LEFT", "RIGHT"],
    ) -> NodeProto:
        """A checked node `BitShift(X, Y) -> Z`. Raises `OperatorError`.

        `X << Y` or `X >> Y`, element by element.

        Args:
            X: The integers whose bits move.
            Y: How many places they move; broadcasts with `X`.
            direction: `LEFT` doubles with each place, and `RIGHT` halves.
        """
        return make_node(cls, [X, Y], outputs, name, {"direction": direction})
