# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SVMRegressor."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "SVMRegressor")


class SVMRegressor(Operator, domain="ai.onnx.ml", op_type="SVMRegressor"):
    """Predicts with a support vector machine: `sum(coefficients * kernel(x, support_vectors))
    + rho`.

    `SVMRegressor(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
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
    """A weight for each support vector.

    Optional attribute.
    """

    kernel_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The kernel's constants, [gamma, coef0, degree].

    Optional attribute.
    """

    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = attribute_member()
    """How a sample is compared with a support vector: by dot product, a polynomial or tanh of
    it, or a Gaussian of distance (`RBF`).

    Attribute, by default 'LINEAR'.
    """

    n_supports: AttributeMember[int] = attribute_member()
    """How many support vectors there are.

    Attribute, by default 0.
    """

    one_class: AttributeMember[int] = attribute_member()
    """1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.

    Attribute, by default 0.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The bias, as a list of one.

    Optional attribute.
    """

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The retained training samples, row after row.

    Optional attribute.
    """


class SVMRegressor_1(Operator, domain="ai.onnx.ml", op_type="SVMRegressor"):
    """Predicts with a support vector machine: `sum(coefficients * kernel(x, support_vectors))
    + rho`.

    `SVMRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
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
    """A weight for each support vector.

    Optional attribute.
    """

    kernel_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The kernel's constants, [gamma, coef0, degree].

    Optional attribute.
    """

    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = attribute_member()
    """How a sample is compared with a support vector: by dot product, a polynomial or tanh of
    it, or a Gaussian of distance (`RBF`).

    Attribute, by default 'LINEAR'.
    """

    n_supports: AttributeMember[int] = attribute_member()
    """How many support vectors there are.

    Attribute, by default 0.
    """

    one_class: AttributeMember[int] = attribute_member()
    """1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.

    Attribute, by default 0.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The bias, as a list of one.

    Optional attribute.
    """

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The retained training samples, row after row.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coefficients: Sequence[float] | None = None,
        kernel_params: Sequence[float] | None = None,
        kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = None,
        n_supports: int | None = None,
        one_class: int | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        rho: Sequence[float] | None = None,
        support_vectors: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `SVMRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts with a support vector machine: `sum(coefficients * kernel(x,
        support_vectors)) + rho`.

        Args:
            X: The features, [samples, features].
            coefficients: A weight for each support vector.
            kernel_params: The kernel's constants, [gamma, coef0, degree].
            kernel_type: How a sample is compared with a support vector: by dot product, a polynomial or tanh of it, or a Gaussian of distance (`RBF`).
            n_supports: How many support vectors there are.
            one_class: 1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            rho: The bias, as a list of one.
            support_vectors: The retained training samples, row after row.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "coefficients": coefficients,
                "kernel_params": kernel_params,
                "kernel_type": kernel_type,
                "n_supports": n_supports,
                "one_class": one_class,
                "post_transform": post_transform,
                "rho": rho,
                "support_vectors": support_vectors,
            },
        )
