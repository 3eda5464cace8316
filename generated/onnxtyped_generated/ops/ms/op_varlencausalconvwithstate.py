# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator VarlenCausalConvWithState."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "VarlenCausalConvWithState")


class VarlenCausalConvWithState(
    Operator, domain="com.microsoft", op_type="VarlenCausalConvWithState"
):
    """CausalConvWithState on samples of unequal length that lie end to end.

    `VarlenCausalConvWithState(input, weight, cumulative_sequence_length, bias?,
    initial_state, capture_count?, kernel_delta?, previous_mask?) -> output, final_state,
    state_update?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.VarlenCausalConvWithState
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The new samples, [tokens, channels].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    weight: Member[Value] = port_member()
    """One filter for each channel, [channels, 1, taps].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    cumulative_sequence_length: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 2. Type `M`: int32.
    """

    bias: Member[Value | None] = port_member()
    """One offset for each channel.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    initial_state: Member[Value] = port_member()
    """Each sample's state before this call.

    Input 4. Type `T`: bfloat16, float, float16.
    """

    capture_count: Member[Value | None] = port_member()
    """How many of each sample's first new tokens to record, [batch].

    Optional input 5. Type `M`: int32.
    """

    kernel_delta: Member[Value | None] = port_member()
    """Changes to the taps that vary by token, for each set of channels.

    Optional input 6. Type `T`: bfloat16, float, float16.
    """

    previous_mask: Member[Value | None] = port_member()
    """With `kernel_delta`, scales what the token before contributes: [tokens, 1].

    Optional input 7. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The filtered samples, [tokens, channels].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    final_state: Member[Value] = port_member()
    """Each sample's state after its last token.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    state_update: Member[Value | None] = port_member()
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """

    activation: AttributeMember[str] = attribute_member()
    """`silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.

    Attribute, by default 'none'.
    """

    delta_offset: AttributeMember[int] = attribute_member()
    """Which of `kernel_delta`'s taps is this token's; the next is for the token before.

    Attribute, by default 0.
    """

    dilation: AttributeMember[int] = attribute_member()
    """The gap in time from one tap to the next.

    Attribute, by default 1.
    """

    group_size: AttributeMember[int] = attribute_member()
    """How many neighboring channels share a change of taps.

    Attribute, by default 1.
    """

    state_update_capacity: AttributeMember[int] = attribute_member()
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        cumulative_sequence_length: str | Value,
        bias: str | Value | None,
        initial_state: str | Value,
        capture_count: str | Value | None = None,
        kernel_delta: str | Value | None = None,
        previous_mask: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        delta_offset: int | None = None,
        dilation: int | None = None,
        group_size: int | None = None,
        state_update_capacity: int | None = None,
    ) -> NodeProto:
        """A checked node `VarlenCausalConvWithState(input, weight, cumulative_sequence_length,
        bias?, initial_state, capture_count?, kernel_delta?, previous_mask?) -> output,
        final_state, state_update?`. Raises `OperatorError`.

        CausalConvWithState on samples of unequal length that lie end to end.

        Args:
            input: The new samples, [tokens, channels].
            weight: One filter for each channel, [channels, 1, taps].
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            bias: One offset for each channel.
            initial_state: Each sample's state before this call.
            capture_count: How many of each sample's first new tokens to record, [batch].
            kernel_delta: Changes to the taps that vary by token, for each set of channels.
            previous_mask: With `kernel_delta`, scales what the token before contributes: [tokens, 1].
            activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies nothing.
            delta_offset: Which of `kernel_delta`'s taps is this token's; the next is for the token before.
            dilation: The gap in time from one tap to the next.
            group_size: How many neighboring channels share a change of taps.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
        """
        return make_node(
            cls,
            [
                input,
                weight,
                cumulative_sequence_length,
                bias,
                initial_state,
                capture_count,
                kernel_delta,
                previous_mask,
            ],
            outputs,
            name,
            {
                "activation": activation,
                "delta_offset": delta_offset,
                "dilation": dilation,
                "group_size": group_size,
                "state_update_capacity": state_update_capacity,
            },
        )
