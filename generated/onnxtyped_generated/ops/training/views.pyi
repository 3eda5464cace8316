# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx.preview.training, as mypy sees them."""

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
    R: Member[Value]
    T: Member[Value]
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    decay_factor: AttributeMember[float]
    epsilon: AttributeMember[float]
    norm_coefficient: AttributeMember[float]

class Adagrad_1(Operator):
    R: Member[Value]
    T: Member[Value]
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    decay_factor: AttributeMember[float]
    epsilon: AttributeMember[float]
    norm_coefficient: AttributeMember[float]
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
    ) -> NodeProto: ...

class Adam(Operator):
    R: Member[Value]
    T: Member[Value]
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    epsilon: AttributeMember[float]
    norm_coefficient: AttributeMember[float]
    norm_coefficient_post: AttributeMember[float]

class Adam_1(Operator):
    R: Member[Value]
    T: Member[Value]
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    epsilon: AttributeMember[float]
    norm_coefficient: AttributeMember[float]
    norm_coefficient_post: AttributeMember[float]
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
    ) -> NodeProto: ...

class Gradient(Operator):
    Inputs: Member[tuple[Value, ...]]
    Outputs: Member[tuple[Value, ...]]
    xs: AttributeMember[tuple[str, ...]]
    y: AttributeMember[str]
    zs: AttributeMember[tuple[str, ...] | None]

class Gradient_1(Operator):
    Inputs: Member[tuple[Value, ...]]
    Outputs: Member[tuple[Value, ...]]
    xs: AttributeMember[tuple[str, ...]]
    y: AttributeMember[str]
    zs: AttributeMember[tuple[str, ...] | None]
    @classmethod
    def make(
        cls,
        *Inputs: str | Value,
        outputs: Names,
        name: str = "",
        xs: Names,
        y: str,
        zs: Names | None = None,
    ) -> NodeProto: ...

class Momentum(Operator):
    R: Member[Value]
    T: Member[Value]
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    mode: AttributeMember[Literal["standard", "nesterov"]]
    norm_coefficient: AttributeMember[float]

class Momentum_1(Operator):
    R: Member[Value]
    T: Member[Value]
    inputs: Member[tuple[Value, ...]]
    outputs: Member[tuple[Value, ...]]
    alpha: AttributeMember[float]
    beta: AttributeMember[float]
    mode: AttributeMember[Literal["standard", "nesterov"]]
    norm_coefficient: AttributeMember[float]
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
    ) -> NodeProto: ...
