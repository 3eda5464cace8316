"""A message as an indented tree, with enum names and without the weights."""

from collections.abc import Iterator

from onnxtyped._support.text import counted
from onnxtyped._wire.fields import Field
from onnxtyped._wire.message import Message
from onnxtyped._wire.scalars import shortest_float32

_MOST_ITEMS = 16


def _scalar(field: Field, value: object) -> str:
    if isinstance(value, bytes):
        return repr(value.decode("utf-8", "surrogateescape"))
    if isinstance(value, float) and field.kind == "float":
        return str(shortest_float32(value))
    return repr(value) if isinstance(value, str) else str(value)


def _value(field: Field, message: Message) -> str:
    stored = field.stored(message)
    if field.repeated:
        if field.kind != "string" and field.name != "dims" and (count := len(stored)) > _MOST_ITEMS:
            return f"<{counted(count, 'value')}>"
        return f"[{', '.join(_scalar(field, item) for item in field.peek(message))}]"
    if field.kind == "bytes" and (field.name == "raw_data" or len(stored) > 200):
        return f"<{counted(len(stored), 'byte')}>"
    return _scalar(field, stored)


def dump_lines(message: Message, indent: str = "") -> Iterator[str]:
    for field in message._spec.fields:
        stored = field.stored(message)
        if stored is None:
            continue
        if field.kind != "message":
            yield f"{indent}{field.name}: {_value(field, message)}"
            continue
        for child in stored if field.repeated else [stored]:
            lines = list(dump_lines(child, indent + "  "))
            if len(lines) <= 1 and sum(map(len, lines)) + len(field.name) < 76:
                yield f"{indent}{field.name} {{ {''.join(line.strip() + ' ' for line in lines)}}}"
            else:
                yield from (f"{indent}{field.name} {{", *lines, f"{indent}}}")
    if message._unknown_fields:
        yield f"{indent}<{counted(len(message._unknown_fields), 'byte')} of unknown fields>"
