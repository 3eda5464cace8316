"""The state of one encode: a list of chunks, so that weights are not copied level by level."""

import operator
import sys
from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from typing import Any, cast

from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.scalars import (
    FLOAT_WIDTHS,
    INT_RANGES,
    ONE_BYTE,
    pack_float,
    pack_floats,
    varint,
)
from onnxtyped._wire.undecoded import Undecoded


class Invalid(Exception):
    """A value does not fit its field. `invalid.explain` finds which."""


def heads(tag: bytes) -> list[bytes]:
    """The tag and the length in front of a short field, by that length."""
    return [tag + length for length in ONE_BYTE]


def as_list(items: object) -> Sequence[Any]:
    if type(items) is list or isinstance(items, (list, tuple)):
        return items
    raise Invalid(f"expected a list, found {type(items).__name__}")


def _as_int(value: Any, kind: str) -> int:
    try:
        number = int(operator.index(value))
    except TypeError:
        raise Invalid(f"expected int, found {type(value).__name__}") from None
    if number not in INT_RANGES[kind]:
        shown = number if number.bit_length() < 200 else "the number"
        raise Invalid(f"{shown} is out of range for {kind}")
    return number


def _varint(value: Any, kind: str) -> bytes:
    if type(value) is int and 0 <= value < 1 << 31:
        return ONE_BYTE[value] if value < 128 else varint(value)
    return varint(_as_int(value, kind))


def as_floats(values: Sequence[Any], kind: str) -> bytes:
    try:
        return pack_floats(values, kind)
    except Exception:  # struct reports a bad item with several types of exception
        if all(isinstance(value, (int, float)) for value in values):
            raise Invalid(f"the number is out of range for a {kind} field") from None
        raise Invalid(f"expected float, found {type(values[0]).__name__}") from None


@cache
def _empty(cls: Callable[[], object]) -> object:
    return cls()


class Writer:
    """Each `put` method checks a value, appends it after `tag`, and returns the bytes added."""

    __slots__ = ("chunks", "hollow", "room", "shared", "stand_ins", "tensors")

    def __init__(self, stand_ins: dict[int, object], hollow: bool = False) -> None:
        self.chunks: list[bytes | Payload] = []
        self.room = sys.getrecursionlimit()
        """Levels left. Compiled code has no recursion limit of its own, and would crash."""
        self.stand_ins = stand_ins
        """Tensors to write in place of others, by `id`, so that saving never edits a model."""
        self.hollow = hollow
        self.tensors: dict[int, Any] = {}
        self.shared: dict[int, bytes] = {}
        """The encoding of each type that the decoder gave to several owners, by `id`."""

    def meet_tensor(self, tensor: object) -> object:
        self.tensors[id(tensor)] = tensor
        if self.hollow and hasattr(tensor, "_origin"):
            return _empty(cast(Any, type(tensor)))
        return self.stand_ins.get(id(tensor), tensor)

    def open(self) -> int:
        """Keeps a place for the head of a message whose size is not known yet."""
        self.room -= 1
        if self.room < 0:
            raise RecursionError
        self.chunks.append(b"")
        return len(self.chunks) - 1

    def close(self, place: int, tag: bytes, size: int) -> int:
        self.room += 1
        head = tag + (ONE_BYTE[size] if size < 128 else varint(size))
        self.chunks[place] = head
        return len(head) + size

    def put_shared(self, tag: bytes, message: Any, write: "Callable[[Writer, object], int]") -> int:
        known = self.shared.get(id(message))
        if known is not None:
            return self.put_raw(known)
        place = self.open()
        size = self.close(place, tag, write(self, message))
        if message._is_shared:  # so it cannot change, and is small
            self.shared[id(message)] = b"".join(cast("list[bytes]", self.chunks[place:]))
        return size

    def put_raw(self, data: bytes) -> int:
        self.chunks.append(data)
        return len(data)

    def put_string(self, tag: bytes, value: object) -> int:
        if not isinstance(value, str):
            raise Invalid(f"expected str, found {type(value).__name__}")
        try:
            data = value.encode("utf-8", "surrogateescape")
        except UnicodeEncodeError:
            raise Invalid("the text holds a lone surrogate, which UTF-8 cannot store") from None
        return self.put_raw(tag + varint(len(data)) + data)

    def put_bytes(self, tag: bytes, value: object) -> int:
        if isinstance(value, (bytearray, memoryview)):
            value = bytes(value)
        if isinstance(value, bytes) and len(value) < LARGE:
            return self.put_raw(tag + varint(len(value)) + value)
        if not isinstance(value, (bytes, Payload)):
            raise Invalid(f"expected bytes, found {type(value).__name__}")
        size = self.put_raw(tag + varint(len(value))) + len(value)
        self.chunks.append(value)
        return size

    def put_int64(self, tag: bytes, value: object) -> int:
        return self.put_raw(tag + _varint(value, "int64"))

    def put_int32(self, tag: bytes, value: object) -> int:
        return self.put_raw(tag + _varint(value, "int32"))

    def put_float(self, tag: bytes, value: object) -> int:
        if type(value) is float and abs(value) < 1e38:
            return self.put_raw(tag + pack_float(value))
        return self.put_raw(tag + as_floats([value], "float"))

    def put_enum(self, tag: bytes, value: object, enum: Any, closed: bool) -> int:
        member: Any = value
        if type(value) is enum and member._name_ and 0 <= member._value_ < 128:
            return self.put_raw(tag + ONE_BYTE[member._value_])
        if type(value) is not enum and isinstance(value, (Enum, str)):
            raise Invalid(f"expected {enum.__name__}, found {type(value).__name__}")
        number = _as_int(value, "int32")
        if closed and not enum(number).name:
            raise Invalid(f"{number} is out of range for {enum.__name__}")
        return self.put_raw(tag + varint(number))

    def put_list(self, tag: bytes, items: object, kind: str, packed: bool) -> int:
        if type(items) is list and len(items) == 1:  # as most shapes and most constants are
            only = items[0]
            if not packed and kind == "int64":
                return self.put_raw(tag + _varint(only, kind))
            if packed and kind == "float":
                return self.put_float(tag + ONE_BYTE[4], only)
        if isinstance(items, Undecoded):
            if packed and kind in FLOAT_WIDTHS:
                return self.put_bytes(tag, items.fixed())
            if packed != bool(items.tag) and items.is_standard():
                if packed:
                    return self.put_bytes(tag, items.data)
                self.chunks.append(items.data)
                return items.data.length
            items = items.values()
        values = items if type(items) is list else as_list(items)
        if not values:
            return 0
        if kind == "bytes":
            return sum([self.put_bytes(tag, value) for value in values])
        if kind in FLOAT_WIDTHS:
            data = as_floats(values, kind)
            return self.put_bytes(tag, data) if packed else self.put_raw(_tagged(tag, data, kind))
        parts = [_varint(value, kind) for value in values]
        return (
            self.put_bytes(tag, b"".join(parts)) if packed else self.put_raw(tag + tag.join(parts))
        )


def _tagged(tag: bytes, data: bytes, kind: str) -> bytes:
    width = FLOAT_WIDTHS[kind]
    stride = len(tag) + width
    out = bytearray((tag + bytes(width)) * (len(data) // width))
    for index in range(width):
        out[len(tag) + index :: stride] = data[index::width]
    return bytes(out)
