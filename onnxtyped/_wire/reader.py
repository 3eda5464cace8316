"""The state of one decode, and the uncommon cases that the generated decoders hand over."""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Any, Final, TypeVar

from onnxtyped._wire.fields import Field
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.scalars import FLOAT_WIDTHS, to_int32, to_int64, unpack_varints
from onnxtyped._wire.undecoded import Undecoded, end_of_run

if TYPE_CHECKING:
    from onnxtyped._wire.message import LocatedMessage, Message

_E = TypeVar("_E", bound=Enum)
_FIRST_BUDGET: Final = 200_000
SHORT: Final = 10
MOST_REMEMBERED: Final = 4096
_FIXED_SIZES: Final = {1: 8, 5: 4}


class Damaged(Exception):
    """Decoding cannot go on. `damage.explain` turns this into an error for people."""


class TooDeep(Damaged):
    """Unknown groups nest past the limit."""


class TooMany(Exception):
    """There are more messages than the limit."""


class EnumTable(dict[int, _E]):
    """An enum's members by number. `in` tells the known ones; indexing accepts any number."""

    def __init__(self, enum: type[_E]) -> None:
        members: Any = enum
        super().__init__({int(member): member for member in members})
        self._enum = enum

    def __missing__(self, number: int) -> _E:
        return self._enum(to_int32(number))


def read_varint(data: bytes, pos: int, most: int) -> tuple[int, int]:
    value = shift = 0
    while shift < 7 * most:
        byte = data[pos]
        pos += 1
        value |= (byte & 127) << shift
        if byte < 128:
            return value, pos
        shift += 7
    raise Damaged(f"a number runs on for more than {most} bytes")


def read_head(data: bytes, pos: int, end: int) -> tuple[int, int, int]:
    """A field's tag, its value or length, and the position after that.

    For other wire types the position is one past the first byte after the tag, which is where
    the decoders' two-byte fast path leaves it.
    """
    tag = data[pos]
    pos += 1
    if tag > 127:
        tag, pos = read_varint(data, pos - 1, 5)
        if tag > 0xFFFFFFFF:
            raise Damaged("a field number is out of range")
    wire_type = tag & 7
    if wire_type != 0 and wire_type != 2:
        return tag, 0, pos + 1
    n = data[pos]
    if n < 128:
        pos += 1
    elif data[pos + 1] < 128:
        n += (data[pos + 1] << 7) - 128
        pos += 2
    elif wire_type == 0:
        n, pos = read_varint(data, pos, 10)
        n = to_int64(n)
    else:
        n, pos = read_varint(data, pos, 5)
    if wire_type == 2 and pos + n > end:
        raise Damaged
    return tag, n, pos


def read_short_ints(data: bytes, kind: str) -> list[int]:
    """A packed list of at most `SHORT` bytes, which is too few for a varint to be overlong."""
    if data[-1] > 127:
        raise Damaged
    return unpack_varints(data, kind)


def field_end(tag: int, n: int, at: int) -> int:
    """Where a field ends, given its head. For a group's start or end, where the tag ends."""
    wire_type = tag & 7
    if tag < 8:
        raise Damaged("a field has the number 0")
    if wire_type > 5:
        raise Damaged(f"wire type {wire_type} does not exist")
    if wire_type == 0:
        return at
    return at + n if wire_type == 2 else at - 1 + _FIXED_SIZES.get(wire_type, 0)


def skip_field(data: bytes, pos: int, end: int, depth: int) -> int:
    """The position after the field at `pos`, nested groups included."""
    groups: list[int] = []
    while True:
        tag, n, at = read_head(data, pos, end)
        pos = field_end(tag, n, at)
        if tag & 7 == 3:
            groups.append(tag + 1)
            if len(groups) > depth:
                raise TooDeep
        elif tag & 7 == 4 and (not groups or groups.pop() != tag):
            raise Damaged("a group ends that never began")
        if not groups:
            return pos
        if pos >= end:
            raise Damaged


class Reader:
    __slots__ = ("attributes", "budget", "census", "external", "origin", "reserve", "shared")

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.budget = min(origin.limits.messages, _FIRST_BUDGET)
        """The messages that may be built before the next call of `overdrawn`."""
        self.reserve = origin.limits.messages - self.budget
        self.census: Callable[[], bool] = bool
        """Whether the whole input is over the limit. It builds nothing, but takes a pass."""
        self.external: dict[int, LocatedMessage] = {}
        self.shared: dict[bytes, tuple[Any, int, int]] = {}
        """By its bytes: a message, the depth that was left for it, and its count of messages."""
        self.attributes: dict[bytes, tuple[Any, int, int]] = {}
        """The same for short attributes, of which a model repeats a few."""

    def overdrawn(self, pos: int, depth: int) -> None:
        """Called when the depth or the budget has run out. Returns if decoding may go on."""
        if depth < 0:
            raise Damaged
        # Two bytes make a message of 300. If they come that thickly, count before building more.
        if self.reserve <= 0 or (pos < _FIRST_BUDGET * 10 and self.census()):
            raise TooMany
        self.budget += self.reserve
        self.reserve = 0

    def read_other(self, m: "Message", data: bytes, pos: int, end: int, depth: int) -> int:
        """Reads a packed list, a long unpacked one, or an unknown field."""
        tag, n, at = read_head(data, pos, end)
        field = m._spec.by_number.get(tag >> 3)
        if field is not None:
            if field.packable and tag & 7 == 2:
                self.add_packed(m, field, _hold(data, at, at + n))
                return at + n
            if field.repeated and tag & 7 == field.wire_type:
                return self._add_unpacked(m, field, data, pos, end)
            if field.kind == "enum" and tag & 7 == 0:
                member = field.target(to_int32(n))
                if member.name:
                    setattr(m, field.slot, member)
                    return at
        stop = skip_field(data, pos, end, depth)
        if not m._unknown_fields:
            m._unknown_fields = bytearray()
        m._unknown_fields += data[pos:stop]
        return stop

    def add_packed(self, m: "Message", field: Field, data: Payload) -> None:
        items = Undecoded(field.kind, data)
        if not items.is_whole():
            raise Damaged
        if data.length:
            _extend(m, field, items)

    def _add_unpacked(self, m: "Message", field: Field, data: bytes, pos: int, end: int) -> int:
        tag, n, at = read_head(data, pos, end)
        stop = end_of_run(data, pos, end, field.kind, tag)
        if stop > pos:
            _extend(m, field, Undecoded(field.kind, _hold(data, pos, stop), tag))
            return stop
        stop = field_end(tag, n, at)
        if stop > end:
            raise Damaged
        if field.kind == "bytes":
            getattr(m, field.name).append(data[at:stop])
        else:
            start = at - 1 if field.kind in FLOAT_WIDTHS else read_varint(data, pos, 5)[1]
            _extend(m, field, Undecoded(field.kind, _hold(data, start, stop)))
        return stop


def _hold(data: bytes, start: int, stop: int) -> Payload:
    if stop > len(data):  # a short message's length is checked only after its fields are read
        raise Damaged
    if stop - start < LARGE:
        return Payload(data[start:stop], 0, stop - start)
    return Payload(data, start, stop - start)


def _extend(m: "Message", field: Field, items: Undecoded) -> None:
    if getattr(m, field.slot) is None:
        setattr(m, field.slot, items)
    else:
        getattr(m, field.name).extend(items.values())
