"""`rewrite` and `nearest_miss`. They import the matcher when called, so that a user's type checker
does not have to read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from onnxtyped._edit.targets import node_view
from onnxtyped._expr.var import AnyVar
from onnxtyped._support.text import counted
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node

Results = AnyVar | Sequence[AnyVar]
"""What a pattern or a replacement returns."""


def rewrite(
    model: Model,
    pattern: Callable[..., Results],
    replacement: Callable[..., Results | None],
    *,
    where: Callable[..., object] | None = None,
    any_attributes: bool = False,
) -> int:
    """The number of matches of `pattern` that it replaced, in every graph and function.

    Both are functions of the same `Var` parameters. `pattern` is called once, and `where` and
    `replacement` for each match, with the matched values, whose `type` and `constant()` they read.
    A parameter that stands for an attribute gets its value, and one named `nodes` the matched
    nodes. An attribute that the pattern omits must have its default, or with `any_attributes` may
    have any value. Sums and products match in any grouping. A match is passed over if `where` is
    false or `replacement` returns None. No match ends at a node that this call made, so it always
    ends. If there are none, ask `nearest_miss`.

    Raises `EditError`, and changes nothing, if a replacement has another type or shape than what it
    replaces, or cannot be converted to the model's opset.
    """
    from onnxtyped._rewrite.rewriting import replace_matches

    return replace_matches(model, pattern, replacement, where, any_attributes)


@dataclass(frozen=True)
class Miss:
    """How near a pattern came to matching. Print it."""

    end: Node | None
    """The node that was tried as the pattern's last. None if the model has no such operator."""
    node: Node | None
    """The node at which the match failed."""
    reason: str
    """How that node differs from the pattern."""
    matched: int
    """How many of the pattern's operators had been found."""
    total: int
    """How many operators the pattern has."""

    def __str__(self) -> str:
        if self.end is None or self.node is None:
            return self.reason
        return (
            f"{self.matched} of {counted(self.total, 'operator')} found, ending at the "
            f"{self.end._subject()}; at the {self.node._subject()}: {self.reason}"
        )


def nearest_miss(
    model: Model,
    pattern: Callable[..., Results],
    *,
    where: Callable[..., object] | None = None,
    any_attributes: bool = False,
) -> Miss | None:
    """Where `pattern` came nearest to matching, and why it failed. None if it matches somewhere.

    It changes nothing. Raises `EditError` for a function that is no pattern.
    """
    from onnxtyped._rewrite.matching import MOST_TRIES, Match, Mismatch
    from onnxtyped._rewrite.search import Search

    search = Search(model, pattern, where, any_attributes)
    total, op_type = search.pattern.size, search.pattern.ends[0].node.op_type
    best, nearest = (-1, 0, 0), Miss(None, None, f"the model has no {op_type} node", 0, total)

    def note(match: Match, mismatch: Mismatch) -> None:
        nonlocal best, nearest
        found = len({step for step, _ in match.nodes})
        if (score := (found, match.progress, mismatch.closeness)) > best:
            ends = (node_view(model, each) for each in (entry, mismatch.entry))
            best, nearest = score, Miss(next(ends), next(ends), mismatch.reason, found, total)

    crowded = None
    for root in search.roots:
        explaining, plain = search.matcher(root, note), search.matcher(root, None)
        for entry in search.candidates(root):
            # The search that explains takes the long way round, so only its "no" is final.
            if any(search.accepted(explaining, entry)) or explaining.gave_up:
                if any(search.accepted(plain, entry)):
                    return None
                crowded = crowded or (node_view(model, entry) if plain.gave_up else None)
    if crowded:
        reason = f"at the {crowded._subject()} the search stopped after {MOST_TRIES:,} tries"
        return Miss(crowded, None, reason, 0, total)
    return nearest
