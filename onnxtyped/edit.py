"""Safe edits. Each works in place, except `extract`, and reaches into nested graphs.

An edit that is refused raises `EditError` and changes nothing. What it does not touch stays byte
for byte the same, and views stay right afterwards.
"""

from onnxtyped._edit.extract import extract
from onnxtyped._edit.nodes import add_nodes, expose, redirect, remove_nodes, replace_node, sort
from onnxtyped._edit.prune import Pruned, prune
from onnxtyped._edit.rename import rename
from onnxtyped._edit.shapes import ShapeChange, set_dim, set_shape
from onnxtyped._edit.staleness import Pin
from onnxtyped._edit.weights import add_weight, replace_weight

__all__ = [
    "Pin",
    "Pruned",
    "ShapeChange",
    "add_nodes",
    "add_weight",
    "expose",
    "extract",
    "prune",
    "redirect",
    "remove_nodes",
    "rename",
    "replace_node",
    "replace_weight",
    "set_dim",
    "set_shape",
    "sort",
]
