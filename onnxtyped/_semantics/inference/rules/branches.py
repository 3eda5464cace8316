"""If, and what all operators with subgraphs share."""

from collections.abc import Sequence

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Fact, contradiction, join
from onnxtyped._support.text import counted
from onnxtyped._types.size_math import differ, equal, is_resolved, select
from onnxtyped._types.sizes import Expr, Size, product
from onnxtyped.proto import DataType, GraphProto


def check_body(call: NodeCall, attribute: str, inputs: int, outputs: int) -> None:
    """Checks that a subgraph has as many inputs and outputs as the node implies."""
    graph: GraphProto = call.need(call.attribute(attribute))
    defaults = {tensor.name for tensor in graph.initializer}
    needed = sum(
        index < inputs or info.name not in defaults for index, info in enumerate(graph.input)
    )
    for noun, found, wanted in (("input", needed, inputs), ("output", len(graph.output), outputs)):
        if found != wanted:
            call.fail("arity", f"{attribute} has {counted(found, noun)}, but needs {wanted}")


def check_condition(call: NodeCall, fact: Fact, what: str) -> None:
    if fact.kind not in (None, "tensor") or fact.dtype not in (DataType.UNDEFINED, DataType.BOOL):
        call.fail("type", f"{what} must be BOOL, but is {fact}")


@rule("If")
def if_(call: NodeCall) -> None:
    for attribute in ("then_branch", "else_branch"):
        check_body(call, attribute, 0, len(call.outputs))
    condition = call.scalar(0)
    then = call.bodies.enter(call, "then_branch", (), conditional=condition != 1, keep=True)
    other = call.bodies.enter(call, "else_branch", (), conditional=condition != 0, keep=True)
    call.bodies.note_runs(call, "then_branch", condition)
    call.bodies.note_runs(call, "else_branch", None if condition is None else 1 - condition)
    if (shape := call.shape(0)) is not None and differ(product(shape), 1):
        call.fail("shape", "the condition must have one element")
    if then is None and other is None and not isinstance(condition, int):
        call.fail("shape", "neither branch can run")
    for index, (one, two) in enumerate(zip(then or (), other or (), strict=False)):
        if contradiction(one, two) == "type" and "optional" not in (one.kind, two.kind):
            call.fail("type", f"output {index} is {one} in then_branch, but {two} in else_branch")
    results: Sequence[Fact] | None
    if isinstance(condition, int):
        results = then if condition else other
    elif then is None or other is None:
        results = then or other
    else:
        results = [_either(call, condition, *pair) for pair in zip(then, other, strict=True)]
    for index, fact in enumerate(results or ()):
        call.put(index, fact)


def _either(call: NodeCall, condition: Size | None, then: Fact, other: Fact) -> Fact:
    def chosen(one: object, two: object) -> Size | None:
        sizes = [size for size in (condition, one, two) if isinstance(size, (int, Expr))]
        return select(*sizes) if len(sizes) == 3 and all(map(is_resolved, sizes)) else None

    def dimension(one: Size | None, two: Size | None) -> Size | None:
        if equal(one, two):
            return one
        if (size := chosen(one, two)) is not None:
            return size
        return call.varying() if is_resolved(one) and is_resolved(two) else None

    typed = then if then.dtype or then.item else other
    if then.kind is None or other.kind is None:  # both have one type, so either tells it
        return Fact(typed.kind, typed.dtype)
    fact = join(then, other, dimension)._replace(dtype=typed.dtype)
    if then.values and other.values and fact.values and fact.dtype == DataType.INT64:
        rows = zip(fact.values, then.values, other.values, strict=True)
        values = (chosen(one, two) if same is None else same for same, one, two in rows)
        return fact._replace(values=tuple(values))
    return fact
