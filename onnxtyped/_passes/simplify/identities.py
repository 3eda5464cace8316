"""The local rules that are written as rewrites.

The others are in `rules`. They need exact constants, or shapes that rest on no declaration, or
apply so often that the rewriter's own inference would add a third to the time.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from onnxtyped._edit.targets import entry_for
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError

if TYPE_CHECKING:
    from onnxtyped._expr.var import AnyVar

_Side: TypeAlias = "Callable[..., AnyVar]"

_DOUBLED = ("Abs", "Ceil", "Floor", "Neg", "Not", "Relu", "Round", "Sign")
_SELF_INVERSE = ("Neg", "Not")


def _identity(op_type: str) -> tuple[_Side, _Side]:
    """An operator applied twice does nothing, or nothing more."""
    from onnxtyped_generated.expr import v21

    apply: _Side = getattr(v21, op_type)
    return lambda x: apply(apply(x)), lambda x: x if op_type in _SELF_INVERSE else apply(x)


def _candidates(work: Workspace) -> set[str]:
    """Most models have none, and then the rewriter is not even imported."""
    doubled = (entry for entry in work.entries() if entry.message.op_type in _DOUBLED)
    found = filter(None, map(work.operation, doubled))
    return {op.op_type for op in found if work.sole_source(op.data, op.op_type)}


def apply_identities(model: Model, works: Sequence[Workspace]) -> int:
    """How many were applied."""
    candidates = sorted(set().union(*map(_candidates, works)))
    if not candidates:
        return 0
    from onnxtyped._rewrite.public import rewrite

    by_root = {work.root: work for work in works}

    def is_plain(nodes: Sequence[Node]) -> bool:
        entries = [entry_for(model, node) for node in nodes]
        work = by_root[entries[0].scope.tree.root]
        first, last = map(work.operation, entries)
        return bool(first and last and work.sole_source(first.output, first.op_type))

    count = 0
    for op_type in candidates:
        with suppress(EditError):  # as when an old opset's operator means something else
            count += rewrite(model, *_identity(op_type), where=is_plain)
    return count
