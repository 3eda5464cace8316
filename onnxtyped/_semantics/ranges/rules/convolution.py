"""Convolutions."""

from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import ZERO, Range
from onnxtyped._semantics.ranges.rules.products import biased, weighted


def is_padded(op: Estimate) -> bool:
    """Whether a window can reach outside the input."""
    return any(op.get_ints("pads") or ()) or op.get_text("auto_pad").startswith("SAME")


@rule("Conv")
def conv(op: Estimate) -> Range:
    count, x = op.length(1, slice(1, None)), op.range(0).union(*[ZERO] * is_padded(op))
    return biased(op, weighted(op, x, 1, count, 0), op.range(2, ZERO), count)


@rule("ConvTranspose")
def conv_transpose(op: Estimate) -> Range:
    channels = op.length(1, [0])[1] // max(op.get_int("group"), 1)
    count = 0, channels * op.length(1, slice(2, None))[1]
    found = weighted(op, op.range(0).union(ZERO), 1, count, 1)
    return biased(op, found, op.range(2, ZERO), count)
