# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml in opset 1, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from onnxtyped._expr.elements import (
    float32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Operand
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped_generated.expr.bounds import LabelT, LabelT3, SignedT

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


def ArrayFeatureExtractor(X: Var[LabelT3], Y: Var[int64] | Integers) -> Var[LabelT3]:
    """Picks columns by number: `X[..., Y]`.

    Args:
        X: The features, usually [samples, features]. Type: double, float, int32, int64, string.
        Y: The positions wanted on the last axis. Type: int64.

    Returns:
        Z: The picked columns.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Binarizer(X: Var[SignedT], *, threshold: float | None = None) -> Var[SignedT]:
    """Turns each feature into 1 if it exceeds a threshold, and 0 if not.

    Args:
        X: The features, usually [samples, features]. Type: double, float, int32, int64.
        threshold: The highest value that still gives 0. By default 0.0.

    Returns:
        Y: The new features, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def CastMap(
    X: AnyVar,
    *,
    cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] | None = None,
    map_form: Literal["DENSE", "SPARSE"] | None = None,
    max_map: int | None = None,
) -> Var[Any]:
    """Lays out the values of an integer-keyed map as a tensor, lowest key first.

    Args:
        X: The map to lay out. Type: map(int64, float); map(int64, string).
        cast_to: What the values are converted into. By default 'TO_FLOAT'.
        map_form: `DENSE` packs the values together; `SPARSE` puts each at its key's position. By
            default 'DENSE'.
        max_map: How long the `SPARSE` row is. By default 1.

    Returns:
        Y: Its values in a row.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def CategoryMapper(
    X: Var[LabelT] | Integers,
    *,
    cats_int64s: Sequence[int] | None = None,
    cats_strings: Sequence[str] | None = None,
    default_int64: int | None = None,
    default_string: str | None = None,
) -> Var[Any]:
    """Translates category names into numbers, or numbers into names, by a pair of lists.

    Args:
        X: The names or the numbers. Type: int64, string.
        cats_int64s: The number of each category.
        cats_strings: The name of each category, in the same order.
        default_int64: The integer given for anything not listed. By default -1.
        default_string: The string given for anything not listed. By default '_Unused'.

    Returns:
        Y: Their counterparts, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DictVectorizer(
    X: AnyVar,
    *,
    int64_vocabulary: Sequence[int] | None = None,
    string_vocabulary: Sequence[str] | None = None,
) -> Var[Any]:
    """Spreads a map over a row with a column for each known key.

    Args:
        X: The map from feature to value. Type: map(int64, double); map(int64, float); map(int64,
            string); map(string, double); map(string, float); map(string, int64).
        int64_vocabulary: The key of each column, for integer keys.
        string_vocabulary: The key of each column, for string keys.

    Returns:
        Y: The row, with zero or an empty string where a key was missing.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def FeatureVectorizer(
    first: Var[SignedT], *X: Operand[SignedT], inputdimensions: Sequence[int] | None = None
) -> Var[float32]:
    """Sets blocks of features side by side in one matrix.

    Args:
        X: The blocks, each with a row per sample. Type: double, float, int32, int64.
        inputdimensions: How many columns each block contributes.

    Returns:
        Y: All of their columns, in order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Imputer(
    X: Var[SignedT],
    *,
    imputed_value_floats: Sequence[float] | None = None,
    imputed_value_int64s: Sequence[int] | None = None,
    replaced_value_float: float | None = None,
    replaced_value_int64: int | None = None,
) -> Var[SignedT]:
    """Fills in missing features, which a marker value stands for.

    Args:
        X: The features, usually [samples, features]. Type: double, float, int32, int64.
        imputed_value_floats: What fills gaps in float data: one value, or one per feature.
        imputed_value_int64s: What fills gaps in integer data: one value, or one per feature.
        replaced_value_float: What marks a gap in float data, often NaN. By default 0.0.
        replaced_value_int64: What marks a gap in integer data. By default 0.

    Returns:
        Y: The new features, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LabelEncoder(
    X: Var[LabelT] | Integers,
    *,
    classes_strings: Sequence[str] | None = None,
    default_int64: int | None = None,
    default_string: str | None = None,
) -> Var[Any]:
    """Translates labels into their positions in a list, or positions into labels.

    Args:
        X: What to look up. Type: int64, string.
        classes_strings: The labels, numbered from 0.
        default_int64: The integer given for anything not listed. By default -1.
        default_string: The string given for anything not listed. By default '_Unused'.

    Returns:
        Y: What was found, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LinearClassifier(
    X: Var[SignedT],
    *,
    classlabels_ints: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    coefficients: Sequence[float],
    intercepts: Sequence[float] | None = None,
    multi_class: int | None = None,
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
) -> tuple[Var[Any], Var[float32]]:
    """Scores classes as `X @ coefficients.T + intercepts`, and names the best.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
        classlabels_ints: The label of each class, if integers.
        classlabels_strings: The label of each class, if strings.
        coefficients: The weights, [classes, features], row after row.
        intercepts: A bias for each class.
        multi_class: How it was trained: 0 each class against the rest, 1 all together. By default
            0.
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.

    Returns:
        Y: The winning label of each sample.
        Z: The scores behind the labels, [samples, classes].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LinearRegressor(
    X: Var[SignedT],
    *,
    coefficients: Sequence[float] | None = None,
    intercepts: Sequence[float] | None = None,
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
    targets: int | None = None,
) -> Var[float32]:
    """Predicts `X @ coefficients.T + intercepts`.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
        coefficients: The weights, [targets, features], row after row.
        intercepts: A bias for each target.
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.
        targets: How many values are predicted for a sample. By default 1.

    Returns:
        Y: The predictions, [samples, targets].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Normalizer(X: Var[SignedT], *, norm: Literal["MAX", "L1", "L2"] | None = None) -> Var[float32]:
    """Divides each sample's row by a measure of its size.

    Args:
        X: The features, usually [samples, features]. Type: double, float, int32, int64.
        norm: The measure: the row's peak (`MAX`), its total magnitude (`L1`) or its Euclidean
            length (`L2`). By default 'MAX'.

    Returns:
        Y: The new features, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def OneHotEncoder(
    X: Var[LabelT3],
    *,
    cats_int64s: Sequence[int] | None = None,
    cats_strings: Sequence[str] | None = None,
    zeros: int | None = None,
) -> Var[float32]:
    """Turns each category into a vector that marks its place in a list.

    Args:
        X: The categories. Type: double, float, int32, int64, string.
        cats_int64s: The known categories, if integers.
        cats_strings: The known categories, if strings.
        zeros: What an unknown category does: 1 leaves its vector unmarked, and 0 is an error. By
            default 1.

    Returns:
        Y: Ones and zeros, on a new last axis as long as the list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SVMClassifier(
    X: Var[SignedT],
    *,
    classlabels_ints: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    coefficients: Sequence[float] | None = None,
    kernel_params: Sequence[float] | None = None,
    kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = None,
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
    prob_a: Sequence[float] | None = None,
    prob_b: Sequence[float] | None = None,
    rho: Sequence[float] | None = None,
    support_vectors: Sequence[float] | None = None,
    vectors_per_class: Sequence[int] | None = None,
) -> tuple[Var[Any], Var[float32]]:
    """Labels samples with a support vector machine, in which every pair of classes holds a vote.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
        classlabels_ints: The label of each class, if integers.
        classlabels_strings: The label of each class, if strings.
        coefficients: The support vectors' weights, [classes - 1, vectors], row after row.
        kernel_params: The kernel's constants, [gamma, coef0, degree].
        kernel_type: How a sample is compared with a support vector: by dot product, a polynomial
            or tanh of it, or a Gaussian of distance (`RBF`). By default 'LINEAR'.
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.
        prob_a: For each pair of classes, the slope of the sigmoid that turns margin into
            probability.
        prob_b: For each pair of classes, the offset of that sigmoid.
        rho: The bias of each pair of classes.
        support_vectors: The retained training samples, row after row.
        vectors_per_class: How many of the support vectors each class owns, in order.

    Returns:
        Y: The winning label of each sample.
        Z: Each sample's margins, or with `prob_a` and `prob_b` its class probabilities.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SVMRegressor(
    X: Var[SignedT],
    *,
    coefficients: Sequence[float] | None = None,
    kernel_params: Sequence[float] | None = None,
    kernel_type: Literal["LINEAR", "POLY", "RBF", "SIGMOID"] | None = None,
    n_supports: int | None = None,
    one_class: int | None = None,
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
    rho: Sequence[float] | None = None,
    support_vectors: Sequence[float] | None = None,
) -> Var[float32]:
    """Predicts with a support vector machine: `sum(coefficients * kernel(x, support_vectors)) +
    rho`.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
        coefficients: A weight for each support vector.
        kernel_params: The kernel's constants, [gamma, coef0, degree].
        kernel_type: How a sample is compared with a support vector: by dot product, a polynomial
            or tanh of it, or a Gaussian of distance (`RBF`). By default 'LINEAR'.
        n_supports: How many support vectors there are. By default 0.
        one_class: 1 detects outliers instead, giving 1 for a usual sample and -1 for an odd one.
            By default 0.
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.
        rho: The bias, as a list of one.
        support_vectors: The retained training samples, row after row.

    Returns:
        Y: The predictions, [samples, targets].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Scaler(
    X: Var[SignedT], *, offset: Sequence[float] | None = None, scale: Sequence[float] | None = None
) -> Var[float32]:
    """Standardizes features with stored numbers: `(X - offset) * scale`.

    Args:
        X: The features, usually [samples, features]. Type: double, float, int32, int64.
        offset: Subtracted first: one value, or one per feature.
        scale: Multiplies afterwards: one value, or one per feature.

    Returns:
        Y: The new features, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def TreeEnsembleClassifier(
    X: Var[SignedT],
    *,
    base_values: Sequence[float] | None = None,
    class_ids: Sequence[int] | None = None,
    class_nodeids: Sequence[int] | None = None,
    class_treeids: Sequence[int] | None = None,
    class_weights: Sequence[float] | None = None,
    classlabels_int64s: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
    nodes_falsenodeids: Sequence[int] | None = None,
    nodes_featureids: Sequence[int] | None = None,
    nodes_hitrates: Sequence[float] | None = None,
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
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
) -> tuple[Var[Any], Var[float32]]:
    """Labels samples by the votes of a forest of decision trees; TreeEnsemble has replaced it.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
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
    n_targets: int | None = None,
    nodes_falsenodeids: Sequence[int] | None = None,
    nodes_featureids: Sequence[int] | None = None,
    nodes_hitrates: Sequence[float] | None = None,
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
    post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"] | None = None,
    target_ids: Sequence[int] | None = None,
    target_nodeids: Sequence[int] | None = None,
    target_treeids: Sequence[int] | None = None,
    target_weights: Sequence[float] | None = None,
) -> Var[float32]:
    """Predicts numbers from the votes of a forest of decision trees; TreeEnsemble has replaced it.

    Args:
        X: The features, [samples, features]. Type: double, float, int32, int64.
        aggregate_function: How the trees' answers for one target are merged. By default 'SUM'.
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
        post_transform: Applied to the scores last: `LOGISTIC` is a sigmoid, `PROBIT` the normal
            quantile, and `SOFTMAX_ZERO` a softmax in which zeros stay zero. By default 'NONE'.
        target_ids: For each vote, the column of `Y` that it goes to.
        target_nodeids: For each vote, the leaf that casts it.
        target_treeids: For each vote, that leaf's tree.
        target_weights: For each vote, its value.

    Returns:
        Y: The predictions, [samples, targets].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ZipMap(
    X: Var[float32],
    *,
    classlabels_int64s: Sequence[int] | None = None,
    classlabels_strings: Sequence[str] | None = None,
) -> AnyVar:
    """Turns each row of scores into a map from class label to score.

    Args:
        X: The scores, [samples, classes]. Type: float.
        classlabels_int64s: The label of each column, if integers.
        classlabels_strings: The label of each column, if strings.

    Returns:
        Z: A list with a map for each sample.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "ai.onnx.ml", 1)
