"""Hands the workspaces what inference finds."""

from collections.abc import Sequence

from onnxtyped._graph.declarations import declared_type
from onnxtyped._infer.engine import infer_model
from onnxtyped._infer.facts import Fact, contradiction
from onnxtyped._infer.knowledge import Assumptions
from onnxtyped._passes.simplifying.reader import Reader
from onnxtyped._passes.simplifying.workspace import Workspace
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


def drop_false_declarations(work: Workspace) -> None:
    """A stale inner type can hide behind a computed shape, and fails a check once that is gone."""
    for scope in work.scopes():
        for info in list(scope.lists["value_info"]):
            if contradiction(work.fact(info.slot), Fact.of_type(declared_type(info.message))):
                work.editor.drop(info)
                work.count("false declarations dropped")
