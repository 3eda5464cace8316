# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gelu."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "Gelu")


class Gelu(Operator, domain="", op_type="Gelu"):
    """A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x / sqrt(2))) /
    2`.

    `Gelu(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    approximate: AttributeMember[Literal["none", "tanh"]] = attribute_member()
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """


class Gelu_20(Operator, domain="", op_type="Gelu"):
    """A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x / sqrt(2))) /
    2`.

    `Gelu(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    approximate: AttributeMember[Literal["none", "tanh"]] = attribute_member()
    """`none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.

    Attribute, by default 'none'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto:
        """A checked node `Gelu(X) -> Y`. Raises `OperatorError`.

        A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x /
        sqrt(2))) / 2`.

        Args:
            X: The `x` of the formula; any shape.
            approximate: `none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to it.
        """
        return make_node(cls, [X], outputs, name, {"approximate": approximate})
