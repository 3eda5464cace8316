"""Safe edits. Each works in place, except `extract`, and reaches into nested graphs.

An edit that is refused raises `EditError` and changes nothing. What it does not touch stays byte
for byte the same, and views follow it. A `Value` does wherever a name does, and an operator view
wherever a node does.
"""

from typing import TYPE_CHECKING

from onnxtyped._edit.dynamic.public import make_dynamic
from onnxtyped._edit.extract import extract
from onnxtyped._edit.loading import Loaded, load_weights
from onnxtyped._edit.nodes import add_nodes, remove_nodes, replace_node, sort
from onnxtyped._edit.prune import Pruned, prune
from onnxtyped._edit.rename import rename
from onnxtyped._edit.shape_change import Pin, PinnedError, ShapeChange
from onnxtyped._edit.shapes import set_dim, set_shape
from onnxtyped._edit.signature import (
    add_input,
    expose,
    freeze_initializers,
    freeze_input,
    remove_input,
    remove_output,
    reorder_inputs,
    reorder_outputs,
)
from onnxtyped._edit.stripping import Stripped, strip
from onnxtyped._edit.targets import transaction
from onnxtyped._edit.weights import add_weight, remove_weight, replace_weight
from onnxtyped._edit.wiring import redirect, set_input
from onnxtyped._support.exports import publish as _publish

if TYPE_CHECKING:
    from onnxtyped._edit.extending import add_output, substitute
    from onnxtyped._rewrite.public import Miss, nearest_miss, rewrite
else:
    from onnxtyped._support import lazy as _lazy

    # Expressions need numpy, which the other edits can do without.
    _load = _lazy.found_in(
        globals(),
        {
            "_edit.extending": ("add_output", "substitute"),
            "_rewrite.public": ("Miss", "nearest_miss", "rewrite"),
        },
    )
    __getattr__, __dir__ = _lazy.lazy_exports(globals(), _load)

__all__ = [
    "Loaded",
    "Miss",
    "Pin",
    "PinnedError",
    "Pruned",
    "ShapeChange",
    "Stripped",
    "add_input",
    "add_nodes",
    "add_output",
    "add_weight",
    "expose",
    "extract",
    "freeze_initializers",
    "freeze_input",
    "load_weights",
    "make_dynamic",
    "nearest_miss",
    "prune",
    "redirect",
    "remove_input",
    "remove_nodes",
    "remove_output",
    "remove_weight",
    "rename",
    "reorder_inputs",
    "reorder_outputs",
    "replace_node",
    "replace_weight",
    "rewrite",
    "set_dim",
    "set_input",
    "set_shape",
    "sort",
    "strip",
    "substitute",
    "transaction",
]

_publish(globals())
