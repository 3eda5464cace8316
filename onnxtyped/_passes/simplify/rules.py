"""The table of local rules, and the sweep that applies them."""

from collections.abc import Callable, Container
from typing import TypeAlias

from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.steps import SimplifyStep
from onnxtyped._passes.simplify.workspace import Workspace

Rule: TypeAlias = Callable[[Workspace, GraphOp], bool]
"""Changes the node, or those that feed it, and says whether it did. It must leave fewer nodes or
simpler ones, so that the sweeps come to an end."""

_KINDS = (
    RESULTS := ChangeKind.IFS_TRIMMED,
    NO_OP := ChangeKind.NO_OPS_REMOVED,
    PAIR := ChangeKind.PAIRS_REDUCED,
    CHAIN := ChangeKind.CHAINS_JOINED,
    SHAPES := ChangeKind.SHAPE_COMPUTATIONS_REPLACED,
    FUSION := ChangeKind.NODES_FUSED_INTO_CONV_OR_GEMM,
)
"""What a report calls the changes, in the order in which a node's rules are tried."""

_STEP_OF: dict[ChangeKind, SimplifyStep] = {
    RESULTS: "branches",
    NO_OP: "no-ops",
    PAIR: "chains",
    CHAIN: "chains",
    SHAPES: "shapes",
    FUSION: "fusions",
}

_RULES: dict[str | None, list[tuple[Rule, ChangeKind]]] = {}


def rule(kind: ChangeKind, *op_types: str) -> Callable[[Rule], Rule]:
    def register(function: Rule) -> Rule:
        for op_type in op_types:
            rules = [*_RULES.get(op_type, ()), (function, kind)]
            _RULES[op_type] = sorted(rules, key=lambda each: _KINDS.index(each[1]))
        return function

    return register


def apply_rules(work: Workspace, skipped: Container[SimplifyStep]) -> None:
    table = (
        {
            op_type: [each for each in rules if _STEP_OF[each[1]] not in skipped]
            for op_type, rules in _RULES.items()
        }
        if skipped
        else _RULES
    )
    for entry in work.entries():
        while entry.is_placed and (rules := table.get(entry.message.op_type)):
            op = work.operation(entry)
            kind = op and next((kind for apply, kind in rules if apply(work, op)), None)
            if not kind:
                break
            work.count(kind)
