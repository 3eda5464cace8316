"""`contract`, and what it returns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from onnxtyped._graph.names import Body
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import counted, printable
from onnxtyped._views.model import Model, require_model
from onnxtyped._views.node import Node

__all__ = ["Condition", "Contract", "contract"]


@dataclass(frozen=True)
class Condition:
    """Something that is true of every input on which a model runs."""

    text: str
    """Such as `sequence_length <= 512`, in the names of the inputs and of their dimensions."""
    node: Node | None = None
    """The node that demands it. None if it is the declared signature that does."""
    found: str = field(default="", compare=False)
    """In a violation, what was fed instead."""

    def __str__(self) -> str:
        return f"{self.found}, but the model needs {self.text}" if self.found else self.text


def _analysis_of(model: Model) -> Any:
    """A user's mypy would follow this import in `__init__`, or in an annotation."""
    from onnxtyped._contract.analysis import Analysis

    return Analysis(model.proto)


class Contract(Sequence[Condition]):
    """The conditions on a model's inputs that its signature does not show."""

    def __init__(self, model: Model) -> None:
        require_model(model)
        analysis = _analysis_of(model)
        self._model, self._dimensions, self._axes = model, analysis.dimensions, analysis.axes
        self._rules = [(self._condition(r.text, r.place), r[:4]) for r in analysis.rules]

    def _condition(self, text: str, place: tuple[Body, int]) -> Condition:
        from onnxtyped._graph.scopes import scope_of

        (body, position), graph = place, self._model.graph
        view = graph if body is graph.proto else graph._at(scope_of(body))
        return Condition(printable(text), Node(body._node[position], view))

    @bounded_depth()
    def violations(self, feeds: Mapping[str, object]) -> list[Condition]:
        """The conditions that `feeds` break, each with what was `found`. Nothing is run.

        The declared signature counts as far as onnxruntime holds inputs to it: their names, element
        types, ranks and fixed sizes. Two axes of one name that differ are a violation only where a
        node cannot take them.
        """
        from onnxtyped._contract.analysis import Analysis
        from onnxtyped._contract.enforcing import _breach, _sizes
        from onnxtyped._contract.signature import disagreement, sorted_feeds

        arrays, faults = sorted_feeds(self._dimensions, feeds)
        broken = [Condition(printable(text), None, printable(found)) for text, found in faults]
        axes, rules = self._axes, self._rules
        if odd := disagreement(self._dimensions, arrays):
            if broken or any(array.size == 0 for array in arrays.values()):
                return broken
            exact = Analysis(self._model.proto, {name: a.shape for name, a in arrays.items()})
            axes, rules = (
                exact.axes,
                [(self._condition(r.text, r.place), r[:4]) for r in exact.rules],
            )
        if (sizes := _sizes(axes, arrays)) is not None:
            for condition, rule in rules:
                if found := _breach(rule, axes, sizes, arrays):
                    text, found = odd if odd and rule[2:] == (0, None) else (rule[0], found)
                    broken.append(Condition(printable(text), condition.node, printable(found)))
        return broken

    @overload
    def __getitem__(self, index: int) -> Condition: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Condition]: ...
    def __getitem__(self, index: int | slice) -> Condition | Sequence[Condition]:
        return list(self)[index]

    def __iter__(self) -> Iterator[Condition]:
        return (condition for condition, _ in self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __str__(self) -> str:
        width = max((len(each.text) for each in self if len(each.text) < 48), default=0)
        lines = (f"{c.text:{width}}  {c.node._subject() if c.node else ''}" for c in self)
        return "\n".join(lines) or "no conditions beyond the signature"

    def __repr__(self) -> str:
        return f"Contract({counted(len(self), 'condition')})"


@bounded_depth()
def contract(model: Model) -> Contract:
    """What the inputs must satisfy: bounds on sizes, divisibility, relations, ranges of indices.

    Every input on which the model runs meets each condition. What cannot be traced back to the
    inputs is left out, so an input that meets them all may still fail. Ask again after an edit.
    """
    return Contract(model)
