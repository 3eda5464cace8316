"""What an edit of sizes returns or raises."""

from dataclasses import dataclass

from onnxtyped._support.exports import move
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError


@dataclass(frozen=True)
class Pin:
    """A node that cannot run at the new size, usually since a constant holds the old one."""

    node: Node
    """The node."""
    reason: str
    """What it holds, or what does not fit."""

    def __str__(self) -> str:
        return f"{self.node._subject()}: {self.reason}"


@dataclass(frozen=True)
class ShapeChange:
    """What a change of shape did to the rest of the model."""

    dropped: tuple[str, ...] = ()
    """The values whose declared dimensions became stale, and are not known now."""
    pinned: tuple[Pin, ...] = ()
    """The nodes that hold a freed axis to its old size. Within a `transaction`, also those that
    cannot run now, and must be changed before it ends."""


class PinnedError(EditError):
    """A new shape, weight or attribute was refused, since some nodes could not run with it."""

    pinned: tuple[Pin, ...] = ()
    """Those nodes."""


move(PinnedError, "onnxtyped.edit")  # a view raises it, whether or not that module is loaded
