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
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16. From opset 14 also bfloat16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T1`: double, float, float16. From opset 14 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T1`: double, float, float16. From opset 14 also bfloat16.
    """

    input_mean: Member[Value | None] = port_member()
    """Each channel's stored average, [C].

    From opset 1: absent (None). From opset 14: input 3. Type `T2`: bfloat16, double, float,
    float16.
    """

    input_var: Member[Value | None] = port_member()
    """Each channel's stored variance, [C].

    From opset 1: absent (None). From opset 14: input 4. Type `T2`: bfloat16, double, float,
    float16.
    """

    mean: Member[Value | None] = port_member()
    """Each channel's stored average, [C].

    From opset 1: input 3. From opset 14: absent (None). Type `T`: double, float, float16.
    """

    var: Member[Value | None] = port_member()
    """Each channel's stored variance, [C].

    From opset 1: input 4. From opset 14: absent (None). Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16. From opset 14 also bfloat16.
    """

    running_mean: Member[Value | None] = port_member()
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T2`: double, float, float16. From opset 14 also bfloat16.
    """

    running_var: Member[Value | None] = port_member()
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T2`: double, float, float16. From opset 14 also bfloat16.
    """

    saved_mean: Member[Value | None] = port_member()
    """In training, this batch's own average, kept for the backward pass.

    From opset 1: optional output 3. From opset 14: absent (None). Type `T`: double, float,
    float16.
    """

    saved_var: Member[Value | None] = port_member()
    """In training, this batch's own variance, kept for the backward pass.

    From opset 1: optional output 4. From opset 14: absent (None). Type `T`: double, float,
    float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    momentum: AttributeMember[float] = attribute_member()
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """

    training_mode: AttributeMember[int | None] = attribute_member()
    """1 standardizes with this batch's own statistics, and updates the stored ones.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """

    spatial: AttributeMember[int | None] = attribute_member()
    """1 keeps statistics per channel; 0 per channel and position.

    From opset 1: attribute, by default 1. From opset 9: absent (None).
    """

    is_test: AttributeMember[int | None] = attribute_member()
    """1 for inference, 0 for training.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: required attribute. From opset 6: absent (None).
    """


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
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """

    mean: Member[Value] = port_member()
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """

    var: Member[Value] = port_member()
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """

    running_mean: Member[Value | None] = port_member()
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """

    running_var: Member[Value | None] = port_member()
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """

    saved_mean: Member[Value | None] = port_member()
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """

    saved_var: Member[Value | None] = port_member()
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...]] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Required attribute.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    is_test: AttributeMember[int] = attribute_member()
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """

    momentum: AttributeMember[float] = attribute_member()
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """

    spatial: AttributeMember[int] = attribute_member()
    """1 keeps statistics per channel; 0 per channel and position.

    Attribute, by default 1.
    """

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
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """

    mean: Member[Value] = port_member()
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """

    var: Member[Value] = port_member()
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """

    running_mean: Member[Value | None] = port_member()
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """

    running_var: Member[Value | None] = port_member()
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """

    saved_mean: Member[Value | None] = port_member()
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """

    saved_var: Member[Value | None] = port_member()
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    is_test: AttributeMember[int] = attribute_member()
    """1 for inference, 0 for training.

    Attribute, by default 0.
    """

    momentum: AttributeMember[float] = attribute_member()
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """

    spatial: AttributeMember[int] = attribute_member()
    """1 keeps statistics per channel; 0 per channel and position.

    Attribute, by default 1.
    """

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
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """

    mean: Member[Value] = port_member()
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """

    var: Member[Value] = port_member()
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """

    running_mean: Member[Value | None] = port_member()
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """

    running_var: Member[Value | None] = port_member()
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """

    saved_mean: Member[Value | None] = port_member()
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """

    saved_var: Member[Value | None] = port_member()
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    momentum: AttributeMember[float] = attribute_member()
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """

    spatial: AttributeMember[int] = attribute_member()
    """1 keeps statistics per channel; 0 per channel and position.

    Attribute, by default 1.
    """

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
    """Channels first, [N, C, ...].

    Input 0. Type `T`: double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T`: double, float, float16.
    """

    mean: Member[Value] = port_member()
    """Each channel's stored average, [C].

    Input 3. Type `T`: double, float, float16.
    """

    var: Member[Value] = port_member()
    """Each channel's stored variance, [C].

    Input 4. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: double, float, float16.
    """

    running_mean: Member[Value | None] = port_member()
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T`: double, float, float16.
    """

    running_var: Member[Value | None] = port_member()
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T`: double, float, float16.
    """

    saved_mean: Member[Value | None] = port_member()
    """In training, this batch's own average, kept for the backward pass.

    Optional output 3. Type `T`: double, float, float16.
    """

    saved_var: Member[Value | None] = port_member()
    """In training, this batch's own variance, kept for the backward pass.

    Optional output 4. Type `T`: double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    momentum: AttributeMember[float] = attribute_member()
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """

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
    """Channels first, [N, C, ...].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    scale: Member[Value] = port_member()
    """The learned gain of each channel (gamma), [C].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    B: Member[Value] = port_member()
    """The learned shift of each channel (beta), [C].

    Input 2. Type `T1`: bfloat16, double, float, float16.
    """

    input_mean: Member[Value] = port_member()
    """Each channel's stored average, [C].

    Input 3. Type `T2`: bfloat16, double, float, float16.
    """

    input_var: Member[Value] = port_member()
    """Each channel's stored variance, [C].

    Input 4. Type `T2`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The normalized values, laid out like the input.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    running_mean: Member[Value | None] = port_member()
    """In training, the stored average moved toward this batch's.

    Optional output 1. Type `T2`: bfloat16, double, float, float16.
    """

    running_var: Member[Value | None] = port_member()
    """In training, the stored variance moved toward this batch's.

    Optional output 2. Type `T2`: bfloat16, double, float, float16.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root, so that flat data divides safely.

    Attribute, by default 1e-05.
    """

    momentum: AttributeMember[float] = attribute_member()
    """The share of the stored statistics that survives a training step; PyTorch's is 1 minus
    this.

    Attribute, by default 0.9.
    """

    training_mode: AttributeMember[int] = attribute_member()
    """1 standardizes with this batch's own statistics, and updates the stored ones.

    Attribute, by default 0.
    """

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
