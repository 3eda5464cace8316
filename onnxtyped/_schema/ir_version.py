"""The IR version that a model needs."""

from collections.abc import Iterator

from onnxtyped._schema.domains import standard_domain
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.versions import FIRST_IR_VERSIONS, data_types_in
from onnxtyped._wire.structure import walk
from onnxtyped.proto import ModelProto
from onnxtyped_generated.ops.index import IR_VERSIONS

# The fields that came after IR 3, by message.
_FIRST_WITH = {
    "AttributeProto": {"sparse_tensor": 6, "sparse_tensors": 6, "tp": 8, "type_protos": 8},
    "FunctionProto": {"attribute_proto": 9, "overload": 10, "value_info": 10, "metadata_props": 10},
    "GraphProto": {
        "initializer": 4,  # before that, each had to be an input
        "quantization_annotation": 5,
        "sparse_initializer": 6,
        "metadata_props": 10,
    },
    "ModelProto": {"training_info": 7, "functions": 8, "configuration": 11},
    "NodeProto": {"overload": 10, "metadata_props": 10, "device_configurations": 11},
    "TensorProto": {"metadata_props": 10},
    "TypeProto": {"sparse_tensor_type": 8, "optional_type": 8},
    "ValueInfoProto": {"metadata_props": 10},
}


def _needs(model: ModelProto, essentials: bool) -> Iterator[tuple[int, str]]:
    for imports in (model.opset_import, *(function.opset_import for function in model.functions)):
        for entry in () if essentials else imports:
            known = IR_VERSIONS.get(standard_domain(entry.domain), {0: 0})
            cause = f"opset {entry.version} of {entry.domain or 'ai.onnx'}"
            yield known.get(entry.version or 0, max(known.values())), cause
    for part in walk(model):
        if fields := _FIRST_WITH.get(type(part).__name__):
            for dtype in FIRST_IR_VERSIONS.keys() & data_types_in(part):
                yield FIRST_IR_VERSIONS[dtype], f"the element type {as_data_type(dtype)}"
            for field in part._spec.fields:
                is_note = essentials and field.name in ("metadata_props", "value_info")
                if field.name in fields and field.stored(part) and not is_note:
                    yield fields[field.name], f"the field {type(part).__name__}.{field.name}"


def lowest_ir_version(model: ModelProto, least: int = 4, *, essentials: bool = False) -> int:
    """The first that has the model's opsets, its element types and every field that it uses.

    With `essentials`, the opsets do not count, nor do the notes that an older reader may skip.
    """
    return max({least, *(version for version, _ in _needs(model, essentials))})


def ir_version_cause(model: ModelProto) -> str:
    """What needs the highest IR version, such as `the element type INT4`."""
    return max(_needs(model, False))[1]
