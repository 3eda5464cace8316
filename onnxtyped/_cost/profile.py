"""The table of what each node took and gave in a real run."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from onnxtyped._cost.table import check_grouping, group_of
from onnxtyped._operators.operator import NodeChoice, OperatorChoice
from onnxtyped._support.table import Table, column
from onnxtyped._support.text import printable, quote
from onnxtyped._views.model import Model

_MOST_TOLD = 3


@dataclass(frozen=True)
class ProfileRow:
    """What one node, or one group of nodes, took and gave."""

    name: str = column()
    """Of the node, the operator or the module."""
    op_type: str = column(fold=2)
    """A column only by node."""
    runs: int = column(fold=3)
    """How often the nodes ran: 0 in a branch that was not taken, and more in a loop."""
    seconds: float = column()
    """Over all runs, without the nodes of nested graphs."""
    min: float | None = column(fold=1)
    """The least finite element of the outputs. Where there are floats, integers are left out."""
    max: float | None = column(fold=1)
    """The greatest."""
    non_finite: int = column(unit="nonzero", fold=1)
    """How many elements of the outputs are NaN or infinite."""


@dataclass(frozen=True)
class OriginRow:
    """A place where NaN or infinity appears that was not there before."""

    name: str = column()
    """Of the node, the input or the weight."""
    op_type: str = column(fold=2)
    """Empty for an input or a weight."""
    cause: Literal["computed", "fed", "stored"] = column()
    """A constant, such as a mask's -inf, is `stored`."""
    holds: str = column(fold=1)
    """Such as `3 NaN`, with the iteration if it is in a loop."""
    reaches_output: bool = column(fold=1)
    """Whether an output holds NaN or infinity that came from here."""
    inputs: str = column(fold=3)
    """The range of each of the node's inputs at that moment."""

    def __str__(self) -> str:
        subject = f"{self.op_type} node" if self.op_type else "weight"
        if self.cause == "computed":
            source = self.inputs and f", from {self.inputs}"
            return f"the {subject} {quote(self.name)} makes {self.holds}{source}"
        subject = "input" if self.cause == "fed" else subject
        return f"the {subject} {quote(self.name)} holds {self.holds}"


class Profile(Table[ProfileRow]):
    """A table of times and ranges that also says where NaN and infinity come from."""

    origins: Table[OriginRow]
    """In running order."""

    def __init__(
        self, rows: Iterable[ProfileRow], origins: Iterable[OriginRow], omit: Iterable[str] = ()
    ) -> None:
        super().__init__(ProfileRow, rows, omit=omit)
        self.origins = Table(OriginRow, origins)

    @property
    def first(self) -> OriginRow | None:
        """Where the trouble starts: the first origin that reaches an output, or failing that the
        first that is not `stored`. A node that computes one comes before an input or a constant."""
        found = [row for row in self.origins if row.reaches_output or row.cause != "stored"]
        return min(found, key=lambda r: (not r.reaches_output, r.cause != "computed"), default=None)

    @property
    def verdict(self) -> str:
        """Where NaN and infinity come from, in a few lines."""
        if (first := self.first) is None:
            masks = ", except from constants, and none reaches an output" * bool(self.origins)
            return f"no value holds NaN or infinity{masks}"
        if not first.reaches_output:
            return printable(f"no output holds NaN or infinity, but {first}")
        others = [row for row in self.origins if row.reaches_output and row is not first]
        lines = [f"NaN or infinity reaches the outputs: {first}"]
        lines += [f"also, {row}" for row in others[:_MOST_TOLD]]
        return "\n".join(map(printable, lines))

    def __str__(self) -> str:
        return f"{super().__str__().rstrip()}\n\n{self.verdict}"

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n\n{self.verdict}"


def profile(
    model: Model,
    feeds: Mapping[str, object] | None = None,
    *,
    by: Literal["node", "operator", "module", "model"] = "node",
    depth: int | None = None,
    dims: Mapping[str, int] | None = None,
    seed: int = 0,
    op: OperatorChoice | None = None,
    name: str | None = None,
    module: str | Iterable[str] | None = None,
    only: NodeChoice | None = None,
) -> Profile:
    """The time and the range of each node's results, from a run on onnxruntime.

    `by`, `depth` and the filters are as in `cost`, and operators come slowest first. The inputs are
    as in `run`. `.first` is where NaN or infinity starts, whatever the filters.
    The model runs unoptimised on the CPU.

    Raises `MissingExtraError` without the `run` extra, and `OnnxError` for an input that does not
    fit or cannot be made, or if onnxruntime cannot run the model.
    """
    # Imported here, where a user's type checker does not follow.
    from onnxtyped._cost.visits import (
        Invocation,
        chosen_visits,
        flattened,
        name_by_layers,
        visits_of,
    )
    from onnxtyped._operators.choosing import RowFilter
    from onnxtyped._run.inputs import Request
    from onnxtyped._run.measuring import measure
    from onnxtyped._run.ranges import MeasuredRange

    check_grouping(by, depth)
    wanted = RowFilter(model, op, name, module, only)
    run = measure(model, Request({} if feeds is None else feeds, dims or {}, seed), is_timed=True)
    every = flattened(visits_of(run.scope, run.frame, Invocation(()), "", ()))
    visits = {(visit.frame, id(visit.node)): visit for visit in every}
    if by == "module" and (measured := run.scope.model()):
        name_by_layers(measured, list(visits.values()))
    groups: dict[str, list[ProfileRow]] = {"total": []} if by in ("node", "model") else {}
    chosen = chosen_visits(visits.values(), wanted)
    for place, visit in (each for each in visits.items() if each[1] in chosen):
        inner = ((each.frame, id(each.node)) for body in visit.bodies.values() for each in body)
        nested = sum(run.seconds.get(each, 0.0) for each in inner)
        seconds = max(run.seconds.get(place, 0.0) - nested, 0.0)
        ranges = [run.ranges.get((visit.frame, out.slot), MeasuredRange()) for out in visit.outputs]
        row = ProfileRow(visit.name, visit.op_type, run.runs[place], seconds, *_extent(ranges))
        groups.setdefault(group_of(visit.op_type, visit.module, by, depth), []).append(row)
    origins = []
    for origin, reaches in zip(run.origins, run.reaching, strict=True):
        if isinstance(origin.subject, tuple):
            label, op_type = visits[origin.subject].name, visits[origin.subject].op_type
        else:
            label, op_type = origin.subject.name, ""
        when = ", ".join(map(str, origin.iterations)) if origin.cause == "computed" else ""
        holds = origin.holds.oddities + (when and f" in iteration {when}")
        inputs = ", ".join(f"{quote(each)} ({found})" for each, found in origin.inputs)
        origins.append(OriginRow(label, op_type, origin.cause, holds, reaches, inputs))
    if by == "node":
        return Profile(groups["total"], origins)
    rows = [
        ProfileRow(
            group,
            "",
            sum(row.runs for row in members),
            sum((row.seconds for row in members), 0.0),
            *_extent(members),
        )
        for group, members in groups.items()
    ]
    if by == "operator":
        rows.sort(key=lambda row: -row.seconds)
    return Profile(rows, origins, omit=["op_type"])


def _extent(parts: Sequence[Any]) -> tuple[float | None, float | None, int]:
    """Sizes and indices would hide the range of the floats beside them."""
    ends = [end for part in parts for end in (part.min, part.max) if end is not None]
    ends = [end for end in ends if isinstance(end, float)] or ends
    return min(ends, default=None), max(ends, default=None), sum(p.non_finite for p in parts)
