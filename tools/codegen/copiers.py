"""Renders one straight-line copier per message."""

from collections.abc import Iterator

from tools.codegen.schema import Field, Message

_HEADER = '''"""Copiers. Each gives a message that shares nothing changeable with the original."""

from typing import Any

from onnxtyped._wire.structure import Memo, copy_stored
from onnxtyped_generated.messages import ({names})

_new = object.__new__
'''


def _copied(field: Field) -> str:
    stored = f"m.{field.slot}"
    if not (field.repeated or field.deferred or field.kind == "message"):
        return stored
    if field.repeated and not field.deferred and field.kind != "message":
        return f"{stored}[:] if type({stored}) is list else copy_stored({stored}, memo)"
    return f"None if {stored} is None else copy_stored({stored}, memo)"


def _copier(message: Message) -> Iterator[str]:
    name = message.name
    yield f"def copy_{name}(m: Any, memo: Memo) -> Any:"
    yield f"    copy: Any = _new({name})"
    yield from (f"    copy.{field.slot} = {_copied(field)}" for field in message.fields)
    yield from ("    copy._inherit(m)", "    return copy")


def render(messages: list[Message]) -> str:
    header = _HEADER.format(names=", ".join(message.name for message in messages))
    return "\n".join([header, *(line for m in messages for line in _copier(m))]) + "\n"
