"""`infer_shapes`. It stands apart so that a user's type checker need not read the engine."""

from onnxtyped._support.collector import paused_collector
from onnxtyped._views.model import Model, require_model


def infer_shapes(model: Model, *, strict: bool = False) -> Model:
    """A copy of `model` with the type and shape of every value declared, at every depth.

    A dimension is a number, an expression over the inputs' names such as `past + seq`, or a new
    name such as `unk__0` for a size that depends on data. A declaration that is proven false is
    replaced. No large weight is read.

    With `strict`, raises `OnnxError` if a node cannot run or a declaration is false.
    """
    from onnxtyped._semantics.inference.annotate import declare_types

    require_model(model)
    with paused_collector():
        result = model.copy()
        declare_types(result.proto, strict=strict)
    return result
