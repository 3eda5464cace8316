"""Checks attributes, whatever their operator."""

from collections.abc import Hashable, Iterator

from onnxtyped._check.data import is_utf8, sparse_flaws, tensor_flaws
from onnxtyped._check.declarations import type_flaws
from onnxtyped._check.flaws import Context, Flaw, Gravity, doubtful, formal, invalid
from onnxtyped._operators.settings import check_choice
from onnxtyped._schema.attributes import (
    VALUE_FIELDS,
    attribute_kind,
    attribute_value,
    kinds_present,
)
from onnxtyped._schema.signature import Setting
from onnxtyped._support.text import quote
from onnxtyped._types.value_types import read_type
from onnxtyped._wire.survey import peeker
from onnxtyped.errors import OperatorError
from onnxtyped.proto import AttributeProto, AttributeType

_heading = peeker(AttributeProto, "name", "type", "ref_attr_name")
_singles = peeker(AttributeProto, *(f.name for f in VALUE_FIELDS.values() if not f.repeated))
_lists = peeker(AttributeProto, *(f.name for f in VALUE_FIELDS.values() if f.repeated))
_messages = peeker(
    AttributeProto, "t", "tensors", "sparse_tensor", "sparse_tensors", "tp", "type_protos"
)
_TEXT_KINDS = (AttributeType.STRING, AttributeType.STRINGS)
_WITHOUT_CONTENTS = {AttributeType[name] for name in ("FLOAT", "FLOATS", "INT", "INTS")}


def outline(attribute: AttributeProto) -> Hashable:
    """All that `form_flaws` and an operator's signature look at."""
    return *_heading(attribute), *map(type, _singles(attribute)), *map(bool, _lists(attribute))


def has_contents(attribute: AttributeProto) -> bool:
    return not _WITHOUT_CONTENTS.issuperset(kinds_present(attribute))


def lacks_value(attribute: AttributeProto) -> bool:
    """An absent number, text or list means zero or empty. An absent message means nothing."""
    field = VALUE_FIELDS.get(attribute_kind(attribute))
    is_message = field is not None and field.kind == "message" and not field.repeated
    return is_message and not attribute.ref_attr_name and not kinds_present(attribute)


def _reference_flaws(
    context: Context, attribute: AttributeProto, is_nested: bool
) -> Iterator[Flaw]:
    name = attribute.ref_attr_name or ""
    subject = f"attribute {quote(attribute.name)} refers to {quote(name)}"
    if context.in_default:
        yield formal(f"{subject}, but a function's default cannot hold a reference")
    elif is_nested and kinds_present(attribute):
        yield formal(f"{subject}, and has a value too; remove one")
    elif context.parameters is None:
        yield doubtful(f"{subject} outside any function")
    elif name not in context.parameters:
        hint = context.report.hint(name, context.parameters)
        yield invalid(f"{subject}, which the function lacks{hint}", (id(context.parameters), name))
    elif (default := context.parameters[name]) and default.type not in (None, attribute.type):
        yield formal(f"{subject} as {attribute.type}, but its default is {default.type}")
    elif kinds_present(attribute):  # `onnx.checker` minds this only in a nested graph
        yield doubtful(f"{subject}, and has a value too; remove one")


def form_flaws(
    context: Context, attribute: AttributeProto, is_nested: bool = False
) -> Iterator[Flaw]:
    subject, present = f"attribute {quote(attribute.name)}", kinds_present(attribute)
    if not attribute.name:
        yield invalid("an attribute has no name")
    elif attribute.type is None and context.ir_version >= 2:
        yield invalid(f"{subject} has no type; set its `type` field")
    elif len(present) > 1 or (present and attribute.type not in (None, present[0])):
        held = " and ".join(map(str, present))
        yield invalid(f"{subject} has the type {attribute.type}, but holds {held}")
    elif attribute.ref_attr_name:
        yield from _reference_flaws(context, attribute, is_nested)


def _text_flaws(attribute: AttributeProto, setting: Setting) -> list[Flaw]:
    """Only for operators that we know, since others keep bytes of any kind in text attributes."""
    texts = VALUE_FIELDS[setting.kind].peek(attribute) or ()
    if not all(map(is_utf8, [texts] if isinstance(texts, bytes) else texts)):
        return [doubtful(f"attribute {quote(attribute.name)} holds text that is not valid UTF-8")]
    try:
        if texts and setting.choices:
            check_choice(attribute.name or "", attribute_value(attribute), setting.choices)
    except OperatorError as error:
        return [doubtful(str(error), ("choice", id(attribute)))]
    return []


def content_flaws(
    context: Context, attribute: AttributeProto, setting: Setting | None = None
) -> list[Flaw]:
    """The flaws of the text, tensors and types that it holds. Its graphs are checked as scopes."""
    if setting and setting.kind in _TEXT_KINDS and setting.kind == attribute.type:
        return _text_flaws(attribute, setting)
    tensor, *others = _messages(attribute)
    flaws = tensor_flaws(context, tensor) if tensor is not None else []
    if not (flaws or any(others)):
        return flaws
    tensors, sparse, sparses, declared, types = others
    for each in tensors or ():
        flaws += tensor_flaws(context, each)
    for each in filter(None, (sparse, *(sparses or ()))):
        flaws += sparse_flaws(context, each)
    for each in filter(None, (declared, *(types or ()))):
        flaws += [
            f._replace(gravity=Gravity.DOUBTFUL) for f in type_flaws(context, read_type(each))
        ]
    return [f._replace(part=f", attribute {quote(attribute.name)}{f.part}") for f in flaws]
