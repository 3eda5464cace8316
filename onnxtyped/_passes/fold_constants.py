"""Computes ahead of time what depends on constants alone."""

from onnxtyped._edit.targets import editing, every_root
from onnxtyped._passes.report import Progress, Report, count_nodes, make_report
from onnxtyped._passes.simplifying.budget import Budget
from onnxtyped._passes.simplifying.folding import Folder
from onnxtyped._passes.simplifying.workspace import Tally, Workspace
from onnxtyped._views.model import Model


def fold_constants(model: Model, *, progress: Progress | None = None) -> Report:
    """Replaces each node whose inputs are all constant by its result, and reports how many.

    Left as they are: a weight that may be fed or trained, random operators, dequantised weights,
    results that are undefined or differ between runtimes, and those that would swell the file.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    with editing(model) as editor:
        before, tally = count_nodes(model.proto), Tally(Budget(model.proto))
        if progress:
            progress("folding constants")
        for root in every_root(model):
            folder, earlier = Folder(Workspace(model.proto, root, editor, tally)), -1
            while earlier != tally.changes.total():
                earlier = tally.changes.total()
                folder.sweep()
    return make_report(tally.changes, before, model.proto)
