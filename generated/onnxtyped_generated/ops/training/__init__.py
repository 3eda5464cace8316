# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.preview.training."""

# isort: skip_file
from typing import TYPE_CHECKING
from onnxtyped._operators import namespace

__all__ = ["Adagrad", "Adam", "Gradient", "Momentum", "v1"]
if TYPE_CHECKING:
    from onnxtyped_generated.ops.training import v1
    from onnxtyped_generated.ops.training.views import Adagrad, Adam, Gradient, Momentum
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.preview.training", None)
