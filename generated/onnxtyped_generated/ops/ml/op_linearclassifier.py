# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LinearClassifier."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "LinearClassifier")


class LinearClassifier(Operator, domain="ai.onnx.ml", op_type="LinearClassifier"):
    """Scores classes as `X @ coefficients.T + intercepts`, and names the best.

    `LinearClassifier(X) -> Y, Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearClassifier.html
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
    """The scores behind the labels, [samples, classes].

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

    coefficients: AttributeMember[tuple[float, ...]] = attribute_member()
    """The weights, [classes, features], row after row.

    Required attribute.
    """

    intercepts: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A bias for each class.

    Optional attribute.
    """

    multi_class: AttributeMember[int] = attribute_member()
    """How it was trained: 0 each class against the rest, 1 all together.

    Attribute, by default 0.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """


class LinearClassifier_1(Operator, domain="ai.onnx.ml", op_type="LinearClassifier"):
    """Scores classes as `X @ coefficients.T + intercepts`, and names the best.

    `LinearClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LinearClassifier.html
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
    """The scores behind the labels, [samples, classes].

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

    coefficients: AttributeMember[tuple[float, ...]] = attribute_member()
    """The weights, [classes, features], row after row.

    Required attribute.
    """

    intercepts: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A bias for each class.

    Optional attribute.
    """

    multi_class: AttributeMember[int] = attribute_member()
    """How it was trained: 0 each class against the rest, 1 all together.

    Attribute, by default 0.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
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
        coefficients: Sequence[float],
        intercepts: Sequence[float] | None = None,
        multi_class: int | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `LinearClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Scores classes as `X @ coefficients.T + intercepts`, and names the best.

        Args:
            X: The features, [samples, features].
            classlabels_ints: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            coefficients: The weights, [classes, features], row after row.
            intercepts: A bias for each class.
            multi_class: How it was trained: 0 each class against the rest, 1 all together.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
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
                "intercepts": intercepts,
                "multi_class": multi_class,
                "post_transform": post_transform,
            },
        )
