"""Converts a model to another opset."""

from onnxtyped._edit.targets import editing, every_root
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._passes.set_opset.conversion import convert_model
from onnxtyped._passes.set_opset.step import OLDEST_OPSET
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import EditError
from onnxtyped_generated.ops.index import NEWEST_OPSETS


def set_opset(model: Model, version: int) -> Report:
    """Converts the model, with its nested graphs and functions, to that opset of ONNX's operators.

    The answers stay the same. The IR version rises as far as the opset needs, and never falls.
    Other domains are left alone. Raises `EditError` for an opset below 7 or one that we do not
    know, and for a node whose meaning cannot be kept, which it names.
    """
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
        before = count_nodes(model.proto)
        return make_report(convert_model(model.proto, "", version), before, model.proto)
