"""Keeps declarations true when an attribute is assigned through an operator view."""

from collections.abc import Iterator
from contextlib import contextmanager

from onnxtyped._edit.retyping import mend_beyond
from onnxtyped._graph.editor import editor_of
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._views.node import Node


@contextmanager
def assigning(node: Node) -> Iterator[None]:
    """It refuses nothing, since a new kernel and its pads can only be assigned one at a time."""
    model = node._in_model()
    if model is None:
        yield
        return
    with editor_of(model) as editor:
        tracker = tracker_of(model)
        yield
        change = tracker.follow(model)
        if change.reaches_far:
            mend_beyond(editor, model, tracker, change, refusing=False)
