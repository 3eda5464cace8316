# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DynamicQuantizeLSTM."""

from __future__ import annotations

from collections.abc import Sequence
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

SIGNATURES = signatures("com.microsoft", "DynamicQuantizeLSTM")


class DynamicQuantizeLSTM(Operator, domain="com.microsoft", op_type="DynamicQuantizeLSTM"):
    """An LSTM with 8-bit weights, which quantizes its activations as it runs.

    `DynamicQuantizeLSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?, W_scale,
    W_zero_point, R_scale, R_zero_point) -> Y?, Y_h?, Y_c?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeLSTM
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: float.
    """

    W: Member[Value] = port_member()
    """Quantized weights on the input, transposed from LSTM's: [directions, features, 4 *
    hidden].

    Input 1. Type `T2`: int8, uint8.
    """

    R: Member[Value] = port_member()
    """Quantized weights on the previous state, [directions, hidden, 4 * hidden].

    Input 2. Type `T2`: int8, uint8.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: float.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """

    initial_h: Member[Value | None] = port_member()
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: float.
    """

    initial_c: Member[Value | None] = port_member()
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: float.
    """

    P: Member[Value | None] = port_member()
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: float.
    """

    W_scale: Member[Value] = port_member()
    """The real size of one step of `W`: per direction, or per direction and column.

    Input 8. Type `T`: float.
    """

    W_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `W`, shaped like its scale.

    Input 9. Type `T2`: int8, uint8.
    """

    R_scale: Member[Value] = port_member()
    """The real size of one step of `R`: per direction, or per direction and column.

    Input 10. Type `T`: float.
    """

    R_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `R`, shaped like its scale.

    Input 11. Type `T2`: int8, uint8.
    """

    Y: Member[Value | None] = port_member()
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: float.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: float.
    """

    Y_c: Member[Value | None] = port_member()
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: float.
    """

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Three names per direction: for the gates, the candidate and the cell's output; unset,
    Sigmoid, Tanh, Tanh.

    Optional attribute.
    """

    clip: AttributeMember[float | None] = attribute_member()
    """Limits what enters each activation to plus or minus this; unset, no limit.

    Optional attribute.
    """

    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    """Which way time is read; `bidirectional` does both, with two sets of weights.

    Attribute, by default 'forward'.
    """

    hidden_size: AttributeMember[int | None] = attribute_member()
    """The width of the state.

    Optional attribute.
    """

    input_forget: AttributeMember[int] = attribute_member()
    """1 ties the forget gate to 1 minus the input gate.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None,
        sequence_lens: str | Value | None,
        initial_h: str | Value | None,
        initial_c: str | Value | None,
        P: str | Value | None,
        W_scale: str | Value,
        W_zero_point: str | Value,
        R_scale: str | Value,
        R_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        input_forget: int | None = None,
    ) -> NodeProto:
        """A checked node `DynamicQuantizeLSTM(X, W, R, B?, sequence_lens?, initial_h?,
        initial_c?, P?, W_scale, W_zero_point, R_scale, R_zero_point) -> Y?, Y_h?, Y_c?`.
        Raises `OperatorError`.

        An LSTM with 8-bit weights, which quantizes its activations as it runs.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Quantized weights on the input, transposed from LSTM's: [directions, features, 4 * hidden].
            R: Quantized weights on the previous state, [directions, hidden, 4 * hidden].
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            W_scale: The real size of one step of `W`: per direction, or per direction and column.
            W_zero_point: The code that means 0.0 in `W`, shaped like its scale.
            R_scale: The real size of one step of `R`: per direction, or per direction and column.
            R_zero_point: The code that means 0.0 in `R`, shaped like its scale.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
        """
        return make_node(
            cls,
            [
                X,
                W,
                R,
                B,
                sequence_lens,
                initial_h,
                initial_c,
                P,
                W_scale,
                W_zero_point,
                R_scale,
                R_zero_point,
            ],
            outputs,
            name,
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "input_forget": input_forget,
            },
        )
