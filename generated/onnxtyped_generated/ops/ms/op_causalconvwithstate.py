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
    weight: Member[Value] = port_member()
    bias: Member[Value | None] = port_member()
    past_state: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    present_state: Member[Value] = port_member()
    state_update: Member[Value | None] = port_member()
    activation: AttributeMember[Literal["none", "silu", "swish"]] = attribute_member()
    channels_last: AttributeMember[int] = attribute_member()
    dilation: AttributeMember[int] = attribute_member()
    input_channel_offset: AttributeMember[int] = attribute_member()
    input_channels: AttributeMember[int] = attribute_member()
    ndim: AttributeMember[int] = attribute_member()
    state_channels_last: AttributeMember[int] = attribute_member()
    state_length: AttributeMember[int] = attribute_member()
    state_update_capacity: AttributeMember[int] = attribute_member()
    state_window: AttributeMember[int] = attribute_member()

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
