# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Tanh."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "Tanh")


class Tanh(Operator, domain="", op_type="Tanh"):
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    `Tanh(input) -> output`, in any opset. Its versions: 1, 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Tanh_1(Operator, domain="", op_type="Tanh"):
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    `Tanh(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Tanh(input) -> output`. Raises `OperatorError`.

        Squashes `x` to between -1 and 1: `tanh(x)`.

        Args:
            input: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(cls, [input], outputs, name, {"consumed_inputs": consumed_inputs})


class Tanh_6(Operator, domain="", op_type="Tanh"):
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    `Tanh(input) -> output`, versions 6, 13.

    https://onnx.ai/onnx/operators/onnx__Tanh.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (6, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Tanh(input) -> output`. Raises `OperatorError`.

        Squashes `x` to between -1 and 1: `tanh(x)`.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
