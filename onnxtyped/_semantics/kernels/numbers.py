"""The rules of number types that the kernels share."""

import numpy as np

from onnxtyped._semantics.kernels.evaluation import Array, Evaluation, require
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS, as_data_type

EXACT_IN_DOUBLE = 2**53
"""onnxruntime takes some integer arithmetic through doubles, which are exact up to here."""


def dtype_of(number: int) -> np.dtype[np.generic]:
    return numpy_dtype(Evaluation.need(ELEMENTS.get(as_data_type(number))))


def is_float(array: Array) -> bool:
    return array.dtype.kind == "f" and is_native(array.dtype)


def is_native(dtype: np.dtype[np.generic]) -> bool:
    """Whether numpy itself computes with this type of real numbers or booleans."""
    return dtype.kind in "biuf" and dtype.isbuiltin == 1


def require_native(*arrays: Array) -> None:
    require(all(is_native(array.dtype) for array in arrays))


def require_ordered(*arrays: Array) -> None:
    """Runtimes differ on where a NaN ranks."""
    require_native(*arrays)
    require(not any(is_float(array) and np.isnan(array).any() for array in arrays))


def widened(array: Array) -> Array:
    """`array` in a floating type that is safe to compute in."""
    require_native(array)
    if array.dtype == np.float16:
        return array.astype(np.float32)
    return array if is_float(array) else array.astype(np.float64)


def narrowed(result: Array, dtype: np.dtype[np.generic]) -> Array:
    """Floating-point `result` as `dtype`. Declines if a number does not fit, or an integer may
    have been rounded on the way."""
    result = np.asarray(result)
    if result.dtype == dtype:
        return result
    narrow = result.astype(dtype)
    if dtype.kind in "iu":
        require((np.abs(result) < EXACT_IN_DOUBLE).all() and (narrow == result).all())
    else:
        require((np.isfinite(narrow) == np.isfinite(result)).all())
    return narrow
