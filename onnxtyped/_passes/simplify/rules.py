"""The table of local rules, and the sweep that applies them."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from onnxtyped._passes.simplify import branches, chains, fusions, no_ops, operands, reshapes
from onnxtyped._passes.simplify.known_values import SHAPES
from onnxtyped._passes.simplify.operation import Operation
from onnxtyped._passes.simplify.workspace import Workspace

Rule: TypeAlias = Callable[[Workspace, Operation], bool]
"""Changes the node, or those that feed it, and says whether it did. It must leave fewer nodes or
simpler ones, so that the sweeps come to an end."""

_NO_OP, _CHAIN, _FUSION = "no-ops removed", "chains joined", "nodes fused into Conv or Gemm"

_TABLE: list[tuple[Iterable[str], Rule, str]] = [
    (["If"], branches.take_branch, "Ifs replaced by a branch"),
    (["If"], branches.drop_results, "Ifs rid of unused results"),
    (no_ops.OPERATORS, no_ops.remove, _NO_OP),
    (operands.BROADCASTING, operands.skip_expansion, _NO_OP),
    (["Transpose"], chains.join_transposes, _CHAIN),
    (["Cast"], chains.join_casts, _CHAIN),
    (["CastLike"], chains.settle_cast, _CHAIN),
    (["Slice"], chains.join_slices, _CHAIN),
    (["Concat"], chains.join_concats, _CHAIN),
    (["Where"], chains.swap_choices, _CHAIN),
    (["Add", "Sub"], chains.take_in_sign, _CHAIN),
    (["SequenceAt"], chains.pick_item, _CHAIN),
    (["SequenceAt"], chains.pick_part, _CHAIN),
    ([*reshapes.RESHAPING, "Expand", "Transpose"], reshapes.join, _CHAIN),
    (["Expand", "Reshape"], reshapes.fix_target, SHAPES),
    (["Expand"], operands.fix_expansion, SHAPES),
    (["Slice"], operands.fix_bounds, SHAPES),
    (["BatchNormalization"], fusions.fuse_normalization, _FUSION),
    (["Add", "Mul"], fusions.fuse_by_channel, _FUSION),
    (["Add"], fusions.fuse_bias, _FUSION),
    (["Gemm"], fusions.fuse_transpose, _FUSION),
    (["Conv"], fusions.fuse_padding, _FUSION),
]

_RULES: dict[str | None, list[tuple[Rule, str]]] = {}
for _op_types, _rule, _kind in _TABLE:
    for _op_type in _op_types:
        _RULES.setdefault(_op_type, []).append((_rule, _kind))


def apply_rules(work: Workspace) -> None:
    for entry in work.entries():
        while entry.is_placed and (rules := _RULES.get(entry.message.op_type)):
            op = work.operation(entry)
            kind = op and next((kind for rule, kind in rules if rule(work, op)), None)
            if not kind:
                break
            work.count(kind)
