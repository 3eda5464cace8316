# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Sign."""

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

SIGNATURES = standard_signatures("", "Sign")


class Sign(Operator, domain="", op_type="Sign"):
    """-1, 0 or 1, as `x` is negative, zero or positive.

    `Sign(input) -> output`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """


class Sign_9(Operator, domain="", op_type="Sign"):
    """-1, 0 or 1, as `x` is negative, zero or positive.

    `Sign(input) -> output`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (9, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sign(input) -> output`. Raises `OperatorError`.

        -1, 0 or 1, as `x` is negative, zero or positive.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
