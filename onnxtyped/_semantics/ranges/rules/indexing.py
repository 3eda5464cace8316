"""Operators that write at indices, or give indices."""

from onnxtyped._semantics.ranges.arithmetic import total
from onnxtyped._semantics.ranges.estimate import Estimate, rule, rule_for
from onnxtyped._semantics.ranges.interval import Range


def positions(count: float) -> Range:
    """The indices of so many things."""
    return Range.between(0, max(count - 1, 0), whole=True)


@rule_for("scattering")
def scatter(op: Estimate) -> Range | None:
    both, reduction = Range().union(*op.data()), op.get_text("reduction", "none")
    if reduction == "add":
        return total(both, (1, op.count(op.fact(2).shape)[1] + 1), op.dtype)
    return None if reduction == "mul" else both


@rule("OneHot")
def one_hot(op: Estimate) -> Range:
    return op.range(2)


@rule("NonZero")
def non_zero(op: Estimate) -> Range:
    return positions(max(op.count([size])[1] for size in op.fact(0).shape or [None]))


@rule("Unique")
def unique(op: Estimate) -> list[Range]:
    return [op.range(0), *[positions(op.count(op.fact(0).shape)[1] + 1)] * 3]
