"""How values pass between If, Loop, Scan or SequenceMap and the graphs that it runs."""

from typing import Literal, NamedTuple

from onnxtyped._semantics.op import Op, Undecided


class Passage(NamedTuple):
    """One way into or out of a nested graph, as positions. None where it has no such end.

    | Kind | Goes in as | Comes out as |
    |---|---|---|
    | `result` | | The node's output, from whichever branch runs |
    | `count` | The number of the iteration, which the node's input bounds | |
    | `condition` | Whether to start | Whether to go on |
    | `carried` | The node's input at first, and then the last iteration's output | The last one |
    | `sliced` | A slice of a tensor, an item of a sequence, or for SequenceMap a whole tensor | |
    | `stacked` | | Every iteration's output, along a new axis or in a sequence |
    """

    kind: Literal["result", "count", "condition", "carried", "sliced", "stacked"]
    node_input: int | None
    body_input: int | None
    body_output: int | None
    node_output: int | None


def is_branching(op: Op) -> bool:
    """Whether one of the node's graphs runs, once."""
    return op.has_trait("control") and op.op_type == "If"


def is_looping(op: Op) -> bool:
    """Whether the node's graph may run any number of times."""
    return op.has_trait("control") and op.op_type != "If"


def branch_for(condition: object) -> str:
    """The attribute of the graph that an If runs."""
    return "then_branch" if condition else "else_branch"


def links(op: Op) -> list[Passage] | None:
    """The same for each of the node's graphs. None for another operator, or a node that does not
    say. They follow from the node alone, so a faulty graph may lack a position, and a Loop may
    leave out its last inputs or outputs."""
    inputs, outputs = len(op.node._input), len(op.node._output)
    if not op.has_trait("control"):
        return None
    if op.op_type == "If":
        return [Passage("result", None, None, i, i) for i in range(outputs)]
    found: list[Passage] = []
    outer = inner = results = carried = sliced = 0
    if op.op_type == "Loop":
        found = [Passage("count", 0, 0, None, None), Passage("condition", 1, 1, 0, None)]
        outer, inner, results, carried = 2, 2, 1, max(inputs - 2, 0)
    elif op.op_type == "Scan":
        try:
            outer, sliced = int(op.version < 9), op.get_int("num_scan_inputs")
        except Undecided:
            return None
        carried = inputs - outer - sliced
        if sliced < 1 or carried < 0:
            return None
    else:
        sliced = inputs
    found += [Passage("carried", outer + i, inner + i, results + i, i) for i in range(carried)]
    found += [Passage("sliced", outer + i, i, None, None) for i in range(carried, carried + sliced)]
    return found + [Passage("stacked", None, None, results + i, i) for i in range(carried, outputs)]
