"""`write_source`."""

from onnxtyped._files.opening import StrPath
from onnxtyped._views.model import Model, require_model


def write_source(model: Model, path: StrPath) -> None:
    """Writes a Python module whose `build()` makes the model from typed expressions.

    Repeated layers become functions and loops. Large tensors go in a file beside it: for `net.py`,
    `net.weights.safetensors`, or `net.weights.onnx` if safetensors lacks one of their types.
    `model` is not changed, and nothing is written if it raises.

    Raises `OnnxError` for what expressions cannot say, which it names, and for a file in the way
    that is the model's own or belongs to no earlier source. Raises `OSError`.
    """
    from onnxtyped._source.files import write

    require_model(model)
    write(model, path)
