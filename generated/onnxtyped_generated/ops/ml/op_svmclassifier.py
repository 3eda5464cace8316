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
    """`SVMClassifier(X) -> Y, Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    classlabels_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = attribute_member()
    """Attribute, by default 'LINEAR'."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    prob_a: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    prob_b: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    vectors_per_class: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class SVMClassifier_1(Operator, domain="ai.onnx.ml", op_type="SVMClassifier"):
    """`SVMClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    classlabels_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = attribute_member()
    """Attribute, by default 'LINEAR'."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    prob_a: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    prob_b: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    vectors_per_class: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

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
        """A checked node `SVMClassifier(X) -> Y, Z`. Raises `OperatorError`."""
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
