# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LinearRegressor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "LinearRegressor")


class LinearRegressor(Operator, domain="ai.onnx.ml", op_type="LinearRegressor"):
    """`LinearRegressor(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    coefficients: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    intercepts: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    post_transform: Member[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        member()
    )
    """Attribute, by default 'NONE'."""

    targets: Member[int] = member()
    """Attribute, by default 1."""


class LinearRegressor_1(Operator, domain="ai.onnx.ml", op_type="LinearRegressor"):
    """`LinearRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    coefficients: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    intercepts: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    post_transform: Member[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        member()
    )
    """Attribute, by default 'NONE'."""

    targets: Member[int] = member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coefficients: Sequence[float] | None = None,
        intercepts: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        targets: int | None = None,
    ) -> NodeProto:
        """A checked node `LinearRegressor(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "coefficients": coefficients,
                "intercepts": intercepts,
                "post_transform": post_transform,
                "targets": targets,
            },
        )
