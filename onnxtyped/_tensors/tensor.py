"""The views of dense and sparse tensors."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Self, TypeVar, overload

from onnxtyped._support.lazy import above
from onnxtyped._support.text import quote, shape_text, shorten
from onnxtyped._tensors.layout import element_count, is_external, misfit
from onnxtyped._types.elements import ELEMENTS, as_data_type
from onnxtyped._wire.structure import deep_copy
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

_S = TypeVar("_S", bound="np.generic")


class _Array:
    """What dense and sparse tensors share."""

    __slots__ = ()

    def _elements(self) -> TensorProto:
        raise NotImplementedError

    def _dims(self) -> Sequence[int]:
        raise NotImplementedError

    def _array(self) -> NDArray[np.generic]:
        raise NotImplementedError

    def _slices(self) -> Iterable[NDArray[np.generic]]:
        """The elements in order, in as little memory as their storage allows."""
        return [self.numpy().reshape(-1)]

    @property
    def name(self) -> str:
        """The name stored with the tensor, or an empty string."""
        return self._elements().name or ""

    @property
    def dtype(self) -> DataType:
        """The element type."""
        return as_data_type(self._elements().data_type)

    @property
    def shape(self) -> tuple[int, ...]:
        """The dimensions; `()` for a scalar."""
        return tuple(self._dims())

    @property
    def size(self) -> int:
        """The number of elements."""
        return element_count(self._dims())

    @overload
    def numpy(self) -> NDArray[np.generic]: ...
    @overload
    def numpy(self, dtype: type[_S]) -> NDArray[_S]: ...
    def numpy(self, dtype: type[np.generic] | None = None) -> NDArray[np.generic]:
        """The elements as a new, dense array. Strings come as `str` in an object array.

        Pass the type that you expect, such as `np.float32`, to get an array of that static type.
        Raises `TensorError` if the tensor has another type (nothing is cast), or if its data does
        not fit its shape or cannot be read.
        """
        element = ELEMENTS.get(self.dtype)
        if dtype is not None and element:
            import numpy as np

            if (asked := np.dtype(dtype).name) != element.numpy_name:
                raise misfit(
                    self._elements(),
                    f"it is {self.dtype} ({element.numpy_name}), not {asked}; "
                    "to convert, use .numpy().astype(...)",
                )
        return self._array()

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.generic]:
        if copy is False:
            raise ValueError("a tensor's elements are always copied out")
        array = self._array()
        return array if dtype is None else array.astype(dtype, copy=False)

    def __repr__(self) -> str:
        name = f"{quote(self.name)}, " if self.name else ""
        return f"{type(self).__name__}({name}{self.dtype}{shorten(shape_text(self.shape), 80)})"

    def _repr_html_(self) -> str:
        return str(above.tensor_html(self))


class Tensor(_Array):
    """A dense array in a model or a file. Its elements are read when you ask for them."""

    __slots__ = ("proto",)

    proto: TensorProto
    """The message."""

    def __init__(self, proto: TensorProto) -> None:
        self.proto = proto

    @classmethod
    def from_numpy(cls, array: ArrayLike, name: str = "", *, raw: bool = True) -> Self:
        """A tensor with a copy of `array`, in `raw_data` or, if not `raw`, in its typed field.

        Any byte order and memory layout will do. Raises `TensorError` for a type that ONNX lacks.
        """
        from onnxtyped._tensors.from_numpy import from_array

        return cls(from_array(array, name, raw))

    def copy(self) -> Self:
        """A tensor that keeps these values. One taken from a model is live, and follows edits."""
        return type(self)(deep_copy(self.proto))

    @property
    def storage(self) -> Literal["raw", "typed", "external"]:
        """Where the elements are: in `raw_data`, in a typed field, or in a side file."""
        if is_external(self.proto):
            return "external"
        return "typed" if self.proto._raw_data is None else "raw"

    @property
    def nbytes(self) -> int:
        """The size of the elements as raw data; for strings, their total length."""
        if self.dtype == DataType.STRING:
            items = self.proto._string_data or ()
            return sum(map(len, items.strings() if isinstance(items, Undecoded) else items))
        element = ELEMENTS.get(self.dtype)
        return (
            element.byte_count(max(self.size, 0)) if element else len(self.proto._raw_data or b"")
        )

    def _elements(self) -> TensorProto:
        return self.proto

    def _dims(self) -> Sequence[int]:
        return self.proto.dims

    def _array(self) -> NDArray[np.generic]:
        from onnxtyped._tensors.to_numpy import to_array

        return to_array(self.proto)

    def _slices(self) -> Iterable[NDArray[np.generic]]:
        from onnxtyped._tensors.to_numpy import slices

        is_large = type(self) is Tensor and self.size > 1 << 16  # a subclass computes its elements
        return slices(self.proto) if is_large else super()._slices()


class SparseTensor(_Array):
    """An array stored as its non-zero elements. `numpy()` expands it, within `Limits`."""

    __slots__ = ("proto",)

    proto: SparseTensorProto
    """The message."""

    def __init__(self, proto: SparseTensorProto) -> None:
        self.proto = proto

    @classmethod
    def from_numpy(cls, array: ArrayLike, name: str = "", *, coordinates: bool = False) -> Self:
        """The non-zero elements of `array`, indexed by flat position or by `coordinates`."""
        from onnxtyped._tensors.sparse import from_dense

        return cls(from_dense(array, name, coordinates))

    def copy(self) -> Self:
        """A tensor that keeps these values. One taken from a model is live, and follows edits."""
        return type(self)(deep_copy(self.proto))

    @property
    def values(self) -> Tensor:
        """The listed elements."""
        return Tensor(self._elements())

    @property
    def indices(self) -> Tensor:
        """Their positions: of shape [count] if flat, or [count, rank]."""
        return Tensor(self.proto.indices or TensorProto(dims=[0], data_type=DataType.INT64))

    @property
    def nbytes(self) -> int:
        """The size of the values and the indices as raw data."""
        return self.values.nbytes + self.indices.nbytes

    def _elements(self) -> TensorProto:
        return self.proto.values or TensorProto()

    def _dims(self) -> Sequence[int]:
        return self.proto.dims

    def _array(self) -> NDArray[np.generic]:
        from onnxtyped._tensors.sparse import to_dense

        return to_dense(self._elements(), self.indices.proto, self.proto.dims)
