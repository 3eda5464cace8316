# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Elu."""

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

SIGNATURES = standard_signatures("", "Elu")


class Elu(Operator, domain="", op_type="Elu"):
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    `Elu(X) -> Y`, in any opset. Its versions: 1, 6, 22.

    https://onnx.ai/onnx/operators/onnx__Elu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Elu_1(Operator, domain="", op_type="Elu"):
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    `Elu(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Elu.html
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
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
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
        """A checked node `Elu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * (exp(x) - 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-alpha`.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "consumed_inputs": consumed_inputs}
        )


class Elu_6(Operator, domain="", op_type="Elu"):
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    `Elu(X) -> Y`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__Elu.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (6, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Elu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * (exp(x) - 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-alpha`.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
