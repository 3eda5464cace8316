# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LinearRegressor."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "LinearRegressor")


class LinearRegressor(Operator, domain="ai.onnx.ml", op_type="LinearRegressor"):
    """Predicts `X @ coefficients.T + intercepts`.

    `LinearRegressor(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The weights, [targets, features], row after row.

    Optional attribute.
    """

    intercepts: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A bias for each target.

    Optional attribute.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

    targets: AttributeMember[int] = attribute_member()
    """How many values are predicted for a sample.

    Attribute, by default 1.
    """


class LinearRegressor_1(Operator, domain="ai.onnx.ml", op_type="LinearRegressor"):
    """Predicts `X @ coefficients.T + intercepts`.

    `LinearRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearRegressor.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The weights, [targets, features], row after row.

    Optional attribute.
    """

    intercepts: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A bias for each target.

    Optional attribute.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

    targets: AttributeMember[int] = attribute_member()
    """How many values are predicted for a sample.

    Attribute, by default 1.
    """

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
        """A checked node `LinearRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts `X @ coefficients.T + intercepts`.

        Args:
            X: The features, [samples, features].
            coefficients: The weights, [targets, features], row after row.
            intercepts: A bias for each target.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            targets: How many values are predicted for a sample.
        """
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
