"""Control flow."""

from onnxtyped._graph import names
from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped._semantics.inference.facts import same_shape
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.proto import AttributeProto, AttributeType, GraphProto, ValueInfoProto

extended("Loop", 11)


@widened("If", 11)
def require_branches_alike(step: Step) -> None:
    inference = step.site.evidence.declared
    one, other = (
        [inference.fact(graph, name) for name in names.output_names(graph)]
        for graph in (step.get("then_branch"), step.get("else_branch"))
    )
    is_alike = all(map(same_shape, one, other))
    step.require_proof(is_alike, "its branches may differ in shape, which they cannot there")


@widened("Scan", 11)
def require_axes_from_front(step: Step) -> None:
    axes = (*step.get("scan_input_axes", ()), *step.get("scan_output_axes", ()))
    step.require(min(axes, default=0) >= 0, "its axes cannot be negative there")


@down("Scan", 9)
def refuse_unbatched(step: Step) -> None:
    step.require(False, "it needs a batch axis there")


@up("Scan", 9)
def scan_each_of_batch(step: Step) -> None:
    """An outer Scan takes the batch apart. Its body is the old node, for one sequence."""
    outer = step.node
    has_lengths = step.has(0)
    batched = [name for name in outer.input if name]
    states = len(batched) - has_lengths - step.get("num_scan_inputs")
    items = [step.fresh("item") for _ in batched]
    results = [step.fresh("result") for _ in outer.output]

    inner = Step(step.site, shallow_copy(outer), step.old, step.opset, step.next_opset)
    inner.node.name, inner.node.input, inner.node.output = None, items[has_lengths:], list(results)
    if directions := inner.pop("directions"):
        inner.set("scan_input_directions", directions)
    if has_lengths:
        _cut_and_pad(inner, items[0], states)
    body = GraphProto(
        name=step.fresh("sequence"),
        input=[ValueInfoProto(name=name) for name in items],
        output=[ValueInfoProto(name=name) for name in results],
    )
    step.nested.append((body, [*inner.before, (inner.node, step.next_opset), *inner.after]))
    outer.input = batched
    outer.attribute = [AttributeProto(name="body", type=AttributeType.GRAPH, g=body)]
    step.set("num_scan_inputs", len(items))


def _cut_and_pad(step: Step, length: str, states: int) -> None:
    """Scans only the first `length` steps, and fills up the outputs with zeros."""
    zero, one = step.constant([0]), step.constant([1])
    end = step.add("Reshape", length, one)
    missing = step.add("Sub", step.add("Gather", step.add("Shape", step.input(states)), zero), end)
    for position in range(states, len(step.node.input)):
        step.set_input(position, step.add("Slice", step.input(position), zero, end))
    for position in range(states, len(step.node.output)):
        scanned, final = step.divert(position)
        zeros = step.add("Mul", step.add("Shape", scanned), zero)
        others = step.add("Slice", zeros, one, step.constant([2**31 - 1]))
        step.add("Pad", scanned, step.add("Concat", zeros, missing, others, axis=0), output=final)
