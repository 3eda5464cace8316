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
    """`Momentum(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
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

    alpha: AttributeMember[float] = attribute_member()
    """Required attribute."""

    beta: AttributeMember[float] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["standard", "nesterov"]] = attribute_member()
    """Required attribute."""

    norm_coefficient: AttributeMember[float] = attribute_member()
    """Required attribute."""


class Momentum_1(Operator, domain="ai.onnx.preview.training", op_type="Momentum"):
    """`Momentum(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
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

    alpha: AttributeMember[float] = attribute_member()
    """Required attribute."""

    beta: AttributeMember[float] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["standard", "nesterov"]] = attribute_member()
    """Required attribute."""

    norm_coefficient: AttributeMember[float] = attribute_member()
    """Required attribute."""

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
        """A checked node `Momentum(R, T, inputs...) -> outputs...`. Raises `OperatorError`."""
        return make_node(
            cls,
            [R, T, *inputs],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "mode": mode, "norm_coefficient": norm_coefficient},
        )
