"""Finds what is lost when a message is written as text."""

import contextlib
import math
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

from onnxtyped._files.side_files import raw_payload
from onnxtyped._tensors.layout import is_external
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import TYPED_FIELDS
from onnxtyped._wire.fields import Field
from onnxtyped._wire.message import Message
from onnxtyped._wire.scalars import FLOAT_WIDTHS
from onnxtyped._wire.structure import same_field
from onnxtyped.errors import TensorError
from onnxtyped.proto import AttributeProto, DataType, GraphProto, NodeProto, TensorProto

_STORAGE = (*TYPED_FIELDS, "raw_data")
_NOTES = ("doc_string", "metadata_props", "denotation", "dimension_denotation")
_NAN_BITS = "the sign and payload of NaNs"
_PLAIN_NAN = struct.pack("<d", math.nan)


class Loss(NamedTuple):
    what: str
    place: str
    changes_meaning: bool = False


def _below(path: str, field: Field, index: int | None = None) -> str:
    return f"{path}.{field.name}" + (f"[{index}]" if field.repeated and index is not None else "")


def _items(field: Field, message: Message) -> list[Any]:
    value = field.peek(message)
    return [] if value is None else list(value) if field.repeated else [value]


def beyond_text(root: Message) -> Iterator[Loss]:
    """What neither JSON nor textproto has a place for."""
    stack = [(type(root).__name__, root)]
    while stack:
        path, message = stack.pop()
        if message._unknown_fields:
            yield Loss("unknown fields", path)
        for field in message._spec.fields:
            if field.kind == "message":
                items = list(enumerate(_items(field, message)))
                stack += [(_below(path, field, index), item) for index, item in reversed(items)]
            elif field.kind in FLOAT_WIDTHS:
                nans = filter(math.isnan, _items(field, message))
                if any(struct.pack("<d", nan) != _PLAIN_NAN for nan in nans):
                    yield Loss(_NAN_BITS, _below(path, field))
            elif field.kind == "string" and not all(map(_is_unicode, _items(field, message))):
                yield Loss("", f"{_below(path, field)}, which is not UTF-8", changes_meaning=True)


def _is_unicode(text: str) -> bool:
    return text.isascii() or not any("\ud800" <= character <= "\udfff" for character in text)


def _without_nan_bits(tensor: TensorProto) -> tuple[bytes, bytes]:
    array = Tensor(tensor).numpy()
    is_number = array == array
    return is_number.tobytes(), array[is_number].tobytes()


def _elements(path: str, old: TensorProto, new: TensorProto) -> list[Loss]:
    """The text syntax writes numbers, so raw data comes back in a typed field."""
    with contextlib.suppress(TensorError):
        if raw_payload(old).same_bytes(raw_payload(new)):
            return []
        if _without_nan_bits(old) == _without_nan_bits(new):
            return [Loss(_NAN_BITS, path)]
    return [Loss("", f"the elements of {path}", changes_meaning=True)]


def _is_note(message: Message, field: Field, path: str) -> bool:
    """Whether the model computes the same without this field."""
    if field.name == "name":
        is_initializer = isinstance(message, TensorProto) and "initializer" in path.rsplit(".")[-1]
        return isinstance(message, NodeProto | GraphProto | TensorProto) and not is_initializer
    return field.name in (*_NOTES, "value_info", "quantization_annotation")


def _is_default(field: Field, old: Message, new: Message) -> bool:
    """Whether one says nothing where the other says zero or "", and that means the same."""
    if field.repeated or field.oneof or field.kind == "message":
        return False
    is_implied = isinstance(old, AttributeProto) and field.name == "type" and old.type is None
    return is_implied or not (field.peek(old) or field.peek(new))


def lost_between(old: Message, new: Message, path: str = "") -> Iterator[Loss]:
    """What `new`, which was read from the text of `old`, lacks or has wrong."""
    path = path or type(old).__name__
    if old._unknown_fields:
        yield Loss("unknown fields", path)
    fields = old._spec.fields
    is_numeric = isinstance(old, TensorProto) and old.data_type != DataType.STRING
    if is_numeric and isinstance(old, TensorProto) and isinstance(new, TensorProto):
        storage = [field for field in fields if field.name in _STORAGE]
        fields = tuple(field for field in fields if field not in storage)
        if not (is_external(old) or all(same_field(field, old, new) for field in storage)):
            yield from _elements(path, old, new)
    for field in fields:
        is_note = _is_note(old, field, path)
        if field.kind == "message":
            before, after = _items(field, old), _items(field, new)
            if len(before) == len(after):
                for index, (a, b) in enumerate(zip(before, after, strict=True)):
                    yield from lost_between(a, b, _below(path, field, index))
                continue
        elif same_field(field, old, new) or _is_default(field, old, new):
            continue
        elif field.kind in FLOAT_WIDTHS and str(field.peek(old)) == str(field.peek(new)):
            yield Loss(_NAN_BITS, _below(path, field))
            continue
        if not is_note or field.stored(old):
            yield Loss(field.name, _below(path, field), changes_meaning=not is_note)
