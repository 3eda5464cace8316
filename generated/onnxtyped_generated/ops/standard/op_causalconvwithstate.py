# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CausalConvWithState."""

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

SIGNATURES = standard_signatures("", "CausalConvWithState")


class CausalConvWithState(Operator, domain="", op_type="CausalConvWithState"):
    """`CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`, in
    any opset. Its versions: 27, 29.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    weight: Member[Value] = port_member()
    """Input 1."""

    bias: Member[Value | None] = port_member()
    """Optional input 2."""

    past_state: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    present_state: Member[Value] = port_member()
    """Output 1."""

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """Attribute, by default 'none'."""

    dilation: AttributeMember[int | None] = attribute_member()
    """From opset 27: absent (None). From opset 29: attribute, by default 1."""


class CausalConvWithState_27(Operator, domain="", op_type="CausalConvWithState"):
    """`CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`,
    version 27.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (27,)
    _made_for = 27

    input: Member[Value] = port_member()
    """Input 0."""

    weight: Member[Value] = port_member()
    """Input 1."""

    bias: Member[Value | None] = port_member()
    """Optional input 2."""

    past_state: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    present_state: Member[Value] = port_member()
    """Output 1."""

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """Attribute, by default 'none'."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value | None = None,
        past_state: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: Literal["none", "silu", "swish"] | None = None,
    ) -> NodeProto:
        """A checked node `CausalConvWithState(input, weight, bias?, past_state?) -> output,
        present_state`. Raises `OperatorError`.
        """
        return make_node(
            cls, [input, weight, bias, past_state], outputs, name, {"activation": activation}
        )


class CausalConvWithState_29(Operator, domain="", op_type="CausalConvWithState"):
    """`CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`,
    version 29.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    input: Member[Value] = port_member()
    """Input 0."""

    weight: Member[Value] = port_member()
    """Input 1."""

    bias: Member[Value | None] = port_member()
    """Optional input 2."""

    past_state: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    present_state: Member[Value] = port_member()
    """Output 1."""

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """Attribute, by default 'none'."""

    dilation: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value | None = None,
        past_state: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: Literal["none", "silu", "swish"] | None = None,
        dilation: int | None = None,
    ) -> NodeProto:
        """A checked node `CausalConvWithState(input, weight, bias?, past_state?) -> output,
        present_state`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [input, weight, bias, past_state],
            outputs,
            name,
            {"activation": activation, "dilation": dilation},
        )
