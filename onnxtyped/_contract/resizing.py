"""Finds the condition that inputs break by being declared with new sizes."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from onnxtyped._contract.analysis import Analysis
from onnxtyped._contract.dimensions import dimensions_of, is_fixed
from onnxtyped._contract.rules import Rule
from onnxtyped._types.value_types import Dim
from onnxtyped.proto import ModelProto

_Axis: TypeAlias = tuple[str, int]


def broken_by_sizes(model: ModelProto, former: Mapping[str, tuple[Dim, ...] | None]) -> Rule | None:
    """`former` has the shapes that some inputs had. Each axis that has got a new number is opened
    again, under its old name if it had one, and the contract is asked about that number. A model
    that its old numbers broke too is excused."""
    shapes = {name: each.shape or () for name, each in dimensions_of(model).types.items()}
    numbers: dict[_Axis, int] = {}
    olds: dict[_Axis, Dim] = {}
    for name, old in former.items():
        new = shapes.get(name, ())
        for axis, dim in enumerate(new):
            was = old[axis] if old is not None and len(old) == len(new) else None
            if isinstance(dim, int) and dim != was:
                numbers[name, axis], olds[name, axis] = dim, was
    if not numbers:
        return None
    meant = {olds[at]: number for at, number in numbers.items() if isinstance(olds[at], str)}
    opened = {at: was if meant.get(was) == numbers[at] else None for at, was in olds.items()}
    kept = {dim for shape in shapes.values() for dim in shape}
    untied: dict[Dim, Dim] = {}  # an axis that keeps a name is no longer tied to those that had it
    for dim in sorted(map(str, kept & meant.keys())):
        other = dim
        while other in (*kept, *meant, *untied.values()):
            other += "_"
        untied[dim] = other

    def analysed(renamed: Mapping[Dim, Dim]) -> Analysis:
        def dims(name: str) -> Iterator[Dim]:
            for axis, dim in enumerate(shapes[name]):
                yield opened.get((name, axis), renamed.get(dim, dim))

        return Analysis(model, {name: tuple(dims(name)) for name in shapes})

    analysis = analysed(untied)
    before = {at: was for at, was in olds.items() if isinstance(was, int) and is_fixed(was)}
    if (rule := _broken(analysis, numbers)) is None or (before and _broken(analysis, before)):
        return None
    return (_broken(analysed({}), numbers) if untied else None) or rule  # as the user knows it


def _broken(analysis: Analysis, sizes: Mapping[_Axis, int]) -> Rule | None:
    places = ((name, at) for name, places in analysis.dimensions.axes.items() for at in places)
    return analysis.broken_by({name: sizes[at] for name, at in places if at in sizes})
