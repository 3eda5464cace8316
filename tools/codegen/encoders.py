"""Renders one straight-line encoder per message, and the table that describes the fields."""

from collections.abc import Iterator

from tools.codegen.schema import Field, Message

_ENCODERS = '''"""Encoders. Each appends a message's chunks to the writer and returns their size."""

from typing import Any

from onnxtyped._wire.writer import Invalid, Writer, as_list, heads
from onnxtyped_generated.messages import ({names})
'''

_TABLE = '''"""Gives each message class its fields and its codec."""

from onnxtyped._wire.fields import Field, register
from onnxtyped_generated import copiers, decoders, encoders, messages
'''


def _tag_bytes(tag: int) -> str:
    raw = bytes([tag] if tag < 128 else [tag & 127 | 128, tag >> 7])
    return 'b"' + "".join(f"\\x{byte:02x}" for byte in raw) + '"'


def _item(field: Field, value: str) -> Iterator[str]:
    tag = _tag_bytes(field.tag)
    if field.kind == "message" and field.deferred and not field.repeated:
        yield f"size += w.put_shared({tag}, {value}, write_{field.target})"
    elif field.kind == "message":
        yield f"size += w.close(w.open(), {tag}, write_{field.target}(w, {value}))"
    elif field.kind == "string" and field.tag < 128:  # half of all fields are short names
        yield f"text = {value}"
        yield "if type(text) is str and (length := len(text)) < 128 and text.isascii():"
        yield f"    w.chunks.append(_HEADS_{field.number}[length] + text.encode())"
        yield "    size += length + 2"
        yield from ("else:", f"    size += w.put_string({tag}, text)")
    elif field.target:
        yield f"size += w.put_enum({tag}, {value}, {field.target}, {field.kind == 'enum'})"
    else:
        yield f"size += w.put_{field.kind}({tag}, {value})"


def _encoder(message: Message) -> Iterator[str]:
    yield f"def write_{message.name}(w: Writer, message: object) -> int:"
    if message.name == "TensorProto":
        yield "    message = w.meet_tensor(message)"
    yield from (f"    if not isinstance(message, {message.name}):", "        raise Invalid")
    # Untyped, or compiled code would raise TypeError for a bad field before it can be explained.
    yield "    m: Any = message"
    for oneof in sorted({field.oneof for field in message.fields if field.oneof}):
        members = (f"(m.{f.slot} is not None)" for f in message.fields if f.oneof == oneof)
        yield from (f"    if {' + '.join(members)} > 1:", "        raise Invalid")
    yield "    size = 0"
    for field in message.fields:
        indent = "    "
        if field.deferred or not field.repeated:
            yield f"    if m.{field.slot} is not None:"
            indent *= 2
        if not field.repeated:
            yield from (indent + line for line in _item(field, f"m.{field.slot}"))
        elif field.kind in ("message", "string"):
            yield f"{indent}for item in as_list(m.{field.slot}):"
            yield from (f"{indent}    {line}" for line in _item(field, "item"))
        else:
            tag = _tag_bytes(field.number << 3 | 2 if field.packed else field.tag)
            arguments = f'{tag}, m.{field.slot}, "{field.kind}", {field.packed}'
            yield f"{indent}size += w.put_list({arguments})"
    yield from ("    if m._unknown_fields:", "        size += w.put_raw(bytes(m._unknown_fields))")
    yield "    return size"


def render(messages: list[Message]) -> str:
    names = {f.target for m in messages for f in m.fields if f.target} | {m.name for m in messages}
    lines = [_ENCODERS.format(names=", ".join(sorted(names)))]
    short = {f for m in messages for f in m.fields if f.kind == "string" and f.tag < 128}
    lines += sorted({f"_HEADS_{f.number} = heads({_tag_bytes(f.tag)})" for f in short})
    for message in messages:
        lines += _encoder(message)
    return "\n".join(lines) + "\n"


def _table_row(field: Field) -> str:
    arguments = [repr(field.name), str(field.number), repr(field.kind)]
    if field.target:
        arguments.append(f"messages.{field.target}")
    for option in ("repeated", "oneof", "deferred", "watched"):
        if value := getattr(field, option):
            arguments.append(f"{option}={value!r}")
    return f"Field({', '.join(arguments)}),"


def render_table(messages: list[Message]) -> str:
    lines = [_TABLE]
    for message in messages:
        name = message.name
        lines.append(f"register(messages.{name}, decoders.read_{name}, encoders.write_{name},")
        lines += [f"copiers.copy_{name},", *map(_table_row, message.fields), ")"]
    return "\n".join(lines) + "\n"
