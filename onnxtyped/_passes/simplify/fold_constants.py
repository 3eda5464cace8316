"""Computes ahead of time what depends on constants alone."""

from onnxtyped._edit.targets import editing
from onnxtyped._passes.report import Progress, Report, count_nodes, make_report
from onnxtyped._views.model import Model, require_model


def fold_constants(model: Model, *, progress: Progress | None = None) -> Report:
    """Replaces each node whose inputs are all constant by its result, and reports how many.

    Left as they are: a weight that may be fed or trained, random operators, dequantised weights,
    results that are undefined or differ between runtimes, and those that would swell the file.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    from onnxtyped._passes.simplify.rounds import Rounds

    require_model(model)
    with editing(model) as editor:
        before = count_nodes(model.proto)
        rounds = Rounds(model, editor, progress)
        rounds.fold()
    return make_report(rounds.changes, before, model.proto)
