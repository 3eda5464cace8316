"""Makes a model load in a runtime."""

import os

from onnxtyped._check.check import check
from onnxtyped._edit.targets import editing
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._schema.target import Target
from onnxtyped._views.model import Model, require_model


def retarget(model: Model, target: Target | str | os.PathLike[str]) -> Report:
    """Does the least that makes the model load in `target`, which is given as for `check`.

    It lowers the opset and the IR version, writes a missing operator out in others, computes a
    missing element type in a wider one where that is exact, and inlines functions if need be. For
    a `Target` without INT64 it narrows to INT32, inputs and outputs too, where that is proven safe.
    A model that loads is left as it is. Raises `TargetError` for an unknown target, and
    `EditError`, which names every node in the way, if `check` would still find an error.
    """
    from onnxtyped._check.targets.runtimes import resolve
    from onnxtyped._passes.retarget.mending import mend, refusal

    require_model(model)
    runtime = resolve(target)
    with editing(model) as editor:
        before = count_nodes(model.proto)
        changes = mend(editor, model, runtime)
        if errors := [each for each in check(model) if each.severity == "error"]:
            heading = f"whether or not {runtime.name} loads it, check finds errors in the model"
            raise refusal(heading, [(each.where, each.message) for each in errors])
        return make_report(changes, before, model.proto)
