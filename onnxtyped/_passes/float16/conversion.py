"""Chooses a type for each step of a model, and has the model rewritten."""

from collections import Counter
from collections.abc import Iterable

from onnxtyped._edit.targets import AnyNode, Name, entry_for, every_root, own_slot
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._passes.float16 import exactness
from onnxtyped._passes.float16 import operators as ops
from onnxtyped._passes.float16.borders import settle_borders
from onnxtyped._passes.float16.flow import Flow, Precision, Reason
from onnxtyped._passes.float16.ranges import Ranges
from onnxtyped._passes.float16.rewriting import Rewriter
from onnxtyped._passes.float16.weights import extent_of
from onnxtyped._passes.report import Progress
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError


def convert_model(
    model: Model, editor: Editor, keep_io: bool, keep: Iterable[Name | AnyNode], progress: Progress
) -> Counter[str]:
    roots = every_root(model)
    scopes = [scope for root in roots for scope in root.inwards()]
    if model.proto.training_info:
        raise EditError("cannot convert a model with training information to float16")
    for scope in scopes:
        _put_in_order(editor, scope)
    kept = _with_inner(model, _entries_for(model, scopes, keep))

    progress("inferring types")
    with paused_collector():
        flow = Flow(model.proto, roots)
    for step in flow.steps:
        places = (step.entry, *(read.place for read in step.reads))
        is_end = step.op in (ops.INPUT, ops.OUTPUT)
        if (is_end and keep_io) or not kept.isdisjoint(
            (*places, *(s.producer for s in step.writes))
        ):
            step.precision, step.reason = Precision.EXACT, Reason.ASKED

    progress("reading the weights")
    constants = (step for step in flow.steps if step.op in ops.CONSTANTS or step.op == ops.INPUT)
    extents = {
        step: extent_of(flow, step)
        for step in constants
        if step.writes and flow.is_real(step.writes[0]) and flow.dtype(step.writes[0])
    }
    exactness.keep_sizes(flow)
    Ranges(flow, extents, exactness.keep_counts(flow))
    exactness.keep_decisions(flow)
    settle_borders(flow)

    progress("converting")
    rewriter = Rewriter(flow, editor)
    rewriter.rewrite()
    return rewriter.changes + _count_kept(flow, keep_io) if +rewriter.changes else Counter()


def _put_in_order(editor: Editor, scope: Scope) -> None:
    for slot in scope.defined():
        if slot.rivals or (slot.producer and (slot.is_input or slot.weight)):
            raise EditError(f"the value {quote(slot.name)} is defined more than once")
    editor.sort(scope)


def _entries_for(model: Model, scopes: list[Scope], keep: Iterable[Name | AnyNode]) -> list[Entry]:
    """A name stands for every node that has it, or else for every node with such an output."""
    by_name: dict[str, list[Entry]] = {}
    by_output: dict[str, list[Entry]] = {}
    for entry in (entry for scope in scopes for entry in scope.nodes):
        if entry.message.name:
            by_name.setdefault(entry.message.name, []).append(entry)
        for slot in filter(None, entry.outputs):
            by_output.setdefault(slot.name, []).append(entry)
    known, entries = by_output | by_name, []
    for each in [keep] if isinstance(keep, (str, Value)) else keep:
        if isinstance(each, Value):
            if (producer := own_slot(model, each).producer) is None:
                raise EditError(f"no node computes {quote(each.name)}; keep those that read it")
            entries.append(producer)
            continue
        if isinstance(each, str) and each not in known:
            hint = suggestion(each, [*by_name, *by_output])
            raise EditError(f"no node has the name or the output {quote(each)}{hint}")
        entries += known[each] if isinstance(each, str) else [entry_for(model, each)]
    return entries


def _with_inner(model: Model, entries: list[Entry]) -> set[object]:
    """The nodes, and all in their graphs and in the functions that they call."""
    functions, found = callable_functions(model.proto), set[object]()
    while entries:
        if (entry := entries.pop()) not in found:
            found.add(entry)
            called = functions.get(key_of(entry.message))
            for scope in (*entry.children, *([scope_of(called)] if called else [])):
                entries += scope.nodes
    return found


def _count_kept(flow: Flow, keep_io: bool) -> Counter[str]:
    counts = Counter[str]()
    for step in flow.steps:
        slots = (*step.writes, *(read.slot for read in flow.operands(step)))
        if step.reason is None or not any(map(flow.is_float, slots)):
            continue
        if step.op == "Constant":
            counts["weights kept in float32"] += 1
        elif step.op == ops.INPUT and step.writes[0].weight:
            counts["weights kept in float32 since they are inputs, and may be fed"] += 1
        elif step.op in (ops.INPUT, ops.OUTPUT):
            counts["inputs and outputs kept in float32"] += not keep_io
        elif step.entry:
            counts[f"nodes kept in float32 {step.reason.value}"] += 1
    return Counter(dict(sorted(counts.items())))
