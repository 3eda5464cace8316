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
    """`BatchNormalization(X, scale, B, input_mean, input_var) -> Y, running_mean?,
    running_var?`, in any opset. Its versions: 1, 6, 7, 9, 14, 15.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    input_mean: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 14: input 3."""

    input_var: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 14: input 4."""

    mean: Member[Value | None] = port_member()
    """From opset 1: input 3. From opset 14: absent (None)."""

    var: Member[Value | None] = port_member()
    """From opset 1: input 4. From opset 14: absent (None)."""

    Y: Member[Value] = port_member()
    """Output 0."""

    running_mean: Member[Value | None] = port_member()
    """Optional output 1."""

    running_var: Member[Value | None] = port_member()
    """Optional output 2."""

    saved_mean: Member[Value | None] = port_member()
    """From opset 1: optional output 3. From opset 14: absent (None)."""

    saved_var: Member[Value | None] = port_member()
    """From opset 1: optional output 4. From opset 14: absent (None)."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    momentum: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.9."""

    training_mode: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 14: attribute, by default 0."""

    spatial: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 1. From opset 9: absent (None)."""

    is_test: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: required attribute. From opset 6: absent (None)."""


class BatchNormalization_1(Operator, domain="", op_type="BatchNormalization"):
    """`BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 1.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    mean: Member[Value] = port_member()
    """Input 3."""

    var: Member[Value] = port_member()
    """Input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    running_mean: Member[Value | None] = port_member()
    """Optional output 1."""

    running_var: Member[Value | None] = port_member()
    """Optional output 2."""

    saved_mean: Member[Value | None] = port_member()
    """Optional output 3."""

    saved_var: Member[Value | None] = port_member()
    """Optional output 4."""

    consumed_inputs: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    is_test: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    momentum: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.9."""

    spatial: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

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
    """`BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 6.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6,)
    _made_for = 6

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    mean: Member[Value] = port_member()
    """Input 3."""

    var: Member[Value] = port_member()
    """Input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    running_mean: Member[Value | None] = port_member()
    """Optional output 1."""

    running_var: Member[Value | None] = port_member()
    """Optional output 2."""

    saved_mean: Member[Value | None] = port_member()
    """Optional output 3."""

    saved_var: Member[Value | None] = port_member()
    """Optional output 4."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    is_test: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    momentum: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.9."""

    spatial: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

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
        """
        return make_node(
            cls,
            [X, scale, B, mean, var],
            outputs,
            name,
            {"epsilon": epsilon, "is_test": is_test, "momentum": momentum, "spatial": spatial},
        )


class BatchNormalization_7(Operator, domain="", op_type="BatchNormalization"):
    """`BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 7.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7,)
    _made_for = 7

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    mean: Member[Value] = port_member()
    """Input 3."""

    var: Member[Value] = port_member()
    """Input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    running_mean: Member[Value | None] = port_member()
    """Optional output 1."""

    running_var: Member[Value | None] = port_member()
    """Optional output 2."""

    saved_mean: Member[Value | None] = port_member()
    """Optional output 3."""

    saved_var: Member[Value | None] = port_member()
    """Optional output 4."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    momentum: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.9."""

    spatial: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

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
        """
        return make_node(
            cls,
            [X, scale, B, mean, var],
            outputs,
            name,
            {"epsilon": epsilon, "momentum": momentum, "spatial": spatial},
        )


class BatchNormalization_9(Operator, domain="", op_type="BatchNormalization"):
    """`BatchNormalization(X, scale, B, mean, var) -> Y, running_mean?, running_var?,
    saved_mean?, saved_var?`, version 9.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    mean: Member[Value] = port_member()
    """Input 3."""

    var: Member[Value] = port_member()
    """Input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    running_mean: Member[Value | None] = port_member()
    """Optional output 1."""

    running_var: Member[Value | None] = port_member()
    """Optional output 2."""

    saved_mean: Member[Value | None] = port_member()
    """Optional output 3."""

    saved_var: Member[Value | None] = port_member()
    """Optional output 4."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    momentum: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.9."""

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
        """
        return make_node(
            cls, [X, scale, B, mean, var], outputs, name, {"epsilon": epsilon, "momentum": momentum}
        )


class BatchNormalization_14(Operator, domain="", op_type="BatchNormalization"):
    """`BatchNormalization(X, scale, B, input_mean, input_var) -> Y, running_mean?,
    running_var?`, version 14 or 15.

    https://onnx.ai/onnx/operators/onnx__BatchNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14, 15)
    _made_for = 15

    X: Member[Value] = port_member()
    """Input 0."""

    scale: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value] = port_member()
    """Input 2."""

    input_mean: Member[Value] = port_member()
    """Input 3."""

    input_var: Member[Value] = port_member()
    """Input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    running_mean: Member[Value | None] = port_member()
    """Optional output 1."""

    running_var: Member[Value | None] = port_member()
    """Optional output 2."""

    epsilon: AttributeMember[float] = attribute_member()
    """Attribute, by default 1e-05."""

    momentum: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.9."""

    training_mode: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """
        return make_node(
            cls,
            [X, scale, B, input_mean, input_var],
            outputs,
            name,
            {"epsilon": epsilon, "momentum": momentum, "training_mode": training_mode},
        )
