"""Whether a value is a constant, and what it holds."""

from onnxtyped._graph.core import Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._schema.attributes import VALUE_FIELDS, attribute_kind
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.new_node import new_node
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    DataType,
    ModelProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
)

_PLAIN = {
    "float": (DataType.FLOAT, "_float_data", 0.0),
    "int64": (DataType.INT64, "_int64_data", 0),
    "bytes": (DataType.STRING, "_string_data", b""),
}


def is_constant(node: NodeProto) -> bool:
    return node._op_type == "Constant" and not standard_domain(node.domain)


def constant_of(node: NodeProto) -> TensorProto | SparseTensorProto | None:
    """The node's own tensor, or a new one for `value_float`, `value_ints` and the like."""
    if not (is_constant(node) and node._output):
        return None
    for attribute in node._attribute:
        if attribute.ref_attr_name or "value" not in (attribute.name or ""):
            continue
        if held := attribute.t or attribute.sparse_tensor:
            return held
        field = VALUE_FIELDS.get(attribute_kind(attribute))
        if field and field.kind in _PLAIN:
            dtype, slot, zero = _PLAIN[field.kind]
            value = field.peek(attribute)
            items = list(value or ()) if field.repeated else [zero if value is None else value]
            dims = [len(items)] if field.repeated else []
            tensor = TensorProto(name=node.output[0], data_type=dtype, dims=dims)
            setattr(tensor, slot, items)
            return tensor
    return None


def constant_node(name: str, tensor: TensorProto) -> NodeProto:
    """A Constant node that takes `tensor` over."""
    value = AttributeProto(name="value", type=AttributeType.TENSOR, t=tensor)
    return new_node("Constant", [], [name], [value])


def held_by(slot: Slot) -> TensorProto | SparseTensorProto | None:
    """What is stored for a value: its initializer, or the tensor of the Constant node that writes
    it. That may be only a default, so ask `fixed_tensor` what the value is."""
    return constant_of(slot.producer.message) if slot.producer else slot.weight


def lists_weights(model: ModelProto | None) -> bool:
    """Before IR 4, every initializer had to be listed as an input too, and none could be fed."""
    return model is not None and 0 < (model.ir_version or 0) < 4


def can_be_fed(slot: Slot) -> bool:
    """Whether a caller, or the node around its graph, can give the value."""
    return slot.is_input and not (slot.weight and lists_weights(slot.scope.model()))


def copied_from(slot: Slot) -> Slot:
    """The value behind any Identity nodes, through which exporters share equal weights."""
    seen = set()
    while (entry := slot.producer) and entry.message._op_type == "Identity" and entry not in seen:
        if standard_domain(entry.message.domain) or not (entry.inputs and entry.inputs[0]):
            break
        seen.add(entry)
        slot = entry.inputs[0]
    return slot


def fixed_tensor(slot: Slot) -> TensorProto | SparseTensorProto | None:
    """What the value holds in every run. None if it is computed, or can be fed or trained."""
    slot = copied_from(slot)
    if slot.producer:
        return constant_of(slot.producer.message)
    is_trained = any(m.role is Role.BOUND and m.place.field == "key" for m in slot.mentions)
    return None if is_trained or can_be_fed(slot) else slot.weight
