# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pow."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "Pow")


class Pow(Operator, domain="", op_type="Pow"):
    """`X ** Y`, element by element.

    `Pow(X, Y) -> Z`, in any opset. Its versions: 1, 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The bases.

    Input 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The exponents; they and `X` broadcast together as in numpy.

    Input 1. Type `T1`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 15 also bfloat16.
    """

    Z: Member[Value] = port_member()
    """The powers, typed like the bases.

    Output 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """With `broadcast`, the axis of `X` that lines up with the first of `Y`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """

    broadcast: AttributeMember[int | None] = attribute_member()
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """


class Pow_1(Operator, domain="", op_type="Pow"):
    """`X ** Y`, element by element.

    `Pow(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The bases.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The exponents; shaped like `X` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """

    Z: Member[Value] = port_member()
    """The powers, typed like the bases.

    Output 0. Type `T`: double, float, float16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """With `broadcast`, the axis of `X` that lines up with the first of `Y`; unset, their ends
    line up.

    Optional attribute.
    """

    broadcast: AttributeMember[int] = attribute_member()
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`.

        `X ** Y`, element by element.

        Args:
            X: The bases.
            Y: The exponents; shaped like `X` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `X` that lines up with the first of `Y`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """
        return make_node(cls, [X, Y], outputs, name, {"axis": axis, "broadcast": broadcast})


class Pow_7(Operator, domain="", op_type="Pow"):
    """`X ** Y`, element by element.

    `Pow(X, Y) -> Z`, versions 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _made_for = 15
    _versions = (7, 12, 13, 15)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The bases.

    Input 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The exponents; they and `X` broadcast together as in numpy.

    Input 1. Type `T1`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 15 also bfloat16.
    """

    Z: Member[Value] = port_member()
    """The powers, typed like the bases.

    Output 0. Type `T`: double, float, float16. From opset 12 also int32, int64. From opset
    13 also bfloat16.
    """

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`.

        `X ** Y`, element by element.

        Args:
            X: The bases.
            Y: The exponents; they and `X` broadcast together as in numpy.
        """
        return make_node(cls, [X, Y], outputs, name, {})
