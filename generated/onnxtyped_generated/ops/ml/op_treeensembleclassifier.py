# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TreeEnsembleClassifier."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "TreeEnsembleClassifier")


class TreeEnsembleClassifier(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, in any opset. Its versions: 1, 3, 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = attribute_member()
    """Optional attribute."""

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""


class TreeEnsembleClassifier_1(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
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

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = attribute_member()
    """Optional attribute."""

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "base_values": base_values,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "post_transform": post_transform,
            },
        )


class TreeEnsembleClassifier_3(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, version 3.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (3,)
    _made_for = 3

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = attribute_member()
    """Optional attribute."""

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        class_weights_as_tensor: Tensor | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "class_weights_as_tensor": class_weights_as_tensor,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_hitrates_as_tensor": nodes_hitrates_as_tensor,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "nodes_values_as_tensor": nodes_values_as_tensor,
                "post_transform": post_transform,
            },
        )


class TreeEnsembleClassifier_5(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, version 5. Deprecated.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (5,)
    _made_for = 5

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    Z: Member[Value] = port_member()
    """Output 1."""

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    class_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_hitrates_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_modes: AttributeMember[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = attribute_member()
    """Optional attribute."""

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Attribute, by default 'NONE'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        class_weights_as_tensor: Tensor | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "class_weights_as_tensor": class_weights_as_tensor,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_hitrates_as_tensor": nodes_hitrates_as_tensor,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "nodes_values_as_tensor": nodes_values_as_tensor,
                "post_transform": post_transform,
            },
        )
