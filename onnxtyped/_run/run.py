"""Runs one model."""

from collections.abc import Iterable, Mapping
from contextlib import closing

from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value


def run(
    model: Model,
    feeds: Mapping[str, object] | None = None,
    *,
    values: Iterable[str | Value] = (),
    dims: Mapping[str, int] | None = None,
    seed: int = 0,
) -> Mapping[str, PythonValue]:
    """The model's outputs, and then the main graph's `values`, by name, from onnxruntime.

    Inputs that `feeds` lacks are made from `seed`, with the sizes in `dims` for named dimensions.
    The model runs unoptimised on the CPU, and is not changed.

    Raises `MissingExtraError` without the `run` extra, and `OnnxError` for an unknown value, for an
    input that does not fit or cannot be made, or if onnxruntime cannot run the model.
    """
    # Imported here, where a user's type checker does not follow.
    from onnxtyped._edit.targets import main_scope, several, slot_for
    from onnxtyped._run.feeds import choices_of
    from onnxtyped._run.inputs import Request, first_run
    from onnxtyped._run.probe import Probe

    scope = main_scope(model)
    names = [
        *model.outputs.keys(),
        *(slot_for(model, scope, each).name for each in several(values)),
    ]
    request = Request({} if feeds is None else feeds, dims or {}, seed)
    choices = choices_of(model, request)
    with closing(Probe(model, list(dict.fromkeys(names)))) as probe:
        results = first_run(probe.run, choices, model, request)[1]
    return {name: results[name] for name in names}
