"""The entry point, which spares a user's type checker the rest."""

from collections.abc import Mapping

from onnxtyped._edit.targets import NameT, editing
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._views.model import Model


def make_dynamic(
    model: Model, name: str, axes: Mapping[NameT, int] | None = None, *, batch: bool | None = None
) -> None:
    """Turns a fixed axis into the dimension `name`, and rewrites the constants that hold its size.

    `axes` maps inputs to their axis; by default it is axis 0 of each. In a batch, each row gives
    what the old model gives for that row. The axis is a batch if it is axis 0 of an input, the
    batch of a recurrent state, or `name` has "batch" in it, unless `batch` says otherwise. Raises
    `EditError`, naming the node, where rows interact, a weight fixes the size, or the axis cannot
    be followed.
    """
    from onnxtyped._edit.dynamic.freeing import Freeing

    with bounded_depth(), editing(model) as editor, paused_collector():
        Freeing(model, name, axes, batch).carry_out(editor)
