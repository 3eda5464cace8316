# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml."""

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
if TYPE_CHECKING:
    from onnxtyped_generated.ops.ml import v1
    from onnxtyped_generated.ops.ml import v2
    from onnxtyped_generated.ops.ml import v3
    from onnxtyped_generated.ops.ml import v4
    from onnxtyped_generated.ops.ml import v5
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
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.ml", None)
