"""The doc string and the metadata that models, graphs, functions and nodes all have."""

from collections.abc import Iterator, MutableMapping
from typing import Any, SupportsIndex, TypeAlias

from onnxtyped._graph.journal import assign, refill
from onnxtyped._support.text import shorten
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, NodeProto, StringStringEntryProto

_Owner: TypeAlias = ModelProto | GraphProto | FunctionProto | NodeProto


class Metadata(MutableMapping[str, str]):
    """A file may repeat a key. The last entry counts, and the others stay until the key is set."""

    _model: ModelProto | None = None
    _view: "Annotated | None" = None

    def __init__(self, view: "Annotated") -> None:
        self._view, self._owner, self._model = view, view._owner(), view._in_model()

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[object, ...]:
        return (Metadata, (self._view,)) if self._view else super().__reduce_ex__(protocol)

    def _as_dict(self) -> dict[str, str]:
        return {entry.key or "": entry.value or "" for entry in self._owner.metadata_props}

    def _entries(self, key: str) -> list[StringStringEntryProto]:
        return [entry for entry in self._owner.metadata_props if (entry.key or "") == key]

    def _drop(self, entries: list[StringStringEntryProto]) -> None:
        gone = set(map(id, entries))
        self._keep([entry for entry in self._owner.metadata_props if id(entry) not in gone])

    def _keep(self, entries: list[StringStringEntryProto]) -> None:
        refill(self._model, self._owner, "metadata_props", entries)

    def __getitem__(self, key: str) -> str:
        if entries := self._entries(key):
            return entries[-1].value or ""
        raise KeyError(key)

    def __setitem__(self, key: str, value: str) -> None:
        if not (isinstance(key, str) and isinstance(value, str)):
            found = f"{type(key).__name__} to {type(value).__name__}"
            raise TypeError(f"metadata maps str to str, not {found}")
        if entries := self._entries(key):
            assign(self._model, entries[0], "value", value)
            self._drop(entries[1:])
        else:
            self._keep([*self._owner.metadata_props, StringStringEntryProto(key=key, value=value)])

    def __delitem__(self, key: str) -> None:
        if not (entries := self._entries(key)):
            raise KeyError(key)
        self._drop(entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._as_dict())

    def __len__(self) -> int:
        return len(self._as_dict())

    def __repr__(self) -> str:
        return shorten(repr(self._as_dict()), 400)


class Annotated:
    """A view whose message has a doc string and metadata."""

    __slots__ = ()

    def _owner(self) -> _Owner:
        view: Any = self  # each subclass declares `proto` with its own message's type
        owner: _Owner = view.proto
        return owner

    def _in_model(self) -> ModelProto | None:
        raise NotImplementedError

    def _assign(self, field: str, value: object) -> None:
        assign(self._in_model(), self._owner(), field, value)

    @property
    def doc_string(self) -> str:
        """Free text for people."""
        return self._owner().doc_string or ""

    @doc_string.setter
    def doc_string(self, text: str) -> None:
        self._assign("doc_string", text)

    @property
    def metadata(self) -> MutableMapping[str, str]:
        """Key and value notes. Changes go to the message."""
        return Metadata(self)
