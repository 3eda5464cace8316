# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx.preview."""

# isort: skip_file
from typing import TYPE_CHECKING, Final
from onnxtyped._operators import namespace

__all__ = ["FlexAttention", "v1"]
MYPY: Final = False
if TYPE_CHECKING:
    from onnxtyped_generated.ops.preview import v1
if MYPY:
    from onnxtyped_generated.ops.preview.views import FlexAttention
elif TYPE_CHECKING:
    from onnxtyped_generated.ops.preview.op_flexattention import FlexAttention
else:
    __getattr__, __dir__ = namespace(globals(), "ai.onnx.preview", None)
