# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Momentum."""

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

SIGNATURES = standard_signatures("ai.onnx.preview.training", "Momentum")


class Momentum(Operator, domain="ai.onnx.preview.training", op_type="Momentum"):
    """One training step along a velocity that gradients build up: `v = alpha * v + beta *
    gradient`.

    `Momentum(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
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
    """All parameters, then all gradients, then all velocities.

    Inputs from position 2 on. Type `T3`: double, float.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """All new parameters, then all new velocities.

    Outputs from position 0 on. Type `T3`: double, float.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How much of the velocity survives a step.

    Required attribute.
    """

    beta: AttributeMember[float] = attribute_member()
    """How much of the gradient joins the velocity; the first step takes it all.

    Required attribute.
    """

    mode: AttributeMember[Literal["standard", "nesterov"]] = attribute_member()
    """`standard` steps along `v`; `nesterov` looks ahead, along `gradient + alpha * v`.

    Required attribute.
    """

    norm_coefficient: AttributeMember[float] = attribute_member()
    """L2 weight decay: this times a parameter is added to its gradient.

    Required attribute.
    """


class Momentum_1(Operator, domain="ai.onnx.preview.training", op_type="Momentum"):
    """One training step along a velocity that gradients build up: `v = alpha * v + beta *
    gradient`.

    `Momentum(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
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
    """All parameters, then all gradients, then all velocities.

    Inputs from position 2 on. Type `T3`: double, float.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """All new parameters, then all new velocities.

    Outputs from position 0 on. Type `T3`: double, float.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How much of the velocity survives a step.

    Required attribute.
    """

    beta: AttributeMember[float] = attribute_member()
    """How much of the gradient joins the velocity; the first step takes it all.

    Required attribute.
    """

    mode: AttributeMember[Literal["standard", "nesterov"]] = attribute_member()
    """`standard` steps along `v`; `nesterov` looks ahead, along `gradient + alpha * v`.

    Required attribute.
    """

    norm_coefficient: AttributeMember[float] = attribute_member()
    """L2 weight decay: this times a parameter is added to its gradient.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        R: str | Value,
        T: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        alpha: float,
        beta: float,
        mode: Literal["standard", "nesterov"],
        norm_coefficient: float,
    ) -> NodeProto:
        """A checked node `Momentum(R, T, inputs...) -> outputs...`. Raises `OperatorError`.

        One training step along a velocity that gradients build up: `v = alpha * v + beta *
        gradient`.

        Args:
            R: The scalar step size, before any decay or correction.
            T: A scalar: which step of training this is.
            inputs: All parameters, then all gradients, then all velocities.
            alpha: How much of the velocity survives a step.
            beta: How much of the gradient joins the velocity; the first step takes it all.
            mode: `standard` steps along `v`; `nesterov` looks ahead, along `gradient + alpha * v`.
            norm_coefficient: L2 weight decay: this times a parameter is added to its gradient.
        """
        return make_node(
            cls,
            [R, T, *inputs],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "mode": mode, "norm_coefficient": norm_coefficient},
        )
