"""The nodes whose shapes a runtime must not see, since it would then refuse the whole model.

One kind cannot run, or divides an integer by 0, in a branch that a caller may never take. For the
other, ONNX's inference gives another size than the runtime computes, as for a pool whose last
window starts past the end.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from onnxtyped._graph.core import Entry
from onnxtyped._graph.scopes import scope_of
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.engine import infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import SOUND
from onnxtyped._semantics.op import Op
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import NodeProto
from onnxtyped_generated.traits import ROLES

_DIVIDING = ("Div", "Mod")
_SIZED = {name for (_, name, _), role in ROLES.items() if role == "size"}
_MAY_BE_DISPUTED = operators_with("windowed") | _SIZED - operators_with("search", "control")


def _is_replaced(inference: Inference, finding: Finding) -> bool:
    """Whether it is in an If whose condition is known."""
    branches = (step.body for step in finding.route if step.node.op_type == "If")
    return any(all(isinstance(f.runs, int) for f in inference.frames(body)) for body in branches)


def doomed_nodes(inference: Inference, *, is_final: bool) -> Iterator[NodeProto]:
    """Those that cannot run and need not, with the loops that lead to them."""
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


def _minds_zero(work: Workspace, entry: Entry) -> bool:
    """onnxruntime refuses a constant divisor of 0, and drops an Expand to a constant size of 0
    unless that adds axes."""
    if len(entry.inputs) != 2:
        return False
    data, other = (work.fact(slot) if slot else UNKNOWN for slot in entry.inputs)
    if entry.message.op_type == "Expand" and len(other.values or ()) > (data.rank or 0):
        return False
    return other.dtype in INTEGER_TYPES and (other.fill == 0 or 0 in (other.values or ()))


def own_hazards(work: Workspace) -> Iterator[tuple[NodeProto, bool]]:
    """Those that inference does not report, each with whether its size is disputed."""
    for entry in work.entries():
        op_type = entry.message._op_type
        if op_type in _MAY_BE_DISPUTED and _is_disputed(work, entry):
            yield entry.message, True
        elif (op_type in _DIVIDING or op_type == "Expand") and _minds_zero(work, entry):
            yield entry.message, False


def _affected(works: Sequence[Workspace], hazards: dict[int, bool]) -> set[Entry]:
    """The hazards, the calls that lead to them, and all that a disputed size flows into."""
    pending, found = list[tuple[Entry, bool]](), set[tuple[Entry, bool]]()
    callers = defaultdict[int, list[Entry]](list)
    for work in works if hazards else ():
        for entry in work.entries():
            if (key := id(work.tally.original(entry.message))) in hazards:
                pending.append((entry, hazards[key]))
            if function := work.called(entry.message):
                callers[id(function)].append(entry)
    while pending:
        if (item := pending.pop()) not in found:
            found.add(item)
            entry, spreads = item
            onward = callers.pop(id(entry.scope.tree.root.body), [])
            for slot in filter(None, entry.outputs) if spreads else ():
                onward += [reader for reader, _ in slot.uses]
                onward += [slot.scope.owner] if slot.is_output and slot.scope.owner else []
            pending += [(each, spreads) for each in onward]
    return {entry for entry, _ in found}


def freeze(works: Sequence[Workspace], hazards: dict[int, bool]) -> None:
    """Has all that hides a shape from these nodes left as it is. They are given by the `id` of
    their originals, with whether the shapes that their results meet count too."""
    affected, frozen, seen = _affected(works, hazards), set[Entry](), set[tuple[Entry, bool]]()
    pending = [(entry, False) for entry in affected]
    while pending:
        if (item := pending.pop()) in seen:
            continue
        seen.add(item)
        entry, is_size = item
        op = Op.of(entry.message, {"": works[0].opset})
        if is_size or not op.has_trait("elementwise", "contraction", "normalisation"):
            frozen.add(entry)
        for at, slot in enumerate(entry.inputs):
            if slot and slot.producer:
                is_divisor = at == 1 and op.op_type in _DIVIDING and entry in affected
                decides = op.role(at) == "size" or (is_size and op.role(at) != "type_only")
                pending.append((slot.producer, decides or is_divisor))
        called = works[0].called(entry.message)
        for scope in [scope_of(called)] if called else entry.children:
            pending += [(inner, is_size) for inner in scope.nodes]
    for work in works:
        work.frozen = frozen | work.kept if work.kept else frozen
