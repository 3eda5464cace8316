"""Turns written-out GELUs and normalisations into the standard operators."""

from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.report import Report
from onnxtyped._support.progress import Progress
from onnxtyped._views.model import Model


def fuse(
    model: Model,
    *,
    max_opset: int | None = None,
    keep: NodeChoice = (),
    progress: Progress | None = None,
) -> Report:
    """Replaces the arithmetic of GELU, layer normalisation and RMS normalisation by one node each.

    The opset is raised as far as the matches need: to 17 for LayerNormalization, 20 for Gelu and 23
    for RMSNormalization. What needs more than `max_opset`, or an opset that the model cannot be
    converted to, is left, and the report's notes say so. No node in `keep` is fused.

    Raises `EditError` for something in `keep` that the model lacks, and `TensorError` if a weight
    that is needed cannot be read. The model is then unchanged.
    """
    from onnxtyped._passes.fuse.fusing import fuse_model

    if max_opset is not None and (not isinstance(max_opset, int) or isinstance(max_opset, bool)):
        raise TypeError(f"expected max_opset as an int, found {type(max_opset).__name__}")
    return fuse_model(model, max_opset, keep, progress or (lambda stage: None))
