# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.preview.training."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = ["Adagrad", "Adam", "Gradient", "Momentum", "v1"]
MYPY: Final = False
if TYPE_CHECKING:
    from onnxtyped_generated.ops.training import v1
if MYPY:
    from onnxtyped_generated.ops.training.views import Adagrad, Adam, Gradient, Momentum
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.training.op_adagrad import Adagrad
    from onnxtyped_generated.ops.training.op_adam import Adam
    from onnxtyped_generated.ops.training.op_gradient import Gradient
    from onnxtyped_generated.ops.training.op_momentum import Momentum
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.preview.training", None)
