"""The IR version that a model needs."""

from functools import cache
from typing import NamedTuple

from onnxtyped._schema.domains import standard_domain
from onnxtyped._types.versions import FIRST_IR_VERSIONS, data_types_in
from onnxtyped._wire.fields import Spec
from onnxtyped._wire.structure import walk
from onnxtyped.proto import DataType, ModelProto, TensorProto, TypeProto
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


class IrNeed(NamedTuple):
    version: int
    cause: str
    """Such as `the element type INT4`."""
    is_essential: bool = True
    """False for an opset, and for the notes that an older reader may skip."""


@cache
def _late_fields(name: str, spec: Spec) -> list[tuple[str, IrNeed]]:
    """The slot of each field that came after IR 3."""
    notes = "metadata_props", "value_info"
    return [
        (
            spec.by_name[field].slot,
            IrNeed(first, f"the field {name}.{field}", field not in notes),
        )
        for field, first in _FIRST_WITH.get(name, {}).items()
    ]


def ir_needs(model: ModelProto) -> set[IrNeed]:
    """What the model's opsets, its element types and the fields that it uses need."""
    needs, dtypes = set(), set[DataType]()
    for imports in (model.opset_import, *(function.opset_import for function in model.functions)):
        for entry in imports:
            known = IR_VERSIONS.get(standard_domain(entry.domain), {0: 0})
            cause = f"opset {entry.version} of {entry.domain or 'ai.onnx'}"
            needs.add(IrNeed(known.get(entry.version or 0, max(known.values())), cause, False))
    for part in walk(model, types_once=True):
        if isinstance(part, (TensorProto, TypeProto)):
            dtypes.update(data_types_in(part))
        for slot, need in _late_fields(type(part).__name__, part._spec):
            if getattr(part, slot):
                needs.add(need)
    late = dtypes & FIRST_IR_VERSIONS.keys()
    return needs | {IrNeed(FIRST_IR_VERSIONS[dtype], f"the element type {dtype}") for dtype in late}


def lowest_ir_version(model: ModelProto, least: int = 4, *, essentials: bool = False) -> int:
    """The first that meets the model's needs, or only the `essentials`."""
    return max([least, *(n.version for n in ir_needs(model) if n.is_essential or not essentials)])
