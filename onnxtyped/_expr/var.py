"""The values of an expression, as users hold them."""

# numpy's integer and float types overlap in mypy's eyes.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    Literal,
    NoReturn,
    Self,
    TypeAlias,
    TypeVar,
    TypeVarTuple,
    overload,
)

import numpy as np

from onnxtyped._expr import arithmetic
from onnxtyped._expr import elements as el
from onnxtyped._expr.apply import apply, loaded_now
from onnxtyped._expr.elements import E, ResultT, bool_, data_type
from onnxtyped._expr.inference import expected
from onnxtyped._expr.literals import elements_of, not_constant, way_to_var
from onnxtyped._expr.steps import Apply, Expression, Loaded, Term
from onnxtyped._types.value_types import OptionalType, SequenceType, TensorType
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError

if TYPE_CHECKING:
    import builtins
    from collections.abc import Sequence
    from types import EllipsisType

    from numpy.typing import NDArray

    from onnxtyped._expr.elements import ElementType, OtherType
    from onnxtyped._expr.operands import Operand
    from onnxtyped._types.value_types import Dim, ValueType
    from onnxtyped._views.node import Node

NumberT = TypeVar("NumberT", bound=el.Floating | el.Integer)
BitsT = TypeVar("BitsT", bound=el.Integer | bool_)
VarT = TypeVar("VarT", bound="AnyVar")
_Others = TypeVarTuple("_Others")

Shape: TypeAlias = "Sequence[Dim] | None"
"""Dimensions, or None for an unknown rank."""
Index: TypeAlias = "int | slice | EllipsisType | Var[el.int64] | Var[el.int32] | list[int] | None"
"""What may stand for one axis in `x[...]`."""


class AnyVar(Expression):
    """A value whose type the checker does not know. Narrow it with `expect`."""

    _is_unnarrowed: ClassVar[Literal[True]]

    def __init__(self, _term: Term) -> None:
        self._term = _term

    @property
    def type(self) -> ValueType | None:
        """The inferred type, with its shape. None if nothing is known."""
        return self._term.type

    @property
    def producer(self) -> Node | None:
        """The node that writes it, for a value of a model, such as one that a pattern matched."""
        step = self._term.step
        return step.value.producer if isinstance(step, Loaded) else None

    def constant(self) -> NDArray[np.generic] | None:
        """The elements of a constant or a weight. None for what is computed, or can be fed."""
        return elements_of(self._term)

    def __float__(self) -> float:
        """The one element of a constant. Raises `OperatorError` for any other value."""
        elements = self.constant()
        if elements is None or elements.size != 1:
            raise not_constant(f"{self!r} is not a constant of one element")
        return float(elements.item())

    @overload
    def expect(self, dtype: builtins.type[ResultT], shape: Shape = None) -> Var[ResultT]: ...
    @overload
    def expect(self, dtype: builtins.type[np.float32], shape: Shape = None) -> Var[el.float32]: ...
    @overload
    def expect(self, dtype: builtins.type[np.float16], shape: Shape = None) -> Var[el.float16]: ...
    @overload
    def expect(self, dtype: builtins.type[np.float64], shape: Shape = None) -> Var[el.float64]: ...
    @overload
    def expect(self, dtype: builtins.type[np.int64], shape: Shape = None) -> Var[el.int64]: ...
    @overload
    def expect(self, dtype: builtins.type[np.int32], shape: Shape = None) -> Var[el.int32]: ...
    @overload
    def expect(self, dtype: builtins.type[np.int16], shape: Shape = None) -> Var[el.int16]: ...
    @overload
    def expect(self, dtype: builtins.type[np.int8], shape: Shape = None) -> Var[el.int8]: ...
    @overload
    def expect(self, dtype: builtins.type[np.uint8], shape: Shape = None) -> Var[el.uint8]: ...
    @overload
    def expect(self, dtype: builtins.type[np.uint16], shape: Shape = None) -> Var[el.uint16]: ...
    @overload
    def expect(self, dtype: builtins.type[np.uint32], shape: Shape = None) -> Var[el.uint32]: ...
    @overload
    def expect(self, dtype: builtins.type[np.uint64], shape: Shape = None) -> Var[el.uint64]: ...
    @overload
    def expect(self, dtype: builtins.type[np.bool_], shape: Shape = None) -> Var[el.bool_]: ...
    @overload
    def expect(
        self, dtype: builtins.type[np.complex64], shape: Shape = None
    ) -> Var[el.complex64]: ...
    @overload
    def expect(
        self, dtype: builtins.type[np.complex128], shape: Shape = None
    ) -> Var[el.complex128]: ...
    @overload
    def expect(self, dtype: builtins.type[np.str_], shape: Shape = None) -> Var[el.string]: ...
    @overload
    def expect(self, dtype: OtherType, shape: Shape = None) -> Var[Any]: ...
    def expect(self, dtype: ElementType, shape: Shape = None) -> AnyVar:
        """The same value, as a tensor of that type. It is checked where it is known, and taken on
        trust where it is not; nothing is cast. Raises `OperatorError` if it is something else."""
        sizes = None if shape is None else tuple(shape)
        return Var(expected(self._term, TensorType(data_type(dtype), sizes)))

    def expect_sequence(self, dtype: builtins.type[ResultT]) -> SequenceVar[ResultT]:
        """The same value, as a sequence of such tensors. Raises `OperatorError` if it is not."""
        return SequenceVar(expected(self._term, SequenceType(TensorType(data_type(dtype)))))

    def expect_optional(self, dtype: builtins.type[ResultT]) -> OptionalVar[Var[ResultT]]:
        """The same value, as an optional tensor. Raises `OperatorError` if it is not one."""
        return OptionalVar(expected(self._term, OptionalType(TensorType(data_type(dtype)))))

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "a Var has no truth value until the model runs; use op.Where or op.If to choose, "
            "and & | ~ for and, or, not"
        )

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self

    def __repr__(self) -> str:
        step = self._term.step
        if isinstance(step, Apply):
            origin = step.node.op_type
        else:
            name = step.value.name if isinstance(step, Loaded) else getattr(step, "name", "")
            origin = repr(name) if name else type(step).__name__.lower()
        return f"Var({origin}, {self.type or 'type unknown'})"


class Var(AnyVar, Generic[E]):
    """A tensor of element type `E`, to be computed when a model runs. It never changes, and
    belongs to no model until it is put into one.

    Python's operators build nodes, and a number beside a `Var` takes its type. `//` and `%` round
    down, as in Python; `/` is ONNX's Div, which on integers drops the fraction.
    """

    _is_unnarrowed: ClassVar[Literal[False]]  # type: ignore[assignment]  # see `Unnarrowed`

    # So that `array + var` comes here, and does not become an array of objects.
    __array_ufunc__ = None

    @property
    def shape(self) -> tuple[Dim, ...] | None:
        """The inferred shape. None if even the rank is unknown."""
        return self._term.shape

    def __add__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Add", self, other))

    def __radd__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Add", other, self))

    def __sub__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Sub", self, other))

    def __rsub__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Sub", other, self))

    def __mul__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Mul", self, other))

    def __rmul__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Mul", other, self))

    def __truediv__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Div", self, other))

    def __rtruediv__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("Div", other, self))

    def __floordiv__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.floor_divide(self, other))

    def __rfloordiv__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.floor_divide(other, self))

    def __mod__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.remainder(self, other))

    def __rmod__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.remainder(other, self))

    def __pow__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.power(self, other))

    def __rpow__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.power(other, self))

    def __matmul__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("MatMul", self, other))

    def __rmatmul__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[NumberT]:
        return Var(arithmetic.call("MatMul", other, self))

    def __and__(self: Var[BitsT], other: Operand[BitsT], /) -> Var[BitsT]:
        return Var(arithmetic.logical("And", self, other))

    def __rand__(self: Var[BitsT], other: Operand[BitsT], /) -> Var[BitsT]:
        return Var(arithmetic.logical("And", other, self))

    def __or__(self: Var[BitsT], other: Operand[BitsT], /) -> Var[BitsT]:
        return Var(arithmetic.logical("Or", self, other))

    def __ror__(self: Var[BitsT], other: Operand[BitsT], /) -> Var[BitsT]:
        return Var(arithmetic.logical("Or", other, self))

    def __xor__(self: Var[BitsT], other: Operand[BitsT], /) -> Var[BitsT]:
        return Var(arithmetic.logical("Xor", self, other))

    def __rxor__(self: Var[BitsT], other: Operand[BitsT], /) -> Var[BitsT]:
        return Var(arithmetic.logical("Xor", other, self))

    def __lt__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[bool_]:
        return Var(arithmetic.call("Less", self, other))

    def __le__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[bool_]:
        return Var(arithmetic.call("LessOrEqual", self, other))

    def __gt__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[bool_]:
        return Var(arithmetic.call("Greater", self, other))

    def __ge__(self: Var[NumberT], other: Operand[NumberT], /) -> Var[bool_]:
        return Var(arithmetic.call("GreaterOrEqual", self, other))

    def __neg__(self: Var[NumberT]) -> Var[NumberT]:
        return Var(arithmetic.call("Neg", self))

    def __pos__(self: Var[NumberT]) -> Var[NumberT]:
        return Var(self._term)

    def __abs__(self: Var[NumberT]) -> Var[NumberT]:
        return Var(arithmetic.call("Abs", self))

    def __invert__(self: Var[BitsT]) -> Var[BitsT]:
        return Var(arithmetic.logical("Not", self))

    def __eq__(self, other: Operand[E], /) -> Var[bool_]:  # type: ignore[override]  # as in numpy
        return Var(arithmetic.call("Equal", self, other))

    def __ne__(self, other: Operand[E], /) -> Var[bool_]:  # type: ignore[override]  # as in numpy
        return Var(arithmetic.call("Not", arithmetic.call("Equal", self, other)))

    def __hash__(self) -> int:
        return id(self)

    def __getitem__(self, key: Index | tuple[Index, ...], /) -> Var[E]:
        """A part of the tensor, as numpy would index it. Raises `OperatorError`."""
        from onnxtyped._expr import indexing

        return Var(indexing.index(self._term, key))

    if not TYPE_CHECKING:
        # Otherwise Python would index from 0 up, for ever if the size is not a number.
        __iter__ = None


if TYPE_CHECKING:

    class Outputs(Var[E], tuple[Var[E], *_Others]):  # type: ignore[misc]  # Var's operators win
        """The outputs of an operator of which only the first is required. It is a tuple, and it
        also stands for that first output. An output that nothing uses is not written."""

else:

    class Outputs(Var[E], tuple, Generic[E, *_Others]):
        """The outputs of an operator of which only the first is required. It is a tuple, and it
        also stands for that first output. An output that nothing uses is not written."""

        __iter__ = tuple.__iter__

        def __getitem__(self, key, /):
            is_position = isinstance(key, (int, slice))
            return tuple.__getitem__(self, key) if is_position else super().__getitem__(key)


def outputs(results: tuple[AnyVar, ...]) -> AnyVar:
    made: Outputs[el.Element] = tuple.__new__(Outputs, results)
    made._term = results[0]._term
    return made


class SequenceVar(AnyVar, Generic[E]):
    """A sequence of tensors of element type `E`."""

    _is_unnarrowed: ClassVar[Literal[False]]  # type: ignore[assignment]  # see `Unnarrowed`

    def __getitem__(self, position: int | Var[el.int64] | Var[el.int32], /) -> Var[E]:
        """One tensor, by SequenceAt."""
        return Var(*apply("SequenceAt", None, (self, position)))

    if not TYPE_CHECKING:
        __iter__ = None


class OptionalVar(AnyVar, Generic[VarT]):
    """A `Var` or a `SequenceVar` that may be absent."""

    _is_unnarrowed: ClassVar[Literal[False]]  # type: ignore[assignment]  # see `Unnarrowed`


_CLASSES: dict[str | None, type[AnyVar]] = {
    None: Var,
    "tensor": Var,
    "sequence": SequenceVar,
    "optional": OptionalVar,
}


def wrap(term: Term) -> Any:
    """The term in the class that suits its type."""
    return _CLASSES.get(term.fact.kind, AnyVar)(term)


def require_var(value: object, subject: str) -> Term:
    if isinstance(value, Value):
        return loaded_now(value)
    if not isinstance(value, AnyVar):
        hint = way_to_var(value)
        raise OperatorError(f"{subject} must be a Var, not {type(value).__name__}{hint}")
    return value._term


def require_name(name: object, subject: str) -> str:
    if not (isinstance(name, str) and name):
        raise OperatorError(f"the name of {subject} must be text that is not empty, not {name!r}")
    return name
