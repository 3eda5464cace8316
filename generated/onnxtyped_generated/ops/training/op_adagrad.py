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
    """`Adagrad(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    R: Member[Value] = port_member()
    """Input 0."""

    T: Member[Value] = port_member()
    """Input 1."""

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 2 on."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    decay_factor: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-06."""

    norm_coefficient: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""


class Adagrad_1(Operator, domain="ai.onnx.preview.training", op_type="Adagrad"):
    """`Adagrad(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    R: Member[Value] = port_member()
    """Input 0."""

    T: Member[Value] = port_member()
    """Input 1."""

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 2 on."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    decay_factor: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-06."""

    norm_coefficient: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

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
        """A checked node `Adagrad(R, T, inputs...) -> outputs...`. Raises `OperatorError`."""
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
