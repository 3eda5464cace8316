# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RNN."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (
            Port("X", "X", "single", "T"),
            Port("W", "W", "single", "T"),
            Port("R", "R", "single", "T"),
            Port("B", "B", "optional", "T"),
            Port("sequence_lens", "sequence_lens", "optional", "T1"),
            Port("initial_h", "initial_h", "optional", "T"),
        ),
        (
            Port("Y", "Y", "optional", "T"),
            Port("Y_h", "Y_h", "optional", "T"),
        ),
        {
            "activation_alpha": Setting(AttributeType.FLOATS),
            "activation_beta": Setting(AttributeType.FLOATS),
            "activations": Setting(AttributeType.STRINGS, default=("Tanh", "Tanh")),
            "clip": Setting(AttributeType.FLOAT),
            "direction": Setting(
                AttributeType.STRING,
                choices=("forward", "reverse", "bidirectional"),
                default="forward",
            ),
            "hidden_size": Setting(AttributeType.INT),
            "output_sequence": Setting(AttributeType.INT, default=0),
        },
        (3, 6),
        (0, 2),
        {"T": "tensor(double)|tensor(float)|tensor(float16)", "T1": "tensor(int32)"},
    ),
    Signature(
        7,
        (
            Port("X", "X", "single", "T"),
            Port("W", "W", "single", "T"),
            Port("R", "R", "single", "T"),
            Port("B", "B", "optional", "T"),
            Port("sequence_lens", "sequence_lens", "optional", "T1"),
            Port("initial_h", "initial_h", "optional", "T"),
        ),
        (
            Port("Y", "Y", "optional", "T"),
            Port("Y_h", "Y_h", "optional", "T"),
        ),
        {
            "activation_alpha": Setting(AttributeType.FLOATS),
            "activation_beta": Setting(AttributeType.FLOATS),
            "activations": Setting(AttributeType.STRINGS, default=("Tanh", "Tanh")),
            "clip": Setting(AttributeType.FLOAT),
            "direction": Setting(
                AttributeType.STRING,
                choices=("forward", "reverse", "bidirectional"),
                default="forward",
            ),
            "hidden_size": Setting(AttributeType.INT),
        },
        (3, 6),
        (0, 2),
        {"T": "tensor(double)|tensor(float)|tensor(float16)", "T1": "tensor(int32)"},
    ),
    Signature(
        14,
        (
            Port("X", "X", "single", "T"),
            Port("W", "W", "single", "T"),
            Port("R", "R", "single", "T"),
            Port("B", "B", "optional", "T"),
            Port("sequence_lens", "sequence_lens", "optional", "T1"),
            Port("initial_h", "initial_h", "optional", "T"),
        ),
        (
            Port("Y", "Y", "optional", "T"),
            Port("Y_h", "Y_h", "optional", "T"),
        ),
        {
            "activation_alpha": Setting(AttributeType.FLOATS),
            "activation_beta": Setting(AttributeType.FLOATS),
            "activations": Setting(AttributeType.STRINGS, default=("Tanh", "Tanh")),
            "clip": Setting(AttributeType.FLOAT),
            "direction": Setting(
                AttributeType.STRING,
                choices=("forward", "reverse", "bidirectional"),
                default="forward",
            ),
            "hidden_size": Setting(AttributeType.INT),
            "layout": Setting(AttributeType.INT, default=0),
        },
        (3, 6),
        (0, 2),
        {"T": "tensor(double)|tensor(float)|tensor(float16)", "T1": "tensor(int32)"},
    ),
    Signature(
        22,
        (
            Port("X", "X", "single", "T"),
            Port("W", "W", "single", "T"),
            Port("R", "R", "single", "T"),
            Port("B", "B", "optional", "T"),
            Port("sequence_lens", "sequence_lens", "optional", "T1"),
            Port("initial_h", "initial_h", "optional", "T"),
        ),
        (
            Port("Y", "Y", "optional", "T"),
            Port("Y_h", "Y_h", "optional", "T"),
        ),
        {
            "activation_alpha": Setting(AttributeType.FLOATS),
            "activation_beta": Setting(AttributeType.FLOATS),
            "activations": Setting(AttributeType.STRINGS, default=("Tanh", "Tanh")),
            "clip": Setting(AttributeType.FLOAT),
            "direction": Setting(
                AttributeType.STRING,
                choices=("forward", "reverse", "bidirectional"),
                default="forward",
            ),
            "hidden_size": Setting(AttributeType.INT),
            "layout": Setting(AttributeType.INT, default=0),
        },
        (3, 6),
        (0, 2),
        {
            "T": "tensor(bfloat16)|tensor(double)|tensor(float)|tensor(float16)",
            "T1": "tensor(int32)",
        },
    ),
)


class RNN(Operator, domain="", op_type="RNN"):
    """`RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, in any opset. Its versions:
    1, 7, 14, 22.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    W: Member[Value] = member()
    """Input 1."""

    R: Member[Value] = member()
    """Input 2."""

    B: Member[Value | None] = member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = member()
    """Optional input 4."""

    initial_h: Member[Value | None] = member()
    """Optional input 5."""

    Y: Member[Value | None] = member()
    """Optional output 0."""

    Y_h: Member[Value | None] = member()
    """Optional output 1."""

    activation_alpha: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activation_beta: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activations: Member[tuple[str, ...]] = member()
    """Attribute, by default ('Tanh', 'Tanh')."""

    clip: Member[float | None] = member()
    """Optional attribute."""

    direction: Member[Literal["forward", "reverse", "bidirectional"]] = member()
    """Attribute, by default 'forward'."""

    hidden_size: Member[int | None] = member()
    """Optional attribute."""

    layout: Member[int | None] = member()
    """From opset 1: absent (None). From opset 14: attribute, by default 0."""

    output_sequence: Member[int | None] = member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""


class RNN_1(Operator, domain="", op_type="RNN"):
    """`RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 1.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    W: Member[Value] = member()
    """Input 1."""

    R: Member[Value] = member()
    """Input 2."""

    B: Member[Value | None] = member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = member()
    """Optional input 4."""

    initial_h: Member[Value | None] = member()
    """Optional input 5."""

    Y: Member[Value | None] = member()
    """Optional output 0."""

    Y_h: Member[Value | None] = member()
    """Optional output 1."""

    activation_alpha: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activation_beta: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activations: Member[tuple[str, ...]] = member()
    """Attribute, by default ('Tanh', 'Tanh')."""

    clip: Member[float | None] = member()
    """Optional attribute."""

    direction: Member[Literal["forward", "reverse", "bidirectional"]] = member()
    """Attribute, by default 'forward'."""

    hidden_size: Member[int | None] = member()
    """Optional attribute."""

    output_sequence: Member[int] = member()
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
    """`RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 7.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7,)

    X: Member[Value] = member()
    """Input 0."""

    W: Member[Value] = member()
    """Input 1."""

    R: Member[Value] = member()
    """Input 2."""

    B: Member[Value | None] = member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = member()
    """Optional input 4."""

    initial_h: Member[Value | None] = member()
    """Optional input 5."""

    Y: Member[Value | None] = member()
    """Optional output 0."""

    Y_h: Member[Value | None] = member()
    """Optional output 1."""

    activation_alpha: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activation_beta: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activations: Member[tuple[str, ...]] = member()
    """Attribute, by default ('Tanh', 'Tanh')."""

    clip: Member[float | None] = member()
    """Optional attribute."""

    direction: Member[Literal["forward", "reverse", "bidirectional"]] = member()
    """Attribute, by default 'forward'."""

    hidden_size: Member[int | None] = member()
    """Optional attribute."""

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
    """`RNN(X, W, R, B?, sequence_lens?, initial_h?) -> Y?, Y_h?`, version 14 or 22.

    https://onnx.ai/onnx/operators/onnx__RNN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14, 22)

    X: Member[Value] = member()
    """Input 0."""

    W: Member[Value] = member()
    """Input 1."""

    R: Member[Value] = member()
    """Input 2."""

    B: Member[Value | None] = member()
    """Optional input 3."""

    sequence_lens: Member[Value | None] = member()
    """Optional input 4."""

    initial_h: Member[Value | None] = member()
    """Optional input 5."""

    Y: Member[Value | None] = member()
    """Optional output 0."""

    Y_h: Member[Value | None] = member()
    """Optional output 1."""

    activation_alpha: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activation_beta: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    activations: Member[tuple[str, ...]] = member()
    """Attribute, by default ('Tanh', 'Tanh')."""

    clip: Member[float | None] = member()
    """Optional attribute."""

    direction: Member[Literal["forward", "reverse", "bidirectional"]] = member()
    """Attribute, by default 'forward'."""

    hidden_size: Member[int | None] = member()
    """Optional attribute."""

    layout: Member[int] = member()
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
