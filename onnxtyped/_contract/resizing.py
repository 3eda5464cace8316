"""Finds the condition that inputs break by being declared with new sizes."""

from collections.abc import Mapping

from onnxtyped._contract.analysis import Analysis
from onnxtyped._contract.dimensions import dimensions_of, is_fixed
from onnxtyped._contract.rules import Rule
from onnxtyped._types.value_types import Dim
from onnxtyped.proto import ModelProto


def broken_by_sizes(model: ModelProto, former: Mapping[str, tuple[Dim, ...] | None]) -> Rule | None:
    """`former` has the shapes that some inputs had. Each axis that has got a new number is opened
    again, under its old name if it had one, and the contract is asked about that number. A
    model that its old numbers broke too is excused."""
    shapes = {name: list(each.shape or ()) for name, each in dimensions_of(model).types.items()}
    numbers: dict[tuple[str, int], int] = {}
    before: dict[tuple[str, int], int] = {}
    olds: dict[tuple[str, int], Dim] = {}
    for name, old in former.items():
        new = shapes.get(name, [])
        for axis, dim in enumerate(new):
            was = old[axis] if old is not None and len(old) == len(new) else None
            if isinstance(dim, int) and is_fixed(dim) and dim != was:
                numbers[name, axis], olds[name, axis] = dim, was if isinstance(was, str) else None
                before |= {(name, axis): was} if isinstance(was, int) and is_fixed(was) else {}
    if not numbers:
        return None
    meant = {olds[place]: number for place, number in numbers.items()}
    taken = {dim for shape in shapes.values() for dim in shape} | meant.keys()
    for dim in sorted(dim for dim in meant if isinstance(dim, str)):
        other = dim  # an axis that keeps the name is no longer tied to those that had it
        while other in taken:
            other += "_"
        taken.add(other)
        shapes = {name: [other if d == dim else d for d in shape] for name, shape in shapes.items()}
    for (name, axis), number in numbers.items():
        shapes[name][axis] = olds[name, axis] if meant[olds[name, axis]] == number else None
    analysis = Analysis(model, {name: tuple(shape) for name, shape in shapes.items()})
    firsts = {places[0]: name for name, places in analysis.dimensions.axes.items()}

    def broken_by(sizes: Mapping[tuple[str, int], int]) -> Rule | None:
        return analysis.broken_by({name: sizes[at] for at, name in firsts.items() if at in sizes})

    rule = broken_by(numbers)
    return None if rule and before and broken_by(before) else rule
