"""The rules, in one module for each family of operators. Importing one registers its rules."""

from onnxtyped._passes.set_opset.registry import FINISHES, STEPS, SUBSTITUTES
from onnxtyped._passes.set_opset.rules import (  # noqa: F401
    axes,
    control,
    elementwise,
    images,
    layers,
    normalization,
    quantization,
    shapes,
)

__all__ = ["FINISHES", "STEPS", "SUBSTITUTES"]
