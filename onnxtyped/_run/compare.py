"""Compares two models by running them."""

from collections.abc import Mapping

from onnxtyped._run.comparison import ComparedValue, Comparison
from onnxtyped._support.progress import Progress
from onnxtyped._views.model import Model

__all__ = ["ComparedValue", "Comparison", "compare"]


def compare(
    a: Model,
    b: Model,
    feeds: Mapping[str, object] | None = None,
    *,
    rtol: float | None = None,
    atol: float | None = None,
    dims: Mapping[str, int] | None = None,
    seed: int = 0,
    outputs_only: bool = False,
    progress: Progress | None = None,
) -> Comparison:
    """How the values that `a` and `b` share differ when both run. It is falsy when they agree.

    Values of the main graphs are paired by name, and `.first` is the earliest that differs. Inputs
    that `feeds` lacks are made from `seed`, with the sizes in `dims` for named dimensions.

    Floats agree where `abs(b - a) <= atol + rtol * abs(a)`, and all else must be equal. By default
    `rtol` is 1e-4, or 5e-2 if either model has float16, and `atol` is `rtol` times the value's
    root mean square. Neither model is changed.

    Raises `MissingExtraError` without the `run` extra, and `OnnxError` if the models share no
    value, if an input cannot be made or does not fit, or if onnxruntime cannot run a model.
    """
    # Imported here, where a user's type checker does not follow.
    from onnxtyped._run.inputs import Request
    from onnxtyped._run.values import compare_runs

    if not isinstance(feeds, Mapping | None):
        raise TypeError(f"expected feeds as a mapping of names, found {type(feeds).__name__}")
    request = Request(feeds or {}, dims or {}, seed)
    return compare_runs(a, b, request, rtol, atol, outputs_only, progress or (lambda stage: None))
