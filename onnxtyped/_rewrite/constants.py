"""Whether a model's constant is the one that a pattern states."""

import cmath
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._expr.literals import holds_fractions
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._support.text import shape_text, shorten
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto

ROUNDING = 5e-7
"""A few steps of float32, which is how far two spellings of one constant lie apart."""


def numbers_text(numbers: NDArray[Any] | Tensor | SparseTensor) -> str:
    if math.prod(numbers.shape) > 8:
        return f"a tensor of shape {shape_text(numbers.shape)}"
    array = numbers if isinstance(numbers, np.ndarray) else numbers.numpy()
    return shorten(np.array2string(array, separator=", ", precision=8), 80)


class WantedConstant:
    """`literal` has the numbers as they were written, which suit any type. Without it, only the
    tensor's own type does."""

    def __init__(self, tensor: TensorProto, literal: NDArray[Any] | None = None) -> None:
        self.numbers = Tensor(tensor).numpy() if literal is None else literal
        self._dtype = tensor.data_type if literal is None else None
        self._exact = self.numbers.reshape(-1).tolist()
        self._rounded: dict[DataType, list[Any] | None] = {}

    def _rounded_to(self, dtype: DataType) -> list[Any] | None:
        """None if nothing is rounded. A number that the type would lose stays as it is."""
        if dtype not in ELEMENTS or not holds_fractions(dtype) or self.numbers.dtype.kind in "OSU":
            return None
        # A double may hold what an exporter had rounded to float32.
        narrow = numpy_dtype(ELEMENTS[DataType.FLOAT if dtype == DataType.DOUBLE else dtype])
        with np.errstate(all="ignore"):
            rounded = self.numbers.astype(narrow).reshape(-1).tolist()
        return [
            r if r and cmath.isfinite(r) else e for r, e in zip(rounded, self._exact, strict=True)
        ]

    def matches(self, found: TensorProto | SparseTensorProto, spare_rank: int = 0) -> bool:
        """A lone number also matches one in up to `spare_rank` axes, which broadcasting hides."""
        _, dtype, shape, values, *_ = fact_of_tensor(found)
        is_padded = not self.numbers.ndim and shape == (1,) * min(len(shape or ()), spare_rank)
        if not (is_padded or shape == self.numbers.shape) or self._dtype not in (None, dtype):
            return False
        actual: list[Any] = list(values or tensor_view(found).numpy().reshape(-1).tolist())
        if dtype not in self._rounded:
            self._rounded[dtype] = self._rounded_to(dtype)
        if (rounded := self._rounded[dtype]) is None or actual == rounded:
            return bool(actual == (rounded or self._exact))
        tolerance = 1e-15 if dtype == DataType.DOUBLE else ROUNDING
        return all(
            a == r or cmath.isclose(a, e, rel_tol=tolerance) or (cmath.isnan(a) and cmath.isnan(e))
            for a, r, e in zip(actual, rounded, self._exact, strict=True)
        )
