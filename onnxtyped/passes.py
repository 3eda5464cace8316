"""Changes to a whole model that keep its answers.

A pass works in place, reaches nested graphs and functions, keeps the model's inputs and outputs
unless told otherwise, and returns a `Report`. If it raises, the model is unchanged. `merge` returns
a new model instead.
"""

from onnxtyped._passes.float16.public import to_bfloat16, to_float16, to_float32
from onnxtyped._passes.fuse.public import fuse
from onnxtyped._passes.inline_functions import inline_functions
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.merge import merge
from onnxtyped._passes.outline.public import outline
from onnxtyped._passes.quantize_weights.public import QuantizationReport, quantize_weights
from onnxtyped._passes.report import Report
from onnxtyped._passes.retarget.public import retarget
from onnxtyped._passes.set_opset.public import set_opset
from onnxtyped._passes.simplify.public import fold_constants, simplify
from onnxtyped._passes.simplify.steps import SimplifyStep
from onnxtyped._support.exports import publish as _publish
from onnxtyped._support.progress import Progress

__all__ = [
    "ChangeKind",
    "Progress",
    "QuantizationReport",
    "Report",
    "SimplifyStep",
    "fold_constants",
    "fuse",
    "inline_functions",
    "merge",
    "outline",
    "quantize_weights",
    "retarget",
    "set_opset",
    "simplify",
    "to_bfloat16",
    "to_float16",
    "to_float32",
]

_publish(globals())
