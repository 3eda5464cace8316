"""What may stand where a value goes, as a type checker sees it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, Never, Protocol, TypeAlias, TypeVar, Union

import numpy as np
from numpy.typing import NBitBase, NDArray

from onnxtyped._expr.elements import E, int64
from onnxtyped._views.value import Value

if TYPE_CHECKING:
    from onnxtyped._expr.var import Var

_In = TypeVar("_In", contravariant=True)


class FloatLiteral(Protocol[_In]):
    """A Python float, beside a type that holds fractions. `float.__divmod__` takes a float, and
    only the markers of those types pass for one."""

    def hex(self) -> str: ...
    def __divmod__(self, value: _In, /) -> object: ...


class Unnarrowed(Protocol):
    """An `AnyVar` itself. Its subclasses fail this, so that their types are still checked."""

    _is_unnarrowed: ClassVar[Literal[True]]


Untyped: TypeAlias = Unnarrowed | Value
"""An `AnyVar` or a model's `Value`, where an operator takes any element type."""

# No annotation can tie an array's type to a marker. Leaving out float64 catches the usual slip.
Scalar: TypeAlias = "np.float32 | np.float16 | np.integer[NBitBase] | np.bool_"
"""The types of numpy that may stand in for a constant."""

# Nothing is of the last member. It makes mypy settle E from the other arguments first, and so
# blame this one; and being recursive, the alias is printed by its name.
Operand: TypeAlias = Union[
    "Var[E]",
    Value,
    int,
    FloatLiteral[E],
    "Sequence[int | FloatLiteral[E] | Var[E]]",
    "NDArray[Scalar]",
    "Scalar",
    "Callable[[Never], Operand[E]]",
]
"""A `Var[E]`, a model's `Value` of that type, or numbers that become a constant of it."""

# `Operand[E] | None` would be printed member by member.
OperandOrNone: TypeAlias = Union["Operand[E]", "Callable[[Never], OperandOrNone[E]]", None]
"""An `Operand` for an optional input."""

Integers: TypeAlias = "Value | int | Sequence[int | Var[int64]] | NDArray[np.integer[NBitBase]]"
"""A shape, axes or indices, given as Python's integers. Scalar `Var`s may stand among them."""

Numbers: TypeAlias = "float | Sequence[float] | NDArray[Scalar] | Scalar"
"""Numbers that become a constant of a type that the operator takes."""
