# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx.preview.training in opset 1."""

# isort: skip_file
from typing import TYPE_CHECKING
from onnxtyped._operators import namespace

__all__ = ["Adagrad", "Adam", "Gradient", "Momentum"]
if TYPE_CHECKING:
    from onnxtyped_generated.ops.training.views import (
        Adagrad_1 as Adagrad,
        Adam_1 as Adam,
        Gradient_1 as Gradient,
        Momentum_1 as Momentum,
    )
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.preview.training", 1)
