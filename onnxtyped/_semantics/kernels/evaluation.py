"""What a kernel is given, how it is registered, and how it declines."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.op import Op, Undecided
from onnxtyped.proto import NodeProto

Array: TypeAlias = NDArray[Any]
Compute: TypeAlias = Callable[..., Array | list[Array]]
"""Takes the `Evaluation`, then the inputs up to the first optional one."""
_C = TypeVar("_C", bound=Compute)

KERNELS: dict[str, tuple[Compute, int]] = {}


def kernel(op_types: str, since: int = 1) -> Callable[[_C], _C]:
    """Registers the kernel of these operators, whose names are apart by spaces. Versions before
    `since` mean something else."""

    def register(compute: _C) -> _C:
        KERNELS.update(dict.fromkeys(op_types.split(), (compute, since)))
        return compute

    return register


def require(condition: object) -> None:
    """Declines a result that is undefined, disputed, too large, or beyond the kernel."""
    if not condition:
        raise Undecided


class Evaluation(Op):
    """One node with its inputs, about to be computed."""

    def __init__(
        self, node: NodeProto, signature: Signature, inputs: Sequence[Array | None], limit: int
    ) -> None:
        super().__init__(node, signature)
        self.inputs, self.limit = inputs, limit

    def __getitem__(self, name: str) -> Any:
        """An input or an attribute, since many have moved between the two. None if it is absent."""
        index = self.position(name)
        return self.attribute(name) if index is None else self.inputs[index]

    def ints(self, index: int) -> tuple[int, ...]:
        array = self.need(self.inputs[index])
        require(array.ndim == 1 and array.dtype.kind in "iu")
        return tuple(array.tolist())

    def reserve(self, shape: Sequence[int], dtype: DTypeLike) -> None:
        """Declines unless a result of this shape fits the limit. A kernel whose result can have
        more bytes than its inputs calls this first."""
        require(min(shape, default=0) >= 0)
        require(math.prod(shape) * np.dtype(dtype).itemsize <= self.limit)

    def reserve_broadcast(self, arrays: Iterable[Array], dtype: DTypeLike) -> None:
        self.reserve(np.broadcast_shapes(*{array.shape for array in arrays}), dtype)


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
