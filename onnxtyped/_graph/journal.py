"""Transactions: what has to be done to take a model's edits back."""

from collections.abc import Callable
from typing import Any

from onnxtyped._wire.message import Message
from onnxtyped.proto import ModelProto


class Journal:
    """Steps are undone last first. They hold messages and not links, since a hand edit within a
    transaction may have everything filed anew."""

    def __init__(self) -> None:
        self._steps: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        self._marks: list[int] = []

    @property
    def is_open(self) -> bool:
        return bool(self._marks)

    def on_undo(self, step: Callable[..., object], *arguments: object) -> None:
        if self._marks:
            self._steps.append((step, arguments))

    def begin(self) -> None:
        self._marks.append(len(self._steps))

    def commit(self) -> None:
        self._marks.pop()
        if not self._marks:
            self._steps.clear()

    def roll_back(self) -> None:
        marks, self._marks = self._marks, []  # so that undoing records nothing
        try:
            while len(self._steps) > marks[-1]:
                step, arguments = self._steps.pop()
                step(*arguments)
        finally:
            self._marks = marks[:-1]

    def set(self, message: Message, field: str, value: object) -> None:
        """Assigns to any field. The core takes that as a hand edit, so use `Editor`'s methods for
        a graph's lists, a node's fields and names."""
        old = getattr(message, message._spec.by_name[field].slot)
        self.on_undo(setattr, message, field, old)
        setattr(message, field, value)


def assign(model: ModelProto | None, message: Message, field: str, value: object) -> None:
    """An assignment through a view, which a transaction on `model` can undo."""
    journal: Journal = (model and model._index) or Journal()
    journal.set(message, field, value)


def refill(model: ModelProto | None, message: Message, field: str, items: list[Any]) -> None:
    """Like `assign`, for a list, which stays the same object."""
    held = getattr(message, field)
    if model and model._index:
        model._index.on_undo(refill, None, message, field, list(held))
    held[:] = items
    setattr(message, field, held)  # a lent list does not report the change itself
