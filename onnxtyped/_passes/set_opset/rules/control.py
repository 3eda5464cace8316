"""Control flow."""

from onnxtyped._graph import names
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.written_out.basics import Refusal, V, from_front, known
from onnxtyped._semantics.inference.facts import same_shape, tensor
from onnxtyped._semantics.op import Undecided
from onnxtyped._support.text import quote
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.proto import AttributeProto, AttributeType, GraphProto, ValueInfoProto
from onnxtyped_generated.expr import v21 as op

extended("Loop", 11)


@widened("If", 11)
def require_branches_alike(move: Move) -> None:
    inference = move.site.evidence.usual
    one, other = (
        [inference.fact(graph, name) for name in names.output_names(graph)]
        for graph in (move.attribute("then_branch"), move.attribute("else_branch"))
    )
    if not all(map(same_shape, one, other)):
        raise Undecided("its branches may differ in shape, which they cannot there")


@widened("Scan", 11)
def count_scanned_axes_from_front(move: Move) -> None:
    states = len(move.node.input) - move.get_int("num_scan_inputs")
    for name, values in (
        ("scan_input_axes", move.node.input),
        ("scan_output_axes", move.node.output),
    ):
        if min(axes := move.attribute(name, ()), default=0) < 0:
            ranks = [
                known(move.site.fact(v).rank, f"the rank of {quote(v)}") for v in values[states:]
            ]
            move.set(name, list(map(from_front, axes, ranks)))


@down("Scan", 9)
def refuse_unbatched(move: Move) -> None:
    raise Refusal("it needs a batch axis there")


@up("Scan", 9)
def scan_each_of_batch(move: Move) -> None:
    """An outer Scan takes the batch apart. Its body is the old node, for one sequence."""
    outer = move.node
    has_lengths = move.has(0)
    batched = [name for name in outer.input if name]
    states = len(batched) - has_lengths - move.attribute("num_scan_inputs")
    items = [move.fresh("item") for _ in batched]
    for item, name in zip(items, batched, strict=True):
        fact = move.site.fact(name)
        move.site.made[item] = tensor(fact.dtype, fact.shape and fact.shape[1:])
    results = [move.fresh("result") for _ in outer.output]

    inner = Move(move.site, shallow_copy(outer), move.signature, move.opset, move.next_opset)
    inner.node.name, inner.node.input, inner.node.output = None, items[has_lengths:], list(results)
    if directions := inner.pop("directions"):
        inner.set("scan_input_directions", directions)
    if has_lengths:
        _cut_and_pad(inner, move.var(items[0]), states)
    body = GraphProto(
        name=move.fresh("sequence"),
        input=[ValueInfoProto(name=name) for name in items],
        output=[ValueInfoProto(name=name) for name in results],
    )
    move.nested.append((body, [*inner.before, (inner.node, move.next_opset), *inner.after]))
    outer.input = batched
    outer.attribute = [AttributeProto(name="body", type=AttributeType.GRAPH, g=body)]
    move.set("num_scan_inputs", len(items))


def _cut_and_pad(move: Move, length: V, states: int) -> None:
    """Scans only the first `length` steps, and fills up the outputs with zeros. Opset 9 can neither
    slice nor pad by computed amounts."""
    count = op.Reshape(length, [1])
    missing = op.Shape(move[states], end=1) - count
    steps = op.NonZero(op.ConstantOfShape(count, value=1.0))[0]
    move.give(states, *(op.Gather(move[i], steps) for i in range(states, len(move.node.input))))

    def filled(scanned: V) -> V:
        zeros = op.ConstantOfShape(op.Concat(missing, op.Shape(scanned, start=1), axis=0))
        return op.Concat(scanned, op.CastLike(zeros, scanned), axis=0)

    for position in range(states, len(move.node.output)):
        move.then(filled, position)
