# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml in opset 4, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from numpy.typing import ArrayLike

from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.var import Var
from onnxtyped._tensors.tensor import Tensor
from onnxtyped_generated.expr.bounds import LabelT6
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


def LabelEncoder(
    X: Var[LabelT6],
    *,
    default_float: float | None = None,
    default_int64: int | None = None,
    default_string: str | None = None,
    default_tensor: Tensor | ArrayLike | None = None,
    keys_floats: Sequence[float] | None = None,
    keys_int64s: Sequence[int] | None = None,
    keys_strings: Sequence[str] | None = None,
    keys_tensor: Tensor | ArrayLike | None = None,
    values_floats: Sequence[float] | None = None,
    values_int64s: Sequence[int] | None = None,
    values_strings: Sequence[str] | None = None,
    values_tensor: Tensor | ArrayLike | None = None,
) -> Var[Any]:
    """Looks every element up in a table of keys and values, like `dict.get`.

    Args:
        X: What to look up. Type: double, float, int16, int32, int64, string.
        default_float: The float given for anything not listed. By default -0.0.
        default_int64: The integer given for anything not listed. By default -1.
        default_string: The string given for anything not listed. By default '_Unused'.
        default_tensor: One element, given for anything not listed.
        keys_floats: The table's keys, if floats.
        keys_int64s: The table's keys, if integers.
        keys_strings: The table's keys, if strings.
        keys_tensor: The table's keys, as a vector of any allowed type.
        values_floats: What each key becomes, if floats.
        values_int64s: What each key becomes, if integers.
        values_strings: What each key becomes, if strings.
        values_tensor: What each key becomes, as a vector of any allowed type.

    Returns:
        Y: What was found, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "ai.onnx.ml", 4)
