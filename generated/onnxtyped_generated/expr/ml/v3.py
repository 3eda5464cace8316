# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml in opset 3, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from numpy.typing import ArrayLike

from onnxtyped._expr.elements import float32
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.var import Var
from onnxtyped._tensors.tensor import Tensor
from onnxtyped_generated.expr.bounds import SignedT
from onnxtyped_generated.expr.ml.v1 import (
    ArrayFeatureExtractor,
    Binarizer,
    CastMap,
    CategoryMapper,
    DictVectorizer,
    FeatureVectorizer,
    Imputer,
    LinearClassifier,
    LinearRegressor,
    Normalizer,
    OneHotEncoder,
    Scaler,
    SVMClassifier,
    SVMRegressor,
    ZipMap,
)
from onnxtyped_generated.expr.ml.v2 import LabelEncoder

__all__ = [
    "ArrayFeatureExtractor",
    "Binarizer",
    "CastMap",
    "CategoryMapper",
    "DictVectorizer",
    "FeatureVectorizer",
    "Imputer",
    "LabelEncoder",
    "LinearClassifier",
    "LinearRegressor",
    "Normalizer",
    "OneHotEncoder",
    "SVMClassifier",
    "SVMRegressor",
    "Scaler",
    "TreeEnsembleClassifier",
    "TreeEnsembleRegressor",
    "ZipMap",
]


def TreeEnsembleClassifier(
    X: Var[SignedT],
    *,
    base_values: Sequence[float] | None = None,
    base_values_as_tensor: Tensor | ArrayLike | None = None,
    class_ids: Sequence[int] | None = None,
    class_nodeids: Sequence[int] | None = None,
    class_treeids: Sequence[int] | None = None,
    class_weights: Sequence[float] | None = None,
    class_weights_as_tensor: Tensor | ArrayLike | None = None,
    classlabels_int64s: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    nodes_falsenodeids: Sequence[int] | None = None,
    nodes_featureids: Sequence[int] | None = None,
    nodes_hitrates: Sequence[float] | None = None,
    nodes_hitrates_as_tensor: Tensor | ArrayLike | None = None,
    nodes_missing_value_tracks_true: Sequence[int] | None = None,
    nodes_modes: Sequence[
        Literal[
            "BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "LEAF"
        ]
    ]
    | None = None,
    nodes_nodeids: Sequence[int] | None = None,
    nodes_treeids: Sequence[int] | None = None,
    nodes_truenodeids: Sequence[int] | None = None,
    nodes_values: Sequence[float] | None = None,
    nodes_values_as_tensor: Tensor | ArrayLike | None = None,
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
) -> tuple[Var[Any], Var[float32]]:
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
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
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.

    Returns:
        Y: The winning label of each sample.
        Z: The scores behind the labels, [samples, classes].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def TreeEnsembleRegressor(
    X: Var[SignedT],
    *,
    aggregate_function: Literal["AVERAGE", "SUM", "MIN", "MAX"] | None = None,
    base_values: Sequence[float] | None = None,
    base_values_as_tensor: Tensor | ArrayLike | None = None,
    n_targets: int | None = None,
    nodes_falsenodeids: Sequence[int] | None = None,
    nodes_featureids: Sequence[int] | None = None,
    nodes_hitrates: Sequence[float] | None = None,
    nodes_hitrates_as_tensor: Tensor | ArrayLike | None = None,
    nodes_missing_value_tracks_true: Sequence[int] | None = None,
    nodes_modes: Sequence[
        Literal[
            "BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "LEAF"
        ]
    ]
    | None = None,
    nodes_nodeids: Sequence[int] | None = None,
    nodes_treeids: Sequence[int] | None = None,
    nodes_truenodeids: Sequence[int] | None = None,
    nodes_values: Sequence[float] | None = None,
    nodes_values_as_tensor: Tensor | ArrayLike | None = None,
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
    target_ids: Sequence[int] | None = None,
    target_nodeids: Sequence[int] | None = None,
    target_treeids: Sequence[int] | None = None,
    target_weights: Sequence[float] | None = None,
    target_weights_as_tensor: Tensor | ArrayLike | None = None,
) -> Var[float32]:
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced it.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
        aggregate_function: How the trees' answers for one target are merged. By default 'SUM'.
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
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.
        target_ids: For each vote, the column of `Y` that it goes to.
        target_nodeids: For each vote, the leaf that casts it.
        target_treeids: For each vote, that leaf's tree.
        target_weights: For each vote, its value.
        target_weights_as_tensor: `target_weights` as a tensor, which can hold doubles.

    Returns:
        Y: The predictions, [samples, targets].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "ai.onnx.ml", 3)
