"""Checks a whole model."""

from collections.abc import Sequence

from onnxtyped._check.report import Problem, Report
from onnxtyped._support.collector import paused_collector
from onnxtyped._views.model import Model, require_model

__all__ = ["Problem", "check"]


@paused_collector()
def _problems(report: Report, model: Model, shapes: bool) -> Sequence[Problem]:
    from onnxtyped._check.structure import check_structure

    try:
        if check_structure(report, model.proto) and shapes:
            from onnxtyped._check.inferred import check_types

            check_types(report, model.proto)
    except RecursionError:
        cause = "it nests too deeply for Python's stack, so only part of it was checked"
        report.add("warning", "model", f"{cause}; raise the limit with sys.setrecursionlimit")
    return report.problems()


def check(model: Model, *, shapes: bool = True) -> Sequence[Problem]:
    """Every problem in `model`, each with its place and, where there is one, its remedy.

    An error means that the model cannot run, that its data cannot be read, or that `onnx.checker`
    rejects it. Anything less, such as a stale shape in a declaration, is a warning. With
    `shapes=False` no type or shape is inferred, which is several times faster.
    """
    require_model(model)
    return _problems(Report(), model, shapes)


def errors_in_built(model: Model) -> list[Problem]:
    """The errors for which `build.model` refuses a model: all but the mere formalities."""
    problems = _problems(Report(is_formal=False), model, shapes=True)
    return [problem for problem in problems if problem.severity == "error"]
