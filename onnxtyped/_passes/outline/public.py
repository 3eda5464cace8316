"""`outline`. It stands apart so that a user's type checker need not read the search."""

from onnxtyped._passes.report import Report
from onnxtyped._views.model import Model, require_model


def outline(model: Model) -> Report:
    """Replaces repeated blocks of nodes by calls of one function for each kind of block.

    Weights, and constants that differ, become the calls' inputs. Blocks are confirmed by their
    structure, so names may be missing or wrong. The model's own functions stay as they are, and
    an IR version below 8 is raised to 8. `inline_functions` is the way back.
    """
    from onnxtyped._passes.outline.calling import outline_model

    require_model(model)
    return outline_model(model)
