# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml, each in its newest definition, and its opsets."""

from onnxtyped_generated.expr.ml import v1, v2, v3, v4, v5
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
from onnxtyped_generated.expr.ml.v3 import TreeEnsembleClassifier, TreeEnsembleRegressor
from onnxtyped_generated.expr.ml.v4 import LabelEncoder
from onnxtyped_generated.expr.ml.v5 import TreeEnsemble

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
