"""The operators whose result's type no type constraint can express.

`_opset` is filled in by the module through which a function is reached.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from onnxtyped._expr import literals
from onnxtyped._expr.apply import apply, term_of
from onnxtyped._expr.elements import E, bool_, float32, int64, string
from onnxtyped._expr.operands import Integers, Untyped
from onnxtyped._expr.var import AnyVar, OptionalVar, SequenceVar, Var, VarT, wrap
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError
from onnxtyped.proto import DataType

_CONSTANT_TYPES = {"float": DataType.FLOAT, "int": DataType.INT64, "string": DataType.STRING}


@overload
def Constant(*, value_float: float) -> Var[float32]: ...
@overload
def Constant(*, value_floats: Sequence[float]) -> Var[float32]: ...
@overload
def Constant(*, value_int: int) -> Var[int64]: ...
@overload
def Constant(*, value_ints: Sequence[int]) -> Var[int64]: ...
@overload
def Constant(*, value_string: str) -> Var[string]: ...
@overload
def Constant(*, value_strings: Sequence[str]) -> Var[string]: ...
@overload
def Constant(*, value: Tensor | ArrayLike) -> Var[Any]: ...
@overload
def Constant(*, sparse_value: SparseTensor) -> Var[Any]: ...
def Constant(*, _opset: int | None = None, **given: object) -> AnyVar:
    """A constant, as from `expr.const`, which also tells the checker an array's type.

    Raises `OperatorError` unless exactly one attribute is given.
    """
    kinds = {f"value_{k}{s}": dtype for k, dtype in _CONSTANT_TYPES.items() for s in ("", "s")}
    if len(given) != 1 or not given.keys() <= {"value", "sparse_value", *kinds}:
        raise OperatorError(f"Constant: pass one of value, sparse_value, {', '.join(kinds)}")
    ((name, value),) = given.items()
    return Var(literals.constant(literals.as_tensor(value, kinds.get(name))))


@overload
def ConstantOfShape(input: Var[int64] | Integers, *, value: Var[E]) -> Var[E]: ...
@overload
def ConstantOfShape(input: Var[int64] | Integers, *, value: bool) -> Var[bool_]: ...  # type: ignore[overload-overlap]  # a bool is an int
@overload
def ConstantOfShape(input: Var[int64] | Integers, *, value: int) -> Var[int64]: ...
@overload
def ConstantOfShape(
    input: Var[int64] | Integers, *, value: float | None = None
) -> Var[float32]: ...
@overload
def ConstantOfShape(
    input: Var[int64] | Integers, *, value: Tensor | np.generic | NDArray[np.generic]
) -> Var[Any]: ...
def ConstantOfShape(input: object, *, value: object = None, _opset: int | None = None) -> AnyVar:
    """A tensor of the shape `input`, filled with `value`: by default a float32 zero.

    `value` is a number, an array of one element or an `expr.const`, and gives the result its type.
    Raises `OperatorError` if it has more elements, or is computed.
    """
    if value is not None:
        term = term_of(value) or literals.constant(literals.as_tensor(value))
        elements = literals.elements_of(term)
        if elements is not None and elements.size != 1:
            raise OperatorError(f"ConstantOfShape: value is {term.type}, but must be one element")
        value = term if elements is None else elements.reshape(1)
    shape = [input] if isinstance(input, int) else input
    return Var(*apply("ConstantOfShape", _opset, [shape], {"value": value}))


@overload
def Identity(input: Var[E]) -> Var[E]: ...
@overload
def Identity(input: VarT) -> VarT: ...
@overload
def Identity(input: Value) -> AnyVar: ...
def Identity(input: AnyVar | Value, *, _opset: int | None = None) -> object:
    """A copy of `input`: a tensor, from opset 14 a sequence, or from opset 16 an optional."""
    return wrap(*apply("Identity", _opset, [input]))


@overload
def Optional(input: Var[E]) -> OptionalVar[Var[E]]: ...
@overload
def Optional(input: SequenceVar[E]) -> OptionalVar[SequenceVar[E]]: ...
@overload
def Optional(input: Untyped) -> OptionalVar[AnyVar]: ...
@overload
def Optional(*, type: ValueType) -> OptionalVar[Any]: ...
def Optional(
    input: AnyVar | Untyped | None = None,
    *,
    type: ValueType | None = None,
    _opset: int | None = None,
) -> AnyVar:
    """An optional that holds `input`, or an empty one that could hold a value of `type`.

    Raises `OperatorError` if neither is given.
    """
    if input is None and type is None:
        raise OperatorError("Optional: pass a value, or type= for an empty one")
    return OptionalVar(*apply("Optional", _opset, [input], {"type": type}))


@overload
def OptionalGetElement(input: OptionalVar[VarT]) -> VarT: ...
@overload
def OptionalGetElement(input: Var[E]) -> Var[E]: ...
@overload
def OptionalGetElement(input: SequenceVar[E]) -> SequenceVar[E]: ...
def OptionalGetElement(input: AnyVar, *, _opset: int | None = None) -> object:
    """What an optional holds; running it on an empty one is an error. From opset 18 a tensor or a
    sequence passes through."""
    return wrap(*apply("OptionalGetElement", _opset, [input]))


def OptionalHasElement(input: AnyVar | None = None, *, _opset: int | None = None) -> Var[bool_]:
    """Whether an optional holds a value, as a scalar. From opset 18 a tensor or a sequence gives
    true, and no input false."""
    return Var(*apply("OptionalHasElement", _opset, [input]))
