# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The views of ai.onnx.ml, as mypy sees them."""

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
)

class ArrayFeatureExtractor(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]

class ArrayFeatureExtractor_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    @classmethod
    def make(
        cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto: ...

class Binarizer(Operator):
    X: Member[Value]
    Y: Member[Value]
    threshold: AttributeMember[float]

class Binarizer_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    threshold: AttributeMember[float]
    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", threshold: float | None = None
    ) -> NodeProto: ...

class CastMap(Operator):
    X: Member[Value]
    Y: Member[Value]
    cast_to: AttributeMember[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]]
    map_form: AttributeMember[Literal["DENSE", "SPARSE"]]
    max_map: AttributeMember[int]

class CastMap_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    cast_to: AttributeMember[Literal["TO_FLOAT", "TO_STRING", "TO_INT64"]]
    map_form: AttributeMember[Literal["DENSE", "SPARSE"]]
    max_map: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cast_to: Literal["TO_FLOAT", "TO_STRING", "TO_INT64"] | None = None,
        map_form: Literal["DENSE", "SPARSE"] | None = None,
        max_map: int | None = None,
    ) -> NodeProto: ...

class CategoryMapper(Operator):
    X: Member[Value]
    Y: Member[Value]
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    cats_strings: AttributeMember[tuple[str, ...] | None]
    default_int64: AttributeMember[int]
    default_string: AttributeMember[str]

class CategoryMapper_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    cats_strings: AttributeMember[tuple[str, ...] | None]
    default_int64: AttributeMember[int]
    default_string: AttributeMember[str]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto: ...

class DictVectorizer(Operator):
    X: Member[Value]
    Y: Member[Value]
    int64_vocabulary: AttributeMember[tuple[int, ...] | None]
    string_vocabulary: AttributeMember[tuple[str, ...] | None]

class DictVectorizer_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    int64_vocabulary: AttributeMember[tuple[int, ...] | None]
    string_vocabulary: AttributeMember[tuple[str, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        int64_vocabulary: Sequence[int] | None = None,
        string_vocabulary: Names | None = None,
    ) -> NodeProto: ...

class FeatureVectorizer(Operator):
    X: Member[tuple[Value, ...]]
    Y: Member[Value]
    inputdimensions: AttributeMember[tuple[int, ...] | None]

class FeatureVectorizer_1(Operator):
    X: Member[tuple[Value, ...]]
    Y: Member[Value]
    inputdimensions: AttributeMember[tuple[int, ...] | None]
    @classmethod
    def make(
        cls,
        *X: str | Value,
        outputs: Names,
        name: str = "",
        inputdimensions: Sequence[int] | None = None,
    ) -> NodeProto: ...

class Imputer(Operator):
    X: Member[Value]
    Y: Member[Value]
    imputed_value_floats: AttributeMember[tuple[float, ...] | None]
    imputed_value_int64s: AttributeMember[tuple[int, ...] | None]
    replaced_value_float: AttributeMember[float]
    replaced_value_int64: AttributeMember[int]

class Imputer_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    imputed_value_floats: AttributeMember[tuple[float, ...] | None]
    imputed_value_int64s: AttributeMember[tuple[int, ...] | None]
    replaced_value_float: AttributeMember[float]
    replaced_value_int64: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        imputed_value_floats: Sequence[float] | None = None,
        imputed_value_int64s: Sequence[int] | None = None,
        replaced_value_float: float | None = None,
        replaced_value_int64: int | None = None,
    ) -> NodeProto: ...

class LabelEncoder(Operator):
    X: Member[Value]
    Y: Member[Value]
    default_float: AttributeMember[float | None]
    default_int64: AttributeMember[int]
    default_string: AttributeMember[str]
    default_tensor: AttributeMember[Tensor | None]
    keys_floats: AttributeMember[tuple[float, ...] | None]
    keys_int64s: AttributeMember[tuple[int, ...] | None]
    keys_strings: AttributeMember[tuple[str, ...] | None]
    keys_tensor: AttributeMember[Tensor | None]
    values_floats: AttributeMember[tuple[float, ...] | None]
    values_int64s: AttributeMember[tuple[int, ...] | None]
    values_strings: AttributeMember[tuple[str, ...] | None]
    values_tensor: AttributeMember[Tensor | None]
    classes_strings: AttributeMember[tuple[str, ...] | None]

class LabelEncoder_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    classes_strings: AttributeMember[tuple[str, ...] | None]
    default_int64: AttributeMember[int]
    default_string: AttributeMember[str]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classes_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto: ...

class LabelEncoder_2(Operator):
    X: Member[Value]
    Y: Member[Value]
    default_float: AttributeMember[float]
    default_int64: AttributeMember[int]
    default_string: AttributeMember[str]
    keys_floats: AttributeMember[tuple[float, ...] | None]
    keys_int64s: AttributeMember[tuple[int, ...] | None]
    keys_strings: AttributeMember[tuple[str, ...] | None]
    values_floats: AttributeMember[tuple[float, ...] | None]
    values_int64s: AttributeMember[tuple[int, ...] | None]
    values_strings: AttributeMember[tuple[str, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        default_float: float | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
        keys_floats: Sequence[float] | None = None,
        keys_int64s: Sequence[int] | None = None,
        keys_strings: Names | None = None,
        values_floats: Sequence[float] | None = None,
        values_int64s: Sequence[int] | None = None,
        values_strings: Names | None = None,
    ) -> NodeProto: ...

class LabelEncoder_4(Operator):
    X: Member[Value]
    Y: Member[Value]
    default_float: AttributeMember[float]
    default_int64: AttributeMember[int]
    default_string: AttributeMember[str]
    default_tensor: AttributeMember[Tensor | None]
    keys_floats: AttributeMember[tuple[float, ...] | None]
    keys_int64s: AttributeMember[tuple[int, ...] | None]
    keys_strings: AttributeMember[tuple[str, ...] | None]
    keys_tensor: AttributeMember[Tensor | None]
    values_floats: AttributeMember[tuple[float, ...] | None]
    values_int64s: AttributeMember[tuple[int, ...] | None]
    values_strings: AttributeMember[tuple[str, ...] | None]
    values_tensor: AttributeMember[Tensor | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        default_float: float | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
        default_tensor: Tensor | None = None,
        keys_floats: Sequence[float] | None = None,
        keys_int64s: Sequence[int] | None = None,
        keys_strings: Names | None = None,
        keys_tensor: Tensor | None = None,
        values_floats: Sequence[float] | None = None,
        values_int64s: Sequence[int] | None = None,
        values_strings: Names | None = None,
        values_tensor: Tensor | None = None,
    ) -> NodeProto: ...

class LinearClassifier(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    coefficients: AttributeMember[tuple[float, ...]]
    intercepts: AttributeMember[tuple[float, ...] | None]
    multi_class: AttributeMember[int]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]

class LinearClassifier_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    coefficients: AttributeMember[tuple[float, ...]]
    intercepts: AttributeMember[tuple[float, ...] | None]
    multi_class: AttributeMember[int]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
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
    ) -> NodeProto: ...

class LinearRegressor(Operator):
    X: Member[Value]
    Y: Member[Value]
    coefficients: AttributeMember[tuple[float, ...] | None]
    intercepts: AttributeMember[tuple[float, ...] | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    targets: AttributeMember[int]

class LinearRegressor_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    coefficients: AttributeMember[tuple[float, ...] | None]
    intercepts: AttributeMember[tuple[float, ...] | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    targets: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coefficients: Sequence[float] | None = None,
        intercepts: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
        targets: int | None = None,
    ) -> NodeProto: ...

class Normalizer(Operator):
    X: Member[Value]
    Y: Member[Value]
    norm: AttributeMember[Literal["MAX", "L1", "L2"]]

class Normalizer_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    norm: AttributeMember[Literal["MAX", "L1", "L2"]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        norm: Literal["MAX", "L1", "L2"] | None = None,
    ) -> NodeProto: ...

class OneHotEncoder(Operator):
    X: Member[Value]
    Y: Member[Value]
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    cats_strings: AttributeMember[tuple[str, ...] | None]
    zeros: AttributeMember[int]

class OneHotEncoder_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    cats_int64s: AttributeMember[tuple[int, ...] | None]
    cats_strings: AttributeMember[tuple[str, ...] | None]
    zeros: AttributeMember[int]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        cats_int64s: Sequence[int] | None = None,
        cats_strings: Names | None = None,
        zeros: int | None = None,
    ) -> NodeProto: ...

class SVMClassifier(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    coefficients: AttributeMember[tuple[float, ...] | None]
    kernel_params: AttributeMember[tuple[float, ...] | None]
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    prob_a: AttributeMember[tuple[float, ...] | None]
    prob_b: AttributeMember[tuple[float, ...] | None]
    rho: AttributeMember[tuple[float, ...] | None]
    support_vectors: AttributeMember[tuple[float, ...] | None]
    vectors_per_class: AttributeMember[tuple[int, ...] | None]

class SVMClassifier_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    classlabels_ints: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    coefficients: AttributeMember[tuple[float, ...] | None]
    kernel_params: AttributeMember[tuple[float, ...] | None]
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    prob_a: AttributeMember[tuple[float, ...] | None]
    prob_b: AttributeMember[tuple[float, ...] | None]
    rho: AttributeMember[tuple[float, ...] | None]
    support_vectors: AttributeMember[tuple[float, ...] | None]
    vectors_per_class: AttributeMember[tuple[int, ...] | None]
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
    ) -> NodeProto: ...

class SVMRegressor(Operator):
    X: Member[Value]
    Y: Member[Value]
    coefficients: AttributeMember[tuple[float, ...] | None]
    kernel_params: AttributeMember[tuple[float, ...] | None]
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    n_supports: AttributeMember[int]
    one_class: AttributeMember[int]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    rho: AttributeMember[tuple[float, ...] | None]
    support_vectors: AttributeMember[tuple[float, ...] | None]

class SVMRegressor_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    coefficients: AttributeMember[tuple[float, ...] | None]
    kernel_params: AttributeMember[tuple[float, ...] | None]
    kernel_type: AttributeMember[Literal["LINEAR", "POLY", "RBF", "SIGMOID"]]
    n_supports: AttributeMember[int]
    one_class: AttributeMember[int]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    rho: AttributeMember[tuple[float, ...] | None]
    support_vectors: AttributeMember[tuple[float, ...] | None]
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
    ) -> NodeProto: ...

class Scaler(Operator):
    X: Member[Value]
    Y: Member[Value]
    offset: AttributeMember[tuple[float, ...] | None]
    scale: AttributeMember[tuple[float, ...] | None]

class Scaler_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    offset: AttributeMember[tuple[float, ...] | None]
    scale: AttributeMember[tuple[float, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        offset: Sequence[float] | None = None,
        scale: Sequence[float] | None = None,
    ) -> NodeProto: ...

class TreeEnsemble(Operator):
    X: Member[Value]
    Y: Member[Value]
    aggregate_function: AttributeMember[int]
    leaf_targetids: AttributeMember[tuple[int, ...]]
    leaf_weights: AttributeMember[Tensor]
    membership_values: AttributeMember[Tensor | None]
    n_targets: AttributeMember[int | None]
    nodes_falseleafs: AttributeMember[tuple[int, ...]]
    nodes_falsenodeids: AttributeMember[tuple[int, ...]]
    nodes_featureids: AttributeMember[tuple[int, ...]]
    nodes_hitrates: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    nodes_modes: AttributeMember[Tensor]
    nodes_splits: AttributeMember[Tensor]
    nodes_trueleafs: AttributeMember[tuple[int, ...]]
    nodes_truenodeids: AttributeMember[tuple[int, ...]]
    post_transform: AttributeMember[int]
    tree_roots: AttributeMember[tuple[int, ...]]

class TreeEnsemble_5(Operator):
    X: Member[Value]
    Y: Member[Value]
    aggregate_function: AttributeMember[int]
    leaf_targetids: AttributeMember[tuple[int, ...]]
    leaf_weights: AttributeMember[Tensor]
    membership_values: AttributeMember[Tensor | None]
    n_targets: AttributeMember[int | None]
    nodes_falseleafs: AttributeMember[tuple[int, ...]]
    nodes_falsenodeids: AttributeMember[tuple[int, ...]]
    nodes_featureids: AttributeMember[tuple[int, ...]]
    nodes_hitrates: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
    nodes_modes: AttributeMember[Tensor]
    nodes_splits: AttributeMember[Tensor]
    nodes_trueleafs: AttributeMember[tuple[int, ...]]
    nodes_truenodeids: AttributeMember[tuple[int, ...]]
    post_transform: AttributeMember[int]
    tree_roots: AttributeMember[tuple[int, ...]]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: int | None = None,
        leaf_targetids: Sequence[int],
        leaf_weights: Tensor,
        membership_values: Tensor | None = None,
        n_targets: int | None = None,
        nodes_falseleafs: Sequence[int],
        nodes_falsenodeids: Sequence[int],
        nodes_featureids: Sequence[int],
        nodes_hitrates: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Tensor,
        nodes_splits: Tensor,
        nodes_trueleafs: Sequence[int],
        nodes_truenodeids: Sequence[int],
        post_transform: int | None = None,
        tree_roots: Sequence[int],
    ) -> NodeProto: ...

class TreeEnsembleClassifier(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    base_values: AttributeMember[tuple[float, ...] | None]
    base_values_as_tensor: AttributeMember[Tensor | None]
    class_ids: AttributeMember[tuple[int, ...] | None]
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    class_treeids: AttributeMember[tuple[int, ...] | None]
    class_weights: AttributeMember[tuple[float, ...] | None]
    class_weights_as_tensor: AttributeMember[Tensor | None]
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]

class TreeEnsembleClassifier_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    base_values: AttributeMember[tuple[float, ...] | None]
    class_ids: AttributeMember[tuple[int, ...] | None]
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    class_treeids: AttributeMember[tuple[int, ...] | None]
    class_weights: AttributeMember[tuple[float, ...] | None]
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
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
    ) -> NodeProto: ...

class TreeEnsembleClassifier_3(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    base_values: AttributeMember[tuple[float, ...] | None]
    base_values_as_tensor: AttributeMember[Tensor | None]
    class_ids: AttributeMember[tuple[int, ...] | None]
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    class_treeids: AttributeMember[tuple[int, ...] | None]
    class_weights: AttributeMember[tuple[float, ...] | None]
    class_weights_as_tensor: AttributeMember[Tensor | None]
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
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
    ) -> NodeProto: ...

class TreeEnsembleClassifier_5(Operator):
    X: Member[Value]
    Y: Member[Value]
    Z: Member[Value]
    base_values: AttributeMember[tuple[float, ...] | None]
    base_values_as_tensor: AttributeMember[Tensor | None]
    class_ids: AttributeMember[tuple[int, ...] | None]
    class_nodeids: AttributeMember[tuple[int, ...] | None]
    class_treeids: AttributeMember[tuple[int, ...] | None]
    class_weights: AttributeMember[tuple[float, ...] | None]
    class_weights_as_tensor: AttributeMember[Tensor | None]
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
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
    ) -> NodeProto: ...

class TreeEnsembleRegressor(Operator):
    X: Member[Value]
    Y: Member[Value]
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    base_values: AttributeMember[tuple[float, ...] | None]
    base_values_as_tensor: AttributeMember[Tensor | None]
    n_targets: AttributeMember[int | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    target_ids: AttributeMember[tuple[int, ...] | None]
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    target_treeids: AttributeMember[tuple[int, ...] | None]
    target_weights: AttributeMember[tuple[float, ...] | None]
    target_weights_as_tensor: AttributeMember[Tensor | None]

class TreeEnsembleRegressor_1(Operator):
    X: Member[Value]
    Y: Member[Value]
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    base_values: AttributeMember[tuple[float, ...] | None]
    n_targets: AttributeMember[int | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    target_ids: AttributeMember[tuple[int, ...] | None]
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    target_treeids: AttributeMember[tuple[int, ...] | None]
    target_weights: AttributeMember[tuple[float, ...] | None]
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
    ) -> NodeProto: ...

class TreeEnsembleRegressor_3(Operator):
    X: Member[Value]
    Y: Member[Value]
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    base_values: AttributeMember[tuple[float, ...] | None]
    base_values_as_tensor: AttributeMember[Tensor | None]
    n_targets: AttributeMember[int | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    target_ids: AttributeMember[tuple[int, ...] | None]
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    target_treeids: AttributeMember[tuple[int, ...] | None]
    target_weights: AttributeMember[tuple[float, ...] | None]
    target_weights_as_tensor: AttributeMember[Tensor | None]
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
    ) -> NodeProto: ...

class TreeEnsembleRegressor_5(Operator):
    X: Member[Value]
    Y: Member[Value]
    aggregate_function: AttributeMember[Literal["AVERAGE", "SUM", "MIN", "MAX"]]
    base_values: AttributeMember[tuple[float, ...] | None]
    base_values_as_tensor: AttributeMember[Tensor | None]
    n_targets: AttributeMember[int | None]
    nodes_falsenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_featureids: AttributeMember[tuple[int, ...] | None]
    nodes_hitrates: AttributeMember[tuple[float, ...] | None]
    nodes_hitrates_as_tensor: AttributeMember[Tensor | None]
    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None]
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
    ]
    nodes_nodeids: AttributeMember[tuple[int, ...] | None]
    nodes_treeids: AttributeMember[tuple[int, ...] | None]
    nodes_truenodeids: AttributeMember[tuple[int, ...] | None]
    nodes_values: AttributeMember[tuple[float, ...] | None]
    nodes_values_as_tensor: AttributeMember[Tensor | None]
    post_transform: AttributeMember[
        Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
    ]
    target_ids: AttributeMember[tuple[int, ...] | None]
    target_nodeids: AttributeMember[tuple[int, ...] | None]
    target_treeids: AttributeMember[tuple[int, ...] | None]
    target_weights: AttributeMember[tuple[float, ...] | None]
    target_weights_as_tensor: AttributeMember[Tensor | None]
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
    ) -> NodeProto: ...

class ZipMap(Operator):
    X: Member[Value]
    Z: Member[Value]
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]

class ZipMap_1(Operator):
    X: Member[Value]
    Z: Member[Value]
    classlabels_int64s: AttributeMember[tuple[int, ...] | None]
    classlabels_strings: AttributeMember[tuple[str, ...] | None]
    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
    ) -> NodeProto: ...
