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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "CausalConvWithState")


class CausalConvWithState(Operator, domain="com.microsoft", op_type="CausalConvWithState"):
    """Filters each channel, looking only backward in time, and carries recent samples over to
    the next call.

    `CausalConvWithState(input, weight, bias?, past_state?) -> output, present_state,
    state_update?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.CausalConvWithState
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The new samples: [batch, channels, ..., time], or time second with `channels_last`.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    weight: Member[Value] = port_member()
    """One filter for each channel, [channels, 1, taps].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """One offset for each channel.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    past_state: Member[Value | None] = port_member()
    """The previous call's `present_state`; absent, zeros.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The filtered samples, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_state: Member[Value] = port_member()
    """The newest raw samples, to feed to the next call.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    state_update: Member[Value | None] = port_member()
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """

    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """

    channels_last: AttributeMember[int] = attribute_member()
    """1 puts time ahead of the channels, in data and state alike.

    Attribute, by default 0.
    """

    dilation: AttributeMember[int] = attribute_member()
    """The gap in time from one tap to the next.

    Attribute, by default 1.
    """

    input_channel_offset: AttributeMember[int] = attribute_member()
    """The first channel that is used.

    Attribute, by default 0.
    """

    input_channels: AttributeMember[int] = attribute_member()
    """How many channels are used; 0 for all.

    Attribute, by default 0.
    """

    ndim: AttributeMember[int] = attribute_member()
    """How many axes the filter spans; the last of them is time.

    Attribute, by default 1.
    """

    state_channels_last: AttributeMember[int] = attribute_member()
    """The state's own layout: 0 channels first, 1 channels last, -1 like the data.

    Attribute, by default -1.
    """

    state_length: AttributeMember[int] = attribute_member()
    """How many samples the state keeps; 0 for just as many as the filter reaches back.

    Attribute, by default 0.
    """

    state_update_capacity: AttributeMember[int] = attribute_member()
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """

    state_window: AttributeMember[int] = attribute_member()
    """Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without
    that axis.

    Attribute, by default 0.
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
        channels_last: int | None = None,
        dilation: int | None = None,
        input_channel_offset: int | None = None,
        input_channels: int | None = None,
        ndim: int | None = None,
        state_channels_last: int | None = None,
        state_length: int | None = None,
        state_update_capacity: int | None = None,
        state_window: int | None = None,
    ) -> NodeProto:
        """A checked node `CausalConvWithState(input, weight, bias?, past_state?) -> output,
        present_state, state_update?`. Raises `OperatorError`.

        Filters each channel, looking only backward in time, and carries recent samples over
        to the next call.

        Args:
            input: The new samples: [batch, channels, ..., time], or time second with `channels_last`.
            weight: One filter for each channel, [channels, 1, taps].
            bias: One offset for each channel.
            past_state: The previous call's `present_state`; absent, zeros.
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
            channels_last: 1 puts time ahead of the channels, in data and state alike.
            dilation: The gap in time from one tap to the next.
            input_channel_offset: The first channel that is used.
            input_channels: How many channels are used; 0 for all.
            ndim: How many axes the filter spans; the last of them is time.
            state_channels_last: The state's own layout: 0 channels first, 1 channels last, -1 like the data.
            state_length: How many samples the state keeps; 0 for just as many as the filter reaches back.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
            state_window: Keeps the states after this many last tokens, on a new first axis; 0 keeps one, without that axis.
        """
        return make_node(
            cls,
            [input, weight, bias, past_state],
            outputs,
            name,
            {
                "activation": activation,
                "channels_last": channels_last,
                "dilation": dilation,
                "input_channel_offset": input_channel_offset,
                "input_channels": input_channels,
                "ndim": ndim,
                "state_channels_last": state_channels_last,
                "state_length": state_length,
                "state_update_capacity": state_update_capacity,
                "state_window": state_window,
            },
        )
