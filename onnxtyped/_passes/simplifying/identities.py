"""The local rules that depend on operators alone, written as rewrites.

The others are in `rules`: they need exact constants, or shapes that rest on no declaration.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from onnxtyped._edit.targets import entry_for
from onnxtyped._passes.simplifying.workspace import Workspace
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError

if TYPE_CHECKING:
    from onnxtyped._expr.var import AnyVar

_Side: TypeAlias = "Callable[..., AnyVar]"

_PAIRS = {
    "Abs": "Abs",
    "Add": "Neg",
    "Neg": "Neg",
    "Not": "Not",
    "Relu": "Relu",
    "Sub": "Neg",
    "Where": "Not",
}
"""The last operator of each pattern, and the one before. Most models have no such pair, and then
the rewriter is not even imported."""


def _identity(last: str) -> tuple[_Side, _Side]:
    from onnxtyped_generated.expr import v21 as op

    sides: dict[str, tuple[_Side, _Side]] = {
        "Abs": (lambda x: op.Abs(op.Abs(x)), lambda x: op.Abs(x)),
        "Add": (lambda a, b: a + -b, lambda a, b: a - b),
        "Neg": (lambda x: op.Neg(op.Neg(x)), lambda x: x),
        "Not": (lambda x: op.Not(op.Not(x)), lambda x: x),
        "Relu": (lambda x: op.Relu(op.Relu(x)), lambda x: op.Relu(x)),
        "Sub": (lambda a, b: a - -b, lambda a, b: a + b),
        "Where": (lambda c, a, b: op.Where(op.Not(c), a, b), lambda c, a, b: op.Where(c, b, a)),
    }
    return sides[last]


def _candidates(work: Workspace) -> set[str]:
    found = set()
    for entry in work.entries():
        before = _PAIRS.get(last := entry.message.op_type or "")
        if before and any(slot and work.sole_source(slot, before) for slot in entry.inputs):
            found.add(last)
    return found


def apply_identities(model: Model, works: Sequence[Workspace]) -> int:
    """How many were applied."""
    candidates = sorted(set().union(*map(_candidates, works)))
    if not candidates:
        return 0
    from onnxtyped._rewrite.rewriting import rewrite

    by_root = {work.root: work for work in works}

    def is_plain(nodes: Sequence[Node]) -> bool:
        entries = [entry_for(model, node) for node in nodes]
        work = by_root[entries[0].scope.tree.root]
        first, last = map(work.operation, entries)
        return bool(first and last and work.sole_source(first.output, first.op_type))

    count = 0
    for last in candidates:
        with suppress(EditError):  # as when an old opset's operator means something else
            count += rewrite(model, *_identity(last), where=is_plain)
    return count
