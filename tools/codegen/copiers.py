"""Renders one straight-line copier per message."""

from collections.abc import Iterator

from tools.codegen.schema import Field, Message, extra_state

_HEADER = '''"""Copiers. Each gives a message that shares nothing changeable with the original."""

from typing import Any

from onnxtyped._wire.structure import JOINT, Memo, copy_stored
from onnxtyped_generated.messages import ({names})

_new = object.__new__
'''


def _copied(field: Field) -> str:
    """The usual contents are copied in line. A user may have stored anything."""
    stored = f"m.{field.slot}"
    if not (field.repeated or field.deferred or field.kind == "message"):
        return stored
    text = f"copy_stored({stored}, memo)"
    if field.repeated and field.kind != "message":
        text = f"{stored}[:] if type({stored}) is list else {text}"
    elif field.kind == "message" and not (field.repeated or field.deferred):
        own = f"copy_{field.target}({stored}, memo)"
        text = f"{own} if type({stored}) is {field.target} else {text}"
    is_often_unset = field.deferred or not field.repeated
    return f"None if {stored} is None else {text}" if is_often_unset else text


def _copier(message: Message) -> Iterator[str]:
    name = message.name
    yield f"def copy_{name}(m: Any, memo: Memo) -> Any:"
    yield f"    copy: Any = _new({name})"
    if name in ("TensorProto", "SparseTensorProto"):
        yield "    if JOINT in memo and memo.setdefault(id(m), copy) is not copy:"
        yield "        return memo[id(m)]"
    yield from (f"    copy.{field.slot} = {_copied(field)}" for field in message.fields)
    yield '    copy._unknown_fields = bytes(m._unknown_fields) if m._unknown_fields else b""'
    yield "    copy._watcher = None"
    yield from (f"    {line}" for line in extra_state(name, "copy", "m._origin", "m._made_for"))
    yield "    return copy"


def render(messages: list[Message]) -> str:
    header = _HEADER.format(names=", ".join(message.name for message in messages))
    return "\n".join([header, *(line for m in messages for line in _copier(m))]) + "\n"
