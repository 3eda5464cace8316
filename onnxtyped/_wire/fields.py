"""Describes each message's fields, for the code that is not generated per message."""

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from onnxtyped._wire.payload import Payload
from onnxtyped._wire.undecoded import Undecoded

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
    ) -> None:
        self.name = name
        self.number = number
        self.kind = kind
        self.target = target
        self.repeated = repeated
        self.oneof = oneof
        self.deferred = deferred
        self.slot = f"_{name}" if deferred else name
        self.wire_type = _WIRE_TYPES.get(kind, 0)
        self.packable = repeated and self.wire_type != 2

    def stored(self, message: "Message") -> Any:
        """What the slot holds, or None if the field is unset or an empty list."""
        value = getattr(message, self.slot)
        return None if type(value) is list and not value else value

    def peek(self, message: "Message") -> Any:
        """Like `stored`, but decoded. The message keeps its compact form."""
        value = self.stored(message)
        if isinstance(value, Undecoded):
            return value.values()
        return value.read() if isinstance(value, Payload) else value


class Spec:
    """A message class's fields in number order, and its generated codec."""

    def __init__(
        self, fields: tuple[Field, ...], read: Callable[..., Any], write: Callable[..., int]
    ) -> None:
        self.fields = fields
        self.by_number = {field.number: field for field in fields}
        self.read = read
        self.write = write


def _deferred(field: Field, store: Callable[[Any, Any], None]) -> property:
    stored = attrgetter(field.slot)

    def get_list(message: "Message") -> object:
        value = stored(message)
        if value is None or type(value) is Undecoded:
            value = [] if value is None else value.values()
            store(message, value)
        return value

    def get_own(message: "Message") -> object:
        value = stored(message)
        if getattr(value, "_is_shared", False):
            value = value.__deepcopy__({})
            store(message, value)
        return value

    if field.repeated:
        return property(get_list, store)
    # Bytes are immutable, so keeping the copy would only double the memory.
    return property(get_own if field.kind == "message" else field.peek, store)


def register(
    cls: "type[Message]", read: Callable[..., Any], write: Callable[..., int], *fields: Field
) -> None:
    """Attaches a generated codec to its class, and puts each deferred field behind a property."""
    cls._spec = Spec(fields, read, write)
    for field in fields:
        if field.deferred:
            slot = cls.__dict__[field.name]
            setattr(cls, field.slot, slot)
            setattr(cls, field.name, _deferred(field, slot.__set__))
