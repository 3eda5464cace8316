"""Checks declared types, each on its own."""

from collections.abc import Iterator

from onnxtyped._check.flaws import Context, Flaw, Gravity, doubtful, formal, invalid
from onnxtyped._support.text import quote
from onnxtyped._types.elements import ELEMENTS, INTEGER_TYPES
from onnxtyped._types.value_types import (
    MapType,
    OpaqueType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
    read_type,
)
from onnxtyped._types.versions import FIRST_IR_VERSIONS
from onnxtyped.proto import DataType, TypeProto


def element_flaws(context: Context, dtype: DataType) -> list[Flaw]:
    if dtype and dtype not in ELEMENTS:
        return [invalid(f"unknown element type {int(dtype)}", ("element", dtype))]
    version, needed = context.ir_version, FIRST_IR_VERSIONS.get(dtype, 0)
    if 0 < version < needed:
        message = f"{dtype} needs IR version {needed}, but the model's is {version}"
        cause = "element", dtype
        return [Flaw(Gravity.INVALID, f"{message}; raise ir_version", cause, misleads=False)]
    return []


def type_flaws(context: Context, declared: ValueType | None) -> Iterator[Flaw]:
    """What no type may have, wherever it is declared."""
    match declared:
        case TensorType(dtype, shape) | SparseTensorType(dtype, shape):
            yield from element_flaws(context, dtype)
            # Exporters write -1 for a size that they do not know, and runtimes read it so.
            if any(isinstance(dim, int) and dim < -1 for dim in shape or ()):
                yield doubtful(f"{declared} has a negative size; give it a name, or leave it out")
        case SequenceType(item) | OptionalType(item):
            yield from type_flaws(context, item)
        case MapType(key, value):
            yield from element_flaws(context, key)
            if key in ELEMENTS and key not in INTEGER_TYPES and key != DataType.STRING:
                yield doubtful(f"the keys of a map must be integers or strings, not {key}")
            yield from type_flaws(context, value)


def _lacking(declared: ValueType | None) -> str | None:
    """The first thing, other than a shape, that the type or a type in it leaves out."""
    match declared:
        case None:
            return "type"
        case TensorType(DataType.UNDEFINED) | SparseTensorType(DataType.UNDEFINED):
            return "element type"
        case MapType(DataType.UNDEFINED):
            return "key type"
        case SequenceType(item) | OptionalType(item) | MapType(_, item):
            return _lacking(item) if item else "item type"
    return None


def _has_item_field(message: TypeProto) -> bool:
    if mapping := message.map_type:
        return bool(mapping.key_type and mapping.value_type)
    wrapper = message.sequence_type or message.optional_type
    return bool(wrapper and wrapper.elem_type)


def signature_flaws(name: str, message: TypeProto | None) -> Iterator[Flaw]:
    """What only the main graph's inputs and outputs must declare."""
    declared = read_type(message)
    missing = _lacking(declared)
    match declared:
        case TensorType(shape=None) | SparseTensorType(shape=None) if not missing:
            missing = "shape (its dimensions may be unknown, but not its rank)"
        case OpaqueType(name=""):
            yield formal(f"the opaque type of {quote(name)} has no name")
    if missing:
        flaw = doubtful if message and _has_item_field(message) else invalid
        cause = f"{quote(name)} has no {missing}; declare it, or run infer_shapes"
        yield flaw(cause)._replace(misleads=False)
