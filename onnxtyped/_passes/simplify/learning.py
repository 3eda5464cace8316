"""Hands the workspaces what inference finds, and mends the declarations that it disproves."""

from collections.abc import Sequence
from dataclasses import replace

from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.mentions import Role
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.simplify.reader import fixes_a_size
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._types.size_text import to_dim
from onnxtyped._types.value_types import OptionalType, SequenceType, TensorType, ValueType
from onnxtyped.proto import ModelProto


def learn_shapes(model: ModelProto, works: Sequence[Workspace]) -> Inference:
    """Only the inputs' declarations are believed, since runtimes do not enforce the others."""
    inference = infer_model(model, declared=False)
    # A function's facts hold for the calls that were seen, so each call must have been.
    every = (scope for work in works for scope in work.root.inwards())
    saw_all_calls = all(inference.frames(scope.body) for scope in every)
    for work in works:
        work.facts, work.readings = {}, {}
        for scope in work.scopes() if saw_all_calls or not work.is_function else ():
            body = scope.body
            work.facts |= {slot: inference.fact(body, slot.name) for slot in scope.defined()}
    return inference


def _mended(declared: ValueType | None, fact: Fact) -> ValueType | None:
    """With the true rank, and the true size for each false number. Names are left as they are."""
    if isinstance(declared, (SequenceType, OptionalType)) and fact.item and fact.length != 0:
        return replace(declared, elem_type=_mended(declared.elem_type, fact.item))
    if not isinstance(declared, TensorType) or declared.shape is None or fact.shape is None:
        return declared
    if len(declared.shape) != fact.rank:
        return replace(declared, shape=tuple(map(to_dim, fact.shape)))
    pairs = zip(declared.shape, fact.shape, strict=True)
    dims = (b if isinstance(a, int) and a >= 0 and isinstance(b, int) else a for a, b in pairs)
    return replace(declared, shape=tuple(dims))


def mend_declarations(work: Workspace) -> None:
    """A stale type can hide behind a computed shape, and fails a check once that is gone."""
    for scope in work.scopes():
        stated = [*scope.lists["value_info"], *scope.lists.get("output", ())]
        if scope.owner:  # a Loop's counter and condition have the rank that its body declares
            stated += list(scope.lists["input"])[2 * (scope.owner.message.op_type == "Loop") :]
        for info in stated:
            declared, fact = declared_type(info.message), work.fact(info.slot)
            if info.role is not Role.INFO:
                if (new := _mended(declared, fact)) and new != declared:
                    work.editor.declare(info, new)
                    work.count(ChangeKind.FALSE_DECLARATIONS_CORRECTED)
            elif fixes_a_size(declared, fact) or contradiction(fact, Fact.of_type(declared)):
                work.editor.drop(info)
                work.count(ChangeKind.FALSE_DECLARATIONS_DROPPED)
