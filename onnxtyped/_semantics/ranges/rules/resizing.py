"""Resize and Upsample."""

from onnxtyped._semantics.ranges.arithmetic import rounding
from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import FORMATS, Range
from onnxtyped.proto import DataType

_ROUNDINGS = 32
"""Each weight is a product of rounded distances, and there are up to eight."""


@rule("Resize Upsample")
def resize(op: Estimate) -> Range | None:
    x, mode = op.range(0), op.get_text("mode")
    if op.get_text("coordinate_transformation_mode") == "tf_crop_and_resize":
        x = x.union(Range.exactly(op.attribute("extrapolation_value")))
    if mode == "nearest":
        return x
    if mode == "cubic" or op.get_int("antialias") or op.dtype not in FORMATS:
        return None
    error = rounding(op.dtype if op.dtype != DataType.DOUBLE else DataType.FLOAT, _ROUNDINGS)
    blend = Range.between(x.low, x.high, nan=not x.is_finite).union(x)
    return blend.loosened(error, _ROUNDINGS * FORMATS[op.dtype].smallest)
