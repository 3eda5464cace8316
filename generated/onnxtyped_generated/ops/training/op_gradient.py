# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gradient."""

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

SIGNATURES = standard_signatures("ai.onnx.preview.training", "Gradient")


class Gradient(Operator, domain="ai.onnx.preview.training", op_type="Gradient"):
    """`Gradient(Inputs...) -> Outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    Outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    xs: AttributeMember[tuple[str, ...]] = attribute_member()
    """Required attribute."""

    y: AttributeMember[str] = attribute_member()
    """Required attribute."""

    zs: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""


class Gradient_1(Operator, domain="ai.onnx.preview.training", op_type="Gradient"):
    """`Gradient(Inputs...) -> Outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    Inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    Outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    xs: AttributeMember[tuple[str, ...]] = attribute_member()
    """Required attribute."""

    y: AttributeMember[str] = attribute_member()
    """Required attribute."""

    zs: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *Inputs: str | Value,
        outputs: Names,
        name: str = "",
        xs: Names,
        y: str,
        zs: Names | None = None,
    ) -> NodeProto:
        """A checked node `Gradient(Inputs...) -> Outputs...`. Raises `OperatorError`."""
        return make_node(cls, [*Inputs], outputs, name, {"xs": xs, "y": y, "zs": zs})
