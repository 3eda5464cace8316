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
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """

    initial_h: Member[Value | None] = port_member()
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    initial_c: Member[Value | None] = port_member()
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    P: Member[Value | None] = port_member()
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value | None] = port_member()
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y_c: Member[Value | None] = port_member()
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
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

    layout: AttributeMember[int | None] = attribute_member()
    """0 has time before batch in inputs and outputs; 1 has batch first.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """

    output_sequence: AttributeMember[int | None] = attribute_member()
    """1 demands `Y`; with 0 it may be left out.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """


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
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """

    initial_h: Member[Value | None] = port_member()
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """

    initial_c: Member[Value | None] = port_member()
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16.
    """

    P: Member[Value | None] = port_member()
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16.
    """

    Y: Member[Value | None] = port_member()
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """

    Y_c: Member[Value | None] = port_member()
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16.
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

    output_sequence: AttributeMember[int] = attribute_member()
    """1 demands `Y`; with 0 it may be left out.

    Attribute, by default 0.
    """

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
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """

    initial_h: Member[Value | None] = port_member()
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16.
    """

    initial_c: Member[Value | None] = port_member()
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16.
    """

    P: Member[Value | None] = port_member()
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16.
    """

    Y: Member[Value | None] = port_member()
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """

    Y_c: Member[Value | None] = port_member()
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16.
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
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """

    initial_h: Member[Value | None] = port_member()
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    initial_c: Member[Value | None] = port_member()
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    P: Member[Value | None] = port_member()
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value | None] = port_member()
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y_c: Member[Value | None] = port_member()
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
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

    layout: AttributeMember[int] = attribute_member()
    """0 has time before batch in inputs and outputs; 1 has batch first.

    Attribute, by default 0.
    """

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
