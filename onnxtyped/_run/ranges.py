"""The range of the numbers that a value was seen to hold."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.numbers import widened


class MeasuredRange(NamedTuple):
    """The first three are over the finite elements, and None if there are none."""

    min: float | None = None
    max: float | None = None
    least: float | None = None
    """The smallest magnitude that is not 0."""
    nans: int = 0
    positive_infinities: int = 0
    negative_infinities: int = 0

    @property
    def non_finite(self) -> int:
        return self.nans + self.positive_infinities + self.negative_infinities

    def joined(self, other: "MeasuredRange") -> "MeasuredRange":
        lows, highs, leasts = ([x for x in (self[i], other[i]) if x is not None] for i in range(3))
        return MeasuredRange(
            min(lows, default=None),
            max(highs, default=None),
            min(leasts, default=None),
            self.nans + other.nans,
            self.positive_infinities + other.positive_infinities,
            self.negative_infinities + other.negative_infinities,
        )

    @property
    def oddities(self) -> str:
        """Such as `3 NaN and 1 -inf`."""
        counts = zip(self[3:], ("NaN", "+inf", "-inf"), strict=True)
        return " and ".join(f"{count:,} {word}" for count, word in counts if count)

    def __str__(self) -> str:
        ends = (f"{x:.4g}" if isinstance(x, float) else str(x) for x in self[:2] if x is not None)
        parts = filter(None, (" to ".join(dict.fromkeys(ends)), self.oddities))
        return " with ".join(parts) or "no numbers"


def range_of(value: PythonValue) -> MeasuredRange:
    """Through sequences and maps. Integers stay `int`, and booleans are 0 and 1."""
    if isinstance(value, (list, dict)):
        items = value.values() if isinstance(value, dict) else value
        return reduce(MeasuredRange.joined, map(range_of, items), MeasuredRange())
    array = widened(np.asarray(value))
    if array.dtype.kind not in "biuf" or not array.size:
        return MeasuredRange()
    if array.dtype == bool or array.dtype == np.float16:  # numpy is slow at float16
        array = array.astype(np.uint8 if array.dtype == bool else np.float32)
    low, high = array.min().item(), array.max().item()
    if not (low > -np.inf and high < np.inf):
        nans, above, below = (
            int(test(array).sum()) for test in (np.isnan, np.isposinf, np.isneginf)
        )
        return MeasuredRange(*range_of(array[np.isfinite(array)])[:3], nans, above, below)
    if low > 0 or high < 0:
        return MeasuredRange(low, high, min(abs(low), abs(high)))
    sizes = np.abs(array if array.dtype.kind == "f" else array.astype(np.float64))
    least = sizes.min() or np.where(sizes == 0, np.inf, sizes).min()
    return MeasuredRange(low, high, type(low)(least) if low or high else None)
