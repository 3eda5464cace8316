# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml in opset 5, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence

from numpy.typing import ArrayLike

from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.var import Var
from onnxtyped._tensors.tensor import Tensor
from onnxtyped_generated.expr.bounds import FloatT2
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
from onnxtyped_generated.expr.ml.v4 import LabelEncoder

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
    "TreeEnsemble",
    "ZipMap",
]


def TreeEnsemble(
    X: Var[FloatT2],
    *,
    aggregate_function: int | None = None,
    leaf_targetids: Sequence[int],
    leaf_weights: Tensor | ArrayLike,
    membership_values: Tensor | ArrayLike | None = None,
    n_targets: int | None = None,
    nodes_falseleafs: Sequence[int],
    nodes_falsenodeids: Sequence[int],
    nodes_featureids: Sequence[int],
    nodes_hitrates: Tensor | ArrayLike | None = None,
    nodes_missing_value_tracks_true: Sequence[int] | None = None,
    nodes_modes: Tensor | ArrayLike,
    nodes_splits: Tensor | ArrayLike,
    nodes_trueleafs: Sequence[int],
    nodes_truenodeids: Sequence[int],
    post_transform: int | None = None,
    tree_roots: Sequence[int],
) -> Var[FloatT2]:
    """Walks each sample down a forest of decision trees, and merges the leaves that it reaches.

    Args:
        X: The features, [samples, features]. Type: double, float, float16.
        aggregate_function: How the trees' answers for one target are merged: 0 mean, 1 total, 2
            least, 3 greatest. By default 1.
        leaf_targetids: For each leaf, the column of `Y` that it feeds.
        leaf_weights: For each leaf, its answer.
        membership_values: The sets that `in` tests use, in node order, with NaN closing each.
        n_targets: How many values are predicted for a sample.
        nodes_falseleafs: For each node, 1 if failing its test leads to a leaf, and 0 if to a
            node.
        nodes_falsenodeids: For each node, the child taken when its test fails.
        nodes_featureids: For each node, the column of `X` that it tests.
        nodes_hitrates: How often each node is reached; only a hint for speed.
        nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
        nodes_modes: For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6
            `in`.
        nodes_splits: For each node, the threshold of its test.
        nodes_trueleafs: For each node, 1 if passing its test leads to a leaf, and 0 if to a node.
        nodes_truenodeids: For each node, the child taken when its test passes.
        post_transform: Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in
            which zeros stay zero, 4 normal quantile. By default 0.
        tree_roots: The node at which each tree begins.

    Returns:
        Y: The predictions, [samples, targets].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "ai.onnx.ml", 5)
