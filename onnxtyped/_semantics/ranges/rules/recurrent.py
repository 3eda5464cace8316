"""Recurrent layers."""

from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import ZERO, Range
from onnxtyped._semantics.ranges.rules.elementwise import approximated


@rule("LSTM RNN")
def recurrent(op: Estimate) -> list[Range] | None:
    """The last step of each is a Tanh, perhaps times a gate."""
    if not {"Sigmoid", "Tanh"}.issuperset(op.attribute("activations") or ()):
        return None
    is_tame = all(each.is_finite and not each.open for each in op.data())
    hidden = approximated(op, approximated(op, Range.between(-1, 1, nan=not is_tame)))
    return [hidden, hidden.union(op.range(5, ZERO))]
