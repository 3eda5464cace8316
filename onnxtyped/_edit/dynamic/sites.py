"""A node with what inference knows of it at the old size."""

from __future__ import annotations

from typing import NoReturn

from onnxtyped._edit.targets import subject
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._semantics.inference.facts import Fact, Shape
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.inferred import Inferred, shape_of
from onnxtyped._semantics.op import Undecided
from onnxtyped._support.text import quote
from onnxtyped.errors import EditError, OperatorError

UNFOLLOWED = Undecided, OperatorError, IndexError, ZeroDivisionError
"""The last two are what nonsense in a node can make a rule raise."""


def cause_of(error: Exception) -> str:
    is_told = isinstance(error, (Undecided, OperatorError)) and error.args
    return str(error) if is_told else "too little is known of its inputs"


def shape_in(fact: Fact) -> Shape:
    """A tensor's shape, or that of a sequence's items. Raises `Undecided`."""
    return shape_of(fact.item or fact)


class RowNode(Inferred):
    """Each function has one caller by now, so each node has one frame."""

    def __init__(self, entry: Entry, inference: Inference) -> None:
        super().__init__(entry.message, inference.frames(entry.scope.body)[0])
        self.entry = entry

    @property
    def given(self) -> list[int]:
        return [index for index in range(len(self.node.input)) if self.has(index)]

    def slot(self, index: int) -> Slot:
        return self.need(self.entry.inputs[index])

    def shape(self, index: int = 0) -> Shape:
        return shape_in(self.fact(index))

    def rank(self, index: int = 0) -> int:
        return len(self.shape(index))

    def result(self, index: int = 0) -> Shape:
        return shape_in(self.frame.fact(self.node.output[index]))

    def axes(self, name: str = "axes", rank: int | None = None) -> list[int]:
        """An attribute or an input of one axis or several, counted from the front."""
        is_one = name == "axis" and self.position(name) is None
        listed = (self.get_int(name),) if is_one else self.listed(name) or ()
        return [axis % (rank or self.rank() or 1) for axis in listed]

    def refuse(self, cause: str) -> NoReturn:
        calls = [step.node for step in self.frame.route if step.label == step.node.op_type]
        inside = f" (in the call {quote(calls[0].name or calls[0].op_type or '')})" if calls else ""
        raise EditError(f"{subject(self.entry)}{inside}: {cause}")
