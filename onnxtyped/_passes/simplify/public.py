"""Makes a model smaller without changing its answers."""

from onnxtyped._edit.targets import editing
from onnxtyped._passes.report import Progress, Report, count_nodes, make_report
from onnxtyped._views.model import Model, require_model


def simplify(model: Model, *, progress: Progress | None = None) -> Report:
    """Takes out of the model what is not needed for its answers, and reports what went.

    It folds constants, replaces arithmetic on shapes, removes no-ops, dead code and Ifs whose
    condition is known, merges what is repeated, joins chains, and fuses BatchNormalization into
    Conv and Gemm, until nothing changes. Inputs and outputs stay, and so does every dynamic size.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    from onnxtyped._passes.simplify.rounds import Rounds

    require_model(model)
    with editing(model) as editor:
        before = count_nodes(model.proto)
        rounds = Rounds(model, editor, progress)
        rounds.simplify()
    return make_report(rounds.changes, before, model.proto)
