"""The nodes whose shapes a runtime must not see, since it would then refuse the whole model.

One kind cannot run, in a branch that a caller may never take. For the other, ONNX's inference
gives another size than the runtime computes, as for a pool whose last window starts past the end.
"""

from collections.abc import Iterable, Iterator, Sequence

from onnxtyped._graph.core import Entry
from onnxtyped._graph.scopes import scope_of
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._schema.traits import has_trait, operators_with
from onnxtyped._semantics.inference.engine import infer_node
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import SOUND
from onnxtyped._semantics.op import Op
from onnxtyped.proto import NodeProto
from onnxtyped_generated.traits import ROLES

_SIZED = {name for (_, name, _), role in ROLES.items() if role == "size"}
_MAY_BE_DISPUTED = operators_with("windowed") | _SIZED - operators_with("search", "control")


def _is_replaced(inference: Inference, finding: Finding) -> bool:
    """Whether it is in an If whose condition is known."""
    frame = inference.root
    for step in finding.route:
        is_if = step.node.op_type == "If" and step.node.input
        if is_if and frame.fact(step.node.input[0]).constant is not None:
            return True
        frame = next(iter(inference.frames(step.body)), frame)
    return False


def doomed_nodes(inference: Inference, *, is_final: bool) -> Iterator[NodeProto]:
    """Those that cannot run and need not, with the loops and calls that lead to them."""
    for finding in inference.findings:
        is_optional = finding.conditional and (is_final or not _is_replaced(inference, finding))
        if finding.node and is_optional:
            yield finding.node
            yield from (step.node for step in finding.route if step.node.op_type != "If")


def _unknowns(fact: Fact) -> float:
    shape = fact.shape
    return float("inf") if shape is None else sum([not isinstance(size, int) for size in shape])


def _is_disputed(work: Workspace, entry: Entry) -> bool:
    """Inference leaves such a size unknown, though all that decides it is known."""
    node, inputs = entry.message, list(filter(None, entry.inputs))
    if not (inputs and entry.outputs and entry.outputs[0]):
        return False
    made, data, others = work.fact(entry.outputs[0]), work.fact(inputs[0]), inputs[1:]
    if any(each.name == "ceil_mode" and each.i for each in node._attribute):
        if any(each.name == "auto_pad" and b"SAME" in (each.s or b"") for each in node._attribute):
            return True
        given = {slot.name: work.fact(slot) for slot in inputs}
        try:  # alone, since a later node may force the size
            made = infer_node(node, given.get, {"": work.opset}, assume=SOUND)[0]
        except NodeFault:
            return False
    if made.kind == "sequence":  # with `split`, onnxruntime alone heeds `keepdims`
        return bool(others) and any(a.name == "keepdims" and not a.i for a in node.attribute)
    if _unknowns(made) <= _unknowns(data) or any(_unknowns(work.fact(s)) for s in others):
        return False
    op = Op.of(node, {"": work.opset})
    sizes = (slot for at, slot in enumerate(entry.inputs) if slot and op.role(at) == "size")
    return all(work.fact(slot).constant is not None for slot in sizes)


def disputed_nodes(work: Workspace) -> Iterator[NodeProto]:
    candidates = (entry for entry in work.entries() if entry.message.op_type in _MAY_BE_DISPUTED)
    return (entry.message for entry in candidates if _is_disputed(work, entry))


def _with_dependents(entries: Iterable[Entry]) -> set[Entry]:
    pending, found = list(entries), set[Entry]()
    while pending:
        if (entry := pending.pop()) not in found:
            found.add(entry)
            for slot in filter(None, entry.outputs):
                pending += [reader for reader, _ in slot.uses]
                pending += [slot.scope.owner] if slot.is_output and slot.scope.owner else []
    return found


def freeze(works: Sequence[Workspace], hazards: dict[int, bool]) -> None:
    """Has all that hides a shape from these nodes left as it is. They are given by the `id` of
    their originals, with whether the shapes that their results meet count too."""
    tally, frozen, seen = works[0].tally, set[Entry](), set[tuple[Entry, bool]]()
    every = [entry for work in works for entry in work.entries()] if hazards else []
    kinds = {entry: hazards.get(id(tally.original(entry.message))) for entry in every}
    found = _with_dependents(entry for entry, spreads in kinds.items() if spreads)
    pending = [(entry, False) for entry in every if entry in found or kinds[entry] is not None]
    while pending:
        if (item := pending.pop()) in seen:
            continue
        seen.add(item)
        entry, is_size = item
        is_plain = has_trait(entry.message, "elementwise", "contraction", "normalisation")
        is_plain = is_plain and not is_size
        if not is_plain:
            frozen.add(entry)
        op = Op.of(entry.message, {"": works[0].opset})
        for at, slot in enumerate(entry.inputs):
            if slot and slot.producer:
                role = op.role(at)
                decides = role == "size" or (is_size and role != "type_only")
                pending.append((slot.producer, decides))
        called = works[0].called(entry.message)
        for scope in [scope_of(called)] if called else entry.children:
            pending += [(inner, is_size) for inner in scope.nodes]
    for work in works:
        work.frozen = frozen
