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
    """`SVMRegressor(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = attribute_member()
    """Attribute, by default 'LINEAR'."""

    n_supports: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    one_class: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""


class SVMRegressor_1(Operator, domain="ai.onnx.ml", op_type="SVMRegressor"):
    """`SVMRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_SVMRegressor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    coefficients: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]] = attribute_member()
    """Attribute, by default 'LINEAR'."""

    n_supports: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    one_class: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    rho: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    support_vectors: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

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
        """A checked node `SVMRegressor(X) -> Y`. Raises `OperatorError`."""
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
