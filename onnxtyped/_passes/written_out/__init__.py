"""Operators in terms of other ones, in one module for each family. Importing one registers them.

Each is a function of the inputs, with the attributes as keywords, and holds for empty tensors and
at the ends of each element type's range. The keyword `version` gets the operator's version.
"""

from onnxtyped._passes.written_out import (  # noqa: F401
    attention,
    elementwise,
    layers,
    normalization,
    quantization,
    recurrences,
    shapes,
)
from onnxtyped._passes.written_out.basics import OPERATORS

__all__ = ["OPERATORS"]
