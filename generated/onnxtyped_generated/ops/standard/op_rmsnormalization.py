# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RMSNormalization."""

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

SIGNATURES = standard_signatures("", "RMSNormalization")


class RMSNormalization(Operator, domain="", op_type="RMSNormalization"):
    """`RMSNormalization(X, scale) -> Y`, in any opset. Its versions: 23.

    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    stash_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""


class RMSNormalization_23(Operator, domain="", op_type="RMSNormalization"):
    """`RMSNormalization(X, scale) -> Y`, version 23.

    https://onnx.ai/onnx/operators/onnx__RMSNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (23,)
    _made_for = 23

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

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
        scale: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        epsilon: float | None = None,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `RMSNormalization(X, scale) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, scale],
            outputs,
            name,
            {"axis": axis, "epsilon": epsilon, "stash_type": stash_type},
        )
