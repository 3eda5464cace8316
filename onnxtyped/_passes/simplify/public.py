"""Makes a model smaller without changing its answers."""

from collections.abc import Iterable

from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.report import Report
from onnxtyped._passes.simplify.steps import SimplifyStep, steps_named
from onnxtyped._support.progress import Progress
from onnxtyped._views.model import Model


def simplify(
    model: Model,
    *,
    keep: NodeChoice = (),
    skip: SimplifyStep | Iterable[SimplifyStep] = (),
    progress: Progress | None = None,
) -> Report:
    """Takes out of the model what is not needed for its answers, and reports what went.

    It folds constants, replaces arithmetic on shapes, removes no-ops, dead code and Ifs whose
    condition is known, merges what is repeated, joins chains, and fuses BatchNormalization into
    Conv and Gemm, until nothing changes. Inputs and outputs stay, and so does every dynamic size.

    The nodes in `keep` stay, with their attributes and their outputs. `skip` names steps to leave
    out. One that does not exist, or a name in `keep` that no node has, raises `OnnxError`.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    from onnxtyped._passes.simplify.rounds import Rounds, run

    return run(model, progress, Rounds.simplify, keep, steps_named(skip))


def fold_constants(
    model: Model, *, keep: NodeChoice = (), progress: Progress | None = None
) -> Report:
    """Replaces each node whose inputs are all constant by its result, and reports how many.

    Left as they are: a weight that may be fed or trained, random operators, dequantised weights,
    results that are undefined or differ between runtimes, and those that would swell the file.
    So are the nodes in `keep`.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    from onnxtyped._passes.simplify.rounds import Rounds, run

    return run(model, progress, Rounds.fold, keep, set())
