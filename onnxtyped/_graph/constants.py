"""The tensor that a Constant node holds."""

from onnxtyped._schema.attributes import VALUE_FIELDS, attribute_kind
from onnxtyped._schema.domains import standard_domain
from onnxtyped.proto import DataType, NodeProto, SparseTensorProto, TensorProto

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
