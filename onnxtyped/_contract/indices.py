"""Follows an index back to what it is sure to hold: sizes, and the elements of inputs."""

import itertools
from collections.abc import Container
from typing import NamedTuple, TypeAlias

from onnxtyped._contract.visits import Route
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.demanded import Test, is_empty
from onnxtyped._semantics.inference.elements import ON_SIZES
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.inferred import Inferred
from onnxtyped._semantics.inference.literals import FLOAT_CODES, INTEGER_CODES, integers_in
from onnxtyped._semantics.op import Op, Undecided
from onnxtyped._types.elements import ELEMENTS, INDEX_TYPES
from onnxtyped._types.size_math import is_resolved, maximum, minimum
from onnxtyped._types.sizes import Expr, Size
from onnxtyped.proto import DataType

Cut: TypeAlias = tuple[int, int, int | None, int]
Step: TypeAlias = tuple[str, int, str]
"""Both as `enforcing` describes them."""
_FARTHEST = 40
"""The most nodes between an index and its source."""
_MOST_HELD = 16
_MOST_POSITIONS = 1 << 17
_ARITHMETIC = operators_with("wraps") & operators_with("adding", "multiplying")
"""Those for which wrapping at the end gives what wrapping at each step does."""


class Point(NamedTuple):
    """One element, which is there unless one of the tests holds."""

    value: Size
    unless: tuple[Test, ...] = ()


class Elements(NamedTuple):
    """Every element of an input or of a slice of it, after the steps, clipped and shifted."""

    name: str
    cut: Cut | None = None
    steps: tuple[Step, ...] = ()
    offset: Size = 0
    least: Size | None = None
    most: Size | None = None
    """What they are clipped to."""
    is_in_place: bool = True
    """Whether the value still has the input's axes."""
    slack: int = 0
    """How much further than `offset` some of them are shifted."""

    @property
    def is_count(self) -> bool:
        """Whether the elements are 0 and 1, or running sums of those."""
        return bool(self.steps) and self.steps[0][0] == "!="

    @property
    def is_bare(self) -> bool:
        """Whether a further step would apply to just what the steps so far give."""
        is_unshifted = self.offset == self.slack == 0
        return self.is_in_place and is_unshifted and self.least is self.most is None


Held: TypeAlias = list[Point | Elements]


class _IndexNode(Inferred):
    def __init__(self, visit: Route, position: int) -> None:
        super().__init__(visit.nodes[position], visit.frame)
        self.facts = [visit.frame.fact(name) for name in self.node.input]

    def number(self, index: int) -> Size:
        (value,) = self.need(self.facts[index].values)
        return self.need(value if isinstance(value, (int, Expr)) else None)

    def dims(self, index: int) -> tuple[Size | None, ...]:
        return self.need(self.facts[index].shape)


def _moved(held: Held, unless: list[Test] | None = None) -> Held:
    """What is left after a step that keeps each element, unless one of the tests holds."""
    return [
        Point(each.value, (*each.unless, *(unless or ())))
        if isinstance(each, Point)
        else each._replace(is_in_place=False)
        for each in held
        if isinstance(each, Point) or not unless
    ]


def _spread(held: Held, source: Fact, result: Fact) -> Held:
    """A broadcast repeats each element, unless it does so 0 times."""
    if source.shape is None or result.shape is None:
        return []
    if source.shape == result.shape:
        return held
    return _moved(held, is_empty(tuple(s for s in result.shape if s not in source.shape)))


class Tracer:
    def __init__(self, inputs: Container[str]) -> None:
        self._inputs = inputs
        self._known: dict[tuple[Route, str, int | None], Held] = {}

    def held(self, visit: Route, name: str, column: int | None = None, depth: int = 0) -> Held:
        """Some of the value's elements, or of those at one place on its last axis."""
        if (key := (visit, name, column)) not in self._known:
            self._known[key] = []
            try:
                if depth < _FARTHEST:
                    self._known[key] = self._trace(visit, name, column, depth + 1)[:_MOST_HELD]
            except (Undecided, ValueError, LookupError):
                pass  # the node is malformed, or its operands are not known
        return self._known[key]

    def _trace(self, visit: Route, name: str, column: int | None, depth: int) -> Held:
        fact = visit.frame.fact(name)
        width = 1 if column is None else Op.need(fact.shape)[-1]
        column = None if width == 1 else column
        if fact.values and fact.dtype in INTEGER_CODES and isinstance(width, int):
            values = [v for v in fact.values[column or 0 :: width] if isinstance(v, (int, Expr))]
            numbers = [value for value in values if isinstance(value, int)]
            ends = [min(numbers), max(numbers)] if numbers else []
            if values and all(map(is_resolved, values)):
                return [*map(Point, ends), *(Point(v) for v in values if isinstance(v, Expr))]
        if name not in visit.writers:
            if outside := visit.source(name):
                return self.held(*outside, column, depth)
            if visit.outer or name not in self._inputs:
                return []
            whole: Held = [Elements(name)]
            return whole if column is None else _cut(whole, (-1, column, column + 1, 1), fact)
        if inside := visit.result(name):
            return self.held(*inside, column, depth)
        step = _IndexNode(visit, visit.writers[name])

        def operand(index: int, column: int | None = None) -> Held:
            return self.held(visit, step.node.input[index], column, depth)

        if step.has_trait("cast"):
            return _cast(operand(0, column), step.facts[0].dtype, fact.dtype)
        if step.op_type == "Concat" and step.is_known:
            parts = range(len(step.facts))
            if column is None:
                return [each for i in parts for each in _moved(operand(i))]
            if step.get_int("axis") in (-1, len(step.dims(0)) - 1):
                are_columns = all(step.dims(i)[-1] == 1 for i in parts)
                return _moved(operand(column)) if are_columns else []
        if column is not None or not step.is_known or step.domain:
            return []
        if step.op_type == "Identity":
            return operand(0)
        if step.has_trait("reshaping") or step.op_type == "Transpose":
            return _moved(operand(0))
        if step.op_type in ("Expand", "Tile"):
            return _spread(operand(0), step.facts[0], fact) if _repeats(step) else []
        if step.op_type == "Range" and fact.dtype in INDEX_TYPES:
            count = Op.need(Op.need(fact.shape)[0])
            first, unless = step.number(0), tuple(is_empty((count,)))
            return [Point(first, unless), Point(first + (count - 1) * step.number(2), unless)]
        if step.op_type == "Not" and (test := _equality(visit, step.node.input[0])):
            held = self.held(visit, test.node.input[0], None, depth)
            is_whole = test.facts[0].dtype in INTEGER_CODES and test.dims(0) == fact.shape
            return _after(held, "!=", test.number(1), DataType.INT64) if is_whole else []
        if step.op_type == "CumSum" and not (step.get_int("exclusive") or step.get_int("reverse")):
            return _after(operand(0), "cumsum", step.number(1), fact.dtype)
        if step.op_type in _ARITHMETIC and fact.dtype in INDEX_TYPES and step.version >= 7:
            sides = (_spread(operand(i), step.facts[i], fact) for i in range(2))
            left, right = sides
            return _masked(step, left, right) or _combined(step, left, right)
        if step.op_type == "Clip" and fact.dtype in INDEX_TYPES and step.version >= 11:
            return _clipped(operand(0), *(step.number(i) if step.has(i) else None for i in (1, 2)))
        if step.op_type in ("Max", "Min") and fact.dtype in INDEX_TYPES and len(step.facts) == 2:
            limits = (step.number(1), None) if step.op_type == "Max" else (None, step.number(1))
            return _clipped(_moved(operand(0)), *limits)
        if step.op_type == "Slice" and fact.shape == step.dims(0):
            return _moved(operand(0))
        if step.op_type == "Slice" and (stored := visit.stored(step.node.input[0])):
            return _positions(step, integers_in(stored, _MOST_POSITIONS), fact)
        return _cut(operand(0), _cut_by(step, visit, name), step.facts[0])


def _repeats(step: _IndexNode) -> bool:
    """Whether `_spread` can tell when the result is empty. Tile may empty an axis that is there."""
    counts = step.facts[1].values if step.op_type == "Tile" else ()
    return counts is not None and not any(
        not isinstance(count, (int, Expr)) or is_empty((count,)) for count in counts
    )


def _positions(step: _IndexNode, numbers: tuple[int, ...] | None, result: Fact) -> Held:
    """The ends of a part of a stored row of consecutive numbers, such as `positions[:, :n]`."""
    row, (start,) = step.need(numbers), step.need(step.listed("starts"))
    (axis,), first = step.listed("axes") or (0,), row[0]
    is_row = step.dims(0)[axis] == len(row) and row == tuple(range(first, first + len(row)))
    if not is_row or start < 0 or (step.listed("steps") or (1,)) != (1,):
        return []
    count = step.need(step.need(result.shape)[axis])
    return [Point(first + start + gap, tuple(is_empty((count,)))) for gap in (0, count - 1)]


def _equality(visit: Route, name: str) -> _IndexNode | None:
    step = _IndexNode(visit, visit.writers[name])
    return step if step.op_type == "Equal" and step.has_trait("comparison") else None


def _after(held: Held, kind: str, number: Size, dtype: DataType) -> Held:
    """Positions are often the running count of the tokens that are not padding."""
    if not isinstance(number, int) or dtype not in INDEX_TYPES:
        return []
    return [
        each._replace(steps=(*each.steps, (kind, number, dtype.name.lower())))
        for each in held
        if isinstance(each, Elements) and each.is_bare
        if not each.steps or (kind == "cumsum" and len(each.steps) == 1 and each.is_count)
    ]


def _masked(step: _IndexNode, left: Held, right: Held) -> Held:
    """A running sum times what was summed."""
    for sums, mask in itertools.permutations((left, right)):
        match sums, mask:
            case [Elements(steps=[*_, ("cumsum", axis, dtype)]) as one], [Elements() as other]:
                is_own = one.is_bare and one._replace(steps=one.steps[:-1]) == other
                if step.op_type == "Mul" and is_own:
                    return [one._replace(steps=(*other.steps, ("cumsum *", axis, dtype)))]
    return []


def _cast(held: Held, source: DataType, target: DataType) -> Held:
    if source == target:
        return held
    counts: Held = [each for each in held if isinstance(each, Elements) and each.is_count]
    if counts and target in INDEX_TYPES:
        return counts
    if target not in INDEX_TYPES or source not in (*INTEGER_CODES, *FLOAT_CODES):
        return []
    is_narrower = ELEMENTS[source].bits < ELEMENTS[target].bits
    if source in INTEGER_CODES and is_narrower:
        return held
    cast = "cast", 0, target.name.lower()
    held = [each for each in held if isinstance(each, Point) or each.least is each.most is None]
    return [
        each._replace(steps=(*each.steps, cast)) if isinstance(each, Elements) else each
        for each in held
        if isinstance(each, Elements) or isinstance(each.value, Expr) or abs(each.value) < 1 << 31
    ]


def _clipped(held: Held, least: Size | None, most: Size | None) -> Held:
    found = Held()
    for each in held:
        if isinstance(each, Point):
            value = each.value if least is None else maximum(each.value, least)
            found.append(each._replace(value=value if most is None else minimum(value, most)))
        elif each.least is None and each.most is None and each.offset == each.slack == 0:
            found.append(each._replace(least=least, most=most))
    return found


def _combined(step: _IndexNode, left: Held, right: Held) -> Held:
    """Where no axis runs through both operands, each element of one meets each of the other."""
    if any(1 not in pair for pair in zip(step.dims(0)[::-1], step.dims(1)[::-1], strict=False)):
        return _staggered(step, left, right) if step.op_type == "Add" else []
    combine, found = ON_SIZES[step.op_type], Held()
    for one, other in itertools.product(left, right):
        if isinstance(one, Point) and isinstance(other, Point):
            found.append(
                Point(step.need(combine(one.value, other.value)), one.unless + other.unless)
            )
            continue
        if step.op_type != "Sub" and isinstance(one, Point):
            one, other = other, one
        found += [one] if step.op_type == "Mul" and other == Point(1) else []
        is_shift = step.op_type != "Mul" and isinstance(other, Point) and not other.unless
        if is_shift and isinstance(one, Elements) and isinstance(other, Point):
            found.append(one._replace(offset=step.need(combine(one.offset, other.value))))
    return found


def _staggered(step: _IndexNode, left: Held, right: Held) -> Held:
    """Several features may share one table, each from an offset of its own."""
    return [
        each._replace(offset=each.offset + min(by), slack=each.slack + max(by) - min(by))
        for held, by in ((left, step.ints(1)), (right, step.ints(0)))
        for each in held
        if by and isinstance(each, Elements)
    ]


def _cut_by(step: _IndexNode, visit: Route, name: str) -> Cut:
    """The part of its first input that a node gives as `name`, if that is one fixed slice."""
    if step.op_type == "Gather":
        (index,) = step.need(step.ints(1))
        return step.get_int("axis"), index, index + 1 or None, 1
    if step.op_type == "Split":
        axis, outputs = step.get_int("axis"), list(step.node.output)
        sizes = [step.need(visit.frame.fact(each).shape)[axis] for each in outputs]
        numbers = [step.need(size if isinstance(size, int) else None) for size in sizes]
        start = sum(numbers[: outputs.index(name)])
        return axis, start, start + numbers[outputs.index(name)], 1
    step.need(step.op_type == "Slice" or None)
    (start,), (end,) = step.need(step.listed("starts")), step.need(step.listed("ends"))
    (axis,), (stride,) = step.listed("axes") or (0,), step.listed("steps") or (1,)
    return axis, start, end if end < (1 << 31) - 1 else None, step.need(max(stride, 0) or None)


def _cut(held: Held, cut: Cut, source: Fact) -> Held:
    cut = (range(Op.need(source.rank))[cut[0]], *cut[1:])
    return [
        each._replace(cut=cut, is_in_place=False)
        for each in held
        if isinstance(each, Elements) and each.is_in_place
        if all(kind == "cast" for kind, _, _ in each.steps)
    ]
