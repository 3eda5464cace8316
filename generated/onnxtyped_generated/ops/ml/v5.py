# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx.ml in opset 5."""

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
]
MYPY: Final = False
if MYPY:
    from onnxtyped_generated.ops.ml.views import (
        ArrayFeatureExtractor_1 as ArrayFeatureExtractor,
        Binarizer_1 as Binarizer,
        CastMap_1 as CastMap,
        CategoryMapper_1 as CategoryMapper,
        DictVectorizer_1 as DictVectorizer,
        FeatureVectorizer_1 as FeatureVectorizer,
        Imputer_1 as Imputer,
        LabelEncoder_4 as LabelEncoder,
        LinearClassifier_1 as LinearClassifier,
        LinearRegressor_1 as LinearRegressor,
        Normalizer_1 as Normalizer,
        OneHotEncoder_1 as OneHotEncoder,
        SVMClassifier_1 as SVMClassifier,
        SVMRegressor_1 as SVMRegressor,
        Scaler_1 as Scaler,
        TreeEnsemble_5 as TreeEnsemble,
        TreeEnsembleClassifier_5 as TreeEnsembleClassifier,
        TreeEnsembleRegressor_5 as TreeEnsembleRegressor,
        ZipMap_1 as ZipMap,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.ml.op_arrayfeatureextractor import (
        ArrayFeatureExtractor_1 as ArrayFeatureExtractor,
    )
    from onnxtyped_generated.ops.ml.op_binarizer import Binarizer_1 as Binarizer
    from onnxtyped_generated.ops.ml.op_castmap import CastMap_1 as CastMap
    from onnxtyped_generated.ops.ml.op_categorymapper import CategoryMapper_1 as CategoryMapper
    from onnxtyped_generated.ops.ml.op_dictvectorizer import DictVectorizer_1 as DictVectorizer
    from onnxtyped_generated.ops.ml.op_featurevectorizer import (
        FeatureVectorizer_1 as FeatureVectorizer,
    )
    from onnxtyped_generated.ops.ml.op_imputer import Imputer_1 as Imputer
    from onnxtyped_generated.ops.ml.op_labelencoder import LabelEncoder_4 as LabelEncoder
    from onnxtyped_generated.ops.ml.op_linearclassifier import (
        LinearClassifier_1 as LinearClassifier,
    )
    from onnxtyped_generated.ops.ml.op_linearregressor import LinearRegressor_1 as LinearRegressor
    from onnxtyped_generated.ops.ml.op_normalizer import Normalizer_1 as Normalizer
    from onnxtyped_generated.ops.ml.op_onehotencoder import OneHotEncoder_1 as OneHotEncoder
    from onnxtyped_generated.ops.ml.op_svmclassifier import SVMClassifier_1 as SVMClassifier
    from onnxtyped_generated.ops.ml.op_svmregressor import SVMRegressor_1 as SVMRegressor
    from onnxtyped_generated.ops.ml.op_scaler import Scaler_1 as Scaler
    from onnxtyped_generated.ops.ml.op_treeensemble import TreeEnsemble_5 as TreeEnsemble
    from onnxtyped_generated.ops.ml.op_treeensembleclassifier import (
        TreeEnsembleClassifier_5 as TreeEnsembleClassifier,
    )
    from onnxtyped_generated.ops.ml.op_treeensembleregressor import (
        TreeEnsembleRegressor_5 as TreeEnsembleRegressor,
    )
    from onnxtyped_generated.ops.ml.op_zipmap import ZipMap_1 as ZipMap
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.ml", 5)
