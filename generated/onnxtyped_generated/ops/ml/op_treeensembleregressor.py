# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TreeEnsembleRegressor."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "TreeEnsembleRegressor")


class TreeEnsembleRegressor(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleRegressor"):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, in any opset. Its versions: 1, 3, 5. Deprecated from
    opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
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

    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]] = (
        attribute_member()
    )
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`base_values` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """

    n_targets: AttributeMember[int | None] = attribute_member()
    """How many values are predicted for a sample.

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

    target_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """

    target_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    target_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    target_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, its value.

    Optional attribute.
    """

    target_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`target_weights` as a tensor, which can hold doubles.

    From opset 1: absent (None). From opset 3: optional attribute.
    """


class TreeEnsembleRegressor_1(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleRegressor"):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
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

    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]] = (
        attribute_member()
    )
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    n_targets: AttributeMember[int | None] = attribute_member()
    """How many values are predicted for a sample.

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

    target_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """

    target_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    target_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    target_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, its value.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
        base_values: Sequence[float] | None = None,
        n_targets: int | None = None,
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
        target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None,
        target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has
        replaced it.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged.
            base_values: A starting score for each class or target, to which the trees add.
            n_targets: How many values are predicted for a sample.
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
            target_ids: For each vote, the column of `Y` that it goes to.
            target_nodeids: For each vote, the leaf that casts it.
            target_treeids: For each vote, that leaf's tree.
            target_weights: For each vote, its value.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "aggregate_function": aggregate_function,
                "base_values": base_values,
                "n_targets": n_targets,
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
                "target_ids": target_ids,
                "target_nodeids": target_nodeids,
                "target_treeids": target_treeids,
                "target_weights": target_weights,
            },
        )


class TreeEnsembleRegressor_3(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleRegressor"):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, version 3.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    __slots__ = ()
    _made_for = 3
    _versions = (3,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """

    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]] = (
        attribute_member()
    )
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """

    n_targets: AttributeMember[int | None] = attribute_member()
    """How many values are predicted for a sample.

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

    target_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """

    target_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    target_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    target_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, its value.

    Optional attribute.
    """

    target_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`target_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        n_targets: int | None = None,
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
        target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None,
        target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
        target_weights_as_tensor: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has
        replaced it.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged.
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            n_targets: How many values are predicted for a sample.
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
            target_ids: For each vote, the column of `Y` that it goes to.
            target_nodeids: For each vote, the leaf that casts it.
            target_treeids: For each vote, that leaf's tree.
            target_weights: For each vote, its value.
            target_weights_as_tensor: `target_weights` as a tensor, which can hold doubles.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "aggregate_function": aggregate_function,
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "n_targets": n_targets,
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
                "target_ids": target_ids,
                "target_nodeids": target_nodeids,
                "target_treeids": target_treeids,
                "target_weights": target_weights,
                "target_weights_as_tensor": target_weights_as_tensor,
            },
        )


class TreeEnsembleRegressor_5(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleRegressor"):
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced
    it.

    `TreeEnsembleRegressor(X) -> Y`, version 5. Deprecated from opset 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleRegressor.html
    """

    __slots__ = ()
    _made_for = 5
    _versions = (5,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The predictions, [samples, targets].

    Output 0. Type: float.
    """

    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]] = (
        attribute_member()
    )
    """How the trees' answers for one target are merged.

    Attribute, by default 'SUM'.
    """

    base_values: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A starting score for each class or target, to which the trees add.

    Optional attribute.
    """

    base_values_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`base_values` as a tensor, which can hold doubles.

    Optional attribute.
    """

    n_targets: AttributeMember[int | None] = attribute_member()
    """How many values are predicted for a sample.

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

    target_ids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the column of `Y` that it goes to.

    Optional attribute.
    """

    target_nodeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, the leaf that casts it.

    Optional attribute.
    """

    target_treeids: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each vote, that leaf's tree.

    Optional attribute.
    """

    target_weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """For each vote, its value.

    Optional attribute.
    """

    target_weights_as_tensor: AttributeMember[Tensor | None] = attribute_member()
    """`target_weights` as a tensor, which can hold doubles.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        n_targets: int | None = None,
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
        target_ids: Sequence[int] | None = None,
        target_nodeids: Sequence[int] | None = None,
        target_treeids: Sequence[int] | None = None,
        target_weights: Sequence[float] | None = None,
        target_weights_as_tensor: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleRegressor(X) -> Y`. Raises `OperatorError`.

        Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has
        replaced it.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged.
            base_values: A starting score for each class or target, to which the trees add.
            base_values_as_tensor: `base_values` as a tensor, which can hold doubles.
            n_targets: How many values are predicted for a sample.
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
            target_ids: For each vote, the column of `Y` that it goes to.
            target_nodeids: For each vote, the leaf that casts it.
            target_treeids: For each vote, that leaf's tree.
            target_weights: For each vote, its value.
            target_weights_as_tensor: `target_weights` as a tensor, which can hold doubles.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "aggregate_function": aggregate_function,
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "n_targets": n_targets,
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
                "target_ids": target_ids,
                "target_nodeids": target_nodeids,
                "target_treeids": target_treeids,
                "target_weights": target_weights,
                "target_weights_as_tensor": target_weights_as_tensor,
            },
        )
