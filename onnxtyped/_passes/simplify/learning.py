"""Hands the workspaces what inference finds."""

from collections.abc import Sequence

from onnxtyped._graph.core import Entry
from onnxtyped._graph.declarations import declared_type
from onnxtyped._passes.simplify.reader import Reader
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.findings import Finding
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import Assumptions
from onnxtyped._semantics.inference.tracking import entry_of
from onnxtyped.proto import ModelProto

_ASSUMED = Assumptions(positive=False, shared_names=False, forced=True)
"""A size may be 0, so that an empty batch or cache gets the original's answer too. No runtime holds
two dimensions to their one name, and exporters write `None` or `sequence` for sizes that differ."""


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
    frozen = _before_doomed_nodes(inference)
    for reader in readers:
        reader.frozen = frozen


def _before_doomed_nodes(inference: Inference) -> set[Entry]:
    """What leads to a node that cannot run, in a branch that a caller may simply never take. A
    runtime that could see its shapes would refuse to load the whole model."""
    doomed = [each for each in inference.findings if _is_optional(inference, each)]
    pending, found = list(filter(None, map(entry_of, doomed))), set[Entry]()
    while pending:
        if (entry := pending.pop()) not in found:
            found.add(entry)
            pending += [slot.producer for slot in entry.reads() if slot.producer]
    return found


def _is_optional(inference: Inference, finding: Finding) -> bool:
    """Whether it may never run, and is not in an If that is about to be replaced."""
    frame = inference.root
    for step in finding.route:
        is_if = step.node.op_type == "If" and step.node.input
        if is_if and frame.fact(step.node.input[0]).constant is not None:
            return False
        frame = next(iter(inference.frames(step.body)), frame)
    return finding.conditional


def drop_false_declarations(work: Workspace) -> None:
    """A stale inner type can hide behind a computed shape, and fails a check once that is gone."""
    for scope in work.scopes():
        for info in list(scope.lists["value_info"]):
            if contradiction(work.fact(info.slot), Fact.of_type(declared_type(info.message))):
                work.editor.drop(info)
                work.count("false declarations dropped")
