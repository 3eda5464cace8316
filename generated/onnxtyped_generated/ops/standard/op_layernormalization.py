# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LayerNormalization."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "LayerNormalization")


class LayerNormalization(Operator, domain="", op_type="LayerNormalization"):
    """`LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, in any opset. Its versions:
    17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value | None] = port_member()
    """Optional input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Mean: Member[Value | None] = port_member()
    """Optional output 1."""

    InvStdDev: Member[Value | None] = port_member()
    """Optional output 2."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    stash_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""


class LayerNormalization_17(Operator, domain="", op_type="LayerNormalization"):
    """`LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`, version 17.

    https://onnx.ai/onnx/operators/onnx__LayerNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (17,)
    _made_for = 17

    X: Member[Value] = port_member()
    """Input 0."""

    Scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value | None] = port_member()
    """Optional input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Mean: Member[Value | None] = port_member()
    """Optional output 1."""

    InvStdDev: Member[Value | None] = port_member()
    """Optional output 2."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    stash_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        Scale: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `LayerNormalization(X, Scale, B?) -> Y, Mean?, InvStdDev?`. Raises
        `OperatorError`.
        """
        return make_node(
            cls,
            [X, Scale, B],
            outputs,
            name,
            {"axis": axis, "epsilon": epsilon, "stash_type": stash_type},
        )
