# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GRU."""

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

SIGNATURES = standard_signatures("", "GRU")


class GRU(Operator, domain="", op_type="GRU"):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, in any opset. Its versions:
    1, 3, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The steps: [time, batch, features], or batch first with `layout`.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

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

    From opset 1: output 1. From opset 3: optional output 1. Type `T`: double, float,
    float16. From opset 22 also bfloat16.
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
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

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

    layout: AttributeMember[int | None] = attribute_member()
    """0 has time before batch in inputs and outputs; 1 has batch first.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """

    linear_before_reset: AttributeMember[int | None] = attribute_member()
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

    From opset 1: absent (None). From opset 3: attribute, by default 0.
    """

    output_sequence: AttributeMember[int | None] = attribute_member()
    """1 demands `Y`; with 0 it may be left out.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """


class GRU_1(Operator, domain="", op_type="GRU"):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h`, version 1.

    https://onnx.ai/onnx/operators/onnx__GRU.html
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
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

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

    Y_h: Member[Value] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Output 1. Type `T`: double, float, float16.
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
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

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
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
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


class GRU_3(Operator, domain="", op_type="GRU"):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 3.

    https://onnx.ai/onnx/operators/onnx__GRU.html
    """

    __slots__ = ()
    _made_for = 3
    _versions = (3,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float, float16.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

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

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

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

    linear_before_reset: AttributeMember[int] = attribute_member()
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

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
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: Sequence[float] | None = None,
        activation_beta: Sequence[float] | None = None,
        activations: Names | None = None,
        clip: float | None = None,
        direction: Literal["forward", "reverse", "bidirectional"] | None = None,
        hidden_size: int | None = None,
        linear_before_reset: int | None = None,
        output_sequence: int | None = None,
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0 before.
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
                "linear_before_reset": linear_before_reset,
                "output_sequence": output_sequence,
            },
        )


class GRU_7(Operator, domain="", op_type="GRU"):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 7.

    https://onnx.ai/onnx/operators/onnx__GRU.html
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
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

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

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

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

    linear_before_reset: AttributeMember[int] = attribute_member()
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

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
        linear_before_reset: int | None = None,
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0 before.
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
                "linear_before_reset": linear_before_reset,
            },
        )


class GRU_14(Operator, domain="", op_type="GRU"):
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each
    step: `h = z * h + (1 - z) * candidate`.

    `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__GRU.html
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
    """Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
    reset, candidate.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 6 * hidden].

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

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.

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

    layout: AttributeMember[int] = attribute_member()
    """0 has time before batch in inputs and outputs; 1 has batch first.

    Attribute, by default 0.
    """

    linear_before_reset: AttributeMember[int] = attribute_member()
    """1 resets the state after `R` has acted on it, as PyTorch does; 0 before.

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
        linear_before_reset: int | None = None,
    ) -> NodeProto:
        """A checked node `GRU(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`. Raises
        `OperatorError`.

        Runs a gated recurrent unit over a sequence, blending old state and candidate at
        each step: `h = z * h + (1 - z) * candidate`.

        Args:
            X: The steps: [time, batch, features], or batch first with `layout`.
            W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update, reset, candidate.
            R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 6 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            activation_alpha: The `alpha` of each listed activation that takes one, in order.
            activation_beta: The `beta` of each listed activation that takes one, in order.
            activations: Two names per direction: for the gates and the candidate; unset, Sigmoid, Tanh.
            clip: Limits what enters each activation to plus or minus this; unset, no limit.
            direction: Which way time is read; `bidirectional` does both, with two sets of weights.
            hidden_size: The width of the state.
            layout: 0 has time before batch in inputs and outputs; 1 has batch first.
            linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0 before.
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
                "linear_before_reset": linear_before_reset,
            },
        )
