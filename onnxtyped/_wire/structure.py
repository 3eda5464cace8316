"""Copies, compares, walks and summarises messages without decoding their payloads."""

from collections.abc import Iterator
from typing import Any, TypeAlias, TypeVar

from onnxtyped._support.depth import TOO_DEEP
from onnxtyped._wire.bare import Message
from onnxtyped._wire.fields import Field
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.scalars import FLOAT_WIDTHS, pack_floats
from onnxtyped._wire.source import FileSource
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.errors import LimitError

_M = TypeVar("_M", bound=Message)
Memo: TypeAlias = dict[int, Any]
_BLANKS: dict[type, Message] = {}
JOINT = 0
"""A key, and no `id`, in the memo of `copy.deepcopy`. With it, a tensor is copied only once."""


def overwrite(target: _M, source: _M) -> None:
    """Gives `target` the content of `source`, in lists of its own."""
    for field in source._spec.fields:
        value = getattr(source, field.slot)
        setattr(target, field.slot, list(value) if isinstance(value, list) else value)
    target._inherit(source)


def shallow_copy(message: _M) -> _M:
    copy = object.__new__(type(message))
    overwrite(copy, message)
    return copy


def _own_handle(payload: Payload, memo: Memo) -> Payload:
    """The same bytes, readable after the original's model is closed."""
    source = payload.source
    if not isinstance(source, FileSource):
        return payload
    if id(source) not in memo:
        memo[id(source)] = source.fork()
    return Payload(memo[id(source)], payload.offset, payload.length)


def copy_stored(value: Any, memo: Memo) -> Any:
    """A deep copy of what a slot holds."""
    if isinstance(value, (list, tuple)):
        if not value or not isinstance(value[0], Message):
            return list(value)
        return [item._spec.copy(item, memo) for item in value]
    if isinstance(value, Message):
        return value if getattr(value, "_is_shared", False) else value._spec.copy(value, memo)
    if isinstance(value, Payload):
        return _own_handle(value, memo)
    if isinstance(value, Undecoded):
        return Undecoded(value.kind, _own_handle(value.data, memo), value.tag)
    return value


def deep_copy(message: _M, memo: Memo | None = None) -> _M:
    try:
        copy: _M = message._spec.copy(message, {} if memo is None else memo)
    except RecursionError:
        raise LimitError(TOO_DEEP) from None
    return copy


def blank(cls: type[_M]) -> _M:
    """`cls()` as the decoder leaves it, without the empty lists that the collector would scan."""
    if (template := _BLANKS.get(cls)) is None:
        template = cls()
        for field in cls._spec.fields:
            if field.deferred:
                setattr(template, field.slot, None)
        _BLANKS[cls] = template
    message: _M = cls._spec.copy(template, {})
    return message


def same_field(field: Field, a: Message, b: Message) -> bool:
    x, y = field.stored(a), field.stored(b)
    if x is None or y is None or x is y:
        return x is y
    if type(x) is type(y) is str:
        return x == y
    if isinstance(x, Payload) or isinstance(y, Payload):
        return Payload.of(x).same_bytes(Payload.of(y))
    both_undecoded = isinstance(x, Undecoded) and isinstance(y, Undecoded)
    if both_undecoded and x.tag == y.tag and x.data.same_bytes(y.data):
        return True
    x, y = (list(v) if field.repeated else [v] for v in (field.peek(a), field.peek(b)))
    if field.kind in FLOAT_WIDTHS:
        try:  # by stored bits, so that NaN equals itself and 0.1 survives a round trip
            return pack_floats(x, field.kind) == pack_floats(y, field.kind)
        except Exception:  # not storable, so compare as Python does
            return bool(x == y)
    return bool(x == y)


def equal(first: Message, second: Message) -> bool:
    pending, seen = [(first, second)], set()
    while pending:
        a, b = pending.pop()
        if (id(a), id(b)) in seen:  # a message may contain itself
            continue
        seen.add((id(a), id(b)))
        spec = a._spec
        for field, x, y in zip(spec.fields, spec.slots_of(a), spec.slots_of(b), strict=False):
            if x is y:
                continue
            if field.kind == "message" and x and y:
                xs, ys = (x, y) if field.repeated else ([x], [y])
                if len(xs) == len(ys) and {*map(type, xs), *map(type, ys)} == {field.target}:
                    pending += zip(xs, ys, strict=True)
                    continue
            if not same_field(field, a, b):
                return False
        if a._unknown_fields != b._unknown_fields:
            return False
    return True


def walk(root: Message, *, types_once: bool = False) -> Iterator[Message]:
    """`root` and every message below it, in file order. For reading: types may be shared, and come
    for each owner unless `types_once`."""
    stack, seen = [root], set()
    while stack:
        message = stack.pop()
        if types_once and getattr(message, "_is_shared", False):
            if id(message) in seen:
                continue
            seen.add(id(message))
        yield message
        for field in reversed(message._spec.nested):
            if value := getattr(message, field.slot):
                stack.extend(reversed(value) if field.repeated else [value])


def _brief(field: Field, value: object, depth: int) -> str:
    if isinstance(value, Message):
        return summary(value, depth - 1) if depth else f"{type(value).__name__}(...)"
    if isinstance(value, Payload) or (isinstance(value, bytes) and len(value) > 40):
        return f"<{len(value):,} bytes>"
    if isinstance(value, Undecoded) and value.data.length > 64:
        return f"<{value.data.length:,} bytes>"
    if isinstance(value, Undecoded):
        value = value.values()
    if isinstance(value, (list, tuple)):
        if len(value) > (4 if field.kind == "message" else 8):
            return f"<{len(value):,} items>"
        return f"[{', '.join(_brief(field, item, depth) for item in value)}]"
    if field.target and isinstance(value, field.target):
        return str(value)
    return repr(value[:60] + "…" if isinstance(value, str) and len(value) > 60 else value)


def summary(message: Message, depth: int = 4) -> str:
    """The fields that are set, as deep as fits in a few lines."""
    for level in range(depth, -1, -1):
        parts = [
            f"{field.name}={_brief(field, value, level)}"
            for field in message._spec.fields
            if (value := field.stored(message)) is not None
        ]
        if sum(map(len, parts)) < 400:
            break
    if message._unknown_fields:
        parts.append(f"<{len(message._unknown_fields):,} bytes of unknown fields>")
    return f"{type(message).__name__}({', '.join(parts)})"
