# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HardSigmoid."""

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

SIGNATURES = standard_signatures("", "HardSigmoid")


class HardSigmoid(Operator, domain="", op_type="HardSigmoid"):
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    `HardSigmoid(X) -> Y`, in any opset. Its versions: 1, 6, 22.

    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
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
    """The ramp's slope.

    Attribute, by default 0.2.
    """

    beta: AttributeMember[float] = attribute_member()
    """The ramp's height at 0.

    Attribute, by default 0.5.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class HardSigmoid_1(Operator, domain="", op_type="HardSigmoid"):
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    `HardSigmoid(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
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
    """The ramp's slope.

    Attribute, by default 0.2.
    """

    beta: AttributeMember[float] = attribute_member()
    """The ramp's height at 0.

    Attribute, by default 0.5.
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
        beta: float | None = None,
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `HardSigmoid(X) -> Y`. Raises `OperatorError`.

        A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The ramp's slope.
            beta: The ramp's height at 0.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "consumed_inputs": consumed_inputs},
        )


class HardSigmoid_6(Operator, domain="", op_type="HardSigmoid"):
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    `HardSigmoid(X) -> Y`, versions 6, 22.

    https://onnx.ai/onnx/operators/onnx__HardSigmoid.html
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
    """The ramp's slope.

    Attribute, by default 0.2.
    """

    beta: AttributeMember[float] = attribute_member()
    """The ramp's height at 0.

    Attribute, by default 0.5.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
    ) -> NodeProto:
        """A checked node `HardSigmoid(X) -> Y`. Raises `OperatorError`.

        A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The ramp's slope.
            beta: The ramp's height at 0.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha, "beta": beta})
