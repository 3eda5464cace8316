# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The exact signatures of ai.onnx.preview in opset 1."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = ["FlexAttention"]
MYPY: Final = False
if MYPY:
    from onnxtyped_generated.ops.preview.views import FlexAttention_1 as FlexAttention
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.preview.op_flexattention import FlexAttention_1 as FlexAttention
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.preview", 1)
