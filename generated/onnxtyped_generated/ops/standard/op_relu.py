# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Relu."""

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

SIGNATURES = standard_signatures("", "Relu")


class Relu(Operator, domain="", op_type="Relu"):
    """Replaces negative elements with zero: `max(x, 0)`.

    `Relu(X) -> Y`, in any opset. Its versions: 1, 6, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Relu_1(Operator, domain="", op_type="Relu"):
    """Replaces negative elements with zero: `max(x, 0)`.

    `Relu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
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
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Relu(X) -> Y`. Raises `OperatorError`.

        Replaces negative elements with zero: `max(x, 0)`.

        Args:
            X: The `x` of the formula; any shape.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(cls, [X], outputs, name, {"consumed_inputs": consumed_inputs})


class Relu_6(Operator, domain="", op_type="Relu"):
    """Replaces negative elements with zero: `max(x, 0)`.

    `Relu(X) -> Y`, versions 6, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Relu.html
    """

    __slots__ = ()
    _made_for = 14
    _versions = (6, 13, 14)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16. From opset 14
    also int8, int16, int32, int64.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Relu(X) -> Y`. Raises `OperatorError`.

        Replaces negative elements with zero: `max(x, 0)`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
