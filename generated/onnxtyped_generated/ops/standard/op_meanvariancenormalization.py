# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MeanVarianceNormalization."""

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

SIGNATURES = standard_signatures("", "MeanVarianceNormalization")


class MeanVarianceNormalization(Operator, domain="", op_type="MeanVarianceNormalization"):
    """`MeanVarianceNormalization(X) -> Y`, in any opset. Its versions: 9, 13, 29.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Attribute, by default (0, 2, 3)."""

    epsilon: AttributeMember[float | None] = attribute_member()
    """From opset 9: absent (None). From opset 29: attribute, by default 1e-09."""


class MeanVarianceNormalization_9(Operator, domain="", op_type="MeanVarianceNormalization"):
    """`MeanVarianceNormalization(X) -> Y`, version 9 or 13.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 13)
    _made_for = 13

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Attribute, by default (0, 2, 3)."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `MeanVarianceNormalization(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"axes": axes})


class MeanVarianceNormalization_29(Operator, domain="", op_type="MeanVarianceNormalization"):
    """`MeanVarianceNormalization(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__MeanVarianceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Attribute, by default (0, 2, 3)."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-09."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axes: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `MeanVarianceNormalization(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"axes": axes, "epsilon": epsilon})
