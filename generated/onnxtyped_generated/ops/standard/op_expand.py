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
    shape: Member[Value] = port_member()
    output: Member[Value] = port_member()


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
    shape: Member[Value] = port_member()
    output: Member[Value] = port_member()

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
