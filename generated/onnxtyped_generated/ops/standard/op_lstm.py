# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LSTM."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "LSTM")


class LSTM(Operator, domain="", op_type="LSTM"):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`, in
    any opset. Its versions: 1, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    initial_c: Member[Value | None] = port_member()
    P: Member[Value | None] = port_member()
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
    layout: AttributeMember[int | None] = attribute_member()
    output_sequence: AttributeMember[int | None] = attribute_member()


class LSTM_1(Operator, domain="", op_type="LSTM"):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 1.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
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
    output_sequence: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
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
        output_sequence: int | None = None,
    ) -> NodeProto:
        """A checked node `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?,
        Y_h?, Y_c?`. Raises `OperatorError`.

        Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
        then `h = output * tanh(c)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
            output_sequence: 1 demands `Y`; with 0 it may be left out.
        """
        return make_node(
            cls,
            [X, W, R, B, sequence_lens, initial_h, initial_c, P],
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
                "output_sequence": output_sequence,
            },
        )


class LSTM_7(Operator, domain="", op_type="LSTM"):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 7.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _made_for = 7
    _versions = (7,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    initial_c: Member[Value | None] = port_member()
    P: Member[Value | None] = port_member()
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
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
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
        """A checked node `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?,
        Y_h?, Y_c?`. Raises `OperatorError`.

        Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
        then `h = output * tanh(c)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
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
            [X, W, R, B, sequence_lens, initial_h, initial_c, P],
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


class LSTM_14(Operator, domain="", op_type="LSTM"):
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
    then `h = output * tanh(c)`.

    `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (14, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    initial_c: Member[Value | None] = port_member()
    P: Member[Value | None] = port_member()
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
    layout: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        initial_c: str | Value | None = None,
        P: str | Value | None = None,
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
        layout: int | None = None,
    ) -> NodeProto:
        """A checked node `LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?,
        Y_h?, Y_c?`. Raises `OperatorError`.

        Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`,
        then `h = output * tanh(c)`.

        Args:
            X: The steps: [time, batch, features], or batch first with `layout`.
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Three names per direction: for the gates, the candidate and the cell's output; unset, Sigmoid, Tanh, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            input_forget: 1 ties the forget gate to 1 minus the input gate.
            layout: 0 has time before batch in inputs and outputs; 1 has batch first.
        """
        return make_node(
            cls,
            [X, W, R, B, sequence_lens, initial_h, initial_c, P],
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
                "layout": layout,
            },
        )
