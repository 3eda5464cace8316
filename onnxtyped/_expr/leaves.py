"""Where an expression starts: an input, a constant, or a value of a loaded model."""

# numpy's integer and float types overlap in mypy's eyes.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral
from typing import Any, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from onnxtyped._expr import elements as el
from onnxtyped._expr import literals
from onnxtyped._expr.elements import E, ElementType, OtherType, data_type
from onnxtyped._expr.steps import Input, Loaded, Term, new_term
from onnxtyped._expr.var import AnyVar, Var, require_name, wrap
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.text import quote
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.value_types import Dim, TensorType, ValueType
from onnxtyped._views.model import Model, require_model
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError

_S = TypeVar("_S", bound=np.generic)
# Without the last member, mypy gives the first overload an array whose type it has yet to solve.
ArrayOf: TypeAlias = NDArray[_S] | _S | NDArray[np.void]
"""An array or a scalar of one of numpy's types."""


def loaded(value: Value, fact: Fact) -> Term:
    return Term(Loaded(value, fixed_tensor(value._slot())), fact)


def find_value(model: Model, name: str | Value) -> Term:
    require_model(model)
    value = name if isinstance(name, Value) else model.graph.value(name)
    if value.graph._model is not model.proto:
        raise OperatorError(f"{value!r} is not of this model; pass its name")
    return loaded(value, tracker_of(model.proto).fact(value._slot()))


def _dimension(size: object) -> Dim:
    if size is None or isinstance(size, str):
        return size or None
    if not isinstance(size, Integral) or int(size) < 0:
        raise OperatorError(f"a size must be a number from 0 up, a name or None, not {size!r}")
    return int(size)


@overload
def input(name: str, dtype: type[E], shape: Sequence[Dim]) -> Var[E]: ...
@overload
def input(name: str, dtype: type[np.float32], shape: Sequence[Dim]) -> Var[el.float32]: ...
@overload
def input(name: str, dtype: type[np.float16], shape: Sequence[Dim]) -> Var[el.float16]: ...
@overload
def input(name: str, dtype: type[np.float64], shape: Sequence[Dim]) -> Var[el.float64]: ...
@overload
def input(name: str, dtype: type[np.int64], shape: Sequence[Dim]) -> Var[el.int64]: ...
@overload
def input(name: str, dtype: type[np.int32], shape: Sequence[Dim]) -> Var[el.int32]: ...
@overload
def input(name: str, dtype: type[np.int16], shape: Sequence[Dim]) -> Var[el.int16]: ...
@overload
def input(name: str, dtype: type[np.int8], shape: Sequence[Dim]) -> Var[el.int8]: ...
@overload
def input(name: str, dtype: type[np.uint8], shape: Sequence[Dim]) -> Var[el.uint8]: ...
@overload
def input(name: str, dtype: type[np.uint16], shape: Sequence[Dim]) -> Var[el.uint16]: ...
@overload
def input(name: str, dtype: type[np.uint32], shape: Sequence[Dim]) -> Var[el.uint32]: ...
@overload
def input(name: str, dtype: type[np.uint64], shape: Sequence[Dim]) -> Var[el.uint64]: ...
@overload
def input(name: str, dtype: type[np.bool_], shape: Sequence[Dim]) -> Var[el.bool_]: ...
@overload
def input(name: str, dtype: type[np.complex64], shape: Sequence[Dim]) -> Var[el.complex64]: ...
@overload
def input(name: str, dtype: type[np.complex128], shape: Sequence[Dim]) -> Var[el.complex128]: ...
@overload
def input(name: str, dtype: type[np.str_], shape: Sequence[Dim]) -> Var[el.string]: ...
@overload
def input(name: str, dtype: OtherType, shape: Sequence[Dim]) -> Var[Any]: ...
@overload
def input(name: str, dtype: ValueType) -> AnyVar: ...
def input(name: str, dtype: ElementType | ValueType, shape: Sequence[Dim] | None = None) -> AnyVar:
    """An input of the model to be. In `shape`, a size is a number, a name, or None if unknown.

    For a sequence, an optional or a map, pass its whole `ValueType` in the place of both. Raises
    `OperatorError` for a type that ONNX lacks, or a negative size.
    """
    if isinstance(dtype, ValueType):
        declared = dtype
    elif shape is None or isinstance(shape, (str, int)):
        raise OperatorError(
            f"input {name!r} needs a shape, such as ('batch', 3), or () for a scalar"
        )
    else:
        declared = TensorType(data_type(dtype), tuple(map(_dimension, shape)))
    var: AnyVar = wrap(
        new_term(Input(require_name(name, "an input"), declared), Fact.of_type(declared))
    )
    return var


@overload
def const(array: ArrayOf[np.float32], *, name: str = "") -> Var[el.float32]: ...
@overload
def const(array: ArrayOf[np.float16], *, name: str = "") -> Var[el.float16]: ...
@overload
def const(array: ArrayOf[np.float64], *, name: str = "") -> Var[el.float64]: ...
@overload
def const(array: ArrayOf[np.int64], *, name: str = "") -> Var[el.int64]: ...
@overload
def const(array: ArrayOf[np.int32], *, name: str = "") -> Var[el.int32]: ...
@overload
def const(array: ArrayOf[np.int16], *, name: str = "") -> Var[el.int16]: ...
@overload
def const(array: ArrayOf[np.int8], *, name: str = "") -> Var[el.int8]: ...
@overload
def const(array: ArrayOf[np.uint8], *, name: str = "") -> Var[el.uint8]: ...
@overload
def const(array: ArrayOf[np.uint16], *, name: str = "") -> Var[el.uint16]: ...
@overload
def const(array: ArrayOf[np.uint32], *, name: str = "") -> Var[el.uint32]: ...
@overload
def const(array: ArrayOf[np.uint64], *, name: str = "") -> Var[el.uint64]: ...
@overload
def const(array: ArrayOf[np.bool_], *, name: str = "") -> Var[el.bool_]: ...
@overload
def const(array: ArrayOf[np.complex64], *, name: str = "") -> Var[el.complex64]: ...
@overload
def const(array: ArrayOf[np.complex128], *, name: str = "") -> Var[el.complex128]: ...
@overload
def const(array: ArrayOf[np.str_], *, name: str = "") -> Var[el.string]: ...
@overload
def const(array: bool | Sequence[bool], *, name: str = "") -> Var[el.bool_]: ...
@overload
def const(array: int | Sequence[int], *, name: str = "") -> Var[el.int64]: ...
@overload
def const(array: float | Sequence[float], *, name: str = "") -> Var[el.float32]: ...
@overload
def const(array: ArrayLike, dtype: type[E], *, name: str = "") -> Var[E]: ...
@overload
def const(array: ArrayLike, dtype: type[np.float32], *, name: str = "") -> Var[el.float32]: ...
@overload
def const(array: ArrayLike, dtype: type[np.float16], *, name: str = "") -> Var[el.float16]: ...
@overload
def const(array: ArrayLike, dtype: type[np.float64], *, name: str = "") -> Var[el.float64]: ...
@overload
def const(array: ArrayLike, dtype: type[np.int64], *, name: str = "") -> Var[el.int64]: ...
@overload
def const(array: ArrayLike, dtype: type[np.int32], *, name: str = "") -> Var[el.int32]: ...
@overload
def const(array: ArrayLike, dtype: type[np.int16], *, name: str = "") -> Var[el.int16]: ...
@overload
def const(array: ArrayLike, dtype: type[np.int8], *, name: str = "") -> Var[el.int8]: ...
@overload
def const(array: ArrayLike, dtype: type[np.uint8], *, name: str = "") -> Var[el.uint8]: ...
@overload
def const(array: ArrayLike, dtype: type[np.uint16], *, name: str = "") -> Var[el.uint16]: ...
@overload
def const(array: ArrayLike, dtype: type[np.uint32], *, name: str = "") -> Var[el.uint32]: ...
@overload
def const(array: ArrayLike, dtype: type[np.uint64], *, name: str = "") -> Var[el.uint64]: ...
@overload
def const(array: ArrayLike, dtype: type[np.bool_], *, name: str = "") -> Var[el.bool_]: ...
@overload
def const(array: ArrayLike, dtype: type[np.complex64], *, name: str = "") -> Var[el.complex64]: ...
@overload
def const(
    array: ArrayLike, dtype: type[np.complex128], *, name: str = ""
) -> Var[el.complex128]: ...
@overload
def const(array: ArrayLike, dtype: type[np.str_], *, name: str = "") -> Var[el.string]: ...
@overload
def const(
    array: ArrayLike | Tensor, dtype: OtherType | None = None, *, name: str = ""
) -> Var[Any]: ...
def const(array: object, dtype: ElementType | None = None, *, name: str = "") -> AnyVar:
    """A constant with a copy of `array`, which becomes an initializer, called `name` if given.

    It has the array's type, or `dtype`. Python's floats are float32 and its integers int64. Raises
    `OperatorError` for a number that `dtype` cannot hold, and `TensorError` for a type ONNX lacks.
    """
    tensor = literals.as_tensor(array, None if dtype is None else data_type(dtype))
    return Var(literals.constant(tensor, name))


@overload
def value(model: Model, name: str | Value, dtype: type[E]) -> Var[E]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.float32]) -> Var[el.float32]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.float16]) -> Var[el.float16]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.float64]) -> Var[el.float64]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.int64]) -> Var[el.int64]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.int32]) -> Var[el.int32]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.int16]) -> Var[el.int16]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.int8]) -> Var[el.int8]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.uint8]) -> Var[el.uint8]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.uint16]) -> Var[el.uint16]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.uint32]) -> Var[el.uint32]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.uint64]) -> Var[el.uint64]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.bool_]) -> Var[el.bool_]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.complex64]) -> Var[el.complex64]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.complex128]) -> Var[el.complex128]: ...
@overload
def value(model: Model, name: str | Value, dtype: type[np.str_]) -> Var[el.string]: ...
@overload
def value(model: Model, name: str | Value, dtype: OtherType) -> Var[Any]: ...
@overload
def value(model: Model, name: str | Value) -> AnyVar: ...
def value(model: Model, name: str | Value, dtype: ElementType | None = None) -> AnyVar:
    """A value of `model`, with its inferred shape, for `edit.add_output` and `edit.substitute`.

    Raises `KeyError` if there is no such value, and `OperatorError` if it is not of `dtype`.
    """
    var: AnyVar = wrap(find_value(model, name))
    try:
        return var if dtype is None else var.expect(dtype)
    except OperatorError as error:
        raise OperatorError(
            f"{quote(name if isinstance(name, str) else name.name)}: {error}"
        ) from None
