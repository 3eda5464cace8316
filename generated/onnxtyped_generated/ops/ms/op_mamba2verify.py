# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Mamba2Verify."""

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

SIGNATURES = signatures("com.microsoft", "Mamba2Verify")


class Mamba2Verify(Operator, domain="com.microsoft", op_type="Mamba2Verify"):
    """Runs a Mamba2 mixer over one sequence's draft tokens, saving the state after each so
    that any can be resumed.

    `Mamba2Verify(projection, conv_state, ssm_state, conv_weight, conv_bias, dt_bias,
    A_negative, D, norm_weight, state_row) -> Y, conv_snapshots, ssm_snapshots, xbc?,
    readout?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Mamba2Verify
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    projection: Member[Value] = port_member()
    """A row for each token: its gate, the convolution's input and the time steps, side by
    side.

    Input 0. Type `T`: bfloat16.
    """

    conv_state: Member[Value] = port_member()
    """The convolution's saved histories, [slots, channels, 3].

    Input 1. Type `T`: bfloat16.
    """

    ssm_state: Member[Value] = port_member()
    """The recurrence's saved states, one for each slot.

    Input 2. Type `F`: float.
    """

    conv_weight: Member[Value] = port_member()
    """Four taps for each channel.

    Input 3. Type `T`: bfloat16.
    """

    conv_bias: Member[Value] = port_member()
    """One offset for each channel.

    Input 4. Type `T`: bfloat16.
    """

    dt_bias: Member[Value] = port_member()
    """Added to each head's time step ahead of its activation.

    Input 5. Type `F`: float.
    """

    A_negative: Member[Value] = port_member()
    """Each head's rate of fading, as a negative number.

    Input 6. Type `F`: float.
    """

    D: Member[Value] = port_member()
    """How much of each head's input bypasses the state.

    Input 7. Type `F`: float.
    """

    norm_weight: Member[Value] = port_member()
    """The gain of the closing RMS normalization.

    Input 8. Type `F`: float.
    """

    state_row: Member[Value] = port_member()
    """Which slot to resume from.

    Input 9. Type `I`: int32.
    """

    Y: Member[Value] = port_member()
    """The mixer's result, a row for each token.

    Output 0. Type `T`: bfloat16.
    """

    conv_snapshots: Member[Value] = port_member()
    """The convolution's history after each token.

    Output 1. Type `T`: bfloat16.
    """

    ssm_snapshots: Member[Value] = port_member()
    """The recurrence's state after each token.

    Output 2. Type `F`: float.
    """

    xbc: Member[Value | None] = port_member()
    """The activated convolution, for inspection.

    Optional output 3. Type `T`: bfloat16.
    """

    readout: Member[Value | None] = port_member()
    """What the recurrence gave ahead of the gate, for inspection.

    Optional output 4. Type `F`: float.
    """

    d_state: AttributeMember[int] = attribute_member()
    """How many state values each feature has.

    Attribute, by default 128.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root in normalizing.

    Attribute, by default 1e-05.
    """

    head_dim: AttributeMember[int] = attribute_member()
    """How many features a head has.

    Attribute, by default 64.
    """

    heads: AttributeMember[int] = attribute_member()
    """How many heads there are.

    Required attribute.
    """

    n_groups: AttributeMember[int] = attribute_member()
    """How many sets of heads there are, each sharing its projections and statistics.

    Required attribute.
    """

    time_step_min: AttributeMember[float] = attribute_member()
    """The floor on a time step.

    Attribute, by default 0.001.
    """

    @classmethod
    def make(
        cls,
        projection: str | Value,
        conv_state: str | Value,
        ssm_state: str | Value,
        conv_weight: str | Value,
        conv_bias: str | Value,
        dt_bias: str | Value,
        A_negative: str | Value,
        D: str | Value,
        norm_weight: str | Value,
        state_row: str | Value,
        *,
        outputs: Names,
        name: str = "",
        d_state: int | None = None,
        epsilon: float | None = None,
        head_dim: int | None = None,
        heads: int,
        n_groups: int,
        time_step_min: float | None = None,
    ) -> NodeProto:
        """A checked node `Mamba2Verify(projection, conv_state, ssm_state, conv_weight,
        conv_bias, dt_bias, A_negative, D, norm_weight, state_row) -> Y, conv_snapshots,
        ssm_snapshots, xbc?, readout?`. Raises `OperatorError`.

        Runs a Mamba2 mixer over one sequence's draft tokens, saving the state after each so
        that any can be resumed.

        Args:
            projection: A row for each token: its gate, the convolution's input and the time steps, side by side.
            conv_state: The convolution's saved histories, [slots, channels, 3].
            ssm_state: The recurrence's saved states, one for each slot.
            conv_weight: Four taps for each channel.
            conv_bias: One offset for each channel.
            dt_bias: Added to each head's time step ahead of its activation.
            A_negative: Each head's rate of fading, as a negative number.
            D: How much of each head's input bypasses the state.
            norm_weight: The gain of the closing RMS normalization.
            state_row: Which slot to resume from.
            d_state: How many state values each feature has.
            epsilon: A small amount added under the square root in normalizing.
            head_dim: How many features a head has.
            heads: How many heads there are.
            n_groups: How many sets of heads there are, each sharing its projections and statistics.
            time_step_min: The floor on a time step.
        """
        return make_node(
            cls,
            [
                projection,
                conv_state,
                ssm_state,
                conv_weight,
                conv_bias,
                dt_bias,
                A_negative,
                D,
                norm_weight,
                state_row,
            ],
            outputs,
            name,
            {
                "d_state": d_state,
                "epsilon": epsilon,
                "head_dim": head_dim,
                "heads": heads,
                "n_groups": n_groups,
                "time_step_min": time_step_min,
            },
        )
