# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Expand."""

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

SIGNATURES = standard_signatures("", "Expand")


class Expand(Operator, domain="", op_type="Expand"):
    """Broadcasts a tensor against a shape, repeating it along axes of size 1.

    `Expand(input, shape) -> output`, in any opset. Its versions: 8, 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    shape: Member[Value] = port_member()
    """The sizes to broadcast with; a 1 here leaves the input's size alone.

    Input 1. Type: int64.
    """

    output: Member[Value] = port_member()
    """The repeated tensor, which can be larger than `shape`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """


class Expand_8(Operator, domain="", op_type="Expand"):
    """Broadcasts a tensor against a shape, repeating it along axes of size 1.

    `Expand(input, shape) -> output`, versions 8, 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (8, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    shape: Member[Value] = port_member()
    """The sizes to broadcast with; a 1 here leaves the input's size alone.

    Input 1. Type: int64.
    """

    output: Member[Value] = port_member()
    """The repeated tensor, which can be larger than `shape`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(
        cls, input: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Expand(input, shape) -> output`. Raises `OperatorError`.

        Broadcasts a tensor against a shape, repeating it along axes of size 1.

        Args:
            input: The tensor to rearrange.
            shape: The sizes to broadcast with; a 1 here leaves the input's size alone.
        """
        return make_node(cls, [input, shape], outputs, name, {})
