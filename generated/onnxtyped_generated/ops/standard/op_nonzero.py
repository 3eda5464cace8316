# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NonZero."""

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

SIGNATURES = standard_signatures("", "NonZero")


class NonZero(Operator, domain="", op_type="NonZero"):
    """Lists the coordinates of everything that is not zero or false.

    `NonZero(X) -> Y`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to search.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """[rank, count]: a column for each hit, in row-major order.

    Output 0. Type: int64.
    """


class NonZero_9(Operator, domain="", op_type="NonZero"):
    """Lists the coordinates of everything that is not zero or false.

    `NonZero(X) -> Y`, versions 9, 13.

    https://onnx.ai/onnx/operators/onnx__NonZero.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (9, 13)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The values to search.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """[rank, count]: a column for each hit, in row-major order.

    Output 0. Type: int64.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `NonZero(X) -> Y`. Raises `OperatorError`.

        Lists the coordinates of everything that is not zero or false.

        Args:
            X: The values to search.
        """
        return make_node(cls, [X], outputs, name, {})
