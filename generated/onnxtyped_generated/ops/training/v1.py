# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx.preview.training in opset 1."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = ["Adagrad", "Adam", "Gradient", "Momentum"]
MYPY: Final = False
if MYPY:
    from onnxtyped_generated.ops.training.views import (
        Adagrad_1 as Adagrad,
        Adam_1 as Adam,
        Gradient_1 as Gradient,
        Momentum_1 as Momentum,
    )
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.training.op_adagrad import Adagrad_1 as Adagrad
    from onnxtyped_generated.ops.training.op_adam import Adam_1 as Adam
    from onnxtyped_generated.ops.training.op_gradient import Gradient_1 as Gradient
    from onnxtyped_generated.ops.training.op_momentum import Momentum_1 as Momentum
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.preview.training", 1)
