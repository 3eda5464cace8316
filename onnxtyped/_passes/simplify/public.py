"""Makes a model smaller without changing its answers."""

from onnxtyped._passes.report import Report
from onnxtyped._support.progress import Progress
from onnxtyped._views.model import Model


def simplify(model: Model, *, progress: Progress | None = None) -> Report:
    """Takes out of the model what is not needed for its answers, and reports what went.

    It folds constants, replaces arithmetic on shapes, removes no-ops, dead code and Ifs whose
    condition is known, merges what is repeated, joins chains, and fuses BatchNormalization into
    Conv and Gemm, until nothing changes. Inputs and outputs stay, and so does every dynamic size.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    from onnxtyped._passes.simplify.rounds import Rounds, run

    return run(model, progress, Rounds.simplify)


def fold_constants(model: Model, *, progress: Progress | None = None) -> Report:
    """Replaces each node whose inputs are all constant by its result, and reports how many.

    Left as they are: a weight that may be fed or trained, random operators, dequantised weights,
    results that are undefined or differ between runtimes, and those that would swell the file.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    from onnxtyped._passes.simplify.rounds import Rounds, run

    return run(model, progress, Rounds.fold)
