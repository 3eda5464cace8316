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
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, in any opset. Its versions: 1, 3, 5. Deprecated
    from opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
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

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`base_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the class that it goes to.

    Optional attribute.
    """

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, how much it adds.

    Optional attribute.
    """

    class_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`class_weights` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each class, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each class, if strings.

    Optional attribute.
    """

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test fails.

    Optional attribute.
    """

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """

    nodes_hitrates_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`nodes_hitrates` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """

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
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Each node's number within its tree.

    Optional attribute.
    """

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, its tree's number.

    Optional attribute.
    """

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test passes.

    Optional attribute.
    """

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each node, the threshold of its test.

    Optional attribute.
    """

    nodes_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`nodes_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """

    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ] = attribute_member()
    """Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and
    `SOFTMAX_ZERO` a softmax in which zeros stay zero.

    Attribute, by default 'NONE'.
    """


class TreeEnsembleClassifier_1(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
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

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the class that it goes to.

    Optional attribute.
    """

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, how much it adds.

    Optional attribute.
    """

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each class, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each class, if strings.

    Optional attribute.
    """

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test fails.

    Optional attribute.
    """

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """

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
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Each node's number within its tree.

    Optional attribute.
    """

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, its tree's number.

    Optional attribute.
    """

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test passes.

    Optional attribute.
    """

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each node, the threshold of its test.

    Optional attribute.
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
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced
        it.

        Args:
            X: The features, [samples, features].
            base_values: A starting score for each class or target, to which the trees add.
            class_ids: For each vote, the class that it goes to.
            class_nodeids: For each vote, the leaf that casts it.
            class_treeids: For each vote, that leaf's tree.
            class_weights: For each vote, how much it adds.
            classlabels_int64s: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """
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
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, version 3.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _made_for = 3
    _versions = (3,)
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

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the class that it goes to.

    Optional attribute.
    """

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, how much it adds.

    Optional attribute.
    """

    class_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`class_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each class, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each class, if strings.

    Optional attribute.
    """

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test fails.

    Optional attribute.
    """

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """

    nodes_hitrates_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`nodes_hitrates` as a tensor, which can hold doubles.

    Optional attribute.
    """

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """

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
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Each node's number within its tree.

    Optional attribute.
    """

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, its tree's number.

    Optional attribute.
    """

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test passes.

    Optional attribute.
    """

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each node, the threshold of its test.

    Optional attribute.
    """

    nodes_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`nodes_values` as a tensor, which can hold doubles.

    Optional attribute.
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
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced
        it.

        Args:
            X: The features, [samples, features].
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            class_ids: For each vote, the class that it goes to.
            class_nodeids: For each vote, the leaf that casts it.
            class_treeids: For each vote, that leaf's tree.
            class_weights: For each vote, how much it adds.
            class_weights_as_tensor: `class_weights` as a tensor, which can hold doubles.
            classlabels_int64s: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_hitrates_as_tensor: `nodes_hitrates` as a tensor, which can hold doubles.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            nodes_values_as_tensor: `nodes_values` as a tensor, which can hold doubles.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """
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
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    `TreeEnsembleClassifier(X) -> Y, Z`, version 5. Deprecated from opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _made_for = 5
    _versions = (5,)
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

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """

    class_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the class that it goes to.

    Optional attribute.
    """

    class_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    class_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    class_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, how much it adds.

    Optional attribute.
    """

    class_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`class_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each class, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each class, if strings.

    Optional attribute.
    """

    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test fails.

    Optional attribute.
    """

    nodes_featureids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the column of `X` that it tests.

    Optional attribute.
    """

    nodes_hitrates: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """

    nodes_hitrates_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`nodes_hitrates` as a tensor, which can hold doubles.

    Optional attribute.
    """

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """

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
    """For each node, how feature and threshold are compared, or `LEAF`.

    Optional attribute.
    """

    nodes_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Each node's number within its tree.

    Optional attribute.
    """

    nodes_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, its tree's number.

    Optional attribute.
    """

    nodes_truenodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, the child taken when its test passes.

    Optional attribute.
    """

    nodes_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each node, the threshold of its test.

    Optional attribute.
    """

    nodes_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`nodes_values` as a tensor, which can hold doubles.

    Optional attribute.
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
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`.

        Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced
        it.

        Args:
            X: The features, [samples, features].
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            class_ids: For each vote, the class that it goes to.
            class_nodeids: For each vote, the leaf that casts it.
            class_treeids: For each vote, that leaf's tree.
            class_weights: For each vote, how much it adds.
            class_weights_as_tensor: `class_weights` as a tensor, which can hold doubles.
            classlabels_int64s: The label of each class, if integers.
            classlabels_strings: The label of each class, if strings.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_hitrates_as_tensor: `nodes_hitrates` as a tensor, which can hold doubles.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, how feature and threshold are compared, or `LEAF`.
            nodes_nodeids: Each node's number within its tree.
            nodes_treeids: For each node, its tree's number.
            nodes_truenodeids: For each node, the child taken when its test passes.
            nodes_values: For each node, the threshold of its test.
            nodes_values_as_tensor: `nodes_values` as a tensor, which can hold doubles.
            post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero.
        """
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
