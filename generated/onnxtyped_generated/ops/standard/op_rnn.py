# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RNN."""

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

SIGNATURES = standard_signatures("", "RNN")


class RNN(Operator, domain="", op_type="RNN"):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, in any opset. Its versions:
    1, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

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

    Y: Member[Value | None] = port_member()
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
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

    layout: AttributeMember[int | None] = attribute_member()
    """0 has time before batch in inputs and outputs; 1 has batch first.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """

    output_sequence: AttributeMember[int | None] = attribute_member()
    """1 demands `Y`; with 0 it may be left out.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """


class RNN_1(Operator, domain="", op_type="RNN"):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 1.

    https://onnx.ai/onnx/operators/onnx__RNN.html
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
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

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

    Y: Member[Value | None] = port_member()
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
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
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        output_sequence: int | None = None,
    ) -> NodeProto:
        """A checked node `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T +
        biases)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, hidden, features].
            R: Weights on the previous state, [directions, hidden, hidden].
            B: The biases of `W` and then those of `R`, [directions, 2 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: What stands in for `tanh`, one name per direction.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            output_sequence: 1 demands `Y`; with 0 it may be left out.
        """
        return make_node(
            cls,
            [X, W, R, B, sequence_lens, initial_h],
            outputs,
            name,
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "output_sequence": output_sequence,
            },
        )


class RNN_7(Operator, domain="", op_type="RNN"):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 7.

    https://onnx.ai/onnx/operators/onnx__RNN.html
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
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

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

    Y: Member[Value | None] = port_member()
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float, float16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float, float16.
    """

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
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

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        R: str | Value,
        B: str | Value | None = None,
        sequence_lens: str | Value | None = None,
        initial_h: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
    ) -> NodeProto:
        """A checked node `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T +
        biases)`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, hidden, features].
            R: Weights on the previous state, [directions, hidden, hidden].
            B: The biases of `W` and then those of `R`, [directions, 2 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: What stands in for `tanh`, one name per direction.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
        """
        return make_node(
            cls,
            [X, W, R, B, sequence_lens, initial_h],
            outputs,
            name,
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
            },
        )


class RNN_14(Operator, domain="", op_type="RNN"):
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__RNN.html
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
    """Weights on the input, [directions, hidden, features].

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, hidden, hidden].

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 2 * hidden].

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

    Y: Member[Value | None] = port_member()
    """The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
    directions, hidden] with `layout`.

    Optional output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Optional output 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `alpha` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The `beta` of each listed activation that takes one, in order.

    Optional attribute.
    """

    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    """What stands in for `tanh`, one name per direction.

    Attribute, by default ('Tanh', 'Tanh').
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
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        layout: int | None = None,
    ) -> NodeProto:
        """A checked node `RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T +
        biases)`.

        Args:
            X: The steps: [time, batch, features], or batch first with `layout`.
            W: Weights on the input, [directions, hidden, features].
            R: Weights on the previous state, [directions, hidden, hidden].
            B: The biases of `W` and then those of `R`, [directions, 2 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: What stands in for `tanh`, one name per direction.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            layout: 0 has time before batch in inputs and outputs; 1 has batch first.
        """
        return make_node(
            cls,
            [X, W, R, B, sequence_lens, initial_h],
            outputs,
            name,
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activations": activations,
                "clip": clip,
                "direction": direction,
                "hidden_size": hidden_size,
                "layout": layout,
            },
        )
