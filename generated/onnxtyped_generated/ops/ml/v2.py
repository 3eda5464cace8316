# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx.ml in opset 2."""

# isort: skip_file
from typing import TYPE_CHECKING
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
    "TreeEnsembleClassifier",
    "TreeEnsembleRegressor",
    "ZipMap",
]
if TYPE_CHECKING:
    from onnxtyped_generated.ops.ml.views import (
        ArrayFeatureExtractor_1 as ArrayFeatureExtractor,
        Binarizer_1 as Binarizer,
        CastMap_1 as CastMap,
        CategoryMapper_1 as CategoryMapper,
        DictVectorizer_1 as DictVectorizer,
        FeatureVectorizer_1 as FeatureVectorizer,
        Imputer_1 as Imputer,
        LabelEncoder_2 as LabelEncoder,
        LinearClassifier_1 as LinearClassifier,
        LinearRegressor_1 as LinearRegressor,
        Normalizer_1 as Normalizer,
        OneHotEncoder_1 as OneHotEncoder,
        SVMClassifier_1 as SVMClassifier,
        SVMRegressor_1 as SVMRegressor,
        Scaler_1 as Scaler,
        TreeEnsembleClassifier_1 as TreeEnsembleClassifier,
        TreeEnsembleRegressor_1 as TreeEnsembleRegressor,
        ZipMap_1 as ZipMap,
    )
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.ml", 2)
