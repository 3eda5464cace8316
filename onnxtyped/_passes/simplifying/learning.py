"""Hands the workspaces what inference finds."""

from collections.abc import Sequence

from onnxtyped._infer.engine import infer_model
from onnxtyped._infer.knowledge import Assumptions
from onnxtyped._passes.simplifying.reader import Reader
from onnxtyped.proto import ModelProto

_ASSUMED = Assumptions(positive=False, shared_names=True, forced=True)
"""A size may be 0, so that an empty batch or cache gets the original's answer too."""


def learn_shapes(model: ModelProto, readers: Sequence[Reader]) -> None:
    """Only the inputs' declarations are believed, since runtimes do not enforce the others."""
    inference = infer_model(model, declared=False, assume=_ASSUMED)
    # A function's facts hold for the calls that were seen, so each call must have been.
    every = (scope for reader in readers for scope in reader.root.inwards())
    saw_all_calls = all(inference.frames(scope.body) for scope in every)
    for reader in readers:
        reader.facts = {}
        for scope in reader.scopes() if saw_all_calls or not reader.is_function else ():
            body = scope.body
            reader.facts |= {slot: inference.fact(body, slot.name) for slot in scope.defined()}
