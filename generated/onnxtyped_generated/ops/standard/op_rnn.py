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
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    Y: Member[Value | None] = port_member()
    Y_h: Member[Value | None] = port_member()
    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    clip: AttributeMember[float | None] = attribute_member()
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    hidden_size: AttributeMember[int | None] = attribute_member()
    layout: AttributeMember[int | None] = attribute_member()
    output_sequence: AttributeMember[int | None] = attribute_member()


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
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    Y: Member[Value | None] = port_member()
    Y_h: Member[Value | None] = port_member()
    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    clip: AttributeMember[float | None] = attribute_member()
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    hidden_size: AttributeMember[int | None] = attribute_member()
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
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    Y: Member[Value | None] = port_member()
    Y_h: Member[Value | None] = port_member()
    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    clip: AttributeMember[float | None] = attribute_member()
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    hidden_size: AttributeMember[int | None] = attribute_member()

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
    W: Member[Value] = port_member()
    R: Member[Value] = port_member()
    B: Member[Value | None] = port_member()
    sequence_lens: Member[Value | None] = port_member()
    initial_h: Member[Value | None] = port_member()
    Y: Member[Value | None] = port_member()
    Y_h: Member[Value | None] = port_member()
    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    activations: AttributeMember[tuple[str, ...]] = attribute_member()
    clip: AttributeMember[float | None] = attribute_member()
    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    hidden_size: AttributeMember[int | None] = attribute_member()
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
