"""Finds the field and the cause after an encode has failed."""

from onnxtyped._wire.bare import Message
from onnxtyped._wire.fields import Field
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped._wire.writer import Invalid, Writer, as_list
from onnxtyped.errors import EncodeError


def _check_item(field: Field, value: object, path: list[str]) -> None:
    writer = Writer({})
    if field.kind == "message":
        if not isinstance(value, field.target):
            raise Invalid(f"expected {field.target.__name__}, found {type(value).__name__}")
        _check_message(value, path)
    elif field.target:
        writer.put_enum(b"", value, field.target, field.kind == "enum")
    elif field.repeated and field.kind != "string":
        writer.put_list(b"", [value], field.kind, True)
    else:
        getattr(writer, f"put_{field.kind}")(b"", value)


def _check_message(message: Message, path: list[str]) -> None:
    """Raises `Invalid`, leaving `path` at the bad field."""
    chosen: dict[str, str] = {}
    for field in message._spec.fields:
        value = getattr(message, field.slot)
        if isinstance(value, Undecoded) or (
            value is None and (field.deferred or not field.repeated)
        ):
            continue
        if field.oneof and chosen.setdefault(field.oneof, field.name) != field.name:
            raise Invalid(
                f"{chosen[field.oneof]} and {field.name} are both set, but they are members of "
                "one oneof; set one to None"
            )
        path.append(field.name)
        for index, item in enumerate(as_list(value) if field.repeated else [value]):
            if field.repeated:
                path[-1] = f"{field.name}[{index}]"
            _check_item(field, item, path)
        path.pop()


def explain(message: Message, cause: Invalid) -> EncodeError:
    """The error for `message`, which did not encode."""
    path: list[str] = []
    try:
        _check_message(message, path)
    except Invalid as found:
        cause = found
    error = EncodeError(f"{'.'.join([type(message).__name__, *path])}: {cause}")
    error.path = ".".join(path)
    return error
