"""The views of sequence, optional and map values."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar, overload

from onnxtyped._support.text import counted, quote
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES, as_data_type
from onnxtyped._wire.scalars import to_int64
from onnxtyped.errors import TensorError
from onnxtyped.proto import (
    DataType,
    MapProto,
    OptionalProto,
    OptionalProtoDataType,
    SequenceProto,
    SequenceProtoDataType,
    SparseTensorProto,
    TensorProto,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

_K = TypeVar("_K", int, str)

KIND_NAMES = {1: "tensor", 2: "sparse_tensor", 3: "sequence", 4: "map", 5: "optional"}
"""By `elem_type`. With `_values` or `_value` added, each is the field that holds that kind."""


def _kind(container: SequenceProto | OptionalProto, suffix: str) -> str | None:
    """The field that holds the content. Raises `TensorError` if `elem_type` says otherwise."""
    used = [n for n, name in KIND_NAMES.items() if getattr(container, name + suffix)]
    if used and (len(used) > 1 or container.elem_type not in (None, 0, used[0])):
        raise TensorError(
            f"value {quote(container.name)}: its elem_type is {container.elem_type}, "
            f"but it holds {' and '.join(KIND_NAMES[n] + suffix for n in used)}"
        )
    return KIND_NAMES[used[0]] + suffix if used else None


def _label(name: str) -> str:
    return f"{quote(name)}, " if name else ""


class SequenceData(Sequence["Data"]):
    """A sequence value: items of one kind."""

    __slots__ = ("proto",)

    proto: SequenceProto
    """The message."""

    def __init__(self, proto: SequenceProto) -> None:
        self.proto = proto

    @classmethod
    def from_items(
        cls, items: Iterable[Data | ArrayLike], name: str = "", *, kind: type[Data] = Tensor
    ) -> Self:
        """A sequence of `items`, with arrays made into tensors. `kind` is for an empty one.

        Raises `TensorError` if the items are of different kinds.
        """
        views = [_as_data(item) for item in items]
        kinds = {_number(type(view)) for view in views} or {_number(kind)}
        if len(kinds) > 1:
            found = " and ".join(sorted(KIND_NAMES[number] for number in kinds))
            raise TensorError(f"the items of a sequence must be of one kind, not {found}")
        number = kinds.pop()
        proto = SequenceProto(name=name or None, elem_type=SequenceProtoDataType(number))
        setattr(proto, f"{KIND_NAMES[number]}_values", [view.proto for view in views])
        return cls(proto)

    @property
    def name(self) -> str:
        """The name stored with the value, or an empty string."""
        return self.proto.name or ""

    def _messages(self) -> list[Any]:
        field = _kind(self.proto, "_values")
        return getattr(self.proto, field) if field else []

    def __len__(self) -> int:
        return len(self._messages())

    @overload
    def __getitem__(self, index: int) -> Data: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Data]: ...
    def __getitem__(self, index: int | slice) -> Data | Sequence[Data]:
        if isinstance(index, slice):
            return [view_of(message) for message in self._messages()[index]]
        return view_of(self._messages()[index])

    def __repr__(self) -> str:
        first = f", the first {self[0]!r}" if self else ""
        return f"SequenceData({_label(self.name)}{counted(len(self), 'item')}{first})"


class OptionalData:
    """A value that may be absent."""

    __slots__ = ("proto",)

    proto: OptionalProto
    """The message."""

    def __init__(self, proto: OptionalProto) -> None:
        self.proto = proto

    @classmethod
    def from_value(
        cls, value: Data | ArrayLike | None, name: str = "", *, kind: type[Data] = Tensor
    ) -> Self:
        """An optional that holds `value`. `kind` is for an absent one."""
        view = None if value is None else _as_data(value)
        number = _number(kind if view is None else type(view))
        proto = OptionalProto(name=name or None, elem_type=OptionalProtoDataType(number))
        if view is not None:
            setattr(proto, f"{KIND_NAMES[number]}_value", view.proto)
        return cls(proto)

    @property
    def name(self) -> str:
        """The name stored with the value, or an empty string."""
        return self.proto.name or ""

    @property
    def value(self) -> Data | None:
        """The content, or None when it is absent."""
        field = _kind(self.proto, "_value")
        return view_of(getattr(self.proto, field)) if field else None

    def __repr__(self) -> str:
        return f"OptionalData({_label(self.name)}{self.value!r})"


class MapData(Mapping[int | str, "Data"]):
    """A map value, with integer or string keys."""

    __slots__ = ("_positions", "proto")

    proto: MapProto
    """The message."""

    def __init__(self, proto: MapProto) -> None:
        self.proto = proto
        self._positions: dict[int | str, int] = {}

    @classmethod
    def from_mapping(
        cls,
        mapping: Mapping[_K, Data | ArrayLike],
        name: str = "",
        *,
        key_type: DataType | None = None,
    ) -> Self:
        """A map with the entries of `mapping`. Keys are INT64 or STRING unless you say otherwise.

        Raises `TensorError` for a key that does not fit.
        """
        keys: list[Any] = list(mapping)
        if key_type is None:
            key_type = DataType.STRING if keys and isinstance(keys[0], str) else DataType.INT64
        values = SequenceData.from_items(mapping.values()).proto
        proto = MapProto(name=name or None, key_type=key_type, values=values)
        try:
            if key_type == DataType.STRING:
                proto.string_keys = [key.encode("utf-8", "surrogateescape") for key in keys]
            else:
                proto.keys = [to_int64(operator.index(key)) for key in keys]
        except (AttributeError, TypeError, UnicodeError):
            raise TensorError(f"every key of the map must be a {key_type}") from None
        view = cls(proto)
        if list(view) != keys:
            raise TensorError(f"a key of the map is out of range for {key_type}")
        return view

    @property
    def name(self) -> str:
        """The name stored with the value, or an empty string."""
        return self.proto.name or ""

    @property
    def key_type(self) -> DataType:
        """STRING, or one of the integer types."""
        return as_data_type(self.proto.key_type)

    def _values(self) -> SequenceData:
        return SequenceData(self.proto.values or SequenceProto())

    def _key(self, position: int) -> int | str:
        if self.key_type == DataType.STRING:
            return self.proto.string_keys[position].decode("utf-8", "surrogateescape")
        key = self.proto.keys[position]
        return key % (1 << 64) if self.key_type == DataType.UINT64 else key

    def _problem(self) -> str | None:
        proto, key_type = self.proto, self.key_type
        if key_type != DataType.STRING and key_type not in INTEGER_TYPES:
            return f"{key_type} is not a type for keys"
        if proto.keys if key_type == DataType.STRING else proto.string_keys:
            return f"its {key_type} keys are in the wrong field"
        if len(self) != len(self._values()):
            return f"it has {counted(len(self), 'key')} for {counted(len(self._values()), 'value')}"
        self._positions = {self._key(position): position for position in range(len(self))}
        if len(self._positions) != len(self):
            return "a key occurs twice"
        if proto.keys and (bits := ELEMENTS[key_type].bits) < 64:
            low = -(1 << bits - 1) if key_type.name.startswith("INT") else 0
            if min(proto.keys) < low or max(proto.keys) >= low + (1 << bits):
                return f"a key is out of range for {key_type}"
        return None

    def __len__(self) -> int:
        return len(self.proto.keys) + len(self.proto.string_keys)

    def __iter__(self) -> Iterator[int | str]:
        if problem := self._problem():
            self._positions = {}
            raise TensorError(f"map {quote(self.name)}: {problem}")
        return iter(self._positions)

    def __getitem__(self, key: int | str) -> Data:
        position = self._positions.get(key)
        is_stale = position is not None and (position >= len(self) or self._key(position) != key)
        if is_stale or len(self._positions) != len(self):
            iter(self)
        return self._values()[self._positions[key]]

    def __repr__(self) -> str:
        return f"MapData({_label(self.name)}{counted(len(self), f'{self.key_type} key')})"


Data: TypeAlias = Tensor | SparseTensor | SequenceData | OptionalData | MapData
"""Any value that a `.pb` file can hold."""

MESSAGES: dict[type[Data], Any] = {
    Tensor: TensorProto,
    SparseTensor: SparseTensorProto,
    SequenceData: SequenceProto,
    MapData: MapProto,
    OptionalData: OptionalProto,
}
"""The message of each kind, in the order of their `elem_type` numbers."""
_VIEWS: dict[type, Any] = {message: view for view, message in MESSAGES.items()}


def _number(kind: type[Data]) -> int:
    return next(n for n, view in enumerate(MESSAGES, 1) if issubclass(kind, view))


def view_of(message: object) -> Data:
    view: Data = _VIEWS[type(message)](message)
    return view


def _as_data(value: Data | ArrayLike) -> Data:
    if isinstance(value, Data):
        return value
    if isinstance(value, Mapping):
        return MapData.from_mapping(value)
    return Tensor.from_numpy(value)


def children(data: Data) -> Sequence[Data]:
    """The values directly inside `data`. Raises `TensorError` if it is malformed."""
    if isinstance(data, OptionalData):
        return [] if data.value is None else [data.value]
    if isinstance(data, MapData):
        return list(data.values())
    return data[:] if isinstance(data, SequenceData) else []
