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
    """`LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`, in
    any opset. Its versions: 1, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    R: Member[Value] = port_member()
    """Input 2."""

    B: Member[Value | None] = port_member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = port_member()
    """Optional input 4."""

    initial_h: Member[Value | None] = port_member()
    """Optional input 5."""

    initial_c: Member[Value | None] = port_member()
    """Optional input 6."""

    P: Member[Value | None] = port_member()
    """Optional input 7."""

    Y: Member[Value | None] = port_member()
    """Optional output 0."""

    Y_h: Member[Value | None] = port_member()
    """Optional output 1."""

    Y_c: Member[Value | None] = port_member()
    """Optional output 2."""

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    clip: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    """Attribute, by default 'forward'."""

    hidden_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    input_forget: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    layout: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 14: attribute, by default 0."""

    output_sequence: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""


class LSTM_1(Operator, domain="", op_type="LSTM"):
    """`LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 1.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    R: Member[Value] = port_member()
    """Input 2."""

    B: Member[Value | None] = port_member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = port_member()
    """Optional input 4."""

    initial_h: Member[Value | None] = port_member()
    """Optional input 5."""

    initial_c: Member[Value | None] = port_member()
    """Optional input 6."""

    P: Member[Value | None] = port_member()
    """Optional input 7."""

    Y: Member[Value | None] = port_member()
    """Optional output 0."""

    Y_h: Member[Value | None] = port_member()
    """Optional output 1."""

    Y_c: Member[Value | None] = port_member()
    """Optional output 2."""

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    clip: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    """Attribute, by default 'forward'."""

    hidden_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    input_forget: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    output_sequence: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
    """`LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 7.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7,)
    _made_for = 7

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    R: Member[Value] = port_member()
    """Input 2."""

    B: Member[Value | None] = port_member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = port_member()
    """Optional input 4."""

    initial_h: Member[Value | None] = port_member()
    """Optional input 5."""

    initial_c: Member[Value | None] = port_member()
    """Optional input 6."""

    P: Member[Value | None] = port_member()
    """Optional input 7."""

    Y: Member[Value | None] = port_member()
    """Optional output 0."""

    Y_h: Member[Value | None] = port_member()
    """Optional output 1."""

    Y_c: Member[Value | None] = port_member()
    """Optional output 2."""

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    clip: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    """Attribute, by default 'forward'."""

    hidden_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    input_forget: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
    """`LSTM(X, W, R, B?, sequence_lens?, initial_h?, initial_c?, P?) -> Y?, Y_h?, Y_c?`,
    version 14 or 22.

    https://onnx.ai/onnx/operators/onnx__LSTM.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    R: Member[Value] = port_member()
    """Input 2."""

    B: Member[Value | None] = port_member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = port_member()
    """Optional input 4."""

    initial_h: Member[Value | None] = port_member()
    """Optional input 5."""

    initial_c: Member[Value | None] = port_member()
    """Optional input 6."""

    P: Member[Value | None] = port_member()
    """Optional input 7."""

    Y: Member[Value | None] = port_member()
    """Optional output 0."""

    Y_h: Member[Value | None] = port_member()
    """Optional output 1."""

    Y_c: Member[Value | None] = port_member()
    """Optional output 2."""

    activation_alpha: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activation_beta: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    activations: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    clip: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    direction: AttributeMember[Literal["forward", "reverse", "bidirectional"]] = attribute_member()
    """Attribute, by default 'forward'."""

    hidden_size: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    input_forget: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    layout: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
