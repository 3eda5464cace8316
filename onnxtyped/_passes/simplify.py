"""Makes a model smaller without changing its answers."""

import itertools

from onnxtyped._edit.prune import prune_functions
from onnxtyped._edit.targets import editing, every_root
from onnxtyped._passes.report import Progress, Report, count_nodes, make_report
from onnxtyped._passes.simplifying.budget import Budget
from onnxtyped._passes.simplifying.dead_code import move_constants, remove_dead_code
from onnxtyped._passes.simplifying.duplicates import Merger
from onnxtyped._passes.simplifying.folding import Folder
from onnxtyped._passes.simplifying.known_values import settle_known_values
from onnxtyped._passes.simplifying.learning import learn_shapes
from onnxtyped._passes.simplifying.rules import apply_rules
from onnxtyped._passes.simplifying.sizes import SizeReuser
from onnxtyped._passes.simplifying.workspace import Tally, Workspace
from onnxtyped._views.model import Model


def simplify(model: Model, *, progress: Progress | None = None) -> Report:
    """Takes out of the model what is not needed for its answers, and reports what went.

    It folds constants, replaces arithmetic on shapes, removes no-ops, dead code and Ifs whose
    condition is known, merges what is repeated, joins chains, and fuses BatchNormalization into
    Conv and Gemm, until nothing changes. Inputs and outputs stay, and so does every dynamic size.

    Raises `TensorError` if a weight that is needed cannot be read, and `EditError` for a graph
    with a cycle or with two producers of one value. The model is then unchanged.
    """
    with editing(model) as editor:
        before, tally = count_nodes(model.proto), Tally(Budget(model.proto))
        works = [Workspace(model.proto, root, editor, tally) for root in every_root(model)]
        steps = {work: (Folder(work), Merger(work)) for work in works}
        for number in itertools.count(1):
            earlier = tally.changes.total()
            if progress:
                progress(f"round {number}: inferring shapes")
            works = _remove_unused(model, works)
            learn_shapes(model.proto, works)
            if progress:
                progress(f"round {number}: simplifying")
            for work in works:
                _sweep(work, *steps[work])
            if tally.changes.total() == earlier:
                break
    return make_report(tally.changes, before, model.proto)


def _remove_unused(model: Model, works: list[Workspace]) -> list[Workspace]:
    """Gives the workspaces of the main graph and of the functions that are still called."""
    for work in works:
        remove_dead_code(work)
    main, *functions = works
    prune_functions(main.editor, model.proto)
    called = set(map(id, model.proto.functions))
    kept = [work for work in functions if id(work.root.body) in called]
    main.count("unused functions removed", len(functions) - len(kept))
    return [main, *kept]


def _sweep(work: Workspace, folder: Folder, merger: Merger) -> None:
    settle_known_values(work)
    folder.sweep()
    apply_rules(work)
    SizeReuser(work).sweep(work.root)
    merger.sweep()
    move_constants(work)
