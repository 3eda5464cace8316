# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Where."""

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

SIGNATURES = standard_signatures("", "Where")


class Where(Operator, domain="", op_type="Where"):
    """`X if condition else Y`, element by element, with all three broadcast together.

    `Where(condition, X, Y) -> output`, in any opset. Its versions: 9, 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    condition: Member[Value] = port_member()
    """Decides at each position which side is taken.

    Input 0. Type `B`: bool.
    """

    X: Member[Value] = port_member()
    """Taken where the condition holds.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """Taken where it does not.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The mix of both sides.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """


class Where_9(Operator, domain="", op_type="Where"):
    """`X if condition else Y`, element by element, with all three broadcast together.

    `Where(condition, X, Y) -> output`, versions 9, 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    _made_for = 16
    _versions = (9, 16)
    _signatures = SIGNATURES

    condition: Member[Value] = port_member()
    """Decides at each position which side is taken.

    Input 0. Type `B`: bool.
    """

    X: Member[Value] = port_member()
    """Taken where the condition holds.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """Taken where it does not.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The mix of both sides.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 16 also bfloat16.
    """

    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Where(condition, X, Y) -> output`. Raises `OperatorError`.

        `X if condition else Y`, element by element, with all three broadcast together.

        Args:
            condition: Decides at each position which side is taken.
            X: Taken where the condition holds.
            Y: Taken where it does not.
        """
        return make_node(cls, [condition, X, Y], outputs, name, {})
