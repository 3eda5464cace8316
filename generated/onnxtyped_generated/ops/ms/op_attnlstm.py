# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator AttnLSTM."""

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

SIGNATURES = signatures("com.microsoft", "AttnLSTM")


class AttnLSTM(Operator, domain="com.microsoft", op_type="AttnLSTM"):
    """An LSTM that at every step attends to a memory, with Bahdanau's additive scores.

    `AttnLSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?, QW?, MW?, V?, M?,
    memory_seq_lens?, AW?) -> Y?, Y_h?, Y_c?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.AttnLSTM
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The steps, time first: [time, batch, features].

    Input 0. Type `T`: double, float.
    """

    W: Member[Value] = port_member()
    """Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
    output, forget, cell.

    Input 1. Type `T`: double, float.
    """

    R: Member[Value] = port_member()
    """Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.

    Input 2. Type `T`: double, float.
    """

    B: Member[Value | None] = port_member()
    """The biases of `W` and then those of `R`, [directions, 8 * hidden].

    Optional input 3. Type `T`: double, float.
    """

    sequence_lens: Member[Value | None] = port_member()
    """How many steps of each sample are real, [batch]; absent, all.

    Optional input 4. Type `T1`: int32.
    """

    initial_h: Member[Value | None] = port_member()
    """The hidden state to begin with, shaped like `Y_h`; absent, zeros.

    Optional input 5. Type `T`: double, float.
    """

    initial_c: Member[Value | None] = port_member()
    """The cell state to begin with, shaped like `Y_c`; absent, zeros.

    Optional input 6. Type `T`: double, float.
    """

    P: Member[Value | None] = port_member()
    """Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
    output, forget.

    Optional input 7. Type `T`: double, float.
    """

    QW: Member[Value | None] = port_member()
    """Projects the state into a query, [directions, hidden, attention width].

    Optional input 8. Type `T`: double, float.
    """

    MW: Member[Value | None] = port_member()
    """Projects the memory into keys, [directions, memory width, attention width].

    Optional input 9. Type `T`: double, float.
    """

    V: Member[Value | None] = port_member()
    """Reduces `tanh(key + query)` to a score, [directions, attention width].

    Optional input 10. Type `T`: double, float.
    """

    M: Member[Value | None] = port_member()
    """The memory to attend to, [batch, steps, memory width].

    Optional input 11. Type `T`: double, float.
    """

    memory_seq_lens: Member[Value | None] = port_member()
    """How many steps of each memory are real, [batch].

    Optional input 12. Type `T1`: int32.
    """

    AW: Member[Value | None] = port_member()
    """Blends state and context into what the next step is fed, [directions, memory width +
    hidden, result width].

    Optional input 13. Type `T`: double, float.
    """

    Y: Member[Value | None] = port_member()
    """The hidden state after every step, [time, directions, batch, hidden].

    Optional output 0. Type `T`: double, float.
    """

    Y_h: Member[Value | None] = port_member()
    """The final hidden state, [directions, batch, hidden].

    Optional output 1. Type `T`: double, float.
    """

    Y_c: Member[Value | None] = port_member()
    """The final cell state, shaped like `Y_h`.

    Optional output 2. Type `T`: double, float.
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
        QW: str | Value | None = None,
        MW: str | Value | None = None,
        V: str | Value | None = None,
        M: str | Value | None = None,
        memory_seq_lens: str | Value | None = None,
        AW: str | Value | None = None,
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
        """A checked node `AttnLSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?,
        QW?, MW?, V?, M?, memory_seq_lens?, AW?) -> Y?, Y_h?, Y_c?`. Raises `OperatorError`.

        An LSTM that at every step attends to a memory, with Bahdanau's additive scores.

        Args:
            X: The steps, time first: [time, batch, features].
            W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input, output, forget, cell.
            R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`.
            B: The biases of `W` and then those of `R`, [directions, 8 * hidden].
            sequence_lens: How many steps of each sample are real, [batch]; absent, all.
            initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros.
            initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros.
            P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input, output, forget.
            QW: Projects the state into a query, [directions, hidden, attention width].
            MW: Projects the memory into keys, [directions, memory width, attention width].
            V: Reduces `tanh(key + query)` to a score, [directions, attention width].
            M: The memory to attend to, [batch, steps, memory width].
            memory_seq_lens: How many steps of each memory are real, [batch].
            AW: Blends state and context into what the next step is fed, [directions, memory width + hidden, result width].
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
            [X, W, R, B, sequence_lens, initial_h, initial_c, P, QW, MW, V, M, memory_seq_lens, AW],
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
