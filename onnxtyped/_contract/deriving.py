"""Gathers what the nodes that surely run demand, in terms of the inputs."""

from collections.abc import Iterator, Mapping
from functools import partial

from onnxtyped._contract.clauses import Clause, from_count, simplified
from onnxtyped._contract.dimensions import Dimensions
from onnxtyped._contract.fusions import Fusions
from onnxtyped._contract.indices import Elements, Point, Tracer
from onnxtyped._contract.rules import OPEN, ElementBounds, Need, Place
from onnxtyped._contract.visits import Route
from onnxtyped._graph.names import output_names
from onnxtyped._semantics.control import is_branching
from onnxtyped._semantics.inference.demanded import AnyOf, Count, Demand, Within
from onnxtyped._semantics.inference.elements import integer_limits
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.inference.literals import INTEGER_CODES
from onnxtyped._semantics.op import Op
from onnxtyped._types.size_math import at_most, is_resolved
from onnxtyped._types.sizes import Size, lower, upper
from onnxtyped.proto import DataType, ModelProto

Needs = dict[Need, Place]
"""Each with the first node that demands it."""


def visited(root: Frame) -> Route:
    top = Route(root)
    top.keep(output_names(root.body))
    return top


def inferred(model: ModelProto, dimensions: Dimensions) -> Route:
    """Inference learns from each node, so it is done again without those that may be dropped."""
    infer = partial(
        infer_model,
        model,
        inputs=dimensions.types,
        declared=False,
        assume=USUAL,
        demands=True,
        amend=Fusions(),
    )
    top = visited(infer().root)
    idle = {
        id(visit.nodes[position])
        for visit in top.walk()
        for position, demands in visit.frame.demands.items()
        if position not in visit.live and visit.frame.runs != 0 and any(map(_on_sizes, demands))
    }
    return visited(infer(ignore=idle).root) if idle else top


def _on_sizes(demand: Demand) -> list[Clause]:
    if isinstance(demand, Within):
        return []
    clauses = [demand.tests] if isinstance(demand, AnyOf) else [(t,) for t in from_count(demand)]
    return [clause for clause in map(simplified, clauses) if clause is not None]


class Gatherer:
    def __init__(self, dtypes: Mapping[str, DataType]) -> None:
        """`dtypes` has the inputs whose elements are of interest."""
        self._dtypes, self._tracer = dtypes, Tracer(dtypes)
        self._clauses: dict[AnyOf | Count, list[Clause]] = {}

    def needs(self, visit: Route) -> Needs:
        """What must hold whenever the visit's body runs."""
        found: Needs = {}
        for position in sorted(visit.live & (visit.frame.demands.keys() | visit.inner.keys())):
            for demand in visit.frame.demands.get(position, ()):
                for need in self._traced(visit, position, demand):
                    found.setdefault(need, (visit.frame.body, position))
            for need, place in self._within(visit, position):
                found.setdefault(need, place)
        return found

    def _within(self, visit: Route, position: int) -> Iterator[tuple[Need, Place]]:
        """A graph's needs count where it runs, and everywhere if both branches have them."""
        inner = {child: self.needs(child) for child in visit.inner.get(position, ())}
        shared: set[Need] = set()
        if len(inner) == 2 and is_branching(Op.of(visit.nodes[position], visit.frame.opsets)):
            then, other = inner.values()
            shared = then.keys() & other.keys()
        for child, needs in inner.items():
            runs = 1 if child.is_call else child.frame.runs
            skipped = None if runs is None else simplified([(runs, "<=", 0)])
            for need, place in needs.items():
                if need in shared:
                    yield need, place
                elif skipped is not None:
                    yield need._replace(clause=(*dict.fromkeys(need.clause + skipped),)), place

    def _traced(self, visit: Route, position: int, demand: Demand) -> Iterator[Need]:
        if not isinstance(demand, Within):
            if demand not in self._clauses:
                self._clauses[demand] = _on_sizes(demand)
            yield from map(Need, self._clauses[demand])
            return
        index, low, high, column = demand
        held = self._tracer.held(visit, visit.nodes[position].input[index], column)
        points = list(dict.fromkeys(each for each in held if isinstance(each, Point)))
        for sign, limit in ((-1, low), (1, high)):
            for point in _furthest(points, sign):
                clause = simplified([(sign * point.value, "<=", sign * limit), *point.unless])
                yield from () if clause is None else [Need(clause)]
        for each in held:
            if isinstance(each, Elements) and self._can_break(within := _range(each, low, high)):
                yield Need((), within)

    def _can_break(self, within: ElementBounds) -> bool:
        is_test = within.steps and within.steps[-1][0] == "!="
        if is_test or not (is_resolved(within.low) and is_resolved(within.high)):
            return False
        dtype = self._dtypes[within.name]
        is_plain = dtype in INTEGER_CODES and not within.steps
        least, most = integer_limits(dtype if is_plain else DataType.INT64)
        return upper(within.low) > least or lower(within.high) < most


def _furthest(points: list[Point], sign: int) -> list[Point]:
    """Without those that another lies beyond, upwards or with a `sign` of -1 downwards."""

    def is_beyond(other: Point, point: Point) -> bool:
        is_there = other.value != point.value and set(other.unless) <= set(point.unless)
        return is_there and at_most(sign * point.value, sign * other.value)

    return [point for point in points if not any(is_beyond(other, point) for other in points)]


def _range(held: Elements, low: Size, high: Size) -> ElementBounds:
    """An end counts only if clipping lets an element get past it."""
    low, high = low - held.offset - held.slack, high - held.offset
    low = low if held.least is None or at_most(held.least + 1, low) else -OPEN
    low = -OPEN if held.is_count and at_most(low, 0) else low
    high = high if held.most is None or at_most(high + 1, held.most) else OPEN
    return ElementBounds(held.name, held.cut, held.steps, low, high)
