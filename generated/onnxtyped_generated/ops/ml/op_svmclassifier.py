# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SVMClassifier."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "SVMClassifier")


class SVMClassifier(Operator, domain="ai.onnx.ml", op_type="SVMClassifier"):
    """Labels samples with a support vector machine, in which every pair of classes holds a
    vote.

    `SVMClassifier(X) -> Y, Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """

    Z: Member[Value] = port_member()
    """Each sample's margins, or with `prob_a` and `prob_b` its class probabilities.

    Output 1. Type: float.
    """

    classlabels_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each class, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each class, if strings.

    Optional attribute.
    """

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The support vectors' weights, [classes - 1, vectors], row after row.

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

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

    prob_a: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each pair of classes, the slope of the sigmoid that turns margin into probability.

    Optional attribute.
    """

    prob_b: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each pair of classes, the offset of that sigmoid.

    Optional attribute.
    """

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The bias of each pair of classes.

    Optional attribute.
    """

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The retained training samples, row after row.

    Optional attribute.
    """

    vectors_per_class: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How many of the support vectors each class owns, in order.

    Optional attribute.
    """


class SVMClassifier_1(Operator, domain="ai.onnx.ml", op_type="SVMClassifier"):
    """Labels samples with a support vector machine, in which every pair of classes holds a
    vote.

    `SVMClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T1`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The winning label of each sample.

    Output 0. Type `T2`: int64, string.
    """

    Z: Member[Value] = port_member()
    """Each sample's margins, or with `prob_a` and `prob_b` its class probabilities.

    Output 1. Type: float.
    """

    classlabels_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each class, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each class, if strings.

    Optional attribute.
    """

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The support vectors' weights, [classes - 1, vectors], row after row.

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

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """

    prob_a: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each pair of classes, the slope of the sigmoid that turns margin into probability.

    Optional attribute.
    """

    prob_b: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each pair of classes, the offset of that sigmoid.

    Optional attribute.
    """

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The bias of each pair of classes.

    Optional attribute.
    """

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The retained training samples, row after row.

    Optional attribute.
    """

    vectors_per_class: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How many of the support vectors each class owns, in order.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_ints: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        coefficients: Sequence[float] | None = None,
        kernel_params: Sequence[float] | None = None,
        kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        prob_a: Sequence[float] | None = None,
        prob_b: Sequence[float] | None = None,
        rho: Sequence[float] | None = None,
        support_vectors: Sequence[float] | None = None,
        vectors_per_class: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `SVMClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples with a support vector machine, in which every pair of classes holds a
        vote.

        Args:
            X: The features, [samples, features].
            classlabels_ints: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            coefficients: The support vectors' weights, [classes - 1, vectors], row after row.
            kernel_params: The kernel's constants, [gamma, coef0, degree].
            kernel_type: How a sample is compared with a support vector: by dot product, a polynomial or tanh of it, or a Gaussian of distance (`RBF`).
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
            prob_a: For each pair of classes, the slope of the sigmoid that turns margin into probability.
            prob_b: For each pair of classes, the offset of that sigmoid.
            rho: The bias of each pair of classes.
            support_vectors: The retained training samples, row after row.
            vectors_per_class: How many of the support vectors each class owns, in order.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "classlabels_ints": classlabels_ints,
                "classlabels_strings": classlabels_strings,
                "coefficients": coefficients,
                "kernel_params": kernel_params,
                "kernel_type": kernel_type,
                "post_transform": post_transform,
                "prob_a": prob_a,
                "prob_b": prob_b,
                "rho": rho,
                "support_vectors": support_vectors,
                "vectors_per_class": vectors_per_class,
            },
        )
