"""Raises a model's opset for a pass that needs newer operators."""

from collections import Counter

from onnxtyped._edit.targets import every_root
from onnxtyped._graph.functions import every_node
from onnxtyped._passes.float16.flow import Flow
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.set_opset.conversion import convert_model
from onnxtyped._schema.traits import has_trait
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError
from onnxtyped.proto import DataType


def opsets_of(model: Model) -> list[int]:
    """The default domain's version in the main graph and in each function."""
    return [root.opsets(model.proto).get("", 0) for root in every_root(model)]


def raise_opset(model: Model, needed: int) -> tuple[Counter[ChangeKind], str]:
    """The changes, and a note for the report. Raises `EditError` with the cause, and then changes
    nothing."""
    opsets = opsets_of(model)
    if min(opsets) < 21 <= needed and _rounds_to_int8(model):
        raise EditError("there onnxruntime may fail on the model's QuantizeLinear to INT8")
    changes = convert_model(model.proto, "", target := max(needed, *opsets))
    return changes, f"opset raised from {min(opsets)} to {target}"


def _rounds_to_int8(model: Model) -> bool:
    """Whether the model does so as it runs. From opset 21 on, onnxruntime's optimiser gives such
    nodes contradicting types when it carries them past a Reshape or the like."""
    roots = every_root(model)
    if not any(has_trait(node, "quantisation") for r in roots for node in every_node(r.body)):
        return False
    flow = Flow(model.proto, roots, DataType.FLOAT, DataType.FLOAT)
    results = (s for unit in flow.units if unit.has_trait("quantisation") for s in unit.writes)
    return DataType.INT8 in map(flow.dtype, results)
