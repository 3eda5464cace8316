"""Decodes a file while leaving its large payloads on disk.

Protobuf merges the parts of a message. So a large message is split at its large fields: the runs
of small fields between them go to the generated decoder, and the large ones are entered or noted.
"""

from typing import TypeVar

from onnxtyped._wire.bare import Message
from onnxtyped._wire.fields import Field
from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.reader import Damaged, Reader, field_end
from onnxtyped._wire.window import Window

_M = TypeVar("_M", bound=Message)

# A tensor or an attribute with more fields than this is an unpacked list, which has to be
# scanned whole and is far quicker to scan in memory.
_MOST_FIELDS = 256
_LIST_HOLDERS = ("AttributeProto", "TensorProto")


def _is_left_on_disk(field: Field | None) -> bool:
    if field is None or field.oneof:
        return False
    single_bytes = field.kind == "bytes" and not field.repeated
    return field.kind == "message" or (field.deferred and (field.packable or single_bytes))


def read_lazily(
    cls: type[_M], r: Reader, window: Window, pos: int, end: int, depth: int, into: _M | None
) -> _M:
    spec = cls._spec
    m: _M = spec.read(r, b"", 0, 0, depth, into)

    def merge(start: int, stop: int) -> None:
        if start < stop:
            r.budget += 1  # this message has been counted
            spec.read(r, window.read(start, stop), 0, stop - start, depth, m)

    run, is_list_holder = pos, cls.__name__ in _LIST_HOLDERS
    for _ in range(_MOST_FIELDS if is_list_holder else end):
        if not is_list_holder:
            pos = window.skip_small(pos, end)
        if end - pos < LARGE:
            break
        tag, n, at = window.head(pos)
        if tag & 7 == 3:  # a group's contents must not be taken for fields of this message
            break
        stop = at + n if tag & 7 == 2 else field_end(tag, n, at)
        if stop > end:
            raise Damaged
        if n >= LARGE and tag & 7 == 2 and _is_left_on_disk(spec.by_number.get(tag >> 3)):
            field = spec.by_number[tag >> 3]
            merge(run, pos)
            run = stop
            if field.kind != "message":
                _note(r, m, field, window.content.part(at, n))
            elif field.repeated:
                item = read_lazily(field.target, r, window, at, stop, depth - 1, None)
                getattr(m, field.name if field.deferred else field.slot).append(item)
            else:
                item = getattr(m, field.name)
                item = read_lazily(field.target, r, window, at, stop, depth - 1, item)
                setattr(m, field.name, item)
        pos = stop
    merge(run, end)
    return m


def _note(r: Reader, m: Message, field: Field, payload: Payload) -> None:
    if field.packable:
        r.add_packed(m, field, payload)
    else:
        setattr(m, field.slot, payload)
