"""Converts a model from float32 to float16."""

from collections.abc import Iterable

from onnxtyped._edit.targets import AnyNode, Name, editing
from onnxtyped._passes.report import Progress, Report, count_nodes, make_report
from onnxtyped._views.model import Model


def to_float16(
    model: Model,
    *,
    keep_io: bool = True,
    keep: Iterable[Name | AnyNode] = (),
    progress: Progress | None = None,
) -> Report:
    """Converts the model's float32 weights and arithmetic to float16, and reports what stayed.

    What has no float16 form stays in float32. So does what would overflow, such as a variance or
    a mask's minimum, what computes a shape or an index, and the nodes in `keep`: views, names of
    nodes, or their outputs. Unless `keep_io`, the inputs and outputs become float16 too.

    Raises `EditError` for a node in `keep` that the model lacks, a graph with a cycle or with two
    producers of one value, an opset below 6 and a model for training, and `TensorError` if a
    weight cannot be read. The model is then unchanged.
    """
    from onnxtyped._passes.float16.conversion import convert_model

    with editing(model) as editor:
        before = count_nodes(model.proto)
        changes = convert_model(model, editor, keep_io, keep, progress or (lambda stage: None))
    return make_report(changes, before, model.proto)
