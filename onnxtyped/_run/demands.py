"""The contracts that made-up inputs have to meet."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from onnxtyped._contract.analysis import Analysis
from onnxtyped._contract.enforcing import _value
from onnxtyped._contract.sampling import nearest
from onnxtyped.proto import ModelProto

Shapes: TypeAlias = dict[str, tuple[int, ...]]
Limits: TypeAlias = tuple[tuple[slice, ...], int, int]
"""A part of an input, with the least and the greatest element that it may hold."""


class Demands:
    def __init__(self, model: ModelProto, others: Sequence[ModelProto] = ()) -> None:
        """The `others` are to take the same inputs."""
        first = Analysis(model)
        shapes = {name: each.shape or () for name, each in first.dimensions.types.items()}
        self._axes, self._rules = first.dimensions.axes, list(first.rules)
        for other in (Analysis(each, shapes) for each in others):
            self._rules += [] if other.reduction.clashes else other.rules

    def _sizes(self, shapes: Shapes) -> dict[str, int]:
        return {
            dim: shapes[name][axis]
            for dim, places in self._axes.items()
            for name, axis in places
            if axis < len(shapes.get(name, ()))
        }

    def fitted(self, shapes: Shapes, is_fixed: Callable[[str, int], bool]) -> Shapes:
        """The nearest shapes that meet the conditions, with the fixed axes as they are."""
        wanted = self._sizes(shapes)
        places = {
            dim: [
                (name, axis) for name, axis in self._axes[dim] if axis < len(shapes.get(name, ()))
            ]
            for dim in wanted
        }
        fixed = {dim for dim in wanted if any(is_fixed(*place) for place in places[dim])}
        found = nearest(self._rules, wanted, fixed)
        moved = {place: found[dim] for dim in wanted.keys() - fixed for place in places[dim]}
        return {
            name: tuple(moved.get((name, axis), size) for axis, size in enumerate(shape))
            for name, shape in shapes.items()
        }

    def limits(self, name: str, shapes: Shapes) -> Iterator[Limits]:
        sizes = self._sizes(shapes)
        for _, names, term, bounded, _ in self._rules:
            is_known = bounded and bounded[0] == name and sizes.keys() >= set(names)
            if bounded and is_known and not _value(term, sizes):
                _, cut, steps, low, high = bounded
                if any(kind != "cast" for kind, _, _ in steps):
                    continue
                part = (*[slice(None)] * cut[0], slice(*cut[1:])) if cut else ()
                yield part, _value(low, sizes), _value(high, sizes)
