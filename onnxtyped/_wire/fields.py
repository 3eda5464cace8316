"""Describes each message's fields, for the code that is not generated per message."""

from collections.abc import Callable
from operator import attrgetter
from types import NoneType
from typing import TYPE_CHECKING, Any

from onnxtyped._wire.payload import Payload
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped._wire.watch import Loans, WatchedList, hand_out, watch_all

if TYPE_CHECKING:
    from onnxtyped._wire.message import Message

_WIRE_TYPES = {"double": 1, "float": 5, "string": 2, "bytes": 2, "message": 2}


class Field:
    """One field. `slot` is the attribute that stores it, undecoded perhaps."""

    def __init__(
        self,
        name: str,
        number: int,
        kind: str,
        target: Any = None,
        *,
        repeated: bool = False,
        oneof: str | None = None,
        deferred: bool = False,
        watched: bool = False,
    ) -> None:
        self.name = name
        self.number = number
        self.kind = kind
        self.target = target
        self.repeated = repeated
        self.oneof = oneof
        self.deferred = deferred
        self.watched = watched
        self.slot = f"_{name}" if deferred or watched else name
        self.wire_type = _WIRE_TYPES.get(kind, 0)
        self.packable = repeated and self.wire_type != 2

    def stored(self, message: "Message") -> Any:
        """What the slot holds, or None if the field is unset or an empty list."""
        value = getattr(message, self.slot)
        return None if isinstance(value, list) and not value else value

    def peek(self, message: "Message") -> Any:
        """Like `stored`, but decoded. The message keeps its compact form."""
        value = self.stored(message)
        if isinstance(value, Undecoded):
            return value.values()
        return value.read() if isinstance(value, Payload) else value


class Spec:
    """A message class's fields in number order, and its generated functions."""

    def __init__(
        self,
        fields: tuple[Field, ...],
        read: Callable[..., Any],
        write: Callable[..., int],
        copy: Callable[..., Any],
    ) -> None:
        self.fields = fields
        self.by_name = {field.name: field for field in fields}
        self.slots_of = attrgetter(*(field.slot for field in fields), "_unknown_fields")
        """What a message stores for each field, and then its unknown fields."""
        self.by_number = {field.number: field for field in fields}
        self.watched_lists = tuple(f.slot for f in fields if f.watched and f.repeated)
        self.changeable = tuple(
            (f.slot, f.kind not in ("string", "message") and f.name != "strings")
            for f in fields
            if f.watched and (f.repeated or f.kind == "bytes")
        )
        """The watched slots whose contents can change in place, and whether they are mere data."""
        self.nested = tuple(f for f in fields if f.kind == "message")
        """The fields that hold messages."""
        held = (f for f in self.nested if f.watched)
        self.parts = tuple(f.slot for f in held if f.target.__name__ != "GraphProto")
        self.read = read
        self.write = write
        self.copy = copy


def _getter(field: Field) -> "Callable[[Message], object]":
    stored, slot, is_watched = attrgetter(field.slot), field.slot, field.watched

    # Names and messages that were taken before the core was built would slow each look-up if lent.
    is_always_swapped = field.kind in ("string", "message") and not field.deferred

    def get_list(message: "Message") -> object:
        kind = type(stored(message))
        if field.deferred and (kind is NoneType or kind is Undecoded):
            setattr(message, slot, [] if kind is NoneType else stored(message).values())
            kind = list
        if kind is list and is_watched and (is_always_swapped or message._watcher is not None):
            return hand_out(message, slot)
        if kind is WatchedList and (watcher := message._watcher) is not None:
            items = stored(message)
            if getattr(items, "watcher", None) is not watcher:
                items.listen(field.name, watcher)
        return stored(message)

    def get_own(message: "Message") -> object:
        value = stored(message)
        if getattr(value, "_is_shared", False):
            value = value.__deepcopy__({})
            if message._watcher is not None:
                watch_all(value, message._watcher, Loans())
            setattr(message, slot, value)
        return value

    if field.repeated:
        return get_list
    if not field.deferred:
        return stored
    # Bytes are immutable, so keeping the copy would only double the memory.
    return get_own if field.kind == "message" else field.peek


def _setter(field: Field, signal: str) -> "Callable[[Message, object], None]":
    slot, is_watched = field.slot, field.watched

    def store(message: "Message", value: object) -> None:
        if (watcher := message._watcher) is None or not is_watched:
            return setattr(message, slot, value)
        try:
            setattr(message, slot, value)
            watcher.touch(signal)
        except BaseException:  # an interrupt
            watcher.touch("")
            raise

    return store


def register(
    cls: "type[Message]",
    read: Callable[..., Any],
    write: Callable[..., int],
    copy: Callable[..., Any],
    *fields: Field,
) -> None:
    """Attaches a generated codec to its class. A deferred or watched field's slot gets a private
    name, and a property takes its place."""
    cls._spec = Spec(fields, read, write, copy)
    hidden = {field.name: field for field in fields if field.slot != field.name}
    for name, field in hidden.items():
        setattr(cls, field.slot, cls.__dict__[name])
        signal = "label" if (cls.__name__, name) == ("NodeProto", "name") else name
        setattr(cls, name, property(_getter(field), _setter(field, signal)))
    # The dataclass's `__init__` runs before there is a `_watcher`, so it writes to the slots.
    code = cls.__init__.__code__
    slots = tuple(hidden[name].slot if name in hidden else name for name in code.co_names)
    cls.__init__.__code__ = code.replace(co_names=slots)
