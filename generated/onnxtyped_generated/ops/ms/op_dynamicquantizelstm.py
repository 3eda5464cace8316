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
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    initial_c: Member[Value | None] = port_member()
    P: Member[Value | None] = port_member()
    W_scale: Member[Value] = port_member()
    W_zero_point: Member[Value] = port_member()
    R_scale: Member[Value] = port_member()
    R_zero_point: Member[Value] = port_member()
    Y: Member[Value | None] = port_member()
    Y_h: Member[Value | None] = port_member()
    Y_c: Member[Value | None] = port_member()
    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    clip: AttributeMember[float | None] = attribute_member()
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    hidden_size: AttributeMember[int | None] = attribute_member()
    input_forget: AttributeMember[int] = attribute_member()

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
