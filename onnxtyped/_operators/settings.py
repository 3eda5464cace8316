"""Reads and writes a node's attribute as a signature declares it."""

from enum import Enum
from typing import Any

from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Setting, Signature
from onnxtyped._schema.traits import has_trait
from onnxtyped._support.text import listing, quote
from onnxtyped._types.value_types import Dim
from onnxtyped._views.node import Node
from onnxtyped.errors import OperatorError
from onnxtyped.proto import AttributeType, DataType
from onnxtyped_generated.traits import ROLES

PER_AXIS = {"dilations": (1, 1), "output_padding": (0, 1), "pads": (0, 2), "strides": (1, 1)}
"""For a list that is left out: its items' value, and how many of them each spatial axis has."""
_MOST_AXES = 64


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


def _shape(node: Node, position: int) -> tuple[Dim, ...] | None:
    value = next(iter(node.inputs[position:]), None)
    return value.shape if value else None


def _spatial_rank(node: Node, kernel: int) -> int | None:
    for name, each in (("kernel_shape", 1), ("strides", 1), ("dilations", 1), ("pads", 2)):
        value = node.attributes[name].value if name in node.attributes else None
        if value and isinstance(value, tuple):
            return len(value) // each
    if node.op_type == "Col2Im":  # its second input lists the image's dimensions
        length = next(iter(_shape(node, 1) or ()), None)
        return length if isinstance(length, int) and 0 < length <= _MOST_AXES else None
    shape = _shape(node, 0) or _shape(node, kernel)
    return len(shape) - 2 if shape and len(shape) > 2 else None


def implied_default(node: Node, name: str, signature: Signature) -> tuple[int, ...] | None:
    """A default that depends on a rank, which the specification gives in prose only."""
    if name not in ("perm", "kernel_shape", *PER_AXIS):
        return None
    if (node.op_type, name) == ("Transpose", "perm"):
        shape = _shape(node, 0)
        return None if shape is None else tuple(reversed(range(len(shape))))
    roles = [
        ROLES.get((standard_domain(node.domain), node.op_type, p.name)) for p in signature.inputs
    ]
    position = roles.index("kernel") if "kernel" in roles else 0
    if name == "kernel_shape" and position:
        kernel = (_shape(node, position) or ())[2:]
        sizes = tuple(size for size in kernel if isinstance(size, int) and size > 0)
        return sizes if sizes and sizes == kernel else None
    if name not in PER_AXIS or not has_trait(node.proto, "windowed"):
        return None
    if name == "pads":  # computed at run time in these cases, so not zero
        auto_pad = node.attributes.get("auto_pad")
        is_explicit = auto_pad is None or auto_pad.value in ("", "NOTSET", "VALID")
        if not is_explicit or "output_shape" in node.attributes:
            return None
    rank = _spatial_rank(node, position)
    value, each = PER_AXIS[name]
    return None if rank is None else (value,) * (each * rank)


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
