# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Adagrad."""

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

SIGNATURES = standard_signatures("ai.onnx.preview.training", "Adagrad")


class Adagrad(Operator, domain="ai.onnx.preview.training", op_type="Adagrad"):
    """One training step that slows each parameter by the root of all its squared gradients so
    far.

    `Adagrad(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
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
    """All parameters, then all gradients, then all totals of squared gradients.

    Inputs from position 2 on. Type `T3`: double, float.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """All new parameters, then all new totals.

    Outputs from position 0 on. Type `T3`: double, float.
    """

    decay_factor: AttributeMember[float] = attribute_member()
    """Slows training as it goes: the step size is divided by 1 plus this for every step taken.

    Attribute, by default 0.0.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """

    norm_coefficient: AttributeMember[float] = attribute_member()
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """


class Adagrad_1(Operator, domain="ai.onnx.preview.training", op_type="Adagrad"):
    """One training step that slows each parameter by the root of all its squared gradients so
    far.

    `Adagrad(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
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
    """All parameters, then all gradients, then all totals of squared gradients.

    Inputs from position 2 on. Type `T3`: double, float.
    """

    outputs: Member[tuple[Value, ...]] = port_member()
    """All new parameters, then all new totals.

    Outputs from position 0 on. Type `T3`: double, float.
    """

    decay_factor: AttributeMember[float] = attribute_member()
    """Slows training as it goes: the step size is divided by 1 plus this for every step taken.

    Attribute, by default 0.0.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """

    norm_coefficient: AttributeMember[float] = attribute_member()
    """L2 weight decay: this times a parameter is added to its gradient.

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
        decay_factor: float | None = None,
        epsilon: float | None = None,
        norm_coefficient: float | None = None,
    ) -> NodeProto:
        """A checked node `Adagrad(R, T, inputs...) -> outputs...`. Raises `OperatorError`.

        One training step that slows each parameter by the root of all its squared gradients
        so far.

        Args:
            R: The scalar step size, before any decay or correction.
            T: A scalar: which step of training this is.
            inputs: All parameters, then all gradients, then all totals of squared gradients.
            decay_factor: Slows training as it goes: the step size is divided by 1 plus this for every step taken.
            epsilon: A small amount that keeps the divisor above zero.
            norm_coefficient: L2 weight decay: this times a parameter is added to its gradient.
        """
        return make_node(
            cls,
            [R, T, *inputs],
            outputs,
            name,
            {
                "decay_factor": decay_factor,
                "epsilon": epsilon,
                "norm_coefficient": norm_coefficient,
            },
        )
