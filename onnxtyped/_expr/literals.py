"""Makes constants from Python's numbers and lists, and from arrays."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._expr.steps import Apply, Constant, Loaded, Step, Term
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._support.text import quote, shorten
from onnxtyped._tensors.from_numpy import as_array, from_array
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype, to_array
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.errors import OperatorError, TensorError
from onnxtyped.proto import DataType, TensorProto

# By numpy's kind of a literal: the types that it takes when nothing beside it has one.
_PREFERRED = {
    "b": (DataType.BOOL, DataType.INT64, DataType.FLOAT),
    "i": (DataType.INT64, DataType.INT32, DataType.FLOAT),
    "u": (DataType.UINT64,),
    "f": (DataType.FLOAT, DataType.DOUBLE),
    "c": (DataType.COMPLEX64,),
    "O": (DataType.STRING,),
}


def not_constant(message: str) -> OperatorError:
    """For a value that is computed when the model runs, and was needed as a number. It has a mark
    and no class of its own, so that a traceback names the public one."""
    error = OperatorError(message)
    vars(error)["_lacks_constant"] = True
    return error


def lacks_constant(error: OperatorError) -> bool:
    return "_lacks_constant" in vars(error)


def has_own_type(value: object) -> bool:
    """np.float64 is a Python float, and what `np.sqrt(2)` gives, so it counts as one."""
    is_scalar = isinstance(value, np.generic) and not isinstance(value, float)
    return is_scalar or isinstance(value, (np.ndarray, Tensor, SparseTensor))


def holds_fractions(dtype: DataType) -> bool:
    return "float" in ELEMENTS[dtype].numpy_name or ELEMENTS[dtype].is_complex


def way_to_var(given: object) -> str:
    """A clause that says how to get a Var for what was given in its place, or nothing."""
    if isinstance(given, str):
        return f"; take it with expr.value(model, {quote(given)})"
    if has_own_type(given) or isinstance(given, (int, float)):
        return "; wrap it in expr.const"
    return "; take one of the operator's outputs" * isinstance(given, tuple)


def as_numbers(literal: Any) -> NDArray[Any]:
    try:
        array = as_array(literal)
    except TensorError as error:
        raise OperatorError(str(error)) from None
    if array.dtype.kind == "O" and not all(isinstance(item, (str, bytes)) for item in array.flat):
        found = shorten(repr(literal), 60)
        raise OperatorError(f"expected a Var, an array or numbers of up to 64 bits, found {found}")
    return array if array.size else array.astype(np.int64)


def choose_type(
    numbers: NDArray[Any], allowed: Collection[DataType], neighbour: DataType | None
) -> DataType:
    """The type for a literal that no other input shares its type with."""
    preferred = _PREFERRED.get(numbers.dtype.kind, (DataType.FLOAT,))
    if neighbour and neighbour in allowed and holds_fractions(neighbour):
        return neighbour
    return next((t for t in preferred if t in allowed), min(allowed, default=preferred[0]))


def converted(numbers: NDArray[Any], dtype: DataType) -> NDArray[Any]:
    """The numbers in that type. They may be rounded, but not cut off or wrapped around."""
    kind = numbers.dtype.kind
    shown = repr(numbers.item()) if numbers.ndim == 0 else "a number in the list"
    if dtype == DataType.STRING or kind in "OSU":
        if numbers.size and (dtype == DataType.STRING) != (kind in "OSU"):
            raise OperatorError(f"{shown} cannot be {dtype}")
        return numbers.astype(object)
    is_fraction = kind in "fc" and not holds_fractions(dtype)
    if is_fraction or (kind == "c" and not ELEMENTS[dtype].is_complex):
        raise OperatorError(f"{shown} is not an integer, so it cannot be {dtype}; Cast the Var")
    with np.errstate(all="ignore"):
        result = numbers.astype(numpy_dtype(ELEMENTS[dtype]))
    if holds_fractions(dtype):
        fits = np.array_equal(np.isfinite(result), np.isfinite(numbers))
    else:
        fits = result.tolist() == numbers.tolist()
    if not fits:
        raise OperatorError(f"{shown} is out of range for {dtype}")
    return result


def as_tensor(value: Any, dtype: DataType | None = None) -> TensorProto:
    """`value` in `dtype`; by default in its own type, or float32 or int64 for Python's numbers."""
    if isinstance(value, Tensor) and dtype in (None, value.dtype):
        return shallow_copy(value.proto)
    if dtype is None and (has_own_type(value) or isinstance(value, np.generic)):
        return from_array(value, None, raw=True)
    numbers = as_numbers(value)
    return from_array(converted(numbers, dtype or choose_type(numbers, (), None)), None, raw=True)


def constant(tensor: TensorProto, name: str = "", literal: NDArray[Any] | None = None) -> Term:
    return Term(Constant(tensor, name, literal), fact_of_tensor(tensor))


@lru_cache(maxsize=1024)
def _scalar(number: float, text: str, dtype: DataType) -> tuple[TensorProto, NDArray[Any], Fact]:
    """`text` tells apart what is equal as a key: 1 and 1.0, or 0.0 and -0.0."""
    numbers = as_numbers(number)
    tensor = from_array(converted(numbers, dtype), None, raw=True)
    return tensor, numbers, fact_of_tensor(tensor)


def scalar(number: float, dtype: DataType) -> Term:
    tensor, numbers, fact = _scalar(number, repr(number), dtype)
    return Term(Constant(tensor, "", numbers), fact)


def literal(numbers: NDArray[Any], dtype: DataType) -> Term:
    return constant(from_array(converted(numbers, dtype), None, raw=True), literal=numbers)


def elements_of(term: Term) -> NDArray[Any] | None:
    """What a constant holds, whether it is in an expression or in a model."""
    step = term.step
    while isinstance(step, Apply) and step.node.op_type == "Identity" and not step.node.domain:
        step = next((read.step for read in step.reads()), Step())
    if isinstance(step, Constant):
        return to_array(step.tensor)
    held = step.constant if isinstance(step, Loaded) else None
    return tensor_view(held).numpy() if held else None
