# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx.preview.training, as type checkers see them."""

from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
)

class Adagrad(Operator):
    """One training step that slows each parameter by the root of all its squared gradients so
    far.

    `Adagrad(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
    """

    R: Member[Value]
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """
    T: Member[Value]
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """
    inputs: Member[tuple[Value, ...]]
    """All parameters, then all gradients, then all totals of squared gradients.

    Inputs from position 2 on. Type `T3`: double, float.
    """
    outputs: Member[tuple[Value, ...]]
    """All new parameters, then all new totals.

    Outputs from position 0 on. Type `T3`: double, float.
    """
    decay_factor: AttributeMember[float]
    """Slows training as it goes: the step size is divided by 1 plus this for every step taken.

    Attribute, by default 0.0.
    """
    epsilon: AttributeMember[float]
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """
    norm_coefficient: AttributeMember[float]
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """

class Adagrad_1(Operator):
    """One training step that slows each parameter by the root of all its squared gradients so
    far.

    `Adagrad(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adagrad.html
    """

    R: Member[Value]
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """
    T: Member[Value]
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """
    inputs: Member[tuple[Value, ...]]
    """All parameters, then all gradients, then all totals of squared gradients.

    Inputs from position 2 on. Type `T3`: double, float.
    """
    outputs: Member[tuple[Value, ...]]
    """All new parameters, then all new totals.

    Outputs from position 0 on. Type `T3`: double, float.
    """
    decay_factor: AttributeMember[float]
    """Slows training as it goes: the step size is divided by 1 plus this for every step taken.

    Attribute, by default 0.0.
    """
    epsilon: AttributeMember[float]
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """
    norm_coefficient: AttributeMember[float]
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """
    @classmethod
    def make(
        cls,
        R: str | Value,
        T: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        decay_factor: float | None = None,
        epsilon: float | None = None,
        norm_coefficient: float | None = None,
    ) -> NodeProto:
        """A checked node `Adagrad(R, T, inputs...) -> outputs...`. Raises `OperatorError`.

        One training step that slows each parameter by the root of all its squared gradients
        so far.

        Args:
            R: The scalar step size, before any decay or correction.
            T: A scalar: which step of training this is.
            inputs: All parameters, then all gradients, then all totals of squared gradients.
            decay_factor: Slows training as it goes: the step size is divided by 1 plus this for every step taken.
            epsilon: A small amount that keeps the divisor above zero.
            norm_coefficient: L2 weight decay: this times a parameter is added to its gradient.
        """

class Adam(Operator):
    """One training step along the gradient's moving average, divided by the root of its
    square's.

    `Adam(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adam.html
    """

    R: Member[Value]
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """
    T: Member[Value]
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """
    inputs: Member[tuple[Value, ...]]
    """All parameters, then all gradients, then all first moments, then all second moments.

    Inputs from position 2 on. Type `T3`: double, float.
    """
    outputs: Member[tuple[Value, ...]]
    """All new parameters, then all new first moments, then all new second moments.

    Outputs from position 0 on. Type `T3`: double, float.
    """
    alpha: AttributeMember[float]
    """How much of the first moment survives a step; elsewhere called beta1.

    Attribute, by default 0.9.
    """
    beta: AttributeMember[float]
    """How much of the second moment survives a step; elsewhere called beta2.

    Attribute, by default 0.999.
    """
    epsilon: AttributeMember[float]
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """
    norm_coefficient: AttributeMember[float]
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """
    norm_coefficient_post: AttributeMember[float]
    """Shrinks each parameter by this fraction after the step.

    Attribute, by default 0.0.
    """

class Adam_1(Operator):
    """One training step along the gradient's moving average, divided by the root of its
    square's.

    `Adam(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Adam.html
    """

    R: Member[Value]
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """
    T: Member[Value]
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """
    inputs: Member[tuple[Value, ...]]
    """All parameters, then all gradients, then all first moments, then all second moments.

    Inputs from position 2 on. Type `T3`: double, float.
    """
    outputs: Member[tuple[Value, ...]]
    """All new parameters, then all new first moments, then all new second moments.

    Outputs from position 0 on. Type `T3`: double, float.
    """
    alpha: AttributeMember[float]
    """How much of the first moment survives a step; elsewhere called beta1.

    Attribute, by default 0.9.
    """
    beta: AttributeMember[float]
    """How much of the second moment survives a step; elsewhere called beta2.

    Attribute, by default 0.999.
    """
    epsilon: AttributeMember[float]
    """A small amount that keeps the divisor above zero.

    Attribute, by default 1e-06.
    """
    norm_coefficient: AttributeMember[float]
    """L2 weight decay: this times a parameter is added to its gradient.

    Attribute, by default 0.0.
    """
    norm_coefficient_post: AttributeMember[float]
    """Shrinks each parameter by this fraction after the step.

    Attribute, by default 0.0.
    """
    @classmethod
    def make(
        cls,
        R: str | Value,
        T: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        epsilon: float | None = None,
        norm_coefficient: float | None = None,
        norm_coefficient_post: float | None = None,
    ) -> NodeProto:
        """A checked node `Adam(R, T, inputs...) -> outputs...`. Raises `OperatorError`.

        One training step along the gradient's moving average, divided by the root of its
        square's.

        Args:
            R: The scalar step size, before any decay or correction.
            T: A scalar: which step of training this is.
            inputs: All parameters, then all gradients, then all first moments, then all second moments.
            alpha: How much of the first moment survives a step; elsewhere called beta1.
            beta: How much of the second moment survives a step; elsewhere called beta2.
            epsilon: A small amount that keeps the divisor above zero.
            norm_coefficient: L2 weight decay: this times a parameter is added to its gradient.
            norm_coefficient_post: Shrinks each parameter by this fraction after the step.
        """

class Gradient(Operator):
    """Differentiates one value of the graph by others.

    `Gradient(Inputs...) -> Outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    Inputs: Member[tuple[Value, ...]]
    """The point at which to differentiate: a value for each of `xs`, then for each of `zs`.

    Inputs from position 0 on. Type `T1`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    Outputs: Member[tuple[Value, ...]]
    """The derivative of `y` by each of `xs`, in order.

    Outputs from position 0 on. Type `T2`: double, float, float16.
    """
    xs: AttributeMember[tuple[str, ...]]
    """Names the values to differentiate by.

    Required attribute.
    """
    y: AttributeMember[str]
    """Names the value to differentiate, usually the loss.

    Required attribute.
    """
    zs: AttributeMember[tuple[str, ...] | None]
    """Names the other values that `y` depends on, which are held fixed.

    Optional attribute.
    """

class Gradient_1(Operator):
    """Differentiates one value of the graph by others.

    `Gradient(Inputs...) -> Outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Gradient.html
    """

    Inputs: Member[tuple[Value, ...]]
    """The point at which to differentiate: a value for each of `xs`, then for each of `zs`.

    Inputs from position 0 on. Type `T1`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """
    Outputs: Member[tuple[Value, ...]]
    """The derivative of `y` by each of `xs`, in order.

    Outputs from position 0 on. Type `T2`: double, float, float16.
    """
    xs: AttributeMember[tuple[str, ...]]
    """Names the values to differentiate by.

    Required attribute.
    """
    y: AttributeMember[str]
    """Names the value to differentiate, usually the loss.

    Required attribute.
    """
    zs: AttributeMember[tuple[str, ...] | None]
    """Names the other values that `y` depends on, which are held fixed.

    Optional attribute.
    """
    @classmethod
    def make(
        cls,
        *Inputs: str | Value,
        outputs: Names,
        name: str = "",
        xs: Names,
        y: str,
        zs: Names | None = None,
    ) -> NodeProto:
        """A checked node `Gradient(Inputs...) -> Outputs...`. Raises `OperatorError`.

        Differentiates one value of the graph by others.

        Args:
            Inputs: The point at which to differentiate: a value for each of `xs`, then for each of `zs`.
            xs: Names the values to differentiate by.
            y: Names the value to differentiate, usually the loss.
            zs: Names the other values that `y` depends on, which are held fixed.
        """

class Momentum(Operator):
    """One training step along a velocity that gradients build up: `v = alpha * v + beta *
    gradient`.

    `Momentum(R, T, inputs...) -> outputs...`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
    """

    R: Member[Value]
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """
    T: Member[Value]
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """
    inputs: Member[tuple[Value, ...]]
    """All parameters, then all gradients, then all velocities.

    Inputs from position 2 on. Type `T3`: double, float.
    """
    outputs: Member[tuple[Value, ...]]
    """All new parameters, then all new velocities.

    Outputs from position 0 on. Type `T3`: double, float.
    """
    alpha: AttributeMember[float]
    """How much of the velocity survives a step.

    Required attribute.
    """
    beta: AttributeMember[float]
    """How much of the gradient joins the velocity; the first step takes it all.

    Required attribute.
    """
    mode: AttributeMember[Literal["standard", "nesterov"]]
    """`standard` steps along `v`; `nesterov` looks ahead, along `gradient + alpha * v`.

    Required attribute.
    """
    norm_coefficient: AttributeMember[float]
    """L2 weight decay: this times a parameter is added to its gradient.

    Required attribute.
    """

class Momentum_1(Operator):
    """One training step along a velocity that gradients build up: `v = alpha * v + beta *
    gradient`.

    `Momentum(R, T, inputs...) -> outputs...`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_Momentum.html
    """

    R: Member[Value]
    """The scalar step size, before any decay or correction.

    Input 0. Type `T1`: double, float.
    """
    T: Member[Value]
    """A scalar: which step of training this is.

    Input 1. Type `T2`: int64.
    """
    inputs: Member[tuple[Value, ...]]
    """All parameters, then all gradients, then all velocities.

    Inputs from position 2 on. Type `T3`: double, float.
    """
    outputs: Member[tuple[Value, ...]]
    """All new parameters, then all new velocities.

    Outputs from position 0 on. Type `T3`: double, float.
    """
    alpha: AttributeMember[float]
    """How much of the velocity survives a step.

    Required attribute.
    """
    beta: AttributeMember[float]
    """How much of the gradient joins the velocity; the first step takes it all.

    Required attribute.
    """
    mode: AttributeMember[Literal["standard", "nesterov"]]
    """`standard` steps along `v`; `nesterov` looks ahead, along `gradient + alpha * v`.

    Required attribute.
    """
    norm_coefficient: AttributeMember[float]
    """L2 weight decay: this times a parameter is added to its gradient.

    Required attribute.
    """
    @classmethod
    def make(
        cls,
        R: str | Value,
        T: str | Value,
        *inputs: str | Value,
        outputs: Names,
        name: str = "",
        alpha: float,
        beta: float,
        mode: Literal["standard", "nesterov"],
        norm_coefficient: float,
    ) -> NodeProto:
        """A checked node `Momentum(R, T, inputs...) -> outputs...`. Raises `OperatorError`.

        One training step along a velocity that gradients build up: `v = alpha * v + beta *
        gradient`.

        Args:
            R: The scalar step size, before any decay or correction.
            T: A scalar: which step of training this is.
            inputs: All parameters, then all gradients, then all velocities.
            alpha: How much of the velocity survives a step.
            beta: How much of the gradient joins the velocity; the first step takes it all.
            mode: `standard` steps along `v`; `nesterov` looks ahead, along `gradient + alpha * v`.
            norm_coefficient: L2 weight decay: this times a parameter is added to its gradient.
        """
