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
    """Filters each channel over time, looking only backward, and carries recent samples over
    to the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`, in
    any opset. Its versions: 27, 29.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The new samples, [batch, channels, time].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    weight: Member[Value] = port_member()
    """One filter of K taps for each channel, [channels, 1, K].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; silence if absent.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """The newest raw samples, as many as the filter reaches back, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """

    dilation: AttributeMember[int | None] = attribute_member()
    """The gap in time from one tap to the next.

    From opset 27: absent (None). From opset 29: attribute, by default 1.
    """


class CausalConvWithState_27(Operator, domain="", op_type="CausalConvWithState"):
    """Filters each channel over time, looking only backward, and carries recent samples over
    to the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`,
    version 27.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    _made_for = 27
    _versions = (27,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The new samples, [batch, channels, time].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    weight: Member[Value] = port_member()
    """One filter of K taps for each channel, [channels, 1, K].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; silence if absent.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """The newest raw samples, as many as the filter reaches back, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """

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

        Filters each channel over time, looking only backward, and carries recent samples
        over to the next call.

        Args:
            input: The new samples, [batch, channels, time].
            weight: One filter of K taps for each channel, [channels, 1, K].
            bias: One offset for each channel.
            past_state: The previous call's `present_state`; silence if absent.
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
        """
        return make_node(
            cls, [input, weight, bias, past_state], outputs, name, {"activation": activation}
        )


class CausalConvWithState_29(Operator, domain="", op_type="CausalConvWithState"):
    """Filters each channel over time, looking only backward, and carries recent samples over
    to the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state`,
    version 29.

    https://onnx.ai/onnx/operators/onnx__CausalConvWithState.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The new samples, [batch, channels, time].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    weight: Member[Value] = port_member()
    """One filter of K taps for each channel, [channels, 1, K].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; silence if absent.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """The newest raw samples, as many as the filter reaches back, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """

    dilation: AttributeMember[int] = attribute_member()
    """The gap in time from one tap to the next.

    Attribute, by default 1.
    """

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

        Filters each channel over time, looking only backward, and carries recent samples
        over to the next call.

        Args:
            input: The new samples, [batch, channels, time].
            weight: One filter of K taps for each channel, [channels, 1, K].
            bias: One offset for each channel.
            past_state: The previous call's `present_state`; silence if absent.
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
            dilation: The gap in time from one tap to the next.
        """
        return make_node(
            cls,
            [input, weight, bias, past_state],
            outputs,
            name,
            {"activation": activation, "dilation": dilation},
        )
