"""What a kernel is given, and how it declines."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array: TypeAlias = NDArray[Any]


class Declined(Exception):
    """The result is undefined, disputed, too large, or beyond the kernel."""


def require(condition: object) -> None:
    if not condition:
        raise Declined


@dataclass(frozen=True, slots=True)
class Call:
    """One node, about to be computed. Its inputs and attributes fit its signature."""

    since: int
    """The opset that introduced this version of the operator."""
    named: Mapping[str, Any]
    """Attributes and inputs by the specification's names, since many have moved between the two."""
    outputs: int
    limit: int

    def __getitem__(self, name: str) -> Any:
        """An attribute, its default, or an input. None if it is absent."""
        return self.named.get(name)

    def ints(self, name: str) -> list[int] | None:
        value = self[name]
        if isinstance(value, np.ndarray):
            require(value.ndim == 1 and value.dtype.kind in "iu")
            value = value.tolist()
        return None if value is None else list(value)

    def required_ints(self, name: str) -> list[int]:
        values = self.ints(name)
        if values is None:
            raise Declined
        return values

    def reserve(self, shape: Sequence[int], dtype: DTypeLike) -> None:
        """Declines unless a result of this shape fits the limit. A kernel whose result can have
        more bytes than its inputs calls this first."""
        require(min(shape, default=0) >= 0)
        require(math.prod(shape) * np.dtype(dtype).itemsize <= self.limit)

    def reserve_broadcast(self, arrays: Iterable[Array], dtype: DTypeLike) -> None:
        self.reserve(np.broadcast_shapes(*(array.shape for array in arrays)), dtype)


Compute: TypeAlias = Callable[..., Array | list[Array]]
"""Takes the call, then the inputs up to the first optional one."""


class Kernel(NamedTuple):
    compute: Compute
    since: int = 1
    """Earlier versions of the operator mean something else."""


def axis_of(axis: int, rank: int) -> int:
    require(-rank <= axis < rank)
    return axis % rank


def axes_of(axes: Iterable[int], rank: int) -> tuple[int, ...]:
    found = tuple(axis_of(axis, rank) for axis in axes)
    require(len(set(found)) == len(found))
    return found


def scalar(array: Array) -> Any:
    """The one element. Exporters also write it as a list of one."""
    require(array.size == 1 and array.ndim <= 1)
    return array.reshape(())[()]
