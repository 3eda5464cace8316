# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BatchNormalization."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "BatchNormalization")


class BatchNormalization(Operator, domain="", op_type="BatchNormalization"):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, input_mean, input_var) -> Y, running_mean?,
    running_var?`, in any opset. Its versions: 1, 6, 7, 9, 14, 15.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value] = port_member()
    input_mean: Member[Value | None] = port_member()
    input_var: Member[Value | None] = port_member()
    mean: Member[Value | None] = port_member()
    var: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    running_mean: Member[Value | None] = port_member()
    running_var: Member[Value | None] = port_member()
    saved_mean: Member[Value | None] = port_member()
    saved_var: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    momentum: AttributeMember[float] = attribute_member()
    training_mode: AttributeMember[int | None] = attribute_member()
    spatial: AttributeMember[int | None] = attribute_member()
    is_test: AttributeMember[int | None] = attribute_member()
    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()


class BatchNormalization_1(Operator, domain="", op_type="BatchNormalization"):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 1.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value] = port_member()
    mean: Member[Value] = port_member()
    var: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    running_mean: Member[Value | None] = port_member()
    running_var: Member[Value | None] = port_member()
    saved_mean: Member[Value | None] = port_member()
    saved_var: Member[Value | None] = port_member()
    consumed_inputs: AttributeMember[tuple[int, ...]] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()
    is_test: AttributeMember[int] = attribute_member()
    momentum: AttributeMember[float] = attribute_member()
    spatial: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int],
        epsilon: float | None = None,
        is_test: int | None = None,
        momentum: float | None = None,
        spatial: int | None = None,
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            epsilon: A small amount added under the square root, so that flat data divides safely.
            is_test: 1 for inference, 0 for training.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            spatial: 1 keeps statistics per channel; 0 per channel and position.
        """
        return make_node(
            cls,
            [X, scale, B, mean, var],
            outputs,
            name,
            {
                "consumed_inputs": consumed_inputs,
                "epsilon": epsilon,
                "is_test": is_test,
                "momentum": momentum,
                "spatial": spatial,
            },
        )


class BatchNormalization_6(Operator, domain="", op_type="BatchNormalization"):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 6.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (6,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value] = port_member()
    mean: Member[Value] = port_member()
    var: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    running_mean: Member[Value | None] = port_member()
    running_var: Member[Value | None] = port_member()
    saved_mean: Member[Value | None] = port_member()
    saved_var: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    is_test: AttributeMember[int] = attribute_member()
    momentum: AttributeMember[float] = attribute_member()
    spatial: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        is_test: int | None = None,
        momentum: float | None = None,
        spatial: int | None = None,
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            is_test: 1 for inference, 0 for training.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            spatial: 1 keeps statistics per channel; 0 per channel and position.
        """
        return make_node(
            cls,
            [X, scale, B, mean, var],
            outputs,
            name,
            {"epsilon": epsilon, "is_test": is_test, "momentum": momentum, "spatial": spatial},
        )


class BatchNormalization_7(Operator, domain="", op_type="BatchNormalization"):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 7.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _made_for = 7
    _versions = (7,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value] = port_member()
    mean: Member[Value] = port_member()
    var: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    running_mean: Member[Value | None] = port_member()
    running_var: Member[Value | None] = port_member()
    saved_mean: Member[Value | None] = port_member()
    saved_var: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    momentum: AttributeMember[float] = attribute_member()
    spatial: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        momentum: float | None = None,
        spatial: int | None = None,
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            spatial: 1 keeps statistics per channel; 0 per channel and position.
        """
        return make_node(
            cls,
            [X, scale, B, mean, var],
            outputs,
            name,
            {"epsilon": epsilon, "momentum": momentum, "spatial": spatial},
        )


class BatchNormalization_9(Operator, domain="", op_type="BatchNormalization"):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 9.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (9,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value] = port_member()
    mean: Member[Value] = port_member()
    var: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    running_mean: Member[Value | None] = port_member()
    running_var: Member[Value | None] = port_member()
    saved_mean: Member[Value | None] = port_member()
    saved_var: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    momentum: AttributeMember[float] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        mean: str | Value,
        var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        momentum: float | None = None,
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?,
        running_var?, saved_mean?, saved_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            mean: Each channel's stored average, [C].
            var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
        """
        return make_node(
            cls, [X, scale, B, mean, var], outputs, name, {"epsilon": epsilon, "momentum": momentum}
        )


class BatchNormalization_14(Operator, domain="", op_type="BatchNormalization"):
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    `BatchNormalization(X, scale, B, input_mean, input_var) -> Y, running_mean?,
    running_var?`, versions 14, 15.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _made_for = 15
    _versions = (14, 15)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    scale: Member[Value] = port_member()
    B: Member[Value] = port_member()
    input_mean: Member[Value] = port_member()
    input_var: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    running_mean: Member[Value | None] = port_member()
    running_var: Member[Value | None] = port_member()
    epsilon: AttributeMember[float] = attribute_member()
    momentum: AttributeMember[float] = attribute_member()
    training_mode: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value,
        B: str | Value,
        input_mean: str | Value,
        input_var: str | Value,
        *,
        outputs: Names,
        name: str = "",
        epsilon: float | None = None,
        momentum: float | None = None,
        training_mode: int | None = None,
    ) -> NodeProto:
        """A checked node `BatchNormalization(X, scale, B, input_mean, input_var) -> Y,
        running_mean?, running_var?`. Raises `OperatorError`.

        Standardizes each channel, at inference with stored statistics: `(X - mean) /
        sqrt(var + epsilon) * scale + B`.

        Args:
            X: Channels first, [N, C, ...].
            scale: The learned gain of each channel (gamma), [C].
            B: The learned shift of each channel (beta), [C].
            input_mean: Each channel's stored average, [C].
            input_var: Each channel's stored variance, [C].
            epsilon: A small amount added under the square root, so that flat data divides safely.
            momentum: The share of the stored statistics that survives a training step; PyTorch's is 1 minus this.
            training_mode: 1 standardizes with this batch's own statistics, and updates the stored ones.
        """
        return make_node(
            cls,
            [X, scale, B, input_mean, input_var],
            outputs,
            name,
            {"epsilon": epsilon, "momentum": momentum, "training_mode": training_mode},
        )
