"""The IR version that a model needs."""

from onnxtyped._types.versions import FIRST_IR_VERSIONS, data_types_in
from onnxtyped._wire.structure import walk
from onnxtyped.proto import ModelProto
from onnxtyped_generated.ops.index import IR_VERSIONS


def lowest_ir_version(proto: ModelProto) -> int:
    needs = [8 if proto.functions else 4]  # before 4, every initializer had to be an input
    for entry in proto.opset_import:
        known = IR_VERSIONS.get(entry.domain or "", {0: 0})
        needs.append(known.get(entry.version or 0, max(known.values())))
    needs += [FIRST_IR_VERSIONS.get(t, 0) for part in walk(proto) for t in data_types_in(part)]
    return max(needs)
