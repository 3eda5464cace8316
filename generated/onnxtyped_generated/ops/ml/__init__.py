# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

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
    "TreeEnsembleClassifier",
    "TreeEnsembleRegressor",
    "ZipMap",
    "v1",
    "v2",
    "v3",
    "v4",
    "v5",
]
MYPY: Final = False
if TYPE_CHECKING:
    from onnxtyped_generated.ops.ml import v1
    from onnxtyped_generated.ops.ml import v2
    from onnxtyped_generated.ops.ml import v3
    from onnxtyped_generated.ops.ml import v4
    from onnxtyped_generated.ops.ml import v5
if MYPY:
    from onnxtyped_generated.ops.ml.views import (
        ArrayFeatureExtractor,
        Binarizer,
        CastMap,
        CategoryMapper,
        DictVectorizer,
        FeatureVectorizer,
        Imputer,
        LabelEncoder,
        LinearClassifier,
        LinearRegressor,
        Normalizer,
        OneHotEncoder,
        SVMClassifier,
        SVMRegressor,
        Scaler,
        TreeEnsemble,
        TreeEnsembleClassifier,
        TreeEnsembleRegressor,
        ZipMap,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.ml.op_arrayfeatureextractor import ArrayFeatureExtractor
    from onnxtyped_generated.ops.ml.op_binarizer import Binarizer
    from onnxtyped_generated.ops.ml.op_castmap import CastMap
    from onnxtyped_generated.ops.ml.op_categorymapper import CategoryMapper
    from onnxtyped_generated.ops.ml.op_dictvectorizer import DictVectorizer
    from onnxtyped_generated.ops.ml.op_featurevectorizer import FeatureVectorizer
    from onnxtyped_generated.ops.ml.op_imputer import Imputer
    from onnxtyped_generated.ops.ml.op_labelencoder import LabelEncoder
    from onnxtyped_generated.ops.ml.op_linearclassifier import LinearClassifier
    from onnxtyped_generated.ops.ml.op_linearregressor import LinearRegressor
    from onnxtyped_generated.ops.ml.op_normalizer import Normalizer
    from onnxtyped_generated.ops.ml.op_onehotencoder import OneHotEncoder
    from onnxtyped_generated.ops.ml.op_svmclassifier import SVMClassifier
    from onnxtyped_generated.ops.ml.op_svmregressor import SVMRegressor
    from onnxtyped_generated.ops.ml.op_scaler import Scaler
    from onnxtyped_generated.ops.ml.op_treeensemble import TreeEnsemble
    from onnxtyped_generated.ops.ml.op_treeensembleclassifier import TreeEnsembleClassifier
    from onnxtyped_generated.ops.ml.op_treeensembleregressor import TreeEnsembleRegressor
    from onnxtyped_generated.ops.ml.op_zipmap import ZipMap
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.ml", None)
