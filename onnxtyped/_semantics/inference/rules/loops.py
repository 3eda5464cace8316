"""Loop, Scan and SequenceMap: a body is inferred until what it carries stops changing."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from onnxtyped._graph.declarations import declared_type
from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.elements import stored
from onnxtyped._semantics.inference.facts import (
    UNKNOWN,
    Fact,
    contradiction,
    join,
    map_sizes,
    tensor,
)
from onnxtyped._semantics.inference.rules.branches import check_body, check_condition
from onnxtyped._semantics.inference.rules.demands import length_of, single, within
from onnxtyped._semantics.inference.rules.slicing import ENDLESS
from onnxtyped._types.size_math import maximum, minimum, replace
from onnxtyped._types.sizes import Atom, Expr, Size, lower, next_serial, symbols_of
from onnxtyped.proto import DataType

_MOST_PASSES = 6
_Run: TypeAlias = Callable[[Sequence[Fact], bool], list[Fact] | None]


class _Iterations:
    """What holds for the carried values at the start of every iteration, and what it makes."""

    def __init__(self, call: NodeCall, initial: Sequence[Fact], run: _Run, skip: int = 0) -> None:
        """`run` infers the body, whose first `skip` outputs are not carried."""
        self.call, self.initial, self._start = call, initial, next_serial()
        self.invariant = list(initial)
        for passes in range(_MOST_PASSES + 1):
            if passes == _MOST_PASSES or call.bodies.hurried:
                self.invariant = [Fact(fact.kind, fact.dtype) for fact in initial]
                break
            made = run(list(map(self._with_symbols, self.invariant)), False) if initial else None
            if made is None:
                break
            wider = list(map(self._widened, self.invariant, made[skip:]))
            if wider == self.invariant:
                break
            self.invariant = wider
        self.before = list(map(self._with_symbols, self.invariant))
        self.made = run(self.before, True)
        self.after = (self.made or [])[skip : skip + len(initial)]
        for index, (first, later) in enumerate(zip(initial, self.after, strict=False)):
            if contradiction(_unwrapped(first), _unwrapped(later)) == "type":
                call.fail("type", f"carried value {index} enters as {first}, but leaves as {later}")

    def is_outer(self, size: Size) -> bool:
        """Whether the size is the same in every iteration."""
        return all(atom.serial < self._start for atom in symbols_of(size))

    def outer(self, fact: Fact) -> Fact:
        return map_sizes(fact, lambda size: size if self.is_outer(size) else None)

    def _widened(self, state: Fact, made: Fact) -> Fact:
        made = self.outer(made)
        if state.kind == "optional" and made.kind not in (None, "optional"):
            made = Fact("optional", item=made, length=1)
        wider = join(state, made)
        return wider._replace(kind=state.kind, dtype=state.dtype)

    def _with_symbols(self, fact: Fact) -> Fact:
        varying = self.call.knowledge.varying
        if fact.kind == "sequence" and fact.length is None:
            return fact._replace(length=varying())
        shape = fact.shape and tuple(varying() if size is None else size for size in fact.shape)
        values = fact.values
        if values == (None,) and fact.dtype in (DataType.INT64, DataType.INT32):
            values = (varying(-math.inf),)
        return fact._replace(shape=shape, values=values)

    def counters(self, count: Size) -> dict[Atom, Size]:
        """Each carried size that grows by a fixed step, as it is after `count` iterations."""
        found = {}
        for facts in zip(self.initial, self.before, self.after, strict=False):
            parts = [(f.shape or (), f.values or (), (f.length,)) for f in facts]
            alike = (rows for rows in zip(*parts, strict=True) if len(set(map(len, rows))) == 1)
            for first, before, after in (row for rows in alike for row in zip(*rows, strict=True)):
                if not isinstance(before, Expr) or not before.atom or self.is_outer(before):
                    continue
                if not (isinstance(first, (int, Expr)) and isinstance(after, (int, Expr))):
                    continue
                if self.is_outer(step := after - before):
                    found[before.atom] = first + count * step
        return found

    def results(self, count: Size) -> list[Fact]:
        """The carried values after `count` iterations."""
        if count == 0:
            return list(self.initial)
        if self.made is None:  # the body's fault must not cause others further on
            return [UNKNOWN] * len(self.initial)
        surely_runs = lower(count) >= 1
        counters = self.counters(count - 1 if surely_runs else count)
        results = []
        for before, after in zip(self.before, self.after, strict=True):
            fact = after if surely_runs and after.kind else before
            fact = self.outer(map_sizes(fact, lambda size: replace(size, counters.get)))
            if before.kind == "optional" and after.kind not in (None, "optional"):
                fact = _unwrapped(fact)
            shape = fact.shape and tuple(
                self.call.varying() if s is None else s for s in fact.shape
            )
            dtype = fact.dtype or after.dtype or before.dtype
            values = fact.values and tuple(
                stored(v, dtype, self.call.knowledge) for v in fact.values
            )
            results.append(fact._replace(shape=shape, dtype=dtype, values=values))
        return results

    def stacked(self, fact: Fact, count: Size, axis: int = 0) -> Fact:
        """What every iteration makes, joined along a new axis."""
        if fact.kind not in (None, "tensor"):
            self.call.fail("type", f"a scan output must be a tensor, but is {fact}")
        shape = self.outer(fact).shape
        if shape is None:
            return tensor(fact.dtype)
        if lower(count) < 1:  # with no iteration, onnxruntime puts 0 for what is not a number
            shape = tuple(size if isinstance(size, int) else None for size in shape)
        axis = self.call.axis(axis, len(shape) + 1)
        return tensor(fact.dtype, (*shape[:axis], count, *shape[axis:]))


def _unwrapped(fact: Fact) -> Fact:
    return (fact.item or UNKNOWN) if fact.kind == "optional" else fact


def _limits(condition: Size, index: Size, loop: _Iterations) -> list[Size] | None:
    """If the condition is `index < a and index < b ...`, then `a`, `b` and so on."""
    atom = condition.atom if isinstance(condition, Expr) else None
    if atom is None or atom.op != "min":
        return [] if condition == 1 else [0] if condition == 0 else None
    limits = []
    for arg in atom.args:
        if (
            isinstance(arg, Expr)
            and arg.atom
            and arg.atom.op == "max"
            and arg.atom.args[1:] == (0,)
        ):
            arg = arg.atom.args[0]
        if arg != 1:
            limits.append(arg + index)
    return limits if all(map(loop.is_outer, limits)) else None


def _trip_count(call: NodeCall, loop: _Iterations, index: Size) -> Size:
    most = call.scalar(0) if call.has(0) else None
    starts = call.scalar(1) if call.has(1) else 1
    if starts == 0 or (isinstance(most, int) and most <= 0):
        return 0
    values = loop.made[0].values if loop.made else None
    limits = None
    if values and isinstance(values[0], (int, Expr)):
        limits = _limits(replace(values[0], loop.counters(index).get), index, loop)
    # Without the input `cond`, the specification ignores the body's, and onnxruntime does not.
    if limits is not None and starts is not None and (call.has(1) or not limits):
        counts = [maximum(limit, 0) + 1 for limit in limits]
        if most is not None:
            return starts * minimum(maximum(most, 0), *counts)
        if counts and not call.has(0):
            return starts * minimum(*counts)
    return call.varying(int(_surely_starts(call)))


def _surely_starts(call: NodeCall) -> bool:
    limits = [call.scalar(index) for index in range(2) if call.has(index)]
    return all(limit is not None and lower(limit) >= 1 for limit in limits)


@rule("Loop")
def loop_(call: NodeCall) -> None:
    initial = [call.fact(i) for i in range(2, len(call.inputs))]
    check_body(call, "body", 2 + len(initial), 1 + max(len(call.outputs), len(initial)))
    single(call, 0, 1)
    graph = call.attribute("body")
    ranks = [Fact.of_type(declared_type(info)).rank for info in graph.input[:2]]
    # onnxruntime passes the count and the condition as vectors if they are so declared.
    shapes = [(1,) if rank else () for rank in ranks]
    most = call.scalar(0)
    indices: list[Size] = []

    def run(carried: Sequence[Fact], keep: bool) -> list[Fact] | None:
        index = call.varying()
        if most is not None and lower(most) < ENDLESS:
            index = minimum(index, maximum(most - 1, 0))
        indices.append(index)
        own = [tensor(DataType.INT64, shapes[0], (index,)), tensor(DataType.BOOL, shapes[1], (1,))]
        return call.bodies.enter(call, "body", [*own, *carried], conditional=True, keep=keep)

    loop = _Iterations(call, initial, run, skip=1)
    if loop.made:
        check_condition(call, loop.made[0], "the body's first output")
    count = _trip_count(call, loop, indices[-1])
    call.bodies.note_runs(call, "body", count)
    scanned = [loop.stacked(fact, count) for fact in (loop.made or [])[1 + len(initial) :]]
    for index, fact in enumerate((*loop.results(count), *scanned)):
        call.put(index, fact)


def _without_axis(call: NodeCall, fact: Fact, axis: int) -> tuple[Size | None, Fact]:
    if fact.shape is None:
        return None, tensor(fact.dtype)
    axis = call.axis(axis, len(fact.shape))
    return fact.shape[axis], tensor(fact.dtype, fact.shape[:axis] + fact.shape[axis + 1 :])


def _common_length(call: NodeCall, lengths: Sequence[Size | None], what: str) -> Size | None:
    known = [length for length in lengths if length is not None]
    for length in known[1:]:
        known[0] = call.unify(known[0], length, what)
    return known[0] if known else None


def _axes(call: NodeCall, name: str, count: int) -> Sequence[int]:
    axes = call.get_ints(name) or (0,) * count
    if len(axes) != count:
        call.fail("attribute", f"{name} has {len(axes)} axes, but needs {count}")
    return axes


@rule("Scan")
def scan(call: NodeCall) -> None:
    batched = call.version < 9
    given = [call.fact(i) for i in range(batched, len(call.inputs))]
    scanned = call.get_int("num_scan_inputs")
    if not 1 <= scanned <= len(given):
        call.fail("attribute", f"num_scan_inputs is {scanned}, but there are {len(given)} inputs")
    carried = len(given) - scanned
    check_body(call, "body", len(given), max(len(call.outputs), carried))
    stacks = len(call.attribute("body").output) - carried
    for name, length in (
        ("directions" if batched else "scan_input_directions", scanned),
        ("scan_output_directions", stacks),
    ):
        length_of(call, name, 0, length)
        within(call, f"the attribute {name!r}", call.get_ints(name) or (), 0, 1)
    batch = None
    if batched:
        batches, rest = zip(*(_without_axis(call, fact, 0) for fact in given), strict=True)
        batch, given = _common_length(call, batches, "the batch sizes"), list(rest)
    pairs = zip(given[carried:], _axes(call, "scan_input_axes", scanned), strict=True)
    lengths, slices = zip(*(_without_axis(call, *pair) for pair in pairs), strict=True)
    count = _common_length(call, lengths, "the lengths of the scan inputs")
    count = call.varying() if count is None else count
    passes: list[list[Fact] | None] = []

    def run(state: Sequence[Fact], keep: bool) -> list[Fact] | None:
        passes.append(
            call.bodies.enter(call, "body", [*state, *slices], conditional=True, keep=keep)
        )
        return passes[-1]

    loop = _Iterations(call, given[:carried], run)
    runs = count if not batched else None if batch is None or call.has(0) else batch * count
    call.bodies.note_runs(call, "body", runs)
    for index, (first, later) in enumerate(zip(given[:carried], passes[0] or (), strict=False)):
        if contradiction(first, later):
            call.fail("shape", f"state {index} enters as {first}, but leaves as {later}")
    made = (loop.made or [])[carried:]
    axes = _axes(call, "scan_output_axes", len(made)) if loop.made else ()
    stacked = [loop.stacked(fact, count, axis) for fact, axis in zip(made, axes, strict=True)]
    states = [tensor(fact.dtype, fact.shape) for fact in given[:carried]]  # they may not change
    for index, fact in enumerate((*states, *stacked)):
        shape = (batch, *fact.shape) if batched and fact.shape is not None else fact.shape
        call.put(index, tensor(fact.dtype, shape))


@rule("SequenceMap")
def sequence_map(call: NodeCall) -> None:
    given = [call.fact(i) for i in range(len(call.inputs))]
    check_body(call, "body", len(given), len(call.outputs))
    lengths = [fact.length for fact in given if fact.kind == "sequence"]
    length = _common_length(call, lengths, "the lengths of the sequences")
    items = [(fact.item or tensor()) if fact.kind == "sequence" else fact for fact in given]

    def run(_: Sequence[Fact], keep: bool) -> list[Fact] | None:
        return call.bodies.enter(call, "body", items, conditional=True, keep=keep)

    loop = _Iterations(call, (), run)
    call.bodies.note_runs(call, "body", length)
    for index, fact in enumerate(loop.made or [UNKNOWN] * len(call.outputs)):
        item = loop.outer(fact)
        call.put(index, Fact("sequence", item=tensor(item.dtype, item.shape), length=length))
