"""Reads and writes a node's attribute as a signature declares it."""

from enum import Enum
from typing import Any

from onnxtyped._schema.signature import Setting
from onnxtyped._support.text import listing, quote
from onnxtyped._views.node import Node
from onnxtyped.errors import OperatorError
from onnxtyped.proto import AttributeType, DataType


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    items = value if isinstance(value, (tuple, list)) else (value,)
    for item in items if choices else ():
        if isinstance(item, str) and item not in choices:
            raise OperatorError(
                f"attribute {quote(name)} is {quote(item)}, "
                f"but must be one of {listing(choices, 8)}"
            )


def _read_setting(node: Node, name: str, setting: Setting) -> object:
    attribute = node.attributes.get(name)
    if attribute is None:
        if setting.required:
            raise OperatorError(f"the required attribute {quote(name)} is missing")
        return setting.default
    if attribute.ref_attr_name:
        raise OperatorError(
            f"attribute {quote(name)} refers to the function's attribute "
            f"{quote(attribute.ref_attr_name)}, so only a call gives it a value; "
            f"test node.attributes[{name!r}].ref_attr_name first"
        )
    if attribute.type == AttributeType.UNDEFINED and setting.kind.name.endswith("S"):
        return ()  # in IR 1, an empty list has no type
    value = attribute.value
    if attribute.type != setting.kind or value is None:
        found = "empty" if value is None else attribute.type
        raise OperatorError(f"attribute {quote(name)} is {found}, but must be {setting.kind}")
    if value == "" and setting.choices and setting.default:  # how some exporters say "default"
        return setting.default
    check_choice(name, value, setting.choices)
    return value


def read_setting(node: Node, name: str, setting: Setting) -> object:
    try:
        value = _read_setting(node, name, setting)
        if setting.holds_data_type and isinstance(value, str):  # Cast before opset 6
            check_choice(name, value, tuple(DataType.__members__))
            return DataType[value]
    except OperatorError as error:
        raise OperatorError(f"{node._subject()}: {error}") from None
    return DataType(value) if setting.holds_data_type and isinstance(value, int) else value


def value_to_store(name: str, value: object, setting: Setting) -> Any:
    """`value` as the attribute holds it. Its kind is checked when the attribute is made."""
    if value is None:
        if setting.required:
            raise OperatorError(f"the required attribute {quote(name)} is None")
        return None
    if setting.holds_data_type:
        is_other_enum = isinstance(value, Enum) and not isinstance(value, DataType)
        if is_other_enum or not isinstance(value, int):
            raise OperatorError(
                f"attribute {quote(name)} must be a DataType, not {type(value).__name__}"
            )
        if setting.kind == AttributeType.STRING:
            return DataType(value).name
    check_choice(name, value, setting.choices)
    return value


def write_setting(node: Node, name: str, value: object, setting: Setting) -> None:
    try:
        node.set_attribute(name, value_to_store(name, value, setting), type=setting.kind)
    except OperatorError as error:
        raise OperatorError(f"{node._subject()}: {error}") from None
