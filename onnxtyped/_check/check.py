"""Checks a whole model."""

import os
from collections.abc import Sequence

from onnxtyped._check.report import Collector, Problem, node_place
from onnxtyped._graph.core import Entry
from onnxtyped._graph.scopes import all_scopes
from onnxtyped._schema.target import Target
from onnxtyped._support.collector import paused_collector
from onnxtyped._views.model import Model, require_model

__all__ = ["Problem", "check"]


@paused_collector()
def _problems(
    report: Collector,
    model: Model,
    shapes: bool,
    target: Target | str | os.PathLike[str] | None = None,
) -> Sequence[Problem]:
    from onnxtyped._check.structure import check_structure

    if target is not None:
        from onnxtyped._check.targets.problems import check_target
        from onnxtyped._check.targets.runtimes import resolve

        runtime = resolve(target)
    try:
        is_readable = check_structure(report, model.proto)
        if is_readable and shapes:
            from onnxtyped._check.inferred import check_types

            check_types(report, model.proto)
        if is_readable and target is not None:
            check_target(report, model.proto, runtime)
    except RecursionError:
        cause = "it nests too deeply for Python's stack, so only part of it was checked"
        report.add("warning", "model", f"{cause}; raise the limit with sys.setrecursionlimit")
    return report.problems()


def check(
    model: Model, *, shapes: bool = True, target: Target | str | os.PathLike[str] | None = None
) -> Sequence[Problem]:
    """Every problem in `model`, each with its place and, where there is one, its remedy.

    An error means that the model cannot run, that its data cannot be read, or that `onnx.checker`
    rejects it. Anything less, such as a stale shape in a declaration, is a warning. With
    `shapes=False` no type or shape is inferred, which is several times faster.

    With a `target`, whatever keeps that runtime from loading the model is an error too. It is a
    `Target`, the path of one in TOML, or a release such as `"onnxruntime==1.17"`. Raises
    `TargetError` if it is none of those.
    """
    require_model(model)
    return _problems(Collector(), model, shapes, target)


def problems_with_nodes(model: Model) -> list[tuple[Problem, Entry | None]]:
    """What `check` finds, each with the node at which it is, if it is at one."""
    problems = _problems(report := Collector(), model, shapes=True)
    nodes = {
        node_place(place, position, entry.message): entry
        for scope in (all_scopes(model.proto) if problems else ())
        if (place := report.places.get(id(scope.body)))
        for position, entry in enumerate(scope.nodes)
    }
    return [(problem, nodes.get(problem.where)) for problem in problems]


def errors_in_built(model: Model) -> list[Problem]:
    """The errors for which `build.model` refuses a model: all but the mere formalities."""
    problems = _problems(Collector(is_formal=False), model, shapes=True)
    return [problem for problem in problems if problem.severity == "error"]
