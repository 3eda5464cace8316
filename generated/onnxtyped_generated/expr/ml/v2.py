# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.ml in opset 2, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.var import Var
from onnxtyped_generated.expr.bounds import LabelT4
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
    TreeEnsembleClassifier,
    TreeEnsembleRegressor,
    ZipMap,
)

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
    X: Var[LabelT4],
    *,
    default_float: float | None = None,
    default_int64: int | None = None,
    default_string: str | None = None,
    keys_floats: Sequence[float] | None = None,
    keys_int64s: Sequence[int] | None = None,
    keys_strings: Sequence[str] | None = None,
    values_floats: Sequence[float] | None = None,
    values_int64s: Sequence[int] | None = None,
    values_strings: Sequence[str] | None = None,
) -> Var[Any]:
    """Looks every element up in a table of keys and values, like `dict.get`.

    Args:
        X: What to look up. Type: float, int64, string.
        default_float: The float given for anything not listed. By default -0.0.
        default_int64: The integer given for anything not listed. By default -1.
        default_string: The string given for anything not listed. By default '_Unused'.
        keys_floats: The table's keys, if floats.
        keys_int64s: The table's keys, if integers.
        keys_strings: The table's keys, if strings.
        values_floats: What each key becomes, if floats.
        values_int64s: What each key becomes, if integers.
        values_strings: What each key becomes, if strings.

    Returns:
        Y: What was found, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "ai.onnx.ml", 2)
