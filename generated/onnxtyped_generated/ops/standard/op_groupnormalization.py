# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupNormalization."""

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

SIGNATURES = standard_signatures("", "GroupNormalization")


class GroupNormalization(Operator, domain="", op_type="GroupNormalization"):
    """`GroupNormalization(X, scale, bias) -> Y`, in any opset. Its versions: 18, 21.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    bias: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    num_groups: AttributeMember[int] = attribute_member()
    """Required attribute."""

    stash_type: AttributeMember[DataType | None] = attribute_member()
    """From opset 18: absent (None). From opset 21: attribute, by default DataType(1)."""


class GroupNormalization_18(Operator, domain="", op_type="GroupNormalization"):
    """`GroupNormalization(X, scale, bias) -> Y`, version 18. Deprecated.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)
    _made_for = 18

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    bias: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    num_groups: AttributeMember[int] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_groups: int,
    ) -> NodeProto:
        """A checked node `GroupNormalization(X, scale, bias) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls, [X, scale, bias], outputs, name, {"epsilon": epsilon, "num_groups": num_groups}
        )


class GroupNormalization_21(Operator, domain="", op_type="GroupNormalization"):
    """`GroupNormalization(X, scale, bias) -> Y`, version 21.

    https://onnx.ai/onnx/operators/onnx__GroupNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (21,)
    _made_for = 21

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    bias: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    num_groups: AttributeMember[int] = attribute_member()
    """Required attribute."""

    stash_type: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(1)."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        bias: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        num_groups: int,
        stash_type: DataType | None = None,
    ) -> NodeProto:
        """A checked node `GroupNormalization(X, scale, bias) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, scale, bias],
            outputs,
            name,
            {"epsilon": epsilon, "num_groups": num_groups, "stash_type": stash_type},
        )
