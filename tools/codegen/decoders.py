"""Renders one straight-line decoder per message.

A decoder only notices that the input is bad. `onnxtyped._wire.damage` then finds where and why,
which keeps paths and most bounds checks out of these loops.
"""

from collections.abc import Iterator

from tools.codegen.schema import Field, Message, extra_state

# Tags are tested in this order, then by field number.
_COMMON_FIRST = {
    "AttributeProto": ("name", "ints", "i", "t", "f"),
    "GraphProto": ("node", "initializer", "value_info", "input"),
    "NodeProto": ("input", "output", "op_type", "attribute", "name"),
    "TensorProto": ("dims", "data_type", "name", "raw_data"),
}

# These are first looked for where writers put them, in number order.
_USUAL = {
    "NodeProto": ("input", "output", "name", "op_type", "attribute"),
    "TensorProto": ("dims", "data_type", "name", "raw_data"),
    "ValueInfoProto": ("name", "type"),
}

_HEADER = '''"""Decoders. Each reads `data[pos:end]` into a new message, or into `into`."""

from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.reader import (
    MOST_REMEMBERED, SHORT, Damaged, EnumTable, Reader, read_head, read_short_ints
)
from onnxtyped._wire.scalars import read_float, to_int32
from onnxtyped._wire.structure import Memo
from onnxtyped_generated.copiers import copy_AttributeProto
from onnxtyped_generated.messages import ({names})

_new = object.__new__
_NO_FILES: Memo = {{}}
'''


def _store(message: Message, field: Field, value: str) -> Iterator[str]:
    if field.repeated and field.deferred:
        yield f"if m.{field.slot} is None:"
        yield f"    m.{field.slot} = []"
    is_local = message.name == "GraphProto" and field.name in _COMMON_FIRST[message.name]
    target = f"{field.name}s" if is_local else f"m.{field.slot}"
    yield f"{target}.append({value})" if field.repeated else f"{target} = {value}"
    if field.oneof:
        others = (f for f in message.fields if f.oneof == field.oneof and f is not field)
        yield from (f"m.{other.slot} = None" for other in others)


def _scalar_list_item(field: Field) -> Iterator[str]:
    """Appends one item of a short list. The reader takes long runs of items in bulk."""
    item, stop = {
        "int64": ("n", "at"),
        "float": ("read_float(data, at - 1)", "at + 3"),
        "bytes": ("data[at : at + n]", "at + n"),
    }[field.kind]
    if not field.deferred:
        yield from (f"m.{field.slot}.append({item})", f"pos = {stop}")
        return
    yield f"{field.name} = m.{field.slot}"
    yield f"if type({field.name}) is list:"
    yield from (f"    {field.name}.append({item})", f"    pos = {stop}")
    yield f"elif {field.name} is None and end - pos < LARGE:"
    yield from (f"    m.{field.slot} = [{item}]", f"    pos = {stop}")
    yield from ("else:", "    pos = r.read_other(m, data, pos, end, depth)")


def _remembered(table: str, short: str, reuse: str, read: list[str]) -> Iterator[str]:
    """Looks a `short` message up by its bytes, and counts it against the limits as if it were
    decoded again. `read` decodes `first`, and opens the block in which that is remembered."""
    yield from ("pos = at + n", f"key = data[at:pos] if {short} else b''")
    yield f"if (seen := r.{table}.get(key)) and seen[1] <= depth and seen[2] <= r.budget:"
    yield from (f"    {reuse}", "    r.budget -= seen[2]", "else:")
    yield from (f"    {line}" for line in ("left = r.budget + r.reserve", *read))
    yield f"        r.{table}[key] = first, depth, left - r.budget - r.reserve"


def _shared(field: Field) -> Iterator[str]:
    """Reuses an equal message."""
    slot = f"m.{field.slot}"
    read = [
        f"{slot} = first = read_{field.target}(r, data, at, pos, depth - 1, m.{field.name})",
        "if key:",
        "    first._is_shared = True",
    ]
    return _remembered("shared", f"n < 256 and {slot} is None", f"{slot} = seen[0]", read)


def _repeating(field: Field) -> Iterator[str]:
    """Copies an equal message, which takes a third of the time."""
    read = [
        f"first = read_{field.target}(r, data, at, pos, depth - 1, None)",
        f"m.{field.slot}.append(first)",
        "if key and len(r.attributes) < MOST_REMEMBERED:",
    ]
    copy = f"m.{field.slot}.append(copy_{field.target}(seen[0], _NO_FILES))"
    return _remembered("attributes", "n < 128", copy, read)


def _short_packed(field: Field) -> Iterator[str]:
    """Scalars and shapes are common, and quicker to decode than to keep undecoded."""
    if field.kind == "double":
        return
    fits, value = "0 < n <= SHORT", f'read_short_ints(data[at:pos], "{field.kind}")'
    if field.kind == "float":
        fits, value = "n == 4", "[read_float(data, at)]"
    tag = field.number << 3 | 2
    yield f"elif tag == {tag} and {fits} and m.{field.slot} is None:  # {field.name}"
    yield from ("    pos = at + n", f"    m.{field.slot} = {value}")


def _branch(message: Message, field: Field) -> Iterator[str]:
    if field.kind == "message" and field.deferred and not field.repeated:
        yield from _shared(field)
    elif (message.name, field.name) == ("NodeProto", "attribute"):
        yield from _repeating(field)
    elif field.kind == "message":
        into = "None" if field.repeated else f"m.{field.slot}"
        if field.target in ("GraphProto", "FunctionProto") and field.name != "graph":
            yield "r.budget -= 1"  # its many lists take the memory of a second message
        yield "pos = at + n"
        yield from _store(
            message, field, f"read_{field.target}(r, data, at, pos, depth - 1, {into})"
        )
    elif field.kind == "string":
        yield "pos = at + n"
        yield "try:"
        yield from (f"    {line}" for line in _store(message, field, "data[at:pos].decode()"))
        yield "except UnicodeDecodeError:"
        lenient = 'data[at:pos].decode("utf-8", "surrogateescape")'
        yield from (f"    {line}" for line in _store(message, field, lenient))
    elif field.repeated:
        yield from _scalar_list_item(field)
    elif field.kind == "bytes":
        yield "pos = at + n"
        large = " if n < LARGE else Payload(data, at, n)" if field.deferred else ""
        yield from _store(message, field, f"data[at:pos]{large}")
    elif field.kind == "float":
        yield from _store(message, field, "read_float(data, at - 1)")
        yield "pos = at + 3"
    else:
        plain = {"int32": "to_int32(n)", "int64": "n"}
        yield from _store(
            message, field, f"_{field.target}[n]" if field.target else plain[field.kind]
        )
        yield "pos = at"


def _in_order(message: Message) -> Iterator[str]:
    """Takes the usual short fields in the order in which writers put them, with no dispatch."""
    usual = _USUAL.get(message.name, ())
    if usual:
        yield "tag = data[pos] if pos < end else 0"
    for field in (field for field in message.fields if field.name in usual):
        keyword = "while" if field.repeated else "if"
        yield f"{keyword} tag == {field.tag} and (n := data[pos + 1]) < 128:"
        yield "    at = pos + 2"
        yield from (f"    {line}" for line in _branch(message, field))
        yield "    tag = data[pos] if pos < end else 0"


def _decoder(message: Message) -> Iterator[str]:
    name = message.name
    yield (
        f"def read_{name}(r: Reader, data: bytes, pos: int, end: int, depth: int,"
        f" into: {name} | None) -> {name}:"
    )
    yield "    r.budget -= 1"
    yield "    if depth < 0 or r.budget < 0:"
    yield "        r.overdrawn(pos, depth)"
    yield "    if into is None:"
    yield f"        m = _new({name})"
    for field in message.fields:
        yield f"        m.{field.slot} = {'[]' if field.repeated and not field.deferred else None}"
    yield '        m._unknown_fields = b""'
    yield "        m._watcher = None"
    yield from (f"        {line}" for line in extra_state(name, "m", "r.origin", "None"))
    yield from ("    else:", "        m = into")
    yield from (f"    {line}" for line in _in_order(message))
    if name == "GraphProto":  # Python 3.11 tunes a function's first call only in such a loop
        yield from (f"    {field}s = m._{field}" for field in _COMMON_FIRST[name])
        yield from ("    while True:", "        if pos >= end:", "            break")
    else:
        yield "    while pos < end:"
    yield from ("        tag = data[pos]", "        n = data[pos + 1]", "        at = pos + 2")
    yield "        if tag > 127 or n > 127:"
    for field in message.fields:
        if field.kind == "enum" and field.tag > 127:
            yield (
                f"            if tag == {field.tag & 127 | 128} and n == {field.tag >> 7}"
                f" and data[at] in _{field.target}:"
            )
            yield f"                m.{field.slot} = _{field.target}[data[at]]"
            yield from ("                pos = at + 1", "                continue")
    if name == "GraphProto":  # most nodes of an exported model have a length of two bytes
        yield "            if tag & 0x87 == 2 and data[at] < 128:"
        yield from ("                n += (data[at] << 7) - 128", "                at += 1")
        yield from ("            else:", "                tag, n, at = read_head(data, pos, end)")
    else:
        yield "            tag, n, at = read_head(data, pos, end)"
    first = _COMMON_FIRST.get(name, ())
    inline = sorted(
        (field for field in message.fields if not field.packed),
        key=lambda f: first.index(f.name) if f.name in first else len(first),
    )
    for index, field in enumerate(inline):
        known = f" and n in _{field.target}" if field.kind == "enum" else ""
        yield f"        {'elif' if index else 'if'} tag == {field.tag}{known}:  # {field.name}"
        yield from (f"            {line}" for line in _branch(message, field))
        if (name, field.name) == ("TensorProto", "external_data"):
            yield "            r.external[id(m)] = m"
    for field in (field for field in message.fields if field.packed):
        yield from (f"        {line}" for line in _short_packed(field))
    yield from ("        else:", "            pos = r.read_other(m, data, pos, end, depth)")
    yield from ("    if pos != end:", "        raise Damaged", "    return m")


def render(messages: list[Message]) -> str:
    enums = sorted(
        {f.target for m in messages for f in m.fields if f.target and f.kind != "message"}
    )
    lines = [_HEADER.format(names=", ".join([*enums, *(m.name for m in messages)]))]
    lines += [f"_{enum} = EnumTable({enum})" for enum in enums]
    for message in messages:
        lines += _decoder(message)
    return "\n".join(lines) + "\n"
