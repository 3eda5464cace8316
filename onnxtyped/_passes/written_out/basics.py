"""The table of written-out operators, and what their expressions share."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from onnxtyped._expr.leaves import const
from onnxtyped._expr.var import Var
from onnxtyped._semantics.op import Rules, Undecided
from onnxtyped._support.text import quote
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

V: TypeAlias = Var[Any]
Size: TypeAlias = int | V
"""A number, or a list of one that is computed."""
FLOAT, DOUBLE, INT64 = DataType.FLOAT, DataType.DOUBLE, DataType.INT64
HALVES = DataType.FLOAT16, DataType.BFLOAT16

_T = TypeVar("_T")
_Function = TypeVar("_Function", bound=Callable[..., Any])

OPERATORS = Rules[Callable[..., Any]]()
"""What stands for an operator, in any of its versions."""
MS = "com.microsoft"


def stands_for(op_types: str, domain: str = "") -> Callable[[_Function], _Function]:
    """Enters a function into the table, and leaves its type as it is."""
    register: Callable[[Any], Any] = OPERATORS.register(op_types, domain)
    return register


class Refusal(Exception):
    """The node's meaning cannot be kept. The text is the cause. Where too little is known, rules
    raise `Undecided`: in a function, more may be known for each call by itself."""


def require(holds: object, cause: str) -> None:
    if not holds:
        raise Refusal(cause)


def known(found: _T | None, what: str) -> _T:
    if found is None:
        raise Undecided(f"{what} is not known")
    return found


def dtype_of(x: V) -> DataType:
    return known(x._term.dtype, f"the element type of {_name(x)}")


def rank_of(x: V) -> int:
    return len(known(x.shape, f"the rank of {_name(x)}"))


def _name(x: V) -> str:
    return quote(name) if (name := getattr(x._term.step, "name", "")) else "its input"


def from_front(axis: int, rank: int) -> int:
    require(-rank <= axis < rank, f"axis {axis} is out of range for rank {rank}")
    return axis % rank


def cast(x: V, dtype: DataType) -> V:
    return x if x._term.dtype == dtype else op.Cast(x, to=dtype)


def cast_like(x: V, target: V) -> V:
    return cast(x, target._term.dtype) if target._term.dtype else op.CastLike(x, target)


def wide(x: V) -> V:
    """A half type in float32, so that a chain of operators rounds once, as the one did."""
    return cast(x, FLOAT) if x._term.dtype in HALVES else x


def plus(x: V, *others: V | None) -> V:
    """The sum of those that are given, in the type of the first."""
    return sum((cast_like(each, x) for each in others if each is not None), x)


def swapped(x: V, one: int, other: int) -> V:
    order = list(range(rank_of(x)))
    order[one], order[other] = order[other], order[one]
    return x if order == sorted(order) else op.Transpose(x, perm=order)


def size_of(x: V, axis: int) -> Size:
    size = x.shape[from_front(axis, len(x.shape))] if x.shape else None
    return size if isinstance(size, int) else op.Shape(x, start=axis, end=axis + 1 or None)


def share(size: Size, parts: Size) -> Size:
    """Of sizes, which are not negative, so that Div rounds down."""
    if not isinstance(parts, int):
        return size / parts
    require(parts > 0, f"it divides a size by {parts}")
    return size // parts if isinstance(size, int) else size / parts


def scalar(size: Size) -> V:
    return const(size) if isinstance(size, int) else op.Reshape(size, const([], INT64))


def arange(size: Size) -> V:
    return op.Range(const(0), scalar(size), const(1))


def zeros(like: V, *shape: Size) -> V:
    return op.Expand(const(0, dtype_of(like)), [*shape])


def split_last(x: V, parts: Size) -> V:
    """`[..., parts * n]` as `[..., parts, n]`. An empty tensor would not say what -1 means."""
    return op.Reshape(x, [*[0] * (rank_of(x) - 1), parts, share(size_of(x, -1), parts)])


def join_last(x: V) -> V:
    """`[..., m, n]` as `[..., m * n]`."""
    return op.Reshape(x, [*[0] * (rank_of(x) - 2), size_of(x, -2) * size_of(x, -1)], allowzero=0)


def repeated(x: V, times: Size, axis: int) -> V:
    """Each item along the axis that many times in a row."""
    if isinstance(times, int) and times == 1:
        return x
    return op.Gather(x, arange(size_of(x, axis) * times) / times, axis=axis)
