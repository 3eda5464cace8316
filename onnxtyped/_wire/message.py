"""The base of the generated dataclasses.

It replaces `betterproto2.Message`, whose proto3 rules lose presence and unknown fields, and is
registered as a subclass of it.
"""

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from onnxtyped._wire.bare import BareMessage, JsonValue
from onnxtyped._wire.betterproto import CAMEL, Casing
from onnxtyped._wire.codec import decode, encode
from onnxtyped._wire.fields import Spec
from onnxtyped._wire.origin import NO_ORIGIN, Origin
from onnxtyped._wire.pickling import reduce
from onnxtyped._wire.structure import JOINT, deep_copy, equal, shallow_copy, summary

__all__ = [
    "IndexedMessage",
    "JsonValue",
    "LocatedMessage",
    "MadeMessage",
    "Message",
    "SharedMessage",
]

if TYPE_CHECKING:

    class _Replaceable(BareMessage): ...

else:
    import betterproto2

    @dataclasses.dataclass(eq=False, repr=False, kw_only=True)
    class _Replaceable(BareMessage):
        """Makes `dataclasses.replace` pass the original on, so its unknown fields survive."""

        __slots__ = ()
        _original: dataclasses.InitVar[object] = None

    _Replaceable._original = property(lambda self: self)


class Message(_Replaceable):
    """Any ONNX message. A field that is not set is `None`; a message is always truthy."""

    __slots__ = ()

    _spec: ClassVar[Spec]
    _unknown_fields: bytes | bytearray
    _watcher: Any
    """See `watch`."""

    if not TYPE_CHECKING:

        def __post_init__(self, original: "Message | None") -> None:
            self._inherit(original)

    def _inherit(self, original: "Self | None") -> None:
        """Sets the state that is not a field."""
        self._unknown_fields = bytes(original._unknown_fields) if original else b""
        self._watcher = None

    @classmethod
    def parse(cls, data: bytes | bytearray | memoryview) -> Self:
        """The message in `data`, as `onnxtyped.decode` gives it."""
        return decode(cls, data)

    @classmethod
    def FromString(cls, data: bytes) -> Self:
        """`parse`, under protobuf's name."""
        return cls.parse(data)

    def __bytes__(self) -> bytes:
        return encode(self)

    def SerializeToString(self) -> bytes:
        """`bytes(message)`, under protobuf's name."""
        return bytes(self)

    def is_set(self, name: str) -> bool:
        """Whether the field is present, or for a list, has items. It decodes nothing."""
        if field := self._spec.by_name.get(name):
            return field.stored(self) is not None
        raise AttributeError(f"{type(self).__name__} has no field {name!r}")

    def to_dict(self, *, casing: Casing = CAMEL) -> dict[str, JsonValue]:
        """The fields that are set, in protobuf's JSON form. That form has no unknown fields."""
        from onnxtyped._wire.json_form import to_dict

        return to_dict(self, casing)

    def to_json(self, indent: int | None = None, *, casing: Casing = CAMEL) -> str:
        """Protobuf JSON that `onnx` reads. Raises `EncodeError` for text that is not UTF-8."""
        from onnxtyped._wire.json_form import to_json

        return to_json(self, indent, casing)

    @classmethod
    def from_dict(cls, value: Mapping[str, object], *, ignore_unknown_fields: bool = False) -> Self:
        """The message for protobuf's JSON form, in either casing. Raises `DecodeError`."""
        from onnxtyped._wire.json_form import from_dict

        return from_dict(cls, value, ignore_unknown_fields)

    @classmethod
    def from_json(cls, value: str | bytes, *, ignore_unknown_fields: bool = False) -> Self:
        """The message for protobuf JSON, such as `onnx` writes. Raises `DecodeError`."""
        from onnxtyped._wire.json_form import from_json

        return from_json(cls, value, ignore_unknown_fields)

    def __eq__(self, other: object) -> bool:
        return equal(self, other) if type(other) is type(self) else NotImplemented

    def __repr__(self) -> str:
        return summary(self)

    def __copy__(self) -> Self:
        return shallow_copy(self)

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        memo[JOINT] = True
        return deep_copy(self, memo)

    def __reduce__(self) -> tuple[object, ...]:
        return reduce(self)

    if not TYPE_CHECKING:
        # What `betterproto2.which_one_of` and its metadata need.
        _betterproto = betterproto2.classproperty(betterproto2.ProtoClassMetadata)
        _cls_for = classmethod(lambda cls, field: object)


class LocatedMessage(Message):
    """A message that remembers its file."""

    __slots__ = ("_origin",)

    _origin: Origin

    def _inherit(self, original: "Self | None") -> None:
        super()._inherit(original)
        self._origin = original._origin if original else NO_ORIGIN


class IndexedMessage(Message):
    """A message on which the graph core keeps its state, so that all views of it share that."""

    __slots__ = ("__weakref__", "_index")

    _index: Any

    def _inherit(self, original: "Self | None") -> None:
        super()._inherit(original)
        self._index = None

    if not TYPE_CHECKING:

        def __getattr__(self, slot: str) -> object:
            """An edit empties the slot of a list that it changes. It is filled when next read."""
            if slot in self._spec.watched_lists:
                setattr(self, slot, self._index.write_out(slot[1:]))
            return object.__getattribute__(self, slot)


class MadeMessage(Message):
    """A node that remembers the opset that it was made for, until it is part of a model."""

    __slots__ = ("_made_for",)

    _made_for: int | None

    def _inherit(self, original: "Self | None") -> None:
        super()._inherit(original)
        self._made_for = original._made_for if original else None


class SharedMessage(Message):
    """A message that the decoder may give to several owners, until one of them reads it."""

    __slots__ = ("_is_shared", "_meaning")

    _is_shared: bool
    _meaning: Any
    """While it is shared: what it says, once that has been read."""

    def _inherit(self, original: "Self | None") -> None:
        super()._inherit(original)
        self._is_shared, self._meaning = False, None


if not TYPE_CHECKING:
    betterproto2.Message.register(Message)
