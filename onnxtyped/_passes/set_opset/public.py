"""Converts a model to another opset."""

from onnxtyped._edit.targets import editing, every_root
from onnxtyped._graph.editor import editor_of
from onnxtyped._graph.weights import set_ir_version
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.ir_version import IrNeed, ir_needs
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import EditError
from onnxtyped_generated.ops.index import IR_VERSIONS, NEWEST_OPSETS


def set_opset(model: Model, version: int) -> Report:
    """Converts the model, with its nested graphs and functions, to that opset of ONNX's operators.

    The answers stay the same. The IR version follows the opset, down as far as the model's contents
    allow. Other domains are left alone. Raises `EditError` for an opset below 7 or one that we do
    not know, and for a node whose meaning cannot be kept, which it names.
    """
    from onnxtyped._passes.set_opset.conversion import convert_model
    from onnxtyped._passes.set_opset.site import OLDEST_OPSET

    require_model(model)
    if not isinstance(version, int) or isinstance(version, bool):
        raise TypeError(f"expected an opset as an int, found {type(version).__name__}")
    if not OLDEST_OPSET <= version <= NEWEST_OPSETS[""]:
        raise EditError(
            f"cannot convert to opset {version}; choose one from {OLDEST_OPSET} "
            f"to {NEWEST_OPSETS['']}"
        )
    with editing(model):
        every_root(model)
        proto = model.proto
        before, source = count_nodes(proto), opsets_in_force(proto).get("", version)
        notes: list[str] = []
        changes = convert_model(proto, "", version, notes=notes)
        newest, old = max(IR_VERSIONS[""].values()), proto.ir_version or 0
        if version < source and IR_VERSIONS[""][version] < old <= newest:
            needs = ir_needs(proto)
            highest = max(needs, default=IrNeed(3, ""))
            set_ir_version(editor_of(proto), proto, min(old, max(highest.version, 3)))
            if (now := proto.ir_version or 0) > (usual := max(IR_VERSIONS[""][version], 4)):
                note = f"the IR version is {now}, not {usual}, for {highest.cause}"
                if all(need.version < now for need in needs if need.is_essential):
                    note += "; for a runtime that reads no such version, use retarget or --target"
                notes.append(note)
        return make_report(changes, before, proto, *notes)
