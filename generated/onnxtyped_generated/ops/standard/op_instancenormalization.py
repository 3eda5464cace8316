# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator InstanceNormalization."""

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

SIGNATURES = standard_signatures("", "InstanceNormalization")


class InstanceNormalization(Operator, domain="", op_type="InstanceNormalization"):
    """`InstanceNormalization(input, scale, B) -> output`, in any opset. Its versions: 1, 6,
    22.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class InstanceNormalization_1(Operator, domain="", op_type="InstanceNormalization"):
    """`InstanceNormalization(input, scale, B) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        scale: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `InstanceNormalization(input, scale, B) -> output`. Raises
        `OperatorError`.
        """
        return make_node(
            cls,
            [input, scale, B],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "epsilon": epsilon},
        )


class InstanceNormalization_6(Operator, domain="", op_type="InstanceNormalization"):
    """`InstanceNormalization(input, scale, B) -> output`, version 6 or 22.

    https://onnx.ai/onnx/operators/onnx__InstanceNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        scale: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `InstanceNormalization(input, scale, B) -> output`. Raises
        `OperatorError`.
        """
        return make_node(cls, [input, scale, B], outputs, name, {"epsilon": epsilon})
