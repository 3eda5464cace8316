"""Protobuf's JSON form of a message."""

import base64
import json
import math
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import Any, TypeVar

from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import quote, suggestion
from onnxtyped._wire.bare import JsonValue, Message
from onnxtyped._wire.betterproto import CAMEL, Casing
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.fields import Field, Spec
from onnxtyped._wire.scalars import pack_float, read_float, shortest_float32
from onnxtyped.errors import DecodeError, EncodeError, LimitError

_M = TypeVar("_M", bound=Message)


@cache
def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def _item_out(field: Field, value: Any, casing: Casing, path: str | None) -> JsonValue:
    if field.kind == "message":
        return _message_out(value, casing, path)
    if field.kind == "enum":
        return str(field.target(value))
    if field.kind == "bytes":
        return base64.b64encode(value).decode()
    if field.kind == "string":
        if path and not value.isascii() and any("\ud800" <= c <= "\udfff" for c in value):
            raise EncodeError(f"{path}: the text is not UTF-8, which protobuf JSON cannot hold")
        return str(value)
    if field.kind in ("float", "double"):
        if not math.isfinite(value):
            return json.dumps(float(value))
        return shortest_float32(float(value)) if field.kind == "float" else float(value)
    if field.kind == "int32":  # element types stay numbers in JSON, as the schema says
        return int(value) if field.target is None else field.target(value)
    return str(int(value))


def _message_out(message: Message, casing: Casing, path: str | None) -> dict[str, JsonValue]:
    """With a `path`, text that JSON cannot carry is refused."""
    out: dict[str, JsonValue] = {}
    for field in message._spec.fields:
        value = field.peek(message)
        if value is None:
            continue
        key = _camel(field.name) if casing is CAMEL else field.name
        here = path and f"{path}.{field.name}"
        if field.repeated:
            out[key] = [
                _item_out(field, item, casing, here and f"{here}[{index}]")
                for index, item in enumerate(value)
            ]
        else:
            out[key] = _item_out(field, value, casing, here)
    return out


@bounded_depth()
def to_dict(message: Message, casing: Casing) -> dict[str, JsonValue]:
    to_chunks(message)  # refuses bad values
    return _message_out(message, casing, None)


@bounded_depth()
def to_json(message: Message, indent: int | None, casing: Casing) -> str:
    to_chunks(message)
    return json.dumps(_message_out(message, casing, type(message).__name__), indent=indent)


def _error(path: str, cause: str) -> DecodeError:
    error = DecodeError(f"{path}: {cause}")
    error.path = path.partition(".")[2]
    return error


def _scalar_in(field: Field, value: Any) -> object:
    if field.kind in ("string", "bytes"):
        if not isinstance(value, str):
            raise TypeError
        if field.kind == "string":
            return value
        return base64.b64decode(value + "=" * (-len(value) % 4), b"-_", validate=True)
    if isinstance(value, bool):
        raise TypeError
    if field.kind in ("float", "double"):
        return read_float(pack_float(float(value)), 0) if field.kind == "float" else float(value)
    if field.target and isinstance(value, str) and value in field.target.__members__:
        return field.target[value]
    number = Decimal(value)
    if number.adjusted() > 20 or number != int(number):
        raise ValueError
    return field.target(int(number)) if field.target else int(number)


def _item_in(field: Field, value: object, lenient: bool, path: str) -> object:
    if field.kind == "message":
        return _message_in(field.target, value, lenient, path)
    try:
        return _scalar_in(field, value)
    except (TypeError, ValueError, ArithmeticError):
        expected = field.target.__name__ if field.target else field.kind
        raise _error(path, f"{quote(str(value))} is not a valid {expected}") from None


@cache
def fields_by_key(spec: Spec) -> dict[str, Field]:
    return {key: f for f in spec.fields for key in (f.name, _camel(f.name))}


def _message_in(cls: type[_M], value: object, lenient: bool, path: str) -> _M:
    if not isinstance(value, Mapping):
        raise _error(path, f"expected an object, found {type(value).__name__}")
    message, fields = cls(), fields_by_key(cls._spec)
    for key, item in value.items():
        field = fields.get(key)
        if field is None and not lenient:
            raise _error(path, f"unknown field {quote(str(key))}{suggestion(str(key), fields)}")
        if field is None or item is None:
            continue
        here = f"{path}.{field.name}"
        if key != field.name and value.get(field.name) is not None:
            raise _error(here, f"it is given twice, also as {quote(key)}")
        if not field.repeated:
            item = _item_in(field, item, lenient, here)
        elif isinstance(item, list):
            item = [_item_in(field, v, lenient, f"{here}[{i}]") for i, v in enumerate(item)]
        else:
            raise _error(here, f"expected a list, found {type(item).__name__}")
        setattr(message, field.name, item)
    return message


def from_dict(cls: type[_M], value: object, lenient: bool) -> _M:
    try:
        message = _message_in(cls, value, lenient, cls.__name__)
        to_chunks(message)  # checks ranges and oneofs
    except EncodeError as error:
        raise _error(*str(error).split(": ", 1)) from None
    except RecursionError:
        raise LimitError(f"{cls.__name__}: the JSON is nested too deeply") from None
    return message


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the key {quote(key)} is given twice in one object")
    return members


def parse_json(text: str | bytes) -> object:
    """Like `json.loads`, but a repeated key, which would silently win, is a `ValueError`."""
    return json.loads(text, object_pairs_hook=_object)


def from_json(cls: type[_M], text: str | bytes, lenient: bool) -> _M:
    try:
        value = parse_json(text)
    except (ValueError, RecursionError) as error:
        raise _error(cls.__name__, f"not valid JSON: {error}") from None
    return from_dict(cls, value, lenient)
