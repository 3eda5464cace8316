# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Adam."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("ai.onnx.preview.training", "Adam")


class Adam(Operator, domain="ai.onnx.preview.training", op_type="Adam"):
    """One training step along the gradient's moving average, divided by the root of its
    square's.

    `Adam(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adam.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    R: Member[Value] = port_member()
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """

    T: Member[Value] = port_member()
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """

    inputs: Member[tuple[Value, ...]] = port_member()
    """All parameters, then all gradients, then all first moments, then all second moments.

    Inputs from position 2 on. Type `T3`: double, float.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """All new parameters, then all new first moments, then all new second moments.

    Outputs from position 0 on. Type `T3`: double, float.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How much of the first moment survives a step; elsewhere called beta1.

    Attribute, by default 0.9.
    """

    beta: AttributeMember[float] = attribute_member()
    """How much of the second moment survives a step; elsewhere called beta2.

    Attribute, by default 0.999.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """

    norm_coefficient: AttributeMember[float] = attribute_member()
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """

    norm_coefficient_post: AttributeMember[float] = attribute_member()
    """Shrinks each parameter by this fraction after the step.

    Attribute, by default 0.0.
    """


class Adam_1(Operator, domain="ai.onnx.preview.training", op_type="Adam"):
    """One training step along the gradient's moving average, divided by the root of its
    square's.

    `Adam(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adam.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    R: Member[Value] = port_member()
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """

    T: Member[Value] = port_member()
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """

    inputs: Member[tuple[Value, ...]] = port_member()
    """All parameters, then all gradients, then all first moments, then all second moments.

    Inputs from position 2 on. Type `T3`: double, float.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """All new parameters, then all new first moments, then all new second moments.

    Outputs from position 0 on. Type `T3`: double, float.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How much of the first moment survives a step; elsewhere called beta1.

    Attribute, by default 0.9.
    """

    beta: AttributeMember[float] = attribute_member()
    """How much of the second moment survives a step; elsewhere called beta2.

    Attribute, by default 0.999.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """

    norm_coefficient: AttributeMember[float] = attribute_member()
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """

    norm_coefficient_post: AttributeMember[float] = attribute_member()
    """Shrinks each parameter by this fraction after the step.

    Attribute, by default 0.0.
    """

    @classmethod
    def make(
        cls,
        R: str | Value,
        T: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        epsilon: float | None = None,
        norm_coefficient: float | None = None,
        norm_coefficient_post: float | None = None,
    ) -> NodeProto:
        """A checked node `Adam(R, T, inputs...) -> outputs...`. Raises `OperatorError`.

        One training step along the gradient's moving average, divided by the root of its
        square's.

        Args:
            R: The scalar step size, before any decay or correction.
            T: A scalar: which step of training this is.
            inputs: All parameters, then all gradients, then all first moments, then all second moments.
            alpha: How much of the first moment survives a step; elsewhere called beta1.
            beta: How much of the second moment survives a step; elsewhere called beta2.
            epsilon: A small amount that keeps the divisor above zero.
            norm_coefficient: L2 weight decay: this times a parameter is added to its gradient.
            norm_coefficient_post: Shrinks each parameter by this fraction after the step.
        """
        return make_node(
            cls,
            [R, T, *inputs],
            outputs,
            name,
            {
                "alpha": alpha,
                "beta": beta,
                "epsilon": epsilon,
                "norm_coefficient": norm_coefficient,
                "norm_coefficient_post": norm_coefficient_post,
            },
        )
