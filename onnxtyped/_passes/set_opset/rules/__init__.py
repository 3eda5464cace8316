"""The rules, in one module for each family of operators. Importing one registers its rules."""

from onnxtyped._passes.set_opset.registry import FINISHES, STEPS, SUBSTITUTES
from onnxtyped._passes.set_opset.rules import (  # noqa: F401
    axes,
    composites,
    control,
    elementwise,
    experimental,
    images,
    indexing,
    layers,
    ml,
    normalization,
    quantization,
    shapes,
)

__all__ = ["FINISHES", "STEPS", "SUBSTITUTES"]
