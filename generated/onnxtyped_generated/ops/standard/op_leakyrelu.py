# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LeakyRelu."""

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

SIGNATURES = standard_signatures("", "LeakyRelu")


class LeakyRelu(Operator, domain="", op_type="LeakyRelu"):
    """`x` when positive, else `alpha * x`.

    `LeakyRelu(X) -> Y`, in any opset. Its versions: 1, 6, 16.

    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """The slope below 0.

    Attribute, by default 0.01.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class LeakyRelu_1(Operator, domain="", op_type="LeakyRelu"):
    """`x` when positive, else `alpha * x`.

    `LeakyRelu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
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

    alpha: AttributeMember[float] = attribute_member()
    """The slope below 0.

    Attribute, by default 0.01.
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
        alpha: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LeakyRelu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * x`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The slope below 0.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "consumed_inputs": consumed_inputs}
        )


class LeakyRelu_6(Operator, domain="", op_type="LeakyRelu"):
    """`x` when positive, else `alpha * x`.

    `LeakyRelu(X) -> Y`, versions 6, 16.

    https://onnx.ai/onnx/operators/onnx__LeakyRelu.html
    """

    __slots__ = ()
    _made_for = 16
    _versions = (6, 16)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 16 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """The slope below 0.

    Attribute, by default 0.01.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `LeakyRelu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * x`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The slope below 0.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
